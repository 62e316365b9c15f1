/* The script block as the engine sees it. */
#include "blocks/script/script.h"

constexpr int LONGEST_LITERAL = 200;

/* A run cannot add to the model's texts, so all that stands between quotes is added now. */
static void note_literals(SjTexts *texts, const char *text)
{
    for (const char *at = text; (at = strpbrk(at, "\"'")); at++) {
        gsize length = strcspn(at + 1, *at == '"' ? "\"\n" : "'\n");
        if (at[length + 1] == *at && length <= LONGEST_LITERAL) {
            g_autofree char *literal = g_strndup(at + 1, length);
            sj_texts_intern(texts, literal);
        }
    }
}

static guint count_names(const char *const *names)
{
    guint count = 0;
    while (names[count])
        count++;
    return count;
}

static void prepare(SjCompiler *compiler, SjPlan *plan)
{
    const SjScriptType *type = (const SjScriptType *)plan->type;
    SjProgram *program = sj_compiler_program(compiler);
    SjPlace place = sj_compiler_place(compiler, plan, nullptr);
    guint n_attributes = count_names(type->attributes), n_streams = count_names(type->streams);
    guint *attributes = sj_compiler_alloc(compiler, guint, n_attributes + 1);
    guint *sites = sj_compiler_alloc(compiler, guint, n_streams + 1);
    for (guint i = 0; i < n_attributes; i++)
        attributes[i] = sj_compiler_attribute(compiler, type->attributes[i], place);
    attributes[n_attributes] = SJ_NONE;
    for (guint i = 0; i < n_streams; i++)
        sites[i] = sj_compiler_add_site(compiler, plan, type->streams[i]);

    guint first_line = sj_script_place(place.element, 1).line;
    SjScriptPlan *own = sj_compiler_alloc(compiler, SjScriptPlan, 1);
    *own = (SjScriptPlan){
        .text = sj_arena_text(program->arena, sj_script_text(place.element)),
        .line_before = first_line ? first_line - 1 : 0,
        .attributes = attributes,
        .sites = sites,
        .own_site = sj_compiler_add_site(compiler, plan, "math.random"),
    };
    plan->prepared = own;
    plan->makes_items = strstr(own->text, "new_item");
    plan->n_timeout_slots = plan->type->behaviour->rank == SJ_RANK_SCAN;
    note_literals(program->texts, own->text);
    sj_compiler_use_timers(compiler);
}

static void finish(SjCompiler *compiler, SjPlan *plan)
{
    SjScriptPlan *own = (gpointer)(guintptr)plan->prepared;
    own->host = plan;
    for (const SjPlan *earlier = plan; earlier->index > 0 && own->host == plan;) {
        if ((--earlier)->type->language)
            own->host = ((const SjScriptPlan *)earlier->prepared)->host;
    }
}

static void load(SjScript *script, SjRun *run)
{
    SjWorld *world = script->world;
    lua_State *lua = world->box.lua;
    SjScriptSpot spot;
    int globals;
    world->script = script;
    g_autofree char *fault =
        sj_world_load(world, script->node.plan->id, sj_script_plan(script)->text, &globals, &spot);
    if (fault)
        sj_world_fail(script, spot, "script", fault);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, globals);
    for (guint i = 0; i < SJ_N_HANDLERS; i++) {
        lua_pushstring(lua, sj_handler_names[i]);
        lua_rawget(lua, -2);
        script->handlers[i] = luaL_ref(lua, LUA_REGISTRYINDEX);
    }
    lua_pop(lua, 1);
}

static void start(SjNode *node, SjRun *run)
{
    SjScript *script = (SjScript *)node;
    const SjPlan *host = sj_script_plan(script)->host;
    if (host == node->plan) {
        script->world = sj_run_alloc(run, SjWorld, 1);
        sj_world_init(script->world, run);
    }
    script->world = ((SjScript *)sj_run_node(run, host))->world;
    script->next = script->world->scripts;
    script->world->scripts = script;
    script->outbox.is_neutral = true;
    sj_script_start_turns(script, run);
    load(script, run);
    sj_strand_for_handler(script, SJ_ON_START, nullptr);
    sj_strand_for_handler(script, SJ_MAIN, nullptr);
}

static void clear(SjNode *node)
{
    SjScript *script = (SjScript *)node;
    g_free(script->activities.at);
    if (sj_script_plan(script)->host != node->plan)
        return;
    sj_sandbox_clear(&script->world->box);
    g_clear_pointer(&script->world->holders, g_hash_table_unref);
}

static void changed(SjNode *node, SjRun *run, bool inputs)
{
    SjScript *script = (SjScript *)node;
    guint n_settings = ((const SjScriptType *)node->plan->type)->n_settings;
    bool is_first = !script->seen, may_matter = is_first;
    if (is_first)
        script->seen = sj_run_alloc(run, SjValue, n_settings + 1);
    for (guint i = 0; i < n_settings; i++) {
        const SjSetting *setting = node->plan->settings[i];
        if (!setting || !(setting->spec->flags & SJ_SETTING_LIVE))
            continue;
        if (sj_setting_has(setting, SJ_READS_ITEM)) {
            may_matter = true;
            continue;
        }
        SjValue value = sj_evaluate(run, node, setting, nullptr);
        bool is_news = !is_first && !sj_value_equal(value, script->seen[i]);
        SjStrand *strand = is_news ? sj_strand_for_handler(script, SJ_ON_CHANGE, nullptr) : nullptr;
        script->seen[i] = value;
        may_matter |= is_news;
        if (strand) {
            lua_pushstring(strand->thread, setting->spec->name);
            sj_script_push_setting_value(strand->thread, setting, value);
        }
    }
    if (may_matter)
        sj_script_stir(script);
}

static bool accepts(SjScript *script, SjRun *run, SjItem *item, const char *input)
{
    SjResident *probe = script->world->probe;
    lua_State *tester = script->world->box.tester;
    SjTime turns_at = SJ_NEVER;
    probe->item = item;
    probe->number = item->number;
    lua_rawgeti(tester, LUA_REGISTRYINDEX, script->handlers[SJ_ACCEPTS]);
    sj_resident_push(tester, probe);
    lua_pushstring(tester, input);
    script->world->reads_item = false;
    if (sj_world_test(script, probe, 2, &turns_at))
        return true;
    script->refuses_all |=
        !script->world->reads_item && script->node.plan->n_inputs == 1 && turns_at == SJ_NEVER;
    if (turns_at != SJ_NEVER)
        sj_move_note_read(run, nullptr, turns_at);
    /* What was assigned on the way may have decided it. */
    run->move.n_deciding = run->move.reasons.count;
    return false;
}

static int wants(SjNode *node, SjRun *run, SjItem *item)
{
    SjScript *script = (SjScript *)node;
    const char *input = sj_script_connector(script, SJ_ITEM_INPUT, run->move.input);
    if (script->handlers[SJ_ACCEPTS] != LUA_REFNIL && !accepts(script, run, item, input))
        return sj_move_refuse(run, &node->room);
    sj_move_accept(run, node, item);
    sj_world_allow_for_item(script->world);
    SjResident *resident = sj_resident_admit(script, item);
    static const SjHandler handlers[] = { SJ_ON_ARRIVAL, SJ_PROCESS };
    for (gsize i = 0; i < G_N_ELEMENTS(handlers); i++) {
        SjStrand *strand = sj_strand_for_handler(script, handlers[i], resident);
        if (strand) {
            sj_resident_push(strand->thread, resident);
            lua_pushstring(strand->thread, input);
        }
    }
    return SJ_NEEDS;
}

static void list_items(SjNode *node, GPtrArray *items)
{
    for (const GList *link = ((SjScript *)node)->residents.head; link; link = link->next)
        g_ptr_array_add(items, ((SjResident *)link->data)->item);
}

const SjBehaviour sj_script_behaviour = {
    .size = sizeof(SjScript),
    .n_slots = 1,
    .rank = SJ_RANK_WORK,
    .prepare = prepare,
    .finish = finish,
    .start = start,
    .clear = clear,
    .wake = sj_script_wake,
    .changed = changed,
    .wants = wants,
    .list_items = list_items,
    .mark_items = sj_script_mark_items,
    .explain = sj_script_explain,
    .blame_loop = sj_script_blame_loop,
    .view = sj_script_view,
};

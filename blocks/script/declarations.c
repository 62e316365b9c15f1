/* What a script's top level declares. The same text runs when the document is checked, to fill a
 * draft, and as each run starts, to be given what the draft became. */
#include "blocks/script/draft.h"
#include "blocks/script/options.h"
#include "model/block.h"

constexpr int MOST_OF_A_KIND = 100;
static_assert(MOST_OF_A_KIND <= 8 * sizeof((SjScript){}).tested_settings);

/* Every spec begins with its name. */
static guint find(gconstpointer specs, gsize size, const char *name)
{
    for (guint i = 0;; i++) {
        const char *each = *(const char *const *)(gconstpointer)((const char *)specs + i * size);
        if (!each || g_str_equal(each, name))
            return each ? i : SJ_NONE;
    }
}

static void refuse_repeat(lua_State *lua, GArray *specs, const char *name)
{
    if (find(specs->data, g_array_get_element_size(specs), name) != SJ_NONE)
        sj_sandbox_raise(lua, "'%s' has been declared already", name);
}

static void append(lua_State *lua, GArray *specs, gconstpointer spec)
{
    refuse_repeat(lua, specs, *(const char *const *)spec);
    if (specs->len == MOST_OF_A_KIND)
        sj_sandbox_raise(lua, "a script can declare at most %d of these", MOST_OF_A_KIND);
    g_array_append_vals(specs, spec, 1);
}

[[noreturn]] static void refuse_newcomer(lua_State *lua)
{
    sj_sandbox_raise(lua, "what a script declares must not depend on what is shared");
}

static guint find_declared(lua_State *lua, gconstpointer specs, gsize size, const char *name)
{
    guint index = find(specs, size, name);
    if (index == SJ_NONE)
        refuse_newcomer(lua);
    return index;
}

static const SjScriptType *type_of(const SjScript *script)
{
    return (const SjScriptType *)script->node.plan->type;
}

/* Connectors */

static void add_connector(lua_State *lua, const char *name, SjConnectorKind kind, const char *help)
{
    SjConnectorSpec spec = {};
    spec.name = name;
    spec.kind = kind;
    spec.help = help;
    append(lua, sj_world_of(lua)->draft->connectors, &spec);
}

static void refuse_built_in(lua_State *lua, const char *name)
{
    if (sj_script_result_is_built_in(name))
        sj_sandbox_raise(lua, "every script has a result '%s'; choose another name", name);
}

static int declare_input(lua_State *lua)
{
    const char *name = sj_declaration_begin(lua, "help");
    const SjScriptDraft *draft = sj_world_of(lua)->draft;
    if (draft) {
        refuse_repeat(lua, draft->settings, name);
        add_connector(lua, name, SJ_ITEM_INPUT, sj_text_option(lua, "help", "Items come in here."));
    }
    return 0;
}

static int declare_output(lua_State *lua)
{
    const char *name = sj_declaration_begin(lua, "help");
    const SjScriptDraft *draft = sj_world_of(lua)->draft;
    if (draft) {
        refuse_built_in(lua, name);
        refuse_repeat(lua, draft->results, name);
        add_connector(lua, name, SJ_ITEM_OUTPUT, sj_text_option(lua, "help", "Items leave here."));
    }
    return 0;
}

/* Settings */

static void read_choices(lua_State *lua, SjSettingSpec *spec)
{
    SjChoice choices[MOST_OF_A_KIND + 1] = {};
    guint count = 0;
    bool is_list = lua_getfield(lua, 2, "choices") == LUA_TTABLE;
    for (; is_list && count < MOST_OF_A_KIND && lua_rawgeti(lua, -1, count + 1); count++) {
        const char *name = sj_intern_text(lua, -1, "a choice");
        choices[count] = (SjChoice){ name, sj_title_of_name(name) };
        lua_pop(lua, 1);
    }
    spec->fallback = spec->fallback ? spec->fallback : choices[0].name;
    if (count == 0 || count == MOST_OF_A_KIND ||
        find(choices, sizeof *choices, spec->fallback) == SJ_NONE)
        sj_sandbox_raise(lua,
                         "give fewer than %d choices, as in choices = { \"fifo\", \"lifo\" }, "
                         "with the default among them",
                         MOST_OF_A_KIND);
    spec->choices = sj_intern_bytes(choices, (count + 1) * sizeof *choices);
}

static void add_setting(lua_State *lua, const SjScriptDraft *draft, const char *name)
{
    static const char *const kinds[] = {
        [SJ_KIND_VALUE] = "value",       [SJ_KIND_NUMBER] = "number",
        [SJ_KIND_AMOUNT] = "amount",     [SJ_KIND_COUNT] = "count",
        [SJ_KIND_DURATION] = "duration", [SJ_KIND_CONDITION] = "condition",
        [SJ_KIND_CHOICE] = "choice",     [SJ_KIND_BLOCK] = "pool",
        [SJ_KIND_TEXT] = "text",
    };
    if (sj_settings_find(sj_common_settings, name) || g_str_equal(name, sj_stream_setting.name) ||
        g_str_equal(name, sj_check_setting.name) || g_str_equal(name, SJ_SCRIPT))
        sj_sandbox_raise(lua, "every block has a '%s'; choose another name", name);
    refuse_repeat(lua, draft->connectors, name);
    SjSettingSpec spec = {};
    spec.name = name;
    spec.kind =
        (SjSettingKind)sj_word_option(lua, "kind", kinds, G_N_ELEMENTS(kinds), SJ_KIND_NUMBER);
    spec.title = sj_text_option(lua, "title", sj_title_of_name(name));
    spec.help = sj_text_option(lua, "help", "");
    spec.unit = sj_text_option(lua, "unit", nullptr);
    spec.fallback = sj_text_option(lua, "default", nullptr);
    if (spec.kind == SJ_KIND_CHOICE)
        read_choices(lua, &spec);
    if (spec.kind == SJ_KIND_BLOCK && spec.fallback)
        sj_sandbox_raise(lua, "a pool has no default; name it in the block's setting");
    spec.block_type = spec.kind == SJ_KIND_BLOCK ? "pool" : nullptr;
    bool is_live =
        sj_flag_option(lua, "live", spec.kind == SJ_KIND_COUNT || spec.kind == SJ_KIND_CONDITION);
    if (SJ_KIND_IS_EXPRESSION(spec.kind))
        spec.flags |= (sj_flag_option(lua, "item", true) ? SJ_SETTING_ITEM : 0) |
                      (is_live ? SJ_SETTING_LIVE : 0);
    if (!sj_flag_option(lua, "optional", spec.fallback))
        spec.flags |= spec.fallback ? 0 : SJ_SETTING_REQUIRED;
    spec.flags |= draft->settings->len == 0 ? SJ_SETTING_KEY : 0;
    append(lua, draft->settings, &spec);
}

static int declare_setting(lua_State *lua)
{
    const char *name = sj_declaration_begin(
        lua, "kind, default, optional, live, item, choices, title, unit, help");
    const SjWorld *world = sj_world_of(lua);
    guint index = 0;
    if (world->draft)
        add_setting(lua, world->draft, name);
    else
        index = find_declared(lua, world->script->node.plan->type->settings, sizeof(SjSettingSpec),
                              name);
    sj_script_push_setting(lua, world->script, index);
    return 1;
}

/* Results */

static void add_result(lua_State *lua, const SjScriptDraft *draft, const char *name,
                       SjResultKind kind)
{
    static const char *const measures[] = {
        [SJ_MEASURE_PLAIN] = "plain", [SJ_MEASURE_ITEMS] = "items", [SJ_MEASURE_TIME] = "time",
        [SJ_MEASURE_SHARE] = "share", [SJ_MEASURE_UNITS] = "units",
    };
    refuse_built_in(lua, name);
    refuse_repeat(lua, draft->connectors, name);
    SjResultSpec spec = {};
    spec.name = name;
    spec.kind = kind;
    spec.title = sj_text_option(lua, "title", sj_title_of_name(name));
    spec.help = sj_text_option(lua, "help", "");
    spec.measure = (SjMeasure)sj_word_option(lua, "measure", measures, G_N_ELEMENTS(measures), 0);
    spec.offset = offsetof(SjScript, results) + draft->results->len * sizeof(SjScriptResult);
    spec.headline = true;
    append(lua, draft->results, &spec);
    if (sj_flag_option(lua, "connector", false))
        add_connector(lua, name, SJ_VALUE_OUTPUT, *spec.help ? spec.help : spec.title);
}

/* Its upvalue is the kind. */
static int declare_result(lua_State *lua)
{
    auto kind = (SjResultKind)lua_tointeger(lua, lua_upvalueindex(1));
    const char *name = sj_declaration_begin(
        lua, kind == SJ_OBSERVATION ? "measure, title, help" : "measure, connector, title, help");
    const SjWorld *world = sj_world_of(lua);
    const SjResultSpec *spec = nullptr;
    if (world->draft) {
        add_result(lua, world->draft, name, kind);
    } else {
        spec = world->script->node.plan->type->results;
        spec += find_declared(lua, spec, sizeof *spec, name);
        if (spec->offset < offsetof(SjScript, results))
            refuse_newcomer(lua);
    }
    sj_script_push_result(lua, world->script, spec);
    return 1;
}

/* The rest */

static int declare_attribute(lua_State *lua)
{
    const char *name = sj_declaration_begin(lua, "");
    if (sj_world_of(lua)->draft)
        append(lua, sj_world_of(lua)->draft->attributes, (gconstpointer)&name);
    return 0;
}

static int declare_stream(lua_State *lua)
{
    const char *name = sj_declaration_begin(lua, "");
    const SjWorld *world = sj_world_of(lua);
    guint site = 0;
    if (world->draft)
        append(lua, world->draft->streams, (gconstpointer)&name);
    else
        site = sj_script_plan(world->script)
                   ->sites[find_declared(lua, (gconstpointer)type_of(world->script)->streams,
                                         sizeof name, name)];
    sj_script_push_stream(lua, site);
    return 1;
}

static int declare_activity(lua_State *lua)
{
    SjWorld *world = sj_world_of(lua);
    if (!world->is_loading)
        sj_sandbox_raise(lua, "an activity is declared at the top level of the script");
    luaL_checktype(lua, 1, LUA_TFUNCTION);
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_settop(lua, 2);
    if (world->draft) {
        world->draft->has_activities = true;
        return 0;
    }
    if (world->script->node.plan->n_timeout_slots == 0)
        refuse_newcomer(lua);
    int action = luaL_ref(lua, LUA_REGISTRYINDEX), condition = luaL_ref(lua, LUA_REGISTRYINDEX);
    SJ_PUSH(world->script->activities,
            (SjScriptActivity){ condition, action, sj_sandbox_spot(lua).line });
    return 0;
}

void sj_script_open_declarations(lua_State *lua)
{
    static const char *const results[] = { [SJ_COUNTER] = "counter",
                                           [SJ_LEVEL] = "level",
                                           [SJ_OBSERVATION] = "observation" };
    lua_register(lua, "input", declare_input);
    lua_register(lua, "output", declare_output);
    lua_register(lua, "setting", declare_setting);
    lua_register(lua, "attribute", declare_attribute);
    lua_register(lua, "stream", declare_stream);
    lua_register(lua, "activity", declare_activity);
    for (guint kind = 0; kind < G_N_ELEMENTS(results); kind++) {
        lua_pushinteger(lua, kind);
        lua_pushcclosure(lua, declare_result, 1);
        lua_setglobal(lua, results[kind]);
    }
}

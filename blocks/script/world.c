/* The sandbox of a run: what is defined in it, what each turn may spend, and what a fault does. */
#include "blocks/script/script.h"

constexpr int MOST_MEGABYTES = 256;
constexpr int MOST_MEGABYTES_TO_DECLARE = 16;
constexpr gint64 STEPS_TO_DECLARE = 1000000;
constexpr gint64 STEPS_FOR_A_TURN = 25000000;
constexpr gint64 STEPS_FOR_AN_INSTANT = 50000000;
constexpr gint64 STEPS_FOR_AN_ITEM = 2000;
/* The run counts these among its own steps, and so looks up from its work in good time. */
constexpr gint64 STEPS_FOR_A_RUN_STEP = 16;

const char *const sj_handler_names[] = { "on_start", "on_arrival", "on_leave", "on_change",
                                         "accepts",  "process",    "main",     nullptr };

static int read_time(lua_State *lua)
{
    sj_world_reader(lua, "time");
    sj_script_push_clock(lua, 0);
    return 1;
}

static int give_warning(lua_State *lua)
{
    SjScript *script = sj_world_actor(lua, "warn");
    sj_run_warn(script->world->run, &script->node, "script", "line %u: %.500s",
                sj_sandbox_spot(lua).line, luaL_checkstring(lua, 1));
    return 0;
}

void sj_world_init(SjWorld *world, SjRun *run)
{
    *world = (SjWorld){ .run = run, .instant = -1, .texts = LUA_NOREF };
    sj_sandbox_init(&world->box, run ? MOST_MEGABYTES : MOST_MEGABYTES_TO_DECLARE);
    lua_State *lua = world->box.lua;
    lua_register(lua, "warn", give_warning);
    sj_script_open_declarations(lua);
    sj_script_open_items(lua);
    sj_script_open_processes(lua);
    sj_script_open_values(lua);
    sj_script_open_streams(lua);
    sj_script_open_clock(lua);
    sj_script_open_lists(lua);
    lua_settop(lua, 0);
}

char *sj_world_load(SjWorld *world, const char *chunk, const char *text, int *globals,
                    SjScriptSpot *spot)
{
    SjSandbox *box = &world->box;
    sj_sandbox_push_globals(box, read_time);
    *globals = luaL_ref(box->lua, LUA_REGISTRYINDEX);
    lua_State *thread = lua_newthread(box->lua);
    luaL_ref(box->lua, LUA_REGISTRYINDEX);
    box->limit = box->spent + (world->run ? STEPS_FOR_A_TURN : STEPS_TO_DECLARE);
    world->is_loading = true;
    int status = sj_sandbox_load(box, thread, chunk, text, *globals);
    world->is_loading = false;
    return status == LUA_OK ? nullptr : sj_sandbox_fault(box, thread, status, spot);
}

SjScript *sj_world_reader(lua_State *lua, const char *what)
{
    SjWorld *world = sj_world_of(lua);
    if (world->is_loading) {
        sj_sandbox_raise(lua,
                         "the top level of a script only declares, so it cannot use %s; do this in "
                         "on_start",
                         what);
    }
    return world->script;
}

SjScript *sj_world_actor(lua_State *lua, const char *what)
{
    sj_sandbox_will_change(lua, what);
    return sj_world_reader(lua, what);
}

SjScript *sj_world_instigator(lua_State *lua, const char *what)
{
    SjScript *script = sj_world_actor(lua, what);
    if (sj_instant_is_long(script->world->run))
        sj_loop_note_cause(script, lua, 0);
    return script;
}

SjScript *sj_script_of_spot(SjScript *runner, SjScriptSpot spot)
{
    SjRun *run = runner->world->run;
    const SjPlan *plan =
        spot.chunk ? g_hash_table_lookup(run->program->by_id, spot.chunk) : nullptr;
    return plan ? (SjScript *)sj_run_node(run, plan) : runner;
}

void sj_world_fail(SjScript *script, SjScriptSpot spot, const char *code, const char *message)
{
    static const SjSettingSpec spec = { SJ_SCRIPT };
    const SjScript *author = sj_script_of_spot(script, spot);
    guint line = MAX(spot.line, 1), before = sj_script_plan(author)->line_before;
    SjSetting place = { &spec, .row = line, .line = before ? before + line : 0 };
    sj_run_fail(script->world->run, &author->node, &place, code, "line %u: %s", line, message);
}

static void report(SjScript *script, lua_State *thread, int status)
{
    SjScriptSpot spot;
    g_autofree char *fault = sj_sandbox_fault(&script->world->box, thread, status, &spot);
    sj_world_fail(script, spot, script->world->misuses_clock ? "continuous-time" : "script", fault);
}

static void note_instant(SjWorld *world)
{
    if (world->instant == sj_now(world->run))
        return;
    world->instant = sj_now(world->run);
    sj_stopwatch_reset(&world->box.stopwatch, world->box.spent);
    world->allowed =
        world->box.spent + STEPS_FOR_AN_INSTANT + STEPS_FOR_AN_ITEM * world->run->items.value;
}

void sj_world_allow_for_item(SjWorld *world)
{
    note_instant(world);
    world->allowed += STEPS_FOR_AN_ITEM;
}

static gint64 begin_turn(SjWorld *world, SjScript *script)
{
    note_instant(world);
    world->script = script;
    world->box.limit = MIN(world->box.spent + STEPS_FOR_A_TURN, world->allowed);
    return world->box.spent;
}

int sj_world_resume(SjWorld *world, SjStrand *strand)
{
    gint64 before = begin_turn(world, strand->script);
    world->strand = strand;
    if (sj_instant_is_long(world->run))
        sj_loop_note_turn(strand);
    int n_arguments = lua_status(strand->thread) == LUA_YIELD ? 0 : lua_gettop(strand->thread) - 1;
    int status = sj_sandbox_resume(&world->box, strand->thread, n_arguments);
    world->strand = nullptr;
    world->run->steps -= (world->box.spent - before) / STEPS_FOR_A_RUN_STEP;
    if (status != LUA_OK && status != LUA_YIELD)
        report(strand->script, strand->thread, status);
    return status;
}

bool sj_world_test(SjScript *script, SjResident *about, int n_arguments, SjTime *turns_at)
{
    SjWorld *world = script->world;
    SjSandbox *box = &world->box;
    if (world->run->state == SJ_RUN_FAILED) {
        lua_pop(box->tester, n_arguments + 1);
        return false;
    }
    gint64 before = world->strand ? G_MAXINT64 : begin_turn(world, script);
    world->tested = about;
    world->turns_at = SJ_NEVER;
    bool passed;
    int status = sj_sandbox_test(box, n_arguments, &passed);
    world->tested = nullptr;
    world->run->steps -= MAX(box->spent - before, 0) / STEPS_FOR_A_RUN_STEP;
    if (status != LUA_OK) {
        report(script, box->tester, status);
        lua_resetthread(box->tester);
    }
    *turns_at = MIN(*turns_at, world->turns_at);
    return passed;
}

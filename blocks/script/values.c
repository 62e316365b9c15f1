/* Values between the model and a script: what it reads of its settings, and adds to its results. */
#include "blocks/script/script.h"

#define RESULT "result"

void sj_script_push_value(lua_State *lua, SjValue value)
{
    if (sj_value_is_text(value))
        lua_pushstring(lua, sj_texts_get(sj_world_of(lua)->run->program->texts, value));
    else if (sj_value_is_absent(value))
        lua_pushnil(lua);
    else
        lua_pushnumber(lua, value);
}

static double check_number(lua_State *lua, int index)
{
    luaL_checktype(lua, index, LUA_TNUMBER);
    double number = lua_tonumber(lua, index);
    if (isnan(number))
        sj_sandbox_raise(lua, "this is not a number; look for 0/0");
    return number;
}

static SjValue check_text(lua_State *lua, int index)
{
    SjWorld *world = sj_world_of(lua);
    const SjTexts *texts = world->run->program->texts;
    if (world->texts == LUA_NOREF) {
        lua_newtable(lua);
        for (guint i = 0; i < sj_texts_count(texts); i++) {
            lua_pushinteger(lua, i);
            lua_setfield(lua, -2, sj_texts_at(texts, i));
        }
        world->texts = luaL_ref(lua, LUA_REGISTRYINDEX);
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, world->texts);
    lua_pushvalue(lua, index);
    if (lua_rawget(lua, -2) == LUA_TNIL)
        sj_sandbox_raise(lua,
                         "the model has no text '%.100s'; write it out between quotes somewhere "
                         "in the script",
                         lua_tostring(lua, index));
    return sj_value_from_bits(SJ_TEXT_TAG | (guint64)lua_tointeger(lua, -1));
}

SjValue sj_script_check_value(lua_State *lua, int index)
{
    if (lua_isboolean(lua, index))
        sj_sandbox_raise(lua, "an attribute holds a number or a text, and to Lua even 0 is true; "
                              "assign 1 or 0, and compare it with 1");
    return lua_type(lua, index) == LUA_TSTRING ? check_text(lua, index) : check_number(lua, index);
}

SjTime sj_script_check_duration(lua_State *lua, int index)
{
    SjValue duration = check_number(lua, index);
    char *misfit = duration < 0 ? sj_setting_misfit(SJ_KIND_DURATION, &duration, nullptr) : nullptr;
    if (misfit)
        sj_sandbox_raise_and_free(lua, misfit);
    return sj_time_from_units(duration);
}

/* Settings. Each is a function, whose upvalues are its block and its place among the settings. */

void sj_script_push_setting_value(lua_State *lua, const SjSetting *setting, SjValue value)
{
    if (setting->spec->kind == SJ_KIND_CONDITION)
        lua_pushboolean(lua, value != 0);
    else if (setting->spec->kind == SJ_KIND_COUNT && value < 0x1p53)
        lua_pushinteger(lua, (lua_Integer)value);
    else
        sj_script_push_value(lua, value);
}

static const SjItem *subject_of(lua_State *lua, const SjSetting *setting)
{
    SjWorld *world = sj_world_of(lua);
    if (!sj_setting_has(setting, SJ_READS_ITEM))
        return nullptr;
    world->reads_item = true;
    if (!lua_isnoneornil(lua, 1))
        return sj_resident_check(lua, 1)->item;
    const SjResident *resident = world->box.is_testing ? world->tested : world->strand->resident;
    if (!resident)
        sj_sandbox_raise(lua, "the setting '%s' reads an item, so give it one between the brackets",
                         setting->spec->name);
    return resident->item;
}

static SjValue evaluate(lua_State *lua, const SjScript *script, const SjSetting *setting)
{
    SjWorld *world = script->world;
    SjRun *run = world->run;
    if (world->box.is_testing && !(setting->spec->flags & SJ_SETTING_LIVE))
        sj_sandbox_stop(lua,
                        "accepts and conditions must hear when a setting changes, so declare '%s' "
                        "with live = true",
                        setting->spec->name);
    if (setting->is_constant)
        return setting->value;
    sj_sandbox_spend(lua, setting->expr->size);
    run->eval.changes_at = SJ_NEVER;
    SjValue value = sj_evaluate(run, &script->node, setting, subject_of(lua, setting));
    if (run->state == SJ_RUN_FAILED)
        sj_sandbox_stop(lua, "the run has failed");
    world->turns_at = MIN(world->turns_at, run->eval.changes_at);
    return value;
}

static int read_setting(lua_State *lua)
{
    sj_world_reader(lua, "a setting's value");
    SjScript *script = lua_touserdata(lua, lua_upvalueindex(1));
    lua_Integer index = lua_tointeger(lua, lua_upvalueindex(2));
    const SjSetting *setting = script->node.plan->settings[index];
    if (script->world->box.is_testing)
        script->tested_settings |= (typeof(script->tested_settings))1 << index;
    if (!setting)
        lua_pushnil(lua);
    else if (SJ_KIND_IS_EXPRESSION(setting->spec->kind))
        sj_script_push_setting_value(lua, setting, evaluate(lua, script, setting));
    else if (setting->spec->kind == SJ_KIND_CHOICE)
        lua_pushstring(lua, setting->spec->choices[setting->choice].name);
    else
        lua_pushstring(lua,
                       setting->spec->kind == SJ_KIND_BLOCK ? setting->block->id : setting->text);
    return 1;
}

void sj_script_push_setting(lua_State *lua, SjScript *script, guint index)
{
    lua_pushlightuserdata(lua, script);
    lua_pushinteger(lua, index);
    lua_pushcclosure(lua, read_setting, 2);
}

SjPool *sj_script_check_pool(lua_State *lua, int index)
{
    const SjSetting *setting = nullptr;
    if (lua_tocfunction(lua, index) == read_setting) {
        lua_getupvalue(lua, index, 1);
        lua_getupvalue(lua, index, 2);
        const SjScript *script = lua_touserdata(lua, -2);
        setting = script->node.plan->settings[lua_tointeger(lua, -1)];
        lua_pop(lua, 2);
    }
    if (!setting || setting->spec->kind != SJ_KIND_BLOCK)
        sj_sandbox_raise(lua, "this needs a setting of the kind \"pool\" that names one, with no "
                              "brackets after it");
    return (SjPool *)sj_run_node(sj_world_of(lua)->run, setting->block);
}

/* Results. A script adds to its own, and can neither rewrite them nor read what warm-up resets. */

typedef struct {
    SjScript *script;
    const SjResultSpec *spec;
} Result;

static const Result *check_result(lua_State *lua, const char *what, guint kinds)
{
    sj_world_actor(lua, what);
    const Result *result = luaL_checkudata(lua, 1, RESULT);
    if (!(kinds & 1U << result->spec->kind))
        sj_sandbox_raise(lua,
                         "'%s' does not have %s: a counter has add, a level add and set, and "
                         "an observation record",
                         result->spec->name, what);
    sj_touch(sj_world_of(lua)->run, &result->script->node);
    return result;
}

static SjScriptResult *state_of(const Result *result)
{
    return sj_node_field(&result->script->node, result->spec->offset);
}

static double check_finite(lua_State *lua, int index)
{
    double number = check_number(lua, index);
    if (isinf(number))
        sj_sandbox_raise(lua, "this number is infinite; look for a division by 0");
    return number;
}

static int add(lua_State *lua)
{
    const Result *result = check_result(lua, "add", 1U << SJ_COUNTER | 1U << SJ_LEVEL);
    SjScriptResult *state = state_of(result);
    if (result->spec->kind == SJ_LEVEL) {
        double value = state->level.value + (lua_isnone(lua, 2) ? 1 : check_finite(lua, 2));
        sj_level_set(&state->level, sj_now(sj_world_of(lua)->run), value);
        return 0;
    }
    lua_Integer count = lua_isnone(lua, 2) ? 1 : luaL_checkinteger(lua, 2);
    if (count < 0 || count > G_MAXINT64 - state->count)
        sj_sandbox_raise(lua, "a counter only goes up, and not beyond 2^63; use a level");
    state->count += count;
    return 0;
}

static int set(lua_State *lua)
{
    const Result *result = check_result(lua, "set", 1U << SJ_LEVEL);
    sj_level_set(&state_of(result)->level, sj_now(sj_world_of(lua)->run), check_finite(lua, 2));
    return 0;
}

static int record(lua_State *lua)
{
    const Result *result = check_result(lua, "record", 1U << SJ_OBSERVATION);
    double value = check_finite(lua, 2);
    const SjResident *about =
        lua_isnoneornil(lua, 3) ? sj_world_of(lua)->strand->resident : sj_resident_check(lua, 3);
    if (result->spec->measure == SJ_MEASURE_TIME)
        value = round(value * SJ_TICKS_PER_UNIT);
    sj_observe(&state_of(result)->observation, value, about ? about->item->attributes : nullptr);
    return 0;
}

static int read_result(lua_State *lua)
{
    const Result *result = lua_touserdata(lua, 1);
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL)
        return 1;
    sj_world_reader(lua, "a result");
    if (!g_str_equal(luaL_checkstring(lua, 2), "value") || result->spec->kind == SJ_OBSERVATION)
        sj_sandbox_raise(lua, "a script can read only the value of a counter or a level");
    if (result->spec->kind == SJ_COUNTER)
        lua_pushinteger(lua, state_of(result)->count);
    else
        lua_pushnumber(lua, state_of(result)->level.value);
    return 1;
}

static int write_result(lua_State *lua)
{
    sj_sandbox_raise(lua, "statistics are read-only; use add, set or record");
}

void sj_script_push_result(lua_State *lua, SjScript *script, const SjResultSpec *spec)
{
    *(Result *)lua_newuserdatauv(lua, sizeof(Result), 0) = (Result){ script, spec };
    luaL_setmetatable(lua, RESULT);
}

void sj_script_open_values(lua_State *lua)
{
    sj_sandbox_new_kind(lua, RESULT, (luaL_Reg[]){ { "__newindex", write_result }, {} });
    lua_newtable(lua);
    luaL_setfuncs(lua, (luaL_Reg[]){ { "add", add }, { "set", set }, { "record", record }, {} }, 0);
    luaL_setfuncs(lua, (luaL_Reg[]){ { "__index", read_result }, {} }, 1);
}

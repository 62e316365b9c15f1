/* Lua's functions on texts. No hook can stop one that has begun, so each pays beforehand for the
 * most that it could do. */
#include "blocks/script/sandbox.h"

#include <lualib.h>
#include <string.h>

constexpr double MATCHES_FOR_A_STEP = 8;

static double length_of(lua_State *lua, int index)
{
    size_t length;
    luaL_checklstring(lua, index, &length);
    return (double)length;
}

static int guard_length(lua_State *lua)
{
    sj_sandbox_spend(lua, length_of(lua, 1) / 4);
    return 0;
}

static int guard_rep(lua_State *lua)
{
    double each = 1 + length_of(lua, 1) + (lua_isnoneornil(lua, 3) ? 0 : length_of(lua, 3));
    double count = (double)luaL_checkinteger(lua, 2);
    if ((each - 1) * (count - 1) > SJ_LONGEST_TEXT) {
        sj_sandbox_of(lua)->text_too_long = true;
        sj_sandbox_stop_for_memory(lua);
    }
    sj_sandbox_spend(lua, each * count);
    return 0;
}

static const char *end_of_set(const char *at, const char *end)
{
    at += at + 1 < end && at[1] == '^' ? 2 : 1;
    do
        at += at < end && *at == '%' ? 2 : 1;
    while (at < end && *at != ']');
    return at;
}

/* The matcher tries at most every way to share the text among the parts that repeat. */
static int guard_pattern(lua_State *lua)
{
    size_t size;
    const char *at = luaL_checklstring(lua, 2, &size), *end = at + size;
    double length = length_of(lua, 1), ways = length + 1, repeats = 1;
    for (; at < end && ways < 0x1p63; at++) {
        if (*at == '[') {
            at = end_of_set(at, end);
        } else if (*at == '%') {
            at++;
            ways *= *at == 'b' || g_ascii_isdigit(*at) ? length + 1 : 1;
            at += *at == 'b' ? 2 : 0;
        } else if (*at == '?') {
            ways *= 2;
        } else if (*at == '*' || *at == '+' || *at == '-') {
            repeats++;
            ways *= (length + repeats) / repeats;
        }
    }
    double steps = ways * (double)(size + 1) / MATCHES_FOR_A_STEP;
    if (steps > (double)(sj_sandbox_of(lua)->limit - sj_sandbox_of(lua)->spent))
        sj_sandbox_stop(lua, "this search could pass the script's limit of work; use a shorter "
                             "text, or a pattern with fewer of * + - and ?");
    sj_sandbox_spend(lua, steps);
    return 0;
}

static int guard_find(lua_State *lua)
{
    if (!lua_toboolean(lua, 4))
        return guard_pattern(lua);
    sj_sandbox_spend(lua, length_of(lua, 1) * (1 + length_of(lua, 2) / 64) / MATCHES_FOR_A_STEP);
    return 0;
}

static int guard_gsub(lua_State *lua)
{
    if (lua_isstring(lua, 3))
        sj_sandbox_spend(lua, (length_of(lua, 1) + 1) * length_of(lua, 3) / MATCHES_FOR_A_STEP);
    return guard_pattern(lua);
}

/* One that was begun outside a test remembers where it is. */
static int next_match(lua_State *lua)
{
    if (!lua_toboolean(lua, lua_upvalueindex(2)))
        sj_sandbox_will_change(lua, "a gmatch that was begun elsewhere");
    lua_settop(lua, 0);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_call(lua, 0, LUA_MULTRET);
    return lua_gettop(lua);
}

static int each_match(lua_State *lua)
{
    guard_pattern(lua);
    lua_tocfunction(lua, lua_upvalueindex(1))(lua);
    lua_pushboolean(lua, sj_sandbox_of(lua)->is_testing);
    lua_pushcclosure(lua, next_match, 2);
    return 1;
}

static int guard_format(lua_State *lua)
{
    size_t size;
    const char *at = luaL_checklstring(lua, 1, &size), *end = at + size;
    for (; (at = memchr(at, '%', (gsize)(end - at))); at += at < end) {
        at += 1 + strspn(at + 1, "-+ #0123456789.");
        if (*at == 'p')
            sj_sandbox_raise(lua,
                             "scripts do not have %%p, since addresses differ from run to run");
    }
    for (int i = 2; i <= lua_gettop(lua); i++) {
        if (lua_type(lua, i) >= LUA_TTABLE) {
            sj_library_push_text(lua, i);
            lua_replace(lua, i);
        }
    }
    sj_sandbox_spend(lua, (double)size + 20 * lua_gettop(lua));
    return 0;
}

void sj_library_open_text(lua_State *lua)
{
    luaL_requiref(lua, LUA_UTF8LIBNAME, luaopen_utf8, true);
    sj_library_guard(lua, (luaL_Reg[]){ { "codepoint", guard_length },
                                        { "len", guard_length },
                                        { "offset", guard_length },
                                        {} });
    luaL_requiref(lua, LUA_STRLIBNAME, luaopen_string, true);
    sj_library_remove(lua, (const char *[]){ "dump", "pack", "packsize", "unpack", nullptr });
    sj_library_guard(lua, (luaL_Reg[]){ { "byte", guard_length },
                                        { "rep", guard_rep },
                                        { "find", guard_find },
                                        { "match", guard_pattern },
                                        { "gsub", guard_gsub },
                                        { "format", guard_format },
                                        {} });
    lua_getfield(lua, -1, "gmatch");
    lua_pushcclosure(lua, each_match, 1);
    lua_setfield(lua, -2, "gmatch");
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
}

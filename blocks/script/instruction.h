/* The instruction that a count hook comes before. Lua has no call that shows it, and no other way
 * to hear of an assignment to a variable or to a field that exists, so this reads a private field
 * of its CallInfo. No script is loaded until sj_lua_is_laid_out() has found that to be right. */
#pragma once

#include <glib.h>
#include <lua.h>

static_assert(LUA_VERSION_NUM == 504, "the layout and the opcodes are those of Lua 5.4");

typedef enum : guint8 {
    SJ_LUA_SETUPVAL = 10,
    SJ_LUA_GETTABLE = 12,
    SJ_LUA_SETTABUP = 15,
    SJ_LUA_SETTABLE = 16,
    SJ_LUA_SETI = 17,
    SJ_LUA_SETFIELD = 18,
    SJ_LUA_EQ = 57,
    SJ_LUA_EQK = 60,
    SJ_LUA_EQI = 61,
} SjLuaOpcode;

typedef struct {
    SjLuaOpcode opcode;
    int a, b, c; /* from 1, so that a register is an index of the stack within the hook */
} SjLuaInstruction;

constexpr gsize SJ_LUA_PLACE_IN_CALL = 4 * sizeof(void *); /* of CallInfo's u.l.savedpc */

/* Runs a specimen, and gives whether its instructions are found as expected by way of the field at
 * `offset`. That is safe whatever the layout. */
bool sj_lua_is_laid_out(gsize offset);

static inline const guint32 *const *sj_lua_next_instruction(const lua_Debug *event, gsize offset)
{
    return (gconstpointer)((const char *)event->i_ci + offset);
}

static inline SjLuaInstruction sj_lua_decode(guint32 bits)
{
    return (SjLuaInstruction){ (SjLuaOpcode)(bits & 0x7f), (int)(bits >> 7 & 0xff) + 1,
                               (int)(bits >> 16 & 0xff) + 1, (int)(bits >> 24) + 1 };
}

static inline SjLuaInstruction sj_lua_instruction(const lua_Debug *event)
{
    return sj_lua_decode((*sj_lua_next_instruction(event, SJ_LUA_PLACE_IN_CALL))[-1]);
}

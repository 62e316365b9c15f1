#include "blocks/script/instruction.h"

#include <lauxlib.h>
#include <string.h>

/* One of each instruction that matters, with operands that tell the fields apart. */
static const char specimen[] = "local a, b, c, t, u = 1, 2, 3, {}, {} "
                               "local function f() local _, v = b, 1; a = v; u.x = v end f() "
                               "t[b] = c; t[7] = a; t.x = b; a = t[c] "
                               "return b == c, c == 'k', t == 5";

/* An operand that nothing reads is 0. */
static const SjLuaInstruction expected[] = {
    { SJ_LUA_SETUPVAL, 2, 2, 0 }, { SJ_LUA_SETTABUP, 3, 0, 0 }, { SJ_LUA_SETTABLE, 4, 2, 3 },
    { SJ_LUA_SETI, 4, 0, 0 },     { SJ_LUA_SETFIELD, 4, 0, 0 }, { SJ_LUA_GETTABLE, 1, 4, 3 },
    { SJ_LUA_EQ, 2, 3, 0 },       { SJ_LUA_EQK, 3, 0, 0 },      { SJ_LUA_EQI, 4, 0, 0 },
};

typedef struct {
    GHashTable *sizes; /* of each piece of Lua's memory */
    gsize offset;
    guint n_seen;
    bool differs;
} Trial;

static void *allocate(void *data, void *memory, size_t old_size, size_t size)
{
    Trial *trial = data;
    g_hash_table_remove(trial->sizes, memory);
    void *moved = g_realloc(memory, size);
    if (size > (memory ? old_size : 0))
        memset((char *)moved + (memory ? old_size : 0), 0, size - (memory ? old_size : 0));
    if (moved)
        g_hash_table_insert(trial->sizes, moved, GSIZE_TO_POINTER(size));
    return moved;
}

static bool can_read(const Trial *trial, guintptr address, gsize size)
{
    GHashTableIter each;
    gpointer start, length;
    for (g_hash_table_iter_init(&each, trial->sizes);
         g_hash_table_iter_next(&each, &start, &length);) {
        if (size <= (gsize)length && address - (guintptr)start <= (gsize)length - size)
            return address % size == 0;
    }
    return false;
}

static bool is_alike(SjLuaInstruction found, SjLuaInstruction wanted)
{
    return found.opcode == wanted.opcode && found.a == wanted.a &&
           (!wanted.b || found.b == wanted.b) && (!wanted.c || found.c == wanted.c);
}

/* It follows no pointer until it has found that within Lua's memory. */
static void compare(lua_State *lua, lua_Debug *event)
{
    Trial *trial;
    lua_getallocf(lua, (void **)&trial);
    const guint32 *const *field = sj_lua_next_instruction(event, trial->offset);
    trial->differs |= !can_read(trial, (guintptr)field, sizeof *field) ||
                      !can_read(trial, (guintptr)*field - sizeof **field, sizeof **field);
    if (trial->differs)
        return;
    SjLuaInstruction found = sj_lua_decode((*field)[-1]);
    for (guint i = 0; i < G_N_ELEMENTS(expected); i++) {
        if (found.opcode == expected[i].opcode)
            trial->differs |= i != trial->n_seen++ || !is_alike(found, expected[i]);
    }
}

bool sj_lua_is_laid_out(gsize offset)
{
    g_autoptr(GHashTable) sizes = g_hash_table_new(nullptr, nullptr);
    Trial trial = { sizes, offset };
    lua_State *lua = lua_newstate(allocate, &trial);
    lua_sethook(lua, compare, LUA_MASKCOUNT, 1);
    bool ran = lua_version(lua) == LUA_VERSION_NUM && !luaL_dostring(lua, specimen);
    lua_close(lua);
    return ran && !trial.differs && trial.n_seen == G_N_ELEMENTS(expected);
}

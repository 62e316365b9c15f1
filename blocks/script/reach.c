/* Which items and strands other code could act on. A script can send an item, give back its units,
 * or cancel or wake a strand only if it can come by that value, so this follows all that the
 * handlers and each strand's stack refer to. An item's strands count as one owner. */
#include "blocks/script/script.h"

constexpr int DEEPEST = 200; /* of tables within tables, and of calls */

typedef struct {
    lua_State *lua;
    GHashTable *owners; /* of each object; the walk itself stands for more than one */
    bool gave_up;
} Walk;

static void follow(Walk *walk, gpointer owner, int depth);

static void follow_parts(Walk *walk, gpointer owner, int depth) // NOLINT(misc-no-recursion)
{
    lua_State *lua = walk->lua;
    int object = lua_gettop(lua);
    if (lua_istable(lua, object)) {
        for (lua_pushnil(lua); lua_next(lua, object);) {
            follow(walk, owner, depth);
            lua_pushvalue(lua, -1);
            follow(walk, owner, depth);
        }
        if (lua_getmetatable(lua, object))
            follow(walk, owner, depth);
    } else if (lua_isfunction(lua, object)) {
        for (int i = 1; lua_getupvalue(lua, object, i); i++)
            follow(walk, owner, depth);
    } else {
        for (int i = 1; lua_getiuservalue(lua, object, i) != LUA_TNONE; i++)
            follow(walk, owner, depth);
    }
    lua_settop(lua, object);
}

/* Pops a value. No object is gone through more than twice. */
static void follow(Walk *walk, gpointer owner, int depth) // NOLINT(misc-no-recursion)
{
    lua_State *lua = walk->lua;
    int type = lua_type(lua, -1);
    if (!walk->gave_up && (type == LUA_TTABLE || type == LUA_TFUNCTION || type == LUA_TUSERDATA)) {
        gpointer object = (gpointer)(guintptr)lua_topointer(lua, -1);
        gpointer known = g_hash_table_lookup(walk->owners, object);
        walk->gave_up = depth > DEEPEST || !lua_checkstack(lua, 4);
        if (!walk->gave_up && known != owner && known != walk) {
            g_hash_table_insert(walk->owners, object, known ? walk : owner);
            follow_parts(walk, known ? walk : owner, depth + 1);
        }
    }
    lua_pop(lua, 1);
}

static void follow_reference(Walk *walk, int reference)
{
    lua_rawgeti(walk->lua, LUA_REGISTRYINDEX, reference);
    follow(walk, walk, 0);
}

static gpointer owner_of(SjStrand *strand)
{
    return strand->resident ? (gpointer)strand->resident : strand;
}

static void follow_top(Walk *walk, SjStrand *strand)
{
    lua_xmove(strand->thread, walk->lua, 1);
    follow(walk, owner_of(strand), 0);
}

static void follow_stack(Walk *walk, SjStrand *strand)
{
    lua_State *thread = strand->thread;
    lua_Debug frame;
    walk->gave_up |= lua_getstack(thread, DEEPEST, &frame) || !lua_checkstack(thread, 1);
    for (int i = lua_gettop(thread); i > 0 && !walk->gave_up; i--) {
        lua_pushvalue(thread, i);
        follow_top(walk, strand);
    }
    for (int level = 0; !walk->gave_up && lua_getstack(thread, level, &frame); level++) {
        lua_getinfo(thread, "f", &frame);
        follow_top(walk, strand);
        for (int i = 1; lua_getlocal(thread, &frame, i); i++)
            follow_top(walk, strand);
        for (int extra = -1; lua_getlocal(thread, &frame, extra); extra--)
            follow_top(walk, strand);
    }
}

static void follow_handlers(Walk *walk, const SjScript *script)
{
    for (guint i = 0; i < SJ_N_HANDLERS; i++)
        follow_reference(walk, script->handlers[i]);
    for (guint i = 0; i < script->activities.count; i++)
        follow_reference(walk, script->activities.at[i].action);
}

static bool has_other_owner(const Walk *walk, int handle, gconstpointer owner)
{
    if (handle == LUA_NOREF)
        return false;
    lua_rawgeti(walk->lua, LUA_REGISTRYINDEX, handle);
    gconstpointer known = g_hash_table_lookup(walk->owners, lua_topointer(walk->lua, -1));
    lua_pop(walk->lua, 1);
    return walk->gave_up || (known && known != owner);
}

static void mark_strand(const Walk *walk, SjWorld *world, SjStrand *strand)
{
    strand->is_exposed = has_other_owner(walk, strand->handle, owner_of(strand));
    if (strand->resident)
        strand->resident->is_exposed |= strand->is_exposed;
    for (SjHold *hold = strand->request.holds; hold; hold = hold->next)
        g_hash_table_insert(world->holders, hold, strand);
}

void sj_world_survey(SjWorld *world)
{
    gint64 state = world->box.spent + (gint64)sj_moment(world->run);
    if (world->surveyed_at == state)
        return;
    world->surveyed_at = state;
    g_clear_pointer(&world->holders, g_hash_table_unref);
    world->holders = g_hash_table_new(nullptr, nullptr);
    g_autoptr(GHashTable) owners = g_hash_table_new(nullptr, nullptr);
    Walk walk = { world->box.lua, owners };
    for (const SjScript *script = world->scripts; script; script = script->next)
        follow_handlers(&walk, script);
    for (SjStrand *strand = world->strands; strand; strand = strand->next)
        follow_stack(&walk, strand);
    for (const SjScript *script = world->scripts; script; script = script->next) {
        for (const GList *link = script->residents.head; link; link = link->next) {
            SjResident *resident = link->data;
            resident->is_exposed = has_other_owner(&walk, resident->handle, resident);
        }
    }
    for (SjStrand *strand = world->strands; strand; strand = strand->next)
        mark_strand(&walk, world, strand);
}

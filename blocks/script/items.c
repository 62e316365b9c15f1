/* The items in a script block, and what a script can do with them. */
#include "blocks/script/script.h"

#include "base/names.h"

#define ITEM "item"
constexpr int STEPS_FOR_A_NEW_ITEM = 100;

/* What stands for these in the table of attributes. */
enum { NUMBER = -1, AGE = -2, FAMILY = -3 };

static SjResident *push_resident(lua_State *lua)
{
    SjResident *resident = lua_newuserdatauv(lua, sizeof(SjResident), 0);
    *resident = (SjResident){ .link.data = resident };
    luaL_setmetatable(lua, ITEM);
    lua_pushvalue(lua, -1);
    resident->handle = luaL_ref(lua, LUA_REGISTRYINDEX);
    return resident;
}

static void settle_in(SjResident *resident, SjScript *script, SjItem *item)
{
    resident->item = item;
    resident->script = script;
    resident->number = item->number;
    resident->visit = ++script->world->n_visits;
    item->seat = resident;
    g_queue_push_tail_link(&script->residents, &resident->link);
    sj_level_add(&script->length, sj_now(script->world->run), 1);
}

SjResident *sj_resident_admit(SjScript *script, SjItem *item)
{
    SjResident *resident = push_resident(script->world->box.lua);
    lua_pop(script->world->box.lua, 1);
    settle_in(resident, script, item);
    return resident;
}

void sj_resident_push(lua_State *lua, const SjResident *resident)
{
    lua_rawgeti(lua, LUA_REGISTRYINDEX, resident->handle);
}

const char *sj_script_connector(const SjScript *script, SjConnectorKind kind, guint index)
{
    const SjConnectorSpec *spec = script->node.plan->type->connectors;
    while (spec->name && (spec->kind != kind || index-- > 0))
        spec++;
    return spec->name;
}

static void see_off(SjResident *resident, SjRun *run, guint output)
{
    SjScript *script = resident->script;
    script->node.left++;
    script->n_sent--;
    sj_level_add(&script->length, sj_now(run), -1);
    g_queue_unlink(&script->residents, &resident->link);
    resident->item = nullptr;
    for (GList *link; (link = g_queue_pop_head_link(&resident->strands));)
        ((SjStrand *)link->data)->resident = nullptr;
    SjStrand *strand = sj_strand_for_handler(script, SJ_ON_LEAVE, nullptr);
    if (strand) {
        sj_resident_push(strand->thread, resident);
        lua_pushstring(strand->thread, sj_script_connector(script, SJ_ITEM_OUTPUT, output));
    }
    luaL_unref(script->world->box.lua, LUA_REGISTRYINDEX, resident->handle);
    sj_script_stir(script);
}

static bool offer(SjNode *node, SjRun *run, guint output, SjItem *item)
{
    SjScript *script = (SjScript *)node;
    SjResident *resident = item->seat;
    SjTime stay = sj_now(run) - item->entered;
    const SjValue *attributes = sj_attributes_before_try(&script->stay, item);
    if (!sj_try(run, node, output, item))
        return false;
    sj_observe(&script->stay, (double)stay, attributes);
    see_off(resident, run, output);
    return true;
}

void sj_resident_send(SjResident *resident, guint output)
{
    SjScript *script = resident->script;
    resident->is_sent = true;
    script->n_sent++;
    for (GList *link = resident->strands.head, *next; link; link = next) {
        SjStrand *strand = link->data;
        next = link->next;
        if (strand->is_process && strand != script->world->strand)
            sj_strand_end(strand);
    }
    sj_outbox_add(&script->outbox, script->world->run, resident->item, output, offer);
}

SjResident *sj_resident_at(lua_State *lua, int index)
{
    return luaL_testudata(lua, index, ITEM);
}

SjResident *sj_resident_check(lua_State *lua, int index)
{
    SjResident *resident = luaL_checkudata(lua, index, ITEM);
    if (!resident->item)
        sj_sandbox_raise(lua, SJ_ITEM_FORMAT " has left the block", resident->number);
    return resident;
}

static SjResident *check_here(lua_State *lua, int index)
{
    SjResident *resident = sj_resident_check(lua, index);
    if (resident->script != sj_world_of(lua)->script)
        sj_sandbox_raise(lua, SJ_ITEM_FORMAT " is in '%s', whose script alone can act on it",
                         resident->number, resident->script->node.plan->id);
    return resident;
}

SjResident *sj_resident_check_own(lua_State *lua, int index)
{
    SjResident *resident = check_here(lua, index);
    if (resident->is_sent)
        sj_sandbox_raise(lua, SJ_ITEM_FORMAT " has been sent already", resident->number);
    return resident;
}

/* Attributes. The upvalue of these gives the index of each by its name. */

static lua_Integer check_attribute(lua_State *lua)
{
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, lua_upvalueindex(1)) == LUA_TNUMBER)
        return lua_tointeger(lua, -1);
    const SjProgramInfo *info = &sj_world_of(lua)->run->program->info;
    SjNearest nearest = { .name = luaL_checkstring(lua, 2) };
    for (guint i = 0; i < info->n_attributes; i++)
        sj_nearest_offer(&nearest, info->attributes[i]);
    if (nearest.best)
        sj_sandbox_raise(lua, "no item has '%s'; did you mean '%s'?", nearest.name, nearest.best);
    sj_sandbox_raise(lua, "no item has '%.100s'; to set it here, declare attribute \"%.100s\"",
                     nearest.name, nearest.name);
}

static int read_attribute(lua_State *lua)
{
    lua_Integer attribute = check_attribute(lua);
    const SjResident *resident = lua_touserdata(lua, 1);
    sj_world_of(lua)->reads_item = true;
    const SjItem *item =
        resident->item || attribute == NUMBER ? resident->item : sj_resident_check(lua, 1)->item;
    if (attribute == NUMBER)
        lua_pushinteger(lua, (lua_Integer)resident->number);
    else if (attribute == FAMILY)
        lua_pushinteger(lua, (lua_Integer)sj_item_family(sj_world_of(lua)->run, item));
    else if (attribute == AGE)
        sj_script_push_clock(lua, item->born);
    else
        sj_script_push_value(lua, item->attributes[attribute]);
    return 1;
}

static int write_attribute(lua_State *lua)
{
    const SjScript *script = sj_world_actor(lua, "an assignment");
    lua_Integer attribute = check_attribute(lua);
    const char *name = lua_tostring(lua, 2);
    if (attribute < 0)
        sj_sandbox_raise(lua, "item.%s is kept by the run and cannot be set", name);
    const guint *own = sj_script_plan(script)->attributes;
    while (*own != SJ_NONE && *own != attribute)
        own++;
    if (*own == SJ_NONE)
        sj_sandbox_raise(lua, "to set item.%s here, declare attribute \"%s\"", name, name);
    SjValue value = lua_isnil(lua, 3) ? SJ_ABSENT : sj_script_check_value(lua, 3);
    sj_resident_check_own(lua, 1)->item->attributes[attribute] = value;
    return 0;
}

static int order_of(lua_State *lua)
{
    const SjResident *resident = lua_touserdata(lua, 1);
    sj_world_of(lua)->reads_item = true;
    lua_pushinteger(lua, (lua_Integer)resident->number);
    lua_pushinteger(lua, resident->visit);
    return 2;
}

static int name_of(lua_State *lua)
{
    order_of(lua);
    lua_pushfstring(lua, "item %I", lua_tointeger(lua, -2));
    return 1;
}

/* Functions */

static int send_item(lua_State *lua)
{
    const SjScript *script = sj_world_instigator(lua, "send");
    SjResident *resident = sj_resident_check_own(lua, 1);
    const char *wanted = luaL_optstring(lua, 2, nullptr), *name;
    guint output = 0;
    while ((name = sj_script_connector(script, SJ_ITEM_OUTPUT, output)) && wanted &&
           !g_str_equal(name, wanted))
        output++;
    if (!name)
        sj_sandbox_raise(lua, "there is no such output; declare output \"%.100s\"",
                         wanted ? wanted : "out");
    sj_resident_send(resident, output);
    return 0;
}

static int recall_item(lua_State *lua)
{
    SjScript *script = sj_world_actor(lua, "recall");
    SjResident *resident = luaL_checkudata(lua, 1, ITEM);
    if (resident->item && check_here(lua, 1)->is_sent) {
        sj_outbox_withdraw(&script->outbox, script->world->run, resident->item);
        sj_sandbox_spend(lua, (double)script->n_sent--);
        resident->is_sent = false;
    }
    lua_pushboolean(lua, resident->item != nullptr);
    return 1;
}

static int new_item(lua_State *lua)
{
    SjScript *script = sj_world_actor(lua, "new_item");
    SjRun *run = script->world->run;
    sj_sandbox_spend(lua, STEPS_FOR_A_NEW_ITEM + run->n_attributes);
    SjResident *resident = push_resident(lua);
    settle_in(resident, script, sj_item_new(run, &script->node));
    script->created++;
    sj_touch(run, &run->model);
    return 1;
}

static int count_inside(lua_State *lua)
{
    lua_pushinteger(lua, sj_world_reader(lua, "inside")->residents.length);
    return 1;
}

static int time_entered(lua_State *lua)
{
    const SjResident *resident = sj_resident_check(lua, 1);
    if (!resident->script)
        sj_sandbox_raise(lua, "an item that is only on offer has not entered");
    lua_pushnumber(lua, sj_time_to_units(resident->item->entered));
    return 1;
}

static int has_left(lua_State *lua)
{
    lua_pushboolean(lua, !((SjResident *)luaL_checkudata(lua, 1, ITEM))->item);
    return 1;
}

static void name_attribute(lua_State *lua, const char *name, lua_Integer index)
{
    lua_pushinteger(lua, index);
    lua_setfield(lua, -2, name);
}

void sj_script_open_items(lua_State *lua)
{
    SjWorld *world = sj_world_of(lua);
    lua_register(lua, "send", send_item);
    lua_register(lua, "recall", recall_item);
    lua_register(lua, "new_item", new_item);
    lua_register(lua, "inside", count_inside);
    lua_register(lua, "entered", time_entered);
    lua_register(lua, "has_left", has_left);
    sj_sandbox_new_kind(lua, ITEM,
                        (luaL_Reg[]){ { "__order", order_of }, { "__tostring", name_of }, {} });
    lua_newtable(lua);
    name_attribute(lua, "number", NUMBER);
    name_attribute(lua, "age", AGE);
    name_attribute(lua, "family", FAMILY);
    for (guint i = 0; world->run && i < world->run->n_attributes; i++)
        name_attribute(lua, world->run->program->info.attributes[i], i);
    luaL_setfuncs(
        lua, (luaL_Reg[]){ { "__index", read_attribute }, { "__newindex", write_attribute }, {} },
        1);
    world->probe = push_resident(lua);
}

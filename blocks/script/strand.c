/* The life of a strand. Each keeps its Lua thread for the next that takes its place. */
#include "blocks/script/script.h"

SjStrand *sj_strand_new(SjScript *script, SjResident *resident, bool is_process)
{
    SjWorld *world = script->world;
    SjStrand *strand = world->spare;
    if (strand) {
        world->spare = strand->next_spare;
    } else {
        lua_State *lua = world->strand ? world->strand->thread : world->box.lua;
        lua_State *thread = lua_newthread(lua);
        luaL_ref(lua, LUA_REGISTRYINDEX);
        strand = sj_run_alloc(world->run, SjStrand, 1);
        strand->thread = thread;
        strand->next = world->strands;
        world->strands = strand;
        strand->link.data = strand->of_item.data = strand;
        strand->handle = strand->condition = LUA_NOREF;
    }
    strand->script = script;
    strand->resident = resident;
    strand->is_process = is_process;
    strand->state = SJ_STRAND_RUNNING;
    if (resident)
        g_queue_push_tail_link(&resident->strands, &strand->of_item);
    return strand;
}

/* Takes it out of whatever it waits in. */
static void withdraw(SjStrand *strand)
{
    SjScript *script = strand->script;
    if (strand->state == SJ_STRAND_READY) {
        g_queue_unlink(&script->ready, &strand->link);
    } else if (strand->state == SJ_STRAND_TIMED) {
        sj_heap_remove(&strand->due);
        sj_script_post(script);
    } else if (strand->state == SJ_STRAND_TESTING) {
        g_queue_unlink(&script->testing, &strand->link);
        luaL_unref(script->world->box.lua, LUA_REGISTRYINDEX, strand->condition);
        script->must_test = true; /* so that its time is forgotten */
    } else if (strand->state == SJ_STRAND_SEIZING) {
        sj_claim_leave(&strand->request.claim, script->world->run);
        g_queue_unlink(&script->seizing, &strand->link);
    }
    strand->state = SJ_STRAND_RUNNING;
}

void sj_strand_make_ready(SjStrand *strand)
{
    withdraw(strand);
    strand->state = SJ_STRAND_READY;
    g_queue_push_tail_link(&strand->script->ready, &strand->link);
    sj_script_call(strand->script);
}

void sj_strand_time(SjStrand *strand, SjTime due)
{
    SjScript *script = strand->script;
    strand->state = due == SJ_NEVER ? SJ_STRAND_ASLEEP : SJ_STRAND_TIMED;
    strand->since = sj_now(script->world->run);
    if (due == SJ_NEVER)
        return;
    sj_heap_place(&script->timed, &strand->due, due, ++script->world->run->sequence);
    sj_script_post(script);
}

SjStrand *sj_strand_for_handler(SjScript *script, SjHandler handler, SjResident *resident)
{
    if (script->handlers[handler] == LUA_REFNIL)
        return nullptr;
    SjStrand *strand = sj_strand_new(script, resident, handler == SJ_PROCESS || handler == SJ_MAIN);
    lua_rawgeti(strand->thread, LUA_REGISTRYINDEX, script->handlers[handler]);
    sj_strand_make_ready(strand);
    return strand;
}

static bool has_process(const SjResident *resident)
{
    const GList *link = resident->strands.head;
    while (link && !((const SjStrand *)link->data)->is_process)
        link = link->next;
    return link;
}

/* An item whose last process is over goes on, in a block that has a process for each item. */
static void leave_item(SjStrand *strand)
{
    SjResident *resident = g_steal_pointer(&strand->resident);
    SjScript *script = strand->script;
    g_queue_unlink(&resident->strands, &strand->of_item);
    if (strand->is_process && script->handlers[SJ_PROCESS] != LUA_REFNIL && !resident->is_sent &&
        script->node.plan->n_links > 0 && !has_process(resident))
        sj_resident_send(resident, 0);
}

void sj_strand_end(SjStrand *strand)
{
    SjWorld *world = strand->script->world;
    lua_State *lua = world->box.lua;
    withdraw(strand);
    if (strand->request.holds)
        sj_request_release(&strand->request, world->run);
    if (strand->resident)
        leave_item(strand);
    if (strand->handle != LUA_NOREF) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, strand->handle);
        *(SjStrand **)lua_touserdata(lua, -1) = nullptr;
        lua_pop(lua, 1);
        luaL_unref(lua, LUA_REGISTRYINDEX, strand->handle);
        strand->handle = LUA_NOREF;
    }
    if (lua_status(strand->thread) != LUA_OK)
        lua_resetthread(strand->thread);
    lua_settop(strand->thread, 0);
    strand->next_spare = world->spare;
    world->spare = strand;
}

SjScriptSpot sj_strand_spot(const SjStrand *strand)
{
    SjScriptSpot spot = sj_sandbox_spot(strand->thread);
    if (spot.line)
        return spot;
    lua_Debug function;
    lua_pushvalue(strand->thread, 1);
    lua_getinfo(strand->thread, ">S", &function);
    return (SjScriptSpot){ function.source + 1, (guint)MAX(function.linedefined, 1) };
}

void sj_strand_run(SjStrand *strand)
{
    SjScript *script = strand->script;
    SjWorld *world = script->world;
    withdraw(strand);
    if (world->run->state == SJ_RUN_FAILED)
        return;
    int status = sj_world_resume(world, strand);
    strand->since = sj_now(world->run);
    if (status == LUA_OK)
        sj_strand_end(strand);
    sj_script_stir(script);
}

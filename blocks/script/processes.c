/* The functions by which a script schedules events, and by which its processes pause. */
#include "blocks/resources/pool.h"
#include "blocks/script/script.h"

#define STRAND "strand"
constexpr int STEPS_FOR_A_STRAND = 50;

static int push_handle(lua_State *lua, SjStrand *strand)
{
    if (strand->handle == LUA_NOREF) {
        *(SjStrand **)lua_newuserdatauv(lua, sizeof(SjStrand *), 0) = strand;
        luaL_setmetatable(lua, STRAND);
        strand->handle = luaL_ref(lua, LUA_REGISTRYINDEX);
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, strand->handle);
    return 1;
}

/* nullptr if it is over. */
static SjStrand *check_strand(lua_State *lua, int index)
{
    return *(SjStrand **)luaL_checkudata(lua, index, STRAND);
}

/* Of the function at `first` and the arguments after it. It belongs to the first of those, if that
 * is an item of this block. */
static SjStrand *spawn(lua_State *lua, SjScript *script, int first, bool is_process)
{
    luaL_checktype(lua, first, LUA_TFUNCTION);
    int count = lua_gettop(lua) - first + 1;
    if (count > LUA_MINSTACK / 2)
        sj_sandbox_raise(lua, "there can be at most %d arguments", LUA_MINSTACK / 2 - 1);
    sj_sandbox_spend(lua, STEPS_FOR_A_STRAND);
    SjResident *resident = sj_resident_at(lua, first + 1);
    if (resident && (!resident->item || resident->script != script))
        resident = nullptr;
    SjStrand *strand = sj_strand_new(script, resident, is_process);
    lua_xmove(lua, strand->thread, count);
    return strand;
}

static SjTime check_due(lua_State *lua)
{
    return sj_time_after(sj_now(sj_world_of(lua)->run), sj_script_check_duration(lua, 1));
}

static int after(lua_State *lua)
{
    SjScript *script = sj_world_instigator(lua, "after");
    SjTime due = check_due(lua);
    SjStrand *strand = spawn(lua, script, 2, false);
    sj_strand_time(strand, due);
    return push_handle(lua, strand);
}

static int fork_strand(lua_State *lua)
{
    SjScript *script = sj_world_instigator(lua, "fork");
    const SjResident *shared = script->world->strand->resident;
    if (lua_gettop(lua) == 1 && shared)
        sj_resident_push(lua, shared);
    SjStrand *strand = spawn(lua, script, 1, true);
    sj_strand_make_ready(strand);
    return push_handle(lua, strand);
}

static int this_strand(lua_State *lua)
{
    return push_handle(lua, sj_world_actor(lua, "me")->world->strand);
}

static int cancel(lua_State *lua)
{
    const SjScript *script = sj_world_actor(lua, "cancel");
    SjStrand *strand = check_strand(lua, 1);
    if (strand == script->world->strand)
        sj_sandbox_raise(lua, "a strand cannot cancel itself; return instead");
    if (strand) {
        SjScript *owner = strand->script;
        sj_strand_end(strand);
        sj_script_stir(owner);
    }
    lua_pushboolean(lua, strand != nullptr);
    return 1;
}

static bool rouse(SjStrand *strand)
{
    bool sleeps = strand && strand->is_process && strand->state == SJ_STRAND_ASLEEP;
    if (sleeps)
        sj_strand_make_ready(strand);
    return sleeps;
}

static int reactivate(lua_State *lua)
{
    sj_world_instigator(lua, "reactivate");
    const SjResident *resident = sj_resident_at(lua, 1);
    bool roused = !resident && rouse(check_strand(lua, 1));
    if (resident)
        sj_sandbox_spend(lua, resident->strands.length);
    for (const GList *link = resident ? resident->strands.head : nullptr; link; link = link->next)
        roused |= rouse(link->data);
    lua_pushboolean(lua, roused);
    return 1;
}

/* Pausing */

static SjStrand *check_process(lua_State *lua, const char *what)
{
    SjStrand *strand = sj_world_actor(lua, what)->world->strand;
    if (!strand->is_process)
        sj_sandbox_raise(lua, "only a process can use %s; start one with fork, or use after", what);
    if (!lua_isyieldable(lua))
        sj_sandbox_raise(lua, "%s cannot be used in a function that the library calls", what);
    return strand;
}

static int wait_for_time(lua_State *lua)
{
    SjStrand *strand = check_process(lua, "wait");
    sj_strand_time(strand, check_due(lua));
    return lua_yield(lua, 0);
}

static int yield(lua_State *lua)
{
    SjStrand *strand = check_process(lua, "yield");
    sj_strand_time(strand, sj_now(sj_world_of(lua)->run));
    return lua_yield(lua, 0);
}

static int fall_asleep(lua_State *lua)
{
    check_process(lua, "sleep")->state = SJ_STRAND_ASLEEP;
    return lua_yield(lua, 0);
}

static void stop_if_failed(lua_State *lua)
{
    if (sj_world_of(lua)->run->state == SJ_RUN_FAILED)
        sj_sandbox_stop(lua, "the run has failed");
}

/* The block tests it again after this turn, and then notes when it may turn. */
static int wait_until(lua_State *lua)
{
    SjStrand *strand = check_process(lua, "wait_until");
    SjScript *script = strand->script;
    luaL_checktype(lua, 1, LUA_TFUNCTION);
    lua_settop(lua, 1);
    lua_pushvalue(lua, 1);
    lua_xmove(lua, script->world->box.tester, 1);
    if (sj_world_test(script, strand->resident, 0, &(SjTime){}))
        return 0;
    stop_if_failed(lua);
    strand->condition = luaL_ref(lua, LUA_REGISTRYINDEX);
    strand->state = SJ_STRAND_TESTING;
    g_queue_push_tail_link(&script->testing, &strand->link);
    return lua_yield(lua, 0);
}

/* Pools */

static gint64 check_units(lua_State *lua, int index, gint64 absent)
{
    lua_Integer units = luaL_optinteger(lua, index, absent);
    if (units < 0 || units > SJ_MOST_UNITS)
        sj_sandbox_raise(lua, "the number of units must be from 0 to %" G_GINT64_FORMAT,
                         SJ_MOST_UNITS);
    return units;
}

static void granted(SjRequest *request, SjRun *run)
{
    SjPool *pool = request->need.pool;
    if (pool->costs && request->item) {
        double units = (double)request->need.quantity;
        pool->costs->uses += units;
        sj_charge(run, &pool->node, request->item, pool->costs->use * units);
    }
    sj_strand_make_ready(SJ_CONTAINER(request, SjStrand, request));
}

static int seize(lua_State *lua)
{
    SjStrand *strand = check_process(lua, "seize");
    SjPool *pool = sj_script_check_pool(lua, 1);
    gint64 units = check_units(lua, 2, 1);
    double priority = luaL_optnumber(lua, 3, 0);
    luaL_argcheck(lua, !isnan(priority), 3, "not a number");
    if (strand->resident && strand->resident->is_sent)
        sj_sandbox_raise(lua, SJ_ITEM_FORMAT " has been sent already", strand->resident->number);
    if (units == 0)
        return 0;
    SjRequest *request = &strand->request;
    request->item = strand->resident ? strand->resident->item : nullptr;
    request->taker = &strand->script->node;
    request->granted = granted;
    request->question = sj_script_request_question;
    sj_request_units(request, sj_world_of(lua)->run, pool, units, priority, 0);
    request->claim.meek = false;
    strand->state = SJ_STRAND_SEIZING;
    g_queue_push_tail_link(&strand->script->seizing, &strand->link);
    return lua_yield(lua, 0);
}

/* Those that were taken first go back first. */
static void give_back(SjPool *pool, SjRun *run, SjHold **holds, gint64 units)
{
    for (SjHold *hold = *holds, *next; units > 0 && hold; hold = next) {
        next = hold->next;
        if (hold->owner != &pool->node)
            continue;
        if (hold->units > units) {
            const SjPoolHold *whole = (SjPoolHold *)hold;
            hold->units -= units;
            SjPoolHold *part = sj_pool_hand_out(pool, run, holds, hold->item, units,
                                                whole->priority, whole->order);
            part->since = whole->since;
            hold = &part->hold;
        }
        units -= hold->units;
        sj_pool_take_back(pool, run, holds, hold);
    }
}

static int release(lua_State *lua)
{
    SjStrand *strand = sj_world_actor(lua, "release")->world->strand;
    SjPool *pool = sj_script_check_pool(lua, 1);
    SjHold **holds = strand->resident
                         ? &sj_item_make_side(sj_world_of(lua)->run, strand->resident->item)->holds
                         : &strand->request.holds;
    gint64 held = 0;
    for (const SjHold *hold = *holds; hold; hold = hold->next)
        held += hold->owner == &pool->node ? hold->units : 0;
    gint64 units = lua_isnoneornil(lua, 2) ? MAX(held, 1) : check_units(lua, 2, 0);
    if (units > held)
        sj_sandbox_raise(lua,
                         "the %s holds %" G_GINT64_FORMAT " of '%s', which is fewer than it is to "
                         "release",
                         strand->resident ? "item" : "process", held, pool->node.plan->id);
    give_back(pool, sj_world_of(lua)->run, holds, units);
    return 0;
}

void sj_script_open_processes(lua_State *lua)
{
    sj_sandbox_new_kind(lua, STRAND, (luaL_Reg[]){ {} });
    lua_pushglobaltable(lua);
    luaL_setfuncs(lua,
                  (luaL_Reg[]){ { "after", after },
                                { "fork", fork_strand },
                                { "me", this_strand },
                                { "cancel", cancel },
                                { "reactivate", reactivate },
                                { "wait", wait_for_time },
                                { "yield", yield },
                                { "sleep", fall_asleep },
                                { "wait_until", wait_until },
                                { "seize", seize },
                                { "release", release },
                                {} },
                  0);
}

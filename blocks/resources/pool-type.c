/* The pool as a block. */
#include "blocks/resources/pool.h"

enum { CAPACITY, GRANT, HANDOVER, PREEMPT, COSTS };
enum { UTILIZATION, COST };

static void give_back(SjNode *node, SjRun *run, SjItem *item, SjHold *hold)
{
    sj_run_warn(run, node, "unreleased",
                "items left the model while they held its units, which went back then; put a "
                "release block where they are done with them");
    sj_pool_take_back((SjPool *)node, run, &sj_item_side(run, item)->holds, hold);
}

static SjUnitAccount count_units(const SjNode *node)
{
    const SjPool *pool = (const SjPool *)node;
    SjUnitAccount units = { .busy = pool->taken };
    for (const SjPoolHold *each = pool->holds; each; each = each->sibling) {
        const SjHold *hold = &each->hold;
        *(hold->item ? &units.on_items : &units.elsewhere) += hold->units;
    }
    for (const SjNeed *need = sj_first_need(&pool->line); need; need = sj_next_need(need))
        units.elsewhere += need->collected;
    if ((double)pool->taken != pool->busy.value)
        units.busy = sj_count(pool->busy.value);
    return units;
}

static void prepare(SjCompiler *compiler, SjPlan *plan)
{
    sj_compiler_program(compiler)->preempts |= plan->settings[PREEMPT]->choice != SJ_PREEMPT_NONE;
    sj_costs_prepare(compiler, plan, COSTS);
}

static void start(SjNode *node, SjRun *run)
{
    SjPool *pool = (SjPool *)node;
    pool->grant = node->plan->settings[GRANT]->choice;
    pool->handover = node->plan->settings[HANDOVER]->choice;
    pool->preempt = node->plan->settings[PREEMPT]->choice;
    if (pool->preempt != SJ_PREEMPT_NONE) {
        pool->victims = sj_run_alloc(run, SjPoolLine, 1);
        pool->requests = g_hash_table_new(nullptr, nullptr);
    }
    pool->costs = sj_costs_new(run, node, COSTS);
    pool->task = (SjTask){ .serve = sj_pool_grant, .block = node->plan->index };
    sj_wait_list_init(&pool->changes, node, SJ_LIST_CONDITION);
}

static void clear(SjNode *node)
{
    SjPool *pool = (SjPool *)node;
    g_clear_pointer(&pool->requests, g_hash_table_unref);
}

static void changed(SjNode *node, SjRun *run, bool inputs)
{
    SjPool *pool = (SjPool *)node;
    gint64 capacity = sj_count(sj_evaluate(run, node, node->plan->settings[CAPACITY], nullptr));
    if (capacity == pool->capacity)
        return;
    pool->capacity = capacity;
    pool->is_within = false;
    pool->most_capacity = MAX(pool->most_capacity, capacity);
    sj_wait_list_wake(run, &pool->changes);
    sj_pool_update(pool, run);
}

static double figure(SjNode *node, SjRun *run, gsize which)
{
    SjPool *pool = (SjPool *)node;
    double busy = sj_level_area(&pool->busy, sj_now(run));
    if (which == COST)
        return sj_costs_total(pool->costs, busy, sj_level_area(&pool->free, sj_now(run)));
    double offered = sj_level_area(&pool->offered, sj_now(run));
    return offered > 0 && isfinite(offered) ? busy / offered : NAN;
}

static void restart(SjNode *node, SjRun *run)
{
    SjPool *pool = (SjPool *)node;
    sj_level_restart(&pool->offered, sj_now(run));
    if (pool->costs)
        pool->costs->uses = 0;
}

static void view(const SjNode *node, const SjRun *run, SjBlockView *view)
{
    const SjPool *pool = (const SjPool *)node;
    view->length = pool->taken;
    view->capacity = sj_units_as_level(pool->capacity);
    view->closed = pool->capacity == 0;
}

static void outline(const SjPlan *plan, SjOutline *outline)
{
    if (plan->settings[CAPACITY]->is_constant)
        outline->capacity = plan->settings[CAPACITY];
}

static const SjBehaviour behaviour = {
    .size = sizeof(SjPool),
    .outline = outline,
    .prepare = prepare,
    .start = start,
    .clear = clear,
    .changed = changed,
    .give_back = give_back,
    .count_units = count_units,
    .explain = sj_pool_explain,
    .figure = figure,
    .restart = restart,
    .view = view,
};

static const SjChoice grants[] = {
    { "first-fit", "Smaller needs may pass it" },
    { "strict", "None may pass it" },
    { "partial", "It collects units as they come" },
    {},
};

static const SjChoice handovers[] = {
    { "waiting-first", "Goes after those who wait" },
    { "contest", "Is ranked with those who wait" },
    { "releaser-first", "Keeps the units" },
    {},
};

static const SjSettingSpec settings[] = {
    [CAPACITY] = { "capacity", "Capacity", SJ_KIND_COUNT, SJ_SETTING_LIVE | SJ_SETTING_KEY, "1",
                   "How many there are; a cut takes effect as units come back.", .unit = "units" },
    [GRANT] = { "grant", "If the first in line lacks units", SJ_KIND_CHOICE, SJ_SETTING_ADVANCED,
                "first-fit", "When it needs more than is free.", .choices = grants },
    [HANDOVER] = { "handover", "An item that asks again at once", SJ_KIND_CHOICE,
                   SJ_SETTING_ADVANCED, "waiting-first",
                   "When it releases units and needs this pool again in the same move.",
                   .choices = handovers },
    [PREEMPT] = { "preempt", "An urgent need displaces", SJ_KIND_CHOICE, SJ_SETTING_ADVANCED,
                  "none",
                  "Only less urgent items that an activity is working on; the activity says what "
                  "becomes of them.",
                  .choices = sj_preempt_choices },
    [COSTS] = SJ_COST_SETTINGS("unit"),
    {},
};

static const SjConnectorSpec connectors[] = {
    { "free", SJ_VALUE_OUTPUT, "The units that are free." }, {}
};

static const SjResultSpec results[] = {
    { "busy", "Busy", SJ_LEVEL, SJ_MEASURE_UNITS, "Units held or collected.",
      offsetof(SjPool, busy), .headline = true },
    { "free", "Free", SJ_LEVEL, SJ_MEASURE_UNITS, "Units on offer that are not busy.",
      offsetof(SjPool, free) },
    { "utilization", "Utilization", SJ_FIGURE, SJ_MEASURE_SHARE,
      "The share of the units on offer that was busy.", UTILIZATION, .headline = true },
    { "preempted", "Displaced", SJ_COUNTER, SJ_MEASURE_ITEMS,
      "Times that an item lost its units to a more urgent one.", offsetof(SjPool, displaced),
      "!preempt=none", true },
    { "cost", "Cost", SJ_FIGURE, SJ_MEASURE_MONEY, "For uses, busy time and idle time.", COST,
      "cost-use or cost-busy or cost-idle", true },
    {},
};

const SjBlockType sj_pool_type = {
    .name = "pool",
    .title = "Pool",
    .family = SJ_FAMILY_RESOURCES,
    .role = SJ_VALUE_BLOCK,
    .summary = "Shared staff, tools or space",
    .help =
        "Units that items take by a queue's need and hold until a release block. They go to the "
        "lowest priority number, then to the queue whose candidate has waited longest.",
    .keywords = "resource staff crew operators workers seize nurses",
    .settings = settings,
    .connectors = connectors,
    .results = results,
    .behaviour = &behaviour,
};

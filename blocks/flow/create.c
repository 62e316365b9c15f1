#include "blocks/flow/create.h"

static void prepare(SjCompiler *compiler, SjPlan *plan)
{
    bool listed = plan->tables[ROWS].n_rows > 0;
    bool rated = plan->tables[RATES].n_rows > 0;
    if (rated && (listed || plan->settings[INTERVAL])) {
        sj_compiler_report(compiler, SJ_ERROR, "conflict",
                           sj_compiler_place(compiler, plan, listed ? nullptr : "interval"),
                           "arrivals have rates too; remove those, or %s",
                           listed ? "the listed arrivals" : "clear the interval");
    } else if (rated) {
        plan->prepared = sj_rates_prepare(compiler, plan, RATES, PERIOD, PER);
    } else if (plan->settings[MODE]->choice == TIMED && !listed && !plan->settings[INTERVAL]) {
        sj_compiler_report(
            compiler, SJ_ERROR, "missing-setting", sj_compiler_place(compiler, plan, "interval"),
            "say when items arrive: give an interval or rates, or list the arrivals");
    } else if (listed && plan->settings[INTERVAL]) {
        sj_compiler_report(
            compiler, SJ_ERROR, "conflict", sj_compiler_place(compiler, plan, "interval"),
            "arrivals are listed too; clear the interval or remove the rows or the file");
    } else if (listed) {
        SjArrivalList *list = sj_compiler_alloc(compiler, SjArrivalList, 1);
        sj_arrival_list_prepare(list, compiler, plan, ROWS);
        plan->prepared = list;
    }
    if (sj_setting_has(plan->settings[LIMIT], SJ_READS_OUTPUT)) {
        sj_compiler_report(compiler, SJ_WARNING, "read-once",
                           sj_compiler_place(compiler, plan, "limit"),
                           "the limit is read once, as the run starts; to stop arrivals on a "
                           "condition, lose them at a gate");
    }
}

static void finish(SjCompiler *compiler, SjPlan *plan)
{
    if (plan->tables[ROWS].n_rows > 0)
        sj_arrival_list_check(plan->prepared, compiler, plan, ROWS);
}

static bool offer_on_demand(SjRun *run, SjWaiter *waiter)
{
    SjCreate *create = SJ_CONTAINER(waiter, SjCreate, waiter);
    if (create->created == create->limit)
        return false;
    if (!create->unborn)
        create->unborn = sj_item_blank(run, &create->node);
    SjItem *item = create->unborn;
    item->number = ++run->n_items;
    item->born = item->entered = sj_now(run);
    if (!sj_offer(run, &create->node, 0, item, waiter)) {
        run->n_items--;
        return false;
    }
    create->unborn = nullptr;
    create->node.left++;
    sj_headcount_add(&run->items, sj_now(run), 1);
    if (create->limit != SJ_UNLIMITED)
        sj_expect_items(run, 1);
    if (++create->created == create->limit)
        run->n_sources--;
    waiter->ready = sj_now(run);
    return create->created < create->limit;
}

/* false if it was refused and is still the block's. */
static inline bool send(SjCreate *create, SjRun *run, SjItem *item)
{
    if (sj_try(run, &create->node, 0, item)) {
        create->node.left++;
        return true;
    }
    create->waiter.ready = item->born;
    sj_move_wait(run, create->loses ? nullptr : &create->waiter);
    if (!create->loses) {
        sj_item_list_prepend(&create->inside, item);
        return false;
    }
    create->lost++;
    sj_item_remove(run, item, SJ_FATE_LOST);
    sj_touch(run, &run->model);
    return true;
}

static bool offer_first(SjRun *run, SjWaiter *waiter)
{
    SjCreate *create = SJ_CONTAINER(waiter, SjCreate, waiter);
    if (!create->inside.first || !send(create, run, sj_item_list_take(&create->inside)))
        return false;
    sj_headcount_add(&create->length, sj_now(run), -1);
    if (create->inside.first)
        waiter->ready = create->inside.first->born;
    return create->inside.first != nullptr;
}

/* Items that would be lost are offered in events of their own, so that all that can move has moved
 * before each is tried. Others follow from Current Events. */
static void see_to_the_rest(SjCreate *create, SjRun *run)
{
    if (create->loses)
        sj_post(run, &create->node, 0, create->inside.first ? sj_now(run) : create->next_arrival);
    else
        sj_waiter_schedule(run, &create->waiter, SJ_TASK_PLAIN);
}

G_ALWAYS_INLINE static inline SjItem *make(SjCreate *create, SjRun *run, bool is_plain)
{
    SjItem *item = sj_item_new(run, &create->node);
    create->created++;
    if (!is_plain && create->list)
        sj_arrival_list_describe(create->list, create->n_arrivals, item);
    return item;
}

static void make_several(SjCreate *create, SjRun *run)
{
    gint64 count = sj_count(sj_evaluate(run, &create->node, create->quantity, nullptr));
    count = MIN(count, create->limit - create->created);
    if (count > SJ_MOST_ITEMS) {
        sj_run_fail(run, &create->node, create->quantity, "limit",
                    "more than %d items would arrive at once; give a smaller quantity",
                    SJ_MOST_ITEMS);
    }
    for (gint64 i = 0; i < count && run->state == SJ_RUN_GOING; i++) {
        sj_item_list_append(&create->inside, make(create, run, false));
        sj_headcount_add(&create->length, sj_now(run), 1);
    }
    run->steps -= count;
}

G_ALWAYS_INLINE static inline void post_next_arrival(SjCreate *create, SjRun *run, gint64 made,
                                                     bool is_plain)
{
    SjTime next = SJ_NEVER;
    if (SJ_LIKELY(create->created < create->limit)) {
        if (!is_plain && create->list) {
            next = sj_arrival_list_time(create->list, ++create->n_arrivals);
        } else if (!is_plain && create->rates) {
            next = sj_rates_next(create->rates, &create->rate_place, run);
        } else {
            SjTime interval = sj_duration_next(&create->interval, run, &create->node, nullptr);
            if (is_plain &&
                SJ_LIKELY((guint64)interval - 1 < (guint64)(SJ_LAST_TICK - sj_now(run)))) {
                sj_post_again(run, sj_now(run) + interval);
                return;
            }
            next = sj_time_after(sj_now(run), interval);
        }
    }
    if (SJ_UNLIKELY(next == SJ_NEVER))
        run->n_sources--;
    if (SJ_UNLIKELY(next == sj_now(run) ? create->limit != SJ_UNLIMITED || create->list : made > 1))
        sj_expect_items(run, (double)made);
    if (!is_plain)
        create->next_arrival = next;
    sj_post_again(run, next);
}

/* `is_plain` is a constant, so that the commonest create, unseen, tests for nothing that it lacks.
 */
G_ALWAYS_INLINE static inline void arrive(SjCreate *create, SjRun *run, bool is_plain)
{
    SjNode *node = &create->node;
    bool was_empty = is_plain ? create->created == node->left : !create->inside.first;
    if (!is_plain && create->on_demand) {
        sj_waiter_schedule(run, &create->waiter, SJ_TASK_PLAIN);
        return;
    }
    if (!is_plain && create->loses && !was_empty) {
        offer_first(run, &create->waiter);
        see_to_the_rest(create, run);
        return;
    }

    gint64 before = create->created;
    SjItem *item = nullptr;
    if (!is_plain && create->quantity) {
        make_several(create, run);
        if (was_empty && create->inside.first) {
            item = sj_item_list_take(&create->inside);
            sj_headcount_add(&create->length, sj_now(run), -1);
        }
    } else {
        item = make(create, run, is_plain);
    }
    if (!is_plain) {
        sj_show(run, node);
        sj_show(run, &run->model);
    }
    post_next_arrival(create, run, is_plain ? 1 : create->created - before, is_plain);
    if (!item)
        return;

    if (SJ_UNLIKELY(!was_empty))
        sj_item_list_append(&create->inside, item);
    if (!was_empty || !send(create, run, item))
        sj_headcount_add(&create->length, sj_now(run), 1);
    else if (!is_plain && create->inside.first)
        see_to_the_rest(create, run);
}

static void wake(SjNode *node, SjRun *run, guint slot)
{
    arrive((SjCreate *)node, run, false);
}

static void wake_plainly(SjNode *node, SjRun *run, guint slot)
{
    arrive((SjCreate *)node, run, true);
}

/* Before a block that never refuses. */
[[gnu::always_inline]] static inline SjItem *arrive_surely(SjNode *node, SjRun *run)
{
    SjItem *item = make((SjCreate *)node, run, true);
    post_next_arrival((SjCreate *)node, run, 1, true);
    node->left++;
    return item;
}

static void wake_before_sure(SjNode *node, SjRun *run, guint slot)
{
    sj_try(run, node, 0, arrive_surely(node, run));
}

static void wake_before_direct(SjNode *node, SjRun *run, guint slot)
{
    SjItem *item = arrive_surely(node, run);
    node->quick->wants(node->quick, run, item);
}

static SjWake tune_wake(const SjNode *node, const SjRun *run)
{
    if (!((const SjCreate *)node)->is_plain || run->model.watched)
        return wake;
    if (!node->quick || !node->quick->sure)
        return wake_plainly;
    return node->quick->direct ? wake_before_direct : wake_before_sure;
}

static SjTime first_arrival(SjCreate *create, SjRun *run)
{
    const SjSetting *const *settings = create->node.plan->settings;
    if (create->limit == 0)
        return SJ_NEVER;
    if (settings[MODE]->choice == ON_DEMAND)
        return 0;
    if (create->list)
        return sj_arrival_list_time(create->list, 0);
    if (create->rates)
        return sj_rates_first(create->rates, &create->rate_place, run);
    sj_duration_init(&create->interval, run, settings[INTERVAL]);
    if (settings[FIRST])
        return sj_time_from_units(sj_evaluate(run, &create->node, settings[FIRST], nullptr));
    return sj_duration_next(&create->interval, run, &create->node, nullptr);
}

static void start(SjNode *node, SjRun *run)
{
    SjCreate *create = (SjCreate *)node;
    const SjSetting *const *settings = node->plan->settings;
    const SjSetting *quantity = settings[QUANTITY];
    create->on_demand = settings[MODE]->choice == ON_DEMAND;
    sj_waiter_init(&create->waiter, node, 0, create->on_demand ? offer_on_demand : offer_first);
    if (node->plan->tables[RATES].n_rows > 0)
        create->rates = node->plan->prepared;
    else
        create->list = node->plan->prepared;
    create->quantity =
        quantity && quantity->is_constant && quantity->value == 1 ? nullptr : quantity;
    create->limit = sj_count(sj_evaluate(run, node, settings[LIMIT], nullptr));
    create->loses = settings[WHEN_BLOCKED] && settings[WHEN_BLOCKED]->choice == LOSE;

    create->is_plain = settings[INTERVAL] && !create->quantity && !create->loses;

    SjTime first = first_arrival(create, run);
    run->n_sources += first != SJ_NEVER;
    sj_post(run, node, 0, first);
}

static void list_items(SjNode *node, GPtrArray *items)
{
    sj_item_list_copy(&((SjCreate *)node)->inside, items);
}

static void explain(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    const SjCreate *create = (SjCreate *)question->node;
    reply->in_order = true;
    reply->hope = create->on_demand && create->created < create->limit;
    sj_waiting_in_list(inquiry, &create->waiter, create->inside.first,
                       (gint64)create->length.value);
}

static void view(const SjNode *node, const SjRun *run, SjBlockView *view)
{
    view->length = (gint64)((const SjCreate *)node)->length.value;
    view->capacity = INFINITY;
}

static bool backlog(const SjNode *node, SjTime time, SjBacklog *backlog)
{
    const SjHeadcount *length = &((const SjCreate *)node)->length;
    *backlog = (SjBacklog){ length->value, sj_headcount_area(length, time), (double)node->left };
    return true;
}

/* In a unit of time, in the long run; 0 if it is unknown. */
static double mean_rate(const SjPlan *plan)
{
    if (plan->tables[RATES].n_rows > 0)
        return sj_rates_in_long_run(plan->prepared);
    double interval = sj_outline_mean(plan->settings[INTERVAL]);
    return interval > 0 && !sj_setting_is(plan->settings[FIRST], INFINITY) ? 1 / interval : 0;
}

static void outline(const SjPlan *plan, SjOutline *outline)
{
    if (!sj_setting_is(plan->settings[LIMIT], INFINITY))
        return;
    outline->shares[0] = 1;
    if (plan->settings[MODE]->choice == ON_DEMAND) {
        outline->supply = SJ_SUPPLY_ENDLESS_IF_TAKEN;
        return;
    }
    double rate = mean_rate(plan);
    outline->supply = rate > 0 ? SJ_SUPPLY_ENDLESS : SJ_SUPPLY_UNKNOWN;
    if (plan->settings[WHEN_BLOCKED]->choice == WAIT)
        outline->arrivals = rate * sj_outline_mean(plan->settings[QUANTITY]);
}

const SjBehaviour sj_create_behaviour = {
    .size = sizeof(SjCreate),
    .hot = offsetof(SjCreate, list),
    .outline = outline,
    .n_slots = 1,
    .rank = SJ_RANK_ARRIVAL,
    .prepare = prepare,
    .finish = finish,
    .start = start,
    .tune_wake = tune_wake,
    .wake = wake,
    .list_items = list_items,
    .explain = explain,
    .view = view,
    .backlog = backlog,
};

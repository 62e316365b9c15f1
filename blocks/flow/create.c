#include "blocks/flow/arrivals.h"
#include "blocks/flow/rates.h"

enum {
    MODE,
    INTERVAL,
    FIRST,
    DATA_FILE,
    TIME_COLUMN,
    PER,
    PERIOD,
    ORIGIN,
    RATE_FILE,
    QUANTITY,
    LIMIT,
    WHEN_BLOCKED
};
enum { ROWS, RATES };
enum { TIMED, ON_DEMAND };
enum { WAIT, LOSE };

typedef struct {
    SjNode node;
    alignas(SJ_CACHE_LINE) SjDuration interval;
    gint64 created;
    gint64 limit;

    const SjArrivalList *list; /* nullptr unless the arrivals are listed */
    const SjRates *rates;      /* nullptr unless they have rates */
    const SjSetting *quantity;
    SjItemList inside;
    bool loses;
    bool on_demand;
    bool is_plain; /* one item at each interval, which waits if it is refused */
    guint n_arrivals;
    SjTime next_arrival; /* while one that loses items has several to offer */
    gint64 lost;
    SjHeadcount length;
    SjItem *unborn; /* on demand: it keeps the draws made for the item to come */
    SjWaiter waiter;
    SjRatePlace rate_place;
} Create;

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
    Create *create = SJ_CONTAINER(waiter, Create, waiter);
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
static inline bool send(Create *create, SjRun *run, SjItem *item)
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
    Create *create = SJ_CONTAINER(waiter, Create, waiter);
    if (!create->inside.first || !send(create, run, sj_item_list_take(&create->inside)))
        return false;
    sj_headcount_add(&create->length, sj_now(run), -1);
    if (create->inside.first)
        waiter->ready = create->inside.first->born;
    return create->inside.first != nullptr;
}

/* Items that would be lost are offered in events of their own, so that all that can move has moved
 * before each is tried. Others follow from Current Events. */
static void see_to_the_rest(Create *create, SjRun *run)
{
    if (create->loses)
        sj_post(run, &create->node, 0, create->inside.first ? sj_now(run) : create->next_arrival);
    else
        sj_waiter_schedule(run, &create->waiter, SJ_TASK_PLAIN);
}

G_ALWAYS_INLINE static inline SjItem *make(Create *create, SjRun *run, bool is_plain)
{
    SjItem *item = sj_item_new(run, &create->node);
    create->created++;
    if (!is_plain && create->list)
        sj_arrival_list_describe(create->list, create->n_arrivals, item);
    return item;
}

static void make_several(Create *create, SjRun *run)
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

G_ALWAYS_INLINE static inline void post_next_arrival(Create *create, SjRun *run, gint64 made,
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
G_ALWAYS_INLINE static inline void arrive(Create *create, SjRun *run, bool is_plain)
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
    arrive((Create *)node, run, false);
}

static void wake_plainly(SjNode *node, SjRun *run, guint slot)
{
    arrive((Create *)node, run, true);
}

/* Before a block that never refuses. */
[[gnu::always_inline]] static inline SjItem *arrive_surely(SjNode *node, SjRun *run)
{
    SjItem *item = make((Create *)node, run, true);
    post_next_arrival((Create *)node, run, 1, true);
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
    if (!((const Create *)node)->is_plain || run->model.watched)
        return wake;
    if (!node->quick || !node->quick->sure)
        return wake_plainly;
    return node->quick->direct ? wake_before_direct : wake_before_sure;
}

static SjTime first_arrival(Create *create, SjRun *run)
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
    Create *create = (Create *)node;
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
    sj_item_list_copy(&((Create *)node)->inside, items);
}

static void explain(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    const Create *create = (Create *)question->node;
    reply->in_order = true;
    reply->hope = create->on_demand && create->created < create->limit;
    sj_waiting_in_list(inquiry, &create->waiter, create->inside.first,
                       (gint64)create->length.value);
}

static void view(const SjNode *node, const SjRun *run, SjBlockView *view)
{
    view->length = (gint64)((const Create *)node)->length.value;
    view->capacity = INFINITY;
}

static bool backlog(const SjNode *node, SjTime time, SjBacklog *backlog)
{
    const SjHeadcount *length = &((const Create *)node)->length;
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

static const SjBehaviour behaviour = {
    .size = sizeof(Create),
    .hot = offsetof(Create, list),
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

static const SjChoice modes[] = {
    { "timed", "At their own times" },
    { "on-demand", "Whenever one can be taken" },
    {},
};

static const SjChoice when_blocked[] = { { "wait", "Wait here" }, { "lose", "Are lost" }, {} };

static const SjSettingSpec settings[] = {
    [MODE] = { "mode", "Items arrive", SJ_KIND_CHOICE, 0, "timed",
               "On demand, an item comes into being whenever the next block can take one.",
               .choices = modes },
    [INTERVAL] = { "interval", "Time between arrivals", SJ_KIND_DURATION, SJ_SETTING_KEY, nullptr,
                   "Such as 5, or exponential(5) for random arrivals 5 apart on average.",
                   "mode=timed", "exponential(2)" },
    [FIRST] = { "first", "First arrival", SJ_KIND_DURATION, SJ_SETTING_ONCE | SJ_SETTING_ADVANCED,
                nullptr, "When the first comes; without it, after one interval.", "interval" },
    [DATA_FILE] = { "file", "File of arrivals", SJ_KIND_FILE, SJ_SETTING_KEY, nullptr,
                    "Instead of an interval: a CSV or TSV file with a row for each arrival.",
                    "mode=timed" },
    [TIME_COLUMN] = { "time-column", "Column of times", SJ_KIND_TEXT, 0, nullptr,
                      "Its header, if that is not time. The other columns become attributes.",
                      "file" },
    [PER] = { "per", "Rates are for every", SJ_KIND_DURATION, SJ_SETTING_ONCE, "1",
              "Write 1 h for rates by the hour, whatever the model's time unit.", "<rate>" },
    [PERIOD] = { "period", "Rates repeat every", SJ_KIND_DURATION, SJ_SETTING_ONCE, nullptr,
                 "Such as 24 h. Without it, the last rate stands for good.", "<rate>" },
    [ORIGIN] = SJ_ORIGIN_SETTING,
    [RATE_FILE] = { "rate-file", "File of rates", SJ_KIND_FILE, SJ_SETTING_ADVANCED, nullptr,
                    "Instead of rows of rates: a CSV file with the columns from and value.",
                    "mode=timed" },
    [QUANTITY] = { "quantity", "Items in each arrival", SJ_KIND_COUNT, SJ_SETTING_ADVANCED, "1",
                   "How many come together.", "mode=timed", .unit = "items" },
    [LIMIT] = { "limit", "Limit", SJ_KIND_COUNT, SJ_SETTING_ONCE, "unlimited",
                "No more are made after this many.", .unit = "items" },
    [WHEN_BLOCKED] = { "when-blocked", "Refused items", SJ_KIND_CHOICE, SJ_SETTING_ADVANCED, "wait",
                       "Arrivals go on while refused items wait, first in first out.", "mode=timed",
                       .choices = when_blocked },
    SJ_TIE_SETTING(nullptr),
    {},
};

static const SjSettingSpec row_columns[] = {
    { "time", "Time", SJ_KIND_TIME_CELL, SJ_SETTING_REQUIRED, nullptr, "When it arrives.",
      .suggestion = "0" },
    {},
};

static const SjTableSpec tables[] = {
    [ROWS] = { "row", "Listed arrivals", "Instead of an interval: one row for each arrival.",
               row_columns, "mode=timed", "Becomes an attribute of the item.", .file = "file",
               .header = "time-column" },
    [RATES] = { "rate", "Arrival rates",
                "Instead of an interval: random arrivals at a rate that changes; 0 before the "
                "first row.",
                sj_rate_columns, "mode=timed", .file = "rate-file", .allows_earlier = true },
    {},
};

static const SjConnectorSpec connectors[] = { { "out", SJ_ITEM_OUTPUT, "New items leave here." },
                                              {} };

static const SjResultSpec results[] = {
    { "created", "Created", SJ_COUNTER, SJ_MEASURE_ITEMS, "Items made, those lost included.",
      offsetof(Create, created), .headline = true },
    { "lost", "Lost", SJ_COUNTER, SJ_MEASURE_ITEMS, "Items that were refused and given up.",
      offsetof(Create, lost) },
    { "length", "Waiting inside", SJ_LEVEL, SJ_MEASURE_ITEMS,
      "Items that were refused and wait here.", offsetof(Create, length), .is_headcount = true },
    {},
};

const SjBlockType sj_create_type = {
    .name = "create",
    .title = "Create",
    .family = SJ_FAMILY_FLOW,
    .role = SJ_RESIDENCE,
    .summary = "Items arrive",
    .help = "Brings items into the model: at intervals, at listed times, at random with a rate "
            "that changes, or whenever the next block "
            "can take one. Items are numbered from 1 in the order they are made.",
    .keywords = "source arrivals generate customers start",
    .settings = settings,
    .tables = tables,
    .connectors = connectors,
    .results = results,
    .behaviour = &behaviour,
};

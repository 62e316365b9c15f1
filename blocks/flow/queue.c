#include "blocks/flow/queue.h"

#include "blocks/flow/activity.h"

constexpr int MOST_NEEDS = 100;

static inline int stay(SjQueue *queue, SjRun *run, SjItem *item)
{
    sj_queue_enter(queue, run, item);
    sj_item_list_append(&queue->items, item);
    return SJ_NEEDS;
}

static G_GNUC_NO_INLINE int wants(SjNode *node, SjRun *run, SjItem *item)
{
    SjQueue *queue = (SjQueue *)node;
    if (!queue->items.first)
        return SJ_QUEUE_OUT;
    return sj_queue_has_place(queue, run) ? stay(queue, run, item) : sj_queue_turn_away(queue, run);
}

static G_GNUC_NO_INLINE void wait_for_room(SjQueue *queue, SjRun *run, SjTime ready)
{
    queue->waiter.ready = ready;
    sj_waiter_add(run, &queue->waiter, &queue->node.out.node->room);
}

void sj_queue_stand_by(SjQueue *queue, SjRun *run)
{
    const SjNode *next = queue->node.out.node;
    if (next->behaviour == &sj_activity_behaviour && ((const SjActivity *)next)->feeder &&
        queue->items.first && !queue->waiter.first.list)
        wait_for_room(queue, run, queue->items.first->entered);
}

static G_GNUC_NO_INLINE int stay_for_room(SjQueue *queue, SjRun *run, SjItem *item)
{
    wait_for_room(queue, run, sj_now(run));
    return stay(queue, run, item);
}

/* What the next block would reply is known from its room, so the item need not be offered to learn
 * it. The capacity is fixed. */
[[gnu::always_inline]] static inline int admit_before_direct(SjNode *node, SjRun *run, SjItem *item)
{
    SjQueue *queue = (SjQueue *)node;
    if (SJ_UNLIKELY(node->room.room <= 0 || run->move.waited))
        return wants(node, run, item);
    if (!queue->items.first) {
        SjNode *next = node->quick;
        if (next->room.room > 0) {
            sj_queue_pass(queue, item);
            return next->wants(next, run, item);
        }
        if (!((SjActivity *)next)->feeder)
            return stay_for_room(queue, run, item);
    }
    return stay(queue, run, item);
}

static G_GNUC_NO_INLINE int wants_with_journal(SjNode *node, SjRun *run, SjItem *item)
{
    return admit_before_direct(node, run, item);
}

/* With no journal it calls nothing that returns, and so saves no registers. */
static int wants_before_direct(SjNode *node, SjRun *run, SjItem *item)
{
    return SJ_UNLIKELY(run->move.journaled) ? wants_with_journal(node, run, item)
                                            : admit_before_direct(node, run, item);
}

static int rejected(SjNode *node, SjRun *run, SjItem *item, const SjStep *step)
{
    SjQueue *queue = (SjQueue *)node;
    if (step->output != SJ_QUEUE_OUT)
        return SJ_REJECTS;
    if (queue->line)
        return sj_line_rejected(queue->line, run, step);
    if (!sj_queue_has_place(queue, run))
        return sj_queue_turn_away(queue, run);
    queue->waiter.ready = sj_now(run) - run->move.waited;
    sj_waiter_register(run, &queue->waiter, step->n_reasons);
    return stay(queue, run, item);
}

static void taken(SjNode *node, SjRun *run, SjItem *item, const SjStep *step)
{
    SjQueue *queue = (SjQueue *)node;
    if (step->output != SJ_QUEUE_OUT) {
        queue->balked++;
        return;
    }
    sj_observe(&queue->wait, (double)run->move.waited,
               sj_attributes_at_step(&queue->wait, run, item, step));
    run->move.waited = 0;
    if (queue->line)
        sj_line_passed(queue->line, run, step);
}

/* With one item it is as if empty while that is on offer, and the way may lead back here. */
static bool is_full(const SjNode *node)
{
    const SjQueue *queue = (const SjQueue *)node;
    return !queue->line && !queue->capacity && queue->full == SJ_REJECTS && queue->length.value > 1;
}

static bool offer(SjRun *run, SjWaiter *waiter)
{
    SjQueue *queue = SJ_CONTAINER(waiter, SjQueue, waiter);
    if (!queue->items.first)
        return false;
    SjItem *item = sj_item_list_take(&queue->items);
    SjTime wait = sj_now(run) - item->entered,
           next_entered = item->next ? item->next->entered : sj_now(run);
    const SjValue *attributes = sj_attributes_before_try(&queue->wait, item);
    if (!sj_offer(run, &queue->node, SJ_QUEUE_OUT, item, waiter)) {
        sj_item_list_prepend(&queue->items, item);
        return false;
    }
    sj_observe(&queue->wait, (double)wait, attributes);
    sj_queue_leave(queue, run);
    waiter->ready = next_entered;
    return queue->items.first != nullptr;
}

static void prepare(SjCompiler *compiler, SjPlan *plan)
{
    const SjTable *needs = &plan->tables[SJ_QUEUE_NEEDS];
    guint order = plan->settings[SJ_QUEUE_ORDER]->choice;
    plan->n_slots = plan->settings[SJ_QUEUE_PATIENCE] ? 1 : 0;
    if (order == SJ_ORDER_RANDOM) {
        guint *site = sj_compiler_alloc(compiler, guint, 1);
        *site = sj_compiler_add_site(compiler, plan, "order");
        plan->prepared = site;
    }
    if (needs->n_rows > MOST_NEEDS) {
        sj_compiler_report(
            compiler, SJ_ERROR, "limit",
            sj_compiler_row_place(compiler, plan, SJ_QUEUE_NEEDS, MOST_NEEDS, nullptr),
            "a queue may have at most %d needs", MOST_NEEDS);
    } else if (needs->n_rows > 0 &&
               sj_table_setting(needs, 0, SJ_NEED_JOIN)->choice == SJ_JOIN_OR) {
        sj_compiler_report(compiler, SJ_ERROR, "conflict",
                           sj_compiler_row_place(compiler, plan, SJ_QUEUE_NEEDS, 0, "join"),
                           "there is no need above this one for it to replace");
    }
    /* The dialog suggests this key, which orders nothing by urgency. */
    const char *key = sj_element_get(sj_compiler_place(compiler, plan, nullptr).element, "key");
    bool is_sorted = order == SJ_ORDER_KEY && g_strcmp0(key, "item.number") != 0;
    for (guint row = 0; !is_sorted && row < needs->n_rows; row++) {
        if (sj_setting_has(sj_table_setting(needs, row, SJ_NEED_PRIORITY), SJ_READS_ITEM)) {
            sj_compiler_report(
                compiler, SJ_WARNING, "priority-order",
                sj_compiler_row_place(compiler, plan, SJ_QUEUE_NEEDS, row, "priority"),
                "priority ranks this queue against others and does not reorder it; to "
                "serve urgent items first, also set the order to lowest key first (order=\"key\"), "
                "with the same key");
        }
    }
}

/* Then a sender that was refused there may come to compete with the queue's own items. */
static bool may_be_refused_at_full(const SjQueue *queue)
{
    return queue->full != SJ_REJECTS && queue->node.ports[queue->full].node->plan->n_links > 0 &&
           queue->node.room.room > 0;
}

static bool needs_line(const SjPlan *plan)
{
    const SjSetting *ready = plan->settings[SJ_QUEUE_READY];
    return plan->settings[SJ_QUEUE_ORDER]->choice != SJ_ORDER_FIFO ||
           plan->settings[SJ_QUEUE_PATIENCE] || plan->settings[SJ_QUEUE_JOCKEY] ||
           !ready->is_constant || ready->value == 0 || plan->tables[SJ_QUEUE_NEEDS].n_rows > 0;
}

static void start(SjNode *node, SjRun *run)
{
    SjQueue *queue = (SjQueue *)node;
    const SjSetting *capacity = node->plan->settings[SJ_QUEUE_CAPACITY];
    if (sj_setting_has(capacity, SJ_READS_OUTPUT | SJ_READS_CLOCK | SJ_COMPARES_CLOCK))
        queue->capacity = capacity;
    else
        node->room.room = sj_count(sj_evaluate(run, node, capacity, nullptr));
    guint full = node->plan->n_links - 1;
    queue->full = sj_plan_is_wired(node->plan, full) ? (int)full : SJ_REJECTS;
    if (needs_line(node->plan) || may_be_refused_at_full(queue)) {
        queue->line = sj_line_new(queue, run);
        node->wants = sj_line_wants;
    } else {
        sj_waiter_init(&queue->waiter, node, SJ_QUEUE_OUT, offer);
    }
}

static void tune(SjNode *node, SjRun *run)
{
    SjQueue *queue = (SjQueue *)node;
    node->sure = !queue->capacity && sj_has_boundless_room(node);
    if (queue->line) {
        sj_line_tune(queue->line, run);
        return;
    }
    SjNode *next = sj_tune_next(run, node, SJ_QUEUE_OUT);
    if (!node->quick || next->behaviour != &sj_activity_behaviour || !next->direct)
        return;
    if (next->n_feeders == 1)
        ((SjActivity *)next)->feeder = queue;
    if (!queue->capacity) {
        node->wants = wants_before_direct;
        node->direct = true;
        node->calm = next->n_feeders == 1 && sj_activity_draws_alone(next);
    }
}

static void clear(SjNode *node)
{
    if (((SjQueue *)node)->line)
        sj_line_clear(((SjQueue *)node)->line);
}

static void changed(SjNode *node, SjRun *run, bool inputs)
{
    if (((SjQueue *)node)->line)
        sj_line_changed(((SjQueue *)node)->line, run, inputs);
}

static void list_items(SjNode *node, GPtrArray *items)
{
    SjQueue *queue = (SjQueue *)node;
    if (queue->line)
        sj_line_list_items(queue->line, items);
    sj_item_list_copy(&queue->items, items);
}

static void view(const SjNode *node, const SjRun *run, SjBlockView *view)
{
    view->length = (gint64)((const SjQueue *)node)->length.value;
    gint64 capacity = view->length + node->room.room;
    view->capacity = capacity == SJ_UNLIMITED ? INFINITY : (double)capacity;
}

static bool backlog(const SjNode *node, SjTime time, SjBacklog *backlog)
{
    const SjHeadcount *length = &((const SjQueue *)node)->length;
    const SjSetting *const *settings = node->plan->settings;
    *backlog = (SjBacklog){ length->value, sj_headcount_area(length, time), (double)node->left };
    return sj_setting_is(settings[SJ_QUEUE_CAPACITY], INFINITY) &&
           (!settings[SJ_QUEUE_PATIENCE] || sj_setting_is(settings[SJ_QUEUE_PATIENCE], INFINITY));
}

static void outline(const SjPlan *plan, SjOutline *outline)
{
    const SjSetting *const *settings = plan->settings;
    const SjTable *needs = &plan->tables[SJ_QUEUE_NEEDS];
    bool serves_all = sj_setting_is(settings[SJ_QUEUE_CAPACITY], INFINITY) &&
                      sj_setting_is(settings[SJ_QUEUE_READY], 1) && !settings[SJ_QUEUE_PATIENCE] &&
                      !settings[SJ_QUEUE_JOCKEY];
    for (guint row = 0; row < needs->n_rows; row++)
        serves_all &= sj_table_setting(needs, row, SJ_NEED_JOIN)->choice == SJ_JOIN_AND;
    outline->shares[SJ_QUEUE_OUT] = serves_all;
    for (guint row = 0; row < needs->n_rows; row++) {
        const SjSetting *quantity = sj_table_setting(needs, row, SJ_NEED_QUANTITY);
        sj_outline_use(outline, plan, SJ_UNITS_TAKE, sj_table_setting(needs, row, SJ_NEED_POOL),
                       serves_all ? sj_outline_mean(quantity) : 0);
    }
}

static const SjBehaviour behaviour = {
    .size = sizeof(SjQueue),
    .hot = offsetof(SjQueue, waiter),
    .front = offsetof(SjQueue, items.first),
    .back = offsetof(SjQueue, items.last),
    .outline = outline,
    .rank = SJ_RANK_TIMEOUT,
    .prepare = prepare,
    .is_impartial = true,
    .heeds_only_turns = true,
    .start = start,
    .tune = tune,
    .clear = clear,
    .wake = sj_line_wake,
    .changed = changed,
    .wants = wants,
    .rejected = rejected,
    .taken = taken,
    .is_full = is_full,
    .list_items = list_items,
    .mark_items = sj_queue_mark_items,
    .explain = sj_queue_explain,
    .view = view,
    .backlog = backlog,
};

static const SjChoice orders[] = {
    { "fifo", "First in, first out" },
    { "lifo", "Last in, first out" },
    { "random", "At random" },
    { "key", "Lowest key first" },
    {},
};

static const SjSettingSpec settings[] = {
    [SJ_QUEUE_CAPACITY] = { "capacity", "Capacity", SJ_KIND_COUNT, SJ_SETTING_KEY | SJ_SETTING_ROOM,
                            "unlimited", "How many can wait; may be 0.", .unit = "items" },
    [SJ_QUEUE_ORDER] = { "order", "Order", SJ_KIND_CHOICE, 0, "fifo", "Who is next.",
                         .choices = orders },
    [SJ_QUEUE_KEY] = { "key", "Key", SJ_KIND_NUMBER, SJ_SETTING_REQUIRED | SJ_SETTING_ITEM, nullptr,
                       "Worked out on entry; equals go first in, first out.", "order=key",
                       "item.number" },
    [SJ_QUEUE_PATIENCE] = { "patience", "Patience", SJ_KIND_DURATION, SJ_SETTING_ITEM, nullptr,
                            "After waiting this long an item gives up, and leaves by reneged." },
    [SJ_QUEUE_READY] = { "ready", "Ready when", SJ_KIND_CONDITION,
                         SJ_SETTING_LIVE | SJ_SETTING_ITEM | SJ_SETTING_ADVANCED, "true",
                         "Such as time >= item.due; a ready item passes those that are not." },
    [SJ_QUEUE_JOCKEY] = { "jockey", "Change lines when", SJ_KIND_CONDITION,
                          SJ_SETTING_LIVE | SJ_SETTING_ADVANCED, nullptr,
                          "While it holds the latest item leaves by jockeyed, and its wait goes on "
                          "in the next queue." },
    SJ_TIE_SETTING("patience"),
    {},
};

static const SjChoice joins[] = { { "and", "As well" }, { "or", "Instead" }, {} };

const SjSettingSpec sj_need_columns[] = {
    [SJ_NEED_POOL] = { "pool", "Pool", SJ_KIND_BLOCK, SJ_SETTING_REQUIRED, nullptr,
                       "Whose units it needs.", .block_type = "pool" },
    [SJ_NEED_QUANTITY] = { "quantity", "Quantity", SJ_KIND_COUNT, SJ_SETTING_ITEM, "1",
                           "Worked out on entry.", .unit = "units" },
    [SJ_NEED_PRIORITY] = { "priority", "Priority", SJ_KIND_NUMBER, SJ_SETTING_ITEM, "0",
                           "Ranks this queue against others in the pool's line; the lowest number "
                           "goes first." },
    [SJ_NEED_JOIN] = { "join", "With the need above", SJ_KIND_CHOICE, SJ_SETTING_ADVANCED, "and",
                       "Instead: it will do if the need above cannot be met.", .choices = joins },
    {},
};

static const SjTableSpec tables[] = {
    [SJ_QUEUE_NEEDS] = { "need", "Needs",
                         "Units that an item takes as its wait ends: all together, and only if it "
                         "can move on.",
                         sj_need_columns },
    [SJ_QUEUE_N_TABLES] = SJ_REPORT_TABLE,
    {},
};

static const SjConnectorSpec connectors[] = {
    { "in", SJ_ITEM_INPUT, "Items come in here." },
    { "out", SJ_ITEM_OUTPUT, "Items leave here in their turn." },
    { "reneged", SJ_ITEM_OUTPUT, "Items whose patience has run out leave here.", "patience" },
    { "jockeyed", SJ_ITEM_OUTPUT, "Items that change lines leave here.", "jockey" },
    { "full", SJ_ITEM_OUTPUT, "Items that find no place leave here; unwired, they are refused.",
      .optional = true },
    {},
};

static const SjResultSpec results[] = {
    SJ_FLOW_RESULTS,
    { "reneged", "Gave up", SJ_COUNTER, SJ_MEASURE_ITEMS, "Items whose patience ran out.",
      offsetof(SjQueue, reneged) },
    { "balked", "Turned away", SJ_COUNTER, SJ_MEASURE_ITEMS, "Items that left by full.",
      offsetof(SjQueue, balked) },
    { "jockeyed", "Changed lines", SJ_COUNTER, SJ_MEASURE_ITEMS, "Items that left by jockeyed.",
      offsetof(SjQueue, jockeyed), "jockey" },
    { "length", "Length", SJ_LEVEL, SJ_MEASURE_ITEMS, "Items waiting.", offsetof(SjQueue, length),
      .is_headcount = true, .headline = true },
    { "wait", "Waiting time", SJ_OBSERVATION, SJ_MEASURE_TIME,
      "Of the items that left by out, those that passed straight through included.",
      offsetof(SjQueue, wait), .headline = true },
    {},
};

const SjBlockType sj_queue_type = {
    .name = "queue",
    .title = "Queue",
    .family = SJ_FAMILY_FLOW,
    .role = SJ_RESIDENCE,
    .summary = "Items wait their turn",
    .help = "Offers the first item, in its order, that is ready and whose needs can be met. An "
            "arriving item that would be that "
            "one is offered on within the same move, with a wait of 0, even at capacity 0.",
    .keywords = "line buffer wait store seize",
    .settings = settings,
    .tables = tables,
    .connectors = connectors,
    .results = results,
    .behaviour = &behaviour,
};

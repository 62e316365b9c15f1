#include "blocks/grouping/bundle.h"
#include "blocks/grouping/groups.h"
#include "blocks/grouping/tray.h"

enum { SIZE, MATCH, TIMEOUT };

/* A batch that is not yet complete. */
typedef struct {
    SjGroup group;
    SjItemList items;
    gint64 count;
    gint64 size; /* as worked out for the latest */
    SjHeapNode deadline;
} Open;

typedef struct {
    SjStation station;
    SjGroups open;
    SjHeap deadlines;
    SjHeapNode *latest; /* of those, or nullptr */
    SjObservation wait;
    SjObservation size;
    gint64 timed_out;
} Batch;

static void post_deadline(Batch *batch, SjRun *run)
{
    sj_post(run, (SjNode *)batch, 0, batch->deadlines ? batch->deadlines->major : SJ_NEVER);
}

static void set_deadline(Batch *batch, SjRun *run, Open *open, const SjSetting *timeout)
{
    SjTime duration =
        sj_time_from_units(sj_evaluate(run, (SjNode *)batch, timeout, open->items.first));
    if (duration == SJ_NEVER)
        return;
    open->deadline.major = sj_time_after(sj_now(run), duration);
    open->deadline.minor = ++run->sequence;
    sj_heap_insert_after(&batch->deadlines, batch->latest, &open->deadline);
    batch->latest = &open->deadline;
    if (batch->deadlines == &open->deadline)
        post_deadline(batch, run);
}

static void complete(Batch *batch, SjRun *run, Open *open)
{
    if (open->deadline.link) {
        if (batch->latest == &open->deadline)
            batch->latest = nullptr;
        sj_heap_remove(&open->deadline);
        post_deadline(batch, run);
    }
    for (const SjItem *item = open->items.first; item; item = item->next)
        sj_observe(&batch->wait, (double)(sj_now(run) - item->entered), item->attributes);
    SjItem *first = sj_bundle(run, (SjNode *)batch, open->items);
    sj_observe(&batch->size, (double)open->count, first->attributes);
    sj_grouper_count(&batch->station.grouper, run, 1 - open->count);
    sj_station_send(&batch->station, run, first, 0);
    sj_groups_close(&batch->open, &open->group);
}

static int wants(SjNode *node, SjRun *run, SjItem *item)
{
    Batch *batch = (Batch *)node;
    const SjSetting *const *settings = node->plan->settings;
    if (node->room.room <= 0)
        return sj_move_refuse(run, &node->room);
    sj_move_accept(run, node, item);
    sj_grouper_count(&batch->station.grouper, run, 1);
    Open *open = sj_groups_get(&batch->open, run, sj_match_value(run, settings[MATCH], item));
    sj_item_list_append(&open->items, item);
    open->size = sj_group_size(run, settings[SIZE], item);
    if (++open->count >= open->size)
        complete(batch, run, open);
    else if (open->count == 1 && settings[TIMEOUT])
        set_deadline(batch, run, open, settings[TIMEOUT]);
    return SJ_NEEDS;
}

static void wake(SjNode *node, SjRun *run, guint slot)
{
    Batch *batch = (Batch *)node;
    batch->timed_out++;
    complete(batch, run, SJ_CONTAINER(batch->deadlines, Open, deadline));
}

static void prepare(SjCompiler *compiler, SjPlan *plan)
{
    plan->n_slots = plan->settings[TIMEOUT] ? 1 : 0;
    sj_group_size_check(compiler, plan, plan->settings[SIZE]);
}

static void start(SjNode *node, SjRun *run)
{
    sj_station_start(node, run);
    sj_groups_init(&((Batch *)node)->open, sizeof(Open), node->plan->settings[MATCH] != nullptr);
}

static void clear(SjNode *node)
{
    sj_groups_clear(&((Batch *)node)->open);
}

static void list_items(SjNode *node, GPtrArray *items)
{
    sj_station_list_items(node, items);
    for (const GList *link = ((Batch *)node)->open.open.head; link; link = link->next)
        sj_item_list_copy(&((Open *)link->data)->items, items);
}

static void why_open(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    const Batch *batch = (Batch *)question->node;
    const GList *link = batch->open.open.head;
    SjWords *words = sj_words(inquiry);
    reply->cause = SJ_CAUSE_SHORT;
    reply->hope = batch->deadlines;
    reply->since = ((Open *)batch->open.open.tail->data)->items.last->entered;
    sj_lead_to_supply(inquiry, question->node, 0);
    if (!words)
        return;
    while (!sj_item_list_has(&((Open *)link->data)->items, words->item))
        link = link->next;
    const Open *open = link->data;
    sj_say_waits(words, run, words->item);
    sj_say(words, " because its batch");
    sj_groups_say_value(&batch->open, &open->group, words, run);
    if (open->size == SJ_UNLIMITED)
        sj_say(words, " is still open");
    else
        sj_say(words, " has %" G_GINT64_FORMAT " of %" G_GINT64_FORMAT " items", open->count,
               open->size);
    if (open->deadline.link)
        sj_say_moment(words, run, ", and times out at ", open->deadline.major);
}

static void explain(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    const Batch *batch = (Batch *)question->node;
    const SjGrouper *grouper = &batch->station.grouper;
    const GList *link = batch->open.open.head;
    sj_station_explain(inquiry, run, question, reply);
    if (question->topic != SJ_ASK_WAITS || !link)
        return;
    SjQuestion why = { why_open, question->node, .item = ((Open *)link->data)->items.first };
    if (!sj_waiting(inquiry, why, (gint64)grouper->length.value - grouper->n_ready))
        return;
    for (; link; link = link->next) {
        for (const SjItem *item = ((Open *)link->data)->items.first; item; item = item->next)
            sj_waiting_member(inquiry, item, item->entered);
    }
}

static void outline(const SjPlan *plan, SjOutline *outline)
{
    const SjSetting *size = plan->settings[SIZE];
    if (size->is_constant && size->value >= 1 && !plan->settings[MATCH] && !plan->settings[TIMEOUT])
        outline->shares[0] = 1 / size->value;
}

static const SjBehaviour behaviour = {
    .size = sizeof(Batch),
    .outline = outline,
    .rank = SJ_RANK_TIMEOUT,
    .prepare = prepare,
    .start = start,
    .clear = clear,
    .wake = wake,
    .wants = wants,
    .list_items = list_items,
    .explain = explain,
    .view = sj_grouper_view,
};

static const SjSettingSpec settings[] = {
    [SIZE] = { "size", "Batch size", SJ_KIND_COUNT,
               SJ_SETTING_REQUIRED | SJ_SETTING_ITEM | SJ_SETTING_KEY, nullptr,
               "Worked out as each item arrives; unlimited leaves it to the timeout.",
               .suggestion = "4", .unit = "items" },
    [MATCH] = { "match", "Match by", SJ_KIND_VALUE, SJ_SETTING_ITEM, nullptr,
                "Only items with equal values join, such as item.colour or item.family." },
    [TIMEOUT] = { "timeout", "Timeout", SJ_KIND_DURATION, SJ_SETTING_ITEM, nullptr,
                  "This long after its first item came, a batch leaves even if it is not full." },
    SJ_TIE_SETTING("timeout"),
    {},
};

static const SjConnectorSpec connectors[] = {
    { "in", SJ_ITEM_INPUT, "Items come in here." },
    { "out", SJ_ITEM_OUTPUT, "Each batch leaves here, as one item." },
    {},
};

static const SjResultSpec results[] = {
    SJ_FLOW_RESULTS,
    { "timed_out", "Timed out", SJ_COUNTER, SJ_MEASURE_ITEMS, "Batches that the timeout completed.",
      offsetof(Batch, timed_out), "timeout" },
    SJ_LENGTH_RESULT("Items waiting; a batch that is complete counts as one.", true),
    { "wait", "Waiting time", SJ_OBSERVATION, SJ_MEASURE_TIME,
      "From an item's entry until its batch is complete.", offsetof(Batch, wait),
      .headline = true },
    { "size", "Batch size", SJ_OBSERVATION, SJ_MEASURE_ITEMS, "The members of each batch.",
      offsetof(Batch, size), .headline = true },
    SJ_BLOCKED_RESULT,
    {},
};

const SjBlockType sj_batch_type = {
    .name = "batch",
    .title = "Batch",
    .family = SJ_FAMILY_GROUPING,
    .role = SJ_RESIDENCE,
    .summary = "Gathers items to travel as one",
    .help = "Collects items until there are enough or time is up: a pallet, an oven load, a bus. "
            "The batch travels as its first member, with the units and the costs of them all, "
            "until an unbatch takes it apart. While a complete batch waits, the block refuses "
            "other items.",
    .keywords = "group combine pack pallet lot join accumulate",
    .settings = settings,
    .tables = sj_report_tables,
    .connectors = connectors,
    .results = results,
    .behaviour = &behaviour,
};

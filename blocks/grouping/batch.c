#include "blocks/grouping/bundle.h"
#include "blocks/grouping/groups.h"
#include "blocks/grouping/tray.h"

enum { SIZE, MATCH, TIMEOUT };

typedef struct {
    SjStation station;
    SjGroups open; /* the batches that are not yet complete */
    gint64 *sizes; /* a column, unless it is constant: as worked out for each one's latest item */
    SjObservation wait;
    SjObservation size;
    gint64 timed_out;
} Batch;

static SjTime deadline_of(const Batch *batch, SjRow open)
{
    return batch->open.deadlines ? sj_row_time(batch->open.deadlines, open) : SJ_NEVER;
}

static void start_timeout(Batch *batch, SjRun *run, SjRow open, const SjItem *first)
{
    SjNode *node = (SjNode *)batch;
    SjRowTimes *deadlines = batch->open.deadlines;
    SjTime earliest = deadlines->earliest;
    SjTime duration =
        sj_time_from_units(sj_evaluate(run, node, node->plan->settings[TIMEOUT], first));
    if (duration == SJ_NEVER)
        return;
    sj_row_times_set(deadlines, open, sj_time_after(sj_now(run), duration));
    if (deadlines->earliest < earliest)
        sj_post(run, node, 0, deadlines->earliest);
}

static void complete(Batch *batch, SjRun *run, SjRow open)
{
    if (deadline_of(batch, open) != SJ_NEVER) {
        sj_row_times_set(batch->open.deadlines, open, SJ_NEVER);
        sj_post(run, (SjNode *)batch, 0, batch->open.deadlines->earliest);
    }
    gint64 count = sj_pile_count(&batch->open, open, 0);
    SjItemList items = sj_pile_take(&batch->open, run, open, 0, count, &batch->wait);
    sj_groups_close(&batch->open, open);
    SjItem *first = sj_bundle(run, (SjNode *)batch, items);
    sj_observe(&batch->size, (double)count, first->attributes);
    sj_grouper_count(&batch->station.grouper, run, 1 - count);
    sj_station_send(&batch->station, run, first, 0);
}

static int wants(SjNode *node, SjRun *run, SjItem *item)
{
    Batch *batch = (Batch *)node;
    const SjSetting *const *settings = node->plan->settings;
    if (node->room.room <= 0)
        return sj_move_refuse(run, &node->room);
    sj_move_accept(run, node, item);
    sj_grouper_count(&batch->station.grouper, run, 1);
    SjRow open = sj_groups_get(&batch->open, sj_match_value(run, settings[MATCH], item));
    sj_pile_add(&batch->open, open, 0, item);
    gint64 size = sj_group_size(run, settings[SIZE], item);
    gint64 count = sj_pile_count(&batch->open, open, 0);
    if (batch->sizes)
        batch->sizes[open] = size;
    if (count >= size)
        complete(batch, run, open);
    else if (count == 1 && settings[TIMEOUT])
        start_timeout(batch, run, open, item);
    return SJ_NEEDS;
}

static void wake(SjNode *node, SjRun *run, guint slot)
{
    Batch *batch = (Batch *)node;
    batch->timed_out++;
    complete(batch, run, sj_row_times_first(batch->open.deadlines));
}

static void prepare(SjCompiler *compiler, SjPlan *plan)
{
    plan->n_slots = plan->settings[TIMEOUT] ? 1 : 0;
    sj_group_size_check(compiler, plan, plan->settings[SIZE]);
}

static void start(SjNode *node, SjRun *run)
{
    Batch *batch = (Batch *)node;
    const SjSetting *const *settings = node->plan->settings;
    sj_station_start(node, run);
    sj_groups_init(&batch->open, run, 1, settings[MATCH] != nullptr,
                   sj_group_size_is_few(settings[SIZE]));
    if (!settings[SIZE]->is_constant)
        sj_roster_add_column(&batch->open.roster, run, batch->sizes);
    if (settings[TIMEOUT])
        batch->open.deadlines = sj_row_times_new(&batch->open.roster, run);
}

static void clear(SjNode *node)
{
    sj_groups_clear(&((Batch *)node)->open);
}

static void list_items(SjNode *node, GPtrArray *items)
{
    sj_station_list_items(node, items);
    sj_groups_list_items(&((Batch *)node)->open, items);
}

static void why_open(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    const Batch *batch = (Batch *)question->node;
    const SjGroups *groups = &batch->open;
    SjWords *words = sj_words(inquiry);
    reply->cause = SJ_CAUSE_SHORT;
    reply->hope = groups->deadlines && groups->deadlines->earliest != SJ_NEVER;
    reply->since = sj_roster_latest(&groups->roster)->entered;
    sj_lead_to_supply(inquiry, question->node, 0);
    if (!words)
        return;
    SjRow open = sj_groups_search(groups, words->item);
    gint64 size =
        batch->sizes ? batch->sizes[open] : sj_count(question->node->plan->settings[SIZE]->value);
    sj_say_waits(words, run, words->item);
    sj_say(words, " because its batch");
    sj_groups_say_value(groups, open, words, run);
    if (size == SJ_UNLIMITED)
        sj_say(words, " is still open");
    else
        sj_say(words, " has %" G_GINT64_FORMAT " of %" G_GINT64_FORMAT " items",
               sj_pile_count(groups, open, 0), size);
    if (deadline_of(batch, open) != SJ_NEVER)
        sj_say_moment(words, run, ", and times out at ", deadline_of(batch, open));
}

static void explain(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    const Batch *batch = (Batch *)question->node;
    const SjGrouper *grouper = &batch->station.grouper;
    SjRow oldest = sj_roster_from(&batch->open.roster, 0);
    sj_station_explain(inquiry, run, question, reply);
    if (question->topic != SJ_ASK_WAITS || oldest == SJ_NO_ROW)
        return;
    SjQuestion why = { why_open, question->node, .item = sj_pile_first(&batch->open, oldest, 0) };
    if (sj_waiting(inquiry, why, (gint64)grouper->length.value - grouper->n_ready))
        sj_groups_list_members(&batch->open, inquiry);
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

#include "blocks/grouping/tray.h"

enum { OUT, COPY };

typedef struct {
    SjStation station;
    gint64 copied;
} Split;

static SjItem *copy_of(SjRun *run, SjNode *node, const SjItem *original)
{
    SjItem *copy = sj_item_new(run, node);
    copy->born = original->born;
    guint64 family = sj_item_family(run, original);
    sj_item_make_side(run, copy)->family = family;
    memcpy(copy->attributes, original->attributes, run->n_attributes * sizeof(SjValue));
    if (run->program->cost != SJ_NONE)
        copy->attributes[run->program->cost] = 0;
    return copy;
}

static int wants(SjNode *node, SjRun *run, SjItem *item)
{
    Split *split = (Split *)node;
    if (node->room.room <= 0)
        return sj_move_refuse(run, &node->room);
    sj_move_accept(run, node, item);
    const SjSetting *copies = node->plan->settings[0];
    gint64 wanted = sj_count(sj_evaluate(run, node, copies, item)), made = 0;
    if (wanted > SJ_MOST_ITEMS) {
        sj_run_fail(run, node, copies, "limit",
                    "more than %d copies would be made at once; give a smaller number",
                    SJ_MOST_ITEMS);
    }
    sj_station_send(&split->station, run, item, OUT);
    for (; made < wanted && run->state == SJ_RUN_GOING; made++)
        sj_station_send(&split->station, run, copy_of(run, node, item), COPY);
    sj_grouper_count(&split->station.grouper, run, made + 1);
    split->copied += made;
    run->steps -= made;
    return SJ_NEEDS;
}

static void outline(const SjPlan *plan, SjOutline *outline)
{
    outline->shares[OUT] = 1;
    outline->shares[COPY] = sj_outline_mean(plan->settings[0]);
}

static const SjBehaviour behaviour = {
    .size = sizeof(Split),
    .outline = outline,
    .start = sj_station_start,
    .wants = wants,
    .list_items = sj_station_list_items,
    .explain = sj_station_explain,
    .view = sj_grouper_view,
};

static const SjSettingSpec settings[] = {
    { "copies", "Copies", SJ_KIND_COUNT, SJ_SETTING_ITEM | SJ_SETTING_KEY, "1",
      "How many are made besides the original, such as item.parts; may be 0.", .unit = "items" },
    {},
};

static const SjConnectorSpec connectors[] = {
    { "in", SJ_ITEM_INPUT, "Items come in here." },
    { "out", SJ_ITEM_OUTPUT, "The original leaves here, first." },
    { "copy", SJ_ITEM_OUTPUT, "Its copies leave here." },
    {},
};

static const SjResultSpec results[] = {
    SJ_FLOW_RESULTS,
    { "created", "Copies made", SJ_COUNTER, SJ_MEASURE_ITEMS, "Copies that were made.",
      offsetof(Split, copied), .headline = true },
    SJ_LENGTH_RESULT("An original and its copies that have yet to leave.", false),
    SJ_BLOCKED_RESULT,
    {},
};

const SjBlockType sj_split_type = {
    .name = "split",
    .title = "Split",
    .family = SJ_FAMILY_GROUPING,
    .role = SJ_RESIDENCE,
    .summary = "Makes copies of each item",
    .help =
        "Copies have the original's attributes, age and item.family, by which a batch can bring "
        "them together again; they have none of its units, members or cost. They leave once "
        "the original has left, and until all are gone the block refuses other items.",
    .keywords = "duplicate clone copy fork separate parallel",
    .settings = settings,
    .tables = sj_report_tables,
    .connectors = connectors,
    .results = results,
    .behaviour = &behaviour,
};

#include "engine/behaviour.h"

typedef struct {
    SjNode node;
    SjObservation flow_time;
    SjObservation cost;
} Exit;

static inline int let_out(SjNode *node, SjRun *run, SjItem *item)
{
    sj_observe(&((Exit *)node)->flow_time, (double)(sj_now(run) - item->born), item->attributes);
    if (SJ_UNLIKELY(run->observer.exit)) {
        SjExit exit = { item->number, node->plan->index, item->born, sj_now(run),
                        item->attributes };
        run->observer.exit(&exit, run->observer.data);
    }
    sj_item_remove(run, item, SJ_FATE_EXITED);
    return SJ_NEEDS;
}

static G_GNUC_NO_INLINE int wants_any(SjNode *node, SjRun *run, SjItem *item)
{
    sj_move_accept(run, node, item);
    return let_out(node, run, item);
}

static int wants(SjNode *node, SjRun *run, SjItem *item)
{
    if (SJ_UNLIKELY((run->move.journaled | item->side) || run->observer.exit))
        return wants_any(node, run, item);
    run->n_moves++;
    node->entered++;
    sj_item_remove_bare(run, item, SJ_FATE_EXITED);
    sj_observe(&((Exit *)node)->flow_time, (double)(sj_now(run) - item->born), item->attributes);
    return SJ_NEEDS;
}

static int wants_with_costs(SjNode *node, SjRun *run, SjItem *item)
{
    sj_move_accept(run, node, item);
    sj_item_give_back(run, item);
    SjValue cost = item->attributes[run->program->cost];
    if (!isfinite(cost)) {
        g_autofree char *text = sj_value_describe(cost, run->program->texts);
        sj_run_fail(run, node, nullptr, "bad-value",
                    "item.cost is %s for item %" G_GUINT64_FORMAT
                    ", but in a model with costs it must be an amount of money",
                    text, item->number);
    }
    sj_observe(&((Exit *)node)->cost, cost, item->attributes);
    return let_out(node, run, item);
}

static void start(SjNode *node, SjRun *run)
{
    if (run->program->cost != SJ_NONE)
        node->wants = wants_with_costs;
}

static void tune(SjNode *node, SjRun *run)
{
    node->sure = 1;
    node->direct = node->calm = true;
}

static void view(const SjNode *node, const SjRun *run, SjBlockView *view)
{
    view->count = node->entered;
}

static const SjBehaviour behaviour = {
    .size = sizeof(Exit), .start = start, .tune = tune, .wants = wants, .view = view
};

static const SjConnectorSpec connectors[] = {
    { "in", SJ_ITEM_INPUT, "Items come in here, and are never refused." },
    {},
};

static const SjResultSpec results[] = {
    { "count", "Exited", SJ_COUNTER, SJ_MEASURE_ITEMS, "Items that left the model here.",
      offsetof(SjNode, entered), .headline = true },
    { "flow_time", "Time in the model", SJ_OBSERVATION, SJ_MEASURE_TIME,
      "From an item's creation to its exit.", offsetof(Exit, flow_time), .headline = true },
    { "cost", "Cost of an item", SJ_OBSERVATION, SJ_MEASURE_MONEY,
      "What an item carries in item.cost as it leaves; only in a model that has costs.",
      offsetof(Exit, cost), .headline = true },
    {},
};

const SjBlockType sj_exit_type = {
    .name = "exit",
    .title = "Exit",
    .family = SJ_FAMILY_FLOW,
    .role = SJ_RESIDENCE,
    .summary = "Items leave the model",
    .help = "Takes every item out of the model, counts it and observes how long it stayed.",
    .keywords = "sink dispose end leave done",
    .tables = sj_report_tables,
    .connectors = connectors,
    .results = results,
    .behaviour = &behaviour,
};

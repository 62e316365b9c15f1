/* The model as a block of its own: it has `stop`, the slot for timers, and the model's results. */
#include "engine/compile/compiler-state.h"

enum { TIME, COST };

static void changed(SjNode *node, SjRun *run, bool inputs)
{
    const SjSetting *stop = node->plan->settings[0];
    if (stop && sj_evaluate(run, node, stop, nullptr) != 0)
        run->stopped = true;
}

static void wake(SjNode *node, SjRun *run, guint slot)
{
    sj_timers_ring(run);
}

static double total_cost(SjRun *run)
{
    double total = 0;
    if (run->results_from == SJ_NEVER)
        return NAN;
    for (guint i = 0; i < run->program->results->len; i++) {
        SjResultInfo result = sj_program_result(run->program, i);
        if (result.block != SJ_NO_BLOCK && result.spec->kind == SJ_FIGURE &&
            result.measure == SJ_MEASURE_MONEY && g_str_equal(result.quantity, "cost")) {
            SjNode *node = sj_run_node(run, &run->program->plans[result.block]);
            total += node->behaviour->figure(node, run, result.spec->offset);
        }
    }
    return total;
}

static double figure(SjNode *node, SjRun *run, gsize which)
{
    return which == COST ? total_cost(run) : sj_time_to_units(sj_now(run));
}

static const SjResultSpec results[] = {
    { "time", "End of the run", SJ_FIGURE, SJ_MEASURE_TIME, "The time at which the run ended.",
      TIME, .headline = true },
    { "items", "Items in the model", SJ_LEVEL, SJ_MEASURE_ITEMS,
      "Items that have been made and have not left; each member of a batch counts.",
      offsetof(SjRun, items), .is_headcount = true, .headline = true },
    { "created", "Items made", SJ_COUNTER, SJ_MEASURE_ITEMS, "All items made, copies included.",
      offsetof(SjRun, n_items) },
    { "exited", "Items that exited", SJ_COUNTER, SJ_MEASURE_ITEMS,
      "By any exit; each member of a batch counts.", offsetof(SjRun, n_gone[SJ_FATE_EXITED]) },
    { "lost", "Items lost", SJ_COUNTER, SJ_MEASURE_ITEMS,
      "Items that were refused as they arrived, and given up.",
      offsetof(SjRun, n_gone[SJ_FATE_LOST]) },
    { "absorbed", "Items absorbed", SJ_COUNTER, SJ_MEASURE_ITEMS,
      "Items that became part of another for good.", offsetof(SjRun, n_gone[SJ_FATE_ABSORBED]) },
    { "cost", "Total cost", SJ_FIGURE, SJ_MEASURE_MONEY,
      "The costs of all blocks together; only in a model that has costs.", COST, .headline = true },
    {},
};

static const SjBehaviour behaviour = {
    .rank = SJ_RANK_CALENDAR,
    .wake = wake,
    .changed = changed,
    .figure = figure,
};

const SjBlockType sj_model_type = {
    .name = "model",
    .title = "Model",
    .role = SJ_VALUE_BLOCK,
    .results = results,
    .behaviour = &behaviour,
};

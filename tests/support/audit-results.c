/* What must hold of a run's results, and that nothing which could happen is left undone. */
#include "tests/support/audit.h"

#include "blocks/flow/line.h"
#include "blocks/flow/work.h"

constexpr double SHARES_WITHIN = 1e-9;
constexpr int MOST_RETRIES = 10000;

static double *results_of(SjRun *run)
{
    double *values = g_new(double, run->program->info.n_results);
    sj_run_results(run, values);
    return values;
}

static char *describe(const SjRun *run, guint index, const char *fault, double a, double b)
{
    SjResultInfo result = sj_program_result(run->program, index);
    GString *text = g_string_new(fault);
    g_string_append_printf(text, ": %.17g against %.17g (", a, b);
    sj_result_append_address(&result, text);
    return g_string_free(g_string_append_c(text, ')'), false);
}

char *sj_audit_shares(SjRun *run)
{
    g_autofree double *values = results_of(run);
    double sum = 0;
    for (guint i = 0; i < run->program->info.n_results; i++) {
        SjResultInfo result = sj_program_result(run->program, i);
        if (result.measure != SJ_MEASURE_SHARE || !result.spec || result.spec->kind != SJ_FIGURE)
            continue;
        if (values[i] < -SHARES_WITHIN || values[i] > 1 + SHARES_WITHIN)
            return describe(run, i, "a share is out of range", values[i], 1);
        bool is_first = g_str_equal(result.quantity, "share_working") ||
                        g_str_equal(result.quantity, "share_loaded");
        sum = is_first ? values[i] : sum + values[i];
        if (g_str_equal(result.quantity, "share_idle") && fabs(sum - 1) > SHARES_WITHIN)
            return describe(run, i, "the shares of time do not add up", sum, 1);
    }
    return nullptr;
}

static bool is_same(double a, double b)
{
    return a == b || (isnan(a) && isnan(b));
}

static const char *error_of(const SjRun *run)
{
    for (guint i = 0; i < run->diagnostics->len; i++) {
        const SjDiagnostic *diagnostic = run->diagnostics->pdata[i];
        if (diagnostic->severity == SJ_ERROR)
            return diagnostic->message;
    }
    return nullptr;
}

char *sj_audit_compare(SjRun *first, SjRun *second)
{
    /* A run that fails has no results, and the move in which it fails may or may not go through. */
    if (error_of(first) || error_of(second))
        return g_strcmp0(error_of(first), error_of(second)) == 0
                   ? nullptr
                   : g_strdup("the runs fail differently");
    g_autofree double *a = results_of(first), *b = results_of(second);
    for (guint i = 0; i < first->program->info.n_results; i++) {
        if (!is_same(a[i], b[i]))
            return describe(first, i, "results differ", a[i], b[i]);
    }
    if (first->state != second->state || first->diagnostics->len != second->diagnostics->len)
        return g_strdup("the runs end differently");
    return nullptr;
}

/* Rest */

/* A digest of all that shows: the moves made, the blocks' views, and the outputs that are read. */
static double digest(SjRun *run)
{
    double sum = (double)run->n_moves;
    for (guint block = 0; block < run->program->info.n_blocks; block++) {
        SjBlockView view;
        sj_run_view(run, block, &view);
        double parts[] = { (double)view.length, (double)view.working, view.down,
                           fmin(view.capacity, 1e3), fmin(view.value, 1e3) };
        for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
            sum += parts[i] / (2 + i + G_PI * block);
    }
    for (guint cell = 0; cell < run->program->cells->len; cell++)
        sum += fmin(run->cells[cell].value, 1e3) / (G_E + cell);
    return sum;
}

/* Drains Current Events, and no more. */
static char *see_it_through(SjRun *run, const SjNode *node, const char *prod, guint64 n_moves)
{
    for (guint i = 0; run->executive.occupied && run->state == SJ_RUN_GOING; i++) {
        if (i == MOST_RETRIES)
            return g_strdup_printf("tries never end after %s (%s)", prod, node->plan->id);
        sj_run_step(run, 1);
    }
    if (run->n_moves != n_moves || run->state != SJ_RUN_GOING)
        return g_strdup_printf("an item moves after %s (%s)", prod, node->plan->id);
    return nullptr;
}

static char *prod_block(SjRun *run, SjNode *node)
{
    guint64 n_moves = run->n_moves;
    sj_touch(run, node);
    if (node->plan->live != SJ_NONE)
        sj_mark_stale(run, node, true);
    sj_values_settle(run);
    char *fault = see_it_through(run, node, "settings are evaluated again", n_moves);

    /* Work that is about to end cannot be displaced, so until then a need may seem to lack units.
     */
    if (!fault && g_str_equal(node->plan->type->name, "pool") &&
        !(((SjPool *)node)->grant == SJ_GRANT_PARTIAL && ((SjPool *)node)->victims &&
          sj_run_next_time(run) == sj_now(run))) {
        sj_executive_join(&run->executive, &((SjPool *)node)->task, SJ_TASK_GRANT);
        fault = see_it_through(run, node, "a pool serves its line again", n_moves);
    }
    /* A source may make its offers in events of their own. */
    if (node->behaviour->rank == SJ_RANK_ARRIVAL && node->plan->n_slots > 0 &&
        run->executive.time_array[node->slot] == sj_now(run))
        return fault;
    for (SjWaiter *sender = node->senders; sender && !fault; sender = sender->sibling) {
        sj_waiter_schedule(run, sender, SJ_TASK_PLAIN);
        fault = see_it_through(run, node, "a sender offers again", n_moves);
    }
    return fault;
}

/* Others give way to a queue's candidate that has not been refused yet. */
static SjRow refused_candidate(const SjNode *node)
{
    const SjLine *line =
        g_str_equal(node->plan->type->name, "queue") ? ((const SjQueue *)node)->line : nullptr;
    return line ? line->refused : SJ_NO_ROW;
}

/* A try may read the clock of shared processors, which can change how it rounds by a tick. */
static guint64 digest_shared_clocks(const SjRun *run)
{
    guint64 sum = 0;
    for (guint slot = 0; slot < run->program->n_slots; slot++) {
        const SjNode *node = run->executive.slots[slot].node;
        const SjWork *work =
            node->behaviour == &sj_activity_behaviour ? ((const SjActivity *)node)->work : nullptr;
        sum += work && work->processors > 0 ? (guint64)work->clock_read : 0;
    }
    return sum;
}

/* A digest of who waits in which lists, and who for a time. */
static guint64 digest_waits(SjRun *run)
{
    guint64 sum = digest_shared_clocks(run);
    for (guint block = 0; block < run->program->info.n_blocks; block++) {
        const SjNode *node = sj_run_node(run, &run->program->plans[block]);
        for (const SjWaiter *sender = node->senders; sender; sender = sender->sibling) {
            sum += refused_candidate(sender->node);
            sum += sender->alarm ? (guintptr)sender : 0;
            for (const SjWait *wait = &sender->first; wait && wait->list; wait = wait->next)
                sum += (guintptr)sender * ((guintptr)wait->list + (wait->place.link != nullptr));
        }
    }
    return sum;
}

char *sj_audit_rest(SjRun *run, bool *disturbed)
{
    double before = digest(run);
    guint64 waits = digest_waits(run);
    for (guint block = 0; block < run->program->info.n_blocks; block++) {
        char *fault = prod_block(run, sj_run_node(run, &run->program->plans[block]));
        if (fault)
            return fault;
    }
    *disturbed |= digest_waits(run) != waits;
    return digest(run) == before ? nullptr : g_strdup("a value, a grant or some work was overdue");
}

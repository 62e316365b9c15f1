/* The model is compiled again with the expression added. That twin is never run: its cells are
 * filled from the blocks of the real run, which lie at the same offsets. */
#include "engine/compile/probe.h"

#include "engine/compile/compiler-state.h"

struct SjProbe {
    const char *text; /* while it is compiled */
    const SjExpr *expr;
    GArray *reads; /* guint: the twin's cells */
    SjRun *shell;  /* as much of a run of the twin as expressions need */
};

static void compile_probe(SjCompiler *compiler, gpointer data)
{
    SjProbe *probe = data;
    const GPtrArray *attributes = compiler->program->attributes;
    guint n_attributes = attributes->len;
    compiler->source = &compiler->sources[compiler->program->info.n_blocks];
    compiler->steers = compiler->is_trying = true;
    g_array_set_size(compiler->reads, 0);
    SjPlace place = sj_source_place(compiler->source, "stop");
    probe->expr = sj_compile_expression(compiler, probe->text, place);
    probe->reads = g_array_copy(compiler->reads);
    if (probe->expr && attributes->len > n_attributes) {
        sj_compiler_report(compiler, SJ_ERROR, "unknown-name", place,
                           "no item of this model has an attribute '%s'",
                           (const char *)attributes->pdata[n_attributes]);
    } else if (probe->expr && probe->expr->traits & SJ_DRAWS) {
        sj_compiler_report(compiler, SJ_ERROR, "cannot-draw", place,
                           "it cannot draw a random number");
    }
}

static char *first_error(const SjDiagnostics *diagnostics)
{
    for (guint i = 0; i < diagnostics->len; i++) {
        const SjDiagnostic *diagnostic = diagnostics->pdata[i];
        if (diagnostic->severity == SJ_ERROR)
            return g_strdup(diagnostic->message);
    }
    return g_strdup("the model has changed since the run began");
}

SjProbe *sj_probe_new(const SjDocument *document, const SjProgram *program, const char *text,
                      char **mistake)
{
    g_autoptr(SjProbe) probe = g_new0(SjProbe, 1);
    g_autoptr(SjDiagnostics) diagnostics = sj_diagnostics_new();
    probe->text = text;
    g_autoptr(SjProgram) twin =
        sj_compile_then(document, diagnostics, program->steering, compile_probe, probe);
    if (!twin || twin->state_size != program->state_size ||
        twin->info.n_blocks != program->info.n_blocks ||
        twin->info.n_attributes != program->info.n_attributes) {
        *mistake = first_error(diagnostics);
        return nullptr;
    }
    SjRun *shell = probe->shell = g_new0(SjRun, 1);
    shell->program = sj_program_ref(twin);
    shell->arena = sj_arena_new();
    shell->diagnostics = sj_diagnostics_new();
    shell->cells = sj_run_alloc(shell, SjCell, twin->cells->len);
    shell->eval.texts = twin->texts;
    return g_steal_pointer(&probe);
}

void sj_probe_free(SjProbe *probe)
{
    SjRun *shell = probe->shell;
    if (shell) {
        g_clear_pointer(&shell->warned, g_hash_table_unref);
        g_ptr_array_unref(shell->diagnostics);
        sj_arena_free(shell->arena);
        sj_program_unref(shell->program);
        g_free(shell);
    }
    g_clear_pointer(&probe->reads, g_array_unref);
    g_free(probe);
}

bool sj_probe_reads_item(const SjProbe *probe)
{
    return probe->expr->traits & SJ_READS_ITEM;
}

bool sj_probe_is_constant(const SjProbe *probe, SjValue *value)
{
    return sj_expr_is_constant(probe->expr, value);
}

static bool holds_at(SjProbe *probe, SjRun *run, const SjItem *item, SjTime time)
{
    SjRun *shell = probe->shell;
    for (guint i = 0; i < probe->reads->len; i++) {
        guint cell = g_array_index(probe->reads, guint, i);
        const SjCellPlan *plan = &g_array_index(shell->program->cells, SjCellPlan, cell);
        SjNode *node = sj_run_node(run, &run->program->plans[plan->block]);
        shell->cells[cell].value =
            plan->spec ? sj_read_output(node, plan->spec) : run->cells[cell].value;
    }
    shell->memory = run->memory;
    shell->subject = item;
    shell->eval.now = time;
    shell->eval.changes_at = SJ_NEVER;
    SjValue value = sj_expr_evaluate(probe->expr, &shell->eval);
    g_autofree char *fault = g_steal_pointer(&shell->eval.fault);
    return !fault && !isnan(value) && value != 0;
}

bool sj_probe_holds(SjProbe *probe, SjRun *run, const SjItem *item)
{
    return holds_at(probe, run, item, sj_now(run));
}

static bool follows_level(const SjProbe *probe)
{
    return probe->expr->traits & SJ_COMPARES_LEVEL && !sj_probe_reads_item(probe);
}

/* Levels are known this far. */
static SjTime horizon(SjRun *run)
{
    SjTime next = sj_run_next_time(run);
    return run->state == SJ_RUN_GOING && next != SJ_NEVER ? next : sj_now(run);
}

bool sj_probe_will_hold(SjProbe *probe, SjRun *run)
{
    return holds_at(probe, run, nullptr, follows_level(probe) ? horizon(run) : sj_now(run));
}

SjTime sj_probe_next_crossing(SjProbe *probe, SjRun *run, SjTime after)
{
    if (!follows_level(probe) || after >= horizon(run))
        return SJ_NEVER;
    for (bool held = holds_at(probe, run, nullptr, after);;) {
        after = MAX(probe->shell->eval.changes_at, after + 1);
        if (after > horizon(run))
            return SJ_NEVER;
        bool holds = holds_at(probe, run, nullptr, after);
        if (holds && !held)
            return after;
        held = holds;
    }
}

/* What planning a run and optimising cost beside the runs that they are made of, on one core. */
#include "study/optimiser/optim.h"
#include "study/planning/batch-means.h"
#include "study/planning/precision.h"
#include "study/planning/warmup.h"
#include "tests/support/support.h"
#include "timing.h"

#include <sys/resource.h>

static void print_row(const char *title, double began, guint replications)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    g_print("%-44s %7.3f s  %6u replications  peak %5.1f MB\n", title, sj_cpu_seconds() - began,
            replications, (double)usage.ru_maxrss / 1024);
}

static void time_batches(const char *end)
{
    g_autofree char *text = g_strdup_printf("<run end='%s'/>" SJ_TEST_MM1, end);
    g_autofree char *plain = g_strconcat("M/M/1 to ", end, nullptr);
    g_autofree char *batched = g_strconcat(plain, ", in batches", nullptr);
    g_autoptr(SjProgram) program = sj_test_program(text);
    double began = sj_cpu_seconds();
    sj_summary_unref(sj_replicate(program, nullptr));
    print_row(plain, began, 1);
    began = sj_cpu_seconds();
    sj_batch_means_free(sj_batch_means(program, nullptr, nullptr));
    print_row(batched, began, 1);
}

static SjDocument *load(const char *path)
{
    g_autoptr(SjDiagnostics) found = sj_diagnostics_new();
    return sj_document_load(sj_test_source(path), found);
}

static void time_optimiser(const char *title, SjDocument *document)
{
    g_autoptr(SjDiagnostics) found = sj_diagnostics_new();
    g_autoptr(SjProblem) problem = sj_problem_read(document, SJ_ERROR, found);
    g_autoptr(SjExperiment) experiment = sj_experiment_new(document);
    double began = sj_cpu_seconds();
    g_autoptr(SjOptimum) optimum =
        sj_optimise(experiment, problem, &(SjOptimiserOptions){ { .jobs = 1 } });
    print_row(title, began, optimum->replications + optimum->confirmed.replications);
    sj_document_free(document);
}

/* Its runs take no time, so all that is left is the search's own. */
static SjDocument *bowl(guint decisions)
{
    g_autoptr(GString) text =
        g_string_new("<run end='1'/><block id='noise' type='variable' initial='normal(0, 1)'/>");
    g_autoptr(GString) sum = g_string_new("noise");
    for (guint i = 0; i < decisions; i++) {
        g_string_append_printf(text,
                               "<parameter name='x%u' value='0'/><decision parameter='x%u' "
                               "kind='real' min='0' max='20'/>",
                               i, i);
        g_string_append_printf(sum, " + (x%u - %u + noise / 9)^2", i, i + 1);
    }
    g_string_append_printf(text, "<result name='f' value='%s'/><objective result='f'/>", sum->str);
    return sj_test_document(text->str);
}

static void time_all(void)
{
    time_batches("1e6");
    time_batches("1e7");

    g_autoptr(SjDocument) document = load("models/help-desk.xml");
    g_autoptr(SjExperiment) experiment = sj_experiment_new(document);
    g_autoptr(SjDiagnostics) found = sj_diagnostics_new();
    double began = sj_cpu_seconds();
    SjTarget target = { "hold.wait.mean", 0.02, true };
    guint variant = sj_precision_add_variant(experiment, &target, 1, SJ_PRECISION_USUAL_CAP);
    sj_precision_reach(experiment, variant, &target, 1, SJ_PRECISION_USUAL_CAP,
                       &(SjExperimentOptions){ .jobs = 1 }, found);
    print_row("Help desk, wait to within 2%", began, sj_experiment_done(experiment, variant));
    began = sj_cpu_seconds();
    g_autoptr(SjWarmupAdvice) advice = sj_warmup_suggest(experiment, nullptr, 1, nullptr);
    print_row("Help desk, warm-up", began, advice->replications);

    time_optimiser("Help desk, optimised", load("models/help-desk.xml"));
    time_optimiser("Spare parts, optimised", load("models/spare-parts.xml"));
    time_optimiser("A bowl of 2 reals, optimised", bowl(2));
    time_optimiser("A bowl of 10 reals, optimised", bowl(10));
}

int main(int argc, char **argv)
{
    sj_test_init(&argc, &argv);
    g_test_add_func("/planning", time_all);
    return g_test_run();
}

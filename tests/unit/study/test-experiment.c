#include "model/commands.h"
#include "study/experiment.h"
#include "tests/support/support.h"

#define MODEL                                                                                      \
    "<run end='200' replications='12'/><parameter name='mean' value='1'/>" SJ_TEST_STATION(        \
        "interval='exponential(1.25)'", "delay='exponential(mean)'")

static const SjOverride settings[] = {
    { "mean", "0.5" },
    { "work.capacity", "2" },
    { "work.delay", "uniform(0, 1) - 0.002" }, /* now and then draws a negative delay */
    { "mean", "(" },
    { "maen", "1" },
};

enum { SOUND = 2, COMPILED = 3, VARIANTS = G_N_ELEMENTS(settings) };

static SjExperiment *new_experiment(guint replications)
{
    g_autoptr(SjDocument) document = sj_test_document(MODEL);
    SjExperiment *experiment = sj_experiment_new(document);
    for (guint i = 0; i < VARIANTS; i++)
        sj_experiment_add(experiment, &(SjVariant){ "", &settings[i], 1, 0, replications });
    return experiment;
}

/* Each variant gives what the model gives alone with that setting. */
static void assert_as_alone(const SjExperiment *experiment)
{
    for (guint i = 0; i < VARIANTS; i++) {
        g_autoptr(SjSummary) summary = sj_experiment_summarize(experiment, i);
        g_autoptr(SjDiagnostics) found = sj_experiment_diagnostics(experiment, i);
        g_assert_cmpint(sj_experiment_has_failed(experiment, i), ==, i >= SOUND);
        g_assert_cmpint(sj_diagnostics_have_error(found), ==, i >= SOUND);
        g_assert_cmpint(summary != nullptr, ==, i < COMPILED);
        if (!summary)
            continue;
        g_autoptr(SjDocument) document = sj_test_document(MODEL);
        sj_command_override(document, settings[i].address, settings[i].value, nullptr);
        g_ptr_array_set_size(found, 0);
        g_autoptr(SjProgram) program = sj_compile(document, found);
        g_autoptr(SjSummary) alone = sj_replicate(program, nullptr);
        sj_assert_same_summary(summary, alone);
        g_assert_cmphex(sj_summary_fingerprint(summary), ==, sj_summary_fingerprint(alone));
    }
    g_assert_cmpfloat(sj_experiment_progress(experiment), ==, 1);
}

static void test_any_jobs(void)
{
    for (guint jobs = 1; jobs <= 7; jobs += 3) {
        g_autoptr(SjExperiment) experiment = new_experiment(0);
        g_assert_true(sj_experiment_run(experiment, &(SjExperimentOptions){ .jobs = jobs }));
        assert_as_alone(experiment);
    }
}

static void test_no_warnings_of_optimiser(void)
{
    g_autoptr(SjDocument) document =
        sj_test_document(MODEL "<decision parameter='mean' min='1' max='2'/>");
    g_autoptr(SjDiagnostics) own = sj_diagnostics_new();
    sj_program_unref(sj_compile(document, own));
    g_assert_cmpuint(own->len, >, 0);
    g_autoptr(SjExperiment) experiment = sj_experiment_new(document);
    g_autoptr(SjDiagnostics) found =
        sj_experiment_diagnostics(experiment, sj_experiment_add(experiment, &(SjVariant){}));
    g_assert_cmpuint(found->len, ==, 0);
}

static void test_extend(void)
{
    g_autoptr(SjExperiment) experiment = new_experiment(1);
    for (guint count = 2; count <= 12; count += 5) {
        sj_experiment_run(experiment, nullptr);
        g_autoptr(SjSummary) before = sj_experiment_summarize(experiment, 0);
        for (guint i = 0; i < VARIANTS; i++)
            sj_experiment_extend(experiment, i, count);
        g_assert_false(isnan(sj_summary_value(before, 0, 1)));
    }
    sj_experiment_run(experiment, nullptr);
    assert_as_alone(experiment);
}

static void test_first(void)
{
    g_autoptr(SjExperiment) experiment = new_experiment(0);
    guint late = sj_experiment_add(experiment, &(SjVariant){ "late", settings, 1, 10, 3 });
    sj_experiment_run(experiment, nullptr);
    g_autoptr(SjSummary) all = sj_experiment_summarize(experiment, 0);
    g_autoptr(SjSummary) some = sj_experiment_summarize(experiment, late);
    g_assert_cmpuint(sj_summary_replications(some), ==, 3);
    for (guint i = 1; i <= 3; i++)
        g_assert_cmphex(sj_summary_run_fingerprint(some, i), ==,
                        sj_summary_run_fingerprint(all, 9 + i));
}

static bool stop_at_fifth(const SjExperiment *experiment, SjJob job, const SjRunOutcome *outcome,
                          gpointer count)
{
    g_assert_cmpuint(sj_experiment_done(experiment, job.variant), <, job.replication);
    return ++*(guint *)count % 5 != 0;
}

static void test_cancel(void)
{
    g_autoptr(SjExperiment) experiment = new_experiment(0);
    guint count = 0;
    SjExperimentOptions options = { .jobs = 1, .ended = stop_at_fifth, .data = &count };
    g_assert_false(sj_experiment_run(experiment, &options));
    g_assert_cmpuint(sj_experiment_done(experiment, 0), ==, 2);
    g_assert_cmpuint(sj_experiment_done(experiment, 1), ==, 2);
    options.jobs = 3;
    while (!sj_experiment_run(experiment, &options))
        continue;
    assert_as_alone(experiment);
}

int main(int argc, char **argv)
{
    sj_test_init(&argc, &argv);
    g_test_add_func("/experiment/any-jobs", test_any_jobs);
    g_test_add_func("/experiment/extend", test_extend);
    g_test_add_func("/experiment/first", test_first);
    g_test_add_func("/experiment/cancel", test_cancel);
    g_test_add_func("/experiment/no-warnings-of-optimiser", test_no_warnings_of_optimiser);
    return g_test_run();
}

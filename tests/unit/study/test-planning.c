#include "model/commands.h"
#include "study/planning/batch-means.h"
#include "study/planning/precision.h"
#include "study/planning/warmup.h"
#include "tests/support/support.h"

#include <math.h>

/* M/M/1 at a load of 0.5: the mean wait is 1, and the mean length 0.5. */
#define HALF_BUSY SJ_TEST_STATION("interval='exponential(2)'", "delay='exponential(1)'")

/* With -m thorough, the seeded tests take many more seeds. */
static guint seeds(guint usual)
{
    return g_test_thorough() ? 20 * usual : usual;
}

static SjProgram *seeded(const char *run, guint seed, const char *blocks)
{
    g_autofree char *text = g_strdup_printf("<run %s seed='%u'/>%s", run, seed, blocks);
    return sj_test_program(text);
}

static bool covers(SjEstimate estimate, double truth)
{
    return fabs(estimate.mean - truth) <= estimate.half_width;
}

/* Within three standard errors of 95%, of which skew may take a point or so. */
static void assert_covers_95(guint covered, guint count)
{
    g_test_message("%u of %u covered", covered, count);
    g_assert_cmpfloat_with_epsilon((double)covered / count, 0.945, 3 * sqrt(0.95 * 0.05 / count));
}

/* A replication's mean length has a skewness of 1, so that a plain program of the same queue is
 * covered only 94.3% of the time. Its utilization has next to none. */
static void test_replications_cover(void)
{
    guint lengths = 0, utilizations = 0;
    for (guint seed = 1; seed <= seeds(300); seed++) {
        g_autoptr(SjProgram) program =
            seeded("end='1030' warmup='30' replications='15'", seed, HALF_BUSY);
        g_autoptr(SjSummary) summary = sj_replicate(program, &(SjStudyOptions){ .jobs = 1 });
        lengths +=
            covers(sj_summary_estimate(summary, sj_test_result(program, "line.length.mean")), 0.5);
        utilizations +=
            covers(sj_summary_estimate(summary, sj_test_result(program, "work.utilization")), 0.5);
    }
    assert_covers_95(lengths, seeds(300));
    assert_covers_95(utilizations, seeds(300));
}

static void test_batches_cover(void)
{
    const char *const addresses[] = { "line.wait.mean", "line.length.mean", "work.utilization",
                                      "done.count",     "per_length",       "takings",
                                      nullptr };
    const double truths[] = { 1, 0.5, 0.5, 10000, 5, 30000 };
    guint covered[G_N_ELEMENTS(truths)] = {};
    for (guint seed = 1; seed <= seeds(200); seed++) {
        g_autoptr(SjProgram) program =
            seeded("end='20050' warmup='50'", seed,
                   HALF_BUSY "<result name='per_length' value='10 * line.length.mean'/>"
                             "<result name='takings' value='3 * done.count'/>");
        g_autoptr(SjBatchMeans) means = sj_batch_means(program, addresses, nullptr);
        for (guint i = 0; i < G_N_ELEMENTS(truths); i++)
            covered[i] +=
                covers(g_array_index(means->results, SjBatchedResult, i).estimate, truths[i]);
    }
    for (guint i = 0; i < G_N_ELEMENTS(truths); i++)
        assert_covers_95(covered[i], seeds(200));
}

static void test_batches_keep_the_means(void)
{
    const char *const runs[] = { "end='5000' warmup='77'", "stop='done.count >= 3000'" };
    for (gsize k = 0; k < G_N_ELEMENTS(runs); k++) {
        g_autoptr(SjProgram) program = seeded(runs[k], 1, HALF_BUSY);
        g_autoptr(SjSummary) summary = sj_replicate(program, nullptr);
        g_autoptr(SjBatchMeans) means = sj_batch_means(program, nullptr, nullptr);
        g_assert_cmpuint(means->results->len, >, 5);
        for (guint i = 0; i < means->results->len; i++) {
            const SjBatchedResult *found = &g_array_index(means->results, SjBatchedResult, i);
            g_assert_cmpfloat_with_epsilon(found->estimate.mean,
                                           sj_summary_value(summary, found->result, 1), 1e-9);
        }
    }
}

static void test_batches_too_short(void)
{
    g_autoptr(SjProgram) program = seeded(
        "end='1000'", 1, SJ_TEST_STATION("interval='exponential(1.02)'", "delay='exponential(1)'"));
    g_autoptr(SjBatchMeans) means =
        sj_batch_means(program, (const char *[]){ "line.wait.mean", nullptr }, nullptr);
    const SjBatchedResult *found = (gconstpointer)means->results->data;
    g_assert_true(isnan(found->estimate.half_width));
    g_autofree char *remark = sj_batch_means_remark(means, found);
    sj_assert_contains(remark, "correlated");

    g_autoptr(SjBatchMeans) wrong =
        sj_batch_means(program, (const char *[]){ "line.wait.max", nullptr }, nullptr);
    g_assert_true(sj_diagnostics_have_error(wrong->diagnostics));
}

static SjSummary *reach(guint seed, SjTarget target, guint cap, guint jobs,
                        SjDiagnostics *diagnostics)
{
    g_autofree char *text =
        g_strdup_printf("<run end='230' warmup='30' seed='%u'/>" HALF_BUSY, seed);
    g_autoptr(SjDocument) document = sj_test_document(text);
    g_autoptr(SjExperiment) experiment = sj_experiment_new(document);
    guint variant = sj_precision_add_variant(experiment, &target, 1, cap);
    g_assert_true(sj_precision_reach(experiment, variant, &target, 1, cap,
                                     &(SjExperimentOptions){ jobs }, diagnostics));
    return sj_experiment_summarize(experiment, variant);
}

static SjEstimate mean_length(const SjSummary *summary)
{
    return sj_summary_estimate(summary,
                               sj_test_result(sj_summary_program(summary), "line.length.mean"));
}

static void test_precision(void)
{
    g_autoptr(SjDiagnostics) found = sj_diagnostics_new();
    SjTarget relative = { "line.length.mean" }, absolute = relative;
    g_assert_true(sj_target_parse(" 8 % ", &relative));
    g_assert_false(sj_target_parse("0", &absolute));
    g_assert_true(sj_target_parse("0.03", &absolute));
    g_autoptr(SjSummary) one = reach(1, relative, 10000, 1, found),
                         many = reach(1, relative, 10000, 3, found);
    sj_assert_same_summary(one, many);
    g_assert_cmpfloat(mean_length(one).half_width / mean_length(one).mean, <=, 0.08);
    g_assert_cmpfloat(mean_length(one).half_width / mean_length(one).mean, >, 0.05);
    g_autoptr(SjSummary) narrow = reach(1, absolute, 10000, 2, found);
    g_assert_cmpfloat(mean_length(narrow).half_width, <=, 0.03);
    g_autoptr(SjSummary) easy = reach(1, (SjTarget){ "line.length.mean", 100 }, 10000, 2, found);
    g_assert_cmpuint(sj_summary_replications(easy), ==, 60);
    g_assert_cmpuint(found->len, ==, 0);

    g_autoptr(SjSummary) capped = reach(1, absolute, 50, 2, found);
    g_assert_cmpuint(sj_summary_replications(capped), ==, 50);
    g_assert_cmpstr(((SjDiagnostic *)found->pdata[0])->code, ==, "imprecise");
    g_autoptr(SjSummary) none = reach(1, (SjTarget){ "line.wait", 1 }, 50, 2, found);
    sj_assert_contains(((SjDiagnostic *)found->pdata[1])->message, "did you mean 'line.wait.mean'");
}

static void test_precision_covers(void)
{
    g_autoptr(SjDiagnostics) found = sj_diagnostics_new();
    guint covered = 0;
    for (guint seed = 1; seed <= seeds(80); seed++) {
        g_autoptr(SjSummary) summary =
            reach(seed, (SjTarget){ "line.length.mean", 0.12, true }, 10000, 1, found);
        covered += covers(mean_length(summary), 0.5);
    }
    assert_covers_95(covered, seeds(80));
}

static void test_mser_and_welch(void)
{
    double step[200], ramp[200], smooth[200];
    for (int i = 0; i < 200; i++) {
        step[i] = (i < 35 ? 0 : 10) + i % 2;
        ramp[i] = i;
    }
    guint dropped;
    g_assert_true(sj_mser5(step, 200, &dropped));
    g_assert_cmpuint(dropped, ==, 35);
    g_assert_true(sj_mser5(step + 35, 160, &dropped));
    g_assert_cmpuint(dropped, ==, 0);
    g_assert_false(sj_mser5(ramp, 200, &dropped));
    sj_welch((double[]){ 1, 2, 6, 7, 9, 1 }, 6, 2, smooth);
    g_assert_cmpmem(smooth, 4 * sizeof(double), ((double[]){ 1, 3, 5, 5 }), 4 * sizeof(double));
}

static SjWarmupAdvice *suggest(const char *content, guint jobs)
{
    g_autoptr(SjDocument) document = sj_test_document(content);
    g_autoptr(SjExperiment) experiment = sj_experiment_new(document);
    return sj_warmup_suggest(experiment, nullptr, jobs, nullptr);
}

/* Items that stay for just 100 fill the model in just that time. */
#define FILLS SJ_TEST_STATION("interval='exponential(1)'", "delay='100' capacity='unlimited'")

static void test_warmup(void)
{
    g_autoptr(SjWarmupAdvice) one =
        suggest("<run end='2000' warmup='900' replications='70'/>" FILLS, 1);
    g_autoptr(SjWarmupAdvice) many = suggest("<run end='2000' replications='70'/>" FILLS, 3);
    g_assert_true(one->settles);
    g_assert_cmpfloat_with_epsilon(one->warmup, 100, 21);
    g_assert_cmpmem(
        g_array_index(one->curves, SjWarmupCurve, 1).smooth, one->n_smooth * sizeof(double),
        g_array_index(many->curves, SjWarmupCurve, 1).smooth, many->n_smooth * sizeof(double));

    g_autoptr(SjWarmupAdvice) stopped = suggest("<run stop='done.count >= 1500'/>" FILLS, 2);
    g_assert_true(stopped->settles);
    g_assert_cmpfloat(stopped->warmup, >=, 80);

    g_autoptr(SjWarmupAdvice) emptied = suggest(
        "<run end='2000'/>" SJ_TEST_STATION("interval='exponential(1)' limit='99'", "delay='1'"),
        2);
    g_assert_cmpfloat(g_array_index(emptied->curves, SjWarmupCurve, 0).smooth[400], ==, 0);

    g_autoptr(SjWarmupAdvice) brief = suggest("<run end='150'/>" FILLS, 2);
    g_autofree char *verdict = sj_warmup_verdict(brief);
    sj_assert_contains(verdict, "too short to tell");
}

/* "BLOCK: MESSAGE" for the first that is said to grow, or nullptr. */
static char *find_growth(SjProgram *program)
{
    g_autoptr(SjSummary) summary = sj_replicate(program, &(SjStudyOptions){ .jobs = 1 });
    const SjDiagnostics *found = sj_summary_diagnostics(summary);
    for (guint i = 0; i < found->len; i++) {
        const SjDiagnostic *warning = found->pdata[i];
        if (g_str_equal(warning->code, "unbounded"))
            return g_strdup_printf("%s: %s", warning->place.block, warning->message);
    }
    return sj_diagnostics_have_error(found) ? g_strdup("failed") : nullptr;
}

#define AT(gap) SJ_TEST_STATION("interval='" gap "'", "delay='exponential(1)'")

static const struct {
    const char *name, *run, *blocks;
    const char *grows;
} growths[] = {
    { "overloaded", "end='5000'", AT("exponential(0.75)"), "line" },
    { "overloaded-day", "end='480' replications='20'", AT("exponential(0.8)"), "line" },
    { "after-warm-up", "end='6000' warmup='1000'", AT("exponential(0.75)"), "line" },
    { "until-a-count", "stop='done.count >= 5000'", AT("exponential(0.75)"), "line" },
    { "like-clockwork", "end='2000'", SJ_TEST_STATION("interval='1'", "delay='1.02'"), "line" },
    { "each-day-more", "end='10000'", AT("exponential(if(time % 200 &lt; 100, 0.45, 2))"), "line" },
    { "in-a-workstation", "end='3000'",
      "<block id='source' type='create' interval='exponential(0.6)'/><block id='done' type='exit'/>"
      "<block id='lathe' type='workstation' delay='1'/><wire from='source' to='lathe'/><wire "
      "from='lathe' to='done'/>",
      "lathe" },
    { "at-the-source", "end='3000'",
      "<block id='source' type='create' interval='exponential(0.6)'/><block id='done' type='exit'/>"
      "<block id='work' type='activity' delay='1'/><wire from='source' to='work'/><wire "
      "from='work' to='done'/>",
      "source" },
    { "nearly-full", "end='5000'", AT("exponential(1.04)") },
    { "nearly-full-day", "end='480'", AT("exponential(1.05)") },
    { "nearly-full-days", "end='480' replications='10'", AT("exponential(1.05)") },
    { "bursts", "end='3000'",
      SJ_TEST_STATION("interval='exponential(60)' quantity='40'", "delay='1'") },
    { "terminating", "", SJ_TEST_STATION("interval='exponential(0.5)' limit='1000'", "delay='1'") },
    { "cut-off", "end='600'",
      SJ_TEST_STATION("interval='exponential(0.5)' limit='1000'", "delay='1'") },
    { "peak-at-noon", "end='800' replications='10'",
      AT("exponential(if(abs(time - 400) &lt; 150, 0.4, 1.3))") },
    { "peak-at-the-end", "end='800' replications='10'",
      AT("exponential(if(time > 500, 0.4, 1.5))") },
    { "long-peak", "end='800'", AT("exponential(if(time &lt; 650, 0.4, 5))") },
    { "daily-peak", "end='2100'", AT("exponential(if(time % 200 &lt; 100, 0.7, 4))") },
    { "filling", "end='90'", FILLS },
};

static void test_growth(gconstpointer index)
{
    typeof(*growths) *each = &growths[GPOINTER_TO_UINT(index)];
    guint right = 0;
    for (guint seed = 1; seed <= seeds(20); seed++) {
        g_autoptr(SjProgram) program = seeded(each->run, seed, each->blocks);
        g_autofree char *grows = find_growth(program);
        right += each->grows ? grows && g_str_has_prefix(grows, each->grows) : !grows;
    }
    g_test_message("%u of %u right", right, seeds(20));
    g_assert_cmpuint(right, >=,
                     each->grows ? seeds(19) : seeds(20) * 998 / 1000 + !g_test_thorough());
}

/* Neither queue grows for ever, but the run ends too soon to show that. */
static void test_growth_that_will_end(void)
{
    g_autoptr(SjProgram) peak =
        seeded("end='3000'", 1, AT("exponential(if(time &lt; 4000, 0.5, 9))"));
    g_autofree char *in_peak = find_growth(peak);
    sj_assert_contains(in_peak, "grows without bound if that goes on");
    sj_assert_contains(in_peak, "if this is a peak");
    g_autoptr(SjProgram) gated = seeded(
        "end='50'", 1,
        "<block id='source' type='create' interval='1'/><block id='line' type='queue'/>"
        "<block id='gate' type='gate' open='line.entered > 99'/><block id='done' type='exit'/>"
        "<wire from='source' to='line'/><wire from='line' to='gate'/><wire from='gate' "
        "to='done'/>");
    g_autofree char *at_gate = find_growth(gated);
    sj_assert_contains(at_gate, "if that goes on; no item has gone on from it");
}

static void test_no_case_grows(gconstpointer folder)
{
    g_autoptr(GPtrArray) paths = sj_test_find(folder, "*.xml");
    g_assert_cmpuint(paths->len, >, 0);
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(SjDiagnostics) found = sj_diagnostics_new();
        g_autoptr(SjDocument) document = sj_document_load(paths->pdata[i], found);
        g_autoptr(SjProgram) program = document ? sj_compile(document, found) : nullptr;
        g_autofree char *grows = program ? find_growth(program) : nullptr;
        if (grows && !g_str_equal(grows, "failed"))
            g_error("%s: %s", (char *)paths->pdata[i], grows);
    }
}

static void test_no_example_grows(void)
{
    g_autoptr(GPtrArray) paths = sj_test_find("models", "*.xml");
    for (guint i = 0; i < paths->len * (g_test_thorough() ? 40 : 1); i++) {
        g_autoptr(SjDiagnostics) found = sj_diagnostics_new();
        g_autoptr(SjDocument) document = sj_document_load(paths->pdata[i % paths->len], found);
        g_autofree char *seed = g_strdup_printf("%u", i);
        sj_command_set_run(document, "seed", seed);
        sj_command_set_run(document, "replications", i / paths->len % 2 ? "8" : "1");
        g_autoptr(SjProgram) program = sj_compile(document, found);
        g_autofree char *grows = find_growth(program);
        g_assert_cmpstr(grows, ==, nullptr);
    }
}

int main(int argc, char **argv)
{
    sj_test_init(&argc, &argv);
    g_test_add_func("/planning/replications-cover", test_replications_cover);
    g_test_add_func("/planning/batches/cover", test_batches_cover);
    g_test_add_func("/planning/batches/keep-the-means", test_batches_keep_the_means);
    g_test_add_func("/planning/batches/too-short", test_batches_too_short);
    g_test_add_func("/planning/precision/reached", test_precision);
    g_test_add_func("/planning/precision/covers", test_precision_covers);
    g_test_add_func("/planning/warm-up/mser-and-welch", test_mser_and_welch);
    g_test_add_func("/planning/warm-up/suggested", test_warmup);
    for (guint i = 0; i < G_N_ELEMENTS(growths); i++) {
        g_autofree char *path = g_strconcat("/planning/growth/", growths[i].name, nullptr);
        g_test_add_data_func(path, GUINT_TO_POINTER(i), test_growth);
    }
    g_test_add_func("/planning/growth/that-will-end", test_growth_that_will_end);
    g_test_add_data_func("/planning/growth/no-core-case", "tests/cases/core", test_no_case_grows);
    g_test_add_data_func("/planning/growth/no-waiting-case", "tests/cases/waiting",
                         test_no_case_grows);
    g_test_add_func("/planning/growth/no-example", test_no_example_grows);
    return g_test_run();
}

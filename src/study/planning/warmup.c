#include "study/planning/warmup.h"

#include "base/number.h"
#include "study/choice.h"
#include "study/cores.h"
#include "study/tally.h"

#include <gsl/gsl_statistics_double.h>
#include <math.h>

constexpr guint BATCH = 5;
constexpr guint LEAST_BATCHES = 8;
constexpr guint WELCH_WINDOW = 10;
constexpr guint MOST_CURVES = 6;
constexpr guint MOST_REPLICATIONS = 1000;
constexpr guint ROUND = 64; /* replications that are kept at one time */

/* The least squared standard error that dropping up to `most` batches leaves. */
static double find_cut(const double *means, guint count, guint most, guint *cut)
{
    double least = INFINITY;
    for (guint first = 0; first <= most; first++) {
        double rest = count - first;
        double error = gsl_stats_tss(means + first, 1, count - first) / (rest * rest);
        double rounding = pow(1e-9 * gsl_stats_mean(means + first, 1, count - first), 2);
        if (error + rounding < least) {
            least = error;
            *cut = first;
        }
    }
    return least;
}

bool sj_mser5(const double *values, guint count, guint *dropped)
{
    guint n = count / BATCH, cut = 0, later_cut = 0;
    *dropped = 0;
    if (n < LEAST_BATCHES)
        return false;
    g_autofree double *means = g_new(double, n);
    for (gsize i = 0; i < n; i++)
        means[i] = gsl_stats_mean(values + i * BATCH, 1, BATCH);
    double error = find_cut(means, n, n / 2, &cut);
    double later_error = find_cut(means, n, n * 5 / 8, &later_cut);
    *dropped = cut * BATCH;
    /* A late stretch may be calm by chance, which must not undo a clear cut early on. */
    return isfinite(error) && (later_cut == cut || (cut <= n / 4 && error < 2 * later_error));
}

void sj_welch(const double *values, guint count, guint window, double *smooth)
{
    for (guint i = 0; i + window < count; i++) {
        gsize reach = MIN(i, window);
        smooth[i] = gsl_stats_mean(values + i - reach, 1, 2 * reach + 1);
    }
}

static bool suits(const SjResultInfo *result, bool is_named)
{
    return sj_trail_can_follow(result) &&
           (is_named || (result->spec && result->spec->kind == SJ_LEVEL &&
                         result->measure != SJ_MEASURE_PLAIN));
}

/* A model with many levels is stood for by the first few and by all its items together. */
static GArray *choose_results(const SjProgram *program, const char *const *addresses,
                              SjDiagnostics *diagnostics)
{
    GArray *results = sj_results_choose(program, addresses, suits, MOST_CURVES, diagnostics);
    if (results && results->len == MOST_CURVES && !(addresses && *addresses))
        sj_program_find_result(program, "model.items.mean",
                               &g_array_index(results, guint, MOST_CURVES - 1));
    return results;
}

typedef struct {
    SjProgram *program;
    const GArray *results;
    SjTime horizon;
    guint first; /* of this round, from 0 */
    SjTrail *trails[ROUND];
    GAsyncQueue *ended;
    int is_cancelled; /* atomic */
} Round;

static bool is_wanted(double share, gpointer data)
{
    return !g_atomic_int_get(&((Round *)data)->is_cancelled);
}

static void follow_one(gpointer number, gpointer data)
{
    Round *round = data;
    guint replication = GPOINTER_TO_UINT(number);
    round->trails[replication - 1 - round->first] =
        sj_trail_follow(round->program, replication, round->results, round->horizon,
                        SJ_WARMUP_POINTS, &(SjProgress){ is_wanted, round });
    g_async_queue_push(round->ended, number);
}

static void run_round(Round *round, guint count, guint all, guint jobs, const SjProgress *progress)
{
    GThreadPool *pool = g_thread_pool_new(
        follow_one, round, (int)MIN(jobs ? jobs : sj_count_cores(), count), false, nullptr);
    for (guint i = 1; i <= count; i++)
        g_thread_pool_push(pool, GUINT_TO_POINTER(round->first + i), nullptr);
    for (guint done = 0; done < count;) {
        done += g_async_queue_timeout_pop(round->ended, 5000) != nullptr;
        if (progress && progress->report &&
            !progress->report((double)(round->first + done) / all, progress->data))
            g_atomic_int_set(&round->is_cancelled, true);
    }
    g_thread_pool_free(pool, false, true);
}

/* Adds up the replications in order, so that the sums are the same for any number of jobs. */
static bool sum_replications(SjWarmupAdvice *advice, Round *round, SjStretch *sums, guint jobs,
                             const SjProgress *progress)
{
    SjTally *tally = sj_tally_new();
    bool failed = false;
    for (; round->first < advice->replications && !failed && !round->is_cancelled;
         round->first += ROUND) {
        guint count = MIN(ROUND, advice->replications - round->first);
        run_round(round, count, advice->replications, jobs, progress);
        for (guint r = 0; r < count; r++) {
            g_autoptr(SjTrail) trail = round->trails[r];
            if (!trail || failed)
                continue;
            sj_tally_add(tally, round->first + r + 1, trail->diagnostics);
            failed = sj_diagnostics_have_error(trail->diagnostics);
            advice->n_values = MIN(advice->n_values, trail->n_stretches);
            for (guint i = 0; i < trail->n_results; i++) {
                for (guint k = 0; k < trail->n_stretches; k++) {
                    SjStretch stretch = sj_trail_between(trail, i, k, k + 1);
                    SjStretch *sum = &sums[i * SJ_WARMUP_POINTS + k];
                    sum->sum += stretch.sum;
                    sum->weight += trail->is_total[i] ? 1 : stretch.weight;
                }
            }
        }
    }
    g_ptr_array_extend_and_steal(advice->diagnostics, sj_tally_list(tally, true));
    sj_tally_free(tally);
    return !round->is_cancelled;
}

/* A step without data takes the value before it, or the first that there is. */
static void fill_curve(const SjWarmupAdvice *advice, const SjStretch *sums, SjWarmupCurve *curve)
{
    guint first = 0, dropped;
    while (first < advice->n_values && sums[first].weight <= 0)
        first++;
    curve->has_data = first < advice->n_values;
    if (!curve->has_data)
        return;
    for (guint k = 0, latest = first; k < advice->n_values; k++) {
        latest = sums[k].weight > 0 ? k : latest;
        curve->values[k] = sums[latest].sum / sums[latest].weight;
    }
    sj_welch(curve->values, advice->n_values, WELCH_WINDOW, curve->smooth);
    curve->settles = sj_mser5(curve->values, advice->n_values, &dropped);
    curve->warmup = dropped * advice->step;
}

static double round_up(double units)
{
    double grain = units > 0 ? pow(10, floor(log10(units)) - 1) : 1;
    return ceil(units / grain - 1e-6) * grain;
}

static void fill_curves(SjWarmupAdvice *advice, const GArray *results, const SjStretch *sums)
{
    advice->n_smooth = advice->n_values - MIN(advice->n_values, WELCH_WINDOW);
    g_array_set_size(advice->curves, results->len);
    advice->settles = true;
    for (guint i = 0; i < results->len; i++) {
        SjWarmupCurve *curve = &g_array_index(advice->curves, SjWarmupCurve, i);
        curve->result = g_array_index(results, guint, i);
        fill_curve(advice, &sums[(gsize)i * SJ_WARMUP_POINTS], curve);
        advice->settles &= curve->settles;
        advice->warmup = fmax(advice->warmup, round_up(sj_time_to_units(curve->warmup)));
    }
}

/* Returns false if it was cancelled. */
static bool advise(SjWarmupAdvice *advice, const GArray *results, guint jobs,
                   const SjProgress *progress)
{
    SjProgram *program = advice->program;
    /* A run may stop of itself, so the first shows how long they last. */
    g_autoptr(SjTrail) pilot = sj_trail_follow(program, 1, results, SJ_NEVER, 0, progress);
    if (!pilot)
        return false;
    advice->replications = CLAMP(sj_program_info(program)->replications,
                                 SJ_WARMUP_LEAST_REPLICATIONS, MOST_REPLICATIONS);
    advice->step = pilot->ended / SJ_WARMUP_POINTS;
    g_autoptr(GAsyncQueue) ended = g_async_queue_new();
    SjStretch *sums = g_new0(SjStretch, (gsize)results->len * SJ_WARMUP_POINTS);
    bool is_whole = sum_replications(
        advice, &(Round){ program, results, pilot->ended, .ended = ended }, sums, jobs, progress);
    if (is_whole && !sj_diagnostics_have_error(advice->diagnostics))
        fill_curves(advice, results, sums);
    g_free(sums);
    return is_whole;
}

SjWarmupAdvice *sj_warmup_suggest(SjExperiment *experiment, const char *const *addresses,
                                  guint jobs, const SjProgress *progress)
{
    guint variant = sj_experiment_add(
        experiment, &(SjVariant){ "", (SjOverride[]){ { "run.warmup", "0" } }, .n_settings = 1 });
    SjProgram *program = sj_experiment_program(experiment, variant);
    SjWarmupAdvice *advice = g_new(SjWarmupAdvice, 1);
    *advice = (SjWarmupAdvice){ program ? sj_program_ref(program) : nullptr,
                                g_array_new(false, true, sizeof(SjWarmupCurve)), SJ_WARMUP_POINTS,
                                .diagnostics = sj_experiment_diagnostics(experiment, variant) };
    g_autoptr(GArray) results =
        program ? choose_results(program, addresses, advice->diagnostics) : nullptr;
    if (!results || advise(advice, results, jobs, progress))
        return advice;
    sj_warmup_advice_free(advice);
    return nullptr;
}

void sj_warmup_advice_free(SjWarmupAdvice *advice)
{
    g_clear_pointer(&advice->program, sj_program_unref);
    g_array_unref(advice->curves);
    g_ptr_array_unref(advice->diagnostics);
    g_free(advice);
}

static char *time_text(const SjWarmupAdvice *advice, double units)
{
    char number[SJ_NUMBER_SIZE];
    return g_strdup_printf("%s %s", sj_number_brief(number, units, 3),
                           sj_time_unit_symbol(sj_program_info(advice->program)->unit));
}

char *sj_warmup_setting(const SjWarmupAdvice *advice)
{
    return time_text(advice, advice->warmup);
}

char *sj_warmup_remark(const SjWarmupAdvice *advice, const SjWarmupCurve *curve)
{
    if (!curve->settles)
        return g_strdup(curve->has_data ? "has not settled by half-way" : "has no data");
    if (curve->warmup == 0)
        return g_strdup("is no steadier without its start");
    g_autofree char *time = time_text(advice, round_up(sj_time_to_units(curve->warmup)));
    return g_strconcat("settles by ", time, nullptr);
}

char *sj_warmup_verdict(const SjWarmupAdvice *advice)
{
    if (!advice->settles)
        return g_strdup("The run is too short to tell: results still drift half-way through it. "
                        "Lengthen it. A day that starts empty, or a queue that keeps growing, has "
                        "no steady state and takes no warm-up.");
    if (advice->warmup == 0)
        return g_strdup("No warm-up is needed: the results are no steadier without the start.");
    g_autofree char *time = sj_warmup_setting(advice);
    bool is_large = advice->warmup > 0.2 * sj_time_to_units(advice->step) * advice->n_values;
    return g_strdup_printf("Use a warm-up of %s.%s", time,
                           is_large ? " That is much of the run, so lengthen the run too." : "");
}

#include "study/summary-private.h"

#include "study/details.h"
#include "study/fingerprint.h"

#include <gsl/gsl_cdf.h>

struct SjSummary {
    SjProgram *program;
    GBytes *bytes;
    const double *values;
    gsize n_results;
    guint replications;
    double student_t; /* for a result that every replication has, as most are */
    SjDiagnostics *diagnostics;
    GHashTable *histograms; /* by result; nullptr with none */
    guint64 *fingerprints;
};

static double student_t(guint count)
{
    return count < 2 ? NAN : gsl_cdf_tdist_Pinv(0.975, count - 1);
}

SjSummary *sj_summary_new(SjProgram *program, GBytes *values, guint replications,
                          SjDiagnostics *diagnostics)
{
    SjSummary *summary = g_atomic_rc_box_new(SjSummary);
    *summary = (SjSummary){
        .program = sj_program_ref(program),
        .bytes = values ? g_bytes_ref(values) : nullptr,
        .values = values ? g_bytes_get_data(values, nullptr) : nullptr,
        .n_results = sj_program_info(program)->n_results,
        .replications = replications,
        .student_t = student_t(replications),
        .diagnostics = diagnostics,
    };
    return summary;
}

SjSummary *sj_summary_of_run(SjProgram *program, SjRun *run)
{
    gsize size = sj_program_info(program)->n_results * sizeof(double);
    double *row = g_malloc(size);
    sj_run_results(run, row);
    g_autoptr(GBytes) values = g_bytes_new_take(row, size);

    const SjDiagnostics *found = sj_run_diagnostics(run);
    SjDiagnostics *diagnostics = sj_diagnostics_new();
    for (guint i = 0; i < found->len; i++)
        sj_diagnostics_add_copy(diagnostics, found->pdata[i]);
    g_autoptr(SjDetails) details = sj_details_new(program);
    if (details) {
        g_autoptr(SjRunDetails) own = sj_run_details(run);
        sj_details_add(details, own, diagnostics);
    }
    SjSummary *summary = details ? sj_details_summarize(details, values, diagnostics)
                                 : sj_summary_new(program, values, 1, diagnostics);
    guint64 fingerprint = sj_run_fingerprint(run);
    sj_summary_take_fingerprints(summary, g_atomic_rc_box_dup(sizeof fingerprint, &fingerprint));
    return summary;
}

void sj_summary_take_fingerprints(SjSummary *summary, guint64 *fingerprints)
{
    summary->fingerprints = fingerprints;
}

guint64 sj_summary_run_fingerprint(const SjSummary *summary, guint replication)
{
    return summary->fingerprints ? summary->fingerprints[replication - 1] : 0;
}

guint64 sj_summary_fingerprint(const SjSummary *summary)
{
    guint64 all = 0;
    for (guint replication = 1; replication <= summary->replications; replication++)
        all = all * 0x9e3779b97f4a7c15 + sj_summary_run_fingerprint(summary, replication);
    return all;
}

void sj_summary_add_histogram(SjSummary *summary, guint result, GArray *bins)
{
    if (!summary->histograms)
        summary->histograms =
            g_hash_table_new_full(nullptr, nullptr, nullptr, (GDestroyNotify)g_array_unref);
    g_hash_table_insert(summary->histograms, GUINT_TO_POINTER(result), bins);
}

const GArray *sj_summary_histogram(const SjSummary *summary, guint result)
{
    return summary->histograms ? g_hash_table_lookup(summary->histograms, GUINT_TO_POINTER(result))
                               : nullptr;
}

SjSummary *sj_summary_ref(SjSummary *summary)
{
    return g_atomic_rc_box_acquire(summary);
}

static void clear_summary(gpointer data)
{
    SjSummary *summary = data;
    sj_program_unref(summary->program);
    g_bytes_unref(summary->bytes);
    g_clear_pointer(&summary->fingerprints, g_atomic_rc_box_release);
    g_clear_pointer(&summary->histograms, g_hash_table_unref);
    g_ptr_array_unref(summary->diagnostics);
}

void sj_summary_unref(SjSummary *summary)
{
    g_atomic_rc_box_release_full(summary, clear_summary);
}

const SjProgram *sj_summary_program(const SjSummary *summary)
{
    return summary->program;
}

guint sj_summary_replications(const SjSummary *summary)
{
    return summary->replications;
}

const SjDiagnostics *sj_summary_diagnostics(const SjSummary *summary)
{
    return summary->diagnostics;
}

double sj_summary_value(const SjSummary *summary, guint result, guint replication)
{
    if (replication < 1 || replication > summary->replications)
        return NAN;
    return summary->values[(replication - 1) * summary->n_results + result];
}

/* A result's values lie a row apart, too far for the processor to fetch them ahead by itself. */
static double *gather(const SjSummary *summary, guint result)
{
    constexpr gsize AHEAD = 32;
    double *column = g_new(double, summary->replications);
    for (gsize row = 0; row < summary->replications; row++) {
        if (row + AHEAD < summary->replications)
            __builtin_prefetch(summary->values + (row + AHEAD) * summary->n_results + result);
        column[row] = summary->values[row * summary->n_results + result];
    }
    return column;
}

static SjEstimate estimate_of(const SjSummary *summary, const double *column)
{
    SjEstimate estimate = { .mean = NAN, .half_width = NAN };
    bool identical = true;
    long double sum = 0; /* whose range no sum of doubles, or of their squares, leaves */
    for (gsize row = 0; row < summary->replications; row++) {
        double value = column[row];
        if (isnan(value))
            continue;
        if (estimate.count++ == 0)
            estimate.mean = value;
        identical = identical && value == estimate.mean;
        sum += value;
    }
    if (estimate.count < 2)
        return estimate;
    if (identical) {
        estimate.half_width = isfinite(estimate.mean) ? 0 : NAN;
        return estimate;
    }

    long double mean = sum / estimate.count;
    long double squares = 0;
    for (gsize row = 0; row < summary->replications; row++) {
        double value = column[row];
        if (!isnan(value))
            squares += (value - mean) * (value - mean);
    }
    bool complete = estimate.count == summary->replications;
    estimate.mean = (double)mean;
    estimate.half_width = (complete ? summary->student_t : student_t(estimate.count)) *
                          (double)sqrtl(squares / (estimate.count - 1) / estimate.count);
    return estimate;
}

SjEstimate sj_summary_estimate(const SjSummary *summary, guint result)
{
    if (summary->replications == 1) {
        double value = summary->values[result];
        if (isnan(value))
            return (SjEstimate){ .mean = NAN, .half_width = NAN };
        return (SjEstimate){ .mean = value, .half_width = NAN, .count = 1 };
    }
    double *column = gather(summary, result);
    SjEstimate estimate = estimate_of(summary, column);
    g_free(column);
    return estimate;
}

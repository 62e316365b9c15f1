#include "study/study-private.h"

#include "base/arena.h"
#include "model/element-private.h"
#include "study/fingerprint.h"
#include "study/summary-private.h"

#include <sys/mman.h>

enum {
    DIAGNOSTIC_SIZE = 1 << 8, /* roughly, in bytes */
    HISTOGRAM_SIZE = 1 << 12,
};

/* What a replication that ended ahead of its turn has to hand in, beside its row of results. */
typedef struct {
    SjDiagnostics *diagnostics;
    GString *records;      /* or nullptr */
    SjRunDetails *details; /* or nullptr */
} Early;

/* Most have nothing, and share this. */
static Early plain_early = { &(SjDiagnostics){} };

static void free_early(gpointer data)
{
    Early *early = data;
    if (early == &plain_early)
        return;
    g_ptr_array_unref(early->diagnostics);
    if (early->records)
        g_string_free(early->records, true);
    g_clear_pointer(&early->details, sj_run_details_free);
    g_free(early);
}

static gsize early_size(const Early *early)
{
    const SjRunDetails *details = early->details;
    return (early->diagnostics->len + (gsize)1) * DIAGNOSTIC_SIZE +
           (early->records ? early->records->len : 0) +
           (details ? details->statistics->len * sizeof(double) +
                          (gsize)details->histograms->len * HISTOGRAM_SIZE
                    : 0);
}

static void refuse(SjStudy *study, const char *reason)
{
    g_autoptr(SjDiagnostics) diagnostics = sj_diagnostics_new();
    sj_diagnostics_add(diagnostics, SJ_ERROR, "limit", &(SjPlace){},
                       "%u replications of %u results each are %s; ask for fewer replications",
                       study->total, study->info->n_results, reason);
    sj_tally_add(study->tally, 1, diagnostics);
    study->failed = true;
    study->wanted = study->done;
}

/* Threads that fault pages in wait for each other, and a result is read from every row. */
static void ask_for_large_pages(gpointer memory, gsize size)
{
    gsize before = -(guintptr)memory % SJ_LARGE_PAGE;
    if (size >= before + SJ_LARGE_PAGE)
        madvise((char *)memory + before, (size - before) / SJ_LARGE_PAGE * SJ_LARGE_PAGE,
                MADV_HUGEPAGE);
}

/* Summaries keep the old rows, so these are copied and not moved. */
static void make_room(SjStudy *study)
{
    gsize width = study->info->n_results;
    if ((guint64)width * study->total > SJ_STUDY_MOST_VALUES) {
        refuse(study, "past the limit of " G_STRINGIFY(SJ_STUDY_MOST_VALUES) " values");
        return;
    }
    guint room = MAX(study->total, MIN(2 * study->room, (guint)(SJ_STUDY_MOST_VALUES / width)));
    double *values = g_try_new(double, width *room);
    if (!values) {
        refuse(study, "more than fit in memory");
        return;
    }
    ask_for_large_pages(values, width * room * sizeof(double));
    guint64 *fingerprints = g_atomic_rc_box_alloc(room * sizeof(guint64));
    if (study->values) {
        memcpy(values, study->values, width * study->room * sizeof(double));
        memcpy(fingerprints, study->fingerprints, study->room * sizeof(guint64));
        g_atomic_rc_box_release(study->fingerprints);
        g_bytes_unref(study->bytes);
    }
    study->room = room;
    study->values = values;
    study->bytes = g_bytes_new_take(values, width * room * sizeof(double));
    study->fingerprints = fingerprints;
}

void sj_study_extend(SjStudy *study, guint count)
{
    if (count <= study->total)
        return;
    if (study->wanted == study->total && !study->failed)
        study->wanted = count;
    study->total = count;
    if (study->wanted > study->room)
        make_room(study);
}

SjStudy *sj_study_new_from(SjProgram *program, guint first, guint count)
{
    SjStudy *study = g_new0(SjStudy, 1);
    study->program = sj_program_ref(program);
    study->info = sj_program_info(program);
    study->skipped = first - 1;
    study->early = g_hash_table_new_full(nullptr, nullptr, nullptr, free_early);
    study->tally = sj_tally_new();
    study->details = sj_details_new(program);
    sj_study_extend(study, count);
    return study;
}

SjStudy *sj_study_new(SjProgram *program)
{
    return sj_study_new_from(program, 1, sj_program_info(program)->replications);
}

void sj_study_free(SjStudy *study)
{
    sj_tally_free(study->tally);
    g_clear_pointer(&study->details, sj_details_free);
    g_hash_table_unref(study->early);
    g_bytes_unref(study->bytes);
    g_clear_pointer(&study->fingerprints, g_atomic_rc_box_release);
    sj_program_unref(study->program);
    g_free(study);
}

static SjDiagnostics *copy_diagnostics(const SjDiagnostics *diagnostics)
{
    SjDiagnostics *copy = sj_diagnostics_new();
    for (guint i = 0; i < diagnostics->len; i++)
        sj_diagnostics_add_copy(copy, diagnostics->pdata[i]);
    return copy;
}

static SjRunOutcome read_run(SjRun *run, guint replication, double *values)
{
    SjRunOutcome outcome = { .replication = replication,
                             .diagnostics = sj_unconst(sj_run_diagnostics(run)) };
    if (!sj_diagnostics_have_error(outcome.diagnostics)) {
        sj_run_results(run, values);
        outcome.values = values;
        outcome.fingerprint = sj_run_fingerprint(run);
        outcome.details = sj_run_details(run);
    }
    return outcome;
}

static double *row_of(const SjStudy *study, guint replication)
{
    return study->values + (gsize)(replication - 1) * study->info->n_results;
}

SjRunOutcome sj_study_read_run(SjStudy *study, SjRun *run, guint replication)
{
    return read_run(run, study->skipped + replication, row_of(study, replication));
}

void sj_run_outcome_free(SjRunOutcome *outcome)
{
    g_free(outcome->values);
    g_ptr_array_unref(outcome->diagnostics);
    g_clear_pointer(&outcome->details, sj_run_details_free);
    g_free(outcome);
}

static void count_next(SjStudy *study, const SjDiagnostics *diagnostics,
                       const SjRunDetails *details)
{
    guint number = study->skipped + study->done + 1;
    bool failed = sj_diagnostics_have_error(diagnostics);
    sj_tally_add(study->tally, number, diagnostics);
    if (details) {
        g_autoptr(SjDiagnostics) refusal = sj_diagnostics_new();
        failed = !sj_details_add(study->details, details, refusal);
        sj_tally_add(study->tally, number, refusal);
    }
    if (failed) {
        study->failed = true;
        study->wanted = study->done;
    } else {
        study->done++;
    }
}

static void count_early_ones(SjStudy *study)
{
    while (study->done < study->wanted) {
        gpointer next = GUINT_TO_POINTER(study->done + 1);
        Early *early = g_hash_table_lookup(study->early, next);
        if (!early)
            break;
        study->held -= early_size(early);
        if (early->records)
            sj_job_pool_write(study->pool, early->records);
        count_next(study, early->diagnostics, early->details);
        g_hash_table_remove(study->early, next);
    }
}

static Early *hold_back(SjRunOutcome *outcome, GString **records)
{
    bool has_records = records && (*records)->len > 0;
    if (outcome->diagnostics->len == 0 && !outcome->details && !has_records)
        return &plain_early;
    Early *early = g_new(Early, 1);
    *early = (Early){ .diagnostics = copy_diagnostics(outcome->diagnostics),
                      .details = g_steal_pointer(&outcome->details) };
    if (has_records) {
        early->records = *records;
        *records = g_string_new(nullptr);
    }
    return early;
}

void sj_study_hand_in(SjStudy *study, SjRunOutcome *outcome, GString **records)
{
    guint replication = outcome->replication - study->skipped;
    study->fingerprints[replication - 1] = outcome->fingerprint;
    if (replication == study->done + 1) {
        count_next(study, outcome->diagnostics, outcome->details);
        count_early_ones(study);
        return;
    }
    Early *early = hold_back(outcome, records);
    study->held += early_size(early);
    g_hash_table_insert(study->early, GUINT_TO_POINTER(replication), early);
    if (!outcome->values)
        study->wanted = MIN(study->wanted, replication);
}

void sj_study_add(SjStudy *study, SjRun *run)
{
    g_return_if_fail(study->done < study->wanted);
    SjRunOutcome outcome = sj_study_read_run(study, run, study->done + 1);
    sj_study_hand_in(study, &outcome, nullptr);
    g_clear_pointer(&outcome.details, sj_run_details_free);
}

bool sj_study_lacks(const SjStudy *study, guint replication)
{
    return replication > study->skipped + study->done &&
           replication - study->skipped <= study->wanted &&
           !g_hash_table_contains(study->early, GUINT_TO_POINTER(replication - study->skipped));
}

guint sj_study_count_lacking(const SjStudy *study)
{
    guint count = 0;
    if (g_hash_table_size(study->early) == 0)
        return study->wanted - study->done;
    for (guint number = study->done + 1; number <= study->wanted; number++)
        count += sj_study_lacks(study, study->skipped + number);
    return count;
}

bool sj_study_accept(SjStudy *study, SjRunOutcome *outcome)
{
    bool lacked = sj_study_lacks(study, outcome->replication);
    if (lacked && outcome->values)
        memcpy(row_of(study, outcome->replication - study->skipped), outcome->values,
               study->info->n_results * sizeof(double));
    if (lacked)
        sj_study_hand_in(study, outcome, nullptr);
    sj_run_outcome_free(outcome);
    return lacked;
}

bool sj_study_finish(SjStudy *study, const SjStudyOptions *options)
{
    return sj_studies_finish(&study, 1, options);
}

bool sj_study_has_failed(const SjStudy *study)
{
    return study->failed;
}

guint sj_study_done(const SjStudy *study)
{
    return study->done;
}

SjDiagnostics *sj_study_diagnostics(const SjStudy *study)
{
    return sj_tally_list(study->tally, study->skipped + study->total > 1);
}

SjSummary *sj_study_summarize(const SjStudy *study)
{
    SjDiagnostics *diagnostics = sj_study_diagnostics(study);
    SjSummary *summary =
        study->details ? sj_details_summarize(study->details, study->bytes, diagnostics)
                       : sj_summary_new(study->program, study->bytes, study->done, diagnostics);
    if (study->fingerprints)
        sj_summary_take_fingerprints(summary, g_atomic_rc_box_acquire(study->fingerprints));
    return summary;
}

static double share_of_study(const SjProgramInfo *info, double replications, guint total)
{
    return info->end == SJ_NEVER && replications == 0 ? -1 : replications / MAX(total, 1);
}

double sj_progress_at(const SjProgramInfo *info, guint done, SjTime time)
{
    return share_of_study(info, done + sj_share_of_run(info, time), info->replications);
}

double sj_study_progress(const SjStudy *study)
{
    double replications = study->done + g_hash_table_size(study->early) +
                          (study->pool ? sj_job_pool_under_way(study->pool, study) : 0);
    return share_of_study(study->info, replications, study->total);
}

SjSummary *sj_replicate(SjProgram *program, const SjStudyOptions *options)
{
    g_autoptr(SjStudy) study = sj_study_new(program);
    return sj_study_finish(study, options) ? sj_study_summarize(study) : nullptr;
}

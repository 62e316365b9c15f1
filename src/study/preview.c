#include "study/preview.h"

#include "study/cores.h"
#include "study/study.h"

enum {
    SLICE_STEPS = 4096,
    REPORT_INTERVAL = 200000, /* microseconds */
    WORK_PER_REPORT = 8,      /* times the cost of a report, before making another */
};

struct SjPreview {
    SjProgram *program;
    SjPreviewBounds bounds;
    gint64 deadline;
    GThread *thread;
    gint halt; /* atomic: why it must stop, as an SjPreviewState; SJ_PREVIEW_GOING if it need not */

    SjFlows *flows; /* these three belong to the study's watcher */
    gint64 report_due;
    guint reported;

    GMutex lock; /* for the rest */
    SjReadings *readings;
    SjPreviewState state;
};

static bool may_go_on(const SjRun *run, gpointer data)
{
    SjPreview *preview = data;
    SjPreviewState halt = SJ_PREVIEW_GOING;
    if (sj_run_items(run) > preview->bounds.items)
        halt = SJ_PREVIEW_PILES_UP;
    else if (sj_program_info(preview->program)->end == SJ_NEVER &&
             sj_run_events(run) > preview->bounds.events)
        halt = SJ_PREVIEW_ENDLESS;
    else if (g_get_monotonic_time() > preview->deadline)
        halt = SJ_PREVIEW_TOO_LONG;
    g_atomic_int_compare_and_exchange(&preview->halt, SJ_PREVIEW_GOING, (gint)halt);
    return g_atomic_int_get(&preview->halt) == SJ_PREVIEW_GOING;
}

static void report(SjPreview *preview, const SjStudy *study, SjPreviewState state)
{
    g_autoptr(SjSummary) summary = sj_study_summarize(study);
    SjReadings *readings = sj_readings_new(summary, preview->flows);
    g_mutex_lock(&preview->lock);
    g_clear_pointer(&preview->readings, sj_readings_unref);
    preview->readings = readings;
    preview->state = state;
    g_mutex_unlock(&preview->lock);
}

static bool watch(const SjStudy *study, gpointer data)
{
    SjPreview *preview = data;
    gint64 began = g_get_monotonic_time();
    if (g_atomic_int_get(&preview->halt) != SJ_PREVIEW_GOING)
        return false;
    if (began >= preview->report_due && sj_study_done(study) > preview->reported) {
        report(preview, study, SJ_PREVIEW_GOING);
        gint64 now = g_get_monotonic_time();
        preview->reported = sj_study_done(study);
        preview->report_due = now + MAX(REPORT_INTERVAL, (now - began) * WORK_PER_REPORT);
    }
    return true;
}

/* It alone is observed, since that slows a run. Returns whether it came to its end. */
static bool count_first_replication(SjPreview *preview, SjStudy *study)
{
    g_autoptr(SjRun) run = sj_run_new(preview->program, 1);
    sj_run_observe(run, &(SjObserver){ .message = sj_flows_observe, .data = preview->flows });
    while (sj_run_advance(run, SJ_NEVER, SLICE_STEPS) == SJ_RUN_GOING)
        if (!may_go_on(run, preview))
            return false;
    sj_study_add(study, run);
    return true;
}

static gpointer work(gpointer data)
{
    SjPreview *preview = data;
    g_autoptr(SjStudy) study = sj_study_new(preview->program);
    g_autoptr(SjFlows) flows = preview->flows = sj_flows_new(preview->program);
    SjStudyOptions options = {
        .jobs = MAX(sj_count_cores() - 1, 1), .watch = watch, .allows = may_go_on, .data = preview
    };
    bool whole = sj_study_has_failed(study) ||
                 (count_first_replication(preview, study) && sj_study_finish(study, &options));
    SjPreviewState halt = (SjPreviewState)g_atomic_int_get(&preview->halt);
    if (halt == SJ_PREVIEW_COMPLETE)
        return nullptr;
    if (sj_study_has_failed(study))
        report(preview, study, SJ_PREVIEW_FAILED);
    else
        report(preview, study, whole ? SJ_PREVIEW_COMPLETE : halt);
    return nullptr;
}

SjPreview *sj_preview_new(SjProgram *program, SjPreviewBounds bounds)
{
    SjPreview *preview = g_new0(SjPreview, 1);
    gint64 now = g_get_monotonic_time();
    preview->program = sj_program_ref(program);
    preview->bounds = bounds;
    preview->deadline = now + (gint64)(bounds.seconds * G_USEC_PER_SEC);
    preview->report_due = now + REPORT_INTERVAL;
    g_mutex_init(&preview->lock);
    preview->thread = g_thread_new("preview", work, preview);
    return preview;
}

void sj_preview_free(SjPreview *preview)
{
    /* This reason to halt means that nobody awaits a report. */
    g_atomic_int_set(&preview->halt, SJ_PREVIEW_COMPLETE);
    g_thread_join(preview->thread);
    g_clear_pointer(&preview->readings, sj_readings_unref);
    g_mutex_clear(&preview->lock);
    sj_program_unref(preview->program);
    g_free(preview);
}

SjReadings *sj_preview_take(SjPreview *preview, SjPreviewState *state)
{
    g_mutex_lock(&preview->lock);
    SjReadings *readings = g_steal_pointer(&preview->readings);
    *state = preview->state;
    g_mutex_unlock(&preview->lock);
    return readings;
}

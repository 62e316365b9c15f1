/* What a report runs for itself: replication 1 for its charts, the model's scenarios, and its
 * optimiser. */
#include "ui/paint/page-private.h"

constexpr int SLICE_STEPS = 1 << 16;

typedef struct {
    bool (*report)(double share, gpointer data);
    gpointer data;
    GCancellable *cancellable;
} Watcher;

static bool goes_on(gpointer watcher)
{
    return !g_cancellable_is_cancelled(((const Watcher *)watcher)->cancellable);
}

static bool watch(const SjExperiment *experiment, gpointer data)
{
    const Watcher *watcher = data;
    if (watcher->report)
        watcher->report(sj_experiment_progress(experiment), watcher->data);
    return goes_on(data);
}

static void record(SjPage *page, Watcher *watcher)
{
    g_autoptr(SjRun) run = sj_run_new(page->program, 1);
    g_autoptr(SjRecorder) recorder = sj_recorder_new(page->program, run, page->keys, 0);
    while (sj_run_advance(run, SJ_NEVER, SLICE_STEPS) == SJ_RUN_GOING) {
        if (!goes_on(watcher))
            return;
    }
    page->recording = sj_recorder_take(recorder, 0, true);
}

SjSavedWork *sj_page_save_work(SjPage *page, char *(*edition)(void))
{
    page->saved_work = sj_saved_work_new(page->origin->document, "Report", edition);
    sj_saved_work_include(page->saved_work, page->program, "", page->origin->files);
    return page->saved_work;
}

bool sj_page_has_scenarios(const SjPage *page)
{
    return sj_element_count(page->model, "scenario") + sj_element_count(page->model, "vary") > 0;
}

bool sj_page_has_objective(const SjPage *page)
{
    return sj_element_count(page->model, "objective") > 0;
}

/* Nobody knows how long a search will take. */
static bool watch_search(const SjExperiment *experiment, gpointer data)
{
    const Watcher *watcher = data;
    if (watcher->report)
        watcher->report(-1, watcher->data);
    return goes_on(data);
}

static bool optimise(SjPage *page, guint jobs, Watcher *watcher, GError **error)
{
    /* The origin's warnings tell of these. */
    g_autoptr(SjDiagnostics) mistakes = sj_diagnostics_new();
    g_autoptr(SjProblem) problem = sj_problem_read(page->document, SJ_ERROR, mistakes);
    if (!problem)
        return true;
    g_autoptr(SjExperiment) experiment = sj_experiment_new(page->document);
    sj_experiment_save_work(experiment, page->saved_work);
    page->optimum = sj_optimise(experiment, problem,
                                &(SjOptimiserOptions){ { jobs, watch_search, .data = watcher } });
    return sj_stamps_merge(page->files, sj_experiment_files(experiment), error);
}

bool sj_page_export_diagram(SjPage *page, const SjSummary *summary, SjExport *export,
                            GError **error)
{
    if (page->keys->len > 0)
        record(page, &(Watcher){});
    page->summary = page->gauges.summary = summary;
    return sj_export_diagram(export, page->model, &page->gauges, error);
}

bool sj_page_run(SjPage *page, guint jobs, bool (*report)(double share, gpointer data),
                 gpointer data, GCancellable *cancellable, GError **error)
{
    Watcher watcher = { report, data, cancellable };
    if (page->keys->len > 0)
        record(page, &watcher);
    g_autoptr(SjExperiment) experiment =
        sj_page_has_scenarios(page)
            ? sj_scenarios_prepare(page->document, goes_on, &watcher, page->scenario_messages)
            : nullptr;
    /* The scenarios are compiled now, and the origin may be from long before. */
    if (experiment && !sj_stamps_merge(page->files, sj_experiment_files(experiment), error))
        return false;
    if (experiment)
        sj_experiment_save_work(experiment, page->saved_work);
    if (experiment &&
        sj_experiment_run(
            experiment, &(SjExperimentOptions){ .jobs = jobs, .watch = watch, .data = &watcher })) {
        page->scenarios = sj_scenario_results_new(experiment);
        g_ptr_array_extend_and_steal(page->scenario_messages,
                                     sj_scenario_results_messages(page->scenarios));
    }
    if (sj_page_has_objective(page) && goes_on(&watcher) && !optimise(page, jobs, &watcher, error))
        return false;
    return !g_cancellable_set_error_if_cancelled(cancellable, error);
}

const GArray *sj_page_files(const SjPage *page)
{
    return page->files;
}

const SjDiagnostics *sj_page_scenario_messages(const SjPage *page)
{
    return page->scenario_messages;
}

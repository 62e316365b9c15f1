#include "ui/app/study/scenarios-page.h"

#include "ui/app/common/resume-notice.h"
#include "ui/app/common/widgets.h"
#include "ui/app/common/worker.h"
#include "ui/app/study/comparison-view.h"
#include "ui/app/study/save-results.h"
#include "ui/app/study/scenarios-form.h"
#include "ui/edition/edition.h"

constexpr guint MOST_MESSAGES = 4;
/* The runs stand still while results are gathered, for at most about one part in this many. */
constexpr int REST_PER_GATHERING = 20;

struct _SjScenariosPage {
    GtkBox parent_instance;
    GtkScrolledWindow *form_place;
    GtkButton *run;
    GtkWidget *status;
    GtkProgressBar *bar;
    GtkWidget *save;
    GtkWidget *messages;
    GtkWidget *empty;
    AdwBin *view_place;
    SjResumeNotice *notice;

    SjWorkspace *workspace;
    SjComparisonView *view;
    SjScenarioResults *results;
    char *signature; /* of the scenarios that were last started */
    bool model_changed;
    SjWorker *worker;

    /* These are the worker's while there is one. */
    SjDocument *document;
    SjExperiment *experiment;
    SjSavedWork *saved_work;
    SjDiagnostics *refusal;
    SjWorker *own_task;
    gint64 gather_at;
    bool is_whole;
    _Atomic double progress;
};

G_DEFINE_FINAL_TYPE(SjScenariosPage, sj_scenarios_page, GTK_TYPE_BOX)

static bool goes_on(gpointer worker)
{
    return !sj_worker_is_cancelled(worker);
}

static bool watch(const SjExperiment *experiment, gpointer data)
{
    SjScenariosPage *self = data;
    gint64 began = g_get_monotonic_time();
    if (sj_worker_wants_news(self->own_task) && began >= self->gather_at) {
        self->progress = sj_experiment_progress(experiment);
        sj_worker_post(self->own_task, sj_scenario_results_new(experiment));
        self->gather_at = began + REST_PER_GATHERING * (g_get_monotonic_time() - began);
    }
    return goes_on(self->own_task);
}

static void work(SjWorker *worker, gpointer data)
{
    SjScenariosPage *self = data;
    self->own_task = worker;
    if (!self->experiment)
        self->experiment = sj_scenarios_prepare(self->document, goes_on, worker, self->refusal);
    if (!self->experiment)
        return;
    sj_experiment_save_work(self->experiment, self->saved_work);
    self->is_whole =
        sj_experiment_run(self->experiment, &(SjExperimentOptions){ .watch = watch, .data = self });
    if (self->is_whole)
        sj_saved_work_discard(self->saved_work);
    sj_worker_post(worker, sj_scenario_results_new(self->experiment));
}

/* All that says which scenarios there are; nullptr while that is unclear. */
static char *describe_scenarios(SjScenariosPage *self, guint *count)
{
    g_autoptr(SjDiagnostics) unused = sj_diagnostics_new();
    g_autoptr(GPtrArray) scenarios =
        sj_scenarios_read(sj_workspace_document(self->workspace), SJ_ERROR, unused);
    *count = scenarios ? scenarios->len : 0;
    if (!scenarios)
        return nullptr;
    GString *text = g_string_new(nullptr);
    for (guint i = 0; i < scenarios->len; i++) {
        const SjScenario *scenario = scenarios->pdata[i];
        g_string_append(g_string_append_c(text, '\1'), scenario->name);
        for (guint k = 0; k < scenario->addresses->len; k++)
            g_string_append_printf(text, "\2%s\2%s", (char *)scenario->addresses->pdata[k],
                                   (char *)scenario->values->pdata[k]);
    }
    return g_string_free(text, false);
}

static bool is_stale(SjScenariosPage *self, guint *count)
{
    g_autofree char *signature = describe_scenarios(self, count);
    return self->model_changed || g_strcmp0(signature, self->signature) != 0;
}

static char *describe_state(SjScenariosPage *self, guint count, bool stale)
{
    guint64 done = 0, wanted = 0;
    for (guint i = 0; self->results && i < self->results->count; i++) {
        const SjScenarioResult *scenario = &self->results->scenarios[i];
        done += sj_scenario_done(scenario);
        wanted += scenario->summary ? scenario->wanted : 0;
    }
    if (!self->results && !self->worker && count == 0)
        return g_strdup("");
    if (!self->results)
        return self->worker ? g_strdup("Starting…") : sj_count_text(count, "scenario");
    if (stale)
        return g_strdup("The model has changed since these results");
    if (done == wanted && !self->worker)
        return sj_count_text((guint)done, "replication");
    return g_strdup_printf("%s%" G_GUINT64_FORMAT " of %" G_GUINT64_FORMAT " replications%s",
                           self->worker ? "" : "Stopped after ", done, wanted,
                           self->worker ? "…" : "");
}

static void show_state(SjScenariosPage *self)
{
    guint count;
    bool stale = is_stale(self, &count);
    bool can_go_on = !self->worker && !stale && self->experiment && !self->is_whole;
    g_autofree char *state = describe_state(self, count, stale);
    sj_label_show(self->status, state);
    sj_resume_notice_show(self->notice, stale ? nullptr : self->saved_work);
    sj_widget_set_class(self->status, "warning", stale && self->results);
    sj_widget_set_class(self->view, "stale", stale);
    gtk_button_set_label(self->run, self->worker ? "Stop"
                                    : can_go_on  ? "Continue"
                                                 : "Run Scenarios");
    sj_widget_set_class(self->run, "suggested-action", !self->worker);
    gtk_widget_set_sensitive(GTK_WIDGET(self->run), self->worker || count > 0);
    gtk_widget_set_sensitive(self->save, self->results && !stale);
    gtk_widget_set_visible(GTK_WIDGET(self->bar), self->worker != nullptr);
    gtk_widget_set_visible(self->empty, !self->results);
    gtk_widget_set_visible(GTK_WIDGET(self->view_place), self->results != nullptr);
}

/* Errors come first, so that warnings cannot crowd them out. */
static void show_messages(SjScenariosPage *self, const SjDiagnostics *messages)
{
    g_autoptr(GString) text = g_string_new(nullptr);
    guint shown = 0;
    for (int severity = SJ_ERROR; severity >= SJ_WARNING; severity--) {
        for (guint i = 0; i < messages->len && shown < MOST_MESSAGES; i++) {
            if ((int)((const SjDiagnostic *)messages->pdata[i])->severity != severity)
                continue;
            g_autofree char *line = sj_diagnostic_describe(messages->pdata[i]);
            g_string_append_printf(text, "%s%s", shown++ ? "\n" : "", line);
        }
    }
    if (messages->len > shown)
        g_string_append_printf(text, "\n…and %u more", messages->len - shown);
    sj_label_show(self->messages, text->str);
    sj_widget_set_class(self->messages, "error", sj_diagnostics_have_error(messages));
    sj_widget_set_class(self->messages, "warning", !sj_diagnostics_have_error(messages));
}

static void hear(gpointer news, bool is_last, gpointer data)
{
    SjScenariosPage *self = data;
    if (is_last)
        g_clear_pointer(&self->worker, sj_worker_free);
    if (news) {
        g_clear_pointer(&self->results, sj_scenario_results_unref);
        self->results = news;
        g_autoptr(SjDiagnostics) messages = sj_scenario_results_messages(news);
        show_messages(self, messages);
        sj_comparison_view_show(self->view, news);
        gtk_progress_bar_set_fraction(self->bar, self->progress);
    } else if (is_last) {
        show_messages(self, self->refusal);
    }
    if (news || is_last)
        show_state(self);
}

static void forget(SjScenariosPage *self)
{
    g_clear_pointer(&self->worker, sj_worker_free);
    g_clear_pointer(&self->results, sj_scenario_results_unref);
    g_clear_pointer(&self->experiment, sj_experiment_free);
    g_clear_pointer(&self->saved_work, sj_saved_work_free);
    g_clear_pointer(&self->refusal, g_ptr_array_unref);
    g_clear_pointer(&self->document, sj_document_free);
    g_clear_pointer(&self->signature, g_free);
}

static void run_or_stop(SjScenariosPage *self)
{
    if (self->worker) {
        sj_worker_cancel(self->worker);
        return;
    }
    sj_workspace_flush(self->workspace);
    sj_workspace_notice_files(self->workspace);
    guint count;
    /* The workspace knows nothing of a file that only a scenario reads. */
    if (is_stale(self, &count) || !self->experiment || self->is_whole ||
        sj_stamps_have_changed(sj_experiment_files(self->experiment))) {
        forget(self);
        self->document = sj_document_copy(sj_workspace_document(self->workspace));
        self->saved_work = sj_saved_work_new(self->document, "Scenarios", sj_edition);
        sj_resume_notice_show(self->notice, nullptr);
        self->refusal = sj_diagnostics_new();
        self->signature = describe_scenarios(self, &count);
        self->model_changed = false;
        sj_label_show(self->messages, nullptr);
        gtk_progress_bar_set_fraction(self->bar, 0);
    }
    self->worker = sj_worker_start(
        &(SjWorkerSpec){ work, hear, (GDestroyNotify)sj_scenario_results_unref, self });
    show_state(self);
}

static void start_afresh(SjScenariosPage *self)
{
    g_clear_pointer(&self->worker, sj_worker_free);
    sj_saved_work_discard(self->saved_work);
    forget(self);
    run_or_stop(self);
}

static void save(SjScenariosPage *self)
{
    g_autoptr(GPtrArray) comparisons = sj_comparison_view_all(self->view);
    sj_save_results(self, self->workspace, self->results, comparisons);
}

static void on_edited(SjScenariosPage *self)
{
    self->model_changed = true;
    show_state(self);
}

GtkWidget *sj_scenarios_page_new(SjWorkspace *workspace)
{
    SjScenariosPage *self = g_object_new(SJ_TYPE_SCENARIOS_PAGE, nullptr);
    self->workspace = g_object_ref(workspace);
    self->view = SJ_COMPARISON_VIEW(sj_comparison_view_new(workspace));
    self->notice = sj_resume_notice_new();
    gtk_widget_insert_before(GTK_WIDGET(self->notice), gtk_widget_get_parent(self->messages),
                             self->messages);
    adw_bin_set_child(self->view_place, GTK_WIDGET(self->view));
    gtk_scrolled_window_set_child(self->form_place, sj_scenarios_form_new(workspace));
    show_state(self);
    SJ_FOLLOW(workspace, "edited", on_edited, self);
    SJ_FOLLOW(workspace, "changed", show_state, self);
    SJ_FOLLOW(self->run, "clicked", run_or_stop, self);
    SJ_FOLLOW(self->notice, "afresh", start_afresh, self);
    SJ_FOLLOW(self->save, "clicked", save, self);
    return GTK_WIDGET(self);
}

static void sj_scenarios_page_dispose(GObject *object)
{
    SjScenariosPage *self = SJ_SCENARIOS_PAGE(object);
    forget(self);
    g_clear_object(&self->workspace);
    G_OBJECT_CLASS(sj_scenarios_page_parent_class)->dispose(object);
}

static void sj_scenarios_page_class_init(SjScenariosPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = sj_scenarios_page_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, SJ_RESOURCES "ui/scenarios-page.ui");
    gtk_widget_class_bind_template_child(widget_class, SjScenariosPage, form_place);
    gtk_widget_class_bind_template_child(widget_class, SjScenariosPage, run);
    gtk_widget_class_bind_template_child(widget_class, SjScenariosPage, status);
    gtk_widget_class_bind_template_child(widget_class, SjScenariosPage, bar);
    gtk_widget_class_bind_template_child(widget_class, SjScenariosPage, save);
    gtk_widget_class_bind_template_child(widget_class, SjScenariosPage, messages);
    gtk_widget_class_bind_template_child(widget_class, SjScenariosPage, empty);
    gtk_widget_class_bind_template_child(widget_class, SjScenariosPage, view_place);
}

static void sj_scenarios_page_init(SjScenariosPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

#include "ui/app/study/job-view.h"

#include "model/commands.h"
#include "ui/app/common/resume-notice.h"
#include "ui/app/common/widgets.h"
#include "ui/app/common/worker.h"
#include "ui/app/study/job-news.h"
#include "ui/edition/edition.h"

constexpr int PROGRESS_PARTS = 1000;

struct SjPageJob {
    SjWorker *worker; /* set on its own thread */
    SjExperiment *experiment;
    gpointer request;
    int progress; /* atomic; negative while it is unknown */
};

struct _SjJobView {
    GtkBox parent_instance;
    SjWorkspace *workspace;
    const SjJobSpec *spec;
    GtkWidget *form, *start, *bar, *status, *use, *empty, *scroller;
    GtkBox *content;
    SjWorker *worker;
    SjPageJob job;
    SjNews *news;
    SjSavedWork *saved_work; /* of the latest job, or nullptr */
    SjResumeNotice *notice;
    bool is_stale, is_used;
};

G_DEFINE_FINAL_TYPE(SjJobView, sj_job_view, GTK_TYPE_BOX)

bool sj_page_job_report(double share, gpointer data)
{
    SjPageJob *job = data;
    g_atomic_int_set(&job->progress, (int)(share * PROGRESS_PARTS));
    return !sj_worker_is_cancelled(job->worker);
}

bool sj_page_job_wants_news(SjPageJob *job)
{
    return sj_worker_wants_news(job->worker);
}

void sj_page_job_post(SjPageJob *job, SjNews *news)
{
    sj_worker_post(job->worker, news);
}

static void show_state(SjJobView *self)
{
    bool has_offer = self->news && self->news->offer && !self->worker;
    gtk_button_set_label(GTK_BUTTON(self->start), self->worker ? "Stop" : self->spec->start);
    sj_widget_set_class(self->start, "suggested-action",
                        !self->worker && (!has_offer || self->is_stale));
    gtk_widget_set_visible(self->bar, self->worker != nullptr);
    gtk_label_set_label(GTK_LABEL(self->status), !self->news      ? ""
                                                 : self->is_used  ? "It is now in the model."
                                                 : self->is_stale ? "The model has changed since."
                                                                  : "");
    gtk_widget_set_visible(self->use, has_offer && !self->is_used);
    sj_widget_set_class(self->use, "suggested-action", !self->is_stale);
    if (has_offer)
        gtk_button_set_label(GTK_BUTTON(self->use), self->news->offer);
    gtk_widget_set_visible(self->empty, !self->news);
    gtk_widget_set_visible(self->scroller, self->news != nullptr);
}

static void take_news(SjJobView *self, SjNews *news)
{
    g_clear_pointer(&self->news, sj_news_free);
    self->news = news;
    if (news)
        sj_news_show(news, self->content);
    show_state(self);
}

static void end_job(SjJobView *self)
{
    g_clear_pointer(&self->worker, sj_worker_free);
    g_clear_pointer(&self->job.experiment, sj_experiment_free);
    g_clear_pointer(&self->job.request, self->spec->free_request);
}

static void work(SjWorker *worker, gpointer data)
{
    SjJobView *self = data;
    self->job.worker = worker;
    SjNews *news = self->spec->work(&self->job, self->job.experiment, self->job.request);
    if (!sj_worker_is_cancelled(worker))
        sj_saved_work_discard(self->saved_work);
    if (news)
        sj_worker_post(worker, news);
}

static void hear(gpointer news, bool is_last, gpointer data)
{
    SjJobView *self = data;
    int progress = g_atomic_int_get(&self->job.progress);
    if (progress < 0)
        gtk_progress_bar_pulse(GTK_PROGRESS_BAR(self->bar));
    else
        gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->bar),
                                      (double)progress / PROGRESS_PARTS);
    sj_resume_notice_show(self->notice, self->saved_work);
    if (is_last)
        end_job(self);
    if (news)
        take_news(self, news);
    else if (is_last)
        show_state(self);
}

static void start_or_stop(SjJobView *self)
{
    if (self->worker) {
        sj_worker_cancel(self->worker);
        return;
    }
    g_clear_pointer(&self->saved_work, sj_saved_work_free);
    sj_resume_notice_show(self->notice, nullptr);
    sj_workspace_flush(self->workspace);
    sj_workspace_notice_files(self->workspace);
    g_autoptr(SjDiagnostics) mistakes = sj_diagnostics_new();
    self->job = (SjPageJob){ .request = self->spec->read(self->form, self->workspace, mistakes) };
    self->is_stale = self->is_used = false;
    if (sj_diagnostics_have_error(mistakes)) {
        end_job(self);
        take_news(self, sj_news_of_failure(mistakes));
        return;
    }
    const SjDocument *document = sj_workspace_document(self->workspace);
    self->job.experiment = sj_experiment_new(document);
    self->saved_work = sj_saved_work_new(document, self->spec->title, sj_edition);
    sj_experiment_save_work(self->job.experiment, self->saved_work);
    self->worker =
        sj_worker_start(&(SjWorkerSpec){ work, hear, (GDestroyNotify)sj_news_free, self });
    take_news(self, nullptr);
}

static void start_afresh(SjJobView *self)
{
    end_job(self);
    sj_saved_work_discard(self->saved_work);
    start_or_stop(self);
}

static void use_offer(SjJobView *self)
{
    SjDocument *document = sj_workspace_document(self->workspace);
    const GPtrArray *overrides = self->news->overrides;
    g_autoptr(GError) error = nullptr;
    /* All or none: a parameter may have gone since. */
    g_autoptr(SjDocument) trial = sj_document_copy(document);
    for (guint i = 0; i < overrides->len && !error; i += 2)
        sj_command_override(trial, overrides->pdata[i], overrides->pdata[i + 1], &error);
    if (error) {
        sj_widget_toast(self, error->message);
        return;
    }
    sj_edit_begin(document, "Use Finding", nullptr);
    for (guint i = 0; i < overrides->len; i += 2)
        sj_command_override(document, overrides->pdata[i], overrides->pdata[i + 1], nullptr);
    sj_edit_end(document);
    self->is_used = true;
    gtk_widget_grab_focus(self->start);
    show_state(self);
}

static void on_edited(SjJobView *self)
{
    self->is_stale = true;
    self->is_used = false;
    show_state(self);
}

void sj_job_view_mark_stale(SjJobView *self)
{
    on_edited(self);
}

static GtkWidget *bar_new(SjJobView *self)
{
    GtkBox *bar = g_object_new(GTK_TYPE_BOX, "spacing", 12, "margin-top", 12, "margin-bottom", 12,
                               "margin-start", 16, "margin-end", 16, nullptr);
    self->start = g_object_new(GTK_TYPE_BUTTON, "width-request", 136, nullptr);
    self->bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, nullptr);
    self->status = sj_label_line_new("", "dim-label");
    self->use = gtk_button_new();
    sj_widget_set_label(self->bar, "Progress");
    gtk_widget_set_hexpand(self->status, true);
    gtk_box_append(bar, self->start);
    gtk_box_append(bar, self->status);
    gtk_box_append(bar, self->bar);
    gtk_box_append(bar, self->use);
    SJ_FOLLOW(self->start, "clicked", start_or_stop, self);
    SJ_FOLLOW(self->use, "clicked", use_offer, self);
    return GTK_WIDGET(bar);
}

GtkWidget *sj_job_view_new(SjWorkspace *workspace, const SjJobSpec *spec, GtkWidget *form)
{
    SjJobView *self = g_object_new(SJ_TYPE_JOB_VIEW, nullptr);
    self->workspace = g_object_ref(workspace);
    self->spec = spec;
    self->form = form;
    gtk_widget_add_css_class(form, "form");
    self->content = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 8, "margin-top", 4, "margin-bottom", 16, "margin-start", 16,
                                 "margin-end", 16, nullptr);
    self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->content, "vexpand", true,
                                  "hscrollbar-policy", GTK_POLICY_NEVER, nullptr);
    self->empty = g_object_new(ADW_TYPE_STATUS_PAGE, "title", spec->title, "description",
                               spec->description, "vexpand", true, nullptr);
    GtkBox *right = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                 true, nullptr);
    self->notice = sj_resume_notice_new();
    gtk_widget_set_margin_bottom(GTK_WIDGET(self->notice), 8);
    SJ_FOLLOW(self->notice, "afresh", start_afresh, self);
    gtk_box_append(right, bar_new(self));
    gtk_box_append(right, GTK_WIDGET(self->notice));
    gtk_box_append(right, self->empty);
    gtk_box_append(right, self->scroller);
    gtk_box_append(GTK_BOX(self),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", form, "width-request", 440,
                                "hexpand", false, "hscrollbar-policy", GTK_POLICY_NEVER, nullptr));
    gtk_box_append(GTK_BOX(self), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(right));
    show_state(self);
    SJ_FOLLOW(workspace, "edited", on_edited, self);
    return GTK_WIDGET(self);
}

static void sj_job_view_dispose(GObject *object)
{
    SjJobView *self = SJ_JOB_VIEW(object);
    end_job(self);
    g_clear_pointer(&self->saved_work, sj_saved_work_free);
    g_clear_pointer(&self->news, sj_news_free);
    g_clear_object(&self->workspace);
    G_OBJECT_CLASS(sj_job_view_parent_class)->dispose(object);
}

static void sj_job_view_class_init(SjJobViewClass *class)
{
    G_OBJECT_CLASS(class)->dispose = sj_job_view_dispose;
}

static void sj_job_view_init(SjJobView *self)
{
}

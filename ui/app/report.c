/* Export Report: of the latest finished run, as the model was then; or else of a new run. */
#include "base/whole-file.h"
#include "engine/steering.h"
#include "study/study.h"
#include "ui/app/common/dialogs.h"
#include "ui/app/common/widgets.h"
#include "ui/app/editor-private.h"
#include "ui/app/sheet.h"
#include "ui/edition/edition.h"
#include "ui/paint/page.h"

static const char reporter_key[] = "sj-reporter";
static const char failure_heading[] = "Cannot Export the Report";

typedef struct {
    SjOrigin *origin;
    SjProgram *program;
    SjSummary *summary; /* nullptr until all its replications are done */
} Run;

typedef struct {
    Run latest;
    SjProgram *watched; /* the program of the latest run, or its steerable twin */
    bool is_edited;     /* since that run began */
    GCancellable *cancellable;
} Reporter;

typedef struct {
    GWeakRef editor;
    Run run;
    SjPage *page;
    SjSavedWork *saved_work; /* the page's */
    char *path;
    GError *error;
} Job;

static void clear_run(Run *run)
{
    g_clear_pointer(&run->origin, sj_origin_unref);
    g_clear_pointer(&run->program, sj_program_unref);
    g_clear_pointer(&run->summary, sj_summary_unref);
}

static Reporter *reporter_of(SjEditor *self)
{
    return g_object_get_data(G_OBJECT(self), reporter_key);
}

static void free_reporter(gpointer data)
{
    Reporter *reporter = data;
    g_cancellable_cancel(reporter->cancellable);
    g_clear_object(&reporter->cancellable);
    clear_run(&reporter->latest);
    g_clear_pointer(&reporter->watched, sj_program_unref);
    g_free(reporter);
}

/* Of the model as it is now, which compiles. */
static SjOrigin *take_origin(SjEditor *self, GError **error)
{
    sj_workspace_check(self->workspace);
    SjOrigin *origin = sj_origin_new(sj_workspace_document(self->workspace),
                                     sj_workspace_diagnostics(self->workspace), error);
    if (origin)
        g_ptr_array_set_size(origin->warnings, (int)sj_workspace_count_checked(self->workspace));
    return origin;
}

static void on_program(SjEditor *self, SjProgram *watched)
{
    Reporter *reporter = reporter_of(self);
    if (!watched)
        return;
    clear_run(&reporter->latest);
    g_clear_pointer(&reporter->watched, sj_program_unref);
    reporter->watched = sj_program_ref(watched);
    reporter->latest.program = sj_program_ref(sj_workspace_check(self->workspace));
    reporter->latest.origin = take_origin(self, nullptr);
    reporter->is_edited = false;
}

static void on_results(SjEditor *self)
{
    Reporter *reporter = reporter_of(self);
    Run *run = &reporter->latest;
    if (sj_playback_standing(self->playback) != SJ_RESULTS_FINAL || run->summary || !run->origin)
        return;
    run->summary = sj_summary_ref(sj_playback_summary(self->playback));
    if (sj_program_was_steered(reporter->watched)) {
        sj_program_unref(run->program);
        run->program = sj_program_ref(reporter->watched);
    }
}

static void on_edited(SjEditor *self)
{
    reporter_of(self)->is_edited = true;
}

static void free_job(Job *job)
{
    g_weak_ref_clear(&job->editor);
    clear_run(&job->run);
    g_clear_pointer(&job->page, sj_page_free);
    g_clear_error(&job->error);
    g_free(job->path);
    g_free(job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Job, free_job)

/* The job's editor, if it is still in its window; or nullptr. Unref it. */
static SjEditor *editor_of(Job *job)
{
    g_autoptr(SjEditor) self = g_weak_ref_get(&job->editor);
    return self && gtk_widget_get_root(GTK_WIDGET(self)) ? g_steal_pointer(&self) : nullptr;
}

static bool is_wanted(const SjStudy *study, gpointer cancellable)
{
    return !g_cancellable_is_cancelled(cancellable);
}

static void run_job(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    if (!job->run.summary)
        job->run.summary = sj_replicate(
            job->run.program, &(SjStudyOptions){ .watch = is_wanted,
                                                 .data = cancellable,
                                                 .annex = sj_saved_work_annex(job->saved_work) });
    if (job->run.summary && !sj_diagnostics_have_error(sj_summary_diagnostics(job->run.summary)))
        sj_page_run(job->page, 0, nullptr, nullptr, cancellable, &job->error);
    g_task_return_boolean(task, true);
}

static void on_job_done(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(Job) job = data;
    g_autoptr(SjEditor) self = editor_of(job);
    if (!self || !g_task_propagate_boolean(G_TASK(result), nullptr))
        return;
    const SjDiagnostics *found = sj_summary_diagnostics(job->run.summary);
    for (guint i = 0; i < found->len; i++) {
        const SjDiagnostic *diagnostic = found->pdata[i];
        if (diagnostic->severity == SJ_ERROR) {
            g_autofree char *text = sj_diagnostic_describe(diagnostic);
            sj_dialog_tell(self, failure_heading, text);
            return;
        }
    }
    g_autoptr(GString) html = g_string_new(nullptr);
    if (!job->error) {
        sj_page_write(job->page, job->run.summary, html);
        sj_file_replace(job->path, html->str, html->len, &job->error);
    }
    if (job->error) {
        sj_dialog_tell(self, failure_heading, job->error->message);
        return;
    }
    g_autofree char *name = g_filename_display_basename(job->path);
    guint taken_over = sj_saved_work_news(job->saved_work).taken_over;
    g_autofree char *message =
        taken_over > 0
            ? g_strdup_printf("Exported “%s”, with %u saved replications", name, taken_over)
            : g_strdup_printf("Exported “%s”", name);
    sj_saved_work_discard(job->saved_work);
    sj_widget_toast(self, message);
}

static void on_file_chosen(const char *path, gpointer data)
{
    g_autoptr(Job) job = data;
    g_autoptr(SjEditor) self = editor_of(job);
    if (!self || !path)
        return;
    job->path = g_strdup(path);
    if (!job->run.summary || sj_page_has_scenarios(job->page) || sj_page_has_objective(job->page))
        sj_widget_toast(self, "Running the model for its report…");
    g_autoptr(GTask) task = g_task_new(nullptr, reporter_of(self)->cancellable, on_job_done, job);
    g_task_set_task_data(task, g_steal_pointer(&job), nullptr);
    g_task_run_in_thread(task, run_job);
}

static void start(SjEditor *self, bool of_latest)
{
    const Reporter *reporter = reporter_of(self);
    SjProgram *program = of_latest ? reporter->latest.program : sj_workspace_check(self->workspace);
    if (!program) {
        sj_editor_show_errors(self);
        return;
    }
    g_autoptr(GError) error = nullptr;
    g_autoptr(Job) job = g_new0(Job, 1);
    g_weak_ref_init(&job->editor, self);
    job->run = (Run){
        /* Charts added and blocks moved since a run are no change to what ran. */
        .origin = of_latest && reporter->is_edited ? sj_origin_ref(reporter->latest.origin)
                                                   : take_origin(self, &error),
        .program = sj_program_ref(program),
        .summary = of_latest ? sj_summary_ref(reporter->latest.summary) : nullptr,
    };
    if (error) {
        sj_dialog_tell(self, failure_heading, error->message);
        return;
    }
    job->page = sj_page_new(job->run.origin, program);
    job->saved_work = sj_page_save_work(job->page, sj_edition);
    const char *path = sj_document_path(sj_workspace_document(self->workspace));
    g_autofree char *name = sj_export_name(path, "report", ".html");
    SjFileRequest request = { "Export a Report", "Web pages", "html", path, name };
    sj_dialog_choose_file(self, &request, on_file_chosen, g_steal_pointer(&job));
}

static void on_answer(SjAnswer answer, gpointer data)
{
    g_autoptr(SjEditor) self = data;
    if (answer != SJ_ANSWER_CANCEL && gtk_widget_get_root(GTK_WIDGET(self)))
        start(self, answer == SJ_ANSWER_SAVE && reporter_of(self)->latest.summary);
}

static void export_report(SjEditor *self)
{
    sj_workspace_flush(self->workspace);
    sj_workspace_notice_files(self->workspace);
    const Reporter *reporter = reporter_of(self);
    if (!reporter->latest.summary || !reporter->is_edited) {
        start(self, reporter->latest.summary != nullptr);
        return;
    }
    SjDialogQuestion question = {
        "Which Model Should the Report Show?",
        "The model has changed since it was run. A report can show that run, with the model as it "
        "was then, or a new run of the model as it is now.",
        "_Cancel",
        "As It Is _Now",
        "As It Was _Run",
        .loses_nothing = true,
    };
    sj_dialog_ask(self, &question, on_answer, g_object_ref(self));
}

void sj_editor_add_report(SjEditor *self)
{
    Reporter *reporter = g_new0(Reporter, 1);
    reporter->cancellable = g_cancellable_new();
    g_object_set_data_full(G_OBJECT(self), reporter_key, reporter, free_reporter);
    SJ_FOLLOW(self->playback, "program", on_program, self);
    SJ_FOLLOW(self->playback, "results", on_results, self);
    SJ_FOLLOW(self->workspace, "edited", on_edited, self);
    sj_editor_add_action(self, "report", nullptr, G_CALLBACK(export_report));
}

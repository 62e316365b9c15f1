#include "ui/app/inspector/fit-dialog.h"

#include "model/edit.h"
#include "study/fit/fit-edit.h"
#include "ui/app/common/dialogs.h"
#include "ui/app/common/widgets.h"
#include "ui/app/inspector/field.h"
#include "ui/app/inspector/fit-view.h"
#include "ui/app/inspector/pickers.h"
#include "ui/app/inspector/table-editor.h"

/* A file as it was read. It is counted, since threads work on it. */
typedef struct {
    char *path;
    SjDataFiles *files;
    const SjDataTable *table;
    SjDataFault fault;
} Source;

typedef struct {
    Source *source;
    SjFitRequest request;
    SjDataFault fault;
} Job;

struct _SjFitDialog {
    AdwWindow parent_instance;
    AdwWindowTitle *heading;
    GtkWidget *use, *choose, *choices;
    GtkDropDown *column, *since, *unit;
    GtkStack *pages;
    GtkLabel *problem;
    SjFitView *view;

    SjFitTarget target;
    Source *source;
    GPtrArray *columns;    /* those that are offered */
    GCancellable *awaited; /* of the latest work; what else ends is dropped */
    gboolean is_filling;
};

G_DEFINE_FINAL_TYPE(SjFitDialog, sj_fit_dialog, ADW_TYPE_WINDOW)

static void source_clear(gpointer data)
{
    Source *source = data;
    g_free(source->path);
    sj_data_files_free(source->files);
    sj_data_fault_clear(&source->fault);
}

static void source_unref(gpointer source)
{
    g_atomic_rc_box_release_full(source, source_clear);
}

static void job_free(gpointer data)
{
    Job *job = data;
    source_unref(job->source);
    sj_data_fault_clear(&job->fault);
    g_free(job);
}

static void stop(SjFitDialog *self)
{
    g_cancellable_cancel(self->awaited);
    g_clear_object(&self->awaited);
}

/* The task does not hold the dialog, so `done` may touch that only if it was not cancelled. */
static void start(SjFitDialog *self, GTaskThreadFunc work, GAsyncReadyCallback done,
                  const SjFitRequest *request)
{
    stop(self);
    self->awaited = g_cancellable_new();
    gtk_widget_set_sensitive(self->use, false);
    gtk_stack_set_visible_child_name(self->pages, "busy");
    g_autoptr(GTask) task = g_task_new(nullptr, self->awaited, done, self);
    Job job = { g_atomic_rc_box_acquire(self->source), *request };
    g_task_set_task_data(task, g_memdup2(&job, sizeof job), job_free);
    g_task_run_in_thread(task, work);
}

static void show_problem(SjFitDialog *self, guint row, const char *message)
{
    g_autofree char *text = row ? g_strdup_printf("Row %u: %s.", row, message)
                                : g_strdup_printf("%c%s.", g_ascii_toupper(*message), message + 1);
    gtk_label_set_label(self->problem, text);
    gtk_stack_set_visible_child_name(self->pages, "problem");
}

static void fit_column(GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    g_task_return_pointer(task, sj_column_fit_new(job->source->table, &job->request, &job->fault),
                          job->fault.message ? nullptr : (GDestroyNotify)sj_column_fit_free);
}

static void on_fitted(GObject *unused, GAsyncResult *result, gpointer data)
{
    if (g_task_had_error(G_TASK(result)))
        return;
    SjFitDialog *self = data;
    const Job *job = g_task_get_task_data(G_TASK(result));
    SjColumnFit *fit = g_task_propagate_pointer(G_TASK(result), nullptr);
    if (!fit) {
        show_problem(self, job->fault.row, job->fault.message);
        return;
    }
    sj_fit_view_show(self->view, fit);
    gtk_stack_set_visible_child_name(self->pages, "fit");
    gtk_widget_set_sensitive(self->use, true);
}

static void show_choice(GtkDropDown *choice, gboolean is_shown)
{
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(choice)), is_shown);
}

static void refit(SjFitDialog *self)
{
    if (self->is_filling || !self->source)
        return;
    const SjFitTarget *target = &self->target;
    const SjDataColumn *column = self->columns->pdata[gtk_drop_down_get_selected(self->column)];
    SjFitReading reading = sj_fit_column_reading(self->source->table, column);
    SjFitRequest request = { column->header };
    gboolean wants_times = target->entry && target->kind == SJ_KIND_DURATION;
    guint since = wants_times ? gtk_drop_down_get_selected(self->since) : 0;
    if (since > 0)
        request.since = ((const SjDataColumn *)self->columns->pdata[since - 1])->header;
    if (!target->entry)
        request.reading = SJ_FIT_AS_ARRIVALS;
    else if (target->kind == SJ_KIND_COUNT)
        request.reading = SJ_FIT_AS_COUNTS;
    request.has_unit = wants_times && (reading == SJ_FIT_AS_NUMBERS || reading == SJ_FIT_AS_COUNTS);
    request.unit = gtk_drop_down_get_selected(self->unit);
    show_choice(self->unit, request.has_unit);
    show_choice(self->since, wants_times && (since > 0 || self->columns->len > 1));
    if (reading == SJ_FIT_AS_ARRIVALS && !request.since && !target->block) {
        stop(self);
        gtk_widget_set_sensitive(self->use, false);
        show_problem(self, 0,
                     wants_times ? "these are moments. To fit how long something took, choose the "
                                   "column of its start under Since"
                                 : "these are moments, which give the rates of a Create block");
        return;
    }
    start(self, fit_column, on_fitted, &request);
}

static void offer(GtkDropDown *choice, GtkStringList *titles, guint selected)
{
    gtk_drop_down_set_model(choice, G_LIST_MODEL(titles));
    gtk_drop_down_set_selected(choice, selected);
}

/* How well a column suits the target, for the first choice. */
static int suitability(const SjFitTarget *target, SjFitReading reading)
{
    if (reading == SJ_FIT_AS_ARRIVALS)
        return target->block ? 4 : 0;
    if (target->kind == SJ_KIND_COUNT)
        return reading == SJ_FIT_AS_COUNTS ? 3 : 1;
    return reading == SJ_FIT_AS_TIMES ? 3 : reading == SJ_FIT_AS_NUMBERS ? 2 : 1;
}

static void read_file(GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
    Source *source = ((Job *)data)->source;
    source->table = sj_fit_read_file(source->files, source->path, nullptr, &source->fault);
    g_task_return_boolean(task, true);
}

static void on_read(GObject *unused, GAsyncResult *result, gpointer data)
{
    if (!g_task_propagate_boolean(G_TASK(result), nullptr))
        return;
    SjFitDialog *self = data;
    const SjDataTable *table = self->source->table;
    if (!table) {
        show_problem(self, self->source->fault.row, self->source->fault.message);
        return;
    }
    g_autoptr(GtkStringList) titles = gtk_string_list_new(nullptr);
    g_autoptr(GtkStringList) starts = gtk_string_list_new((const char *[]){ "Nothing", nullptr });
    guint first = 0;
    int best = -1;
    for (guint i = 0; i < table->n_columns; i++) {
        SjDataColumn *column = &table->columns[i];
        SjFitReading reading = sj_fit_column_reading(table, column);
        if (reading == SJ_FIT_AS_FOUND)
            continue;
        if (suitability(&self->target, reading) > best) {
            best = suitability(&self->target, reading);
            first = self->columns->len;
        }
        g_ptr_array_add(self->columns, column);
        gtk_string_list_append(titles, *column->header ? column->header : "Values");
        gtk_string_list_append(starts, *column->header ? column->header : "Values");
    }
    if (self->columns->len == 0) {
        show_problem(self, 0, "no column holds numbers, times or dates");
        return;
    }
    offer(self->column, titles, first);
    offer(self->since, starts, 0);
    gtk_widget_set_visible(self->choices, true);
    self->is_filling = false;
    refit(self);
}

static void on_file_chosen(const char *path, gpointer data)
{
    g_autoptr(SjFitDialog) self = data;
    if (!self->target.workspace || (!path && self->source))
        return;
    if (!path) {
        gtk_window_destroy(GTK_WINDOW(self));
        return;
    }
    g_autofree char *name = g_filename_display_basename(path);
    adw_window_title_set_subtitle(self->heading, name);
    self->is_filling = true;
    gtk_widget_set_visible(self->choices, false);
    g_ptr_array_set_size(self->columns, 0);
    g_clear_pointer(&self->source, source_unref);
    self->source = g_atomic_rc_box_new(Source);
    *self->source = (Source){ g_strdup(path), sj_data_files_new() };
    start(self, read_file, on_read, &(SjFitRequest){});
    gtk_window_present(GTK_WINDOW(self));
}

static void choose_file(SjFitDialog *self)
{
    SjFileRequest request = {
        .title = "Choose the Observations",
        .kind = "CSV files",
        .suffix = "csv tsv txt",
        .beside = self->source ? self->source->path
                               : sj_document_path(sj_workspace_document(self->target.workspace)),
    };
    GtkWindow *window = GTK_WINDOW(self);
    sj_dialog_choose_file(self->source ? window : gtk_window_get_transient_for(window), &request,
                          on_file_chosen, g_object_ref(self));
}

static void reveal_rates(SjFitDialog *self)
{
    GtkWidget *window = GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self)));
    const SjElement *first = sj_element_child(self->target.block, "rate", 0);
    SjField *field = window && first ? sj_field_find(window, first, "value") : nullptr;
    if (field)
        sj_widget_scroll_to(gtk_widget_get_ancestor(GTK_WIDGET(field), SJ_TYPE_TABLE_EDITOR));
}

static void use(SjFitDialog *self)
{
    const SjFitTarget *target = &self->target;
    SjDocument *document = sj_workspace_document(target->workspace);
    const SjRateTable *rates = sj_fit_view_rates(self->view);
    sj_workspace_flush(target->workspace);
    if (rates && sj_document_contains(document, target->block)) {
        sj_command_set_rates(document, target->block, rates);
        reveal_rates(self);
    } else if (!rates && gtk_widget_get_root(target->entry)) {
        sj_entry_replace(target->entry, sj_fit_view_expression(self->view));
    }
    gtk_window_destroy(GTK_WINDOW(self));
}

/* A block that has left the document may soon be freed. */
static void follow_block(SjFitDialog *self)
{
    if (self->target.block &&
        !sj_document_contains(sj_workspace_document(self->target.workspace), self->target.block))
        gtk_window_destroy(GTK_WINDOW(self));
}

void sj_fit_dialog_open(GtkWidget *origin, const SjFitTarget *target)
{
    SjFitDialog *self =
        g_object_new(SJ_TYPE_FIT_DIALOG, "transient-for", gtk_widget_get_root(origin), nullptr);
    self->target = *target;
    g_object_ref(target->workspace);
    if (target->entry)
        g_object_ref(target->entry);
    gtk_drop_down_set_selected(self->unit,
                               sj_document_time_unit(sj_workspace_document(target->workspace)));
    SJ_FOLLOW(target->workspace, "edited", follow_block, self);
    choose_file(self);
}

static void sj_fit_dialog_dispose(GObject *object)
{
    SjFitDialog *self = SJ_FIT_DIALOG(object);
    stop(self);
    self->target.block = nullptr;
    g_clear_object(&self->target.workspace);
    g_clear_object(&self->target.entry);
    g_clear_pointer(&self->source, source_unref);
    g_clear_pointer(&self->columns, g_ptr_array_unref);
    G_OBJECT_CLASS(sj_fit_dialog_parent_class)->dispose(object);
}

static void sj_fit_dialog_class_init(SjFitDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = sj_fit_dialog_dispose;
    g_type_ensure(SJ_TYPE_FIT_VIEW);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", nullptr);
    gtk_widget_class_set_template_from_resource(widget_class, SJ_RESOURCES "ui/fit-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, SjFitDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, SjFitDialog, use);
    gtk_widget_class_bind_template_child(widget_class, SjFitDialog, choose);
    gtk_widget_class_bind_template_child(widget_class, SjFitDialog, choices);
    gtk_widget_class_bind_template_child(widget_class, SjFitDialog, column);
    gtk_widget_class_bind_template_child(widget_class, SjFitDialog, since);
    gtk_widget_class_bind_template_child(widget_class, SjFitDialog, unit);
    gtk_widget_class_bind_template_child(widget_class, SjFitDialog, pages);
    gtk_widget_class_bind_template_child(widget_class, SjFitDialog, problem);
    gtk_widget_class_bind_template_child(widget_class, SjFitDialog, view);
}

static void sj_fit_dialog_init(SjFitDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->columns = g_ptr_array_new();
    g_autoptr(GtkStringList) units = gtk_string_list_new(nullptr);
    for (SjTimeUnit unit = 0; unit < SJ_N_TIME_UNITS; unit++)
        gtk_string_list_append(units, sj_time_unit_plural(unit));
    offer(self->unit, units, 0);
    SJ_FOLLOW(self->use, "clicked", use, self);
    SJ_FOLLOW(self->choose, "clicked", choose_file, self);
    SJ_FOLLOW(self->column, "notify::selected", refit, self);
    SJ_FOLLOW(self->since, "notify::selected", refit, self);
    SJ_FOLLOW(self->unit, "notify::selected", refit, self);
}

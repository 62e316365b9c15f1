#include "ui/app/run/live.h"

#include "model/script.h"
#include "study/preview.h"
#include "ui/app/common/widgets.h"

constexpr int POLL_MS = 30;
constexpr int FILES_POLL_MS = 500;
#define GROUP "Results"
#define KEY "live"

struct _SjLiveBar {
    GtkBox parent_instance;
    GtkWidget *toggle;
    GtkWidget *status;
    GtkWidget *show_failure;
    SjSummary *failed; /* of the model as it is, or nullptr */
    SjWorkspace *workspace;
    SjPlayback *playback;
    SjCanvas *canvas;
    gboolean active;
    gboolean is_due; /* the model as it is has not been tried */
    SjPreview *preview;
    guint poll_source;
    guint files_source;
    SjReadings *readings; /* those on the canvas */
    gboolean are_stale;
};

G_DEFINE_FINAL_TYPE(SjLiveBar, sj_live_bar, GTK_TYPE_BOX)

static char *preference_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "sojourn", "live-results.ini", nullptr);
}

static gboolean recall(void)
{
    g_autofree char *path = preference_path();
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autoptr(GError) error = nullptr;
    return !g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, nullptr) ||
           g_key_file_get_boolean(file, GROUP, KEY, &error) || error != nullptr;
}

void sj_live_remember(gboolean active)
{
    g_autofree char *path = preference_path();
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autoptr(GError) error = nullptr;
    g_key_file_set_boolean(file, GROUP, KEY, active);
    g_mkdir_with_parents(folder, 0700);
    if (!g_key_file_save_to_file(file, path, &error))
        g_message("The choice of live results cannot be remembered: %s", error->message);
}

static void say(SjLiveBar *self, const char *text, gboolean warns)
{
    sj_label_show(self->status, text);
    gtk_widget_set_visible(self->show_failure, self->failed != nullptr);
    gtk_widget_set_tooltip_text(self->status, text);
    sj_widget_set_class(self->status, "warning", warns);
    sj_widget_set_class(self->status, "dim-label", !warns);
}

static void cancel(SjLiveBar *self)
{
    g_clear_handle_id(&self->poll_source, g_source_remove);
    g_clear_pointer(&self->preview, sj_preview_free);
}

/* While a slider holds another value for a run, the figures are not of what is on the screen. */
static void update_canvas(SjLiveBar *self)
{
    sj_canvas_set_readings(self->canvas, self->readings,
                           self->are_stale || sj_playback_is_steered(self->playback));
}

static void show(SjLiveBar *self, SjReadings *readings)
{
    g_clear_pointer(&self->readings, sj_readings_unref);
    self->readings = readings ? sj_readings_ref(readings) : nullptr;
    self->are_stale = false;
    update_canvas(self);
}

static void say_state(SjLiveBar *self, SjPreviewState state, const SjSummary *summary)
{
    static const char *const reasons[] = {
        [SJ_PREVIEW_TOO_LONG] = "more would take too long",
        [SJ_PREVIEW_ENDLESS] = "the run does not seem to end; give it an end time",
        [SJ_PREVIEW_PILES_UP] = "items pile up in the model",
    };
    guint done = sj_summary_replications(summary);
    guint wanted = sj_program_info(sj_summary_program(summary))->replications;
    g_autofree char *count = sj_count_text(wanted, "replication");
    g_autofree char *text = nullptr;
    if (state == SJ_PREVIEW_COMPLETE)
        text = g_strdup(count);
    else if (state == SJ_PREVIEW_GOING)
        text = g_strdup_printf("%u of %s…", done, count);
    else if (done > 0)
        text = g_strdup_printf("%u of %s: %s", done, count, reasons[state]);
    else
        text = g_strconcat("None: ",
                           state == SJ_PREVIEW_TOO_LONG ? "one replication takes too long"
                                                        : reasons[state],
                           nullptr);
    say(self, text, state > SJ_PREVIEW_COMPLETE);
}

/* Its place among the diagnostics; a summary has one error, if it has failed. */
static guint find_error(const SjDiagnostics *diagnostics)
{
    guint index = 0;
    while (index + 1 < diagnostics->len &&
           ((const SjDiagnostic *)diagnostics->pdata[index])->severity != SJ_ERROR)
        index++;
    return index;
}

/* A run that the user has begun has the messages to itself. */
static void report(SjLiveBar *self, const SjDiagnostics *diagnostics)
{
    if (sj_playback_state(self->playback) == SJ_PLAYBACK_READY &&
        sj_workspace_diagnostics(self->workspace))
        sj_workspace_report_run(self->workspace, diagnostics);
}

static void say_failure(SjLiveBar *self, SjSummary *summary)
{
    const SjDiagnostics *diagnostics = sj_summary_diagnostics(summary);
    const SjDiagnostic *error = diagnostics->pdata[find_error(diagnostics)];
    guint line = sj_place_script_line(&error->place);
    g_autoptr(GString) text = g_string_new("None: the run fails");
    if (error->place.block)
        g_string_append_printf(text, " in '%s'", error->place.block);
    if (line)
        g_string_append_printf(text, ", line %u", line);
    self->failed = sj_summary_ref(summary);
    say(self, text->str, true);
    gtk_widget_set_tooltip_text(self->status, error->message);
    report(self, diagnostics);
}

static void show_failure(SjLiveBar *self)
{
    const SjDiagnostics *diagnostics = sj_summary_diagnostics(self->failed);
    guint row = sj_workspace_count_checked(self->workspace) + find_error(diagnostics);
    sj_workspace_report_run(self->workspace, diagnostics);
    gtk_widget_activate_action(GTK_WIDGET(self), "model.reveal-message", "u", row);
}

static gboolean poll_preview(gpointer data)
{
    SjLiveBar *self = data;
    SjPreviewState state;
    g_autoptr(SjReadings) readings = sj_preview_take(self->preview, &state);
    if (!readings)
        return G_SOURCE_CONTINUE;
    if (state != SJ_PREVIEW_GOING)
        cancel(self);
    SjSummary *summary = sj_readings_summary(readings);
    /* The replications before one that fails are no fair sample. */
    gboolean usable = sj_summary_replications(summary) > 0 && state != SJ_PREVIEW_FAILED;
    show(self, usable ? readings : nullptr);
    sj_playback_offer(self->playback, usable ? summary : nullptr);
    if (state == SJ_PREVIEW_FAILED)
        say_failure(self, summary);
    else
        say_state(self, state, summary);
    return G_SOURCE_CONTINUE;
}

static void start_if_due(SjLiveBar *self)
{
    if (!self->active || !self->is_due || !sj_workspace_diagnostics(self->workspace))
        return;
    self->is_due = false;
    SjProgram *program = sj_workspace_check(self->workspace);
    if (!program || sj_program_info(program)->n_blocks == 0) {
        gboolean is_empty = !sj_element_child(sj_workspace_root(self->workspace), "block", 0);
        say(self, is_empty ? nullptr : "Waiting for the errors to be mended", false);
        return;
    }
    say(self, "Running…", false);
    self->preview = sj_preview_new(program, SJ_PREVIEW_BOUNDS);
    self->poll_source = g_timeout_add(POLL_MS, poll_preview, self);
}

static void on_edited(SjLiveBar *self)
{
    cancel(self);
    g_clear_pointer(&self->failed, sj_summary_unref);
    self->is_due = true;
    self->are_stale = true;
    if (self->readings)
        update_canvas(self);
    say(self, self->readings ? "Out of date" : nullptr, false);
}

/* A data file that changes is an edit, but it does not end a run. */
static gboolean poll_files(gpointer data)
{
    SjLiveBar *self = data;
    if (!sj_playback_is_under_way(self->playback))
        sj_workspace_notice_files(self->workspace);
    return G_SOURCE_CONTINUE;
}

static void sj_live_bar_set_property(GObject *object, guint id, const GValue *value,
                                     GParamSpec *spec)
{
    SjLiveBar *self = SJ_LIVE_BAR(object);
    if (self->active == g_value_get_boolean(value))
        return;
    self->active = !self->active;
    sj_live_remember(self->active);
    show(self, nullptr);
    if (self->failed)
        report(self, nullptr);
    on_edited(self);
    sj_playback_offer(self->playback, nullptr);
    start_if_due(self);
}

static void sj_live_bar_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_boolean(value, SJ_LIVE_BAR(object)->active);
}

GtkWidget *sj_live_bar_new(SjWorkspace *workspace, SjPlayback *playback, SjCanvas *canvas)
{
    SjLiveBar *self = g_object_new(SJ_TYPE_LIVE_BAR, nullptr);
    self->workspace = g_object_ref(workspace);
    self->playback = g_object_ref(playback);
    self->canvas = g_object_ref(canvas);
    g_object_bind_property(self, "active", self->toggle, "active",
                           G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
    SJ_FOLLOW(workspace, "edited", on_edited, self);
    SJ_FOLLOW(workspace, "checked", start_if_due, self);
    SJ_FOLLOW(playback, "changed", update_canvas, self);
    self->files_source = g_timeout_add(FILES_POLL_MS, poll_files, self);
    start_if_due(self);
    return GTK_WIDGET(self);
}

static void sj_live_bar_unroot(GtkWidget *widget)
{
    SjLiveBar *self = SJ_LIVE_BAR(widget);
    cancel(self);
    g_clear_handle_id(&self->files_source, g_source_remove);
    self->is_due = false;
    GTK_WIDGET_CLASS(sj_live_bar_parent_class)->unroot(widget);
}

static void sj_live_bar_finalize(GObject *object)
{
    SjLiveBar *self = SJ_LIVE_BAR(object);
    cancel(self);
    g_clear_handle_id(&self->files_source, g_source_remove);
    g_clear_pointer(&self->readings, sj_readings_unref);
    g_clear_pointer(&self->failed, sj_summary_unref);
    g_object_unref(self->canvas);
    g_object_unref(self->playback);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(sj_live_bar_parent_class)->finalize(object);
}

static void sj_live_bar_class_init(SjLiveBarClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->finalize = sj_live_bar_finalize;
    object_class->get_property = sj_live_bar_get_property;
    object_class->set_property = sj_live_bar_set_property;
    GTK_WIDGET_CLASS(class)->unroot = sj_live_bar_unroot;
    g_object_class_install_property(
        object_class, 1,
        g_param_spec_boolean("active", nullptr, nullptr, true,
                             G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void sj_live_bar_init(SjLiveBar *self)
{
    self->active = recall();
    self->is_due = true;
    self->toggle = gtk_check_button_new_with_label("Live Results");
    self->status = sj_label_line_new(nullptr, "caption numeric");
    gtk_widget_add_css_class(self->toggle, "caption");
    gtk_widget_set_tooltip_text(self->toggle, "Run the model in the background after each edit");
    gtk_widget_set_focus_on_click(self->toggle, false);
    gtk_widget_set_visible(self->status, false);
    gtk_box_append(GTK_BOX(self), self->toggle);
    gtk_box_append(GTK_BOX(self), self->status);
    self->show_failure = sj_icon_button_new("go-next-symbolic", "Show Where It Fails");
    gtk_widget_set_visible(self->show_failure, false);
    gtk_box_append(GTK_BOX(self), self->show_failure);
    SJ_FOLLOW(self->show_failure, "clicked", show_failure, self);
    g_object_set(self, "spacing", 6, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_END,
                 "margin-end", 190, nullptr);
    gtk_widget_add_css_class(GTK_WIDGET(self), "zoom-bar");
    gtk_widget_add_css_class(GTK_WIDGET(self), "live-bar");
}

#include "ui/app/editor-private.h"

#include "model/edit.h"
#include "model/script.h"
#include "ui/app/canvas/find-bar.h"
#include "ui/app/canvas/palette.h"
#include "ui/app/common/widgets.h"
#include "ui/app/examine/pages.h"
#include "ui/app/inspector/block-window.h"
#include "ui/app/library.h"
#include "ui/app/run/live.h"
#include "ui/app/run/run-bar.h"
#include "ui/app/study/study-window.h"
#include "ui/app/why/why-card.h"

G_DEFINE_FINAL_TYPE(SjEditor, sj_editor, GTK_TYPE_BOX)

static GtkWindow *window_of(SjEditor *self)
{
    return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
}

SjPlayback *sj_editor_playback(SjEditor *self)
{
    return self->playback;
}

static void inspect(SjEditor *self, SjElement *block)
{
    if (self->inspector && sj_inspector_shows(self->inspector, self->workspace, block))
        return;
    /* Leaving the old dialog commits a name that is being typed there. */
    if (gtk_widget_get_focus_child(GTK_WIDGET(self->inspector_place)))
        gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    SjInspector *previous = self->inspector;
    self->inspector = !block && self->model_inspector
                          ? self->model_inspector
                          : SJ_INSPECTOR(sj_inspector_new(self->workspace, self->playback, block));
    if (!block && !self->model_inspector)
        self->model_inspector = g_object_ref_sink(self->inspector);
    if (previous)
        sj_inspector_match_tab(self->inspector, previous);
    adw_bin_set_child(self->inspector_place, GTK_WIDGET(self->inspector));
}

void sj_editor_inspect_selection(SjEditor *self)
{
    SjElement *block = sj_canvas_get_selected_block(self->canvas);
    SjElement *diagram = sj_canvas_get_diagram(self->canvas);
    block = block ? block : sj_canvas_get_selected_box(self->canvas);
    inspect(self, block || !diagram->parent ? block : diagram);
}

static void open_block(SjEditor *self, SjElement *block)
{
    GtkWindow *torn_off = sj_block_window_find(window_of(self), block);
    inspect(self, block);
    if (torn_off)
        gtk_window_present(torn_off);
    else
        gtk_widget_grab_focus(GTK_WIDGET(self->inspector));
}

void sj_editor_tear_off(SjEditor *self)
{
    sj_workspace_flush(self->workspace);
    SjElement *block = sj_inspector_block(self->inspector);
    if (!sj_element_is(block, "block"))
        return;
    GtkWindow *window = sj_block_window_find(window_of(self), block);
    if (!window) {
        window = sj_block_window_new(window_of(self), self->workspace, self->playback, block);
        gtk_widget_insert_action_group(GTK_WIDGET(window), "model", self->actions);
        gtk_widget_insert_action_group(GTK_WIDGET(window), "file", self->file_actions);
    }
    gtk_window_present(window);
}

void sj_editor_show_study(SjEditor *self, GVariant *page)
{
    sj_workspace_flush(self->workspace);
    if (!self->study) {
        self->study = sj_study_window_new(window_of(self), self->workspace);
        gtk_widget_insert_action_group(GTK_WIDGET(self->study), "model", self->actions);
        gtk_widget_insert_action_group(GTK_WIDGET(self->study), "file", self->file_actions);
    }
    sj_study_window_show(SJ_STUDY_WINDOW(self->study), g_variant_get_string(page, nullptr));
}

/* The block or wire that is, or holds, the element; else nullptr. */
static SjElement *drawn_part(SjEditor *self, const SjElement *element)
{
    const SjElement *diagram = sj_canvas_get_diagram(self->canvas);
    while (element && element->parent != diagram)
        element = element->parent;
    if (!element || !(sj_element_is(element, "block") || sj_element_is(element, "wire") ||
                      sj_box_kind(element)))
        return nullptr;
    return (SjElement *)(guintptr)element;
}

void sj_editor_reveal(SjEditor *self, const SjPlace *place)
{
    /* Moving the focus may commit a name, which ends the life of the diagnostic. */
    const SjElement *element = place->element;
    g_autofree char *setting = g_strdup(place->setting);
    g_autofree char *address = g_strdup(place->block);
    guint line = sj_place_script_line(place);
    sj_canvas_go_to(self->canvas, address, element);
    SjElement *part = drawn_part(self, element);
    if (part)
        sj_canvas_reveal(self->canvas, part);
    else
        sj_canvas_set_selection(self->canvas, nullptr, 0);
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    GtkWindow *torn_off = line && part ? sj_block_window_find(window_of(self), part) : nullptr;
    if (torn_off)
        sj_block_window_reveal_line(SJ_BLOCK_WINDOW(torn_off), line);
    else if (line)
        sj_inspector_reveal_line(self->inspector, line);
    else
        sj_inspector_reveal(self->inspector, element, setting);
}

void sj_editor_show_errors(SjEditor *self)
{
    const SjDiagnostics *diagnostics = sj_workspace_diagnostics(self->workspace);
    gtk_widget_set_visible(GTK_WIDGET(self->panel_place), true);
    sj_panel_show_messages(self->panel);
    for (guint i = 0; i < diagnostics->len; i++) {
        const SjDiagnostic *diagnostic = diagnostics->pdata[i];
        if (diagnostic->severity == SJ_ERROR) {
            sj_editor_reveal(self, &diagnostic->place);
            return;
        }
    }
}

static void show_history(SjEditor *self, GtkWidget *button, const char *action, const char *verb,
                         const char *command)
{
    g_autofree char *text = g_strjoin(" ", verb, command, nullptr);
    gtk_widget_set_tooltip_text(button, text);
    sj_actions_enable(self->actions, action, command != nullptr);
}

static void on_changed(SjEditor *self)
{
    SjDocument *document = sj_workspace_document(self->workspace);
    const char *path = sj_document_path(document);
    g_autofree char *title = sj_workspace_title(self->workspace);
    g_autofree char *file = path ? g_filename_display_basename(path) : g_strdup("Not saved yet");
    g_autofree char *folder = path ? sj_library_folder_text(path) : nullptr;
    gtk_label_set_label(self->title, title);
    g_object_set(self->subtitle, "label", g_str_equal(file, title) ? folder : file, "tooltip-text",
                 folder, nullptr);
    gtk_widget_set_visible(self->modified, sj_document_is_modified(document));
    show_history(self, self->undo_button, "undo", "Undo", sj_edit_undo_title(document));
    show_history(self, self->redo_button, "redo", "Redo", sj_edit_redo_title(document));
}

static void on_edited(SjEditor *self)
{
    SjElement *block = sj_inspector_block(self->inspector);
    if (block && !sj_document_contains(sj_workspace_document(self->workspace), block))
        inspect(self, nullptr);
}

static void warn_of_interruption(SjEditor *self)
{
    if (sj_playback_is_under_way(self->playback))
        sj_widget_toast(self, "The run has ended, because the model changed");
}

static void on_checked(SjEditor *self)
{
    sj_canvas_set_diagnostics(self->canvas, sj_workspace_diagnostics(self->workspace));
}

static void on_playback_changed(SjEditor *self)
{
    sj_actions_enable(self->actions, "stop", sj_playback_is_under_way(self->playback));
}

/* Figures from a run that went wrong must not be read unawares. */
static void on_results(SjEditor *self)
{
    SjStanding standing = sj_playback_standing(self->playback);
    if (standing == SJ_RESULTS_PARTIAL && sj_playback_state(self->playback) == SJ_PLAYBACK_FAILED)
        sj_editor_show_errors(self);
    if (standing != SJ_RESULTS_FINAL)
        return;
    guint count = sj_summary_diagnostics(sj_playback_summary(self->playback))->len;
    if (count > 0) {
        g_autofree char *warnings = sj_count_text(count, "warning");
        g_autofree char *text = g_strdup_printf("The run gave %s; see Messages", warnings);
        sj_widget_toast(self, text);
    }
}

static void list_selection_first(SjEditor *self)
{
    const SjProgram *program = sj_playback_program(self->playback);
    const SjElement *selected = sj_canvas_get_selected_block(self->canvas);
    g_autofree char *mistake = nullptr;
    g_autofree char *id = g_strconcat(sj_canvas_get_path(self->canvas),
                                      selected ? sj_element_get(selected, "id") : nullptr, nullptr);
    guint block;
    if (!program || !selected || !sj_read_block(program, id, &block, &mistake))
        block = SJ_NO_BLOCK;
    sj_playback_list_first(self->playback, block);
}

static void on_program(SjEditor *self, SjProgram *program)
{
    sj_canvas_set_program(self->canvas, program);
    if (program)
        sj_panel_show_run(self->panel);
}

static void show_zoom(SjEditor *self)
{
    g_autofree char *text = g_strdup_printf("%.0f%%", sj_canvas_get_zoom(self->canvas) * 100);
    gtk_button_set_label(self->zoom_level, text);
}

static void connect_parts(SjEditor *self)
{
    SJ_FOLLOW(self->workspace, "changed", on_changed, self);
    SJ_FOLLOW(self->workspace, "edited", on_edited, self);
    SJ_FOLLOW(self->workspace, "checked", on_checked, self);
    SJ_FOLLOW(self->playback, "changed", on_playback_changed, self);
    SJ_FOLLOW(self->playback, "results", on_results, self);
    SJ_FOLLOW(self->playback, "program", on_program, self);
    SJ_FOLLOW(self->playback, "snapshot", sj_canvas_show_snapshot, self->canvas);
    SJ_FOLLOW(self->canvas, "selection-changed", sj_editor_inspect_selection, self);
    SJ_FOLLOW(self->canvas, "selection-changed", list_selection_first, self);
    SJ_FOLLOW(self->playback, "program", list_selection_first, self);
    SJ_FOLLOW(self->canvas, "block-activated", open_block, self);
    SJ_FOLLOW(self->canvas, "notify::zoom", show_zoom, self);
    SJ_FOLLOW(self->palette, "type-activated", sj_canvas_add_block, self->canvas);
}

static void add_keyboard_aids(SjEditor *self)
{
    self->find_bar = sj_find_bar_new(self->canvas);
    gtk_overlay_add_overlay(
        GTK_OVERLAY(gtk_widget_get_ancestor(GTK_WIDGET(self->canvas), GTK_TYPE_OVERLAY)),
        self->find_bar);
    /* Escape leads back to the canvas from the dialog. */
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                         gtk_named_action_new("model.focus-canvas")));
    gtk_widget_add_controller(GTK_WIDGET(self->inspector_place), keys);
}

GtkWidget *sj_editor_new(SjWorkspace *workspace, GActionGroup *file_actions)
{
    SjEditor *self = g_object_new(SJ_TYPE_EDITOR, nullptr);
    self->workspace = g_object_ref(workspace);
    self->file_actions = g_object_ref(file_actions);
    /* Before the playback hears of the edit and ends the run. */
    SJ_FOLLOW(workspace, "edited", warn_of_interruption, self);
    self->playback = sj_playback_new(workspace);
    self->panel = SJ_PANEL(sj_panel_new(workspace, self->playback));
    GtkWidget *tools, *pages = sj_examine_pages_new(workspace, self->canvas, &tools);
    sj_panel_add_tab(self->panel, "Examine", pages, tools);
    self->dashboard = sj_dashboard_new(workspace, self->playback, self->canvas);
    self->live_bar = sj_live_bar_new(workspace, self->playback, self->canvas);
    gtk_overlay_add_overlay(
        GTK_OVERLAY(gtk_widget_get_ancestor(GTK_WIDGET(self->canvas), GTK_TYPE_OVERLAY)),
        self->live_bar);
    self->actions = sj_editor_actions_new(self);
    adw_bin_set_child(self->panel_place, GTK_WIDGET(self->panel));
    adw_header_bar_set_title_widget(self->header, sj_run_bar_new(workspace, self->playback));
    sj_canvas_set_document(self->canvas, sj_workspace_document(workspace));
    inspect(self, nullptr);
    connect_parts(self);
    gtk_overlay_add_overlay(
        GTK_OVERLAY(gtk_widget_get_ancestor(GTK_WIDGET(self->canvas), GTK_TYPE_OVERLAY)),
        sj_why_card_new(self->playback, self->canvas));
    gtk_box_insert_child_after(GTK_BOX(self), sj_playback_notice_new(self->playback),
                               gtk_widget_get_first_child(GTK_WIDGET(self)));
    sj_editor_add_hierarchy(self);
    sj_editor_add_report(self);
    add_keyboard_aids(self);

    on_changed(self);
    on_playback_changed(self);
    show_zoom(self);
    if (!sj_workspace_check(workspace) &&
        sj_element_child(sj_workspace_root(workspace), "block", 0))
        sj_panel_show_messages(self->panel);
    return GTK_WIDGET(self);
}

/* Whoever comes back from a spreadsheet may have saved a data file there. */
static void on_window_activity(SjEditor *self)
{
    if (window_of(self) && gtk_window_is_active(GTK_WINDOW(window_of(self))))
        sj_workspace_notice_files(self->workspace);
}

/* Shortcuts must work wherever the focus is, so the actions belong to the window. */
static void sj_editor_root(GtkWidget *widget)
{
    SjEditor *self = SJ_EDITOR(widget);
    GTK_WIDGET_CLASS(sj_editor_parent_class)->root(widget);
    gtk_widget_insert_action_group(GTK_WIDGET(window_of(self)), "model", self->actions);
    SJ_FOLLOW(window_of(self), "notify::is-active", on_window_activity, self);
}

static void sj_editor_unroot(GtkWidget *widget)
{
    SjEditor *self = SJ_EDITOR(widget);
    for (GtkWindow *torn_off; (torn_off = sj_block_window_find(window_of(self), nullptr));)
        gtk_window_destroy(torn_off);
    g_clear_pointer(&self->study, gtk_window_destroy);
    gtk_widget_insert_action_group(GTK_WIDGET(window_of(self)), "model", nullptr);
    g_signal_handlers_disconnect_by_data(self->canvas, self);
    sj_canvas_set_document(self->canvas, nullptr);
    GTK_WIDGET_CLASS(sj_editor_parent_class)->unroot(widget);
}

static gboolean sj_editor_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(SJ_EDITOR(widget)->canvas));
}

static void sj_editor_finalize(GObject *object)
{
    SjEditor *self = SJ_EDITOR(object);
    g_clear_object(&self->model_inspector);
    g_object_unref(self->actions);
    g_object_unref(self->file_actions);
    g_object_unref(self->dashboard);
    g_object_unref(self->playback);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(sj_editor_parent_class)->finalize(object);
}

static void sj_editor_class_init(SjEditorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = sj_editor_finalize;
    widget_class->root = sj_editor_root;
    widget_class->unroot = sj_editor_unroot;
    widget_class->grab_focus = sj_editor_grab_focus;
    g_type_ensure(SJ_TYPE_CANVAS);
    g_type_ensure(SJ_TYPE_PALETTE);
    gtk_widget_class_set_template_from_resource(widget_class, SJ_RESOURCES "ui/editor.ui");
    gtk_widget_class_bind_template_child(widget_class, SjEditor, header);
    gtk_widget_class_bind_template_child(widget_class, SjEditor, title);
    gtk_widget_class_bind_template_child(widget_class, SjEditor, subtitle);
    gtk_widget_class_bind_template_child(widget_class, SjEditor, modified);
    gtk_widget_class_bind_template_child(widget_class, SjEditor, undo_button);
    gtk_widget_class_bind_template_child(widget_class, SjEditor, redo_button);
    gtk_widget_class_bind_template_child(widget_class, SjEditor, palette);
    gtk_widget_class_bind_template_child(widget_class, SjEditor, canvas);
    gtk_widget_class_bind_template_child(widget_class, SjEditor, zoom_level);
    gtk_widget_class_bind_template_child(widget_class, SjEditor, panel_place);
    gtk_widget_class_bind_template_child(widget_class, SjEditor, inspector_place);
}

static void sj_editor_init(SjEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

#include "ui/app/panel/messages-view.h"

#include "model/script.h"
#include "ui/app/common/rows.h"
#include "ui/app/common/widgets.h"

struct _SjMessagesView {
    AdwBin parent_instance;
    GtkStack *pages;
    GtkListView *list;
    SjWorkspace *workspace;
    SjDiagnostics *shown; /* a copy, which lasts from an edit until the next check */
    SjRows *rows;
};

G_DEFINE_FINAL_TYPE(SjMessagesView, sj_messages_view, ADW_TYPE_BIN)

static GtkWidget *make_row(guint column)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
    GtkWidget *text = sj_label_paragraph_new(" ", "");
    gtk_widget_set_hexpand(text, true);
    gtk_box_append(GTK_BOX(row), gtk_image_new());
    gtk_box_append(GTK_BOX(row), text);
    gtk_box_append(GTK_BOX(row), sj_label_line_new(nullptr, "caption dim-label"));
    return row;
}

static void fill_row(GtkWidget *row, guint index, guint column, gpointer owner)
{
    const SjDiagnostic *diagnostic = SJ_MESSAGES_VIEW(owner)->shown->pdata[index];
    gboolean is_error = diagnostic->severity == SJ_ERROR;
    GtkWidget *icon = gtk_widget_get_first_child(row);
    gtk_image_set_from_icon_name(GTK_IMAGE(icon),
                                 is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic");
    sj_widget_set_label(icon, is_error ? "Error" : "Warning");
    sj_widget_mark(icon, diagnostic);

    g_autofree char *text = sj_diagnostic_describe(diagnostic);
    gtk_label_set_label(GTK_LABEL(gtk_widget_get_next_sibling(icon)), text);
    /* A message about a script gives the script's own line. */
    g_autofree char *line = diagnostic->place.line && !sj_place_script_line(&diagnostic->place)
                                ? g_strdup_printf("line %u", diagnostic->place.line)
                                : nullptr;
    sj_label_show(gtk_widget_get_last_child(row), line);
}

static void refresh(SjMessagesView *self)
{
    const SjDiagnostics *diagnostics = sj_workspace_diagnostics(self->workspace);
    g_ptr_array_set_size(self->shown, 0);
    for (guint i = 0; i < diagnostics->len; i++)
        sj_diagnostics_add_copy(self->shown, diagnostics->pdata[i]);
    sj_rows_grow_to(self->rows, self->shown->len);
    gtk_stack_set_visible_child_name(self->pages, self->shown->len > 0 ? "list" : "empty");
}

static void on_activate(SjMessagesView *self, guint row)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "model.reveal-message", "u", row);
}

GtkWidget *sj_messages_view_new(SjWorkspace *workspace)
{
    SjMessagesView *self = g_object_new(SJ_TYPE_MESSAGES_VIEW, nullptr);
    self->workspace = g_object_ref(workspace);
    SJ_FOLLOW(workspace, "checked", refresh, self);
    SJ_FOLLOW(self->list, "activate", on_activate, self);
    return GTK_WIDGET(self);
}

static void sj_messages_view_finalize(GObject *object)
{
    SjMessagesView *self = SJ_MESSAGES_VIEW(object);
    g_ptr_array_unref(self->shown);
    g_object_unref(self->rows);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(sj_messages_view_parent_class)->finalize(object);
}

static void sj_messages_view_class_init(SjMessagesViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = sj_messages_view_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, SJ_RESOURCES "ui/messages-view.ui");
    gtk_widget_class_bind_template_child(widget_class, SjMessagesView, pages);
    gtk_widget_class_bind_template_child(widget_class, SjMessagesView, list);
}

static void sj_messages_view_init(SjMessagesView *self)
{
    static const SjCells cells = { make_row, fill_row };
    gtk_widget_init_template(GTK_WIDGET(self));
    self->shown = sj_diagnostics_new();
    self->rows = sj_rows_new(&cells, self);
    g_autoptr(GtkNoSelection) model = gtk_no_selection_new(G_LIST_MODEL(g_object_ref(self->rows)));
    g_autoptr(GtkListItemFactory) factory = sj_rows_factory(self->rows, 0);
    g_object_set(self->list, "factory", factory, "model", model, nullptr);
}

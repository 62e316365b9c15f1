#include "ui/app/panel/results-view.h"

#include "study/fingerprint.h"
#include "ui/app/charts/histogram-view.h"
#include "ui/app/charts/result-menu.h"
#include "ui/app/common/result-list.h"
#include "ui/app/common/rows.h"
#include "ui/app/common/widgets.h"
#include "ui/app/run/standing.h"

struct _SjResultsView {
    AdwBin parent_instance;
    GtkStack *pages;
    GtkLabel *placeholder;
    GtkColumnView *table;
    GtkLabel *fingerprint;
    GtkWidget *tools;
    AdwBin *standing;
    GtkWidget *search;
    GtkToggleButton *show_all;
    GtkWidget *copy;
    GtkToggleButton *show_histograms;
    GtkGridView *histograms;

    SjWorkspace *workspace;
    SjPlayback *playback;
    SjSummary *summary;
    GArray *listed; /* the result in each row */
    SjRows *rows;
    GArray *drawn; /* the result of each histogram */
    SjRows *pictures;
};

G_DEFINE_FINAL_TYPE(SjResultsView, sj_results_view, ADW_TYPE_BIN)

static const struct {
    const char *title;
    const char *classes;
    int characters; /* at least */
    gboolean expands;
} columns[SJ_N_RESULT_COLUMNS] = {
    [SJ_COLUMN_BLOCK] = { "Block", "field-title", 12, true },
    [SJ_COLUMN_TITLE] = { "Result", "", 17, true },
    [SJ_COLUMN_VALUE] = { "Value", "numeric figure field-title", 9, false },
    [SJ_COLUMN_INTERVAL] = { "95% Interval", "numeric figure", 9, false },
    [SJ_COLUMN_UNIT] = { "Unit", "dim-label", 5, false },
    [SJ_COLUMN_ADDRESS] = { "In Formulas", "caption dim-label", 14, true },
};

/* Words may be cut short, but never a number. */
static GtkWidget *make_cell(guint column)
{
    GtkWidget *label = sj_label_line_new(nullptr, columns[column].classes);
    g_object_set(label, "width-chars", columns[column].characters, "xalign",
                 column == SJ_COLUMN_VALUE ? 1.0 : 0.0, nullptr);
    if (column == SJ_COLUMN_VALUE || column == SJ_COLUMN_INTERVAL)
        gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_NONE);
    return label;
}

static void fill_cell(GtkWidget *cell, guint row, guint column, gpointer owner)
{
    SjResultsView *self = owner;
    g_autofree char *text = sj_result_list_cell(self->summary, sj_workspace_root(self->workspace),
                                                g_array_index(self->listed, guint, row), column);
    gtk_label_set_label(GTK_LABEL(cell), text);
    sj_result_menu_mark(cell, g_array_index(self->listed, guint, row));
}

static GtkWidget *make_picture(guint column)
{
    GtkWidget *view = sj_histogram_view_new();
    gtk_widget_add_css_class(view, "result-card");
    return view;
}

static void fill_picture(GtkWidget *view, guint row, guint column, gpointer owner)
{
    SjResultsView *self = owner;
    guint result = g_array_index(self->drawn, guint, row);
    g_autofree char *block = sj_result_list_cell(self->summary, sj_workspace_root(self->workspace),
                                                 result, SJ_COLUMN_BLOCK);
    g_autofree char *title = g_strjoin(
        ": ", block, sj_program_result(sj_summary_program(self->summary), result).spec->title,
        nullptr);
    sj_histogram_view_show(SJ_HISTOGRAM_VIEW(view), self->summary, result, title);
    sj_result_menu_mark(view, result);
}

static void find_histograms(SjResultsView *self)
{
    guint count = self->summary ? sj_program_info(sj_summary_program(self->summary))->n_results : 0;
    g_array_set_size(self->drawn, 0);
    for (guint i = 0; i < count; i++) {
        if (sj_summary_histogram(self->summary, i))
            g_array_append_val(self->drawn, i);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->show_histograms), self->drawn->len > 0);
}

static void show_rows(SjResultsView *self)
{
    gboolean draws = self->drawn->len > 0 && gtk_toggle_button_get_active(self->show_histograms);
    sj_rows_grow_to(self->pictures, draws ? self->drawn->len : 0);
    gtk_widget_set_sensitive(self->search, !draws);
    gtk_widget_set_sensitive(GTK_WIDGET(self->show_all), !draws);
    sj_rows_grow_to(self->rows, self->listed->len);
    gtk_stack_set_visible_child_name(self->pages, draws                   ? "histograms"
                                                  : self->listed->len > 0 ? "table"
                                                                          : "empty");
    gtk_label_set_label(self->placeholder,
                        self->summary ? "No result matches." : "Run the model to see its results.");
    gtk_widget_set_sensitive(self->copy, self->listed->len > 0);
}

static void select_rows(SjResultsView *self)
{
    gtk_selection_model_unselect_all(gtk_column_view_get_model(self->table));
    g_array_set_size(self->listed, 0);
    if (self->summary)
        sj_result_list_select(sj_summary_program(self->summary), sj_workspace_root(self->workspace),
                              gtk_editable_get_text(GTK_EDITABLE(self->search)),
                              gtk_toggle_button_get_active(self->show_all), self->listed);
    show_rows(self);
}

/* Only that of all the replications compares with another's. */
static void show_fingerprint(SjResultsView *self)
{
    SjStanding standing = sj_playback_standing(self->playback);
    char digits[SJ_FINGERPRINT_SIZE], text[2 * SJ_FINGERPRINT_SIZE] = "";
    if ((standing == SJ_RESULTS_FINAL || standing == SJ_RESULTS_LIVE) &&
        sj_summary_replications(self->summary) ==
            sj_program_info(sj_summary_program(self->summary))->replications)
        g_snprintf(text, sizeof text, "Fingerprint %s",
                   sj_fingerprint_text(digits, sj_summary_fingerprint(self->summary)));
    gtk_label_set_label(self->fingerprint, text);
}

static void on_results(SjResultsView *self)
{
    SjSummary *summary = sj_playback_summary(self->playback);
    g_autoptr(SjSummary) before = self->summary;
    self->summary = summary ? sj_summary_ref(summary) : nullptr;
    show_fingerprint(self);
    if (before && summary &&
        sj_programs_list_alike(sj_summary_program(before), sj_summary_program(summary))) {
        show_rows(self);
    } else {
        find_histograms(self);
        select_rows(self);
    }
}

/* The selected rows, or all if none is. */
static void copy_rows(SjResultsView *self)
{
    g_autoptr(GtkBitset) selected =
        gtk_selection_model_get_selection(gtk_column_view_get_model(self->table));
    g_autoptr(GString) text = g_string_new(nullptr);
    guint count = 0;
    if (!sj_standing_is_plain(self->playback)) {
        g_autofree char *caveat = sj_standing_text(self->playback);
        g_string_append_printf(text, "%s\n", caveat);
    }
    sj_result_list_append_heading(text);
    for (guint row = 0; row < self->listed->len; row++) {
        if (gtk_bitset_is_empty(selected) || gtk_bitset_contains(selected, row)) {
            sj_result_list_append_line(text, self->summary,
                                       g_array_index(self->listed, guint, row));
            count++;
        }
    }
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text->str);
    g_autofree char *amount = sj_count_text(count, "result");
    g_autofree char *message = g_strconcat("Copied ", amount, nullptr);
    sj_widget_toast(self, message);
}

static gboolean on_copy_key(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    copy_rows(SJ_RESULTS_VIEW(widget));
    return true;
}

static void on_activate(SjResultsView *self, guint row)
{
    const char *owner = sj_program_result(sj_summary_program(self->summary),
                                          g_array_index(self->listed, guint, row))
                            .owner;
    if (owner)
        gtk_widget_activate_action(GTK_WIDGET(self), "model.reveal-block", "s", owner);
}

static gboolean sj_results_view_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(SJ_RESULTS_VIEW(widget)->search);
}

GtkWidget *sj_results_view_new(SjWorkspace *workspace, SjPlayback *playback)
{
    SjResultsView *self = g_object_new(SJ_TYPE_RESULTS_VIEW, nullptr);
    self->workspace = g_object_ref(workspace);
    self->playback = g_object_ref(playback);
    adw_bin_set_child(self->standing, sj_standing_badge_new(playback, GTK_WIDGET(self->table)));
    sj_result_menu_attach(GTK_WIDGET(self), playback);
    on_results(self);
    SJ_FOLLOW(playback, "results", on_results, self);
    SJ_FOLLOW(self->search, "search-changed", select_rows, self);
    SJ_FOLLOW(self->show_all, "toggled", select_rows, self);
    SJ_FOLLOW(self->show_histograms, "toggled", show_rows, self);
    SJ_FOLLOW(self->copy, "clicked", copy_rows, self);
    SJ_FOLLOW(self->table, "activate", on_activate, self);
    return GTK_WIDGET(self);
}

GtkWidget *sj_results_view_tools(SjResultsView *self)
{
    return self->tools;
}

static void sj_results_view_finalize(GObject *object)
{
    SjResultsView *self = SJ_RESULTS_VIEW(object);
    g_clear_pointer(&self->summary, sj_summary_unref);
    g_array_unref(self->listed);
    g_object_unref(self->rows);
    g_array_unref(self->drawn);
    g_object_unref(self->pictures);
    g_object_unref(self->playback);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(sj_results_view_parent_class)->finalize(object);
}

static void sj_results_view_class_init(SjResultsViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = sj_results_view_finalize;
    widget_class->grab_focus = sj_results_view_grab_focus;
    gtk_widget_class_add_binding(widget_class, GDK_KEY_c, GDK_CONTROL_MASK, on_copy_key, nullptr);
    gtk_widget_class_set_template_from_resource(widget_class, SJ_RESOURCES "ui/results-view.ui");
    gtk_widget_class_bind_template_child(widget_class, SjResultsView, pages);
    gtk_widget_class_bind_template_child(widget_class, SjResultsView, placeholder);
    gtk_widget_class_bind_template_child(widget_class, SjResultsView, table);
    gtk_widget_class_bind_template_child(widget_class, SjResultsView, fingerprint);
    gtk_widget_class_bind_template_child(widget_class, SjResultsView, tools);
    gtk_widget_class_bind_template_child(widget_class, SjResultsView, standing);
    gtk_widget_class_bind_template_child(widget_class, SjResultsView, search);
    gtk_widget_class_bind_template_child(widget_class, SjResultsView, show_all);
    gtk_widget_class_bind_template_child(widget_class, SjResultsView, copy);
    gtk_widget_class_bind_template_child(widget_class, SjResultsView, show_histograms);
    gtk_widget_class_bind_template_child(widget_class, SjResultsView, histograms);
}

static void init_histograms(SjResultsView *self)
{
    static const SjCells cells = { make_picture, fill_picture };
    self->drawn = g_array_new(false, false, sizeof(guint));
    self->pictures = sj_rows_new(&cells, self);
    g_autoptr(GtkNoSelection) model =
        gtk_no_selection_new(G_LIST_MODEL(g_object_ref(self->pictures)));
    g_autoptr(GtkListItemFactory) factory = sj_rows_factory(self->pictures, 0);
    g_object_set(self->histograms, "model", model, "factory", factory, nullptr);
}

static void sj_results_view_init(SjResultsView *self)
{
    static const SjCells cells = { make_cell, fill_cell };
    gtk_widget_init_template(GTK_WIDGET(self));
    init_histograms(self);
    self->listed = g_array_new(false, false, sizeof(guint));
    self->rows = sj_rows_new(&cells, self);
    g_autoptr(GtkMultiSelection) selection =
        gtk_multi_selection_new(G_LIST_MODEL(g_object_ref(self->rows)));
    gtk_column_view_set_model(self->table, GTK_SELECTION_MODEL(selection));
    for (guint i = 0; i < SJ_N_RESULT_COLUMNS; i++) {
        g_autoptr(GtkColumnViewColumn) column =
            gtk_column_view_column_new(columns[i].title, sj_rows_factory(self->rows, i));
        g_object_set(column, "resizable", true, "expand", columns[i].expands, nullptr);
        gtk_column_view_append_column(self->table, column);
    }
}

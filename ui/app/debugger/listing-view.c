#include "ui/app/debugger/listing-view.h"

#include "ui/app/common/rows.h"
#include "ui/app/common/widgets.h"

struct _SjListingView {
    AdwBin parent_instance;
    SjPlayback *playback;
    SjListingKind kind;
    SjDebugView *view;
    SjRows *rows;
    GtkWidget *list;
    GtkWidget *placeholder;
};

G_DEFINE_FINAL_TYPE(SjListingView, sj_listing_view, ADW_TYPE_BIN)

static GtkWidget *add_label(GtkWidget *row, const char *classes, int width)
{
    GtkWidget *label = sj_label_line_new(nullptr, classes);
    gtk_label_set_width_chars(GTK_LABEL(label), width);
    gtk_label_set_max_width_chars(GTK_LABEL(label), MAX(width, 1));
    gtk_widget_set_hexpand(label, width < 0);
    gtk_box_append(GTK_BOX(row), label);
    return label;
}

/* Its time, attributes and units have lines of their own, since they can be long. */
static GtkWidget *make_item_row(void)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *state = gtk_label_new(nullptr);
    GtkWidget *follow = sj_icon_button_new("find-location-symbolic", "Follow This Item");
    gtk_widget_set_valign(state, GTK_ALIGN_CENTER);
    gtk_widget_add_css_class(follow, "remover");
    add_label(line, "dim-label", 7);
    add_label(line, "numeric", 8);
    gtk_box_append(GTK_BOX(line), state);
    add_label(line, "numeric", -1);
    gtk_box_append(GTK_BOX(line), follow);

    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(row), line);
    GtkWidget *belongings = sj_label_paragraph_new(nullptr, "caption numeric belongings");
    gtk_label_set_max_width_chars(GTK_LABEL(belongings), 1);
    gtk_box_append(GTK_BOX(row), belongings);
    return row;
}

static GtkWidget *make_row(guint kind)
{
    if (kind == SJ_LISTING_ITEMS)
        return make_item_row();
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    if (kind == SJ_LISTING_HISTORY) {
        add_label(row, "numeric dim-label", 7);
        add_label(row, "", -1);
    } else {
        add_label(row, "", -1);
        GtkWidget *time = gtk_label_new(nullptr);
        gtk_widget_add_css_class(time, "numeric");
        gtk_box_append(GTK_BOX(row), time);
    }
    return row;
}

/* Returns the next. */
static GtkWidget *fill_label(GtkWidget *label, const char *text)
{
    gtk_label_set_label(GTK_LABEL(label), text);
    return gtk_widget_get_next_sibling(label);
}

/* From the `first`th on. Free it. */
static char *join_cells(const SjListingRow *row, guint first, guint count)
{
    GString *text = g_string_new(nullptr);
    for (guint i = first; i < count; i++) {
        if (*row->cells[i])
            g_string_append_printf(text, "%s%s", text->len ? " · " : "", row->cells[i]);
    }
    return g_string_free(text, false);
}

static void fill_item(GtkWidget *widget, const SjListingRow *row)
{
    g_autofree char *belongings = join_cells(row, 3, SJ_LISTING_MOST_COLUMNS);
    GtkWidget *line = gtk_widget_get_first_child(widget);
    sj_label_show(gtk_widget_get_last_child(widget), *belongings ? belongings : nullptr);
    GtkWidget *state = fill_label(fill_label(gtk_widget_get_first_child(line), row->cells[0]),
                                  row->item ? row->cells[1] : "");
    gtk_widget_set_css_classes(state, (const char *[]){ "caption-heading", "item-state",
                                                        row->cells[2][0] ? row->cells[2] : nullptr,
                                                        nullptr });
    gtk_widget_set_visible(state, row->item != 0);
    GtkWidget *follow =
        fill_label(fill_label(state, row->cells[2]), row->item ? "" : row->cells[1]);
    gtk_widget_set_visible(follow, row->item != 0);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(follow), "t", row->item);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(follow), "model.follow");
}

static const SjListing *listing_of(SjListingView *self)
{
    return &self->view->listings[self->kind];
}

/* What is left out takes one row: the first of a history, and the last of any other. */
static const SjListingRow *row_at(SjListingView *self, guint index)
{
    if (!self->view)
        return nullptr;
    const SjListing *listing = listing_of(self);
    index -= self->kind == SJ_LISTING_HISTORY && listing->n_left_out > 0;
    return index < listing->rows->len ? &g_array_index(listing->rows, SjListingRow, index)
                                      : nullptr;
}

static void fill_row(GtkWidget *widget, guint index, guint kind, gpointer owner)
{
    SjListingView *self = owner;
    const SjListingRow *row = row_at(self, index);
    char none[] = "";
    g_autofree char *more =
        g_strdup_printf("%" G_GUINT64_FORMAT " %s", self->view ? listing_of(self)->n_left_out : 0,
                        kind == SJ_LISTING_HISTORY ? "earlier" : "more");
    SjListingRow rest = { .cells = { none, none, none, none, none, none } };
    rest.cells[kind == SJ_LISTING_HISTORY ? 2 : kind == SJ_LISTING_ITEMS] = more;
    sj_widget_set_class(widget, "dim-label", !row);
    row = row ? row : &rest;

    GtkWidget *first = gtk_widget_get_first_child(widget);
    if (kind == SJ_LISTING_ITEMS)
        fill_item(widget, row);
    else if (kind == SJ_LISTING_HISTORY)
        fill_label(fill_label(first, row->cells[0]), row->cells[2]);
    else
        fill_label(fill_label(first, row->cells[0]),
                   kind == SJ_LISTING_TIME_ARRAY ? row->cells[1] : "");
    sj_widget_set_class(widget, "due", kind == SJ_LISTING_TIME_ARRAY && row->is_due);
    sj_widget_set_class(widget, "subject",
                        kind == SJ_LISTING_ITEMS && row->item &&
                            row->item == sj_playback_subject(self->playback).item);

    g_autofree char *whole = join_cells(row, 0, sj_listing_count_columns(kind));
    /* Setting one asks the display where the pointer is. */
    if (g_strcmp0(gtk_widget_get_tooltip_text(widget), whole) != 0)
        gtk_widget_set_tooltip_text(widget, whole);
}

static void on_activate(SjListingView *self, guint index)
{
    const SjListingRow *row = row_at(self, index);
    if (row && self->kind == SJ_LISTING_HISTORY)
        sj_playback_go(self->playback,
                       (SjGo){ row->event ? SJ_GO_TO_EVENT : SJ_GO_TO_START, .event = row->event });
    else if (row)
        sj_playback_set_subject(self->playback, (SjSubject){ row->block, row->item });
}

static gboolean is_at_end(SjListingView *self)
{
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->list));
    return gtk_adjustment_get_value(scroll) + gtk_adjustment_get_page_size(scroll) + 1 >=
           gtk_adjustment_get_upper(scroll);
}

void sj_listing_view_show(SjListingView *self, SjDebugView *view)
{
    g_autoptr(SjDebugView) former = self->view;
    self->view = view ? sj_debug_view_ref(view) : nullptr;
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    guint count = view ? listing_of(self)->rows->len + (listing_of(self)->n_left_out > 0) : 0;
    gboolean follows_end = self->kind == SJ_LISTING_HISTORY && is_at_end(self);
    sj_rows_update(self->rows, count);
    if (follows_end && count > 0)
        gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", count - 1);

    const char *word = self->kind == SJ_LISTING_ITEMS ? "No items" : "Empty";
    if (self->kind == SJ_LISTING_HISTORY)
        word = view && view->followed ? "Nothing has happened to it yet"
                                      : "Follow an item to read all that has happened to it";
    else if (self->kind == SJ_LISTING_ITEMS && !view)
        word = "Take a step, or drag along the timeline, to look inside a run";
    else if (!view)
        word = nullptr;
    sj_label_show(self->placeholder, count == 0 ? word : nullptr);
}

static void refill(SjListingView *self)
{
    sj_listing_view_show(self, self->view);
}

GtkWidget *sj_listing_view_new(SjPlayback *playback, SjListingKind kind)
{
    static const SjCells cells = { make_row, fill_row };
    SjListingView *self = g_object_new(SJ_TYPE_LISTING_VIEW, nullptr);
    self->playback = g_object_ref(playback);
    self->kind = kind;
    self->rows = sj_rows_new(&cells, self);
    self->list = gtk_list_view_new(
        GTK_SELECTION_MODEL(gtk_no_selection_new(g_object_ref(G_LIST_MODEL(self->rows)))),
        sj_rows_factory(self->rows, kind));
    gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(self->list), true);
    gtk_widget_add_css_class(self->list, "listing");
    sj_widget_set_label(self->list, sj_listing_title(kind));
    self->placeholder = sj_label_paragraph_new(nullptr, "dim-label listing-placeholder");
    gtk_widget_set_valign(self->placeholder, GTK_ALIGN_START);

    GtkWidget *overlay = gtk_overlay_new();
    gtk_overlay_set_child(GTK_OVERLAY(overlay),
                          g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "vexpand",
                                       true, "hscrollbar-policy", GTK_POLICY_EXTERNAL, nullptr));
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->placeholder);
    adw_bin_set_child(ADW_BIN(self), overlay);
    SJ_FOLLOW(self->list, "activate", on_activate, self);
    SJ_FOLLOW(playback, "subject", refill, self);
    g_signal_connect_after(self, "map", G_CALLBACK(refill), nullptr);
    return GTK_WIDGET(self);
}

static void sj_listing_view_finalize(GObject *object)
{
    SjListingView *self = SJ_LISTING_VIEW(object);
    g_clear_pointer(&self->view, sj_debug_view_unref);
    g_object_unref(self->rows);
    g_object_unref(self->playback);
    G_OBJECT_CLASS(sj_listing_view_parent_class)->finalize(object);
}

static void sj_listing_view_class_init(SjListingViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = sj_listing_view_finalize;
}

static void sj_listing_view_init(SjListingView *self)
{
}

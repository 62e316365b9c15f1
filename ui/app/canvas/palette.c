#include "ui/app/canvas/palette.h"

#include "ui/app/canvas/picker.h"
#include "ui/app/canvas/pictures.h"
#include "ui/app/canvas/style.h"

#define TYPE_KEY "sj-block-type"
constexpr int MOST_OWN_TYPES = 500;
constexpr int DRAG_ICON_HEIGHT = 54;

struct _SjPalette {
    GtkWidget parent_instance;
    GtkWidget *search;
    GtkWidget *scroller;
    GtkListBox *list;
};

G_DEFINE_FINAL_TYPE(SjPalette, sj_palette, GTK_TYPE_WIDGET)

static guint type_activated_signal;

static const SjBlockType *type_of(gpointer row)
{
    return g_object_get_data(row, TYPE_KEY);
}

/* 0 for a type that the search leaves out; more for a better match. */
static int match(const SjPalette *self, const SjBlockType *type)
{
    g_autofree char *keywords = g_strjoin(" ", type->name, type->keywords, nullptr);
    g_autofree char *detail = g_strjoin(" ", sj_family_title(type->family), type->summary, nullptr);
    return sj_search_rank(gtk_editable_get_text(GTK_EDITABLE(self->search)), type->title, keywords,
                          detail);
}

static gboolean filter_row(GtkListBoxRow *row, gpointer self)
{
    return match(self, type_of(row)) > 0;
}

static void head_row(GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
    SjFamily family = type_of(row)->family;
    if (before && type_of(before)->family == family) {
        gtk_list_box_row_set_header(row, nullptr);
        return;
    }
    GtkWidget *heading = g_object_new(GTK_TYPE_LABEL, "label", sj_family_title(family), "xalign",
                                      0.0, "margin-start", 14, "margin-top", before ? 12 : 2,
                                      "margin-bottom", 4, nullptr);
    gtk_widget_set_css_classes(heading,
                               (const char *[]){ "caption-heading", "dim-label", nullptr });
    gtk_list_box_row_set_header(row, heading);
}

static void on_drag_begin(GtkDragSource *source, GdkDrag *drag, gpointer row)
{
    GtkWidget *picture = sj_block_picture_new(type_of(row), DRAG_ICON_HEIGHT);
    gtk_drag_icon_set_child(GTK_DRAG_ICON(gtk_drag_icon_get_for_drag(drag)), picture);
    gdk_drag_set_hotspot(drag, DRAG_ICON_HEIGHT * 2 / 3, DRAG_ICON_HEIGHT / 2);
}

static GtkWidget *new_row(const SjBlockType *type)
{
    GtkWidget *box =
        g_object_new(GTK_TYPE_BOX, "spacing", 10, "margin-top", 3, "margin-bottom", 3, nullptr);
    gtk_box_append(GTK_BOX(box), sj_block_picture_new(type, 33));
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "label", type->title, "xalign", 0.0,
                                              "ellipsize", PANGO_ELLIPSIZE_END, nullptr));
    GtkWidget *row =
        g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "tooltip-text", type->summary, nullptr);
    g_object_set_data(G_OBJECT(row), TYPE_KEY, GSIZE_TO_POINTER((gsize)type));
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, type->title,
                                   -1);
    gtk_widget_set_cursor_from_name(row, "grab");

    GtkDragSource *source = gtk_drag_source_new();
    g_autoptr(GdkContentProvider) content =
        gdk_content_provider_new_typed(SJ_TYPE_DRAGGED_BLOCK, type);
    gtk_drag_source_set_content(source, content);
    g_signal_connect(source, "drag-begin", G_CALLBACK(on_drag_begin), row);
    gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(source));
    return row;
}

static void on_row_activated(SjPalette *self, GtkListBoxRow *row)
{
    g_signal_emit(self, type_activated_signal, 0, type_of(row));
}

static void on_search_changed(SjPalette *self)
{
    gtk_list_box_invalidate_filter(self->list);
}

/* Enter takes the best match. */
static void on_search_activated(SjPalette *self)
{
    GtkListBoxRow *best = nullptr;
    GtkListBoxRow *row;
    if (sj_text_is_blank(gtk_editable_get_text(GTK_EDITABLE(self->search))))
        return;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)); i++)
        if (match(self, type_of(row)) > (best ? match(self, type_of(best)) : 0))
            best = row;
    if (best)
        on_row_activated(self, best);
}

static void on_search_stopped(GtkEditable *search)
{
    gtk_editable_set_text(search, "");
}

static GtkListBox *new_list(SjPalette *self)
{
    GtkListBox *list =
        g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, nullptr);
    gtk_widget_add_css_class(GTK_WIDGET(list), "navigation-sidebar");
    gtk_list_box_set_filter_func(list, filter_row, self, nullptr);
    gtk_list_box_set_header_func(list, head_row, nullptr, nullptr);
    GtkWidget *nothing = g_object_new(GTK_TYPE_LABEL, "label", "No block matches", "margin-top", 24,
                                      "valign", GTK_ALIGN_START, nullptr);
    gtk_widget_add_css_class(nothing, "dim-label");
    gtk_list_box_set_placeholder(list, nothing);

    guint count;
    const SjBlockType *const *types = sj_registry_types(&count);
    for (SjFamily family = 0; family < SJ_N_FAMILIES; family++)
        for (guint i = 0; i < count; i++)
            if (types[i]->family == family)
                gtk_list_box_append(list, new_row(types[i]));
    g_signal_connect_swapped(list, "row-activated", G_CALLBACK(on_row_activated), self);
    return list;
}

static void sj_palette_init(SjPalette *self)
{
    GtkLayoutManager *layout = gtk_widget_get_layout_manager(GTK_WIDGET(self));
    gtk_orientable_set_orientation(GTK_ORIENTABLE(layout), GTK_ORIENTATION_VERTICAL);

    self->search =
        g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", "Search blocks", "margin-start", 8,
                     "margin-end", 8, "margin-top", 8, "margin-bottom", 4, nullptr);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->search), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   "Search blocks", -1);
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(on_search_changed), self);
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(on_search_activated), self);
    g_signal_connect(self->search, "stop-search", G_CALLBACK(on_search_stopped), nullptr);
    gtk_widget_set_parent(self->search, GTK_WIDGET(self));

    self->list = new_list(self);
    self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                  "vexpand", true, "child", self->list, nullptr);
    gtk_widget_set_parent(self->scroller, GTK_WIDGET(self));
    gtk_widget_set_hexpand(GTK_WIDGET(self), false);
}

static void sj_palette_dispose(GObject *object)
{
    SjPalette *self = SJ_PALETTE(object);
    g_clear_pointer(&self->search, gtk_widget_unparent);
    g_clear_pointer(&self->scroller, gtk_widget_unparent);
    G_OBJECT_CLASS(sj_palette_parent_class)->dispose(object);
}

static gboolean sj_palette_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(SJ_PALETTE(widget)->search);
}

static void sj_palette_class_init(SjPaletteClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = sj_palette_dispose;
    widget_class->grab_focus = sj_palette_grab_focus;
    gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BOX_LAYOUT);
    gtk_widget_class_set_css_name(widget_class, "palette");
    type_activated_signal = g_signal_new("type-activated", SJ_TYPE_PALETTE, G_SIGNAL_RUN_LAST, 0,
                                         nullptr, nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

void sj_palette_set_own_types(SjPalette *self, const GPtrArray *types)
{
    GtkListBoxRow *row;
    for (guint i = 0; i <= MIN(types->len, MOST_OWN_TYPES); i++) {
        const SjBlockType *type = i < MIN(types->len, MOST_OWN_TYPES) ? types->pdata[i] : nullptr;
        while ((row = gtk_list_box_get_row_at_index(self->list, (int)i)) && type_of(row) != type &&
               type_of(row)->family == SJ_FAMILY_HIERARCHY)
            gtk_list_box_remove(self->list, GTK_WIDGET(row));
        if (type && (!row || type_of(row) != type))
            gtk_list_box_insert(self->list, new_row(type), (int)i);
    }
}

GtkWidget *sj_palette_get_row(SjPalette *self, const char *type_name)
{
    GtkListBoxRow *row;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)); i++)
        if (g_str_equal(type_of(row)->name, type_name) && filter_row(row, self))
            return GTK_WIDGET(row);
    return nullptr;
}

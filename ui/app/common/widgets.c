#include "ui/app/common/widgets.h"

constexpr int SCROLL_MARGIN = 12;

static GtkWidget *label_new(const char *text, const char *classes)
{
    g_auto(GStrv) names = g_strsplit(classes, " ", -1);
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "css-classes", names,
                        nullptr);
}

static gboolean tell_whole(GtkLabel *label, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    if (gtk_widget_get_tooltip_text(GTK_WIDGET(label)) ||
        !pango_layout_is_ellipsized(gtk_label_get_layout(label)))
        return false;
    gtk_tooltip_set_text(tooltip, gtk_label_get_text(label));
    return true;
}

GtkWidget *sj_label_line_new(const char *text, const char *classes)
{
    GtkWidget *label = label_new(text, classes);
    g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "single-line-mode", true, "has-tooltip",
                 true, nullptr);
    g_signal_connect(label, "query-tooltip", G_CALLBACK(tell_whole), nullptr);
    return label;
}

GtkWidget *sj_label_paragraph_new(const char *text, const char *classes)
{
    GtkWidget *label = label_new(text, classes);
    /* It takes the width that it is given, and asks for no more. */
    g_object_set(label, "wrap", true, "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", 16,
                 "max-width-chars", 16, "visible", text && *text, nullptr);
    return label;
}

void sj_label_show(GtkWidget *label, const char *text)
{
    gtk_label_set_label(GTK_LABEL(label), text ? text : "");
    gtk_widget_set_visible(label, text && *text);
}

GtkWidget *sj_icon_button_new(const char *icon, const char *title)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", title,
                                     "has-frame", false, "valign", GTK_ALIGN_CENTER, nullptr);
    sj_widget_set_label(button, title);
    return button;
}

void sj_widget_set_label(gpointer widget, const char *label)
{
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

void sj_widget_set_class(gpointer widget, const char *css_class, gboolean has)
{
    if (has)
        gtk_widget_add_css_class(widget, css_class);
    else
        gtk_widget_remove_css_class(widget, css_class);
}

void sj_widget_mark(gpointer widget, const SjDiagnostic *diagnostic)
{
    sj_widget_set_class(widget, "error", diagnostic && diagnostic->severity == SJ_ERROR);
    sj_widget_set_class(widget, "warning", diagnostic && diagnostic->severity == SJ_WARNING);
}

static void scroll_viewport(GtkWidget *viewport, GtkWidget *widget)
{
    GtkWidget *content = gtk_viewport_get_child(GTK_VIEWPORT(viewport));
    graphene_rect_t box, whole;
    if (!gtk_widget_compute_bounds(widget, content, &box) ||
        !gtk_widget_compute_bounds(content, content, &whole))
        return;
    graphene_rect_offset(&box, -whole.origin.x, -whole.origin.y); /* the content's padding */
    graphene_rect_inset(&box, -SCROLL_MARGIN, -SCROLL_MARGIN);
    gtk_adjustment_clamp_page(gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(viewport)),
                              box.origin.x, box.origin.x + box.size.width);
    gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)),
                              box.origin.y, box.origin.y + box.size.height);
}

static gboolean scroll_when_laid_out(GtkWidget *widget, GdkFrameClock *clock, gpointer seen)
{
    /* A frame's ticks come before its layout. */
    if (!*(gboolean *)seen) {
        *(gboolean *)seen = true;
        return G_SOURCE_CONTINUE;
    }
    for (GtkWidget *above = widget; above; above = gtk_widget_get_parent(above))
        if (GTK_IS_VIEWPORT(above))
            scroll_viewport(above, widget);
    return G_SOURCE_REMOVE;
}

void sj_widget_scroll_to(GtkWidget *widget)
{
    gtk_widget_add_tick_callback(widget, scroll_when_laid_out, g_new0(gboolean, 1), g_free);
}

void sj_grid_clear(GtkGrid *grid)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(grid)));)
        gtk_grid_remove(grid, child);
}

void sj_box_clear(GtkBox *box)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(box)));)
        gtk_box_remove(box, child);
}

void sj_widget_toast(gpointer widget, const char *text)
{
    gtk_widget_activate_action(widget, "win.toast", "s", text);
}

void sj_actions_enable(gpointer group, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(group, name)), enabled);
}

char *sj_count_text(guint count, const char *noun)
{
    return g_strdup_printf("%u %s%s", count, noun, count == 1 ? "" : "s");
}

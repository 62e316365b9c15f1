/* The canvas as an object: what it shows, and how long that lives. */
#include "ui/app/canvas/canvas-private.h"
#include "ui/app/canvas/frame-memory.h"
#include "ui/app/canvas/pictures.h"

G_DEFINE_FINAL_TYPE(SjCanvas, sj_canvas, GTK_TYPE_WIDGET)

enum { PROPERTY_ZOOM = 1 };

void sj_canvas_show_scene(SjCanvas *self)
{
    self->hovered = (SjHit){};
    self->lit = nullptr;
    gtk_widget_set_visible(self->hint, self->scene && self->scene->nodes->len == 0 &&
                                           self->scene->links->len == 0 &&
                                           self->scene->boxes->len == 0);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    sj_canvas_gather_selection(self);
}

static void on_document_changed(SjDocument *document, guint changes, gpointer data)
{
    SjCanvas *self = data;
    self->fits = false;
    sj_canvas_cancel_drag(self);
    sj_canvas_close_menu(self);
    sj_canvas_follow_hierarchy(self);
    sj_scene_update(self->scene, changes);
    if (self->animation && changes != SJ_CHANGED_POSITIONS)
        sj_animation_bind(self->animation);
    sj_canvas_show_scene(self);
    if (changes & SJ_CHANGED_CONTENT)
        g_signal_emit_by_name(self, "content-changed");
}

static void let_go_of_document(SjCanvas *self)
{
    if (!self->document)
        return;
    sj_canvas_cancel_drag(self);
    sj_canvas_close_menu(self);
    sj_document_unlisten(g_steal_pointer(&self->document), on_document_changed, self);
    g_clear_pointer(&self->animation, sj_animation_free);
    g_clear_pointer(&self->scene, sj_scene_free);
    g_ptr_array_set_size(self->entered, 0);
}

void sj_canvas_set_document(SjCanvas *self, SjDocument *document)
{
    let_go_of_document(self);
    self->document = document;
    if (document) {
        self->scene = sj_scene_new(sj_document_root(document));
        sj_document_listen(document, on_document_changed, self);
    }
    sj_canvas_zoom_to_fit(self);
    sj_canvas_show_scene(self);
}

void sj_canvas_set_diagnostics(SjCanvas *self, const SjDiagnostics *diagnostics)
{
    if (self->scene)
        sj_scene_set_faults(self->scene, diagnostics);
    sj_canvas_announce_selection(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void sj_canvas_set_program(SjCanvas *self, SjProgram *program)
{
    g_clear_pointer(&self->animation, sj_animation_free);
    if (program && self->scene)
        self->animation = sj_animation_new(self->scene, program);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void sj_canvas_show_snapshot(SjCanvas *self, const SjSnapshot *snapshot)
{
    if (!self->animation)
        return;
    sj_animation_show(self->animation, snapshot, sj_canvas_area(self), g_get_monotonic_time());
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (self->animation->travellers->len > 0)
        sj_canvas_keep_ticking(self);
}

void sj_canvas_activate_block(SjCanvas *self)
{
    SjElement *block = sj_canvas_get_selected_block(self);
    block = block ? block : sj_canvas_get_selected_box(self);
    if (block)
        g_signal_emit_by_name(self, "block-activated", block);
}

gboolean sj_canvas_locate(SjCanvas *self, const char *block, const char *connector, double *x,
                          double *y)
{
    const SjSceneNode *node = self->scene ? sj_scene_node_named(self->scene, block) : nullptr;
    const SjScenePort *port = node && connector ? sj_node_find_port(node, connector) : nullptr;
    if (!node || (connector && !port))
        return false;
    SjPoint point =
        sj_canvas_to_widget(self, port ? sj_node_terminal(node, port).point : node->centre);
    *x = point.x;
    *y = point.y;
    return true;
}

static char *describe_link(const SjSceneLink *link)
{
    const char *from = sj_element_get(link->figure.element, "from");
    const char *to = sj_element_get(link->figure.element, "to");
    g_autofree char *text = g_strdup_printf("%.80s → %.80s", from ? from : "?", to ? to : "?");
    return g_utf8_make_valid(text, -1);
}

static char *describe_node(const SjSceneNode *node, const SjScenePort *port)
{
    if (port && port->name[0] && port->help)
        return g_strdup_printf("%s: %s", port->name, port->help);
    if (port)
        return g_strdup(port->help ? port->help : port->name);
    const char *kind = node->type ? node->type->title : "A block of an unknown type";
    return g_strjoin("\n", node->title, kind, node->detail, nullptr);
}

static gboolean sj_canvas_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                        GtkTooltip *tooltip)
{
    const SjCanvas *self = SJ_CANVAS(widget);
    SjHit hit = self->hovered;
    const SjFigure *figure = sj_hit_figure(hit);
    if (!figure || self->drag.kind != SJ_DRAG_NONE ||
        (self->menu && gtk_widget_get_visible(self->menu)))
        return false;
    if (hit.box) {
        gtk_tooltip_set_text(tooltip, figure->fault);
        return figure->fault != nullptr;
    }
    g_autofree char *what = hit.link ? describe_link(hit.link) : describe_node(hit.node, hit.port);
    g_autofree char *reading =
        hit.port ? nullptr : sj_scene_describe_reading(self->scene, hit.node, hit.link);
    g_autofree char *words = g_strjoin("\n", what, reading, nullptr);
    /* Long names were cut at a byte. */
    g_autofree char *text =
        g_utf8_make_valid(figure->fault && !hit.port ? figure->fault : words, -1);
    gtk_tooltip_set_text(tooltip, text);
    return true;
}

static GtkWidget *new_hint(void)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 12, "halign", GTK_ALIGN_CENTER,
                                  "opacity", 0.6, nullptr);
    guint count;
    const SjBlockType *const *types = sj_registry_types(&count);
    for (guint i = 0; i < MIN(count, 4); i++)
        gtk_box_append(GTK_BOX(row), sj_block_picture_new(types[i], 48));
    GtkWidget *page = g_object_new(
        ADW_TYPE_STATUS_PAGE, "title", "Draw Your Model", "description",
        "Drag blocks here from the palette, or just type a block’s name.\nThen drag "
        "from one block’s connector to the next block.",
        "child", row, "can-target", false, "can-focus", false, "visible", false, nullptr);
    gtk_widget_add_css_class(page, "compact");
    return page;
}

static void sj_canvas_init(SjCanvas *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->zoom = 1;
    self->selection = g_ptr_array_new();
    self->entered = g_ptr_array_new();
    self->offers = g_array_new(false, false, sizeof(SjOffer));
    self->hint = new_hint();
    gtk_widget_set_parent(self->hint, widget);
    g_object_set(self, "focusable", true, "has-tooltip", true, "hexpand", true, "vexpand", true,
                 "overflow", GTK_OVERFLOW_HIDDEN, nullptr);
    sj_canvas_announce_selection(self);
    sj_style_follow(widget);
    sj_frame_memory_keep(gtk_widget_get_display(widget));
    sj_canvas_init_view(self);
    sj_canvas_init_pointer(self);
    sj_canvas_init_drop(self);
    sj_canvas_init_keys(self);
}

static void sj_canvas_dispose(GObject *object)
{
    SjCanvas *self = SJ_CANVAS(object);
    let_go_of_document(self);
    self->hovered = (SjHit){};
    g_clear_pointer(&self->hint, gtk_widget_unparent);
    g_clear_pointer(&self->menu, gtk_widget_unparent);
    G_OBJECT_CLASS(sj_canvas_parent_class)->dispose(object);
}

static void sj_canvas_finalize(GObject *object)
{
    SjCanvas *self = SJ_CANVAS(object);
    g_ptr_array_unref(self->selection);
    g_ptr_array_unref(self->entered);
    g_array_unref(self->offers);
    g_clear_pointer(&self->readings, sj_readings_unref);
    g_clear_pointer(&self->heat, sj_profile_unref);
    G_OBJECT_CLASS(sj_canvas_parent_class)->finalize(object);
}

static void sj_canvas_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_double(value, SJ_CANVAS(object)->zoom);
}

static void sj_canvas_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    sj_canvas_set_zoom(SJ_CANVAS(object), g_value_get_double(value));
}

static void sj_canvas_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                              int *minimum, int *natural, int *minimum_baseline,
                              int *natural_baseline)
{
    *minimum = 120;
    *natural = 600;
}

static void sj_canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    SjCanvas *self = SJ_CANVAS(widget);
    if (gtk_widget_get_visible(self->hint)) {
        GtkRequisition least;
        gtk_widget_get_preferred_size(self->hint, &least, nullptr);
        gtk_widget_allocate(self->hint, MAX(width, least.width), MAX(height, least.height), -1,
                            nullptr);
    }
    if (self->menu)
        gtk_popover_present(GTK_POPOVER(self->menu));
    if (self->fits)
        sj_canvas_zoom_to_fit(self);
}

static void sj_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    sj_canvas_draw(SJ_CANVAS(widget), snapshot);
    gtk_widget_snapshot_child(widget, SJ_CANVAS(widget)->hint, snapshot);
}

static void sj_canvas_class_init(SjCanvasClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    object_class->dispose = sj_canvas_dispose;
    object_class->finalize = sj_canvas_finalize;
    object_class->get_property = sj_canvas_get_property;
    object_class->set_property = sj_canvas_set_property;
    widget_class->measure = sj_canvas_measure;
    widget_class->size_allocate = sj_canvas_size_allocate;
    widget_class->snapshot = sj_canvas_snapshot;
    widget_class->query_tooltip = sj_canvas_query_tooltip;
    gtk_widget_class_set_css_name(widget_class, "canvas");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    sj_canvas_install_actions(widget_class);

    g_object_class_install_property(
        object_class, PROPERTY_ZOOM,
        g_param_spec_double("zoom", nullptr, nullptr, SJ_LEAST_ZOOM, SJ_MOST_ZOOM, 1,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
    const char *plain[] = { "selection-changed", "entered", "content-changed" };
    for (gsize i = 0; i < G_N_ELEMENTS(plain); i++)
        g_signal_new(plain[i], SJ_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr,
                     G_TYPE_NONE, 0);
    g_signal_new("box-pointer", SJ_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0,
                 g_signal_accumulator_true_handled, nullptr, nullptr, G_TYPE_BOOLEAN, 1,
                 G_TYPE_POINTER);
    g_signal_new("item-clicked", SJ_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr,
                 G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT64);
    g_signal_new("block-activated", SJ_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr, nullptr,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
}

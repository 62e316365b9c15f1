#include "ui/app/common/rows.h"

#include "ui/app/common/widgets.h"

/* A list makes the widgets of some 200 rows, however few it shows. */
constexpr guint ROWS_WITH_WIDGETS = 200;
constexpr guint ROWS_AT_ONCE = 34;
constexpr guint GROWTH_MS = 30;

struct _SjRows {
    GObject parent_instance;
    const SjCells *cells;
    gpointer owner;
    guint count;
    guint goal; /* to which `count` grows */
    guint growth_source;
    GHashTable *bound; /* from each GtkListItem in use to its column */
};

static G_DEFINE_QUARK(sj_rows_number, number)

static GType get_item_type(GListModel *model)
{
    return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *model)
{
    return SJ_ROWS(model)->count;
}

static guint number_of(gpointer object)
{
    return GPOINTER_TO_UINT(g_object_get_qdata(object, number_quark()));
}

static gpointer with_number(gpointer object, guint number)
{
    g_object_set_qdata(object, number_quark(), GUINT_TO_POINTER(number));
    return object;
}

static gpointer get_item(GListModel *model, guint row)
{
    return row < SJ_ROWS(model)->count ? with_number(g_object_new(G_TYPE_OBJECT, nullptr), row)
                                       : nullptr;
}

static void list_model_init(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(SjRows, sj_rows, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void fill(gpointer item, gpointer column, gpointer data)
{
    SjRows *self = data;
    guint row = number_of(gtk_list_item_get_item(item));
    if (row < self->count)
        self->cells->fill(gtk_list_item_get_child(item), row, GPOINTER_TO_UINT(column),
                          self->owner);
}

static void set_up(SjRows *self, GtkListItem *item, GtkListItemFactory *factory)
{
    gtk_list_item_set_child(item, self->cells->make(number_of(factory)));
}

static void bind(SjRows *self, GtkListItem *item, GtkListItemFactory *factory)
{
    gpointer column = GUINT_TO_POINTER(number_of(factory));
    g_hash_table_insert(self->bound, item, column);
    fill(item, column, self);
}

static void unbind(SjRows *self, GtkListItem *item)
{
    g_hash_table_remove(self->bound, item);
}

GtkListItemFactory *sj_rows_factory(SjRows *self, guint column)
{
    GtkListItemFactory *factory = with_number(gtk_signal_list_item_factory_new(), column);
    SJ_FOLLOW(factory, "setup", set_up, self);
    SJ_FOLLOW(factory, "bind", bind, self);
    SJ_FOLLOW(factory, "unbind", unbind, self);
    return factory;
}

static void set_count(SjRows *self, guint count)
{
    guint before = self->count;
    guint kept = MIN(before, count);
    self->count = count;
    if (count != before)
        g_list_model_items_changed(G_LIST_MODEL(self), kept, before - kept, count - kept);
}

void sj_rows_update(SjRows *self, guint count)
{
    g_clear_handle_id(&self->growth_source, g_source_remove);
    set_count(self, count);
    g_hash_table_foreach(self->bound, fill, self);
}

static guint next_count(const SjRows *self)
{
    guint next = self->count + ROWS_AT_ONCE;
    return next > ROWS_WITH_WIDGETS ? self->goal : MIN(next, self->goal);
}

static gboolean grow(gpointer data)
{
    SjRows *self = data;
    set_count(self, next_count(self));
    if (self->count == self->goal)
        g_clear_handle_id(&self->growth_source, g_source_remove);
    return G_SOURCE_CONTINUE;
}

void sj_rows_grow_to(SjRows *self, guint count)
{
    self->goal = count;
    sj_rows_update(self, next_count(self));
    if (self->count < count)
        self->growth_source = g_timeout_add(GROWTH_MS, grow, self);
}

SjRows *sj_rows_new(const SjCells *cells, gpointer owner)
{
    SjRows *self = g_object_new(SJ_TYPE_ROWS, nullptr);
    self->cells = cells;
    self->owner = owner;
    return self;
}

static void sj_rows_finalize(GObject *object)
{
    g_clear_handle_id(&SJ_ROWS(object)->growth_source, g_source_remove);
    g_hash_table_unref(SJ_ROWS(object)->bound);
    G_OBJECT_CLASS(sj_rows_parent_class)->finalize(object);
}

static void sj_rows_class_init(SjRowsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = sj_rows_finalize;
}

static void sj_rows_init(SjRows *self)
{
    self->bound = g_hash_table_new(nullptr, nullptr);
}

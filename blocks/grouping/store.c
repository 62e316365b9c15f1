#include "blocks/grouping/store.h"

#include "blocks/data/assign.h"
#include "blocks/grouping/groups.h"
#include "blocks/grouping/tray.h"

enum { FIFO, LIFO, BY_KEY };

/* The sleepers and back orders for one value of `match`; or all the sleepers, and the back orders
 * for any of them. */
typedef struct {
    SjGroup group;
    SjHeap sleepers;
    GQueue back_orders; /* the oldest first */
} Shelf;

typedef struct Sleeper Sleeper;

typedef struct {
    SjHeapNode rank;
    Sleeper *sleeper;
} Place;

struct Sleeper {
    Place among_all;
    Place on_shelf;
    Shelf *shelf; /* nullptr if the store matches nothing */
    SjItem *item;
};

typedef struct {
    GList link;
    SjOrder order; /* its quantity is what is still owed */
    Shelf *shelf;
    SjTime since;
    guint64 sequence;
    SjValue values[];
} BackOrder;

typedef struct {
    SjGrouper grouper;
    SjTray tray;
    Shelf all;
    SjGroups shelves;
    SjSlab spare_sleepers;
    SJ_STACK(SjHeapNode *) passed_over;
    SjLevel stock;
    SjLevel owed;
    SjObservation wait;
    SjObservation back_order_wait;
    gint64 orders;
    gint64 filled;
    gint64 ordered;
    gint64 dropped;
    double asked; /* these two are items, since the warm-up */
    double supplied;
} Store;

static SjValue *assigned(const SjOrderer *orderer, SjItem *item, guint row)
{
    const SjSetting *target = sj_table_setting(orderer->assignments, row, SJ_ASSIGN_TO);
    return &item->attributes[target->target.attribute];
}

/* The order's assignments are made first, and stand only if the item suits. */
static bool suits(const SjOrder *order, SjRun *run, SjItem *item)
{
    SjOrderer *orderer = order->orderer;
    guint n_rows = orderer->assignments->n_rows;
    for (guint row = 0; row < n_rows; row++) {
        orderer->saved[row] = *assigned(orderer, item, row);
        *assigned(orderer, item, row) = order->values[row];
    }
    if (!orderer->where || sj_evaluate(run, orderer->node, orderer->where, item) != 0)
        return true;
    for (guint row = n_rows; row-- > 0;)
        *assigned(orderer, item, row) = orderer->saved[row];
    return false;
}

static void tidy(Store *store, Shelf *shelf)
{
    if (shelf && shelf != &store->all && !shelf->sleepers && !shelf->back_orders.head)
        sj_groups_close(&store->shelves, &shelf->group);
}

static void dispatch(Store *store, SjRun *run, SjItem *item)
{
    sj_observe(&store->wait, (double)(sj_now(run) - item->entered), item->attributes);
    sj_tray_add(&store->tray, run, item, 0);
}

/* Orders */

static void rouse(Store *store, SjRun *run, Sleeper *sleeper, const Shelf *in_use)
{
    sj_heap_remove(&sleeper->among_all.rank);
    sj_heap_remove(&sleeper->on_shelf.rank);
    if (sleeper->shelf != in_use)
        tidy(store, sleeper->shelf);
    dispatch(store, run, sleeper->item);
    sj_slab_give(&store->spare_sleepers, sleeper);
}

/* Returns how many it found. */
static gint64 fill_from(Store *store, SjRun *run, Shelf *shelf, const SjOrder *order)
{
    gint64 found = 0;
    while (shelf->sleepers && found < order->quantity) {
        SjHeapNode *first = shelf->sleepers;
        Sleeper *sleeper = SJ_CONTAINER(first, Place, rank)->sleeper;
        if (suits(order, run, sleeper->item)) {
            rouse(store, run, sleeper, shelf);
            found++;
        } else {
            sj_heap_remove(first);
            SJ_PUSH(store->passed_over, first);
        }
    }
    /* Put back from the last, they form a plain list, which is quick to go through again. */
    while (store->passed_over.count > 0)
        sj_heap_insert(&shelf->sleepers, store->passed_over.at[--store->passed_over.count]);
    sj_level_add(&store->stock, sj_now(run), (double)-found);
    return found;
}

static void back_up(Store *store, SjRun *run, Shelf *shelf, SjOrder order)
{
    gsize size = order.orderer->assignments->n_rows * sizeof(SjValue);
    BackOrder *back =
        sj_slab_take(&order.orderer->spare_back_orders, run->arena, sizeof(BackOrder) + size);
    *back = (BackOrder){ { .data = back }, order, shelf, sj_now(run), ++run->sequence };
    back->order.values = memcpy(back->values, order.values, size);
    g_queue_push_tail_link(&shelf->back_orders, &back->link);
    sj_level_add(&store->owed, sj_now(run), (double)order.quantity);
}

void sj_store_order(SjNode *node, SjRun *run, SjOrder order)
{
    Store *store = (Store *)node;
    Shelf *shelf = sj_value_is_absent(order.match)
                       ? &store->all
                       : sj_groups_get(&store->shelves, run, order.match);
    gint64 found = fill_from(store, run, shelf, &order);
    gint64 asked = order.quantity == SJ_UNLIMITED ? found : order.quantity;
    store->orders++;
    store->ordered += asked;
    store->asked += (double)asked;
    store->supplied += (double)found;
    order.quantity = asked - found;
    if (order.quantity == 0)
        store->filled++;
    else if (order.orderer->backs_up)
        back_up(store, run, shelf, order);
    else
        store->dropped += order.quantity;
    tidy(store, shelf);
    sj_touch(run, node);
}

/* Arrivals */

/* The oldest back order, for its value or for any, that the item suits. */
static BackOrder *back_order_for(Store *store, SjRun *run, const Shelf *shelf, SjItem *item)
{
    const GList *own = shelf ? shelf->back_orders.head : nullptr,
                *any = store->all.back_orders.head;
    while (own || any) {
        bool own_is_older = !any || (own && ((BackOrder *)own->data)->sequence <
                                                ((BackOrder *)any->data)->sequence);
        const GList **next = own_is_older ? &own : &any;
        BackOrder *back = (*next)->data;
        if (suits(&back->order, run, item))
            return back;
        *next = (*next)->next;
    }
    return nullptr;
}

static void deliver(Store *store, SjRun *run, BackOrder *back, SjItem *item)
{
    dispatch(store, run, item);
    sj_level_add(&store->owed, sj_now(run), -1);
    if (--back->order.quantity > 0)
        return;
    sj_observe(&store->back_order_wait, (double)(sj_now(run) - back->since), item->attributes);
    g_queue_unlink(&back->shelf->back_orders, &back->link);
    sj_slab_give(&back->order.orderer->spare_back_orders, back);
}

static void put_to_sleep(Store *store, SjRun *run, Shelf *shelf, SjItem *item)
{
    const SjSetting *const *settings = store->grouper.node.plan->settings;
    const SjSetting *key = settings[SJ_STORE_KEY];
    guint64 sequence = ++run->sequence;
    Sleeper *sleeper = sj_slab_take(&store->spare_sleepers, run->arena, sizeof(Sleeper));
    Place place = {
        .rank.major = key ? sj_heap_key(sj_evaluate(run, &store->grouper.node, key, item)) : 0,
        .rank.minor = settings[SJ_STORE_ORDER]->choice == LIFO ? ~sequence : sequence,
        .sleeper = sleeper,
    };
    *sleeper = (Sleeper){ place, place, shelf, item };
    sj_heap_insert(&store->all.sleepers, &sleeper->among_all.rank);
    if (shelf)
        sj_heap_insert(&shelf->sleepers, &sleeper->on_shelf.rank);
    sj_level_add(&store->stock, sj_now(run), 1);
}

static int wants(SjNode *node, SjRun *run, SjItem *item)
{
    Store *store = (Store *)node;
    if (node->room.room <= 0)
        return sj_move_refuse(run, &node->room);
    sj_move_accept(run, node, item);
    node->room.room--;
    sj_grouper_count(&store->grouper, run, 1);

    const SjSetting *match = node->plan->settings[SJ_STORE_MATCH];
    Shelf *shelf =
        match ? sj_groups_get(&store->shelves, run, sj_match_value(run, match, item)) : nullptr;
    BackOrder *back = back_order_for(store, run, shelf, item);
    if (back)
        deliver(store, run, back, item);
    else
        put_to_sleep(store, run, shelf, item);
    tidy(store, shelf);
    return SJ_NEEDS;
}

/* The block */

static void left(SjTray *tray, SjRun *run)
{
    tray->waiter.node->room.room++;
    sj_wait_list_wake(run, &tray->waiter.node->room);
}

static void start(SjNode *node, SjRun *run)
{
    Store *store = (Store *)node;
    const SjSetting *const *settings = node->plan->settings;
    sj_tray_init(&store->tray, &store->grouper, left);
    sj_groups_init(&store->shelves, sizeof(Shelf), settings[SJ_STORE_MATCH] != nullptr);
    node->room.room = sj_count(sj_evaluate(run, node, settings[SJ_STORE_CAPACITY], nullptr));
    node->room.absolute = true;
}

static void clear(SjNode *node)
{
    sj_groups_clear(&((Store *)node)->shelves);
    g_free(((Store *)node)->passed_over.at);
}

static void list_items(SjNode *node, GPtrArray *items)
{
    const Store *store = (Store *)node;
    sj_item_list_copy(&store->tray.items, items);
    guint first = items->len;
    sj_heap_list(store->all.sleepers, items);
    for (guint i = first; i < items->len; i++)
        items->pdata[i] = SJ_CONTAINER(items->pdata[i], Place, rank)->sleeper->item;
}

static void mark_items(SjNode *node, SjRun *run, SjItemMarks *marks)
{
    g_autoptr(GPtrArray) places = g_ptr_array_new();
    sj_heap_list(((const Store *)node)->all.sleepers, places);
    for (guint i = 0; i < places->len; i++)
        sj_mark_item(marks, SJ_CONTAINER(places->pdata[i], Place, rank)->sleeper->item,
                     SJ_ITEM_DORMANT, SJ_NEVER);
}

static void why_asleep(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    SjWords *words = sj_words(inquiry);
    reply->cause = SJ_CAUSE_UNORDERED;
    reply->hope = true;
    if (words) {
        sj_say_waits(words, run, words->item);
        sj_say(words, " because no order has asked for it");
    }
}

static void list_waits(SjInquiry *inquiry, Store *store)
{
    sj_tray_list_waits(&store->tray, inquiry);
    if (!store->all.sleepers)
        return;
    const SjItem *first = SJ_CONTAINER(store->all.sleepers, Place, rank)->sleeper->item;
    if (!sj_waiting(inquiry, (SjQuestion){ why_asleep, &store->grouper.node, .item = first },
                    (gint64)store->stock.value))
        return;
    g_autoptr(GPtrArray) places = g_ptr_array_new();
    sj_heap_list(store->all.sleepers, places);
    for (guint i = 0; i < places->len; i++) {
        const SjItem *item = SJ_CONTAINER(places->pdata[i], Place, rank)->sleeper->item;
        sj_waiting_member(inquiry, item, item->entered);
    }
}

static void explain(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    Store *store = (Store *)question->node;
    if (question->topic == SJ_ASK_WAITS) {
        list_waits(inquiry, store);
    } else if (store->tray.items.first) {
        sj_tray_explain_refusal(&store->tray, inquiry, reply);
    } else {
        reply->cause = store->all.sleepers ? SJ_CAUSE_NONE : SJ_CAUSE_OFF;
        sj_lead_to_waits(inquiry, question->node, SJ_TOLD);
        if (sj_words(inquiry))
            sj_say(sj_words(inquiry), "'%s' is full", question->node->plan->id);
    }
}

static double figure(SjNode *node, SjRun *run, gsize which)
{
    const Store *store = (Store *)node;
    return store->asked > 0 ? store->supplied / store->asked : NAN;
}

static void restart(SjNode *node, SjRun *run)
{
    ((Store *)node)->asked = ((Store *)node)->supplied = 0;
}

/* An empty store shows what it owes. */
static void view(const SjNode *node, const SjRun *run, SjBlockView *view)
{
    const Store *store = (const Store *)node;
    sj_grouper_view(node, run, view);
    if (view->length + node->room.room != SJ_UNLIMITED)
        view->capacity = (double)(view->length + node->room.room);
    view->has_value = view->length == 0 && store->owed.value > 0;
    view->value = view->has_value ? -store->owed.value : 0;
}

static bool backlog(const SjNode *node, SjTime time, SjBacklog *backlog)
{
    const SjLevel *owed = &((const Store *)node)->owed;
    *backlog = (SjBacklog){ owed->value, sj_level_area(owed, time), (double)node->left };
    return true;
}

static const SjBehaviour behaviour = {
    .size = sizeof(Store),
    .start = start,
    .clear = clear,
    .wants = wants,
    .list_items = list_items,
    .explain = explain,
    .mark_items = mark_items,
    .figure = figure,
    .restart = restart,
    .view = view,
    .backlog = backlog,
};

static const SjChoice orders[] = {
    [FIFO] = { "fifo", "The oldest first" },
    [LIFO] = { "lifo", "The newest first" },
    [BY_KEY] = { "key", "Lowest key first" },
    {},
};

static const SjSettingSpec settings[] = {
    [SJ_STORE_CAPACITY] = { "capacity", "Capacity", SJ_KIND_COUNT, SJ_SETTING_ONCE | SJ_SETTING_KEY,
                            "unlimited", "How many can be inside.", .unit = "items" },
    [SJ_STORE_MATCH] = { "match", "Shelve by", SJ_KIND_VALUE, SJ_SETTING_ITEM, nullptr,
                         "A value, such as item.product, by which orders can ask for items." },
    [SJ_STORE_ORDER] = { "order", "Orders take", SJ_KIND_CHOICE, 0, "fifo",
                         "Which of the items that suit an order go to it.", .choices = orders },
    [SJ_STORE_KEY] = { "key", "Key", SJ_KIND_NUMBER, SJ_SETTING_REQUIRED | SJ_SETTING_ITEM, nullptr,
                       "Worked out on entry, such as item.expires; of equals, the oldest goes "
                       "first.",
                       "order=key", "item.number" },
    {},
};

static const SjConnectorSpec connectors[] = {
    { "in", SJ_ITEM_INPUT, "Items come in here, and sleep." },
    { "out", SJ_ITEM_OUTPUT, "Items leave here in the order they were ordered." },
    { "stock", SJ_VALUE_OUTPUT, "The items that can be ordered." },
    {},
};

static const SjResultSpec results[] = {
    SJ_FLOW_RESULTS,
    { "orders", "Orders", SJ_COUNTER, SJ_MEASURE_PLAIN, "Orders that were placed.",
      offsetof(Store, orders) },
    { "filled", "Filled at once", SJ_COUNTER, SJ_MEASURE_PLAIN,
      "Orders that got all that they asked for from stock.", offsetof(Store, filled) },
    { "ordered", "Items ordered", SJ_COUNTER, SJ_MEASURE_ITEMS, "Items that orders asked for.",
      offsetof(Store, ordered) },
    { "dropped", "Items dropped", SJ_COUNTER, SJ_MEASURE_ITEMS,
      "Items that orders asked for and went without.", offsetof(Store, dropped) },
    { "stock", "Stock", SJ_LEVEL, SJ_MEASURE_ITEMS, "Items asleep.", offsetof(Store, stock),
      .headline = true },
    { "back_orders", "Back orders", SJ_LEVEL, SJ_MEASURE_ITEMS, "Items that are owed to orders.",
      offsetof(Store, owed), .headline = true },
    SJ_LENGTH_RESULT("The stock, and items that have been ordered and have yet to leave.", false),
    { "wait", "Time in stock", SJ_OBSERVATION, SJ_MEASURE_TIME,
      "From an item's entry until it is ordered.", offsetof(Store, wait) },
    { "back_order_wait", "Time on back order", SJ_OBSERVATION, SJ_MEASURE_TIME,
      "Of the orders that were not filled at once, until their last item came.",
      offsetof(Store, back_order_wait) },
    SJ_BLOCKED_RESULT,
    { "fill_rate", "Fill rate", SJ_FIGURE, SJ_MEASURE_SHARE,
      "The share of the items ordered that came from stock at once.", .headline = true },
    {},
};

const SjBlockType sj_store_type = {
    .name = "store",
    .title = "Store",
    .family = SJ_FAMILY_GROUPING,
    .role = SJ_RESIDENCE,
    .summary = "Items sleep until they are ordered",
    .help = "Holds items until another item, passing an order block, asks for them: stock in a "
            "warehouse, jobs that wait to be picked, taxis at a rank. An arriving item goes to the "
            "oldest back order that it suits, if there is one.",
    .keywords = "inventory stock warehouse order list dormant hold signal kanban",
    .settings = settings,
    .tables = sj_report_tables,
    .connectors = connectors,
    .results = results,
    .behaviour = &behaviour,
};

#include "blocks/grouping/store.h"

#include "blocks/data/assign.h"
#include "blocks/grouping/groups.h"

/* The back orders for one value of `match`. */
typedef struct {
    guint64 key;
    GQueue back_orders;
} Debt;

typedef struct {
    GList link;
    SjOrder order; /* its quantity is what is still owed */
    Debt *debt;    /* nullptr if any value will do */
    SjTime since;
    guint64 sequence;
    SjValue values[];
} BackOrder;

typedef struct {
    SjStore *store;
    const SjOrder *order;
} Picking;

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

static void dispatch(SjStore *store, SjRun *run, SjItem *item)
{
    sj_observe(&store->wait, (double)(sj_now(run) - item->entered), item->attributes);
    sj_tray_add(&store->tray, run, item, 0);
}

/* Orders */

static bool take(gpointer user, SjRun *run, SjItem *item)
{
    const Picking *picking = user;
    if (!suits(picking->order, run, item))
        return false;
    dispatch(picking->store, run, item);
    return true;
}

static guint hash_debt(gconstpointer debt)
{
    return sj_key_hash(((const Debt *)debt)->key);
}

/* Or nullptr. */
static Debt *debt_for(const SjStore *store, SjValue match)
{
    return store->debts && store->owed.value > 0
               ? g_hash_table_lookup(store->debts, &(Debt){ sj_value_key(match) })
               : nullptr;
}

static Debt *open_debt(SjStore *store, SjRun *run, SjValue match)
{
    Debt *debt = debt_for(store, match);
    if (debt)
        return debt;
    if (!store->debts)
        store->debts = g_hash_table_new(hash_debt, g_int64_equal);
    debt = sj_slab_take(&store->spare_debts, run->arena, sizeof(Debt));
    *debt = (Debt){ sj_value_key(match) };
    g_hash_table_add(store->debts, debt);
    return debt;
}

static void back_up(SjStore *store, SjRun *run, SjOrder order)
{
    Debt *debt = sj_value_is_absent(order.match) ? nullptr : open_debt(store, run, order.match);
    gsize size = order.orderer->assignments->n_rows * sizeof(SjValue);
    BackOrder *back =
        sj_slab_take(&order.orderer->spare_back_orders, run->arena, sizeof(BackOrder) + size);
    *back = (BackOrder){ { .data = back }, order, debt, sj_now(run), ++run->sequence };
    back->order.values = memcpy(back->values, order.values, size);
    g_queue_push_tail_link(debt ? &debt->back_orders : &store->back_orders, &back->link);
    sj_level_add(&store->owed, sj_now(run), (double)order.quantity);
}

void sj_store_order(SjNode *node, SjRun *run, SjOrder order)
{
    SjStore *store = (SjStore *)node;
    gint64 found = sj_shelves_pick(&store->shelves, run, order.match, order.quantity, take,
                                   &(Picking){ store, &order });
    sj_level_add(&store->stock, sj_now(run), (double)-found);
    gint64 asked = order.quantity == SJ_UNLIMITED ? found : order.quantity;
    store->orders++;
    store->ordered += asked;
    store->asked += (double)asked;
    store->supplied += (double)found;
    order.quantity = asked - found;
    if (order.quantity == 0)
        store->filled++;
    else if (order.orderer->backs_up)
        back_up(store, run, order);
    else
        store->dropped += order.quantity;
    sj_touch(run, node);
}

/* Arrivals */

/* The oldest back order, for its value or for any, that the item suits. */
static BackOrder *back_order_for(SjStore *store, SjRun *run, const Debt *debt, SjItem *item)
{
    const GList *own = debt ? debt->back_orders.head : nullptr, *any = store->back_orders.head;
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

static void deliver(SjStore *store, SjRun *run, BackOrder *back, SjItem *item)
{
    dispatch(store, run, item);
    sj_level_add(&store->owed, sj_now(run), -1);
    if (--back->order.quantity > 0)
        return;
    sj_observe(&store->back_order_wait, (double)(sj_now(run) - back->since), item->attributes);
    Debt *debt = back->debt;
    g_queue_unlink(debt ? &debt->back_orders : &store->back_orders, &back->link);
    if (debt && !debt->back_orders.head) {
        g_hash_table_remove(store->debts, debt);
        sj_slab_give(&store->spare_debts, debt);
    }
    sj_slab_give(&back->order.orderer->spare_back_orders, back);
}

static void put_to_sleep(SjStore *store, SjRun *run, SjValue match, SjItem *item)
{
    const SjNode *node = &store->grouper.node;
    const SjSetting *key = node->plan->settings[SJ_STORE_KEY];
    sj_shelves_add(&store->shelves, item, match, key ? sj_evaluate(run, node, key, item) : 0);
    sj_level_add(&store->stock, sj_now(run), 1);
}

static int wants(SjNode *node, SjRun *run, SjItem *item)
{
    SjStore *store = (SjStore *)node;
    if (node->room.room <= 0)
        return sj_move_refuse(run, &node->room);
    sj_move_accept(run, node, item);
    node->room.room--;
    sj_grouper_count(&store->grouper, run, 1);

    SjValue match = sj_match_value(run, node->plan->settings[SJ_STORE_MATCH], item);
    BackOrder *back = back_order_for(store, run, debt_for(store, match), item);
    if (back)
        deliver(store, run, back, item);
    else
        put_to_sleep(store, run, match, item);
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
    SjStore *store = (SjStore *)node;
    const SjSetting *const *settings = node->plan->settings;
    sj_tray_init(&store->tray, &store->grouper, left);
    sj_shelves_init(
        &store->shelves, run, settings[SJ_STORE_MATCH] != nullptr,
        (SjRowOrder){ .is_ranked = settings[SJ_STORE_KEY] != nullptr,
                      .is_reverse = settings[SJ_STORE_ORDER]->choice == SJ_STORE_LIFO });
    node->room.room = sj_count(sj_evaluate(run, node, settings[SJ_STORE_CAPACITY], nullptr));
    node->room.absolute = true;
}

static void clear(SjNode *node)
{
    sj_shelves_clear(&((SjStore *)node)->shelves);
    g_clear_pointer(&((SjStore *)node)->debts, g_hash_table_unref);
}

static void list_items(SjNode *node, GPtrArray *items)
{
    const SjStore *store = (SjStore *)node;
    sj_item_list_copy(&store->tray.items, items);
    sj_roster_list_items(&store->shelves.roster, items);
}

static void mark_items(SjNode *node, SjRun *run, SjItemMarks *marks)
{
    const SjRoster *roster = &((const SjStore *)node)->shelves.roster;
    for (SjRow row = roster->first; row < roster->end; row++)
        sj_mark_item(marks, roster->items[row], SJ_ITEM_DORMANT, SJ_NEVER);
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

static void list_waits(SjInquiry *inquiry, SjStore *store)
{
    sj_tray_list_waits(&store->tray, inquiry);
    const SjRoster *roster = &store->shelves.roster;
    const SjItem *first = sj_shelves_first(&store->shelves);
    if (!first ||
        !sj_waiting(inquiry, (SjQuestion){ why_asleep, &store->grouper.node, .item = first },
                    sj_roster_count(roster)))
        return;
    for (SjRow row = roster->first; row < roster->end; row++) {
        if (roster->items[row])
            sj_waiting_member(inquiry, roster->items[row], roster->items[row]->entered);
    }
}

static void explain(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    SjStore *store = (SjStore *)question->node;
    if (question->topic == SJ_ASK_WAITS) {
        list_waits(inquiry, store);
    } else if (store->tray.items.first) {
        sj_tray_explain_refusal(&store->tray, inquiry, reply);
    } else {
        reply->cause = store->stock.value > 0 ? SJ_CAUSE_NONE : SJ_CAUSE_OFF;
        sj_lead_to_waits(inquiry, question->node, SJ_TOLD);
        if (sj_words(inquiry))
            sj_say(sj_words(inquiry), "'%s' is full", question->node->plan->id);
    }
}

static double figure(SjNode *node, SjRun *run, gsize which)
{
    const SjStore *store = (SjStore *)node;
    return store->asked > 0 ? store->supplied / store->asked : NAN;
}

static void restart(SjNode *node, SjRun *run)
{
    ((SjStore *)node)->asked = ((SjStore *)node)->supplied = 0;
}

/* An empty store shows what it owes. */
static void view(const SjNode *node, const SjRun *run, SjBlockView *view)
{
    const SjStore *store = (const SjStore *)node;
    sj_grouper_view(node, run, view);
    if (view->length + node->room.room != SJ_UNLIMITED)
        view->capacity = (double)(view->length + node->room.room);
    view->has_value = view->length == 0 && store->owed.value > 0;
    view->value = view->has_value ? -store->owed.value : 0;
}

static bool backlog(const SjNode *node, SjTime time, SjBacklog *backlog)
{
    const SjLevel *owed = &((const SjStore *)node)->owed;
    *backlog = (SjBacklog){ owed->value, sj_level_area(owed, time), (double)node->left };
    return true;
}

const SjBehaviour sj_store_behaviour = {
    .size = sizeof(SjStore),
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

#include "blocks/flow/outbox.h"

constexpr int OLDER_PARCELS_LOOKED_AT = 32;

constexpr guint IN_A_PAGE = 15;

typedef struct {
    SjItem *item;
    SjTime ready;
} Entry;

typedef struct Page Page;
struct Page {
    Page *next;
    Entry at[IN_A_PAGE];
};

/* Those behind a parcel's first. Each item has its `order`. All zeros is empty. */
typedef struct {
    Page *front;
    Page *back;
    guint start; /* in `front` */
    guint count;
} Followers;

/* Items that wait as one, the oldest first. A parcel has several only while its refusal has nothing
 * to do with which item it is, so that trying the first is trying them all. */
typedef struct {
    GList link;
    SjOutbox *outbox;
    Entry first;
    Followers followers;
    SjSend send;
    guint output;
    bool stands_for_any;
    SjWaiter waiter;
} Parcel;

static bool offer(SjRun *run, SjWaiter *waiter);

static void add_follower(SjOutbox *outbox, SjRun *run, Followers *followers, Entry entry)
{
    guint place = (followers->start + followers->count) % IN_A_PAGE;
    if (place == 0) {
        Page *page = sj_slab_take(&outbox->spare_pages, run->arena, sizeof(Page));
        *(followers->count > 0 ? &followers->back->next : &followers->front) = page;
        followers->back = page;
    }
    followers->back->at[place] = entry;
    followers->count++;
}

static Entry take_follower(SjOutbox *outbox, Followers *followers)
{
    Page *page = followers->front;
    Entry entry = page->at[followers->start++];
    if (--followers->count == 0 || followers->start == IN_A_PAGE) {
        followers->front = page->next;
        followers->start = 0;
        sj_slab_give(&outbox->spare_pages, page);
    }
    return entry;
}

static const Entry *last_of(const Parcel *parcel)
{
    const Followers *followers = &parcel->followers;
    return followers->count == 0
               ? &parcel->first
               : &followers->back->at[(followers->start + followers->count - 1) % IN_A_PAGE];
}

static void visit(const Parcel *parcel, void (*see)(gpointer data, const Entry *entry),
                  gpointer data)
{
    see(data, &parcel->first);
    const Page *page = parcel->followers.front;
    for (guint i = 0, place = parcel->followers.start; i < parcel->followers.count; i++, place++) {
        if (place == IN_A_PAGE) {
            page = page->next;
            place = 0;
        }
        see(data, &page->at[place]);
    }
}

static void lead_with(Parcel *parcel, Entry entry, guint64 order)
{
    parcel->first = entry;
    parcel->waiter.ready = entry.ready;
    parcel->waiter.order = sj_waiter_order(parcel->waiter.node, order);
}

/* It goes after `before`, which may be nullptr. */
static Parcel *pack(SjOutbox *outbox, SjRun *run, GList *before, Entry first, guint64 order,
                    guint output, SjSend send)
{
    Parcel *parcel = sj_slab_take(&outbox->spare_parcels, run->arena, sizeof(Parcel));
    parcel->link = (GList){ .data = parcel };
    parcel->outbox = outbox;
    parcel->followers = (Followers){};
    parcel->send = send;
    parcel->output = output;
    parcel->stands_for_any = false;
    g_queue_insert_after_link(&outbox->parcels, before, &parcel->link);
    sj_waiter_init(&parcel->waiter, sj_item_holder(run, first.item), output, offer);
    lead_with(parcel, first, order);
    return parcel;
}

static void wait_after_refusal(Parcel *parcel, SjRun *run)
{
    parcel->stands_for_any = !run->move.depends_on_item;
    sj_move_wait(run, &parcel->waiter);
    if (parcel->stands_for_any || parcel->followers.count == 0)
        return;
    Entry next = take_follower(parcel->outbox, &parcel->followers);
    Parcel *rest = pack(parcel->outbox, run, &parcel->link, next, next.item->order, parcel->output,
                        parcel->send);
    rest->followers = parcel->followers;
    parcel->followers = (Followers){};
    sj_waiter_schedule(run, &rest->waiter, SJ_TASK_PLAIN);
}

static inline void unpack(Parcel *parcel, SjRun *run)
{
    sj_waiter_retire(run, &parcel->waiter);
    g_queue_unlink(&parcel->outbox->parcels, &parcel->link);
    sj_slab_give(&parcel->outbox->spare_parcels, parcel);
}

/* true if its first item moved and it has more. */
static bool send_first(Parcel *parcel, SjRun *run)
{
    parcel->stands_for_any = false;
    if (!parcel->send(parcel->waiter.node, run, parcel->output, parcel->first.item)) {
        wait_after_refusal(parcel, run);
        return false;
    }
    if (parcel->followers.count > 0) {
        Entry next = take_follower(parcel->outbox, &parcel->followers);
        lead_with(parcel, next, next.item->order);
        parcel->stands_for_any = true;
        return true;
    }
    unpack(parcel, run);
    return false;
}

/* One move can wake a block's parcels through different lists, and the older goes first. */
static Parcel *older_and_pending(const Parcel *parcel)
{
    const GList *link = parcel->outbox->parcels.head;
    for (guint i = 0; link != &parcel->link && i < OLDER_PARCELS_LOOKED_AT;
         link = link->next, i++) {
        if (sj_waiter_is_pending(&((Parcel *)link->data)->waiter))
            return link->data;
    }
    return nullptr;
}

static bool offer(SjRun *run, SjWaiter *waiter)
{
    Parcel *parcel = SJ_CONTAINER(waiter, Parcel, waiter);
    Parcel *older = older_and_pending(parcel);
    if (!older)
        return send_first(parcel, run);
    sj_waiter_cancel(run, &older->waiter);
    if (send_first(older, run))
        sj_waiter_schedule(run, &older->waiter, SJ_TASK_PLAIN);
    sj_waiter_schedule(run, waiter, SJ_TASK_PLAIN);
    return true;
}

static Entry entry_for(const SjOutbox *outbox, const SjRun *run, SjItem *item)
{
    return (Entry){ item, outbox->ready_from_entry ? item->entered : sj_now(run) };
}

void sj_outbox_keep(SjOutbox *outbox, SjRun *run, SjItem *item, guint output, SjSend send)
{
    Entry entry = entry_for(outbox, run, item);
    guint64 order = ++run->sequence;
    Parcel *last = g_queue_peek_tail(&outbox->parcels);
    if (last && last->stands_for_any && !run->move.depends_on_item && last->output == output &&
        last_of(last)->ready <= entry.ready) {
        item->order = order;
        add_follower(outbox, run, &last->followers, entry);
        sj_move_wait(run, nullptr);
    } else {
        wait_after_refusal(pack(outbox, run, outbox->parcels.tail, entry, order, output, send),
                           run);
    }
}

void sj_outbox_add(SjOutbox *outbox, SjRun *run, SjItem *item, guint output, SjSend send)
{
    Parcel *parcel = pack(outbox, run, outbox->parcels.tail, entry_for(outbox, run, item),
                          ++run->sequence, output, send);
    sj_waiter_schedule(run, &parcel->waiter, SJ_TASK_PLAIN);
}

void sj_outbox_withdraw(SjOutbox *outbox, SjRun *run, const SjItem *item)
{
    const GList *link = outbox->parcels.head;
    for (; ((Parcel *)link->data)->first.item != item; link = link->next)
        run->steps--;
    unpack(link->data, run);
}

static void list_item(gpointer items, const Entry *entry)
{
    g_ptr_array_add(items, entry->item);
}

void sj_outbox_list_items(const SjOutbox *outbox, GPtrArray *items)
{
    for (const GList *link = outbox->parcels.head; link; link = link->next)
        visit(link->data, list_item, items);
}

static void mark_item(gpointer marks, const Entry *entry)
{
    sj_mark_item(marks, entry->item, SJ_ITEM_CONDITION_DELAYED, SJ_NEVER);
}

void sj_outbox_mark_items(const SjOutbox *outbox, SjItemMarks *marks)
{
    for (const GList *link = outbox->parcels.head; link; link = link->next) {
        const Parcel *parcel = link->data;
        if (sj_waiter_is_pending(&parcel->waiter))
            sj_mark_item(marks, parcel->first.item, SJ_ITEM_READY, SJ_NEVER);
        visit(parcel, mark_item, marks);
    }
}

static void why_kept(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    const Parcel *parcel = question->subject;
    SjWords *words = sj_words(inquiry);
    reply->since = parcel->first.ready;
    if (words) {
        sj_say(words, SJ_ITEM_FORMAT " in '%s' %s", words->item->number, question->node->plan->id,
               parcel->outbox->ready_from_entry ? "has given up"
               : parcel->outbox->is_neutral     ? "has been sent on"
               : parcel->output == 0            ? "is finished"
                                                : "has been displaced");
        words->joint = ", but ";
    }
    sj_lead_from_waiter(inquiry, &parcel->waiter, question->item);
    sj_lead_to_script(inquiry, question->node, SJ_ASK_RECALL, nullptr, 1);
}

static SjQuestion question_of(const Parcel *parcel)
{
    return (SjQuestion){ why_kept, parcel->waiter.node, parcel, parcel->first.item };
}

static void list_member(gpointer inquiry, const Entry *entry)
{
    sj_waiting_member(inquiry, entry->item, entry->ready);
}

void sj_outbox_list_waits(const SjOutbox *outbox, SjInquiry *inquiry)
{
    for (const GList *link = outbox->parcels.head; link; link = link->next) {
        const Parcel *parcel = link->data;
        if (sj_waiting(inquiry, question_of(parcel), 1 + parcel->followers.count))
            visit(parcel, list_member, inquiry);
    }
}

SjTime sj_outbox_lead(const SjOutbox *outbox, SjInquiry *inquiry, guint output, SjTelling telling)
{
    SjTime latest = 0;
    for (const GList *link = outbox->parcels.head; link; link = link->next) {
        const Parcel *parcel = link->data;
        if (parcel->output == output) {
            sj_lead(inquiry, question_of(parcel), telling);
            latest = MAX(latest, last_of(parcel)->ready);
        }
    }
    return latest;
}

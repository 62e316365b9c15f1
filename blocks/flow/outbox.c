#include "blocks/flow/outbox.h"

constexpr int OLDER_PARCELS_LOOKED_AT = 32;

typedef struct Entry Entry;
struct Entry {
    Entry *next;
    SjItem *item;
    SjTime ready;
    guint64 order;
};

/* Items that wait as one, the oldest first. A parcel has several only while its refusal has nothing
 * to do with which item it is, so that trying the first is trying them all. */
typedef struct {
    GList link;
    SjOutbox *outbox;
    Entry *first;
    Entry *last;
    SjSend send;
    guint output;
    guint count;
    bool stands_for_any;
    SjWaiter waiter;
} Parcel;

static bool offer(SjRun *run, SjWaiter *waiter);

static void lead_with(Parcel *parcel, Entry *entry)
{
    parcel->first = entry;
    parcel->waiter.ready = entry->ready;
    parcel->waiter.order = sj_waiter_order(parcel->waiter.node, entry->order);
}

/* It goes after `before`, which may be nullptr. */
static Parcel *pack(SjOutbox *outbox, SjRun *run, GList *before, Entry *first, guint output,
                    SjSend send)
{
    Parcel *parcel = sj_slab_take(&outbox->spare_parcels, run->arena, sizeof(Parcel));
    parcel->link = (GList){ .data = parcel };
    parcel->outbox = outbox;
    parcel->last = first;
    parcel->send = send;
    parcel->output = output;
    parcel->count = 1;
    parcel->stands_for_any = false;
    g_queue_insert_after_link(&outbox->parcels, before, &parcel->link);
    sj_waiter_init(&parcel->waiter, sj_item_holder(run, first->item), output, offer);
    lead_with(parcel, first);
    return parcel;
}

static void wait_after_refusal(Parcel *parcel, SjRun *run)
{
    parcel->stands_for_any = !run->move.depends_on_item;
    sj_move_wait(run, &parcel->waiter);
    if (parcel->stands_for_any || !parcel->first->next)
        return;
    Parcel *rest = pack(parcel->outbox, run, &parcel->link, g_steal_pointer(&parcel->first->next),
                        parcel->output, parcel->send);
    rest->last = parcel->last;
    rest->count = parcel->count - 1;
    parcel->count = 1;
    parcel->last = parcel->first;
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
    Entry *entry = parcel->first;
    parcel->stands_for_any = false;
    if (!parcel->send(parcel->waiter.node, run, parcel->output, entry->item)) {
        wait_after_refusal(parcel, run);
        return false;
    }
    Entry *next = entry->next;
    sj_slab_give(&parcel->outbox->spare_entries, entry);
    if (next) {
        lead_with(parcel, next);
        parcel->count--;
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

static Entry *new_entry(SjOutbox *outbox, SjRun *run, SjItem *item)
{
    Entry *entry = sj_slab_take(&outbox->spare_entries, run->arena, sizeof(Entry));
    *entry = (Entry){ nullptr, item, outbox->ready_from_entry ? item->entered : sj_now(run),
                      ++run->sequence };
    return entry;
}

void sj_outbox_keep(SjOutbox *outbox, SjRun *run, SjItem *item, guint output, SjSend send)
{
    Entry *entry = new_entry(outbox, run, item);
    Parcel *last = g_queue_peek_tail(&outbox->parcels);
    if (last && last->stands_for_any && !run->move.depends_on_item && last->output == output &&
        last->last->ready <= entry->ready) {
        last->last->next = entry;
        last->last = entry;
        last->count++;
        sj_move_wait(run, nullptr);
    } else {
        wait_after_refusal(pack(outbox, run, outbox->parcels.tail, entry, output, send), run);
    }
}

void sj_outbox_add(SjOutbox *outbox, SjRun *run, SjItem *item, guint output, SjSend send)
{
    Parcel *parcel =
        pack(outbox, run, outbox->parcels.tail, new_entry(outbox, run, item), output, send);
    sj_waiter_schedule(run, &parcel->waiter, SJ_TASK_PLAIN);
}

void sj_outbox_withdraw(SjOutbox *outbox, SjRun *run, const SjItem *item)
{
    const GList *link = outbox->parcels.head;
    for (; ((Parcel *)link->data)->first->item != item; link = link->next)
        run->steps--;
    Parcel *parcel = link->data;
    sj_slab_give(&outbox->spare_entries, parcel->first);
    unpack(parcel, run);
}

void sj_outbox_list_items(const SjOutbox *outbox, GPtrArray *items)
{
    for (const GList *link = outbox->parcels.head; link; link = link->next) {
        for (const Entry *entry = ((Parcel *)link->data)->first; entry; entry = entry->next)
            g_ptr_array_add(items, entry->item);
    }
}

void sj_outbox_mark_items(const SjOutbox *outbox, SjItemMarks *marks)
{
    for (const GList *link = outbox->parcels.head; link; link = link->next) {
        const Parcel *parcel = link->data;
        if (sj_waiter_is_pending(&parcel->waiter))
            sj_mark_item(marks, parcel->first->item, SJ_ITEM_READY, SJ_NEVER);
        for (const Entry *entry = parcel->first; entry; entry = entry->next)
            sj_mark_item(marks, entry->item, SJ_ITEM_CONDITION_DELAYED, SJ_NEVER);
    }
}

static void why_kept(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    const Parcel *parcel = question->subject;
    SjWords *words = sj_words(inquiry);
    reply->since = parcel->first->ready;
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
    return (SjQuestion){ why_kept, parcel->waiter.node, parcel, parcel->first->item };
}

void sj_outbox_list_waits(const SjOutbox *outbox, SjInquiry *inquiry)
{
    for (const GList *link = outbox->parcels.head; link; link = link->next) {
        const Parcel *parcel = link->data;
        if (!sj_waiting(inquiry, question_of(parcel), parcel->count))
            continue;
        for (const Entry *entry = parcel->first; entry; entry = entry->next)
            sj_waiting_member(inquiry, entry->item, entry->ready);
    }
}

SjTime sj_outbox_lead(const SjOutbox *outbox, SjInquiry *inquiry, guint output, SjTelling telling)
{
    SjTime latest = 0;
    for (const GList *link = outbox->parcels.head; link; link = link->next) {
        const Parcel *parcel = link->data;
        if (parcel->output == output) {
            sj_lead(inquiry, question_of(parcel), telling);
            latest = MAX(latest, parcel->last->ready);
        }
    }
    return latest;
}

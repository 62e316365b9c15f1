#include "blocks/grouping/tray.h"

static guint output_of(const SjRun *run, const SjItem *item)
{
    return item->side ? (guint)sj_item_side(run, item)->note : 0;
}

static void note_output(SjRun *run, SjItem *item, guint output)
{
    if (item->side || output != 0)
        sj_item_make_side(run, item)->note = output;
}

static void stand_for_first(SjTray *tray, const SjRun *run)
{
    const SjItem *item = tray->items.first;
    tray->waiter.ready = item->entered;
    tray->waiter.ahead = &tray->waiter.node->ports[output_of(run, item)].node->room;
}

static bool offer(SjRun *run, SjWaiter *waiter)
{
    SjTray *tray = SJ_CONTAINER(waiter, SjTray, waiter);
    SjGrouper *grouper = (SjGrouper *)waiter->node;
    if (!tray->items.first)
        return false;
    SjItem *item = sj_item_list_take(&tray->items);
    SjTime blocked = sj_now(run) - item->entered;
    const SjValue *attributes = sj_attributes_before_try(&grouper->blocked, item);
    guint output = output_of(run, item);
    if (item->side)
        sj_item_tidy(run, item);
    if (!sj_offer(run, &grouper->node, output, item, waiter)) {
        note_output(run, item, output);
        sj_item_list_prepend(&tray->items, item);
        return false;
    }
    grouper->node.left++;
    grouper->n_ready--;
    tray->count--;
    sj_grouper_count(grouper, run, -1);
    sj_observe(&grouper->blocked, (double)blocked, attributes);
    tray->left(tray, run);
    if (!tray->items.first)
        return false;
    stand_for_first(tray, run);
    return true;
}

void sj_tray_init(SjTray *tray, SjGrouper *grouper, void (*left)(SjTray *tray, SjRun *run))
{
    sj_waiter_init(&tray->waiter, &grouper->node, 0, offer);
    tray->left = left;
}

void sj_tray_add(SjTray *tray, SjRun *run, SjItem *item, guint output)
{
    note_output(run, item, output);
    item->entered = sj_now(run);
    sj_item_set_holder(item, tray->waiter.node);
    ((SjGrouper *)tray->waiter.node)->n_ready++;
    tray->count++;
    sj_item_list_append(&tray->items, item);
    if (tray->items.first == item) {
        stand_for_first(tray, run);
        sj_waiter_schedule(run, &tray->waiter, SJ_TASK_PLAIN);
    }
}

void sj_tray_list_waits(const SjTray *tray, SjInquiry *inquiry)
{
    sj_waiting_in_list(inquiry, &tray->waiter, tray->items.first, tray->count);
}

void sj_tray_explain_refusal(const SjTray *tray, SjInquiry *inquiry, SjReply *reply)
{
    reply->since = tray->items.last->entered;
    sj_lead(inquiry, sj_list_question(&tray->waiter, tray->items.first), SJ_TOLD);
    if (sj_words(inquiry))
        sj_say(sj_words(inquiry), "'%s' has no room until an item leaves it",
               tray->waiter.node->plan->id);
}

void sj_grouper_view(const SjNode *node, const SjRun *run, SjBlockView *view)
{
    const SjGrouper *grouper = (const SjGrouper *)node;
    view->length = (gint64)grouper->length.value;
    view->blocked = grouper->n_ready;
    view->capacity = INFINITY;
}

static void reopen(SjTray *tray, SjRun *run)
{
    if (tray->items.first)
        return;
    tray->waiter.node->room.room = 1;
    sj_wait_list_wake(run, &tray->waiter.node->room);
}

void sj_station_start(SjNode *node, SjRun *run)
{
    SjStation *station = (SjStation *)node;
    sj_tray_init(&station->tray, &station->grouper, reopen);
    node->room.room = 1;
    node->room.absolute = true;
}

void sj_station_list_items(SjNode *node, GPtrArray *items)
{
    sj_item_list_copy(&((SjStation *)node)->tray.items, items);
}

void sj_station_explain(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    const SjTray *tray = &((SjStation *)question->node)->tray;
    if (question->topic == SJ_ASK_WAITS)
        sj_tray_list_waits(tray, inquiry);
    else if (tray->items.first)
        sj_tray_explain_refusal(tray, inquiry, reply);
    else
        reply->hope = true;
}

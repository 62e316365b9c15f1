/* Why items wait in a queue, or for it. */
#include "blocks/flow/line.h"

/* `item` is nullptr unless `ready` reads it. */
static void say_not_ready(SjWords *words, SjRun *run, const SjLine *line, const SjItem *item)
{
    if (item)
        sj_say(words, "it is not ready");
    else
        sj_say(words, "'%s' is not ready to let items go", line->queue->node.plan->id);
    sj_say_condition(words, run, sj_line_setting(line, SJ_QUEUE_READY), item);
}

static bool may_leave_otherwise(const SjLine *line)
{
    return (line->deadlines && line->deadlines->earliest != SJ_NEVER) || line->jockey;
}

static void why_closed(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    const SjLine *line = ((SjQueue *)question->node)->line;
    reply->cause = SJ_CAUSE_NOT_READY;
    sj_lead_to_setting(inquiry, sj_line_setting(line, SJ_QUEUE_READY), nullptr, SJ_TOLD);
    if (sj_words(inquiry))
        say_not_ready(sj_words(inquiry), run, line, nullptr);
}

/* Each has a condition of its own, so only a single one can be known to be stuck. */
static void why_unready(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    const SjLine *line = ((SjQueue *)question->node)->line;
    SjWords *words = sj_words(inquiry);
    reply->cause = SJ_CAUSE_NOT_READY;
    reply->since = question->item->entered;
    reply->hope = may_leave_otherwise(line) || sj_roster_count(&line->roster) > 1;
    sj_lead_to_setting(inquiry, sj_line_setting(line, SJ_QUEUE_READY), question->item, SJ_ASIDE);
    if (words) {
        sj_say_waits(words, run, words->item);
        g_string_append(words->text, words->joint);
        say_not_ready(words, run, line, words->item);
    }
}

static void why_refused(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    sj_lead_from_waiter(inquiry, &((SjQueue *)question->node)->waiter, question->item);
}

static const SjLane *refused_lane(const SjLine *line)
{
    const SjLane *lane = line->lanes;
    while (lane && lane->first != line->refused)
        lane = lane->next;
    return lane;
}

static void why_in_lane(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    const SjLane *lane = question->subject;
    const SjLine *line = lane->line;
    SjWords *words = sj_words(inquiry);
    reply->since = question->item->entered;
    reply->hope = may_leave_otherwise(line) || (line->ready_by_item && lane->claim.n_alike > 1);
    if (words)
        sj_say_waits(words, run, line->open ? question->item : words->item);
    if (!line->open) {
        sj_lead(inquiry, (SjQuestion){ why_closed, question->node }, SJ_TOLD);
        return;
    }
    reply->wanted = sj_lead_to_needs(inquiry, &lane->claim);
    const SjLane *refused = refused_lane(line);
    const SjWaiter *waiter = &line->queue->waiter;
    bool is_pending = sj_waiter_is_pending(waiter);
    /* If the way on is barred to all, the candidate need not have been tried. */
    if (!is_pending && waiter->first.list &&
        (refused == lane || (waiter->first.list == waiter->ahead && sj_waiter_is_barred(waiter)))) {
        sj_lead(inquiry, (SjQuestion){ why_refused, question->node, .item = question->item },
                SJ_TOLD);
        reply->wanted++;
    }
    if (reply->wanted > 0)
        return;
    reply->wanted = 1;
    if (refused && refused != lane && !is_pending) {
        /* It may yet go first, if the one ahead loses its units or ceases to be ready. */
        reply->hope |= line->ready_by_item || line->needs_vary;
        sj_lead(inquiry, sj_lane_question(&refused->claim), SJ_TOLD);
        if (words)
            words->joint = "; ahead of it, ";
        return;
    }
    bool is_moving = is_pending || !sj_run_is_quiet(run) || line->n_needs == 0;
    reply->hope = true;
    reply->cause = is_moving ? SJ_CAUSE_MOVING : SJ_CAUSE_BUSY;
    if (words)
        sj_say(words, is_moving ? " and is about to be tried"
                                : " because too few units are free for all its needs together");
}

SjQuestion sj_lane_question(const SjClaim *claim)
{
    const SjLane *lane = (const SjLane *)claim;
    return (SjQuestion){ why_in_lane, &lane->line->queue->node, lane, sj_lane_first(lane) };
}

static void list_lane(SjInquiry *inquiry, const SjLane *lane)
{
    if (!sj_waiting(inquiry, sj_lane_question(&lane->claim), lane->claim.n_alike))
        return;
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    sj_lane_list_items(lane, items);
    for (guint i = 0; i < items->len; i++) {
        const SjItem *item = items->pdata[i];
        sj_waiting_member(inquiry, item, item->entered);
    }
}

/* Or nullptr. */
static const SjItem *unready_in(const SjLine *line, SjRow row)
{
    return sj_line_is_in_lane(line, row) ? nullptr : line->roster.items[row];
}

static void list_line(SjInquiry *inquiry, const SjLine *line)
{
    gint64 n_unready = sj_roster_count(&line->roster);
    for (const SjLane *lane = line->lanes; lane; lane = lane->next) {
        list_lane(inquiry, lane);
        n_unready -= lane->claim.n_alike;
    }
    sj_outbox_list_waits(&line->expired, inquiry);
    if (n_unready <= 0)
        return;
    SjRow row = line->roster.first;
    while (!unready_in(line, row))
        row++;
    SjQuestion why = { why_unready, &line->queue->node, .item = unready_in(line, row) };
    if (!sj_waiting(inquiry, why, n_unready))
        return;
    for (; row < line->roster.end; row++) {
        const SjItem *item = unready_in(line, row);
        if (item)
            sj_waiting_member(inquiry, item, item->entered);
    }
}

static SjTime latest_entry(const SjQueue *queue)
{
    if (queue->items.first)
        return queue->items.last->entered;
    const SjItem *item = queue->line ? sj_roster_latest(&queue->line->roster) : nullptr;
    return item ? item->entered : 0;
}

/* An empty queue with no places is no cause: the item would go through it if it could go on. */
static void explain_full(SjInquiry *inquiry, SjRun *run, SjQueue *queue, SjReply *reply)
{
    SjWords *words = sj_words(inquiry);
    if (queue->length.value == 0)
        return;
    reply->since = latest_entry(queue);
    sj_lead_to_waits(inquiry, &queue->node, SJ_TOLD);
    if (!words)
        return;
    sj_say(words, queue->node.whole ? "'%s' has no place to wait" : "'%s' is full",
           queue->node.plan->id);
    if (queue->capacity)
        sj_say_setting(words, run, queue->capacity, nullptr);
}

/* For a sender that would go straight through a queue that has no place for it. */
static void explain_turn(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    SjQueue *queue = (SjQueue *)question->node;
    const SjLine *line = queue->line;
    const SjSetting *ready = sj_line_setting(line, SJ_QUEUE_READY);
    SjWords *words = sj_words(inquiry);
    if (!line->open) {
        sj_lead(inquiry, (SjQuestion){ why_closed, question->node }, SJ_TOLD);
    } else if (queue->length.value > 0) {
        explain_full(inquiry, run, queue, reply);
    } else if (!ready->is_constant) {
        reply->cause = SJ_CAUSE_NOT_READY;
        if (words) {
            sj_say(words, "'%s' has no place for an item that is not ready", queue->node.plan->id);
            sj_say_condition(words, run, ready, question->item);
        }
    }
    if (!line->open && queue->length.value > 0)
        sj_lead_to_waits(inquiry, &queue->node, SJ_ASIDE);
}

void sj_queue_explain(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    SjQueue *queue = (SjQueue *)question->node;
    if (question->topic == SJ_ASK_REFUSAL && question->subject == &queue->node.room) {
        explain_full(inquiry, run, queue, reply);
    } else if (question->topic == SJ_ASK_REFUSAL) {
        explain_turn(inquiry, run, question, reply);
    } else if (queue->line) {
        list_line(inquiry, queue->line);
    } else {
        reply->in_order = queue->items.first && queue->full == SJ_REJECTS;
        sj_waiting_in_list(inquiry, &queue->waiter, queue->items.first,
                           (gint64)queue->length.value);
    }
}

/* As sj_lanes_candidate(), which notes who is in the race, and so is not for an observer. */
static SjRow next_row(const SjLine *line, SjRun *run)
{
    const SjLane *best = nullptr;
    for (SjLane *lane = line->open ? line->lanes : nullptr; lane; lane = lane->next) {
        if ((!best || sj_lane_precedes(lane, best)) &&
            (line->n_needs == 0 || sj_claim_can_be_met(&lane->claim, run, nullptr)))
            best = lane;
    }
    return best ? best->first : SJ_NO_ROW;
}

void sj_queue_mark_items(SjNode *node, SjRun *run, SjItemMarks *marks)
{
    const SjQueue *queue = (SjQueue *)node;
    const SjLine *line = queue->line;
    if (!line)
        return;
    bool is_due = !line->is_sending && sj_waiter_is_pending(&queue->waiter);
    SjRow next = is_due ? next_row(line, run) : SJ_NO_ROW;
    sj_outbox_mark_items(&line->expired, marks);
    for (SjRow row = line->roster.first; row < line->roster.end; row++) {
        sj_mark_item(marks, line->roster.items[row],
                     row == next ? SJ_ITEM_READY : SJ_ITEM_CONDITION_DELAYED, SJ_NEVER);
    }
}

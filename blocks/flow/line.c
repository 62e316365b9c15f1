/* The moves out of a queue that has a line; see line.h. */
#include "blocks/flow/line.h"

#include "blocks/flow/activity.h"

constexpr guint LONG_LINE = 1000; /* of a pool */

/* With needs that differ, who the candidate is depends on how many units are free. */
void sj_line_wait_as_candidate(SjLine *line, SjRun *run)
{
    for (guint row = 0; line->needs_vary && row < line->n_needs; row++)
        sj_waiter_add(run, &line->queue->waiter, &line->probe->needs[row].pool->changes);
}

static void let_senders_try(SjLine *line, SjRun *run)
{
    line->deferred = false;
    sj_wait_list_wake(run, &line->turn);
}

static inline void count_out(SjLine *line, SjRun *run, SjRow row)
{
    if (line->is_brisk && row == line->roster.first && sj_line_can_step(line, line->lanes)) {
        line->refused = SJ_NO_ROW;
        sj_line_step(line, line->lanes);
    } else {
        sj_line_remove_row(line, run, row);
    }
    sj_queue_leave(line->queue, run);
    let_senders_try(line, run);
}

static bool has_another(SjLine *line, SjRun *run)
{
    SjLane *next = sj_lanes_candidate(line, run);
    if (next)
        line->queue->waiter.ready = sj_lane_first(next)->entered;
    return next != nullptr;
}

/* Offers the first item of the candidate lane. true if it moved and there is another candidate.
 */
static bool send(SjLine *line, SjRun *run, SjLane *lane)
{
    SjQueue *queue = line->queue;
    SjItem *item = sj_lane_first(lane);
    SjTime entered = item->entered;
    double lead =
        line->order == SJ_ORDER_RANDOM && lane->tier == SJ_TIER_PLAIN ? sj_lanes_lead(lane) : 0;
    if (line->deferred)
        let_senders_try(line, run);

    const SjValue *attributes = sj_attributes_before_try(&queue->wait, item);
    sj_claim_stage(&lane->claim, run, item);
    sj_move_sender_staged(run);
    queue->waiter.ready = entered;
    lane->claim.moving = true;
    line->is_sending = true;
    line->leaving = lane->first;
    bool moved = sj_offer(run, &queue->node, SJ_QUEUE_OUT, item, &queue->waiter);
    lane->claim.moving = false;
    line->is_sending = false;
    if (!moved) {
        line->refused = line->leaving;
        line->leaving = SJ_NO_ROW;
        sj_line_wait_as_candidate(line, run);
        return false;
    }
    sj_observe(&queue->wait, (double)(sj_now(run) - entered), attributes);
    if (lead > 0)
        sj_lanes_pass_time(line, lead);
    SjRow row = line->leaving;
    line->leaving = SJ_NO_ROW;
    count_out(line, run, row);
    return has_another(line, run);
}

static bool offer(SjRun *run, SjWaiter *waiter)
{
    SjLine *line = SJ_CONTAINER(waiter, SjQueue, waiter)->line;
    line->refused = SJ_NO_ROW;
    SjLane *lane = sj_lanes_candidate(line, run);
    if (!lane) {
        line->idle_at = sj_moment(run);
        let_senders_try(line, run);
        return false;
    }
    SjClaim *rival =
        line->n_needs > 0 ? sj_claim_rival(&lane->claim, run, SJ_CLAIM_PENDING) : nullptr;
    if (!rival)
        return send(line, run, lane);
    sj_claim_serve(rival, run);
    sj_waiter_schedule(run, waiter, SJ_TASK_PLAIN);
    return true;
}

SjClaimState sj_line_candidate_state(const SjLine *line, const SjLane *candidate)
{
    if (line->refused != candidate->first)
        return SJ_CLAIM_FREE;
    return sj_waiter_is_pending(&line->queue->waiter) ? SJ_CLAIM_PENDING : SJ_CLAIM_BLOCKED;
}

static SjClaimState lane_state(SjClaim *claim, SjRun *run)
{
    SjLane *lane = (SjLane *)claim;
    /* While the queue's candidate is on the move, no item behind it is in its way further along. */
    if (lane->line->is_sending)
        return SJ_CLAIM_OUT;
    return sj_lanes_candidate(lane->line, run) == lane ? sj_line_candidate_state(lane->line, lane)
                                                       : SJ_CLAIM_OUT;
}

static void serve_lane(SjClaim *claim, SjRun *run)
{
    SjLane *lane = (SjLane *)claim;
    SjLine *line = lane->line;
    sj_waiter_cancel(run, &line->queue->waiter);
    line->refused = SJ_NO_ROW;
    if (send(line, run, lane))
        sj_waiter_schedule(run, &line->queue->waiter, SJ_TASK_PLAIN);
}

static void fetch(gconstpointer memory, gsize size)
{
    for (gsize i = 0; i < size; i += SJ_CACHE_LINE)
        __builtin_prefetch((const char *)memory + i);
}

/* So many queues do not fit the processor's cache. Each of the next few in line has one more link
 * followed than the one behind it, so that nothing is waited for. */
static G_GNUC_NO_INLINE void fetch_ahead(const SjNeed *need)
{
    for (int distance = 1; distance <= 4; distance++) {
        need = sj_next_need(need);
        const SjLane *lane = (const SjLane *)need->claim;
        if (distance == 4) {
            fetch(lane, sizeof *lane);
            fetch(need->place.next, sizeof *need);
        } else if (lane->claim.claimant != &sj_lane_claimant) {
            continue;
        } else if (distance == 3) {
            fetch(lane->line, offsetof(SjLine, timer));
        } else if (distance == 2) {
            fetch(lane->line->queue, offsetof(SjQueue, full));
            __builtin_prefetch(&lane->line->roster.items[lane->first]);
            __builtin_prefetch(lane->line->wishes);
        } else {
            const SjRoster *roster = &lane->line->roster;
            __builtin_prefetch(roster->items[lane->first]);
            __builtin_prefetch(roster->items[MIN(lane->first + 1, roster->end - 1)]);
        }
    }
}

static bool serve_at_once(SjClaim *claim, SjRun *run)
{
    SjLane *lane = (SjLane *)claim;
    SjLine *line = lane->line;
    SjQueue *queue = line->queue;
    const SjNeed *need = lane->needs;
    SjItem *item = sj_lane_first(lane);
    SjNode *next = queue->node.quick;
    if (!line->is_brisk || line->lanes->next || lane->tier != SJ_TIER_PLAIN ||
        line->refused != SJ_NO_ROW || line->deferred || sj_item_has_extra(item) ||
        need->quantity > sj_pool_available(need->pool) || next->room.room <= 0)
        return false;
    if (SJ_UNLIKELY(need->pool->line.count > LONG_LINE))
        fetch_ahead(need);
    claim->served_at = sj_moment(run);
    sj_waiter_cancel(run, &queue->waiter);
    sj_pool_take_now(need->pool, run, item, need);
    sj_observe(&queue->wait, (double)(sj_now(run) - item->entered), item->attributes);
    next->wants(next, run, item);
    SjPool *pool = need->pool;
    count_out(line, run, lane->first);
    if (sj_pool_available(pool) > 0 && has_another(line, run))
        sj_waiter_schedule(run, &queue->waiter, SJ_TASK_PLAIN);
    return true;
}

/* Has the candidate tried, unless it is the one that was refused already. */
void sj_line_look_again(SjLine *line, SjRun *run, SjTaskClass urgency)
{
    const SjLane *lane = sj_lanes_candidate(line, run);
    if (lane && lane->first == line->refused)
        return;
    sj_waiter_schedule(run, &line->queue->waiter, urgency);
    let_senders_try(line, run);
}

static void stand_down(SjClaim *claim, SjRun *run)
{
    SjLine *line = ((SjLane *)claim)->line;
    SjRow refused = line->refused;
    sj_lanes_rejoin(line, run, (SjLane *)claim);
    line->refused = refused;
    sj_line_look_again(line, run, SJ_TASK_PLAIN);
}

const SjClaimant sj_lane_claimant = { lane_state,         serve_lane, sj_lane_leads,
                                      sj_lane_single_out, stand_down, serve_at_once,
                                      sj_lane_question };

static bool send_expired(SjNode *node, SjRun *run, guint output, SjItem *item)
{
    if (!sj_try(run, node, output, item))
        return false;
    ((SjQueue *)node)->reneged++;
    sj_queue_leave((SjQueue *)node, run);
    return true;
}

void sj_line_withdraw(SjLine *line, SjRun *run, SjRow row)
{
    sj_line_remove_row(line, run, row);
    sj_line_look_again(line, run, SJ_TASK_PLAIN);
}

void sj_line_wake(SjNode *node, SjRun *run, guint slot)
{
    SjLine *line = ((SjQueue *)node)->line;
    SjRow row = sj_row_times_first(line->deadlines);
    SjItem *item = line->roster.items[row];
    sj_line_withdraw(line, run, row);
    if (!send_expired(node, run, SJ_QUEUE_RENEGED, item))
        sj_outbox_keep(&line->expired, run, item, SJ_QUEUE_RENEGED, send_expired);
}

/* The line as a whole */

/* If they are, the probe and the line have their wishes from the start. */
static bool are_all_alike(SjLine *line)
{
    const SjTable *needs = &line->queue->node.plan->tables[SJ_QUEUE_NEEDS];
    const SjSetting *ready = sj_line_setting(line, SJ_QUEUE_READY);
    if (line->order != SJ_ORDER_FIFO || !ready->is_constant || ready->value == 0 ||
        line->needs_vary || sj_line_setting(line, SJ_QUEUE_PATIENCE) ||
        sj_line_setting(line, SJ_QUEUE_JOCKEY))
        return false;
    for (guint row = 0; row < line->n_needs; row++) {
        const SjSetting *priority = sj_table_setting(needs, row, SJ_NEED_PRIORITY);
        SjNeed *need = &line->probe->needs[row];
        need->quantity = sj_count(sj_table_setting(needs, row, SJ_NEED_QUANTITY)->value);
        if (!priority->is_constant || need->quantity > SJ_MOST_UNITS)
            return false;
        need->standing.priority = priority->value;
        line->wishes[row] = (SjWish){ need->quantity, priority->value };
    }
    return true;
}

void sj_line_tune(SjLine *line, SjRun *run)
{
    SjNode *node = &line->queue->node;
    const SjNeed *need = line->probe->needs;
    if (line->is_alike && !line->queue->capacity)
        node->wants = sj_line_wants_alike;
    line->is_brisk = line->is_alike && line->n_needs == 1 && need->quantity > 0 &&
                     sj_pool_is_plain(need->pool) && node->quick &&
                     sj_tune_next(run, node, SJ_QUEUE_OUT)->direct;
    SjNode *work = node->quick;
    if (!line->is_brisk || work->behaviour != &sj_activity_behaviour || work->n_feeders > 1 ||
        !work->quick || need->pool->node.watched)
        return;
    /* In a workstation, the part after the activity releases. */
    const SjNode *after = sj_tune_next(run, work, SJ_ACTIVITY_OUT);
    if (after->whole ? after->direct : sj_release_sure_pool(after) == need->pool)
        ((SjActivity *)work)->line = line;
}

SjLine *sj_line_new(SjQueue *queue, SjRun *run)
{
    const SjTable *needs = &queue->node.plan->tables[SJ_QUEUE_NEEDS];
    SjLine *line = sj_run_alloc(run, SjLine, 1);
    line->queue = queue;
    line->order = sj_line_setting(line, SJ_QUEUE_ORDER)->choice;
    line->n_needs = needs->n_rows;
    line->open = true;
    line->refused = line->leaving = SJ_NO_ROW;
    line->expired.ready_from_entry = true;
    line->ready_by_item = sj_setting_has(sj_line_setting(line, SJ_QUEUE_READY), SJ_READS_ITEM);
    for (guint row = 0; row < needs->n_rows; row++)
        line->needs_vary |= !sj_table_setting(needs, row, SJ_NEED_QUANTITY)->is_constant;
    line->probe = sj_lane_new(line, run);
    line->jockey = sj_line_setting(line, SJ_QUEUE_JOCKEY) ? sj_jockey_new(line, run) : nullptr;
    sj_line_add_columns(line, run);
    line->is_alike = are_all_alike(line);
    sj_wait_list_init(&line->turn, &queue->node, SJ_LIST_ROOM);
    sj_waiter_init(&queue->waiter, &queue->node, SJ_QUEUE_OUT, offer);
    return line;
}

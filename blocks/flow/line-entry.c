/* Whether an item that comes to a queue with a line goes straight on, stays or is turned away. */
#include "blocks/flow/line.h"

static double key_in_try(SjLine *line, SjRun *run, const SjItem *item)
{
    double key = 0;
    if (line->order == SJ_ORDER_KEY) {
        key = sj_decide(run, &line->queue->node, sj_line_setting(line, SJ_QUEUE_KEY), item);
    } else if (line->order == SJ_ORDER_RANDOM &&
               !sj_move_recall_draw(&run->eval, sj_line_random_site(line), &key)) {
        key = sj_line_draw_key(line, run);
        sj_move_keep_draw(&run->eval, sj_line_random_site(line), key);
    }
    return key;
}

static SjTicket *write_ticket(SjLine *line, SjRun *run, SjItem *item)
{
    const SjNode *node = &line->queue->node;
    const SjTable *needs = &node->plan->tables[SJ_QUEUE_NEEDS];
    const SjSetting *patience = sj_line_setting(line, SJ_QUEUE_PATIENCE);
    SjTicket *ticket = sj_slab_take(&line->spare_tickets, run->arena,
                                    sizeof(SjTicket) + line->n_needs * sizeof(SjWish));
    ticket->item = item;
    ticket->order = ++run->sequence;
    ticket->key = key_in_try(line, run, item);
    ticket->turns_at = SJ_NEVER;
    ticket->deadline =
        !patience ? SJ_NEVER
                  : sj_time_after(sj_now(run),
                                  sj_time_from_units(sj_work_out(run, node, patience, item)));
    for (guint row = 0; row < line->n_needs; row++) {
        const SjSetting *quantity = sj_table_setting(needs, row, SJ_NEED_QUANTITY);
        ticket->wishes[row].quantity = sj_count(sj_decide(run, node, quantity, item));
        ticket->wishes[row].priority =
            sj_decide(run, node, sj_table_setting(needs, row, SJ_NEED_PRIORITY), item);
        if (SJ_UNLIKELY(ticket->wishes[row].quantity > SJ_MOST_UNITS)) {
            sj_run_fail(run, node, quantity, "bad-value",
                        "an item can need at most %" G_GINT64_FORMAT " units", SJ_MOST_UNITS);
            ticket->wishes[row].quantity = 0;
        }
    }
    return ticket;
}

/* An item that has just released units of a pool that it needs is ranked by that pool's handover,
 * in the lines of its other pools too. One that has released any, and has nowhere to give way to,
 * ranks first: those ahead of it may be waiting for the very units that it would keep if it were
 * refused. */
static void rank_releaser(SjLine *line, SjRun *run, SjLane *probe)
{
    SjQueue *queue = line->queue;
    if (line->n_needs == 0 || !sj_move_has_released(run))
        return;
    bool is_cornered = queue->full == SJ_REJECTS && !sj_queue_has_place(queue, run);
    for (const SjNeed *need = probe->needs; need < probe->needs + line->n_needs; need++) {
        if (need->pool->moved >= 0 || need->quantity == 0 || probe->tier == SJ_TIER_YIELDS)
            continue;
        if (is_cornered || need->pool->handover == SJ_HANDOVER_RELEASER_FIRST)
            probe->tier = SJ_TIER_KEEPS;
        else if (need->pool->handover == SJ_HANDOVER_WAITING_FIRST)
            probe->tier = SJ_TIER_YIELDS;
    }
    for (guint row = 0; row < line->n_needs; row++)
        probe->needs[row].standing.tier = is_cornered ? SJ_TIER_KEEPS : probe->tier;
}

/* A releaser may itself be what blocks those ahead of it, so it gives way to them too if it can. */
static bool gives_way(SjLine *line, SjRun *run, SjLane *probe)
{
    bool to_all = sj_move_has_released(run) && sj_queue_has_place(line->queue, run);
    return sj_claim_rival(&probe->claim, run, to_all ? SJ_CLAIM_BLOCKED : SJ_CLAIM_PENDING) !=
           nullptr;
}

typedef enum { NOT_READY, BEHIND, LACKS_UNITS, GIVES_WAY, DEFERS, FIRST } Verdict;

static bool is_ready_in_try(SjLine *line, SjRun *run, SjTicket *ticket)
{
    const SjSetting *ready = sj_line_setting(line, SJ_QUEUE_READY);
    if (!line->ready_by_item && !run->tentative)
        return line->open;
    bool is_ready = sj_decide(run, &line->queue->node, ready, ticket->item) != 0;
    if (line->ready_by_item)
        ticket->turns_at = run->eval.changes_at;
    return is_ready;
}

/* If an assignment on the way has made all of the queue ready, its own items still come first. */
static SjLane *candidate_in_try(SjLine *line, SjRun *run)
{
    bool open = line->open;
    line->open = true;
    SjLane *candidate = sj_lanes_candidate(line, run);
    line->open = open;
    return candidate;
}

/* The queue's own items go before those that were refused at its input. */
static bool must_defer(const SjLine *line, const SjRun *run, const SjLane *own, const SjItem *item)
{
    return line->open && run->move.retry && sj_item_holder(run, item) != &line->queue->node &&
           line->idle_at != sj_moment(run) &&
           sj_line_candidate_state(line, own) != SJ_CLAIM_BLOCKED;
}

static bool defers_way_round(SjLine *line, SjRun *run, const SjItem *item)
{
    if (line->queue->full == SJ_REJECTS || !run->move.retry || sj_queue_has_place(line->queue, run))
        return false;
    const SjLane *own = sj_lanes_candidate(line, run);
    return own && must_defer(line, run, own, item);
}

static Verdict weigh(SjLine *line, SjRun *run, SjTicket *ticket)
{
    SjLane *probe = sj_lanes_probe(line, ticket);
    if (!is_ready_in_try(line, run, ticket))
        return NOT_READY;
    rank_releaser(line, run, probe);
    const SjLane *same = sj_lanes_find(line, ticket->wishes);
    if (same && sj_lane_precedes(same, probe))
        return BEHIND;
    if (line->n_needs > 0 && !sj_claim_can_be_met(&probe->claim, run, ticket->item))
        return LACKS_UNITS;
    const SjLane *own = candidate_in_try(line, run);
    if (own && sj_lane_precedes(own, probe))
        return BEHIND;
    if (own && probe->tier == SJ_TIER_PLAIN && must_defer(line, run, own, ticket->item))
        return DEFERS;
    return line->n_needs > 0 && gives_way(line, run, probe) ? GIVES_WAY : FIRST;
}

static void discard(SjLine *line, SjTicket *ticket)
{
    sj_slab_give(&line->spare_tickets, ticket);
}

/* The probe stands for the ticket. */
static SjRow stay(SjLine *line, SjRun *run, SjTicket *ticket, bool is_ready)
{
    sj_queue_enter(line->queue, run, ticket->item);
    SjRow row = sj_line_add_row(line, run, ticket);
    double key = ticket->key;
    discard(line, ticket);
    if (is_ready && line->open && line->probe->tier != SJ_TIER_PLAIN)
        sj_lanes_add_apart(line, run, row, key);
    else if (is_ready || !line->ready_by_item)
        sj_lanes_add(line, run, row, key);
    return row;
}

/* One that seems able to go only because of this try, which may be undone, is called on just once.
 */
static bool calls_on_rival(SjLine *line, SjRun *run)
{
    SjClaim *rival = sj_claim_rival(&line->probe->claim, run, SJ_CLAIM_PENDING);
    if (!rival || rival->called_at == sj_moment(run))
        return false;
    rival->called_at = sj_moment(run);
    return true;
}

static int turn_away(SjLine *line, SjRun *run, SjTicket *ticket, Verdict verdict)
{
    bool calls = verdict == GIVES_WAY && calls_on_rival(line, run);
    discard(line, ticket);
    for (guint row = 0; (verdict == LACKS_UNITS || verdict == GIVES_WAY) && row < line->n_needs;
         row++) {
        SjPool *pool = line->probe->needs[row].pool;
        sj_move_refuse(run, &pool->node.room);
        /* What this move takes or releases counts too, so any change may be enough. */
        if (pool->moved != 0)
            sj_move_refuse(run, &pool->changes);
        if (calls) {
            pool->spare = 0; /* so that those ahead are tried before it is woken */
            sj_executive_join(&run->executive, &pool->task, SJ_TASK_GRANT);
        }
    }
    if (verdict != FIRST || line->lanes)
        sj_move_refuse(run, &line->turn);
    return sj_queue_turn_away(line->queue, run);
}

int sj_line_wants(SjNode *node, SjRun *run, SjItem *item)
{
    SjQueue *queue = (SjQueue *)node;
    SjLine *line = queue->line;
    SjTicket *ticket = write_ticket(line, run, item);
    Verdict verdict = weigh(line, run, ticket);
    if (verdict == FIRST) {
        sj_claim_stage(&line->probe->claim, run, item);
        run->move.step.note.record = ticket;
        return SJ_QUEUE_OUT;
    }
    if (verdict == DEFERS || (verdict == BEHIND && defers_way_round(line, run, item))) {
        discard(line, ticket);
        line->deferred = true;
        sj_waiter_schedule(run, &queue->waiter, SJ_TASK_PLAIN);
        return sj_move_refuse(run, &line->turn);
    }
    if (!sj_queue_has_place(queue, run))
        return turn_away(line, run, ticket, verdict);
    stay(line, run, ticket, verdict != NOT_READY);
    /* The one ahead may yet lose its units to another, and this one need none of them. */
    if (verdict == GIVES_WAY || (verdict == BEHIND && line->needs_vary))
        sj_line_look_again(line, run, SJ_TASK_PLAIN);
    return SJ_NEEDS;
}

static G_GNUC_NO_INLINE int be_first_to_wait(SjLine *line, SjRun *run, SjItem *item)
{
    sj_queue_enter(line->queue, run, item);
    sj_lanes_add(line, run, sj_line_append(line, item, ++run->sequence), 0);
    return SJ_NEEDS;
}

/* The three commonest verdicts need no ticket. The capacity is fixed. */
int sj_line_wants_alike(SjNode *node, SjRun *run, SjItem *item)
{
    SjQueue *queue = (SjQueue *)node;
    SjLine *line = queue->line;
    SjLane *lane = line->lanes;
    if (lane && lane->tier == SJ_TIER_PLAIN && node->room.room > 0 && !sj_move_has_released(run)) {
        sj_queue_enter(queue, run, item);
        lane->claim.n_alike++;
        sj_line_append(line, item, ++run->sequence);
        return SJ_NEEDS;
    }
    const SjNeed *need = line->probe->needs;
    if (!lane && line->is_brisk && !run->move.journaled && !run->move.waited &&
        need->pool->line.count == 0 && need->quantity <= sj_pool_available(need->pool) &&
        node->quick->room.room > 0) {
        sj_pool_take_now(need->pool, run, item, need);
        sj_queue_pass(queue, item);
        return node->quick->wants(node->quick, run, item);
    }
    if (!lane && line->is_brisk && !run->move.journaled && node->room.room > 0 &&
        need->quantity > sj_pool_available(need->pool))
        return be_first_to_wait(line, run, item);
    return sj_line_wants(node, run, item);
}

int sj_line_rejected(SjLine *line, SjRun *run, const SjStep *step)
{
    SjQueue *queue = line->queue;
    SjTicket *ticket = step->note.record;
    if (!sj_queue_has_place(queue, run))
        return turn_away(line, run, ticket, FIRST);
    rank_releaser(line, run, sj_lanes_probe(line, ticket));
    queue->waiter.ready = sj_now(run) - run->move.waited;
    sj_waiter_register(run, &queue->waiter, step->n_reasons);
    sj_line_wait_as_candidate(line, run);
    line->refused = stay(line, run, ticket, true);
    return SJ_NEEDS;
}

void sj_line_passed(SjLine *line, SjRun *run, const SjStep *step)
{
    SjTicket *ticket = step->note.record;
    if (line->order == SJ_ORDER_RANDOM && line->lanes) {
        sj_lanes_candidate(line, run);
        sj_lanes_pass_time(line, ticket->key);
    }
    discard(line, ticket);
}

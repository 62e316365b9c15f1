/* The state of a queue that has an order other than first in first out, a `ready` condition,
 * patience or needs. Shared by line-entry.c and line.c, which have its moves in and out, and
 * lanes.c, which keeps its order.
 *
 * Each item has a ticket. The tickets that are ready lie in lanes, one for each set of quantities
 * needed, so that finding the first whose needs can be met means looking at one ticket in each
 * lane. Where all items are alike and first in first out, those behind the first need no ticket:
 * they are the *backlog*, which belongs to the plain lane and is later than all its tickets. */
#pragma once

#include "blocks/flow/outbox.h"
#include "blocks/flow/queue.h"
#include "blocks/resources/pool.h"

typedef struct SjLane SjLane;

/* One <need> row, as evaluated for one item. */
typedef struct {
    gint64 quantity;
    double priority;
} SjWish;

typedef struct {
    GList link; /* among all, in order of entry */
    SjItem *item;
    SjLane *lane;     /* nullptr while it is not ready */
    SjHeapNode place; /* in its lane */
    double key;
    guint64 order; /* of entry */
    SjHeapNode deadline;
    SjTimer timer; /* for when `ready` may turn */
    SjWish wishes[];
} SjTicket;

struct SjLane {
    SjClaim claim;
    SjLine *line;
    SjLane *next;
    SjHeap tickets;
    SjHeapNode *latest;
    SjTier tier; /* one that is not SJ_TIER_PLAIN has a single ticket */
    double base; /* these two are for random order: see lanes.c */
    bool in_race;
    SjNeed needs[];
};

typedef struct {
    SjLine *line;
    guint output;
    bool holds; /* its condition */
    SjWaiter waiter;
} SjJockey;

struct SjLine {
    SjQueue *queue;
    SjLane *lanes;
    SjLane *probe; /* stands for an arriving item while it is weighed */
    guint order;
    guint n_needs;
    bool open;          /* `ready`, if that is the same for all items; else true */
    bool ready_by_item; /* `ready` reads the item */
    bool needs_vary;    /* so there may be several lanes */
    bool is_alike;      /* so it may have a backlog */
    bool is_brisk;      /* and has one need, of a plain pool, and a direct block after it */
    bool is_sending;
    bool deferred;           /* a sender waits for the queue's own candidate to be tried */
    const SjTicket *refused; /* the candidate for which the queue's waiter waits */
    guint64 idle_at; /* when it last had no candidate, whatever a try may make it seem to have */
    GQueue tickets;
    SjSlab spare_tickets;
    SjSlab spare_lanes;
    SjHeap deadlines;
    SjHeap rung;      /* tickets whose timers have rung */
    SjWaitList turn;  /* senders that could pass but for the queue's own items or `ready` */
    SjJockey *jockey; /* or nullptr */
    SjOutbox expired; /* whose patience has run out */
};

static inline SjTicket *sj_lane_first(const SjLane *lane)
{
    return SJ_CONTAINER(lane->tickets, SjTicket, place);
}

static inline const SjSetting *sj_line_setting(const SjLine *line, guint index)
{
    return line->queue->node.plan->settings[index];
}

static inline guint sj_line_random_site(const SjLine *line)
{
    return *(const guint *)line->queue->node.plan->prepared;
}

static inline double sj_line_draw_key(const SjLine *line, SjRun *run)
{
    return sj_standard_exponential(&run->eval.sites[sj_line_random_site(line)].stream);
}

static inline SjTicket *sj_line_new_ticket(SjLine *line, SjRun *run, SjItem *item, guint64 order)
{
    SjTicket *ticket = sj_slab_take(&line->spare_tickets, run->arena,
                                    sizeof(SjTicket) + line->n_needs * sizeof(SjWish));
    ticket->link = (GList){ .data = ticket };
    ticket->item = item;
    ticket->lane = nullptr;
    ticket->order = order;
    ticket->key = 0;
    ticket->deadline.link = ticket->timer.due.link = nullptr;
    return ticket;
}

/* To the first of the backlog. */
static inline void sj_ticket_pass_on(SjLine *line, SjTicket *ticket)
{
    ticket->item = sj_item_list_take(&line->queue->items);
    ticket->place.minor = ticket->order = ticket->item->order;
    ticket->item->seat = ticket;
    ticket->lane->claim.n_alike--;
}

/* For an activity with a `line`: whether the item's release would be followed by the grant of the
 * same units to the line's first, which has another behind it. */
static inline bool sj_line_can_hand_over(const SjLine *line, const SjItem *item)
{
    const SjLane *lane = line->lanes;
    if (!lane || !line->queue->items.first)
        return false;
    const SjNeed *need = lane->needs;
    const SjPool *pool = need->pool;
    const SjHold *hold = item->holds;
    const SjTicket *ticket = sj_lane_first(lane);
    return hold && !hold->next && hold->units == need->quantity && pool->node.room.room == 0 &&
           pool->line.count == 1 && !line->refused && !line->deferred && !ticket->place.child &&
           !item->extra && !ticket->item->extra && !pool->changes.awake && !pool->changes.asleep;
}

[[gnu::always_inline]] static inline SjItem *sj_line_hand_over(SjLine *line, SjRun *run,
                                                               SjHold *hold)
{
    SjQueue *queue = line->queue;
    SjLane *lane = line->lanes;
    SjTicket *ticket = sj_lane_first(lane);
    SjItem *item = ticket->item;
    sj_pool_hand_over(lane->needs->pool, run, hold, item);
    sj_observe(&queue->wait, (double)(sj_now(run) - item->entered), item->attributes);
    sj_ticket_pass_on(line, ticket);
    lane->needs->stands.order = lane->needs->standing.order = ticket->order;
    sj_queue_leave(queue, run);
    sj_wait_list_wake(run, &line->turn);
    sj_wait_list_wake(run, &lane->needs->pool->node.room);
    return item;
}

/* line-entry.c */
int sj_line_wants_alike(SjNode *node, SjRun *run, SjItem *item);

/* lanes.c */
SjLane *sj_lane_new(SjLine *line, SjRun *run);
/* Makes `line->probe` stand for a ticket that is in no lane. */
SjLane *sj_lanes_probe(SjLine *line, SjTicket *ticket);
/* The lane of the tickets that need the same, or nullptr. */
SjLane *sj_lanes_find(const SjLine *line, const SjTicket *ticket);
bool sj_lane_precedes(const SjLane *a, const SjLane *b);

/* The lane whose first ticket is the first, in the queue's order, whose needs can be met. */
SjLane *sj_lanes_candidate(SjLine *line, SjRun *run);

void sj_lanes_add(SjLine *line, SjRun *run, SjTicket *ticket);
/* In a lane of its own, with the tiers that the probe has. */
void sj_lanes_add_apart(SjLine *line, SjRun *run, SjTicket *ticket);
/* Gives the ticket to the first of the backlog, if that is next in its lane. */
bool sj_lanes_renew(SjLine *line, SjRun *run, SjTicket *ticket);
void sj_lanes_remove(SjLine *line, SjRun *run, SjTicket *ticket);
/* Call it when the first ticket of `lane` is about to be offered, and removed if it goes. */
double sj_lanes_lead(const SjLane *lane);
void sj_lanes_pass_time(SjLine *line, double lead);
void sj_lanes_set_open(SjLine *line, SjRun *run, bool open);

/* line.c */
extern const SjClaimant sj_lane_claimant;
void sj_line_post_deadline(SjLine *line, SjRun *run);
void sj_line_ring(SjRun *run, SjTimer *timer);
void sj_line_wait_as_candidate(SjLine *line, SjRun *run, const SjTicket *ticket);
SjClaimState sj_line_candidate_state(const SjLine *line, const SjLane *candidate);
void sj_line_look_again(SjLine *line, SjRun *run, SjTaskClass urgency);
/* Takes a ticket out of turn. */
void sj_line_withdraw(SjLine *line, SjRun *run, SjTicket *ticket);

/* jockey.c */
SjJockey *sj_jockey_new(SjLine *line, SjRun *run);
void sj_jockey_changed(SjJockey *jockey, SjRun *run);
void sj_jockey_look(SjJockey *jockey, SjRun *run); /* when the latest item is another */

/* lanes.c, for the claimant */
bool sj_lane_leads(const SjClaim *claim, const SjPool *pool);
SjClaim *sj_lane_single_out(SjClaim *claim, SjRun *run);

/* queue-why.c, likewise */
SjQuestion sj_lane_question(const SjClaim *claim);

/* The state of a queue that has an order other than first in first out, a `ready` condition,
 * patience or needs. line-entry.c and line.c have its moves in and out, line-rows.c what it keeps
 * of each item, line-ready.c its `ready`, and lanes.c its order.
 *
 * An item that is being weighed has a ticket, and one that stays has a row. The rows that are ready
 * lie in lanes, one for each set of quantities needed, so that finding the first whose needs can be
 * met means looking at one row in each lane. */
#pragma once

#include "blocks/flow/outbox.h"
#include "blocks/flow/queue.h"
#include "blocks/flow/row-heap.h"
#include "blocks/flow/row-times.h"
#include "blocks/resources/pool.h"

typedef struct SjLane SjLane;

/* One <need> row, as evaluated for one item. */
typedef struct {
    gint64 quantity;
    double priority;
} SjWish;

/* Each is nullptr if it is the same for all items. */
typedef struct {
    gint64 *quantities;
    double *priorities;
} SjWishColumns;

typedef struct {
    SjItem *item;
    double key;
    guint64 order; /* of entry */
    SjTime deadline;
    SjTime turns_at; /* when `ready` may turn */
    SjWish wishes[];
} SjTicket;

struct SjLane {
    SjClaim claim;
    SjLine *line;
    SjLane *next;
    SjRow first;
    SjTier tier; /* one that is not SJ_TIER_PLAIN is *apart*, and has a single row */
    gint64 rank; /* these two are its first's */
    guint64 order;
    SjRowHeap heap; /* if the line has heaps, unless it is apart */
    double base;    /* these two are for random order: see lanes.c */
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
    bool has_heaps;     /* else the one plain lane has all rows that are not apart, as they lie */
    bool is_alike;      /* first in first out, with no column */
    bool is_brisk;      /* and has one need, of a plain pool, and a direct block after it */
    bool is_sending;
    bool deferred;   /* a sender waits for the queue's own candidate to be tried */
    bool has_rung;   /* `timer` has, and those whose turn it is have yet to be looked at */
    SjRow refused;   /* the candidate for which the queue's waiter waits */
    SjRow leaving;   /* while its item is on the move, and may come in again and renumber it */
    SjRoster roster; /* each item has its `order` of entry */
    guint64 idle_at; /* when it last had no candidate, whatever a try may make it seem to have */
    SjSlab spare_tickets;
    SjLane *spare_lanes;
    SjWaitList turn;  /* senders that could pass but for the queue's own items or `ready` */
    SjJockey *jockey; /* or nullptr */

    /* The roster's columns; nullptr unless they are needed. */
    SjRowOrder sorting; /* with `ready_by_item`, the place of a row in no lane is SJ_NO_ROW */
    double *keys;       /* where a row may need its key again, to join a lane */
    SjWishColumns *wish_columns;
    SjWish *wishes; /* of the row that was last read */
    /* In place of heaps, the ranks in the one plain lane, where rows may leave it out of turn. */
    SjRowTimes *ranking;
    SjRowTimes *deadlines;
    SjRowTimes *turns;    /* when `ready` may turn */
    guint64 *turn_orders; /* in which those were set */

    SjTimer timer;    /* for the earliest of `turns` */
    SjOutbox expired; /* whose patience has run out */
};

static inline SjItem *sj_lane_first(const SjLane *lane)
{
    return lane->line->roster.items[lane->first];
}

static inline bool sj_line_is_in_lane(const SjLine *line, SjRow row)
{
    return !line->ready_by_item || line->sorting.places[row] != SJ_NO_ROW;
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

/* line-rows.c */
void sj_line_add_columns(SjLine *line, SjRun *run);
void sj_line_make_room(SjLine *line);
SjRow sj_line_add_row(SjLine *line, SjRun *run, const SjTicket *ticket); /* in no lane */
void sj_line_remove_row(SjLine *line, SjRun *run, SjRow row);
const SjWish *sj_line_wishes(SjLine *line, SjRow row); /* until the next call */

/* Fills in no column. */
static inline SjRow sj_line_append(SjLine *line, SjItem *item, guint64 order)
{
    item->order = order;
    if (SJ_UNLIKELY(sj_roster_is_full(&line->roster)))
        sj_line_make_room(line);
    return sj_roster_add(&line->roster, item);
}

/* For a brisk line: whether its first can give way to the next row with no more ado. Its lane is
 * alone in its pool's line, and so keeps its place there. */
static inline bool sj_line_can_step(const SjLine *line, const SjLane *lane)
{
    return lane->claim.n_alike > 1 && line->roster.n_holes == 0 &&
           lane->needs->pool->line.count == 1;
}

static inline void sj_line_step(SjLine *line, SjLane *lane)
{
    lane->first = ++line->roster.first;
    lane->claim.n_alike--;
    lane->needs->place.stands.order = lane->needs->standing.order = lane->order =
        line->roster.items[lane->first]->order;
}

/* For an activity with a `line`: whether the item's release would be followed by the grant of the
 * same units to the line's first, which has another behind it. */
static inline bool sj_line_can_hand_over(const SjLine *line, const SjRun *run, const SjItem *item)
{
    const SjLane *lane = line->lanes;
    if (!lane || !sj_line_can_step(line, lane) || !item->side || sj_item_has_extra(item))
        return false;
    const SjNeed *need = lane->needs;
    const SjPool *pool = need->pool;
    const SjItemSide *side = sj_side_at(run, item->side);
    const SjHold *hold = side->holds;
    return hold && !hold->next && hold->units == need->quantity && !side->family &&
           pool->node.room.room == 0 && line->refused == SJ_NO_ROW && !line->deferred &&
           !sj_item_has_extra(line->roster.items[lane->first]) && !pool->changes.awake &&
           !pool->changes.asleep;
}

/* `side` is the record that it had. */
[[gnu::always_inline]] static inline SjItem *sj_line_hand_over(SjLine *line, SjRun *run,
                                                               guint32 side)
{
    SjQueue *queue = line->queue;
    SjLane *lane = line->lanes;
    SjItem *item = line->roster.items[lane->first];
    sj_pool_hand_over(lane->needs->pool, run, side, item);
    sj_observe(&queue->wait, (double)(sj_now(run) - item->entered), item->attributes);
    sj_line_step(line, lane);
    sj_queue_leave(queue, run);
    sj_wait_list_wake(run, &line->turn);
    sj_wait_list_wake(run, &lane->needs->pool->node.room);
    return item;
}

/* line-entry.c */
int sj_line_wants_alike(SjNode *node, SjRun *run, SjItem *item);

/* lanes.c */
SjLane *sj_lane_new(SjLine *line, SjRun *run);
/* Makes `line->probe` stand for a ticket. */
SjLane *sj_lanes_probe(SjLine *line, const SjTicket *ticket);
/* The plain lane of those who need the same, or nullptr. */
SjLane *sj_lanes_find(const SjLine *line, const SjWish *wishes);
void sj_lane_list_items(const SjLane *lane, GPtrArray *items);
bool sj_lane_precedes(const SjLane *a, const SjLane *b);

/* The lane whose first row is the first, in the queue's order, whose needs can be met. */
SjLane *sj_lanes_candidate(SjLine *line, SjRun *run);

void sj_lanes_add(SjLine *line, SjRun *run, SjRow row, double key);
/* In a lane of its own, with the tiers that the probe has. */
void sj_lanes_add_apart(SjLine *line, SjRun *run, SjRow row, double key);
/* Moves the row of a lane that is apart to a plain one. */
void sj_lanes_rejoin(SjLine *line, SjRun *run, SjLane *lane);
void sj_lanes_remove(SjLine *line, SjRun *run, SjRow row);
/* Call it when the first row of `lane` is about to be offered, and removed if it goes. */
double sj_lanes_lead(const SjLane *lane);
void sj_lanes_pass_time(SjLine *line, double lead);
void sj_lanes_set_open(SjLine *line, SjRun *run, bool open);

/* line.c */
extern const SjClaimant sj_lane_claimant;
void sj_line_wait_as_candidate(SjLine *line, SjRun *run);
SjClaimState sj_line_candidate_state(const SjLine *line, const SjLane *candidate);
void sj_line_look_again(SjLine *line, SjRun *run, SjTaskClass urgency);
/* Takes a row out of turn. */
void sj_line_withdraw(SjLine *line, SjRun *run, SjRow row);

/* line-ready.c */
void sj_line_set_turn(SjLine *line, SjRun *run, SjRow row, SjTime time);

/* jockey.c */
SjJockey *sj_jockey_new(SjLine *line, SjRun *run);
void sj_jockey_changed(SjJockey *jockey, SjRun *run);
void sj_jockey_look(SjJockey *jockey, SjRun *run); /* when the latest item is another */

/* lanes.c, for the claimant */
bool sj_lane_leads(const SjClaim *claim, const SjPool *pool);
SjClaim *sj_lane_single_out(SjClaim *claim, SjRun *run);

/* queue-why.c, likewise */
SjQuestion sj_lane_question(const SjClaim *claim);

/* A pool's state, shared by its parts: pool.c keeps the units, pool-moves.c takes and releases them
 * in a move, claim.c says who gets them, preempt.c takes them back by force, and pool-type.c has
 * the block. */
#pragma once

#include "blocks/resources/claim.h"
#include "blocks/resources/costs.h"

enum { SJ_GRANT_FIRST_FIT, SJ_GRANT_STRICT, SJ_GRANT_PARTIAL };
enum { SJ_HANDOVER_WAITING_FIRST, SJ_HANDOVER_CONTEST, SJ_HANDOVER_RELEASER_FIRST };

/* Who is displaced, in pools and activities alike. Only the less urgent ever are. */
typedef enum {
    SJ_PREEMPT_NONE,
    SJ_PREEMPT_LOWEST_PRIORITY,
    SJ_PREEMPT_LATEST_STARTED,
    SJ_PREEMPT_MOST_LEFT,
    SJ_PREEMPT_LEAST_LEFT,
} SjPreempt;

extern const SjChoice sj_preempt_choices[];

typedef struct {
    double priority;
    guint64 order; /* of starting */
    SjTime left;
} SjVictim;

/* Whether `a` is displaced before `b`. */
bool sj_preempt_prefers(SjPreempt rule, const SjVictim *a, const SjVictim *b);

typedef struct SjPoolHold SjPoolHold;
struct SjPoolHold {
    SjHold hold;         /* of no units while it is spare */
    SjPoolHold *sibling; /* among all that the pool has made */
    const SjNode *taker; /* the queue whose need it was */
    SjTime since;        /* this and the rest mean nothing in a plain pool */
    double priority;
    guint64 order;
    guint64 forfeit_at; /* the moment at which its item was displaced and set to leave, or 0 */
    SjLinePlace rank[]; /* among the victims, in a pool that preempts, if an item holds it */
};

struct SjPool {
    SjNode node; /* its `room` is the free units, for senders whose queue has no place */
    gint64 capacity;
    gint64 taken;    /* held or collected; changes during a try */
    gint64 moved;    /* during a try: taken by the item on the move, less what it has released */
    gint64 promised; /* while a claim's needs are weighed together */
    gint64 spare;    /* the fewest free since its line was last served */
    guint grant;
    guint handover;
    SjPreempt preempt;
    bool is_within; /* its capacity is finite, and no more than that were busy when last counted */
    SjPoolLine line;
    SjTask task;
    SjLevel busy;
    SjLevel free;
    SjPoolHold *holds;
    SjSlab spare_holds;
    SjWaitList changes; /* queues whose candidate depends on how many units are free */

    SjCosts *costs;
    SjLevel offered; /* max(capacity, busy) */
    gint64 most_capacity;
    gint64 displaced;
    SjPoolLine *victims;  /* holds, the least urgent first; nullptr unless it preempts */
    GHashTable *requests; /* likewise: each displaced item to its first SjRequest */
    SjSlab spare_requests;
};

static inline gint64 sj_pool_available(const SjPool *pool)
{
    return pool->capacity - pool->taken;
}

static inline double sj_units_as_level(gint64 units)
{
    return units > SJ_UNLIMITED / 2 ? INFINITY : (double)units;
}

/* Call it when its line has changed, outside a try. */
static inline void sj_pool_look(SjPool *pool, SjRun *run)
{
    gint64 available = sj_pool_available(pool);
    pool->spare = pool->line.count > 0 ? MIN(pool->spare, available) : available;
    if (pool->line.count == 0)
        sj_wait_list_wake(run, &pool->node.room);
    else if (pool->node.room.room > 0 || pool->line.first->stands.tier == SJ_TIER_KEEPS ||
             pool->line.last->stands.tier == SJ_TIER_YIELDS)
        sj_executive_join(&run->executive, &pool->task, SJ_TASK_GRANT);
}

/* Call it when its units have changed, outside a try. */
void sj_pool_update(SjPool *pool, SjRun *run);

/* Whether taking and releasing its units has no effect but on their number. */
static inline bool sj_pool_is_plain(const SjPool *pool)
{
    return !pool->victims && !pool->costs;
}

/* Taking from a plain pool, and releasing all that an item with a side record holds of one, in a
 * move that is sure. */
void sj_pool_take_now(SjPool *pool, SjRun *run, SjItem *item, const SjNeed *need);
void sj_pool_release_now(SjPool *pool, SjRun *run, SjItem *item);
/* As sj_pools_stage_release_all(). */
void sj_pools_release_all_now(SjRun *run, SjItem *item, const SjNode *taker);

/* The pool to which a tuned release block gives units back with no journal; or nullptr. */
SjPool *sj_release_sure_pool(const SjNode *node);

/* A release and a taking of the same units by the same need, at once, of a plain pool that is not
 * seen and has none free. `side` is a record of no item, which has nothing but their hold. */
static inline void sj_pool_hand_over(SjPool *pool, SjRun *run, guint32 side, SjItem *item)
{
    SjHold *hold = sj_side_at(run, side)->holds;
    /* So that the areas are rounded as they would have been. */
    sj_level_add(&pool->busy, sj_now(run), 0);
    pool->free.since = sj_now(run);
    pool->spare = 0;
    hold->item = item;
    if (SJ_LIKELY(!item->side)) {
        item->side = side;
        return;
    }
    sj_side_at(run, side)->holds = nullptr;
    sj_side_give(run, side);
    SjHold **link = &sj_item_side(run, item)->holds;
    while (*link)
        link = &(*link)->next;
    *link = hold;
}

/* Instead of that: takes the units back as if before all else that the move has done. */
void sj_pool_take_back_first(SjRun *run, guint32 side);

/* Adds to a list of holds units that are already counted in `taken`. */
SjPoolHold *sj_pool_hand_out(SjPool *pool, SjRun *run, SjHold **holds, SjItem *item, gint64 units,
                             double priority, guint64 order);

/* Takes back all of one hold, outside a try. */
void sj_pool_take_back(SjPool *pool, SjRun *run, SjHold **holds, SjHold *hold);

/* During a try. */
static inline bool sj_move_has_released(const SjRun *run)
{
    return run->move.n_releases > 0;
}

void sj_pool_stage_take(SjPool *pool, SjRun *run, SjItem *item, const SjNeed *need);
gint64 sj_pool_held_by(const SjPool *pool, const SjRun *run, const SjItem *item);
void sj_pool_stage_release(SjPool *pool, SjRun *run, SjItem *item, gint64 units);
/* All that the item took, of any pool, by the needs of one queue. */
void sj_pools_stage_release_all(SjRun *run, SjItem *item, const SjNode *taker);

/* pool-why.c; see engine/inquiry.h */
void sj_pool_explain(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply);
SjQuestion sj_need_question(const SjNeed *need);
/* Leads to each of the claim's needs that cannot be met, and returns their number. */
gint64 sj_lead_to_needs(SjInquiry *inquiry, const SjClaim *claim);
/* Leads to each need by which a displaced item asks for its units back. */
void sj_lead_to_lost_units(SjInquiry *inquiry, SjRun *run, const SjItem *item);

/* preempt.c */
void sj_pool_add_victim(SjPool *pool, SjPoolHold *hold);
/* Whether any holder is less urgent. */
bool sj_pool_has_victim(const SjPool *pool, double priority);
bool sj_pool_can_displace(SjPool *pool, SjRun *run, gint64 units, double priority,
                          const SjItem *item);
/* Displaces until no more units are taken than there are. */
void sj_pool_displace(SjPool *pool, SjRun *run, double priority, const SjItem *item);
/* Says that an item that holds units has just become displaceable, or ceased to be. */
void sj_holds_reconsider(SjRun *run, const SjItem *item);

/* Standing in line for the units of pools. A claim is whoever stands there: the items of a queue
 * that need the same, a repair that needs a crew, or a displaced item that wants its units back. */
#pragma once

#include "blocks/resources/pool-line.h"
#include "engine/behaviour.h"

/* The most that one need may ask for, so that sums of units cannot overflow. */
#define SJ_MOST_UNITS G_GINT64_CONSTANT(1000000000000)

/* A number above 0 that changes with each event and each move. */
static inline guint64 sj_moment(const SjRun *run)
{
    return run->n_events + run->n_moves + 1;
}

typedef struct SjPool SjPool;
typedef struct SjClaim SjClaim;

/* Units of one pool. A claim's needs are taken together, but of a need and those after it that are
 * `instead`, only the first that can be met. */
typedef struct {
    SjLinePlace place; /* in its pool's line now */
    SjPool *pool;
    SjClaim *claim;
    gint64 quantity;
    gint64 collected;
    double collected_at;   /* the mean over those units, in ticks */
    SjPrecedence standing; /* as the claim's owner wants it */
    bool instead;
    bool in_line;
    bool chosen; /* by the latest sj_claim_can_be_met() */
} SjNeed;

/* These go through a pool's line, and give nullptr at its end. */
static inline SjNeed *sj_first_need(const SjPoolLine *line)
{
    return (SjNeed *)line->first;
}

static inline SjNeed *sj_next_need(const SjNeed *need)
{
    return (SjNeed *)need->place.next;
}

typedef enum {
    SJ_CLAIM_OUT,     /* its needs cannot be met, or it is not its owner's candidate */
    SJ_CLAIM_BLOCKED, /* it was refused further on */
    SJ_CLAIM_PENDING, /* likewise, but it is about to try again */
    SJ_CLAIM_FREE,
} SjClaimState;

typedef struct {
    /* Unless it gives SJ_CLAIM_OUT, it has called sj_claim_can_be_met(). */
    SjClaimState (*state)(SjClaim *claim, SjRun *run);
    /* Takes the units, or tries to. Afterwards the claim is gone, changed or blocked. */
    void (*serve)(SjClaim *claim, SjRun *run);
    /* Whether none of its owner's other claims on the pool comes before it. nullptr: always. */
    bool (*leads)(const SjClaim *claim, const SjPool *pool);
    /* Gives the claim that stands for its first item alone, which then stays first. nullptr:
     * itself.
     */
    SjClaim *(*single_out)(SjClaim *claim, SjRun *run);
    /* The grant for which it kept or yielded units is over. */
    void (*stand_down)(SjClaim *claim, SjRun *run);
    /* For the first in a pool's line: serves it if it is plain that it can go. May be nullptr. */
    bool (*serve_at_once)(SjClaim *claim, SjRun *run);
    /* Why it waits; see engine/inquiry.h. nullptr: only for units. */
    SjQuestion (*question)(const SjClaim *claim);
} SjClaimant;

struct SjClaim {
    const SjClaimant *claimant;
    const SjNode *owner; /* whose claims have an order of their own; or nullptr */
    SjNeed *needs;
    guint n_needs;
    gint64 n_alike; /* items that it stands for */
    guint64 mark;
    guint64 served_at; /* the moment of its latest turn */
    guint64 called_at; /* the moment at which a sender last gave way to it */
    bool meek;         /* it displaces nobody */
    bool moving; /* its item is on the move, and must not stand in its own way further along */
};

/* Takes or changes its places in line, by each need's `standing`; or gives them up. Leaving gives
 * back what it has collected. */
void sj_claim_stand(SjClaim *claim, SjRun *run);
void sj_claim_leave(SjClaim *claim, SjRun *run);

/* These serve for a claim that is not in line, too. `item` is the one on the move, or nullptr. */
bool sj_claim_can_be_met(SjClaim *claim, SjRun *run, const SjItem *item);

/* One that is ahead in some line, and would go short if `claim`, which can be met, went first. */
SjClaim *sj_claim_rival(SjClaim *claim, SjRun *run, SjClaimState least);

/* Serves it, or whoever has to go before it. */
void sj_claim_serve(SjClaim *claim, SjRun *run);

/* Takes the chosen units for the item as part of a move. */
void sj_claim_stage(SjClaim *claim, SjRun *run, SjItem *item);

/* The first in the pool's line, if that lacks units and so bars this need; else nullptr. */
const SjNeed *sj_need_barred_by(const SjNeed *need);

/* A claim on one pool by a block itself, or for an item that stays where it is. */
typedef struct SjRequest SjRequest;
struct SjRequest {
    SjClaim claim;
    SjNeed need;
    SjItem *item;        /* that is to hold the units, or nullptr... */
    SjHold *holds;       /* ...for them to be held here */
    const SjNode *taker; /* the queue by whose need the item first took them */
    SjItem *member;      /* of a batch that was displaced: whose they were */
    SjRequest *next;     /* of the same displaced item, for the same pool */
    /* Comes from Current Events, and must move no item. */
    void (*granted)(SjRequest *request, SjRun *run);
    SjQuestion (*question)(const SjRequest *request); /* as a claimant's; may be nullptr */
};

/* Set `item` and `granted` first. `quantity` is above 0; `order` 0 joins the back of its equals. */
void sj_request_units(SjRequest *request, SjRun *run, SjPool *pool, gint64 quantity,
                      double priority, guint64 order);
void sj_request_release(SjRequest *request, SjRun *run); /* all in `holds` */

/* A pool's turn in Current Events. */
bool sj_pool_grant(SjRun *run, SjTask *task);

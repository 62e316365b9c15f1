/* A passing block that says which of its inputs gets the room that appears beyond it.
 *
 * Refused senders wait in the lists of whatever refused them, as they always do, so none is ever
 * forgotten. They also stand at the entrance by which they passed. When a list pulls one of them,
 * the arbiter may put in its stead a sender from a better entrance that is about to try again
 * anyway. Each pull uses up one such try, so a sender that cannot move is passed over at once.
 *
 * An item that comes unpulled while a better one is about to try is deferred: it is refused, and
 * tries once more after all that is now in Current Events. */
#pragma once

#include "engine/race.h"
#include "engine/rivals.h"
#include "engine/wait.h"

typedef struct SjArbiter SjArbiter;

struct SjEntrance {
    SjWaitList senders; /* it never pulls them */
    SjArbiter *arbiter;
};

/* The lowest goes first; of equals, the one that has been ready longest. */
typedef double (*SjRankInput)(SjNode *node, SjRun *run, guint input);

struct SjArbiter {
    SjNode *node;
    SjRankInput rank;
    /* If the block sets it: the ranks rise from this input on and round, so a search can end early.
     */
    const guint64 *best;
    /* Or it may set these. `catch_up` gives them the ranks, or returns false if it cannot now. */
    SjRivals *rivals;
    bool (*catch_up)(SjNode *node, SjRun *run);
    /* Or these, if `rank` gives the times in a race. Then `catch_up` restarts that if it is time,
     * and says whose weights are doubtful, or returns false if all are. */
    SjRace *race;
    SjRankInput weigh;
    SjEntrance *entrances; /* one for each input */
    SjBitset visited;      /* it lacks an input only if no sender stands there */
    SjWaitList deferred;
    SjTask task;
    guint64 mark;
    SJ_STACK(SjHeapNode *) unseen;
};

void sj_arbiter_init(SjArbiter *arbiter, SjRun *run, SjNode *node, SjRankInput rank);
void sj_arbiter_clear(SjArbiter *arbiter);

/* For `wants`: if the item must give way, names the reasons and returns true. */
bool sj_arbiter_defers(SjArbiter *arbiter, SjRun *run, guint input);

/* For `rejected`. The reasons from the `first`th on were met beyond the block. */
void sj_arbiter_rejected(SjArbiter *arbiter, SjRun *run, guint input, guint first);

/* For the engine itself: a sender is about to stand at the entrance whose list this is. */
void sj_arbiter_expect(SjWaitList *senders);

/* Likewise: who is to try instead of `waiter`, whose way led through `*via` last; that
 * becomes the chosen one's entrance to the same arbiter. */
SjWaiter *sj_arbiters_choose(SjRun *run, SjWaiter *waiter, SjEntrance **via);

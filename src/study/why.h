/* "Why is this waiting?", for one moment of a run and for the whole of one. Neither changes it. */
#pragma once

#include "engine/deadlock.h"
#include "engine/why/chain.h"

/* At one moment */

constexpr int SJ_WHY_MOST_CHAINS = 12;

typedef struct {
    SjTime time;
    GPtrArray *chains; /* SjChain */
    gint64 n_untold;   /* items that wait beyond those for which the chains stand */
    char *remark;      /* says why there is no chain; else nullptr */
    GArray *deadlocks; /* SjDeadlock: all that there are in the run */
} SjWhy;

/* For the items that wait in a block, or if none does for those that it holds up. `address` may be
 * that of a hierarchical block, or nullptr for the whole model. `time` is what the run's clock has
 * reached, which may be later than its latest event. */
SjWhy *sj_why_block(SjRun *run, SjTime time, const char *address);
SjWhy *sj_why_item(SjRun *run, SjTime time, guint64 item);
void sj_why_free(SjWhy *why);

/* Whether a block is the one at `address`, which may be nullptr for any, or lies within it. */
bool sj_block_is_within(const SjProgram *program, guint block, const char *address);

/* Over a run, after its warm-up. Times are in the model's unit, summed over items. */

typedef struct {
    SjCause cause;
    double time;
} SjWaitPart;

typedef struct {
    guint block;
    double total;
    GArray *parts; /* SjWaitPart, the greatest first */
} SjBlockWaits;

typedef struct SjWaitLedger SjWaitLedger;

/* It becomes the observer of a run that has not begun, and must be freed before the run is. */
SjWaitLedger *sj_wait_ledger_new(SjRun *run);
void sj_wait_ledger_free(SjWaitLedger *ledger);

/* Up to the run's present time: SjBlockWaits for each block in which items have waited, the
 * greatest first. Unref it. */
GArray *sj_wait_ledger_read(SjWaitLedger *ledger);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SjWhy, sj_why_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SjWaitLedger, sj_wait_ledger_free)

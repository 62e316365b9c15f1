/* Tuning: as a run starts, and whenever its observer comes or goes, each block may choose handlers
 * that leave out what its neighbours make needless. Results are the same either way.
 *
 * A block is *seen* if the run has an observer of messages, or something reads its outputs or the
 * model's. Tuning sets four things in its node:
 *
 *     quick    where its first output leads, if neither end is seen; `wants` goes straight there.
 *     sure     above 0 if it never refuses an item that has not been refused before; it is 1 more
 *              than the blocks that then hand the item on with no journal.
 *     direct   while it has room it takes any item, and no block that the item reaches in that move
 *              cares what was done on the way. With an empty journal it replies SJ_NEEDS itself.
 *     calm     it is sure and direct, and an item with no side record sets nothing else going
 *              there. So a sender may finish its own event first, and hand the item on last.
 */
#pragma once

#include "engine/state.h"

void sj_tune(SjRun *run);

/* For a block that has parts. */
void sj_tune_part(SjRun *run, SjNode *node);

/* The block to which an output leads, tuned; or nullptr if the output is unwired. */
SjNode *sj_tune_next(SjRun *run, const SjNode *node, guint output);

/* A `tune` for a passing block that never refuses, and whose only effects are assignments, draws
 * and its `taken`. If all the ways beyond it are sure, it acts with no journal. */
void sj_tune_passing(SjNode *node, SjRun *run);

/* Whether the block may hand on with no journal to the first `n_outputs`; if so it is marked. */
bool sj_tune_as_sure(SjRun *run, SjNode *node, guint n_outputs);

static inline bool sj_leads_to_calm(const SjNode *node)
{
    return node->quick && node->quick->calm;
}

static inline bool sj_has_boundless_room(const SjNode *node)
{
    return node->room.room > SJ_UNLIMITED / 2;
}

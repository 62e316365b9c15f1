/* Which blocks' waits may have other root causes than when they were last asked.
 *
 * A block is stirred by a message, or when it is touched (engine/values.h), and so are the blocks
 * that its settings name, such as pools. Whatever has asked about a stirred block is stale. */
#pragma once

#include "engine/why/chain.h"

typedef struct SjStaleness SjStaleness;

/* It becomes the run's observer, with `instant` and `data` as in SjGauge. All blocks begin stale.
 */
SjStaleness *sj_staleness_new(SjRun *run, void (*instant)(gpointer data), gpointer data);
void sj_staleness_free(SjStaleness *staleness);

/* Calls `renew` for each stale block, and notes on what the answers of its inquiry depend. */
void sj_staleness_renew(SjStaleness *staleness,
                        void (*renew)(SjInquiry *inquiry, guint block, gpointer data),
                        gpointer data);

/* What pool.c and pool-moves.c both do with holds. */
#pragma once

#include "blocks/resources/pool.h"

static inline void sj_pool_drop_plain_hold(SjPool *pool, SjHold **link)
{
    SjHold *hold = *link;
    *link = hold->next;
    hold->units = 0;
    sj_slab_give(&pool->spare_holds, hold);
}

static inline void sj_pool_drop_hold(SjPool *pool, SjHold **link)
{
    if (SJ_UNLIKELY(pool->victims) && (*link)->item)
        sj_pool_line_remove(pool->victims, ((SjPoolHold *)*link)->rank);
    sj_pool_drop_plain_hold(pool, link);
}

static inline double sj_pool_cost_of_holding(const SjPool *pool, const SjRun *run,
                                             const SjHold *hold, gint64 units)
{
    return pool->costs->busy * (double)units *
           (double)(sj_now(run) - ((const SjPoolHold *)hold)->since);
}

/* `pool` and `taker` are nullptr for any. */
static inline bool sj_hold_is_released(const SjHold *hold, const SjPool *pool, const SjNode *taker)
{
    return (!pool || hold->owner == &pool->node) &&
           (!taker || ((const SjPoolHold *)hold)->taker == taker);
}

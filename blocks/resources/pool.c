/* A pool's count of its units, and the holds that say who has them. */
#include "blocks/resources/pool-holds.h"

static void count_in_full(SjPool *pool, SjRun *run)
{
    gint64 available = sj_pool_available(pool);
    double free = sj_units_as_level(MAX(available, 0)),
           offered = sj_units_as_level(MAX(pool->capacity, pool->taken));
    if ((double)pool->taken != pool->busy.value) {
        sj_touch(run, &pool->node);
        sj_wait_list_wake(run, &pool->changes);
    }
    if ((double)pool->taken != pool->busy.value || free != pool->free.value) {
        sj_level_set(&pool->busy, sj_now(run), (double)pool->taken);
        sj_level_set(&pool->free, sj_now(run), free);
    }
    if (offered != pool->offered.value)
        sj_level_set(&pool->offered, sj_now(run), offered);
    pool->is_within = available >= 0 && pool->capacity < G_GINT64_CONSTANT(1) << 53;
}

/* The usual case of sj_pool_update(): `change` is not 0, and no more are busy than there are. */
[[gnu::always_inline]] static inline void count_within(SjPool *pool, SjRun *run, gint64 change)
{
    sj_level_add_opposite(&pool->busy, &pool->free, sj_now(run), (double)change);
    sj_touch(run, &pool->node);
    sj_wait_list_wake(run, &pool->changes);
}

void sj_pool_update(SjPool *pool, SjRun *run)
{
    gint64 available = sj_pool_available(pool), change = pool->taken - (gint64)pool->busy.value;
    if (SJ_UNLIKELY(!pool->is_within || available < 0))
        count_in_full(pool, run);
    else if (change != 0)
        count_within(pool, run, change);
    pool->node.room.room = pool->victims ? SJ_UNLIMITED : available;
    sj_pool_look(pool, run);
}

/* Of a plain pool; units are taken only if they are free. */
[[gnu::always_inline]] static inline void change_taken(SjPool *pool, SjRun *run, gint64 change)
{
    pool->taken += change;
    if (SJ_UNLIKELY(!pool->is_within)) {
        sj_pool_update(pool, run);
        return;
    }
    count_within(pool, run, change);
    pool->node.room.room -= change;
    sj_pool_look(pool, run);
}

/* Holds */

static G_GNUC_NO_INLINE void make_hold(SjPool *pool, SjRun *run)
{
    SjPoolHold *hold =
        sj_arena_alloc(run->arena, sizeof(SjPoolHold) + (pool->victims ? sizeof(SjLinePlace) : 0));
    hold->sibling = pool->holds;
    pool->holds = hold;
    sj_slab_give(&pool->spare_holds, hold);
}

static inline SjPoolHold *add_hold(SjPool *pool, SjRun *run, SjHold **holds, SjItem *item,
                                   gint64 units)
{
    if (SJ_UNLIKELY(!pool->spare_holds.spare))
        make_hold(pool, run);
    SjPoolHold *hold = sj_slab_take(&pool->spare_holds, run->arena, sizeof(SjPoolHold));
    hold->hold = (SjHold){ nullptr, &pool->node, item, units };
    for (; *holds; holds = &(*holds)->next)
        run->steps--;
    *holds = &hold->hold;
    return hold;
}

SjPoolHold *sj_pool_hand_out(SjPool *pool, SjRun *run, SjHold **holds, SjItem *item, gint64 units,
                             double priority, guint64 order)
{
    SjPoolHold *hold = add_hold(pool, run, holds, item, units);
    hold->since = sj_now(run);
    hold->priority = priority;
    hold->order = order;
    hold->forfeit_at = 0;
    if (SJ_UNLIKELY(pool->victims) && item)
        sj_pool_add_victim(pool, hold);
    return hold;
}

void sj_pool_take_now(SjPool *pool, SjRun *run, SjItem *item, const SjNeed *need)
{
    gint64 units = need->quantity;
    add_hold(pool, run, &sj_item_make_side(run, item)->holds, item, units)->taker =
        need->claim->owner;
    change_taken(pool, run, units);
}

[[gnu::always_inline]] static inline void release_now(SjRun *run, SjItem *item, const SjPool *of,
                                                      const SjNode *taker)
{
    for (SjHold **link = &sj_item_side(run, item)->holds; *link;) {
        SjPool *pool = (SjPool *)(*link)->owner;
        gint64 units = (*link)->units;
        if (sj_hold_is_released(*link, of, taker)) {
            sj_pool_drop_plain_hold(pool, link);
            change_taken(pool, run, -units);
        } else {
            link = &(*link)->next;
        }
    }
    sj_item_tidy(run, item);
}

[[gnu::nonnull]] void sj_pool_release_now(SjPool *pool, SjRun *run, SjItem *item)
{
    release_now(run, item, pool, nullptr);
}

void sj_pools_release_all_now(SjRun *run, SjItem *item, const SjNode *taker)
{
    if (item->side)
        release_now(run, item, nullptr, taker);
}

void sj_pool_take_back_first(SjRun *run, guint32 side)
{
    SjHold **holds = &sj_side_at(run, side)->holds;
    SjPool *pool = (SjPool *)(*holds)->owner;
    gint64 units = (*holds)->units;
    sj_pool_drop_plain_hold(pool, holds);
    sj_side_give(run, side);
    change_taken(pool, run, -units);
    sj_executive_join_first(&run->executive, &pool->task, SJ_TASK_GRANT);
}

void sj_pool_take_back(SjPool *pool, SjRun *run, SjHold **holds, SjHold *hold)
{
    if (pool->costs && hold->item)
        sj_charge(run, &pool->node, hold->item,
                  sj_pool_cost_of_holding(pool, run, hold, hold->units));
    pool->taken -= hold->units;
    while (*holds != hold)
        holds = &(*holds)->next;
    sj_pool_drop_hold(pool, holds);
    sj_pool_update(pool, run);
}

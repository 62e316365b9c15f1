/* Taking and releasing as part of a move. `taken` and `moved` change at once, through the journal;
 * the holds and the results follow if the move takes effect. */
#include "blocks/resources/pool-holds.h"

static void commit_take(SjRun *run, SjItem *item, const SjUndo *undo)
{
    SjPool *pool = SJ_CONTAINER(undo->word, SjPool, moved);
    pool->moved = 0;
    if (SJ_UNLIKELY(pool->victims))
        sj_pool_displace(pool, run, undo->value, item);
    if (SJ_UNLIKELY(pool->costs))
        pool->costs->uses += (double)undo->amount;
    sj_pool_hand_out(pool, run, &sj_item_make_side(run, item)->holds, item, undo->amount,
                     undo->value, ++run->sequence)
        ->taker = undo->node;
    sj_pool_update(pool, run);
}

void sj_pool_stage_take(SjPool *pool, SjRun *run, SjItem *item, const SjNeed *need)
{
    sj_move_save(run, &pool->taken);
    sj_move_stage(run, (SjUndo){ &pool->moved, 0, commit_take, need->quantity,
                                 need->standing.priority, need->claim->owner });
    pool->taken += need->quantity - need->collected;
    pool->moved += need->quantity;
    if (SJ_UNLIKELY(pool->costs)) {
        double reserved = need->collected > 0
                              ? (double)need->collected * ((double)sj_now(run) - need->collected_at)
                              : 0;
        sj_charge_in_try(run, &pool->node, item,
                         pool->costs->use * (double)need->quantity + pool->costs->busy * reserved);
    }
}

gint64 sj_pool_held_by(const SjPool *pool, const SjRun *run, const SjItem *item)
{
    gint64 units = pool->moved;
    for (const SjHold *hold = sj_item_holds(run, item); hold; hold = hold->next)
        units += hold->owner == &pool->node ? hold->units : 0;
    return units;
}

static void commit_release(SjRun *run, SjItem *item, const SjUndo *undo)
{
    SjPool *pool = SJ_CONTAINER(undo->word, SjPool, moved);
    gint64 left = undo->amount;
    pool->moved = run->move.n_releases = 0;
    for (SjHold **link = &sj_item_make_side(run, item)->holds; left > 0 && *link;) {
        SjHold *hold = *link;
        gint64 units = sj_hold_is_released(hold, pool, undo->node) ? MIN(left, hold->units) : 0;
        left -= units;
        hold->units -= units;
        if (hold->units == 0)
            sj_pool_drop_hold(pool, link);
        else
            link = &hold->next;
    }
    sj_item_tidy(run, item);
    sj_pool_update(pool, run);
}

/* Units go back in the order they were taken, after those released earlier in this move. */
static void charge_for_release(SjPool *pool, SjRun *run, SjItem *item, gint64 units)
{
    gint64 earlier = 0;
    for (guint i = 0; i < run->move.undos.count; i++) {
        const SjUndo *undo = &run->move.undos.at[i];
        earlier += undo->word == &pool->moved && undo->commit == commit_release ? undo->amount : 0;
    }
    double cost = 0;
    for (const SjHold *hold = sj_item_holds(run, item); hold; hold = hold->next) {
        if (hold->owner != &pool->node)
            continue;
        gint64 skipped = MIN(earlier, hold->units), counted = MIN(units, hold->units - skipped);
        cost += sj_pool_cost_of_holding(pool, run, hold, counted);
        earlier -= skipped;
        units -= counted;
    }
    sj_charge_in_try(run, &pool->node, item, cost);
}

static void stage_release(SjPool *pool, SjRun *run, gint64 units, const SjNode *taker)
{
    sj_move_save(run, &pool->taken);
    sj_move_stage(run, (SjUndo){ &pool->moved, 0, commit_release, units, .node = taker });
    sj_move_save(run, &run->move.n_releases);
    run->move.n_releases++;
    pool->taken -= units;
    pool->moved -= units;
}

void sj_pool_stage_release(SjPool *pool, SjRun *run, SjItem *item, gint64 units)
{
    if (SJ_UNLIKELY(pool->costs))
        charge_for_release(pool, run, item, units);
    stage_release(pool, run, units, nullptr);
}

void sj_pools_stage_release_all(SjRun *run, SjItem *item, const SjNode *taker)
{
    for (const SjHold *hold = sj_item_holds(run, item); hold; hold = hold->next) {
        SjPool *pool = (SjPool *)hold->owner;
        if (!sj_hold_is_released(hold, pool, taker))
            continue;
        if (pool->costs)
            sj_charge_in_try(run, &pool->node, item,
                             sj_pool_cost_of_holding(pool, run, hold, hold->units));
        stage_release(pool, run, hold->units, taker);
    }
}

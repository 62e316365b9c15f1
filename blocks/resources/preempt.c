/* Taking units from less urgent items. */
#include "blocks/resources/pool.h"

const SjChoice sj_preempt_choices[] = {
    [SJ_PREEMPT_NONE] = { "none", "Nobody" },
    [SJ_PREEMPT_LOWEST_PRIORITY] = { "lowest-priority", "The least urgent" },
    [SJ_PREEMPT_LATEST_STARTED] = { "latest-started", "The latest started" },
    [SJ_PREEMPT_MOST_LEFT] = { "most-left", "The one with most time left" },
    [SJ_PREEMPT_LEAST_LEFT] = { "least-left", "The one with least time left" },
    {},
};

bool sj_preempt_prefers(SjPreempt rule, const SjVictim *a, const SjVictim *b)
{
    if ((rule == SJ_PREEMPT_MOST_LEFT || rule == SJ_PREEMPT_LEAST_LEFT) && a->left != b->left)
        return (a->left > b->left) == (rule == SJ_PREEMPT_MOST_LEFT);
    if (rule != SJ_PREEMPT_LATEST_STARTED && a->priority != b->priority)
        return a->priority > b->priority;
    return a->order > b->order;
}

/* They stand in the order of SJ_PREEMPT_LOWEST_PRIORITY. */
void sj_pool_add_victim(SjPool *pool, SjPoolHold *hold)
{
    hold->rank->stands = (SjPrecedence){ SJ_TIER_PLAIN, -hold->priority, ~hold->order };
    sj_pool_line_add(pool->victims, hold->rank);
}

static SjPoolHold *hold_at(SjLinePlace *place)
{
    return SJ_CONTAINER(place, SjPoolHold, rank);
}

/* The next hold from `*place` on that a need of this priority, made for `item`, may displace. */
static SjPoolHold *next_victim(SjLinePlace **place, SjRun *run, double priority, const SjItem *item,
                               SjVictim *victim)
{
    while (*place) {
        SjPoolHold *hold = hold_at(*place);
        if (hold->priority <= priority)
            break;
        *place = (*place)->next;
        SjNode *holder = sj_item_holder(run, hold->hold.item);
        if (hold->forfeit_at == sj_moment(run) && hold->hold.item != item) {
            bool by_most = ((SjPool *)hold->hold.owner)->preempt == SJ_PREEMPT_MOST_LEFT;
            *victim = (SjVictim){ INFINITY, G_MAXUINT64, by_most ? SJ_NEVER : 0 };
            return hold;
        }
        if (hold->hold.item == item || !holder->behaviour->time_left)
            continue;
        *victim = (SjVictim){ hold->priority, hold->order,
                              holder->behaviour->time_left(holder, run, hold->hold.item) };
        if (victim->left >= 0)
            return hold;
    }
    return nullptr;
}

bool sj_pool_has_victim(const SjPool *pool, double priority)
{
    return pool->victims->first && hold_at(pool->victims->first)->priority > priority;
}

bool sj_pool_can_displace(SjPool *pool, SjRun *run, gint64 units, double priority,
                          const SjItem *item)
{
    SjLinePlace *place = pool->victims->first;
    SjVictim victim;
    for (SjPoolHold *hold; units > 0 && (hold = next_victim(&place, run, priority, item, &victim));)
        units -= hold->hold.units;
    return units <= 0;
}

static void note_request(SjPool *pool, SjRequest *request)
{
    SjRequest *last = g_hash_table_lookup(pool->requests, request->item);
    while (last && last->next)
        last = last->next;
    if (last)
        last->next = request;
    else
        g_hash_table_insert(pool->requests, request->item, request);
}

static void forget_request(SjPool *pool, SjRequest *request)
{
    SjRequest *first = g_hash_table_lookup(pool->requests, request->item), **link = &first;
    while (*link != request)
        link = &(*link)->next;
    *link = request->next;
    if (first)
        g_hash_table_insert(pool->requests, request->item, first);
    else
        g_hash_table_remove(pool->requests, request->item);
    sj_slab_give(&pool->spare_requests, request);
}

static void regained(SjRequest *request, SjRun *run)
{
    SjItem *item = request->item;
    SjNode *holder = sj_item_holder(run, item);
    SjHold *hold = sj_item_side(run, item)->holds;
    while (hold->next)
        hold = hold->next;
    hold->member = request->member;
    forget_request(request->need.pool, request);
    holder->behaviour->reinstate(holder, run, item);
}

/* It asks for its units again from the place in line that it had when it took them, and
 * displaces nobody in its turn, or the rule would not say who ends up displaced. */
static void displace(SjPool *pool, SjRun *run, SjPoolHold *hold)
{
    SjItem *item = hold->hold.item;
    SjNode *holder = sj_item_holder(run, item);
    SjPoolHold was = *hold;
    pool->displaced++;
    sj_touch(run, &pool->node);
    sj_pool_take_back(pool, run, &sj_item_side(run, item)->holds, &hold->hold);
    if (was.forfeit_at == sj_moment(run))
        return;
    if (!holder->behaviour->suspend(holder, run, item)) {
        /* Its work is over, but the need that displaced it may have counted on its other units. */
        for (SjHold *other = sj_item_holds(run, item); other; other = other->next)
            ((SjPoolHold *)other)->forfeit_at = sj_moment(run);
        return;
    }
    SjRequest *request = sj_slab_take(&pool->spare_requests, run->arena, sizeof(SjRequest));
    *request = (SjRequest){
        .item = item, .taker = was.taker, .member = was.hold.member, .granted = regained
    };
    note_request(pool, request);
    sj_request_units(request, run, pool, was.hold.units, was.priority, was.order);
}

void sj_pool_displace(SjPool *pool, SjRun *run, double priority, const SjItem *item)
{
    while (sj_pool_available(pool) < 0) {
        SjLinePlace *place = pool->victims->first;
        SjVictim best, other;
        SjPoolHold *chosen = next_victim(&place, run, priority, item, &best);
        if (!chosen)
            return;
        for (SjPoolHold *hold; pool->preempt != SJ_PREEMPT_LOWEST_PRIORITY &&
                               (hold = next_victim(&place, run, priority, item, &other));) {
            if (sj_preempt_prefers(pool->preempt, &other, &best)) {
                best = other;
                chosen = hold;
            }
        }
        displace(pool, run, chosen);
    }
}

void sj_holds_reconsider(SjRun *run, const SjItem *item)
{
    for (const SjHold *hold = sj_item_holds(run, item); hold; hold = hold->next) {
        SjPool *pool = (SjPool *)hold->owner;
        if (pool->victims) {
            sj_pool_look(pool, run);
            sj_wait_list_wake(run, &pool->changes);
        }
    }
}

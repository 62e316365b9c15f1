/* Who gets a pool's units. */
#include "blocks/resources/pool.h"

/* The line */

void sj_claim_stand(SjClaim *claim, SjRun *run)
{
    for (SjNeed *need = claim->needs; need < claim->needs + claim->n_needs; need++) {
        if (need->quantity == 0)
            continue;
        SjPoolLine *line = &need->pool->line;
        bool moves = need->in_line && line->count > 1;
        if (moves)
            sj_pool_line_remove(line, &need->place);
        need->place.stands = need->standing;
        if (moves || !need->in_line)
            sj_pool_line_add(line, &need->place);
        need->in_line = true;
        sj_pool_look(need->pool, run);
    }
}

void sj_claim_leave(SjClaim *claim, SjRun *run)
{
    for (SjNeed *need = claim->needs; need < claim->needs + claim->n_needs; need++) {
        if (!need->in_line)
            continue;
        sj_pool_line_remove(&need->pool->line, &need->place);
        need->in_line = false;
        need->pool->taken -= need->collected;
        need->collected = 0;
        sj_pool_update(need->pool, run);
    }
}

static bool leads(const SjNeed *need)
{
    const SjClaim *claim = need->claim;
    return !claim->claimant->leads || claim->claimant->leads(claim, need->pool);
}

/* Each owner's claims keep their own order, so only those that lead it can be first. `newcomer`,
 * unless it is nullptr, is weighed with those in line, whether or not it is one of them. */
static SjNeed *first_in_line(const SjPool *pool, SjNeed *newcomer)
{
    bool contends = newcomer && leads(newcomer);
    for (SjNeed *need = sj_first_need(&pool->line); need; need = sj_next_need(need)) {
        if (contends && !sj_stands_before(&need->place.stands, &newcomer->standing))
            break;
        if (need->claim->moving)
            continue;
        if (contends && need->claim->owner && need->claim->owner == newcomer->claim->owner)
            continue;
        if (leads(need))
            return need;
    }
    return newcomer;
}

/* Whether needs can be met */

static inline gint64 missing(const SjNeed *need)
{
    return need->quantity - need->collected;
}

static inline bool is_within_reach(const SjNeed *need, SjRun *run, gint64 promised, bool by_force,
                                   const SjItem *item)
{
    SjPool *pool = need->pool;
    gint64 lacking = missing(need) + promised - sj_pool_available(pool);
    return lacking <= 0 || missing(need) == 0 ||
           (by_force && pool->victims && !need->claim->meek &&
            sj_pool_can_displace(pool, run, lacking, need->standing.priority, item));
}

static bool lacks_units(const SjNeed *need, SjRun *run)
{
    return !is_within_reach(need, run, 0, true, nullptr);
}

static inline bool can_have(SjNeed *need, SjRun *run, bool by_force, const SjItem *item)
{
    SjPool *pool = need->pool;
    if (!is_within_reach(need, run, pool->promised, by_force, item))
        return false;
    if (pool->grant == SJ_GRANT_FIRST_FIT || missing(need) == 0)
        return true;
    const SjNeed *first = first_in_line(pool, need);
    return first->claim == need->claim || !lacks_units(first, run);
}

static guint end_of_choices(const SjClaim *claim, guint first)
{
    guint end = first + 1;
    while (end < claim->n_needs && claim->needs[end].instead)
        end++;
    return end;
}

/* An early choice may take units that a later need of the same pool wants, so it backtracks; but
 * not where a need could not be met whatever was chosen. */
static bool choose_from(SjClaim *claim, SjRun *run, guint first, bool by_force, const SjItem *item,
                        bool *hopeless)
{
    if (first == claim->n_needs)
        return true;
    guint end = end_of_choices(claim, first);
    bool promises_matter = false;
    for (guint i = first; i < end; i++)
        claim->needs[i].chosen = false;
    for (guint i = first; i < end && !*hopeless; i++) {
        SjNeed *need = &claim->needs[i];
        promises_matter |= need->pool->promised > 0;
        if (!can_have(need, run, by_force, item))
            continue;
        promises_matter = true;
        need->pool->promised += missing(need);
        need->chosen = choose_from(claim, run, end, by_force, item, hopeless);
        need->pool->promised -= missing(need);
        if (need->chosen)
            return true;
    }
    *hopeless |= !promises_matter;
    return false;
}

bool sj_claim_can_be_met(SjClaim *claim, SjRun *run, const SjItem *item)
{
    if (claim->n_needs == 1)
        return claim->needs->chosen = can_have(claim->needs, run, true, item);
    return choose_from(claim, run, 0, false, item, &(bool){ false }) ||
           (run->program->preempts && choose_from(claim, run, 0, true, item, &(bool){ false }));
}

/* Who goes first */

/* One that has had its turn since anything last happened is blocked, though it be woken again. */
static bool is_in_the_running(SjClaim *claim, SjRun *run, SjClaimState least)
{
    SjClaimState state = claim->claimant->state(claim, run);
    if (state == SJ_CLAIM_PENDING && claim->served_at == sj_moment(run))
        state = SJ_CLAIM_BLOCKED;
    return state >= least;
}

static SjClaim *rival_for(const SjNeed *need, SjRun *run, SjClaimState least)
{
    const SjPool *pool = need->pool;
    double left = (double)(sj_pool_available(pool) - missing(need));
    SjClaim *first = nullptr;
    for (const SjNeed *other = sj_first_need(&pool->line);
         other && sj_stands_before(&other->place.stands, &need->standing);
         other = sj_next_need(other)) {
        SjClaim *claim = other->claim;
        if (claim == need->claim || (claim->owner && claim->owner == need->claim->owner) ||
            !is_in_the_running(claim, run, least) || !other->chosen || missing(other) == 0)
            continue;
        first = first ? first : claim;
        left -= (double)missing(other) * (double)claim->n_alike;
        if (left < 0)
            return first;
    }
    return nullptr;
}

SjClaim *sj_claim_rival(SjClaim *claim, SjRun *run, SjClaimState least)
{
    for (const SjNeed *need = claim->needs; need < claim->needs + claim->n_needs; need++) {
        bool has_others = need->pool->line.count > (need->in_line ? 1 : 0);
        SjClaim *rival =
            has_others && need->chosen && missing(need) > 0 ? rival_for(need, run, least) : nullptr;
        if (rival)
            return rival;
    }
    return nullptr;
}

/* Claims may outrank each other in a circle of several lines; then any of them will do. */
void sj_claim_serve(SjClaim *claim, SjRun *run)
{
    guint64 mark = ++run->sequence;
    for (SjClaim *rival = claim; rival && rival->mark != mark;
         rival = sj_claim_rival(claim, run, SJ_CLAIM_PENDING)) {
        claim = rival;
        claim->mark = mark;
    }
    claim->served_at = sj_moment(run);
    claim->claimant->serve(claim, run);
}

void sj_claim_stage(SjClaim *claim, SjRun *run, SjItem *item)
{
    for (SjNeed *need = claim->needs; need < claim->needs + claim->n_needs; need++) {
        if (!need->chosen || need->quantity == 0)
            continue;
        sj_pool_stage_take(need->pool, run, item, need);
        if (SJ_UNLIKELY(need->collected > 0)) {
            sj_move_save(run, &need->collected);
            need->collected = 0;
        }
    }
}

const SjNeed *sj_need_barred_by(const SjNeed *need)
{
    const SjPool *pool = need->pool;
    if (pool->grant == SJ_GRANT_FIRST_FIT || missing(need) == 0)
        return nullptr;
    const SjNeed *first = first_in_line(pool, need->claim->needs + (need - need->claim->needs));
    return first->claim != need->claim && missing(first) > MAX(sj_pool_available(pool), 0)
               ? first
               : nullptr;
}

/* A pool's turn */

static bool is_handing_over(const SjNeed *need)
{
    return need->place.stands.tier == SJ_TIER_KEEPS || need->place.stands.tier == SJ_TIER_YIELDS;
}

/* One of those who have just released and asked again, or nullptr. */
static SjNeed *find_handover(const SjPool *pool)
{
    SjNeed *need = sj_first_need(&pool->line);
    if (!is_handing_over(need))
        need = (SjNeed *)pool->line.last;
    return is_handing_over(need) ? need : nullptr;
}

/* One that only waited for room further on, and had units enough all along, is left to take its
 * turn for that room: the line decides who gets units only where they are scarce, or handed over.
 */
static SjClaim *next_to_serve(SjPool *pool, SjRun *run)
{
    if (pool->node.room.room <= 0)
        return nullptr;
    const SjNeed *first =
        pool->grant == SJ_GRANT_FIRST_FIT ? nullptr : first_in_line(pool, nullptr);
    if (first && lacks_units(first, run)) {
        /* It bars all others, but may itself make do with an alternative. */
        SjClaim *claim = first->claim;
        return claim->n_needs > 1 && claim->claimant->state(claim, run) == SJ_CLAIM_FREE ? claim
                                                                                         : nullptr;
    }
    for (SjNeed *need = sj_first_need(&pool->line); need; need = sj_next_need(need)) {
        if (!pool->victims && missing(need) > sj_pool_available(pool))
            continue;
        /* Those behind it are no more urgent, unless they yield; and those stand down next. */
        if (sj_pool_available(pool) <= 0 && pool->victims &&
            need->place.stands.tier == SJ_TIER_PLAIN &&
            !sj_pool_has_victim(pool, need->place.stands.priority))
            break;
        SjClaimState state = need->claim->claimant->state(need->claim, run);
        if (state == SJ_CLAIM_FREE ||
            (state == SJ_CLAIM_PENDING && (missing(need) > pool->spare || find_handover(pool))))
            return need->claim;
    }
    return nullptr;
}

static bool has_alternatives(const SjNeed *need)
{
    const SjClaim *claim = need->claim;
    return need->instead || (need + 1 < claim->needs + claim->n_needs && need[1].instead);
}

static bool collect(SjPool *pool, SjRun *run)
{
    if (pool->grant != SJ_GRANT_PARTIAL || sj_pool_available(pool) <= 0)
        return false;
    SjNeed *need = first_in_line(pool, nullptr);
    if (is_handing_over(need) || has_alternatives(need) || missing(need) == 0 ||
        (need->collected == 0 && !lacks_units(need, run)))
        return false;

    SjClaim *claim = need->claim;
    if (claim->claimant->single_out) {
        gssize index = need - claim->needs;
        claim = claim->claimant->single_out(claim, run);
        need = &claim->needs[index];
    }
    gint64 units = MIN(sj_pool_available(pool), missing(need));
    need->collected += units;
    need->collected_at +=
        ((double)sj_now(run) - need->collected_at) * (double)units / (double)need->collected;
    pool->taken += units;
    need->standing.tier = SJ_TIER_COLLECTS;
    sj_claim_stand(claim, run);
    sj_pool_update(pool, run);
    return true;
}

static bool end_a_handover(SjPool *pool, SjRun *run)
{
    SjNeed *need = find_handover(pool);
    if (!need)
        return false;
    need->claim->claimant->stand_down(need->claim, run);
    return true;
}

static bool serves_at_once(SjClaim *claim, SjRun *run)
{
    return claim->claimant->serve_at_once && claim->claimant->serve_at_once(claim, run);
}

bool sj_pool_grant(SjRun *run, SjTask *task)
{
    SjPool *pool = SJ_CONTAINER(task, SjPool, task);
    /* With no units left and nothing more urgent to do, its next turn is taken now. */
    if (pool->line.count > 0 && serves_at_once(sj_first_need(&pool->line)->claim, run) &&
        (pool->node.room.room > 0 || run->unsettled ||
         run->executive.current_events[SJ_TASK_CONDITION]))
        return true;
    if (pool->line.count > 0) {
        SjClaim *claim = next_to_serve(pool, run);
        if (claim)
            sj_claim_serve(claim, run);
        if (claim || collect(pool, run) || end_a_handover(pool, run))
            return true;
    }
    pool->spare = sj_pool_available(pool);
    sj_wait_list_wake(run, &pool->node.room);
    return false;
}

/* Requests */

static SjClaimState request_state(SjClaim *claim, SjRun *run)
{
    return sj_claim_can_be_met(claim, run, ((SjRequest *)claim)->item) ? SJ_CLAIM_FREE
                                                                       : SJ_CLAIM_OUT;
}

static void serve_request(SjClaim *claim, SjRun *run)
{
    SjRequest *request = (SjRequest *)claim;
    SjNeed *need = &request->need;
    SjPool *pool = need->pool;
    pool->taken += missing(need);
    need->collected = 0;
    if (pool->victims)
        sj_pool_displace(pool, run, need->standing.priority, request->item);
    /* An item that gets its units back goes on with the same use. */
    if (pool->costs && !request->item)
        pool->costs->uses += (double)need->quantity;
    sj_pool_hand_out(
        pool, run, request->item ? &sj_item_make_side(run, request->item)->holds : &request->holds,
        request->item, need->quantity, need->standing.priority, need->standing.order)
        ->taker = request->taker;
    sj_claim_leave(claim, run);
    request->granted(request, run);
}

static SjQuestion question_of_request(const SjClaim *claim)
{
    const SjRequest *request = (const SjRequest *)claim;
    return request->question ? request->question(request) : sj_need_question(&request->need);
}

void sj_request_units(SjRequest *request, SjRun *run, SjPool *pool, gint64 quantity,
                      double priority, guint64 order)
{
    static const SjClaimant claimant = { .state = request_state,
                                         .serve = serve_request,
                                         .question = question_of_request };
    request->claim = (SjClaim){ .claimant = &claimant,
                                .needs = &request->need,
                                .n_needs = 1,
                                .n_alike = 1,
                                .meek = request->item != nullptr };
    request->need = (SjNeed){
        .pool = pool,
        .claim = &request->claim,
        .quantity = quantity,
        .standing = { SJ_TIER_PLAIN, priority, order ? order : ++run->sequence },
    };
    sj_claim_stand(&request->claim, run);
}

void sj_request_release(SjRequest *request, SjRun *run)
{
    while (request->holds)
        sj_pool_take_back((SjPool *)request->holds->owner, run, &request->holds, request->holds);
}

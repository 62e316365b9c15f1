#include "engine/arbiter.h"

#include "engine/move.h"

static bool recall_deferred(SjRun *run, SjTask *task)
{
    sj_wait_list_wake(run, &SJ_CONTAINER(task, SjArbiter, task)->deferred);
    return false;
}

void sj_arbiter_init(SjArbiter *arbiter, SjRun *run, SjNode *node, SjRankInput rank)
{
    *arbiter = (SjArbiter){
        .node = node,
        .rank = rank,
        .entrances = sj_run_alloc(run, SjEntrance, node->plan->n_inputs),
        .visited = sj_bitset_new(run->arena, node->plan->n_inputs),
        .task = { .serve = recall_deferred, .block = node->plan->index },
    };
    sj_wait_list_init(&arbiter->deferred, node, SJ_LIST_DEFERRED);
    for (guint input = 0; input < node->plan->n_inputs; input++) {
        SjEntrance *entrance = &arbiter->entrances[input];
        sj_wait_list_init(&entrance->senders, node, SJ_LIST_ENTRANCE);
        entrance->senders.room = 0;
        entrance->arbiter = arbiter;
    }
}

void sj_arbiter_clear(SjArbiter *arbiter)
{
    g_free(arbiter->unseen.at);
}

static inline void expect(SjArbiter *arbiter, guint input)
{
    sj_bitset_add(&arbiter->visited, input);
    if (SJ_LIKELY(!arbiter->catch_up))
        return;
    if (arbiter->rivals)
        sj_rivals_expect(arbiter->rivals, input);
    else if (arbiter->race->weights[input] == 0)
        sj_bitset_add(&arbiter->race->doubtful, input);
}

void sj_arbiter_expect(SjWaitList *senders)
{
    const SjEntrance *entrance = SJ_CONTAINER(senders, SjEntrance, senders);
    expect(entrance->arbiter, (guint)(entrance - entrance->arbiter->entrances));
}

void sj_arbiter_rejected(SjArbiter *arbiter, SjRun *run, guint input, guint first)
{
    SjEntrance *entrance = &arbiter->entrances[input];
    for (guint i = first; i < run->move.reasons.count; i++) {
        if (!run->move.reasons.at[i].via)
            run->move.reasons.at[i].via = entrance;
    }
    sj_move_refuse(run, &entrance->senders);
    expect(arbiter, input);
}

static SjWait *wait_at(SjHeapNode *place)
{
    return SJ_CONTAINER(place, SjWait, place);
}

static bool is_deferred(const SjWaiter *waiter)
{
    for (const SjWait *wait = &waiter->first; wait; wait = wait->next) {
        if (wait->list->kind == SJ_LIST_DEFERRED)
            return true;
    }
    return false;
}

/* The inputs that may rank as well as `own` or better: the next from some input on and round, and
 * the first of them. Both give `own` when there are no more. */
static guint next_rival(const SjArbiter *arbiter, guint from, guint own)
{
    guint count = arbiter->node->plan->n_inputs;
    if (from <= own)
        return sj_bitset_next(&arbiter->visited, from, own);
    guint found = sj_bitset_next(&arbiter->visited, from, count);
    return found < count ? found : sj_bitset_next(&arbiter->visited, 0, own);
}

static guint first_rival(const SjArbiter *arbiter, guint own)
{
    return next_rival(arbiter, arbiter->best ? (guint)*arbiter->best : own + 1, own);
}

/* A search of the arbiter's `rivals`. */
typedef struct {
    SjRivalSearch search;
    SjArbiter *arbiter;
    guint own;
    SjWait *best;
    guint distance; /* of its input from `own`, on and round */
} Search;

/* A fault is left to be met in the general way. */
static bool knows_rivals(const SjArbiter *arbiter, SjRun *run)
{
    return SJ_UNLIKELY(arbiter->rivals) && !run->observer.message &&
           arbiter->catch_up(arbiter->node, run) && arbiter->rivals->n_faulty == 0;
}

/* Only the first at each entrance is asked, since any number may stand behind it. */
static bool is_about_to_try(const SjEntrance *entrance)
{
    const SjWaiter *waiter =
        entrance->senders.awake ? wait_at(entrance->senders.awake)->waiter : nullptr;
    return waiter && (sj_waiter_is_pending(waiter) || is_deferred(waiter));
}

static void stop_at_any(SjRivalSearch *search, guint input, SjPrecedence *leaf)
{
    if (is_about_to_try(&((Search *)search)->arbiter->entrances[input]))
        search->limit = SJ_BEFORE_ALL;
}

/* An input where no sender stands weighs nothing. During a try one may be just about to. */
static void weigh_runners(SjArbiter *arbiter, SjRun *run, bool is_in_try)
{
    SjRace *race = arbiter->race;
    bool is_settled = arbiter->catch_up(arbiter->node, run);
    const SjBitset *inputs = is_settled ? &race->doubtful : &arbiter->visited;
    for (guint input = sj_bitset_next(inputs, 0, race->n_inputs); input < race->n_inputs;
         input = sj_bitset_next(inputs, input + 1, race->n_inputs)) {
        bool is_empty = !arbiter->entrances[input].senders.awake;
        sj_race_set_weight(race, input, is_empty ? 0 : arbiter->weigh(arbiter->node, run, input));
        if (is_empty && !is_in_try)
            sj_bitset_remove(&arbiter->visited, input);
        if (is_empty ? is_in_try : !is_settled)
            sj_bitset_add(&race->doubtful, input);
        else
            sj_bitset_remove(&race->doubtful, input);
    }
}

/* It draws, so it is called only if another is about to try: tuning does not change when that is.
 */
static G_GNUC_NO_INLINE bool is_outrun(SjArbiter *arbiter, SjRun *run, guint input)
{
    weigh_runners(arbiter, run, true);
    double own = arbiter->rank(arbiter->node, run, input);
    for (guint cursor = 0, other; (other = sj_race_next(arbiter->race, &cursor, own)) != SJ_NONE;) {
        if (is_about_to_try(&arbiter->entrances[other]) &&
            arbiter->rank(arbiter->node, run, other) < own)
            return true;
    }
    return false;
}

static bool is_outranked(SjArbiter *arbiter, SjRun *run, guint input)
{
    SjNode *node = arbiter->node;
    if (knows_rivals(arbiter, run)) {
        Search any = { { SJ_AFTER_ALL, stop_at_any }, arbiter };
        any.search.limit.rank = arbiter->rivals->ranks[input] - 1;
        sj_rivals_search(arbiter->rivals, &any.search);
        return any.search.limit.rank == SJ_BEFORE_ALL.rank;
    }
    for (guint other = first_rival(arbiter, input); other != input;
         other = next_rival(arbiter, other + 1, input)) {
        if (!is_about_to_try(&arbiter->entrances[other]))
            continue;
        if (SJ_UNLIKELY(arbiter->race))
            return is_outrun(arbiter, run, input);
        if (arbiter->rank(node, run, other) < arbiter->rank(node, run, input))
            return true;
    }
    return false;
}

bool sj_arbiter_defers(SjArbiter *arbiter, SjRun *run, guint input)
{
    const SjWaitList *ahead = &arbiter->node->out.node->room;
    bool is_futile = ahead->absolute && ahead->room <= 0;
    if (!run->executive.occupied || run->move.insists || is_futile ||
        !is_outranked(arbiter, run, input))
        return false;
    sj_move_refuse(run, &arbiter->deferred);
    sj_arbiter_rejected(arbiter, run, input, run->move.reasons.count - 1);
    sj_executive_join(&run->executive, &arbiter->task, SJ_TASK_PLAIN);
    return true;
}

/* Of those at the entrance who are about to try again, the one that has been ready longest.
 * `pulled` may be nullptr, and counts as one of them. */
[[gnu::always_inline]] static inline SjWait *
first_pending(SjArbiter *arbiter, const SjEntrance *entrance, const SjWaiter *pulled)
{
    SjHeapNode *found = nullptr;
    SJ_PUSH(arbiter->unseen, entrance->senders.awake);
    while (arbiter->unseen.count > 0) {
        SjHeapNode *place = arbiter->unseen.at[--arbiter->unseen.count];
        if (place->sibling)
            SJ_PUSH(arbiter->unseen, place->sibling);
        if (found && sj_heap_before(found, place))
            continue;
        const SjWaiter *waiter = wait_at(place)->waiter;
        if ((pulled && waiter == pulled) || sj_waiter_is_pending(waiter))
            found = place;
        else if (place->child)
            SJ_PUSH(arbiter->unseen, place->child);
    }
    return found ? wait_at(found) : nullptr;
}

static SjPrecedence precedence_of(const SjArbiter *arbiter, guint input, const SjHeapNode *place)
{
    return (SjPrecedence){ arbiter->rivals->ranks[input], place->major, place->minor };
}

/* A sender may stand at several entrances, and then takes the one that next_rival() gives first. */
static void keep_best(SjRivalSearch *rivals, guint input, SjPrecedence *leaf)
{
    Search *search = (Search *)rivals;
    SjArbiter *arbiter = search->arbiter;
    const SjEntrance *entrance = &arbiter->entrances[input];
    SjHeap senders = entrance->senders.awake;
    *leaf = senders ? precedence_of(arbiter, input, senders) : SJ_AFTER_ALL;
    SjWait *wait =
        senders && input != search->own ? first_pending(arbiter, entrance, nullptr) : nullptr;
    if (!wait)
        return;
    guint count = arbiter->node->plan->n_inputs, distance = (input + count - search->own) % count;
    SjPrecedence found = precedence_of(arbiter, input, &wait->place);
    if (sj_precedes(&found, &rivals->limit) ||
        (!sj_precedes(&rivals->limit, &found) && distance < search->distance))
        *search = (Search){ { found, keep_best }, arbiter, search->own, wait, distance };
}

typedef struct {
    SjWait *wait;
    double rank;
} Leader;

/* true if a sender at the input takes the lead. */
[[gnu::always_inline]] static inline bool challenge(SjArbiter *arbiter, SjRun *run, guint input,
                                                    const SjWaiter *pulled, Leader *leader)
{
    /* Only here, outside a try, is it sure that no sender is just about to stand there. */
    if (!arbiter->entrances[input].senders.awake) {
        sj_bitset_remove(&arbiter->visited, input);
        return false;
    }
    double rank = arbiter->rank(arbiter->node, run, input);
    SjWait *wait =
        rank <= leader->rank ? first_pending(arbiter, &arbiter->entrances[input], pulled) : nullptr;
    if (!wait || !(rank < leader->rank || sj_heap_before(&wait->place, &leader->wait->place)))
        return false;
    *leader = (Leader){ wait, rank };
    return true;
}

/* nullptr if none that is about to try has any weight. A lone sender that is pulled straight from
 * an event does not seem about to try, but must draw alike at its other entrances. */
static G_GNUC_NO_INLINE SjWait *run_race(SjArbiter *arbiter, SjRun *run, SjWait *pulled, guint own)
{
    weigh_runners(arbiter, run, false);
    Leader leader = { pulled, arbiter->rank(arbiter->node, run, own) };
    for (guint cursor = 0, input;
         (input = sj_race_next(arbiter->race, &cursor, leader.rank)) != SJ_NONE;) {
        if (!arbiter->entrances[input].senders.awake)
            sj_race_set_weight(arbiter->race, input, 0);
        if (input != own)
            challenge(arbiter, run, input, pulled->waiter, &leader);
    }
    return leader.rank < INFINITY ? leader.wait : nullptr;
}

/* Takes and returns a place at an entrance. */
static SjWait *choose(SjArbiter *arbiter, SjRun *run, SjWait *pulled)
{
    SjNode *node = arbiter->node;
    guint own = (guint)(SJ_CONTAINER(pulled->list, SjEntrance, senders) - arbiter->entrances);
    if (knows_rivals(arbiter, run)) {
        Search search = {
            { precedence_of(arbiter, own, &pulled->place), keep_best }, arbiter, own, pulled
        };
        sj_rivals_search(arbiter->rivals, &search.search);
        return search.best;
    }
    SjWait *winner = SJ_UNLIKELY(arbiter->race) ? run_race(arbiter, run, pulled, own) : nullptr;
    if (winner)
        return winner;
    Leader leader = { pulled, arbiter->rank(node, run, own) };
    for (guint input = first_rival(arbiter, own); input != own;
         input = next_rival(arbiter, input + 1, own)) {
        if (challenge(arbiter, run, input, nullptr, &leader) && arbiter->best)
            break;
    }
    return leader.wait;
}

static SjWait *place_at(SjWaiter *waiter, const SjEntrance *entrance)
{
    SjWait *wait = &waiter->first;
    while (wait && wait->list != &entrance->senders)
        wait = wait->next;
    return wait;
}

/* From the arbiter nearest to the room upstream, each having its say once. */
SjWaiter *sj_arbiters_choose(SjRun *run, SjWaiter *waiter, SjEntrance **via)
{
    guint64 mark = ++run->sequence;
    const SjArbiter *nearest = (*via)->arbiter;
    for (const SjEntrance *entrance = *via; entrance && entrance->arbiter->mark != mark;) {
        SjArbiter *arbiter = entrance->arbiter;
        SjWait *place = place_at(waiter, entrance);
        if (!place)
            break;
        arbiter->mark = mark;
        place = choose(arbiter, run, place);
        if (arbiter == nearest)
            *via = SJ_CONTAINER(place->list, SjEntrance, senders);
        waiter = place->waiter;
        entrance = place->via;
    }
    return waiter;
}

#include "engine/wait.h"

#include "engine/arbiter.h"
#include "engine/values.h"
#include "engine/wait-panel.h"

constexpr SjTime BEFORE_ALL = G_MININT64;

struct SjAlarm {
    SjTimer timer;
    SjWaiter *waiter;
};

/* A list whose condition has changed, ranked by its first waiter. */
typedef struct {
    SjHeapNode rank;
    SjWaitList *list;
} Urgent;

static inline SjWait *add_wait(SjRun *run, SjWaiter *waiter, SjWaitList *list, bool asleep)
{
    SjWait *wait = &waiter->first;
    if (wait->list) {
        wait = sj_slab_take(&run->spare_waits, run->arena, sizeof(SjWait));
        wait->waiter = waiter;
        wait->seat = 0;
        wait->next = waiter->first.next;
        waiter->first.next = wait;
    }
    wait->list = list;
    wait->via = nullptr;
    wait->asleep_at = asleep ? list->wakes : list->wakes - 1;
    wait->place.major = waiter->ready;
    wait->place.minor = waiter->order;
    sj_heap_insert(asleep ? &list->asleep : &list->awake, &wait->place);
    return wait;
}

SjWait *sj_waiter_add(SjRun *run, SjWaiter *waiter, SjWaitList *list)
{
    return add_wait(run, waiter, list, list->room > 0);
}

void sj_wait_list_post(SjWaitList *list, SjLookout *lookout)
{
    sj_heap_place(&list->asleep, &lookout->place, BEFORE_ALL, 0);
}

void sj_wait_list_rouse(SjWaitList *list)
{
    while (list->asleep && list->asleep->major == BEFORE_ALL) {
        SjLookout *lookout = SJ_CONTAINER(list->asleep, SjLookout, place);
        sj_heap_remove(&lookout->place);
        lookout->notice(lookout);
    }
    list->wakes++;
    sj_heap_join(&list->awake, &list->asleep);
}

static void ring_alarm(SjRun *run, SjTimer *timer)
{
    SjAlarm *alarm = SJ_CONTAINER(timer, SjAlarm, timer);
    add_wait(run, alarm->waiter, &run->alarmed, false);
    if (!run->alarmed.urgent)
        sj_wait_list_alert(run, &run->alarmed);
}

static void set_alarm(SjRun *run, SjWaiter *waiter, SjTime time)
{
    waiter->alarm = sj_slab_take(&run->spare_alarms, run->arena, sizeof(SjAlarm));
    *waiter->alarm = (SjAlarm){ .timer.ring = ring_alarm, .waiter = waiter };
    sj_timer_set(run, &waiter->alarm->timer, time);
}

/* `stands` is nullptr if no reason is a panel's. */
[[gnu::always_inline]] static inline void wait_on_reasons(SjRun *run, SjWaiter *waiter, guint first,
                                                          guint64 mark, SjStands *stands)
{
    const SjMove *move = &run->move;
    SjTime alarm = SJ_NEVER;

    sj_waiter_forget(run, waiter);
    for (guint i = first; i < move->reasons.count; i++) {
        const SjReason *reason = &move->reasons.at[i];
        if (!reason->list) {
            alarm = MIN(alarm, reason->time);
        } else if ((reason->refused || i < move->n_deciding) && reason->list->mark != mark) {
            if (stands) {
                sj_stands_add(stands, reason);
                continue;
            }
            reason->list->mark = mark;
            add_wait(run, waiter, reason->list, reason->list->room > 0)->via = reason->via;
        }
    }
    if (alarm != SJ_NEVER)
        set_alarm(run, waiter, alarm);
}

static G_GNUC_NO_INLINE void register_with_panels(SjRun *run, SjWaiter *waiter, guint first)
{
    SjStands stands = { run, waiter, ++run->sequence };
    wait_on_reasons(run, waiter, first, stands.mark, &stands);
}

void sj_waiter_register(SjRun *run, SjWaiter *waiter, guint first)
{
    if (SJ_UNLIKELY(run->move.knows_panels))
        register_with_panels(run, waiter, first);
    else
        wait_on_reasons(run, waiter, first, ++run->sequence, nullptr);
}

void sj_waiter_forget_rest(SjRun *run, SjWaiter *waiter)
{
    for (SjWait *wait = g_steal_pointer(&waiter->first.next), *next; wait; wait = next) {
        next = wait->next;
        sj_heap_remove(&wait->place);
        sj_slab_give(&run->spare_waits, wait);
    }
    if (waiter->alarm) {
        sj_timer_set(run, &waiter->alarm->timer, SJ_NEVER);
        sj_slab_give(&run->spare_alarms, g_steal_pointer(&waiter->alarm));
    }
}

static bool is_about_to_be_pulled(const SjWait *wait)
{
    const SjWaitList *list = wait->list;
    return list && wait->place.link && wait->asleep_at != list->wakes && list->room > 0 &&
           (list->task.next || list->urgent);
}

bool sj_waiter_is_pending(const SjWaiter *waiter)
{
    if (waiter->task.next)
        return true;
    for (const SjWait *wait = &waiter->first; wait; wait = wait->next) {
        if (is_about_to_be_pulled(wait))
            return true;
    }
    return false;
}

static inline bool retry(SjRun *run, SjWaiter *waiter)
{
    sj_waiter_forget(run, waiter);
    run->move.retry = true;
    bool more = waiter->offer(run, waiter);
    run->move.retry = false;
    return more;
}

static bool serve_waiter(SjRun *run, SjTask *task)
{
    return retry(run, SJ_CONTAINER(task, SjWaiter, task));
}

static inline bool can_pull(const SjWaitList *list)
{
    return list->room > 0 && list->awake;
}

/* Returns the place in the list that the waiter takes for its next item, or nullptr. */
static inline SjWait *pull_waiter(SjRun *run, SjWaitList *list, SjWaiter *waiter)
{
    if (SJ_UNLIKELY(run->careful) && run->observer.message)
        sj_run_tell(run, SJ_MESSAGE_PULL, list->task.block, waiter->task.block);
    /* This try stands for one that it had coming, which would let it pass others. */
    if (SJ_UNLIKELY(waiter->task.next) && waiter->task.urgency == SJ_TASK_PLAIN)
        sj_executive_leave(&run->executive, &waiter->task);
    if (!retry(run, waiter))
        return nullptr;
    /* Its next item takes its turn in this list; but it may be bound elsewhere. */
    SjWait *wait = add_wait(run, waiter, list, false);
    if (!(list == waiter->ahead && list->absolute))
        sj_waiter_schedule(run, waiter, SJ_TASK_PLAIN);
    return wait;
}

/* The arbiters on the way say who goes in the first waiter's stead. That one stays at its entrances
 * for its next item, so that it is not overlooked if there is room for more. */
static G_GNUC_NO_INLINE void pull_through_arbiters(SjRun *run, SjWaitList *list,
                                                   const SjWait *first)
{
    SjEntrance *via = first->via;
    SjWaiter *waiter = sj_arbiters_choose(run, first->waiter, &via);
    run->entrances.count = 0;
    const SjWait *wait = &waiter->first;
    do {
        if (wait->list->kind == SJ_LIST_ENTRANCE)
            SJ_PUSH(run->entrances, (SjReason){ .list = wait->list, .via = wait->via });
    } while ((wait = wait->next));
    sj_waiter_cancel(run, waiter);
    run->move.insists = list->kind == SJ_LIST_DEFERRED;
    SjWait *next = pull_waiter(run, list, waiter);
    run->move.insists = false;
    if (!next)
        return;
    next->via = via;
    for (guint i = 0; i < run->entrances.count; i++) {
        sj_arbiter_expect(run->entrances.at[i].list);
        add_wait(run, waiter, run->entrances.at[i].list, false)->via = run->entrances.at[i].via;
    }
}

static inline void pull(SjRun *run, SjWaitList *list)
{
    const SjWait *first = SJ_CONTAINER(list->awake, SjWait, place);
    if (SJ_UNLIKELY(first->via))
        pull_through_arbiters(run, list, first);
    else
        pull_waiter(run, list, first->waiter);
}

void sj_wait_list_pull_first(SjRun *run, SjWaitList *list)
{
    pull(run, list);
    if (SJ_UNLIKELY(can_pull(list)))
        sj_executive_join_first(&run->executive, &list->task, SJ_TASK_PLAIN);
}

static inline bool has_older(const SjWait *wait, const SjWaitList *list)
{
    return wait->list != list && is_about_to_be_pulled(wait) && wait->list->kind == SJ_LIST_ROOM &&
           sj_heap_before(wait->list->awake, list->awake);
}

/* A sender that several lists have woken must not pass an older one in any of them. */
static SjWaitList *list_to_pull_from(SjWaitList *list)
{
    const SjWait *wait = &SJ_CONTAINER(list->awake, SjWait, place)->waiter->first;
    while (wait) {
        if (has_older(wait, list)) {
            for (const SjWait *other = wait; other && other->seat > 0; other = other->next) {
                if (other->seat > wait->seat && has_older(other, list))
                    wait = other;
            }
            list = wait->list;
            wait = &SJ_CONTAINER(list->awake, SjWait, place)->waiter->first;
        } else {
            wait = wait->next;
        }
    }
    return list;
}

static bool serve_list(SjRun *run, SjTask *task)
{
    SjWaitList *list = SJ_CONTAINER(task, SjWaitList, task);
    if (can_pull(list))
        pull(run, list_to_pull_from(list));
    return can_pull(list);
}

void sj_wait_list_urge(SjRun *run, SjWaitList *list)
{
    Urgent *urgent = sj_slab_take(&run->spare_urgent, run->arena, sizeof(Urgent));
    *urgent = (Urgent){ .list = list };
    list->urgent = true;
    sj_heap_place(&run->urgent_lists, &urgent->rank, list->awake->major, list->awake->minor);
    sj_executive_join(&run->executive, &run->urgent_task, SJ_TASK_CONDITION);
}

/* A sender that a changed value has woken, but whose way has also just gained room, takes its turn
 * for that room with the others: reading a value on the way must not let it jump the line. */
static bool leave_to_room(SjRun *run, SjWait *woken)
{
    if (woken->list->kind == SJ_LIST_ROOM)
        return false;
    for (const SjWait *wait = &woken->waiter->first; wait; wait = wait->next) {
        if (is_about_to_be_pulled(wait) && wait->list->kind == SJ_LIST_ROOM) {
            sj_heap_remove(&woken->place);
            sj_waiter_schedule(run, woken->waiter, SJ_TASK_PLAIN);
            return true;
        }
    }
    return false;
}

/* All lists whose conditions have changed pull as one. */
static bool serve_urgent(SjRun *run, SjTask *task)
{
    Urgent *urgent = SJ_CONTAINER(run->urgent_lists, Urgent, rank);
    SjWaitList *list = urgent->list;
    if (!can_pull(list)) {
        list->urgent = false;
        sj_heap_remove(&urgent->rank);
        sj_slab_give(&run->spare_urgent, urgent);
    } else if (sj_heap_before(&urgent->rank, list->awake)) {
        sj_heap_place(&run->urgent_lists, &urgent->rank, list->awake->major, list->awake->minor);
    } else if (!leave_to_room(run, SJ_CONTAINER(list->awake, SjWait, place))) {
        pull(run, list);
    }
    return run->urgent_lists != nullptr;
}

const SjTask *sj_waits_most_urgent(const SjRun *run)
{
    return &SJ_CONTAINER(run->urgent_lists, Urgent, rank)->list->task;
}

void sj_wait_list_init(SjWaitList *list, const SjNode *owner, SjListKind kind)
{
    list->room = SJ_UNLIMITED;
    list->kind = (guint8)kind;
    list->task = (SjTask){ .serve = serve_list, .block = owner->plan->index };
}

void sj_waiter_init(SjWaiter *waiter, SjNode *node, guint output,
                    bool (*offer)(SjRun *run, SjWaiter *waiter))
{
    const SjNode *next = output < node->plan->n_links ? node->ports[output].node : nullptr;
    SjWaiter **senders = node->whole ? &node->whole->senders : &node->senders;
    *waiter = (SjWaiter){
        .offer = offer,
        .order = sj_waiter_order(node, 0),
        .ahead = next ? &next->room : nullptr,
        .first.waiter = waiter,
        .node = node,
        .task = { .serve = serve_waiter, .block = node->plan->index },
        .sibling = *senders,
        .link = senders,
    };
    if (waiter->sibling)
        waiter->sibling->link = &waiter->sibling;
    *senders = waiter;
}

void sj_waits_init(SjRun *run)
{
    run->urgent_task = (SjTask){ .serve = serve_urgent, .block = run->model.plan->index };
    sj_wait_list_init(&run->alarmed, &run->model, SJ_LIST_CONDITION);
    sj_wait_list_init(&run->each_event, &run->model, SJ_LIST_CONDITION);
}

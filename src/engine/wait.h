/* Who waits for what. A sender that is refused waits in the list of each thing that refused it or
 * that it read on the way. When one gains room or changes, its list joins Current Events and pulls
 * them one move at a time: the one that has been ready longest first, then the order of the file.
 */
#pragma once

#include "engine/state.h"

/* A waiter's place in one list. */
typedef struct SjWait SjWait;
struct SjWait {
    SjHeapNode place;
    SjWaitList *list; /* nullptr if this record is not in use */
    SjWaiter *waiter;
    SjWait *next;
    SjEntrance *via; /* as in SjReason */
    guint asleep_at; /* it sleeps while this equals the list's `wakes` */
    /* Above 0 if it was taken for a stand on a panel. It then follows that stand, among the others
     * that were, and counts as a later reason than those with lower seats. */
    guint seat;
};

typedef struct SjAlarm SjAlarm;

/* Something in a block that offers items on one output: the block itself, or one of its items. It
 * must not move in memory. */
struct SjWaiter {
    /* Offers one item. true if that moved and there is another to offer, with `ready` set for it.
     * Otherwise the waiter is not touched again, and may have been freed. */
    bool (*offer)(SjRun *run, SjWaiter *waiter);
    SjTime ready;  /* since when its item has been ready to leave; set it before offering */
    guint64 order; /* among those equally long ready */
    const SjWaitList *ahead; /* of the block that its output leads to */
    SjWait first;
    SjAlarm *alarm;
    SjNode *node;
    SjTask task;
    SjWaiter *sibling; /* among its block's `senders` */
    SjWaiter **link;
};

void sj_wait_list_init(SjWaitList *list, const SjNode *owner, SjListKind kind);

void sj_wait_list_urge(SjRun *run, SjWaitList *list);

/* Leaves its list and takes notice when that is next woken. It lies among those asleep, so that a
 * list with none costs nothing more. */
typedef struct SjLookout SjLookout;
struct SjLookout {
    SjHeapNode place;
    void (*notice)(SjLookout *lookout);
};

void sj_wait_list_post(SjWaitList *list, SjLookout *lookout);

[[gnu::cold]] void sj_wait_list_rouse(SjWaitList *list);

static inline bool sj_wait_list_stir(SjWaitList *list)
{
    if (SJ_UNLIKELY(list->asleep))
        sj_wait_list_rouse(list);
    return list->awake && list->room > 0;
}

/* Call it whenever `room` has grown because an item has left. */
static inline void sj_wait_list_wake(SjRun *run, SjWaitList *list)
{
    if (sj_wait_list_stir(list))
        sj_executive_join(&run->executive, &list->task, SJ_TASK_PLAIN);
}

void sj_wait_list_pull_first(SjRun *run, SjWaitList *list);

/* The same, as the last thing that an event does. With nothing else to see to and one sender to
 * choose from, that one would be pulled next, so it is pulled from here. */
static inline void sj_wait_list_wake_last(SjRun *run, SjWaitList *list)
{
    if (!sj_wait_list_stir(list))
        return;
    if (!sj_run_is_quiet(run) || run->observer.message || list->awake->child)
        sj_executive_join(&run->executive, &list->task, SJ_TASK_PLAIN);
    else
        sj_wait_list_pull_first(run, list);
}

/* Call it whenever a condition has changed in their favour. */
static inline void sj_wait_list_alert(SjRun *run, SjWaitList *list)
{
    if (sj_wait_list_stir(list))
        sj_wait_list_urge(run, list);
}

/* An `order`: by the block's place in the file, and then by a number from SjRun.sequence. */
static inline guint64 sj_waiter_order(const SjNode *node, guint64 sequence)
{
    return ((guint64)node->plan->index << 40) + sequence;
}

void sj_waiter_init(SjWaiter *waiter, SjNode *node, guint output,
                    bool (*offer)(SjRun *run, SjWaiter *waiter));

/* Makes it wait on the reasons of the move being tried, from the `first`th, and on nothing else. */
void sj_waiter_register(SjRun *run, SjWaiter *waiter, guint first);

/* Makes it wait in one more list. */
SjWait *sj_waiter_add(SjRun *run, SjWaiter *waiter, SjWaitList *list);

void sj_waiter_forget_rest(SjRun *run, SjWaiter *waiter);

/* Makes it wait on nothing. */
static inline void sj_waiter_forget(SjRun *run, SjWaiter *waiter)
{
    sj_heap_remove(&waiter->first.place);
    waiter->first.list = nullptr;
    if (SJ_UNLIKELY(waiter->first.next || waiter->alarm))
        sj_waiter_forget_rest(run, waiter);
}

/* Lets it offer items, from Current Events, until it is refused or has none. */
static inline void sj_waiter_schedule(SjRun *run, SjWaiter *waiter, SjTaskClass urgency)
{
    sj_executive_join(&run->executive, &waiter->task, urgency);
}

/* Makes it wait on nothing, and takes it out of Current Events. */
static inline void sj_waiter_cancel(SjRun *run, SjWaiter *waiter)
{
    sj_waiter_forget(run, waiter);
    if (waiter->task.next)
        sj_executive_leave(&run->executive, &waiter->task);
}

/* Call it before freeing one, or making it anew. */
static inline void sj_waiter_retire(SjRun *run, SjWaiter *waiter)
{
    sj_waiter_cancel(run, waiter);
    *waiter->link = waiter->sibling;
    if (waiter->sibling)
        waiter->sibling->link = waiter->link;
}

/* Whether it is about to offer again at this instant. */
bool sj_waiter_is_pending(const SjWaiter *waiter);

void sj_waits_init(SjRun *run);

/* Of the lists whose conditions have changed, the one that pulls next. */
const SjTask *sj_waits_most_urgent(const SjRun *run);

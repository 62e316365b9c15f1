/* The Executive's three arrays. It schedules blocks, not items.
 *
 * The Time Array has one or more slots for each block that schedules, numbered in order of rank. An
 * index over it names the earliest slot, and the lowest of equals. Next Times, the slots due at the
 * present instant, is the front of that index, so a slot posted for the present joins it at its
 * rank. Current Events holds the blocks that may be able to move an item now.
 *
 * A small Time Array is indexed by a tournament tree, which has no branch to mispredict. A large
 * one is indexed by an agenda (engine/agenda.h), whose cost does not grow with its size. */
#pragma once

#include "engine/agenda.h"

typedef struct SjTask SjTask;

/* The classes of Current Events, most urgent first. */
typedef enum { SJ_TASK_CONDITION, SJ_TASK_GRANT, SJ_TASK_PLAIN, SJ_N_TASK_CLASSES } SjTaskClass;

/* A block's entry in Current Events. */
struct SjTask {
    SjTask *next; /* nullptr while it is not there */
    /* Makes at most one move. true keeps its place. */
    bool (*serve)(SjRun *run, SjTask *task);
    guint block;
    guint8 urgency; /* its SjTaskClass while it is there */
    SjTask *before; /* unless it is the first of its class */
};

/* Ticks since `epoch` above a slot, so that one comparison settles ties too. */
typedef guint64 SjMatch;
constexpr int SJ_MATCH_SLOT_BITS = 8;
constexpr guint64 SJ_MATCH_FAR = G_MAXUINT64 >> SJ_MATCH_SLOT_BITS; /* or farther */

typedef struct {
    SjTime *time_array;
    SjSlot *slots;
    SjMatch *tree;    /* tree[i] is the earlier of tree[2i] and tree[2i + 1] */
    gsize first_leaf; /* a power of two, or 0 with no tree; the leaves are the slots */
    SjTime epoch;     /* never after the clock */
    SjAgenda *agenda; /* instead of the tree */
    guint n_slots;
    guint woken;    /* the slot whose event is under way; the index hears of it afterwards */
    guint occupied; /* a bit for each class of Current Events that is not empty */
    SjTask *current_events[SJ_N_TASK_CLASSES]; /* the last of each; it points to the first */
} SjExecutive;

/* The slots, the Time Array and the tree lie in a row, so that one register reaches all three. */
static inline SjTime *sj_time_array_after(SjSlot *slots, gsize count)
{
    return (SjTime *)(gpointer)(slots + count);
}

static inline SjMatch *sj_tree_after(SjSlot *slots, gsize leaves)
{
    return (SjMatch *)(sj_time_array_after(slots, leaves) + leaves);
}

/* The arrays last as long as the arena. */
void sj_executive_init(SjExecutive *executive, SjArena *arena, guint n_slots);
void sj_executive_clear(SjExecutive *executive);

/* Replays the matches from a slot up to the root, and gives the winner. The Executive's loop passes
 * `first_leaf` as a constant. */
[[gnu::always_inline]] static inline SjMatch sj_tree_replay(SjMatch *tree, gsize first_leaf,
                                                            gsize slot, SjTime ahead)
{
    SjMatch best = MIN((guint64)ahead, SJ_MATCH_FAR) << SJ_MATCH_SLOT_BITS | slot;
    do {
        tree[first_leaf + slot] = best;
        slot ^= 1;
        best = MIN(best, tree[first_leaf + slot]);
        slot /= 2;
    } while ((first_leaf /= 2) > 1);
    return best;
}

static inline SjMatch sj_executive_replay(SjExecutive *executive, gsize slot)
{
    return sj_tree_replay(executive->tree, executive->first_leaf, slot,
                          executive->time_array[slot] - executive->epoch);
}

/* It is right only if that is before sj_executive_far(). */
static inline SjDue sj_executive_due(const SjExecutive *executive, SjMatch match)
{
    return (SjDue){ executive->epoch + (SjTime)(match >> SJ_MATCH_SLOT_BITS),
                    match % (1 << SJ_MATCH_SLOT_BITS) };
}

static inline SjTime sj_executive_far(const SjExecutive *executive)
{
    return executive->agenda ? SJ_NEVER : executive->epoch + (SjTime)SJ_MATCH_FAR;
}

/* The earliest time in the Time Array, and its first slot. It may give SJ_NEVER if none is due by
 * `latest`, which is `now` if more may yet be posted for this instant, and else SJ_BEYOND. */
SjDue sj_executive_next(SjExecutive *executive, SjTime now, SjTime latest);

static inline void sj_executive_post(SjExecutive *executive, guint slot, SjTime time)
{
    executive->time_array[slot] = time;
    if (slot == executive->woken)
        return;
    if (executive->agenda)
        sj_agenda_note(executive->agenda, slot);
    else
        sj_executive_replay(executive, slot);
}

/* Empties the slot that sj_executive_next() named, as its event begins. */
static inline void sj_executive_take(SjExecutive *executive, SjTime *time_array, gsize slot)
{
    executive->woken = (guint)slot;
    time_array[slot] = SJ_NEVER;
}

void sj_executive_leave(SjExecutive *executive, SjTask *task);

/* A task that is there already keeps its place, unless this class is more urgent. */
static inline void sj_executive_join(SjExecutive *executive, SjTask *task, SjTaskClass urgency)
{
    if (task->next) {
        if (task->urgency <= urgency)
            return;
        sj_executive_leave(executive, task);
    }
    SjTask *last = executive->current_events[urgency];
    task->next = last ? last->next : task;
    if (last) {
        last->next = task;
        task->before = last;
    }
    task->urgency = (guint8)urgency;
    executive->current_events[urgency] = task;
    executive->occupied |= 1U << urgency;
}

/* For a task that has been served as if it were first in its class. */
void sj_executive_join_first(SjExecutive *executive, SjTask *task, SjTaskClass urgency);

/* Serves the first task of the most urgent class. Current Events is not empty. */
static inline void sj_executive_serve(SjExecutive *executive, SjRun *run)
{
    int urgency = __builtin_ctz(executive->occupied);
    SjTask *task = executive->current_events[urgency]->next;
    if (task->serve(run, task))
        return;
    if (SJ_LIKELY(executive->current_events[urgency] == task && task->next == task)) {
        executive->current_events[urgency] = nullptr;
        executive->occupied &= ~(1U << urgency);
        task->next = nullptr;
    } else if (task->next && task->urgency == urgency) {
        sj_executive_leave(executive, task);
    }
}

/* Appends the tasks to `tasks` in the order they will be served. */
void sj_executive_current_events(const SjExecutive *executive, GPtrArray *tasks);

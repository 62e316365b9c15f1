#include "engine/executive.h"

#include <string.h>

constexpr int MOST_SLOTS_IN_A_TREE = 1 << SJ_MATCH_SLOT_BITS;

void sj_executive_init(SjExecutive *executive, SjArena *arena, guint n_slots)
{
    n_slots = MAX(n_slots, 1);
    gsize leaves = n_slots > MOST_SLOTS_IN_A_TREE ? 0 : (gsize)1 << g_bit_storage(n_slots - 1);
    gsize count = MAX(leaves, n_slots);
    SjSlot *slots = sj_arena_alloc_wide(arena, count * (sizeof(SjSlot) + sizeof(SjTime)) +
                                                   2 * leaves * sizeof(SjMatch));
    *executive = (SjExecutive){
        .time_array = sj_time_array_after(slots, count),
        .slots = slots,
        .first_leaf = leaves,
        .n_slots = n_slots,
    };
    for (guint slot = 0; slot < n_slots; slot++)
        executive->time_array[slot] = SJ_NEVER;
    if (leaves == 0)
        executive->agenda = sj_agenda_new(executive->time_array, slots, n_slots);
    else
        executive->tree = memset(sj_tree_after(slots, leaves), 0xff, 2 * leaves * sizeof(SjMatch));
}

/* The tree cannot tell far times apart, so they are searched; and it counts from `now` hereafter.
 */
static SjDue look_far(SjExecutive *executive, SjTime now)
{
    bool moves_on = executive->epoch != now;
    executive->epoch = now;
    SjDue first = { SJ_NEVER, 0 };
    for (gsize slot = 0; slot < executive->n_slots; slot++) {
        if (moves_on && executive->time_array[slot] != SJ_NEVER)
            sj_executive_replay(executive, slot);
        if (executive->time_array[slot] < first.time)
            first = (SjDue){ executive->time_array[slot], slot };
    }
    return first;
}

SjDue sj_executive_next(SjExecutive *executive, SjTime now, SjTime latest)
{
    if (executive->agenda)
        return sj_agenda_note_and_search(executive->agenda, executive->woken, latest);
    SjDue due = sj_executive_due(executive, sj_executive_replay(executive, executive->woken));
    return due.time < sj_executive_far(executive) ? due : look_far(executive, now);
}

void sj_executive_clear(SjExecutive *executive)
{
    g_clear_pointer(&executive->agenda, sj_agenda_free);
}

void sj_executive_join_first(SjExecutive *executive, SjTask *task, SjTaskClass urgency)
{
    if (task->next && task->urgency < urgency)
        return;
    if (task->next)
        sj_executive_leave(executive, task);
    SjTask *last = executive->current_events[urgency];
    sj_executive_join(executive, task, urgency);
    if (last) {
        executive->current_events[urgency] = last;
        task->next->before = task;
    }
}

void sj_executive_leave(SjExecutive *executive, SjTask *task)
{
    SjTask **last = &executive->current_events[task->urgency];
    SjTask *before = (*last)->next == task ? *last : task->before;
    before->next = task->next;
    task->next->before = before;
    task->next = nullptr;
    if (before == task) {
        *last = nullptr;
        executive->occupied &= ~(1U << task->urgency);
    } else if (*last == task) {
        *last = before;
    }
}

void sj_executive_current_events(const SjExecutive *executive, GPtrArray *tasks)
{
    for (guint urgency = 0; urgency < SJ_N_TASK_CLASSES; urgency++) {
        SjTask *last = executive->current_events[urgency];
        for (SjTask *task = last; task;) {
            g_ptr_array_add(tasks, task->next);
            task = task->next == last ? nullptr : task->next;
        }
    }
}

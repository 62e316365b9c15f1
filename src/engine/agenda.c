#include "engine/agenda.h"

#include <string.h>

constexpr int WARMINGS_COMPARED = 32;

SjAgenda *sj_agenda_new(const SjTime *time_array, SjSlot *slots, guint n_slots)
{
    SjAgenda *agenda = g_new(SjAgenda, 1);
    *agenda = (SjAgenda){
        .time_array = time_array,
        .slots = slots,
        .n_slots = n_slots,
        .instant = -1,
        .warmings = g_new0(SjWarming, n_slots + 1),
        .n_warmings = 1,
        .next_times = g_new(guint, n_slots),
    };
    sj_calendar_init(&agenda->calendar);
    for (guint slot = 0; slot < n_slots; slot++)
        slots[slot].listed = SJ_NEVER;
    return agenda;
}

void sj_agenda_free(SjAgenda *agenda)
{
    sj_calendar_clear(&agenda->calendar);
    g_free(agenda->next_times);
    g_free(agenda->warmings);
    g_free(agenda);
}

void sj_agenda_set_warming(SjAgenda *agenda, guint slot, const SjWarming *warming)
{
    guint index =
        agenda->n_warmings > WARMINGS_COMPARED ? agenda->n_warmings - WARMINGS_COMPARED : 0;
    while (index < agenda->n_warmings &&
           memcmp(&agenda->warmings[index], warming, sizeof *warming) != 0)
        index++;
    if (index > G_MAXUINT16)
        return;
    if (index == agenda->n_warmings)
        agenda->warmings[agenda->n_warmings++] = *warming;
    agenda->slots[slot].warming = (guint16)index;
}

static inline void join_next_times(SjAgenda *agenda, guint slot)
{
    guint *heap = agenda->next_times;
    guint at = agenda->n_next_times++;
    for (; at > 0 && heap[(at - 1) / 2] > slot; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = slot;
}

static inline void leave_next_times(SjAgenda *agenda)
{
    guint *heap = agenda->next_times;
    guint count = --agenda->n_next_times, last = heap[count], at = 0;
    for (guint child = 1; child < count; child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1] < heap[child];
        if (heap[child] > last)
            break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
}

static inline void list(SjAgenda *agenda, guint slot)
{
    SjTime time = agenda->time_array[slot];
    agenda->slots[slot].listed = time;
    if (time == agenda->instant)
        join_next_times(agenda, slot);
    else if (time != SJ_NEVER)
        sj_calendar_add(&agenda->calendar, time, &agenda->slots[slot]);
}

static void start_afresh(SjAgenda *agenda)
{
    sj_calendar_clear(&agenda->calendar);
    sj_calendar_init(&agenda->calendar);
    agenda->instant = -1;
    agenda->n_outdated = agenda->n_next_times = 0;
    for (guint slot = 0; slot < agenda->n_slots; slot++)
        list(agenda, slot);
}

void sj_agenda_note(SjAgenda *agenda, guint slot)
{
    SjTime time = agenda->time_array[slot], listed = agenda->slots[slot].listed;
    if (time >= listed && time >= agenda->instant)
        return;
    if (SJ_UNLIKELY(time < agenda->instant ||
                    (listed != SJ_NEVER && ++agenda->n_outdated > 3 * (gsize)agenda->n_slots)))
        start_afresh(agenda);
    else
        list(agenda, slot);
}

/* Moves on to the calendar's next instant, and puts its slots into Next Times. */
static inline void move_on(SjAgenda *agenda, SjTime instant)
{
    SjCalendar *calendar = &agenda->calendar;
    agenda->instant = instant;
    do {
        SjSlot *slot = sj_calendar_take(calendar);
        if (calendar->last - calendar->first > SJ_AGENDA_AHEAD)
            sj_agenda_warm(agenda, calendar->first - 1);
        /* It may be listed twice for one instant; the mark keeps it out of Next Times twice. */
        if (slot->listed == instant) {
            slot->listed = -1;
            join_next_times(agenda, (guint)(slot - agenda->slots));
        } else {
            agenda->n_outdated--;
        }
    } while (sj_calendar_next(calendar) == instant);
}

static inline SjDue first_of_next_times(SjAgenda *agenda)
{
    while (agenda->n_next_times > 0) {
        guint slot = agenda->next_times[0];
        if (agenda->time_array[slot] == agenda->instant)
            return (SjDue){ agenda->instant, slot };
        leave_next_times(agenda);
        list(agenda, slot);
    }
    return (SjDue){ SJ_NEVER, 0 };
}

SjDue sj_agenda_search(SjAgenda *agenda, SjTime latest)
{
    for (;;) {
        SjDue due = first_of_next_times(agenda);
        if (due.time != SJ_NEVER)
            return due;
        SjTime instant = sj_calendar_next(&agenda->calendar);
        if (instant > latest)
            return due;
        move_on(agenda, instant);
    }
}

SjDue sj_agenda_note_and_search(SjAgenda *agenda, guint changed, SjTime latest)
{
    sj_agenda_note(agenda, changed);
    return sj_agenda_search(agenda, latest);
}

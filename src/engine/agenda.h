/* The index over a large Time Array: a calendar of slots. Since it knows which slots come soon, it
 * fetches their blocks' memory ahead of time, which is most of what a large model would wait for.
 */
#pragma once

#include "engine/calendar.h"

constexpr int SJ_AGENDA_AHEAD = 8; /* for blocks; their items are fetched half as far ahead */
constexpr int SJ_WARM_LINES = 7;
constexpr int SJ_WARM_ITEMS = 2;

typedef struct SjRun SjRun;
typedef struct SjNode SjNode;
typedef struct SjAgenda SjAgenda;

/* In bytes from a slot's node: the cache lines that its event will use, and the pointers to the
 * items that it will touch. Slots that are alike share one. */
typedef struct {
    gint32 lines[SJ_WARM_LINES];
    gint32 items[SJ_WARM_ITEMS];
} SjWarming;

typedef void (*SjWake)(SjNode *node, SjRun *run, guint slot);

/* Whom a slot of the Time Array wakes. */
typedef struct {
    SjWake wake;
    SjNode *node;
    SjTime listed;   /* for the agenda: when it is next on it */
    guint32 tag;     /* for the fingerprint: its own, at whatever rank */
    guint16 warming; /* for the agenda: an index */
    guint8 index;    /* among the block's own slots */
    bool is_work;    /* it is not a calendar's */
} SjSlot;

typedef struct {
    SjTime time;
    gsize slot;
} SjDue;

/* A slot that is put off stays where it is listed, and is listed anew when that time comes. One
 * that is brought forward is listed again, and its old entry is passed over. */
struct SjAgenda {
    SjCalendar calendar;
    const SjTime *time_array;
    SjSlot *slots;
    guint n_slots;
    gsize n_outdated;  /* entries that will be passed over */
    SjTime instant;    /* of Next Times; the calendar has nothing earlier */
    guint *next_times; /* a binary heap of the slots listed for `instant` */
    guint n_next_times;
    SjWarming *warmings;
    guint n_warmings;
};

/* All slots are idle. The arrays are borrowed. */
SjAgenda *sj_agenda_new(const SjTime *time_array, SjSlot *slots, guint n_slots);
void sj_agenda_free(SjAgenda *agenda);

void sj_agenda_set_warming(SjAgenda *agenda, guint slot, const SjWarming *warming);

/* The slot's time has changed. */
void sj_agenda_note(SjAgenda *agenda, guint slot);

/* The earliest time and its first slot; SJ_NEVER if nothing is due by `latest`. */
SjDue sj_agenda_search(SjAgenda *agenda, SjTime latest);
SjDue sj_agenda_note_and_search(SjAgenda *agenda, guint changed, SjTime latest);

static inline void sj_agenda_warm(const SjAgenda *agenda, const SjAppointment *coming)
{
    const SjSlot *slot = coming[SJ_AGENDA_AHEAD / 2].thing;
    const SjWarming *warming = &agenda->warmings[slot->warming];
    for (guint i = 0; i < SJ_WARM_ITEMS; i++)
        __builtin_prefetch(
            *(const gpointer *)(gconstpointer)((const char *)slot->node + warming->items[i]));
    slot = coming[SJ_AGENDA_AHEAD].thing;
    warming = &agenda->warmings[slot->warming];
    __builtin_prefetch(&agenda->time_array[slot - agenda->slots]);
    for (guint i = 0; i < SJ_WARM_LINES; i++)
        __builtin_prefetch((const char *)slot->node + warming->lines[i]);
}

/* The same with no latest time. Nearly always the slot that changed was alone in Next Times, and
 * the next will be too. */
[[gnu::always_inline]] static inline SjDue sj_agenda_next(SjAgenda *agenda, gsize changed)
{
    SjCalendar *calendar = &agenda->calendar;
    SjTime time = agenda->time_array[changed];
    if (SJ_UNLIKELY(agenda->n_next_times != 1 || agenda->next_times[0] != changed ||
                    time <= agenda->instant))
        return sj_agenda_note_and_search(agenda, (guint)changed, SJ_BEYOND);
    agenda->slots[changed].listed = time;
    if (time != SJ_NEVER)
        sj_calendar_add(calendar, time, &agenda->slots[changed]);

    sj_calendar_look_ahead(calendar);
    SjAppointment *coming = calendar->first;
    if (SJ_LIKELY(calendar->last - coming > SJ_AGENDA_AHEAD)) {
        SjSlot *slot = coming->thing;
        SjDue due = { coming->due, (gsize)(slot - agenda->slots) };
        if (SJ_LIKELY(coming[1].due != due.time && slot->listed == due.time &&
                      agenda->time_array[due.slot] == due.time)) {
            calendar->first++;
            slot->listed = -1;
            agenda->instant = due.time;
            agenda->next_times[0] = (guint)due.slot;
            sj_agenda_warm(agenda, coming);
            return due;
        }
    }
    agenda->n_next_times = 0;
    return sj_agenda_search(agenda, SJ_BEYOND);
}

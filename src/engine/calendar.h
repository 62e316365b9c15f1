/* A block's own calendar: things in order of the time when they are due, and first in first out
 * among equals. Nothing is added that is due before the latest thing taken.
 *
 * What is due soon, which in a small calendar is everything, lies in a sorted array. The rest lies
 * in a radix wheel, so that the cost for each thing does not grow with their number. */
#pragma once

#include "engine/wheel.h"

typedef struct {
    SjAppointment *first; /* the sorted array is [first, last) */
    SjAppointment *last;
    SjTime horizon; /* what is due up to here belongs in the array */
    SjWheel *wheel;
    SjAppointment *end; /* its storage is [start, end) */
    SjAppointment *start;
} SjCalendar;

constexpr int SJ_CALENDAR_LONGEST_SHIFT = 64; /* appointments that an insertion may move aside */
constexpr int SJ_CALENDAR_AHEAD = 16; /* it fetches things from memory at least this far ahead */

void sj_calendar_init(SjCalendar *calendar);
void sj_calendar_clear(SjCalendar *calendar);

void sj_calendar_insert(SjCalendar *calendar, SjTime due, gpointer thing);
void sj_calendar_refill(SjCalendar *calendar);

/* Lengthens the sorted array beyond SJ_CALENDAR_AHEAD, if that is cheap. */
void sj_calendar_top_up(SjCalendar *calendar);

static inline void sj_calendar_add(SjCalendar *calendar, SjTime due, gpointer thing)
{
    if (due > calendar->horizon)
        sj_wheel_add(calendar->wheel, due, thing);
    else if (calendar->last != calendar->end &&
             calendar->last - calendar->first <= SJ_CALENDAR_LONGEST_SHIFT)
        sj_appointment_sort_in(calendar->first, calendar->last++, (SjAppointment){ due, thing });
    else
        sj_calendar_insert(calendar, due, thing);
}

/* The earliest time, or SJ_NEVER. */
static inline SjTime sj_calendar_next(const SjCalendar *calendar)
{
    if (SJ_LIKELY(calendar->first != calendar->last))
        return calendar->first->due;
    return calendar->wheel ? sj_wheel_next(calendar->wheel) : SJ_NEVER;
}

/* The earliest thing, or nullptr. It may have to be searched for. */
gpointer sj_calendar_peek(const SjCalendar *calendar);

/* Call it before taking one. */
static inline void sj_calendar_look_ahead(SjCalendar *calendar)
{
    if (calendar->last - calendar->first < SJ_CALENDAR_AHEAD)
        return;
    __builtin_prefetch(calendar->first[SJ_CALENDAR_AHEAD - 1].thing);
    if (SJ_UNLIKELY(calendar->last - calendar->first == SJ_CALENDAR_AHEAD))
        sj_calendar_top_up(calendar);
}

/* Takes the earliest thing, once its time has come. */
static inline gpointer sj_calendar_take(SjCalendar *calendar)
{
    if (SJ_UNLIKELY(calendar->first == calendar->last))
        sj_calendar_refill(calendar);
    sj_calendar_look_ahead(calendar);
    return calendar->first++->thing;
}

/* Appends its things to `things`, in no particular order. */
void sj_calendar_list(const SjCalendar *calendar, GPtrArray *things);

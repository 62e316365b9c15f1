/* Model time: an exact count of ticks, and the units in which people write it. */
#pragma once

#include "base/likely.h"

#include <glib.h>

typedef gint64 SjTime;

/* 2^9 * 3^3 * 5^6 * 7, so that tenths, thirds, sevenths and seconds of an hour are all exact. */
constexpr double SJ_TICKS_PER_UNIT = 1512000000.0;
constexpr double SJ_CLOCK_RANGE = 6e9; /* in time units */

#define SJ_NEVER G_MAXINT64
/* Finite, but past the clock's range: an error only for a run that would get there. */
#define SJ_BEYOND (G_MAXINT64 - 1)
#define SJ_LAST_TICK ((SjTime)(SJ_CLOCK_RANGE * SJ_TICKS_PER_UNIT))

typedef enum {
    SJ_UNIT_MS,
    SJ_UNIT_S,
    SJ_UNIT_MIN,
    SJ_UNIT_H,
    SJ_UNIT_D,
    SJ_UNIT_WK,
    SJ_N_TIME_UNITS
} SjTimeUnit;

const char *sj_time_unit_symbol(SjTimeUnit unit); /* "min" */
const char *sj_time_unit_plural(SjTimeUnit unit); /* "minutes" */
bool sj_time_unit_parse(const char *symbol, SjTimeUnit *unit);
double sj_time_unit_convert(double amount, SjTimeUnit from, SjTimeUnit to);

static inline SjTime sj_time_from_units_in_range(double units)
{
    return (SjTime)(units * SJ_TICKS_PER_UNIT + 0.5);
}

/* The nearest tick to `units`, which is not negative. Infinity is SJ_NEVER. */
static inline SjTime sj_time_from_units(double units)
{
    if (SJ_LIKELY(units <= SJ_CLOCK_RANGE))
        return sj_time_from_units_in_range(units);
    return units > G_MAXDOUBLE ? SJ_NEVER : SJ_BEYOND;
}

static inline double sj_time_to_units(SjTime time)
{
    return (double)time / SJ_TICKS_PER_UNIT;
}

/* `start + duration`, neither negative, saturating at SJ_BEYOND or SJ_NEVER. */
static inline SjTime sj_time_after(SjTime start, SjTime duration)
{
    guint64 sum = (guint64)start + (guint64)duration;
    if (SJ_LIKELY(sum <= (guint64)SJ_LAST_TICK))
        return (SjTime)sum;
    return duration == SJ_NEVER || start == SJ_NEVER ? SJ_NEVER : SJ_BEYOND;
}

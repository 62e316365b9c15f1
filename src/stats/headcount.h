/* A level that counts things as they come and go. Its area is the times at which they went less
 * those at which they came, which is exact, and takes no multiplication. */
#pragma once

#include "base/clock.h"

/* All zeros is a count that has been 0 from time 0. */
typedef struct [[gnu::packed, gnu::aligned(8)]] {
    gint32 value;
    gint32 max; /* of the values that lasted */
    __int128 balance;
    SjTime since; /* kept only while `value` is above `max` */
} SjHeadcount;

static inline void sj_headcount_add(SjHeadcount *count, SjTime now, gint32 change)
{
    gint32 old = count->value;
    count->value += change;
    if (change > 0)
        count->balance -= (__int128)(guint64)now * change;
    else
        count->balance += (__int128)(guint64)now * -change;
    if (SJ_UNLIKELY((change > 0 ? count->value : old) > count->max)) {
        if (old > count->max && now > count->since)
            count->max = old;
        count->since = now;
    }
}

/* These are as for a level; see stats/level.h. */
void sj_headcount_restart(SjHeadcount *count, SjTime now);
double sj_headcount_area(const SjHeadcount *count, SjTime now);
double sj_headcount_mean(const SjHeadcount *count, SjTime from, SjTime now);
double sj_headcount_max(const SjHeadcount *count);

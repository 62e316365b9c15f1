/* A time for each row of a roster, and the earliest of them: a tournament in groups, which adds a
 * seventh to the memory of the times themselves. */
#pragma once

#include "blocks/flow/roster.h"

typedef struct {
    SjTime earliest;
    guint n_levels;
    SjTime *levels[12]; /* the first is the roster's column, and the last is `earliest` */
} SjRowTimes;

SjRowTimes *sj_row_times_new(SjRoster *roster, SjRun *run);
void sj_row_times_clear(SjRowTimes *times);

/* Call it after sj_roster_make_room(). */
void sj_row_times_rebuild(SjRowTimes *times, const SjRoster *roster);

/* For the row that has just been added. Set a row's time to SJ_NEVER before removing it. */
void sj_row_times_add(SjRowTimes *times, SjRow row, SjTime time);
void sj_row_times_set(SjRowTimes *times, SjRow row, SjTime time);

/* The first row that has the earliest time, which is not SJ_NEVER. */
SjRow sj_row_times_first(const SjRowTimes *times);

static inline SjTime sj_row_time(const SjRowTimes *times, SjRow row)
{
    return times->levels[0][row];
}

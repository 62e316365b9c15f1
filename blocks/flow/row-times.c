#include "blocks/flow/row-times.h"

constexpr gsize GROUP = SJ_ROWS_IN_A_GROUP;

SjRowTimes *sj_row_times_new(SjRoster *roster, SjRun *run)
{
    SjRowTimes *times = sj_run_alloc(run, SjRowTimes, 1);
    times->earliest = SJ_NEVER;
    sj_roster_add_column(roster, run, times->levels[0]);
    return times;
}

void sj_row_times_clear(SjRowTimes *times)
{
    for (guint level = 1; level + 1 < times->n_levels; level++)
        g_free(times->levels[level]);
}

static gsize groups_for(gsize count)
{
    return (count + GROUP - 1) / GROUP;
}

static void blank(SjTime *level, gsize from, gsize end)
{
    while (from < end)
        level[from++] = SJ_NEVER;
}

static SjTime earliest_in(const SjTime *group)
{
    SjTime earliest = group[0];
#pragma GCC unroll 8
    for (gsize i = 1; i < GROUP; i++)
        earliest = MIN(earliest, group[i]);
    return earliest;
}

/* Groups of rows that are not yet in use stay untouched, and so take no memory. */
void sj_row_times_rebuild(SjRowTimes *times, const SjRoster *roster)
{
    sj_row_times_clear(times);
    gsize n_used = groups_for(roster->end);
    blank(times->levels[0], roster->end, n_used * GROUP);
    guint level = 1;
    for (gsize n_groups = roster->room / GROUP; n_groups > 1; level++) {
        n_groups = groups_for(n_groups);
        times->levels[level] = g_new(SjTime, n_groups * GROUP);
        for (gsize i = 0; i < n_used; i++)
            times->levels[level][i] = earliest_in(times->levels[level - 1] + i * GROUP);
        blank(times->levels[level], n_used, n_groups * GROUP);
        n_used = n_groups;
    }
    times->levels[level] = &times->earliest;
    times->n_levels = level + 1;
}

void sj_row_times_add(SjRowTimes *times, SjRow row, SjTime time)
{
    if (row % GROUP == 0)
        blank(times->levels[0], row, row + GROUP);
    sj_row_times_set(times, row, time);
}

void sj_row_times_set(SjRowTimes *times, SjRow row, SjTime time)
{
    for (gsize level = 0, place = row;; level++, place /= GROUP) {
        SjTime *own = times->levels[level], old = own[place];
        own[place] = time;
        if (old == time || level + 1 == times->n_levels)
            return;
        SjTime above = times->levels[level + 1][place / GROUP];
        if (time > above)
            time = old == above ? earliest_in(own + place / GROUP * GROUP) : above;
    }
}

SjRow sj_row_times_first(const SjRowTimes *times)
{
    gsize place = 0;
    for (guint level = times->n_levels - 1; level-- > 0;) {
        place *= GROUP;
        while (times->levels[level][place] != times->earliest)
            place++;
    }
    return (SjRow)place;
}

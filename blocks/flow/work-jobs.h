/* The unfinished jobs of an activity whose work can be interrupted: the rows of a roster, with only
 * the columns that its settings need. An item's `time` is the duration of the phase that it is in.
 */
#pragma once

#include "base/bitset.h"
#include "blocks/flow/row-heap.h"
#include "blocks/flow/row-times.h"

typedef struct {
    bool is_timed : 1; /* it runs, or is due at this very instant */
    bool runs : 1;
    bool is_paused : 1; /* until its turn comes */
    bool is_aside : 1;  /* displaced from its place */
    bool is_fresh : 1;  /* it was displaced, and up to `resumed` has not worked since */
} SjJobState;

typedef struct {
    SjRoster roster;
    SjJobState *states;
    SjRowTimes *dues; /* on the work's clock; SJ_NEVER unless it is timed */
    SjTime *left;     /* of its phase, unless it is timed */
    SjTime *resumed;  /* when it last began or ceased to work */

    /* The work adds those of these columns that it needs. */
    SjTime *worked;     /* up to `resumed`; for costs */
    SjTime *delays;     /* still to come while it is being set up; else negative */
    SjValue *kinds;     /* that its place is set up for */
    guint32 *n_lacking; /* pools that have taken their units from it */
    double *priorities;
    guint32 *places; /* with priorities: in one of the two heaps */

    SjRowHeap placed; /* the least urgent first, and of equals the latest */
    SjRowHeap aside;  /* the most urgent first */
    SjBitset running; /* counted back from the end of the roster's room */
    SjBitset paused;
    guint n_paused;
} SjJobs;

void sj_jobs_init(SjJobs *jobs, SjRun *run);
void sj_jobs_clear(SjJobs *jobs);

/* It has a place, and neither runs nor is paused. Other jobs may be renumbered. */
SjRow sj_jobs_add(SjJobs *jobs, SjRun *run, SjItem *item, double priority);
void sj_jobs_remove(SjJobs *jobs, const SjRun *run, SjRow job); /* one that is so again */

void sj_job_set_aside(SjJobs *jobs, SjRow job, bool is_aside);

/* A pool asks only about items that came with units, and so with a side record. SJ_NO_ROW if the
 * item's work is over. */
static inline SjRow sj_job_of(const SjRun *run, const SjItem *item)
{
    return (SjRow)sj_item_side(run, item)->note - 1;
}

/* The first job from this row on, or SJ_NO_ROW. */
static inline SjRow sj_jobs_from(const SjJobs *jobs, SjRow row)
{
    return sj_roster_from(&jobs->roster, row);
}

static inline SjItem *sj_job_item(const SjJobs *jobs, SjRow job)
{
    return jobs->roster.items[job];
}

static inline SjTime sj_job_delay(const SjJobs *jobs, SjRow job)
{
    return jobs->delays ? jobs->delays[job] : -1;
}

static inline guint sj_job_n_lacking(const SjJobs *jobs, SjRow job)
{
    return jobs->n_lacking ? jobs->n_lacking[job] : 0;
}

static inline void sj_job_set_running(SjJobs *jobs, SjRow job, bool runs)
{
    jobs->states[job].runs = runs;
    if (runs)
        sj_bitset_add(&jobs->running, jobs->roster.room - 1 - job);
    else
        sj_bitset_remove(&jobs->running, jobs->roster.room - 1 - job);
}

static inline void sj_job_set_paused(SjJobs *jobs, SjRow job, bool is_paused)
{
    if (jobs->states[job].is_paused == is_paused)
        return;
    jobs->states[job].is_paused = is_paused;
    if (is_paused) {
        jobs->n_paused++;
        sj_bitset_add(&jobs->paused, job);
    } else {
        jobs->n_paused--;
        sj_bitset_remove(&jobs->paused, job);
    }
}

/* For each of these two, there is one. */
static inline SjRow sj_jobs_latest_running(const SjJobs *jobs)
{
    SjRow room = jobs->roster.room;
    return room - 1 - sj_bitset_next(&jobs->running, room - jobs->roster.end, room);
}

static inline SjRow sj_jobs_earliest_paused(const SjJobs *jobs)
{
    return sj_bitset_next(&jobs->paused, jobs->roster.first, jobs->roster.end);
}

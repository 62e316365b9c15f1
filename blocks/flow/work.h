/* An activity's work, where that is more than a plain delay. Shared by work.c, which says which
 * jobs run, and work-places.c, which says who has a place.
 *
 * Work that nothing can interrupt is *steady*. It has no jobs: its items lie in a calendar, each
 * with its delay as its `time`. */
#pragma once

#include "blocks/flow/activity.h"
#include "blocks/flow/work-jobs.h"
#include "blocks/resources/pool.h"

/* A place that has no job. */
typedef struct {
    SjValue kind;
    gconstpointer finished; /* the item that still fills it, or nullptr */
} SjSetUp;

struct SjWork {
    SjActivity *activity;
    SjCalendar calendar; /* if it is steady; by the work's clock */
    SjJobs jobs;
    gint64 n_running;   /* jobs that run, or items in the calendar */
    gint64 n_finished;  /* or due at this very instant, which nothing interrupts */
    gint64 n_placeless; /* inside, but displaced from their places */
    bool down;
    bool is_steady;
    bool pauses_when_down; /* these three are its settings' */
    bool pauses_when_cut;
    bool preempts;
    gint64 most_capacity;
    SjCosts *costs;

    /* With shared processors the work's clock runs slower than the model's. */
    double processors; /* 0 if they are not shared */
    SjTime clock;
    double fraction; /* of a tick, beyond `clock` */
    SjTime clock_read;
    SjTime posted; /* when, by the model's clock, the next job is due */

    GArray *set_ups; /* SjSetUp, the longest without a job first */

    SjLevel offered; /* max(capacity, working + blocked) */
    SjLevel stopped; /* of those, neither working nor blocked while it is down */
    SjLevel setting_up;
    SjLevel processors_used;
};

static inline const SjSetting *sj_work_setting(const SjWork *work, guint index)
{
    return work->activity->node.plan->settings[index];
}

static inline gint64 sj_work_free_places(const SjWork *work)
{
    return work->activity->capacity - (gint64)work->activity->length.value + work->n_placeless;
}

static inline double sj_work_pace(const SjWork *work)
{
    return work->processors > 0 && (double)work->n_running > work->processors
               ? work->processors / (double)work->n_running
               : 1;
}

/* By the work's clock; or SJ_NEVER. */
static inline SjTime sj_work_first_due(const SjWork *work)
{
    if (work->is_steady)
        return sj_calendar_next(&work->calendar);
    return work->jobs.dues->earliest;
}

/* By the model's clock; or SJ_NEVER. */
SjTime sj_work_next_due(SjWork *work, const SjRun *run);

/* Call it before any change of which jobs run, and sj_work_balance() afterwards. */
void sj_work_read_clock(SjWork *work, const SjRun *run);
void sj_work_balance(SjWork *work, SjRun *run);

/* Lets the latest job to enter run, when its turn comes. */
void sj_work_start(SjWork *work, SjRun *run, SjRow job);
void sj_work_start_steadily(SjWork *work, SjRun *run, SjItem *item, SjTime delay);
/* Stops it, and takes it out of turn. It is not due at this instant. */
void sj_work_shelve(SjWork *work, SjRun *run, SjRow job);
/* Forgets a job that neither runs nor is paused, and charges its item for the time worked. */
void sj_work_drop(SjWork *work, SjRun *run, SjRow job, bool keeps_place);

/* Negative if it is due at this instant. */
SjTime sj_work_time_left(const SjWork *work, SjRow job);
void sj_work_run_hooks(SjWork *work, SjRun *run, guint table, SjItem *item);

/* An activity's work, where that is more than a plain delay. Shared by work.c, which says which
 * jobs run, and work-places.c, which says who has a place.
 *
 * Work that nothing can interrupt is *steady*. It has no jobs: its items lie in a calendar, each
 * with its delay as its `time`. */
#pragma once

#include "blocks/flow/activity.h"
#include "blocks/resources/pool.h"

typedef struct {
    GList link;     /* among all that are unfinished */
    SjHeapNode due; /* while it runs, on the work's clock */
    SjHeapNode
        rank; /* among the running, latest first; the paused, earliest first; or those aside */
    SjHeapNode urgency; /* among those that have a place, if the activity preempts */
    SjItem *item;
    guint64 order;   /* of entry */
    SjTime duration; /* of the phase that it is in */
    SjTime left;     /* of that, unless it runs */
    SjTime delay;    /* still to come while it is being set up; else negative */
    SjTime worked;   /* up to `resumed` */
    SjTime resumed;
    SjTime displaced_at; /* what `worked` was when it was last displaced; else negative */
    double priority;
    SjValue kind;    /* that its place is set up for */
    guint n_lacking; /* pools that have taken their units from it */
    bool aside;      /* displaced from its place */
} SjWorkpiece;

/* A place that has no job. */
typedef struct {
    SjValue kind;
    gconstpointer finished; /* the item that still fills it, or nullptr */
} SjSetUp;

struct SjWork {
    SjActivity *activity;
    SjCalendar calendar; /* if it is steady; by the work's clock */
    GQueue jobs;
    SjHeap due;
    SjHeap running;
    SjHeap paused;
    SjHeap placed;      /* the least urgent first, and of equals the latest */
    SjHeap aside;       /* the most urgent first */
    gint64 n_running;   /* those in `running`, or in the calendar */
    gint64 n_finished;  /* or due at this very instant, which nothing interrupts */
    gint64 n_placeless; /* inside, but displaced from their places */
    bool down;
    bool is_steady;
    bool pauses_when_down; /* these three are its settings' */
    bool pauses_when_cut;
    bool preempts;
    gint64 most_capacity;
    SjSlab spare_jobs;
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
    return work->due ? work->due->major : SJ_NEVER;
}

static inline void sj_work_seat(SjWork *work, SjWorkpiece *job)
{
    if (work->preempts)
        sj_heap_place(&work->placed, &job->urgency, sj_heap_key(-job->priority), ~job->order);
}

/* A pool asks only about items that came with units, and so with a side record. */
static inline void sj_work_note_job(const SjRun *run, const SjItem *item, SjWorkpiece *job)
{
    if (item->side)
        sj_item_side(run, item)->seat = job;
}

/* Call it before any change of which jobs run, and sj_work_balance() afterwards. */
void sj_work_read_clock(SjWork *work, const SjRun *run);
void sj_work_balance(SjWork *work, SjRun *run);

/* Lets a job that has a place, and does not run, run when its turn comes. */
void sj_work_enlist(SjWork *work, SjWorkpiece *job);
/* The same for the latest to enter. */
void sj_work_start(SjWork *work, SjRun *run, SjWorkpiece *job);
void sj_work_start_steadily(SjWork *work, SjRun *run, SjItem *item, SjTime delay);
/* Stops it, and takes it out of the heaps. It is not due at this instant. */
void sj_work_shelve(SjWork *work, SjRun *run, SjWorkpiece *job);
/* Forgets a job that is in no heap, and charges its item for the time worked. */
void sj_work_drop(SjWork *work, SjRun *run, SjWorkpiece *job, bool keeps_place);

/* Negative if it is due at this instant. */
SjTime sj_work_time_left(const SjWork *work, const SjWorkpiece *job);
void sj_work_run_hooks(SjWork *work, SjRun *run, guint table, SjItem *item);

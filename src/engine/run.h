/* One replication. It owns all its state, advances in resumable steps, and gives the same numbers
 * however it is stepped and whoever watches. Use it from one thread at a time. */
#pragma once

#include "engine/observer.h"
#include "engine/program.h"

typedef struct SjRun SjRun;

typedef enum { SJ_RUN_GOING, SJ_RUN_ENDED, SJ_RUN_FAILED } SjRunState;

/* Replications count from 1. */
SjRun *sj_run_new(SjProgram *program, guint replication);
void sj_run_free(SjRun *run);

/* The observer is copied. nullptr removes it. */
void sj_run_observe(SjRun *run, const SjObserver *observer);

/* From now on the observer's gauge hears of the observation of which `result` is a statistic. */
void sj_run_tap(SjRun *run, guint result, guint number);

/* Goes on until the run is over, or all that is due up to `until` has happened, or about `steps`
 * steps are done (a step is an event or a move, some tens of nanoseconds), whichever is first. */
SjRunState sj_run_advance(SjRun *run, SjTime until, guint64 steps);

/* Does the next event and all that follows from it in Current Events, up to about `steps`. */
SjRunState sj_run_step(SjRun *run, guint64 steps);

const SjProgram *sj_run_program(const SjRun *run);
SjTime sj_run_time(const SjRun *run); /* of the latest event, or of the end */
SjTime sj_run_next_time(SjRun *run);  /* of what comes next, the end included; or SJ_NEVER */
guint64 sj_run_events(const SjRun *run);
guint64 sj_run_items(const SjRun *run); /* in the model now */

/* An entry of one of the Executive's arrays. */
typedef struct {
    guint block; /* SJ_NO_BLOCK for the slot of conditions on time */
    SjTime time; /* SJ_NEVER in an idle slot */
} SjPosting;

/* Each gives an array of SjPosting; unref it. The Time Array is in order of rank, Current Events in
 * the order in which they will be served. An observer may call these. */
GArray *sj_run_time_array(const SjRun *run);
GArray *sj_run_current_events(const SjRun *run);

/* Its warnings, and its error if it failed. */
const SjDiagnostics *sj_run_diagnostics(const SjRun *run);

/* Fills `n_results` values with the results so far. NaN is a statistic of no data. */
void sj_run_results(SjRun *run, double *values);
/* One of them, which is not a <result>. An observer's gauge may call both. */
double sj_run_result(SjRun *run, guint index);
/* Whether that one changes between events, as a tank's level does; and if so, what it comes to by a
 * time before which nothing is due. */
bool sj_run_result_drifts(SjRun *run, guint index);
double sj_run_result_ahead(SjRun *run, guint index, SjTime time);

/* What a block looks like at one moment. Fields that mean nothing for a block are 0. */
typedef struct {
    gint64 length;   /* items inside; for a pool, units busy */
    gint64 working;  /* of those, being worked on */
    gint64 blocked;  /* of those, finished and refused */
    gint64 waiting;  /* in a queue of its own, beside those inside */
    gint64 count;    /* items that have left it, or exited by it, from time 0 */
    double capacity; /* may be infinite */
    SjValue value;   /* of a value block; the latest that a record saw */
    SjTime started;  /* with `due`: the work that ends next, if `working` */
    SjTime due;
    double filled; /* of a tank, from 0 to 1 */
    bool has_value;
    bool down;
    bool closed; /* a gate that is shut; a block that is off shift */
} SjBlockView;

void sj_run_view(const SjRun *run, guint block, SjBlockView *view);
/* The same, with all that follows a tank's level as at a time before which nothing is due. */
void sj_run_view_ahead(SjRun *run, guint block, SjTime time, SjBlockView *view);

/* Fills `values` with an attribute of the first `count` items that a block lists, and leaves the
 * rest alone. It takes time for each item that the block holds. */
void sj_run_view_items(SjRun *run, guint block, guint attribute, SjValue *values, guint count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SjRun, sj_run_free)

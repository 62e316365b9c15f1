/* Finding items that wait on each other in a circle.
 *
 * Every wait is first taken to be endless. Those that have hope are set free, and then those whose
 * leads are free (engine/inquiry.h), until no more can be. A circle among the rest is a deadlock.
 */
#pragma once

#include "engine/run.h"

typedef struct {
    SjTime since;
    GArray *blocks; /* guint: the circle, each waiting for the next; the first holds items */
    guint64 item;   /* one that waits in it; or 0 if only processes of scripts do */
} SjDeadlock;

/* The deadlocks that are certain just now, the earliest first; unref it. There are none
 * while Current Events has work. It changes nothing, and
 * takes time for each block that holds items and for each hold on a pool that is waited for. */
GArray *sj_run_find_deadlocks(SjRun *run);

/* "since time 7, items wait on each other in a circle (a → b → a)". Free it. */
char *sj_deadlock_describe(const SjDeadlock *deadlock, const SjProgram *program);

/* For the engine itself. Warns of each deadlock, unless it has done so already. The second does so
 * in a run that has no end, each time that its items have doubled: it may never finish. */
void sj_report_deadlocks(SjRun *run);
void sj_report_deadlocks_if_piling_up(SjRun *run);

/* What a study, which counts replications in order, shares with the pool that runs them. */
#pragma once

#include "study/annex.h"
#include "study/details.h"
#include "study/tally.h"

/* Its replications count from 1 here; the nth has the random numbers of number `skipped` + n. While
 * it is in a pool, the pool's lock guards all that changes. */
struct SjStudy {
    SjProgram *program;
    const SjProgramInfo *info;
    guint skipped;
    guint total;           /* asked for */
    guint room;            /* rows of `values` */
    GBytes *bytes;         /* owns `values` */
    double *values;        /* each row is written by the one worker that runs it */
    guint64 *fingerprints; /* likewise; an atomic RC box */

    SjJobPool *pool;   /* or nullptr */
    guint begun;       /* replications 1 to this were given to workers */
    guint done;        /* 1 to this have ended and been handed in */
    guint wanted;      /* those after this no longer matter */
    GHashTable *early; /* what those that ended ahead of their turn have to hand in */
    gsize held;        /* bytes in `early` */
    SjTally *tally;
    SjDetails *details; /* or nullptr */
    bool failed;
};

/* study.c. Describes a run that is over, writing its results into the study's own row. The outcome
 * borrows all but its details. */
SjRunOutcome sj_study_read_run(SjStudy *study, SjRun *run, guint replication);

/* Counts an outcome whose row is written, now or in its turn. It may take the details, and what
 * `records` (or nullptr) holds. */
void sj_study_hand_in(SjStudy *study, SjRunOutcome *outcome, GString **records);

guint sj_study_count_lacking(const SjStudy *study);
SjDiagnostics *sj_study_diagnostics(const SjStudy *study); /* a new list */

/* pool.c */
void sj_job_pool_write(SjJobPool *pool, GString *records);
double sj_job_pool_under_way(const SjJobPool *pool, const SjStudy *study); /* in replications */
double sj_share_of_run(const SjProgramInfo *info, SjTime time);

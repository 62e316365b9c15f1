/* What a pool's own threads share with its annex. */
#pragma once

#include "study/study-private.h"

typedef struct SjWorker SjWorker;

struct SjJobPool {
    SjStudyOptions options;
    const SjAnnex *annex; /* or nullptr */

    GMutex lock; /* for all below, the studies, and the workers' `study` and `time` */
    GCond turn;  /* `cancelled`, or a study's `done`, `wanted` or `held`, has changed */
    SjWorker *workers;
    guint n_workers;
    GQueue waiting;  /* the studies that may have a replication to begin, whose turns go round */
    guint64 unbegun; /* about how many replications those have */
    guint64 n_tickets;
    guint n_paused; /* workers that wait for their turn */
    bool has_started;
    gint64 watch_at;
    bool cancelled;
};

/* pool.c. Call these with the lock held. */
/* The study whose turn it is, which has just begun a replication; or nullptr. */
SjStudy *sj_job_pool_take_turn(SjJobPool *pool);
void sj_job_pool_announce(SjJobPool *pool, const SjStudy *study, const SjRunOutcome *outcome);
void sj_job_pool_wake(SjJobPool *pool); /* the workers that wait for their turn */
void sj_job_pool_watch(SjJobPool *pool, const SjStudy *study); /* if that is due */

/* annex.c. The options' annex or the process's, if it admits all the studies; or nullptr. */
const SjAnnex *sj_annex_find(SjStudy *const *studies, guint count, const SjStudyOptions *options);

/* What is added to one study, or to every study that a process runs: a journal, and other
 * processes to share the work. A study that has a log, `prepare` or `allows` is left alone, since
 * those must see each run. */
#pragma once

#include "study/study.h"

typedef struct SjJobPool SjJobPool;

struct SjAnnex {
    /* Before a study runs; it may accept outcomes. false leaves the study's pool alone. */
    bool (*admit)(SjStudy *study, const SjProgram *program, gpointer data);
    /* With each replication as it ends, here or elsewhere; one call at a time for each pool. */
    void (*keep)(const SjProgram *program, const SjRunOutcome *outcome, gpointer data);
    /* May be nullptr. Works beside the pool's threads, with the functions below. */
    void (*share)(SjJobPool *pool, gpointer data);
    guint jobs; /* unless 0, in place of one thread for each core */
    gpointer data;
};

/* While no study runs. It keeps the pointer, which may be nullptr. */
void sj_annex_set(const SjAnnex *annex);

/* Replications `first` to `first + count - 1`, by their true numbers. */
typedef struct {
    SjStudy *study;
    SjProgram *program;
    guint first, count;
} SjBatch;

/* Takes up to `most` replications from the pool; and above `least`, no more than half of what falls
 * to one of `n_sharers`, so that all end together. false if there are none to spare. */
bool sj_job_pool_claim(SjJobPool *pool, guint most, guint least, guint n_sharers, SjBatch *batch);
/* Sets the pool's own threads going. Call it once, after the first claims. */
void sj_job_pool_start(SjJobPool *pool);
/* Takes over the outcome of a replication that was claimed. */
void sj_job_pool_accept(SjJobPool *pool, SjStudy *study, SjRunOutcome *outcome);
/* Whether a batch still matters. It keeps the pool's `watch` going too. */
bool sj_job_pool_awaits(SjJobPool *pool, const SjBatch *batch);

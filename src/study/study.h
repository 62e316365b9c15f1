/* All the replications of a program, on as many cores as wanted. The results, the warnings, the
 * error and the log of exits are those of running them one after another up to the first that
 * fails. */
#pragma once

#include "engine/report.h"
#include "study/summary.h"

/* Results times replications. Past it a study fails at once, with the code "limit". */
#define SJ_STUDY_MOST_VALUES 250000000
constexpr int SJ_STUDY_MOST_JOBS = 4096;

typedef struct SjStudy SjStudy;
typedef struct SjAnnex SjAnnex;

/* All that one replication gives. */
typedef struct {
    guint replication;
    double *values; /* one for each of the program's results; nullptr if it failed */
    guint64 fingerprint;
    SjDiagnostics *diagnostics; /* with an error if, and only if, it failed */
    SjRunDetails *details;      /* or nullptr */
} SjRunOutcome;

void sj_run_outcome_free(SjRunOutcome *outcome);

/* A log of the items that exit, in bounded memory. Both are called on any of the study's threads.
 */
typedef struct {
    /* Appends an item's record, or nothing. Several threads call it at once. */
    void (*append)(const SjExit *exit, guint replication, GString *records, gpointer data);
    /* Takes whole records, in order of replication and then of exit. false cancels the study. */
    bool (*write)(const char *records, gsize size, gpointer data);
    gpointer data;
} SjExitLog;

typedef struct {
    guint jobs;           /* 0 is one for each core; 1 uses the calling thread alone */
    const SjExitLog *log; /* may be nullptr */
    /* May be nullptr. Called every few milliseconds, on any of the study's threads, and the study
     * stands still until it returns. It may ask the study the questions below. false cancels. */
    bool (*watch)(const SjStudy *study, gpointer data);
    gpointer data;
    /* May be nullptr. Called after each slice of each run, by several threads at once. false
     * cancels.
     */
    bool (*allows)(const SjRun *run, gpointer data);
    /* May be nullptr. Called with each new run, by several threads at once. */
    void (*prepare)(SjRun *run, gpointer data);
    /* May be nullptr. Called as `watch` is, but with each replication as it ends, in any order and
     * just before the study has it. false cancels. */
    bool (*ended)(const SjStudy *study, const SjRunOutcome *outcome, gpointer data);
    const SjAnnex *annex; /* unless nullptr, in place of the process's */
} SjStudyOptions;

/* Runs a whole study. `options` may be nullptr. Returns nullptr only if it was cancelled. */
SjSummary *sj_replicate(SjProgram *program, const SjStudyOptions *options);

/* The same in parts. */
SjStudy *sj_study_new(SjProgram *program);
/* `count` replications with the random numbers of `first` and those after it. Its summary counts
 * them from 1; outcomes and messages have their true numbers. */
SjStudy *sj_study_new_from(SjProgram *program, guint first, guint count);
void sj_study_free(SjStudy *study);

/* Asks for `count` replications in all, if that is more. Not while it runs. */
void sj_study_extend(SjStudy *study, guint count);

/* Whether it wants that replication and has not got it. */
bool sj_study_lacks(const SjStudy *study, guint replication);
/* Takes over the outcome of a replication that ran elsewhere, in any order, but not while the study
 * runs. Returns false if it did not lack that one. */
bool sj_study_accept(SjStudy *study, SjRunOutcome *outcome);

/* Counts `run`, which the caller has taken to its end or its failure, as the next replication. */
void sj_study_add(SjStudy *study, SjRun *run);

/* Runs the replications that remain. Returns false if it was cancelled; what is done is kept, and
 * unless it had a log it may be finished later. */
bool sj_study_finish(SjStudy *study, const SjStudyOptions *options);
/* The same for several in one pool, a replication of each in turn. A log is for one study only. */
bool sj_studies_finish(SjStudy *const *studies, guint count, const SjStudyOptions *options);

bool sj_study_has_failed(const SjStudy *study);
guint sj_study_done(const SjStudy *study);           /* replications 1 to this have ended */
SjSummary *sj_study_summarize(const SjStudy *study); /* of those */
double sj_study_progress(const SjStudy *study); /* from 0 to 1; negative if it cannot be known */

/* The same for a study that has `done` replications behind it and the next at `time`. */
double sj_progress_at(const SjProgramInfo *info, guint done, SjTime time);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SjRunOutcome, sj_run_outcome_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SjStudy, sj_study_free)

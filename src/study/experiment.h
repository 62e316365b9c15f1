/* Variants of one model, run as one pool of jobs, each a replication of a variant.
 *
 * Replication n of every variant has the same random numbers, and no result depends on how many
 * threads there are or where a job ran. A variant that fails leaves the others alone. Use an
 * experiment from one thread at a time; any thread will do. */
#pragma once

#include "study/saved-work.h"

typedef struct SjExperiment SjExperiment;

/* It copies the document, which is then free to change. */
SjExperiment *sj_experiment_new(const SjDocument *document);
void sj_experiment_free(SjExperiment *experiment);
/* The copy, with no variant's settings and no <scenario> or <vary>. */
const SjDocument *sj_experiment_document(const SjExperiment *experiment);

/* From now on its replications are saved in, and taken from, the saved work of its document, which
 * must outlast its runs. */
void sj_experiment_save_work(SjExperiment *experiment, SjSavedWork *work);

/* An SjFileStamp for each data file that a variant has read. */
const GArray *sj_experiment_files(const SjExperiment *experiment);

/* Variants added from now on gather the percentile or the groups that the address may name. */
void sj_experiment_ask_for(SjExperiment *experiment, const char *address);

/* As `--set ADDRESS=VALUE`; see sj_command_override(). */
typedef struct {
    const char *address;
    const char *value;
} SjOverride;

typedef struct {
    const char *name;
    const SjOverride *settings;
    guint n_settings;
    guint first;        /* the number of its first replication; 0 means 1 */
    guint replications; /* how many; 0 means as its model says */
} SjVariant;

/* Copies and compiles a variant, and returns its index, from 0. If a setting is refused or it does
 * not compile, it has failed from the start. */
guint sj_experiment_add(SjExperiment *experiment, const SjVariant *variant);
/* Asks for that many replications of a variant in all, if that is more. */
void sj_experiment_extend(SjExperiment *experiment, guint variant, guint replications);

guint sj_experiment_count(const SjExperiment *experiment);
/* With `first` and `replications` filled in; one that did not compile has no replications. */
const SjVariant *sj_experiment_variant(const SjExperiment *experiment, guint variant);
SjProgram *sj_experiment_program(const SjExperiment *experiment, guint variant); /* or nullptr */

typedef struct {
    guint variant;
    guint replication; /* its true number, from the variant's `first` */
} SjJob;

/* Both functions may be nullptr. They are called on any of the pool's threads, one call at a time,
 * and may ask the questions below. false cancels. */
typedef struct {
    guint jobs; /* 0 is one for each core; 1 uses the calling thread alone */
    bool (*watch)(const SjExperiment *experiment, gpointer data); /* every few milliseconds */
    /* With each job as it ends, in any order, just before it is accepted. */
    bool (*ended)(const SjExperiment *experiment, SjJob job, const SjRunOutcome *outcome,
                  gpointer data);
    gpointer data;
} SjExperimentOptions;

/* Runs all the jobs that are pending, a replication of each variant in turn. `options` may be
 * nullptr. Returns false if it was cancelled: what is done is kept, and the next call goes on. */
bool sj_experiment_run(SjExperiment *experiment, const SjExperimentOptions *options);

/* What is known so far. */

bool sj_experiment_has_failed(const SjExperiment *experiment, guint variant);
guint sj_experiment_done(const SjExperiment *experiment, guint variant); /* with none missing */
/* Of those replications, which it counts from 1; nullptr if the variant did not compile. Variants
 * may list different results, so find each by its address. Unref it. */
SjSummary *sj_experiment_summarize(const SjExperiment *experiment, guint variant);
/* A new list: those of its settings and of compiling it, and then those of its runs. */
SjDiagnostics *sj_experiment_diagnostics(const SjExperiment *experiment, guint variant);
double sj_experiment_progress(const SjExperiment *experiment); /* from 0 to 1 */

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SjExperiment, sj_experiment_free)

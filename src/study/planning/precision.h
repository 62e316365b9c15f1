/* Adds replications until chosen results are known well enough. They are added in stages whose
 * sizes follow from the results alone, so the answer is the same for any number of jobs. */
#pragma once

#include "study/experiment.h"

/* Fewer would now and then agree by luck, and stop with an interval that is too narrow. */
constexpr guint SJ_PRECISION_LEAST = 30;
constexpr guint SJ_PRECISION_USUAL_CAP = 10000;

typedef struct {
    const char *address;
    double half_width; /* in the result's unit, or as a share of its mean */
    bool is_relative;
} SjTarget;

/* Reads "5%" or "0.2" into `target`. false unless it is above 0. */
bool sj_target_parse(const char *text, SjTarget *target);

/* Runs a variant, which has been asked for no more than SJ_PRECISION_LEAST replications or `cap`,
 * until each target is met, it has `cap` replications or it fails. Errors in the targets, and the
 * warning `imprecise` for each that is not met, go to `diagnostics`. false if it is cancelled. */
bool sj_precision_reach(SjExperiment *experiment, guint variant, const SjTarget *targets,
                        guint n_targets, guint cap, const SjExperimentOptions *options,
                        SjDiagnostics *diagnostics);

/* Adds the model as it is, fit for the above, with any percentile or group that a target names. */
guint sj_precision_add_variant(SjExperiment *experiment, const SjTarget *targets, guint n_targets,
                               guint cap);

/* The replications that the target seems to need: no more than the summary has if it is met, and
 * infinite if there is no telling. */
double sj_precision_needs(const SjSummary *summary, const SjTarget *target);

/* "line.wait.mean is 3.21 ± 0.15 min, within the 5% asked for". Free it. */
char *sj_precision_remark(const SjSummary *summary, const SjTarget *target);

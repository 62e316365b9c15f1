#include "study/planning/precision.h"

#include "study/choice.h"
#include "study/format.h"

#include <math.h>

/* So many must agree before a result counts as constant, and not as an event that is rare. */
constexpr guint LEAST_IF_ALL_AGREE = 300;
/* To stop at the first narrow interval is to favour those that are too narrow, so a target must be
 * met again after so many more. */
constexpr guint SECOND_LOOK = 30;
constexpr double MOST_GROWTH = 4;
constexpr double LEAST_GROWTH = 1.1;

bool sj_target_parse(const char *text, SjTarget *target)
{
    g_autofree char *number = g_strstrip(g_strdup(text));
    target->is_relative = g_str_has_suffix(number, "%");
    if (target->is_relative)
        number[strlen(number) - 1] = '\0';
    if (!sj_number_parse(number, &target->half_width))
        return false;
    target->half_width /= target->is_relative ? 100 : 1;
    return target->half_width > 0;
}

guint sj_precision_add_variant(SjExperiment *experiment, const SjTarget *targets, guint n_targets,
                               guint cap)
{
    for (guint i = 0; i < n_targets; i++)
        sj_experiment_ask_for(experiment, targets[i].address);
    return sj_experiment_add(experiment,
                             &(SjVariant){ "", .replications = MIN(cap, SJ_PRECISION_LEAST) });
}

static SjEstimate estimate_of(const SjSummary *summary, const SjTarget *target, guint *result)
{
    return sj_program_find_result(sj_summary_program(summary), target->address, result)
               ? sj_summary_estimate(summary, *result)
               : (SjEstimate){ 0, NAN, NAN };
}

double sj_precision_needs(const SjSummary *summary, const SjTarget *target)
{
    guint result;
    SjEstimate estimate = estimate_of(summary, target, &result);
    if (isnan(estimate.half_width))
        return INFINITY;
    double done = sj_summary_replications(summary);
    double least = estimate.half_width > 0 ? SJ_PRECISION_LEAST : LEAST_IF_ALL_AGREE;
    double wanted = target->half_width * (target->is_relative ? fabs(estimate.mean) : 1);
    double excess = estimate.half_width > 0 ? estimate.half_width / wanted : 0;
    return ceil(fmax(done * excess * excess, least * done / estimate.count));
}

char *sj_precision_remark(const SjSummary *summary, const SjTarget *target)
{
    const SjProgram *program = sj_summary_program(summary);
    guint result;
    SjEstimate estimate = estimate_of(summary, target, &result);
    if (estimate.count == 0)
        return g_strdup_printf("%s has no value", target->address);
    g_autofree char *found = sj_estimate_format(
        estimate, sj_program_result(program, result).measure, sj_program_info(program)->unit);
    char asked[SJ_NUMBER_SIZE], count[SJ_NUMBER_SIZE];
    sj_number_brief(asked, target->half_width * (target->is_relative ? 100 : 1), 6);
    const char *sign = target->is_relative ? "%" : "";
    double needs = sj_precision_needs(summary, target);
    if (needs <= sj_summary_replications(summary))
        return g_strdup_printf("%s is %s, within the %s%s asked for", target->address, found, asked,
                               sign);
    return g_strdup_printf("%s is %s; to be sure of it within %s%s takes %s%s replications",
                           target->address, found, asked, sign, isinf(needs) ? "" : "about ",
                           isinf(needs) ? "more" : sj_number_brief(count, needs, 2));
}

bool sj_precision_reach(SjExperiment *experiment, guint variant, const SjTarget *targets,
                        guint n_targets, guint cap, const SjExperimentOptions *options,
                        SjDiagnostics *diagnostics)
{
    const SjProgram *program = sj_experiment_program(experiment, variant);
    for (guint i = 0, result; program && i < n_targets; i++) {
        if (!sj_result_may_be_of_group(targets[i].address) &&
            !sj_result_require(program, targets[i].address, nullptr, &result, diagnostics))
            return true;
    }
    for (bool was_met = false;;) {
        if (!sj_experiment_run(experiment, options))
            return false;
        if (sj_experiment_has_failed(experiment, variant))
            return true;
        g_autoptr(SjSummary) summary = sj_experiment_summarize(experiment, variant);
        guint done = sj_summary_replications(summary);
        double needs = 0;
        for (guint i = 0; i < n_targets; i++) {
            double own = sj_precision_needs(summary, &targets[i]);
            needs = fmax(needs, own);
            if (done < cap || own <= done)
                continue;
            g_autofree char *remark = sj_precision_remark(summary, &targets[i]);
            sj_diagnostics_add(diagnostics, SJ_WARNING, "imprecise", &(SjPlace){},
                               "the cap of %u replications is reached: %s", cap, remark);
        }
        if ((was_met && needs <= done) || done >= cap)
            return true;
        was_met = needs <= done;
        double next = was_met ? done + SECOND_LOOK
                              : ceil(CLAMP(needs, done * LEAST_GROWTH, done * MOST_GROWTH));
        sj_experiment_extend(experiment, variant, (guint)fmin(next, cap));
    }
}

/* The run's own settings. */
#include "engine/compile/compiler-state.h"

#include "base/number.h"

constexpr int MOST_REPLICATIONS = 100000000;

static const SjSetting *compile_run_setting(SjCompiler *compiler, const char *name)
{
    const SjElement *element = compiler->source->element;
    const char *given = sj_element_is(element, "run") ? sj_element_get(element, name) : nullptr;
    return sj_compile_setting(compiler, sj_settings_find(sj_run_settings, name), given,
                              sj_place_of(element, name));
}

static double fixed_run_setting(SjCompiler *compiler, const char *name, double absent, double least,
                                double most)
{
    guint n_errors = compiler->n_errors;
    const SjSetting *setting = compile_run_setting(compiler, name);
    if (!setting || compiler->n_errors > n_errors || setting->expr->traits & SJ_READS_RESULT)
        return absent;
    SjPlace place = sj_place_of(compiler->source->element, name);
    char low[SJ_NUMBER_SIZE], high[SJ_NUMBER_SIZE];
    if (!setting->is_constant) {
        sj_compiler_report(compiler, SJ_ERROR, "not-constant", place,
                           "this is fixed before the run, so it can read only parameters");
    } else if (setting->value != absent && (setting->value < least || setting->value > most)) {
        sj_compiler_report(compiler, SJ_ERROR,
                           setting->spec->kind == SJ_KIND_DURATION ? "clock-range" : "bad-value",
                           place, "it must lie between %s and %s", sj_number_brief(low, least, 16),
                           sj_number_brief(high, most, 16));
    } else {
        return setting->value;
    }
    return absent;
}

void sj_compile_run_settings(SjCompiler *compiler, SjSource *model)
{
    SjProgramInfo *info = &compiler->program->info;
    SjPlan *plan = sj_source_plan(compiler, model);
    sj_begin_block(compiler, model);
    info->end = sj_time_from_units(fixed_run_setting(compiler, "end", INFINITY, 0, SJ_CLOCK_RANGE));
    info->warmup = sj_time_from_units(fixed_run_setting(compiler, "warmup", 0, 0, SJ_CLOCK_RANGE));
    info->replications =
        (guint)fixed_run_setting(compiler, "replications", 1, 1, MOST_REPLICATIONS);
    info->seed = (guint64)fixed_run_setting(compiler, "seed", 1, 0, 0x1p53 - 1);
    plan->settings = sj_compiler_alloc(compiler, const SjSetting *, 1);
    plan->settings[0] = compile_run_setting(compiler, "stop");
}

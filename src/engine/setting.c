#include "engine/setting.h"

#include "base/number.h"
#include "engine/move.h"

constexpr double WHOLE_WITHIN = 1e-9;

static const SjDrawMemory draw_memory = { sj_move_recall_draw, sj_move_keep_draw };

static inline bool plainly_fits(SjSettingKind kind, SjValue value)
{
    if (SJ_LIKELY(value >= 0 && kind != SJ_KIND_COUNT))
        return true;
    switch (kind) {
    case SJ_KIND_VALUE:
        return true;
    case SJ_KIND_COUNT:
        return value >= 0 && value < 0x1p53 && (double)(gint64)value == value;
    case SJ_KIND_AMOUNT:
    case SJ_KIND_DURATION:
        return false;
    default:
        return !isnan(value);
    }
}

char *sj_setting_misfit(SjSettingKind kind, SjValue *value, const SjTexts *texts)
{
    if (plainly_fits(kind, *value))
        return nullptr;
    if (sj_value_is_text(*value)) {
        g_autofree char *text = sj_value_describe(*value, texts);
        return g_strdup_printf("%s is a text, but %s is needed", text,
                               kind == SJ_KIND_CONDITION ? "true or false" : "a number");
    }
    char number[SJ_NUMBER_SIZE];
    sj_number_brief(number, *value, 12);
    if (kind == SJ_KIND_DURATION) {
        if (*value * SJ_TICKS_PER_UNIT <= -0.5)
            return g_strdup_printf("the duration is %s, but it cannot be negative", number);
        *value = 0;
    } else if (kind == SJ_KIND_COUNT) {
        double whole = round(*value);
        if (whole < 0 || fabs(*value - whole) > WHOLE_WITHIN)
            return g_strdup_printf("it is %s, but must be a whole number from 0", number);
        *value = fabs(whole);
    } else {
        return g_strdup_printf("it is %s, but cannot be negative", number);
    }
    return nullptr;
}

static SjValue check(SjRun *run, const SjNode *node, const SjSetting *setting, SjValue value)
{
    g_autofree char *fault = g_steal_pointer(&run->eval.fault);
    if (!fault)
        fault = sj_setting_misfit(setting->spec->kind, &value, run->eval.texts);
    if (!fault)
        return value;
    sj_run_fail(run, node, setting, "bad-value", "%s", fault);
    return 0;
}

[[gnu::always_inline]] inline SjValue sj_evaluate_expr(SjRun *run, const SjNode *node,
                                                       const SjSetting *setting, const SjExpr *expr,
                                                       const SjItem *item)
{
    run->subject = item;
    run->evaluation++;
    SjValue value = sj_expr_evaluate(expr, &run->eval);
    if (SJ_LIKELY(!run->eval.fault && plainly_fits(setting->spec->kind, value)))
        return value;
    return check(run, node, setting, value);
}

SjValue sj_evaluate_aside(SjRun *run, const SjExpr *expr, const SjItem *item)
{
    run->subject = item;
    run->evaluation++;
    SjValue value = sj_expr_evaluate(expr, &run->eval);
    if (SJ_LIKELY(!run->eval.fault))
        return value;
    g_clear_pointer(&run->eval.fault, g_free);
    return NAN;
}

SjValue sj_evaluate_in_try(SjRun *run, const SjNode *node, const SjSetting *setting,
                           const SjItem *item, bool decides)
{
    if (run->move.sure)
        return sj_evaluate_expr(run, node, setting, setting->expr, item);
    run->move.journaled = true;
    run->notes_reads = true;
    run->move.depends_on_item |= sj_setting_has(setting, SJ_READS_ITEM);
    run->eval.memory = &draw_memory;
    run->eval.changes_at = SJ_NEVER;
    SjValue value = sj_evaluate_expr(run, node, setting, setting->expr, item);
    run->notes_reads = false;
    run->eval.memory = nullptr;

    if (setting->spec->flags & (SJ_SETTING_LIVE | SJ_SETTING_ROOM)) {
        if (run->eval.changes_at != SJ_NEVER)
            sj_move_note_read(run, nullptr, run->eval.changes_at);
        if (sj_setting_has(setting, SJ_READS_CLOCK))
            sj_move_note_read(run, &run->each_event, 0);
    }
    if (decides)
        run->move.n_deciding = run->move.reasons.count;
    return value;
}

SjTime sj_duration_outside_core(SjDuration *duration, guint64 bits)
{
    return sj_time_from_units(duration->mean *
                              sj_exponential_outside_core(&duration->stream, bits));
}

void sj_duration_init(SjDuration *duration, SjRun *run, const SjSetting *setting)
{
    double mean;
    guint site;
    *duration = (SjDuration){ .next = -1, .setting = setting };
    if (setting->is_constant) {
        duration->next = sj_time_from_units(setting->value);
    } else if (!setting->shares_draws && sj_expr_is_exponential(setting->expr, &mean, &site) &&
               mean > 0 && mean * SJ_EXPONENTIAL_CORE_BELOW < SJ_CLOCK_RANGE) {
        duration->mean = mean;
        duration->stream = run->eval.sites[site].stream;
        sj_duration_next(duration, run, nullptr, nullptr);
    }
}

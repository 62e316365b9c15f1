/* Evaluating a block's settings during a run. A value that does not fit the setting's kind, like a
 * fault in the expression, fails the run and comes back as 0. */
#pragma once

#include "engine/state.h"
#include "random/ziggurat.h"

/* Returns why `*value` does not fit the kind (free it), or nullptr after taking off rounding error.
 */
char *sj_setting_misfit(SjSettingKind kind, SjValue *value, const SjTexts *texts);

SjValue sj_evaluate_expr(SjRun *run, const SjNode *node, const SjSetting *setting,
                         const SjExpr *expr, const SjItem *item);
SjValue sj_evaluate_in_try(SjRun *run, const SjNode *node, const SjSetting *setting,
                           const SjItem *item, bool decides);

/* Outside a try, or after accepting. `item` is nullptr for a setting that cannot read one. */
static inline SjValue sj_evaluate(SjRun *run, const SjNode *node, const SjSetting *setting,
                                  const SjItem *item)
{
    return setting->is_constant ? setting->value
                                : sj_evaluate_expr(run, node, setting, setting->expr, item);
}

/* During a try, for a value that bears on where the item goes. Its draws are kept if the move is
 * refused, and the sender waits on what it read. */
static inline SjValue sj_decide(SjRun *run, const SjNode *node, const SjSetting *setting,
                                const SjItem *item)
{
    return setting->is_constant ? setting->value
                                : sj_evaluate_in_try(run, node, setting, item, true);
}

/* During a try, for a value that is only stored. The sender waits on what it read only if
 * something further along decides. */
static inline SjValue sj_work_out(SjRun *run, const SjNode *node, const SjSetting *setting,
                                  const SjItem *item)
{
    return setting->is_constant ? setting->value
                                : sj_evaluate_in_try(run, node, setting, item, false);
}

/* Of an expression that does not draw, with no trace left in the run or the try. A fault gives a
 * NaN that is no text. */
SjValue sj_evaluate_aside(SjRun *run, const SjExpr *expr, const SjItem *item);

static inline bool sj_setting_has(const SjSetting *setting, SjTraits traits)
{
    return setting && (setting->expr->traits & traits) != 0;
}

/* The value of an SJ_KIND_COUNT as an integer; `unlimited` is SJ_UNLIMITED. */
static inline gint64 sj_count(double value)
{
    return value < (double)SJ_UNLIMITED ? (gint64)value : SJ_UNLIMITED;
}

/* An SJ_KIND_DURATION that is evaluated outside a try, often. The commonest forms are worked out
 * from the block's own state, and one step ahead, so that an event need not wait for them. */
typedef struct {
    SjTime next; /* negative if it has to be evaluated when it is needed */
    double mean; /* 0 unless it is exponential */
    union {
        SjStream stream; /* if it is */
        const SjSetting *setting;
    };
} SjDuration;

void sj_duration_init(SjDuration *duration, SjRun *run, const SjSetting *setting);

[[gnu::cold]] SjTime sj_duration_outside_core(SjDuration *duration, guint64 bits);

[[gnu::always_inline]] static inline SjTime sj_duration_next(SjDuration *duration, SjRun *run,
                                                             const SjNode *node, const SjItem *item)
{
    SjTime next = duration->next;
    if (SJ_LIKELY(sj_value_bits(duration->mean) != 0)) {
        guint64 bits = sj_stream_bits(&duration->stream);
        double x;
        duration->next = SJ_LIKELY(sj_exponential_in_core(bits, &x))
                             ? sj_time_from_units_in_range(duration->mean * x)
                             : sj_duration_outside_core(duration, bits);
    } else if (next < 0) {
        next = sj_time_from_units(sj_evaluate(run, node, duration->setting, item));
    }
    return next;
}

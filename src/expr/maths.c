/* Functions of numbers. */
#include "expr/node.h"

static inline SjValue evaluate_extreme(const SjExpr *expr, SjEval *eval, bool highest)
{
    const SjList *node = (const SjList *)expr;
    double extreme = highest ? -INFINITY : INFINITY;
    for (guint i = 0; i < node->count; i++) {
        SjValue value = sj_expr_evaluate(node->operands[i], eval);
        if (SJ_UNLIKELY(isnan(value)))
            return sj_eval_needs_number(eval, highest ? "max" : "min", value);
        extreme = highest ? MAX(extreme, value) : MIN(extreme, value);
    }
    return extreme;
}

SjValue sj_evaluate_min(const SjExpr *expr, SjEval *eval)
{
    return evaluate_extreme(expr, eval, false);
}

SjValue sj_evaluate_max(const SjExpr *expr, SjEval *eval)
{
    return evaluate_extreme(expr, eval, true);
}

G_GNUC_NO_INLINE static SjValue not_finite(SjEval *eval, const char *name, double argument,
                                           double result)
{
    if (isnan(argument))
        return sj_eval_needs_number(eval, name, argument);
    if (isinf(argument) && isinf(result))
        return result;
    char number[SJ_NUMBER_SIZE];
    return sj_eval_fail(eval, "%s(%s) %s", name, sj_number_in_full(number, argument),
                        result > 0 ? "is too large a number" : "has no value");
}

#define DEFINE_FUNCTION(NAME, FUNCTION)                                                            \
    SjValue sj_evaluate_##NAME(const SjExpr *expr, SjEval *eval)                                   \
    {                                                                                              \
        SjValue argument = sj_expr_evaluate(((const SjUnary *)expr)->operand, eval);               \
        double result = FUNCTION(argument);                                                        \
        return SJ_LIKELY(isfinite(result)) ? result : not_finite(eval, #NAME, argument, result);   \
    }

DEFINE_FUNCTION(abs, fabs)
DEFINE_FUNCTION(floor, floor)
DEFINE_FUNCTION(ceil, ceil)
DEFINE_FUNCTION(round, round)
DEFINE_FUNCTION(sqrt, sqrt)
DEFINE_FUNCTION(exp, exp)
DEFINE_FUNCTION(ln, log)
DEFINE_FUNCTION(sin, sin)
DEFINE_FUNCTION(cos, cos)

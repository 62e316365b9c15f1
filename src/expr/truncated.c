/* truncated(value, low, high) */
#include "expr/node.h"

enum { VALUE, LOW, HIGH, N_ARGUMENTS };

typedef struct {
    SjExpr expr;
    const SjExpr *arguments[N_ARGUMENTS];
    guint site;
} Truncated;

static char *check_bounds(double low, double high)
{
    if (!(low > high))
        return nullptr;
    char numbers[2][SJ_NUMBER_SIZE];
    return g_strdup_printf(
        "in truncated(value, low, high), high is %s, but must be at least low (%s)",
        sj_number_in_full(numbers[0], high), sj_number_in_full(numbers[1], low));
}

static SjValue never_within(SjEval *eval, const double *values, bool draws)
{
    char numbers[N_ARGUMENTS][SJ_NUMBER_SIZE];
    return sj_eval_fail(eval, "truncated found no value from %s to %s%s %s; widen the bounds",
                        sj_number_in_full(numbers[LOW], values[LOW]),
                        sj_number_in_full(numbers[HIGH], values[HIGH]),
                        draws ? " in " G_STRINGIFY(SJ_MAX_TRIES) " tries, the last of which gave"
                              : ": its value draws nothing, and is",
                        sj_number_in_full(numbers[VALUE], values[VALUE]));
}

static SjValue search(const Truncated *node, SjEval *eval)
{
    double values[N_ARGUMENTS];
    for (guint i = LOW; i <= HIGH; i++) {
        values[i] = sj_expr_evaluate(node->arguments[i], eval);
        if (SJ_UNLIKELY(isnan(values[i])))
            return sj_eval_needs_number(eval, "truncated", values[i]);
    }
    if (SJ_UNLIKELY(values[LOW] > values[HIGH])) {
        g_autofree char *problem = check_bounds(values[LOW], values[HIGH]);
        return sj_eval_fail(eval, "%s", problem);
    }
    bool draws = (node->arguments[VALUE]->traits & SJ_DRAWS) != 0;
    for (;;) {
        values[VALUE] = sj_expr_evaluate(node->arguments[VALUE], eval);
        if (values[VALUE] >= values[LOW] && values[VALUE] <= values[HIGH])
            return values[VALUE];
        if (isnan(values[VALUE]) || eval->fault)
            return sj_eval_needs_number(eval, "truncated", values[VALUE]);
        if (!draws || eval->tries_left == 1)
            return never_within(eval, values, draws);
        eval->tries_left--;
    }
}

/* Nested calls share the tries of the outermost, or their cost would multiply. */
static SjValue fresh_truncated(const SjExpr *expr, SjEval *eval)
{
    const SjDrawMemory *memory = g_steal_pointer(&eval->memory);
    bool outermost = eval->tries_left == 0;
    if (outermost)
        eval->tries_left = SJ_MAX_TRIES;
    SjValue value = search((const Truncated *)expr, eval);
    if (outermost)
        eval->tries_left = 0;
    eval->memory = memory;
    return value;
}

static SjValue evaluate_truncated(const SjExpr *expr, SjEval *eval)
{
    return sj_remembered(expr, eval, ((const Truncated *)expr)->site, fresh_truncated);
}

const SjExpr *sj_expr_call_truncated(SjExprCall *call)
{
    const SjExpr *const *arguments = call->arguments;
    Truncated node = { sj_node_over(evaluate_truncated, arguments, N_ARGUMENTS),
                       { arguments[VALUE], arguments[LOW], arguments[HIGH] },
                       call->site };
    if (!(node.expr.traits & SJ_DRAWS))
        node.expr.evaluate = fresh_truncated;
    double bounds[2];
    if (sj_node_all_constant(arguments + LOW, 2, bounds))
        call->problem = check_bounds(bounds[0], bounds[1]);
    const SjExpr *folded = sj_node_all_constant(arguments, N_ARGUMENTS, nullptr)
                               ? sj_node_fold(call->arena, &node.expr)
                               : nullptr;
    return folded ? folded : sj_arena_copy(call->arena, &node, sizeof node);
}

/* `and`, `or` and `not`. */
#include "expr/node.h"

/* Stops at the first operand whose truth is `decisive`. */
static inline SjValue evaluate_until(const SjExpr *expr, SjEval *eval, bool decisive)
{
    const SjList *node = (const SjList *)expr;
    for (guint i = 0; i < node->count; i++) {
        SjValue value = sj_expr_evaluate(node->operands[i], eval);
        if (SJ_UNLIKELY(isnan(value)))
            return sj_eval_needs_number(eval, decisive ? "or" : "and", value);
        if ((value != 0) == decisive)
            return decisive;
    }
    return !decisive;
}

static SjValue evaluate_and(const SjExpr *expr, SjEval *eval)
{
    return evaluate_until(expr, eval, false);
}

static SjValue evaluate_or(const SjExpr *expr, SjEval *eval)
{
    return evaluate_until(expr, eval, true);
}

const SjExpr *sj_node_logic(SjArena *arena, SjOperator operation, const SjExpr *const *operands,
                            guint count)
{
    bool decisive = operation == SJ_OR;
    g_autofree const SjExpr **kept = g_new(const SjExpr *, count);
    guint n_kept = 0;
    for (guint i = 0; i < count; i++) {
        SjValue value;
        bool known = sj_expr_is_constant(operands[i], &value) && !isnan(value);
        if (known && (value != 0) != decisive)
            continue;
        kept[n_kept++] = operands[i];
        if (known)
            break;
    }
    return sj_node_list(arena, decisive ? evaluate_or : evaluate_and, kept, n_kept);
}

static SjValue evaluate_not(const SjExpr *expr, SjEval *eval)
{
    SjValue value = sj_expr_evaluate(((const SjUnary *)expr)->operand, eval);
    return SJ_UNLIKELY(isnan(value)) ? sj_eval_needs_number(eval, "not", value) : value == 0;
}

const SjExpr *sj_node_truth(SjArena *arena, bool negate, const SjExpr *operand)
{
    const SjExpr *opposite = sj_node_unary(arena, evaluate_not, operand);
    return negate ? opposite : sj_node_unary(arena, evaluate_not, opposite);
}

SjOperator sj_node_logic_operator(const SjExpr *expr)
{
    return expr->evaluate == evaluate_and   ? SJ_AND
           : expr->evaluate == evaluate_or  ? SJ_OR
           : expr->evaluate == evaluate_not ? SJ_NOT
                                            : SJ_N_OPERATORS;
}

#include "expr/node.h"

/* Up to this many steps are a tree of specialised nodes; more are a loop, which needs no stack. */
constexpr int LONGEST_TREE = 3;

typedef struct {
    SjExpr expr;
    const SjExpr *first;
    guint count;
    SjExprStep steps[];
} Chain;

G_GNUC_NO_INLINE static SjValue not_finite(SjEval *eval, SjOperator operation, double a, double b,
                                           double result)
{
    const char *symbol = sj_operator_symbols[operation];
    if (isunordered(a, b))
        return sj_eval_needs_number(eval, symbol, isnan(a) ? a : b);
    const char *problem;
    if (operation == SJ_POWER ? a == 0 : operation >= SJ_DIVIDE && b == 0)
        problem = "is a division by zero";
    else if (isnan(result) || operation == SJ_REMAINDER)
        problem = "has no value";
    else if (isfinite(a) && isfinite(b))
        problem = "is too large a number";
    else
        return result;
    char left[SJ_NUMBER_SIZE];
    char right[SJ_NUMBER_SIZE];
    bool enclose = operation == SJ_POWER && a < 0;
    return sj_eval_fail(eval, "%s%s%s %s %s %s", enclose ? "(" : "", sj_number_in_full(left, a),
                        enclose ? ")" : "", symbol, sj_number_in_full(right, b), problem);
}

static double remainder_like_divisor(double a, double b)
{
    double rest = fmod(a, b);
    if (rest == 0)
        return 0;
    if ((rest < 0) == (b < 0))
        return rest;
    rest += b;
    /* A tiny remainder of the other sign must not round up to the divisor itself. */
    return rest == b && isfinite(b) ? nextafter(b, 0) : rest;
}

static inline double compute(SjOperator operation, double a, double b)
{
    switch (operation) {
    case SJ_ADD:
        return a + b;
    case SJ_SUBTRACT:
        return a - b;
    case SJ_MULTIPLY:
        return a * b;
    case SJ_DIVIDE:
        return a / b;
    case SJ_REMAINDER:
        return remainder_like_divisor(a, b);
    default:
        /* pow() makes 1 of NaN ^ 0 and of 1 ^ NaN, and finds roots of minus infinity. */
        return isunordered(a, b) || (a < 0 && b != floor(b)) ? NAN : pow(a, b);
    }
}

static inline SjValue apply(SjEval *eval, SjOperator operation, double a, double b)
{
    double result = compute(operation, a, b);
    return SJ_LIKELY(isfinite(result)) ? result : not_finite(eval, operation, a, b, result);
}

SJ_DEFINE_BINARY_FORMS(add, apply, SJ_ADD);
SJ_DEFINE_BINARY_FORMS(subtract, apply, SJ_SUBTRACT);
SJ_DEFINE_BINARY_FORMS(multiply, apply, SJ_MULTIPLY);
SJ_DEFINE_BINARY_FORMS(divide, apply, SJ_DIVIDE);
SJ_DEFINE_BINARY_FORMS(remainder, apply, SJ_REMAINDER);
SJ_DEFINE_BINARY_FORMS(power, apply, SJ_POWER);

static const SjBinaryForms *const forms[] = {
    [SJ_ADD] = &add_forms,       [SJ_SUBTRACT] = &subtract_forms,   [SJ_MULTIPLY] = &multiply_forms,
    [SJ_DIVIDE] = &divide_forms, [SJ_REMAINDER] = &remainder_forms, [SJ_POWER] = &power_forms,
};

static SjValue evaluate_chain(const SjExpr *expr, SjEval *eval)
{
    const Chain *chain = (const Chain *)expr;
    SjValue value = sj_expr_evaluate(chain->first, eval);
    for (const SjExprStep *step = chain->steps; step < chain->steps + chain->count; step++)
        value = apply(eval, step->operation, value, sj_expr_evaluate(step->operand, eval));
    return value;
}

static const SjExpr *make_chain(SjArena *arena, const SjExpr *first, const SjExprStep *steps,
                                guint count)
{
    g_autofree const SjExpr **children = g_new(const SjExpr *, count + 1);
    Chain *chain = sj_arena_alloc(arena, sizeof(Chain) + count * sizeof(SjExprStep));
    for (guint i = 0; i < count; i++) {
        chain->steps[i] = steps[i];
        children[i] = steps[i].operand;
    }
    children[count] = first;
    chain->expr = sj_node_over(evaluate_chain, children, count + 1);
    chain->first = first;
    chain->count = count;
    return &chain->expr;
}

const SjExpr *sj_node_arithmetic(SjArena *arena, const SjExpr *first, const SjExprStep *steps,
                                 guint count)
{
    /* Only leading constants fold: regrouping would change the rounding. */
    for (; count > 0; steps++, count--) {
        if (count > LONGEST_TREE &&
            !sj_node_all_constant((const SjExpr *[]){ first, steps->operand }, 2, nullptr))
            return make_chain(arena, first, steps, count);
        first = sj_node_binary(arena, forms[steps->operation], first, steps->operand);
    }
    return first;
}

static SjValue evaluate_plus(const SjExpr *expr, SjEval *eval)
{
    SjValue value = sj_expr_evaluate(((const SjUnary *)expr)->operand, eval);
    return SJ_UNLIKELY(isnan(value)) ? sj_eval_needs_number(eval, "+", value) : value;
}

static SjValue evaluate_minus(const SjExpr *expr, SjEval *eval)
{
    SjValue value = sj_expr_evaluate(((const SjUnary *)expr)->operand, eval);
    return SJ_UNLIKELY(isnan(value)) ? sj_eval_needs_number(eval, "-", value) : 0 - value;
}

const SjExpr *sj_node_sign(SjArena *arena, bool negate, const SjExpr *operand)
{
    return sj_node_unary(arena, negate ? evaluate_minus : evaluate_plus, operand);
}

static double linear_mean(SjOperator operation, double a, bool a_is_constant, double b,
                          bool b_is_constant)
{
    bool linear = operation == SJ_ADD || operation == SJ_SUBTRACT ||
                  (operation == SJ_MULTIPLY && (a_is_constant || b_is_constant)) ||
                  (operation == SJ_DIVIDE && b_is_constant && b != 0);
    double mean = linear ? compute(operation, a, b) : NAN;
    return isinf(mean) && isfinite(a) && isfinite(b) ? NAN : mean;
}

static double chain_mean(const Chain *chain, GHashTable *known)
{
    double mean = sj_node_mean(chain->first, known);
    for (guint i = 0; i < chain->count; i++) {
        const SjExprStep *step = &chain->steps[i];
        mean = linear_mean(
            step->operation, mean, i == 0 && sj_expr_is_constant(chain->first, nullptr),
            sj_node_mean(step->operand, known), sj_expr_is_constant(step->operand, nullptr));
    }
    return mean;
}

double sj_arithmetic_mean(const SjExpr *expr, GHashTable *known)
{
    if (expr->evaluate == evaluate_chain)
        return chain_mean((const Chain *)expr, known);
    if (expr->evaluate == evaluate_plus || expr->evaluate == evaluate_minus) {
        double mean = sj_node_mean(((const SjUnary *)expr)->operand, known);
        return expr->evaluate == evaluate_plus ? mean : -mean;
    }
    const SjBinary *binary = (const SjBinary *)expr;
    const SjWithConstant *special = (const SjWithConstant *)expr;
    for (SjOperator operation = SJ_ADD; operation <= SJ_DIVIDE; operation++) {
        if (expr->evaluate == forms[operation]->general)
            return linear_mean(operation, sj_node_mean(binary->left, known), false,
                               sj_node_mean(binary->right, known), false);
        if (expr->evaluate == forms[operation]->constant_right)
            return linear_mean(operation, sj_node_mean(special->operand, known), false,
                               special->constant, true);
        if (expr->evaluate == forms[operation]->constant_left)
            return linear_mean(operation, special->constant, true,
                               sj_node_mean(special->operand, known), false);
    }
    return NAN;
}

static bool keeps_linear(SjOperator operation, bool left_is_steady, bool right_is_steady)
{
    return operation == SJ_ADD || operation == SJ_SUBTRACT || (left_is_steady && right_is_steady) ||
           (operation == SJ_MULTIPLY && left_is_steady) ||
           (operation <= SJ_DIVIDE && right_is_steady);
}

static bool chain_is_linear(const Chain *chain, guint *parts_left)
{
    bool is_steady = sj_node_is_steady(chain->first);
    for (const SjExprStep *step = chain->steps; step < chain->steps + chain->count; step++) {
        if (!keeps_linear(step->operation, is_steady, sj_node_is_steady(step->operand)) ||
            !sj_node_is_linear(step->operand, parts_left))
            return false;
        is_steady &= sj_node_is_steady(step->operand);
    }
    return sj_node_is_linear(chain->first, parts_left);
}

bool sj_arithmetic_is_linear(const SjExpr *expr, guint *parts_left)
{
    if (expr->evaluate == evaluate_chain)
        return chain_is_linear((const Chain *)expr, parts_left);
    if (expr->evaluate == evaluate_plus || expr->evaluate == evaluate_minus)
        return sj_node_is_linear(((const SjUnary *)expr)->operand, parts_left);
    const SjBinary *binary = (const SjBinary *)expr;
    for (SjOperator operation = SJ_ADD; operation <= SJ_DIVIDE; operation++) {
        if (expr->evaluate == forms[operation]->general) {
            return keeps_linear(operation, sj_node_is_steady(binary->left),
                                sj_node_is_steady(binary->right)) &&
                   sj_node_is_linear(binary->left, parts_left) &&
                   sj_node_is_linear(binary->right, parts_left);
        }
        bool on_right = expr->evaluate == forms[operation]->constant_right;
        if (on_right || expr->evaluate == forms[operation]->constant_left) {
            return keeps_linear(operation, !on_right, on_right) &&
                   sj_node_is_linear(((const SjWithConstant *)expr)->operand, parts_left);
        }
    }
    return false;
}

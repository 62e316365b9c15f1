/* Calls that evaluate just one of their values. Each is a list of a chooser and then the values:
 * `discrete` and `cycle` are a `pick` whose chooser draws the position. */
#include "expr/node.h"

typedef struct {
    SjExpr expr;
    guint site;
    guint count;
} Turn;

static const SjExpr *make_choice(SjArena *arena, SjEvaluate evaluate, const SjExpr *chooser,
                                 const SjExpr *const *values, guint count)
{
    SjList *node = sj_arena_alloc(arena, sizeof(SjList) + (count + 1) * sizeof(gpointer));
    node->count = count + 1;
    node->operands[0] = chooser;
    const SjExpr *largest = values[0];
    for (guint i = 0; i < count; i++) {
        node->operands[i + 1] = values[i];
        if (values[i]->size > largest->size)
            largest = values[i];
    }
    node->expr = sj_node_over(evaluate, node->operands, node->count);
    node->expr.size = sj_node_over(evaluate, (const SjExpr *[]){ chooser, largest }, 2).size;
    return &node->expr;
}

static SjValue evaluate_if(const SjExpr *expr, SjEval *eval)
{
    const SjList *node = (const SjList *)expr;
    SjValue condition = sj_expr_evaluate(node->operands[0], eval);
    if (SJ_UNLIKELY(isnan(condition)))
        return sj_eval_needs_number(eval, "if", condition);
    return sj_expr_evaluate(node->operands[condition != 0 ? 1 : 2], eval);
}

const SjExpr *sj_expr_call_if(SjExprCall *call)
{
    SjValue condition;
    if (sj_expr_is_constant(call->arguments[0], &condition) && !isnan(condition))
        return call->arguments[condition != 0 ? 1 : 2];
    return make_choice(call->arena, evaluate_if, call->arguments[0], call->arguments + 1, 2);
}

static inline bool is_position(SjValue index, guint n_values)
{
    return index >= 1 && index <= n_values && index == (guint)index;
}

G_GNUC_NO_INLINE static SjValue bad_position(SjEval *eval, SjValue index, guint n_values)
{
    if (isnan(index))
        return sj_eval_needs_number(eval, "pick", index);
    char number[SJ_NUMBER_SIZE];
    return sj_eval_fail(eval, "pick's index is %s, but must be a whole number from 1 to %u",
                        sj_number_in_full(number, index), n_values);
}

static SjValue evaluate_pick(const SjExpr *expr, SjEval *eval)
{
    const SjList *node = (const SjList *)expr;
    SjValue index = sj_expr_evaluate(node->operands[0], eval);
    if (SJ_UNLIKELY(!is_position(index, node->count - 1)))
        return bad_position(eval, index, node->count - 1);
    return sj_expr_evaluate(node->operands[(guint)index], eval);
}

const SjExpr *sj_expr_call_pick(SjExprCall *call)
{
    SjValue index;
    guint n_values = call->count - 1;
    if (sj_expr_is_constant(call->arguments[0], &index) && is_position(index, n_values))
        return call->arguments[(guint)index];
    return make_choice(call->arena, evaluate_pick, call->arguments[0], call->arguments + 1,
                       n_values);
}

static SjValue take_turn(const SjExpr *expr, SjEval *eval)
{
    const Turn *node = (const Turn *)expr;
    return (double)(eval->sites[node->site].turn++ % node->count + 1);
}

static SjValue evaluate_turn(const SjExpr *expr, SjEval *eval)
{
    return sj_remembered(expr, eval, ((const Turn *)expr)->site, take_turn);
}

const SjExpr *sj_expr_call_cycle(SjExprCall *call)
{
    Turn turn = { sj_node_over(evaluate_turn, nullptr, 0), call->site, call->count };
    turn.expr.traits = SJ_DRAWS;
    return make_choice(call->arena, evaluate_pick, sj_arena_copy(call->arena, &turn, sizeof turn),
                       call->arguments, call->count);
}

const SjExpr *sj_expr_call_discrete(SjExprCall *call)
{
    guint n_values = call->count / 2;
    g_autofree const SjExpr **table = g_new(const SjExpr *, call->count + n_values);
    const SjExpr **values = table + call->count;
    for (gsize row = 0; row < n_values; row++) {
        values[row] = call->arguments[2 * row];
        table[2 * row] = sj_expr_constant(call->arena, (double)row + 1);
        table[2 * row + 1] = call->arguments[2 * row + 1];
    }
    SjExprCall draw = *call;
    draw.arguments = table;
    const SjExpr *position = sj_expr_call_draw(&draw);
    call->problem = draw.problem;
    return make_choice(call->arena, evaluate_pick, position, values, n_values);
}

/* The mean of the values, each weighted by the chance that the draw `chooser` gives its row. */
static double discrete_mean(const SjList *node, GHashTable *known)
{
    guint count;
    const double *weights = sj_draw_arguments(node->operands[0], &sj_discrete, &count);
    if (!weights)
        return NAN;
    g_autofree double *table = g_memdup2(weights, count * sizeof(double));
    for (guint i = 0; i < count; i += 2) {
        if (!is_position(table[i], node->count - 1))
            return NAN;
        table[i] = sj_node_mean(node->operands[(guint)table[i]], known);
    }
    return sj_discrete.mean(table, count);
}

double sj_choice_mean(const SjExpr *expr, GHashTable *known)
{
    if (expr->evaluate != evaluate_pick)
        return NAN;
    const SjList *node = (const SjList *)expr;
    if (node->operands[0]->evaluate != evaluate_turn)
        return discrete_mean(node, known);
    double sum = 0;
    for (guint i = 1; i < node->count; i++)
        sum += sj_node_mean(node->operands[i], known);
    return sum / (node->count - 1);
}

double sj_expr_chance(const SjExpr *expr, SjValue value)
{
    SjValue given;
    if (sj_expr_is_constant(expr, &given))
        return sj_value_equal(given, value);
    const SjList *node = (const SjList *)expr;
    guint count = 0;
    const double *pairs = expr->evaluate == evaluate_pick
                              ? sj_draw_arguments(node->operands[0], &sj_discrete, &count)
                              : nullptr;
    double total = 0, part = 0;
    for (guint i = 0; pairs && i + 1 < count; i += 2) {
        total += pairs[i + 1];
        if (pairs[i] >= 1 && pairs[i] < node->count &&
            sj_expr_is_constant(node->operands[(guint)pairs[i]], &given) &&
            sj_value_equal(given, value))
            part += pairs[i + 1];
    }
    return part > 0 ? part / total : 0;
}

bool sj_choice_is_linear(const SjExpr *expr, guint *parts_left)
{
    const SjList *node = (const SjList *)expr;
    bool is_linear = (expr->evaluate == evaluate_if || expr->evaluate == evaluate_pick) &&
                     sj_node_is_steady(node->operands[0]);
    for (guint i = 1; is_linear && i < node->count; i++)
        is_linear = sj_node_is_linear(node->operands[i], parts_left);
    return is_linear;
}

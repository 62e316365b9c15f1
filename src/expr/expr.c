/* Constants, faults, and what all kinds of node have in common. */
#include "expr/node.h"

typedef struct {
    SjExpr expr;
    SjValue value;
} Constant;

const char *const sj_operator_symbols[SJ_N_OPERATORS] = {
    "+", "-", "*", "/", "%", "^", "<", "<=", ">", ">=", "==", "!=", "and", "or", "not",
};

SjValue sj_eval_fail(SjEval *eval, const char *format, ...)
{
    if (!eval->fault) {
        va_list arguments;
        va_start(arguments, format);
        eval->fault = g_strdup_vprintf(format, arguments);
        va_end(arguments);
    }
    return NAN;
}

SjValue sj_eval_needs_number(SjEval *eval, const char *user, SjValue value)
{
    if (!sj_value_is_text(value))
        return sj_eval_fail(eval, "'%s' was given something that has no value", user);
    return sj_eval_fail(eval, "'%s' needs a number, but was given the text '%s'", user,
                        sj_texts_get(eval->texts, value));
}

static SjValue evaluate_constant(const SjExpr *expr, SjEval *eval)
{
    return ((const Constant *)expr)->value;
}

const SjExpr *sj_expr_constant(SjArena *arena, SjValue value)
{
    Constant node = { sj_node_over(evaluate_constant, nullptr, 0), value };
    return sj_arena_copy(arena, &node, sizeof node);
}

bool sj_expr_is_constant(const SjExpr *expr, SjValue *value)
{
    if (expr->evaluate != evaluate_constant)
        return false;
    if (value)
        *value = ((const Constant *)expr)->value;
    return true;
}

static guint32 saturate(guint64 count)
{
    return (guint32)MIN(count, G_MAXUINT32);
}

SjExpr sj_node_over(SjEvaluate evaluate, const SjExpr *const *children, guint count)
{
    guint32 traits = 0;
    guint64 depth = 0;
    guint64 size = 0;
    for (guint i = 0; i < count; i++) {
        traits |= children[i]->traits;
        depth = MAX(depth, children[i]->depth);
        size += children[i]->size;
    }
    return (SjExpr){ evaluate, traits, saturate(depth + 1), saturate(size + 1) };
}

bool sj_node_all_constant(const SjExpr *const *nodes, guint count, SjValue *values)
{
    for (guint i = 0; i < count; i++) {
        if (!sj_expr_is_constant(nodes[i], values ? &values[i] : nullptr))
            return false;
    }
    return true;
}

const SjExpr *sj_node_fold(SjArena *arena, const SjExpr *node)
{
    SjEval eval = {};
    SjValue value = sj_expr_evaluate(node, &eval);
    g_autofree char *fault = eval.fault;
    return fault ? nullptr : sj_expr_constant(arena, value);
}

static const SjExpr *fold_or_keep(SjArena *arena, const SjExpr *node, gsize size, bool constant)
{
    const SjExpr *folded = constant ? sj_node_fold(arena, node) : nullptr;
    return folded ? folded : sj_arena_copy(arena, node, size);
}

const SjExpr *sj_node_unary(SjArena *arena, SjEvaluate evaluate, const SjExpr *operand)
{
    SjUnary node = { sj_node_over(evaluate, &operand, 1), operand };
    node.expr.form = SJ_FORM_UNARY;
    return fold_or_keep(arena, &node.expr, sizeof node, sj_expr_is_constant(operand, nullptr));
}

const SjExpr *sj_node_list(SjArena *arena, SjEvaluate evaluate, const SjExpr *const *operands,
                           guint count)
{
    gsize size = sizeof(SjList) + count * sizeof(gpointer);
    SjList *node = g_malloc0(size);
    node->expr = sj_node_over(evaluate, operands, count);
    node->expr.form = SJ_FORM_LIST;
    node->count = count;
    for (guint i = 0; i < count; i++)
        node->operands[i] = operands[i];
    const SjExpr *kept =
        fold_or_keep(arena, &node->expr, size, sj_node_all_constant(operands, count, nullptr));
    g_free(node);
    return kept;
}

const SjExpr *sj_node_binary(SjArena *arena, const SjBinaryForms *forms, const SjExpr *left,
                             const SjExpr *right)
{
    SjExpr head = sj_node_over(forms->general, (const SjExpr *[]){ left, right }, 2);
    SjWithConstant special = { head };
    head.form = SJ_FORM_BINARY;
    special.expr.form = SJ_FORM_WITH_CONSTANT;
    if (sj_expr_is_constant(right, &special.constant)) {
        special.expr.evaluate = forms->constant_right;
        special.operand = left;
    } else if (sj_expr_is_constant(left, &special.constant)) {
        special.expr.evaluate = forms->constant_left;
        special.operand = right;
    } else {
        return sj_arena_copy(arena, &(SjBinary){ head, left, right }, sizeof(SjBinary));
    }
    return fold_or_keep(arena, &special.expr, sizeof special,
                        sj_expr_is_constant(special.operand, nullptr));
}

const SjExpr *sj_expr_call_unary(SjExprCall *call)
{
    return sj_node_unary(call->arena, call->evaluate, call->arguments[0]);
}

const SjExpr *sj_expr_call_list(SjExprCall *call)
{
    return sj_node_list(call->arena, call->evaluate, call->arguments, call->count);
}

typedef struct {
    const char *text;
    bool is_whole;
} Naming;

static void note_if_whole(const char *name, guint start, guint length, gpointer data)
{
    static const char spaces[] = " \t\r\n";
    Naming *naming = data;
    const char *after = naming->text + start + length;
    naming->is_whole |= start == strspn(naming->text, spaces) && !after[strspn(after, spaces)];
}

bool sj_expr_is_name(const char *text)
{
    Naming naming = { text };
    sj_expr_each_name(text, note_if_whole, &naming);
    return naming.is_whole;
}

SjValue sj_recall_or_keep(const SjExpr *expr, SjEval *eval, guint site, SjEvaluate fresh)
{
    double drawn;
    if (eval->memory->recall(eval, site, &drawn))
        return drawn;
    drawn = fresh(expr, eval);
    if (SJ_LIKELY(!isnan(drawn)))
        eval->memory->keep(eval, site, drawn);
    return drawn;
}

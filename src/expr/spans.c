#include "expr/spans.h"

#include "expr/node.h"

/* Larger expressions are not looked into, since their parts may be shared many times over. */
constexpr guint32 MOST_PARTS = 10000;

static bool are_same_lists(const SjList *a, const SjList *b)
{
    bool same = a->count == b->count;
    for (guint i = 0; same && i < a->count; i++)
        same = sj_expr_is_same(a->operands[i], b->operands[i]);
    return same;
}

bool sj_expr_is_same(const SjExpr *a, const SjExpr *b)
{
    if (a->traits & SJ_DRAWS)
        return false;
    if (a == b)
        return true;
    if (a->evaluate != b->evaluate || a->size > MOST_PARTS)
        return false;
    SjValue first, second;
    switch (a->form) {
    case SJ_FORM_BARE:
        return true;
    case SJ_FORM_UNARY:
        return sj_expr_is_same(((const SjUnary *)a)->operand, ((const SjUnary *)b)->operand);
    case SJ_FORM_BINARY:
        return sj_expr_is_same(((const SjBinary *)a)->left, ((const SjBinary *)b)->left) &&
               sj_expr_is_same(((const SjBinary *)a)->right, ((const SjBinary *)b)->right);
    case SJ_FORM_WITH_CONSTANT:
        return sj_value_bits(((const SjWithConstant *)a)->constant) ==
                   sj_value_bits(((const SjWithConstant *)b)->constant) &&
               sj_expr_is_same(((const SjWithConstant *)a)->operand,
                               ((const SjWithConstant *)b)->operand);
    case SJ_FORM_LIST:
        return are_same_lists((const SjList *)a, (const SjList *)b);
    default:
        return sj_expr_is_constant(a, &first) && sj_expr_is_constant(b, &second) &&
               sj_value_bits(first) == sj_value_bits(second);
    }
}

bool sj_expr_reads_alike(const SjExpr *expr)
{
    if (!(expr->traits & SJ_READS_OUTPUT) || expr->size == 1)
        return true;
    if (expr->size > MOST_PARTS)
        return false;
    switch (expr->form) {
    case SJ_FORM_UNARY:
        return sj_expr_reads_alike(((const SjUnary *)expr)->operand);
    case SJ_FORM_BINARY:
        return sj_expr_reads_alike(((const SjBinary *)expr)->left) &&
               sj_expr_reads_alike(((const SjBinary *)expr)->right);
    case SJ_FORM_WITH_CONSTANT:
        return sj_expr_reads_alike(((const SjWithConstant *)expr)->operand);
    default:
        return false;
    }
}

static bool as_threshold(const SjExpr *expr, SjOperator *operation, SjThreshold *threshold)
{
    if (!sj_node_compares_with_constant(expr, operation))
        return false;
    const SjWithConstant *node = (const SjWithConstant *)expr;
    *threshold = (SjThreshold){ node->operand, sj_value_rank(node->constant),
                                *operation != SJ_EQUAL && *operation != SJ_UNEQUAL };
    return !isnan(node->constant) || (!threshold->orders && sj_value_is_text(node->constant));
}

typedef struct {
    const SjExpr *subject;
    bool orders;
} Search;

static bool as_test(Search *search, const SjExpr *expr, SjOperator *operation, gint64 *rank)
{
    SjThreshold threshold;
    if (!as_threshold(expr, operation, &threshold))
        return false;
    search->subject = search->subject ? search->subject : threshold.subject;
    search->orders |= threshold.orders;
    *rank = threshold.rank;
    return sj_expr_is_same(search->subject, threshold.subject);
}

static bool narrow(Search *search, const SjExpr *expr, SjSpan *span)
{
    SjOperator operation;
    gint64 rank;
    if (sj_node_logic_operator(expr) == SJ_AND) {
        const SjList *list = (const SjList *)expr;
        bool known = true;
        for (guint i = 0; known && i < list->count; i++)
            known = narrow(search, list->operands[i], span);
        return known;
    }
    if (!as_test(search, expr, &operation, &rank) || operation == SJ_UNEQUAL)
        return false;
    if (operation != SJ_LESS && operation != SJ_AT_MOST)
        span->low = MAX(span->low, rank + (operation == SJ_GREATER));
    if (operation != SJ_GREATER && operation != SJ_AT_LEAST)
        span->high = MIN(span->high, rank - (operation == SJ_LESS));
    return true;
}

static bool gather(Search *search, const SjExpr *expr, GArray *spans)
{
    SjOperator operation;
    gint64 rank;
    SjSpan span = { G_MININT64, G_MAXINT64 };
    if (sj_node_logic_operator(expr) == SJ_OR) {
        const SjList *list = (const SjList *)expr;
        bool known = true;
        for (guint i = 0; known && i < list->count; i++)
            known = gather(search, list->operands[i], spans);
        return known;
    }
    if (as_test(search, expr, &operation, &rank) && operation == SJ_UNEQUAL) {
        g_array_append_vals(spans, (SjSpan[]){ { span.low, rank - 1 }, { rank + 1, span.high } },
                            2);
        return true;
    }
    if (!narrow(search, expr, &span))
        return false;
    if (span.low <= span.high)
        g_array_append_val(spans, span);
    return true;
}

const SjExpr *sj_expr_spans(const SjExpr *condition, GArray *spans, bool *orders)
{
    Search search = {};
    if (condition->size > MOST_PARTS || !gather(&search, condition, spans))
        return nullptr;
    *orders |= search.orders;
    return search.subject;
}

bool sj_expr_thresholds(const SjExpr *condition, GArray *thresholds)
{
    SjOperator operation;
    SjThreshold threshold;
    if (!(condition->traits & SJ_READS_OUTPUT))
        return true;
    if (as_threshold(condition, &operation, &threshold)) {
        g_array_append_val(thresholds, threshold);
        return true;
    }
    operation = sj_node_logic_operator(condition);
    if (operation == SJ_N_OPERATORS || condition->size > MOST_PARTS)
        return false;
    if (operation == SJ_NOT)
        return sj_expr_thresholds(((const SjUnary *)condition)->operand, thresholds);
    const SjList *list = (const SjList *)condition;
    bool known = true;
    for (guint i = 0; known && i < list->count; i++)
        known = sj_expr_thresholds(list->operands[i], thresholds);
    return known;
}

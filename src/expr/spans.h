/* Conditions that compare something with constants, seen as the values for which they hold. */
#pragma once

#include "expr/expr.h"

/* Orders numbers as they are, and then texts; equal just for equal values. */
static inline gint64 sj_value_rank(SjValue value)
{
    gint64 bits = (gint64)sj_value_key(value);
    return bits < 0 ? bits ^ G_MAXINT64 : bits;
}

/* How many of the sorted `ranks` are below `rank`. */
static inline guint sj_ranks_below(const gint64 *ranks, guint count, gint64 rank)
{
    guint low = 0;
    for (; count > 1; count -= count / 2)
        low += ranks[low + count / 2 - 1] < rank ? count / 2 : 0;
    return low + (count == 1 && ranks[low] < rank);
}

/* Ranks, with both ends. */
typedef struct {
    gint64 low;
    gint64 high;
} SjSpan;

/* If all that `condition` does is to compare one expression with constants, returns that, and
 * appends to `spans` where it holds; else nullptr, and what it has appended means nothing. Sets
 * `orders` if it has a comparison for which a text is a fault. */
const SjExpr *sj_expr_spans(const SjExpr *condition, GArray *spans, bool *orders);

/* One comparison with a constant. */
typedef struct {
    const SjExpr *subject;
    gint64 rank;
    bool orders; /* as against == and != */
} SjThreshold;

/* Appends those that `and`, `or` and `not` join in `condition`. false if some other part of it
 * reads an output. */
bool sj_expr_thresholds(const SjExpr *condition, GArray *thresholds);

/* true only if each evaluation reads the same outputs, in the same order. */
bool sj_expr_reads_alike(const SjExpr *expr);

/* true only if the two always have the same value. */
bool sj_expr_is_same(const SjExpr *a, const SjExpr *b);

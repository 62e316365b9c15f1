/* Comparisons of values, and of the clock. */
#include "expr/node.h"

/* `clock OPERATION other`. */
typedef struct {
    SjExpr expr;
    SjTime (*ticks)(const SjEval *eval);
    const SjExpr *other;
    SjOperator operation;
    SjOperator written; /* the mirror of `operation`, if the clock was on the right */
} ClockComparison;

static inline bool holds(SjOperator operation, bool less, bool equal)
{
    switch (operation) {
    case SJ_LESS:
        return less;
    case SJ_AT_MOST:
        return less | equal;
    case SJ_GREATER:
        return !(less | equal);
    case SJ_AT_LEAST:
        return !less;
    case SJ_EQUAL:
        return equal;
    default:
        return !equal;
    }
}

G_GNUC_NO_INLINE SjValue sj_compare_others(SjEval *eval, SjOperator operation, SjValue a, SjValue b)
{
    bool texts_will_do = operation == SJ_EQUAL || operation == SJ_UNEQUAL;
    if (isnan(a) && !(texts_will_do && sj_value_is_text(a)))
        return sj_eval_needs_number(eval, sj_operator_symbols[operation], a);
    if (isnan(b) && !(texts_will_do && sj_value_is_text(b)))
        return sj_eval_needs_number(eval, sj_operator_symbols[operation], b);
    return holds(operation, false, sj_value_equal(a, b));
}

static inline SjValue compare(SjEval *eval, SjOperator operation, SjValue a, SjValue b)
{
    if (SJ_UNLIKELY(isunordered(a, b)))
        return sj_compare_others(eval, operation, a, b);
    return holds(operation, a < b, a == b);
}

SJ_DEFINE_BINARY_FORMS(less, compare, SJ_LESS);
SJ_DEFINE_BINARY_FORMS(at_most, compare, SJ_AT_MOST);
SJ_DEFINE_BINARY_FORMS(greater, compare, SJ_GREATER);
SJ_DEFINE_BINARY_FORMS(at_least, compare, SJ_AT_LEAST);
SJ_DEFINE_BINARY_FORMS(equal, compare, SJ_EQUAL);
SJ_DEFINE_BINARY_FORMS(unequal, compare, SJ_UNEQUAL);

static const struct {
    const SjBinaryForms *forms;
    SjOperator mirror;
} comparisons[] = {
    [SJ_LESS] = { &less_forms, SJ_GREATER },    [SJ_AT_MOST] = { &at_most_forms, SJ_AT_LEAST },
    [SJ_GREATER] = { &greater_forms, SJ_LESS }, [SJ_AT_LEAST] = { &at_least_forms, SJ_AT_MOST },
    [SJ_EQUAL] = { &equal_forms, SJ_EQUAL },    [SJ_UNEQUAL] = { &unequal_forms, SJ_UNEQUAL },
};

bool sj_node_compares_with_constant(const SjExpr *expr, SjOperator *operation)
{
    for (SjOperator written = SJ_LESS; written <= SJ_UNEQUAL; written++) {
        bool on_right = expr->evaluate == comparisons[written].forms->constant_right;
        if (on_right || expr->evaluate == comparisons[written].forms->constant_left) {
            *operation = on_right ? written : comparisons[written].mirror;
            return true;
        }
    }
    return false;
}

static SjValue evaluate_clock(const SjExpr *expr, SjEval *eval)
{
    return sj_time_to_units(((const SjClockLeaf *)expr)->ticks(eval));
}

void sj_clock_leaf_init(SjClockLeaf *leaf, SjTime (*ticks)(const SjEval *eval), SjTraits traits)
{
    *leaf = (SjClockLeaf){ sj_node_over(evaluate_clock, nullptr, 0), ticks };
    leaf->expr.traits = traits | SJ_READS_CLOCK;
}

/* Ticks until the outcome turns, for a clock that has not passed `moment`. */
static SjTime ticks_to_turn(SjOperator operation, SjTime clock, SjTime moment)
{
    if (moment >= SJ_BEYOND)
        return moment;
    bool outcome = holds(operation, clock < moment, clock == moment);
    if (holds(operation, false, true) != outcome)
        return moment - clock;
    return holds(operation, false, false) != outcome ? moment - clock + 1 : SJ_NEVER;
}

static SjValue evaluate_clock_comparison(const SjExpr *expr, SjEval *eval)
{
    const ClockComparison *node = (const ClockComparison *)expr;
    SjValue other = sj_expr_evaluate(node->other, eval);
    if (SJ_UNLIKELY(isnan(other)))
        return sj_compare_others(eval, node->written, 0, other);
    SjTime clock = node->ticks(eval);
    SjTime moment = other < 0 ? -sj_time_from_units(-other) : sj_time_from_units(other);
    if (clock <= moment) {
        SjTime turn = sj_time_after(eval->now, ticks_to_turn(node->operation, clock, moment));
        eval->changes_at = MIN(eval->changes_at, turn);
    }
    return holds(node->operation, clock < moment, clock == moment);
}

/* They run side by side, so the outcome never turns. */
static SjValue evaluate_two_clocks(const SjExpr *expr, SjEval *eval)
{
    const ClockComparison *node = (const ClockComparison *)expr;
    SjTime clock = node->ticks(eval);
    SjTime other = ((const SjClockLeaf *)node->other)->ticks(eval);
    return holds(node->operation, clock < other, clock == other);
}

const SjExpr *sj_node_comparison(SjArena *arena, SjOperator operation, const SjExpr *left,
                                 const SjExpr *right)
{
    const SjExpr *of_levels = sj_node_drift_comparison(arena, operation, left, right);
    if (of_levels)
        return of_levels;
    bool on_left = left->evaluate == evaluate_clock;
    bool on_right = right->evaluate == evaluate_clock;
    if (!on_left && !on_right)
        return sj_node_binary(arena, comparisons[operation].forms, left, right);

    bool both = on_left && on_right;
    ClockComparison node = {
        .expr = sj_node_over(both ? evaluate_two_clocks : evaluate_clock_comparison,
                             (const SjExpr *[]){ left, right }, 2),
        .ticks = ((const SjClockLeaf *)(on_left ? left : right))->ticks,
        .other = on_left ? right : left,
        .operation = on_left ? operation : comparisons[operation].mirror,
        .written = operation,
    };
    if (both || !(node.other->traits & SJ_READS_CLOCK))
        node.expr.traits &= ~(guint32)SJ_READS_CLOCK;
    node.expr.traits |= SJ_COMPARES_CLOCK;
    return sj_arena_copy(arena, &node, sizeof node);
}

/* Comparisons of levels that change between events. Where both sides are sums of multiples of such
 * levels, their difference is as simple a curve as the levels are, and the tick at which the
 * outcome turns is found by evaluating the sides ahead. */
#include "base/crossing.h"
#include "expr/node.h"

/* A side with more parts than this, through the equations that it reads, is not looked into. */
constexpr int MOST_PARTS = 20000;

typedef struct {
    SjBinary sides;
    SjOperator operation;
} Comparison;

static const guint8 true_sides[] = {
    [SJ_LESS] = SJ_BELOW,    [SJ_AT_MOST] = SJ_BELOW | SJ_AT,
    [SJ_GREATER] = SJ_ABOVE, [SJ_AT_LEAST] = SJ_ABOVE | SJ_AT,
    [SJ_EQUAL] = SJ_AT,      [SJ_UNEQUAL] = SJ_BELOW | SJ_ABOVE,
};

bool sj_node_is_linear(const SjExpr *expr, guint *parts_left)
{
    if (sj_node_is_steady(expr))
        return true;
    if (!(expr->traits & SJ_DRIFTS) || *parts_left == 0)
        return false;
    --*parts_left;
    return expr->size == 1 || sj_arithmetic_is_linear(expr, parts_left) ||
           sj_choice_is_linear(expr, parts_left);
}

typedef struct {
    const SjBinary *sides;
    SjEval *eval;
    SjTime present;
} Look;

static double gap_ahead(SjTime time, gconstpointer data)
{
    const Look *look = data;
    SjEval *eval = look->eval;
    SjSight *outer = eval->sight;
    eval->sight = &(SjSight){ time, look->present, SJ_NEVER, .is_aside = true };
    SjValue left = sj_expr_evaluate(look->sides->left, eval);
    double gap = sj_gap(left, sj_expr_evaluate(look->sides->right, eval));
    eval->sight = outer;
    g_clear_pointer(&eval->fault, g_free); /* such as an overflow that may never come */
    return gap;
}

/* Sides that cross between two ticks count as equal at the later one. */
static bool has_just_crossed(const Look *look, double gap)
{
    double change = gap_ahead(look->present + 1, look) - gap;
    return gap * change > 0 && fabs(gap) < 0.999 * fabs(change);
}

static SjValue evaluate(const SjExpr *expr, SjEval *eval)
{
    const Comparison *node = (const Comparison *)expr;
    SjSight *outer = eval->sight;
    SjTime present = outer ? outer->present : eval->now;
    SjSight sight = { present, present, SJ_NEVER, .is_aside = outer && outer->is_aside };
    eval->sight = &sight;
    SjValue left = sj_expr_evaluate(node->sides.left, eval);
    SjValue right = sj_expr_evaluate(node->sides.right, eval);
    eval->sight = outer;
    if (SJ_UNLIKELY(isunordered(left, right) || eval->fault))
        return sj_compare_others(eval, node->operation, left, right);

    Look look = { &node->sides, eval, present };
    double gap = sj_gap(left, right);
    guint holding = true_sides[node->operation], side = sj_side_of(gap);
    bool is_equality = node->operation >= SJ_EQUAL;
    if (is_equality && has_just_crossed(&look, gap)) {
        eval->changes_at = MIN(eval->changes_at, sight.is_aside ? SJ_NEVER : present + 1);
        return node->operation == SJ_EQUAL;
    }
    bool outcome = (side & holding) != 0;
    if (!sight.is_aside) {
        guint others = is_equality ? SJ_ALL_SIDES ^ side
                       : outcome   ? SJ_ALL_SIDES ^ holding
                                   : holding;
        SjTime turn = sj_first_tick(
            &(SjApproach){ gap_ahead, &look, present, sight.until, sight.is_curved }, others);
        eval->changes_at = MIN(eval->changes_at, turn);
    }
    return outcome;
}

const SjExpr *sj_node_drift_comparison(SjArena *arena, SjOperator operation, const SjExpr *left,
                                       const SjExpr *right)
{
    guint traits = left->traits | right->traits, parts_left = MOST_PARTS;
    if (!(traits & SJ_DRIFTS) || traits & SJ_DRAWS || !sj_node_is_linear(left, &parts_left) ||
        !sj_node_is_linear(right, &parts_left))
        return nullptr;
    Comparison node = {
        { sj_node_over(evaluate, (const SjExpr *[]){ left, right }, 2), left, right }, operation
    };
    node.sides.expr.traits &= ~(guint32)(SJ_DRIFTS | SJ_READS_CLOCK);
    node.sides.expr.traits |= SJ_COMPARES_CLOCK | SJ_COMPARES_LEVEL;
    return sj_arena_copy(arena, &node, sizeof node);
}

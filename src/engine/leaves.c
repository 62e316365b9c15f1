#include "engine/leaves.h"

#include "engine/move.h"

static SjLeaf *new_leaf(SjArena *arena, SjValue (*evaluate)(const SjExpr *, SjEval *),
                        SjTraits traits, guint index)
{
    SjLeaf *leaf = sj_arena_array(arena, SjLeaf, 1);
    leaf->expr = (SjExpr){ .evaluate = evaluate, .traits = traits, .depth = 1, .size = 1 };
    leaf->index = index;
    return leaf;
}

static const SjExpr *new_clock_leaf(SjArena *arena, SjTime (*ticks)(const SjEval *),
                                    SjTraits traits)
{
    SjClockLeaf *leaf = sj_arena_array(arena, SjClockLeaf, 1);
    sj_clock_leaf_init(leaf, ticks, traits);
    return &leaf->expr;
}

static SjTime time_ticks(const SjEval *eval)
{
    return eval->now;
}

const SjExpr *sj_leaf_time(SjArena *arena)
{
    return new_clock_leaf(arena, time_ticks, SJ_READS_CLOCK);
}

static SjTime age_ticks(const SjEval *eval)
{
    const SjRun *run = (gconstpointer)((const char *)eval - offsetof(SjRun, eval));
    return eval->now - run->subject->born;
}

static SjValue read_number(const SjExpr *expr, SjEval *eval)
{
    return (double)sj_run_of_eval(eval)->subject->number;
}

static SjValue read_family(const SjExpr *expr, SjEval *eval)
{
    const SjRun *run = sj_run_of_eval(eval);
    return (double)sj_item_family(run, run->subject);
}

static const SjExpr *new_fact_leaf(SjArena *arena, SjEvaluate evaluate)
{
    SjLeaf *leaf = new_leaf(arena, evaluate, SJ_READS_ITEM, 0);
    leaf->expr.form = SJ_FORM_BARE;
    return &leaf->expr;
}

const SjExpr *sj_leaf_item_fact(SjArena *arena, const char *name)
{
    name += g_str_has_prefix(name, "own_") ? strlen("own_") : 0;
    if (g_str_equal(name, "age"))
        return new_clock_leaf(arena, age_ticks, SJ_READS_CLOCK | SJ_READS_ITEM);
    if (g_str_equal(name, "number"))
        return new_fact_leaf(arena, read_number);
    if (g_str_equal(name, "family"))
        return new_fact_leaf(arena, read_family);
    return nullptr;
}

static SjValue read_attribute(const SjExpr *expr, SjEval *eval)
{
    const SjLeaf *leaf = (const SjLeaf *)expr;
    const SjItem *item = sj_run_of_eval(eval)->subject;
    SjValue value = item->attributes[leaf->index];
    if (SJ_LIKELY(!sj_value_is_absent(value)))
        return value;
    return sj_eval_fail(eval,
                        "item %" G_GUINT64_FORMAT " has no attribute '%s'; set it before the item "
                        "gets here",
                        item->number, leaf->name);
}

SjLeaf *sj_leaf_attribute(SjArena *arena, guint attribute, const char *name)
{
    SjLeaf *leaf = new_leaf(arena, read_attribute, SJ_READS_ITEM, attribute);
    leaf->name = name;
    return leaf;
}

static SjValue read_cell(const SjExpr *expr, SjEval *eval)
{
    SjRun *run = sj_run_of_eval(eval);
    SjCell *cell = &run->cells[((const SjLeaf *)expr)->index];
    if (run->notes_reads)
        sj_move_note_read(run, &cell->waiting, 0);
    return cell->value;
}

/* While cells hold what has not been announced, such as an assignment made on the way, a formula is
 * worked out afresh: once in each evaluation, however often that reads it. */
static SjValue read_formula(const SjExpr *expr, SjEval *eval)
{
    const SjLeaf *leaf = (const SjLeaf *)expr;
    SjRun *run = sj_run_of_eval(eval);
    SjValue value = read_cell(expr, eval);
    if (!run->tentative)
        return value;
    SjCell *cell = &run->cells[leaf->index];
    if (cell->evaluation != run->evaluation) {
        cell->tentative = sj_expr_evaluate(leaf->formula, eval);
        cell->evaluation = run->evaluation;
    }
    return cell->tentative;
}

SjLeaf *sj_leaf_cell(SjArena *arena, guint cell, const SjExpr *formula)
{
    SjLeaf *leaf = new_leaf(arena, formula ? read_formula : read_cell, SJ_READS_OUTPUT, cell);
    leaf->formula = formula;
    if (formula)
        leaf->expr.depth += formula->depth;
    return leaf;
}

bool sj_leaf_is_cell(const SjExpr *expr, guint *cell)
{
    if (expr->evaluate != read_cell && expr->evaluate != read_formula)
        return false;
    *cell = ((const SjLeaf *)expr)->index;
    return true;
}

static SjValue read_result(const SjExpr *expr, SjEval *eval)
{
    double value = sj_run_of_eval(eval)->results[((const SjLeaf *)expr)->index];
    return isnan(value) && !sj_value_is_text(value) ? sj_eval_fail(eval, "no data") : value;
}

const SjExpr *sj_leaf_result(SjArena *arena, guint result)
{
    return &new_leaf(arena, read_result, SJ_READS_RESULT, result)->expr;
}

#include "blocks/routing/weights.h"

#define BAD_TOTAL "the weights must add up to a number above 0"

static bool is_good_total(double total)
{
    return total > 0 && isfinite(total);
}

const SjWeights *sj_weights_prepare(SjCompiler *compiler, const SjPlan *plan, guint table,
                                    guint column)
{
    SjWeights *weights = sj_compiler_alloc(compiler, SjWeights, 1);
    *weights =
        (SjWeights){ &plan->tables[table], column, sj_compiler_add_site(compiler, plan, "chance") };

    double *totals = sj_compiler_alloc(compiler, double, weights->table->n_rows);
    double total = 0;
    for (guint row = 0; row < weights->table->n_rows; row++) {
        const SjSetting *weight = sj_table_setting(weights->table, row, column);
        if (!weight->is_constant)
            return weights;
        totals[row] = total += weight->value;
    }
    if (!is_good_total(total)) {
        sj_compiler_report(
            compiler, SJ_ERROR, "bad-value",
            sj_compiler_row_place(compiler, plan, table, 0, weights->table->names[column]),
            BAD_TOTAL);
    }
    weights->totals = totals;
    return weights;
}

/* `point` lies below the last total. */
static guint search_totals(const double *totals, guint count, double point)
{
    g_assert(count > 0);
    /* With no branch on the point, which could not be predicted. */
    guint first = 0;
    for (; count > 1; count -= count / 2)
        first += totals[first + count / 2 - 1] <= point ? count / 2 : 0;
    return first;
}

static G_GNUC_NO_INLINE guint weigh_now(const SjWeights *weights, SjRun *run, const SjNode *node,
                                        const SjItem *item, double unit)
{
    const SjTable *table = weights->table;
    double few[16];
    g_autofree double *many =
        table->n_rows > G_N_ELEMENTS(few) ? g_new(double, table->n_rows) : nullptr;
    double *totals = many ? many : few;
    double total = 0;
    for (guint row = 0; row < table->n_rows; row++)
        totals[row] = total +=
            sj_work_out(run, node, sj_table_setting(table, row, weights->column), item);
    if (is_good_total(total))
        return search_totals(totals, table->n_rows, unit * total);
    sj_run_fail(run, node, sj_table_setting(table, 0, weights->column), "bad-value", BAD_TOTAL);
    return 0;
}

guint sj_weights_choose(const SjWeights *weights, SjRun *run, const SjNode *node,
                        const SjItem *item)
{
    double kept;
    if (sj_move_recall_draw(&run->eval, weights->site, &kept))
        return (guint)kept;
    double unit = sj_stream_unit(&run->eval.sites[weights->site].stream);
    guint count = weights->table->n_rows;
    guint row = weights->totals
                    ? search_totals(weights->totals, count, unit * weights->totals[count - 1])
                    : weigh_now(weights, run, node, item, unit);
    sj_move_keep_draw(&run->eval, weights->site, row);
    return row;
}

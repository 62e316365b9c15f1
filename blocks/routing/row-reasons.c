#include "blocks/routing/row-reasons.h"

#include "engine/wait-panel.h"
#include "expr/spans.h"

/* What evaluating the rows before some row comes to. */
typedef struct {
    guint n_lists;
    bool decides;
    bool reads_item;
} Outcome;

struct SjRowReasons {
    const SjNode *node;
    const SjTable *table;
    guint column;
    guint n_known; /* rows */
    Outcome *before;
    SjWaitPanel *panel;
};

SjRowReasons *sj_row_reasons_new(SjRun *run, const SjNode *node, const SjTable *table, guint column)
{
    SjRowReasons *reasons = sj_run_alloc(run, SjRowReasons, 1);
    *reasons = (SjRowReasons){
        node,
        table,
        column,
        0,
        sj_run_alloc(run, Outcome, table->n_rows + 1),
        sj_wait_panel_new(run, node),
    };
    return reasons;
}

void sj_row_reasons_clear(SjRowReasons *reasons)
{
    if (reasons)
        sj_wait_panel_clear(reasons->panel);
}

/* false if what the next row reads may vary. */
static bool learn_row(SjRowReasons *reasons, SjRun *run, const SjItem *item)
{
    const SjSetting *setting = sj_table_setting(reasons->table, reasons->n_known, reasons->column);
    Outcome outcome = reasons->before[reasons->n_known];
    if (setting && !setting->is_constant) {
        if (sj_setting_has(setting, ~(SjTraits)(SJ_READS_OUTPUT | SJ_READS_ITEM)) ||
            !sj_expr_reads_alike(setting->expr))
            return false;
        guint first = run->move.reasons.count;
        sj_decide(run, reasons->node, setting, item);
        for (guint i = first; i < run->move.reasons.count; i++)
            outcome.n_lists = sj_wait_panel_add(reasons->panel, run->move.reasons.at[i].list);
        run->move.reasons.count = first;
        outcome.decides = true;
        outcome.reads_item |= sj_setting_has(setting, SJ_READS_ITEM);
    }
    reasons->before[++reasons->n_known] = outcome;
    return true;
}

void sj_row_reasons_name(SjRowReasons *reasons, SjRun *run, const SjItem *item, guint end)
{
    while (reasons->n_known < end && learn_row(reasons, run, item))
        continue;
    const Outcome *known = &reasons->before[MIN(reasons->n_known, end)];
    sj_wait_panel_name(reasons->panel, 0, known->n_lists, false);
    run->move.depends_on_item |= known->reads_item;
    if (known->decides)
        run->move.n_deciding = run->move.reasons.count;
    for (guint row = reasons->n_known; row < end; row++) {
        const SjSetting *setting = sj_table_setting(reasons->table, row, reasons->column);
        if (setting)
            sj_decide(run, reasons->node, setting, item);
    }
}

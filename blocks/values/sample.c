#include "engine/behaviour.h"

#include <stdlib.h>

enum { DRAW, DATA_FILE, COLUMN };
enum { AT_RANDOM, INTERPOLATED, IN_ORDER, REPEATING };

typedef struct {
    SjExpr expr;
    const char *id;
    const SjValue *values;
    guint count;
    guint site;
    guint draw;
} Sample;

static SjValue draw_fresh(const SjExpr *expr, SjEval *eval)
{
    const Sample *sample = (const Sample *)expr;
    SjDrawSite *site = &eval->sites[sample->site];
    if (sample->draw == AT_RANDOM)
        return floor(sj_stream_unit(&site->stream) * sample->count);
    if (sample->draw == INTERPOLATED)
        return sj_stream_unit(&site->stream) * (sample->count - 1);
    if (sample->draw == IN_ORDER && site->turn == sample->count) {
        return sj_eval_fail(eval,
                            "all %u observations of '%s' have been used; add more, or set its "
                            "draw to repeating",
                            sample->count, sample->id);
    }
    return (double)(site->turn++ % sample->count);
}

/* What is drawn, and kept through a refused move, is a position among the values. */
static SjValue evaluate(const SjExpr *expr, SjEval *eval)
{
    const Sample *sample = (const Sample *)expr;
    double position = sj_remembered(expr, eval, sample->site, draw_fresh);
    if (SJ_UNLIKELY(isnan(position)))
        return position;
    const SjValue *below = &sample->values[(guint)position];
    double part = position - floor(position);
    return part > 0 ? below[0] + part * (below[1] - below[0]) : below[0];
}

static int compare_numbers(const void *first, const void *second)
{
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

static void prepare(SjCompiler *compiler, SjPlan *plan)
{
    const SjTable *rows = &plan->tables[0];
    Sample *sample = sj_compiler_alloc(compiler, Sample, 1);
    SjValue *values = sj_compiler_alloc(compiler, SjValue, rows->n_rows);
    *sample = (Sample){ { evaluate, SJ_DRAWS, 1, 1 },
                        plan->id,
                        values,
                        .site = sj_compiler_add_site(compiler, plan, "sample"),
                        .draw = plan->settings[DRAW]->choice };
    plan->prepared = sample;
    for (guint row = 0; row < rows->n_rows; row++) {
        SjValue value = sj_table_value(rows, row, 0);
        if (sample->draw == INTERPOLATED && sj_value_is_text(value)) {
            sj_compiler_report(compiler, SJ_ERROR, "bad-value",
                               sj_compiler_row_place(compiler, plan, 0, row, "value"),
                               "'%s' is a text, and only numbers can be interpolated",
                               sj_texts_get(sj_compiler_program(compiler)->texts, value));
            return;
        }
        /* Columns of observations that lie side by side differ in length. */
        if (!sj_value_is_absent(value))
            values[sample->count++] = value;
    }
    if (sample->count == 0) {
        sj_compiler_report(compiler, SJ_ERROR, "missing-row",
                           sj_compiler_row_place(compiler, plan, 0, 0, "value"),
                           "there is no observation; give at least one");
    } else if (sample->draw == INTERPOLATED) {
        qsort(values, sample->count, sizeof *values, compare_numbers);
    }
}

static const SjExpr *formula(SjCompiler *compiler, const SjPlan *plan)
{
    return plan->prepared;
}

static const SjBehaviour behaviour = {
    .size = sizeof(SjFormulaNode),
    .prepare = prepare,
    .formula = formula,
    .changed = sj_formula_changed,
    .view = sj_value_view,
};

static const SjChoice draws[] = {
    [AT_RANDOM] = { "random", "One at random" },
    [INTERPOLATED] = { "interpolated", "At random, and between them" },
    [IN_ORDER] = { "in-order", "In order, each once" },
    [REPEATING] = { "repeating", "In order, again and again" },
    {},
};

static const SjSettingSpec settings[] = {
    [DRAW] = { "draw", "Draw", SJ_KIND_CHOICE, 0, "random",
               "Interpolating fills the gaps evenly, and never goes past the least or the "
               "greatest.",
               .choices = draws },
    [DATA_FILE] = { "file", "File", SJ_KIND_FILE, SJ_SETTING_KEY, nullptr,
                    "Instead of rows: a CSV or TSV file beside the model." },
    [COLUMN] = { "column", "Column", SJ_KIND_TEXT, 0, nullptr,
                 "Its header; not needed if it is the file's only column, or is headed value.",
                 "file" },
    {},
};

static const SjSettingSpec columns[] = {
    { "value", "Observation", SJ_KIND_CELL, 0, nullptr, "A number, a length of time or a text.",
      .suggestion = "1" },
    {},
};

static const SjTableSpec tables[] = {
    { "row", "Observations", "One row for each; empty ones are passed over.", columns,
      .least_rows = 1, .suggested_rows = 1, .file = "file", .header = "column" },
    {},
};

const SjBlockType sj_sample_type = {
    .name = "sample",
    .title = "Sample",
    .family = SJ_FAMILY_VALUES,
    .role = SJ_VALUE_BLOCK,
    .summary = "Draws from your own observations",
    .help = "Gives one of a list of observations, such as measured service times, each time a "
            "setting reads it. All the settings that read it draw from the one sequence.",
    .keywords = "empirical data bootstrap trace replay measured csv resample",
    .settings = settings,
    .tables = tables,
    .connectors = sj_value_connectors,
    .results = sj_value_results,
    .behaviour = &behaviour,
};

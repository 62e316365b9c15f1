#include "engine/behaviour.h"

constexpr int MOST_ROWS = 16;

typedef struct {
    SjNode node;
    SjLevel held[MOST_ROWS];
    SjValue latest[MOST_ROWS]; /* changes during a try, as does... */
    guint64 family;            /* ...that of the item which they came from; 0 before the first */
} Get;

/* Reads one output, and knows whose it is. */
typedef struct {
    SjExpr expr;
    const SjExpr *cell;
    const SjPlan *plan;
} Reading;

#define ROW(row) { "value", .kind = SJ_LEVEL, .offset = offsetof(Get, held[row]) }
#define FOUR_ROWS(row) ROW(row), ROW((row) + 1), ROW((row) + 2), ROW((row) + 3)

static const SjResultSpec rows[MOST_ROWS] = { FOUR_ROWS(0), FOUR_ROWS(4), FOUR_ROWS(8),
                                              FOUR_ROWS(12) };

static const SjConnectorSpec connectors[] = {
    { "in", SJ_ITEM_INPUT, "Items come in here." },
    { "out", SJ_ITEM_OUTPUT, "Items leave here." },
    { "value", SJ_VALUE_OUTPUT, "What this row read from the latest item.", .each_row = "read" },
    {},
};

/* An item that has waited since it passed would silently get the value of one that came later. */
static SjValue evaluate_reading(const SjExpr *expr, SjEval *eval)
{
    const Reading *reading = (const Reading *)expr;
    SjRun *run = sj_run_of_eval(eval);
    const Get *get = (const Get *)sj_run_node(run, reading->plan);
    if (SJ_UNLIKELY(run->subject && sj_item_family(run, run->subject) != get->family)) {
        sj_run_warn(
            run, &get->node, "other-item",
            "its output was read for item %" G_GUINT64_FORMAT
            ", which was not the latest to pass it; "
            "if the item's own value is meant, put this block after the queue, or read item.NAME",
            run->subject->number);
    }
    return sj_expr_evaluate(reading->cell, eval);
}

static const SjExpr *output(SjCompiler *compiler, SjPlan *plan, const char *name)
{
    guint number = g_str_equal(name, "value") ? 1 : sj_connector_number(&connectors[2], name);
    if (number == 0)
        return nullptr;
    Reading *reading = sj_compiler_alloc(compiler, Reading, 1);
    reading->cell = sj_compiler_read(compiler, plan, &rows[MIN(number, MOST_ROWS) - 1]);
    reading->expr = (SjExpr){ evaluate_reading, reading->cell->traits, 2, 2 };
    reading->plan = plan;
    return &reading->expr;
}

static void prepare(SjCompiler *compiler, SjPlan *plan)
{
    if (plan->tables[0].n_rows > MOST_ROWS) {
        sj_compiler_report(compiler, SJ_ERROR, "limit",
                           sj_compiler_row_place(compiler, plan, 0, MOST_ROWS, nullptr),
                           "a get block may have at most %d rows; put a second one after it",
                           MOST_ROWS);
    }
}

static int wants(SjNode *node, SjRun *run, SjItem *item)
{
    Get *get = (Get *)node;
    const SjTable *table = &node->plan->tables[0];
    for (guint row = 0; row < table->n_rows; row++) {
        SjValue value = sj_work_out(run, node, sj_table_setting(table, row, 0), item);
        sj_move_save(run, &get->latest[row]);
        get->latest[row] = value;
    }
    sj_move_save(run, &get->family);
    get->family = sj_item_family(run, item);

    for (guint i = node->plan->first_cell; i != SJ_NONE;) {
        const SjCellPlan *cell = &g_array_index(run->program->cells, SjCellPlan, i);
        if (cell->spec->kind == SJ_LEVEL) {
            SjSetting target = { .target = { SJ_NONE, i } };
            sj_assign_in_try(run, &target, item, get->latest[cell->spec - rows]);
        }
        i = cell->next;
    }
    return 0;
}

static void taken(SjNode *node, SjRun *run, SjItem *item, const SjStep *step)
{
    Get *get = (Get *)node;
    for (guint row = 0; row < node->plan->tables[0].n_rows; row++)
        sj_level_set(&get->held[row], sj_now(run), get->latest[row]);
}

static void view(const SjNode *node, const SjRun *run, SjBlockView *view)
{
    view->value = ((const Get *)node)->held[0].value;
    view->has_value = node->left > 0;
}

static const SjBehaviour behaviour = {
    .size = sizeof(Get),
    .prepare = prepare,
    .outline = sj_outline_pass,
    .output = output,
    .wants = wants,
    .taken = taken,
    .view = view,
};

static const SjSettingSpec columns[] = {
    { "value", "Read", SJ_KIND_VALUE, SJ_SETTING_REQUIRED | SJ_SETTING_ITEM, nullptr,
      "Such as item.weight or item.age.", .suggestion = "item.number" },
    {},
};

static const SjTableSpec tables[] = {
    { "read", "Outputs", "One for each row: value1, value2 and so on. The first is also value.",
      columns, .least_rows = 1, .suggested_rows = 1 },
    {},
};

static const SjResultSpec results[] = {
    SJ_FLOW_RESULTS,
    { "value", "First output", SJ_LEVEL, SJ_MEASURE_PLAIN,
      "What the first row read from the latest item; 0 before any.", offsetof(Get, held) },
    {},
};

const SjBlockType sj_get_type = {
    .name = "get",
    .title = "Get",
    .family = SJ_FAMILY_DATA,
    .role = SJ_PASSING,
    .summary = "Puts an item's attributes on wires",
    .help =
        "Reads attributes of the item that passes, and holds them at its outputs until the next "
        "one does. Blocks further along the same move see the values of that very item; if the "
        "move is refused, the outputs stay as they were. Put it after a queue, not before.",
    .keywords = "read attribute property output",
    .tables = tables,
    .connectors = connectors,
    .results = results,
    .behaviour = &behaviour,
};

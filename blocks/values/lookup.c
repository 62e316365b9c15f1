/* A lookup is a node of an expression, so whatever reads it sees assignments made on the way. */
#include "base/number.h"
#include "blocks/values/schedule.h"

enum { BY, INPUT, BETWEEN, OUTSIDE, PERIOD, ORIGIN, ROWS_FILE };
enum { ROWS, POINTS };
enum { BY_TIME, BY_INPUT };
enum { STEP, LINE };
enum { NEAREST, EXTEND, ZERO, REFUSE };
enum { X, Y };

typedef struct {
    double x;
    SjValue y;
} Point;

typedef struct {
    SjExpr expr;
    const char *id;
    const SjExpr *input; /* nullptr by time */
    bool is_line;
    guint outside;
    SjCycle cycle;
    Point *points; /* in order; with a period, they reach over both its ends */
    guint n_points;
    SjSchedule steps; /* by time; SJ_ABSENT where there is to be no value */
} Lookup;

static SjValue refuse(const Lookup *lookup, SjEval *eval, double x)
{
    char given[SJ_NUMBER_SIZE], end[SJ_NUMBER_SIZE];
    bool is_below = x < lookup->points[0].x;
    return sj_eval_fail(
        eval,
        "'%s' has no value for %s, since its rows %s at %s; add a row, or change its outside "
        "setting",
        lookup->id, sj_number_brief(given, x, 12), is_below ? "begin" : "end",
        sj_number_brief(end, lookup->points[is_below ? 0 : lookup->n_points - 1].x, 12));
}

static double along_line(const Point *from, const Point *to, double x)
{
    if (from->y == to->y || x == from->x)
        return from->y;
    return from->y + (x - from->x) * (to->y - from->y) / (to->x - from->x);
}

static SjValue look_outside(const Lookup *lookup, SjEval *eval, double x)
{
    bool is_below = x < lookup->points[0].x;
    const Point *end = &lookup->points[is_below ? 0 : lookup->n_points - 1];
    switch (lookup->outside) {
    case NEAREST:
        return end->y;
    case EXTEND:
        return along_line(end, is_below ? end + 1 : end - 1, x);
    case ZERO:
        return 0;
    default:
        return refuse(lookup, eval, x);
    }
}

static SjValue look_up(const Lookup *lookup, SjEval *eval, double x)
{
    const Point *points = lookup->points;
    if (x < points[0].x || (lookup->is_line && x > points[lookup->n_points - 1].x))
        return look_outside(lookup, eval, x);
    guint at = 0;
    for (guint count = lookup->n_points; count > 1; count -= count / 2) {
        if (points[at + count / 2].x <= x)
            at += count / 2;
    }
    return lookup->is_line && at + 1 < lookup->n_points
               ? along_line(&points[at], &points[at + 1], x)
               : points[at].y;
}

static SjValue evaluate_by_input(const SjExpr *expr, SjEval *eval)
{
    const Lookup *lookup = (const Lookup *)expr;
    SjValue x = sj_expr_evaluate(lookup->input, eval);
    if (SJ_LIKELY(!isnan(x)))
        return look_up(lookup, eval, x);
    return sj_eval_fail(eval, "the input of '%s' is a text, but a number is needed", lookup->id);
}

static SjValue evaluate_line_by_time(const SjExpr *expr, SjEval *eval)
{
    const Lookup *lookup = (const Lookup *)expr;
    return look_up(lookup, eval, sj_time_to_units(sj_cycle_within(lookup->cycle, eval->now)));
}

static SjValue evaluate_step_by_time(const SjExpr *expr, SjEval *eval)
{
    const Lookup *lookup = (const Lookup *)expr;
    SjTime until;
    SjValue value = sj_schedule_at(&lookup->steps, eval->now, &until);
    eval->changes_at = MIN(eval->changes_at, until);
    return sj_value_is_absent(value) ? refuse(lookup, eval, sj_time_to_units(eval->now)) : value;
}

static void list_points(Lookup *lookup, SjCompiler *compiler, const SjTable *table)
{
    const guint *order = sj_table_order(compiler, table);
    guint count = table->n_rows;
    Point *points = sj_compiler_alloc(compiler, Point, count + 2);
    for (guint i = 0; i < count; i++) {
        double x = sj_table_value(table, order[i], X);
        /* A time is put on its tick, so that it ties with the clock. */
        if (!lookup->input && x >= 0 && x <= SJ_CLOCK_RANGE)
            x = sj_time_to_units(sj_time_from_units(x));
        points[i + 1] = (Point){ x, sj_table_value(table, order[i], Y) };
    }
    lookup->points = points + 1;
    lookup->n_points = count;
    if (lookup->cycle.period != SJ_NEVER) {
        double period = sj_time_to_units(lookup->cycle.period);
        points[0] = (Point){ points[count].x - period, points[count].y };
        points[count + 1] = (Point){ points[1].x + period, points[1].y };
        lookup->points = points;
        lookup->n_points += 2;
    }
}

static void check_extension(const Lookup *lookup, SjCompiler *compiler, const SjPlan *plan)
{
    const Point *first = lookup->points, *last = first + lookup->n_points - 1;
    if (!lookup->is_line || first == last || first[0].x == first[1].x || last[-1].x == last[0].x) {
        sj_compiler_report(compiler, SJ_ERROR, "conflict",
                           sj_compiler_place(compiler, plan, "outside"),
                           "only a line can be extended: set between to line, and give it two "
                           "rows that lie apart at each end");
    }
}

static void check_steps_differ(const Lookup *lookup, SjCompiler *compiler, const SjPlan *plan)
{
    char number[SJ_NUMBER_SIZE];
    for (const Point *point = lookup->points + 1; point < lookup->points + lookup->n_points;
         point++) {
        if (point->x == point[-1].x && !sj_value_equal(point->y, point[-1].y)) {
            sj_compiler_report(compiler, SJ_WARNING, "repeated-input",
                               sj_compiler_place(compiler, plan, nullptr),
                               "several points have the input %s, and only the last of them "
                               "counts; remove the others",
                               sj_number_brief(number, point->x, 12));
            return;
        }
    }
}

static void prepare_by_time(Lookup *lookup, SjCompiler *compiler, const SjPlan *plan)
{
    if (lookup->is_line) {
        sj_cycle_check_rows(compiler, plan, ROWS, lookup->cycle, lookup->cycle.period);
        lookup->expr = (SjExpr){ evaluate_line_by_time, SJ_READS_CLOCK, 1, 1 };
        return;
    }
    SjValue initial = lookup->outside == NEAREST ? lookup->points[0].y
                      : lookup->outside == ZERO  ? 0
                                                 : SJ_ABSENT;
    lookup->steps = sj_schedule_from_table(compiler, plan, ROWS, initial, lookup->cycle);
    lookup->expr = (SjExpr){ evaluate_step_by_time, SJ_COMPARES_CLOCK, 1, 1 };
}

static void prepare(SjCompiler *compiler, SjPlan *plan)
{
    const SjSetting *const *settings = plan->settings;
    guint table = settings[BY]->choice == BY_TIME ? ROWS : POINTS;
    if (plan->tables[table].n_rows == 0) {
        sj_compiler_report(
            compiler, SJ_ERROR, "missing-setting", sj_compiler_place(compiler, plan, nullptr),
            "the table '%s' is empty; add a row, or name a file", plan->type->tables[table].title);
        return;
    }
    Lookup *lookup = sj_compiler_alloc(compiler, Lookup, 1);
    *lookup = (Lookup){
        .id = plan->id,
        .input = settings[INPUT] ? settings[INPUT]->expr : nullptr,
        .is_line = settings[BETWEEN]->choice == LINE,
        .outside = settings[OUTSIDE] ? settings[OUTSIDE]->choice : NEAREST,
        .cycle = sj_fixed_cycle(compiler, plan, PERIOD),
    };
    plan->prepared = lookup;
    sj_table_check_numbers(compiler, plan, table, X);
    if (lookup->is_line)
        sj_table_check_numbers(compiler, plan, table, Y);
    list_points(lookup, compiler, &plan->tables[table]);
    if (lookup->outside == EXTEND)
        check_extension(lookup, compiler, plan);

    const SjExpr *input = lookup->input;
    if (!input) {
        prepare_by_time(lookup, compiler, plan);
        return;
    }
    lookup->expr = (SjExpr){ evaluate_by_input, input->traits, input->depth + 1, input->size + 1 };
    if (!lookup->is_line)
        check_steps_differ(lookup, compiler, plan);
}

static bool runs_with_clock(const Lookup *lookup)
{
    return lookup && lookup->is_line && !lookup->input;
}

static const SjExpr *formula(SjCompiler *compiler, const SjPlan *plan)
{
    const Lookup *lookup = plan->prepared;
    if (lookup->expr.traits != 0)
        return runs_with_clock(lookup) ? nullptr : &lookup->expr;

    SjProgram *program = sj_compiler_program(compiler);
    SjEval eval = { .texts = program->texts };
    SjValue value = sj_expr_evaluate(&lookup->expr, &eval);
    if (eval.fault) {
        sj_compiler_report(compiler, SJ_ERROR, "bad-value",
                           sj_compiler_place(compiler, plan, "input"), "%s", eval.fault);
        g_free(eval.fault);
    }
    return sj_expr_constant(program->arena, value);
}

static const SjExpr *output(SjCompiler *compiler, SjPlan *plan, const char *name)
{
    return runs_with_clock(plan->prepared) ? plan->prepared : nullptr;
}

static void changed(SjNode *node, SjRun *run, bool inputs)
{
    /* Its value belongs to no one setting, and may be a text. */
    static const SjSettingSpec any_value = { "outside", .kind = SJ_KIND_VALUE };
    static const SjSetting whole = { &any_value };
    const SjExpr *expr = node->plan->formula;
    sj_level_set(&((SjFormulaNode *)node)->value, sj_now(run),
                 expr && sj_formula_is_live(expr)
                     ? sj_evaluate_expr(run, node, &whole, expr, nullptr)
                     : NAN);
}

static void view(const SjNode *node, const SjRun *run, SjBlockView *view)
{
    sj_value_view(node, run, view);
    if (runs_with_clock(node->plan->prepared)) {
        SjEval eval = { .now = sj_now(run) };
        view->value = sj_expr_evaluate(node->plan->prepared, &eval);
        view->has_value = !eval.fault;
        g_free(eval.fault);
    }
}

static const SjBehaviour behaviour = {
    .size = sizeof(SjFormulaNode),
    .prepare = prepare,
    .formula = formula,
    .output = output,
    .changed = changed,
    .view = view,
};

static const SjChoice by[] = { { "time", "By time" }, { "input", "By an input" }, {} };

static const SjChoice between[] = {
    { "step", "Hold each value until the next" },
    { "line", "Follow a straight line" },
    {},
};

static const SjChoice outside[] = {
    { "nearest", "Keep the nearest value" },
    { "extend", "Extend the line" },
    { "zero", "Give 0" },
    { "error", "Stop with an error" },
    {},
};

static const SjSettingSpec settings[] = {
    [BY] = { "by", "Looks up", SJ_KIND_CHOICE, SJ_SETTING_KEY, "time",
             "By the clock, or by any other number.", .choices = by },
    [INPUT] = { "input", "Input", SJ_KIND_NUMBER,
                SJ_SETTING_REQUIRED | SJ_SETTING_LIVE | SJ_SETTING_ITEM, nullptr,
                "Such as line.length or item.weight.", "by=input" },
    [BETWEEN] = { "between", "Between rows", SJ_KIND_CHOICE, 0, "step",
                  "Steps may be texts. On a line, two rows at one place make a jump.",
                  .choices = between },
    [OUTSIDE] = { "outside", "Outside the rows", SJ_KIND_CHOICE, 0, "nearest",
                  "Before the first row, and after the last of a line. A last step always holds.",
                  "!period", .choices = outside },
    [PERIOD] = { "period", "Repeats every", SJ_KIND_DURATION, SJ_SETTING_ONCE, nullptr,
                 "Such as 24 h. The last row then leads round to the first.", "by=time" },
    [ORIGIN] = SJ_ORIGIN_SETTING,
    [ROWS_FILE] = { "file", "File", SJ_KIND_FILE, SJ_SETTING_ADVANCED, nullptr,
                    "Instead of rows: a CSV file with the columns time and value, or input and "
                    "value." },
    {},
};

#define VALUE_COLUMN                                                                               \
    { "value",          "Value",                                                                   \
      SJ_KIND_CELL,     SJ_SETTING_REQUIRED,                                                       \
      nullptr,          "A number; for steps, a text too.",                                        \
      .suggestion = "1" }

static const SjSettingSpec row_columns[] = {
    [X] = { "time", "Time", SJ_KIND_TIME_CELL, SJ_SETTING_REQUIRED, nullptr,
            "Such as 90, 1.5 h or a date.", .suggestion = "0" },
    [Y] = VALUE_COLUMN,
    {},
};

static const SjSettingSpec point_columns[] = {
    [X] = { "input", "Input", SJ_KIND_CELL, SJ_SETTING_REQUIRED, nullptr, "A number.",
            .suggestion = "0" },
    [Y] = VALUE_COLUMN,
    {},
};

static const SjTableSpec tables[] = {
    [ROWS] = { "row", "Values by time", "In any order.", row_columns, "by=time",
               .suggested_rows = 1, .file = "file", .allows_earlier = true },
    [POINTS] = { "point", "Values by input", "In any order.", point_columns, "by=input",
                 .file = "file" },
    {},
};

const SjBlockType sj_lookup_type = {
    .name = "lookup",
    .title = "Lookup table",
    .family = SJ_FAMILY_VALUES,
    .role = SJ_VALUE_BLOCK,
    .summary = "A value read from a curve or from steps",
    .help =
        "Gives a value for the time or for an input, in steps or along straight lines. Steps by "
        "time change at their exact times. A line by time changes all the while, so a live "
        "setting that reads it needs check set to each-event. That line, like a table whose "
        "input reads the item or draws, is worked out when it is read, and has no results.",
    .keywords = "table curve interpolate profile function piecewise graph",
    .settings = settings,
    .tables = tables,
    .connectors = sj_value_connectors,
    .results = sj_value_results,
    .behaviour = &behaviour,
};

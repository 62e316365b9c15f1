#include "blocks/continuous/tank.h"

#include "base/number.h"

enum { TOTAL_IN, TOTAL_OUT };
/* With no capacity, it looks half full at this level or at its initial one. */
constexpr double HALF_FULL = 10;

/* Reading the level */

typedef struct {
    SjExpr expr;
    const SjExpr *cell;
    const SjPlan *plan;
} Leaf;

static SjValue read_level(const SjExpr *expr, SjEval *eval)
{
    const Leaf *leaf = (const Leaf *)expr;
    const SjTank *tank = (const SjTank *)sj_run_node(sj_run_of_eval(eval), leaf->plan);
    SjSight *sight = eval->sight;
    if (SJ_UNLIKELY(!tank->has_level)) {
        return sj_eval_fail(eval, "it reads '%s', whose initial level depends on it in turn",
                            leaf->plan->id);
    }
    if (!sight || !sight->is_aside)
        sj_expr_evaluate(leaf->cell, eval); /* so that a sender waits on it */
    if (!sight)
        return sj_course_at(&tank->course, eval->now);
    if (sight->trial == tank->network)
        return tank->trial[tank->network->stage];
    sight->until = MIN(sight->until, tank->course.until);
    sight->is_curved |= sj_cubic_is_curved(&tank->course.change);
    return sj_course_at(&tank->course, sight->at);
}

const SjExpr *sj_tank_read(SjCompiler *compiler, SjPlan *plan)
{
    static const SjResultSpec revision = { "level", .kind = SJ_COUNTER,
                                           .offset = offsetof(SjTank, course.revision) };
    Leaf *leaf = sj_compiler_alloc(compiler, Leaf, 1);
    *leaf = (Leaf){ { read_level, SJ_READS_OUTPUT | SJ_READS_CLOCK | SJ_DRIFTS, 1, 1 },
                    sj_compiler_read(compiler, plan, &revision),
                    plan };
    return &leaf->expr;
}

static const SjExpr *output(SjCompiler *compiler, SjPlan *plan, const char *name)
{
    return sj_tank_read(compiler, plan);
}

/* Compiling */

static void check_not_itself(SjCompiler *compiler, const SjPlan *plan, const SjSetting *to)
{
    if (to && to->block == plan) {
        SjPlace place = to->table ? sj_compiler_row_place(compiler, plan, 0, to->row, "to")
                                  : sj_compiler_place(compiler, plan, "to");
        sj_compiler_report(compiler, SJ_ERROR, "bad-value", place,
                           "a tank cannot flow into itself; name another, or none");
    }
}

static void prepare(SjCompiler *compiler, SjPlan *plan)
{
    check_not_itself(compiler, plan, plan->settings[SJ_TANK_TO]);
    for (guint row = 0; row < plan->tables[0].n_rows; row++)
        check_not_itself(compiler, plan, sj_table_setting(&plan->tables[0], row, SJ_PIPE_TO));

    const SjSetting *step = plan->settings[SJ_TANK_STEP];
    SjPlace place = sj_compiler_place(compiler, plan, "step");
    if (!step && plan->settings[SJ_TANK_METHOD]->choice == SJ_METHOD_EULER) {
        sj_compiler_report(compiler, SJ_ERROR, "missing-setting", place,
                           "Euler's method is only as good as its step, so give it one");
    } else if (step && !step->is_constant) {
        sj_compiler_report(compiler, SJ_ERROR, "not-constant", place,
                           "this is fixed before the run, so it can read only parameters");
    } else if (step && (step->value < 1e-6 || step->value > SJ_CLOCK_RANGE)) {
        sj_compiler_report(compiler, SJ_ERROR, "bad-value", place,
                           "it must lie between a millionth of the time unit and 6 billion");
    }
}

static void finish(SjCompiler *compiler, SjPlan *plan)
{
    if (!plan->prepared)
        sj_networks_compile(compiler);
}

/* Running */

static double evaluate(SjRun *run, const SjNode *node, guint setting)
{
    return sj_evaluate(run, node, node->plan->settings[setting], nullptr);
}

static void start(SjNode *node, SjRun *run)
{
    SjTank *tank = (SjTank *)node;
    double least = evaluate(run, node, SJ_TANK_MINIMUM);
    double most = evaluate(run, node, SJ_TANK_CAPACITY);
    double level = evaluate(run, node, SJ_TANK_INITIAL);
    if (level < least || level > most || isinf(level)) {
        char texts[3][SJ_NUMBER_SIZE];
        sj_run_fail(run, node, node->plan->settings[SJ_TANK_INITIAL], "bad-value",
                    "the initial level is %s, but must be a number from the minimum, %s, to the "
                    "capacity, %s",
                    sj_number_brief(texts[0], level, 12), sj_number_brief(texts[1], least, 12),
                    sj_number_brief(texts[2], most, 12));
    }
    tank->course = (SjCourse){ { level, .max = -INFINITY }, .least = least, .most = most };
    tank->half_full = fmax(HALF_FULL, fabs(level));
    tank->has_level = true;
    sj_network_join(tank, run);
    if (node->plan->live != SJ_NONE)
        sj_mark_stale(run, node, true);
    else
        tank->is_down = evaluate(run, node, SJ_TANK_DOWN) != 0;
    /* While a tank may yet meet the condition to stop, the run is not out of work. */
    run->n_sources += run->model.plan->settings[0] != nullptr;
}

/* The rates are evaluated in any case, for the time at which a comparison in them turns. */
static bool rates_have_changed(SjTank *tank, SjRun *run)
{
    const SjTankPlan *own = sj_tank_plan(tank);
    const SjNetwork *network = tank->network;
    bool differ = false;
    for (guint pipe = own->first_pipe; pipe < own->first_pipe + own->n_pipes; pipe++) {
        if (!own->network->is_stepped ||
            sj_setting_has(own->network->pipes[pipe].rate, SJ_COMPARES_CLOCK))
            differ |= sj_tank_rate(tank, run, pipe) != network->asked[0][pipe];
    }
    if (!own->network->is_stepped)
        return differ;
    return !network->is_due && sj_tank_step_is_stale(tank, run);
}

static void changed(SjNode *node, SjRun *run, bool inputs)
{
    SjTank *tank = (SjTank *)node;
    if (!tank->is_heeding) {
        tank->is_heeding = true;
        return;
    }
    bool was_down = tank->is_down;
    tank->is_down = evaluate(run, node, SJ_TANK_DOWN) != 0;
    if (tank->is_down != was_down)
        sj_tank_announce(tank, run);
    if ((tank->network->has_begun && rates_have_changed(tank, run)) || tank->is_down != was_down) {
        tank->network->chatter.tank = tank;
        sj_network_disturb(tank->network, run);
    }
}

static void explain(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    if (question->topic == SJ_ASK_VALUE)
        sj_lead_to_level(inquiry, question->node);
}

static double figure(SjNode *node, SjRun *run, gsize which)
{
    const SjTank *tank = (const SjTank *)node;
    double in = tank->total_in, out = tank->total_out;
    sj_tank_count_flows(tank, sj_now(run), &in, &out);
    return which == TOTAL_IN ? in : out;
}

static void restart(SjNode *node, SjRun *run)
{
    SjTank *tank = (SjTank *)node;
    double in = 0, out = 0;
    sj_tank_count_flows(tank, sj_now(run), &in, &out);
    tank->total_in = 0 - in;
    tank->total_out = 0 - out;
}

static void view(const SjNode *node, const SjRun *run, SjBlockView *view)
{
    const SjTank *tank = (const SjTank *)node;
    const SjCourse *course = &tank->course;
    view->has_value = true;
    view->value = sj_course_at(course, sj_now(run));
    view->down = tank->is_down;
    double floor = isinf(course->least) ? 0 : course->least, depth = view->value - floor;
    if (depth > 0)
        view->filled =
            depth / (isinf(course->most) ? depth + tank->half_full : course->most - floor);
}

static const SjBehaviour behaviour = {
    .size = sizeof(SjTank),
    .rank = SJ_RANK_CALENDAR,
    .starts_alone = true,
    .prepare = prepare,
    .finish = finish,
    .output = output,
    .start = start,
    .wake = sj_network_wake,
    .changed = changed,
    .explain = explain,
    .figure = figure,
    .restart = restart,
    .view = view,
};

#define RATE (SJ_SETTING_LIVE | SJ_SETTING_PER_TIME | SJ_SETTING_INTEGRATED)

static const SjChoice methods[] = {
    [SJ_METHOD_RK4] = { "rk4", "Runge–Kutta, fourth order" },
    [SJ_METHOD_EULER] = { "euler", "Euler" },
    {},
};

static const SjSettingSpec settings[] = {
    [SJ_TANK_INITIAL] = { "initial", "Initial level", SJ_KIND_NUMBER, SJ_SETTING_ONCE, "0",
                          "Its level as each replication starts." },
    [SJ_TANK_CAPACITY] = { "capacity", "Capacity", SJ_KIND_NUMBER, SJ_SETTING_ONCE | SJ_SETTING_KEY,
                           "unlimited", "While it is full, no more flows in than flows out.",
                           .suggestion = "100" },
    [SJ_TANK_INFLOW] = { "inflow", "Inflow", SJ_KIND_NUMBER, RATE, "0",
                         "From outside the model, in each unit of time." },
    [SJ_TANK_OUTFLOW] = { "outflow", "Outflow", SJ_KIND_NUMBER, RATE, "0",
                          "In each unit of time, such as 2 * pump.working or 0.1 * tank.level." },
    [SJ_TANK_TO] = { "to", "Flows into", SJ_KIND_BLOCK, 0, nullptr,
                     "The tank that its outflow fills; with none, that leaves the model.",
                     .block_type = "tank" },
    [SJ_TANK_MINIMUM] = { "minimum", "Minimum", SJ_KIND_NUMBER,
                          SJ_SETTING_ONCE | SJ_SETTING_ADVANCED, "0",
                          "The level at which it is empty; -unlimited for none." },
    [SJ_TANK_DOWN] = { "down", "Down when", SJ_KIND_CONDITION,
                       SJ_SETTING_LIVE | SJ_SETTING_ADVANCED, "false",
                       "While this holds nothing goes in or out, by pipe or by item." },
    [SJ_TANK_METHOD] = { "method", "Method", SJ_KIND_CHOICE, SJ_SETTING_ADVANCED, "rk4",
                         "For rates that change between events.", .choices = methods },
    [SJ_TANK_STEP] = { "step", "Step", SJ_KIND_DURATION,
                       SJ_SETTING_ONCE | SJ_SETTING_ADVANCED | SJ_SETTING_FORESEEN, nullptr,
                       "The method's fixed step. With none it is 0.1, halved where the rates "
                       "change fast." },
    {},
};

static const SjSettingSpec pipe_columns[] = {
    [SJ_PIPE_TO] = { "to", "Into", SJ_KIND_BLOCK, 0, nullptr,
                     "Another tank; with none, it leaves the model.", .block_type = "tank" },
    [SJ_PIPE_RATE] = { "rate", "Rate", SJ_KIND_NUMBER, RATE | SJ_SETTING_REQUIRED, nullptr,
                       "In each unit of time.", .suggestion = "1" },
    {},
};

static const SjTableSpec tables[] = {
    { "pipe", "Pipes", "More ways out, beside its outflow.", pipe_columns },
    {},
};

static const SjConnectorSpec connectors[] = {
    { "level", SJ_VALUE_OUTPUT, "Its level." },
    {},
};

static const SjResultSpec results[] = {
    { "level", "Level", SJ_LEVEL, SJ_MEASURE_PLAIN, "How much it holds.", offsetof(SjTank, course),
      .headline = true, .is_course = true },
    { "total_in", "Total in", SJ_FIGURE, SJ_MEASURE_PLAIN, "All that came in, by pipe or by item.",
      TOTAL_IN },
    { "total_out", "Total out", SJ_FIGURE, SJ_MEASURE_PLAIN,
      "All that went out, by pipe or by item.", TOTAL_OUT, .headline = true },
    {},
};

const SjBlockType sj_tank_type = {
    .name = "tank",
    .title = "Tank",
    .family = SJ_FAMILY_RESOURCES,
    .role = SJ_VALUE_BLOCK,
    .summary = "A level that flows in and out",
    .help = "Holds something that is not counted in items, such as a liquid, a charge or a "
            "population. Its level follows its rates between its limits, and what leaves it for "
            "another tank is conserved. Rates that are constant between events are followed "
            "exactly; those that read a level or the time are followed in steps.",
    .keywords = "continuous stock reservoir silo battery fluid rate integrate system dynamics",
    .settings = settings,
    .tables = tables,
    .connectors = connectors,
    .results = results,
    .behaviour = &behaviour,
};

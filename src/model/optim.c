#include "model/optim.h"

#include "base/date.h"
#include "base/number.h"
#include "model/wire.h"

#include <math.h>

constexpr double MOST_STEPS = 1e9;
constexpr double LEAST_REAL_STEPS = 500;

const SjSettingSpec sj_objective_settings[] = {
    { "goal", "Goal", SJ_KIND_CHOICE, 0, "minimise", "Which way is better",
      .choices = (const SjChoice[]){ { "minimise", "Minimise" }, { "maximise", "Maximise" }, {} } },
    { "result", "Result", SJ_KIND_TEXT,
      .help = "The address of a result, whose mean is the objective" },
    { "budget", "Budget", SJ_KIND_TEXT, 0, "20000",
      "The most replications that the search may use" },
    {},
};

const SjSettingSpec sj_decision_settings[] = {
    { "parameter", "Parameter", SJ_KIND_TEXT, .help = "The name of the parameter to be chosen" },
    { "kind", "Kind", SJ_KIND_CHOICE, 0, "integer", "Whether it takes whole numbers only",
      .choices = (const SjChoice[]){ { "integer", "Integer" }, { "real", "Real" }, {} } },
    { "min", "From", SJ_KIND_TEXT, .help = "Its least value" },
    { "max", "To", SJ_KIND_TEXT, .help = "Its greatest value" },
    { "step", "Step", SJ_KIND_TEXT,
      .help = "Between its values; without it, 1 or about a thousandth of a real range" },
    {},
};

const SjSettingSpec sj_constraint_settings[] = {
    { "result", "Result", SJ_KIND_TEXT, .help = "The address of a result, whose mean is bounded" },
    { "at-least", "At least", SJ_KIND_TEXT, .help = "Such as 0.8, 80% or 20 s" },
    { "at-most", "At most", SJ_KIND_TEXT, .help = "Such as 0.05, 5% or 20 s" },
    {},
};

bool sj_optim_is_address(const SjSettingSpec *spec)
{
    return spec == &sj_objective_settings[1] || spec == sj_decision_settings ||
           spec == sj_constraint_settings;
}

double sj_decision_value(const SjDecision *decision, int step)
{
    double value = decision->least + step * decision->step;
    /* Rounding must leave no trace in the digits, as it would in -0.3 + 3 * 0.1. */
    double scale = pow(10, 6 - floor(log10(decision->step)));
    if (value != floor(value) && scale >= 1 && fabs(value * scale) < 1e15)
        value = round(value * scale) / scale;
    return step == decision->steps ? decision->most : step == 0 ? decision->least : value + 0.0;
}

typedef struct {
    const SjElement *root;
    SjTimeUnit unit;
    SjSeverity severity;
    SjDiagnostics *diagnostics;
} Reader;

static G_GNUC_PRINTF(5, 6) void complain(const Reader *reader, const SjElement *element,
                                         const char *setting, const char *code, const char *format,
                                         ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    SjPlace place = sj_place_of(element, setting);
    sj_diagnostics_add(reader->diagnostics, reader->severity, code, &place, "%s", message);
}

static bool parse_number(const char *text, SjTimeUnit unit, double *number)
{
    g_autofree char *bare = g_strstrip(g_strdup(text ? text : ""));
    if (!g_str_has_suffix(bare, "%"))
        return sj_number_parse(bare, number) || sj_span_parse(bare, unit, number);
    bare[strlen(bare) - 1] = '\0';
    bool is_number = sj_number_parse(bare, number);
    *number /= 100;
    return is_number;
}

/* `otherwise` is for one that is not given; NaN if it must be. */
static double read_number(const Reader *reader, const SjElement *element, const char *name,
                          double otherwise)
{
    const char *text = sj_block_given(element, name);
    double number = otherwise;
    if (!text && isnan(otherwise)) {
        complain(reader, element, name, "missing-setting", "the %s needs a '%s'", element->name,
                 name);
    } else if (text && !parse_number(text, reader->unit, &number)) {
        complain(reader, element, name, "bad-value",
                 "'%s' is not a number; write one such as 2.5, 80%% or 20 s", text);
        return NAN;
    }
    return number;
}

static bool is_chosen(const SjElement *element, const char *name, const char *choice)
{
    return g_strcmp0(sj_block_given(element, name), choice) == 0;
}

static void read_steps(const Reader *reader, const SjElement *element, SjDecision *decision)
{
    bool is_real = is_chosen(element, "kind", "real");
    decision->least = read_number(reader, element, "min", NAN);
    decision->most = read_number(reader, element, "max", NAN);
    double range = decision->most - decision->least;
    decision->step =
        read_number(reader, element, "step",
                    is_real && range > 0 ? pow(10, floor(log10(range / LEAST_REAL_STEPS))) : 1);
    double steps = ceil(range / decision->step - 1e-6);
    if (range < 0)
        complain(reader, element, "max", "bad-value", "'max' is below 'min'; exchange them");
    else if (decision->step <= 0)
        complain(reader, element, "step", "bad-value", "a step must be above 0");
    else if (steps > MOST_STEPS || isinf(range))
        complain(reader, element, "step", "limit",
                 "that is more than a billion values; give a larger step");
    else if (!is_real &&
             (fmod(decision->least, 1) != 0 || fmod(decision->most, 1) != 0 ||
              fmod(decision->step, 1) != 0) &&
             !isnan(steps))
        complain(reader, element, "kind", "bad-value",
                 "an integer's bounds and step are whole numbers; round them, or make it real");
    else if (!isnan(steps))
        decision->steps = (int)steps;
}

static char *read_name(const SjElement *element, const char *setting)
{
    const char *text = sj_block_given(element, setting);
    return g_strstrip(g_strdup(text ? text : ""));
}

static void read_decision(const Reader *reader, const SjElement *element, GArray *decisions)
{
    SjDecision decision = { read_name(element, "parameter") };
    const SjElement *parameter = sj_diagram_find(reader->root, decision.parameter);
    if (!*decision.parameter) {
        complain(reader, element, "parameter", "missing-setting", "choose the parameter to decide");
    } else if (!parameter || !sj_element_is(parameter, "parameter") ||
               parameter->parent != reader->root) {
        SjNearest nearest = { .name = decision.parameter };
        sj_diagram_offer_names(reader->root, "parameter", nullptr, &nearest);
        g_autofree char *hint = sj_nearest_hint(&nearest);
        complain(reader, element, "parameter", "unknown-name", "there is no parameter '%s'%s",
                 decision.parameter, hint);
    } else if (!parse_number(sj_element_get(parameter, "value"), reader->unit, &decision.present)) {
        decision.present = NAN;
    }
    for (guint i = 0; parameter && i < decisions->len; i++) {
        if (g_str_equal(g_array_index(decisions, SjDecision, i).parameter, decision.parameter))
            complain(reader, element, "parameter", "duplicate-element",
                     "'%s' is decided twice; remove one", decision.parameter);
    }
    read_steps(reader, element, &decision);
    g_array_append_val(decisions, decision);
}

static void read_criterion(const Reader *reader, const SjElement *element, GArray *criteria)
{
    SjCriterion criterion = { read_name(element, "result"), -INFINITY, INFINITY, element->line };
    g_autofree char *head = sj_address_head(criterion.result);
    if (!*criterion.result)
        complain(reader, element, "result", "missing-setting", "choose the result for the %s",
                 element->name);
    else if (!g_str_equal(head, "model") && !sj_diagram_find(reader->root, head))
        complain(reader, element, "result", "unknown-name", "there is no block or result '%s'",
                 head);
    if (sj_element_is(element, "constraint")) {
        criterion.least = read_number(reader, element, "at-least", -INFINITY);
        criterion.most = read_number(reader, element, "at-most", INFINITY);
        if (isinf(criterion.least) && isinf(criterion.most))
            complain(reader, element, "at-least", "missing-setting",
                     "a constraint needs 'at-least', 'at-most' or both");
        else if (criterion.least > criterion.most)
            complain(reader, element, "at-most", "bad-value",
                     "'at-most' is below 'at-least'; exchange them");
    }
    g_array_append_val(criteria, criterion);
}

static void read_objective(const Reader *reader, SjProblem *problem)
{
    const SjElement *objective = sj_element_child(reader->root, "objective", 0);
    const SjElement *second = sj_element_child(reader->root, "objective", 1);
    if (second)
        complain(
            reader, second, nullptr, "duplicate-element",
            "a model has one objective; make the others constraints, or weigh them in a result");
    if (!objective) {
        complain(reader, reader->root, nullptr, "missing-setting",
                 "the optimiser needs an objective: a 'result' to make least or greatest");
        return;
    }
    read_criterion(reader, objective, problem->criteria);
    problem->maximises = is_chosen(objective, "goal", "maximise");
    double budget =
        read_number(reader, objective, "budget",
                    g_ascii_strtod(sj_element_setting(objective, "budget")->fallback, nullptr));
    if (budget >= SJ_LEAST_BUDGET && budget <= SJ_MOST_BUDGET)
        problem->budget = (guint)budget;
    else if (!isnan(budget))
        complain(reader, objective, "budget", "bad-value", "a budget is from %u to %u replications",
                 SJ_LEAST_BUDGET, SJ_MOST_BUDGET);
}

SjProblem *sj_problem_read(const SjDocument *document, SjSeverity severity,
                           SjDiagnostics *diagnostics)
{
    const SjElement *root = sj_document_root(document);
    Reader reader = { root, sj_document_time_unit(document), severity, diagnostics };
    guint before = diagnostics->len;
    g_autoptr(SjProblem) problem = g_atomic_rc_box_new0(SjProblem);
    problem->decisions = g_array_new(false, false, sizeof(SjDecision));
    problem->criteria = g_array_new(false, false, sizeof(SjCriterion));
    read_objective(&reader, problem);

    guint count = sj_element_count(root, "decision");
    if (count == 0)
        complain(&reader, root, nullptr, "missing-setting",
                 "the optimiser needs a decision: a 'parameter' to vary, from a 'min' to a 'max'");
    else if (count > SJ_MOST_DECISIONS)
        complain(&reader, sj_element_child(root, "decision", SJ_MOST_DECISIONS), nullptr, "limit",
                 "the optimiser takes at most %u decisions", SJ_MOST_DECISIONS);
    for (guint i = 0; i < MIN(count, SJ_MOST_DECISIONS); i++)
        read_decision(&reader, sj_element_child(root, "decision", i), problem->decisions);
    for (guint i = 0; i < sj_element_count(root, "constraint"); i++)
        read_criterion(&reader, sj_element_child(root, "constraint", i), problem->criteria);
    return diagnostics->len == before ? g_steal_pointer(&problem) : nullptr;
}

SjProblem *sj_problem_ref(SjProblem *problem)
{
    return g_atomic_rc_box_acquire(problem);
}

static void clear_problem(gpointer data)
{
    SjProblem *problem = data;
    for (guint i = 0; i < problem->decisions->len; i++)
        g_free(g_array_index(problem->decisions, SjDecision, i).parameter);
    for (guint i = 0; i < problem->criteria->len; i++)
        g_free(g_array_index(problem->criteria, SjCriterion, i).result);
    g_array_unref(problem->decisions);
    g_array_unref(problem->criteria);
}

void sj_problem_unref(SjProblem *problem)
{
    g_atomic_rc_box_release_full(problem, clear_problem);
}

bool sj_document_has_problem(const SjDocument *document)
{
    const SjElement *root = sj_document_root(document);
    return sj_element_child(root, "objective", 0) || sj_element_child(root, "decision", 0) ||
           sj_element_child(root, "constraint", 0);
}

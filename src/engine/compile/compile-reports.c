/* Reports: from a block's <report> rows, and from the addresses in <result> and <expect>. */
#include "engine/compile/compiler-state.h"

#include "base/date.h"
#include "base/names.h"
#include "base/number.h"
#include "engine/compile/addresses.h"
#include "engine/leaves.h"
#include "engine/reporter.h"

#include <float.h>

enum { OF, PERCENTILES, WITHIN, BY, BINS, FROM, TO };
enum { MOST_ASKED = 100, MOST_BY = 10, USUAL_BINS = 20, SHOWN_DIGITS = 6 };

const SjSettingSpec sj_report_columns[] = {
    [OF] = { "of", "Observation", SJ_KIND_TEXT, 0, nullptr,
             "Its name, such as wait; without it, the block's first." },
    [PERCENTILES] = { "percentiles", "Percentiles", SJ_KIND_TEXT, 0, nullptr,
                      "Such as 50 90 99.9, for the results p50, p90 and p99_9.",
                      .suggestion = "50 90" },
    [WITHIN] = { "within", "Target", SJ_KIND_NUMBER, SJ_SETTING_ONCE, nullptr,
                 "Such as 20 s, for the share that is no more than this." },
    [BY] = { "by", "Break down by", SJ_KIND_TEXT, 0, nullptr,
             "Such as item.kind, for all the statistics of each kind." },
    [BINS] = { "bins", "Histogram bins", SJ_KIND_COUNT, SJ_SETTING_ONCE, nullptr,
               "For a histogram of up to this many bins of a round width." },
    [FROM] = { "from", "Bins from", SJ_KIND_NUMBER, SJ_SETTING_ONCE | SJ_SETTING_ADVANCED, nullptr,
               "Where the first bin begins, if their end is given; without it, at 0." },
    [TO] = { "to", "Bins to", SJ_KIND_NUMBER, SJ_SETTING_ONCE | SJ_SETTING_ADVANCED, nullptr,
             "Where the last bin ends, for bins that are the same in every study." },
    {},
};

const SjTableSpec sj_report_tables[] = { SJ_REPORT_TABLE, {} };

typedef struct {
    SjCompiler *compiler;
    const SjPlan *plan;
    const SjResultSpec *spec;
    SjAsked asked[MOST_ASKED];
    guint n_asked;
    guint n_targets;
    guint by[MOST_BY];
    guint n_by;
    SjBinning binning;
} Draft;

static void ask(Draft *draft, SjAsked asked, SjPlace place)
{
    for (guint i = 0; i < draft->n_asked; i++) {
        if (g_str_equal(draft->asked[i].name, asked.name))
            return;
    }
    if (draft->n_asked == MOST_ASKED) {
        sj_compiler_report(draft->compiler, SJ_ERROR, "limit", place,
                           "an observation may have at most %d percentiles and targets",
                           MOST_ASKED);
        return;
    }
    asked.name = sj_arena_text(draft->compiler->scope.arena, asked.name);
    asked.words = sj_arena_text(draft->compiler->scope.arena, asked.words);
    draft->asked[draft->n_asked++] = asked;
}

static const char *ordinal_ending(double number)
{
    static const char *const endings[] = { "th", "st", "nd", "rd" };
    int whole = (int)number;
    return whole == number && whole % 10 < 4 && whole / 10 != 1 ? endings[whole % 10] : "th";
}

/* false unless `text` is a percentage in plain digits. */
static bool ask_percentile(Draft *draft, const char *text, SjPlace place)
{
    double percent;
    char digits[SJ_NUMBER_SIZE];
    if (!sj_number_parse(text, &percent) || percent < 0 || percent > 100 ||
        strpbrk(sj_number_exact(digits, percent), "e-"))
        return false;
    g_autofree char *words = g_strconcat(digits, ordinal_ending(percent), " percentile", nullptr);
    g_autofree char *name = g_strconcat("p", g_strdelimit(digits, ".", '_'), nullptr);
    ask(draft, (SjAsked){ name, words, false, percent }, place);
    return true;
}

static void ask_target(Draft *draft, double target, SjPlace place)
{
    bool is_time = draft->spec->measure == SJ_MEASURE_TIME;
    char number[SJ_NUMBER_SIZE];
    g_autofree char *name =
        draft->n_targets++ ? g_strdup_printf("within%u", draft->n_targets) : g_strdup("within");
    g_autofree char *given = g_strstrip(g_strdup(sj_element_get(place.element, place.setting)));
    double span;
    g_autofree char *words =
        sj_span_parse(given, draft->compiler->scope.unit, &span)
            ? g_strconcat("within ", g_strdelimit(given, "\t\r\n", ' '), nullptr)
            : g_strjoin(" ", "within", sj_number_brief(number, target, SHOWN_DIGITS),
                        is_time ? sj_time_unit_symbol(draft->compiler->scope.unit) : nullptr,
                        nullptr);
    /* What misses the target only by rounding error meets it. */
    double most = is_time ? round(target * SJ_TICKS_PER_UNIT)
                          : target * (1 + copysign(4 * DBL_EPSILON, target));
    ask(draft, (SjAsked){ name, words, true, most }, place);
}

static bool can_group_by(const Draft *draft, const char *name)
{
    return sj_name_is_valid(name) && !sj_leaf_item_fact(draft->compiler->scope.arena, name);
}

static void ask_groups(Draft *draft, const char *name, SjPlace place)
{
    guint attribute = sj_compiler_read_attribute(draft->compiler, name, place);
    for (guint i = 0; i < draft->n_by; i++) {
        if (draft->by[i] == attribute)
            return;
    }
    if (draft->n_by == MOST_BY) {
        sj_compiler_report(draft->compiler, SJ_ERROR, "limit", place,
                           "an observation may be broken down by at most %d attributes", MOST_BY);
    } else if (attribute != SJ_NONE) {
        draft->by[draft->n_by++] = attribute;
    }
}

/* Rows */

typedef struct {
    Draft *draft;
    const SjTable *table;
    guint row;
    const SjElement *element;
} Row;

static const SjSetting *cell(const Row *row, guint column)
{
    return sj_table_setting(row->table, row->row, column);
}

static SjPlace cell_place(const Row *row, guint column)
{
    const SjElement *element = row->element;
    return (SjPlace){ element,       element->line, row->draft->plan->id,
                      element->name, row->row,      sj_report_columns[column].name };
}

#define REFUSE(row, column, code, ...)                                                             \
    sj_compiler_report((row)->draft->compiler, SJ_ERROR, code, cell_place(row, column), __VA_ARGS__)

static void read_percentiles(const Row *row)
{
    g_auto(GStrv) words = g_strsplit_set(cell(row, PERCENTILES)->text, " \t\r\n", -1);
    guint n_errors = row->draft->compiler->n_errors;
    for (char **word = words; *word && row->draft->compiler->n_errors == n_errors; word++) {
        if (**word && !ask_percentile(row->draft, *word, cell_place(row, PERCENTILES))) {
            REFUSE(row, PERCENTILES, "bad-value",
                   "'%s' is not a percentile: write numbers from 0 to 100 with spaces between "
                   "them, such as 50 90 99.9",
                   *word);
        }
    }
}

static void read_bins(const Row *row)
{
    const SjSetting *bins = cell(row, BINS), *from = cell(row, FROM), *to = cell(row, TO);
    double n_bins = bins ? bins->value : USUAL_BINS, start = from ? from->value : 0;
    if (row->draft->binning.n_bins > 0)
        REFUSE(row, BINS, "conflict", "an earlier row has this histogram; keep one of them");
    else if (n_bins < 2 || n_bins > SJ_MOST_BINS)
        REFUSE(row, BINS, "bad-value", "a histogram has from 2 to %d bins", SJ_MOST_BINS);
    else if (from && !to)
        REFUSE(row, TO, "missing-setting", "say where the bins end, or clear where they begin");
    else if (to && !(to->value > start && isfinite(to->value - start)))
        REFUSE(row, TO, "bad-value", "the bins must end at a number past their beginning");
    else
        row->draft->binning =
            (SjBinning){ (guint)n_bins, to != nullptr, start, to ? to->value : 0 };
}

static void read_row(const Row *row)
{
    for (guint column = 0; sj_report_columns[column].name; column++) {
        const SjSetting *setting = cell(row, column);
        if (setting && setting->expr && !setting->is_constant) {
            REFUSE(row, column, "not-constant",
                   "this is fixed before the run, so it can read only parameters");
            return;
        }
    }
    if (cell(row, PERCENTILES))
        read_percentiles(row);
    if (cell(row, WITHIN))
        ask_target(row->draft, cell(row, WITHIN)->value, cell_place(row, WITHIN));
    if (cell(row, BINS) || cell(row, FROM) || cell(row, TO))
        read_bins(row);
    if (!cell(row, BY))
        return;
    const char *by = cell(row, BY)->text;
    if (g_str_has_prefix(by, "item.") && can_group_by(row->draft, by + strlen("item."))) {
        ask_groups(row->draft, by + strlen("item."), cell_place(row, BY));
    } else {
        REFUSE(row, BY, "bad-value",
               "name one attribute, as in item.kind; to group by anything else, first assign it "
               "to an attribute in a set block");
    }
}

static bool is_observed(const Draft *draft, const SjResultSpec *spec)
{
    return spec->kind == SJ_OBSERVATION &&
           sj_program_lists(draft->compiler->program, spec,
                            draft->compiler->sources[draft->plan->index].element);
}

/* The observation that a row is about, or nullptr after reporting it if `reports`. */
static const SjResultSpec *subject_of(const Row *row, bool reports)
{
    const SjSetting *of = cell(row, OF);
    g_autoptr(GString) names = g_string_new(nullptr);
    for (const SjResultSpec *spec = row->draft->plan->type->results; spec->name; spec++) {
        if (!is_observed(row->draft, spec))
            continue;
        if (!of || g_str_equal(of->text, spec->name))
            return spec;
        g_string_append_printf(names, "%s%s", names->len ? " or " : "", spec->name);
    }
    if (reports && names->len > 0)
        REFUSE(row, OF, "unknown-name", "the block observes no '%s'; write %s", of->text,
               names->str);
    else if (reports)
        REFUSE(row, OF, "unknown-name", "the block observes nothing as it is; remove this row");
    return nullptr;
}

/* Reads those about the draft's observation. If it has none, reports those about none. */
static void read_rows(Draft *draft, const SjTable *table)
{
    const SjElement *block = draft->compiler->sources[draft->plan->index].element;
    Row row = { draft, table };
    for (guint i = 0; i < block->n_children && row.row < table->n_rows; i++) {
        row.element = block->children[i];
        if (!sj_element_is(row.element, "report"))
            continue;
        if (subject_of(&row, !draft->spec) == draft->spec && draft->spec)
            read_row(&row);
        row.row++;
    }
}

static const SjTable *find_rows(const SjCompiler *compiler, const SjPlan *plan)
{
    const SjTableSpec *specs = plan->type->tables;
    for (guint i = 0; specs && specs[i].name && !compiler->sources[plan->index].failed; i++) {
        if (specs[i].columns == sj_report_columns && plan->tables[i].n_rows > 0)
            return &plan->tables[i];
    }
    return nullptr;
}

/* Addresses */

static void grant(Draft *draft, const Request *request)
{
    const char *statistic = request->parts[STATISTIC], *by = request->parts[ATTRIBUTE];
    if (!g_str_equal(request->parts[QUANTITY], draft->spec->name))
        return;
    if (g_str_equal(statistic, "median")) {
        ask(draft, (SjAsked){ "median", "median", false, 50 }, request->place);
    } else if (statistic[0] == 'p') {
        g_autofree char *digits = g_strdelimit(g_strdup(statistic + 1), "_", '.');
        ask_percentile(draft, digits, request->place);
    }
    if (by && can_group_by(draft, by))
        ask_groups(draft, by, request->place);
}

static void add_reports(SjCompiler *compiler, const SjPlan *plan, const SjTable *rows,
                        const GPtrArray *requests, GArray *reports)
{
    SjArena *arena = compiler->scope.arena;
    if (rows)
        read_rows(&(Draft){ compiler, plan }, rows);
    for (const SjResultSpec *spec = plan->type->results; spec && spec->name; spec++) {
        Draft draft = { compiler, plan, spec };
        if (!is_observed(&draft, spec))
            continue;
        if (rows)
            read_rows(&draft, rows);
        for (guint i = 0; requests && i < requests->len; i++)
            grant(&draft, requests->pdata[i]);
        if (draft.n_asked + draft.n_by + draft.binning.n_bins == 0)
            continue;
        SjReportPlan report = {
            .block = plan->index,
            .spec = (guint)(spec - plan->type->results),
            .asked = sj_arena_copy(arena, draft.asked, draft.n_asked * sizeof(SjAsked)),
            .n_asked = draft.n_asked,
            .by = sj_arena_copy(arena, draft.by, draft.n_by * sizeof(guint)),
            .n_by = draft.n_by,
            .binning = draft.binning,
        };
        g_array_append_val(reports, report);
        compiler->program->has_details |= draft.n_by + draft.binning.n_bins > 0;
    }
}

void sj_compile_reports(SjCompiler *compiler)
{
    SjProgram *program = compiler->program;
    g_autoptr(GHashTable) by_plan = sj_find_requests(compiler);
    g_autoptr(GArray) reports = g_array_new(false, false, sizeof(SjReportPlan));
    for (guint block = 0; block < program->info.n_blocks; block++) {
        const SjPlan *plan = &program->plans[block];
        const SjTable *rows = plan->type ? find_rows(compiler, plan) : nullptr;
        const GPtrArray *requests = plan->type ? g_hash_table_lookup(by_plan, plan) : nullptr;
        compiler->source = &compiler->sources[block];
        if (rows || requests)
            add_reports(compiler, plan, rows, requests, reports);
    }
    program->n_reports = reports->len;
    program->reports =
        sj_arena_copy(program->arena, reports->data, reports->len * sizeof(SjReportPlan));
}

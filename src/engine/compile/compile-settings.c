/* A block's settings and tables, as its descriptor declares them. */
#include "engine/compile/compiler-state.h"

#include "base/names.h"
#include "base/number.h"

/* Through the equations that it reads. */
constexpr int MOST_DEPTH = 25000;
constexpr int MOST_SIZE = 10000000;
constexpr int MOST_REPLICATIONS = 100000000;

static bool applies(const SjCompiler *compiler, const char *condition)
{
    return !condition || sj_block_applies(compiler->source->element, condition);
}

static guint64 stream_key(const SjSource *source, const char *part)
{
    const char *stream = sj_element_get(source->element, "stream");
    g_autofree char *within =
        source->use->outer ? sj_stream_within(source->use->stream, source->element) : nullptr;
    stream = within ? within : sj_text_is_blank(stream) ? source->name : stream;
    return sj_stream_key_text(sj_stream_key_text(0, stream), part);
}

guint sj_compiler_add_site(SjCompiler *compiler, const SjPlan *plan, const char *purpose)
{
    compiler->site_key =
        sj_stream_key_text(stream_key(&compiler->sources[plan->index], ""), purpose);
    return compiler->scope.add_site(&compiler->scope, 0);
}

const SjExpr *sj_compile_expression(SjCompiler *compiler, const char *text, SjPlace place)
{
    compiler->site_key = stream_key(
        compiler->source, compiler->source->kind == SJ_SOURCE_PARAMETER ? "value" : place.setting);
    if (place.table)
        compiler->site_key =
            sj_stream_key_number(sj_stream_key_text(compiler->site_key, place.table), place.row);
    compiler->shares_draws = false;
    compiler->place = place;

    SjExprError error = {};
    const SjExpr *expr = sj_expr_compile(&compiler->scope, text, &error);
    if (!expr) {
        place.start = error.start;
        place.length = error.length;
        sj_compiler_report(compiler, SJ_ERROR, error.code, place, "%s", error.message);
        g_free(error.message);
    } else if (expr->depth > MOST_DEPTH || expr->size > MOST_SIZE) {
        sj_compiler_report(
            compiler, SJ_ERROR, "limit", place,
            "with the equations that it reads, this is more than %d deep or has more "
            "than %d parts",
            MOST_DEPTH, MOST_SIZE);
        return nullptr;
    }
    return expr;
}

static void watch_clock(SjCompiler *compiler, const SjExpr *expr)
{
    compiler->compares_clock |= (expr->traits & SJ_COMPARES_CLOCK) != 0;
    compiler->program->checks_each_event |= (expr->traits & SJ_READS_CLOCK) != 0;
}

static bool check_drift(SjCompiler *compiler, const SjExpr *expr, SjPlace place)
{
    if (!(expr->traits & SJ_DRIFTS) || compiler->source->checks_each_event)
        return true;
    sj_compiler_report(
        compiler, SJ_ERROR, "continuous-time", place,
        "a tank's level changes between events, so this setting can wake at an exact "
        "time only if it compares sums of multiples of levels, as in "
        "a.level + 2 * b.level >= 10; or set check to each-event");
    return false;
}

static void check_live(SjCompiler *compiler, const SjExpr *expr, guint flags, SjPlace place)
{
    if (expr->traits & SJ_DRAWS) {
        sj_compiler_report(compiler, SJ_ERROR, "cannot-draw", place,
                           "this setting follows the values that it reads, so it cannot draw; draw "
                           "into an attribute or a variable with a set block, and read that");
    } else if (flags & SJ_SETTING_INTEGRATED) {
        compiler->compares_clock |= (expr->traits & SJ_COMPARES_CLOCK) != 0;
        return;
    } else if (check_drift(compiler, expr, place) && expr->traits & SJ_READS_CLOCK &&
               !compiler->source->checks_each_event) {
        sj_compiler_report(compiler, SJ_ERROR, "continuous-time", place,
                           "this setting can wake at an exact time only if time or item.age stands "
                           "alone on one side of a comparison, as in time >= start + 5, and it "
                           "reads no lookup that is a line by time; or set "
                           "check to each-event");
    }
    watch_clock(compiler, expr);
}

/* Has the block told when the cells read since the `first`th change. */
static void subscribe(SjCompiler *compiler, const SjExpr *expr, guint first)
{
    SjValue value;
    if (sj_expr_is_constant(expr, &value))
        return;
    compiler->source->is_live = true;
    for (guint i = first; i < compiler->reads->len; i++) {
        sj_edges_add(compiler->readers, g_array_index(compiler->reads, guint, i),
                     sj_source_index(compiler, compiler->source));
    }
}

static void note_name(const char *name, guint start, guint length, gpointer found)
{
    *(bool *)found = true;
}

/* A value that is known now is checked now. One that comes from parameters may be in a part of the
 * model that they also switch off, so that is an error only if the run comes to it. */
static void settle_constant(SjCompiler *compiler, SjSetting *setting, const char *text,
                            SjPlace place)
{
    SjEval eval = { .texts = compiler->program->texts };
    setting->value = sj_expr_evaluate(setting->expr, &eval);
    g_autofree char *fault =
        eval.fault ? eval.fault
                   : sj_setting_misfit(setting->spec->kind, &setting->value, eval.texts);
    setting->is_constant = !fault;
    if (!fault)
        return;
    bool has_names = false;
    sj_expr_each_name(text, note_name, &has_names);
    bool may_wait = has_names && setting->spec->flags & SJ_SETTING_ITEM;
    sj_compiler_report(compiler, may_wait ? SJ_WARNING : SJ_ERROR, "bad-value", place, "%s", fault);
}

/* An item that a comparison of levels has sent where it must wait tries again as that turns. */
static void follow_levels(SjCompiler *compiler, SjSetting *setting)
{
    if ((setting->expr->traits & (SJ_COMPARES_LEVEL | SJ_READS_CLOCK)) != SJ_COMPARES_LEVEL)
        return;
    SjSettingSpec *spec = sj_arena_copy(compiler->scope.arena, setting->spec, sizeof *spec);
    spec->flags |= SJ_SETTING_ROOM;
    setting->spec = spec;
}

static void compile_formula(SjCompiler *compiler, SjSetting *setting, const char *text,
                            SjPlace place)
{
    const SjBehaviour *behaviour = sj_source_plan(compiler, compiler->source)->type->behaviour;
    guint first_read = compiler->reads->len;
    const SjExpr *expr = sj_compile_steered(compiler, setting->spec, text, place);
    if (!expr)
        return;
    if (setting->spec->kind == SJ_KIND_DURATION)
        expr = sj_expr_as_duration(compiler->scope.arena, expr);
    setting->expr = expr;
    setting->shares_draws = compiler->shares_draws;

    if (setting->spec->flags & SJ_SETTING_ROOM)
        check_drift(compiler, expr, place);
    else if (!(setting->spec->flags & SJ_SETTING_LIVE))
        follow_levels(compiler, setting);
    if (setting->spec->flags & SJ_SETTING_ROOM)
        watch_clock(compiler, expr);
    if (expr->traits == 0)
        settle_constant(compiler, setting, text, place);
    else if (setting->spec->flags & (SJ_SETTING_LIVE | SJ_SETTING_ROOM))
        setting->source = sj_arena_text(compiler->scope.arena, text);
    if (expr->traits & SJ_READS_ITEM && !(setting->spec->flags & SJ_SETTING_ITEM)) {
        sj_compiler_report(
            compiler, SJ_ERROR, "no-item", place,
            "this setting is not evaluated for one item, so it cannot read the item");
    } else if (setting->spec->flags & SJ_SETTING_LIVE && !behaviour->formula) {
        check_live(compiler, expr, setting->spec->flags, place);
        if (behaviour->changed)
            subscribe(compiler, expr, first_read);
        for (guint i = first_read; place.table && i < compiler->reads->len; i++)
            sj_edges_add(compiler->row_reads, g_array_index(compiler->reads, guint, i), place.row);
        if (behaviour->starts_alone)
            g_array_set_size(compiler->reads, first_read);
    }
}

static void compile_target(SjCompiler *compiler, SjSetting *setting, const char *text,
                           SjPlace place)
{
    setting->target.attribute = SJ_NONE;
    if (g_str_has_prefix(text, "item.")) {
        setting->target.attribute = sj_compiler_attribute(compiler, text + strlen("item."), place);
        return;
    }
    gsize length = strlen(text) - (g_str_has_suffix(text, ".value") ? strlen(".value") : 0);
    g_autofree char *name = g_strndup(text, length);
    const SjSource *source = sj_compiler_find(compiler, name);
    SjPlan *plan = source ? sj_source_plan(compiler, source) : nullptr;
    if (plan && plan->type->behaviour->assignable) {
        setting->target.cell = sj_compiler_cell(compiler, plan, &plan->type->results[0]);
        return;
    }
    SjNearest nearest = { .name = name };
    for (guint i = 0; compiler->hints_left > 0 && i < compiler->program->info.n_blocks; i++) {
        const SjPlan *other = &compiler->program->plans[i];
        if (other->type && other->type->behaviour->assignable)
            sj_nearest_offer(&nearest, other->id);
    }
    compiler->hints_left -= compiler->hints_left > 0;
    g_autofree char *hint = sj_nearest_hint(&nearest);
    sj_compiler_report(compiler, SJ_ERROR, "unknown-name", place,
                       "'%s' is not a variable: name a variable block, or write item.%s%s", name,
                       name, hint);
}

/* The checks of structure cannot tell what a parameter stands for in each use. */
static void compile_reference(SjCompiler *compiler, SjSetting *setting, const char *text,
                              SjPlace place)
{
    const char *wanted = setting->spec->block_type, *rest;
    const SjSource *source = sj_compiler_find(compiler, text);
    setting->block = source ? sj_source_plan(compiler, source) : nullptr;
    if (setting->block && g_str_equal(setting->block->type->name, wanted))
        return;
    compiler->source->failed = true;
    if (sj_element_is_stand_in(sj_diagram_resolve(compiler->source->scope->diagram, text, &rest))) {
        sj_compiler_report(compiler, SJ_ERROR, "bad-value", place,
                           "'%s' does not stand for a %s in this use; give it the name of one, "
                           "and nothing else",
                           text, wanted);
    }
}

/* Mistakes that the checks of structure have reported only mark the block as failed. */
static void compile_word(SjCompiler *compiler, SjSetting *setting, const char *given, SjPlace place)
{
    g_autofree char *text = g_strstrip(g_strdup(given));
    const SjSettingSpec *spec = setting->spec;
    if (spec->kind == SJ_KIND_CHOICE) {
        while (spec->choices[setting->choice].name &&
               !g_str_equal(spec->choices[setting->choice].name, text))
            setting->choice++;
        compiler->source->failed |= !spec->choices[setting->choice].name;
    } else if (spec->kind == SJ_KIND_BLOCK) {
        compile_reference(compiler, setting, text, place);
    } else if (spec->kind == SJ_KIND_TARGET) {
        compile_target(compiler, setting, text, place);
    } else if (spec->kind == SJ_KIND_TIME_CELL || spec->kind == SJ_KIND_CELL) {
        setting->is_constant = true;
        setting->value = sj_compile_cell(compiler, spec->kind, text, place);
    } else {
        setting->text = sj_arena_text(compiler->scope.arena, text);
    }
}

static SjSetting *compile_text(SjCompiler *compiler, const SjSettingSpec *spec, const char *text,
                               SjPlace place)
{
    SjSetting *setting = sj_compiler_alloc(compiler, SjSetting, 1);
    setting->spec = spec;
    if (SJ_KIND_IS_EXPRESSION(spec->kind))
        compile_formula(compiler, setting, text, place);
    else
        compile_word(compiler, setting, text, place);
    return setting;
}

const SjSetting *sj_compile_setting(SjCompiler *compiler, const SjSettingSpec *spec,
                                    const char *given, SjPlace place)
{
    place.setting = spec->name;
    if (sj_text_is_blank(given) && !spec->fallback && !(spec->flags & SJ_SETTING_REQUIRED))
        return nullptr;
    if (!applies(compiler, spec->applies))
        return nullptr;
    if (!sj_text_is_blank(given)) {
        SjSetting *setting = compile_text(compiler, spec, given, place);
        setting->table = place.table;
        setting->row = place.row;
        setting->line = place.line;
        return setting;
    }
    if (!spec->fallback) {
        compiler->source->failed = true;
        return nullptr;
    }
    SjSetting *fallback = g_hash_table_lookup(compiler->defaults, spec);
    if (!fallback) {
        fallback = compile_text(compiler, spec, spec->fallback, place);
        g_hash_table_insert(compiler->defaults, (gpointer)(guintptr)spec, fallback);
    }
    return fallback;
}

guint sj_count_specs(const SjSettingSpec *specs)
{
    guint count = 0;
    while (specs && specs[count].name)
        count++;
    return count;
}

static int compare_cells(gconstpointer a, gconstpointer b)
{
    return (*(const guint *)a > *(const guint *)b) - (*(const guint *)a < *(const guint *)b);
}

void sj_keep_reads(SjCompiler *compiler)
{
    GArray *all = compiler->reads;
    GArray *reads = compiler->source->reads = g_array_new(false, false, sizeof(guint));
    g_array_sort(all, compare_cells);
    for (guint i = 0; i < all->len; i++) {
        if (i == 0 || g_array_index(all, guint, i) != g_array_index(all, guint, i - 1))
            g_array_append_val(reads, g_array_index(all, guint, i));
    }
}

static void adopt_formula(SjCompiler *compiler, SjPlan *plan)
{
    const SjExpr *formula = plan->type->behaviour->formula(compiler, plan);
    if (!formula)
        return;
    if (sj_formula_is_live(formula)) {
        check_live(compiler, formula, 0,
                   sj_compiler_place(compiler, plan, plan->type->settings[0].name));
        subscribe(compiler, formula, 0);
    } else {
        sj_keep_reads(compiler);
    }
    if (!compiler->source->failed)
        plan->formula = formula;
}

static void begin_block(SjCompiler *compiler, SjSource *source)
{
    const char *check = sj_element_get(source->element, "check");
    source->checks_each_event = check && strstr(check, "each-event");
    g_array_set_size(compiler->reads, 0);
    g_array_set_size(compiler->row_reads, 0);
}

/* nullptr unless a block like it has been compiled, and its settings are as they were compiled. */
static const SjSetting *const *settings_of_like(const SjCompiler *compiler, const SjSource *source)
{
    if (!source->like || source->like->failed || compiler->program->steering)
        return nullptr;
    return sj_source_plan(compiler, source->like)->settings;
}

/* `alike` is nullptr or the tables of a block like it, which it shares if they are all empty. */
static void compile_tables(SjCompiler *compiler, SjPlan *plan, SjTable *alike)
{
    const SjTableSpec *specs = plan->type->tables;
    guint count = 0;
    for (; specs && specs[count].name; count++) {
        if (alike && (alike[count].n_rows > 0 || alike[count].file))
            alike = nullptr;
    }
    plan->tables = alike ? alike : sj_compiler_alloc(compiler, SjTable, count);
    for (guint i = 0; !alike && i < count; i++)
        sj_compile_table(compiler, &specs[i], &plan->tables[i]);
}

void sj_compile_settings(SjCompiler *compiler, SjSource *source)
{
    SjPlan *plan = sj_source_plan(compiler, source);
    const SjBlockType *type = plan->type;
    SjPlace place = { source->element, source->element->line, source->name };
    begin_block(compiler, source);

    guint n_settings = sj_count_specs(type->settings);
    plan->settings = sj_compiler_alloc(compiler, const SjSetting *, n_settings);
    const SjSetting *const *alike = settings_of_like(compiler, source);
    for (guint i = 0; i < n_settings; i++) {
        /* It is absent, or a default, which all blocks share. */
        if (alike && (!alike[i] || !sj_element_get(source->element, type->settings[i].name))) {
            plan->settings[i] = alike[i];
            continue;
        }
        const char *given = sj_block_given(source->element, type->settings[i].name);
        /* A script's default may draw or read, so blocks cannot share it. */
        given = given || !type->language ? given : type->settings[i].fallback;
        const SjSetting *setting = sj_compile_setting(compiler, &type->settings[i], given, place);
        plan->settings[i] = sj_steer_setting(compiler, setting);
        if (plan->settings[i] != setting && type->settings[i].flags & SJ_SETTING_LIVE &&
            type->behaviour->changed && !type->behaviour->formula)
            subscribe(compiler, plan->settings[i]->expr, compiler->reads->len - 1);
    }
    compile_tables(compiler, plan,
                   alike ? sj_source_plan(compiler, source->like)->tables : nullptr);

    if (type->behaviour->prepare && !source->failed)
        type->behaviour->prepare(compiler, plan);
    if (type->behaviour->formula && !source->failed)
        adopt_formula(compiler, plan);
    for (guint i = 0; type->role == SJ_VALUE_BLOCK && i < compiler->reads->len; i++) {
        guint cell = g_array_index(compiler->reads, guint, i);
        sj_edges_add(compiler->dependencies, plan->index,
                     g_array_index(compiler->program->cells, SjCellPlan, cell).block);
    }
}

/* The run's own settings */

static const SjSetting *compile_run_setting(SjCompiler *compiler, const char *name)
{
    const SjElement *element = compiler->source->element;
    const char *given = sj_element_is(element, "run") ? sj_element_get(element, name) : nullptr;
    return sj_compile_setting(compiler, sj_settings_find(sj_run_settings, name), given,
                              sj_place_of(element, name));
}

static double fixed_run_setting(SjCompiler *compiler, const char *name, double absent, double least,
                                double most)
{
    guint n_errors = compiler->n_errors;
    const SjSetting *setting = compile_run_setting(compiler, name);
    if (!setting || compiler->n_errors > n_errors || setting->expr->traits & SJ_READS_RESULT)
        return absent;
    SjPlace place = sj_place_of(compiler->source->element, name);
    char low[SJ_NUMBER_SIZE], high[SJ_NUMBER_SIZE];
    if (!setting->is_constant) {
        sj_compiler_report(compiler, SJ_ERROR, "not-constant", place,
                           "this is fixed before the run, so it can read only parameters");
    } else if (setting->value != absent && (setting->value < least || setting->value > most)) {
        sj_compiler_report(compiler, SJ_ERROR,
                           setting->spec->kind == SJ_KIND_DURATION ? "clock-range" : "bad-value",
                           place, "it must lie between %s and %s", sj_number_brief(low, least, 16),
                           sj_number_brief(high, most, 16));
    } else {
        return setting->value;
    }
    return absent;
}

void sj_compile_run_settings(SjCompiler *compiler, SjSource *model)
{
    SjProgramInfo *info = &compiler->program->info;
    SjPlan *plan = sj_source_plan(compiler, model);
    begin_block(compiler, model);
    info->end = sj_time_from_units(fixed_run_setting(compiler, "end", INFINITY, 0, SJ_CLOCK_RANGE));
    info->warmup = sj_time_from_units(fixed_run_setting(compiler, "warmup", 0, 0, SJ_CLOCK_RANGE));
    info->replications =
        (guint)fixed_run_setting(compiler, "replications", 1, 1, MOST_REPLICATIONS);
    info->seed = (guint64)fixed_run_setting(compiler, "seed", 1, 0, 0x1p53 - 1);
    plan->settings = sj_compiler_alloc(compiler, const SjSetting *, 1);
    plan->settings[0] = compile_run_setting(compiler, "stop");
}

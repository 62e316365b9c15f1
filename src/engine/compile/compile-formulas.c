/* The settings that are expressions: their streams, and what keeps live ones up to date. */
#include "engine/compile/compiler-state.h"

/* Through the equations that it reads. */
constexpr int MOST_DEPTH = 25000;
constexpr int MOST_SIZE = 10000000;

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

void sj_subscribe(SjCompiler *compiler, const SjExpr *expr, guint first)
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

void sj_compile_formula(SjCompiler *compiler, SjSetting *setting, const char *text, SjPlace place)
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
            sj_subscribe(compiler, expr, first_read);
        for (guint i = first_read; place.table && i < compiler->reads->len; i++)
            sj_edges_add(compiler->row_reads, g_array_index(compiler->reads, guint, i), place.row);
        if (behaviour->starts_alone)
            g_array_set_size(compiler->reads, first_read);
    }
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

void sj_adopt_formula(SjCompiler *compiler, SjPlan *plan)
{
    const SjExpr *formula = plan->type->behaviour->formula(compiler, plan);
    if (!formula)
        return;
    if (sj_formula_is_live(formula)) {
        check_live(compiler, formula, 0,
                   sj_compiler_place(compiler, plan, plan->type->settings[0].name));
        sj_subscribe(compiler, formula, 0);
    } else {
        sj_keep_reads(compiler);
    }
    if (!compiler->source->failed)
        plan->formula = formula;
}

/* The words that several blocks' answers share. */
#include "engine/why/inquiry-private.h"
#include "stats/course.h"

constexpr int MOST_VALUES_NAMED = 8;
constexpr int MOST_TURNS = 64; /* of comparisons with the clock that are looked ahead through */

void sj_say(SjWords *words, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(words->text, format, arguments);
    va_end(arguments);
}

void sj_say_moment(SjWords *words, const SjRun *run, const char *before, SjTime time)
{
    char text[SJ_MOMENT_SIZE];
    if (time <= SJ_LAST_TICK)
        sj_say(words, "%s%s", before, sj_moment_text(text, &run->program->info, time, sj_now(run)));
}

void sj_say_waits(SjWords *words, const SjRun *run, const SjItem *first)
{
    sj_say(words, SJ_ITEM_FORMAT " waits in '%s'", words->item->number,
           sj_item_holder(run, first)->plan->id);
    words->joint = " because ";
    if (words->item != first) {
        sj_say(words, " behind " SJ_ITEM_FORMAT, first->number);
        words->joint = ", which waits because ";
    }
}

/* When the calendar that a cell belongs to next changes. */
static SjTime cell_lasts_until(SjRun *run, guint cell)
{
    const SjPlan *plan = &run->program->plans[sj_cell_plan(run, cell)->block];
    bool is_calendar = plan != run->model.plan && plan->n_slots > 0 && !sj_plan_course(plan) &&
                       plan->type->behaviour->rank == SJ_RANK_CALENDAR;
    return is_calendar ? run->executive.time_array[plan->slot] : SJ_NEVER;
}

/* When the clock alone will change what it gives. */
static SjTime turns_at(SjRun *run, const SjExpr *expr, const SjItem *item, SjPeek peek)
{
    SjTime now = sj_now(run), turn = SJ_NEVER;
    SjValue value = peek.value;
    for (guint i = 0; i < MOST_TURNS && turn == SJ_NEVER && peek.changes_at <= SJ_LAST_TICK; i++) {
        run->eval.now = peek.changes_at;
        peek = sj_peek(run, expr, item);
        g_array_unref(peek.cells);
        if (peek.is_known && !sj_value_equal(peek.value, value))
            turn = sj_now(run);
    }
    run->eval.now = now;
    return turn;
}

typedef struct {
    SjWords *words;
    SjRun *run;
    const SjItem *item;
    GHashTable *named;
} Listing;

static bool say_value(Listing *listing, const char *name, SjValue value)
{
    guint count = g_hash_table_size(listing->named);
    if (count >= MOST_VALUES_NAMED || !g_hash_table_add(listing->named, g_strdup(name)))
        return false;
    g_autofree char *text = sj_value_is_absent(value)
                                ? g_strdup("not set")
                                : sj_value_describe(value, listing->run->program->texts);
    sj_say(listing->words, "%s%s is %s", count == 0 ? ", where " : " and ", name, text);
    return true;
}

static void say_item_value(const char *name, guint start, guint length, gpointer data)
{
    Listing *listing = data;
    const SjProgramInfo *info = &listing->run->program->info;
    const SjItem *item = listing->item;
    if (!g_str_has_prefix(name, "item."))
        return;
    if (g_str_equal(name, "item.age"))
        say_value(listing, name, sj_time_to_units(sj_now(listing->run) - item->born));
    else if (g_str_equal(name, "item.number"))
        say_value(listing, name, (double)item->number);
    else if (g_str_equal(name, "item.family"))
        say_value(listing, name, (double)sj_item_family(listing->run, item));
    for (guint i = 0; i < info->n_attributes; i++) {
        if (g_str_equal(info->attributes[i], name + strlen("item.")))
            say_value(listing, name, item->attributes[i]);
    }
}

/* What formulas read in their turn is appended to `cells`. */
static void say_cells(Listing *listing, GArray *cells)
{
    SjRun *run = listing->run;
    for (guint i = 0; i < cells->len; i++) {
        guint cell = g_array_index(cells, guint, i);
        const SjResultSpec *spec = sj_cell_plan(run, cell)->spec;
        const SjPlan *plan = &run->program->plans[sj_cell_plan(run, cell)->block];
        if (!spec)
            continue;
        g_autofree char *name = g_strjoin(
            ".", plan->id, g_str_equal(spec->name, "value") ? nullptr : spec->name, nullptr);
        const SjResultSpec *course = sj_plan_course(plan);
        SjValue value = course ? sj_course_at(sj_node_field(sj_run_node(run, plan), course->offset),
                                              sj_now(run))
                               : run->cells[cell].value;
        if (!say_value(listing, name, value))
            continue;
        sj_say_moment(listing->words, run, " until ", cell_lasts_until(run, cell));
        g_autoptr(GArray) more =
            plan->formula ? sj_peek(run, plan->formula, nullptr).cells : nullptr;
        if (more)
            g_array_append_vals(cells, more->data, more->len);
    }
}

void sj_say_setting(SjWords *words, SjRun *run, const SjSetting *setting, const SjItem *item)
{
    if (setting->is_constant || !setting->source)
        return;
    SjPeek peek = sj_peek(run, setting->expr, item);
    g_autoptr(GArray) cells = peek.cells;
    if (cells->len == 1 && setting->expr->size == 1) {
        guint cell = g_array_index(cells, guint, 0);
        const SjPlan *plan = &run->program->plans[sj_cell_plan(run, cell)->block];
        if (plan->type->behaviour->explain && plan->type->role == SJ_VALUE_BLOCK &&
            plan->n_slots > 0) {
            sj_say_moment(words, run, " until ", cell_lasts_until(run, cell));
            sj_say(words, " (by '%s')", plan->id);
            return;
        }
    }
    if (peek.is_known)
        sj_say_moment(words, run, " until ", turns_at(run, setting->expr, item, peek));
    g_autoptr(GHashTable) named = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    Listing listing = { words, run, item, named };
    sj_say(words, " (by `%s`", setting->source);
    if (item)
        sj_expr_each_name(setting->source, say_item_value, &listing);
    say_cells(&listing, cells);
    sj_say(words, ")");
}

void sj_say_condition(SjWords *words, SjRun *run, const SjSetting *setting, const SjItem *item)
{
    SjPeek peek = sj_peek(run, setting->expr, item);
    g_array_unref(peek.cells);
    if (setting->source && (!peek.is_known || peek.value != 0))
        sj_say(words, " (by `%s`, with what is assigned on the way there)", setting->source);
    else
        sj_say_setting(words, run, setting, item);
}

#include "engine/thresholds.h"

#include "engine/behaviour.h"
#include "engine/leaves.h"
#include "expr/spans.h"

/* Fewer are told more quickly than they are searched. */
constexpr guint FEWEST_READERS = 4;

/* Blocks, in the order of the constants that they compare with. Here a block is its SjPlan.live. */
typedef struct {
    const gint64 *ranks;
    const guint *blocks;
    guint count;
} Readers;

struct SjThresholds {
    Readers equal; /* by == or != */
    Readers ordered;
    guint n_others;
    guint others[];
};

typedef struct {
    guint cell;
    bool orders;
    gint64 rank;
    guint block;
} Entry;

/* Appends nothing unless the block follows no cell in any other way. */
static bool list_block(const SjPlan *plan, GArray *thresholds, GArray *entries)
{
    g_array_set_size(thresholds, 0);
    for (guint i = 0; plan->type->settings[i].name; i++) {
        const SjSetting *setting = plan->settings[i];
        if (setting && setting->spec->flags & SJ_SETTING_LIVE &&
            (sj_setting_has(setting, SJ_READS_ITEM | SJ_READS_CLOCK | SJ_COMPARES_LEVEL) ||
             !sj_expr_thresholds(setting->expr, thresholds)))
            return false;
    }
    guint before = entries->len;
    for (guint i = 0; i < thresholds->len; i++) {
        SjThreshold threshold = g_array_index(thresholds, SjThreshold, i);
        Entry entry = { .orders = threshold.orders, .rank = threshold.rank, .block = plan->live };
        if (!sj_leaf_is_cell(threshold.subject, &entry.cell)) {
            g_array_set_size(entries, before);
            return false;
        }
        g_array_append_val(entries, entry);
    }
    return true;
}

static int compare_entries(gconstpointer first, gconstpointer second)
{
    const Entry *a = first, *b = second;
    if (a->cell != b->cell)
        return a->cell < b->cell ? -1 : 1;
    return a->orders != b->orders ? a->orders - b->orders
                                  : (a->rank > b->rank) - (a->rank < b->rank);
}

/* Those from the `*next`th entry on, which it moves past them. */
static Readers take_readers(SjArena *arena, const GArray *entries, guint *next, guint cell,
                            bool orders)
{
    const Entry *first = &g_array_index(entries, Entry, *next);
    guint count = 0;
    while (*next + count < entries->len && first[count].cell == cell &&
           first[count].orders == orders)
        count++;
    gint64 *ranks = sj_arena_array(arena, gint64, count);
    guint *blocks = sj_arena_array(arena, guint, count);
    for (guint i = 0; i < count; i++) {
        ranks[i] = first[i].rank;
        blocks[i] = first[i].block;
    }
    *next += count;
    return (Readers){ ranks, blocks, count };
}

void sj_thresholds_list(SjProgram *program)
{
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(SjThreshold));
    g_autoptr(GArray) entries = g_array_new(false, false, sizeof(Entry));
    g_autofree bool *is_listed = g_new0(bool, program->info.n_blocks + 1);
    for (guint i = 0; i < program->live->len; i++) {
        const SjPlan *plan = &program->plans[g_array_index(program->live, guint, i)];
        is_listed[plan->index] =
            plan->type->behaviour->heeds_only_turns && list_block(plan, found, entries);
    }
    g_array_sort(entries, compare_entries);
    for (guint next = 0; next < entries->len;) {
        guint index = g_array_index(entries, Entry, next).cell;
        SjCellPlan *cell = &g_array_index(program->cells, SjCellPlan, index);
        if (cell->n_readers < FEWEST_READERS) {
            next++;
            continue;
        }
        SjThresholds *thresholds =
            sj_arena_alloc(program->arena, sizeof *thresholds + cell->n_readers * sizeof(guint));
        thresholds->equal = take_readers(program->arena, entries, &next, index, false);
        thresholds->ordered = take_readers(program->arena, entries, &next, index, true);
        for (guint i = 0; i < cell->n_readers; i++) {
            guint block = program->readers[cell->first_reader + i];
            if (!is_listed[block])
                thresholds->others[thresholds->n_others++] = program->plans[block].live;
        }
        cell->thresholds = thresholds;
    }
}

static inline void mark_between(const Readers *readers, SjRun *run, gint64 low, gint64 high)
{
    for (guint i = sj_ranks_below(readers->ranks, readers->count, low);
         i < readers->count && readers->ranks[i] <= high; i++)
        sj_live_mark_stale(run, readers->blocks[i], true);
}

bool sj_thresholds_announce(const SjThresholds *thresholds, SjRun *run, SjValue from, SjValue to)
{
    /* Each reader must come upon its own fault. */
    if (isunordered(from, to) &&
        (thresholds->ordered.count > 0 || (isnan(to) && !sj_value_is_text(to))))
        return false;
    gint64 left = sj_value_rank(from), reached = sj_value_rank(to);
    mark_between(&thresholds->equal, run, left, left);
    mark_between(&thresholds->equal, run, reached, reached);
    mark_between(&thresholds->ordered, run, MIN(left, reached), MAX(left, reached));
    for (guint i = 0; i < thresholds->n_others; i++)
        sj_live_mark_stale(run, thresholds->others[i], true);
    return true;
}

/* The structures in which items and needs wait, each against a plain search. */
#include "blocks/flow/row-heap.h"
#include "blocks/flow/row-times.h"
#include "blocks/resources/pool-line.h"
#include "tests/support/support.h"

constexpr int STEPS = 6000;
constexpr int WAVE = 1000; /* steps for which they mostly come, and then mostly go */

typedef struct {
    SjRoster roster;
    SjRowOrder order;
    SjRowHeap heap;
    SjRowTimes *times;
    guint64 *numbers;
} Table;

static bool comes(GRand *rand, int step)
{
    return g_rand_double(rand) < (step / WAVE % 2 ? 0.25 : 0.7);
}

static void renumber(gpointer user, const SjRenumbering *renumbering)
{
    sj_row_heap_renumber(&((Table *)user)->heap, renumbering);
}

/* An item's `time` is its time, and its `born` its rank. */
static void add(Table *table, SjItem *item)
{
    if (sj_roster_is_full(&table->roster)) {
        sj_roster_make_room(&table->roster, renumber, table);
        sj_row_times_rebuild(table->times, &table->roster);
    }
    SjRow row = sj_roster_add(&table->roster, item);
    table->numbers[row] = item->number;
    sj_row_times_add(table->times, row, item->time);
    sj_row_heap_add(&table->heap, &table->order, row, item->born);
}

/* `inside` has the items in order of entry. */
static void check(const Table *table, const GPtrArray *inside)
{
    const SjRoster *roster = &table->roster;
    g_assert_cmpuint(sj_roster_count(roster), ==, inside->len);
    const SjItem *soonest = nullptr, *best = nullptr;
    guint count = 0;
    for (SjRow row = roster->first; row < roster->end; row++) {
        const SjItem *item = roster->items[row];
        if (!item)
            continue;
        g_assert_true(item == inside->pdata[count++] && table->numbers[row] == item->number);
        soonest = !soonest || item->time < soonest->time ? item : soonest;
        best = !best || item->born < best->born + table->order.is_reverse ? item : best;
    }
    g_assert_cmpuint(count, ==, inside->len);
    g_assert_true(sj_roster_latest(roster) == (count ? inside->pdata[count - 1] : nullptr));
    g_assert_cmpint(table->times->earliest, ==, soonest ? soonest->time : SJ_NEVER);
    if (count == 0)
        return;
    g_assert_true(roster->items[sj_row_times_first(table->times)] == soonest);
    g_assert_true(roster->items[table->heap.rows[0]] == best);
}

static void test_rows(gconstpointer data)
{
    guint variant = GPOINTER_TO_UINT(data);
    g_autoptr(GRand) rand = g_rand_new_with_seed(variant);
    g_autoptr(SjArena) arena = sj_arena_new();
    g_autoptr(GPtrArray) inside = g_ptr_array_new();
    SjRun run = { .arena = arena };
    Table table = { .order = { variant & 1, variant & 2 } };
    table.times = sj_row_times_new(&table.roster, &run);
    sj_roster_add_column(&table.roster, &run, table.numbers);
    if (variant & 4)
        sj_roster_add_column(&table.roster, &run, table.order.places);

    for (int step = 0; step < STEPS; step++) {
        if (inside->len == 0 || comes(rand, step)) {
            SjItem *item = sj_run_alloc(&run, SjItem, 1);
            item->number = (guint64)step;
            item->time = g_rand_int_range(rand, 0, 200);
            item->born = table.order.is_ranked ? g_rand_int_range(rand, -20, 20) : 0;
            add(&table, item);
            g_ptr_array_add(inside, item);
        } else {
            SjRow row = g_rand_boolean(rand) ? table.heap.rows[0] : sj_row_times_first(table.times);
            g_ptr_array_remove(inside, table.roster.items[row]);
            sj_row_heap_remove(&table.heap, &table.order, row);
            sj_row_times_set(table.times, row, SJ_NEVER);
            sj_roster_remove(&table.roster, row);
        }
        check(&table, inside);
    }
    sj_row_heap_clear(&table.heap);
    sj_row_times_clear(table.times);
    sj_roster_clear(&table.roster);
}

static guint depth_of(const SjLinePlace *place)
{
    guint depth = 0;
    for (; place; place = place->parent)
        depth++;
    return depth;
}

static void test_pool_line(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autofree SjLinePlace *places = g_new(SjLinePlace, STEPS);
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    SjPoolLine line = {};
    for (int step = 0; step < STEPS; step++) {
        if (sorted->len == 0 || comes(rand, step)) {
            /* At first they come in order, which would make a list of a tree with no balance. */
            SjPrecedence mixed = { g_rand_int_range(rand, -1, 2), g_rand_int_range(rand, 0, 9) };
            places[step].stands = step < WAVE ? (SjPrecedence){ .order = (guint64)step } : mixed;
            guint i = 0;
            while (i < sorted->len && sj_stands_before(&((SjLinePlace *)sorted->pdata[i])->stands,
                                                       &places[step].stands))
                i++;
            g_ptr_array_insert(sorted, (gint)i, &places[step]);
            sj_pool_line_add(&line, &places[step]);
            g_assert_cmpuint(depth_of(&places[step]), <, 60);
        } else {
            guint i = (guint)g_rand_int_range(rand, 0, (gint32)sorted->len);
            sj_pool_line_remove(&line, g_ptr_array_steal_index(sorted, i));
        }
        const SjLinePlace *place = line.first, *previous = nullptr;
        for (guint i = 0; i < sorted->len; i++, previous = place, place = place->next)
            g_assert_true(place == sorted->pdata[i] && place->previous == previous);
        g_assert_true(!place && line.last == previous && line.count == sorted->len);
    }
}

int main(int argc, char **argv)
{
    sj_test_init(&argc, &argv);
    for (guint variant = 0; variant < 8; variant++) {
        g_autofree char *name = g_strdup_printf("/lines/rows/%u", variant);
        g_test_add_data_func(name, GUINT_TO_POINTER(variant), test_rows);
    }
    g_test_add_func("/lines/pool", test_pool_line);
    return g_test_run();
}

/* The engine's ordered structures, each against a plain search. */
#include "engine/calendar.h"
#include "engine/executive.h"
#include "engine/graph.h"
#include "engine/heap.h"

constexpr int N_NODES = 200;

static SjHeapNode *least(SjHeapNode *nodes)
{
    SjHeapNode *found = nullptr;
    for (guint i = 0; i < N_NODES; i++) {
        if (nodes[i].link && (!found || sj_heap_before(&nodes[i], found)))
            found = &nodes[i];
    }
    return found;
}

static void test_heap(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    SjHeapNode nodes[N_NODES] = {};
    SjHeap heap = nullptr;
    for (guint64 step = 0; step < 20000; step++) {
        SjHeapNode *node = &nodes[g_rand_int_range(random, 0, N_NODES)];
        sj_heap_remove(heap && g_rand_int_range(random, 0, 4) == 0 ? heap : node);
        if (!node->link && g_rand_int_range(random, 0, 4) > 0) {
            node->major = sj_heap_key(g_rand_int_range(random, -20, 20) / 4.0);
            node->minor = step;
            sj_heap_insert(&heap, node);
        }
        g_assert_true(heap == least(nodes));
    }
    g_assert_cmpint(sj_heap_key(-2), <, sj_heap_key(-1));
    g_assert_cmpint(sj_heap_key(-0.0), ==, sj_heap_key(0));
}

/* Sizes and spreads that use the array alone, the wheel, and many ties. */
static void check_calendar(guint32 seed, guint size, int spread_bits)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GArray) plain = g_array_new(false, false, sizeof(SjAppointment));
    static char things[8000];
    SjCalendar calendar;
    SjTime now = 0;
    sj_calendar_init(&calendar);
    for (guint added = 0; added < sizeof things || plain->len > 0;) {
        bool filling = added / size / 2 % 2 == 0;
        if (added < sizeof things &&
            (plain->len == 0 || g_rand_int_range(random, 0, 4) < (filling ? 3 : 1))) {
            SjTime scale = (SjTime)1 << g_rand_int_range(random, 0, spread_bits);
            SjAppointment appointment = { now + g_rand_int_range(random, 0, 8) * scale,
                                          &things[added++] };
            sj_calendar_add(&calendar, appointment.due, appointment.thing);
            g_array_append_val(plain, appointment);
            continue;
        }
        guint first = 0;
        for (guint i = 1; i < plain->len; i++)
            first = g_array_index(plain, SjAppointment, i).due <
                            g_array_index(plain, SjAppointment, first).due
                        ? i
                        : first;
        SjAppointment expected = g_array_index(plain, SjAppointment, first);
        g_array_remove_index(plain, first);
        now = expected.due;
        g_assert_cmpint(sj_calendar_next(&calendar), ==, now);
        g_assert_true(sj_calendar_peek(&calendar) == expected.thing);
        g_assert_true(sj_calendar_take(&calendar) == expected.thing);
    }
    g_assert_cmpint(sj_calendar_next(&calendar), ==, SJ_NEVER);
    sj_calendar_clear(&calendar);
}

static void test_calendar(void)
{
    for (guint32 seed = 0; seed < 12; seed++)
        check_calendar(seed,
                       seed % 3 == 0   ? 5
                       : seed % 3 == 1 ? 80
                                       : 700,
                       seed < 3 ? 1 : (int)seed * 4);
}

static void test_time_array(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (guint n_slots = 1; n_slots < 900; n_slots += 1 + n_slots / 2) {
        SjExecutive executive;
        SjArena *arena = sj_arena_new();
        sj_executive_init(&executive, arena, n_slots);
        static gpointer block;
        for (guint slot = 0; slot < n_slots; slot++)
            executive.slots[slot].node = (gpointer)&block;
        SjTime now = 0;
        for (guint step = 0; step < 3000; step++) {
            for (int posts = g_rand_int_range(random, 0, 4); posts > 0; posts--) {
                SjTime time = g_rand_int_range(random, 0, 9)
                                  ? now + ((SjTime)g_rand_int_range(random, 0, 6)
                                           << step % (step % 500 < 60 ? 58 : 30))
                                  : SJ_NEVER;
                sj_executive_post(&executive, (guint)g_rand_int_range(random, 0, (int)n_slots),
                                  time);
            }
            guint first = 0;
            for (guint i = 1; i < n_slots; i++)
                first = executive.time_array[i] < executive.time_array[first] ? i : first;
            SjDue due = sj_executive_next(&executive, now, SJ_BEYOND);
            g_assert_cmpint(due.time, ==, executive.time_array[first]);
            if (due.time == SJ_NEVER || step % 97 == 0)
                continue;
            g_assert_cmpuint(due.slot, ==, first);
            now = due.time;
            sj_executive_take(&executive, executive.time_array, due.slot);
        }
        sj_executive_clear(&executive);
        sj_arena_free(arena);
    }
}

constexpr int N_VERTICES = 12;

static void test_components(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (guint round = 0; round < 300; round++) {
        bool reaches[N_VERTICES][N_VERTICES] = {};
        g_autoptr(GArray) edges = g_array_new(false, false, sizeof(SjEdge));
        for (guint i = 0; i < round % 25; i++) {
            guint from = g_rand_int(random) % N_VERTICES, to = g_rand_int(random) % N_VERTICES;
            sj_edges_add(edges, from, to);
            reaches[from][to] = true;
        }
        for (guint i = 0; i < N_VERTICES * N_VERTICES * N_VERTICES; i++) {
            guint by = i / N_VERTICES / N_VERTICES, from = i / N_VERTICES % N_VERTICES,
                  to = i % N_VERTICES;
            reaches[from][to] |= reaches[from][by] && reaches[by][to];
        }
        g_auto(SjGraph) graph = sj_graph_new(N_VERTICES, edges);
        g_autofree guint *components = sj_graph_components(&graph);
        for (guint a = 0; a < N_VERTICES; a++) {
            g_autoptr(GArray) circle = sj_graph_circle(&graph, components, a);
            g_assert_cmpint(circle != nullptr, ==, reaches[a][a]);
            for (guint b = 0; b < N_VERTICES; b++) {
                g_assert_cmpint(components[a] == components[b], ==,
                                a == b || (reaches[a][b] && reaches[b][a]));
                g_assert_true(!reaches[a][b] || components[a] >= components[b]);
            }
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    g_test_add_func("/orders/heap", test_heap);
    g_test_add_func("/orders/calendar", test_calendar);
    g_test_add_func("/orders/time-array", test_time_array);
    g_test_add_func("/orders/components", test_components);
    return g_test_run();
}

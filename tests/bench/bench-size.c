/* How much fits: the memory of a waiting item, a model of 100,000 blocks at each stage, and the
 * time that the command takes to start and end. */
#include "blocks/blocks.h"
#include "model/check.h"
#include "model/layout.h"
#include "tests/bench/apart.h"
#include "tests/bench/timing.h"
#include "tests/support/support.h"

#include <math.h>

constexpr guint ITEMS = 1000000;
constexpr int RUNS = 3;
constexpr int STARTS = 20;

#define SOURCE "<run end='2'/><block id='s' type='create' interval='1 / %N' limit='%N'/>"
#define WIRE(from, to) "<wire from='" #from "' to='" #to "'/>"
#define SLOW "<block id='g' type='activity' delay='9'/>" WIRE(g, done)
/* All the items but one are still in `b` when the run ends. */
#define HELD_IN(block) SOURCE "<block id='b' " block SLOW WIRE(s, b) WIRE(b, g)
#define POOL_QUEUE(settings, need)                                                                 \
    HELD_IN("type='queue' " settings "><need pool='p' " need                                       \
            "/></block><block id='p' type='pool'/>")
#define LONG_WORK(settings)                                                                        \
    HELD_IN("type='activity' delay='uniform(5, 9)' capacity='unlimited' " settings "/>")
#define PATIENCE(settings)                                                                         \
    HELD_IN("type='queue' patience='uniform(5, 9)' " settings "/>" WIRE(b.reneged, done))

static const SjCase holders[] = {
    { "plain queue", ITEMS, HELD_IN("type='queue'/>") },
    { "last in, first out", ITEMS, HELD_IN("type='queue' order='lifo'/>") },
    { "keyed queue", ITEMS, HELD_IN("type='queue' order='key' key='uniform(0, 1)'/>") },
    { "random queue", ITEMS / 10, HELD_IN("type='queue' order='random'/>") },
    { "patience", ITEMS, PATIENCE("") },
    { "own times", ITEMS, HELD_IN("type='queue' ready='item.age >= 5'/>") },
    { "a pool", ITEMS, POOL_QUEUE("", "") },
    { "a pool, for varying units", ITEMS / 10, POOL_QUEUE("", "quantity='cycle(1, 2)'") },
    { "a pool, by key", ITEMS / 10, POOL_QUEUE("order='key' key='uniform(0, 1)'", "") },
    { "activity", ITEMS, LONG_WORK("") },
    { "shared processor", ITEMS, LONG_WORK("sharing='processor'") },
    { "blocked", ITEMS / 10, HELD_IN("type='activity' delay='0' capacity='unlimited'/>") },
    { "one open batch", ITEMS / 10, HELD_IN("type='batch' size='2 * %N'/>") },
    { "conveyor", ITEMS / 10, HELD_IN("type='conveyor' length='9 * %N' speed='2 * %N'/>") },
    { "store", ITEMS / 10, HELD_IN("type='store'/>") },
    { "key and patience", ITEMS / 10, PATIENCE("order='key' key='uniform(0, 1)'") },
    { "key, patience and own times", ITEMS / 10,
      PATIENCE("order='key' key='uniform(0, 1)' ready='item.age >= 5'") },
    { "interruptible work", ITEMS / 10, LONG_WORK("down='time > 3'") },
    { "work with a set-up", ITEMS / 10, LONG_WORK("setup='1' setup-for='1'") },
    { "work with priorities", ITEMS / 10,
      LONG_WORK("preempt='lowest-priority' priority='uniform(0, 1)'") },
    { "a batch for each", ITEMS / 10, HELD_IN("type='batch' size='2' match='item.number'/>") },
    { "a shelf for each", ITEMS / 10, HELD_IN("type='store' match='item.number'/>") },
    { "store, by key", ITEMS / 10, HELD_IN("type='store' order='key' key='uniform(0, 1)'/>") },
    { "ten shelves", ITEMS / 10, HELD_IN("type='store' match='item.number % 10'/>") },
    { "ten shelves, by key", ITEMS / 10,
      HELD_IN("type='store' match='item.number % 10' order='key' key='uniform(0, 1)'/>") },
    { "a timed batch for each", ITEMS / 10,
      HELD_IN("type='batch' size='2' match='item.number' timeout='9'/>") },
    { "one set", ITEMS / 10, HELD_IN("type='match' size='2 * %N'/>") },
    { "a set for each", ITEMS / 10, HELD_IN("type='match' match='item.number'/>") },
    { "a set of two parts for each", ITEMS / 10,
      SOURCE "<block id='b' type='assemble' match='item.number'><part/><part/></block>"
             "<block id='t' type='create' interval='1' limit='1'/>" SLOW WIRE(s, b.in1)
                 WIRE(t, b.in2) WIRE(b, g) },
};

static void measure_items(const char *word)
{
    g_print("%-28s %14s %10s %8s\n", "Waiting in", "bytes an item", "items", "peak MB");
    for (const SjCase *holder = holders; holder < holders + G_N_ELEMENTS(holders); holder++) {
        if (word && !strstr(holder->name, word))
            continue;
        SjCost few = sj_cost_of_command(sj_case_file(holder, holder->size));
        SjCost many = sj_cost_of_command(sj_case_file(holder, 10 * holder->size));
        g_print("%-28s %14.0f %10u %8.0f\n", holder->name,
                (many.bytes - few.bytes) / (9.0 * holder->size), 10 * holder->size,
                many.bytes / 1e6);
    }
}

static void print_lap(double *since)
{
    double now = sj_cpu_seconds();
    g_print(" %8.1f", 1e3 * (now - *since));
    *since = now;
}

static void pass_stages(const char *path)
{
    g_autoptr(SjDiagnostics) diagnostics = sj_diagnostics_new();
    double since = sj_cpu_seconds();
    g_autoptr(SjDocument) document = sj_document_load(path, diagnostics);
    g_assert_nonnull(document);
    print_lap(&since);
    sj_check_structure(document, diagnostics);
    print_lap(&since);
    g_autoptr(SjProgram) program = sj_compile(document, diagnostics);
    g_assert_nonnull(program);
    print_lap(&since);
    g_autoptr(GHashTable) positions = sj_layout_diagram(sj_document_root(document), true);
    print_lap(&since);
    g_assert_true(sj_document_save(document, path, nullptr));
    print_lap(&since);
}

static void measure_blocks(void)
{
    g_autoptr(GArray) cases =
        sj_cases_choose((const char *[]){ "separate lines", "blocks in a line", nullptr });
    g_print("\n%-25s %8s %8s %8s %8s %8s %8s %8s\n", "Milliseconds to", "load", "check", "compile",
            "lay out", "save", "run", "peak MB");
    for (guint i = 0; i < cases->len; i++) {
        const SjCase *chosen = &g_array_index(cases, SjCase, i);
        for (guint size = chosen->size; size <= 10 * chosen->size; size *= 10) {
            const char *path = sj_case_file(chosen, size);
            g_print("%6u %-18s", size, chosen->name);
            sj_cost_of_call(pass_stages, path);
            SjCost whole = sj_cost_of_command(path);
            for (int run = 1; run < RUNS; run++)
                whole.seconds = fmin(whole.seconds, sj_cost_of_command(path).seconds);
            g_print(" %8.1f %8.0f\n", 1e3 * whole.seconds, whole.bytes / 1e6);
        }
    }
}

static void measure_start(void)
{
    const char *path = sj_case_file(&holders[0], 100);
    double clock = INFINITY, processor = INFINITY;
    for (int i = 0; i < STARTS; i++) {
        gint64 start = g_get_monotonic_time();
        processor = fmin(processor, sj_cost_of_command(path).seconds);
        clock = fmin(clock, (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC);
    }
    g_print("\nA small model, from start to end: %.1f ms by the clock, %.1f ms of processor time\n",
            1e3 * clock, 1e3 * processor);
}

/* With the argument `items` it measures only those, and with a word after that only the ones that
 * have it in their names. */
int main(int argc, const char *const *argv)
{
    sj_blocks_register();
    bool only_items = g_strcmp0(argv[1], "items") == 0;
    measure_items(only_items ? argv[2] : nullptr);
    if (only_items)
        return 0;
    measure_blocks();
    measure_start();
    return 0;
}

/* Networks of the plain blocks that tuning has shortcuts for, full of ties. However a run is
 * watched, it must do the same. */
#include "engine/state.h"
#include "tests/support/audit.h"
#include "tests/support/support.h"

#define ANY(...)                                                                                   \
    ((const char *[]){ __VA_ARGS__ })[g_rand_int_range(                                            \
        random, 0, sizeof(const char *[]){ __VA_ARGS__ } / sizeof(char *))]

static const char *any_pool(GRand *random)
{
    return ANY("p", "p", "r");
}

static void add_need(GString *model, GRand *random, const char *pool)
{
    g_string_append_printf(model, "<need pool='%s' quantity='%s' priority='%s'/>", pool,
                           ANY("1", "1", "1", "2"), ANY("0", "0", "1"));
}

/* Items enter at `aN` and leave from `cN`. */
static void add_station(GString *model, GRand *random, guint n)
{
    const char *delay = ANY("1", "2", "0", "discrete(1, 1, 3, 1)", "exponential(1)", "item.k");
    const char *places = ANY("unlimited", "unlimited", "unlimited", "2", "0");
    const char *capacity = ANY("1", "1", "2", "unlimited"), *pool = any_pool(random);
    int kind = g_rand_int_range(random, 0, 7);
    bool has_need = kind == 1 || kind == 2 || kind == 3;
    if (kind == 3 || kind == 4) {
        g_string_append_printf(model,
                               "<block id='a%u' type='record' value='item.age'/><block id='b%u' "
                               "type='workstation' places='%s' capacity='%s' delay='%s'>",
                               n, n, places, capacity, delay);
        if (has_need)
            add_need(model, random, pool);
        g_string_append(model, "</block>");
    } else {
        g_string_append_printf(model, "<block id='a%u' type='queue' capacity='%s'>", n, places);
        if (has_need)
            add_need(model, random, pool);
        g_string_append_printf(
            model, "</block><block id='b%u' type='activity' capacity='%s' delay='%s'/>", n,
            has_need ? ANY("unlimited", "unlimited", "2", "1") : capacity, delay);
    }
    if (has_need && kind != 3)
        g_string_append_printf(model, "<block id='c%u' type='release' pool='%s'/>", n, pool);
    else
        g_string_append_printf(
            model, "<block id='c%u' type='set'><assign to='%s' value='%s'/></block>", n,
            ANY("item.k", "item.k", "item.k", "v"), ANY("1", "discrete(1, 1, 2, 1)", "v % 3"));
    g_string_append_printf(model, "<wire from='a%u' to='b%u'/><wire from='b%u' to='c%u'/>", n, n, n,
                           n);
}

static void wire_on(GString *model, const char *from, guint to, guint n_stations)
{
    if (to < n_stations)
        g_string_append_printf(model, "<wire from='%s' to='a%u'/>", from, to);
    else
        g_string_append_printf(model, "<wire from='%s' to='done'/>", from);
}

static char *random_network(guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    guint n_stations = (guint)g_rand_int_range(random, 1, 6);
    GString *model = g_string_new("<block id='done' type='exit'/><block id='v' type='variable'/>");
    g_string_append_printf(model, "<run end='60' warmup='%s'/>", ANY("0", "7"));
    for (const char *id = "pr"; *id; id++)
        g_string_append_printf(
            model, "<block id='%c' type='pool' capacity='%s' grant='%s' handover='%s'/>", *id,
            ANY("1", "2", "2", "3", "5"), ANY("first-fit", "strict", "partial"),
            ANY("waiting-first", "contest", "releaser-first"));
    for (guint n = 0; n < n_stations; n++) {
        g_autofree char *from = g_strdup_printf("c%u", n), *mark = g_strdup_printf("m%u", n);
        add_station(model, random, n);
        if (n == 0 || g_rand_int_range(random, 0, 3) == 0) {
            g_string_append_printf(
                model,
                "<block id='s%u' type='create' interval='%s' quantity='%s'/><block id='m%u' "
                "type='set'><assign to='item.k' value='cycle(1, 2)'/></block>"
                "<wire from='s%u' to='m%u'/>",
                n, ANY("1", "2", "exponential(1)"), ANY("1", "1", "2"), n, n, n);
            wire_on(model, mark, n, n_stations);
        }
        if (g_rand_int_range(random, 0, 3) > 0) {
            wire_on(model, from, n + 1, n_stations);
            continue;
        }
        g_string_append_printf(
            model,
            "<block id='d%u' type='select-out' by='%s'><branch/><branch/></block>"
            "<wire from='c%u' to='d%u'/>",
            n, ANY("chance", "chance", "first-open"), n, n);
        for (guint branch = 1; branch <= 2; branch++) {
            g_autofree char *output = g_strdup_printf("d%u.out%u", n, branch);
            wire_on(model, output,
                    branch == 1 ? n + 1 : (guint)g_rand_int_range(random, 0, (int)n_stations + 1),
                    n_stations);
        }
    }
    if (g_rand_int_range(random, 0, 4) == 0)
        g_string_append_printf(model, "<block id='e' type='equation' value='%s'/>",
                               ANY("p.free", "a0.entered", "b0.left", "c0.left", "done.count"));
    return g_string_free(model, false);
}

/* Lines with nothing between their stations, whose blocks are calm, unless they share draws. */
static char *random_bare_network(guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    guint n_stations = (guint)g_rand_int_range(random, 1, 6);
    GString *model = g_string_new("<block id='done' type='exit'/>"
                                  "<block id='die' type='equation' value='discrete(1, 1, 2, 1)'/>");
    g_string_append_printf(model, "<run end='60' warmup='%s'/>", ANY("0", "7"));
    for (guint n = 0; n < n_stations; n++) {
        int kind = g_rand_int_range(random, 0, 4);
        int last = kind == 0 ? 'a' : kind == 1 ? 'c' : 'b';
        g_autofree char *from = g_strdup_printf("%c%u", last, n),
                        *source = g_strdup_printf("s%u", n);
        g_autofree char *need = g_strdup_printf("<need pool='p%u'/>", n);
        if (kind > 0)
            g_string_append_printf(
                model,
                "<block id='a%u' type='queue' capacity='%s'>%s</block><wire from='a%u' to='b%u'/>",
                n, ANY("unlimited", "unlimited", "unlimited", "2"), kind == 1 ? need : "", n, n);
        g_string_append_printf(model, "<block id='%c%u' type='activity' capacity='%s' delay='%s'/>",
                               kind > 0 ? 'b' : 'a', n, ANY("1", "1", "2", "unlimited"),
                               ANY("1", "2", "discrete(0, 1, 3, 1)", "exponential(1)", "die"));
        if (kind == 1)
            g_string_append_printf(model,
                                   "<block id='p%u' type='pool' capacity='%s'/><block id='c%u' "
                                   "type='release' pool='p%u'/><wire from='b%u' to='c%u'/>",
                                   n, ANY("1", "2"), n, n, n, n);
        if (n == 0 || g_rand_int_range(random, 0, 3) == 0) {
            g_string_append_printf(model, "<block id='%s' type='create' interval='%s'/>", source,
                                   ANY("1", "2", "exponential(1)", "die"));
            wire_on(model, source, n, n_stations);
        }
        bool goes_back = g_rand_int_range(random, 0, 8) == 0;
        wire_on(model, from, goes_back ? (guint)g_rand_int_range(random, 0, (int)n + 1) : n + 1,
                n_stations);
    }
    return g_string_free(model, false);
}

static void ignore(const SjMessage *message, gpointer data)
{
}

/* The observer is there in every `period`th unit of time. */
static SjRun *run_watched(SjProgram *program, guint period)
{
    SjRun *run = sj_run_new(program, 1);
    for (guint unit = 0; unit <= 60; unit++) {
        sj_run_observe(run,
                       unit % period == period - 1 ? &(SjObserver){ .message = ignore } : nullptr);
        sj_run_advance(run, sj_time_from_units(unit), 100000);
    }
    return run;
}

static void test_same(void)
{
    guint n_ended = 0, n_seeds = g_test_thorough() ? 30000 : 600;
    for (guint32 seed = 0; seed < n_seeds; seed++) {
        g_autofree char *text = seed % 2 ? random_bare_network(seed) : random_network(seed);
        g_autoptr(SjProgram) program = sj_test_program(text);
        g_autoptr(SjRun) watched = run_watched(program, 1);
        if (watched->state != SJ_RUN_ENDED)
            continue; /* a loop with no delay */
        n_ended++;
        for (guint period = 7; period < 200; period *= 15) {
            g_autoptr(SjRun) run = run_watched(program, period);
            g_autofree char *fault = sj_audit_compare(watched, run);
            if (fault || run->event_hash != watched->event_hash)
                g_error("Seed %u: %s\n%s", seed, fault ? fault : "other events", text);
        }
    }
    g_assert_cmpuint(n_ended, >, n_seeds * 9 / 10);
}

/* Three items share one unit. The last gives it back at the instant at which it was handed over. */
static void test_hand_over_then_free(void)
{
    g_autoptr(SjProgram) program = sj_test_program(
        "<run end='10'/><block id='p' type='pool' capacity='1'/>"
        "<block id='c' type='create' interval='0' limit='3'/>"
        "<block id='q' type='queue'><need pool='p'/></block>"
        "<block id='a' type='activity' capacity='unlimited' delay='cycle(4, 0, 0)'/>"
        "<block id='r' type='release' pool='p'/><block id='e' type='exit'/>"
        "<wire from='c' to='q'/><wire from='q' to='a'/><wire from='a' to='r'/><wire from='r' "
        "to='e'/>");
    g_autoptr(SjRun) run = sj_run_new(program, 1);
    g_assert_cmpint(sj_run_advance(run, SJ_NEVER, G_MAXUINT64), ==, SJ_RUN_ENDED);
    g_assert_cmpfloat_with_epsilon(sj_run_result(run, sj_test_result(program, "p.free.mean")), 0.6,
                                   1e-12);
}

/* So many blocks that never refuse would overflow the stack if each called the next. */
static void test_long_sure_way(void)
{
    constexpr int LENGTH = 3000;
    g_autoptr(GString) model =
        g_string_new("<block id='b0' type='create' interval='1' limit='2'/>");
    for (int i = 1; i <= LENGTH; i++)
        g_string_append_printf(model, "<block id='b%d' type='%s'/><wire from='b%d' to='b%d'/>", i,
                               i < LENGTH ? "record' value='1" : "exit", i - 1, i);
    g_autoptr(SjProgram) program = sj_test_program(model->str);
    g_autoptr(SjRun) run = sj_run_new(program, 1);
    g_assert_cmpint(sj_run_advance(run, SJ_NEVER, G_MAXUINT64), ==, SJ_RUN_ENDED);
    g_assert_cmpint(run->n_gone[SJ_FATE_EXITED], ==, 2);
    g_assert_cmpint(sj_run_node(run, &program->plans[1])->sure, ==, 0);
    g_assert_cmpint(sj_run_node(run, &program->plans[LENGTH - 1])->sure, ==, 2);
}

int main(int argc, char **argv)
{
    sj_test_init(&argc, &argv);
    g_test_add_func("/tuning/same-however-watched", test_same);
    g_test_add_func("/tuning/hand-over-then-free", test_hand_over_then_free);
    g_test_add_func("/tuning/long-sure-way", test_long_sure_way);
    return g_test_run();
}

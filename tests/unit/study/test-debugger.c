#include "study/fingerprint.h"
#include "study/study.h"
#include "tests/support/player.h"
#include "tests/support/random-model.h"
#include "tests/support/support.h"

#define STEADY "<run end='100'/>" SJ_TEST_STATION("first='0' interval='2'", "delay='4'")

typedef struct {
    SjDocument *document;
    SjProgram *program;
    SjDebugger *debugger;
} Bench;

static void clear_bench(Bench *bench)
{
    sj_debugger_free(bench->debugger);
    sj_program_unref(bench->program);
    sj_document_free(bench->document);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bench, clear_bench)

/* Takes over the document. It is steerable if it has a slider. */
static Bench open_document(SjDocument *document)
{
    g_autoptr(SjDiagnostics) diagnostics = sj_diagnostics_new();
    SjProgram *program = sj_compile_steerable(document);
    program = program ? program : sj_compile(document, diagnostics);
    g_assert_nonnull(program);
    return (Bench){ document, program, sj_debugger_new(program, 1) };
}

static Bench open_model(const char *content)
{
    return open_document(sj_test_document(content));
}

static Bench open_file(const char *path)
{
    g_autoptr(SjDiagnostics) diagnostics = sj_diagnostics_new();
    return open_document(sj_document_load(path, diagnostics));
}

static void break_at(const Bench *bench, SjBreakKind kind, const char *text)
{
    g_autofree char *mistake = nullptr;
    g_autoptr(GPtrArray) breakpoints = sj_breakpoints_new();
    g_ptr_array_add(breakpoints,
                    sj_breakpoint_new(bench->document, bench->program, kind, text, &mistake));
    g_assert_null(mistake);
    sj_debugger_set_breakpoints(bench->debugger, breakpoints);
}

static char *describe_moment(const SjDebugger *debugger)
{
    g_autofree char *position = sj_debugger_describe_position(debugger);
    g_autofree char *moment = sj_debugger_describe_moment(debugger);
    return g_strjoin("; ", position, moment, nullptr);
}

static void append_listing(GString *text, const SjDebugger *debugger, SjListingKind kind,
                           guint most)
{
    g_auto(SjListing) listing = sj_listing_make(debugger, kind, most, SJ_NO_BLOCK, false);
    for (guint i = 0; i < listing.rows->len; i++) {
        const SjListingRow *row = &g_array_index(listing.rows, SjListingRow, i);
        for (guint column = 0; column < sj_listing_count_columns(kind); column++) {
            if (*row->cells[column])
                g_string_append_printf(text, "%s%s", column ? "|" : "", row->cells[column]);
        }
        g_string_append_c(text, '\n');
    }
}

static void assert_listing(SjDebugger *debugger, SjListingKind kind, const char *expected)
{
    g_autoptr(GString) text = g_string_new(nullptr);
    if (debugger->history)
        g_assert_true(sj_item_history_catch_up(debugger->history, debugger->cursor, nullptr));
    append_listing(text, debugger, kind, 100);
    g_assert_cmpstr(text->str, ==, expected);
}

static char *describe_all(const SjDebugger *debugger)
{
    g_autofree char *moment = describe_moment(debugger);
    GString *text = g_string_new(moment);
    for (guint kind = 0; kind <= SJ_LISTING_ITEMS; kind++)
        append_listing(g_string_append(text, "\n--\n"), debugger, kind, 20);
    return g_string_free(text, false);
}

static void assert_goes(const Bench *bench, SjGo go, const char *expected)
{
    g_assert_true(sj_debugger_go(bench->debugger, go));
    g_autofree char *moment = describe_moment(bench->debugger);
    g_assert_cmpstr(moment, ==, expected);
}

static const SjGo onward = { SJ_GO_FORWARD, SJ_STEP_BREAKPOINT };
static const SjGo reverse = { SJ_GO_BACK, SJ_STEP_BREAKPOINT };

static SjGo to_time(double units)
{
    return (SjGo){ SJ_GO_TO_TIME, .time = sj_time_from_units(units) };
}

/* Items 2 and 3 enter together, and the later one goes first. */
static void test_ready_by_priority(void)
{
    g_auto(Bench) bench = open_model(
        "<block id='s' type='create'><row time='0' p='1'/><row time='1' p='2'/>"
        "<row time='1' p='1'/></block><block id='q' type='queue' order='key' key='item.p'/>"
        "<block id='a' type='activity' delay='4'/><block id='done' type='exit'/>"
        "<wire from='s' to='q'/><wire from='q' to='a'/><wire from='a' to='done'/>");
    g_assert_true(sj_debugger_go(bench.debugger, to_time(3)));
    g_assert_true(sj_debugger_go(bench.debugger, (SjGo){ SJ_GO_FORWARD, SJ_STEP_MOVE }));
    assert_listing(bench.debugger, SJ_LISTING_ITEMS,
                   "q|item 2|condition-delayed|p = 2\nq|item 3|ready|p = 1\n");
}

static void test_sizes(void)
{
    g_auto(Bench) bench = open_model(STEADY);
    assert_goes(&bench, to_time(3), "time 3, event 2; the clock moves next");
    assert_goes(&bench, (SjGo){ SJ_GO_FORWARD, SJ_STEP_MOVE },
                "time 4, event 3; Current Events is served next");
    assert_listing(bench.debugger, SJ_LISTING_CURRENT_EVENTS, "work\n");
    assert_listing(bench.debugger, SJ_LISTING_NEXT_TIMES, "source\n");
    assert_listing(bench.debugger, SJ_LISTING_ITEMS, "line|item 2|ready\n");
    assert_goes(&bench, (SjGo){ SJ_GO_FORWARD, SJ_STEP_MESSAGE },
                "time 4, event 3, message 5; pull: work asks line to try again");
    assert_goes(&bench, (SjGo){ SJ_GO_FORWARD, SJ_STEP_MESSAGE },
                "time 4, event 3, message 6; wants: line offers item 2 to work");
    assert_listing(bench.debugger, SJ_LISTING_ITEMS, "line|item 2|active\n");
    assert_goes(&bench, (SjGo){ SJ_GO_FORWARD, SJ_STEP_EVENT },
                "time 4, event 3; Next Times is served next");
    assert_goes(&bench, (SjGo){ SJ_GO_FORWARD, SJ_STEP_INSTANT },
                "time 4, event 4; the clock moves next");
    assert_listing(bench.debugger, SJ_LISTING_ITEMS,
                   "line|item 3|condition-delayed\nwork|item 2|time-delayed|until 8\n");
    assert_goes(&bench, (SjGo){ SJ_GO_BACK, SJ_STEP_INSTANT },
                "time 2, event 2; the clock moves next");
}

static void test_breakpoints(void)
{
    g_auto(Bench) bench = open_model(STEADY);
    break_at(&bench, SJ_BREAK_TIME, "8 min");
    assert_goes(&bench, onward, "time 8, event 5; Next Times is served next");
    assert_goes(&bench, onward, "time 100, event 76; the run has ended");
    assert_goes(&bench, reverse, "time 8, event 5; Next Times is served next");
    assert_goes(&bench, reverse, "time 0, event 0; the run has yet to begin");
    break_at(&bench, SJ_BREAK_EVENT, "6");
    assert_goes(&bench, onward, "time 8, event 6, message 1; wake: work is due");
    break_at(&bench, SJ_BREAK_BLOCK, "done");
    assert_goes(&bench, onward, "time 8, event 6, message 2; wants: work offers item 2 to done");
    assert_goes(&bench, reverse, "time 4, event 3, message 2; wants: work offers item 1 to done");
    break_at(&bench, SJ_BREAK_ITEM, "4");
    assert_goes(&bench, onward, "time 6, event 5, message 2; wants: source offers item 4 to line");
    assert_goes(&bench, onward, "time 12, event 9, message 6; wants: line offers item 4 to work");
    break_at(&bench, SJ_BREAK_CONDITION, "line.length >= 5");
    assert_goes(&bench, onward, "time 18, event 14; the clock moves next");
    assert_goes(&bench, onward, "time 20, event 16; the clock moves next");
    assert_goes(&bench, onward, "time 100, event 76; the run has ended");
    assert_goes(&bench, reverse, "time 20, event 16; the clock moves next");
    g_assert_cmpstr(bench.debugger->stopped_by->title, ==, "when line.length >= 5");
    break_at(&bench, SJ_BREAK_CONDITION, "item.age > 20");
    assert_goes(&bench, onward,
                "time 40, event 30, message 4; taken: item 10 moves from work to done");
}

/* The level gains 2 a minute, and loses 12 at 8 and at 14, when it is 16. */
static void test_breakpoint_on_a_level(void)
{
    g_auto(Bench) bench = open_model(
        "<run end='18'/><block id='tank' type='tank' inflow='2'/>"
        "<block id='s' type='create' first='8' interval='6'/><block id='done' type='exit'/>"
        "<block id='d' type='draw' tank='tank' amount='12'/>"
        "<wire from='s' to='d'/><wire from='d' to='done'/>");
    static const struct {
        const char *condition;
        double times[4];
    } cases[] = {
        { "tank.level >= 10", { 5, 11, 17, 18 } },
        { "tank.level >= 16", { 8, 14, 18 } },
        { "tank.level == 6 or tank.level == 7", { 3, 3.5, 9, 9.5 } },
        { "tank.level < 5 and time > 3", { 8, 14, 18 } },
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_assert_true(sj_debugger_go(bench.debugger, (SjGo){ SJ_GO_TO_START }));
        break_at(&bench, SJ_BREAK_CONDITION, cases[i].condition);
        guint count = 0;
        for (; count < 4 && cases[i].times[count] > 0; count++) {
            g_assert_true(sj_debugger_go(bench.debugger, onward));
            g_assert_cmpfloat(sj_time_to_units(bench.debugger->clock), ==, cases[i].times[count]);
        }
        while (--count > 0) {
            g_assert_true(sj_debugger_go(bench.debugger, reverse));
            g_assert_cmpfloat(sj_time_to_units(bench.debugger->clock), ==,
                              cases[i].times[count - 1]);
            g_assert_nonnull(bench.debugger->stopped_by);
        }
    }
}

static void test_mistakes(void)
{
    static const struct {
        SjBreakKind kind;
        const char *text, *part;
    } cases[] = {
        { SJ_BREAK_TIME, "-1", "not a time" },
        { SJ_BREAK_TIME, "line.length", "not a time" },
        { SJ_BREAK_EVENT, "0", "whole number" },
        { SJ_BREAK_BLOCK, "lime", "did you mean 'line'" },
        { SJ_BREAK_CONDITION, "line.lenght > 1", "did you mean 'length'" },
        { SJ_BREAK_CONDITION, "item.colour == 1", "attribute 'colour'" },
        { SJ_BREAK_CONDITION, "uniform(0, 1) < 0.1", "cannot draw" },
        { SJ_BREAK_CONDITION, "1 < 2", "never changes" },
    };
    g_auto(Bench) bench = open_model(STEADY);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *mistake = nullptr;
        g_assert_null(sj_breakpoint_new(bench.document, bench.program, cases[i].kind, cases[i].text,
                                        &mistake));
        sj_assert_contains(mistake, cases[i].part);
    }
}

static void test_states_and_history(void)
{
    g_auto(Bench) bench = open_model(
        "<run end='20'/><block id='crew' type='pool' capacity='2'/>"
        "<block id='source' type='create' interval='1' limit='3'/>"
        "<block id='mark' type='set'><assign to='item.kind' value=\"'a'\"/></block>"
        "<block id='line' type='queue'><need pool='crew'/></block>"
        "<block id='work' type='activity' delay='5'/><block id='shelf' type='store'/>"
        "<block id='done' type='exit'/><wire from='source' to='mark'/><wire from='mark' to='line'/>"
        "<wire from='line' to='work'/><wire from='work' to='shelf'/><wire from='shelf' "
        "to='done'/>");
    sj_debugger_go(bench.debugger, to_time(12));
    assert_listing(bench.debugger, SJ_LISTING_ITEMS,
                   "line|item 3|condition-delayed|kind = 'a'\n"
                   "shelf|item 1|dormant|kind = 'a'|1 of crew\n"
                   "shelf|item 2|dormant|kind = 'a'|1 of crew\n");
    sj_debugger_follow(bench.debugger, 2);
    assert_listing(bench.debugger, SJ_LISTING_HISTORY,
                   "2|event 2|item 2 is made in source\n"
                   "2|event 2|work refuses item 2 from line\n"
                   "2|event 2|item 2 moves from source to mark\n"
                   "2|event 2|item 2 moves from mark to line\n"
                   "2|event 2|it has kind = 'a'\n"
                   "6|event 4|item 2 moves from line to work\n"
                   "6|event 4|it has kind = 'a'; 1 of crew\n"
                   "11|event 5|item 2 moves from work to shelf\n");
}

static void test_history_in_a_batch(void)
{
    g_auto(Bench) bench =
        open_model("<run end='9000'/><block id='source' type='create' interval='1'/>"
                   "<block id='box' type='batch' size='2'/><block id='done' type='exit'/>"
                   "<wire from='source' to='box'/><wire from='box' to='done'/>");
    sj_debugger_go(bench.debugger, onward);
    sj_debugger_follow(bench.debugger, 8000);
    assert_listing(bench.debugger, SJ_LISTING_HISTORY,
                   "8000|event 8000|item 8000 is made in source\n"
                   "8000|event 8000|item 8000 moves from source to box\n"
                   "8000|event 8000|item 7999 moves from box to done, with item 8000 in it\n"
                   "8000|event 8000|it leaves the model\n");
    sj_debugger_go(bench.debugger, to_time(7999));
    assert_listing(bench.debugger, SJ_LISTING_HISTORY, "");
}

static void test_views_are_bounded(void)
{
    g_auto(Bench) bench = open_model(
        "<run end='1e4'/>" SJ_TEST_STATION("interval='1'", "delay='1e5' capacity='500'"));
    sj_debugger_go(bench.debugger, to_time(5000));
    g_autoptr(GString) text = g_string_new(nullptr);
    append_listing(text, bench.debugger, SJ_LISTING_ITEMS, 5);
    g_assert_cmpstr(text->str, ==,
                    "line|item 501|condition-delayed\nline|and 4499 more\n"
                    "work|item 1|time-delayed|until 100001\nwork|and 499 more\n");
}

static bool refuse(double share, gpointer data)
{
    return share < 0.5;
}

static void test_cancelled_way_back(void)
{
    g_auto(Bench) bench = open_model("<run end='1e6'/>" SJ_TEST_MM1);
    sj_debugger_go(bench.debugger, to_time(1e5));
    g_autofree char *before = describe_all(bench.debugger);
    bench.debugger->patience.allows = refuse;
    g_assert_false(sj_debugger_go(bench.debugger, to_time(9e4)));
    g_assert_false(sj_debugger_go(bench.debugger, (SjGo){ SJ_GO_BACK, SJ_STEP_MESSAGE }));
    g_autofree char *after = describe_all(bench.debugger);
    g_assert_cmpstr(after, ==, before);
}

/* Replay is unobserved up to its target, and must find just what was seen on the way there. */
static void assert_back_retraces(SjDebugger *debugger, SjStepSize size)
{
    g_autoptr(GPtrArray) seen = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < 6 && debugger->cursor->state == SJ_RUN_GOING; i++) {
        if (!sj_debugger_go(debugger, (SjGo){ SJ_GO_FORWARD, size }))
            return;
        g_ptr_array_add(seen, describe_all(debugger));
    }
    for (guint i = seen->len; i-- > 1;) {
        sj_debugger_go(debugger, (SjGo){ SJ_GO_BACK, size });
        g_autofree char *again = describe_all(debugger);
        g_assert_cmpstr(again, ==, seen->pdata[i - 1]);
    }
}

static void assert_as_plain_run(const Bench *bench)
{
    SjDebugger *debugger = bench->debugger;
    g_autoptr(SjRun) plain = sj_run_new(bench->program, 1);
    SjTime until = sj_program_info(bench->program)->end;
    if (until == SJ_NEVER) /* it may go on for ever */
        until = debugger->clock + sj_time_from_units(100);
    SjRunState state = sj_run_advance(plain, until, G_MAXUINT64);
    guint n_rewinds = debugger->n_rewinds;
    sj_debugger_go(debugger, (SjGo){ SJ_GO_TO_TIME, .time = until });
    g_assert_cmpuint(debugger->n_rewinds, ==, n_rewinds);
    g_assert_cmpint(debugger->cursor->state, ==, state);
    g_assert_cmpuint(sj_run_fingerprint(debugger->cursor->run), ==, sj_run_fingerprint(plain));
    guint count = sj_program_info(bench->program)->n_results;
    g_autofree double *expected = g_new(double, count), *found = g_new(double, count);
    sj_run_results(plain, expected);
    sj_run_results(debugger->cursor->run, found);
    g_assert_cmpmem(found, count * sizeof(double), expected, count * sizeof(double));
}

/* In a model with no end, the next move may never come. */
static bool has_known_end(double share, gpointer data)
{
    return share >= 0;
}

/* The run that ends has been stopped, listed and asked for its results in the midst of moves. */
static void meddle(const Bench *bench, guint32 seed)
{
    SjDebugger *debugger = bench->debugger;
    debugger->patience.allows = has_known_end;
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autofree double *results = g_new(double, sj_program_info(bench->program)->n_results);
    for (int i = 0; i < g_rand_int_range(random, 1, 40); i++)
        sj_debugger_go(debugger, (SjGo){ SJ_GO_FORWARD, SJ_STEP_INSTANT });
    assert_back_retraces(debugger, seed % SJ_STEP_BREAKPOINT);
    break_at(bench, SJ_BREAK_CONDITION, "model.items > 2");
    sj_debugger_follow(debugger, 3);
    for (int i = 0; i < 60; i++) {
        sj_debugger_go(debugger, (SjGo){ SJ_GO_FORWARD, g_rand_int_range(random, 0, 3) });
        g_free(describe_all(debugger));
        sj_run_results(debugger->cursor->run, results);
    }
    sj_item_history_catch_up(debugger->history, debugger->cursor, nullptr);
    assert_as_plain_run(bench);
}

static void test_examples_are_unchanged(void)
{
    g_autoptr(GPtrArray) paths = sj_test_find("models", "*.xml");
    g_assert_cmpuint(paths->len, >, 5);
    for (guint i = 0; i < paths->len; i++) {
        g_auto(Bench) bench = open_file(paths->pdata[i]);
        meddle(&bench, i);
    }
}

static void test_random_models_are_unchanged(void)
{
    for (guint32 seed = 1; seed <= (g_test_thorough() ? 1000 : 40); seed++) {
        g_autofree char *text = sj_random_model(seed);
        if (strstr(text, SJ_RANDOM_MODEL_MAY_SPIN))
            continue;
        g_test_message("seed %u", seed);
        g_auto(Bench) bench = open_file(sj_test_write("random.xml", text));
        meddle(&bench, seed);
    }
}

static double count_done(const Bench *bench)
{
    return sj_run_result(bench->debugger->cursor->run,
                         sj_test_result(bench->program, "done.count"));
}

static void test_inputs_are_replayed(void)
{
    g_auto(Bench) bench =
        open_model("<run end='20'/><parameter name='staff' value='0'/><slider x='0' y='0' "
                   "of='staff'/>" SJ_TEST_STATION("interval='1'", "delay='1' capacity='staff'"));
    const SjControl *staff = sj_program_control(bench.program, "staff");
    sj_debugger_go(bench.debugger, to_time(5.5));
    sj_debugger_steer(bench.debugger, staff, 5);
    break_at(&bench, SJ_BREAK_CONDITION, "staff > 0");
    sj_debugger_go(bench.debugger, onward);
    g_assert_cmpint(bench.debugger->clock, ==, sj_time_from_units(5.5) + 1);
    sj_debugger_go(bench.debugger, to_time(15));
    sj_debugger_go(bench.debugger, to_time(7));
    g_assert_cmpfloat(count_done(&bench), ==, 5);

    /* Another change, earlier on, takes the place of that one. */
    sj_debugger_go(bench.debugger, to_time(4.5));
    sj_debugger_steer(bench.debugger, staff, 1);
    sj_debugger_go(bench.debugger, to_time(7));
    g_assert_cmpfloat(count_done(&bench), ==, 2);
}

static SjSnapshot *await_state(SjPlayer *player, SjPlayerState state)
{
    for (;; g_usleep(200)) {
        g_autoptr(SjSnapshot) snapshot = sj_player_take_snapshot(player);
        if (snapshot && snapshot->state == state)
            return g_steal_pointer(&snapshot);
    }
}

static gpointer count_inside(SjProgram *program, SjRun *run, SjTime clock, GBytes *data)
{
    return g_strdup_printf("%" G_GUINT64_FORMAT, sj_run_items(run));
}

static void test_player(void)
{
    g_auto(Bench) bench = open_model(
        "<run end='100' replications='3'/>" SJ_TEST_STATION("first='0' interval='2'", "delay='4'"));
    g_autoptr(SjPlayer) player = sj_test_player(bench.program);
    break_at(&bench, SJ_BREAK_EVENT, "3");
    sj_player_debug(player, &(SjDebugWishes){ bench.debugger->breakpoints, 1, SJ_NO_BLOCK });
    sj_player_ask(player, &(SjRunQuery){ count_inside, g_free });
    sj_player_set_speed(player, INFINITY);
    sj_player_play(player);
    g_autoptr(SjSnapshot) stopped = await_state(player, SJ_PLAYER_PAUSED);
    g_assert_cmpstr(stopped->view->stopped_by, ==, "event 3");
    g_assert_true(stopped->is_sending);
    g_assert_cmpstr(stopped->answer, ==, "1"); /* as item 1 will have left at the end of the step */

    sj_player_play(player);
    g_autoptr(SjSnapshot) ended = await_state(player, SJ_PLAYER_ENDED);
    sj_player_go(player, to_time(9));
    g_autoptr(SjSnapshot) rewound = await_state(player, SJ_PLAYER_PAUSED);
    g_assert_cmpuint(rewound->replications_done, ==, 0);
    g_assert_cmpfloat(
        sj_summary_value(rewound->summary, sj_test_result(bench.program, "done.count"), 1), ==, 2);
    sj_player_play(player);
    g_autoptr(SjSnapshot) again = await_state(player, SJ_PLAYER_ENDED);
    sj_assert_same_summary(again->summary, ended->summary);
}

int main(int argc, char **argv)
{
    sj_test_init(&argc, &argv);
    g_test_add_func("/debugger/sizes", test_sizes);
    g_test_add_func("/debugger/ready-by-priority", test_ready_by_priority);
    g_test_add_func("/debugger/breakpoints", test_breakpoints);
    g_test_add_func("/debugger/breakpoint-on-a-level", test_breakpoint_on_a_level);
    g_test_add_func("/debugger/mistakes", test_mistakes);
    g_test_add_func("/debugger/states-and-history", test_states_and_history);
    g_test_add_func("/debugger/history-in-a-batch", test_history_in_a_batch);
    g_test_add_func("/debugger/views-are-bounded", test_views_are_bounded);
    g_test_add_func("/debugger/cancelled-way-back", test_cancelled_way_back);
    g_test_add_func("/debugger/examples-are-unchanged", test_examples_are_unchanged);
    g_test_add_func("/debugger/random-models-are-unchanged", test_random_models_are_unchanged);
    g_test_add_func("/debugger/inputs-are-replayed", test_inputs_are_replayed);
    g_test_add_func("/debugger/player", test_player);
    return g_test_run();
}

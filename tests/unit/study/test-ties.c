/* The tie check, and the marks that settle ties. */
#include "study/examine/tie-check.h"
#include "study/examine/tie-orders.h"
#include "study/fingerprint.h"
#include "study/study.h"
#include "tests/support/random-model.h"
#include "tests/support/support.h"

#define WIRE(from, to) "<wire from='" #from "' to='" #to "'/>"
#define DONE "<block id='done' type='exit'/>"

/* Arrivals at 0, 2 and 4. At 4 the first is served, and the second fills the one place to wait. */
#define FULL_QUEUE(at_door, at_serve)                                                              \
    "<block id='door' type='create' first='0' interval='2' limit='3' when-blocked='lose' " at_door \
    "/>"                                                                                           \
    "<block id='line' type='queue' capacity='1'/>"                                                 \
    "<block id='serve' type='activity' delay='4' " at_serve "/>" DONE                              \
    WIRE(door, line) WIRE(line, serve) WIRE(serve, done)

/* The second comes at 1, and its patience ends at 4, just as the server comes free. */
#define TWO_COME                                                                                   \
    "<block id='door' type='create' first='0' interval='1' limit='2'/><block id='gone' "           \
    "type='exit'/>" DONE
#define RENEGE(mark)                                                                               \
    TWO_COME "<block id='line' type='queue' patience='3' " mark "/>"                               \
             "<block id='serve' type='activity' delay='4'/>" WIRE(door, line) WIRE(line, serve)    \
                 WIRE(serve, done) WIRE(line.reneged, gone)
#define STATION(mark)                                                                              \
    TWO_COME "<block id='desk' type='workstation' patience='3' delay='4' " mark                    \
             "/>" WIRE(door, desk) WIRE(desk, done) WIRE(desk.reneged, gone)

/* The second reaches the belt's end at 3, just as the first is served, and else goes away. */
#define BELT(mark)                                                                                 \
    TWO_COME "<block id='belt' type='conveyor' length='2' speed='1' size='0.5' " mark "/>"         \
             "<block id='pick' type='select-out' by='first-open'><branch/><branch/></block>"       \
             "<block id='serve' type='activity' delay='1'/>" WIRE(door, belt) WIRE(belt, pick)     \
                 WIRE(pick.out1, serve) WIRE(pick.out2, gone) WIRE(serve, done)

/* One comes at 5, as the gate shuts. */
#define CLOSING(at_door, at_hours)                                                                 \
    "<run end='9'/><block id='door' type='create' first='5' interval='1' limit='1' " at_door "/>"  \
    "<block id='hours' type='shift' " at_hours                                                     \
    "><row from='0' value='1'/><row from='5' value='0'/>"                                          \
    "</block><block id='g' type='gate' open='hours'/>" DONE                                        \
    WIRE(door, g) WIRE(g, done)

static SjTieCheck *check_model(const char *content)
{
    g_autoptr(SjProgram) program = sj_test_program(content);
    SjTieCheck *check = sj_tie_check_run(program, SJ_USUAL_TIE_ORDERS, 1, nullptr);
    g_assert_false(sj_diagnostics_have_error(sj_summary_diagnostics(check->summary)));
    return check;
}

static const SjTieChange *find_change(const SjTieCheck *check, const char *address)
{
    for (guint i = 0; i < check->changes->len; i++) {
        const SjTieChange *change = check->changes->pdata[i];
        if (g_str_equal(change->address, address))
            return change;
    }
    return nullptr;
}

static void assert_change(const SjTieCheck *check, const char *address, double value, double other)
{
    const SjTieChange *change = find_change(check, address);
    g_assert_nonnull(change);
    g_assert_cmpfloat_with_epsilon(change->value, value, 1e-12);
    g_assert_cmpfloat_with_epsilon(change->lowest, other, 1e-12);
    g_assert_cmpfloat_with_epsilon(change->highest, other, 1e-12);
}

static void assert_tie(const SjTieCheck *check, double time, const char *first, const char *second)
{
    const SjProgram *program = sj_summary_program(check->summary);
    g_assert_cmpuint(check->first.replication, ==, 1);
    g_assert_cmpfloat(sj_time_to_units(check->first.time), ==, time);
    g_assert_cmpstr(sj_program_block_id(program, check->first.first.block), ==, first);
    g_assert_cmpstr(sj_program_block_id(program, check->first.second.block), ==, second);
}

/* The marks leave no tie open, and give that many at `done`. */
static void assert_settled(const char *content, double done)
{
    g_autoptr(SjTieCheck) check = check_model(content);
    g_assert_false(check->has_ties);
    g_assert_cmpuint(check->changes->len, ==, 0);
    guint result = sj_test_result(sj_summary_program(check->summary), "done.count");
    g_assert_cmpfloat(sj_summary_value(check->summary, result, 1), ==, done);
}

static void test_full_queue(void)
{
    g_autoptr(SjTieCheck) check = check_model(FULL_QUEUE("", ""));
    assert_tie(check, 4, "serve", "door");
    assert_change(check, "model.lost", 0, 1);
    assert_change(check, "done.count", 3, 2);
    assert_change(check, "line.wait.mean", (0 + 2 + 4) / 3.0, (0 + 2) / 2.0);
    g_assert_null(find_change(check, "model.created"));
    g_assert_null(find_change(check, "serve.stay.mean"));
    g_autofree char *advice = sj_tie_check_advice(check);
    sj_assert_contains(advice, "the tie of 'door' to late");

    assert_settled(FULL_QUEUE("tie='late'", ""), 3);
    assert_settled(FULL_QUEUE("tie='early'", ""), 2);
    assert_settled(FULL_QUEUE("", "tie='late'"), 2);
    g_autoptr(SjTieCheck) both = check_model(FULL_QUEUE("tie='early'", "tie='early'"));
    g_autofree char *unmark = sj_tie_check_advice(both);
    assert_tie(both, 4, "serve", "door");
    sj_assert_contains(unmark, "take the mark off 'door'");
}

static void test_renege(void)
{
    g_autoptr(SjTieCheck) check = check_model(RENEGE(""));
    assert_tie(check, 4, "serve", "line");
    assert_change(check, "gone.count", 0, 1);
    assert_change(check, "model.time", 8, 4);
    assert_settled(RENEGE("tie='early'"), 1);
    assert_settled(RENEGE("tie='late'"), 2);

    g_autoptr(SjTieCheck) station = check_model(STATION(""));
    assert_tie(station, 4, "desk", "desk");
    g_assert_true(station->first.second.is_timeout);
    assert_settled(STATION("tie='early'"), 2);
}

static void test_calendar(void)
{
    g_autoptr(SjTieCheck) check = check_model(CLOSING("", ""));
    assert_tie(check, 5, "hours", "door");
    assert_change(check, "done.count", 0, 1);
    assert_settled(CLOSING("tie='early'", ""), 1);
    assert_settled(CLOSING("", "tie='late'"), 1);
    assert_settled(CLOSING("", "tie='early'"), 0);
    /* A condition on time has turned even for a block that is early. */
    assert_settled("<run end='9'/><block id='door' type='create' first='5' interval='1' limit='1' "
                   "tie='early'/><block id='g' type='gate' open='time >= 5'/>" DONE WIRE(door, g)
                       WIRE(g, done),
                   1);
}

static void test_conveyor(void)
{
    g_autoptr(SjTieCheck) check = check_model(BELT(""));
    assert_tie(check, 3, "serve", "belt");
    assert_change(check, "gone.count", 0, 1);
    g_assert_null(find_change(check, "belt.stay.mean"));
    assert_settled(BELT("tie='early'"), 1);
    assert_settled(BELT("tie='late'"), 2);
}

static void test_no_ties(void)
{
    g_autoptr(SjTieCheck) check = check_model("<run end='500' replications='3'/>" SJ_TEST_MM1);
    g_assert_false(check->has_ties);
    g_assert_cmpuint(check->n_orders, ==, 1);
    g_assert_cmpuint(check->changes->len, ==, 0);
    g_assert_null(sj_tie_check_describe_first(check));
}

#define SOURCE(id, k, next)                                                                        \
    "<block id='" #id "' type='create' first='0' interval='1' limit='50'/><block id='set_" #id     \
    "' type='set'><assign to='item.k' value='" #k "'/></block><wire from='" #id "' to='set_" #id   \
    "'/><wire from='set_" #id "' to='" #next "'/>"

/* The sums come out otherwise in their last digits. */
static void test_rounding(void)
{
    static const char content[] = SOURCE(a, 0.1, r) SOURCE(b, 1 / 3, r) SOURCE(c, 70.7, r) DONE
        "<block id='r' type='record' value='item.k'/>" WIRE(r, done);
    g_autoptr(SjTieCheck) check = check_model(content);
    g_assert_true(check->has_ties);
    g_assert_cmpuint(check->n_orders, ==, 5);
    g_assert_cmpuint(check->changes->len, ==, 0);
}

/* Who waits depends on the order, though the waits as a whole do not. */
static void test_groups(void)
{
    g_autoptr(SjTieCheck) check = check_model(
        SOURCE(a, 1, line) SOURCE(b, 2, line) DONE
        "<block id='line' type='queue'><report by='item.k'/></block>"
        "<block id='serve' type='activity' delay='0.25'/>" WIRE(line, serve) WIRE(serve, done));
    assert_tie(check, 0, "a", "b");
    assert_change(check, "line.wait.mean.k[2]", 0.25, 0);
    g_assert_null(find_change(check, "line.wait.mean"));
}

/* Bystanders tie with both at every instant; with many, the Time Array has its other index. */
static void test_among_bystanders(gconstpointer count)
{
    g_autoptr(GString) content = g_string_new("<run end='20'/><block id='away' type='exit'/>");
    for (int i = 0; i < GPOINTER_TO_INT(count); i++) {
        if (i == 2)
            g_string_append(content, FULL_QUEUE("", ""));
        g_string_append_printf(content,
                               "<block id='s%d' type='create' first='0' interval='1' limit='1'/>"
                               "<block id='a%d' type='activity' delay='4'/>"
                               "<wire from='s%d' to='a%d'/><wire from='a%d' to='away'/>",
                               i, i, i, i, i);
    }
    g_autoptr(SjTieCheck) check = check_model(content->str);
    assert_tie(check, 4, "serve", "door");
    assert_change(check, "done.count", 3, 2);
    g_assert_null(find_change(check, "away.count"));
}

static void test_failure(void)
{
    g_autoptr(SjTieCheck) check =
        check_model("<block id='v' type='variable' initial='-1'/>" DONE
                    "<block id='a' type='create' first='3' interval='1' limit='1'/>"
                    "<block id='b' type='create' first='3' interval='1' limit='1'/>"
                    "<block id='m' type='set'><assign to='v' value='1'/></block>"
                    "<block id='w' type='activity' delay='v'/>" WIRE(a, m) WIRE(m, done) WIRE(b, w)
                        WIRE(w, done));
    g_autofree char *verdict = sj_tie_check_verdict(check);
    sj_assert_contains(verdict, "the run fails");
    assert_tie(check, 3, "a", "b");
}

static bool count_down(double share, gpointer data)
{
    return --*(int *)data > 0;
}

static void test_cancel(void)
{
    g_autoptr(SjProgram) program = sj_test_program(FULL_QUEUE("", ""));
    for (int allowed = 1; allowed < 7; allowed++) {
        int left = allowed;
        g_assert_null(sj_tie_check_run(program, 7, 1, &(SjProgress){ count_down, &left }));
    }
}

static void assert_orders(const SjProgram *program)
{
    guint count = sj_program_n_slots(program);
    g_autoptr(GPtrArray) orders = sj_tie_orders(program, 7);
    g_autofree guint *places = g_new(guint, count + 1);
    for (guint i = 0; i < orders->len; i++) {
        memset(places, 0, count * sizeof(guint));
        for (guint place = 0; place < count; place++)
            places[((guint *)orders->pdata[i])[place]] = place + 1;
        for (guint a = 0; a < count; a++) {
            g_assert_cmpuint(places[a], >, 0);
            for (guint b = a + 1; b < count; b++) {
                SjSlotInfo first = sj_program_slot(program, a),
                           second = sj_program_slot(program, b);
                if (first.block == SJ_NO_BLOCK || second.block == SJ_NO_BLOCK)
                    continue;
                if (b - a == second.index - first.index && first.block == second.block)
                    g_assert_cmpuint(places[b] - places[a], ==, b - a);
                else if (first.mark != second.mark ||
                         (first.block == second.block && first.mark != SJ_TIE_NORMAL))
                    g_assert_cmpuint(places[a], <, places[b]);
                else if (i == 0)
                    g_assert_cmpuint(places[a], >, places[b]);
            }
        }
    }
}

/* Being given its own order again, at any step, changes nothing. */
static bool ends_soon_however_ranked(SjProgram *program)
{
    g_autoptr(SjRun) plain = sj_run_new(program, 1);
    g_autoptr(SjRun) ranked = sj_run_new(program, 1);
    if (sj_run_advance(plain, SJ_NEVER, 2000) != SJ_RUN_ENDED)
        return false;
    do {
        sj_run_rerank(ranked, nullptr);
    } while (sj_run_advance(ranked, SJ_NEVER, 7) == SJ_RUN_GOING);
    g_assert_cmphex(sj_run_fingerprint(plain), ==, sj_run_fingerprint(ranked));
    return true;
}

static void test_random_models(void)
{
    guint n_sensitive = 0;
    for (guint32 seed = 1; seed <= (g_test_thorough() ? 5000 : 100); seed++) {
        g_autofree char *text = sj_random_model(seed);
        g_autoptr(SjDiagnostics) diagnostics = sj_diagnostics_new();
        g_autoptr(SjDocument) document = sj_document_parse(text, strlen(text), diagnostics);
        g_autoptr(SjProgram) program = sj_compile(document, diagnostics);
        assert_orders(program);
        if (strstr(text, SJ_RANDOM_MODEL_MAY_SPIN) || !ends_soon_however_ranked(program))
            continue;
        g_autoptr(SjTieCheck) check = sj_tie_check_run(program, 7, 1, nullptr);
        bool is_sensitive = check->changes->len > 0 || check->failure;
        n_sensitive += is_sensitive;
        if (is_sensitive != (check->first.replication > 0) || (is_sensitive && !check->has_ties))
            g_error("seed %u: no tie explains the changes in\n%s", seed, text);
        if (check->failure && !strstr(check->failure, "outside setting") &&
            !strstr(check->failure, "have been used"))
            g_error("seed %u: %s in\n%s", seed, check->failure, text);
    }
    g_assert_cmpuint(n_sensitive, >, 5);
}

int main(int argc, char **argv)
{
    sj_test_init(&argc, &argv);
    g_test_add_func("/ties/full-queue", test_full_queue);
    g_test_add_func("/ties/renege", test_renege);
    g_test_add_func("/ties/calendar", test_calendar);
    g_test_add_func("/ties/conveyor", test_conveyor);
    g_test_add_func("/ties/no-ties", test_no_ties);
    g_test_add_func("/ties/rounding", test_rounding);
    g_test_add_func("/ties/groups", test_groups);
    g_test_add_data_func("/ties/few-bystanders", GINT_TO_POINTER(5), test_among_bystanders);
    g_test_add_data_func("/ties/many-bystanders", GINT_TO_POINTER(200), test_among_bystanders);
    g_test_add_func("/ties/failure", test_failure);
    g_test_add_func("/ties/cancel", test_cancel);
    g_test_add_func("/ties/random-models", test_random_models);
    return g_test_run();
}

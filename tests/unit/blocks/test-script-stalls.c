/* Scripts that get nowhere: loops in which no time passes, and circles of waits. */
#include "engine/deadlock.h"
#include "engine/state.h"
#include "model/script.h"
#include "tests/support/scripts.h"

#define BLOCK(id, type, settings) "<block id='" id "' type='" type "' " settings "/>"
#define WIRE(from, to) "<wire from='" from "' to='" to "'/>"
#define ITEMS(id, settings, to) BLOCK(id, "create", settings) WIRE(id, to)
#define ONE(id, to) ITEMS(id, "interval='1' first='0' limit='1'", to)
#define EXIT(from) BLOCK(from "_done", "exit", "") WIRE(from, from "_done")
#define THROUGH(id, settings, text) SJ_TEST_SCRIPT(id, settings, "input 'in' output 'out' " text)

/* Loops */

#define WAKER(id, other)                                                                           \
    SJ_TEST_SCRIPT(id, "",                                                                         \
                   "local t = shared_table 't' function main() t." id " = me() yield()\n"          \
                   "while true do reactivate(t." other ")\n sleep() end end")

static const struct {
    const char *name, *model, *blocks;
    guint line;
} loops[] = {
    { "wakers", WAKER("a", "b") WAKER("b", "a"), "a b", 2 },
    { "yield", SJ_TEST_SCRIPT("a", "", "function main() while true do\n\n yield()\n end end"), "a",
      3 },
    { "wait", SJ_TEST_SCRIPT("a", "", "function main() while true do\n wait(0)\n end end"), "a",
      2 },
    { "activity", SJ_TEST_SCRIPT("a", "", "--\n\nactivity(inside, inside)\n"), "a", 3 },
    { "handler",
      SJ_TEST_SCRIPT("a", "", "function on_start()\n local x = 1\n after(0, on_start)\n end"), "a",
      3 },
    { "sent-round",
      ONE("door", "a") THROUGH("a", "", "function on_arrival(item)\n local x = 1\n send(item)\nend")
          THROUGH("b", "", "function process() end") WIRE("a", "b") WIRE("b", "a"),
      "a", 3 },
    { "round-a-queue",
      ONE("door", "a") THROUGH("a", "", "\nfunction process()\n end") BLOCK("line", "queue", "")
          WIRE("a", "line") WIRE("line", "a"),
      "a", 2 },
    { "flooded",
      ITEMS("door", "interval='0'", "a") THROUGH("a", "", "function process() end") EXIT("a"),
      "door" },
    { "bystander",
      ONE("door", "a") THROUGH("a", "", "function process() end") BLOCK("p", "queue", "")
          BLOCK("q", "queue", "") WIRE("a", "p") WIRE("p", "q") WIRE("q", "p"),
      "p q" },
};

static void test_loop(gconstpointer index)
{
    auto loop = &loops[GPOINTER_TO_UINT(index)];
    g_autoptr(SjProgram) program = sj_test_program(loop->model);
    g_autoptr(SjRun) run = sj_run_new(program, 1);
    sj_run_advance(run, SJ_NEVER, 1000);
    /* As if it had gone on for long. */
    run->progress.steps = G_MAXINT;
    run->progress.next_check = 1000;
    g_assert_cmpint(sj_run_advance(run, SJ_NEVER, G_MAXUINT64), ==, SJ_RUN_FAILED);
    const SjDiagnostic *error = sj_run_diagnostics(run)->pdata[0];
    g_assert_cmpstr(error->code, ==, "no-progress");
    sj_assert_contains(loop->blocks, error->place.block);
    g_assert_cmpuint(sj_place_script_line(&error->place), ==, loop->line);
}

/* Circles */

/* Something is always pending, and the outputs of `work` keep changing. */
#define BUSY_MODEL                                                                                 \
    "<run end='40'/>" BLOCK("p", "pool", "capacity='1'") BLOCK("q", "pool", "capacity='1'")        \
        ITEMS("others", "interval='2' first='0.5'", "work") BLOCK("work", "activity", "delay='1'") \
            EXIT("work")
#define POOLED(text)                                                                               \
    "local p, q = setting('p', {kind = 'pool'}), setting('q', {kind = 'pool'}) " text
#define POOLS "p='p' q='q' "

/* Items 1 and 2 take the pools in opposite orders, in `cross`. */
#define CROSSING(settings, text)                                                                   \
    ITEMS("door", "interval='0' first='0' limit='2'", "s")                                         \
    THROUGH("s", POOLS settings,                                                                   \
            POOLED("local function cross(item) local odd = item.number == 1 "                      \
                   "seize(odd and p or q) wait(1) seize(odd and q or p) release(p) release(q) "    \
                   "end " text))                                                                   \
    EXIT("s")

/* Two full scripts, each of which waits to send to the other. */
#define FULL(id, settings, text)                                                                   \
    THROUGH(id, settings,                                                                          \
            "output 'away' function on_start() send(new_item()) end "                              \
            "function on_arrival(item) send(item, 'away') end " text)                              \
    WIRE(id ".away", "work_done")
#define FACING(settings, text)                                                                     \
    FULL("a", settings, text) FULL("b", settings, text) WIRE("a.out", "b") WIRE("b.out", "a")
#define ROOM(test)                                                                                 \
    "local n = setting('n', {kind = 'count'}) function accepts() return " test " end "

#define LOCKER(id, first, second, more)                                                            \
    ONE(id "_door", id)                                                                            \
    THROUGH(id, "",                                                                                \
            "local locks = shared_table 'locks' "                                                  \
            "local function lock(k) wait_until(function() return not locks[k] end) "               \
            "locks[k] = true end "                                                                 \
            "function process() lock(" first ") wait(1) lock(" second ") "                         \
            "locks[1], locks[2] = nil end " more)                                                  \
    EXIT(id)

/* An item takes `p`, and is sent to a full queue whose first needs `p`. */
#define SENT(text)                                                                                 \
    ONE("door", "s")                                                                               \
    THROUGH("s", POOLS, "output 'back' " POOLED(text))                                             \
    ONE("rival", "late")                                                                           \
    BLOCK("late", "activity", "delay='1'")                                                         \
    WIRE("late", "line")                                                                           \
    WIRE("s.out", "line")                                                                          \
    WIRE("s.back", "line_done")                                                                    \
    "<block id='line' type='queue' capacity='1'><need "                                            \
    "pool='p'/></block>" EXIT("line")

/* The first in line for `r` keeps a unit from item 1, for which the holder of the other waits. */
#define BARRED(grant, patience)                                                                    \
    BLOCK("r", "pool", "capacity='2' grant='" grant "'")                                           \
    ITEMS("door", "interval='0' first='0' limit='2'", "s")                                         \
    THROUGH("s", "p='p' q='r'",                                                                    \
            POOLED("function process(item) local odd = item.number == 1 seize(odd and p or q) "    \
                   "wait(2) seize(odd and q or p) release(p) release(q) end "                      \
                   "function main() wait(1) local greedy = fork(function() seize(q, 2) end) "      \
                   "wait(" patience ") cancel(greedy) end"))                                       \
    EXIT("s")

static const struct {
    const char *name, *model, *circle; /* nullptr if the waits end, or might */
} circles[] = {
    { "seize/forked", CROSSING("", "function process(item) fork(cross) sleep() end"),
      "since time 1, items wait on each other in a circle (s → q → s → p → s)" },
    { "seize/beside-a-condition",
      CROSSING("", "function process(item) local x fork(function() cross(item) x = 1 end) "
                   "wait_until(function() return x end) end"),
      "since time 1, items" },
    { "seize/own-handle", CROSSING("", "function process(item) local own = me() cross(item) end"),
      "since time 1, items" },
    { "seize/beside-a-clock",
      CROSSING("", "process = cross function main() while true do wait(1) end end"),
      "since time 1, items" },
    { "seize/listed",
      CROSSING("", "local all = shared_list 'all' "
                   "function process(item) all:push(item) cross(item) end"),
      "since time 1, items" },
    { "seize/with-patience",
      CROSSING("", "function process(item) fork(function() wait(9) send(item) end) cross(item) "
                   "end") },
    { "seize/sent-by-a-closure",
      CROSSING("", "function process(item) after(9, function() "
                   "if not has_left(item) then send(item) end end) cross(item) end") },
    { "seize/sent-from-a-list",
      CROSSING("", "local all = list() function process(item) all:push({{item}}) cross(item) end "
                   "function main() wait(9) send(all:pop()[1][1]) end") },
    { "seize/sent-from-extra-arguments",
      CROSSING("", "local function late(_, ...) wait(9) if not has_left(...) then send(...) end "
                   "end function process(item) fork(late, 0, item) cross(item) end") },
    { "seize/sent-from-deep-down",
      CROSSING("", "local deep function process(item) deep = item "
                   "for _ = 1, 500 do deep = {deep} end cross(item) end "
                   "function main() wait(9) for _ = 1, 500 do deep = deep[1] end send(deep) end") },
    { "seize/cancelled-by-a-sharer",
      CROSSING("", "local t = shared_table 't' function process(item) t.last = me() cross(item) "
                   "end") SJ_TEST_SCRIPT("boss", "",
                                         "local t = shared_table 't' "
                                         "function main() wait(9) cancel(t.last) end") },
    { "processes/alone",
      SJ_TEST_SCRIPT("s", POOLS,
                     POOLED("local function cross(a, b) seize(a) wait(2) seize(b) end "
                            "function on_start() fork(cross, p, q) fork(cross, q, p) end")),
      "since time 2, processes wait on each other" },
    { "processes/with-an-item",
      ONE("door", "s") THROUGH("s", POOLS,
                               POOLED("function main() seize(p) wait(3) seize(q) end "
                                      "function process() seize(q) wait(1) seize(p) end"))
          EXIT("s"),
      "since time 3, items wait on each other" },
    { "processes/cancelled",
      SJ_TEST_SCRIPT("s", POOLS,
                     POOLED("local function cross(a, b) seize(a) wait(2) seize(b) end "
                            "function main() local one = fork(cross, p, q) fork(cross, q, p) "
                            "wait(9) cancel(one) end")) },
    { "processes/asleep",
      ONE("door", "s") THROUGH("s", POOLS,
                               POOLED("function main() seize(p) sleep() end "
                                      "function process() wait(1) seize(p) end")) EXIT("s") },
    { "processes/barring", BARRED("strict", "math.huge"), "since time 2, items" },
    { "processes/collecting", BARRED("partial", "math.huge"), "since time 2, items" },
    { "processes/barring-for-a-time", BARRED("strict", "9") },
    { "processes/collecting-for-a-time", BARRED("partial", "9") },
    { "sharing/locks", LOCKER("a", "1", "2", "") LOCKER("b", "2", "1", ""),
      "since time 1, items wait on each other in a circle (a → b → a)" },
    { "sharing/unlocked-later",
      LOCKER("a", "1", "2", "") LOCKER("b", "2", "1", "") SJ_TEST_SCRIPT(
          "boss", "", "local t = shared_table 'locks' function main() wait(9) t[1] = nil end") },
    { "sharing/unlocked-by-an-arrival",
      LOCKER("a", "1", "2", "") LOCKER("b", "2", "1",
                                       "") ITEMS("door", "interval='1' first='9' limit='1'", "boss")
          THROUGH("boss", "", "local t = shared_table 'locks' function process() t[1] = nil end")
              EXIT("boss") },
    { "sharing/full",
      FACING("n='1'", "shared_table 't' " ROOM("inside() < n()"))
          ITEMS("door", "interval='1'", "line") BLOCK("line", "queue", "") WIRE("line", "a"),
      "(a → b → a)" },
    { "sharing/left-over",
      ONE("door", "a") THROUGH("a", "", "shared_list 'l' function on_arrival() end") EXIT("a") ONE(
          "gate", "b") THROUGH("b", "", "shared_list 'l' function on_arrival() end") EXIT("b") },
    { "live/unheeded", FACING("n='work.length'", ROOM("inside() < 1 and n() > 0")), "(a → b → a)" },
    { "live/of-the-circle", FACING("n='1 + a.left + b.left'", ROOM("inside() < n()")),
      "(a → b → a)" },
    { "live/changing", FACING("n='1 + (work.left > 4)'", ROOM("inside() < n()")) },
    { "live/by-the-clock", FACING("n='1 + (time > 9)'", ROOM("inside() < n()")) },
    { "live/heard-of",
      FACING("n='work.left'", "local most = 1 function on_change(_, n) most = n // 4 end " ROOM(
                                  "inside() < most")) },
    { "live/of-the-item", FACING("n='item.number * a.left'", ROOM("inside() < n()")),
      "(a → b → a)" },
    { "live/of-the-item-and-changing",
      FACING("n='item.number * floor(work.left / 4)'", ROOM("inside() < n()")) },
    { "sent/for-good", SENT("function process() seize(p) wait(2) end"), "since time 2, items" },
    { "sent/recalled", SENT("function process(item) seize(p) wait(2) send(item) wait(9) "
                            "recall(item) send(item, 'back') end") },
    { "sent/recalled-by-another",
      SENT("local last function process(item) last = item seize(p) wait(2) end "
           "function main() wait(9) recall(last) send(last, 'back') end") },
};

static char *first_deadlock(SjRun *run, const SjProgram *program)
{
    g_autoptr(GArray) found = sj_run_find_deadlocks(run);
    return found->len ? sj_deadlock_describe(&g_array_index(found, SjDeadlock, 0), program)
                      : nullptr;
}

/* It is asked at every instant, since a wrong answer would not last. */
static void test_circle(gconstpointer index)
{
    auto wanted = &circles[GPOINTER_TO_UINT(index)];
    g_autofree char *model = g_strconcat(BUSY_MODEL, wanted->model, nullptr);
    g_autoptr(SjProgram) program = sj_test_program(model);
    g_autoptr(SjRun) run = sj_run_new(program, 1);
    g_autofree char *words = nullptr;
    while (!words && sj_run_advance(run, sj_run_next_time(run), G_MAXUINT64) == SJ_RUN_GOING)
        words = first_deadlock(run, program);
    g_assert_cmpint(run->state, !=, SJ_RUN_FAILED);
    if (wanted->circle)
        sj_assert_contains(words ? words : "none", wanted->circle);
    else
        g_assert_cmpstr(words, ==, nullptr);
}

int main(int argc, char **argv)
{
    sj_test_init(&argc, &argv);
    for (guint i = 0; i < G_N_ELEMENTS(loops); i++) {
        g_autofree char *name = g_strconcat("/script-stalls/loop/", loops[i].name, nullptr);
        g_test_add_data_func(name, GUINT_TO_POINTER(i), test_loop);
    }
    for (guint i = 0; i < G_N_ELEMENTS(circles); i++) {
        g_autofree char *name = g_strconcat("/script-stalls/", circles[i].name, nullptr);
        g_test_add_data_func(name, GUINT_TO_POINTER(i), test_circle);
    }
    g_test_set_nonfatal_assertions();
    return g_test_run();
}

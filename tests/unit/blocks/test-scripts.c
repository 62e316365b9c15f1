/* What scripts do, in each of the three world views. */
#include "engine/contents.h"
#include "engine/why/chain.h"
#include "model/commands.h"
#include "model/script.h"
#include "tests/support/scripts.h"

#define ONE "interval='1' first='0' limit='1'"
#define THREE "interval='1' first='0' limit='3'"
#define POOL "<block id='crew' type='pool' capacity='1'/>"
#define CREW "local crew = setting('crew', {kind = 'pool'}) "
#define UNTIL(test)                                                                                \
    SJ_TEST_THROUGH(ONE, "", "function process(item) wait_until(function() " test " end) end")
#define SHIFT                                                                                      \
    "<block id='hours' type='shift'><row from='0' value='0'/><row from='5' value='2'/></block>"

static const struct {
    const char *name, *model, *outcome;
} examples[] = {
    { "events/after-and-cancel",
      SJ_TEST_THROUGH(THREE, "",
                      "local due function on_arrival(item) local e = after(5, send, item) "
                      "if item.number == 2 then assert(cancel(e) and not cancel(e)) "
                      "after(0.5, send, item) end end"),
      "2@1.5 1@5 3@7" },
    { "events/change",
      SHIFT SJ_TEST_THROUGH(THREE, "n='hours'",
                            "setting('n', {kind = 'count'}) local line = list() "
                            "function on_arrival(item) line:push(item, -item.number) end "
                            "function on_change(name, n) assert(name == 'n') "
                            "for _ = 1, n do send(line:pop()) end end"),
      "3@5 2@5" },
    { "events/source",
      "<block id='done' type='exit'/><wire from='s' to='g'/><wire from='g' to='done'/>"
      "<block id='g' type='gate' open=\"item.kind == 'b' or time >= 9\"/>" SJ_TEST_SCRIPT(
          "s", "",
          "output 'out' attribute 'kind' function main() for _, kind in ipairs{'a', 'b'} do "
          "wait(2) local item = new_item() item.kind = kind send(item) end end"),
      "2@4 1@9" },
    { "events/burst-sees-each-arrival",
      SJ_TEST_THROUGH("interval='1' first='0' limit='3' quantity='3' when-blocked='lose'", "",
                      "local n = 0 function accepts() return n < 2 end "
                      "function on_arrival(item) n = n + 1 after(1, send, item) end"),
      "1@1 2@1" },
    { "events/accepts-by-the-clock",
      SJ_TEST_THROUGH(THREE, "",
                      "function accepts(item) return item.age >= 1 / 3 + 1 end "
                      "function process() end"),
      "1@1.33333333333 2@2.33333333333 3@3.33333333333" },
    { "events/level-is-a-live-output",
      "<block id='c' type='create' " ONE "/><block id='g' type='gate'/>"
      "<wire from='s.n' to='g.open'/><block id='done' type='exit'/><wire from='c' to='g'/>"
      "<wire from='g' to='done'/>" SJ_TEST_SCRIPT(
          "s", "", "local n = level('n', {connector = true}) function main() wait(4) n:set(1) end"),
      "1@4" },
    { "process/until-exact",
      SJ_TEST_THROUGH(THREE, "",
                      "function process(item) local due = time + 0.1 + 0.1 + 0.1 "
                      "wait_until(function() return time - 1 >= due end) end"),
      "1@1.3 2@2.3 3@3.3" },
    { "process/until-a-tick-later",
      SJ_TEST_THROUGH(ONE, "", "function process() wait_until(function() return time > 2 end) end"),
      "1@2.00000000066" },
    { "process/until-time-runs-out", UNTIL("return 4 - time <= 0"), "1@4" },
    { "process/until-times-meet", UNTIL("return 3 - time < time"), "1@1.50000000066" },
    { "process/until-within-a-window",
      UNTIL("local t, unused = time, time return item.number == 1 and t >= 2 and t < 3"), "1@2" },
    { "process/until-far-from-zero", UNTIL("return time + 1.7e12 >= 1.7e12 + 5"), "1@5" },
    { "process/until-a-level",
      "<run end='9'/><block id='k' type='tank' capacity='99' inflow='2'/>" SJ_TEST_THROUGH(
          THREE, "full='k.level >= 5 * item.number'",
          "local full = setting('full', {kind = 'condition'}) "
          "function process() wait_until(full) end"),
      "1@2.5 2@5 3@7.5" },
    { "process/until-a-change",
      SHIFT SJ_TEST_THROUGH(THREE, "open='hours >= item.number'",
                            "local open = setting('open', {kind = 'condition'}) "
                            "function process() wait_until(open) end"),
      "1@5 2@5" },
    { "process/yield",
      SJ_TEST_THROUGH("interval='1' first='0' limit='1'", "",
                      "function process(item) local other = new_item() send(other) "
                      "assert(not has_left(other)) yield() assert(has_left(other)) end"),
      "2@0 1@0" },
    { "process/sleep",
      SJ_TEST_THROUGH(THREE, "",
                      "local first function process(item) if item.number == 1 then first = item "
                      "sleep() wait(0.5) elseif item.number == 3 then assert(reactivate(first)) "
                      "assert(not reactivate(me())) end end"),
      "2@1 3@2 1@2.5" },
    { "process/pucks",
      POOL SJ_TEST_THROUGH(THREE, "crew='crew'",
                           CREW "function process(item) local patience = fork(function(same) "
                                "wait(2.5) send(same) end) seize(crew) cancel(patience) wait(4) "
                                "release(crew) end"),
      "2@3.5 1@4 3@8" },
    { "process/priority-and-parts",
      "<block id='crew' type='pool' capacity='2'/>" SJ_TEST_THROUGH(
          THREE, "crew='crew'",
          CREW "function process(item) seize(crew, item.number == 1 and 2 or 1, -item.number) "
               "wait(3) release(crew, 1) if item.number == 1 then wait(1) release(crew) end end"),
      "1@4 3@6 2@7" },
    { "process/block-holds-units",
      POOL SJ_TEST_THROUGH(ONE, "crew='crew'",
                           CREW "function main() seize(crew) wait(7) end "
                                "function process() seize(crew) release(crew) end"),
      "1@7" },
    { "process/waits-within-pcall",
      SJ_TEST_THROUGH(ONE, "",
                      "function process() assert(not pcall(function() wait(2) error('x') end)) "
                      "assert(select(2, pcall(function() wait(1) return 5 end)) == 5) end"),
      "1@3" },
    { "activities/after-all-events-of-the-instant",
      SJ_TEST_THROUGH("interval='1' first='0' limit='3' quantity='3'", "",
                      "local line, idle = list(), true "
                      "function on_arrival(item) line:push(item, -item.number) end "
                      "activity(function() return idle and #line > 0 end, function() idle = false "
                      "after(1, function(item) idle = true send(item) end, line:pop()) end)"),
      "3@1 2@2 1@3" },
    { "activities/by-the-clock",
      SJ_TEST_THROUGH(THREE, "",
                      "local line = list() function on_arrival(item) line:push(item) end "
                      "activity(function() return #line > 0 and time >= 1.5 end, "
                      "function() send(line:pop()) end)"),
      "1@1.5 2@1.5 3@2" },
    { "shared/wakes-another-script",
      SJ_TEST_SCRIPT("other", "",
                     "local t, l = shared_table 't', shared_list 'l' "
                     "function main() wait(3) l:push(2) wait(1) t.go = true end")
          SJ_TEST_THROUGH(THREE, "",
                          "local t, l = shared_table 't', shared_list 'l' function process(item) "
                          "wait_until(function() return t.go or l[1] == item.number end) end"),
      "2@3 1@4 3@4" },
    { "shared/item-leaves-another-script",
      "<block id='g' type='gate' open='time >= 4'/><block id='e' type='exit'/>"
      "<wire from='other' to='g'/><wire from='g' to='e'/>" SJ_TEST_SCRIPT(
          "other", "",
          "output 'out' local t = shared_table 't' "
          "function on_start() t.item = new_item() send(t.item) end")
          SJ_TEST_THROUGH(ONE, "",
                          "local t = shared_table 't' function process() "
                          "wait_until(function() return has_left(t.item) end) end"),
      "1@4 2@4" },
    { "shared/only-what-is-declared",
      SJ_TEST_SCRIPT("other", "", "math.pi = 3")
          SJ_TEST_THROUGH(ONE, "", "function process() wait(math.pi // 0.1) end"),
      "1@31" },
    { "shared/visits-as-keys",
      SJ_TEST_THROUGH(ONE, "",
                      "output 'again' local seen, n = {}, 0 function process(item) n = n + 1 "
                      "seen[item] = n if n < 9 then return send(item, 'again') end "
                      "local key for i = 1, 9 do key = next(seen, key) assert(seen[key] == i) end "
                      "end") "<wire from='s.again' to='s'/>",
      "1@0" },
    { "defaults-in-full",
      SJ_TEST_THROUGH(ONE, "",
                      "local a, b = setting('a', {default = 1 / 3}), "
                      "setting('b', {default = math.huge}) "
                      "function process() assert(a() == 1 / 3 and b() == math.huge) end"),
      "1@0" },
    { "lists",
      SJ_TEST_THROUGH(ONE, "",
                      "function process() local l, seen = list(), '' l:push('a', 2) l:push('b') "
                      "l:push('c', 2) l:push('d', -1) l:push('e') assert(l:remove('b')) "
                      "assert(not l:remove('b')) for _, v in ipairs(l) do seen = seen .. v end "
                      "assert(seen == 'deac' and l:pop() == 'd' and #l == 3 and not l[4]) end"),
      "1@0" },
};

static void test_example(gconstpointer index)
{
    g_autofree char *outcome = sj_test_outcome(examples[GPOINTER_TO_UINT(index)].model);
    g_assert_cmpstr(outcome, ==, examples[GPOINTER_TO_UINT(index)].outcome);
}

static int compare_texts(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Those of one instant may come in any order. */
static char *sorted_exits(const char *content)
{
    g_autofree char *outcome = sj_test_outcome(content);
    g_auto(GStrv) exits = g_strsplit(outcome, " ", -1);
    qsort((gpointer)exits, g_strv_length(exits), sizeof *exits, compare_texts);
    return g_strjoinv(" ", exits);
}

static char *random_rows(GRand *random)
{
    GString *rows = g_string_new(nullptr);
    for (int i = 0, time = 0; i < 40; i++, time += g_rand_int_range(random, 0, 3))
        g_string_append_printf(rows, "<row time='%d' service='%d' rank='%d'/>", time,
                               g_rand_int_range(random, 0, 6), g_rand_int_range(random, 0, 3));
    return g_string_free(rows, false);
}

static void test_four_ways(void)
{
    g_autoptr(GPtrArray) paths = sj_test_find("models", "post-office-*.xml");
    g_assert_cmpuint(paths->len, ==, 4);
    for (guint seed = 0; seed < 20; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autofree char *rows = random_rows(random), *first = nullptr;
        for (guint i = 0; i < paths->len; i++) {
            g_autofree char *text = sj_test_read(paths->pdata[i]);
            char *begin = strstr(text, "<parameter"), *rest = strstr(text, "</block>");
            *strstr(rest, "<chart") = *strstr(begin, "<row") = '\0';
            g_autofree char *content = g_strconcat(begin, rows, rest, nullptr);
            g_autofree char *exits = sorted_exits(content);
            sj_assert_contains(exits, "40@");
            first = first ? first : g_strdup(exits);
            g_assert_cmpstr(exits, ==, first);
        }
    }
}

static char *starter_block(const char *name, const char *id, const char *settings)
{
    const SjStarter *starter = sj_registry_find("script")->language->starters;
    while (!g_str_equal(starter->name, name))
        starter++;
    return g_strdup_printf(SJ_TEST_SCRIPT("%s", "%s", "%s"), id, settings, starter->text);
}

static void test_starters_as_blocks(void)
{
#define QUEUE "key='item.rank' capacity='4'"
#define WORK "delay='1 + item.service' capacity='2'"
#define LINE                                                                                       \
    "<block id='in' type='create'>%s</block>%s%s<block id='slow' type='activity' delay='2'/>"      \
    "<block id='done' type='exit'/><wire from='in' to='q'/><wire from='q' to='a'/>"                \
    "<wire from='a' to='slow'/><wire from='slow' to='done'/>"
    g_autofree char *queue = starter_block("queue", "q", QUEUE);
    g_autofree char *work = starter_block("activity", "a", WORK);
    for (guint seed = 0; seed < 20; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autofree char *rows = random_rows(random);
        g_autofree char *scripted = g_strdup_printf(LINE, rows, queue, work);
        g_autofree char *drawn =
            g_strdup_printf(LINE, rows, "<block id='q' type='queue' order='key' " QUEUE "/>",
                            "<block id='a' type='activity' " WORK "/>");
        g_autofree char *ours = sorted_exits(scripted), *theirs = sorted_exits(drawn);
        sj_assert_contains(ours, "40@");
        g_assert_cmpstr(ours, ==, theirs);
    }
}

static double result_of(const char *content, const char *address)
{
    g_autoptr(SjProgram) program = sj_test_program(content);
    g_autoptr(SjRun) run = sj_run_new(program, 1);
    g_assert_cmpint(sj_run_advance(run, SJ_NEVER, G_MAXUINT64), ==, SJ_RUN_ENDED);
    return sj_run_result(run, sj_test_result(program, address));
}

static void test_results(void)
{
    const char *model = "<run end='10' warmup='2'/>" SJ_TEST_SCRIPT(
        "s", "",
        "local n, l, o = counter 'n', level 'l', observation('o', {measure = 'time'}) "
        "function main() for i = 1, 4 do wait(1.5) n:add() l:set(n.value) o:record(i) end end");
    g_assert_cmpfloat(result_of(model, "s.n"), ==, 3);
    g_assert_cmpfloat(result_of(model, "s.l.mean"), ==, (1 + 3 + 4.5 + 16) / 8);
    g_assert_cmpfloat(result_of(model, "s.o.mean"), ==, 3);
    g_assert_cmpfloat(
        result_of("<block id='crew' type='pool' capacity='1' cost-use='5' "
                  "cost-busy='1'/>" SJ_TEST_THROUGH(
                      THREE, "crew='crew'",
                      CREW "function process() seize(crew) wait(2) release(crew) end"),
                  "crew.cost"),
        ==, 21);
}

#define DRAWS                                                                                      \
    "local own, d = stream 'own', setting('d', {default = 'uniform(0, 1)'}) "                      \
    "local a, b, c = observation 'a', observation 'b', observation 'c' function on_start() "       \
    "for _ = 1, 4000 do a:record(own.exponential(2)) b:record(math.random(3)) c:record(d()) end "  \
    "end"

static void test_streams(void)
{
    const char *alone = SJ_TEST_SCRIPT("s", "", DRAWS);
    const char *both = SJ_TEST_SCRIPT("t", "", DRAWS) SJ_TEST_SCRIPT("s", "", DRAWS);
    static const char *const addresses[][2] = { { "s.a.mean", "t.a.mean" },
                                                { "s.b.mean", "t.b.mean" },
                                                { "s.c.mean", "t.c.mean" } };
    for (guint i = 0; i < G_N_ELEMENTS(addresses); i++) {
        double mean = result_of(alone, addresses[i][0]);
        g_assert_cmpfloat_with_epsilon(mean / (i < 2 ? 2 : 0.5), 1, 0.05);
        g_assert_cmpfloat(result_of(both, addresses[i][0]), ==, mean);
        g_assert_cmpfloat(result_of(both, addresses[i][1]), !=, mean);
    }
}

static void test_why(void)
{
    g_autoptr(SjProgram) program = sj_test_program(
        POOL SJ_TEST_THROUGH("interval='0' limit='5'", "crew='crew'",
                             CREW "function accepts() return inside() < 4 end\n"
                                  "function process(item) if item.number == 3 then sleep() end\n"
                                  "wait_until(function() return item.number < 4 end)\n"
                                  "seize(crew) wait(9) end"));
    g_autoptr(SjRun) run = sj_run_new(program, 1);
    sj_run_advance(run, sj_time_from_units(1), G_MAXUINT64);
    static const char *const reasons[] = {
        "(line 4 of its script) because 'crew' has no free unit (held by item 1 in 's')",
        "item 3 is held in 's' by its script",
        "item 4 waits in 's' until a condition holds (line 3 of its script)",
        "not accepted by the script of 's', which next acts at time 9",
    };
    g_autoptr(SjInquiry) inquiry = sj_inquiry_new(run);
    for (guint i = 0; i < G_N_ELEMENTS(reasons); i++) {
        g_autoptr(SjChain) chain = sj_inquiry_item_chain(inquiry, i + 2);
        g_autofree char *text = sj_chain_text(chain);
        sj_assert_contains(text, reasons[i]);
    }
    static const SjItemState states[] = { SJ_ITEM_TIME_DELAYED, SJ_ITEM_CONDITION_DELAYED,
                                          SJ_ITEM_DORMANT, SJ_ITEM_CONDITION_DELAYED };
    g_autoptr(GArray) views = g_array_new(false, false, sizeof(SjItemView));
    g_assert_cmpuint(sj_run_contents(run, 3, nullptr, 9, views), ==, G_N_ELEMENTS(states));
    for (guint i = 0; i < views->len; i++)
        g_assert_cmpint(g_array_index(views, SjItemView, i).state, ==, states[i]);
}

static void test_deadlock(void)
{
    g_autofree char *outcome =
        sj_test_outcome(POOL "<block id='tools' type='pool' capacity='1'/>" SJ_TEST_THROUGH(
            "interval='0' limit='2'", "crew='crew' tools='tools'",
            CREW "local both = { crew, setting('tools', {kind = 'pool'}) } function process(item) "
                 "seize(both[item.number]) wait(1) seize(both[3 - item.number]) end"));
    sj_assert_contains(outcome, "[deadlock]");
}

/* Two full scripts, each of which waits to send to the other. */
static void test_deadlock_of_activities(void)
{
#define FULL(id)                                                                                   \
    SJ_TEST_SCRIPT(id, "",                                                                         \
                   "input 'in' output 'out' local line = list() "                                  \
                   "function accepts() return inside() < 1 end "                                   \
                   "function on_arrival(item) line:push(item) end "                                \
                   "function on_start() line:push(new_item()) end "                                \
                   "activity(function() return #line > 0 end, "                                    \
                   "function() after(1, send, line:pop()) end)")
    g_autofree char *outcome =
        sj_test_outcome(FULL("a") FULL("b") "<wire from='a' to='b'/><wire from='b' to='a'/>");
    sj_assert_contains(outcome, "[deadlock]");
}

int main(int argc, char **argv)
{
    sj_test_init(&argc, &argv);
    for (guint i = 0; i < G_N_ELEMENTS(examples); i++) {
        g_autofree char *name = g_strconcat("/scripts/", examples[i].name, nullptr);
        g_test_add_data_func(name, GUINT_TO_POINTER(i), test_example);
    }
    g_test_add_func("/scripts/four-ways", test_four_ways);
    g_test_add_func("/scripts/starters-as-blocks", test_starters_as_blocks);
    g_test_add_func("/scripts/results", test_results);
    g_test_add_func("/scripts/streams", test_streams);
    g_test_add_func("/scripts/why", test_why);
    g_test_add_func("/scripts/deadlock", test_deadlock);
    g_test_add_func("/scripts/deadlock-of-activities", test_deadlock_of_activities);
    g_test_set_nonfatal_assertions();
    return g_test_run();
}

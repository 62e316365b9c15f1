/* Selects with many branches, and many readers of one value, have indexes. A run that is observed
 * does without them, and must do and explain the same. */
#include "base/bitset.h"
#include "engine/race.h"
#include "engine/wait.h"
#include "study/fingerprint.h"
#include "study/why.h"
#include "tests/support/audit.h"
#include "tests/support/support.h"

constexpr guint END = 40;

typedef struct {
    GRand *random;
    GString *text;
    guint n_branches;
    bool ends_in_queues; /* so that several items come to the select-in at one instant */
    bool is_crowded;     /* all branches are soon busy, and several blocks send to them */
} Maker;

static guint below(const Maker *maker, guint count)
{
    return (guint)g_rand_int_range(maker->random, 0, (gint32)count);
}

static const char *any_of(const Maker *maker, const char *const *texts, guint count)
{
    return texts[below(maker, count)];
}

#define ANY(...)                                                                                   \
    any_of(maker, (const char *[]){ __VA_ARGS__ },                                                 \
           sizeof(const char *[]){ __VA_ARGS__ } / sizeof(char *))

/* In `text`, # is the branch's number, @ that of any branch and $ a small number; ` is a quote, and
 * ~ the output that falls first as an item leaves. */
static void add(const Maker *maker, guint branch, const char *text)
{
    for (const char *at = text; *at; at++) {
        if (*at == '#' || *at == '@')
            g_string_append_printf(maker->text, "%u",
                                   *at == '#' ? branch : 1 + below(maker, maker->n_branches));
        else if (*at == '$')
            g_string_append_printf(maker->text, "%u", below(maker, 12));
        else if (*at == '~')
            g_string_append(maker->text, maker->ends_in_queues ? "length" : "working");
        else if (*at == '`')
            g_string_append(maker->text, "&apos;");
        else
            g_string_append_c(maker->text, *at);
    }
}

static void add_around(const Maker *maker, guint branch, const char *before, const char *text,
                       const char *after)
{
    add(maker, branch, before);
    add(maker, branch, text);
    add(maker, branch, after);
}

static const char *any_threshold(const Maker *maker)
{
    return ANY("v >= $", "v == $", "v != $", "$ > v", "v > 2 and not (v == $)", "e &lt;= $",
               "v == $ or w == 1", "v &lt; $ or time > 2 * $", "v + w > $", "b@.length == 0",
               "word == `x`", "word != `y` and v > 1", "v > $ or item.k > 5");
}

/* Items enter at `a#`, and leave from `b#`. */
static void add_station(const Maker *maker, guint branch, guint kind)
{
    static const char *const entries[] = {
        "type='queue' capacity='2'",
        "type='queue' capacity='1'",
        "type='queue' capacity='2' patience='5'",
        "type='activity' delay='9'",
        "type='activity' delay='uniform(0, 30)' capacity='2'",
        "type='activity' delay='6' capacity='w + 1' down='v == $'",
        "type='transport' distance='7' speed='1' capacity='1'",
        "type='conveyor' length='2' speed='0.25'",
        "type='workstation' places='1' delay='8'",
    };
    if (kind < G_N_ELEMENTS(entries)) {
        add_around(maker, branch, "<block id='a#' ", entries[kind], "/>");
    } else if (kind == G_N_ELEMENTS(entries)) {
        add(maker, branch, "<block id='a#' type='set'><assign to='w' value='1 - w'/></block>");
    } else {
        add(maker, branch,
            ANY("<block id='a#' type='gate' open='",
                "<block id='a#' type='queue' capacity='2' ready='"));
        add_around(maker, branch, "", any_threshold(maker), "'/>");
    }
    if (strstr(kind < G_N_ELEMENTS(entries) ? entries[kind] : "", "patience"))
        add(maker, branch, "<wire from='a#.reneged' to='done'/>");
    add_around(maker, branch, "<block id='b#' ",
               maker->ends_in_queues
                   ? ANY("type='queue' ready='v > $'", "type='queue' ready='v % 3 == 0'")
                   : ANY("type='activity' delay='4'", "type='activity' delay='12'",
                         "type='activity' delay='exponential(9)'",
                         "type='activity' delay='discrete(1, 1, 8, 1)'"),
               "/><wire from='a#' to='b#'/>");
    add(maker, branch,
        maker->is_crowded && below(maker, 8) == 0
            ? ANY("<wire from='out.out#' to='a@'/>", "<wire from='out.out#' to='b@'/>")
            : "<wire from='out.out#' to='a#'/>");
}

/* More senders: to the select-out, to some of its branches, and to all through one of their own. */
static void add_crowd(const Maker *maker)
{
    add(maker, 0,
        "<block id='crowd' type='create' interval='1' quantity='6' limit='120'/><block id='name' "
        "type='set'><assign to='item.k' value='item.number % 12'/><assign to='item.tag' "
        "value='1'/></block><block id='deal' type='select-out' by='turn'><branch/><branch/>"
        "<branch/><branch/></block><wire from='crowd' to='name'/><wire from='name' to='deal'/>"
        "<block id='door' type='select-in'><branch/><branch/></block><wire from='door' to='out'/>"
        "<block id='peek' type='gate' open='b@.length + b@.entered >= 0'/>"
        "<wire from='peek' to='out'/>");
    for (guint sender = 1; sender <= 4; sender++) {
        add_around(maker, sender, "<block id='q#' ",
                   ANY("type='queue'", "type='queue'", "type='queue' order='random'",
                       "type='activity' delay='1' capacity='9'"),
                   "/><wire from='deal.out#' to='q#'/>");
        add_around(maker, sender, "<wire from='q#' to='",
                   ANY("out", "out", "door.in1", "door.in2", "side", "side", "a@", "peek"), "'/>");
    }
    add(maker, 0, "<block id='side' type='select-out' by='first-open'>");
    for (guint branch = 1; branch <= 12; branch++)
        add(maker, branch, "<branch/>");
    add(maker, 0, "</block>");
    for (guint branch = 1; branch <= 12; branch++) {
        add_around(maker, branch, "<wire from='side.out#' to='",
                   below(maker, 20) == 0 ? "out" : ANY("a#", "a#", "a@"), "'/>");
    }
}

/* Those of one family can share a lookup. */
static const char *any_condition(const Maker *maker, guint family)
{
    switch (family) {
    case 0:
        return ANY("item.k == $", "$ == item.k", "item.k > $ and item.k &lt;= $", "item.k > 5 + $",
                   "item.k == $ or item.k &lt; $ - 8", "$ - 9 >= item.k", "item.k == -0");
    case 1:
        return ANY("(item.number + e) % 20 == #", "(item.number + e) % 20 == $",
                   "(item.number + e) % 20 >= 15 + $");
    case 2:
        return ANY("item.tag == $", "item.tag == $", "item.tag == `x`", "item.tag == `z`");
    case 3:
        return ANY("v == $", "v > 7 + $", "v == #", "v == #", "v == #", "v == #", "v != 3");
    case 4:
        return ANY("b#.length == 0", "b#.length + b@.length &lt; w", "b#.left &lt; b@.left");
    case 5:
        return ANY("e == #", "b#.~ == 0 and e > $", "if(e, b#.length, 1) == 0", "false");
    default:
        return ANY("item.k == $", "(item.number + v) % 20 == $", "time > 30 + $", "item.age > $");
    }
}

static const char *any_key(const Maker *maker, guint family)
{
    return family < 3   ? ANY("b#.length", "a#.entered - b#.left", "b#.~", "1 + $")
           : family < 5 ? ANY("b#.entered", "abs(v - #)", "w - b@.length", "unlimited")
                        : ANY("abs(e - #)", "if(e > 4, b#.length, -e)", "b#.entered", "0");
}

static void add_select_out(const Maker *maker)
{
    const char *by =
        ANY("condition", "lowest", "first-open", maker->is_crowded ? "first-open" : "condition");
    guint family = below(maker, 7), other = below(maker, 7);
    add_around(maker, 0, "<block id='out' type='select-out' by='", by, "'>");
    for (guint branch = 1; branch <= maker->n_branches; branch++) {
        bool is_odd = below(maker, 25) == 0, is_last = branch == maker->n_branches;
        if (g_str_equal(by, "lowest")) {
            add_around(maker, branch, "<branch key='",
                       is_odd ? ANY("item.k", "time > $", "item.k - 3", "9 / (v - 11)")
                              : any_key(maker, family),
                       "'/>");
        } else if (g_str_equal(by, "condition") && (!is_last || is_odd)) {
            add_around(maker, branch, "<branch when='",
                       is_odd ? ANY("item.k == 3", "w == 1", "item.tag > 3", "1 / (v - 11) > 1")
                              : any_condition(maker, branch > 14 ? other : family),
                       "'/>");
        } else {
            add(maker, branch, "<branch/>");
        }
    }
    add(maker, 0, "</block>");
}

/* The last input is for a line that has two ways in. */
static void add_select_in(const Maker *maker)
{
    guint family = below(maker, 8);
    bool is_by_chance = below(maker, 3) == 0;
    add_around(maker, 0, "<block id='in' type='select-in' by='",
               is_by_chance ? "chance" : "priority", "'>");
    for (guint branch = 1; branch <= maker->n_branches + 2; branch++) {
        if (is_by_chance) {
            add_around(maker, branch, "<branch weight='",
                       family < 3
                           ? "$"
                           : ANY("$", "b@.length", "w", "abs(v - #)", family == 7 ? "abs(e)" : "1"),
                       "'/>");
            continue;
        }
        const char *priority = branch > maker->n_branches ? "1"
                               : family == 7              ? ANY("0", "1", "1", "")
                                                          : any_key(maker, family);
        add_around(maker, branch, "<branch priority='",
                   below(maker, 200) == 0 ? "9 / (v - 11)" : priority, "'/>");
    }
    add(maker, 0, "</block><wire from='in' to='last'/><wire from='two.out1' to='in.in");
    g_string_append_printf(maker->text, "%u'/><wire from='two.out2' to='in.in%u'/>",
                           maker->n_branches + 1, maker->n_branches + 2);
    add(maker, 0,
        "<block id='two' type='select-out' by='first-open'><branch/><branch/></block>"
        "<block id='extra' type='create' interval='3'/><block id='line' type='queue'/>"
        "<block id='mark' type='set'><assign to='item.k' value='1'/><assign to='item.tag' "
        "value='1'/></block><wire from='extra' to='mark'/><wire from='mark' to='line'/>"
        "<wire from='line' to='two'/>");
}

static void add_surroundings(const Maker *maker)
{
    add(maker, 0,
        "<block id='done' type='exit'/><block id='v' type='variable'/><block id='w' "
        "type='variable'/><block id='word' type='variable'/><block id='e' type='equation' "
        "value='v + w'/><wire from='tick' to='turn'/><wire from='turn' to='done'/>");
    add_around(maker, 0, "<block id='tick' type='create' interval='", ANY("1", "exponential(2)"),
               "'/><block id='turn' type='set'><assign to='word' value='cycle(`x`, `y`, 3)'/>");
    add_around(maker, 0, "<assign to='v' value='",
               ANY("(v + 1) % 11", "floor(uniform(0, 11))", "floor(uniform(-1, 11.2))"),
               "'/></block>");
    add_around(maker, 0, "<block id='source' type='create' limit='90' interval='",
               ANY("0.5", "exponential(0.3)", "2' quantity='5"),
               "'/><block id='label' type='set'><assign to='item.k' value='floor(uniform(0, 12))'/>"
               "<assign to='item.tag' value='cycle(1, `x`, 5, `y`, 7)'/></block>"
               "<wire from='source' to='label'/><wire from='label' to='before'/>");
    add_around(maker, 0, "<block id='before' ",
               ANY("type='queue'", "type='queue' order='lifo'",
                   "type='activity' delay='1' capacity='unlimited'"),
               "/><wire from='before' to='way'/><wire from='way' to='out'/>");
    add_around(maker, 0, "<block id='way' type='set'><assign to='",
               ANY("item.j' value='1", "item.j' value='w", "w' value='1 - w",
                   "item.j' value='before.length"),
               "'/></block>");
    add_around(maker, 0, "<block id='last' type='activity' ",
               ANY("delay='1'", "delay='exponential(0.5)'", "delay='2' capacity='5'",
                   "delay='1' capacity='v % 3 == 0'"),
               "/>");
    add_around(maker, 0, "<wire from='last' to='", ANY("done", "turn"), "'/>");
}

static bool is_crowded(guint32 seed)
{
    return seed % 3 == 0;
}

static char *random_model(guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Maker *maker = &(Maker){ random, g_string_new(nullptr) };
    maker->n_branches = 12 + below(maker, 18);
    maker->is_crowded = is_crowded(seed);
    guint usual = below(maker, maker->is_crowded ? 8 : 14);
    bool merges = below(maker, 2) == 0;
    maker->ends_in_queues = merges && below(maker, 2) == 0;
    g_string_append_printf(maker->text, "<run end='%u'/>", END);
    add_surroundings(maker);
    add_select_out(maker);
    if (maker->is_crowded)
        add_crowd(maker);
    if (merges)
        add_select_in(maker);
    for (guint branch = 1; branch <= maker->n_branches; branch++) {
        add_station(maker, branch,
                    below(maker, maker->is_crowded ? 9 : 3) == 0 ? below(maker, 14) : usual);
        add_around(maker, branch, "<wire from='b#' to='",
                   merges ? "in.in#" : ANY("done", "done", "last", "out", "before"), "'/>");
    }
    if (!merges)
        add(maker, 0,
            "<block id='extra' type='create' interval='3'/><wire from='extra' to='last'/>");
    return g_string_free(maker->text, false);
}

static void ignore(const SjMessage *message, gpointer data)
{
}

static void tell_why(GString *story, SjRun *run, SjTime time, const char *block)
{
    g_autoptr(SjWhy) why = sj_why_block(run, time, block);
    for (guint i = 0; i < why->chains->len; i++) {
        g_autofree char *text = sj_chain_text(why->chains->pdata[i]);
        g_string_append(story, text);
    }
}

/* What is said of the run at some moments. The observer is there in every `period`th unit of time.
 */
static char *tell_story(SjRun *run, guint period, bool is_crowded)
{
    GString *story = g_string_new(nullptr);
    for (guint unit = 0; unit <= END && run->state == SJ_RUN_GOING; unit++) {
        sj_run_observe(run,
                       unit % period == period - 1 ? &(SjObserver){ .message = ignore } : nullptr);
        SjTime time = sj_time_from_units(unit);
        if (sj_run_advance(run, time, G_MAXUINT64) != SJ_RUN_GOING || unit % 9 != 8)
            continue;
        tell_why(story, run, time, "before");
        if (is_crowded)
            tell_why(story, run, time, "q1");
    }
    if (run->state == SJ_RUN_ENDED)
        g_string_append_printf(story, "%" G_GUINT64_FORMAT, sj_run_fingerprint(run));
    return g_string_free(story, false);
}

static void test_same(void)
{
    guint n_ended = 0, n_failed = 0, n_seeds = g_test_thorough() ? 10000 : 250;
    for (guint32 seed = 0; seed < n_seeds; seed++) {
        g_autofree char *text = random_model(seed);
        g_autoptr(SjProgram) program = sj_test_program(text);
        g_autoptr(SjRun) observed = sj_run_new(program, 1);
        g_autofree char *expected = tell_story(observed, 1, is_crowded(seed));
        n_ended += observed->state == SJ_RUN_ENDED;
        n_failed += observed->state == SJ_RUN_FAILED;
        for (guint period = 5; period < 200; period *= 20) {
            g_autoptr(SjRun) run = sj_run_new(program, 1);
            g_autofree char *story = tell_story(run, period, is_crowded(seed));
            g_autofree char *fault = sj_audit_compare(observed, run);
            if (fault || !g_str_equal(story, expected))
                g_error("Seed %u: %s\n%s\n%s\n%s", seed, fault ? fault : "", expected, story, text);
        }
    }
    g_assert_cmpuint(n_ended, >, n_seeds * 3 / 4);
    g_assert_cmpuint(n_failed, >, 0);
}

/* `once` and, for each branch, `row` within the block `c` and `each` beside it. */
static SjProgram *wide_program(guint n_branches, const char *once, const char *select,
                               const char *row, const char *each)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GString) text = g_string_new("<block id='done' type='exit'/>");
    Maker maker = { random, text, n_branches };
    add_around(&maker, 0, once, "<block id='c' ", select);
    for (guint branch = 1; branch <= maker.n_branches; branch++)
        add(&maker, branch, row);
    add(&maker, 0, "</block>");
    for (guint branch = 1; branch <= maker.n_branches; branch++)
        add(&maker, branch, each);
    return sj_test_program(text->str);
}

static const SjNode *node_named(SjRun *run, const char *id)
{
    const SjPlan *plan = run->program->plans;
    while (!g_str_equal(plan->id, id))
        plan++;
    return sj_run_node(run, plan);
}

static void assert_little_work(const char *once, const char *select, const char *row,
                               const char *each, guint n_items)
{
    g_autoptr(SjProgram) program = wide_program(300, once, select, row, each);
    g_autoptr(SjRun) run = sj_run_new(program, 1);
    sj_run_advance(run, sj_time_from_units(450.5), G_MAXUINT64);
    for (guint block = 0; block < program->info.n_blocks; block++) {
        const SjWaiter *sender = sj_run_node(run, &program->plans[block])->senders;
        guint n_waits = 0;
        for (const SjWait *wait = sender ? &sender->first : nullptr; wait; wait = wait->next)
            n_waits++;
        g_assert_cmpuint(n_waits, <, 5);
    }
    g_assert_cmpint(sj_run_advance(run, SJ_NEVER, 15 * (guint64)n_items), ==, SJ_RUN_ENDED);
    g_assert_cmpint(run->n_gone[SJ_FATE_EXITED], ==, n_items);
    g_assert_cmpuint(run->evaluation, <, 8 * (guint64)n_items);
}

static void test_little_work(void)
{
    static const char *const ways[][2] = {
        { "type='select-out' by='first-open'>", "<branch/>" },
        { "type='select-out' by='lowest'>", "<branch key='a#.length'/>" },
        { "type='select-out' by='condition'>", "<branch when='a#.length == 0'/>" },
        { "type='select-out' by='condition'>", "<branch when='1 + item.number % 300 == #'/>" },
    };
    for (guint i = 0; i < G_N_ELEMENTS(ways); i++) {
        assert_little_work("<block id='s' type='create' interval='1' limit='900'/>"
                           "<wire from='s' to='c'/>",
                           ways[i][0], ways[i][1],
                           "<block id='a#' type='activity' delay='200'/><wire from='c.out#' "
                           "to='a#'/><wire from='a#' to='done'/>",
                           900);
        assert_little_work("<block id='s' type='create' interval='1' limit='900'/><block id='q' "
                           "type='queue'/><wire from='s' to='q'/><wire from='q' to='c'/>",
                           ways[i][0],
                           i == 2 ? "<branch when='a#.length &lt; 1 + (# == 300)'/>" : ways[i][1],
                           "<block id='a#' type='activity' delay='600'/><wire from='c.out#' "
                           "to='a#'/><wire from='a#' to='done'/>",
                           900);
    }
    assert_little_work("<block id='a' type='activity' delay='1'/><wire from='c' to='a'/>"
                       "<wire from='a' to='done'/>",
                       "type='select-in' by='chance'>", "<branch weight='q#.length'/>",
                       "<block id='s#' type='create' interval='1' limit='3'/><block id='q#' "
                       "type='queue'/><wire from='s#' to='q#'/><wire from='q#' to='c.in#'/>",
                       900);
    assert_little_work("<block id='a' type='activity' delay='1'/><wire from='c' to='a'/>"
                       "<wire from='a' to='done'/>",
                       "type='select-in'>", "<branch priority='-q#.length'/>",
                       "<block id='s#' type='create' interval='1' limit='3'/><block id='q#' "
                       "type='queue'/><wire from='s#' to='q#'/><wire from='q#' to='c.in#'/>",
                       900);
    assert_little_work("<block id='t' type='create' first='2' interval='1' limit='300'/><block "
                       "id='m' type='set'><assign to='c' value='c + 1'/></block><wire from='t' "
                       "to='m'/><wire from='m' to='done'/>",
                       "type='variable'>", "",
                       "<block id='s#' type='create' interval='1' limit='1'/><block id='q#' "
                       "type='queue' ready='c >= #'/><wire from='s#' to='q#'/><wire from='q#' "
                       "to='done'/>",
                       600);
}

/* The room pulls `old`, at the input `own`, and a better one goes instead. `both` stands at inputs
 * 3 and 5, which rank alike, and is taken to be at the first that follows `own`. At 3, an arbiter
 * on the way has its say, and sends `new`. */
static void assert_winner(guint own, const char *winner)
{
    g_autofree char *once = g_strdup_printf(
        "<block id='work' type='activity' delay='10'/><wire from='work' to='done'/>"
        "<block id='first' type='create' interval='1' first='0' limit='1'/>"
        "<block id='old' type='create' interval='1' limit='1'/>"
        "<block id='both' type='create' interval='2' limit='1'/>"
        "<block id='new' type='create' interval='3' limit='1'/>"
        "<block id='two' type='select-out' by='first-open'><branch/><branch/></block>"
        "<block id='up' type='select-in'><branch/><branch/></block>"
        "<wire from='first' to='work'/><wire from='old' to='c.in%u'/><wire from='both' to='two'/>"
        "<wire from='new' to='up.in1'/><wire from='two.out1' to='up.in2'/><wire from='up' "
        "to='c.in3'/><wire from='two.out2' to='c.in5'/><wire from='c' to='work'/>",
        own);
    g_autoptr(SjProgram) program =
        wide_program(12, once, "type='select-in'>", "<branch priority='# != 3 and # != 5'/>", "");
    for (guint is_observed = 0; is_observed < 2; is_observed++) {
        g_autoptr(SjRun) run = sj_run_new(program, 1);
        sj_run_observe(run, is_observed ? &(SjObserver){ .message = ignore } : nullptr);
        sj_run_advance(run, sj_time_from_units(11), G_MAXUINT64);
        g_assert_cmpint(node_named(run, "c")->left, ==, 1);
        g_assert_cmpint(node_named(run, "up")->left, ==, g_str_equal(winner, "new"));
        g_assert_cmpint(node_named(run, "two")->left, ==, g_str_equal(winner, "both"));
    }
}

static void test_equal_entrances(void)
{
    assert_winner(1, "new");
    assert_winner(4, "both");
    assert_winner(9, "new");
}

static void assert_share(gint64 count, gint64 total, double share)
{
    g_assert_cmpfloat(fabs((double)count - (double)total * share), <=,
                      4 * sqrt((double)total * share * (1 - share)));
}

/* Items always wait at each of 14 inputs; those from the `lowest`th on can move. */
static void assert_shares(const char *beyond, const char *weight, guint lowest)
{
    g_autofree char *once = g_strconcat(
        g_test_thorough() ? "<run end='1000000'/>" : "<run end='10000'/>",
        "<block id='v' type='variable'/><block id='flip' type='set'><assign to='v' value='1 - v'/>"
        "</block><wire from='a' to='flip'/><wire from='flip' to='done'/>",
        beyond, nullptr);
    g_autoptr(SjProgram) program = wide_program(
        14, once, "type='select-in' by='chance'>", weight,
        "<block id='s#' type='create' mode='on-demand'/><block id='m#' type='set'><assign "
        "to='item.k' value='#'/></block><wire from='s#' to='m#'/><wire from='m#' to='c.in#'/>");
    g_autoptr(SjRun) run = sj_run_new(program, 1);
    g_assert_cmpint(sj_run_advance(run, SJ_NEVER, G_MAXUINT64), ==, SJ_RUN_ENDED);
    gint64 total = node_named(run, "c")->left;
    g_assert_cmpint(total, >=, 10000);
    for (guint input = 1; input <= 14; input++) {
        g_autofree char *id = g_strdup_printf("m%u", input);
        assert_share(node_named(run, id)->left, total,
                     input < lowest ? 0 : input / (105 - lowest * (lowest - 1) / 2.0));
    }
}

static void test_shares(void)
{
    const char *one = "<block id='a' type='activity' delay='1'/><wire from='c' to='a'/>";
    assert_shares(one, "<branch weight='#'/>", 1);
    assert_shares(one, "<branch weight='# * (1 + 9 * v)'/>", 1);
    assert_shares(one, "<branch weight='# * if(time > 99, 1e200, 1)'/>", 1);
    assert_shares("<block id='a' type='activity' delay='3' capacity='3'/><wire from='c' to='a'/>",
                  "<branch weight='#'/>", 1);
    assert_shares("<block id='g' type='gate' open='item.k + v / 2 >= 9'/><block id='a' "
                  "type='activity' delay='1'/><wire from='c' to='g'/><wire from='g' to='a'/>",
                  "<branch weight='#'/>", 9);
}

/* The item at input 1 is the oldest, but stands at no entrance: its gate opens as the room appears.
 * So it comes unpulled, and must give way as often as it would lose. */
static void test_share_of_unpulled(void)
{
    g_autoptr(SjProgram) program = wide_program(
        14,
        "<run end='7999'/><block id='places' type='shift' period='2'><row from='0' value='0'/>"
        "<row from='1' value='1'/></block><block id='a' type='activity' delay='1' "
        "capacity='places'/><wire from='c' to='a'/><wire from='a' to='done'/>",
        "type='select-in' by='chance'>", "<branch weight='15 - #'/>",
        "<block id='s#' type='create' first='0' interval='1' quantity='700' limit='700'/>"
        "<block id='g#' type='gate' open='# > 1 or places > a.length'/><wire from='s#' to='g#'/>"
        "<wire from='g#' to='c.in#'/>");
    g_autoptr(SjRun) run = sj_run_new(program, 1);
    g_assert_cmpint(sj_run_advance(run, SJ_NEVER, G_MAXUINT64), ==, SJ_RUN_ENDED);
    g_assert_cmpint(node_named(run, "c")->left, ==, 4000);
    assert_share(node_named(run, "g1")->left, 4000, 14 / 105.0);
    assert_share(node_named(run, "g2")->left, 4000, 13 / 105.0);
}

/* Whatever has been learnt of a race, its clocks are independent standard exponentials; so under
 * new weights each still wins its share. */
static void test_race(void)
{
    constexpr guint COUNT = 13;
    g_autoptr(SjProgram) program = sj_test_program(SJ_TEST_MM1);
    g_autoptr(SjRun) run = sj_run_new(program, 1);
    SjRace *race = sj_race_new(run, COUNT, &run->eval.sites[0].stream);
    gint64 wins[COUNT] = {}, total = g_test_thorough() ? 2000000 : 20000;
    for (gint64 round = 0; round < total; round++) {
        sj_race_restart(race);
        for (guint input = 0; input < COUNT; input++)
            sj_race_set_weight(race, input, input % 2 ? input : input % 3 * 9);
        for (guint cursor = 0; sj_race_next(race, &cursor, 0.03) != SJ_NONE;)
            continue;
        for (guint input = 0; input < COUNT; input++)
            sj_race_set_weight(race, input, input);
        guint winner = 5;
        double best = sj_race_clock(race, winner) / winner;
        for (guint cursor = 0, input; (input = sj_race_next(race, &cursor, best)) != SJ_NONE;) {
            if (sj_race_clock(race, input) < best * input) {
                best = sj_race_clock(race, input) / input;
                winner = input;
            }
        }
        wins[winner]++;
    }
    for (guint input = 0; input < COUNT; input++)
        assert_share(wins[input], total, input / 78.0);
}

static void test_bitset(void)
{
    constexpr guint SIZE = 3 * 4096;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(SjArena) arena = sj_arena_new();
    g_autofree bool *has = g_new0(bool, SIZE);
    SjBitset set = sj_bitset_new(arena, SIZE);
    guint members[5] = {};
    for (guint i = 0; i < 2000; i++) {
        guint *member = &members[i % G_N_ELEMENTS(members)];
        sj_bitset_remove(&set, *member);
        has[*member] = false;
        *member = (guint)g_rand_int_range(random, 0, i % 2 ? SIZE : 130);
        sj_bitset_add(&set, *member);
        has[*member] = true;
        guint from = (guint)g_rand_int_range(random, 0, i % 3 ? SIZE : 130), next = from;
        guint end = i % 4 ? SIZE : (guint)g_rand_int_range(random, (gint32)from, SIZE);
        while (next < end && !has[next])
            next++;
        g_assert_cmpuint(sj_bitset_next(&set, from, end), ==, next);
    }
}

int main(int argc, char **argv)
{
    sj_test_init(&argc, &argv);
    g_test_add_func("/many-branches/same-as-one-by-one", test_same);
    g_test_add_func("/many-branches/little-work", test_little_work);
    g_test_add_func("/many-branches/equal-entrances", test_equal_entrances);
    g_test_add_func("/many-branches/shares-by-chance", test_shares);
    g_test_add_func("/many-branches/share-of-unpulled", test_share_of_unpulled);
    g_test_add_func("/many-branches/race", test_race);
    g_test_add_func("/many-branches/bitset", test_bitset);
    return g_test_run();
}

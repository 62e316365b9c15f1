/* Seeded random cases of select-in, batching, pauses and stores, held to what must be true of them
 * all. */
#include "blocks/grouping/shelves.h"
#include "engine/run.h"
#include "tests/support/support.h"

constexpr int N_SEEDS = 150;
constexpr int N_EACH = 25; /* items in each line */

#define add(model, ...) g_string_append_printf(model, __VA_ARGS__)

static int between(GRand *random, int low, int high)
{
    return g_rand_int_range(random, low, high + 1);
}

/* Times are whole, so that ties are common. */
static void add_source(GString *model, GRand *random, int line)
{
    add(model, "<block id='source%d' type='create'>", line);
    for (int i = 0, time = 0; i < N_EACH; i++, time += between(random, 0, 4))
        add(model, "<row time='%d' line='%d' work='%d'/>", time, line, between(random, 1, 6));
    add(model, "</block>");
}

static void add_select_in(GString *model, int number, const char *by, int n_inputs)
{
    add(model, "<block id='pick%d' type='select-in' by='%s'>", number, by);
    for (int i = 0; i < n_inputs; i++)
        add(model, "<branch/>");
    add(model, "</block>");
}

/* Its capacity leaps, so that there is often room for several at once. */
static void add_server(GString *model, GRand *random, int number)
{
    add(model,
        "<block id='staff%d' type='shift' period='%d'><row from='0' value='%d'/>"
        "<row from='3' value='%d'/></block>"
        "<block id='work%d' type='activity' delay='item.work' capacity='staff%d'/>"
        "<wire from='work%d' to='done'/>",
        number, between(random, 5, 9), between(random, 0, 1), between(random, 1, 4), number, number,
        number);
}

static void note_exit(const SjExit *exit, gpointer data)
{
    GArray *times = data;
    g_array_set_size(times, MAX(times->len, (guint)exit->item));
    g_array_index(times, SjTime, exit->item - 1) = exit->exited;
}

static GArray *exit_times(const char *content)
{
    GArray *times = g_array_new(false, true, sizeof(SjTime));
    g_autoptr(SjProgram) program = sj_test_program(content);
    g_autoptr(SjRun) run = sj_run_new(program, 1);
    sj_run_observe(run, &(SjObserver){ .exit = note_exit, .data = times });
    g_assert_cmpint(sj_run_advance(run, SJ_NEVER, G_MAXUINT64), ==, SJ_RUN_ENDED);
    return times;
}

/* The first lines merge in a block of their own, which is the first input of another. */
static void test_priority_is_a_ranked_queue(void)
{
    for (guint32 seed = 0; seed < N_SEEDS; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(GString) merged = g_string_new("<block id='done' type='exit'/>");
        int n_lines = between(random, 2, 5), n_inner = between(random, 1, n_lines);
        add_server(merged, random, 0);
        for (int line = 1; line <= n_lines; line++)
            add_source(merged, random, line);

        g_autoptr(GString) ranked = g_string_new(merged->str);
        add(ranked, "<block id='all' type='queue' order='key' key='item.line'/>"
                    "<wire from='all' to='work0'/>");
        add_select_in(merged, 0, "priority", n_inner);
        add_select_in(merged, 1, "priority", n_lines - n_inner + 1);
        add(merged, "<wire from='pick0' to='pick1.in1'/><wire from='pick1' to='work0'/>");
        for (int line = 1; line <= n_lines; line++) {
            add(ranked, "<wire from='source%d' to='all'/>", line);
            add(merged,
                "<block id='line%d' type='queue'/><wire from='source%d' to='line%d'/>"
                "<wire from='line%d' to='pick%d.in%d'/>",
                line, line, line, line, line > n_inner, line > n_inner ? line - n_inner + 1 : line);
        }
        g_autoptr(GArray) expected = exit_times(ranked->str);
        g_autoptr(GArray) obtained = exit_times(merged->str);
        g_assert_cmpint(expected->len, ==, (gint64)n_lines * N_EACH);
        g_assert_cmpmem(obtained->data, obtained->len * sizeof(SjTime), expected->data,
                        expected->len * sizeof(SjTime));
    }
}

/* Each line offers its items to every server, and each server chooses in a way of its own. A gate
 * before each keeps out the items of one length of work, but for the last, which takes any. */
static void add_skills(GString *model, GRand *random, int n_lines, int n_servers)
{
    static const char *const ways[] = { "priority", "turn", "chance" };
    for (int server = 1; server <= n_servers; server++) {
        add_server(model, random, server);
        add_select_in(model, server, ways[between(random, 0, 2)], n_lines);
        add(model,
            "<block id='gate%d' type='gate' open='item.work != %d'/>"
            "<wire from='pick%d' to='gate%d'/><wire from='gate%d' to='work%d'/>",
            server, server < n_servers ? server : 0, server, server, server, server);
    }
    for (int line = 1; line <= n_lines; line++) {
        add_source(model, random, line);
        add(model, "<block id='line%d' type='queue'/>", line);
        add(model, "<block id='try%d' type='select-out' by='first-open'>", line);
        for (int server = 1; server <= n_servers; server++)
            add(model, "<branch/>");
        add(model, "</block><wire from='source%d' to='line%d'/><wire from='line%d' to='try%d'/>",
            line, line, line, line);
        for (int server = 1; server <= n_servers; server++) {
            add(model, "<wire from='try%d.out%d' to='pick%d.in%d'/>", line, server, server,
                (line + server) % n_lines + 1);
        }
    }
}

static SjBlockView view_of(const SjProgram *program, const SjRun *run, const char *stem, int number)
{
    g_autofree char *address = g_strdup_printf("%s%d.entered", stem, number);
    SjBlockView view;
    sj_run_view(run, sj_program_result(program, sj_test_result(program, address)).block, &view);
    return view;
}

static void test_no_room_is_left_unused(void)
{
    for (guint32 seed = 0; seed < N_SEEDS; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(GString) model = g_string_new("<block id='done' type='exit'/>");
        int n_lines = between(random, 2, 4), n_servers = between(random, 1, 4);
        add_skills(model, random, n_lines, n_servers);
        g_autoptr(SjProgram) program = sj_test_program(model->str);
        g_autoptr(SjRun) run = sj_run_new(program, 1);
        SjRunState state;
        while ((state = sj_run_advance(run, sj_run_next_time(run), G_MAXUINT64)) == SJ_RUN_GOING) {
            SjBlockView server = view_of(program, run, "work", n_servers);
            for (int line = 1; line <= n_lines && (double)server.length < server.capacity; line++)
                g_assert_cmpint(view_of(program, run, "line", line).length, ==, 0);
        }
        g_assert_cmpint(state, ==, SJ_RUN_ENDED);
        for (int line = 1; line <= n_lines; line++)
            g_assert_cmpint(view_of(program, run, "line", line).count, ==, N_EACH);
    }
}

/* Each level batches by chance, adds 1 to the batch's cost and spoils its `work`; then all is
 * undone, and each item releases exactly the units that it took. */
static void add_levels(GString *model, GRand *random, int depth)
{
    for (int level = 0; level < depth; level++) {
        add(model,
            "<block id='pack%d' type='batch' size='1 + binomial(3, 0.5)' match='chance(0.5)' "
            "timeout='%d'/><block id='mark%d' type='set'><assign to='item.work' value='0'/>"
            "<assign to='item.cost' value='item.cost + 1'/></block>"
            "<block id='open%d' type='unbatch'/><wire from='pack%d' to='mark%d'/>",
            level, between(random, 0, 9), level, level, level, level);
        if (level > 0) {
            add(model, "<wire from='mark%d' to='pack%d'/><wire from='open%d' to='open%d'/>",
                level - 1, level, level, level - 1);
        }
    }
    add(model,
        "<block id='crew' type='pool' capacity='unlimited' cost-use='10'/>"
        "<block id='line' type='queue'><need pool='crew' quantity='item.work'/></block>"
        "<block id='ride' type='activity' delay='3'/>"
        "<block id='free' type='release' pool='crew' quantity='item.work'/>"
        "<block id='added' type='record' value='item.cost - 10 * item.work'/>"
        "<block id='done' type='exit'/>"
        "<wire from='source0' to='line'/><wire from='line' to='pack0'/>"
        "<wire from='mark%d' to='ride'/><wire from='ride' to='open%d'/>"
        "<wire from='open0' to='free'/><wire from='free' to='added'/><wire from='added' "
        "to='done'/>",
        depth - 1, depth - 1);
}

static void test_nested_batches_lose_nothing(void)
{
    for (guint32 seed = 0; seed < N_SEEDS; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(GString) model = g_string_new(nullptr);
        int depth = between(random, 1, 5);
        add_source(model, random, 0);
        add_levels(model, random, depth);
        g_autoptr(SjProgram) program = sj_test_program(model->str);
        g_autoptr(SjRun) run = sj_run_new(program, seed + 1);
        g_assert_cmpint(sj_run_advance(run, SJ_NEVER, G_MAXUINT64), ==, SJ_RUN_ENDED);
        g_assert_cmpuint(sj_run_diagnostics(run)->len, ==, 0);

        g_autofree double *values = g_new(double, sj_program_info(program)->n_results);
        sj_run_results(run, values);
        gint64 n_batches = 0;
        for (int level = 0; level < depth; level++)
            n_batches += view_of(program, run, "pack", level).count;
        g_assert_cmpfloat(values[sj_test_result(program, "done.count")], ==, N_EACH);
        g_assert_cmpfloat_with_epsilon(values[sj_test_result(program, "added.value.mean")] * N_EACH,
                                       (double)n_batches, 1e-9);
    }
}

/* Jobs have come and gone out of turn, and been renumbered, by the time that all are interrupted.
 */
static void check_pause(const char *down, const char *urgent_units)
{
    enum { N_JOBS = 300, PAUSE_AT = 310, PAUSE = 7 };
    g_autoptr(GString) model = g_string_new(nullptr);
    add(model,
        "<run end='1000'/><block id='done' type='exit'/>"
        "<block id='p' type='pool' capacity='500' preempt='lowest-priority'/>"
        "<block id='s' type='create' interval='1' limit='%d'/>"
        "<block id='q' type='queue'><need pool='p' priority='1'/></block>"
        "<block id='a' type='activity' capacity='unlimited' down='%s' "
        "delay='item.number * 37 %% 101 + 0.5'/><block id='r' type='release' pool='p'/>"
        "<block id='t' type='create'><row time='%d'/></block>"
        "<block id='u' type='queue'><need pool='p' quantity='%s'/></block>"
        "<block id='b' type='activity' delay='%d'/>"
        "<wire from='s' to='q'/><wire from='q' to='a'/><wire from='a' to='r'/>"
        "<wire from='t' to='u'/><wire from='u' to='b'/><wire from='b' to='r'/>"
        "<wire from='r' to='done'/>",
        N_JOBS, down, PAUSE_AT, urgent_units, PAUSE);
    g_autoptr(GArray) times = exit_times(model->str);
    for (int number = 1; number <= N_JOBS; number++) {
        double end = number + number * 37 % 101 + 0.5;
        g_assert_cmpint(g_array_index(times, SjTime, number - 1), ==,
                        sj_time_from_units(end + (end > PAUSE_AT ? PAUSE : 0)));
    }
}

static void test_many_jobs_pause(void)
{
    check_pause("time >= 310 and time &lt; 317", "1");
    check_pause("false", "500");
}

/* Shelves, against a plain list */

typedef struct {
    SjValue match;
    double key;
    bool is_asleep;
} Sleeper;

typedef struct {
    SjRowOrder order;
    Sleeper sleepers[1200]; /* by their items' numbers */
    guint count;
    SjValue match; /* these three are of the order that is being filled */
    guint fussiness;
    guint offered;
} Stock;

constexpr guint NOBODY = G_MAXUINT;

static bool goes_before(const Stock *stock, guint a, guint b)
{
    double first = stock->sleepers[a].key, second = stock->sleepers[b].key;
    return first != second ? first < second : a != b && (a < b) != stock->order.is_reverse;
}

static guint next_to_offer(const Stock *stock)
{
    guint best = NOBODY;
    for (guint i = 0; i < stock->count; i++) {
        const Sleeper *sleeper = &stock->sleepers[i];
        if (sleeper->is_asleep &&
            (sj_value_is_absent(stock->match) || sleeper->match == stock->match) &&
            (stock->offered == NOBODY || goes_before(stock, stock->offered, i)) &&
            (best == NOBODY || goes_before(stock, i, best)))
            best = i;
    }
    return best;
}

static bool check_offer(gpointer user, SjRun *run, SjItem *item)
{
    Stock *stock = user;
    g_assert_cmpuint(item->number, ==, next_to_offer(stock));
    stock->offered = (guint)item->number;
    if (item->number % stock->fussiness != 0)
        return false;
    item->next = nullptr;
    stock->sleepers[item->number].is_asleep = false;
    return true;
}

static void try_shelves(SjRun *run, GRand *random, int n_values, SjRowOrder order)
{
    Stock stock = { order };
    SjShelves shelves;
    sj_shelves_init(&shelves, run, n_values > 0, order);
    while (stock.count < G_N_ELEMENTS(stock.sleepers)) {
        SjItem *item = sj_run_alloc(run, SjItem, 1);
        Sleeper *sleeper = &stock.sleepers[item->number = stock.count++];
        *sleeper = (Sleeper){ between(random, 0, n_values),
                              order.is_ranked ? between(random, -9, 9) : 0, true };
        sj_shelves_add(&shelves, item, sleeper->match, sleeper->key);
        stock.match = SJ_ABSENT;
        stock.offered = NOBODY;
        g_assert_cmpuint(sj_shelves_first(&shelves)->number, ==, next_to_offer(&stock));
        if (between(random, 0, 2) > 0)
            continue;
        if (n_values > 0 && (stock.count < 300 || between(random, 0, 1)))
            stock.match = between(random, 0, n_values);
        stock.fussiness = (guint)between(random, 1, 3);
        int most = between(random, 1, 4);
        gint64 found = sj_shelves_pick(&shelves, run, stock.match, most, check_offer, &stock);
        g_assert_true(found == most || (found < most && next_to_offer(&stock) == NOBODY));
    }
    sj_shelves_clear(&shelves);
}

static void test_shelves_offer_in_order(void)
{
    g_autoptr(SjProgram) program = sj_test_program("<run end='1'/>");
    g_autoptr(SjRun) run = sj_run_new(program, 1);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    const int n_values[] = { 0, 3, 400 };
    for (guint i = 0; i < G_N_ELEMENTS(n_values); i++) {
        try_shelves(run, random, n_values[i], (SjRowOrder){});
        try_shelves(run, random, n_values[i], (SjRowOrder){ .is_reverse = true });
        try_shelves(run, random, n_values[i], (SjRowOrder){ .is_ranked = true });
    }
}

int main(int argc, char **argv)
{
    sj_test_init(&argc, &argv);
    g_test_add_func("/select-in/priority-is-a-ranked-queue", test_priority_is_a_ranked_queue);
    g_test_add_func("/select-in/no-room-is-left-unused", test_no_room_is_left_unused);
    g_test_add_func("/activity/many-jobs-pause", test_many_jobs_pause);
    g_test_add_func("/store/shelves-offer-in-order", test_shelves_offer_in_order);
    g_test_add_func("/batch/nested-batches-lose-nothing", test_nested_batches_lose_nothing);
    return g_test_run();
}

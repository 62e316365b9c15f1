/* Conveyors, held to a belt whose items are moved one by one, a step at a time. */
#include "engine/contents.h"
#include "engine/positions.h"
#include "study/why.h"
#include "tests/support/support.h"

constexpr int N_BELTS = 300;
constexpr int N_STEPS = 120;
constexpr int N_SPELLS = 8;
constexpr int MOST_ITEMS = 40;
constexpr guint BELT = 0; /* its block */

#define LINE(source, belt, open)                                                                   \
    "<block id='belt' type='conveyor' " belt "/><block id='source' type='create' " source "/>"     \
    "<block id='line' type='queue'/><block id='door' type='gate' open='" open "'/>"                \
    "<block id='done' type='exit'/><wire from='source' to='line'/><wire from='line' to='belt'/>"   \
    "<wire from='belt' to='door'/><wire from='door' to='done'/>"

static void note_exit(const SjExit *exit, gpointer times)
{
    g_array_append_val(times, exit->exited);
}

static GArray *exit_times(const char *content)
{
    g_autoptr(SjProgram) program = sj_test_program(content);
    g_autoptr(SjRun) run = sj_run_new(program, 1);
    GArray *times = g_array_new(false, false, sizeof(SjTime));
    sj_run_observe(run, &(SjObserver){ .exit = note_exit, .data = times });
    g_assert_cmpint(sj_run_advance(run, SJ_NEVER, G_MAXUINT64), ==, SJ_RUN_ENDED);
    return times;
}

static void test_worked_examples(void)
{
    static const struct {
        const char *content;
        double leaves[3];
    } examples[] = {
        { LINE("interval='0' first='0' limit='3'", "length='10' speed='1' size='1'", "true"),
          { 10, 11, 12 } },
        { LINE("interval='5' first='0' limit='2'", "length='10' speed='1'", "time >= 20"),
          { 20, 21 } },
        { LINE("interval='5' first='0' limit='2'", "length='10' speed='1' on-block='stop'",
               "time >= 20"),
          { 20, 25 } },
        { LINE("interval='0' first='0' limit='3'", "length='0.3' speed='0.1' size='0.1'", "true"),
          { 3, 4, 5 } },
    };
    for (guint i = 0; i < G_N_ELEMENTS(examples); i++) {
        g_autoptr(GArray) times = exit_times(examples[i].content);
        g_assert_cmpuint(times->len, ==, examples[i].leaves[2] > 0 ? 3 : 2);
        for (guint k = 0; k < times->len; k++)
            g_assert_cmpint(g_array_index(times, SjTime, k), ==,
                            sj_time_from_units(examples[i].leaves[k]));
    }
}

/* An eleventh of a time unit is no whole number of ticks, and no double is a tenth. */
static void test_no_drift(void)
{
    static const struct {
        const char *content;
        gint64 places, top, bottom; /* the time for an item's size, as a fraction */
    } belts[] = {
#define ENDLESS(n, belt)                                                                           \
    "<block id='source' type='create' mode='on-demand' limit='" n                                  \
    "'/><block id='done' type='exit'/>"                                                            \
    "<block id='belt' type='conveyor' " belt                                                       \
    "/><wire from='source' to='belt'/><wire from='belt' to='done'/>"
        { ENDLESS("2000000", "length='1000' speed='11'"), 1000, 1, 11 },
        { ENDLESS("1000", "length='1' speed='11' on-block='stop'"), 1, 1, 11 },
        { ENDLESS("200000", "length='0.7' size='0.1' speed='0.001'"), 7, 100, 1 },
    };
    for (guint i = 0; i < G_N_ELEMENTS(belts); i++) {
        g_autoptr(GArray) times = exit_times(belts[i].content);
        g_assert_cmpuint(times->len, >=, 1000);
        for (guint k = 0; k < times->len; k++) {
            gint64 ticks = (k + belts[i].places) * belts[i].top * (gint64)SJ_TICKS_PER_UNIT;
            g_assert_cmpint(g_array_index(times, SjTime, k), ==,
                            (ticks + belts[i].bottom / 2) / belts[i].bottom);
        }
    }
}

/* The plain belt moves a cell in a step, which lasts as the speed says. Speeds and the door change
 * only between steps; a step at speed 0 takes a time unit and moves nothing. */
typedef struct {
    int length, size; /* in cells */
    bool accumulates;
    int speeds[N_STEPS], offers[N_STEPS];
    bool is_shut[N_STEPS], is_down[N_STEPS];
    double times[N_STEPS + 1];

    int places[MOST_ITEMS];
    int n_offered, n_entered, n_left;
} Plain;

static void invent(Plain *plain, GRand *random)
{
    static const int speeds[] = { 0, 1, 1, 2, 4, 8 };
    plain->size = g_rand_int_range(random, 1, 4);
    plain->length = plain->size + g_rand_int_range(random, 0, 20);
    plain->accumulates = g_rand_boolean(random);
    double rate = g_rand_double(random) / 2;
    for (int step = 0, n_items = 0; step < N_STEPS; step++) {
        int before = MAX(step - 1, 0);
        bool turns[3];
        for (guint i = 0; i < G_N_ELEMENTS(turns); i++)
            turns[i] = step == 0 || g_rand_int_range(random, 0, N_STEPS) < N_SPELLS;
        plain->speeds[step] =
            turns[0] ? speeds[g_rand_int_range(random, 0, 6)] : plain->speeds[before];
        plain->is_shut[step] = plain->is_shut[before] != turns[1];
        plain->is_down[step] =
            turns[2] ? g_rand_int_range(random, 0, 6) == 0 : plain->is_down[before];
        plain->offers[step] = n_items < MOST_ITEMS && (step == 0 || g_rand_double(random) < rate);
        n_items += plain->offers[step];
        plain->times[step + 1] = plain->times[step] + 1.0 / MAX(plain->speeds[step], 1);
    }
}

static char *model_of(const Plain *plain)
{
    g_autoptr(GString) speed = g_string_new("0");
    g_autoptr(GString) down = g_string_new("false");
    g_autoptr(GString) open = g_string_new("false");
    g_autoptr(GString) gaps = g_string_new(nullptr);
    int n_items = 1, latest = 0;
    for (int step = 0; step < N_STEPS; step++) {
        double time = plain->times[step];
        int before = MAX(step - 1, 0);
        if (step == 0 || plain->speeds[step] != plain->speeds[before])
            g_string_append_printf(speed, " + (time >= %g) * (%d)", time,
                                   plain->speeds[step] - (step ? plain->speeds[before] : 0));
        if (plain->is_down[step] != (step > 0 && plain->is_down[before]))
            g_string_append_printf(down, " %c (time >= %g)", plain->is_down[step] ? '+' : '-',
                                   time);
        if (plain->is_shut[step] != (step == 0 || plain->is_shut[before]))
            g_string_append_printf(open, " %c (time >= %g)", plain->is_shut[step] ? '-' : '+',
                                   time);
        if (step > 0 && plain->offers[step]) {
            g_string_append_printf(gaps, "%g, ", time - plain->times[latest]);
            latest = step;
            n_items++;
        }
    }
    return g_strdup_printf(
        "<run end='1000'/>" LINE("first='0' interval='cycle(%s1, 1)' limit='%d'",
                                 "length='%d' size='%d' on-block='%s' speed='%s' down='%s'", "%s"),
        plain->length, plain->size, plain->accumulates ? "accumulate" : "stop", speed->str,
        down->str, gaps->str, n_items, open->str);
}

static bool runs(const Plain *plain, int step)
{
    return plain->speeds[step] > 0 && !plain->is_down[step];
}

static void load_and_unload(Plain *plain, int step)
{
    plain->n_offered += plain->offers[step];
    if (plain->n_left < plain->n_entered && plain->places[plain->n_left] == plain->length &&
        !plain->is_shut[step])
        plain->n_left++;
    int count = plain->n_entered - plain->n_left;
    if (plain->n_entered < plain->n_offered && runs(plain, step) &&
        count * plain->size < plain->length &&
        (count == 0 || plain->places[plain->n_entered - 1] >= plain->size))
        plain->places[plain->n_entered++] = 0;
}

/* Moves it by a step, and holds the run to it halfway through. */
static void move_and_compare(Plain *plain, int step, SjRun *run)
{
    SjTime time = sj_time_from_units((plain->times[step] + plain->times[step + 1]) / 2);
    g_assert_cmpint(sj_run_advance(run, time, G_MAXUINT64), ==, SJ_RUN_GOING);
    g_autoptr(GArray) all = sj_run_positions(run, time, G_MAXUINT);
    guint count;
    const SjThing *things = sj_positions_of(all, BELT, &count);
    SjBlockView view;
    sj_run_view(run, BELT, &view);
    g_assert_cmpint(view.count, ==, plain->n_left);
    g_assert_cmpint(view.length, ==, plain->n_entered - plain->n_left);
    g_assert_cmpint(count, ==, 1 + view.length);

    bool is_stopped = !runs(plain, step);
    int limit = plain->length, n_moving = 0;
    for (int i = plain->n_left; i < plain->n_entered; i++) {
        bool moves = !is_stopped && plain->places[i] < limit;
        const SjThing *thing = &things[1 + i - plain->n_left];
        g_assert_cmpfloat_with_epsilon(thing->share * plain->length, plain->places[i] + moves / 2.0,
                                       1e-9);
        is_stopped |= !moves && !plain->accumulates;
        plain->places[i] += moves;
        n_moving += moves;
        limit = plain->places[i] - plain->size;
    }
    g_assert_cmpint(view.working, ==, n_moving);
}

static void test_against_a_plain_belt(void)
{
    int n_left = 0;
    for (guint32 seed = 0; seed < N_BELTS; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        Plain plain = {};
        invent(&plain, random);
        g_autofree char *content = model_of(&plain);
        g_test_message("seed %u", seed);
        g_autoptr(SjProgram) program = sj_test_program(content);
        g_autoptr(SjRun) run = sj_run_new(program, 1);
        for (int step = 0; step < N_STEPS; step++) {
            load_and_unload(&plain, step);
            move_and_compare(&plain, step, run);
        }
        n_left += plain.n_left;
    }
    g_assert_cmpint(n_left, >, 5 * N_BELTS);
}

static void test_positions_are_bounded(void)
{
    g_autoptr(SjProgram) program = sj_test_program(
        LINE("interval='0' first='0' limit='5000'", "length='10000' speed='1'", "true"));
    g_autoptr(SjRun) run = sj_run_new(program, 1);
    SjTime time = sj_time_from_units(7500);
    sj_run_advance(run, time, G_MAXUINT64);
    g_autoptr(GArray) all = sj_run_positions(run, time, G_MAXUINT);
    g_assert_cmpuint(all->len, <=, SJ_MOST_BLOCK_POSITIONS);
    gint64 n_shown = 0;
    for (guint i = 1; i < all->len; i++) {
        const SjThing *thing = &g_array_index(all, SjThing, i);
        g_assert_cmpfloat_with_epsilon(thing->share, (double)(7500 - n_shown) / 10000, 1e-9);
        n_shown += thing->count;
    }
    g_assert_cmpint(n_shown, ==, 5000);
}

static void test_explanations(void)
{
    static const struct {
        const char *content;
        double time;
        guint64 item;
        const char *words;
    } cases[] = {
#define FIVE(belt) LINE("interval='0' first='0' limit='5'", belt, "time >= 20")
        { FIVE("length='3' speed='1'"), 0.5, 2,
          "the entrance of 'belt' is taken by item 1 until time 1" },
        { FIVE("length='3' speed='1'"), 9, 4,
          "'belt' is full; item 1 has reached the end of 'belt', but 'door' is closed" },
        { FIVE("length='3' speed='1'"), 9, 3, "item 3 waits in 'belt' behind item 1" },
        { FIVE("length='3' speed='time &lt; 2'"), 9, 2,
          "item 2 stands still on its way through 'belt' because 'belt' has a speed of 0" },
        { FIVE("length='3' speed='1' down='time >= 2'"), 9, 3,
          "item 3 waits in 'line' because 'belt' is down" },
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *content = g_strconcat("<run end='30'/>", cases[i].content, nullptr);
        g_autoptr(SjProgram) program = sj_test_program(content);
        g_autoptr(SjRun) run = sj_run_new(program, 1);
        SjTime time = sj_time_from_units(cases[i].time);
        sj_run_advance(run, time, G_MAXUINT64);
        g_autoptr(SjWhy) why = sj_why_item(run, time, cases[i].item);
        g_autofree char *text = sj_chain_text(why->chains->pdata[0]);
        sj_assert_contains(text, cases[i].words);
    }
}

static void test_item_states(void)
{
    g_autoptr(SjProgram) program = sj_test_program(
        LINE("interval='5' first='0' limit='2'", "length='10' speed='1'", "time >= 20"));
    g_autoptr(SjRun) run = sj_run_new(program, 1);
    static const struct {
        double time;
        SjItemState first, second;
    } moments[] = { { 6, SJ_ITEM_TIME_DELAYED, SJ_ITEM_TIME_DELAYED },
                    { 13, SJ_ITEM_CONDITION_DELAYED, SJ_ITEM_TIME_DELAYED },
                    { 14, SJ_ITEM_CONDITION_DELAYED, SJ_ITEM_CONDITION_DELAYED } };
    for (guint i = 0; i < G_N_ELEMENTS(moments); i++) {
        g_autoptr(GArray) views = g_array_new(false, false, sizeof(SjItemView));
        sj_run_advance(run, sj_time_from_units(moments[i].time), G_MAXUINT64);
        g_assert_cmpuint(sj_run_contents(run, BELT, nullptr, 2, views), ==, 2);
        const SjItemView *items = &g_array_index(views, SjItemView, 0);
        g_assert_cmpint(items[0].state, ==, moments[i].first);
        g_assert_cmpint(items[1].state, ==, moments[i].second);
        g_assert_cmpint(items[1].due, ==, i == 0 ? sj_time_from_units(15) : SJ_NEVER);
    }
}

int main(int argc, char **argv)
{
    sj_test_init(&argc, &argv);
    g_test_add_func("/conveyor/worked-examples", test_worked_examples);
    g_test_add_func("/conveyor/no-drift", test_no_drift);
    g_test_add_func("/conveyor/against-a-plain-belt", test_against_a_plain_belt);
    g_test_add_func("/conveyor/positions-are-bounded", test_positions_are_bounded);
    g_test_add_func("/conveyor/explanations", test_explanations);
    g_test_add_func("/conveyor/item-states", test_item_states);
    return g_test_run();
}

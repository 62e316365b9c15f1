#include "study/study.h"
#include "tests/support/player.h"
#include "tests/support/support.h"

/* Every move in this model has two hops, but for those into the exit. */
#define STEADY(interval)                                                                           \
    SJ_TEST_STATION("interval='" interval "'", "delay='" interval "' capacity='unlimited'")

static SjSnapshot *next_snapshot(SjPlayer *player)
{
    SjSnapshot *snapshot;
    while (!(snapshot = sj_player_take_snapshot(player)))
        g_usleep(200);
    g_assert_cmpuint(snapshot->n_hops, <=, SJ_SNAPSHOT_MOST_HOPS);
    return snapshot;
}

static SjSnapshot *await_rest(SjPlayer *player)
{
    for (;;) {
        g_autoptr(SjSnapshot) snapshot = next_snapshot(player);
        if (snapshot->state != SJ_PLAYER_PLAYING) {
            g_assert_nonnull(snapshot->summary);
            return g_steal_pointer(&snapshot);
        }
    }
}

static void assert_as_plain_run(SjProgram *program, const SjSnapshot *last, SjPlayerState state)
{
    g_assert_cmpint(last->state, ==, state);
    g_autoptr(SjSummary) plain = sj_replicate(program, &(SjStudyOptions){ .jobs = 1 });
    sj_assert_same_summary(last->summary, plain);
}

static void test_steps(void)
{
    g_autoptr(SjProgram) program =
        sj_test_program("<run end='100'/>" SJ_TEST_STATION("interval='10'", "delay='4'"));
    g_autoptr(SjPlayer) player = sj_test_player(program);
    g_autoptr(SjSnapshot) start = await_rest(player);
    g_assert_cmpint(start->state, ==, SJ_PLAYER_PAUSED);
    g_assert_cmpuint(start->events, ==, 0);
    g_assert_null(sj_player_take_snapshot(player));

    sj_test_step(player);
    g_autoptr(SjSnapshot) arrived = await_rest(player);
    g_assert_cmpint(arrived->time, ==, sj_time_from_units(10));
    g_assert_cmpfloat(arrived->progress, ==, 0.1);
    g_assert_cmpint(arrived->blocks[2].working, ==, 1);
    g_assert_cmpuint(arrived->n_hops, ==, 2);
    g_assert_cmpuint(arrived->hops[0].from, ==, 0);
    g_assert_cmpuint(arrived->hops[1].to, ==, 2);

    sj_test_step(player);
    sj_test_step(player);
    g_autoptr(SjSnapshot) later = await_rest(player);
    g_assert_cmpint(later->time, ==, sj_time_from_units(20));
    g_assert_cmpuint(later->n_hops, ==, 3);
    g_assert_cmpfloat(sj_summary_value(later->summary, sj_test_result(program, "done.count"), 1),
                      ==, 1);
}

static void test_stepping_to_the_end(void)
{
    g_autoptr(SjProgram) program =
        sj_test_program("<run end='60' warmup='10' replications='4'/>" SJ_TEST_MM1);
    g_autoptr(SjPlayer) player = sj_test_player(program);
    g_autoptr(SjSnapshot) snapshot = await_rest(player);
    while (snapshot->state == SJ_PLAYER_PAUSED) {
        sj_test_step(player);
        sj_snapshot_free(snapshot);
        snapshot = await_rest(player);
    }
    assert_as_plain_run(program, snapshot, SJ_PLAYER_ENDED);
    g_assert_cmpfloat(snapshot->progress, ==, 1);
    g_assert_cmpuint(snapshot->replications_done, ==, 4);
}

static void test_meddling_changes_nothing(void)
{
    static const double speeds[] = { 0, 1, 1e3, 1e5, 1e5, 1e6, 1e300, INFINITY };
    g_autoptr(SjProgram) program =
        sj_test_program("<run end='6e4' warmup='100' replications='12'/>" SJ_TEST_MM1);
    for (guint32 seed = 1; seed <= 4; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(SjPlayer) player = sj_test_player(program);
        g_autoptr(SjSnapshot) snapshot = next_snapshot(player);
        while (snapshot->state != SJ_PLAYER_ENDED) {
            static void (*const orders[])(SjPlayer *) = { sj_player_play, sj_player_play,
                                                          sj_player_pause, sj_test_step };
            sj_player_set_speed(player, speeds[g_rand_int(random) % G_N_ELEMENTS(speeds)]);
            orders[g_rand_int(random) % G_N_ELEMENTS(orders)](player);
            SjTime before = snapshot->time;
            sj_snapshot_free(snapshot);
            snapshot = next_snapshot(player);
            g_assert_cmpint(snapshot->time, >=, before);
        }
        assert_as_plain_run(program, snapshot, SJ_PLAYER_ENDED);
    }
}

static void test_clock_runs_between_events(void)
{
    g_autoptr(SjProgram) program = sj_test_program("<run end='2e9'/>" STEADY("1e9"));
    g_autoptr(SjPlayer) player = sj_test_player(program);
    sj_player_set_speed(player, 100);
    gint64 began = g_get_monotonic_time();
    sj_player_play(player);
    for (SjTime time = 0; time < sj_time_from_units(5);) {
        g_autoptr(SjSnapshot) snapshot = next_snapshot(player);
        time = snapshot->time;
        g_assert_cmpint(snapshot->state, ==, SJ_PLAYER_PLAYING);
        g_assert_cmpuint(snapshot->events, ==, 0);
        double seconds = (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;
        g_assert_cmpfloat(sj_time_to_units(time), <=, 100 * seconds);
    }
}

static void test_outpaced(void)
{
    g_autoptr(SjProgram) program = sj_test_program("<run end='1e9'/>" STEADY("0.001"));
    g_autoptr(SjPlayer) player = sj_test_player(program);
    sj_player_set_speed(player, 1e12);
    sj_player_play(player);
    for (guint frames = 0; frames < 5;) {
        g_autoptr(SjSnapshot) snapshot = next_snapshot(player);
        g_assert_cmpfloat(sj_time_to_units(snapshot->time), <=, 0.001 * (double)snapshot->events);
        for (guint i = 0; i < snapshot->n_hops; i++) {
            const SjHop *hop = &snapshot->hops[i];
            if (hop->to == 1)
                g_assert_true(i + 1 < snapshot->n_hops && hop[1].move == hop->move);
            if (hop->from == 1)
                g_assert_true(i > 0 && hop[-1].move == hop->move);
        }
        frames += snapshot->n_hops > 0;
    }

    sj_player_set_speed(player, INFINITY);
    sj_player_pause(player);
    sj_snapshot_free(await_rest(player));
    sj_player_play(player);
    g_autoptr(SjSnapshot) unanimated = next_snapshot(player);
    g_assert_cmpint(unanimated->state, ==, SJ_PLAYER_PLAYING);
    g_assert_cmpuint(unanimated->n_hops, ==, 0);
}

static void test_pause_among_replications(void)
{
    g_autoptr(SjProgram) program =
        sj_test_program("<run end='1e4' replications='500000'/>" SJ_TEST_MM1);
    g_autoptr(SjPlayer) player = sj_test_player(program);
    sj_player_set_speed(player, INFINITY);
    sj_player_play(player);
    for (guint done = 0; done < 2;) {
        g_autoptr(SjSnapshot) snapshot = next_snapshot(player);
        done = snapshot->replications_done;
    }
    sj_player_pause(player);
    g_autoptr(SjSnapshot) paused = await_rest(player);
    g_assert_cmpuint(sj_summary_replications(paused->summary), ==, paused->replications_done);
    g_usleep(20000);
    sj_player_pause(player);
    g_autoptr(SjSnapshot) still = await_rest(player);
    g_assert_cmpuint(still->replications_done, ==, paused->replications_done);
    sj_player_play(player);
}

static void test_failure(void)
{
    static const char *const models[] = {
        "<run end='99' replications='3'/>" SJ_TEST_STATION("interval='1'", "delay='5 - time'"),
        "<run end='99' replications='999'/>" SJ_TEST_STATION("interval='1'",
                                                             "delay='uniform(0, 1) - 0.0005'"),
    };
    for (gsize i = 0; i < G_N_ELEMENTS(models); i++) {
        g_autoptr(SjProgram) program = sj_test_program(models[i]);
        g_autoptr(SjPlayer) player = sj_test_player(program);
        sj_player_set_speed(player, 1e4);
        sj_player_play(player);
        g_autoptr(SjSnapshot) last = await_rest(player);
        assert_as_plain_run(program, last, SJ_PLAYER_FAILED);
    }
}

int main(int argc, char **argv)
{
    sj_test_init(&argc, &argv);
    g_test_add_func("/player/steps", test_steps);
    g_test_add_func("/player/stepping-to-the-end", test_stepping_to_the_end);
    g_test_add_func("/player/meddling-changes-nothing", test_meddling_changes_nothing);
    g_test_add_func("/player/clock-runs-between-events", test_clock_runs_between_events);
    g_test_add_func("/player/outpaced", test_outpaced);
    g_test_add_func("/player/pause-among-replications", test_pause_among_replications);
    g_test_add_func("/player/failure", test_failure);
    return g_test_run();
}

/* `sojourn warmup`, `batch-means`, `optimise` and `run --precision`. */
#include "process.h"

#define DESK(rest)                                                                                 \
    "<run end='600' warmup='100'/><parameter name='staff' value='6'/>" SJ_TEST_STATION(            \
        "interval='exponential(1)'",                                                               \
        "delay='exponential(3.3)' capacity='staff'") "<result name='cost' value='10 * "            \
                                                     "staff'/>" rest
#define CHEAPEST(most)                                                                             \
    "<objective result='cost'/><decision parameter='staff' min='1' max='" most "'/>"               \
    "<constraint result='line.wait.mean' at-most='60 s'/>"

static void test_planning(void)
{
    sj_write_model(DESK(""));
    sj_assert_mentions("sojourn run model.xml --precision work.utilization=50% | head -1",
                       " 60 replications");
    sj_assert_mentions(
        "sojourn run model.xml --json --precision line.wait.mean=1e-6 --max-replications 45 2>&1",
        "\"code\": \"imprecise\"");
    sj_assert_refuses("sojourn run model.xml --precision line.wait.mean", 2, "half-width");
    sj_assert_refuses("sojourn run model.xml --precision line.wait=5%", 1, "'line.wait.mean'");
    sj_assert_mentions("sojourn run model.xml --precision line.wait.p90=50%", "line.wait.p90 is ");
    sj_assert_refuses("sojourn run model.xml --precision =5%", 1, "there is no result ''");
    sj_assert_refuses("sojourn run model.xml $(seq -f '--precision line.wait.p1_%g1=5%%' 200)", 1,
                      "[limit]");
    sj_assert_mentions("sojourn warmup model.xml --set work.delay=50 --set staff=99",
                       "--set 'run.warmup=");
    sj_assert_mentions("sojourn warmup model.xml --set staff=1 2>&1", "too short to tell");
    sj_assert_mentions(
        "sojourn batch-means model.xml --set run.end=40100 --result work.utilization",
        " batches of ");
    sj_assert_refuses("sojourn run model.xml --set staff=2 >&2", 0,
                      "line: the queue here rose all through the run");
}

static void test_optimise(void)
{
    sj_write_model(DESK(CHEAPEST("12")));
    sj_assert_mentions("sojourn optimise model.xml", "Best: staff = 5\n");
    g_autofree char *one = sj_shell_output("sojourn optimise model.xml --json --jobs 1");
    g_autofree char *kept =
        sj_shell_output("sojourn optimise model.xml --json --jobs 3 --journal kept");
    g_autofree char *resumed = sj_shell_output("sojourn optimise model.xml --json --journal kept");
    sj_assert_contains(one, "\"best\": {\"values\": {\"staff\": 5}");
    g_assert_cmpstr(one, ==, kept);
    g_assert_cmpstr(one, ==, resumed);

    sj_write_model(DESK(CHEAPEST("3")));
    sj_assert_refuses("sojourn optimise model.xml >&2", 1, "Nothing meets the constraints");
    sj_write_model(DESK(""));
    sj_assert_refuses("sojourn optimise model.xml", 1, "needs an objective");
}

int main(int argc, char **argv)
{
    sj_test_init(&argc, &argv);
    g_test_add_func("/cli/planning", test_planning);
    g_test_add_func("/cli/optimise", test_optimise);
    return g_test_run();
}

/* Journals and ranks. */
#include "process.h"
#include "study/journal.h"

#include <glib/gstdio.h>
#include <signal.h>

/* With groups, a histogram, a data file, and a warning in some replications. */
#define MODEL(run)                                                                                 \
    "<run " run "/><parameter name='mean' value='1'/>"                                             \
    "<block id='door' type='create' interval='exponential(1.25)'/>"                                \
    "<block id='listed' type='create' file='rows.csv'/>"                                           \
    "<block id='mark' type='set'>"                                                                 \
    "<assign to='item.kind' value=\"discrete('a', 500, 'rare', 1)\"/></block>"                     \
    "<block id='line' type='queue'><report of='wait' by='item.kind' bins='8'/></block>"            \
    "<block id='work' type='activity' delay='exponential(mean)'/><block id='done' type='exit'/>"   \
    "<wire from='door' to='mark'/><wire from='listed' to='mark'/><wire from='mark' to='line'/>"    \
    "<wire from='line' to='work'/><wire from='work' to='done'/>\n\n"                               \
    "<block id='few' type='create' interval='1' first='uniform(0, 400)' limit='2'/>"               \
    "<block id='a' type='activity' delay='2'/><block id='b' type='activity' delay='5'/>"           \
    "<wire from='few' to='a'/><wire from='a' to='b'/><wire from='b' to='a'/>"

/* Shared memory and the loopback alone, with no time spent looking for other hardware. Open MPI
 * leaks, and is not ours to mend. */
#define MPIRUN(n)                                                                                  \
    "ASAN_OPTIONS=detect_leaks=0 HWLOC_PLUGINS_PATH=/none HWLOC_COMPONENTS=-linuxio "              \
    "mpirun --allow-run-as-root --oversubscribe --bind-to none "                                   \
    "--mca plm isolated --mca pml ob1 --mca btl self,vader --mca oob_tcp_if_include lo "           \
    "--mca coll basic,libnbc --mca osc sm --mca odls_base_sigkill_timeout 0 -n " #n " "

/* Leaves a rank only the variables by which srun would tell it that it is one. */
#define AS_SLURM                                                                                   \
    "sh -c 'export SLURM_STEP_NUM_TASKS=$OMPI_COMM_WORLD_SIZE "                                    \
    "SLURM_PROCID=$OMPI_COMM_WORLD_RANK; "                                                         \
    "exec env -u OMPI_COMM_WORLD_SIZE -u OMPI_COMM_WORLD_RANK \"$@\"' - "

static void write_model(const char *content)
{
    sj_test_write("rows.csv", "time\n1\n2\n");
    sj_write_model(content);
}

static void assert_succeeds(const char *script)
{
    g_free(sj_shell_output(script));
}

/* The number in what the script prints after `before`. */
static guint64 number_after(const char *before, const char *script)
{
    g_autofree char *output = sj_shell_output(script);
    sj_assert_contains(output, before);
    return g_ascii_strtoull(strstr(output, before) + strlen(before), nullptr, 10);
}

#define RESUME "sojourn run model.xml --journal kept --json "
#define SAME "> again 2>said; cmp plain again; cat said"

/* Returns once the script's journal has that many bytes. */
static GPid start_with_journal(const char *script, goffset size)
{
    GPid process = sj_shell_start(script, -1);
    GStatBuf file = {};
    while (g_stat(sj_test_path("kept"), &file) != 0 || file.st_size < size)
        g_usleep(200);
    return process;
}

static void test_killed(void)
{
    write_model(MODEL("end='8000' replications='60'"));
    GPid process = start_with_journal("exec nice -n 19 " RESUME "--jobs 1", 5000);
    kill(process, SIGSTOP);
    sj_assert_refuses(RESUME, 1, "another run is using it");
    kill(process, SIGKILL);
    g_assert_cmpint(sj_shell_wait(process), ==, -SIGKILL);
    guint64 left = number_after("after ", "sojourn run model.xml --json > plain; " RESUME SAME);
    g_assert_true(left > 0 && left < 60);
}

static void test_resumed(void)
{
    write_model(MODEL("end='200' replications='40'"));
    assert_succeeds("sojourn run model.xml --json > plain; grep -q deadlock plain; "
                    "grep -q rare plain; " RESUME SAME "; cp kept whole");
    g_assert_cmpuint(number_after("after ", RESUME SAME "; cmp kept whole"), ==, 40);
    assert_succeeds("sojourn run model.xml --all > table; "
                    "sojourn run model.xml --all --journal kept | cmp - table");

    g_assert_cmpuint(number_after("after ", "truncate -s -9 kept; " RESUME SAME), ==, 39);
    g_assert_cmpuint(number_after("after ", "truncate -s +4096 kept; " RESUME SAME), ==, 40);
    guint64 left = number_after("after ", "printf 'damage' | dd of=kept bs=1 seek=20000 "
                                          "conv=notrunc 2>said; " RESUME "--jobs 3 " SAME);
    g_assert_true(left > 0 && left < 40);
    assert_succeeds("for size in 0 7 16 30 200; do truncate -s $size kept; " RESUME SAME "; done");
}

#define SCENARIOS "sojourn scenarios model.xml --vary 'mean=0.5, 0.7, 1' --json "

static void test_scenarios_resumed(void)
{
    write_model(MODEL("end='200' replications='10'"));
    guint64 left = number_after("after ", SCENARIOS "> plain; " SCENARIOS "--journal kept " SAME
                                                    "; truncate -s -9000 kept; " SCENARIOS
                                                    "--journal kept " SAME);
    g_assert_true(left > 10 && left < 30);
}

#define PRECISE "sojourn run model.xml --json --precision line.wait.mean=10% "

static void test_precision_resumed(void)
{
    write_model(MODEL("end='200'"));
    guint64 all = number_after("after ", PRECISE "> plain; " PRECISE "--journal kept; " PRECISE
                                                 "--journal kept " SAME);
    guint64 left = number_after("after ", "truncate -s $(($(wc -c < kept) / 2 + 3)) kept; " PRECISE
                                          "--journal kept " SAME);
    g_assert_true(left > 0 && left < all);
}

#define OPTIMISE "sojourn optimise model.xml --json "

#define SEARCH(run, goal)                                                                          \
    "<run " run "/><parameter name='staff' value='2'/>"                                            \
    "<result name='cost' value='staff + 5 * line.length.mean'/>" goal SJ_TEST_STATION(             \
        "interval='exponential(1)'", "capacity='staff' delay='exponential(1.5)'")

static void write_search(void)
{
    sj_write_model(SEARCH("end='50'", "<objective result='cost' budget='300'/>"
                                      "<decision parameter='staff' min='2' max='6'/>"));
    assert_succeeds(OPTIMISE "> plain");
}

/* The constraint is on its very edge, so the search would take very long. */
static void test_search_interrupted(void)
{
    sj_write_model(SEARCH("end='2000'", "<objective result='cost' budget='1000000'/>"
                                        "<decision parameter='staff' min='2' max='3'/>"
                                        "<constraint result='source.created' at-least='2000'/>"));
    GPid process = start_with_journal("exec " OPTIMISE "--journal kept > found", 30000);
    kill(process, SIGINT);
    g_assert_cmpint(sj_shell_wait(process), ==, 1);
    g_autofree char *found = sj_test_read(sj_test_path("found"));
    sj_assert_contains(found, "{\"outcome\": \"cancelled\"");
    sj_assert_contains(found, "\"best\": null,\n \"search\": [\n  {\"values\": {\"staff\": ");
}

static void test_search_resumed(void)
{
    write_search();
    guint64 all =
        number_after("after ", OPTIMISE "--journal kept; " OPTIMISE "--journal kept " SAME);
    guint64 left = number_after("after ", "truncate -s $(($(wc -c < kept) / 2)) kept; " OPTIMISE
                                          "--journal kept " SAME);
    g_assert_true(left > 0 && left < all);
}

static void test_changes_refused(void)
{
    write_model(MODEL("end='50' replications='3'"));
    assert_succeeds(RESUME "; cp kept whole");
    sj_assert_refuses(RESUME "--seed 2", 1, "begun with no options, and this run has --seed 2");
    sj_assert_refuses(RESUME "--set mean=0.5", 1, "this run has --set mean=0.5");
    sj_assert_refuses("echo 3 >> rows.csv; " RESUME, 1, "'rows.csv' has changed");
    write_model(MODEL("end='51' replications='3'"));
    sj_assert_refuses(RESUME, 1, "the model has changed");
    sj_assert_refuses("sojourn run model.xml --journal model.xml", 1, "not a journal");
    sj_assert_refuses(RESUME "--items items.csv", 2, "--items");
    assert_succeeds("cmp kept whole; sojourn check model.xml");

    g_autoptr(GError) error = nullptr;
    SjJournalHead other_build = { SJ_VERSION " (build 0)", "", "", "" };
    sj_journal_free(sj_journal_open(sj_test_path("old"), &other_build, &error));
    sj_assert_refuses("sojourn run model.xml --journal old", 1,
                      "begun by Sojourn " SJ_VERSION " (build 0), and this is " SJ_VERSION
                      " (build ");
}

#define OTHER_DATA                                                                                 \
    MODEL("end='50' replications='3'")                                                             \
    "<vary of='listed.file' values='other.csv, rows.csv'/>"

static void test_data_of_scenarios(void)
{
    write_model(OTHER_DATA);
    assert_succeeds("printf 'time\\n7\\n' > other.csv; sojourn scenarios model.xml --journal kept");
    sj_assert_refuses("sojourn scenarios model.xml --out other.csv", 2, "a scenario's data");
#ifdef SJ_HAVE_REPORT
#define REPORT "sojourn report model.xml --output "
    assert_succeeds(REPORT "plain; grep -q $(sha256sum < other.csv | cut -c1-64) plain");
    g_assert_cmpuint(number_after("after ", REPORT "- --journal kept " SAME), ==, 6);
    sj_assert_refuses(REPORT "other.csv", 2, "a scenario's data");
#endif
    sj_assert_refuses("echo 8 >> other.csv; sojourn scenarios model.xml --journal kept", 1,
                      "'other.csv' has changed");
}

static void test_full_disk(void)
{
    write_model(MODEL("end='200' replications='40'"));
    sj_assert_refuses("ulimit -f 40; " RESUME, 1, "cannot write the journal 'kept'");
    guint64 left = number_after("after ", "sojourn run model.xml --json > plain; " RESUME SAME);
    g_assert_true(left > 0 && left < 40);
}

static void test_no_silent_copies(void)
{
    write_model(MODEL("end='5'"));
#define WITHOUT_MPI "cp \"$(command -v sojourn)\" .; "
    sj_assert_refuses(WITHOUT_MPI "PMI_SIZE=2 PMI_RANK=0 ./sojourn run model.xml", 1,
                      "without MPI");
    sj_assert_refuses("SLURM_STEP_NUM_TASKS=4 SLURM_PROCID=0 sojourn trace model.xml", 1,
                      "started as 4 ranks");
    assert_succeeds("test -z \"$(PMI_SIZE=2 PMI_RANK=1 ./sojourn run model.xml)\"; "
                    "PMI_SIZE=2 SOJOURN_ALONE=1 ./sojourn run model.xml | grep -q fingerprint; "
                    "SLURM_NTASKS=4 ./sojourn run model.xml | grep -q fingerprint");
}

#ifdef SJ_HAVE_MPI
static void test_ranks(void)
{
    write_model(MODEL("end='200' replications='100'"));
    assert_succeeds("sojourn run model.xml --json --jobs 1 > plain 2> warnings");
    g_assert_cmpuint(number_after("2 ranks ran from ", MPIRUN(2) RESUME SAME), >, 0);
    assert_succeeds("grep -v ranks said | cmp - warnings");
    g_assert_cmpuint(
        number_after("after ", "truncate -s 50000 kept; " MPIRUN(3) RESUME "--jobs 2 " SAME), <,
        100);
    g_assert_cmpuint(number_after("after ", RESUME SAME), ==, 100);
    g_assert_cmpuint(number_after("from ", SCENARIOS "> plain; " MPIRUN(2) AS_SLURM SCENARIOS SAME),
                     >, 0);
    assert_succeeds("sojourn run model.xml > plain; TERM=xterm NO_COLOR= " MPIRUN(
        2) "sojourn run model.xml " SAME);
    g_assert_cmpuint(number_after("from ", PRECISE "> plain; " MPIRUN(2) PRECISE SAME), >, 0);
    write_search();
    g_assert_cmpuint(number_after("from ", MPIRUN(2) OPTIMISE SAME), >, 0);
}

static void test_ranks_fail(void)
{
    write_model(MODEL("end='200' replications='300'"));
#define FAILING "sojourn run model.xml --set 'work.delay=if(chance(0.0001), -1, 1)'"
    assert_succeeds("if " FAILING " 2> plain; then exit 1; fi");
    g_autofree char *plain = sj_test_read(sj_test_path("plain"));
    sj_assert_refuses(MPIRUN(3) FAILING, 1, plain);
    sj_assert_refuses(MPIRUN(1) "sojourn run model.xml : -n 1 sojourn run model.xml --seed 9", 1,
                      "differ in their commands");
}
#endif

int main(int argc, char **argv)
{
    sj_test_init(&argc, &argv);
    g_test_add_func("/journal/killed", test_killed);
    g_test_add_func("/journal/resumed", test_resumed);
    g_test_add_func("/journal/scenarios", test_scenarios_resumed);
    g_test_add_func("/journal/precision", test_precision_resumed);
    g_test_add_func("/journal/search", test_search_resumed);
    g_test_add_func("/journal/search-interrupted", test_search_interrupted);
    g_test_add_func("/journal/data-of-scenarios", test_data_of_scenarios);
    g_test_add_func("/journal/changes-refused", test_changes_refused);
    g_test_add_func("/journal/full-disk", test_full_disk);
    g_test_add_func("/ranks/no-silent-copies", test_no_silent_copies);
#ifdef SJ_HAVE_MPI
    g_test_add_func("/ranks/same-numbers", test_ranks);
    g_test_add_func("/ranks/fail", test_ranks_fail);
#endif
    return g_test_run();
}

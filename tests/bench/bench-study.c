/* Whole studies of the bank example, through `sojourn run`: on two threads and two ranks, as many
 * short replications against one long one, and in memory. */
#include "tests/bench/apart.h"

#include <glib/gstdio.h>
#include <math.h>
#include <stdio.h>
#include <unistd.h>

constexpr int TRIES = 3;

#define MPIRUN                                                                                     \
    "mpirun --allow-run-as-root --mca plm isolated --mca pml ob1 --mca btl self,vader "            \
    "--mca oob_tcp_if_include lo -n 2"
#define SHORT "--replications 100000"
#define LONG "--replications 200 --set 'run.end=4000 h'"
#define LONGER "--replications 1000 --set 'run.end=4000 h'"

static const char *model;

typedef struct {
    double clock, processor, bytes;
} Best;

static Best measure(const char *before, const char *options)
{
    g_autofree char *program = g_shell_quote(SJ_PROGRAM), *path = g_shell_quote(model);
    g_autofree char *script = g_strjoin(" ", before, program, "run", path, options, nullptr);
    Best best = { INFINITY, INFINITY, INFINITY };
    for (int i = 0; i < TRIES; i++) {
        gint64 began = g_get_monotonic_time();
        SjCost cost = sj_cost_of_script(script);
        best = (Best){ fmin(best.clock, (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC),
                       fmin(best.processor, cost.seconds), fmin(best.bytes, cost.bytes) };
    }
    return best;
}

static void compare_cores(const char *title, const char *options)
{
    g_autofree char *on_one = g_strconcat(options, " --jobs 1", nullptr);
    g_autofree char *on_two = g_strconcat(options, " --jobs 2", nullptr);
    double one = measure("", on_one).clock, two = measure("", on_two).clock;
    printf("%s: one thread %.2f s; two threads %.2f s, %.2fx\n", title, one, two, one / two);
#ifdef SJ_HAVE_MPI
    double start = measure(MPIRUN, "--replications 1").clock,
           ranks = measure(MPIRUN, options).clock;
    printf("  two ranks %.2f s, %.2fx; less MPI's start and end of %.2f s, %.2fx\n", ranks,
           one / ranks, start, one / (ranks - start));
#endif
}

int main(int argc, char **argv)
{
    g_assert(argc == 2);
    model = argv[1];
    compare_cores("100,000 days", SHORT);
    compare_cores("200 runs of 4,000 h", LONG);
    compare_cores("1,000 runs of 4,000 h", LONGER);
#ifdef SJ_HAVE_MPI
    printf("Of MPI's start and end, mpirun alone takes %.2f s\n",
           measure(MPIRUN " true", "").clock);
#endif

    double many = measure("", "--jobs 1 --replications 10000").processor;
    double one = measure("", "--replications 1 --set 'run.end=80000 h'").processor;
    printf("10,000 days %.3f s; one run as long %.3f s; ratio %.2f\n", many, one, many / one);

    g_autofree char *journal = nullptr;
    g_assert_no_errno(close(g_file_open_tmp("sojourn-XXXXXX", &journal, nullptr)));
    g_setenv("JOURNAL", journal, true);
    const char *options = "--jobs 1 --replications 10000 --journal \"$JOURNAL\"";
    double kept = measure("rm \"$JOURNAL\";", options).processor;
    printf("10,000 days into a journal %.3f s; out of it %.3f s\n", kept,
           measure("", options).processor);
    g_remove(journal);

    for (int hours = 800; hours <= 800000; hours *= 10) {
        g_autofree char *length = g_strdup_printf("--replications 1 --set 'run.end=%d h'", hours);
        printf("One run of %d h: %.1f MB\n", hours, measure("", length).bytes / 1e6);
    }
    return 0;
}

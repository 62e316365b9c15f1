#include "model/commands.h"
#include "model/content.h"
#include "model/script.h"
#include "study/experiment.h"
#include "study/planning/precision.h"
#include "study/shelf.h"
#include "tests/support/scripts.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>
#include <utime.h>

#define MODEL                                                                                      \
    "<run end='50' replications='20'/><parameter name='mean' value='1'/>"                          \
    "<block id='listed' type='create' file='rows.csv'/>"                                           \
    "<wire from='listed' to='line'/>" SJ_TEST_STATION("interval='exponential(1.25)'",              \
                                                      "delay='exponential(mean)'")

enum { ALL = 40, PART = 15 };

static SjShelfLimits usual_limits;
static const char *edition;
static SjOverride scenarios[2]; /* the first may have no address */

typedef struct {
    SjSavedWork *work;
    SjExperiment *experiment;
    guint n_run, stop_at;
} Window;

static void close_window(Window *window)
{
    g_clear_pointer(&window->experiment, sj_experiment_free);
    g_clear_pointer(&window->work, sj_saved_work_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Window, close_window)

static char *name_edition(void)
{
    return g_strdup(edition);
}

static SjDocument *begin_with(const char *model)
{
    sj_shelf_limits.count = 0;
    sj_shelf_tidy();
    sj_shelf_limits = usual_limits;
    sj_shelf_limits.patience = sj_shelf_limits.spare = 0;
    edition = "first";
    scenarios[0] = (SjOverride){};
    scenarios[1] = (SjOverride){ "mean", "0.5" };
    sj_test_write("rows.csv", "time\n1\n2\n");
    g_autofree char *text = sj_test_model_text(model);
    g_autoptr(SjDiagnostics) faults = sj_diagnostics_new();
    return sj_document_load(sj_test_write("model.xml", text), faults);
}

static SjDocument *begin(void)
{
    return begin_with(MODEL);
}

static SjExperiment *new_experiment(const SjDocument *document)
{
    SjExperiment *experiment = sj_experiment_new(document);
    for (guint i = 0; i < G_N_ELEMENTS(scenarios); i++) {
        sj_experiment_add(experiment,
                          &(SjVariant){ "", &scenarios[i], scenarios[i].address != nullptr });
        g_assert_false(sj_experiment_has_failed(experiment, i));
    }
    return experiment;
}

static bool count(const SjExperiment *experiment, SjJob job, const SjRunOutcome *outcome,
                  gpointer data)
{
    Window *window = data;
    return ++window->n_run != window->stop_at;
}

/* Unless it is stopped, it must give what a study with no saved work does. */
static SjSavedWorkNews run_in(Window *window, const SjDocument *document, guint stop_at)
{
    *window = (Window){ sj_saved_work_new(document, "Test", name_edition), new_experiment(document),
                        .stop_at = stop_at };
    sj_experiment_save_work(window->experiment, window->work);
    SjExperimentOptions options = { .jobs = 1, .ended = count, .data = window };
    if (sj_experiment_run(window->experiment, &options)) {
        sj_saved_work_discard(window->work);
        g_autoptr(SjExperiment) plain = new_experiment(document);
        sj_experiment_run(plain, nullptr);
        for (guint i = 0; i < sj_experiment_count(plain); i++) {
            g_autoptr(SjSummary) first = sj_experiment_summarize(plain, i);
            g_autoptr(SjSummary) second = sj_experiment_summarize(window->experiment, i);
            sj_assert_same_summary(first, second);
        }
        g_assert_cmpuint(window->n_run + sj_saved_work_news(window->work).taken_over, ==, ALL);
    }
    return sj_saved_work_news(window->work);
}

static SjSavedWorkNews run(const SjDocument *document, guint stop_at)
{
    g_auto(Window) window = {};
    return run_in(&window, document, stop_at);
}

static void set_mean(SjDocument *document, const char *value)
{
    g_assert_true(sj_command_override(document, "mean", value, nullptr));
}

static void test_resumed(void)
{
    g_autoptr(SjDocument) document = begin();
    g_assert_cmpuint(run(document, PART).taken_over, ==, 0);
    g_assert_cmpuint(run(document, 5).taken_over, ==, PART);
    sj_document_mark_unsaved(document, sj_test_path("renamed.xml"));
    g_assert_cmpuint(run(document, 0).taken_over, ==, PART + 5);
    g_assert_true(sj_shelf_is_empty());
}

static void test_short(void)
{
    g_autoptr(SjDocument) document = begin();
    sj_shelf_limits.patience = G_TIME_SPAN_HOUR;
    run(document, PART);
    g_autofree char *folder = g_build_filename(g_get_user_state_dir(), "sojourn", nullptr);
    g_assert_false(g_file_test(folder, G_FILE_TEST_EXISTS));
}

static void assert_outdated(const SjDocument *document)
{
    SjSavedWorkNews news = run(document, 0);
    g_assert_true(news.is_outdated);
    g_assert_cmpuint(news.taken_over, ==, 0);
    g_assert_false(run(document, PART).is_outdated);
}

static void test_changed(void)
{
    g_autoptr(SjDocument) document = begin();
    run(document, PART - 1);
    set_mean(document, "0.9");
    assert_outdated(document);
    sj_edit_undo(document);
    g_assert_cmpuint(run(document, 1).taken_over, ==, PART - 1);
    sj_test_write("rows.csv", "time\n1\n30\n");
    assert_outdated(document);
    edition = "second";
    assert_outdated(document);
}

#define RICH_MODEL                                                                                 \
    "<run end='50' replications='20'/><parameter name='mean' value='1'/>"                          \
    "<definition name='desk'><block id='in' type='inlet'/><block id='out' type='outlet'/>"         \
    "<block id='serve' type='activity' delay='0.1'/>"                                              \
    "<wire from='in' to='serve'/><wire from='serve' to='out'/></definition>"                       \
    "<block id='source' type='create' interval='exponential(2)'/>"                                 \
    "<block id='mark' type='set'><assign to='item.kind' value=\"discrete('a', 1, 'b', 1)\"/>"      \
    "<assign to='item.size' value='discrete(1, 1, 2, 1)'/></block>"                                \
    "<block id='line' type='queue'><report of='wait' percentiles='90' within='1' "                 \
    "bins='4'/></block>"                                                                           \
    "<block id='work' type='activity' delay='exponential(mean)'/>"                                 \
    "<block id='first' type='desk'/><block id='done' type='exit'/>"                                \
    "<wire from='source' to='mark'/><wire from='mark' to='line'/><wire from='line' to='work'/>"    \
    "<wire from='work' to='first'/><wire from='first' to='s'/><wire from='s' "                     \
    "to='done'/>" SJ_TEST_SCRIPT("s", "",                                                          \
                                 "input 'in' output 'out' function process() wait(0.1) end")

static void test_each_input(void)
{
    g_autoptr(SjDocument) document = begin_with(RICH_MODEL);
    SjElement *root = sj_document_root(document), *settings = sj_element_child(root, "run", 0);
    SjElement *report = sj_diagram_find(root, "line")->children[0];
    const struct {
        SjElement *element;
        const char *name, *value;
    } edits[] = {
        { settings, "seed", "2" },
        { settings, "warmup", "10" },
        { settings, "end", "40" },
        { root, "time-unit", "h" },
        { report, "percentiles", "95" },
        { report, "within", "2" },
        { report, "bins", "5" },
        { sj_diagram_find(sj_element_child(root, "definition", 0), "serve"), "delay", "0.2" },
    };
    run(document, PART);
    for (gsize i = 0; i < G_N_ELEMENTS(edits); i++) {
        sj_edit_set(document, edits[i].element, edits[i].name, edits[i].value);
        assert_outdated(document);
    }
    sj_command_set_script(document, sj_diagram_find(root, "s"),
                          "input 'in' output 'out' function process() wait(0.2) end");
    assert_outdated(document);
    scenarios[1].value = "0.6";
    g_assert_cmpuint(run(document, 0).taken_over, ==, (PART + 1) / 2);
}

static void test_other_groups(void)
{
    g_autoptr(SjDocument) document = begin_with(RICH_MODEL);
    SjElement *compare = sj_element_new("compare");
    run(document, PART);
    sj_element_set(compare, "result", "line.wait.mean.kind['a'] ");
    sj_edit_insert(document, sj_document_root(document), 0, compare);
    assert_outdated(document);
    sj_edit_set(document, compare, "result", "line.wait.mean.size[1]");
    assert_outdated(document);
    sj_edit_set(document, compare, "result", "line.wait.mean.size[2]");
    g_assert_cmpuint(run(document, 0).taken_over, ==, PART);
}

/* The same two contents as before, in the same order, and the second under the first one's name. */
static void test_files_of_scenarios(void)
{
    g_autoptr(SjDocument) document = begin();
    sj_test_write("later.csv", "time\n3\n4\n5\n");
    scenarios[0] = (SjOverride){ "listed.file", "rows.csv" };
    scenarios[1] = (SjOverride){ "listed.file", "later.csv" };
    run(document, PART);
    sj_test_write("later.csv", "time\n6\n");
    g_assert_cmpuint(run(document, 0).taken_over, ==, (PART + 1) / 2);

    run(document, PART);
    sj_test_write("later.csv", "time\n1\n2\n");
    sj_test_write("rows.csv", "time\n6\n");
    scenarios[0].value = "later.csv";
    scenarios[1].value = "rows.csv";
    g_assert_cmpuint(run(document, 0).taken_over, ==, 0);
}

static void test_torn(void)
{
    g_autoptr(SjDocument) document = begin_with(RICH_MODEL);
    run(document, PART);
    g_autofree char *path = sj_shelf_find("");
    GStatBuf file;
    g_assert_no_errno(g_stat(path, &file));
    g_assert_no_errno(truncate(path, file.st_size - 9));
    g_assert_cmpuint(run(document, 3).taken_over, ==, PART - 1);
    g_assert_cmpuint(run(document, PART).taken_over, ==, PART + 2);
    g_assert_no_errno(truncate(path, 30));
    g_assert_cmpuint(run(document, PART).taken_over, ==, 0);
    g_assert_cmpuint(run(document, 0).taken_over, ==, PART);
}

/* nullptr if it is stopped. */
static SjSummary *reach(Window *window, const SjDocument *document, guint stop_at)
{
    static const SjTarget target = { .address = "line.wait.mean",
                                     .half_width = 0.1,
                                     .is_relative = true };
    *window = (Window){ sj_saved_work_new(document, "Test", name_edition),
                        sj_experiment_new(document), .stop_at = stop_at };
    sj_experiment_save_work(window->experiment, window->work);
    g_autoptr(SjDiagnostics) found = sj_diagnostics_new();
    guint variant =
        sj_precision_add_variant(window->experiment, &target, 1, SJ_PRECISION_USUAL_CAP);
    SjExperimentOptions options = { .jobs = 1, .ended = count, .data = window };
    if (!sj_precision_reach(window->experiment, variant, &target, 1, SJ_PRECISION_USUAL_CAP,
                            &options, found))
        return nullptr;
    sj_saved_work_discard(window->work);
    return sj_experiment_summarize(window->experiment, variant);
}

/* It is stopped in a later round than the first, and must decide on the same rounds again. */
static void test_precision(void)
{
    g_autoptr(SjDocument) document = begin();
    g_auto(Window) whole = {}, resumed = {};
    g_autoptr(SjSummary) first = reach(&whole, document, 0);
    guint part = whole.n_run * 2 / 3;
    g_assert_cmpuint(part, >, SJ_PRECISION_LEAST);
    g_assert_null(reach(&resumed, document, part));
    close_window(&resumed);
    g_autoptr(SjSummary) second = reach(&resumed, document, 0);
    sj_assert_same_summary(first, second);
    g_assert_cmpuint(sj_saved_work_news(resumed.work).taken_over, ==, part);
    g_assert_cmpuint(resumed.n_run, ==, whole.n_run - part);
}

static void test_other_results(void)
{
    g_autoptr(SjDocument) document = begin();
    SjElement *compare = sj_element_new("compare");
    run(document, PART);
    sj_element_set(compare, "result", "line.wait.mean");
    sj_edit_insert(document, sj_document_root(document), 0, compare);
    g_assert_cmpuint(run(document, 1).taken_over, ==, PART);
    for (const char *const *address = (const char *[]){ "line.wait.p90", "line.wait.p50", nullptr };
         *address; address++) {
        sj_edit_set(document, compare, "result", *address);
        assert_outdated(document);
    }
}

static void test_same_content(void)
{
    g_autoptr(SjDocument) document = begin();
    SjElement *root = sj_document_root(document), *block = sj_element_child(root, "block", 1);
    g_autoptr(GBytes) before = sj_document_content(document);
    sj_edit_set(document, block, "x", "300");
    sj_edit_insert(document, root, 0, sj_element_new("note"));
    sj_edit_set(document, block, "type", nullptr);
    sj_edit_set(document, block, "type", "create");
    g_assert_true(sj_document_save(document, sj_test_path("saved.xml"), nullptr));
    g_autoptr(SjDiagnostics) faults = sj_diagnostics_new();
    g_autoptr(SjDocument) saved = sj_document_load(sj_test_path("saved.xml"), faults);
    g_autoptr(GBytes) after = sj_document_content(saved);
    g_assert_true(g_bytes_equal(before, after));
}

static void test_two_windows(void)
{
    g_autoptr(SjDocument) document = begin();
    g_auto(Window) first = {};
    run_in(&first, document, PART);
    SjSavedWorkNews news = run(document, 0);
    g_assert_cmpint(news.saving, ==, SJ_SAVING_ELSEWHERE);
    g_assert_false(news.is_outdated);
    set_mean(document, "0.9");
    sj_shelf_limits.count = 1;
    g_assert_false(run(document, 0).is_outdated);
    sj_shelf_limits.count = usual_limits.count;
    close_window(&first);
    sj_edit_undo(document);
    g_assert_cmpuint(run(document, 0).taken_over, ==, PART);
}

static void assert_saved_in_part(const SjDocument *document)
{
    guint taken_over = run(document, 0).taken_over;
    g_assert_true(taken_over > 0 && taken_over < ALL - 1);
}

static void test_no_room(void)
{
    g_autoptr(SjDocument) document = begin();
    struct rlimit usual;
    g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
    g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){ 3001, usual.rlim_max }));
    SjSaving saving = run(document, ALL - 1).saving;
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));
    g_assert_cmpint(saving, ==, SJ_SAVING_NO_ROOM);
    assert_saved_in_part(document);

    sj_shelf_limits.one = 3000;
    g_assert_cmpint(run(document, ALL - 1).saving, ==, SJ_SAVING_NO_ROOM);
    assert_saved_in_part(document);

    sj_shelf_limits.spare = G_MAXINT64;
    g_assert_cmpint(run(document, PART).saving, ==, SJ_SAVING_NO_ROOM);
    g_assert_true(sj_shelf_is_empty());
}

static void put_on_shelf(const char *version, int days_old)
{
    g_autofree char *path = sj_shelf_path(version, "model");
    time_t written = time(nullptr) - (time_t)days_old * 24 * 3600;
    g_assert_true(sj_shelf_has_room() && g_file_set_contents(path, "ten bytes.", -1, nullptr));
    g_assert_no_errno(g_utime(path, &(struct utimbuf){ written, written }));
}

static void assert_tidied_to(const char *wanted)
{
    g_autoptr(GString) left = g_string_new(nullptr);
    sj_shelf_tidy();
    for (char version[] = "a"; *version <= 'd'; ++*version) {
        g_autofree char *path = sj_shelf_find(version);
        g_string_append(left, path ? version : "");
    }
    g_assert_cmpstr(left->str, ==, wanted);
}

static void test_bounded(void)
{
    sj_document_free(begin());
    put_on_shelf("a", 31);
    put_on_shelf("b", 29);
    put_on_shelf("c", 1);
    put_on_shelf("d", 2);
    assert_tidied_to("bcd");
    sj_shelf_limits.count = 3;
    assert_tidied_to("cd");
    sj_shelf_limits.all = sj_shelf_limits.one + 15;
    assert_tidied_to("c");
}

int main(int argc, char **argv)
{
    sj_test_init(&argc, &argv);
    usual_limits = sj_shelf_limits;
    g_test_add_func("/saved-work/short", test_short); /* before any other makes the folder */
    g_test_add_func("/saved-work/resumed", test_resumed);
    g_test_add_func("/saved-work/changed", test_changed);
    g_test_add_func("/saved-work/each-input", test_each_input);
    g_test_add_func("/saved-work/files-of-scenarios", test_files_of_scenarios);
    g_test_add_func("/saved-work/other-groups", test_other_groups);
    g_test_add_func("/saved-work/torn", test_torn);
    g_test_add_func("/saved-work/precision", test_precision);
    g_test_add_func("/saved-work/other-results", test_other_results);
    g_test_add_func("/saved-work/same-content", test_same_content);
    g_test_add_func("/saved-work/two-windows", test_two_windows);
    g_test_add_func("/saved-work/no-room", test_no_room);
    g_test_add_func("/saved-work/bounded", test_bounded);
    return g_test_run();
}

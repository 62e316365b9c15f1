/* A study that was killed or stopped goes on from its finished replications. */
#include "app.h"

#include "model/commands.h"
#include "study/shelf.h"
#include "tests/support/support.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#define DESK(run)                                                                                  \
    "<model format='1' name='Desk'><run " run                                                      \
    "/><parameter name='staff' value='5'/>" SJ_TEST_STATION(                                       \
        "interval='exponential(1)'",                                                               \
        "delay='exponential(3.3)' capacity='staff'") "<result name='cost' value='staff + "         \
                                                     "line.length.mean'/>"                         \
                                                     "<vary of='staff' values='4 to 6'/>"          \
                                                     "<objective result='cost' budget='300'/>"     \
                                                     "<decision parameter='staff' min='4' "        \
                                                     "max='8'/></model>"

#define SHORT DESK("end='300' replications='60'")

static GtkWindow *start_run(const char *model)
{
    app_open(model);
    app_slide_to_no_animation();
    gui_click_label(app_window, "Run");
    return GTK_WINDOW(app_window);
}

static GtkWindow *start_scenarios(const char *model)
{
    GtkWindow *study = app_open_study(model);
    gui_click_label(study, "Run Scenarios");
    return study;
}

static GtkWindow *start_search(const char *model)
{
    GtkWindow *study = app_open_study(model);
    gui_click_label(study, "Optimiser");
    gui_click_label(study, "Optimise");
    return study;
}

static GtkWindow *start_precision(const char *model)
{
    GtkWindow *study = app_open_study(model);
    gui_click_label(study, "Planning");
    gui_click_label(study, "Precision");
    gui_click_label(study, "Result");
    gui_type("work.utilization");
    gui_key("Escape");
    gui_click_label(study, "Run");
    return study;
}

static GtkWindow *start_report(const char *model)
{
    app_open(model);
    gtk_widget_activate_action(GTK_WIDGET(app_window), "model.report", nullptr);
    app_choose_file(app_path("desk.html"));
    return GTK_WINDOW(app_window);
}

static void append_labels(GtkWidget *widget, GString *text)
{
    if (!gtk_widget_get_mapped(widget) || gtk_widget_has_css_class(widget, "resume-notice"))
        return;
    if (GTK_IS_LABEL(widget))
        g_string_append_printf(text, "%s\n", gtk_label_get_text(GTK_LABEL(widget)));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        append_labels(child, text);
}

static char *all_labels(GtkWindow *window)
{
    GString *text = g_string_new(nullptr);
    gui_settle();
    append_labels(GTK_WIDGET(window), text);
    return g_string_free(text, false);
}

static char *await_run(GtkWindow *window)
{
    GUI_WAIT(sj_playback_state(app_playback()) == SJ_PLAYBACK_FINISHED);
    SjSummary *summary = sj_playback_summary(app_playback());
    g_autoptr(SjDiagnostics) found = sj_diagnostics_new();
    g_autoptr(SjProgram) program = sj_compile(app_document(), found);
    g_autoptr(SjSummary) plain = sj_replicate(program, nullptr);
    sj_assert_same_summary(summary, plain);
    return g_strdup_printf("%" G_GINT64_MODIFIER "x", sj_summary_fingerprint(summary));
}

static char *await_scenarios(GtkWindow *window)
{
    GUI_WAIT(gui_find_label(window, "180 replications"));
    return all_labels(window);
}

static char *await_search(GtkWindow *window)
{
    GUI_WAIT(gui_find_label(window, "Use These Values"));
    return all_labels(window);
}

static char *await_precision(GtkWindow *window)
{
    GUI_WAIT(gui_find_text(window, "Main Results"));
    return all_labels(window);
}

static char *await_report(GtkWindow *window)
{
    GUI_WAIT(g_file_test(app_path("desk.html"), G_FILE_TEST_EXISTS));
    char *page = app_read(app_path("desk.html"));
    g_assert_no_errno(g_remove(app_path("desk.html")));
    return page;
}

static const struct {
    const char *name;
    GtkWindow *(*start)(const char *model);
    char *(*await)(GtkWindow *window); /* gives all that it has found */
} kinds[] = {
    { "run", start_run, await_run },          { "scenarios", start_scenarios, await_scenarios },
    { "search", start_search, await_search }, { "precision", start_precision, await_precision },
    { "report", start_report, await_report },
};

static void die(int unused)
{
    (void)raise(SIGKILL);
}

/* Another instance of the program. It is killed in the midst of a record of its journal, and so in
 * the midst of its study, however fast the machine is. */
static int be_victim(guint kind)
{
    app_window = sj_window_new(GTK_APPLICATION(g_application_get_default()));
    gtk_window_set_default_size(GTK_WINDOW(app_window), 1280, 720);
    gui_present(GTK_WINDOW(app_window));
    sj_shelf_limits.patience = 0;
    g_assert_true(signal(SIGXFSZ, die) != SIG_ERR);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){ 12001, 12001 }));
    kinds[kind].start(SHORT);
    GUI_WAIT(false);
    return 1;
}

static void kill_midway(guint kind)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", nullptr);
    g_autofree char *number = g_strdup_printf("%u", kind);
    g_autoptr(GSubprocess) victim = g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE, nullptr,
                                                     program, "victim", number, nullptr);
    g_assert_true(g_subprocess_wait(victim, nullptr, nullptr));
    g_assert_true(g_subprocess_get_if_signaled(victim));
    g_assert_cmpint(g_subprocess_get_term_sig(victim), ==, SIGKILL);
    g_assert_false(sj_shelf_is_empty());
    gui_present(GTK_WINDOW(app_window));
}

static void check_killed(guint kind)
{
    kill_midway(kind);
    GtkWindow *window = kinds[kind].start(SHORT);
    g_autofree char *resumed = kinds[kind].await(window);
    GUI_WAIT(gui_find_text(window, "Took over "));
    g_assert_true(sj_shelf_is_empty());
    g_autofree char *picture = g_strconcat("resumed-", kinds[kind].name, nullptr);
    gui_screenshot_both(picture);

    gui_click_label(window, "Start Afresh");
    g_autofree char *afresh = kinds[kind].await(window);
    g_assert_null(gui_find_text(window, "Took over "));
    g_assert_cmpstr(resumed, ==, afresh);
}

static void test_run_killed(void)
{
    check_killed(0);
}

static void test_scenarios_killed(void)
{
    check_killed(1);
}

static void test_search_killed(void)
{
    check_killed(2);
}

static void test_precision_killed(void)
{
    check_killed(3);
}

static void test_report_killed(void)
{
    kill_midway(4);
    g_autofree char *resumed = await_report(start_report(SHORT));
    GUI_WAIT(gui_find_text(app_window, " saved replications"));
    g_assert_true(sj_shelf_is_empty());
    g_autofree char *afresh = await_report(start_report(SHORT));
    /* Before that lies the diagram, whose parts cairo numbers anew each time. */
    const char *from = "<section id=\"scenarios\"";
    g_assert_nonnull(strstr(resumed, from));
    g_assert_cmpstr(strstr(resumed, from), ==, strstr(afresh, from));
}

#define LISTED(run, more)                                                                          \
    "<model format='1'><run " run                                                                  \
    "/>" SJ_TEST_STATION("file='rows.csv'", "delay='exponential(1)'") more "</model>"

static void test_data_of_scenario_changed(void)
{
    app_write("rows.csv", "time\n1\n");
    app_write("other.csv", "time\n1\n2\n");
    GtkWindow *study = start_scenarios(
        LISTED("end='1e5' replications='10000'",
               "<block id='more' type='create' interval='2'/><wire from='more' to='line'/>"
               "<vary of='source.file' values='other.csv, rows.csv'/>"));
    GUI_WAIT(gui_find_text(study, " of 20000 replications"));
    gui_click_label(study, "Stop");
    GUI_WAIT(gui_find_label(study, "Continue"));
    app_write("other.csv", "time\nnever\n");
    gui_click_label(study, "Continue");
    GUI_WAIT(gui_find_text(study, "'never'"));
}

/* As a breakpoint's condition does. */
static void test_data_met_elsewhere(void)
{
    app_write("rows.csv", "time\n1\n");
    g_free(await_run(start_run(LISTED("replications='2'", ""))));
    app_write("rows.csv", "time\n1\n2\n");
    g_autoptr(SjDiagnostics) found = sj_diagnostics_new();
    sj_program_unref(sj_compile(app_document(), found));
    g_assert_true(sj_playback_play(app_playback()));
    g_free(await_run(GTK_WINDOW(app_window)));
}

static void stop_once_saved(GtkWindow *window)
{
    GUI_WAIT(gui_find_text(window, "± ") && !sj_shelf_is_empty());
    gui_key("shift+F5");
    GUI_WAIT(sj_playback_state(app_playback()) == SJ_PLAYBACK_STOPPED);
}

static void test_stopped_and_changed(void)
{
    sj_shelf_limits.patience = 0;
    GtkWindow *window = start_run(DESK("end='20000' replications='100000'"));
    stop_once_saved(window);
    sj_edit_set(app_document(), app_element("work"), "x", "400");
    gui_click_label(window, "Run");
    GUI_WAIT(gui_find_text(window, "Took over "));
    gui_click_label(window, "Start Afresh");
    stop_once_saved(window);

    sj_command_set(app_document(), app_element("work"), "delay", "3");
    sj_command_override(app_document(), "run.replications", "4", nullptr);
    gui_click_label(window, "Run");
    g_free(await_run(window));
    GUI_WAIT(gui_find_text(window, "was of another version"));
    g_assert_null(gui_find_label(window, "Start Afresh"));
    gui_screenshot_both("outdated");
    gui_click_label(window, "Dismiss");
    g_assert_null(gui_find_text(window, "was of another version"));
}

int main(int argc, char **argv)
{
    app_init(&argc, &argv);
    sj_shelf_limits.spare = 0;
    if (argc == 3 && g_str_equal(argv[1], "victim"))
        return be_victim((guint)g_ascii_strtoull(argv[2], nullptr, 10));
    app_add_test("/resuming/run", test_run_killed);
    app_add_test("/resuming/scenarios", test_scenarios_killed);
    app_add_test("/resuming/search", test_search_killed);
    app_add_test("/resuming/precision", test_precision_killed);
    app_add_test("/resuming/report", test_report_killed);
    app_add_test("/resuming/data-of-scenario-changed", test_data_of_scenario_changed);
    app_add_test("/resuming/data-met-elsewhere", test_data_met_elsewhere);
    app_add_test("/resuming/stopped-and-changed", test_stopped_and_changed);
    return app_run_tests();
}

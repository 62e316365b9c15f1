/* The longest that the window keeps its user waiting: in large models, and in each case of
 * tests/bench at its usual size and at ten times that. Arguments choose cases by name. */
#include "app.h"
#include "study/study.h"
#include "tests/bench/cases.h"
#include "tests/bench/timing.h"

#include <math.h>

constexpr guint BEAT_MS = 4;
constexpr double LEAST_COMPARED_MS = 50;

static gint64 latest_beat;
static gint64 longest_stall;
static double latest_work; /* the same in this thread's processor time, which load hardly changes */
static double longest_work;
static GArray *cases;

static gboolean beat(gpointer data)
{
    gint64 now = g_get_monotonic_time();
    longest_stall = MAX(longest_stall, now - latest_beat);
    latest_beat = now;
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    double work = (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
    longest_work = MAX(longest_work, work - latest_work);
    latest_work = work;
    return G_SOURCE_CONTINUE;
}

static void start_afresh(void)
{
    beat(nullptr);
    longest_stall = 0;
    longest_work = 0;
}

static void report(const char *activity)
{
    gui_settle();
    g_print("  %-28s longest stall %5" G_GINT64_FORMAT " ms   processor %5.0f ms\n", activity,
            longest_stall / G_TIME_SPAN_MILLISECOND, longest_work);
    start_afresh();
}

static double milliseconds_since(gint64 start)
{
    return (double)(g_get_monotonic_time() - start) / G_TIME_SPAN_MILLISECOND;
}

/* The table of results fills over several frames. */
static void await_results(void)
{
    GtkWidget *table = gui_find_type(app_window, GTK_TYPE_COLUMN_VIEW);
    GListModel *rows =
        table ? G_LIST_MODEL(gtk_column_view_get_model(GTK_COLUMN_VIEW(table))) : nullptr;
    for (guint count = 0; rows && count != g_list_model_get_n_items(rows);) {
        count = g_list_model_get_n_items(rows);
        for (gint64 start = g_get_monotonic_time(); milliseconds_since(start) < 50;)
            g_main_context_iteration(nullptr, true);
        gui_settle();
    }
}

static char *lines_of_four(int blocks)
{
    GString *text = g_string_new("<model format='1'><run end='20'/>\n");
    for (int i = 0; i < blocks / 4; i++) {
        int x = i % 40 * 600, y = i / 40 * 140;
        g_string_append_printf(
            text,
            "<block id='c%d' type='create' x='%d' y='%d' interval='exponential(2)'/>"
            "<block id='q%d' type='queue' x='%d' y='%d'/>"
            "<block id='a%d' type='activity' x='%d' y='%d' delay='1'/>"
            "<block id='e%d' type='exit' x='%d' y='%d'/>"
            "<wire from='c%d' to='q%d'/><wire from='q%d' to='a%d'/><wire from='a%d' to='e%d'/>\n",
            i, x, y, i, x + 140, y, i, x + 280, y, i, x + 420, y, i, i, i, i, i, i);
    }
    g_string_append(text, "</model>");
    return g_string_free(text, false);
}

/* Each edit is followed by its frame and by the check of the model. */
static void edit(const char *activity, const char *keys)
{
    SjDocument *document = app_document();
    g_autofree char *before = sj_document_write(document);
    start_afresh();
    gui_key(keys);
    GUI_WAIT(sj_workspace_diagnostics(sj_window_workspace(app_window)));
    report(activity);
    g_autofree char *after = sj_document_write(document);
    g_assert_false(g_str_equal(before, after));
    start_afresh();
}

static void measure_edits(void)
{
    gui_key("F4");
    edit("move", "Down");
    gui_key("F2");
    gui_type("serve");
    edit("rename", "Return");
    gui_key("Escape Insert");
    gui_type("gate");
    edit("add, in a wire", "Return");
    edit("delete and reconnect", "ctrl+Delete");
    sj_canvas_reveal(app_canvas(), app_element("serve"));
    gui_key("ctrl+shift+Left ctrl+c");
    edit("paste", "ctrl+v");
    edit("delete", "Delete");
    sj_canvas_reveal(app_canvas(), app_element("serve"));
    gui_key("ctrl+shift+Left");
    edit("group", "ctrl+g");
    edit("ungroup", "ctrl+shift+g");
    edit("undo", "ctrl+z");
}

static void measure(int blocks)
{
    g_autofree char *text = lines_of_four(blocks);
    g_print("%d blocks\n", blocks);
    gtk_window_set_default_size(GTK_WINDOW(app_window), 1600, 900);
    GUI_WAIT(gtk_widget_get_width(GTK_WIDGET(app_window)) > 1500);
    start_afresh();
    guint source = g_timeout_add(BEAT_MS, beat, nullptr);
    app_open(text);
    report("open");

    sj_canvas_zoom_reset(app_canvas());
    sj_canvas_reveal(app_canvas(), app_element("a0"));
    app_fill(app_field(app_element("a0"), "delay"), "1");
    GUI_WAIT(sj_workspace_diagnostics(sj_window_workspace(app_window)));
    report("select");
    gui_key("End plus 0 period 1 2 3 4 5 6");
    report("type");
    gui_key("7");
    GUI_WAIT(sj_workspace_diagnostics(sj_window_workspace(app_window)));
    report("check after a pause");
    measure_edits();

    app_slide_to_no_animation();
    gui_key("F5");
    GUI_WAIT(gui_find_label(app_window, "Finished"));
    await_results();
    report("run");
    gui_click_label(app_window, "All");
    g_autofree char *listing = g_strdup_printf(
        "list %u results",
        sj_program_info(sj_summary_program(sj_playback_summary(app_playback())))->n_results);
    report(listing);
    gui_key("ctrl+shift+f");
    gui_type("q999.wait");
    GUI_WAIT(gui_find_label(app_window, "q999.wait.mean"));
    report("search them");
    g_source_remove(source);
    gtk_window_set_default_size(GTK_WINDOW(app_window), 1280, 720);
    GUI_WAIT(gtk_widget_get_width(GTK_WIDGET(app_window)) <= 1280);
}

static void measure_large(void)
{
    measure(5000);
}

static void measure_huge(void)
{
    measure(50000);
}

/* In ms of processor time, which load hardly changes. */
typedef struct {
    double library; /* from the file to the results */
    double opening, running;
    double stall;
} Figures;

typedef struct {
    const char *title;
    double worst;
    const char *name; /* of the worst case */
    double sum_of_logs;
    guint count;
} Ratios;

static Ratios usual_gaps = { "window over library, usual size" };
static Ratios tenfold_gaps = { "window over library, tenfold" };
static Ratios growths = { "window's growth over library's" };
static Ratios stalls = { "longest stall in ms, usual size" };
static Figures usual;

static void note(Ratios *ratios, double ratio, const char *name)
{
    ratios->sum_of_logs += log(ratio);
    ratios->count++;
    if (ratio > ratios->worst) {
        ratios->worst = ratio;
        ratios->name = name;
    }
}

static double time_library(const char *text)
{
    const char *path = app_write("library.xml", text);
    double start = sj_cpu_seconds();
    g_autoptr(SjDiagnostics) diagnostics = sj_diagnostics_new();
    g_autoptr(SjDocument) document = sj_document_load(path, diagnostics);
    g_autoptr(SjProgram) program = sj_compile(document, diagnostics);
    g_assert_nonnull(program);
    g_autoptr(SjSummary) summary = sj_replicate(program, &(SjStudyOptions){ .jobs = 1 });
    return 1e3 * (sj_cpu_seconds() - start);
}

static Figures time_case(const SjCase *chosen, guint size)
{
    g_autofree char *text = sj_case_text(chosen, size);
    Figures figures = { .library = time_library(text) };
    guint source = g_timeout_add(BEAT_MS, beat, nullptr);
    start_afresh();
    double start = sj_cpu_seconds();
    app_open(text);
    while (!sj_workspace_diagnostics(sj_window_workspace(app_window)))
        g_main_context_iteration(nullptr, true);
    figures.opening = 1e3 * (sj_cpu_seconds() - start);

    sj_playback_set_notch(app_playback(), SJ_FASTEST_NOTCH);
    start = sj_cpu_seconds();
    g_assert_true(sj_playback_play(app_playback()));
    while (sj_playback_is_under_way(app_playback()))
        g_main_context_iteration(nullptr, true);
    gui_settle();
    await_results();
    g_assert_cmpint(sj_playback_state(app_playback()), ==, SJ_PLAYBACK_FINISHED);
    figures.running = 1e3 * (sj_cpu_seconds() - start);
    figures.stall = longest_work;
    g_source_remove(source);
    return figures;
}

/* The test's path ends with the case's index and the multiple of its size. */
static void measure_case(void)
{
    g_auto(GStrv) path = g_strsplit(g_test_get_path(), "/", -1);
    const SjCase *chosen = &g_array_index(cases, SjCase, g_ascii_strtoull(path[2], nullptr, 10));
    guint multiple = (guint)g_ascii_strtoull(path[3], nullptr, 10);
    Figures now = time_case(chosen, chosen->size * multiple);
    double window = now.opening + now.running;
    g_print("  %-32s %7u  library %5.0f  open %5.0f  run %5.0f  stall %4.0f ms  ratio %5.1f",
            chosen->name, chosen->size * multiple, now.library, now.opening, now.running, now.stall,
            window / now.library);
    /* Below that, the ratio tells only what it costs to draw a window. */
    if (now.library >= LEAST_COMPARED_MS)
        note(multiple == 1 ? &usual_gaps : &tenfold_gaps, window / now.library, chosen->name);
    if (multiple == 1) {
        usual = now;
        note(&stalls, now.stall, chosen->name);
    } else if (usual.library > 0) {
        double growth = window / (usual.opening + usual.running);
        g_print("  grows %4.1f, the library %4.1f", growth, now.library / usual.library);
        note(&growths, growth / (now.library / usual.library), chosen->name);
    }
    g_print("\n");
}

static void summarise(const Ratios *ratios)
{
    if (ratios->count > 0)
        g_print("%-32s geometric mean of %u: %5.1f   worst %5.1f (%s)\n", ratios->title,
                ratios->count, exp(ratios->sum_of_logs / ratios->count), ratios->worst,
                ratios->name);
}

int main(int argc, char **argv)
{
    app_init(&argc, &argv);
    if (argc == 1) {
        app_add_test("/window/large", measure_large);
        app_add_test("/window/huge", measure_huge);
    }
    cases = sj_cases_choose((const char *const *)argv + 1);
    for (guint i = 0; i < cases->len; i++) {
        for (guint multiple = 1; multiple <= 10; multiple *= 10) {
            g_autofree char *path = g_strdup_printf("/cases/%u/%u", i, multiple);
            app_add_test(path, measure_case);
        }
    }
    int status = app_run_tests();
    summarise(&usual_gaps);
    summarise(&tenfold_gaps);
    summarise(&growths);
    summarise(&stalls);
    return status;
}

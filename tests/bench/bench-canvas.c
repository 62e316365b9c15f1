/* Times the canvas with 5,000 blocks in a real window of 1600 by 900, in software. A frame lasts
 * from the input that causes it until the X server has its pixels. */
#include "blocks/blocks.h"
#include "model/commands.h"
#include "tests/support/player.h"
#include "ui/app/canvas/canvas-private.h"

constexpr int COLUMNS = 100;
constexpr int ROWS = 50;
constexpr int FRAMES = 60;
constexpr int EDITS = 9;

typedef struct {
    SjCanvas *canvas;
    SjDocument *document;
    SjPlayer *player;
    double zoom;
    int frame;
    void (*step)(gpointer bench);
    gint64 began;
    double milliseconds; /* of the latest frame; negative until it is drawn */
    double processor;    /* the same in this thread's processor time, which load hardly changes */
} Bench;

/* Each row is a line of stations, in which every tenth block sends some items back. */
static char *large_model(void)
{
    GString *text = g_string_new("<model format='1'><run end='1000000'/>\n");
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        int column = i % COLUMNS;
        gboolean forks = column % 10 == 9 && column < COLUMNS - 1;
        const char *kind = column % 2 ? "'queue'" : "'activity' delay='exponential(0.7)'";
        if (column == 0)
            kind = "'create' interval='exponential(1)'";
        else if (column == COLUMNS - 1)
            kind = "'exit'";
        else if (forks)
            kind = "'select-out' by='chance'";
        g_string_append_printf(text, "<block id='b%d' x='%d' y='%d' type=%s>%s</block>\n", i,
                               140 * column, 120 * (i / COLUMNS), kind,
                               forks ? "<branch weight='1'/><branch weight='9'/>" : "");
        if (forks)
            g_string_append_printf(
                text, "<wire from='b%d.out1' to='b%d'/><wire from='b%d.out2' to='b%d'/>\n", i,
                i - 2, i, i + 1);
        else if (column < COLUMNS - 1)
            g_string_append_printf(text, "<wire from='b%d' to='b%d'/>\n", i, i + 1);
    }
    return g_string_free(g_string_append(text, "</model>"), false);
}

static double processor_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void before_frame(Bench *bench)
{
    if (!bench->step || bench->began)
        return;
    bench->began = g_get_monotonic_time();
    bench->processor = processor_milliseconds();
    bench->step(bench);
    gtk_widget_queue_draw(GTK_WIDGET(bench->canvas));
}

static void after_frame(Bench *bench)
{
    if (!bench->began)
        return;
    gdk_display_sync(gdk_display_get_default());
    bench->milliseconds = (double)(g_get_monotonic_time() - bench->began) / 1000;
    bench->processor = processor_milliseconds() - bench->processor;
    bench->began = 0;
    bench->step = nullptr;
}

static double time_frame(Bench *bench, void (*step)(gpointer bench))
{
    bench->step = step;
    gtk_widget_queue_draw(GTK_WIDGET(bench->canvas));
    while (bench->step)
        g_main_context_iteration(nullptr, true);
    bench->frame++;
    return bench->milliseconds;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void report(Bench *bench, const char *name, void (*step)(gpointer bench), int frames)
{
    double times[FRAMES];
    double used[FRAMES];
    for (int i = 0; i < frames; i++) {
        times[i] = time_frame(bench, step);
        used[i] = bench->processor;
    }
    qsort(used, (size_t)frames, sizeof *used, compare_times);
    qsort(times, (size_t)frames, sizeof *times, compare_times);
    g_print("%-18s zoom %4.2f   median %6.1f ms   worst %6.1f ms   processor %6.1f ms\n", name,
            bench->zoom, times[frames / 2], times[frames - 1], used[frames / 2]);
}

static void open_model(gpointer data)
{
    Bench *bench = data;
    g_autofree char *text = large_model();
    g_autoptr(SjDiagnostics) diagnostics = sj_diagnostics_new();
    bench->document = sj_document_parse(text, strlen(text), diagnostics);
    sj_canvas_set_document(bench->canvas, bench->document);
    bench->zoom = sj_canvas_get_zoom(bench->canvas);
}

static void pan(gpointer data)
{
    Bench *bench = data;
    double way = bench->frame % FRAMES < FRAMES / 2 ? 1 : -1;
    sj_canvas_pan(bench->canvas, 13 * way, 7 * way);
}

static void zoom(gpointer data)
{
    Bench *bench = data;
    sj_canvas_set_zoom(bench->canvas, bench->zoom * (1 + 0.002 * (bench->frame % FRAMES)));
}

static SjSceneNode *middle_node(const Bench *bench)
{
    return bench->canvas->scene->nodes->pdata[ROWS / 2 * COLUMNS + COLUMNS / 2];
}

static void drag(gpointer data)
{
    Bench *bench = data;
    SjCanvas *canvas = bench->canvas;
    if (canvas->drag.kind == SJ_DRAG_NONE) {
        SjSceneNode *node = middle_node(bench);
        canvas->drag = (SjDrag){ .kind = SJ_DRAG_MOVE, .start = node->centre, .origin = { node } };
    }
    canvas->pointer =
        (SjPoint){ 800 + 300 * cos(bench->frame / 9.0), 450 + 200 * sin(bench->frame / 9.0) };
    sj_canvas_follow_pointer(canvas);
}

static void animate(gpointer data)
{
    Bench *bench = data;
    g_autoptr(SjSnapshot) snapshot = sj_player_take_snapshot(bench->player);
    if (snapshot)
        sj_canvas_show_snapshot(bench->canvas, snapshot);
}

static void add_block(gpointer data)
{
    sj_canvas_add_block_at(((Bench *)data)->canvas, sj_registry_find("queue"),
                           (SjPoint){ 7070, 3060 });
}

static void move_block(gpointer data)
{
    SjCanvas *canvas = ((Bench *)data)->canvas;
    g_autoptr(GPtrArray) figures = sj_canvas_moving_figures(canvas);
    sj_canvas_move_figures(canvas, figures, (SjPoint){ 10, 0 }, nullptr);
}

static void delete_block(gpointer data)
{
    Bench *bench = data;
    sj_canvas_select_only(bench->canvas, &middle_node(bench)->figure);
    sj_canvas_delete_selection(bench->canvas);
}

static void undo(gpointer data)
{
    sj_edit_undo(((Bench *)data)->document);
}

static void look(Bench *bench, double zoom_level)
{
    sj_canvas_zoom_to_fit(bench->canvas);
    sj_canvas_set_zoom(bench->canvas, zoom_level);
    bench->zoom = zoom_level;
    bench->frame = 0;
}

/* The whole model, and the most crowded view at each level of detail. */
static const double zooms[] = { 0.11, 0.33, 0.5, 0.67, 1 };

static void time_animation(Bench *bench)
{
    g_autoptr(SjDiagnostics) diagnostics = sj_diagnostics_new();
    g_autoptr(SjProgram) program = sj_compile(bench->document, diagnostics);
    g_assert_nonnull(program);
    g_autoptr(SjPlayer) player = bench->player = sj_test_player(program);
    sj_canvas_set_program(bench->canvas, program);
    sj_player_set_speed(player, 200);
    sj_player_play(player);
    while (bench->canvas->animation->time < sj_program_info(program)->end / 4000)
        time_frame(bench, animate);
    sj_player_set_speed(player, 1);
    for (guint i = 0; i < G_N_ELEMENTS(zooms); i++) {
        look(bench, zooms[i]);
        report(bench, "animating", animate, FRAMES);
    }
    sj_canvas_set_program(bench->canvas, nullptr);
}

int main(void)
{
    adw_init();
    sj_blocks_register();
    Bench bench = { g_object_new(SJ_TYPE_CANVAS, nullptr) };
    GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "default-width", 1600, "default-height", 900,
                                     "decorated", false, "child", bench.canvas, nullptr);
    gtk_window_present(window);
    while (gtk_widget_get_width(GTK_WIDGET(bench.canvas)) == 0)
        g_main_context_iteration(nullptr, true);
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
    g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(before_frame), &bench);
    g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(after_frame), &bench);

    report(&bench, "opening", open_model, 1);
    for (guint i = 0; i < G_N_ELEMENTS(zooms); i++) {
        look(&bench, zooms[i]);
        report(&bench, "panning", pan, FRAMES);
        report(&bench, "dragging", drag, FRAMES);
        sj_canvas_cancel_drag(bench.canvas);
        report(&bench, "zooming", zoom, FRAMES);
    }
    time_animation(&bench);

    look(&bench, 1);
    report(&bench, "adding a block", add_block, EDITS);
    report(&bench, "moving a block", move_block, EDITS);
    report(&bench, "deleting a block", delete_block, EDITS);
    report(&bench, "undoing", undo, EDITS);

    sj_canvas_set_document(bench.canvas, nullptr);
    gtk_window_destroy(window);
    sj_document_free(bench.document);
    return 0;
}

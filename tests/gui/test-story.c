/* A newcomer's first quarter of an hour, from an empty canvas to the command line's numbers. */
#include "app.h"

#include <json-glib/json-glib.h>
#include <math.h>

#include "study/format.h"
#include "ui/app/canvas/palette.h"

typedef struct {
    guint frames;
    guint hops;
    gint64 longest_line;
} Seen;

static void drag_from_palette(const char *type, const char *name, double x)
{
    GtkWidget *row =
        sj_palette_get_row(SJ_PALETTE(gui_find_type(app_window, SJ_TYPE_PALETTE)), type);
    gui_drag(row, 40, gtk_widget_get_height(row) / 2.0, app_canvas(), x, 160);
    GUI_WAIT(sj_canvas_get_selected_block(app_canvas()) &&
             g_str_equal(sj_block_type(sj_canvas_get_selected_block(app_canvas()))->name, type));
    app_fill(app_field(sj_canvas_get_selected_block(app_canvas()), "id"), name);
    gui_key("Return");
    GUI_WAIT(app_element(name));
}

static void draw_wire(const char *from, const char *to)
{
    guint before = sj_element_count(sj_document_root(app_document()), "wire");
    double from_x, from_y, to_x, to_y;
    g_assert_true(sj_canvas_locate(app_canvas(), from, "out", &from_x, &from_y));
    g_assert_true(sj_canvas_locate(app_canvas(), to, "in", &to_x, &to_y));
    gui_drag(app_canvas(), from_x, from_y, app_canvas(), to_x, to_y);
    GUI_WAIT(sj_element_count(sj_document_root(app_document()), "wire") == before + 1);
}

static SjField *run_field(const char *setting)
{
    return app_field(sj_element_child(sj_document_root(app_document()), "run", 0), setting);
}

static void draw_bank(void)
{
    gui_click_label(app_window, "New Model");
    gui_click_label(nullptr, "Empty Canvas");
    GUI_WAIT(!gui_find_label(nullptr, "Empty Canvas"));
    gui_present(GTK_WINDOW(app_window));
    GUI_WAIT(app_canvas());
    gui_settle();
    gui_screenshot("empty");
    drag_from_palette("create", "door", 110);
    drag_from_palette("queue", "line", 270);
    drag_from_palette("activity", "serve", 430);
    drag_from_palette("exit", "done", 590);
    draw_wire("door", "line");
    draw_wire("line", "serve");
    draw_wire("serve", "done");

    app_double_click("door");
    GUI_WAIT(app_has_focus(app_field(app_element("door"), "interval")));
    gui_type("exponential(2)");
    app_double_click("serve");
    GUI_WAIT(app_has_focus(app_field(app_element("serve"), "delay")));
    gui_type("triangular(2, 4, 9)");
    app_fill(app_field(app_element("serve"), "capacity"), "3");
    gui_screenshot("activity");

    gui_click_at(app_canvas(), 60, 320);
    GUI_WAIT(run_field("end"));
    app_fill(run_field("end"), "8 h");
    g_assert_cmpstr(app_text(run_field("replications")), ==, "20");
}

static void watch(Seen *seen, const SjSnapshot *snapshot)
{
    seen->frames++;
    seen->hops += snapshot->n_hops;
    seen->longest_line = MAX(seen->longest_line, snapshot->blocks[1].length);
}

static char *finish_run(void)
{
    GUI_WAIT(gui_find_label(app_window, "Finished"));
    g_assert_nonnull(gui_find_label(app_window, "20 replications, 95% intervals"));
    g_assert_cmpstr(app_clock(), ==, "480.00 min");
    GUI_WAIT(gui_find_label(app_window, "line.wait.mean"));
    return app_result("line.wait.mean");
}

static JsonNode *run_command_line(const char *path)
{
    const char *arguments[] = { SJ_PROGRAM, "run", path, "--json", nullptr };
    g_autoptr(GSubprocess) process =
        g_subprocess_newv(arguments, G_SUBPROCESS_FLAGS_STDOUT_PIPE, nullptr);
    g_autofree char *output = nullptr;
    g_assert_true(
        g_subprocess_communicate_utf8(process, nullptr, nullptr, &output, nullptr, nullptr));
    g_assert_true(g_subprocess_get_successful(process));
    return json_from_string(output, nullptr);
}

static double number_in(JsonObject *results, const char *address, const char *member)
{
    JsonObject *result = json_object_get_object_member(results, address);
    return json_object_get_null_member(result, member)
               ? NAN
               : json_object_get_double_member(result, member);
}

static void compare_with_command_line(const char *path, const char *wait_shown)
{
    g_autoptr(JsonNode) report = run_command_line(path);
    JsonObject *results = json_object_get_object_member(json_node_get_object(report), "results");
    SjEstimate wait = { 20, number_in(results, "line.wait.mean", "mean"),
                        number_in(results, "line.wait.mean", "half_width") };
    g_autofree char *wait_printed = sj_estimate_format(wait, SJ_MEASURE_TIME, SJ_UNIT_MIN);
    g_assert_cmpstr(wait_shown, ==, wait_printed);
    /* Theory gives a little under 3.8 minutes; with two tellers or four it is far from that. */
    g_assert_cmpfloat_with_epsilon(wait.mean, 3.5, 1.5);

    /* Every result, to the last digit. */
    const SjSummary *summary = sj_playback_summary(app_playback());
    const SjProgram *program = sj_summary_program(summary);
    g_assert_cmpuint(json_object_get_size(results), ==, sj_program_info(program)->n_results);
    for (guint i = 0; i < sj_program_info(program)->n_results; i++) {
        SjResultInfo info = sj_program_result(program, i);
        g_autoptr(GString) address = g_string_new(nullptr);
        sj_result_append_address(&info, address);
        g_assert_cmpfloat(sj_summary_estimate(summary, i).mean, ==,
                          number_in(results, address->str, "mean"));
    }
}

static void test_bank(void)
{
    gui_screenshot("start");
    draw_bank();

    Seen seen = {};
    g_signal_connect_swapped(app_playback(), "snapshot", G_CALLBACK(watch), &seen);
    gui_click(gui_find_id(app_window, "run_button"));
    GUI_WAIT(seen.hops >= 6 && seen.frames >= 10 && gui_find_text(app_window, "So far"));
    gui_key("F8 F8 F8 F8");
    GUI_WAIT(seen.longest_line > 0);
    gui_screenshot("running");
    app_slide_to_no_animation();
    g_autofree char *wait_watched = finish_run();
    g_signal_handlers_disconnect_by_data(app_playback(), &seen);
    gui_screenshot("finished");

    g_assert_true(app_looks_modified());
    gui_key("ctrl+s");
    app_choose_file(app_path("bank.xml"));
    GUI_WAIT(!app_looks_modified());
    gui_key("ctrl+w");
    GUI_WAIT(gui_find_label(app_window, "Recent") && gui_find_label(app_window, "bank.xml"));
    gui_screenshot("recent");

    gui_click_label(app_window, "Open…");
    app_choose_file(app_path("bank.xml"));
    GUI_WAIT(app_canvas());
    gui_settle();
    app_slide_to_no_animation();
    gui_key("F5");
    g_autofree char *wait_reopened = finish_run();
    g_assert_cmpstr(wait_reopened, ==, wait_watched);
    compare_with_command_line(app_path("bank.xml"), wait_reopened);
}

int main(int argc, char **argv)
{
    app_init(&argc, &argv);
    app_add_test("/story/bank", test_bank);
    return app_run_tests();
}

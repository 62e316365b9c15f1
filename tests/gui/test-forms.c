/* Completion, the distribution picker, pasting, connectors and the questions, by real input. */
#include "app.h"

#include "ui/app/inspector/draw-picker.h"
#include "ui/app/inspector/fit-dialog.h"
#include "ui/app/inspector/table-editor.h"
#include "ui/app/questions.h"

static const char *delay(void)
{
    return sj_element_get(app_element("serve"), "delay");
}

static void test_completion(void)
{
    app_open(APP_SHOP("end='10'"));
    app_select("serve");
    SjField *field = app_field(app_element("serve"), "delay");
    app_fill(field, "ex");
    GUI_WAIT(gui_find_label(field, "exponential(mean)"));
    gui_screenshot("completion");
    gui_key("Down Up Return l i Tab");
    GUI_WAIT(gui_find_label(field, "line.length"));
    gui_key("l e n Tab parenright");
    g_assert_cmpstr(delay(), ==, "exponential(line.length)");
    gui_key("plus ctrl+space");
    gui_click_label(field, "door");
    g_assert_cmpstr(delay(), ==, "exponential(line.length)+door.");
    gui_key("Escape");
    GUI_WAIT(!gui_find_type(field, GTK_TYPE_POPOVER));
    g_assert_true(app_has_focus(field));
}

static void test_distribution(void)
{
    app_open(APP_SHOP("end='10'"));
    app_select("serve");
    SjField *field = app_field(app_element("serve"), "delay");
    gui_click(sj_field_input(field));
    gui_key("alt+p");
    GUI_WAIT(gui_find_type(field, SJ_TYPE_DRAW_PICKER));
    gui_key("Down");
    GUI_WAIT(gui_find_text(field, "20 per hour."));
    g_assert_nonnull(gui_find_text(field, "(sd) 3 min"));
    gui_click_label(field, "triangular");
    gui_screenshot("distribution");
    g_assert_cmpstr(delay(), ==, "3");
    gui_click_label(field, "Use");
    g_assert_cmpstr(delay(), ==, "triangular(1.2, 2.4, 5.4)");
}

/* 40 calls an hour from 9 to 15, which take 180 seconds on average. */
static GtkWidget *choose_calls(void)
{
    g_autoptr(GString) csv = g_string_new("came,talk\n");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 240; i++) {
        double first = g_rand_double(random), second = g_rand_double(random);
        g_string_append_printf(csv, "2027-01-04 %02d:%02d,%.0f\n", 9 + i / 40, i % 40 * 3 / 2,
                               -90 * log(first * second));
    }
    app_choose_file(app_write("calls.csv", csv->str));
    GUI_WAIT(gui_find_type(nullptr, SJ_TYPE_FIT_DIALOG));
    GtkWidget *dialog = gui_find_type(nullptr, SJ_TYPE_FIT_DIALOG);
    gui_present(GTK_WINDOW(dialog));
    return dialog;
}

static void test_fit(void)
{
    app_open(APP_SHOP("end='20'"));
    app_select("serve");
    SjField *field = app_field(app_element("serve"), "delay");
    gui_click(sj_field_input(field));
    gui_key("alt+p");
    gui_click_label(field, "Fit to Data…");
    GtkWidget *dialog = choose_calls();
    GUI_WAIT(gui_find_text(dialog, " min; mean"));
    gui_click(gui_find_id(dialog, "unit"));
    gui_click_label(dialog, "seconds");
    GUI_WAIT(gui_find_text(dialog, " s; mean"));
    gui_click_label(dialog, "erlang");
    gui_screenshot("fit");
    g_assert_cmpstr(delay(), ==, "3");
    gui_click_label(dialog, "Use");
    g_assert_true(g_regex_match_simple("^erlang.1[6-9][0-9.]+ s, 2.$", delay(), 0, 0));
}

static bool is_in_view(gpointer widget)
{
    GtkWidget *scroller = gtk_widget_get_ancestor(
        gtk_widget_get_ancestor(widget, SJ_TYPE_TABLE_EDITOR), GTK_TYPE_SCROLLED_WINDOW);
    graphene_rect_t box;
    return gtk_widget_compute_bounds(widget, scroller, &box) && box.size.height > 0 &&
           box.origin.y >= 0 &&
           box.origin.y + box.size.height <= (float)gtk_widget_get_height(scroller);
}

static void test_fit_rates(void)
{
    app_open(APP_SHOP("end='1 d'"));
    app_select("door");
    gui_click_label(app_window, "Fit Rates to Times of Arrival");
    GtkWidget *dialog = choose_calls();
    GUI_WAIT(gui_find_text(dialog, "240 arrivals"));
    gui_screenshot("fit-rates");
    gui_click_label(dialog, "Use");
    const SjElement *door = app_element("door");
    g_assert_null(sj_element_get(door, "interval"));
    g_assert_cmpuint(sj_element_count(door, "rate"), ==, 3);
    g_assert_cmpstr(sj_element_get(sj_element_child(door, "rate", 1), "value"), ==, "40");
    GUI_WAIT(is_in_view(app_field(sj_element_child(door, "rate", 0), "value")) &&
             is_in_view(app_field(sj_element_child(door, "rate", 2), "value")));
    gui_screenshot("fitted-rates");
}

static void test_connector(void)
{
    app_open("<model format='1'><block id='serve' type='activity' x='300' y='200' delay='3'/>"
             "<block id='staff' type='variable' x='120' y='80'/></model>");
    app_select("serve");
    double x, y, from_x, from_y;
    g_assert_false(sj_canvas_locate(app_canvas(), "serve", "capacity", &x, &y));
    gui_click(sj_field_input(app_field(app_element("serve"), "capacity")));
    gui_key("alt+v");
    g_assert_cmpstr(sj_element_get(app_element("serve"), "connectors"), ==, "capacity");
    GtkWidget *button =
        gui_find_type(app_field(app_element("serve"), "capacity"), GTK_TYPE_TOGGLE_BUTTON);
    g_assert_true(gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button)));
    gui_screenshot("connector");
    g_assert_true(sj_canvas_locate(app_canvas(), "serve", "capacity", &x, &y));
    g_assert_true(sj_canvas_locate(app_canvas(), "staff", "value", &from_x, &from_y));
    gui_drag(app_canvas(), from_x, from_y, app_canvas(), x, y);
    g_assert_nonnull(sj_block_setting_wire(app_element("serve"), "capacity"));
}

static void test_paste(void)
{
    app_open("<model format='1'><block id='door' type='create' x='200' y='100'/></model>");
    app_select("door");
    SjElement *door = app_element("door");
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(app_window));
    gdk_clipboard_set_text(clipboard, "Time\tkind\tsize\tdue\n1,5\ta\t2\t8\n3\tb\t4\t9\n");
    gui_click_label(app_window, "Paste a Table from a Spreadsheet");
    GUI_WAIT(sj_element_count(door, "row") == 2);
    g_assert_cmpstr(app_text(app_field(door->children[0], "time")), ==, "1.5");
    gui_settle();
    GtkWidget *remove = gui_find_label(app_window, "Remove Row");
    GtkWidget *scroller = gtk_widget_get_ancestor(remove, GTK_TYPE_SCROLLED_WINDOW);
    graphene_rect_t box;
    g_assert_true(gtk_widget_compute_bounds(remove, scroller, &box));
    g_assert_cmpfloat(box.origin.x + box.size.width, <=, gtk_widget_get_width(scroller));

    gdk_clipboard_set_text(clipboard, "5\t6\n7\t8\n");
    /* The button's tooltip may lie over the cell, and take a click. */
    SjField *cell = app_field(door->children[1], "size");
    gui_move(app_canvas(), 20, 20);
    GUI_WAIT((gui_click(sj_field_input(cell)), app_has_focus(cell)));
    gui_screenshot("pasted");
    gui_key("ctrl+v");
    GUI_WAIT(sj_element_count(door, "row") == 3);
    g_assert_cmpstr(sj_element_get(door->children[1], "due"), ==, "6");
    gui_key("ctrl+z");
    g_assert_cmpuint(sj_element_count(door, "row"), ==, 2);
    g_assert_cmpstr(sj_element_get(door->children[1], "due"), ==, "9");
}

static void test_questions(void)
{
    gui_click_label(app_window, "New Model");
    GUI_WAIT(gui_find_type(nullptr, SJ_TYPE_QUESTIONS));
    GtkWidget *questions = gui_find_type(nullptr, SJ_TYPE_QUESTIONS);
    gui_present(GTK_WINDOW(questions));
    g_assert_nonnull(gui_find_label(questions, "80%"));
    gui_type("Guests");
    gui_click_label(questions, "Add Station");
    gui_type("Pay\t\t12");
    GUI_WAIT(gui_find_label(questions, "240%"));
    g_assert_nonnull(gui_find_text(questions, "at least 3 servers"));
    gui_screenshot("questions");
    gui_key("shift+Tab 3");
    GUI_WAIT(!gui_find_text(questions, "at least"));
    gui_key("Tab Tab space");
    gui_click_label(questions, "Draw the Model");
    GUI_WAIT(app_element("pay"));
    g_assert_cmpstr(sj_element_get(app_element("pay_servers"), "value"), ==, "3");
    const SjElement *wire = sj_element_child(sj_document_root(app_document()), "wire", 0);
    g_assert_cmpstr(sj_element_get(wire, "to"), ==, "pay_queue");
    g_assert_nonnull(sj_workspace_check(sj_window_workspace(app_window)));
    g_assert_true(app_looks_modified());
    g_assert_cmpstr(sj_block_title(app_element("arrive")), ==, "Guests arrive");
    gui_screenshot("generated");
}

static void test_name_and_note_in_view(void)
{
    app_open("<model format='1' name='A name that is far too long for the field that holds it'>"
             "<note>Read this first.</note></model>");
    GtkWidget *name = sj_field_input(app_field(sj_document_root(app_document()), "name"));
    int offset;
    g_object_get(name, "scroll-offset", &offset, nullptr);
    g_assert_cmpint(offset, ==, 0);
    graphene_rect_t box;
    g_assert_true(gtk_widget_compute_bounds(gui_find_id(app_window, "note_scroller"),
                                            GTK_WIDGET(app_window), &box));
    g_assert_cmpfloat(box.origin.y + box.size.height, <, 720);
    gui_screenshot("note");
}

static void test_needs(void)
{
    app_open("<model format='1'><block id='doctors' type='pool' x='100' y='100'/>"
             "<block id='line' type='queue' x='240' y='100'/></model>");
    app_select("line");
    gui_click_label(app_window, "Add to Needs");
    GUI_WAIT(sj_element_child(app_element("line"), "need", 0));
    gui_settle();
    SjField *pool = app_field(sj_element_child(app_element("line"), "need", 0), "pool");
    GtkWidget *name = gui_find_label(pool, "doctors");
    g_assert_nonnull(name);
    g_assert_false(pango_layout_is_ellipsized(gtk_label_get_layout(GTK_LABEL(name))));
}

int main(int argc, char **argv)
{
    app_init(&argc, &argv);
    app_add_test("/forms/name-and-note-in-view", test_name_and_note_in_view);
    app_add_test("/forms/completion", test_completion);
    app_add_test("/forms/distribution", test_distribution);
    app_add_test("/forms/fit", test_fit);
    app_add_test("/forms/fit-rates", test_fit_rates);
    app_add_test("/forms/connector", test_connector);
    app_add_test("/forms/paste", test_paste);
    app_add_test("/forms/questions", test_questions);
    app_add_test("/forms/needs", test_needs);
    return app_run_tests();
}

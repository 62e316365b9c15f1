/* Script blocks in the window, and the help that F1 gives. */
#include "app.h"

#include "model/script.h"
#include "ui/app/canvas/canvas-private.h"
#include "ui/app/help/help-window.h"
#include "ui/app/inspector/block-window.h"
#include "ui/app/inspector/script-editor.h"

/* `step` is line 9 of the script. */
#define PRESS(step)                                                                                \
    "<model format='1' name='Press shop'><run end='20'/>\n"                                        \
    "<block id='door' type='create' x='100' y='100' interval='2'/>\n"                              \
    "<block id='line' type='queue' x='240' y='100'/>\n"                                            \
    "<block id='press' type='script' x='380' y='100' stroke='3'><script><![CDATA[\n"               \
    "-- A press that takes one part at a time.\n"                                                  \
    "input \"in\"\n"                                                                               \
    "output \"out\"\n"                                                                             \
    "local stroke = setting(\"stroke\", { kind = \"duration\", help = \"For one part.\" })\n"      \
    "local pressed = counter(\"pressed\", { help = \"Parts that are done.\" })\n"                  \
    "\n"                                                                                           \
    "function process(item)\n"                                                                     \
    "  wait(stroke(item))\n"                                                                       \
    "  " step "\n"                                                                                 \
    "  send(item)\n"                                                                               \
    "end\n"                                                                                        \
    "\n"                                                                                           \
    "function accepts() return inside() < 1 end\n"                                                 \
    "]]></script></block>\n"                                                                       \
    "<block id='done' type='exit' x='520' y='100'/>\n"                                             \
    "<wire from='door' to='line'/><wire from='line' to='press'/><wire from='press' to='done'/>\n"  \
    "<chart kind='step'><series of='press.pressed'/></chart></model>\n"
#define SOUND_PRESS PRESS("pressed:add(1)")

static const SjSceneNode *node(const char *id)
{
    return sj_scene_node_named(app_canvas()->scene, id);
}

static GtkWidget *editor(gpointer window)
{
    return gui_find_type(window, SJ_TYPE_SCRIPT_EDITOR);
}

static GtkTextBuffer *buffer(gpointer window)
{
    return gtk_text_view_get_buffer(
        GTK_TEXT_VIEW(gui_find_type(editor(window), GTK_TYPE_TEXT_VIEW)));
}

/* From 1; or 0 unless the script has the focus. */
static int cursor_line(gpointer window)
{
    if (!editor(window) || !GTK_IS_TEXT_VIEW(gtk_window_get_focus(window)))
        return 0;
    GtkTextIter at;
    gtk_text_buffer_get_iter_at_mark(buffer(window), &at,
                                     gtk_text_buffer_get_insert(buffer(window)));
    return gtk_text_iter_get_line(&at) + 1;
}

/* The first that has a source mark, from 1; or 0. */
static int marked_line(gpointer window)
{
    for (int line = 0; line < gtk_text_buffer_get_line_count(buffer(window)); line++) {
        GtkTextIter at;
        gtk_text_buffer_get_iter_at_line(buffer(window), &at, line);
        g_autoptr(GSList) marks = gtk_text_iter_get_marks(&at);
        for (GSList *mark = marks; mark; mark = mark->next) {
            if (g_str_equal(G_OBJECT_TYPE_NAME(mark->data), "GtkSourceMark"))
                return line + 1;
        }
    }
    return 0;
}

static bool script_begins(const char *id, const char *text)
{
    g_autofree char *shown = nullptr;
    g_object_get(buffer(app_window), "text", &shown, nullptr);
    return g_str_equal(shown, sj_script_text(app_element(id))) && g_str_has_prefix(shown, text);
}

static void screenshot_both(const char *name)
{
    gui_screenshot(name);
    if (!g_getenv("SJ_SCREENSHOTS"))
        return;
    g_autofree char *dark = g_strconcat(name, "-dark", nullptr);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       ADW_COLOR_SCHEME_FORCE_DARK);
    gui_screenshot(dark);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_DEFAULT);
}

static GtkWindow *await_window(GType type)
{
    GUI_WAIT(gui_find_type(nullptr, type));
    GtkWindow *window = GTK_WINDOW(gui_find_type(nullptr, type));
    gui_present(window);
    return window;
}

static void close_window(GType type)
{
    gui_key("ctrl+w");
    GUI_WAIT(!gui_find_type(nullptr, type));
    gui_present(GTK_WINDOW(app_window));
}

static void test_typing(void)
{
    app_open(SOUND_PRESS);
    SjElement *press = app_element("press");
    app_double_click("press");
    GUI_WAIT(cursor_line(app_window) == 1);
    gui_type("while 1 do end");
    GUI_WAIT(script_begins("press", "while 1 do end--") && marked_line(app_window) == 1);
    screenshot_both("script-endless");
    g_assert_cmpuint(sj_element_count(press->parent, "wire"), ==, 3);
    g_assert_cmpuint(node("press")->n_inputs + node("press")->n_outputs, ==, 2);
    g_assert_cmpstr(app_text(app_field(press, "stroke")), ==, "3");
    gui_key("ctrl+z");
    GUI_WAIT(script_begins("press", "-- A press") && marked_line(app_window) == 0);
    g_assert_false(app_looks_modified());

    gui_type("output'scrap'");
    gui_key("Return");
    gui_type("setting('force',{unit='kN'})");
    gui_key("Return ctrl+s");
    g_autofree char *saved = app_read(app_path("model.xml"));
    g_assert_nonnull(strstr(saved, "'kN'})\n-- A press"));
    g_assert_nonnull(sj_node_find_port(node("press"), "scrap"));
    gui_click_label(app_window, "Settings");
    GUI_WAIT(gui_find_label(app_field(press, "force"), "kN"));
    g_assert_nonnull(gui_find_label(app_field(press, "stroke"), "For one part."));
    gui_screenshot("script-settings");
    gui_key("ctrl+z");
    GUI_WAIT(!app_field(press, "force"));
    gui_click_label(gui_find_id(app_window, "switcher"), "Script");
    g_assert_true(script_begins("press", "output'scrap'\n-- A press"));
}

static void test_starters(void)
{
    app_open("<model format='1'><run end='10'/></model>");
    gui_type("script");
    gui_key("Return");
    GUI_WAIT(editor(app_window));
    gui_click_label(app_window, "Start From");
    GUI_WAIT(gui_find_label(nullptr, "Service with Patience"));
    screenshot_both("script-starters");
    gui_click_label(nullptr, "Service with Patience");
    GUI_WAIT(script_begins("script1", "-- A process"));
    g_assert_nonnull(sj_node_find_port(node("script1"), "reneged"));
    g_assert_nonnull(app_field(app_element("script1"), "patience"));
    gui_key("ctrl+z");
    GUI_WAIT(script_begins("script1", "-- An activity"));
}

/* Parts come at 2, 4, 6 ..., and one is done every 3 minutes from 5. */
static void test_running(void)
{
    app_open(SOUND_PRESS);
    app_select("press");
    gui_key("F6 F6 F6 F6");
    GUI_WAIT(node("press")->view && node("press")->view->length == 1);
    app_select("line");
    GUI_WAIT(gui_find_text(app_window, "the script of 'press'"));
    g_assert_null(gui_find_label(gui_find_id(app_window, "switcher"), "Script"));
    app_select("press");
    gui_key("ctrl+shift+d");
    GUI_WAIT(gui_find_label(app_window, "until 8"));
    app_slide_to_no_animation();
    gui_key("F5");
    GUI_WAIT(gui_find_label(app_window, "Finished"));
    gui_click_label(gui_find_id(app_window, "switcher"), "Results");
    GUI_WAIT(gui_find_label(gui_find_id(app_window, "tabs"), "Pressed"));
    gui_click_label(app_window, "Charts");
    gui_screenshot("script-results");
}

static void test_failing(void)
{
    app_open(PRESS("pressed:add(weight * 2)"));
    app_slide_to_no_animation();
    gui_key("F5");
    GUI_WAIT(cursor_line(app_window) == 9 && marked_line(app_window) == 9);
    screenshot_both("script-failure");
    app_select("door");
    gui_click(gui_find_text(gui_find_id(app_window, "panel_place"), "line 9"));
    GUI_WAIT(cursor_line(app_window) == 9);

    gui_click_label(app_window, "Open in Its Own Window");
    GtkWindow *window = await_window(SJ_TYPE_BLOCK_WINDOW);
    gui_click(gui_find_text(editor(window), "line 9"));
    GUI_WAIT(cursor_line(window) == 9);
    screenshot_both("script-window");
    gui_type("--");
    close_window(SJ_TYPE_BLOCK_WINDOW);
    g_assert_true(script_begins("press", "-- A press"));
    g_assert_nonnull(strstr(sj_script_text(app_element("press")), "  --pressed"));
}

static void test_runaways(void)
{
    static const char *const cases[][2] = {
        { PRESS("while true do end"), "a loop that never ends" },
        { PRESS("local s, t = ('x'):rep(6e4), {} for i = 1, 1e9 do t[i] = s .. i wait(1e-3) end"),
          "256 MB" },
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        app_open(cases[i][0]);
        gui_click_label(app_window, "Live Results");
        GUI_WAIT(gui_find_text(app_window, "the run fails in 'press', line 9"));
        gui_click_label(app_window, "Show Where It Fails");
        GUI_WAIT(cursor_line(app_window) == 9 && marked_line(app_window) == 9);
        screenshot_both("script-live-failure");
        app_select("door");
        app_slide_to_no_animation();
        gui_key("F5");
        GUI_WAIT(cursor_line(app_window) == 9 &&
                 gui_find_text(app_window, "press.script: at time"));
        gui_screenshot("script-runaway");
        g_assert_nonnull(gui_find_text(editor(app_window), cases[i][1]));
        gui_click_label(app_window, "Live Results");
        gui_key("ctrl+w");
        GUI_WAIT(!app_canvas());
    }
}

static void test_library(void)
{
    app_open(SOUND_PRESS);
    g_autofree char *text = g_strdup(sj_script_text(app_element("press")));
    gui_key("ctrl+f");
    gui_type("INSIDE(");
    GUI_WAIT(gui_find_label(app_window, "Script: function accepts() return inside() < 1 end"));
    gui_key("Escape ctrl+d");
    GUI_WAIT(app_element("press2"));
    g_assert_cmpstr(sj_script_text(app_element("press2")), ==, text);
    gui_key("ctrl+z");
    app_select("press");
    gui_key("Menu");
    gui_click_label(nullptr, "Save in a Library…");
    app_choose_file(app_path("scripts.xml"));
    GUI_WAIT(gui_find_label(app_window, "Saved in the library"));

    gui_key("ctrl+w");
    GUI_WAIT(!app_canvas());
    app_open(APP_SHOP("end='20'"));
    gtk_widget_activate_action(GTK_WIDGET(app_window), "model.add-from-library", nullptr);
    app_choose_file(app_path("scripts.xml"));
    gui_click_label(nullptr, "A press that takes one part at a time.");
    GUI_WAIT(app_element("press") && app_field(app_element("press"), "stroke"));
    g_assert_cmpstr(sj_script_text(app_element("press")), ==, text);
    gui_screenshot("script-from-library");
}

static void test_help(void)
{
    gui_key("F1");
    GtkWindow *help = await_window(SJ_TYPE_HELP_WINDOW);
    g_assert_nonnull(gui_find_label(help, "What it promises"));
    gui_screenshot("help-start");
    gui_key("ctrl+f");
    gui_type("radix");
    GUI_WAIT(!gui_find_label(gui_find_id(help, "contents"), "Charts"));
    gui_click_label(gui_find_id(help, "contents"), "Architecture");
    GUI_WAIT(gui_find_label(help, "Dependencies"));
    gui_key("alt+Left");
    GUI_WAIT(gui_find_label(help, "What it promises"));
    close_window(SJ_TYPE_HELP_WINDOW);

    app_open(SOUND_PRESS);
    app_select("line");
    gui_key("F1");
    help = await_window(SJ_TYPE_HELP_WINDOW);
    g_assert_nonnull(gui_find_text(help, "type=\"queue\", a residence block"));
    screenshot_both("help-queue");
    close_window(SJ_TYPE_HELP_WINDOW);

    app_select("press");
    gui_key("F1");
    help = await_window(SJ_TYPE_HELP_WINDOW);
    g_assert_nonnull(gui_find_label(help, "Parts that are done."));
    gui_screenshot("help-script");

    guint count;
    const SjBlockType *const *types = sj_registry_types(&count);
    for (guint i = 0; i < count; i++)
        g_assert_nonnull(gui_find_label(gui_find_id(help, "contents"), types[i]->title));
    gtk_widget_activate_action(GTK_WIDGET(help), "help.open", "s",
                               "/org/sojourn/Sojourn/manual/docs/window.md#keyboard");
    GUI_WAIT(gtk_adjustment_get_value(gtk_scrolled_window_get_vadjustment(
                 GTK_SCROLLED_WINDOW(gui_find_id(help, "scroller")))) > 0);
    gui_screenshot("help-keyboard");
    close_window(SJ_TYPE_HELP_WINDOW);
}

int main(int argc, char **argv)
{
    app_init(&argc, &argv);
    app_add_test("/script/typing", test_typing);
    app_add_test("/script/starters", test_starters);
    app_add_test("/script/running", test_running);
    app_add_test("/script/failing", test_failing);
    app_add_test("/script/runaways", test_runaways);
    app_add_test("/script/library", test_library);
    app_add_test("/script/help", test_help);
    return app_run_tests();
}

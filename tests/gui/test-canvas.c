/* The canvas and the palette, in a window of their own, under real pointer and key events. */
#include "harness.h"
#include "model/commands.h"
#include "tests/support/support.h"
#include "ui/app/canvas/canvas.h"
#include "ui/app/canvas/palette.h"
#include "ui/app/canvas/picker.h"
#include "ui/app/canvas/pictures.h"

#define BLOCKS                                                                                     \
    "<block id='door' type='create' interval='1' x='100' y='200'/>"                                \
    "<block id='line' type='queue' x='240' y='200'/>"                                              \
    "<block id='serve' type='activity' delay='2' x='380' y='200'/>"                                \
    "<block id='done' type='exit' x='520' y='200'/>"                                               \
    "<block id='staff' type='variable' initial='2' x='240' y='80'/>"
#define WIRED                                                                                      \
    BLOCKS "<wire from='door' to='line'/><wire from='line' to='serve'/>"                           \
           "<wire from='serve' to='done'/>"

typedef struct {
    GtkWindow *window;
    SjCanvas *canvas;
    SjPalette *palette;
    SjDocument *document;
    const SjElement *activated;
    guint selection_changes;
} Fixture;

typedef struct {
    double x, y;
} Spot;

static void on_activated(Fixture *f, const SjElement *block)
{
    f->activated = block;
}

static void on_selection_changed(Fixture *f)
{
    f->selection_changes++;
}

static void set_up(Fixture *f, gconstpointer body)
{
    f->document = sj_test_document(body);
    f->canvas = g_object_new(SJ_TYPE_CANVAS, nullptr);
    f->palette = g_object_new(SJ_TYPE_PALETTE, nullptr);
    g_signal_connect_swapped(f->canvas, "block-activated", G_CALLBACK(on_activated), f);
    g_signal_connect_swapped(f->canvas, "selection-changed", G_CALLBACK(on_selection_changed), f);
    g_signal_connect_swapped(f->palette, "type-activated", G_CALLBACK(sj_canvas_add_block),
                             f->canvas);
    sj_canvas_set_document(f->canvas, f->document);

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(f->palette));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(f->canvas));
    f->window = g_object_new(GTK_TYPE_WINDOW, "default-width", 1100, "default-height", 700, "child",
                             box, nullptr);
    gui_present(f->window);
    gui_move(f->canvas, 20, 20);
}

static void tear_down(Fixture *f, gconstpointer body)
{
    sj_canvas_set_document(f->canvas, nullptr);
    gtk_window_destroy(f->window);
    sj_document_free(f->document);
}

static SjElement *block(const Fixture *f, const char *id)
{
    return sj_diagram_find(sj_document_root(f->document), id);
}

static guint count(const Fixture *f, const char *name)
{
    return sj_element_count(sj_document_root(f->document), name);
}

static Spot spot(const Fixture *f, const char *id, const char *connector)
{
    Spot found;
    g_assert_true(sj_canvas_locate(f->canvas, id, connector, &found.x, &found.y));
    return found;
}

static Spot beside(Spot from, double x, double y)
{
    return (Spot){ from.x + x, from.y + y };
}

static void drag(const Fixture *f, Spot from, Spot to)
{
    gui_drag(f->canvas, from.x, from.y, f->canvas, to.x, to.y);
}

/* Leaves the button down. */
static void begin_drag(const Fixture *f, int button, Spot from, Spot to)
{
    gui_move(f->canvas, from.x, from.y);
    gui_press(button);
    gui_move(f->canvas, (from.x + to.x) / 2, (from.y + to.y) / 2);
    gui_move(f->canvas, to.x, to.y);
}

static void click(const Fixture *f, int button, Spot at)
{
    gui_move(f->canvas, at.x, at.y);
    gui_press(button);
    gui_release(button);
}

static void assert_near(Spot a, Spot b)
{
    g_assert_cmpfloat_with_epsilon(a.x, b.x, 1.5);
    g_assert_cmpfloat_with_epsilon(a.y, b.y, 1.5);
}

static void assert_position(const Fixture *f, const char *id, Spot expected)
{
    Spot found;
    g_assert_true(sj_block_position(block(f, id), &found.x, &found.y));
    g_assert_cmpfloat(found.x, ==, expected.x);
    g_assert_cmpfloat(found.y, ==, expected.y);
}

/* Blocks by their ids and wires as "from>to", each followed by a space. */
static void assert_selection(const Fixture *f, const char *expected)
{
    guint length;
    SjElement *const *selection = sj_canvas_get_selection(f->canvas, &length);
    g_autoptr(GString) text = g_string_new(nullptr);
    for (guint i = 0; i < length; i++) {
        if (sj_element_is(selection[i], "wire"))
            g_string_append_printf(text, "%s>%s ", sj_element_get(selection[i], "from"),
                                   sj_element_get(selection[i], "to"));
        else
            g_string_append_printf(text, "%s ", sj_block_id(selection[i]));
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void assert_wire(const Fixture *f, guint index, const char *from, const char *to)
{
    const SjElement *wire = sj_element_child(sj_document_root(f->document), "wire", index);
    g_assert_nonnull(wire);
    g_assert_cmpstr(sj_element_get(wire, "from"), ==, from);
    g_assert_cmpstr(sj_element_get(wire, "to"), ==, to);
}

static void assert_one_step(const Fixture *f)
{
    g_assert_true(sj_document_is_modified(f->document));
    sj_edit_undo(f->document);
    g_assert_false(sj_document_is_modified(f->document));
}

static void test_drop(Fixture *f, gconstpointer body)
{
    g_assert_nonnull(gui_find_text(f->canvas, "Drag blocks here"));
    gui_screenshot("canvas-empty");
    gui_drag(sj_palette_get_row(f->palette, "queue"), 30, 15, f->canvas, 303, 198);
    GUI_WAIT(count(f, "block") == 1);
    const SjElement *added = sj_canvas_get_selected_block(f->canvas);
    g_assert_cmpstr(sj_block_type(added)->name, ==, "queue");
    assert_position(f, sj_block_id(added), (Spot){ 300, 200 });
    g_assert_null(gui_find_text(f->canvas, "Drag blocks here"));
    assert_one_step(f);
    assert_selection(f, "");
}

static void test_palette(Fixture *f, gconstpointer body)
{
    gui_click(sj_palette_get_row(f->palette, "create"));
    Spot first = spot(f, sj_block_id(sj_canvas_get_selected_block(f->canvas)), nullptr);
    gui_click(gui_find_type(f->palette, GTK_TYPE_SEARCH_ENTRY));
    gui_type("QUEUE");
    g_assert_nonnull(sj_palette_get_row(f->palette, "queue"));
    g_assert_null(sj_palette_get_row(f->palette, "equation"));
    gui_key("Return");
    const SjElement *added = sj_canvas_get_selected_block(f->canvas);
    g_assert_cmpstr(sj_block_type(added)->name, ==, "queue");
    assert_near(spot(f, sj_block_id(added), nullptr), beside(first, 140, 0));
    gui_type("zzz");
    GUI_WAIT(gui_find_text(f->palette, "No block matches"));
    gui_key("Return");
    g_assert_cmpuint(count(f, "block"), ==, 2);
}

static void test_item_wires(Fixture *f, gconstpointer body)
{
    drag(f, spot(f, "door", "out"), spot(f, "staff", nullptr));
    drag(f, spot(f, "door", "out"), spot(f, "door", nullptr));
    drag(f, spot(f, "door", "out"), beside(spot(f, "door", nullptr), 50, 150));
    gui_key("Escape");
    g_assert_false(sj_document_is_modified(f->document));

    begin_drag(f, 1, spot(f, "door", "out"), spot(f, "line", "in"));
    gui_screenshot("canvas-wiring");
    gui_release(1);
    assert_wire(f, 0, "door", "line");
    assert_one_step(f);

    drag(f, spot(f, "serve", "in"), spot(f, "line", nullptr));
    assert_wire(f, 0, "line", "serve");
    drag(f, spot(f, "serve", "out"), spot(f, "done", nullptr));
    assert_wire(f, 1, "serve", "done");
    drag(f, spot(f, "done", "in"), spot(f, "line", "full"));
    assert_wire(f, 2, "line.full", "done");
}

static void test_value_wires(Fixture *f, gconstpointer body)
{
    const SjSettingSpec *settings = sj_block_settings(block(f, "serve"));
    begin_drag(f, 1, spot(f, "staff", "value"), spot(f, "serve", nullptr));
    gui_screenshot("canvas-value-wiring");
    gui_release(1);
    GUI_WAIT(gui_find_type(nullptr, GTK_TYPE_POPOVER_MENU));
    gui_screenshot("canvas-value-menu");
    gui_click_label(nullptr, sj_settings_find(settings, "capacity")->title);
    GUI_WAIT(sj_block_setting_wire(block(f, "serve"), "capacity"));
    g_assert_true(g_str_has_prefix(sj_block_given(block(f, "serve"), "capacity"), "staff"));

    /* Backward from the wired setting, to the only live output of another block. */
    drag(f, spot(f, "serve", "capacity"), spot(f, "done", nullptr));
    g_assert_cmpstr(sj_block_given(block(f, "serve"), "capacity"), ==, "done.count");
    sj_edit_undo(f->document);
    assert_one_step(f);
}

static void test_selection(Fixture *f, gconstpointer body)
{
    click(f, 1, spot(f, "serve", nullptr));
    assert_selection(f, "serve ");
    gui_xdotool("keydown shift");
    click(f, 1, spot(f, "door", nullptr));
    gui_xdotool("keyup shift keydown ctrl");
    assert_selection(f, "door serve ");
    click(f, 1, spot(f, "serve", nullptr));
    gui_xdotool("keyup ctrl");
    assert_selection(f, "door ");
    click(f, 1, beside(spot(f, "door", nullptr), 0, 150));
    assert_selection(f, "");
    g_assert_cmpuint(f->selection_changes, ==, 4);

    begin_drag(f, 1, beside(spot(f, "line", nullptr), -60, -50),
               beside(spot(f, "serve", nullptr), 60, 80));
    gui_screenshot("canvas-band");
    gui_release(1);
    assert_selection(f, "line serve line>serve ");
    gui_key("Escape Next Next");
    assert_selection(f, "line ");
    gui_key("ctrl+a Delete");
    g_assert_cmpuint(count(f, "block") + count(f, "wire"), ==, 0);
    assert_one_step(f);

    click(f, 1, beside(spot(f, "door", nullptr), 70, 2));
    assert_selection(f, "door>line ");
    gui_key("Delete");
    assert_wire(f, 0, "line", "serve");
}

static void test_move(Fixture *f, gconstpointer body)
{
    drag(f, spot(f, "line", nullptr), beside(spot(f, "line", nullptr), 23, 118));
    assert_position(f, "line", (Spot){ 260, 320 });
    assert_selection(f, "line ");
    assert_one_step(f);

    gui_key("Right Right Up shift+Down");
    assert_position(f, "line", (Spot){ 260, 240 });
    assert_one_step(f);

    gui_key("ctrl+a");
    drag(f, spot(f, "done", nullptr), beside(spot(f, "done", nullptr), 0, 50));
    assert_position(f, "door", (Spot){ 100, 250 });
    assert_one_step(f);
}

static void test_cancel(Fixture *f, gconstpointer body)
{
    Spot home = spot(f, "line", nullptr);
    begin_drag(f, 1, home, beside(home, 0, 100));
    assert_near(spot(f, "line", nullptr), beside(home, 0, 100));
    gui_key("Escape");
    gui_release(1);
    assert_near(spot(f, "line", nullptr), home);
    begin_drag(f, 1, spot(f, "door", "out"), spot(f, "done", "in"));
    gui_key("Escape");
    gui_release(1);
    assert_selection(f, "");
    g_assert_false(sj_document_is_modified(f->document));

    /* The block goes from under the pointer. */
    begin_drag(f, 1, home, beside(home, 0, 100));
    SjElement *line = block(f, "line");
    sj_command_delete(f->document, &line, 1);
    gui_move(f->canvas, home.x, home.y + 50);
    gui_release(1);
    assert_one_step(f);
}

static void test_activation_and_menu(Fixture *f, gconstpointer body)
{
    Spot serve = spot(f, "serve", nullptr);
    gui_double_click_at(f->canvas, serve.x, serve.y);
    g_assert_true(f->activated == block(f, "serve"));
    gui_key("Prior Return");
    g_assert_true(f->activated == block(f, "line"));

    click(f, 3, serve);
    gui_click_label(nullptr, "Disconnect");
    GUI_WAIT(count(f, "wire") == 1);
    assert_one_step(f);
    click(f, 3, serve);
    gui_click_label(nullptr, "Delete");
    GUI_WAIT(!block(f, "serve"));

    click(f, 3, serve);
    gui_click_label(nullptr, "Add Block…");
    GUI_WAIT(gui_find_type(nullptr, SJ_TYPE_PICKER));
    gui_click_label(gui_find_type(nullptr, SJ_TYPE_PICKER), sj_registry_find("queue")->title);
    GUI_WAIT(count(f, "block") == 5);
    assert_position(f, sj_block_id(sj_canvas_get_selected_block(f->canvas)), (Spot){ 380, 200 });
}

static void test_view(Fixture *f, gconstpointer body)
{
    Spot home = spot(f, "line", nullptr);
    begin_drag(f, 2, home, beside(home, 40, 30));
    gui_release(2);
    assert_near(spot(f, "line", nullptr), beside(home, 40, 30));
    gui_xdotool("keydown space");
    drag(f, beside(home, 40, 30), home);
    gui_xdotool("keyup space");
    assert_near(spot(f, "line", nullptr), home);

    gui_xdotool("keydown ctrl click 4 click 4 keyup ctrl");
    g_assert_cmpfloat(sj_canvas_get_zoom(f->canvas), >, 1.2);
    assert_near(spot(f, "line", nullptr), home);
    gui_xdotool("click --repeat 20 --delay 1 5");
    g_assert_cmpfloat(spot(f, "line", nullptr).y, <, 0);
    sj_canvas_reveal(f->canvas, block(f, "line"));
    g_assert_cmpfloat(spot(f, "line", nullptr).y, >, 100);
    sj_canvas_zoom_to_fit(f->canvas);
    assert_near(spot(f, "line", nullptr), home);
    g_assert_false(sj_document_is_modified(f->document));
}

static void test_without_positions(Fixture *f, gconstpointer body)
{
    g_assert_false(sj_document_is_modified(f->document));
    Spot home = spot(f, "b", nullptr);
    drag(f, spot(f, "a", nullptr), beside(spot(f, "a", nullptr), 0, 100));
    assert_near(spot(f, "b", nullptr), home);
    g_assert_nonnull(sj_element_get(block(f, "b"), "x"));
    assert_one_step(f);
    assert_near(spot(f, "b", nullptr), home);
}

static void test_faults(Fixture *f, gconstpointer body)
{
    g_autoptr(SjDiagnostics) diagnostics = sj_diagnostics_new();
    g_assert_null(sj_compile(f->document, diagnostics));
    sj_canvas_set_diagnostics(f->canvas, diagnostics);
    Spot oven = spot(f, "bake", nullptr);
    gui_move(f->canvas, oven.x, oven.y + 2);
    gui_move(f->canvas, oven.x, oven.y);
    const SjDiagnostic *first = diagnostics->pdata[0];
    GUI_WAIT(gui_find_text(nullptr, first->message));

    click(f, 1, beside(spot(f, "done", "in"), -44, -44));
    assert_selection(f, "ghost>done ");
    gui_key("Delete");
    click(f, 1, oven);
    gui_key("Delete");
    g_assert_cmpuint(count(f, "wire"), ==, 0);
    g_assert_null(block(f, "bake"));
}

/* What a widget shows now, as a PNG. */
static GBytes *picture_of(gpointer widget)
{
    g_autoptr(GtkSnapshot) snapshot = gtk_snapshot_new();
    GTK_WIDGET_GET_CLASS(widget)->snapshot(widget, snapshot);
    g_autoptr(GskRenderNode) node = gtk_snapshot_to_node(snapshot);
    GskRenderer *renderer = gtk_native_get_renderer(gtk_widget_get_native(widget));
    g_autoptr(GdkTexture) texture = gsk_renderer_render_texture(renderer, node, nullptr);
    return gdk_texture_save_to_png_bytes(texture);
}

static gboolean looks_like(gpointer widget, GBytes *picture)
{
    g_autoptr(GBytes) now = picture_of(widget);
    return g_bytes_equal(now, picture);
}

static void test_animation(Fixture *f, gconstpointer body)
{
    g_autoptr(GBytes) still = picture_of(f->canvas);
    g_autoptr(SjProgram) program = sj_test_program(body);
    SjBlockView views[5] = { [1] = { .length = 12, .capacity = INFINITY } };
    SjSnapshot snapshot = { .blocks = views, .hops = &(SjHop){ .from = 0, .to = 1 } };
    sj_canvas_set_program(f->canvas, program);
    sj_canvas_show_snapshot(f->canvas, &snapshot);
    g_assert_false(looks_like(f->canvas, still));

    /* An item finishes its journey with no further snapshot, as it must after a step. */
    g_autoptr(GBytes) at_rest = picture_of(f->canvas);
    snapshot.n_hops = 1;
    sj_canvas_show_snapshot(f->canvas, &snapshot);
    g_assert_false(looks_like(f->canvas, at_rest));
    GUI_WAIT(looks_like(f->canvas, at_rest));

    sj_canvas_set_program(f->canvas, nullptr);
    g_assert_true(looks_like(f->canvas, still));
}

static void test_dark_style(Fixture *f, gconstpointer body)
{
    GtkWidget *thumbnail = sj_thumbnail_new(sj_test_document(body), 200, 120);
    gtk_box_append(GTK_BOX(gtk_window_get_child(f->window)), thumbnail);
    GUI_WAIT(gtk_widget_get_width(thumbnail) > 0);
    g_autoptr(GBytes) canvas = picture_of(f->canvas);
    g_autoptr(GBytes) small = picture_of(thumbnail);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       ADW_COLOR_SCHEME_FORCE_DARK);
    g_assert_false(looks_like(f->canvas, canvas) || looks_like(thumbnail, small));
    gui_screenshot("canvas-dark");
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_DEFAULT);
    g_assert_true(looks_like(f->canvas, canvas) && looks_like(thumbnail, small));
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path, *body;
        void (*test)(Fixture *f, gconstpointer body);
    } tests[] = {
        { "/canvas/drop", "", test_drop },
        { "/canvas/palette", "", test_palette },
        { "/canvas/item-wires", BLOCKS, test_item_wires },
        { "/canvas/value-wires", WIRED, test_value_wires },
        { "/canvas/selection", WIRED, test_selection },
        { "/canvas/move", WIRED, test_move },
        { "/canvas/cancel", WIRED, test_cancel },
        { "/canvas/activation-and-menu", WIRED, test_activation_and_menu },
        { "/canvas/view", WIRED, test_view },
        { "/canvas/animation", WIRED "<run end='9'/>", test_animation },
        { "/canvas/dark-style", WIRED, test_dark_style },
        { "/canvas/without-positions",
          "<block id='a' type='create'/><block id='b' type='exit'/><wire from='a' to='b'/>",
          test_without_positions },
        { "/canvas/faults",
          "<block id='bake' type='oven' x='0' y='0'/>\n<block id='done' type='exit' x='280' y='0'/>"
          "<wire from='ghost' to='done'/>",
          test_faults },
    };
    gui_init(&argc, &argv);
    for (guint i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add(tests[i].path, Fixture, tests[i].body, set_up, tests[i].test, tear_down);
    return g_test_run();
}

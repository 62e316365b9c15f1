/* The looks of items, and what blocks show beside their wires. */
#include "drawing.h"
#include "tests/support/player.h"
#include "ui/paint/paint.h"
#include "ui/paint/tethers.h"

/* Items have the kinds 1, 2, 0, 1, 2, ... and all stay in the line. */
#define SORTED                                                                                     \
    "<run end='100'/><block id='door' type='create' interval='1'/>"                                \
    "<block id='mark' type='set'><assign to='item.kind' value='item.number % 3'/></block>"         \
    "<block id='line' type='queue'/><block id='shut' type='gate' open='0'/>"                       \
    "<block id='done' type='exit'/><wire from='door' to='mark'/><wire from='mark' to='line'/>"     \
    "<wire from='line' to='shut'/><wire from='shut' to='done'/>"                                   \
    "<look value='2' colour='blue' picture='ship'/>"

static SjProgram *compile(const Drawing *drawing)
{
    sj_command_set(drawing->document, sj_document_root(drawing->document), "items-by", "kind");
    g_autoptr(SjDiagnostics) diagnostics = sj_diagnostics_new();
    SjProgram *program = sj_compile(drawing->document, diagnostics);
    if (!program)
        g_error("%s", ((SjDiagnostic *)diagnostics->pdata[0])->message);
    return program;
}

static void step(SjPlayer *player, SjAnimation *animation)
{
    sj_test_step(player);
    g_autoptr(SjSnapshot) snapshot = nullptr;
    while (!(snapshot = sj_player_take_snapshot(player)))
        g_thread_yield();
    sj_animation_show(animation, snapshot, SJ_EVERYWHERE, 0);
}

static void test_in_a_run(void)
{
    g_auto(Drawing) drawing = drawing_of(SORTED);
    g_autoptr(SjProgram) program = compile(&drawing);
    g_autoptr(SjAnimation) animation = sj_animation_new(drawing.scene, program);
    g_autoptr(SjPlayer) player = sj_test_player(program);
    sj_player_watch_attribute(player, "item.kind");
    const guint line = 2;
    while (animation->views[line].length < 4)
        step(player, animation);

    const SjLook *front = animation->fronts + (gsize)line * SJ_SNAPSHOT_FRONT;
    g_assert_cmpuint(front[0], !=, 0);
    g_assert_cmpuint(front[0], !=, front[1]);
    g_assert_cmpuint(front[0], !=, front[2]);
    g_assert_cmpuint(front[1], !=, front[2]);
    g_assert_cmpuint(front[0], ==, front[3]);
    g_assert_cmpuint(front[4], ==, 0);
    /* Each item came by two wires. */
    g_assert_cmpuint(animation->travellers->len, ==, 8);
    for (guint i = 0; i < 8; i++)
        g_assert_cmpuint(g_array_index(animation->travellers, SjTraveller, i).look, ==,
                         front[i / 2]);

    SjLook ship = front[1];
    SjElement *row = sj_element_child(sj_document_root(drawing.document), "look", 0);
    sj_command_set(drawing.document, row, "value", "1");
    sj_animation_bind(animation);
    step(player, animation);
    g_assert_cmpuint(animation->fronts[(gsize)line * SJ_SNAPSHOT_FRONT], ==, ship);
}

static void test_many_values(void)
{
    g_auto(Drawing) drawing = drawing_of(SORTED);
    g_autoptr(SjProgram) program = compile(&drawing);
    g_autoptr(SjAnimation) animation = sj_animation_new(drawing.scene, program);
    g_autoptr(GHashTable) seen = g_hash_table_new(nullptr, nullptr);
    for (int value = 0; value < SJ_MOST_LOOKS; value++) {
        SjLook look = sj_looks_find(animation->looks, 0, value);
        g_assert_cmpuint(look, !=, 0);
        g_assert_true(g_hash_table_add(seen, GUINT_TO_POINTER(look)));
    }
    g_assert_cmpuint(sj_looks_find(animation->looks, 0, 99), ==, 0);
    g_assert_cmpuint(sj_looks_find(animation->looks, 0, SJ_ABSENT), ==, 0);
    g_assert_cmpuint(sj_looks_find(animation->looks, SJ_NO_ATTRIBUTE, 1), ==, 0);
}

static void test_tethers(void)
{
    g_auto(Drawing) drawing = drawing_of(
        "<block id='crew' type='pool'/><block id='go' type='throw' to='land'/>"
        "<block id='line' type='queue'><need pool='crew'/><need pool='crew'/></block>"
        "<block id='free' type='release' pool='nobody'/><block id='land' type='catch'/>");
    const GArray *tethers = drawing.scene->tethers;
    g_assert_cmpuint(tethers->len, ==, 2);
    g_assert_true(g_array_index(tethers, SjTether, 0).used == drawing_node(&drawing, "land"));
    g_assert_true(g_array_index(tethers, SjTether, 1).user == drawing_node(&drawing, "line"));
    sj_command_delete(drawing.document, &drawing_node(&drawing, "land")->figure.element, 1);
    g_assert_cmpuint(tethers->len, ==, 1);
}

static void test_side_outputs_go_downward(void)
{
    g_auto(Drawing) drawing =
        drawing_of("<block id='line' type='queue' patience='1' capacity='2'/>"
                   "<block id='end' type='exit'/>"
                   "<wire from='line.reneged' to='end'/><wire from='line.full' to='end'/>");
    const SjSceneNode *node = drawing_node(&drawing, "line");
    g_assert_cmpfloat(sj_node_find_port(node, "out")->offset.y, ==, 0);
    g_assert_cmpfloat(sj_node_find_port(node, "reneged")->offset.y, ==, 15);
    g_assert_cmpfloat(sj_node_find_port(node, "full")->offset.y, ==, 30);
    g_assert_cmpfloat(node->half_height, >, 30);
}

static GBytes *boxes_by(void (*fill)(SjPainter *, SjRect, SjColour))
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 64, 48);
    cairo_t *cr = cairo_create(image);
    g_autoptr(SjPainter) painter = sj_painter_new(sj_theme_get(false), nullptr);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    cairo_rectangle(cr, 2, 3, 50, 40);
    cairo_clip(cr);
    sj_painter_begin(painter, cr, (SjPoint){ -31, 17 }, 0.37, 64, 48);
    for (guint i = 0; i < 200; i++) {
        SjPoint at = { g_rand_double_range(random, -20, 190),
                       g_rand_double_range(random, 30, 190) };
        fill(painter, sj_rect_around(at, g_rand_double(random) * 9, g_rand_double(random) * 9),
             sj_theme_tint(painter->theme, i));
    }
    sj_painter_end(painter);
    cairo_destroy(cr);
    GBytes *bytes = g_bytes_new(cairo_image_surface_get_data(image), (gsize)64 * 48 * 4);
    cairo_surface_destroy(image);
    return bytes;
}

static void test_specks_are_boxes(void)
{
    g_autoptr(GBytes) boxes = boxes_by(sj_painter_fill_box);
    g_autoptr(GBytes) specks = boxes_by(sj_painter_fill_speck);
    g_assert_true(g_bytes_equal(boxes, specks));
}

int main(int argc, char **argv)
{
    sj_test_init(&argc, &argv);
    g_test_add_func("/looks/in-a-run", test_in_a_run);
    g_test_add_func("/looks/many-values", test_many_values);
    g_test_add_func("/looks/tethers", test_tethers);
    g_test_add_func("/looks/side-outputs-go-downward", test_side_outputs_go_downward);
    g_test_add_func("/looks/specks-are-boxes", test_specks_are_boxes);
    return g_test_run();
}

/* Items are drawn where they are on a belt or a road, and vehicles on a map. */
#include "tests/support/player.h"
#include "tests/unit/paint/drawing.h"
#include "ui/paint/paint.h"

constexpr int ZOOM = 2;
constexpr int WIDTH = 560 * ZOOM;
constexpr int HEIGHT = 360 * ZOOM;

#define ROW(id, y, source, block, open)                                                            \
    "<block id='s" id "' type='create' x='60' y='" y "' first='0' " source "/>"                    \
    "<block id='" id "' x='220' y='" y "' " block "/>"                                             \
    "<block id='g" id "' type='gate' x='380' y='" y "' open='" open "'/><block id='e" id           \
    "' type='exit' x='500' y='" y "'/>"                                                            \
    "<wire from='s" id "' to='" id "'/><wire from='" id "' to='g" id "'/><wire from='g" id         \
    "' to='e" id "'/>"

static cairo_surface_t *picture(const Drawing *drawing, const SjAnimation *animation,
                                const char *name, bool dark)
{
    g_autoptr(SjPainter) painter = sj_painter_new(sj_theme_get(dark), nullptr);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    cairo_t *cr = cairo_create(surface);
    sj_painter_begin(painter, cr, (SjPoint){}, ZOOM, WIDTH, HEIGHT);
    sj_paint_background(painter);
    sj_paint_scene(painter, drawing->scene, nullptr, animation);
    sj_painter_end(painter);
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    if (g_getenv("SJ_SCREENSHOTS")) {
        g_autofree char *path = g_strdup_printf("%s/%s-%s.png", g_getenv("SJ_SCREENSHOTS"), name,
                                                dark ? "dark" : "light");
        cairo_surface_write_to_png(surface, path);
    }
    return surface;
}

static bool shows_item(cairo_surface_t *surface, bool dark, double x, double y)
{
    const guint32 *pixels = (gconstpointer)cairo_image_surface_get_data(surface);
    return (pixels[(int)(y * ZOOM) * WIDTH + (int)(x * ZOOM)] & 0xffffff) ==
           sj_colour_pixel(sj_theme_get(dark)->item);
}

static SjAnimation *animation_at(const Drawing *drawing, double time)
{
    g_autoptr(SjDiagnostics) diagnostics = sj_diagnostics_new();
    g_autoptr(SjProgram) program = sj_compile(drawing->document, diagnostics);
    SjAnimation *animation = sj_animation_new(drawing->scene, program);
    g_autoptr(SjPlayer) player = sj_test_player(program);
    sj_player_go(player, (SjGo){ SJ_GO_TO_TIME, .time = sj_time_from_units(time) });
    g_autoptr(SjSnapshot) snapshot = nullptr;
    while (!(snapshot = sj_player_take_snapshot(player)))
        g_usleep(1000);
    sj_animation_show(animation, snapshot, (SjRect){}, 0);
    return animation;
}

static void test_items_are_where_they_are(void)
{
    g_auto(Drawing) drawing = drawing_of(
        "<run end='100'/>" ROW("belt", "60", "interval='3'",
                               "type='conveyor' length='10' speed='1'", "time > 50")
            ROW("road", "170", "interval='8'", "type='transport' distance='20' speed='1'", "true")
                ROW("long", "280", "interval='0.01'", "type='conveyor' length='4000' speed='300'",
                    "time > 50"));
    g_autoptr(SjAnimation) animation = animation_at(&drawing, 17.5);

    for (int dark = 0; dark < 2; dark++) {
        cairo_surface_t *surface = picture(&drawing, animation, "decks", dark);
        /* Four have accumulated, and the fronts of the others are at 5.5 and 2.5. */
        for (int cell = 0; cell < 20; cell++) {
            bool is_covered = cell >= 12 || cell == 9 || cell == 10 || cell == 3 || cell == 4;
            g_assert_cmpint(shows_item(surface, dark, 178 + 4.2 * (cell + 0.5), 56), ==,
                            is_covered);
        }
        for (int place = 0; place < 5; place++)
            g_assert_cmpint(shows_item(surface, dark, 181 + 78 * (1.5 + 4 * place) / 20, 181), ==,
                            place % 2 == 0);
        cairo_surface_destroy(surface);
    }
}

/* On the left one vehicle has gone 5 of 20, between places 116 apart. On the right is a crowd. */
static void test_vehicles_are_where_they_are(void)
{
    g_auto(Drawing) drawing = drawing_of(
        "<run end='100'/><block id='one' type='fleet' x='130' y='85' speed='1' load='12.5'>"
        "<way from='A' to='B' distance='20'/></block>"
        "<block id='many' type='fleet' x='400' y='85' vehicles='4' speed='1' capacity='2'>"
        "<way from='store' to='mill' distance='7'/><way from='store' to='paint' distance='9'/>"
        "<way from='store' to='inspection' distance='11'/>"
        "<way from='store' to='dock' distance='13'/></block>" ROW(
            "a", "220", "interval='50'", "type='carry' fleet='one' from=\"'A'\" to=\"'B'\"", "true")
            ROW("b", "305", "interval='1'",
                "type='carry' fleet='many' from=\"'store'\" "
                "to=\"cycle('mill', 'paint', 'inspection', 'dock')\"",
                "true"));
    g_autoptr(SjAnimation) animation = animation_at(&drawing, 17.5);
    for (int dark = 0; dark < 2; dark++) {
        cairo_surface_t *surface = picture(&drawing, animation, "vehicles", dark);
        for (int place = 0; place <= 8; place++)
            g_assert_cmpint(shows_item(surface, dark, 72 + 14.5 * place, 85), ==, place == 2);
        cairo_surface_destroy(surface);
    }
}

int main(int argc, char **argv)
{
    sj_test_init(&argc, &argv);
    g_test_add_func("/decks/items-are-where-they-are", test_items_are_where_they_are);
    g_test_add_func("/decks/vehicles-are-where-they-are", test_vehicles_are_where_they_are);
    return g_test_run();
}

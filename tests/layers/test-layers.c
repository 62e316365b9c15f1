/* Holds the include graph to the layers, free of circles, and each library to the layers that may
 * use it. */
#include "tests/support/support.h"

/* A layer includes its own headers and those of the layers that lie below it. */
static const struct {
    const char *folder;
    int level;
} layers[] = {
    { "src/base/", 0 },   { "src/random/", 1 }, { "src/stats/", 2 },  { "src/expr/", 3 },
    { "src/table/", 3 },  { "src/model/", 4 },  { "src/engine/", 5 }, { "src/study/", 6 },
    { "blocks/", 7 },     { "ui/paint/", 8 },   { "ui/cli/", 9 },     { "ui/app/", 9 },
    { "ui/library/", 8 }, { "ui/edition/", 8 },
};

static const struct {
    const char *headers; /* a regular expression */
    const char *users;   /* likewise */
} libraries[] = {
    { "^(gtk|gdk/|gsk|adwaita|graphene)", "^ui/app/" },
    { "^(cairo|pango|librsvg|gdk-pixbuf)", "^ui/(app|paint)/" },
    { "^gsl/", "^src/study/" },
    { "^libxml/", "^src/model/" },
    { "^(csv|unicode/)", "^src/table/" },
};

static int layer_of(const char *path)
{
    for (int i = 0; i < (int)G_N_ELEMENTS(layers); i++) {
        if (g_str_has_prefix(path, layers[i].folder))
            return i;
    }
    return -1;
}

/* `path` is from the top of the tree; `header` is as written, with its opening quote or bracket. */
static bool may_include(const char *path, const char *header)
{
    const char *name = header + 1;
    for (gsize i = 0; i < G_N_ELEMENTS(libraries); i++) {
        if (g_regex_match_simple(libraries[i].headers, name, 0, 0))
            return g_regex_match_simple(libraries[i].users, path, 0, 0);
    }
    g_autofree char *in_src = g_strconcat("src/", name, nullptr);
    int from = layer_of(path);
    int to = MAX(layer_of(name), layer_of(in_src));
    if (from < 0 || strstr(name, ".."))
        return false;
    if (to < 0)
        return *header == '<' || !strchr(name, '/'); /* the system's, or made by the build */
    return to == from || layers[to].level < layers[from].level;
}

static void test_rules(void)
{
    g_assert_true(may_include("src/engine/run.c", "\"model/document.h"));
    g_assert_true(may_include("ui/app/window.c", "<gtk/gtk.h"));
    g_assert_true(may_include("blocks/flow/queue.c", "<math.h"));
    g_assert_false(may_include("src/model/edit.c", "\"engine/run.h"));
    g_assert_false(may_include("src/model/edit.c", "<engine/run.h"));
    g_assert_false(may_include("src/base/arena.c", "\"../model/edit.h"));
    g_assert_false(may_include("src/study/study.c", "\"blocks/blocks.h"));
    g_assert_false(may_include("ui/app/window.c", "\"ui/cli/table.h"));
    g_assert_false(may_include("ui/cli/main.c", "\"tests/support/support.h"));
    g_assert_false(may_include("ui/paint/wire.c", "<gtk/gtk.h"));
    g_assert_false(may_include("src/random/gamma.c", "<gsl/gsl_cdf.h"));
    g_assert_false(may_include("src/stray.c", "<math.h"));
}

typedef void (*Visit)(const char *path, const char *header, gpointer data);

static void each_include(const char *folder, Visit visit, gpointer data)
{
    g_autoptr(GRegex) include =
        g_regex_new("^\\s*#\\s*include\\s*([<\"][^>\"]+)", G_REGEX_MULTILINE, 0, nullptr);
    g_autoptr(GPtrArray) paths = sj_test_find(folder, "*.c");
    g_ptr_array_extend_and_steal(paths, sj_test_find(folder, "*.h"));
    for (guint i = 0; i < paths->len; i++) {
        const char *path = (char *)paths->pdata[i] + strlen(SJ_SOURCE_ROOT "/");
        g_autofree char *text = sj_test_read(paths->pdata[i]);
        g_autoptr(GMatchInfo) match = nullptr;
        for (g_regex_match(include, text, 0, &match); g_match_info_matches(match);
             g_match_info_next(match, nullptr)) {
            g_autofree char *header = g_match_info_fetch(match, 1);
            visit(path, header, data);
        }
    }
}

static void check_layer(const char *path, const char *header, gpointer data)
{
    if (!may_include(path, header)) {
        g_test_message("%s may not include %s", path, header + 1);
        g_test_fail();
    }
}

static void test_folder(gconstpointer folder)
{
    each_include(folder, check_layer, nullptr);
}

/* From each file or folder to the set of those that it includes. The names are interned. */
static GHashTable *graph_new(void)
{
    return g_hash_table_new_full(nullptr, nullptr, nullptr, (GDestroyNotify)g_hash_table_unref);
}

static void add_edge(GHashTable *graph, const char *from, const char *to)
{
    gpointer key = (gpointer)g_intern_string(from);
    if (!g_hash_table_contains(graph, key))
        g_hash_table_insert(graph, key, g_hash_table_new(nullptr, nullptr));
    g_hash_table_add(g_hash_table_lookup(graph, key), (gpointer)g_intern_string(to));
}

static void note_include(const char *path, const char *header, gpointer graph)
{
    g_autofree char *target =
        g_strconcat(layer_of(header + 1) < 0 ? "src/" : "", header + 1, nullptr);
    if (layer_of(target) < 0)
        return;
    add_edge(graph, path, target);
    g_autofree char *from = g_path_get_dirname(path), *to = g_path_get_dirname(target);
    if (!g_str_equal(from, to))
        add_edge(graph, from, to);
}

/* Takes what it has searched out of the graph. Returns a circle, as "a -> b -> a", or nullptr. */
static char *circle_from(GHashTable *graph, gpointer node, GPtrArray *way)
{
    guint start;
    bool closes = g_ptr_array_find(way, node, &start);
    g_ptr_array_add(way, node);
    if (closes) {
        g_ptr_array_add(way, nullptr);
        return g_strjoinv(" -> ", (char **)way->pdata + start);
    }
    GHashTable *targets = g_hash_table_lookup(graph, node);
    g_autoptr(GList) next = targets ? g_hash_table_get_keys(targets) : nullptr;
    for (GList *link = next; link; link = link->next) {
        char *circle = circle_from(graph, link->data, way);
        if (circle)
            return circle;
    }
    g_hash_table_remove(graph, node);
    g_ptr_array_remove_index(way, way->len - 1);
    return nullptr;
}

static char *find_circle(GHashTable *graph)
{
    g_autoptr(GList) nodes = g_hash_table_get_keys(graph);
    g_autoptr(GPtrArray) way = g_ptr_array_new();
    char *circle = nullptr;
    for (GList *link = nodes; link && !circle; link = link->next)
        circle = circle_from(graph, link->data, way);
    return circle;
}

static void test_circles_are_found(void)
{
    static const char *const includes[][4] = {
        { "src/base/a.h", "\"base/b.h", "src/base/b.h", "\"base/a.h" },
        { "blocks/flow/a.c", "\"blocks/data/b.h", "blocks/data/c.c", "\"blocks/flow/d.h" },
    };
    for (gsize i = 0; i < G_N_ELEMENTS(includes); i++) {
        g_autoptr(GHashTable) graph = graph_new();
        note_include(includes[i][0], includes[i][1], graph);
        note_include(includes[i][2], includes[i][3], graph);
        g_autofree char *circle = find_circle(graph);
        g_assert_nonnull(circle);
    }
}

static void test_no_circle(void)
{
    g_autoptr(GHashTable) graph = graph_new();
    each_include("src", note_include, graph);
    each_include("blocks", note_include, graph);
    each_include("ui", note_include, graph);
    g_autofree char *circle = find_circle(graph);
    g_assert_cmpstr(circle, ==, nullptr);
}

int main(int argc, char **argv)
{
    sj_test_init(&argc, &argv);
    g_test_add_func("/layers/rules", test_rules);
    g_test_add_data_func("/layers/src", "src", test_folder);
    g_test_add_data_func("/layers/blocks", "blocks", test_folder);
    g_test_add_data_func("/layers/ui", "ui", test_folder);
    g_test_add_func("/layers/circles-are-found", test_circles_are_found);
    g_test_add_func("/layers/no-circle", test_no_circle);
    return g_test_run();
}

/* The commands behind the canvas's gestures, with the real block types. */
#include "model/clipping.h"
#include "model/commands-arrange.h"
#include "model/commands-flow.h"
#include "model/definition.h"
#include "model/search.h"
#include "tests/support/support.h"

#define LINE                                                                                       \
    "<block id='a' type='create' x='0' y='0' interval='2'/>"                                       \
    "<block id='q' type='queue' x='140' y='0'/>"                                                   \
    "<block id='s' type='activity' x='280' y='0' delay='exponential(1)'/>"                         \
    "<block id='z' type='exit' x='420' y='0'/>"                                                    \
    "<wire from='a' to='q'/><wire from='q' to='s'/><wire from='s' to='z'/>"

static SjElement *named(const SjDocument *document, const char *name)
{
    SjElement *element = sj_diagram_find(sj_document_root(document), name);
    if (!element)
        g_error("there is no '%s' in:\n%s", name, sj_document_write(document));
    return element;
}

#define assert_setting(document, name, setting, text)                                              \
    g_assert_cmpstr(sj_element_get(named(document, name), setting), ==, text)

static void assert_wires(const SjDocument *document, const char *expected)
{
    g_autoptr(GString) text = g_string_new(nullptr);
    const SjElement *wire;
    for (guint i = 0; (wire = sj_element_child(sj_document_root(document), "wire", i)); i++)
        g_string_append_printf(text, "%s%s>%s", i > 0 ? " " : "", sj_element_get(wire, "from"),
                               sj_element_get(wire, "to"));
    g_assert_cmpstr(text->str, ==, expected);
}

static void assert_one_step(SjDocument *document)
{
    g_assert_true(sj_document_is_modified(document));
    sj_edit_undo(document);
    g_assert_false(sj_document_is_modified(document));
}

static void assert_compiles(SjDocument *document)
{
    g_autoptr(SjDiagnostics) diagnostics = sj_diagnostics_new();
    g_autoptr(SjProgram) program = sj_compile(document, diagnostics);
    if (!program)
        g_error("%s in:\n%s", sj_diagnostic_format(diagnostics->pdata[0], nullptr),
                sj_document_write(document));
}

static GPtrArray *parts_named(const SjDocument *document, const char *names)
{
    g_auto(GStrv) each = g_strsplit(names, " ", -1);
    GPtrArray *parts = g_ptr_array_new();
    for (guint i = 0; each[i]; i++)
        g_ptr_array_add(parts, named(document, each[i]));
    return parts;
}

static void test_splice(void)
{
    g_autoptr(SjDocument) document =
        sj_test_document(LINE "<block id='g' type='gate' x='210' y='10'/>"
                              "<block id='v' type='variable' x='280' y='-120'/>");
    SjElement *wire = sj_element_child(sj_document_root(document), "wire", 1);
    g_assert_false(sj_command_splice(document, wire, named(document, "v")));
    g_assert_false(sj_command_splice(document, wire, named(document, "z")));
    g_assert_false(sj_command_splice(document, wire, named(document, "q")));
    g_assert_true(sj_command_splice(document, wire, named(document, "g")));
    assert_wires(document, "a>q s>z g>s q>g");
    assert_setting(document, "q", "x", "140");
    assert_setting(document, "g", "x", "280");
    assert_setting(document, "g", "y", "0");
    assert_setting(document, "s", "x", "420");
    assert_setting(document, "v", "x", "420");
    assert_one_step(document);
}

static void test_branch(void)
{
    g_autoptr(SjDocument) document =
        sj_test_document(LINE "<block id='y' type='exit' x='420' y='120'/><run end='9'/>");
    SjElement *serve = named(document, "s");
    g_assert_null(sj_command_branch(document, serve, "out", named(document, "z"), "in"));
    g_assert_false(sj_document_is_modified(document));
    SjElement *fork = sj_command_branch(document, serve, "out", named(document, "y"), "in");
    assert_wires(document, "a>q q>s select_out1.out1>z s>select_out1 select_out1.out2>y");
    assert_setting(document, "select_out1", "x", "420");
    assert_setting(document, "y", "x", "560");
    g_assert_true(sj_command_branch(document, serve, "out", named(document, "q"), "in") == fork);
    g_assert_true(sj_command_branch(document, fork, "out1", named(document, "y"), "in") == fork);
    g_assert_cmpuint(sj_element_count(fork, "branch"), ==, 4);
    assert_compiles(document);
    sj_edit_undo(document);
    sj_edit_undo(document);
    assert_one_step(document);

    sj_command_rewire(document, sj_element_child(serve->parent, "wire", 2), serve, "out",
                      named(document, "y"), "in");
    assert_wires(document, "a>q q>s s>y");
    assert_one_step(document);
}

static void test_heal(void)
{
    static const char *const cases[][3] = {
        { LINE, "q", "s>z a>s" },
        { LINE, "s q", "a>z" },
        { LINE, "z", "a>q q>s" },
        { LINE "<wire from='q.full' to='z'/>", "q", "s>z a>s" },
        { LINE "<block id='b' type='create'/><wire from='b' to='q'/>", "q s", "a>z b>z" },
        { "<block id='a' type='create'/><block id='b' type='gate'/><block id='c' type='gate'/>"
          "<wire from='a' to='b'/><wire from='b' to='c'/><wire from='c' to='b'/>",
          "b c", "" },
        { "<block id='a' type='create'/><block id='z' type='exit'/><block id='y' type='exit'/>"
          "<block id='f' type='select-out'><branch/><branch/></block>"
          "<wire from='a' to='f'/><wire from='f.out1' to='y'/><wire from='f.out2' to='z'/>",
          "f", "" },
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(SjDocument) document = sj_test_document(cases[i][0]);
        g_autoptr(GPtrArray) doomed = parts_named(document, cases[i][1]);
        sj_command_delete_and_heal(document, (SjElement **)doomed->pdata, doomed->len);
        assert_wires(document, cases[i][2]);
        assert_one_step(document);
    }
}

static void test_align(void)
{
    g_autoptr(SjDocument) document = sj_test_document("<block id='c' type='exit' x='400' y='90'/>"
                                                      "<block id='a' type='exit' x='0' y='50'/>"
                                                      "<block id='b' type='exit' x='130' y='10'/>");
    g_autoptr(GPtrArray) all = parts_named(document, "c a b");
    sj_command_align(document, (SjElement **)all->pdata, 3, SJ_ACROSS);
    assert_setting(document, "b", "y", "50");
    assert_setting(document, "c", "y", "50");
    assert_one_step(document);
    sj_command_align(document, (SjElement **)all->pdata, 3, SJ_DOWN);
    assert_setting(document, "c", "x", "130");
    assert_one_step(document);
    sj_command_distribute(document, (SjElement **)all->pdata, 3, SJ_ACROSS);
    assert_setting(document, "b", "x", "200");
    assert_setting(document, "b", "y", "10");
    assert_one_step(document);
}

static void test_arrange(void)
{
    g_autoptr(SjDocument) document = sj_test_document(
        "<block id='a' type='create' x='900' y='900'/>"
        "<block id='q' type='queue' x='500' y='500' patience='1'><need pool='p'/></block>"
        "<block id='z' type='exit' x='0' y='0'/><block id='gone' type='exit'/>"
        "<block id='busy' type='exit'/><block id='p' type='pool' capacity='rota'/>"
        "<block id='rota' type='shift'/><wire from='a' to='q'/><wire from='q' to='z'/>"
        "<wire from='q.reneged' to='gone'/><wire from='q.full' to='busy'/>"
        "<frame x='400' y='400' width='200' height='200'/><memo x='80' y='80' text='Hello'/>");
    SjElement *root = sj_document_root(document);
    sj_command_arrange(document, root);
    static const char *const places[][3] = {
        { "a", "80", "330" },     { "q", "220", "330" },    { "z", "360", "330" },
        { "gone", "360", "450" }, { "busy", "360", "570" }, { "p", "220", "200" },
        { "rota", "220", "80" },
    };
    for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
        assert_setting(document, places[i][0], "x", places[i][1]);
        assert_setting(document, places[i][0], "y", places[i][2]);
    }
    g_assert_cmpstr(sj_element_get(sj_element_child(root, "frame", 0), "x"), ==, "150");
    g_assert_cmpstr(sj_element_get(sj_element_child(root, "memo", 0), "y"), ==, "640");
    assert_one_step(document);
}

static void test_search(void)
{
    g_autoptr(SjDocument) document = sj_test_document(
        LINE "<block id='f' type='select-out' label='Große Wahl'><branch weight='0.37'/></block>");
    static const char *const cases[][3] = {
        { "EXPONENTIAL", "s", "exponential(1)" },
        { "GROSSE", "f", "Große Wahl" },
        { "select out", "f", "Select out" },
        { ".37", "f", "0.37" },
        { "140", nullptr },
        { " ", nullptr },
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GArray) matches = sj_diagram_search(sj_document_root(document), cases[i][0]);
        g_assert_cmpuint(matches->len, ==, cases[i][1] != nullptr);
        if (cases[i][1]) {
            g_assert_true(g_array_index(matches, SjSearchMatch, 0).part ==
                          named(document, cases[i][1]));
            g_assert_cmpstr(g_array_index(matches, SjSearchMatch, 0).text, ==, cases[i][2]);
        }
    }
}

static char *copy(const SjDocument *document, const char *names)
{
    g_autoptr(GPtrArray) parts = parts_named(document, names);
    g_autoptr(SjDocument) clipping =
        sj_clipping_new(document, (SjElement **)parts->pdata, parts->len);
    return sj_document_write(clipping);
}

/* Returns the notice. */
static char *paste(SjDocument *document, const char *text)
{
    g_autoptr(SjDocument) clipping = sj_clipping_parse(text, nullptr);
    char *notice;
    g_ptr_array_unref(sj_command_paste(document, sj_document_root(document), clipping,
                                       (SjPoint){ 0, 200 }, &notice));
    return notice;
}

#define SHOP                                                                                       \
    "<run end='9'/><parameter name='base' value='2'/><parameter name='staff' value='base + 1'/>"   \
    "<parameter name='unused' value='1'/>"                                                         \
    "<block id='a' type='create' x='0' y='0' interval='exponential(2)' stream='door'/>"            \
    "<block id='q' type='queue' x='140' y='0' ready='s.length &lt; v'><need pool='p'/></block>"    \
    "<block id='s' type='activity' x='280' y='0' delay='1'/>"                                      \
    "<block id='m' type='set' x='420' y='0'><assign to='v' value='v + q.length'/></block>"         \
    "<block id='z' type='exit' x='560' y='0'/>"                                                    \
    "<block id='p' type='pool' x='0' y='-120' capacity='staff'/>"                                  \
    "<block id='v' type='variable' x='140' y='-120' initial='1'/>"                                 \
    "<wire from='a' to='q'/><wire from='q' to='s'/><wire from='s' to='m'/>"                        \
    "<wire from='m' to='z'/><wire from='v.value' to='s.capacity'/>"

static void test_paste_beside(void)
{
    g_autoptr(SjDocument) document = sj_test_document(SHOP);
    g_autofree char *all = copy(document, "a q s m z p v");
    g_assert_null(paste(document, all));
    assert_setting(document, "q2", "ready", "s2.length < v2");
    assert_setting(document, "q2", "y", "200");
    assert_setting(document, "a2", "stream", nullptr);
    assert_setting(document, "p2", "capacity", "staff");
    g_assert_cmpstr(sj_element_get(named(document, "q2")->children[0], "pool"), ==, "p2");
    g_assert_cmpstr(sj_element_get(named(document, "m2")->children[0], "to"), ==, "v2");
    g_assert_cmpstr(sj_block_given(named(document, "s2"), "capacity"), ==, "v2.value");
    g_assert_cmpuint(sj_element_count(sj_document_root(document), "parameter"), ==, 3);
    assert_compiles(document);
    assert_one_step(document);

    /* What was not copied is shared with the original. */
    g_autofree char *some = copy(document, "q s");
    g_assert_null(paste(document, some));
    assert_setting(document, "q2", "ready", "s2.length < v");
    assert_wires(document, "a>q q>s s>m m>z v.value>s.capacity q2>s2 v.value>s2.capacity");
}

static void test_paste_elsewhere(void)
{
    g_autoptr(SjDocument) source = sj_test_document(SHOP);
    g_autofree char *all = copy(source, "a q s m z p v");
    g_autoptr(SjDocument) empty = sj_test_document("<run end='9'/>");
    g_assert_null(paste(empty, all));
    assert_setting(empty, "a", "stream", "door");
    assert_setting(empty, "base", "value", "2");
    g_assert_null(sj_diagram_find(sj_document_root(empty), "unused"));
    assert_compiles(empty);

    g_autoptr(SjDocument) other =
        sj_test_document("<parameter name='base' value='7'/><block id='staff' type='exit'/>"
                         "<block id='door' type='exit'/>");
    g_autofree char *some = copy(source, "a q p");
    g_autofree char *notice = paste(other, some);
    sj_assert_contains(notice, "which now apply: base.");
    sj_assert_contains(notice, "not here: s, v.");
    assert_setting(other, "p", "capacity", "staff2");
    assert_setting(other, "staff2", "value", "base + 1");
    assert_setting(other, "a", "stream", nullptr);
}

#define WARDS(delay)                                                                               \
    "<definition name='bed'><block id='in' type='inlet'/><block id='out' type='outlet'/>"          \
    "<block id='lie' type='activity' delay='" delay "'/>"                                          \
    "<wire from='in' to='lie'/><wire from='lie' to='out'/></definition>"                           \
    "<definition name='ward'><block id='in' type='inlet'/><block id='out' type='outlet'/>"         \
    "<block id='first' type='bed'/><wire from='in' to='first'/><wire from='first' to='out'/>"      \
    "</definition>"
#define HOSPITAL                                                                                   \
    WARDS("stay")                                                                                  \
    "<run end='9'/><parameter name='stay' value='2'/>"                                             \
    "<block id='a' type='create' x='0' y='0' interval='1 + w.first.lie.length'/>"                  \
    "<block id='w' type='ward' x='140' y='0'/><block id='z' type='exit' x='280' y='0'/>"           \
    "<wire from='a' to='w'/><wire from='w' to='z'/>"

static void test_paste_uses(void)
{
    g_autoptr(SjDocument) document = sj_test_document(HOSPITAL);
    SjElement *root = sj_document_root(document);
    g_autofree char *text = copy(document, "a w z");
    g_assert_null(paste(document, text));
    g_assert_cmpuint(sj_element_count(root, "definition"), ==, 2);
    assert_setting(document, "a2", "interval", "1 + w2.first.lie.length");
    assert_compiles(document);

    g_autoptr(SjDocument) other =
        sj_test_document(WARDS("7") "<run end='9'/><block id='stay' type='variable'/>");
    g_autofree char *notice = paste(other, text);
    sj_assert_contains(notice, "added as: bed2, ward2.");
    assert_setting(other, "w", "type", "ward2");
    const SjElement *bed = sj_definition_find(sj_document_root(other), "bed2");
    g_assert_cmpstr(sj_element_get(sj_diagram_find(bed, "lie"), "delay"), ==, "stay2");
    assert_compiles(other);
    assert_one_step(other);
}

/* A name of the top level must not be hidden by a pasted one. */
static void test_paste_into_definition(void)
{
    g_autoptr(SjDocument) document = sj_test_document(HOSPITAL);
    SjElement *bed = sj_definition_find(sj_document_root(document), "bed");
    g_autoptr(SjDocument) clipping =
        sj_clipping_parse("<model format='1'><parameter name='n' value='1'/>"
                          "<block id='stay' type='variable' initial='n'/></model>",
                          nullptr);
    g_autofree char *notice = nullptr;
    g_ptr_array_unref(sj_command_paste(document, bed, clipping, (SjPoint){}, &notice));
    g_assert_nonnull(sj_diagram_find(bed, "stay2"));
    assert_setting(document, "n", "value", "1");
    assert_compiles(document);
}

static void test_paste_boxes(void)
{
    g_autoptr(SjDocument) document =
        sj_test_document(LINE "<frame x='-60' y='-60' width='400' height='160'/>"
                              "<memo x='0' y='120' text='a &lt; b'/>");
    SjElement *root = sj_document_root(document);
    SjElement *parts[] = { sj_element_child(root, "frame", 0), sj_element_child(root, "memo", 0) };
    g_autoptr(SjDocument) clipping = sj_clipping_new(document, parts, 2);
    g_autofree char *text = sj_document_write(clipping);
    g_assert_null(paste(document, text));
    g_assert_cmpstr(sj_element_get(sj_element_child(root, "frame", 1), "y"), ==, "140");
    g_assert_cmpstr(sj_element_get(sj_element_child(root, "memo", 1), "text"), ==, "a < b");
    assert_one_step(document);
}

static void test_paste_dashboard(void)
{
    g_autoptr(SjDocument) document = sj_test_document(
        SHOP "<slider x='0' y='99' of='unused'/><field x='0' y='199' of='run.end'/>"
             "<readout x='0' y='299' of='s.utilization'/>"
             "<chart x='0' y='399'><series of='s.length'/></chart>");
    SjElement *root = sj_document_root(document);
    SjElement *parts[] = { named(document, "s"),
                           named(document, "v"),
                           sj_element_child(root, "slider", 0),
                           sj_element_child(root, "field", 0),
                           sj_element_child(root, "readout", 0),
                           sj_element_child(root, "chart", 0) };
    g_autoptr(SjDocument) clipping = sj_clipping_new(document, parts, G_N_ELEMENTS(parts));
    assert_setting(clipping, "unused", "value", "1");
    g_autofree char *text = sj_document_write(clipping);
    g_assert_null(paste(document, text));
    g_assert_cmpstr(sj_element_get(sj_element_child(root, "readout", 1), "of"), ==,
                    "s2.utilization");
    g_assert_cmpstr(sj_element_get(sj_element_child(root, "chart", 1)->children[0], "of"), ==,
                    "s2.length");
}

static void test_paste_times(void)
{
    static const char *const cases[][2] = {
        { "5", "5 h" },
        { "90 s", "90 s" },
        { "triangular(1, 90 min, 2)", "triangular(1 h, 90 min, 2 h)" },
        { "gamma(2, 3)", "(gamma(2, 3)) * 1 h" },
        { "2 * item.size", nullptr },
        { "1 + 30 min", nullptr },
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(SjDocument) document = sj_test_document("");
        g_autofree char *text = g_strdup_printf(
            "<model format='1' time-unit='h'><block id='s' type='activity' delay='%s'/>"
            "<block id='a' type='create'><rate from='8' value='3'/></block></model>",
            cases[i][0]);
        g_autofree char *notice = paste(document, text);
        assert_setting(document, "s", "delay", cases[i][cases[i][1] != nullptr]);
        sj_assert_contains(notice, cases[i][1] ? "else: a.rate." : "else: a.rate, s.delay.");
        g_assert_cmpstr(sj_element_get(named(document, "a")->children[0], "from"), ==, "8 h");
    }
}

static void test_paste_strange_text(void)
{
    static const char *const refused[] = { "", "hello", "<model format='1'><block", "<svg/>",
                                           "<model format='1'><run end='1'/></model>" };
    for (gsize i = 0; i < G_N_ELEMENTS(refused); i++) {
        g_autoptr(GError) error = nullptr;
        g_assert_null(sj_clipping_parse(refused[i], &error));
        g_assert_nonnull(error);
    }
    /* Pasting adds; it never changes what is there. */
    g_autoptr(SjDocument) document = sj_test_document(LINE);
    g_free(paste(document,
                 "<model format='1'><run end='1'/><expect error='x'/><odd/><block/><look/>"
                 "<block id='n' type='oven' x='1e308' y='nan'/><wire/>"
                 "<wire from='a' to='n'/><wire from='n' to='s.delay'/></model>"));
    assert_wires(document, "a>q q>s s>z");
    g_assert_cmpuint(sj_document_root(document)->n_children, ==, 9);
    assert_one_step(document);
}

/* Each example, pasted beside itself and arranged. */
static void test_examples(void)
{
    g_autoptr(GPtrArray) paths = sj_test_find("models", "*.xml");
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(SjDiagnostics) diagnostics = sj_diagnostics_new();
        g_autoptr(SjDocument) document = sj_document_load(paths->pdata[i], diagnostics);
        SjElement *root = sj_document_root(document);
        g_autofree char *text = sj_document_write(document);
        guint before = sj_element_count(root, "block");
        g_assert_null(paste(document, text));
        g_assert_cmpuint(sj_element_count(root, "block"), ==, 2 * (gsize)before);
        assert_compiles(document);
        assert_one_step(document);
        sj_command_arrange(document, root);
        sj_edit_undo(document);
        g_assert_false(sj_document_is_modified(document));
    }
}

/* Every block type appears among the cases, so no kind of reference can be missed. */
static void test_rename_everything(void)
{
    g_autoptr(GPtrArray) paths = sj_test_find("tests/cases", "*.xml");
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(SjDiagnostics) diagnostics = sj_diagnostics_new();
        g_autoptr(SjDocument) document = sj_document_load(paths->pdata[i], diagnostics);
        g_autoptr(SjProgram) before = document ? sj_compile(document, diagnostics) : nullptr;
        /* The rows of a data file may name blocks, and are not ours to change. */
        g_autofree char *text = before ? sj_document_write(document) : nullptr;
        if (!before || (strstr(text, "type=\"route\"") && strstr(text, " file=")))
            continue;
        const SjElement *root = sj_document_root(document);
        for (guint part = 0; part < root->n_children; part++) {
            const char *old = sj_element_name(root->children[part]);
            g_autofree char *name = old ? g_strconcat("new_", old, nullptr) : nullptr;
            g_assert_true(!name ||
                          sj_command_rename(document, root->children[part], name, nullptr));
        }
        assert_compiles(document);
    }
}

static void test_rename_catch(void)
{
    g_autoptr(SjDocument) document =
        sj_test_document("<block id='t' type='throw' value='item.ward'><target to='east'/></block>"
                         "<block id='east' type='catch'/>");
    g_assert_true(sj_command_rename(document, named(document, "east"), "wing", nullptr));
    const SjElement *target = named(document, "t")->children[0];
    g_assert_cmpstr(sj_element_get(target, "to"), ==, "wing");
    g_assert_cmpstr(sj_element_get(target, "when"), ==, "east");
}

static void test_paste_too_much(void)
{
    g_autofree char *text = g_strnfill(((gsize)SJ_MAX_CLIPPING_MB << 20) + 1, ' ');
    g_autoptr(GError) error = nullptr;
    g_assert_null(sj_clipping_parse(text, &error));
    g_assert_nonnull(strstr(error->message, "more than 64 MB"));
}

int main(int argc, char **argv)
{
    sj_test_init(&argc, &argv);
    g_test_add_func("/drawing/splice", test_splice);
    g_test_add_func("/drawing/branch", test_branch);
    g_test_add_func("/drawing/heal", test_heal);
    g_test_add_func("/drawing/align", test_align);
    g_test_add_func("/drawing/arrange", test_arrange);
    g_test_add_func("/drawing/search", test_search);
    g_test_add_func("/drawing/paste/beside", test_paste_beside);
    g_test_add_func("/drawing/paste/elsewhere", test_paste_elsewhere);
    g_test_add_func("/drawing/paste/uses", test_paste_uses);
    g_test_add_func("/drawing/paste/into-definition", test_paste_into_definition);
    g_test_add_func("/drawing/paste/boxes", test_paste_boxes);
    g_test_add_func("/drawing/paste/dashboard", test_paste_dashboard);
    g_test_add_func("/drawing/paste/times", test_paste_times);
    g_test_add_func("/drawing/paste/strange-text", test_paste_strange_text);
    g_test_add_func("/drawing/paste/too-much", test_paste_too_much);
    g_test_add_func("/drawing/paste/examples", test_examples);
    g_test_add_func("/drawing/rename-everything", test_rename_everything);
    g_test_add_func("/drawing/rename-catch", test_rename_catch);
    return g_test_run();
}

/* Hierarchy must not move the numbers: random models are grouped and ungrouped at random, and must
 * send the same messages as before. Then the commands, by example. */
#include "engine/observer.h"
#include "engine/run.h"
#include "model/hierarchy.h"
#include "tests/support/abroad.h"
#include "tests/support/random-model.h"
#include "tests/support/support.h"

constexpr int SEEDS = 150;
constexpr int MOST_STEPS = 1000;

#define WARD                                                                                       \
    "<definition name='ward'><parameter name='stay' value='uniform(1, 3)'/>"                       \
    "<parameter name='beds' value='1'/><block id='in' type='inlet'/>"                              \
    "<block id='line' type='queue'/>"                                                              \
    "<block id='bed' type='activity' delay='stay * scale' capacity='beds'/>"                       \
    "<block id='out' type='outlet'/><block id='waiting' type='output' value='line.length'/>"       \
    "<wire from='in' to='line'/><wire from='line' to='bed'/><wire from='bed' to='out'/>"           \
    "<result name='worst' value='line.wait.max + beds'/></definition>"
#define TWO_WARDS                                                                                  \
    "<run end='50'/><parameter name='scale' value='1'/>" WARD                                      \
    "<block id='door' type='create' interval='exponential(2)'/>"                                   \
    "<block id='a' type='ward' beds='1 + (b.waiting > 1)'/>"                                       \
    "<block id='b' type='ward' stay='exponential(3)'/><block id='done' type='exit'/>"              \
    "<block id='seen' type='equation'/>"                                                           \
    "<wire from='door' to='a'/><wire from='a' to='b'/><wire from='b' to='done'/>"                  \
    "<wire from='a.waiting' to='seen.value'/>"

static SjProgram *compile(const SjDocument *document)
{
    g_autoptr(SjDiagnostics) faults = sj_diagnostics_new();
    SjProgram *program = sj_compile(document, faults);
    for (guint i = 0; !program && i < faults->len; i++) {
        if (((const SjDiagnostic *)faults->pdata[i])->severity == SJ_ERROR)
            g_error("%s\n%s", sj_diagnostic_format(faults->pdata[i], "model"),
                    sj_document_write(document));
    }
    return program;
}

static void note_message(const SjMessage *message, gpointer trace)
{
    g_string_append_printf(trace, "%d %u %u\n", message->kind, message->from, message->to);
}

/* The messages of the first steps, unless only results are wanted, and then the blocks' results. */
static char *trace_of(const SjDocument *document, const char *only)
{
    g_autoptr(SjProgram) program = compile(document);
    GString *trace = g_string_new(nullptr);
    g_autoptr(SjRun) run = sj_run_new(program, 1);
    SjObserver observer = { .message = note_message, .data = trace };
    if (!only)
        sj_run_observe(run, &observer);
    SjRunState state = sj_run_advance(run, SJ_NEVER, MOST_STEPS);
    if (only && state == SJ_RUN_FAILED)
        g_error("%s", sj_diagnostic_describe(sj_run_diagnostics(run)->pdata[0]));
    g_autofree double *values = g_new(double, sj_program_info(program)->n_results);
    sj_run_results(run, values);
    for (guint i = 0; i < sj_program_info(program)->n_results; i++) {
        SjResultInfo result = sj_program_result(program, i);
        if (result.owner && (!only || g_str_equal(result.owner, only)))
            g_string_append_printf(trace, "%s %a\n", result.quantity, values[i]);
    }
    return g_string_free(trace, false);
}

static void assert_trace(const SjDocument *document, const char *only, const char *expected)
{
    g_autofree char *trace = trace_of(document, only);
    if (!g_str_equal(trace, expected))
        g_error("the run has changed:\n%s", sj_document_write(document));
}

static SjElement *find(const SjDocument *document, const char *path)
{
    return sj_diagram_find(sj_document_root(document), path);
}

static SjElement *pick_diagram(const SjDocument *document, GRand *random)
{
    SjElement *root = sj_document_root(document);
    guint count = sj_element_count(root, "definition");
    guint index = (guint)g_rand_int_range(random, 0, (gint32)count + 1);
    return index < count ? sj_element_child(root, "definition", index) : root;
}

static void group_some(SjDocument *document, GRand *random)
{
    const SjElement *diagram = pick_diagram(document, random);
    g_autoptr(GPtrArray) chosen = g_ptr_array_new();
    for (guint i = 0; i < diagram->n_children; i++) {
        if (g_rand_boolean(random))
            g_ptr_array_add(chosen, diagram->children[i]);
    }
    sj_command_group(document, (SjElement **)chosen->pdata, chosen->len, nullptr);
}

static void test_random_grouping(void)
{
    guint n_groups = 0;
    for (guint32 seed = 1; seed <= SEEDS; seed++) {
        g_autofree char *text = sj_random_model(seed);
        if (strstr(text, SJ_RANDOM_MODEL_MAY_SPIN))
            continue;
        g_autoptr(SjDiagnostics) faults = sj_diagnostics_new();
        g_autoptr(SjDocument) document = sj_document_parse(text, strlen(text), faults);
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autofree char *flat = trace_of(document, nullptr), *saved = sj_document_write(document);
        for (guint i = 0; i < 4; i++) {
            group_some(document, random);
            assert_trace(document, nullptr, flat);
        }
        const SjElement *root = sj_document_root(document);
        for (SjElement *diagram; sj_element_count(root, "definition") > 0;) {
            diagram = pick_diagram(document, random);
            g_autoptr(GPtrArray) uses = diagram == root ? nullptr : sj_definition_uses(diagram);
            if (!uses)
                continue;
            g_ptr_array_unref(sj_command_ungroup(document, uses->pdata[0], nullptr));
            assert_trace(document, nullptr, flat);
            n_groups++;
        }
        while (sj_edit_undo_title(document))
            sj_edit_undo(document);
        g_autofree char *undone = sj_document_write(document);
        g_assert_cmpstr(undone, ==, saved);
    }
    g_assert_cmpuint(n_groups, >, SEEDS);
}

static void test_ungroup_parameters(void)
{
    g_autoptr(SjDocument) document = sj_test_document(TWO_WARDS);
    sj_command_delete(document, (SjElement *[]){ find(document, "a.worst") }, 1);
    g_autofree char *before = trace_of(document, "done");
    g_ptr_array_unref(sj_command_ungroup(document, find(document, "b"), nullptr));
    assert_trace(document, "done", before);
    g_assert_cmpstr(sj_element_get(find(document, "a"), "beds"), ==, "1 + (line.length > 1)");
    g_ptr_array_unref(sj_command_ungroup(document, find(document, "a"), nullptr));
    assert_trace(document, "done", before);
    g_assert_cmpstr(sj_block_given(find(document, "seen"), "value"), ==, "line2.length");
    g_assert_null(sj_definition_find(sj_document_root(document), "ward"));
}

static SjDocument *two_wards(void)
{
    SjDocument *document = sj_test_document(TWO_WARDS);
    sj_command_set(document, find(document, "a"), "beds", "2");
    return document;
}

static void test_rename(void)
{
    g_autoptr(SjDocument) document = two_wards();
    g_autofree char *before = trace_of(document, nullptr);
    static const char *const changes[][2] = {
        { "a.stay", "span" },    { "a.in", "arrive" },  { "a.out", "leave" }, { "a.line", "hall" },
        { "a.waiting", "many" }, { "scale", "factor" }, { "b", "east" },
    };
    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_assert_true(
            sj_command_rename(document, find(document, changes[i][0]), changes[i][1], nullptr));
        assert_trace(document, nullptr, before);
    }
    g_assert_true(sj_command_rename(document, find(document, "a.bed")->parent, "unit", nullptr));
    assert_trace(document, nullptr, before);
    g_assert_false(sj_command_rename(document, find(document, "a.bed"), "factor", nullptr));
    g_assert_false(sj_command_rename(document, find(document, "factor"), "bed", nullptr));
    g_assert_false(sj_command_rename(document, find(document, "a.beds"), "label", nullptr));
    g_assert_false(sj_command_rename(document, find(document, "a.bed")->parent, "queue", nullptr));
}

static void test_delete_parameter_and_connector(void)
{
    g_autoptr(SjDocument) document = two_wards();
    sj_command_delete(document,
                      (SjElement *[]){ find(document, "a.beds"), find(document, "a.waiting") }, 2);
    g_assert_null(sj_element_get(find(document, "a"), "beds"));
    g_assert_null(sj_block_given(find(document, "seen"), "value"));
    g_assert_cmpuint(sj_element_count(sj_document_root(document), "wire"), ==, 3);
}

static void test_override_one_use(void)
{
    g_autoptr(SjDocument) document = two_wards();
    g_autofree char *first = trace_of(document, "a.bed"), *second = trace_of(document, "b.bed");
    g_assert_true(sj_command_override(document, "b.bed.delay", "0", nullptr));
    g_autofree char *changed = trace_of(document, "b.bed");
    g_assert_cmpstr(changed, !=, second);
    assert_trace(document, "a.bed", first);
    g_autoptr(GError) error = nullptr;
    g_assert_false(sj_command_override(document, "b.bad.delay", "0", &error));
    sj_assert_contains(error->message, "did you mean 'bed'");
}

static void assert_fault(const char *content, const char *element, const char *expected)
{
    g_autoptr(SjDocument) document = sj_test_document(content);
    g_autoptr(SjDiagnostics) faults = sj_diagnostics_new();
    g_assert_null(sj_compile(document, faults));
    const SjDiagnostic *fault = faults->pdata[0];
    g_autofree char *text = sj_diagnostic_describe(fault);
    sj_assert_contains(text, expected);
    g_assert_true(!element || fault->place.element == find(document, element));
}

static void test_faults(void)
{
#define CELL(value)                                                                                \
    "<definition name='cell'><parameter name='size' value='" value "'/>"                           \
    "<block id='p' type='pool' capacity='size'/></definition><block id='a' type='cell' size='1'/>"
    assert_fault(CELL("1") "<block id='b' type='cell' size='0.5'/>", "b.p", "b.p.capacity: ");
    assert_fault(CELL("1") "<block id='b' type='cell' size='1 +'/>", "b", "b.size: ");
    assert_fault(CELL("") "<block id='b' type='cell'/>", "b", "'size' is missing");
    assert_fault("<block id='out' type='outlet'/>", "out", "belongs in a definition");
    assert_fault("<definition name='a'><block id='x' type='b'/></definition>"
                 "<definition name='b'><block id='y' type='a'/></definition>",
                 nullptr, "a contains b, which contains a");
}

static void test_depth(void)
{
    g_autoptr(GString) content = g_string_new("<definition name='d1'/>");
    for (int depth = 2; depth <= SJ_MAX_USE_DEPTH; depth++)
        g_string_append_printf(content,
                               "<definition name='d%d'><block id='u' type='d%d'/></definition>",
                               depth, depth - 1);
    g_autofree char *deepest =
        g_strdup_printf("%s<block id='u' type='d%d'/>", content->str, SJ_MAX_USE_DEPTH);
    sj_program_unref(sj_test_program(deepest));
    g_string_append_printf(content,
                           "<definition name='more'><block id='u' type='d%d'/></definition>"
                           "<block id='u' type='more'/>",
                           SJ_MAX_USE_DEPTH);
    assert_fault(content->str, nullptr, "at most 32 deep");
}

static void test_library(void)
{
    const char *path = sj_test_path("wards.xml");
    g_autoptr(SjDocument) author = two_wards();
    SjElement *clinic = sj_block_definition(sj_command_group(
        author, (SjElement *[]){ find(author, "a"), find(author, "b") }, 2, nullptr));
    g_assert_true(sj_command_rename(author, clinic, "clinic", nullptr));
    g_assert_true(sj_command_save_to_library(author, clinic, path, nullptr));

    g_autoptr(SjDocument) model =
        sj_test_document("<definition name='ward'/><block id='own' type='ward'/>");
    g_assert_true(sj_document_save(model, sj_test_path("model.xml"), nullptr));
    g_autoptr(SjDocument) library = sj_library_load(path, nullptr);
    SjElement *copy = sj_command_add_from_library(model, library, "clinic", nullptr);
    g_assert_cmpstr(sj_element_get(copy, "library"), ==, "wards.xml");
    g_assert_cmpstr(sj_element_get(find(model, "own"), "type"), ==, "ward2");
    g_assert_cmpstr(sj_element_get(sj_diagram_find(copy, "a.beds"), "value"), ==, "1");

    sj_command_set(author, sj_diagram_find(clinic, "a.beds"), "value", "7");
    g_assert_true(sj_command_save_to_library(author, clinic, path, nullptr));
    g_assert_cmpstr(sj_element_get(sj_diagram_find(copy, "a.beds"), "value"), ==, "1");
    g_assert_true(sj_command_update_from_library(model, copy, nullptr) == copy);
    g_assert_cmpstr(sj_element_get(sj_diagram_find(copy, "a.beds"), "value"), ==, "7");
    g_assert_cmpuint(sj_element_count(sj_document_root(model), "definition"), ==, 3);

    g_autoptr(GError) error = nullptr;
    sj_command_set(model, sj_document_root(model), "time-unit", "h");
    g_assert_null(sj_command_update_from_library(model, copy, &error));
    sj_assert_contains(error->message, "minutes");
    const char *other = sj_test_write("notes.xml", "<notes/>");
    g_assert_false(sj_command_save_to_library(author, clinic, other, nullptr));
    g_autofree char *kept = sj_test_read(other);
    g_assert_cmpstr(kept, ==, "<notes/>");
}

static void test_library_in_odd_folder(void)
{
    const char *path = sj_test_path(SJ_TEST_ODD_FOLDER "/library.xml");
    g_assert_no_errno(g_mkdir_with_parents(sj_test_path(SJ_TEST_ODD_FOLDER), 0700));
    sj_test_save_as(path, "<model format='1'>\n<definition name='café'/>\n</model>", "UTF-16BE");
    g_autoptr(SjDocument) model = sj_test_document("");
    g_autoptr(SjDocument) library = sj_library_load(path, nullptr);
    SjElement *copy = sj_command_add_from_library(model, library, "café", nullptr);
    g_assert_nonnull(copy);
    g_assert_true(sj_command_update_from_library(model, copy, nullptr) == copy);
}

int main(int argc, char **argv)
{
    sj_test_init(&argc, &argv);
    g_test_add_func("/hierarchy/ungroup-parameters", test_ungroup_parameters);
    g_test_add_func("/hierarchy/rename", test_rename);
    g_test_add_func("/hierarchy/delete", test_delete_parameter_and_connector);
    g_test_add_func("/hierarchy/override", test_override_one_use);
    g_test_add_func("/hierarchy/faults", test_faults);
    g_test_add_func("/hierarchy/depth", test_depth);
    g_test_add_func("/hierarchy/library", test_library);
    g_test_add_func("/hierarchy/random-grouping", test_random_grouping);
    g_test_add_func("/hierarchy/library-in-odd-folder", test_library_in_odd_folder);
    return g_test_run();
}

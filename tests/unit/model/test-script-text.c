/* A script in a document: saved, edited, blamed, and kept in a library. */
#include "engine/run.h"
#include "model/commands.h"
#include "model/definition.h"
#include "model/hierarchy.h"
#include "model/script.h"
#include "study/recipe.h"
#include "tests/support/scripts.h"

#define MODEL                                                                                      \
    SJ_TEST_THROUGH("interval='1' limit='2'", "d='3'",                                             \
                    "local d = setting 'd' function process() wait(d()) end")

static SjElement *block_of(const SjDocument *document)
{
    return sj_diagram_find(sj_document_root(document), "s");
}

static SjDocument *reread(const char *text)
{
    g_autoptr(SjDiagnostics) diagnostics = sj_diagnostics_new();
    return sj_document_parse(text, strlen(text), diagnostics);
}

static void test_saving(void)
{
    static const char *const pieces[] = {
        "]]>", "]", ">", "\n", " ", "\t", "a < b & c", "é", "<!--"
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(SjDocument) document = sj_test_document(MODEL);
    for (int i = 0; i < 200; i++) {
        g_autoptr(GString) script = g_string_new(nullptr);
        for (int n = i % 8; n > 0; n--)
            g_string_append(script, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
        sj_command_set_script(document, block_of(document), script->str);
        g_autofree char *saved = sj_document_write(document);
        g_autoptr(SjDocument) again = reread(saved);
        g_assert_cmpstr(sj_script_text(block_of(again)), ==, script->str);
        g_autofree char *saved_again = sj_document_write(again);
        g_assert_cmpstr(saved_again, ==, saved);
    }
    sj_command_set_script(document, block_of(document), "-- a < b\r\n  -- c\r\n");
    g_autofree char *saved = sj_document_write(document);
    sj_assert_contains(saved, "<script><![CDATA[\n-- a < b\n  -- c\n]]></script>");
}

static void test_editing(void)
{
    g_autoptr(SjDocument) document = sj_test_document(MODEL);
    SjElement *block = block_of(document), *root = sj_document_root(document);
    const SjBlockType *before = sj_block_type(block);
    sj_command_set_script(document, block, "input 'in'\noutput 'out'\nfunction process(");
    guint line;
    g_assert_nonnull(sj_script_fault(sj_block_type(block), &line));
    g_assert_cmpuint(line, ==, 3);
    g_assert_true(sj_block_find_connector(block, "out", nullptr));
    sj_command_set_script(document, block, "input 'in' setting 'e' function process() end");
    g_assert_nonnull(sj_element_setting(block, "e"));
    g_assert_cmpuint(sj_element_count(root, "wire"), ==, 2);
    sj_edit_undo(document);
    g_assert_true(sj_block_type(block) == before);
    g_assert_false(sj_document_is_modified(document));

    sj_command_replace_script(document, block, "input 'in' function process() end");
    g_assert_null(sj_element_get(block, "d"));
    g_assert_cmpuint(sj_element_count(root, "wire"), ==, 1);
}

static void test_starters(void)
{
    g_autoptr(SjDocument) document = sj_document_new();
    const SjBlockType *type = sj_registry_find("script");
    SjElement *block = sj_command_add_block(document, sj_document_root(document), type, 0, 0);
    g_assert_cmpstr(sj_script_text(block), ==, type->language->starters->text);
    for (const SjStarter *starter = type->language->starters; starter->name; starter++)
        g_assert_null(type->language->declare(starter->text)->fault);
}

static void test_lines(void)
{
    static const char *const slips[] = { "local = 1", "function main() error('x') end" };
    for (guint i = 0; i < G_N_ELEMENTS(slips); i++) {
        g_autofree char *text =
            g_strdup_printf("<model format='1'>\n<block id='s' "
                            "type='script'>\n<script><![CDATA[\n\n%s\n]]></script>"
                            "</block></model>",
                            slips[i]);
        g_autoptr(SjDocument) document = reread(text);
        g_autoptr(SjDiagnostics) diagnostics = sj_diagnostics_new();
        g_autoptr(SjProgram) program = sj_compile(document, diagnostics);
        g_autoptr(SjRun) run = i == 1 ? sj_run_new(program, 1) : nullptr;
        if (run)
            sj_run_advance(run, SJ_NEVER, G_MAXUINT64);
        const SjDiagnostic *error = (run ? sj_run_diagnostics(run) : diagnostics)->pdata[0];
        g_assert_cmpuint(error->place.line, ==, 5);
        g_assert_cmpuint(sj_place_script_line(&error->place), ==, 2);
    }
}

static void test_padded_choice(void)
{
    g_autofree char *outcome = sj_test_outcome(
        SJ_TEST_THROUGH("interval='1' limit='1'", "way=' b '",
                        "local way = setting('way', {kind = 'choice', choices = {'a', 'b'}}) "
                        "function process() assert(way() == 'b') end"));
    g_assert_cmpstr(outcome, ==, "1@1");
}

/* Journals and clusters know a model by its recipe. */
static void test_recipe(void)
{
    g_autoptr(SjDocument) document = sj_test_document(MODEL);
    g_autoptr(SjRecipe) recipe = sj_recipe_new(document, nullptr);
    g_autoptr(SjProgram) program = sj_recipe_compile(recipe->value, nullptr);
    g_autoptr(SjRun) run = sj_run_new(program, 1);
    sj_run_advance(run, SJ_NEVER, G_MAXUINT64);
    g_assert_cmpint(sj_run_time(run), ==, sj_time_from_units(5));

    g_autofree char *text = g_strconcat(sj_script_text(block_of(document)), " --", nullptr);
    sj_command_set_script(document, block_of(document), text);
    g_autoptr(SjRecipe) other = sj_recipe_new(document, nullptr);
    g_assert_cmpstr(other->digest, !=, recipe->digest);
}

static char *outcome_of(const SjDocument *document)
{
    g_autofree char *saved = sj_document_write(document);
    *strstr(saved, "</model>") = '\0';
    return sj_test_outcome(strchr(strstr(saved, "<model"), '>') + 1);
}

static void test_library(void)
{
    g_autoptr(SjDocument) document = sj_test_document(MODEL), other = sj_document_new();
    g_autofree char *script = g_strdup(sj_script_text(block_of(document)));
    SjElement *use = sj_command_group(document, (SjElement *[]){ block_of(document) }, 1, nullptr);
    g_autofree char *outcome = outcome_of(document);
    g_assert_cmpstr(outcome, ==, "1@4 2@5");

    SjElement *definition = sj_block_definition(use);
    const char *path = sj_test_path("library.xml");
    g_assert_true(sj_command_save_to_library(document, definition, path, nullptr));
    g_autoptr(SjDocument) library = sj_library_load(path, nullptr);
    SjElement *copy =
        sj_command_add_from_library(other, library, sj_definition_name(definition), nullptr);
    g_assert_cmpstr(sj_script_text(sj_diagram_find(copy, "s")), ==, script);
}

/* Only a name that the modeller chose says that two scripts are versions of one. */
static void test_shelf(void)
{
    const char *path = sj_test_path("shelf.xml");
    static const char *const saved[][2] = {
        { "script1", "-- a" }, { "press", "-- b" }, { "script1", "-- c" }, { "press", "-- d" }
    };
    for (gsize i = 0; i < G_N_ELEMENTS(saved); i++) {
        g_autoptr(SjDocument) document = sj_test_document(MODEL);
        SjElement *block = block_of(document);
        sj_command_set_script(document, block, saved[i][1]);
        g_assert_true(sj_command_rename(document, block, saved[i][0], nullptr));
        g_assert_true(sj_script_save_to_library(document, block, path, nullptr));
    }
    g_autoptr(SjDocument) library = sj_library_load(path, nullptr);
    const SjElement *root = sj_document_root(library);
    g_assert_cmpuint(sj_element_count(root, "block"), ==, 3);
    g_assert_cmpstr(sj_script_text(sj_diagram_find(root, "script1")), ==, "-- a");
    g_assert_cmpstr(sj_script_text(sj_diagram_find(root, "script2")), ==, "-- c");
    g_assert_cmpstr(sj_script_text(sj_diagram_find(root, "press")), ==, "-- d");
}

static void test_renaming(void)
{
    static const struct {
        const char *settings, *before, *after, *given;
    } cases[] = {
        { "", "setting('d', {default = '2 * source.created'})",
          "setting('d', {default = '2 * door.created'})" },
        { "", "setting('d', {default=[[source.created * 2]]})",
          "setting('d', {default=[[door.created * 2]]})" },
        { "",
          "--[[ default = '2 * source.created' ]] setting('d', {default = '2 * source.created'})",
          "--[[ default = '2 * source.created' ]] setting('d', {default = '2 * door.created'})" },
        { "d='2 * source.created'", "setting('d', {default = 'source.created'})", "'door.created'",
          "2 * door.created" },
        { "", "setting('d', {default = '2 * sou' .. 'rce.created'})", "'2 * sou'",
          "2 * door.created" },
        { "", "setting('d', {default = 2}) setting('t', {kind = 'text', default = 'source'})",
          "'source'" },
    };
    for (auto each = cases; each < cases + G_N_ELEMENTS(cases); each++) {
        g_autofree char *model =
            g_strdup_printf(SJ_TEST_THROUGH("interval='1' limit='1'", "%s",
                                            "local d = %s function process() wait(d()) end"),
                            each->settings, each->before);
        g_autoptr(SjDocument) document = sj_test_document(model);
        g_autofree char *before = sj_document_write(document);
        SjElement *source = sj_diagram_find(sj_document_root(document), "source");
        g_assert_true(sj_command_rename(document, source, "door", nullptr));
        sj_assert_contains(sj_script_text(block_of(document)), each->after);
        g_assert_cmpstr(sj_element_get(block_of(document), "d"), ==, each->given);
        g_autofree char *renamed = outcome_of(document);
        g_assert_cmpstr(renamed, ==, "1@3");
        sj_edit_undo(document);
        g_autofree char *undone = sj_document_write(document);
        g_assert_cmpstr(undone, ==, before);

        SjElement *use = sj_command_group(document, &source, 1, nullptr);
        g_autofree char *grouped = outcome_of(document);
        g_assert_cmpstr(grouped, ==, "1@3");
        g_ptr_array_unref(sj_command_ungroup(document, use, nullptr));
        g_autofree char *ungrouped = outcome_of(document);
        g_assert_cmpstr(ungrouped, ==, "1@3");
    }
}

int main(int argc, char **argv)
{
    sj_test_init(&argc, &argv);
    g_test_add_func("/script-text/saving", test_saving);
    g_test_add_func("/script-text/editing", test_editing);
    g_test_add_func("/script-text/starters", test_starters);
    g_test_add_func("/script-text/lines", test_lines);
    g_test_add_func("/script-text/padded-choice", test_padded_choice);
    g_test_add_func("/script-text/recipe", test_recipe);
    g_test_add_func("/script-text/library", test_library);
    g_test_add_func("/script-text/renaming", test_renaming);
    g_test_add_func("/script-text/shelf", test_shelf);
    return g_test_run();
}

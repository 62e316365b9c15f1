/* The schema and the writer, with the real block types. */
#include "blocks/blocks.h"
#include "model/schema.h"
#include "tests/support/support.h"

#include <libxml/parser.h>
#include <libxml/relaxng.h>
#include <string.h>

static xmlRelaxNG *schema;

static void ignore(void *data, const char *format, ...)
{
}

static bool validates(const char *text)
{
    xmlDoc *document = xmlReadMemory(text, (int)strlen(text), nullptr, nullptr, XML_PARSE_NONET);
    g_assert_nonnull(document);
    xmlRelaxNGValidCtxt *validator = xmlRelaxNGNewValidCtxt(schema);
    xmlRelaxNGSetValidErrors(validator, ignore, ignore, nullptr);
    int faults = xmlRelaxNGValidateDoc(validator, document);
    xmlRelaxNGFreeValidCtxt(validator);
    xmlFreeDoc(document);
    return faults == 0;
}

static void assert_verdicts(const char *const *contents, bool verdict)
{
    for (; *contents; contents++) {
        g_autofree char *text = sj_test_model_text(*contents);
        g_test_message("%s", *contents);
        g_assert_cmpint(validates(text), ==, verdict);
    }
}

static void test_good(void)
{
    const char *contents[] = {
        "",
        SJ_TEST_MM1 "<run end='1' check='each-event'/><note xml:lang='en'>n</note>",
        "<block id='队列_1' type='activity' x='1.5' y='-2' stream='a' check='on-change'/>",
        "<definition name='d'><parameter name='p' value='1' stream='s'/></definition>",
        "<block id='a' type='create'><row time='1' kind='x'/></block>",
        nullptr,
    };
    assert_verdicts(contents, true);
}

static void test_bad(void)
{
    const char *contents[] = {
        "<blok/>",
        "words",
        "<run/><run/>",
        "<wire from='a'/>",
        "<parameter name='p'/>",
        "<parameter name='p' value='1' stream='s'/>",
        "<block type='exit'/>",
        "<block id='a b' type='exit'/>",
        "<block id='a' type='exti'/>",
        "<block id='a' type='exit' x='left'/>",
        "<block id='a' type='exit' delay='1'/>",
        "<block id='a' type='queue' order='oldest'/>",
        "<block id='a' type='queue'><branch/></block>",
        "<block id='a' type='select-out'><branch odd='1'/></block>",
        nullptr,
    };
    assert_verdicts(contents, false);
    g_assert_false(validates("<model format='2'/>"));
}

static char *rewrite(const char *text)
{
    g_autoptr(SjDiagnostics) diagnostics = sj_diagnostics_new();
    g_autoptr(SjDocument) document = sj_document_parse(text, strlen(text), diagnostics);
    g_assert_nonnull(document);
    return sj_document_write(document);
}

static int compare_bytes(const void *a, const void *b)
{
    return *(const guchar *)a - *(const guchar *)b;
}

/* Blind to the order of attributes, to spacing, and to whether `>` is escaped. */
static char *sorted_characters(const char *text)
{
    GString *characters = g_string_new(text);
    g_string_replace(characters, "&gt;", ">", 0);
    qsort(characters->str, characters->len, 1, compare_bytes);
    return g_strchug(g_string_free(characters, false));
}

static void test_models(gconstpointer folder)
{
    g_autoptr(GPtrArray) files = sj_test_find(folder, "*.xml");
    g_assert_cmpuint(files->len, >, 0);
    for (guint i = 0; i < files->len; i++) {
        g_test_message("%s", (const char *)files->pdata[i]);
        g_autofree char *text = sj_test_read(files->pdata[i]), *once = rewrite(text);
        g_autofree char *twice = rewrite(once);
        g_autofree char *had = sorted_characters(text), *has = sorted_characters(once);
        g_assert_cmpstr(twice, ==, once);
        g_assert_cmpstr(has, ==, had);
        g_assert_true(validates(once));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, nullptr);
    sj_blocks_register();
    g_autofree char *text = sj_schema_write();
    xmlRelaxNGParserCtxt *parser = xmlRelaxNGNewMemParserCtxt(text, (int)strlen(text));
    schema = xmlRelaxNGParse(parser);
    xmlRelaxNGFreeParserCtxt(parser);
    g_assert_nonnull(schema);

    g_test_add_func("/schema/good", test_good);
    g_test_add_func("/schema/bad", test_bad);
    g_test_add_data_func("/schema/cases", "tests/cases", test_models);
    g_test_add_data_func("/schema/models", "models", test_models);
    int status = g_test_run();
    xmlRelaxNGFree(schema);
    return status;
}

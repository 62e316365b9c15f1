/* What the dialogs do, without a display: completion, profiles, pasting and the generator. */
#include "tests/support/support.h"

#include "blocks/generator/generator.h"
#include "engine/compile/completion.h"
#include "model/commands-forms.h"
#include "model/definition.h"
#include "model/draw-profile.h"
#include "model/draw-text.h"

#define WARD                                                                                       \
    "<definition name='ward'><parameter name='beds' value='4'/><block id='bay' type='queue'/>"     \
    "</definition><block id='north' type='ward'/>"
#define SHOP                                                                                       \
    "<parameter name='tellers' value='3'/><parameter name='twice' value='2 * tellers'/>"           \
    "<parameter name='loop' value='loop + loop'/>" SJ_TEST_MM1                                     \
    "<block id='level' type='variable'/>"                                                          \
    "<block id='mark' type='set'><assign to='item.size' value='1'/></block>"                       \
    "<block id='list' type='create'><row time='1' colour='red'/><row time='2'/></block>"           \
    "<block id='fork' type='select-out' by='chance'><branch weight='1'/><branch weight='2'/>"      \
    "<branch weight='3'/></block><wire from='fork.out1' to='done'/>"                               \
    "<wire from='fork.out3' to='done'/><result name='cost' value='0'/>"

static SjElement *named(const SjDocument *document, const char *name)
{
    const char *rest;
    return sj_diagram_resolve(sj_document_root(document), name, &rest);
}

static void test_completion(void)
{
    static const char *const cases[][4] = {
        { "work", "delay", "2 * T", "tellers twice triangular( truncated( time true" },
        { "work", "capacity", "t", "tellers twice time true" },
        { "work", "delay", "max(lev", "level" },
        { "work", "delay", "exp", "exponential( exp(" },
        { "work", "delay", "lin", "line." },
        { "work", "delay", "line.len", "line.length" },
        { "work", "delay", "line.w", "" },
        { "work", "delay", "item.", "item.size item.colour item.age item.number item.family" },
        { "work", "capacity", "item.", "" },
        { "work", "delay", "8 m", "" },
        { "work", "delay", "1.", "" },
        { "work", "delay", "'t", "" },
        { "tellers", "value", "l", "loop ln(" },
        { "cost", "value", "line.wait.m", "line.wait.mean line.wait.min line.wait.max" },
        { "cost", "value", "nor", "north." },
        { "cost", "value", "north.b", "north.beds north.bay." },
        { "cost", "value", "north.bay.wait.me", "north.bay.wait.mean" },
        { "north.bay", "capacity", "bed", "beds" },
        { "north.bay", "capacity", "tel", "tellers" },
        { "cost", "value", "work.u", "work.utilization" },
        { "cost", "value", "model.items.", "model.items.mean model.items.max" },
    };
    g_autoptr(SjDocument) document = sj_test_document(WARD SHOP);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        const SjElement *element = named(document, cases[i][0]);
        g_autoptr(SjCompletions) found = sj_complete(
            element, sj_element_setting(element, cases[i][1]), cases[i][2], strlen(cases[i][2]));
        g_autoptr(GString) texts = g_string_new(nullptr);
        for (guint j = 0; j < found->list->len; j++)
            g_string_append_printf(texts, "%s%s", j ? " " : "",
                                   g_array_index(found->list, SjCompletion, j).text);
        g_assert_cmpstr(texts->str, ==, cases[i][3]);
    }
}

static void test_profile(void)
{
    g_autoptr(SjDocument) document = sj_test_document(SHOP);
    const SjElement *root = sj_document_root(document);
    SjDrawProfile profile;
    g_assert_null(sj_draw_profile(root, SJ_UNIT_MIN, "exponential(twice)", true, &profile));
    g_assert_true(profile.is_mean_exact && profile.is_sd_exact);
    g_assert_true(profile.mean == 6 && profile.sd == 6);
    double width = (profile.to - profile.from) / profile.n_bars;
    for (guint i = 0; i < profile.n_bars; i++)
        g_assert_cmpfloat_with_epsilon(
            profile.bars[i], exp(-(profile.from + i * width) / 6) * -expm1(-width / 6), 0.005);

    /* As a duration this is a half-normal. */
    g_assert_null(sj_draw_profile(root, SJ_UNIT_MIN, "normal(0, 60 s)", true, &profile));
    g_assert_cmpfloat_with_epsilon(profile.mean, sqrt(2 / G_PI), 0.02);
    g_assert_cmpfloat_with_epsilon(profile.sd, sqrt(1 - 2 / G_PI), 0.02);

    const char *const refused[] = { "loop",
                                    "item.size",
                                    "uniform(-1, 1)",
                                    "'a'",
                                    "1 +",
                                    "unlimited",
                                    "truncated(normal(0, 1), 4.5, 9)" };
    for (gsize i = 0; i < G_N_ELEMENTS(refused); i++) {
        g_autofree char *reason = sj_draw_profile(root, SJ_UNIT_MIN, refused[i], true, &profile);
        g_assert_nonnull(reason);
    }
}

static void test_draw_text(void)
{
    g_auto(GStrv) arguments = nullptr;
    g_assert_null(sj_draw_text_read("uniform(1, 2) + (3)", &arguments));
    g_assert_null(sj_draw_text_read("uniform(1, 2", &arguments));
    g_assert_null(sj_draw_text_read("", &arguments));
    g_assert_true(sj_draw_text_read(" uniform(max(1, 2),t[',', 2] )", &arguments) == &sj_uniform);
    g_autofree char *again = sj_draw_text_write(&sj_uniform, arguments);
    g_assert_cmpstr(again, ==, "uniform(max(1, 2), t[',', 2])");
    for (guint i = 0; i < SJ_N_DISTRIBUTIONS; i++) {
        const SjDistribution *each = sj_distributions[i];
        g_autofree char *text = sj_draw_text_suggest(each, 7);
        SjDrawProfile profile;
        g_assert_null(sj_draw_profile(nullptr, SJ_UNIT_MIN, text, false, &profile));
        if (each != &sj_binomial && each != &sj_geometric && each != &sj_chance)
            g_assert_cmpfloat_with_epsilon(profile.mean, 7, 0.01);
    }
}

static void test_paste(void)
{
    static const struct {
        const char *block;
        int row;
        const char *columns[3], *text, *wanted;
    } cases[] = {
        { "list",
          -1,
          { "time", "colour" },
          "1,5\tgrün\r\n1.002,25\tblue\r\n",
          "<row time=\"1.5\" colour=\"grün\"/>\n    <row time=\"1002.25\" colour=\"blue\"/>\n  "
          "</" },
        { "list",
          -1,
          { "time" },
          "Unit Price\tTime (h)\n2,5\t1,5\n",
          "<row time=\"90 min\" unit_price=\"2.5\"/>\n  </" },
        { "list", -1, { "time" }, "Arrival\tkind\n08:30\ta\n", "<row time=\"08:30\" kind=\"a\"/>" },
        { "list", -1, { "time" }, "13/04/2026 08:00\n03/05/2026 09:00\n", "\"2026-05-03 09:00\"" },
        { "list",
          1,
          { "colour" },
          "0,5\n0,25\n",
          "colour=\"red\"/>\n    <row time=\"2\" colour=\"0.5\"/>\n    <row colour=\"0.25\"/>" },
        { "fork",
          0,
          { "weight" },
          "7\n\n9\n",
          "\"7\"/>\n    <branch weight=\"2\"/>\n    <branch weight=\"9" },
        { "fork",
          -1,
          { "weight" },
          "tellers\n25%\n",
          "\"tellers\"/>\n    <branch weight=\"0.25\"/>\n  </block>" },
        { "mark",
          -1,
          { "to", "value" },
          "item.a\turgent\nitem.b\ttellers\n",
          "value=\"'urgent'\"/>\n    <assign to=\"item.b\" value=\"tellers\"" },
        { nullptr,
          -1,
          { "name", "value" },
          "beds\t2,5\ntellers\t4\n",
          "\"tellers\" value=\"4\"/>\n  <parameter name=\"twice\"" },
        { "list", -1, { "time" }, "1\t2\n", "!no place for column 2" },
        { "fork", -1, { "weight" }, "Weight\tRemark\n1\t2\n", "!'Remark'" },
        { "list", -1, { "time" }, "1,5\n2.5\n", "!Row 2" },
        { "list", -1, { "time" }, "\n", "!no cells" },
    };
    static const SjTableSpec parameters = { "parameter", .columns = sj_parameter_settings };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(SjDocument) document = sj_test_document(SHOP);
        g_autofree char *before = sj_document_write(document);
        SjElement *owner =
            cases[i].block ? named(document, cases[i].block) : sj_document_root(document);
        const SjTableSpec *table = cases[i].block ? sj_block_tables(owner) : &parameters;
        SjPasteTarget target = { owner, table, cases[i].columns,
                                 cases[i].row < 0
                                     ? nullptr
                                     : sj_element_child(owner, table->name, cases[i].row) };
        g_autoptr(GError) error = nullptr;
        guint count = sj_command_paste_rows(document, &target, cases[i].text, &error);
        g_autofree char *after = sj_document_write(document);
        bool fails = *cases[i].wanted == '!';
        sj_assert_contains(error ? error->message : after, cases[i].wanted + fails);
        g_assert_cmpint(count == 0, ==, fails);
        if (!fails)
            sj_edit_undo(document);
        g_autofree char *undone = sj_document_write(document);
        g_assert_cmpstr(undone, ==, before);
    }
}

static void test_generator(void)
{
    const char *const names[] = { "Check-in", "Check in", "",       "time",  "2",
                                  "and",      "Касса",    "arrive", "leave", "<&>" };
    SjStationAnswer stations[G_N_ELEMENTS(names)];
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        stations[i] = (SjStationAnswer){ names[i], i + 1, "uniform(1, 120 s)" };
        SjAnswers answers = { "Guests", SJ_UNIT_MIN, "exponential(2)", "8 h", stations, i + 1 };
        g_autoptr(SjDocument) document = sj_generate_model(&answers);
        g_autoptr(SjDiagnostics) diagnostics = sj_diagnostics_new();
        g_autoptr(SjProgram) program = sj_compile(document, diagnostics);
        if (diagnostics->len > 0)
            g_error("%s", ((SjDiagnostic *)diagnostics->pdata[0])->message);
        g_assert_cmpuint(sj_program_info(program)->n_blocks, ==, 2 * i + 4);
        g_assert_cmpstr(sj_element_get(named(document, "check_in"), "capacity"), ==,
                        "check_in_servers");
    }
    double interval, time;
    g_assert_null(sj_answer_mean("exponential(120 s)", SJ_UNIT_MIN, true, &interval));
    g_assert_null(sj_answer_mean("triangular(2, 4, 9)", SJ_UNIT_MIN, false, &time));
    g_assert_cmpfloat_with_epsilon(sj_station_load(interval, time, 3), 5.0 / 6, 1e-12);
    g_assert_cmpfloat(sj_station_load(0.1, 0.3, 3), ==, 1);
    g_autofree char *fault = sj_answer_mean("0", SJ_UNIT_MIN, true, &interval);
    g_assert_nonnull(fault);
}

int main(int argc, char **argv)
{
    sj_test_init(&argc, &argv);
    g_test_add_func("/forms/completion", test_completion);
    g_test_add_func("/forms/profile", test_profile);
    g_test_add_func("/forms/draw-text", test_draw_text);
    g_test_add_func("/forms/paste", test_paste);
    g_test_add_func("/forms/generator", test_generator);
    return g_test_run();
}

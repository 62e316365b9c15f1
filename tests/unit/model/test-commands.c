#include "fixture.h"

static SjElement *add(SjDocument *document, const char *type)
{
    return sj_command_add_block(document, sj_document_root(document), sj_registry_find(type), 10,
                                -0.0);
}

static void test_drawing_is_tidy(void)
{
    g_autoptr(SjDocument) document = model_of("");
    sj_command_add_named_in(document, sj_document_root(document), "result");
    SjElement *source = add(document, "source"), *fork = add(document, "fork-out");
    sj_command_wire(document, source, "out", fork, "in");
    sj_command_wire(document, fork, "out2", add(document, "sink"), "in");
    sj_command_add_named_in(document, sj_document_root(document), "parameter");
    sj_command_set_run(document, "end", "5");
    sj_command_set_note(document, "Hello");
    sj_command_move(document, source, 0.5, 20);
    assert_content(document,
                   "<note>Hello</note><run end='5'/><parameter name='parameter1' value='1'/>"
                   "<block id='source1' type='source' x='0.5' y='20' every='1'/>"
                   "<block id='fork_out1' type='fork-out' x='10' y='0'>"
                   "<branch weight='1'/><branch weight='1'/></block>"
                   "<block id='sink1' type='sink' x='10' y='0'/>"
                   "<wire from='source1' to='fork_out1'/>"
                   "<wire from='fork_out1.out2' to='sink1'/>"
                   "<result name='result1' value='0'/>");
}

static void test_wiring(void)
{
    g_autoptr(SjDocument) document = model_of("<parameter name='p'/>" VARIABLE LINE("room='3'"));
    SjElement *a = named(document, "a"), *s = named(document, "s"), *v = named(document, "v");
    g_assert_false(sj_command_can_wire(a, "out", s, "room"));
    g_assert_false(sj_command_can_wire(v, "value", s, "in"));
    g_assert_false(sj_command_can_wire(v, "value", s, "key"));
    g_assert_false(sj_command_can_wire(v, "value", v, "initial"));
    g_assert_null(sj_command_wire(document, s, "gone", s, "in"));
    g_assert_nonnull(sj_command_wire(document, a, "out", s, "in"));
    g_assert_false(sj_document_is_modified(document));

    sj_command_wire(document, named(document, "p"), "value", s, "room");
    g_assert_cmpstr(sj_block_given(s, "room"), ==, "p");
    sj_command_wire(document, v, "value", s, "room");
    assert_content(document,
                   "<parameter name='p'/>" VARIABLE LINE("") "<wire from='v.value' to='s.room'/>");
    sj_command_set(document, s, "room", "4");
    assert_content(document, "<parameter name='p'/>" VARIABLE LINE("room='4'"));

    sj_command_wire(document, a, "out", named(document, "z"), "in");
    sj_command_delete(document, (SjElement *[]){ s, v, s, named(document, "p") }, 4);
    assert_content(document, "<block id='a' type='source' every='1'/><block id='z' type='sink'/>"
                             "<wire from='a' to='z'/>");
}

static void test_choices(void)
{
    g_autoptr(SjDocument) document =
        model_of(VARIABLE LINE("") "<wire from='v' to='s.patience'/><wire from='s.gone' to='z'/>");
    sj_command_set(document, named(document, "s"), "order", "key");
    assert_content(document, VARIABLE LINE("order='key' key='item.rank'"));
    sj_command_set(document, named(document, "s"), "order", "typo");
    assert_content(document, VARIABLE LINE("order='typo' key='item.rank'"));

    g_autoptr(SjDocument) rows =
        model_of("<block id='f' type='fork-out' by='test'><branch when='1'/><branch/></block>");
    sj_command_set(rows, named(rows, "f"), "by", "");
    assert_content(
        rows, "<block id='f' type='fork-out'><branch weight='1'/><branch weight='1'/></block>");
}

static void test_removing_a_row(void)
{
    g_autoptr(SjDocument) document = model_of(
        "<block id='f' type='fork-out'><branch/><!--c--><branch weight='2'/><branch/></block>"
        "<wire from='f.out3' to='c'/><wire from='f.out2' to='b'/>"
        "<wire from='f.out1' to='a'/><wire from='ff.out3' to='f'/>");
    sj_command_remove_row(document, sj_element_child(named(document, "f"), "branch", 1));
    assert_content(document, "<block id='f' type='fork-out'><branch/><!--c--><branch/></block>"
                             "<wire from='f.out2' to='c'/><wire from='f.out1' to='a'/>"
                             "<wire from='ff.out3' to='f'/>");
}

#define USES_OF(v, stream)                                                                         \
    "<run stop='" v " > 1 +'/><block id='" v "' type='variable' " stream "/>"                      \
    "<block id='s' type='store' label='v' meter='" v "' room=\"" v ".value+vv+item.v+'v'+" v       \
    "\"/>"                                                                                         \
    "<block id='m' type='mark'><assign to='" v "' value='" v "'/><assign to='item.v'/></block>"    \
    "<wire from='" v "' to='" v ".initial'/><expect result='" v ".value.max' value='1'/>"

static void test_renaming(void)
{
    g_autoptr(SjDocument) document = model_of(USES_OF("v", ""));
    SjElement *block = named(document, "v");
    const char *refused[] = { "s", "", "a b", "time", "not", "12" };
    for (gsize i = 0; i < G_N_ELEMENTS(refused); i++) {
        g_autoptr(GError) error = nullptr;
        g_assert_false(sj_command_rename(document, block, refused[i], &error));
        g_assert_error(error, SJ_COMMAND_ERROR, SJ_COMMAND_ERROR_NAME);
    }
    g_assert_true(sj_command_rename(document, block, " größe ", nullptr));
    assert_content(document, USES_OF("größe", "stream='v'"));
    g_assert_true(sj_command_rename(document, block, "w", nullptr));
    assert_content(document, USES_OF("w", "stream='v'"));
    g_assert_true(sj_command_rename(document, block, "v", nullptr));
    assert_content(document, USES_OF("v", ""));
}

static void test_renaming_a_reserved_name(void)
{
    g_autoptr(SjDocument) document = model_of("<run stop='time > 1'/><parameter name='time'/>");
    g_assert_true(sj_command_rename(document, named(document, "time"), "t", nullptr));
    assert_content(document, "<run stop='time > 1'/><parameter name='t'/>");
}

static void test_new_block_gets_its_own_stream(void)
{
    g_autoptr(SjDocument) document = sj_document_new();
    g_assert_true(sj_command_rename(document, add(document, "source"), "door", nullptr));
    g_assert_cmpstr(sj_block_id(add(document, "source")), ==, "source2");
}

static void test_overrides(void)
{
    g_autoptr(SjDocument) document =
        model_of("<parameter name='rate' value='1'/>" LINE("") "<wire from='rate' to='s.room'/>");
    const char *refused[][3] = {
        { "rat", "1", "no parameter 'rat'; did you mean 'rate'?" },
        { "S.room", "1", "no block 'S'; did you mean 's'?" },
        { "s.rom", "1", "did you mean 'room'?" },
        { "run.sed", "1", "did you mean 'seed'?" },
        { "end", "1", "did you mean 'run.end'?" },
        { "s", "1", "'s' is a block" },
        { "s.id", "t", "cannot be set" },
        { "s.order", "fiffo", "did you mean 'fifo'?" },
        { "rate", " ", "needs a value" },
    };
    for (gsize i = 0; i < G_N_ELEMENTS(refused); i++) {
        g_autoptr(GError) error = nullptr;
        g_assert_false(sj_command_override(document, refused[i][0], refused[i][1], &error));
        sj_assert_contains(error->message, refused[i][2]);
    }
    g_assert_false(sj_document_is_modified(document));
    g_assert_true(sj_command_override(document, "rate", "2", nullptr));
    g_assert_true(sj_command_override(document, "s.room", "3", nullptr));
    g_assert_true(sj_command_override(document, "s.order", " key", nullptr));
    g_assert_true(sj_command_override(document, "run.end", "8 h", nullptr));
    assert_content(document, "<run end='8 h'/><parameter name='rate' value='2'/>" LINE(
                                 "room='3' order='key'"));
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/commands/drawing-is-tidy", test_drawing_is_tidy);
    g_test_add_func("/commands/wiring", test_wiring);
    g_test_add_func("/commands/choices", test_choices);
    g_test_add_func("/commands/removing-a-row", test_removing_a_row);
    g_test_add_func("/commands/renaming", test_renaming);
    g_test_add_func("/commands/renaming-a-reserved-name", test_renaming_a_reserved_name);
    g_test_add_func("/commands/own-stream", test_new_block_gets_its_own_stream);
    g_test_add_func("/commands/overrides", test_overrides);
    return g_test_run();
}

#include "fixture.h"

static void note_changes(SjDocument *document, guint changes, gpointer data)
{
    *(guint *)data |= changes;
}

static void test_merging(void)
{
    g_autoptr(SjDocument) document = model_of(LINE("room='1'"));
    SjElement *store = named(document, "s");
    sj_command_set(document, store, "room", "12");
    sj_command_set(document, store, "room", "1");
    g_assert_null(sj_edit_undo_title(document));
    g_assert_false(sj_document_is_modified(document));

    const char *typed[] = { "", "2", "25" };
    for (gsize i = 0; i < G_N_ELEMENTS(typed); i++)
        sj_command_set(document, store, "room", typed[i]);
    g_assert_true(sj_document_save(document, scratch_file(), nullptr));
    sj_command_set(document, store, "room", "250");
    g_assert_true(sj_document_is_modified(document));
    sj_edit_undo(document);
    g_assert_false(sj_document_is_modified(document));
    assert_content(document, LINE("room='25'"));
    sj_edit_undo(document);
    assert_content(document, LINE("room='1'"));
    g_assert_cmpstr(sj_edit_redo_title(document), ==, "Change Room");

    sj_command_set(document, store, "room", "7");
    g_assert_null(sj_edit_redo_title(document));
    g_assert_true(sj_document_is_modified(document));
}

static void test_listeners(void)
{
    g_autoptr(SjDocument) document = model_of(LINE(""));
    SjElement *store = named(document, "s");
    guint changes = 0;
    sj_document_listen(document, note_changes, &changes);
    sj_command_set(document, store, "room", "");
    g_assert_cmpuint(changes, ==, 0);
    sj_command_move(document, store, 1, 2);
    g_assert_cmpuint(changes, ==, SJ_CHANGED_POSITIONS);
    changes = 0;
    sj_command_delete(document, &store, 1);
    g_assert_cmpuint(changes, ==, SJ_CHANGED_CONTENT);
    g_assert_false(sj_document_contains(document, store));
    sj_document_unlisten(document, note_changes, &changes);
    changes = 0;
    sj_edit_undo(document);
    g_assert_cmpuint(changes, ==, 0);
    g_assert_true(named(document, "s") == store);
}

static guint below(GRand *random, gsize count)
{
    return (guint)g_rand_int_range(random, 0, (gint32)count);
}

#define PICK(random, list) (list)[below((random), G_N_ELEMENTS(list))]

static SjElement *any_child(GRand *random, const SjElement *parent, const char *name)
{
    return sj_element_child(parent, name, below(random, MAX(sj_element_count(parent, name), 1)));
}

static const char *const names[] = { "a", "s", "v", "z", "p", "store1", "q", "r" };

static void edit_block(GRand *random, SjDocument *document, SjElement *block)
{
    static const char *const settings[] = { "room", "order", "key", "patience", "by", "odd", "id" };
    static const char *const texts[] = { "", "key", "turn", "fifo", "v + s.length", "s", "<\1" };
    static const char *const outputs[] = { "out", "out1", "out2", "gone", "value", "length" };
    static const char *const inputs[] = { "in", "in", "room", "key", "patience" };
    SjElement *root = sj_document_root(document);
    switch (below(random, 7)) {
    case 0:
    case 1:
        sj_command_set(document, block, PICK(random, settings), PICK(random, texts));
        break;
    case 2:
        sj_command_rename(document, block, PICK(random, names), nullptr);
        break;
    case 3:
        sj_command_move(document, block, below(random, 3), 0);
        break;
    case 4:
        if (block->n_children > 0 && g_rand_boolean(random))
            sj_command_remove_row(document, block->children[below(random, block->n_children)]);
        else if (sj_block_tables(block))
            sj_command_add_row(document, block, sj_block_tables(block));
        break;
    default:
        for (int i = 0; i < 30; i++) {
            if (sj_command_wire(document, any_child(random, root, "block"), PICK(random, outputs),
                                block, PICK(random, inputs)))
                break;
        }
    }
}

static void edit(GRand *random, SjDocument *document)
{
    static const char *const kinds[] = { "block", "wire", "parameter" };
    SjElement *root = sj_document_root(document), *block = any_child(random, root, "block");
    SjElement *doomed[] = { any_child(random, root, PICK(random, kinds)), block };
    switch (block ? below(random, 24) : 0) {
    case 0:
    case 1:
    case 2:
        sj_command_add_block(document, root, &PICK(random, fixture_types), 0, 0);
        break;
    case 3:
        sj_command_delete(document, doomed, doomed[0] ? 1 + below(random, 2) : 0);
        break;
    case 4:
        sj_command_add_named_in(document, sj_document_root(document), "parameter");
        break;
    case 5:
        sj_command_set_note(document, g_rand_boolean(random) ? PICK(random, names) : "");
        sj_command_set_run(document, "stop", PICK(random, names));
        break;
    case 6:
    case 7:
        sj_edit_undo(document);
        break;
    case 8:
        sj_edit_redo(document);
        break;
    default:
        for (int i = 0; i < 2; i++)
            edit_block(random, document, block);
    }
}

/* The tables kept through editing answer as those of a fresh copy do. */
static void assert_lookups_are_right(const SjElement *root)
{
    g_autoptr(SjElement) copy = sj_element_copy(root);
    for (guint i = 0; i < root->n_children + G_N_ELEMENTS(names); i++) {
        const char *name =
            i < root->n_children ? sj_element_name(root->children[i]) : names[i - root->n_children];
        const SjElement *kept = sj_diagram_find(root, name), *fresh = sj_diagram_find(copy, name);
        g_assert_cmpint(kept != nullptr, ==, fresh != nullptr);
        if (!kept || !fresh)
            continue;
        g_assert_true(sj_element_child(root, fresh->name, sj_element_ordinal(fresh)) == kept);
        for (const SjSettingSpec *each = sj_block_settings(kept); each && each->name; each++)
            g_assert_cmpstr(sj_block_given(kept, each->name), ==,
                            sj_block_given(fresh, each->name));
    }
}

static void test_any_commands_can_be_undone(void)
{
    for (guint32 seed = 0; seed < 40; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(SjDocument) document = model_of("<note>a<!--b-->c</note>" VARIABLE VARIABLE LINE(
            "odd='1' even='2' patience='v'") "<x/>"
                                             "<wire from='v' to='s.room'/><wire from='p' "
                                             "to='s.room'/><wire from='s.gone' to='z'/>");
        const SjElement *root = sj_document_root(document);
        g_autofree char *first = sj_document_write(document);
        for (int i = 0; i < 150; i++) {
            edit(random, document);
            assert_lookups_are_right(root);
        }
        g_free(mistakes_in(document));
        g_autofree char *last = sj_document_write(document);
        g_autoptr(SjDocument) reread = parse(last);
        assert_text(reread, last);

        guint undone = 0;
        for (; sj_edit_undo_title(document); undone++) {
            sj_edit_undo(document);
            assert_lookups_are_right(root);
        }
        assert_text(document, first);
        g_assert_false(sj_document_is_modified(document));
        while (undone-- > 0)
            sj_edit_redo(document);
        assert_lookups_are_right(root);
        assert_text(document, last);
    }
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/history/merging", test_merging);
    g_test_add_func("/history/listeners", test_listeners);
    g_test_add_func("/history/any-commands", test_any_commands_can_be_undone);
    return g_test_run();
}

/* The check at the end of a run, against a block that is wrong in one way or another. */
#include "blocks/resources/pool.h"
#include "study/study.h"
#include "tests/support/support.h"

typedef enum { SOUND, DROPS, LISTS_TWICE, MISCOUNTS, SHEDS_UNITS, KEEPS_UNITS_BUSY } Fault;

static Fault fault;

typedef struct {
    SjNode node;
    SjItemList items;
    gint64 length;
} Bin;

static int wants(SjNode *node, SjRun *run, SjItem *item)
{
    Bin *bin = (Bin *)node;
    sj_move_accept(run, node, item);
    if (item->number == 2 && fault == DROPS)
        return SJ_NEEDS;
    if (item->number == 2 && fault == MISCOUNTS)
        sj_headcount_add(&run->items, sj_now(run), -1);
    if (item->number == 2 && fault == SHEDS_UNITS)
        sj_item_side(run, item)->holds = nullptr;
    if (item->number == 2 && fault == KEEPS_UNITS_BUSY)
        ((SjPool *)sj_item_side(run, item)->holds->owner)->taken++;
    sj_item_list_append(&bin->items, item);
    bin->length++;
    return SJ_NEEDS;
}

static void list_items(SjNode *node, GPtrArray *items)
{
    for (int i = 0; i < (fault == LISTS_TWICE ? 2 : 1); i++)
        sj_item_list_copy(&((Bin *)node)->items, items);
}

static void view(const SjNode *node, const SjRun *run, SjBlockView *view)
{
    view->length = ((const Bin *)node)->length;
}

static const SjBehaviour behaviour = {
    .size = sizeof(Bin), .wants = wants, .list_items = list_items, .view = view
};
static const SjConnectorSpec connectors[] = { { "in", SJ_ITEM_INPUT, "" }, {} };
static const SjBlockType bin_type = {
    .name = "bin", .title = "Bin", .connectors = connectors, .behaviour = &behaviour
};

/* `message` is nullptr if the run must end well. */
static void check(Fault which, guint n_items, const char *message)
{
    g_autofree char *content = g_strdup_printf(
        "<block id='crew' type='pool' capacity='100000'/>"
        "<block id='door' type='create' interval='1' limit='%u'/>"
        "<block id='line' type='queue'><need pool='crew'/></block><block id='bin' type='bin'/>"
        "<wire from='door' to='line'/><wire from='line' to='bin'/>",
        n_items);
    g_autoptr(SjProgram) program = sj_test_program(content);
    fault = which;
    g_autoptr(SjSummary) summary = sj_replicate(program, nullptr);
    const SjDiagnostics *found = sj_summary_diagnostics(summary);
    g_assert_cmpuint(sj_summary_replications(summary), ==, message ? 0 : 1);
    g_assert_cmpuint(found->len, ==, message ? 1 : 0);
    if (message) {
        const SjDiagnostic *error = found->pdata[0];
        g_assert_cmpstr(error->code, ==, "internal");
        sj_assert_contains(error->message, message);
    }
}

static void test_items(void)
{
    check(SOUND, 3, nullptr);
    check(DROPS, 3, "3 have not left, but model.items is 3 and the blocks hold 2");
    check(LISTS_TWICE, 3, "the blocks hold 6");
    check(MISCOUNTS, 3, "model.items is 2");
}

static void test_many_items(void)
{
    check(SOUND, 10000, nullptr);
    check(DROPS, 10000, "the blocks hold 9999");
}

static void test_units(void)
{
    check(SHEDS_UNITS, 3, "lent 3 units to items, but the items hold 2");
    check(KEEPS_UNITS_BUSY, 3, "4 of its units are busy, but 3 are held or collected");
}

int main(int argc, char **argv)
{
    sj_test_init(&argc, &argv);
    sj_registry_add(&bin_type);
    g_test_add_func("/account/items", test_items);
    g_test_add_func("/account/many-items", test_many_items);
    g_test_add_func("/account/units", test_units);
    return g_test_run();
}

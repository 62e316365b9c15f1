#include "engine/account.h"

#include "engine/behaviour.h"

/* More items than this are counted by their blocks' views, and one by one only if that fails. */
constexpr int MOST_LISTED = 4096;

#define APOLOGY "; this is a fault in Sojourn and not in the model, and the results are withheld"

typedef struct {
    gint64 items;
    gint64 units;
} Count;

static gint64 count_by_views(SjRun *run)
{
    gint64 count = 0;
    for (guint block = 0; block < run->program->info.n_blocks; block++) {
        SjBlockView view;
        if (!sj_run_node(run, &run->program->plans[block])->behaviour->list_items)
            continue;
        sj_run_view(run, block, &view);
        count += view.length + view.waiting;
    }
    return count;
}

static Count count_one_by_one(SjRun *run)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    for (guint block = 0; block < run->program->info.n_blocks; block++) {
        SjNode *node = sj_run_node(run, &run->program->plans[block]);
        if (node->behaviour->list_items)
            node->behaviour->list_items(node, items);
    }
    Count count = {};
    for (guint i = 0; i < items->len; i++) {
        const SjItem *item = items->pdata[i];
        for (const SjHold *hold = sj_item_holds(run, item); hold; hold = hold->next)
            count.units += hold->units;
        /* The bound ends members that go round in a circle. */
        for (SjItem *member = sj_item_members(run, item); member && items->len <= run->n_items;
             member = member->next)
            g_ptr_array_add(items, member);
    }
    count.items = items->len;
    return count;
}

/* Returns the units that are said to be on items. */
static gint64 check_units(SjRun *run)
{
    gint64 on_items = 0;
    for (guint block = 0; block < run->program->info.n_blocks; block++) {
        SjNode *node = sj_run_node(run, &run->program->plans[block]);
        if (!node->behaviour->count_units)
            continue;
        SjUnitAccount units = node->behaviour->count_units(node);
        on_items += units.on_items;
        if (units.busy != units.on_items + units.elsewhere) {
            sj_run_fail(run, node, nullptr, "internal",
                        "%" G_GINT64_FORMAT " of its units are busy, but %" G_GINT64_FORMAT
                        " are held or collected" APOLOGY,
                        units.busy, units.on_items + units.elsewhere);
        }
    }
    return on_items;
}

void sj_check_account(SjRun *run)
{
    gint64 units = check_units(run), left = (gint64)run->n_items;
    for (guint fate = 0; fate < SJ_N_FATES; fate++)
        left -= run->n_gone[fate];
    bool agree = left == run->items.value;
    if (agree && left > MOST_LISTED && count_by_views(run) == left)
        return;

    Count found = count_one_by_one(run);
    if (!agree || found.items != left) {
        sj_run_fail(
            run, &run->model, nullptr, "internal",
            "of %" G_GUINT64_FORMAT " items that were made, %" G_GINT64_FORMAT
            " have not left, but model.items is %d and the blocks hold %" G_GINT64_FORMAT APOLOGY,
            run->n_items, left, run->items.value, found.items);
    } else if (found.units != units) {
        sj_run_fail(run, &run->model, nullptr, "internal",
                    "the pools have lent %" G_GINT64_FORMAT
                    " units to items, but the items hold %" G_GINT64_FORMAT APOLOGY,
                    units, found.units);
    }
}

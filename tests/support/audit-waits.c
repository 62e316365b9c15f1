#include "tests/support/audit.h"

#include "engine/behaviour.h"
#include "study/why.h"

static gint64 count_waiting(const SjRun *run, guint block)
{
    SjBlockView view;
    sj_run_view(run, block, &view);
    bool holds_items = run->program->plans[block].type->behaviour->list_items;
    return holds_items ? view.length + view.waiting - view.working : 0;
}

static char *check_chain(const SjChain *chain)
{
    g_autofree char *text = sj_chain_text(chain);
    if (chain->cause.kind == SJ_CAUSE_NONE || chain->cause.kind == SJ_CAUSE_MOVING)
        return g_strdup_printf("an explanation has no root cause: %s", text);
    return strstr(text, "item ") ? nullptr : g_strdup_printf("no item is named in: %s", text);
}

static char *check_items(SjRun *run, SjInquiry *inquiry, guint block)
{
    SjNode *node = sj_run_node(run, &run->program->plans[block]);
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    node->behaviour->list_items(node, items);
    gint64 n_explained = 0;
    for (guint i = 0; i < items->len; i++) {
        g_autoptr(SjChain) chain =
            sj_inquiry_item_chain(inquiry, ((SjItem *)items->pdata[i])->number);
        n_explained += chain->cause.kind != SJ_CAUSE_NONE;
    }
    return n_explained == count_waiting(run, block)
               ? nullptr
               : g_strdup_printf("not each item that waits in '%s' has a cause", node->plan->id);
}

char *sj_audit_waits(SjRun *run, bool each_item)
{
    g_autoptr(SjInquiry) inquiry = sj_inquiry_new(run);
    char *fault = nullptr;
    for (guint block = 0; block < run->program->info.n_blocks && !fault; block++) {
        gint64 count = 0;
        for (guint i = 0; !fault && i < sj_inquiry_count_groups(inquiry, block); i++) {
            g_autoptr(SjChain) chain = sj_inquiry_chain(inquiry, block, i);
            fault = check_chain(chain);
            count += chain->count;
        }
        if (!fault && count != count_waiting(run, block))
            fault =
                g_strdup_printf("the groups of '%s' do not add up", run->program->plans[block].id);
        if (!fault && count > 0 && each_item)
            fault = check_items(run, inquiry, block);
    }
    return fault;
}

static const SjItem *find_item(SjRun *run, guint block, guint64 number)
{
    SjNode *node = sj_run_node(run, &run->program->plans[block]);
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    if (node->behaviour->list_items)
        node->behaviour->list_items(node, items);
    for (guint i = 0; i < items->len; i++) {
        if (((SjItem *)items->pdata[i])->number == number)
            return items->pdata[i];
    }
    return nullptr;
}

char *sj_audit_deadlock(SjRun *run, SjStuckItem *stuck)
{
    if (stuck->number) {
        const SjItem *item = find_item(run, stuck->block, stuck->number);
        return item && item->entered == stuck->entered
                   ? nullptr
                   : g_strdup_printf("item %" G_GUINT64_FORMAT " has left a deadlock",
                                     stuck->number);
    }
    g_autoptr(GArray) deadlocks = sj_run_find_deadlocks(run);
    if (deadlocks->len == 0)
        return nullptr;
    const SjDeadlock *deadlock = &g_array_index(deadlocks, SjDeadlock, 0);
    if (!deadlock->item)
        return nullptr;
    for (guint i = 0; i < deadlock->blocks->len; i++) {
        guint block = g_array_index(deadlock->blocks, guint, i);
        const SjItem *item = find_item(run, block, deadlock->item);
        if (item)
            *stuck = (SjStuckItem){ item->number, block, item->entered };
    }
    if (!stuck->number)
        return g_strdup("a deadlock's item is not in its circle");
    return deadlock->since <= sj_now(run) ? nullptr : g_strdup("a deadlock lies in the future");
}

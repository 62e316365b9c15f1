#include "engine/why/staleness.h"

#include "engine/why/inquiry-private.h"

/* Up to this many askers of a block are looked through, and more are kept in a set as well. */
constexpr guint FEW_ASKERS = 8;

typedef SJ_STACK(guint) Blocks;

typedef struct {
    Blocks askers;
    GHashTable *known; /* the askers beyond the first few; or nullptr */
    bool is_stirred;
    bool is_stale;
} Entry;

struct SjStaleness {
    SjRun *run;
    SjInquiry *inquiry;
    guint n_blocks;
    Entry *entries;
    SjGraph named; /* by the settings of each block */
    Blocks stale;
};

static void spoil(SjStaleness *staleness, guint block)
{
    if (!staleness->entries[block].is_stale) {
        staleness->entries[block].is_stale = true;
        SJ_PUSH(staleness->stale, block);
    }
}

static void stir(guint block, gpointer data)
{
    SjStaleness *staleness = data;
    if (block >= staleness->n_blocks || staleness->entries[block].is_stirred)
        return;
    staleness->entries[block].is_stirred = true;
    spoil(staleness, block);
    for (guint i = staleness->named.first[block]; i < staleness->named.first[block + 1]; i++)
        spoil(staleness, staleness->named.targets[i]);
}

/* A block that only refuses is as it was, and one that takes an item is touched. */
static void hear(const SjMessage *message, gpointer data)
{
    if (message->kind == SJ_MESSAGE_WANTS)
        stir(message->from, data);
    else if (!message->item)
        stir(message->to, data);
}

static void depend(SjStaleness *staleness, guint asker, guint block)
{
    if (block == asker || block >= staleness->n_blocks || asker >= staleness->n_blocks)
        return;
    Entry *entry = &staleness->entries[block];
    for (guint i = 0; i < MIN(entry->askers.count, FEW_ASKERS); i++) {
        if (entry->askers.at[i] == asker)
            return;
    }
    if (entry->askers.count >= FEW_ASKERS && !entry->known)
        entry->known = g_hash_table_new(nullptr, nullptr);
    if (!entry->known || g_hash_table_add(entry->known, GUINT_TO_POINTER(asker + 1)))
        SJ_PUSH(entry->askers, asker);
}

static void spread(SjStaleness *staleness)
{
    for (guint i = 0; i < staleness->stale.count; i++) {
        Entry *entry = &staleness->entries[staleness->stale.at[i]];
        while (entry->askers.count > 0)
            spoil(staleness, entry->askers.at[--entry->askers.count]);
        g_clear_pointer(&entry->known, g_hash_table_unref);
    }
}

static void note_dependence(SjStaleness *staleness)
{
    SjInquiry *inquiry = staleness->inquiry;
    while (inquiry->consulted.count > 0) {
        SjEdge edge = inquiry->consulted.at[--inquiry->consulted.count];
        depend(staleness, edge.from, edge.to);
    }
    for (guint v = 0; v < inquiry->vertices.count; v++) {
        const SjVertex *vertex = inquiry->vertices.at[v];
        const SjNode *node = vertex->question.node;
        guint block = node->plan->index;
        if (!vertex->is_answered || block >= staleness->n_blocks)
            continue;
        for (guint i = staleness->named.first[block]; i < staleness->named.first[block + 1]; i++)
            depend(staleness, block, staleness->named.targets[i]);
        for (const SjWaiter *waiter = vertex->question.topic == SJ_ASK_WAITS && !vertex->is_group
                                          ? node->senders
                                          : nullptr;
             waiter; waiter = waiter->sibling) {
            if (waiter->first.list)
                depend(staleness, block, waiter->first.list->task.block);
        }
    }
}

void sj_staleness_renew(SjStaleness *staleness,
                        void (*renew)(SjInquiry *inquiry, guint block, gpointer data),
                        gpointer data)
{
    spread(staleness);
    for (guint i = 0; i < staleness->stale.count; i++) {
        Entry *entry = &staleness->entries[staleness->stale.at[i]];
        entry->is_stale = entry->is_stirred = false;
        renew(staleness->inquiry, staleness->stale.at[i], data);
    }
    staleness->stale.count = 0;
    note_dependence(staleness);
    sj_inquiry_forget(staleness->inquiry);
}

static void note_named(GArray *edges, const SjPlan *plan, const SjSetting *setting)
{
    if (setting && setting->spec->kind == SJ_KIND_BLOCK && setting->block)
        sj_edges_add(edges, plan->index, setting->block->index);
}

SjStaleness *sj_staleness_new(SjRun *run, void (*instant)(gpointer data), gpointer data)
{
    guint n_blocks = run->program->info.n_blocks;
    SjStaleness *staleness = g_new(SjStaleness, 1);
    *staleness = (SjStaleness){ run, sj_inquiry_new(run), n_blocks, g_new0(Entry, n_blocks) };
    staleness->inquiry->notes_consulted = true;
    g_autoptr(GArray) edges = g_array_new(false, false, sizeof(SjEdge));
    for (guint block = 0; block < n_blocks; block++) {
        sj_plan_each_setting(&run->program->plans[block], note_named, edges);
        spoil(staleness, block);
    }
    staleness->named = sj_graph_new(n_blocks, edges);
    sj_run_observe(run, &(SjObserver){ .message = hear,
                                       .touched = stir,
                                       .data = staleness,
                                       .gauge = { .instant = instant, .data = data } });
    return staleness;
}

void sj_staleness_free(SjStaleness *staleness)
{
    sj_run_observe(staleness->run, nullptr);
    for (guint block = 0; block < staleness->n_blocks; block++) {
        g_free(staleness->entries[block].askers.at);
        g_clear_pointer(&staleness->entries[block].known, g_hash_table_unref);
    }
    sj_inquiry_free(staleness->inquiry);
    sj_graph_clear(&staleness->named);
    g_free(staleness->stale.at);
    g_free(staleness->entries);
    g_free(staleness);
}

/* Nothing changes between instants. So each time that the clock is about to move on, the groups of
 * waiting items that may have changed are followed to their root causes, and are charged to those
 * until they next may have. */
#include "study/why.h"

#include "engine/why/staleness.h"

typedef struct {
    guint block;
    SjCause cause;
    double ticks;
} Account;

typedef struct {
    Account *account;
    gint64 count;
} Charge;

typedef struct {
    GArray *charges; /* or nullptr; those that run since... */
    SjTime since;
} Page;

struct SjWaitLedger {
    SjRun *run;
    SjStaleness *staleness;
    GHashTable *accounts; /* a set */
    Page *pages;          /* by block */
};

static guint hash_account(gconstpointer key)
{
    const Account *account = key;
    return (account->block * 7919 + account->cause.block) * SJ_N_CAUSES + account->cause.kind;
}

static gboolean same_account(gconstpointer first, gconstpointer second)
{
    const Account *a = first, *b = second;
    return a->block == b->block && a->cause.block == b->cause.block &&
           a->cause.kind == b->cause.kind;
}

static const SjProgramInfo *info_of(const SjWaitLedger *ledger)
{
    return sj_program_info(sj_run_program(ledger->run));
}

static void settle(Page *page, SjTime now)
{
    for (guint i = 0; page->charges && i < page->charges->len; i++) {
        const Charge *charge = &g_array_index(page->charges, Charge, i);
        charge->account->ticks += (double)charge->count * (double)(now - page->since);
    }
    page->since = now;
}

static Account *account_for(SjWaitLedger *ledger, guint block, SjCause cause)
{
    Account key = { block, cause };
    Account *account = g_hash_table_lookup(ledger->accounts, &key);
    if (!account) {
        account = g_memdup2(&key, sizeof key);
        g_hash_table_add(ledger->accounts, account);
    }
    return account;
}

static void renew(SjInquiry *inquiry, guint block, gpointer data)
{
    SjWaitLedger *ledger = data;
    Page *page = &ledger->pages[block];
    guint count = sj_inquiry_count_groups(inquiry, block);
    settle(page, sj_run_time(ledger->run));
    if (count == 0 && !page->charges)
        return;
    if (!page->charges)
        page->charges = g_array_new(false, false, sizeof(Charge));
    if (page->charges->len != count)
        g_array_set_size(page->charges, count);
    for (guint i = 0; i < count; i++) {
        SjWaitGroup group = sj_inquiry_group(inquiry, block, i);
        g_array_index(page->charges, Charge, i) =
            (Charge){ account_for(ledger, block, group.cause), group.count };
    }
}

/* The end of the warm-up is an instant too. */
static void on_instant(gpointer data)
{
    SjWaitLedger *ledger = data;
    if (sj_run_time(ledger->run) >= info_of(ledger)->warmup)
        sj_staleness_renew(ledger->staleness, renew, ledger);
}

SjWaitLedger *sj_wait_ledger_new(SjRun *run)
{
    SjWaitLedger *ledger = g_new(SjWaitLedger, 1);
    *ledger = (SjWaitLedger){
        .run = run,
        .staleness = sj_staleness_new(run, on_instant, ledger),
        .accounts = g_hash_table_new_full(hash_account, same_account, g_free, nullptr),
    };
    ledger->pages = g_new0(Page, info_of(ledger)->n_blocks);
    return ledger;
}

void sj_wait_ledger_free(SjWaitLedger *ledger)
{
    sj_staleness_free(ledger->staleness);
    g_hash_table_unref(ledger->accounts);
    for (guint block = 0; block < info_of(ledger)->n_blocks; block++)
        g_clear_pointer(&ledger->pages[block].charges, g_array_unref);
    g_free(ledger->pages);
    g_free(ledger);
}

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int compare_accounts(gconstpointer first, gconstpointer second)
{
    const Account *a = first, *b = second;
    if (a->block != b->block)
        return COMPARE(a->block, b->block);
    if (a->ticks != b->ticks)
        return COMPARE(b->ticks, a->ticks);
    return a->cause.block != b->cause.block ? COMPARE(a->cause.block, b->cause.block)
                                            : COMPARE(a->cause.kind, b->cause.kind);
}

static int greatest_first(gconstpointer a, gconstpointer b)
{
    return COMPARE(((const SjBlockWaits *)b)->total, ((const SjBlockWaits *)a)->total);
}

static void clear_waits(gpointer waits)
{
    g_array_unref(((SjBlockWaits *)waits)->parts);
}

GArray *sj_wait_ledger_read(SjWaitLedger *ledger)
{
    for (guint block = 0; block < info_of(ledger)->n_blocks; block++)
        settle(&ledger->pages[block], sj_run_time(ledger->run));
    GArray *blocks = g_array_new(false, false, sizeof(SjBlockWaits));
    g_array_set_clear_func(blocks, clear_waits);
    g_autoptr(GList) accounts =
        g_list_sort(g_hash_table_get_keys(ledger->accounts), compare_accounts);
    SjBlockWaits *waits = nullptr;
    for (const GList *link = accounts; link; link = link->next) {
        const Account *account = link->data;
        SjWaitPart part = { account->cause, account->ticks / SJ_TICKS_PER_UNIT };
        if (part.time == 0)
            continue;
        if (!waits || waits->block != account->block) {
            SjBlockWaits new = { account->block, 0, g_array_new(false, false, sizeof part) };
            g_array_append_val(blocks, new);
            waits = &g_array_index(blocks, SjBlockWaits, blocks->len - 1);
        }
        waits->total += part.time;
        g_array_append_val(waits->parts, part);
    }
    g_array_sort(blocks, greatest_first);
    return blocks;
}

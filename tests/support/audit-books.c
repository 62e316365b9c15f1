/* Conservation of items and units, and capacities. */
#include "tests/support/audit.h"

#include "blocks/resources/pool.h"

/* One block at one step. Counters are from time 0. */
typedef struct {
    gint64 entered, left, created, lost, consumed;
    gint64 listed; /* the items that it holds... */
    gint64 held;   /* ...and those with their members */
    gint64 units;  /* of this block, that items hold */
    SjBlockView view;
} Account;

struct SjAudit {
    SjRun *run;
    Account *before, *now;
    GArray *weights;  /* gint64 by item number: itself and its members, at the step before */
    GArray *seen;     /* guint64 by item number: the latest step at which it was found */
    GPtrArray *items; /* of one block */
    guint64 step;
    guint64 n_moves;
    guint64 moved; /* the item of this step's move */
    gint64 exited, absorbed;
    char *fault;
};

G_GNUC_PRINTF(3, 4)
static void fail(SjAudit *audit, const SjNode *node, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (!audit->fault)
        audit->fault = g_strdup_printf("%s (%s)", message, node->plan->id);
}

#define REQUIRE(audit, node, what, a, relation, b)                                                 \
    ((double)(a)relation(double)(b)                                                                \
         ? (void)0                                                                                 \
         : fail(audit, node, what ": not %g " #relation " %g", (double)(a), (double)(b)))

static SjNode *node_at(SjAudit *audit, guint block)
{
    return sj_run_node(audit->run, &audit->run->program->plans[block]);
}

static bool is_a(const SjNode *node, const char *type)
{
    return g_str_equal(node->plan->type->name, type);
}

static gint64 counter(SjNode *node, const char *name, gint64 otherwise)
{
    for (const SjResultSpec *spec = node->plan->type->results; spec && spec->name; spec++) {
        if (spec->kind == SJ_COUNTER && g_str_equal(spec->name, name))
            return *(const gint64 *)sj_node_field(node, spec->offset);
    }
    return otherwise;
}

static const SjSetting *setting(const SjNode *node, const char *name)
{
    const SjSettingSpec *specs = node->plan->type->settings;
    for (guint i = 0; specs && specs[i].name; i++) {
        if (g_str_equal(specs[i].name, name))
            return node->plan->settings[i];
    }
    return nullptr;
}

/* Items */

/* Returns how many items it is, with its members. */
static gint64 find_item(SjAudit *audit, const SjNode *node, const SjItem *item)
{
    guint64 *seen = &g_array_index(audit->seen, guint64, MIN(item->number, audit->run->n_items));
    if (item->number > audit->run->n_items || *seen == audit->step) {
        fail(audit, node, "an item is in two places");
        return 1;
    }
    *seen = audit->step;
    gint64 weight = 1;
    for (const SjItem *member = sj_item_members(audit->run, item); member && !audit->fault;
         member = member->next) {
        REQUIRE(audit, node, "a member holds units", sj_item_holds(audit->run, member) != nullptr,
                ==, 0);
        weight += find_item(audit, node, member);
    }
    return g_array_index(audit->weights, gint64, item->number) = weight;
}

static void take_stock(SjAudit *audit, SjNode *node, Account *account)
{
    account->entered = counter(node, "entered", node->entered);
    account->left = counter(node, "left", node->left);
    account->created = counter(node, "created", 0);
    account->consumed = counter(node, "consumed", 0);
    account->lost = counter(node, "lost", 0);
    sj_run_view(audit->run, node->plan->index, &account->view);
    g_ptr_array_set_size(audit->items, 0);
    if (node->behaviour->list_items)
        node->behaviour->list_items(node, audit->items);
    account->listed = audit->items->len;
    for (guint i = 0; i < audit->items->len; i++) {
        const SjItem *item = audit->items->pdata[i];
        const SjNode *holder = sj_item_holder(audit->run, item);
        if (holder != node && holder->whole != node)
            fail(audit, node, "an item here names another holder");
        account->held += find_item(audit, node, item);
        for (const SjHold *hold = sj_item_holds(audit->run, item); hold; hold = hold->next) {
            REQUIRE(audit, node, "a hold names its item", hold->item == item, ==, 1);
            REQUIRE(audit, node, "the units of a hold", hold->units, >, 0);
            audit->now[hold->owner->plan->index].units += hold->units;
        }
    }
}

/* `weight` is that of the item that has moved. */
static void check_flow(SjAudit *audit, const SjNode *node, gint64 weight)
{
    const Account *before = &audit->before[node->plan->index],
                  *now = &audit->now[node->plan->index];
    gint64 passed = (now->entered - before->entered) - (now->left - before->left);
    gint64 made = (now->created - before->created) - (now->lost - before->lost);
    gint64 gone = before->held + made + passed * weight - now->held;
    if (is_a(node, "exit"))
        audit->exited += gone;
    else if (now->consumed > before->consumed)
        audit->absorbed += gone;
    else
        REQUIRE(audit, node, "items that came and neither left nor stayed", gone, ==, 0);
    REQUIRE(audit, node, "length against items inside", now->view.length + now->view.waiting, ==,
            now->listed);
}

/* Places */

static void check_places(SjAudit *audit, SjNode *node)
{
    const SjBlockView *before = &audit->before[node->plan->index].view;
    const SjBlockView *now = &audit->now[node->plan->index].view;
    const SjSetting *capacity = setting(node, "capacity"), *places = setting(node, "places");
    if (places && places->is_constant)
        REQUIRE(audit, node, "items waiting against places", now->waiting, <=, places->value);
    if (!capacity)
        return;

    /* Displaced items are inside, but may have no place. */
    bool displaces = setting(node, "delay") && counter(node, "preempted", 0) > 0;
    gint64 used = displaces ? now->working + now->blocked : now->length;
    if (capacity->is_constant)
        REQUIRE(audit, node, "use against a fixed capacity", used, <=, capacity->value);
    else if (capacity->spec->flags & SJ_SETTING_LIVE && !displaces && used > before->length &&
             !sj_setting_has(capacity, SJ_READS_CLOCK))
        REQUIRE(audit, node, "use against capacity", used, <=,
                MAX(before->capacity, now->capacity));

    if (setting(node, "delay") && !displaces && !now->down && (double)used <= now->capacity)
        REQUIRE(audit, node, "work that could go on", now->working + now->blocked, ==, used);
}

/* Units */

static void check_pool(SjAudit *audit, const SjPool *pool, gint64 *n_crews)
{
    const SjNode *node = &pool->node;
    gint64 by_items = 0, by_crews = 0, collected = 0;
    for (const SjPoolHold *each = pool->holds; each; each = each->sibling) {
        const SjHold *hold = &each->hold;
        *(hold->item ? &by_items : &by_crews) += hold->units;
        bool is_scripted = each->taker && each->taker->plan->type->language;
        *n_crews += !hold->item && hold->units > 0 && !is_scripted;
    }
    for (const SjNeed *need = sj_first_need(&pool->line); need; need = sj_next_need(need)) {
        REQUIRE(audit, node, "units collected against need", need->collected, <=, need->quantity);
        collected += need->collected;
    }
    const Account *account = &audit->now[node->plan->index];
    REQUIRE(audit, node, "units handed out against those held", by_items, ==, account->units);
    REQUIRE(audit, node, "busy units", pool->busy.value, ==, by_items + by_crews + collected);
    REQUIRE(audit, node, "units taken", pool->taken, ==, pool->busy.value);
    REQUIRE(audit, node, "free units", pool->free.value, ==,
            MAX(account->view.capacity - pool->busy.value, 0));
    REQUIRE(audit, node, "units still on the move", pool->moved, ==, 0);
}

/* The whole */

static void check_blocks(SjAudit *audit, gint64 weight)
{
    SjRun *run = audit->run;
    gint64 created = 0, lost = 0, held = 0, n_crews = 0, n_down = 0;
    for (guint block = 0; block < run->program->info.n_blocks; block++) {
        SjNode *node = node_at(audit, block);
        const Account *account = &audit->now[block];
        if (is_a(node, "pool"))
            check_pool(audit, (SjPool *)node, &n_crews);
        else if (node->plan->type->role != SJ_VALUE_BLOCK)
            check_flow(audit, node, weight);
        if (is_a(node, "fleet"))
            audit->fault = audit->fault ? audit->fault : sj_audit_fleet(run, block);
        else
            check_places(audit, node);
        created += account->created;
        lost += account->lost;
        held += account->held;
        n_down += is_a(node, "shutdown") && account->view.down;
    }
    const SjNode *model = &run->model;
    REQUIRE(audit, model, "items numbered", run->n_items, ==, created);
    REQUIRE(audit, model, "items in the model", run->items.value, ==, held);
    REQUIRE(audit, model, "items made", created, ==, audit->exited + lost + audit->absorbed + held);
    REQUIRE(audit, model, "exits", run->n_gone[SJ_FATE_EXITED], ==, audit->exited);
    REQUIRE(audit, model, "items absorbed", run->n_gone[SJ_FATE_ABSORBED], ==, audit->absorbed);
    REQUIRE(audit, model, "crews at work against stops", n_crews, <=, n_down);
    REQUIRE(audit, model, "moves in one step", run->n_moves - audit->n_moves, <=, 1);
}

char *sj_audit_step(SjAudit *audit)
{
    SjRun *run = audit->run;
    guint n_blocks = run->program->info.n_blocks;
    g_array_set_size(audit->seen, (guint)run->n_items + 1);
    g_array_set_size(audit->weights, (guint)run->n_items + 1);
    gint64 weight = MAX(g_array_index(audit->weights, gint64, audit->moved), 1);

    memcpy(audit->before, audit->now, n_blocks * sizeof(Account));
    memset(audit->now, 0, n_blocks * sizeof(Account));
    audit->step++;
    for (guint block = 0; block < n_blocks; block++)
        take_stock(audit, node_at(audit, block), &audit->now[block]);
    check_blocks(audit, weight);
    audit->n_moves = run->n_moves;
    audit->moved = 0;
    return g_steal_pointer(&audit->fault);
}

static void hear(const SjMessage *message, gpointer data)
{
    if (message->kind == SJ_MESSAGE_TAKEN)
        ((SjAudit *)data)->moved = message->item;
}

SjAudit *sj_audit_new(SjRun *run)
{
    SjAudit *audit = g_new0(SjAudit, 1);
    audit->run = run;
    audit->before = g_new0(Account, run->program->info.n_blocks);
    audit->now = g_new0(Account, run->program->info.n_blocks);
    audit->weights = g_array_new(false, true, sizeof(gint64));
    audit->seen = g_array_new(false, true, sizeof(guint64));
    audit->items = g_ptr_array_new();
    /* The first move is held to the capacities with which the run starts. */
    for (guint block = 0; block < run->program->info.n_blocks; block++)
        sj_run_view(run, block, &audit->now[block].view);
    sj_run_observe(run, &(SjObserver){ .message = hear, .data = audit });
    return audit;
}

void sj_audit_free(SjAudit *audit)
{
    sj_run_observe(audit->run, nullptr);
    g_free(audit->before);
    g_free(audit->now);
    g_array_unref(audit->weights);
    g_array_unref(audit->seen);
    g_ptr_array_unref(audit->items);
    g_free(audit);
}

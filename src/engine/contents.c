#include "engine/contents.h"

#include "engine/behaviour.h"

constexpr int MOST_MEMBERS_NAMED = 8;

struct SjItemMarks {
    GHashTable *views; /* SjItem to its SjItemView */
    GHashTable *marked;
    SjTime now;
};

const char *sj_item_state_name(SjItemState state)
{
    static const char *const names[] = { "active", "ready", "time-delayed", "condition-delayed",
                                         "dormant" };
    return names[state];
}

void sj_mark_item(SjItemMarks *marks, const SjItem *item, SjItemState state, SjTime due)
{
    SjItemView *view = g_hash_table_lookup(marks->views, item);
    if (!view || !g_hash_table_add(marks->marked, view))
        return;
    view->state = due <= marks->now ? SJ_ITEM_READY : state;
    view->due = due <= marks->now ? SJ_NEVER : due;
}

/* A queue, a tray or a create offers the item that has been ready for as long as its waiter. */
static void mark_offered(SjItemMarks *marks, const SjWaiter *waiter, SjItemView *views, guint count)
{
    for (guint i = 0; i < count; i++) {
        if (views[i].item->entered == waiter->ready &&
            !g_hash_table_contains(marks->marked, &views[i])) {
            sj_mark_item(marks, views[i].item, SJ_ITEM_READY, SJ_NEVER);
            return;
        }
    }
}

static void mark_states(SjRun *run, SjNode *node, bool is_sending, SjItemView *views, guint count)
{
    g_autoptr(GHashTable) by_item = g_hash_table_new(nullptr, nullptr);
    g_autoptr(GHashTable) marked = g_hash_table_new(nullptr, nullptr);
    SjItemMarks marks = { by_item, marked, sj_now(run) };
    for (guint i = 0; i < count; i++)
        g_hash_table_insert(by_item, (gpointer)(guintptr)views[i].item, &views[i]);
    if (node->behaviour->mark_items)
        node->behaviour->mark_items(node, run, &marks);
    for (const SjWaiter *waiter = node->senders; waiter && !is_sending; waiter = waiter->sibling) {
        if (sj_waiter_is_pending(waiter))
            mark_offered(&marks, waiter, views, count);
    }
}

static const SjItem *item_of(const SjMessage *message)
{
    if (!message || !message->item)
        return nullptr;
    return (gconstpointer)((const char *)message->attributes - offsetof(SjItem, attributes));
}

guint64 sj_run_contents(SjRun *run, guint block, const SjMessage *sending, guint most,
                        GArray *views)
{
    SjNode *node = sj_run_node(run, &run->program->plans[block]);
    const SjItem *active = item_of(sending);
    bool is_sending = active && run->move.from->plan->index == block;
    if (is_sending && most > 0) {
        g_array_append_vals(views,
                            &(SjItemView){ active, active->number, SJ_ITEM_ACTIVE, SJ_NEVER }, 1);
        most--;
    }
    if (!node->behaviour->list_items)
        return is_sending;

    g_autoptr(GPtrArray) items = g_ptr_array_new();
    node->behaviour->list_items(node, items);
    if (active)
        g_ptr_array_remove(items, (gpointer)(guintptr)active);
    guint first = views->len, count = MIN(most, items->len);
    for (guint i = 0; i < count; i++) {
        const SjItem *item = items->pdata[i];
        SjItemView view = { item, item->number, SJ_ITEM_CONDITION_DELAYED, SJ_NEVER };
        g_array_append_val(views, view);
    }
    if (count > 0)
        mark_states(run, node, is_sending, &g_array_index(views, SjItemView, first), count);
    return (guint64)items->len + is_sending;
}

void sj_run_first_items(SjRun *run, guint block, guint64 *numbers, guint count)
{
    SjNode *node = sj_run_node(run, &run->program->plans[block]);
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    if (node->behaviour->list_items)
        node->behaviour->list_items(node, items);
    for (guint i = 0; i < MIN(count, items->len); i++)
        numbers[i] = ((const SjItem *)items->pdata[i])->number;
}

const SjItem *sj_message_find_item(const SjRun *run, const SjMessage *message, guint64 number)
{
    const SjItem *item = item_of(message);
    if (!item || item->number == number)
        return item;
    if (!sj_item_members(run, item))
        return nullptr;
    g_autoptr(GPtrArray) carriers = g_ptr_array_new();
    g_ptr_array_add(carriers, (gpointer)(guintptr)item);
    for (guint i = 0; i < carriers->len; i++) {
        for (const SjItem *member = sj_item_members(run, carriers->pdata[i]); member;
             member = member->next) {
            if (member->number == number)
                return member;
            if (sj_item_members(run, member))
                g_ptr_array_add(carriers, (gpointer)(guintptr)member);
        }
    }
    return nullptr;
}

char *sj_item_describe_attributes(const SjRun *run, const SjItem *item)
{
    GString *text = g_string_new(nullptr);
    for (guint i = 0; i < run->n_attributes; i++) {
        if (sj_value_is_absent(item->attributes[i]))
            continue;
        g_autofree char *value = sj_value_describe(item->attributes[i], run->program->texts);
        g_string_append_printf(text, "%s%s = %s", text->len ? ", " : "",
                               run->program->info.attributes[i], value);
    }
    return g_string_free(text, false);
}

char *sj_item_describe_holdings(const SjRun *run, const SjItem *item)
{
    GString *text = g_string_new(nullptr);
    for (const SjHold *hold = sj_item_holds(run, item); hold; hold = hold->next)
        g_string_append_printf(text, "%s%" G_GINT64_FORMAT " of %s", text->len ? ", " : "",
                               hold->units, hold->owner->plan->id);
    guint count = 0;
    for (const SjItem *member = sj_item_members(run, item); member; member = member->next) {
        if (count == 0)
            g_string_append_printf(text, "%scarries item%s", text->len ? "; " : "",
                                   member->next ? "s" : "");
        if (count++ < MOST_MEMBERS_NAMED)
            g_string_append_printf(text, "%s %" G_GUINT64_FORMAT, count > 1 ? "," : "",
                                   member->number);
    }
    if (count > MOST_MEMBERS_NAMED)
        g_string_append_printf(text, " and %u more", count - MOST_MEMBERS_NAMED);
    return g_string_free(text, false);
}

SjTime sj_item_birth(const SjItem *item)
{
    return item->born;
}

static guint64 digest_of(const SjRun *run, const SjItem *item)
{
    guint64 digest = 0;
    for (guint i = 0; i < run->n_attributes; i++)
        digest = sj_stream_key_number(digest, sj_value_key(item->attributes[i]));
    for (const SjHold *hold = sj_item_holds(run, item); hold; hold = hold->next)
        digest = sj_stream_key_number(sj_stream_key_number(digest, hold->owner->plan->index),
                                      (guint64)hold->units);
    return digest;
}

static SjItemWatch count_fates(const SjRun *run)
{
    const gint64 *gone = run->n_gone;
    return (SjItemWatch){
        .n_exited = gone[SJ_FATE_EXITED],
        .n_lost = gone[SJ_FATE_LOST],
        .n_gone = gone[SJ_FATE_EXITED] + gone[SJ_FATE_LOST] + gone[SJ_FATE_ABSORBED],
    };
}

SjItemWatch sj_item_watch(const SjRun *run, const SjItem *item)
{
    SjItemWatch watch = count_fates(run);
    watch.item = item;
    watch.number = item->number;
    watch.digest = digest_of(run, item);
    return watch;
}

/* An item that has gone is among the latest spares, unless it is another item by now. */
SjItemNews sj_item_watch_news(SjItemWatch *watch, const SjRun *run)
{
    SjItemWatch before = *watch, now = count_fates(run);
    bool is_gone = before.item->number != before.number;
    const SjItem *spare = run->spare_items.spare;
    for (gint64 i = before.n_gone; i < now.n_gone && spare; i++, spare = spare->next)
        is_gone |= spare == before.item;
    if (is_gone && now.n_exited > before.n_exited)
        return SJ_NEWS_EXITED;
    if (is_gone)
        return now.n_lost > before.n_lost ? SJ_NEWS_LOST : SJ_NEWS_ABSORBED;
    *watch = sj_item_watch(run, before.item);
    return watch->digest == before.digest ? SJ_NEWS_NONE : SJ_NEWS_CHANGED;
}

guint64 sj_run_items_made(const SjRun *run)
{
    return run->n_items;
}

bool sj_run_is_drained(const SjRun *run)
{
    return !run->executive.occupied;
}

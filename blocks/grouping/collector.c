#include "blocks/grouping/collector.h"

static guint count_inputs(const SjCollector *collector)
{
    return collector->grouper.node.plan->n_inputs;
}

static void set_capacity(SjInlet *inlet, SjRun *run, gint64 capacity)
{
    gint64 room = inlet->room.room;
    inlet->capacity = capacity;
    inlet->room.room = capacity - inlet->inside;
    if (inlet->room.room > room)
        sj_wait_list_wake(run, &inlet->room);
}

static bool follows_quantity(const SjInlet *inlet)
{
    return !inlet->part.capacity && !inlet->part.match;
}

/* While no item says how many are wanted, only what is sure to be is let in. */
static void await_first(SjCollector *collector, SjRun *run)
{
    for (guint input = 0; input < count_inputs(collector); input++) {
        SjInlet *inlet = &collector->inlets[input];
        const SjSetting *quantity = inlet->part.quantity;
        if (follows_quantity(inlet))
            set_capacity(inlet, run,
                         quantity->is_constant ? sj_count(quantity->value) : input == 0);
    }
}

static gint64 quantity_for(SjCollector *collector, SjRun *run, guint input, const SjItem *first)
{
    const SjNode *node = &collector->grouper.node;
    SjInlet *inlet = &collector->inlets[input];
    const SjSetting *setting = inlet->part.quantity;
    gint64 quantity = input == 0 ? sj_group_size(run, setting, first)
                                 : sj_count(sj_evaluate(run, node, setting, first));
    if (quantity == SJ_UNLIMITED) {
        sj_run_fail(run, node, setting, "bad-value",
                    "it is unlimited, so no set would ever be complete; give a number");
    } else if (follows_quantity(inlet)) {
        set_capacity(inlet, run, quantity);
    } else if (quantity > inlet->capacity) {
        sj_run_fail(run, node, setting, "bad-value",
                    "a set needs %" G_GINT64_FORMAT " items here, but only %" G_GINT64_FORMAT
                    " can wait; raise the capacity",
                    quantity, inlet->capacity);
    }
    return quantity;
}

static void settle_quantities(SjCollector *collector, SjRun *run, SjRow set)
{
    const SjItem *first = sj_pile_first(&collector->sets, set, 0);
    for (guint input = 0; input < count_inputs(collector); input++) {
        SjInlet *inlet = &collector->inlets[input];
        *(inlet->quantities ? &inlet->quantities[set] : &inlet->quantity) =
            quantity_for(collector, run, input, first);
    }
}

/* It looks outwards from the input that has changed, so that however many inputs fill, in whatever
 * order, one that lacks is soon found. */
static bool is_complete(const SjCollector *collector, SjRow set, guint changed)
{
    guint n_inputs = count_inputs(collector);
    if (!sj_pile_last(&collector->sets, set, 0))
        return false;
    for (guint away = 0; away < changed || changed + away < n_inputs; away++) {
        if ((changed + away < n_inputs && sj_collector_lack(collector, set, changed + away) > 0) ||
            (away < changed && sj_collector_lack(collector, set, changed - away - 1) > 0))
            return false;
    }
    return true;
}

/* Returns whether any items are left. */
static bool release(SjCollector *collector, SjRun *run, SjRow set)
{
    SjGroups *sets = &collector->sets;
    bool has_more = false;
    for (guint input = 0; input < count_inputs(collector); input++) {
        const SjInlet *inlet = &collector->inlets[input];
        gint64 count = inlet->quantities ? inlet->quantities[set] : inlet->quantity;
        collector->released[input] =
            (SjPile){ sj_pile_take(sets, run, set, input, count, &collector->wait), count };
        has_more |= sj_pile_last(sets, set, input) != nullptr;
    }
    collector->completed++;
    collector->release(collector, run, collector->released);
    if (sj_pile_last(sets, set, 0))
        settle_quantities(collector, run, set);
    else
        await_first(collector, run);
    return has_more;
}

int sj_collector_wants(SjNode *node, SjRun *run, SjItem *item)
{
    SjCollector *collector = (SjCollector *)node;
    guint input = run->move.input;
    SjInlet *inlet = &collector->inlets[input];
    if (inlet->room.room <= 0)
        return sj_move_refuse(run, &inlet->room);
    sj_move_accept(run, node, item);
    inlet->inside++;
    inlet->room.room--;
    sj_grouper_count(&collector->grouper, run, 1);

    SjRow set = sj_groups_get(&collector->sets, sj_match_value(run, inlet->part.match, item));
    sj_pile_add(&collector->sets, set, input, item);
    if (sj_pile_first(&collector->sets, set, 0) == item)
        settle_quantities(collector, run, set);
    else if (!sj_pile_last(&collector->sets, set, 0) ||
             sj_collector_lack(collector, set, input) != 0)
        return SJ_NEEDS;
    while (is_complete(collector, set, input)) {
        if (!release(collector, run, set)) {
            sj_groups_close(&collector->sets, set);
            break;
        }
    }
    return SJ_NEEDS;
}

void sj_collector_vacate(SjCollector *collector, SjRun *run, guint input, gint64 count)
{
    SjInlet *inlet = &collector->inlets[input];
    inlet->inside -= count;
    set_capacity(inlet, run, inlet->capacity);
}

void sj_collector_prepare(SjCompiler *compiler, SjPlan *plan, SjCollectorPart own)
{
    const SjTable *table = &plan->tables[0];
    SjCollectorPart *parts = sj_compiler_alloc(compiler, SjCollectorPart, MAX(table->n_rows, 1));
    parts[0] = own;
    for (guint row = 0; row < table->n_rows; row++) {
        const SjSetting *match = sj_table_setting(table, row, SJ_PART_MATCH);
        parts[row] = (SjCollectorPart){ sj_table_setting(table, row, SJ_PART_QUANTITY),
                                        sj_table_setting(table, row, SJ_PART_CAPACITY),
                                        match ? match : own.match };
    }
    sj_group_size_check(compiler, plan, parts[0].quantity);
    plan->prepared = parts;
}

void sj_collector_start(SjCollector *collector, SjRun *run, guint n_trays,
                        void (*left)(SjTray *tray, SjRun *run))
{
    SjNode *node = &collector->grouper.node;
    const SjCollectorPart *parts = node->plan->prepared;
    guint n_inputs = count_inputs(collector);
    bool wants_few = true;
    for (guint input = 0; input < n_inputs; input++)
        wants_few &= sj_group_size_is_few(parts[input].quantity);
    sj_groups_init(&collector->sets, run, n_inputs, parts->match != nullptr, wants_few);
    collector->released = sj_run_alloc(run, SjPile, n_inputs);
    collector->inlets = sj_run_alloc(run, SjInlet, n_inputs);
    for (guint input = 0; input < n_inputs; input++) {
        SjInlet *inlet = &collector->inlets[input];
        const SjSetting *capacity = parts[input].capacity;
        inlet->part = parts[input];
        if (!inlet->part.quantity->is_constant)
            sj_roster_add_column(&collector->sets.roster, run, inlet->quantities);
        sj_wait_list_init(&inlet->room, node, SJ_LIST_ROOM);
        set_capacity(inlet, run,
                     capacity ? sj_count(sj_evaluate(run, node, capacity, nullptr)) : SJ_UNLIMITED);
    }
    await_first(collector, run);
    collector->n_trays = n_trays;
    collector->trays = sj_run_alloc(run, SjTray, n_trays);
    for (guint i = 0; i < n_trays; i++) {
        sj_tray_init(&collector->trays[i], &collector->grouper, left);
        collector->trays[i].waiter.order += i;
    }
}

void sj_collector_clear(SjNode *node)
{
    sj_groups_clear(&((SjCollector *)node)->sets);
}

void sj_collector_list_items(SjNode *node, GPtrArray *items)
{
    const SjCollector *collector = (SjCollector *)node;
    for (guint i = 0; i < collector->n_trays; i++)
        sj_item_list_copy(&collector->trays[i].items, items);
    sj_groups_list_items(&collector->sets, items);
}

/* Parts that pile up because their partners are too few. One large set that fills is no backlog. */
bool sj_collector_backlog(const SjNode *node, SjTime time, SjBacklog *backlog)
{
    const SjLevel *length = &((const SjGrouper *)node)->length;
    *backlog = (SjBacklog){ length->value, sj_level_area(length, time), (double)node->left };
    bool is_bounded = true;
    for (guint i = 0; i < node->plan->n_inputs; i++)
        is_bounded &= ((const SjCollector *)node)->inlets[i].capacity != SJ_UNLIMITED;
    return length->value == 0 || (node->left > 0 && !is_bounded);
}

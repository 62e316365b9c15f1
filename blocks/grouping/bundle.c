/* While an item that brought units is a member of a bundle, the `seat` in its side record is the
 * item that it joined. */
#include "blocks/grouping/bundle.h"

#include "blocks/resources/costs.h"

static double cost_of(SjRun *run, const SjNode *node, SjItem *item)
{
    if (run->program->cost == SJ_NONE)
        return 0;
    sj_charge(run, node, item, 0); /* which refuses a text */
    return item->attributes[run->program->cost];
}

static SjHold **end_of(SjHold **holds)
{
    while (*holds)
        holds = &(*holds)->next;
    return holds;
}

/* Gives `first` the units and costs of the items that follow it. */
static void gather(SjRun *run, const SjNode *node, SjItem *first, bool for_good)
{
    SjHold **end = nullptr;
    for (SjItem *other = first->next; other; other = other->next) {
        if (sj_item_holds(run, other)) {
            end = end_of(end ? end : &sj_item_make_side(run, first)->holds);
            SjItemSide *side = sj_item_side(run, other);
            side->seat = first;
            *end = g_steal_pointer(&side->holds);
            for (SjHold *hold = *end; hold; hold = hold->next) {
                hold->item = first;
                if (for_good || !hold->member)
                    hold->member = for_good ? nullptr : other;
            }
        }
        if (run->program->cost != SJ_NONE)
            sj_charge(run, node, first, cost_of(run, node, other));
    }
}

SjItem *sj_bundle(SjRun *run, const SjNode *node, SjItemList items)
{
    SjItem *first = items.first;
    SjItemExtra *extra = sj_item_make_extra(run, first);
    gsize size = run->n_attributes * sizeof(SjValue);
    SjLayer *layer = sj_slab_take(&run->spare_layers, run->arena, sizeof(SjLayer) + size);
    *layer = (SjLayer){ .inner = extra->layers };
    extra->layers = layer;
    memcpy(layer->attributes, first->attributes, size);
    gather(run, node, first, false);
    layer->cost = cost_of(run, node, first);
    for (SjItem *other = first->next; other; other = other->next)
        layer->n_joined++;
    items.last->next = extra->members;
    extra->members = g_steal_pointer(&first->next);
    return first;
}

SjItem *sj_fuse(SjRun *run, const SjNode *node, SjItemList items)
{
    gather(run, node, items.first, true);
    SjItem *first = sj_item_list_take(&items);
    while (items.first)
        sj_item_free(run, sj_item_list_take(&items));
    return first;
}

/* Those who have just been let out have no seat. Units taken by the bundle stay with `first`. */
static void return_holds(const SjRun *run, SjItem *first)
{
    SjHold *latest_first = nullptr;
    for (SjItemSide *side = sj_item_side(run, first); side->holds;) {
        SjHold *hold = side->holds;
        side->holds = hold->next;
        hold->next = latest_first;
        latest_first = hold;
    }
    while (latest_first) {
        SjHold *hold = latest_first;
        latest_first = hold->next;
        SjItem *owner = hold->member ? hold->member : first;
        while (owner != first && sj_item_side(run, owner)->seat)
            owner = sj_item_side(run, owner)->seat;
        hold->item = owner;
        hold->next = sj_item_side(run, owner)->holds;
        sj_item_side(run, owner)->holds = hold;
    }
}

static void inherit(const SjRun *run, SjValue *attributes, const SjItem *bundle)
{
    for (guint i = 0; i < run->n_attributes; i++) {
        if (i != run->program->cost && !sj_value_is_absent(bundle->attributes[i]))
            attributes[i] = bundle->attributes[i];
    }
}

SjItemList sj_unbundle(SjRun *run, const SjNode *node, SjItem *item, bool inherits)
{
    SjItemList items = {};
    sj_item_list_append(&items, item);
    SjItemExtra *extra = sj_item_extra(run, item);
    SjLayer *layer = extra ? extra->layers : nullptr;
    if (!layer)
        return items;

    double share = (cost_of(run, node, item) - layer->cost) / (double)(layer->n_joined + 1);
    for (gint64 i = 0; i < layer->n_joined; i++) {
        SjItem *member = extra->members;
        extra->members = member->next;
        if (member->side)
            sj_item_side(run, member)->seat = nullptr;
        sj_item_list_append(&items, member);
        if (inherits)
            inherit(run, member->attributes, item);
    }
    if (inherits)
        inherit(run, layer->attributes, item);
    memcpy(item->attributes, layer->attributes, run->n_attributes * sizeof(SjValue));
    for (SjItem *each = items.first; share != 0 && each; each = each->next)
        sj_charge(run, node, each, share);
    return_holds(run, item);
    extra->layers = layer->inner;
    sj_slab_give(&run->spare_layers, layer);
    return items;
}

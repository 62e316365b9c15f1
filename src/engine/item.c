#include "engine/behaviour.h"
#include "engine/footprint.h"

/* Items are made a few at a time, so that neighbours in time are neighbours in memory. */
constexpr int ITEMS_AT_ONCE = 64;
constexpr int SIDES_AT_ONCE = 16;

SjItem *sj_item_allocate(SjRun *run)
{
    gsize size = sizeof(SjItem) + run->n_attributes * sizeof(SjValue);
    sj_footprint_check(run);
    gsize bytes = run->n_allocated_items * size;
    gsize count = MAX(ITEMS_AT_ONCE, bytes < SJ_LARGE_PAGE / 4 ? run->n_allocated_items / 4
                                                               : SJ_LARGE_PAGE / size);
    run->n_allocated_items += count;

    char *memory = sj_arena_alloc_wide(run->arena, count * size);
    for (gsize i = count - 1; i > 0; i--)
        sj_slab_give(&run->spare_items, memory + i * size);
    return (SjItem *)(gpointer)memory;
}

void sj_item_add_sides(SjRun *run)
{
    static_assert(SJ_MOST_ITEMS * sizeof(SjItemSide) < G_MAXUINT32 / 2);
    guint32 first = MAX(run->sides.size, sizeof(SjItemSide));
    run->sides.size = first + SIDES_AT_ONCE * sizeof(SjItemSide);
    if (run->sides.size > run->sides.room) {
        run->sides.room = 2 * (gsize)run->sides.size;
        run->sides.at = g_realloc(run->sides.at, run->sides.room);
    }
    for (guint32 offset = run->sides.size; offset > first;) {
        offset -= (guint32)sizeof(SjItemSide);
        *sj_side_at(run, offset) = (SjItemSide){};
        sj_side_give(run, offset);
    }
}

SjItemExtra *sj_item_make_extra(SjRun *run, SjItem *item)
{
    SjItemSide *side = sj_item_make_side(run, item);
    if (side->extra)
        return side->extra;
    /* A spare one keeps its room for draws, so the link to the next lies in `members`. */
    SjItemExtra *extra = run->spare_extras.spare;
    if (extra)
        run->spare_extras.spare = g_steal_pointer(&extra->members);
    else
        extra = sj_run_alloc(run, SjItemExtra, 1);
    item->side |= SJ_HAS_EXTRA;
    return side->extra = extra;
}

void sj_item_give_back(SjRun *run, SjItem *item)
{
    for (SjHold *hold; (hold = sj_item_holds(run, item));)
        hold->owner->behaviour->give_back(hold->owner, run, item, hold);
}

/* Returns its members. */
static SjItem *strip_one(SjRun *run, SjItem *item)
{
    if (!item->side)
        return nullptr;
    sj_item_give_back(run, item);
    SjItemExtra *extra = sj_item_extra(run, item);
    *sj_item_side(run, item) = (SjItemSide){};
    sj_side_give(run, sj_item_take_side(item) & ~SJ_HAS_EXTRA);
    if (!extra)
        return nullptr;
    while (extra->layers) {
        SjLayer *layer = extra->layers;
        extra->layers = layer->inner;
        sj_slab_give(&run->spare_layers, layer);
    }
    SjItem *members = extra->members;
    extra->n_draws = 0;
    extra->members = run->spare_extras.spare;
    run->spare_extras.spare = extra;
    return members;
}

void sj_item_strip(SjRun *run, SjItem *item, SjFate fate)
{
    SjItemList left = {};
    for (SjItem *each = item; each; each = left.first ? sj_item_list_take(&left) : nullptr) {
        for (SjItem *member = strip_one(run, each), *next; member; member = next) {
            next = member->next;
            sj_item_list_append(&left, member);
        }
        if (each != item)
            sj_item_remove(run, each, fate);
    }
}

void sj_item_list_copy(const SjItemList *list, GPtrArray *items)
{
    for (SjItem *item = list->first; item; item = item->next)
        g_ptr_array_add(items, item);
}

/* The things that flow through a model. */
#pragma once

#include "engine/state.h"

/* Units of a block, such as a pool, that an item holds. The block's own record begins with it. */
typedef struct SjHold SjHold;
struct SjHold {
    SjHold *next;
    SjNode *owner;
    SjItem *item; /* nullptr if a block holds them; whoever hands them to another item changes it */
    gint64 units;
    SjItem
        *member; /* of the batch `item`: who had them before it joined; nullptr is `item` itself */
};

/* One batching of an item: what it was before, and how many of its `members` joined it then. */
typedef struct SjLayer SjLayer;
struct SjLayer {
    SjLayer *inner;
    gint64 n_joined;
    double cost; /* of them all together, as they joined */
    SjValue attributes[];
};

/* What few items have. Their moves are all journaled. */
typedef struct {
    SjDraw *draws; /* kept from a refused move */
    guint n_draws;
    guint draws_room;
    SjItem *members; /* that travel with it, linked by `next`; those of the latest layer first */
    SjLayer *layers; /* the latest first */
} SjItemExtra;

/* What a waiting item usually lacks. All lie in one array, so making one may move the others. */
typedef struct {
    SjHold *holds; /* in the order they were taken */
    SjItemExtra *extra;
    guint64 family; /* or 0 for its own number */
    union {         /* for a holder that needs a second word; 0 in a new record */
        gpointer seat;
        gsize note;
    };
} SjItemSide;

/* Millions may wait at once, and 24 bytes of the 64 allowed for each are left to their holder. */
struct SjItem {
    union { /* for its holder's use */
        SjItem *next;
        gpointer seat;
        guint64 order;
        SjTime time;
    };
    SjTime entered; /* its holder */
    SjTime born;
    guint64 number;
    guint32 holder; /* see sj_item_holder() */
    guint32 side;   /* the offset of its record in `run->sides`, or 0; with SJ_HAS_EXTRA */
    SjValue attributes[];
};

constexpr guint32 SJ_HAS_EXTRA = 1;

/* A run with more items than this at once is stopped before memory runs out. */
constexpr int SJ_MOST_ITEMS = 50000000;

SjItem *sj_item_allocate(SjRun *run);
void sj_item_strip(SjRun *run, SjItem *item, SjFate fate);
/* Units that it holds go back, with a warning. */
void sj_item_give_back(SjRun *run, SjItem *item);
SjItemExtra *sj_item_make_extra(SjRun *run, SjItem *item); /* unless it has one */
void sj_item_add_sides(SjRun *run);

/* The residence block that it is in. All blocks lie within 4 GB, so the lower half
 * of an address tells them apart. */
static inline SjNode *sj_item_holder(const SjRun *run, const SjItem *item)
{
    return (SjNode *)(gpointer)(run->memory + (item->holder - (guint32)(guintptr)run->memory));
}

static inline void sj_item_set_holder(SjItem *item, const SjNode *holder)
{
    item->holder = (guint32)(guintptr)holder;
}

static inline SjItemSide *sj_side_at(const SjRun *run, guint32 offset)
{
    return (SjItemSide *)(gpointer)(run->sides.at + offset);
}

static inline bool sj_item_has_extra(const SjItem *item)
{
    return item->side & SJ_HAS_EXTRA;
}

/* Of an item that has one. */
static inline SjItemSide *sj_item_side(const SjRun *run, const SjItem *item)
{
    return sj_side_at(run, item->side & ~SJ_HAS_EXTRA);
}

static inline SjItemSide *sj_item_make_side(SjRun *run, SjItem *item)
{
    if (item->side)
        return sj_item_side(run, item);
    if (SJ_UNLIKELY(!run->sides.spare))
        sj_item_add_sides(run);
    SjItemSide *side = sj_side_at(run, item->side = run->sides.spare);
    run->sides.spare = (guint32)side->note;
    side->note = 0;
    return side;
}

/* The record is all zeros but for its note. */
static inline void sj_side_give(SjRun *run, guint32 offset)
{
    sj_side_at(run, offset)->note = run->sides.spare;
    run->sides.spare = offset;
}

static inline guint32 sj_item_take_side(SjItem *item)
{
    guint32 side = item->side;
    item->side = 0;
    return side;
}

/* Gives up its side record if that is empty. It has one, in which no holder has a word. */
static inline void sj_item_tidy(SjRun *run, SjItem *item)
{
    if (sj_item_has_extra(item))
        return;
    const SjItemSide *side = sj_side_at(run, item->side);
    if (side->holds || side->family)
        return;
    sj_side_give(run, sj_item_take_side(item));
}

static inline SjItemExtra *sj_item_extra(const SjRun *run, const SjItem *item)
{
    return sj_item_has_extra(item) ? sj_item_side(run, item)->extra : nullptr;
}

static inline SjItem *sj_item_members(const SjRun *run, const SjItem *item)
{
    return sj_item_has_extra(item) ? sj_item_side(run, item)->extra->members : nullptr;
}

static inline SjHold *sj_item_holds(const SjRun *run, const SjItem *item)
{
    return item->side ? sj_item_side(run, item)->holds : nullptr;
}

/* An item with no attributes that is not yet numbered, born or counted. */
static inline SjItem *sj_item_blank(SjRun *run, SjNode *maker)
{
    SjItem *item = run->spare_items.spare;
    if (SJ_LIKELY(item))
        run->spare_items.spare = item->next;
    else
        item = sj_item_allocate(run);
    for (guint i = 0; SJ_UNLIKELY(i < run->n_attributes); i++)
        item->attributes[i] = i == run->program->cost ? 0 : SJ_ABSENT;
    sj_item_set_holder(item, maker);
    return item;
}

static inline SjItem *sj_item_new(SjRun *run, SjNode *maker)
{
    SjItem *item = sj_item_blank(run, maker);
    item->number = ++run->n_items;
    item->born = item->entered = sj_now(run);
    sj_headcount_add(&run->items, sj_now(run), 1);
    return item;
}

/* For one with no side record. Its attributes can be read until another is made. */
static inline void sj_item_remove_bare(SjRun *run, SjItem *item, SjFate fate)
{
    run->n_gone[fate]++;
    sj_headcount_add(&run->items, sj_now(run), -1);
    item->next = run->spare_items.spare;
    run->spare_items.spare = item;
}

/* Takes it out of the model, with its members. Units that they hold go back, with a warning. */
static inline void sj_item_remove(SjRun *run, SjItem *item, SjFate fate)
{
    if (SJ_UNLIKELY(item->side))
        sj_item_strip(run, item, fate);
    sj_item_remove_bare(run, item, fate);
}

/* The same for an item that is absorbed. */
static inline void sj_item_free(SjRun *run, SjItem *item)
{
    sj_item_remove(run, item, SJ_FATE_ABSORBED);
}

/* Says that a finite number of items are about to be made at this instant, so that the work they
 * cause is not mistaken for a clock that cannot advance. */
static inline void sj_expect_items(SjRun *run, double count)
{
    run->progress.items += count;
}

static inline guint64 sj_item_family(const SjRun *run, const SjItem *item)
{
    guint64 family = item->side ? sj_item_side(run, item)->family : 0;
    return family ? family : item->number;
}

/* Items, first in first out, linked by `next`. All zeros is empty. */
typedef struct {
    SjItem *first;
    SjItem *last;
} SjItemList;

static inline void sj_item_list_append(SjItemList *list, SjItem *item)
{
    item->next = nullptr;
    if (list->first)
        list->last->next = item;
    else
        list->first = item;
    list->last = item;
}

static inline void sj_item_list_prepend(SjItemList *list, SjItem *item)
{
    if (!list->first)
        list->last = item;
    item->next = list->first;
    list->first = item;
}

/* The list is not empty. */
static inline SjItem *sj_item_list_take(SjItemList *list)
{
    SjItem *item = list->first;
    list->first = item->next;
    return item;
}

/* Appends the items to `items`. */
void sj_item_list_copy(const SjItemList *list, GPtrArray *items);

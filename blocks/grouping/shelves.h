/* The items that sleep in a store, on a shelf for each value that it matches, or all on one.
 *
 * A shelf is a pairing heap of rows, whose links lie in the items, and is known by its *front*: the
 * row that goes first. Only fronts ever leave, since the first of all is the first on its shelf.
 *
 * Items with a key and no value are *loose*: each is a front, with its rank in place of links. */
#pragma once

#include "blocks/flow/row-heap.h"
#include "blocks/grouping/row-map.h"

typedef struct {
    SjRoster roster;
    bool is_matched;
    bool is_loose;
    SjRow front;    /* unless it is matched */
    SjRowMap index; /* of the fronts, if it is */
    gint64 *ranks;  /* a column, if there is a key and a value */
    SjRowOrder order;
    /* If it is matched, kept only from when the first of all is looked for, with `order.places`. */
    SjRowHeap fronts;
    SJ_STACK(SjRow) passed_over;
} SjShelves;

/* `order` has no `places`. */
void sj_shelves_init(SjShelves *shelves, SjRun *run, bool is_matched, SjRowOrder order);
void sj_shelves_clear(SjShelves *shelves);

void sj_shelves_add(SjShelves *shelves, SjItem *item, SjValue match, double key);

/* Offers in turn the items with a value, or with any if it is absent, until `take` has said yes to
 * `most` of them. Returns to how many it did. */
gint64 sj_shelves_pick(SjShelves *shelves, SjRun *run, SjValue match, gint64 most,
                       bool (*take)(gpointer user, SjRun *run, SjItem *item), gpointer user);

/* The first of all, or nullptr. */
const SjItem *sj_shelves_first(const SjShelves *shelves);

/* Some of a roster's rows, in a heap that takes four bytes for each, and eight more for a rank. */
#pragma once

#include "blocks/flow/roster.h"

/* What the heaps of one roster share. */
typedef struct {
    bool is_ranked;  /* the lowest rank goes first, and of equals the earliest row... */
    bool is_reverse; /* ...or with this, the latest */
    /* A column: each row's place in its heap. If it is nullptr, only rows near the top are found
     * quickly. */
    guint32 *places;
} SjRowOrder;

/* All zeros is empty. `rows[0]` is the first. */
typedef struct {
    SjRow *rows;
    gint64 *ranks; /* nullptr unless it is ranked */
    guint count;
    guint room;
} SjRowHeap;

void sj_row_heap_add(SjRowHeap *heap, const SjRowOrder *order, SjRow row, gint64 rank);
void sj_row_heap_remove(SjRowHeap *heap, const SjRowOrder *order, SjRow row);
void sj_row_heap_renumber(SjRowHeap *heap, const SjRenumbering *renumbering);
void sj_row_heap_clear(SjRowHeap *heap); /* which leaves it empty */

static inline gint64 sj_row_heap_rank(const SjRowHeap *heap, guint place)
{
    return heap->ranks ? heap->ranks[place] : 0;
}

/* Some of a roster's rows, in a heap that takes four bytes for each. */
#pragma once

#include "blocks/flow/roster.h"

/* What the heaps of one roster share. The pointers are its columns, or nullptr. */
typedef struct {
    gint64 *ranks;   /* the lowest goes first, and of equals the earliest row... */
    bool is_reverse; /* ...or with this, the latest */
    guint32 *places; /* of each row in its heap; without them, only those near the top are found
                        quickly */
} SjRowOrder;

/* All zeros is empty. `at[0]` is the first. */
typedef SJ_STACK(SjRow) SjRowHeap;

void sj_row_heap_add(SjRowHeap *heap, const SjRowOrder *order, SjRow row);
void sj_row_heap_remove(SjRowHeap *heap, const SjRowOrder *order, SjRow row);

#include "blocks/flow/row-heap.h"

/* The ranks of so many children are fetched from memory side by side. */
constexpr guint CHILDREN = 4;

static inline bool precedes(const SjRowOrder *order, SjRow a, SjRow b)
{
    if (order->ranks && order->ranks[a] != order->ranks[b])
        return order->ranks[a] < order->ranks[b];
    return (a < b) != order->is_reverse;
}

static inline void put(SjRowHeap *heap, const SjRowOrder *order, guint place, SjRow row)
{
    heap->at[place] = row;
    if (order->places)
        order->places[row] = place;
}

static void sift_up(SjRowHeap *heap, const SjRowOrder *order, guint place, SjRow row)
{
    for (guint parent; place > 0 && precedes(order, row, heap->at[parent = (place - 1) / CHILDREN]);
         place = parent)
        put(heap, order, place, heap->at[parent]);
    put(heap, order, place, row);
}

void sj_row_heap_add(SjRowHeap *heap, const SjRowOrder *order, SjRow row)
{
    SJ_PUSH(*heap, row);
    sift_up(heap, order, heap->count - 1, row);
}

/* The gap sinks to the bottom, since the row that fills it seldom belongs far from there. */
void sj_row_heap_remove(SjRowHeap *heap, const SjRowOrder *order, SjRow row)
{
    guint place = order->places ? order->places[row] : 0;
    while (heap->at[place] != row)
        place++;
    SjRow last = heap->at[--heap->count];
    if (last == row)
        return;
    for (guint child; (child = CHILDREN * place + 1) < heap->count; place = child) {
        for (guint other = child + 1, end = MIN(child + CHILDREN, heap->count); other < end;
             other++)
            child = precedes(order, heap->at[other], heap->at[child]) ? other : child;
        put(heap, order, place, heap->at[child]);
    }
    sift_up(heap, order, place, last);
}

#include "blocks/flow/row-heap.h"

constexpr guint CHILDREN = 4;

typedef struct {
    gint64 rank;
    SjRow row;
} Entry;

static inline Entry entry_at(const SjRowHeap *heap, guint place)
{
    return (Entry){ sj_row_heap_rank(heap, place), heap->rows[place] };
}

static inline bool precedes(const SjRowOrder *order, Entry a, Entry b)
{
    return a.rank != b.rank ? a.rank < b.rank : (a.row < b.row) != order->is_reverse;
}

static inline void put(SjRowHeap *heap, const SjRowOrder *order, guint place, Entry entry)
{
    heap->rows[place] = entry.row;
    if (heap->ranks)
        heap->ranks[place] = entry.rank;
    if (order->places)
        order->places[entry.row] = place;
}

static void sift_up(SjRowHeap *heap, const SjRowOrder *order, guint place, Entry entry)
{
    for (; place > 0; place = (place - 1) / CHILDREN) {
        Entry parent = entry_at(heap, (place - 1) / CHILDREN);
        if (!precedes(order, entry, parent))
            break;
        put(heap, order, place, parent);
    }
    put(heap, order, place, entry);
}

void sj_row_heap_add(SjRowHeap *heap, const SjRowOrder *order, SjRow row, gint64 rank)
{
    if (heap->count == heap->room) {
        heap->rows = sj_stack_grow(heap->rows, &heap->room, sizeof *heap->rows);
        if (order->is_ranked)
            heap->ranks = g_renew(gint64, heap->ranks, heap->room);
    }
    sift_up(heap, order, heap->count++, (Entry){ rank, row });
}

/* The gap sinks to the bottom, since the row that fills it seldom belongs far from there. */
void sj_row_heap_remove(SjRowHeap *heap, const SjRowOrder *order, SjRow row)
{
    guint place = order->places ? order->places[row] : 0;
    while (heap->rows[place] != row)
        place++;
    guint count = --heap->count;
    if (place == count)
        return;
    for (guint child; (child = CHILDREN * place + 1) < count; place = child) {
        guint below = CHILDREN * child + 1;
        for (guint i = 0; heap->ranks && i <= 2 && below + 2 * CHILDREN * i < count; i++) {
            __builtin_prefetch(&heap->ranks[below + 2 * CHILDREN * i]);
            __builtin_prefetch(&heap->rows[below + 2 * CHILDREN * i]);
        }
        Entry best = entry_at(heap, child);
        for (guint other = child + 1, end = MIN(child + CHILDREN, count); other < end; other++) {
            Entry entry = entry_at(heap, other);
            if (precedes(order, entry, best)) {
                best = entry;
                child = other;
            }
        }
        put(heap, order, place, best);
    }
    sift_up(heap, order, place, entry_at(heap, count));
}

void sj_row_heap_renumber(SjRowHeap *heap, const SjRenumbering *renumbering)
{
    for (guint i = 0; i < heap->count; i++)
        heap->rows[i] = sj_row_renumbered(renumbering, heap->rows[i]);
}

void sj_row_heap_clear(SjRowHeap *heap)
{
    g_free(heap->rows);
    g_free(heap->ranks);
    *heap = (SjRowHeap){};
}

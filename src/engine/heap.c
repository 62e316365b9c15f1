#include "engine/heap.h"

#include "base/likely.h"

/* So many siblings do not fit the cache, and nor would the trees that pairing made of them. */
constexpr guint MOST_PAIRED = 4096;
constexpr guint MOST_FOR_EACH = 4; /* nodes that are sorted, for each sibling */
constexpr int AHEAD = 8;

typedef struct {
    gint64 major;
    SjHeapNode *node;
} Entry;

static int compare_entries(const void *first, const void *second)
{
    const Entry *a = first, *b = second;
    if (a->major != b->major)
        return a->major < b->major ? -1 : 1;
    return (a->node->minor > b->node->minor) - (a->node->minor < b->node->minor);
}

/* Moves to the list those that lie below its nodes, the nearest first, until it has `most`. */
static void add_descendants(GArray *list, gsize most)
{
    for (guint i = 0; i < list->len && list->len < most; i++) {
        SjHeapNode *node = g_array_index(list, Entry, i).node;
        for (; node->child && list->len < most; node->child = node->child->sibling)
            g_array_append_vals(list, &(Entry){ node->child->major, node->child }, 1);
        if (node->child)
            node->child->link = &node->child;
    }
}

/* Makes each sibling the child of the next smaller, so that they leave in constant time. A list
 * this long took as many insertions to make, and they pay for the sorting. */
G_GNUC_NO_INLINE static SjHeapNode *chain_up(SjHeapNode *first)
{
    g_autoptr(GArray) list = g_array_new(false, false, sizeof(Entry));
    for (SjHeapNode *node = first; node; node = node->sibling)
        g_array_append_vals(list, &(Entry){ node->major, node }, 1);
    add_descendants(list, (gsize)MOST_FOR_EACH * list->len);
    g_array_sort(list, compare_entries);
    const Entry *entries = (gconstpointer)list->data;
    for (guint i = 1; i < list->len; i++) {
        __builtin_prefetch(entries[MIN(i + AHEAD, list->len - 1)].node, 1);
        sj_heap_adopt(entries[i - 1].node, entries[i].node);
    }
    return entries[0].node;
}

static SjHeapNode *meld(SjHeapNode *a, SjHeapNode *b)
{
    if (sj_heap_before(b, a)) {
        sj_heap_adopt(b, a);
        return b;
    }
    sj_heap_adopt(a, b);
    return a;
}

/* Makes one tree of a list of siblings: pairs from left to right, then the pairs from right to
 * left. The root's `sibling` and `link` are left for the caller to set. */
SjHeapNode *sj_heap_pair_up(SjHeapNode *first)
{
    SjHeapNode *pairs = nullptr;
    guint count = 0;
    do {
        if (SJ_UNLIKELY(++count > MOST_PAIRED / 2)) {
            SjHeapNode *chain = chain_up(first);
            chain->sibling = pairs;
            pairs = chain;
            break;
        }
        SjHeapNode *second = first->sibling;
        SjHeapNode *rest = second ? second->sibling : nullptr;
        SjHeapNode *pair = second ? meld(first, second) : first;
        pair->sibling = pairs;
        pairs = pair;
        first = rest;
    } while (first);

    SjHeapNode *root = pairs;
    for (pairs = pairs->sibling; pairs;) {
        SjHeapNode *next = pairs->sibling;
        root = meld(root, pairs);
        pairs = next;
    }
    __builtin_prefetch(root->child);
    return root;
}

/* A pairing heap whose nodes lie inside the things that it orders. Nothing is allocated, two heaps
 * join in constant time, and a node leaves without its heap being named. */
#pragma once

#include <glib.h>
#include <stddef.h>
#include <string.h>

#define SJ_CONTAINER(pointer, type, member)                                                        \
    ((type *)(gpointer)((char *)(pointer) - offsetof(type, member)))

typedef struct SjHeapNode SjHeapNode;

/* Ordered by `major`, then `minor`; set them while the node is in no heap. */
struct SjHeapNode {
    SjHeapNode *child;
    SjHeapNode *sibling;
    SjHeapNode **link; /* what points to it; nullptr while it is in no heap */
    gint64 major;
    guint64 minor;
};

/* Its least node, or nullptr. It must not move in memory while it holds any. */
typedef SjHeapNode *SjHeap;

/* A `major` that orders as the number does. */
static inline gint64 sj_heap_key(double number)
{
    gint64 bits;
    number += 0.0; /* -0 is 0 */
    memcpy(&bits, &number, sizeof bits);
    return bits < 0 ? bits ^ G_MAXINT64 : bits;
}

static inline bool sj_heap_before(const SjHeapNode *a, const SjHeapNode *b)
{
    return a->major != b->major ? a->major < b->major : a->minor < b->minor;
}

static inline void sj_heap_adopt(SjHeapNode *parent, SjHeapNode *child)
{
    child->sibling = parent->child;
    if (child->sibling)
        child->sibling->link = &child->sibling;
    parent->child = child;
    child->link = &parent->child;
}

/* Puts in a node with all below it. */
static inline void sj_heap_graft(SjHeap *heap, SjHeapNode *node)
{
    if (*heap) {
        if (!sj_heap_before(node, *heap)) {
            sj_heap_adopt(*heap, node);
            return;
        }
        sj_heap_adopt(node, *heap);
    }
    *heap = node;
    node->link = heap;
    node->sibling = nullptr;
}

static inline void sj_heap_insert(SjHeap *heap, SjHeapNode *node)
{
    node->child = nullptr;
    sj_heap_graft(heap, node);
}

/* Moves all of `other` into `heap`. */
static inline void sj_heap_join(SjHeap *heap, SjHeap *other)
{
    if (*other)
        sj_heap_graft(heap, g_steal_pointer(other));
}

SjHeapNode *sj_heap_pair_up(SjHeapNode *first);

/* Does nothing for a node that is in no heap. */
static inline void sj_heap_remove(SjHeapNode *node)
{
    if (!node->link)
        return;
    SjHeapNode *heir = node->child;
    if (heir) {
        if (heir->sibling)
            heir = sj_heap_pair_up(heir);
        heir->sibling = node->sibling;
        if (heir->sibling)
            heir->sibling->link = &heir->sibling;
    } else {
        heir = node->sibling;
    }
    *node->link = heir;
    if (heir)
        heir->link = node->link;
    node->link = nullptr;
}

/* Takes the node out of whatever heap it is in, and puts it into `heap` with a new key. */
static inline void sj_heap_place(SjHeap *heap, SjHeapNode *node, gint64 major, guint64 minor)
{
    sj_heap_remove(node);
    node->major = major;
    node->minor = minor;
    sj_heap_insert(heap, node);
}

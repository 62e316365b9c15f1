#include "blocks/resources/pool-line.h"

/* None is heavier than its parent. This shapes the tree only, and so no result. */
static guint64 weight_of(const SjLinePlace *place)
{
    guint64 bits = (guintptr)place * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    return (bits ^ bits >> 32) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
}

static SjLinePlace **link_to(SjPoolLine *line, const SjLinePlace *place)
{
    SjLinePlace *parent = place->parent;
    return parent ? &parent->children[parent->children[1] == place] : &line->root;
}

static void raise_above_parent(SjPoolLine *line, SjLinePlace *place)
{
    SjLinePlace *parent = place->parent;
    bool side = parent->children[1] == place;
    SjLinePlace *inner = parent->children[side] = place->children[!side];
    if (inner)
        inner->parent = parent;
    *link_to(line, parent) = place;
    place->parent = parent->parent;
    place->children[!side] = parent;
    parent->parent = place;
}

void sj_pool_line_add(SjPoolLine *line, SjLinePlace *place)
{
    bool is_last = line->last && sj_stands_before(&line->last->stands, &place->stands);
    SjLinePlace *parent = is_last ? line->last : nullptr;
    SjLinePlace **link = is_last ? &parent->children[1] : &line->root;
    SjLinePlace *neighbours[2] = { nullptr, parent }; /* behind it, and ahead */
    while (*link) {
        parent = *link;
        __builtin_prefetch(parent->children[0]);
        __builtin_prefetch(parent->children[1]);
        bool is_ahead = sj_stands_before(&parent->stands, &place->stands);
        neighbours[is_ahead] = parent;
        link = &parent->children[is_ahead];
    }
    *link = place;
    place->children[0] = place->children[1] = nullptr;
    place->parent = parent;
    place->next = neighbours[0];
    place->previous = neighbours[1];
    *(place->next ? &place->next->previous : &line->last) = place;
    *(place->previous ? &place->previous->next : &line->first) = place;
    line->count++;
    while (place->parent && weight_of(place) > weight_of(place->parent))
        raise_above_parent(line, place);
}

void sj_pool_line_remove(SjPoolLine *line, SjLinePlace *place)
{
    SjLinePlace *const *children = place->children;
    while (children[0] && children[1])
        raise_above_parent(line, children[weight_of(children[1]) > weight_of(children[0])]);
    SjLinePlace *heir = children[children[1] != nullptr];
    *link_to(line, place) = heir;
    if (heir)
        heir->parent = place->parent;
    *(place->next ? &place->next->previous : &line->last) = place->previous;
    *(place->previous ? &place->previous->next : &line->first) = place->next;
    line->count--;
}

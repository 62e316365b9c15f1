/* Those who stand in line for a pool, or to be displaced from it: a list in order, with a treap
 * over it to find a newcomer's place. Leaving, and joining at the back, take constant time on
 * average; joining elsewhere takes logarithmic time. */
#pragma once

#include <glib.h>

/* What outranks priority in a pool's line. */
typedef enum {
    SJ_TIER_KEEPS = -2, /* has just released units, and may keep them */
    SJ_TIER_COLLECTS = -1,
    SJ_TIER_PLAIN = 0,
    SJ_TIER_YIELDS = 1, /* has just released units, and lets those who wait go first */
} SjTier;

typedef struct {
    SjTier tier;
    double priority;
    guint64 order;
} SjPrecedence;

typedef struct SjLinePlace SjLinePlace;
struct SjLinePlace {
    SjPrecedence stands;
    SjLinePlace *children[2];
    SjLinePlace *parent;
    SjLinePlace *next;
    SjLinePlace *previous;
};

/* All zeros is empty. */
typedef struct {
    SjLinePlace *first;
    SjLinePlace *last;
    SjLinePlace *root;
    guint count;
} SjPoolLine;

static inline bool sj_stands_before(const SjPrecedence *a, const SjPrecedence *b)
{
    if (a->tier != b->tier)
        return a->tier < b->tier;
    return a->priority != b->priority ? a->priority < b->priority : a->order < b->order;
}

/* By where it `stands`, and before its equals. */
void sj_pool_line_add(SjPoolLine *line, SjLinePlace *place);
void sj_pool_line_remove(SjPoolLine *line, SjLinePlace *place);

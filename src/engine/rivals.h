/* For an arbiter with many inputs whose ranks are given: a tournament tree that says which of them
 * may have a sender who goes before a given one. */
#pragma once

#include "engine/state.h"

/* The lowest goes first. */
typedef struct {
    gint64 rank; /* as sj_value_rank() gives it */
    SjTime ready;
    guint64 order;
} SjPrecedence;

constexpr SjPrecedence SJ_BEFORE_ALL = { G_MININT64, G_MININT64, 0 };
constexpr SjPrecedence SJ_AFTER_ALL = { G_MAXINT64, G_MAXINT64, G_MAXUINT64 };

static inline bool sj_precedes(const SjPrecedence *a, const SjPrecedence *b)
{
    return a->rank != b->rank     ? a->rank < b->rank
           : a->ready != b->ready ? a->ready < b->ready
                                  : a->order < b->order;
}

typedef struct {
    gint64 *ranks;
    guint n_faulty;
    guint n_leaves;
    SjPrecedence *tree; /* no sender at an input precedes its leaf */
} SjRivals;

SjRivals *sj_rivals_new(SjRun *run, guint n_inputs);

/* NaN for a fault. */
void sj_rivals_set_rank(SjRivals *rivals, guint input, double rank);

/* A sender is about to stand at the input. */
void sj_rivals_expect(SjRivals *rivals, guint input);

typedef struct SjRivalSearch SjRivalSearch;
struct SjRivalSearch {
    SjPrecedence limit;
    /* It may lower the limit, and raise `leaf` as far as the input's first sender. */
    void (*visit)(SjRivalSearch *search, guint input, SjPrecedence *leaf);
};

/* Visits each input whose leaf is not beyond the limit, the likeliest first. */
void sj_rivals_search(SjRivals *rivals, SjRivalSearch *search);

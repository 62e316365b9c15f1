/* A set of small numbers, in which finding the next member passes over 4,096 others in one step. */
#pragma once

#include "base/arena.h"

typedef struct {
    guint64 *words;
    guint64 *used; /* a bit for each word that is not 0 */
} SjBitset;

/* Empty, with room for the numbers below `size`. */
static inline SjBitset sj_bitset_new(SjArena *arena, guint size)
{
    return (SjBitset){ sj_arena_array(arena, guint64, size / 64 + 1),
                       sj_arena_array(arena, guint64, size / 4096 + 1) };
}

static inline void sj_bitset_add(SjBitset *set, guint number)
{
    set->words[number / 64] |= (guint64)1 << number % 64;
    set->used[number / 4096] |= (guint64)1 << number / 64 % 64;
}

static inline void sj_bitset_remove(SjBitset *set, guint number)
{
    set->words[number / 64] &= ~((guint64)1 << number % 64);
    if (!set->words[number / 64])
        set->used[number / 4096] &= ~((guint64)1 << number / 64 % 64);
}

/* The first member from `from` on and below `end`, or else `end`. */
static inline guint sj_bitset_next(const SjBitset *set, guint from, guint end)
{
    if (from >= end)
        return end;
    guint64 bits = set->words[from / 64] >> from % 64;
    if (bits)
        return MIN(from + (guint)__builtin_ctzll(bits), end);
    for (guint word = from / 64 + 1; word * 64 < end; word = (word / 64 + 1) * 64) {
        bits = set->used[word / 64] >> word % 64;
        if (bits) {
            word += (guint)__builtin_ctzll(bits);
            return MIN(word * 64 + (guint)__builtin_ctzll(set->words[word]), end);
        }
    }
    return end;
}

/* Records of one size that are reused, so that an event allocates nothing. */
#pragma once

#include "base/arena.h"
#include "base/likely.h"

typedef struct {
    gpointer spare; /* each spare record begins with a pointer to the next */
} SjSlab;

/* The contents are undefined. Always give one slab the same size. */
static inline gpointer sj_slab_take(SjSlab *slab, SjArena *arena, gsize size)
{
    gpointer record = slab->spare;
    if (SJ_UNLIKELY(!record))
        return sj_arena_alloc(arena, size);
    __builtin_memcpy(&slab->spare, record, sizeof record);
    return record;
}

static inline void sj_slab_give(SjSlab *slab, gpointer record)
{
    __builtin_memcpy(record, &slab->spare, sizeof record);
    slab->spare = record;
}

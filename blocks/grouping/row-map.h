/* Finds a roster's row by a key, in constant time and with five to eight bytes for each key. */
#pragma once

#include "blocks/flow/roster.h"

typedef struct {
    guint64 *keys; /* a column; rows that are not in the map may share a key with one that is */
    SjRow *slots;  /* SJ_NO_ROW in one that is empty */
    guint n_slots;
    guint count;
} SjRowMap;

void sj_row_map_init(SjRowMap *map, SjRoster *roster, SjRun *run);
void sj_row_map_clear(SjRowMap *map);

/* No row in the map has this one's key. */
void sj_row_map_add(SjRowMap *map, const SjRoster *roster, SjRow row);
void sj_row_map_remove(SjRowMap *map, const SjRow *slot);
void sj_row_map_renumber(SjRowMap *map, const SjRenumbering *renumbering);

/* Whole numbers differ only in their highest bits, and texts only in their lowest. */
static inline guint sj_key_hash(guint64 key)
{
    key = (key ^ key >> 32) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    return (guint)((key ^ key >> 32) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15) >> 32);
}

/* The key's slot, which may be empty. Another row with that key may be put in one that is not. */
SjRow *sj_row_map_find(const SjRowMap *map, guint64 key);

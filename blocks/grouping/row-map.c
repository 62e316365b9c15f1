#include "blocks/grouping/row-map.h"

constexpr guint FEWEST_SLOTS = 32;

static void make_slots(SjRowMap *map, guint count)
{
    map->n_slots = count;
    map->slots = g_renew(SjRow, map->slots, count);
    for (guint i = 0; i < count; i++)
        map->slots[i] = SJ_NO_ROW;
}

void sj_row_map_init(SjRowMap *map, SjRoster *roster, SjRun *run)
{
    sj_roster_add_column(roster, run, map->keys);
    make_slots(map, FEWEST_SLOTS);
}

void sj_row_map_clear(SjRowMap *map)
{
    g_free(map->slots);
}

static guint home_of(const SjRowMap *map, guint64 key)
{
    return (guint)((guint64)sj_key_hash(key) * map->n_slots >> 32);
}

static guint after(const SjRowMap *map, guint place)
{
    return place + 1 < map->n_slots ? place + 1 : 0;
}

SjRow *sj_row_map_find(const SjRowMap *map, guint64 key)
{
    guint place = home_of(map, key);
    while (map->slots[place] != SJ_NO_ROW && map->keys[map->slots[place]] != key)
        place = after(map, place);
    return &map->slots[place];
}

static void put(SjRowMap *map, SjRow row)
{
    guint place = home_of(map, map->keys[row]);
    while (map->slots[place] != SJ_NO_ROW)
        place = after(map, place);
    map->slots[place] = row;
}

/* A bit for each row says which to put back, so the old slots and the new are never both there. */
static void grow(SjRowMap *map, const SjRoster *roster)
{
    gsize n_words = roster->end / 64 + 1;
    g_autofree guint64 *words = g_new0(guint64, n_words);
    for (const SjRow *slot = map->slots; slot < map->slots + map->n_slots; slot++) {
        if (*slot != SJ_NO_ROW)
            words[*slot / 64] |= G_GUINT64_CONSTANT(1) << *slot % 64;
    }
    make_slots(map, map->n_slots + map->n_slots / 2);
    for (gsize i = 0; i < n_words; i++) {
        for (guint64 word = words[i]; word; word &= word - 1)
            put(map, (SjRow)(64 * i) + (SjRow)__builtin_ctzll(word));
    }
}

void sj_row_map_add(SjRowMap *map, const SjRoster *roster, SjRow row)
{
    if (SJ_UNLIKELY(++map->count > map->n_slots / 4 * 3))
        grow(map, roster);
    put(map, row);
}

/* Those that had to go past the gap move back into it. */
void sj_row_map_remove(SjRowMap *map, const SjRow *slot)
{
    guint gap = (guint)(slot - map->slots);
    for (guint place = after(map, gap); map->slots[place] != SJ_NO_ROW; place = after(map, place)) {
        guint home = home_of(map, map->keys[map->slots[place]]);
        if (place - home >= place - gap) {
            map->slots[gap] = map->slots[place];
            gap = place;
        }
    }
    map->slots[gap] = SJ_NO_ROW;
    map->count--;
}

void sj_row_map_renumber(SjRowMap *map, const SjRenumbering *renumbering)
{
    for (guint i = 0; i < map->n_slots; i++)
        map->slots[i] = sj_row_renumbered(renumbering, map->slots[i]);
}

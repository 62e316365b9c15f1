#include "blocks/grouping/shelves.h"

#include "engine/behaviour.h"

/* What an item's word for its holder is here. */
typedef struct [[gnu::may_alias]] {
    SjRow child;
    union {
        SjRow sibling;
        /* Of a front. Rows that come in order follow it in a plain list, and leave quickly. */
        SjRow latest;
    };
} Links;

static Links *links_of(const SjShelves *shelves, SjRow row)
{
    return (Links *)&shelves->roster.items[row]->order;
}

static gint64 rank_of(const SjShelves *shelves, SjRow row)
{
    return shelves->ranks ? shelves->ranks[row] : 0;
}

static bool precedes(const SjShelves *shelves, SjRow a, SjRow b)
{
    if (shelves->ranks && shelves->ranks[a] != shelves->ranks[b])
        return shelves->ranks[a] < shelves->ranks[b];
    return (a < b) != shelves->order.is_reverse;
}

static SjRow adopt(const SjShelves *shelves, SjRow parent, SjRow child)
{
    links_of(shelves, child)->sibling = links_of(shelves, parent)->child;
    links_of(shelves, parent)->child = child;
    return parent;
}

static SjRow meld(const SjShelves *shelves, SjRow a, SjRow b)
{
    if (b == SJ_NO_ROW)
        return a;
    return precedes(shelves, a, b) ? adopt(shelves, a, b) : adopt(shelves, b, a);
}

static SjRow next_sibling(const SjShelves *shelves, SjRow row)
{
    return row == SJ_NO_ROW ? row : links_of(shelves, row)->sibling;
}

/* Makes one tree of siblings: pairs from left to right, then the pairs from right to left. */
static SjRow pair_up(const SjShelves *shelves, SjRow first)
{
    SjRow pairs = SJ_NO_ROW, root = SJ_NO_ROW;
    while (first != SJ_NO_ROW) {
        SjRow second = next_sibling(shelves, first), rest = next_sibling(shelves, second);
        SjRow pair = meld(shelves, first, second);
        links_of(shelves, pair)->sibling = pairs;
        pairs = pair;
        first = rest;
    }
    for (SjRow next; pairs != SJ_NO_ROW; pairs = next) {
        next = next_sibling(shelves, pairs);
        root = meld(shelves, pairs, root);
    }
    return root;
}

static SjRow *shelf_of(SjShelves *shelves, SjRow row)
{
    return shelves->is_matched ? sj_row_map_find(&shelves->index, shelves->index.keys[row])
                               : &shelves->front;
}

static void set_front(SjShelves *shelves, SjRow *shelf, SjRow row)
{
    if (shelves->order.places && *shelf != SJ_NO_ROW)
        sj_row_heap_remove(&shelves->fronts, &shelves->order, *shelf);
    if (shelves->order.places && row != SJ_NO_ROW)
        sj_row_heap_add(&shelves->fronts, &shelves->order, row, rank_of(shelves, row));
    if (shelves->is_matched && row == SJ_NO_ROW)
        sj_row_map_remove(&shelves->index, shelf);
    else if (shelves->is_matched && *shelf == SJ_NO_ROW)
        sj_row_map_add(&shelves->index, &shelves->roster, row);
    else
        *shelf = row;
}

static void shelve(SjShelves *shelves, SjRow row)
{
    if (shelves->is_loose) {
        sj_row_heap_add(&shelves->fronts, &shelves->order, row,
                        (gint64)shelves->roster.items[row]->order);
        shelves->front = shelves->fronts.rows[0];
        return;
    }
    SjRow *shelf = shelf_of(shelves, row), front = *shelf;
    SjRow latest = front == SJ_NO_ROW ? row : links_of(shelves, front)->latest;
    *links_of(shelves, row) = (Links){ .child = SJ_NO_ROW, .latest = latest };
    if (front == SJ_NO_ROW || precedes(shelves, row, front)) {
        set_front(shelves, shelf, meld(shelves, row, front));
    } else {
        adopt(shelves, precedes(shelves, latest, row) ? latest : front, row);
        links_of(shelves, front)->latest = row;
    }
}

static SjRow take_front(SjShelves *shelves, SjRow *shelf)
{
    SjRow front = *shelf;
    if (shelves->is_loose) {
        sj_row_heap_remove(&shelves->fronts, &shelves->order, front);
        *shelf = shelves->fronts.count > 0 ? shelves->fronts.rows[0] : SJ_NO_ROW;
        return front;
    }
    const Links *links = links_of(shelves, front);
    SjRow heir = pair_up(shelves, links->child);
    if (heir != SJ_NO_ROW)
        links_of(shelves, heir)->latest = links->latest == front ? heir : links->latest;
    set_front(shelves, shelf, heir);
    return front;
}

static void keep_fronts(SjShelves *shelves, SjRun *run)
{
    sj_roster_add_column(&shelves->roster, run, shelves->order.places);
    for (guint i = 0; i < shelves->index.n_slots; i++) {
        SjRow row = shelves->index.slots[i];
        if (row != SJ_NO_ROW)
            sj_row_heap_add(&shelves->fronts, &shelves->order, row, rank_of(shelves, row));
    }
}

static void renumber(gpointer user, const SjRenumbering *renumbering)
{
    SjShelves *shelves = user;
    shelves->front = sj_row_renumbered(renumbering, shelves->front);
    sj_row_map_renumber(&shelves->index, renumbering);
    sj_row_heap_renumber(&shelves->fronts, renumbering);
    for (SjRow row = shelves->roster.first; !shelves->is_loose && row < shelves->roster.end;
         row++) {
        if (!shelves->roster.items[row])
            continue;
        Links *links = links_of(shelves, row);
        links->child = sj_row_renumbered(renumbering, links->child);
        links->sibling = sj_row_renumbered(renumbering, links->sibling);
    }
}

void sj_shelves_init(SjShelves *shelves, SjRun *run, bool is_matched, SjRowOrder order)
{
    *shelves = (SjShelves){ .is_matched = is_matched,
                            .is_loose = order.is_ranked && !is_matched,
                            .front = SJ_NO_ROW,
                            .order = order };
    sj_roster_make_room(&shelves->roster, renumber, shelves);
    if (is_matched)
        sj_row_map_init(&shelves->index, &shelves->roster, run);
    if (is_matched && order.is_ranked) {
        sj_roster_add_column(&shelves->roster, run, shelves->ranks);
        keep_fronts(shelves, run);
    }
}

void sj_shelves_clear(SjShelves *shelves)
{
    sj_row_map_clear(&shelves->index);
    sj_row_heap_clear(&shelves->fronts);
    sj_roster_clear(&shelves->roster);
    g_free(shelves->passed_over.at);
}

void sj_shelves_add(SjShelves *shelves, SjItem *item, SjValue match, double key)
{
    if (SJ_UNLIKELY(sj_roster_is_full(&shelves->roster)))
        sj_roster_make_room(&shelves->roster, renumber, shelves);
    SjRow row = sj_roster_add(&shelves->roster, item);
    if (shelves->is_matched)
        shelves->index.keys[row] = sj_value_key(match);
    if (shelves->ranks)
        shelves->ranks[row] = sj_heap_key(key);
    else if (shelves->is_loose)
        item->order = (guint64)sj_heap_key(key);
    shelve(shelves, row);
}

static SjRow *shelf_for(SjShelves *shelves, SjRun *run, SjValue match)
{
    if (!shelves->is_matched || shelves->index.count == 0)
        return &shelves->front;
    if (!sj_value_is_absent(match))
        return sj_row_map_find(&shelves->index, sj_value_key(match));
    if (!shelves->order.places)
        keep_fronts(shelves, run);
    return shelf_of(shelves, shelves->fronts.rows[0]);
}

gint64 sj_shelves_pick(SjShelves *shelves, SjRun *run, SjValue match, gint64 most,
                       bool (*take)(gpointer user, SjRun *run, SjItem *item), gpointer user)
{
    gint64 found = 0;
    for (SjRow *shelf; found < most && *(shelf = shelf_for(shelves, run, match)) != SJ_NO_ROW;) {
        SjRow row = take_front(shelves, shelf);
        if (take(user, run, shelves->roster.items[row])) {
            sj_roster_remove(&shelves->roster, row);
            found++;
        } else {
            SJ_PUSH(shelves->passed_over, row);
        }
    }
    /* Put back from the last, they form a plain list, which is quick to go through again. */
    while (shelves->passed_over.count > 0)
        shelve(shelves, shelves->passed_over.at[--shelves->passed_over.count]);
    return found;
}

const SjItem *sj_shelves_first(const SjShelves *shelves)
{
    const SjRoster *roster = &shelves->roster;
    if (sj_roster_count(roster) == 0)
        return nullptr;
    if (shelves->order.is_ranked)
        return roster->items[shelves->fronts.rows[0]];
    return roster->items[shelves->order.is_reverse ? roster->end - 1 : roster->first];
}

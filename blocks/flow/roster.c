#include "blocks/flow/roster.h"

constexpr SjRow LEAST_SPARE = 24;

struct SjColumn {
    SjColumn *next;
    gpointer *cells;
    gsize size;
};

/* Sixty-four rows. */
typedef struct {
    guint64 filled;
    SjRow before; /* how many are filled before these */
} Stretch;

struct SjRenumbering {
    SjRow first;
    Stretch *stretches; /* from `first` on; nullptr if there are no holes */
};

void sj_roster_add_cells(SjRoster *roster, SjRun *run, gpointer address, gsize size)
{
    SjColumn *column = sj_run_alloc(run, SjColumn, 1);
    *column = (SjColumn){ roster->columns, address, size };
    roster->columns = column;
    *column->cells = g_malloc_n(roster->room, size);
}

void sj_roster_clear(SjRoster *roster)
{
    g_free((gpointer)roster->items);
    for (const SjColumn *column = roster->columns; column; column = column->next)
        g_free(*column->cells);
}

void sj_roster_list_items(const SjRoster *roster, GPtrArray *items)
{
    for (SjRow row = roster->first; row < roster->end; row++) {
        if (roster->items[row])
            g_ptr_array_add(items, roster->items[row]);
    }
}

SjRow sj_row_renumbered(const SjRenumbering *renumbering, SjRow row)
{
    if (row == SJ_NO_ROW)
        return row;
    row -= renumbering->first;
    if (!renumbering->stretches)
        return row;
    const Stretch *stretch = &renumbering->stretches[row / 64];
    guint64 earlier = stretch->filled & ((G_GUINT64_CONSTANT(1) << row % 64) - 1);
    return stretch->before + (SjRow)__builtin_popcountll(earlier);
}

static Stretch *survey(const SjRoster *roster)
{
    Stretch *stretches = g_new0(Stretch, (roster->end - roster->first) / 64 + 1);
    for (SjRow i = 0, count = 0; i < roster->end - roster->first; i++) {
        bool is_filled = roster->items[roster->first + i];
        if (i % 64 == 0)
            stretches[i / 64].before = count;
        stretches[i / 64].filled |= (guint64)is_filled << i % 64;
        count += is_filled;
    }
    return stretches;
}

static void close_up(const SjRoster *roster, char *cells, gsize size)
{
    for (SjRow row = roster->first, to = 0, end; row < roster->end; row = end) {
        end = roster->n_holes == 0 ? roster->end : row;
        while (end < roster->end && roster->items[end])
            end++;
        SjRow count = end - row;
        while (end < roster->end && !roster->items[end])
            end++;
        memmove(cells + to * size, cells + row * size, count * size);
        to += count;
    }
}

void sj_roster_make_room(SjRoster *roster,
                         void (*renumber)(gpointer user, const SjRenumbering *renumbering),
                         gpointer user)
{
    SjRow count = sj_roster_count(roster);
    if (count < roster->end) {
        g_autofree Stretch *stretches = roster->n_holes > 0 ? survey(roster) : nullptr;
        renumber(user, &(SjRenumbering){ roster->first, stretches });
        for (const SjColumn *column = roster->columns; column; column = column->next)
            close_up(roster, *column->cells, column->size);
        close_up(roster, (char *)roster->items, sizeof *roster->items);
        roster->first = roster->n_holes = 0;
        roster->end = count;
    }

    /* With a fifth to spare, closing up costs little for each item, and holes take little room. A
     * small roster has more to spare, but many never hold more than a few. */
    SjRow spare = count / 4 + (roster->room > 0 ? LEAST_SPARE : 0);
    SjRow room = ((count + spare) / SJ_ROWS_IN_A_GROUP + 1) * SJ_ROWS_IN_A_GROUP;
    if (room <= roster->room)
        return;
    roster->room = room;
    roster->items = g_renew(SjItem *, roster->items, room);
    for (const SjColumn *column = roster->columns; column; column = column->next)
        *column->cells = g_realloc_n(*column->cells, room, column->size);
}

/* Items in order of entry, as the rows of a table that has only the columns which its user adds.
 * One that leaves makes a hole. Holes are closed when the table is full, which renumbers the rows
 * but keeps their order, so a row's number serves to break ties. */
#pragma once

#include "engine/item.h"

typedef guint32 SjRow;
constexpr SjRow SJ_NO_ROW = G_MAXUINT32;
constexpr guint SJ_ROWS_IN_A_GROUP = 8; /* `room` is a multiple of this */

typedef struct SjColumn SjColumn;

/* All zeros is empty. */
typedef struct {
    SjItem **items; /* nullptr in a hole */
    SjRow first;    /* the rows are [first, end), and neither the first nor the last is a hole */
    SjRow end;
    SjRow room;
    guint32 n_holes;
    SjColumn *columns;
} SjRoster;

/* `address` is that of the user's pointer to the column, which is kept up to date. */
void sj_roster_add_cells(SjRoster *roster, SjRun *run, gpointer address, gsize size);
#define sj_roster_add_column(roster, run, column)                                                  \
    sj_roster_add_cells(roster, run, &(column), sizeof *(column))

void sj_roster_clear(SjRoster *roster);

/* Appends its items to `items`, in order. */
void sj_roster_list_items(const SjRoster *roster, GPtrArray *items);

typedef struct SjRenumbering SjRenumbering;

/* The new number of a row that is no hole. SJ_NO_ROW stays as it is. */
SjRow sj_row_renumbered(const SjRenumbering *renumbering, SjRow row);

/* For a roster that is full. If rows move, it calls `renumber`. */
void sj_roster_make_room(SjRoster *roster,
                         void (*renumber)(gpointer user, const SjRenumbering *renumbering),
                         gpointer user);

static inline bool sj_roster_is_full(const SjRoster *roster)
{
    return roster->end == roster->room;
}

static inline guint sj_roster_count(const SjRoster *roster)
{
    return roster->end - roster->first - roster->n_holes;
}

/* Or nullptr. */
static inline SjItem *sj_roster_latest(const SjRoster *roster)
{
    return roster->end > 0 ? roster->items[roster->end - 1] : nullptr;
}

/* The first row from this one on that is no hole, or SJ_NO_ROW. */
static inline SjRow sj_roster_from(const SjRoster *roster, SjRow row)
{
    for (row = MAX(row, roster->first); row < roster->end; row++) {
        if (roster->items[row])
            return row;
    }
    return SJ_NO_ROW;
}

/* It is not full. */
static inline SjRow sj_roster_add(SjRoster *roster, SjItem *item)
{
    roster->items[roster->end] = item;
    return roster->end++;
}

static inline void sj_roster_remove(SjRoster *roster, SjRow row)
{
    if (roster->end - roster->first == 1) {
        roster->first = roster->end = 0;
    } else if (row == roster->first) {
        while (!roster->items[++roster->first])
            roster->n_holes--;
    } else if (row == roster->end - 1) {
        while (!roster->items[--roster->end - 1])
            roster->n_holes--;
    } else {
        roster->items[row] = nullptr;
        roster->n_holes++;
    }
}

/* Where the items on a belt are. Nothing here takes longer with more of them.
 *
 * The first items, which touch each other, are the *pack*, whose front is `head`. Each of the rest
 * is as far along as the odometer has run since its mark. Distances are whole numbers, far finer
 * than a tick's travel, so times are rounded once and no error is handed from item to item. */
#pragma once

#include "engine/item.h"

typedef __int128 SjDistance;
typedef unsigned __int128 SjOdometer; /* it wraps, and only differences mean anything */

constexpr SjDistance SJ_ITEM_SIZE = (SjDistance)1 << 96;
constexpr double SJ_LONGEST_BELT = 1e9; /* in item sizes */

typedef struct [[gnu::packed, gnu::aligned(8)]] {
    SjOdometer mark;
    SjItem *item; /* whose `time` is when it joined the pack, or 0 */
} SjRider;

typedef struct {
    SjDistance length;
    SjDistance pace; /* in a tick; 0 while it is stopped */
    SjDistance head;
    SjOdometer odometer;
    SjTime read_at;
    SjRider *riders; /* a ring */
    guint first, count, mask;
    guint n_packed;
    guint places;
    bool accumulates;
    bool at_end; /* the first item has arrived */
} SjBelt;

/* `sizes` is its length in item sizes, from 1 to SJ_LONGEST_BELT. */
void sj_belt_init(SjBelt *belt, double sizes, bool accumulates);
void sj_belt_clear(SjBelt *belt);

/* For a belt that takes so many ticks, at least 1, to move by an item's size. */
SjDistance sj_belt_pace(double ticks);

/* Brings it up to a time before which no item arrives or joins the pack. */
void sj_belt_advance(SjBelt *belt, SjTime time);

void sj_belt_put(SjBelt *belt, SjItem *item, SjDistance place);
void sj_belt_take(SjBelt *belt);
/* Adds to the pack those that have caught up with it. */
void sj_belt_pack(SjBelt *belt);

/* These are SJ_NEVER unless it will happen as things stand. */
SjTime sj_belt_arrival(const SjBelt *belt, guint index);
SjTime sj_belt_next_join(const SjBelt *belt);
SjTime sj_belt_clearance(const SjBelt *belt); /* the last item is wholly on */

static inline SjRider *sj_belt_rider(const SjBelt *belt, guint index)
{
    return &belt->riders[(belt->first + index) & belt->mask];
}

/* Of an item's front. */
static inline SjDistance sj_belt_place(const SjBelt *belt, guint index)
{
    return index < belt->n_packed ? belt->head - index * SJ_ITEM_SIZE
                                  : (SjDistance)(belt->odometer - sj_belt_rider(belt, index)->mark);
}

/* How many items, from the first, stand because that one cannot leave. */
static inline guint sj_belt_held(const SjBelt *belt)
{
    return !belt->at_end ? 0 : belt->accumulates ? belt->n_packed : belt->count;
}

static inline guint sj_belt_moving(const SjBelt *belt)
{
    return belt->pace > 0 ? belt->count - sj_belt_held(belt) : 0;
}

/* `number`, or the whole number that it misses only by the rounding of decimals, as 0.3 / 0.1 does.
 */
static inline double sj_nearly_whole(double number)
{
    return fabs(number - round(number)) <= 1e-15 * number ? round(number) : number;
}

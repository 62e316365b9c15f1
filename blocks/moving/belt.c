#include "blocks/moving/belt.h"

constexpr guint FIRST_ROOM = 4;

void sj_belt_init(SjBelt *belt, double sizes, bool accumulates)
{
    *belt = (SjBelt){ .length = (SjDistance)(sizes * (double)SJ_ITEM_SIZE),
                      .riders = g_new(SjRider, FIRST_ROOM),
                      .mask = FIRST_ROOM - 1,
                      .places = (guint)ceil(sizes),
                      .accumulates = accumulates };
}

void sj_belt_clear(SjBelt *belt)
{
    g_clear_pointer(&belt->riders, g_free);
}

SjDistance sj_belt_pace(double ticks)
{
    ticks = sj_nearly_whole(ticks);
    if (ticks >= (double)SJ_ITEM_SIZE)
        return 1;
    return ticks == floor(ticks) ? SJ_ITEM_SIZE / (SjDistance)ticks
                                 : (SjDistance)((double)SJ_ITEM_SIZE / ticks);
}

void sj_belt_advance(SjBelt *belt, SjTime time)
{
    SjOdometer travel = (SjOdometer)belt->pace * (guint64)(time - belt->read_at);
    if (time == belt->read_at)
        return;
    belt->read_at = time;
    if (!belt->at_end || belt->accumulates)
        belt->odometer += travel;
    if (belt->at_end && belt->accumulates)
        belt->head = belt->length;
    else if (!belt->at_end && belt->count > 0)
        belt->head += (SjDistance)travel;
}

static void grow(SjBelt *belt)
{
    belt->riders = g_renew(SjRider, belt->riders, 2 * (gsize)belt->count);
    memcpy(belt->riders + belt->count, belt->riders, belt->first * sizeof(SjRider));
    belt->mask = 2 * belt->count - 1;
}

void sj_belt_put(SjBelt *belt, SjItem *item, SjDistance place)
{
    if (belt->count > belt->mask)
        grow(belt);
    item->time = 0;
    *sj_belt_rider(belt, belt->count++) = (SjRider){ belt->odometer - (SjOdometer)place, item };
    if (belt->count == 1) {
        belt->head = place;
        belt->n_packed = 1;
    }
}

void sj_belt_take(SjBelt *belt)
{
    if (belt->count > 1)
        belt->head = sj_belt_place(belt, 1);
    belt->first = (belt->first + 1) & belt->mask;
    belt->count--;
    belt->n_packed -= belt->n_packed > 1 || belt->count == 0;
    belt->at_end = false;
}

/* The nearest tick. Asked again later, it gives the same. */
static SjTime time_to_cover(const SjBelt *belt, SjDistance distance)
{
    if (belt->pace == 0)
        return SJ_NEVER;
    SjOdometer ticks = (SjOdometer)MAX(distance + belt->pace / 2, 0) / (SjOdometer)belt->pace;
    return sj_time_after(belt->read_at, ticks < SJ_BEYOND ? (SjTime)ticks : SJ_BEYOND);
}

SjTime sj_belt_arrival(const SjBelt *belt, guint index)
{
    return belt->at_end || index >= belt->count
               ? SJ_NEVER
               : time_to_cover(belt, belt->length - sj_belt_place(belt, index));
}

SjTime sj_belt_next_join(const SjBelt *belt)
{
    guint next = belt->n_packed;
    if (!belt->at_end || !belt->accumulates || next == belt->count)
        return SJ_NEVER;
    return time_to_cover(belt, belt->length - next * SJ_ITEM_SIZE - sj_belt_place(belt, next));
}

SjTime sj_belt_clearance(const SjBelt *belt)
{
    return sj_belt_moving(belt) == 0
               ? SJ_NEVER
               : time_to_cover(belt, SJ_ITEM_SIZE - sj_belt_place(belt, belt->count - 1));
}

void sj_belt_pack(SjBelt *belt)
{
    while (sj_belt_next_join(belt) == belt->read_at)
        sj_belt_rider(belt, belt->n_packed++)->item->time = belt->read_at;
}

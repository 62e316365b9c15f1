/* Where things are inside the blocks that move them, for drawing. A block is asked for a time that
 * may lie between events, so that they move as smoothly as the clock that asks. */
#pragma once

#include "engine/run.h"

typedef struct SjItem SjItem;

typedef enum : guint8 {
    SJ_THING_ITEM,
    SJ_THING_VEHICLE,
    SJ_THING_STATION, /* number `from` of `to` in all; its `value` is its name */
    SJ_THING_SURFACE, /* of a belt: `share` is how far it has turned, in whole lengths and part */
} SjThingKind;

typedef struct {
    SjThingKind kind;
    guint block;    /* filled in by sj_positions_add(), as are `item` and `value` */
    guint from, to; /* stations, in a block that has them */
    double share;   /* of its way, from 0 to 1, that its front has covered */
    double extent;  /* its own length, as a share of the way; 0 for a point */
    gint64 count;   /* items that it carries, that wait at it, or that it stands for */
    guint64 item;   /* the number of its item, or 0 */
    SjValue value;  /* the watched attribute of its item, or SJ_ABSENT */
} SjThing;

constexpr guint SJ_MOST_POSITIONS = 8192;
constexpr guint SJ_MOST_BLOCK_POSITIONS = 96;

/* What SjBehaviour.locate fills. It should take time for no more than `most` things. */
typedef struct {
    SjTime time; /* from the run's own, up to that of its next event */
    guint most;  /* further things are dropped */
    guint block, attribute;
    GArray *found;
} SjPositions;

/* `item` gives the thing its look, and may be nullptr. */
void sj_positions_add(SjPositions *positions, SjThing thing, const SjItem *item);

/* An array of SjThing in order of block, or nullptr if no block moves things; unref it.
 * `attribute` is G_MAXUINT for none. An observer may call it. */
GArray *sj_run_positions(SjRun *run, SjTime time, guint attribute);

/* Those of one block, in the order that it gave them. `all` may be nullptr. */
const SjThing *sj_positions_of(const GArray *all, guint block, guint *count);

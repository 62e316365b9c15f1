/* A race of exponential clocks among many inputs, in which one's time is its clock over its weight.
 * Clocks are drawn only as they are needed: the next to finish is one draw for its time and one
 * over a tree of the weights of those still running. Since the exponential has no memory, all is
 * distributed as if each had drawn at the start, however weights change on the way. */
#pragma once

#include "engine/state.h"

typedef struct {
    SjStream *stream;
    guint n_inputs;
    guint n_leaves;
    double *weights;
    double *clocks;    /* NaN until drawn */
    double *tree;      /* sums of the weights of those that are not `apart` */
    SjBitset apart;    /* it has drawn, or its weight is too large or small to be summed */
    double reached;    /* none in the tree has finished by this time */
    SjBitset doubtful; /* for the owner: whose weights are to be set again */
} SjRace;

/* All weights are 0. */
SjRace *sj_race_new(SjRun *run, guint n_inputs, SjStream *stream);

void sj_race_restart(SjRace *race);
void sj_race_set_weight(SjRace *race, guint input, double weight);

/* A standard exponential, which stays the same until the race restarts. */
double sj_race_clock(SjRace *race, guint input);

/* Gives each input of some weight whose time is below `limit`, and a few more, and then SJ_NONE.
 * `cursor` begins at 0, and the limit may fall from call to call. */
guint sj_race_next(SjRace *race, guint *cursor, double limit);

/* The checks before a run: warnings about a model that has compiled. */
#pragma once

#include "engine/compile/compiler-state.h"

typedef struct {
    SjCompiler *compiler;
    const SjProgram *program;
    SjArena *arena; /* lasts until the checks are done */
    guint n_blocks;
    SjOutline *outlines;
    GArray *uses; /* SjUnitsUse, in order of block */
    /* Every way by which an item, or what it carries, may get from one block to another. */
    SjGraph ways;
    guint *components; /* see sj_graph_components() */
    guint n_components;
    SjGraph members; /* from each component to its blocks */
    bool *reached;   /* by some item */
} SjSurvey;

void sj_survey(SjCompiler *compiler);

/* Of one of a block's settings, or of a cell in its tables. */
SjPlace sj_survey_place(const SjSurvey *survey, guint block, const SjSetting *setting);

/* survey-paths.c */
void sj_survey_attributes(const SjSurvey *survey);
void sj_survey_units(const SjSurvey *survey);

/* survey-routes.c */
/* What is known of the items that a route sends round its stations. */
typedef struct {
    double flow; /* in a unit of time */
    double work; /* places kept busy by a `delay` that depends on the item */
} SjRouted;

/* Adds to `routed`, by block, for `flow` new items at `block`, which has an itinerary. Nothing goes
 * on from a block that is `uncertain`. */
void sj_survey_route(const SjSurvey *survey, guint block, double flow, const bool *uncertain,
                     SjRouted *routed);

/* survey-load.c */
void sj_survey_load(const SjSurvey *survey);

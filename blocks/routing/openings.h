/* Which of a block's many outputs may take an item: all but those that lead to a full block. */
#pragma once

#include "engine/behaviour.h"

typedef struct SjOpenings SjOpenings;

SjOpenings *sj_openings_new(const SjNode *node, SjRun *run);

/* It may be nullptr. */
void sj_openings_clear(SjOpenings *openings);

/* The first from `from` on; or else the last output, which is left to refuse for itself. */
guint sj_openings_next(SjOpenings *openings, guint from);

/* Names the reasons that the outputs from `from` and below `end` would have given. All
 * before them must have refused the item too. */
void sj_openings_refuse(SjOpenings *openings, SjRun *run, guint from, guint end);

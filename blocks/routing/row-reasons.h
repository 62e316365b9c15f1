/* Naming what the first rows of a table read, for an item that is refused, without evaluating them
 * again. That serves as far as the rows always read the same values. */
#pragma once

#include "engine/behaviour.h"

typedef struct SjRowReasons SjRowReasons;

SjRowReasons *sj_row_reasons_new(SjRun *run, const SjNode *node, const SjTable *table,
                                 guint column);

/* It may be nullptr. */
void sj_row_reasons_clear(SjRowReasons *reasons);

/* Leaves the try as sj_decide() would for each row below `end`. None of them may fault, or read a
 * formula while the run is tentative. */
void sj_row_reasons_name(SjRowReasons *reasons, SjRun *run, const SjItem *item, guint end);

/* Finding the first of many rows whose condition holds, or whose key is lowest, without evaluating
 * each. Rows that read only outputs are kept in order as those change. Rows in succession that
 * compare the same thing with constants are looked up by its value. */
#pragma once

#include "blocks/routing/row-watch.h"

typedef struct SjRowIndexPlan SjRowIndexPlan;
typedef struct SjRowIndex SjRowIndex;

/* For `prepare`. A blank condition holds. nullptr if it would save little. */
const SjRowIndexPlan *sj_row_index_prepare(SjCompiler *compiler, const SjTable *table, guint column,
                                           bool has_conditions);

bool sj_row_index_reads_formula(const SjRowIndexPlan *plan);

SjRowIndex *sj_row_index_new(const SjRowIndexPlan *plan, SjRun *run);

/* It notes no reads and fails no run. SJ_NONE if only evaluating each row will tell. */
guint sj_row_index_find(SjRowIndex *index, SjRun *run, const SjItem *item);

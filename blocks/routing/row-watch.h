/* Which rows of a block's table may have other values than when the block last asked. */
#pragma once

#include "engine/behaviour.h"

/* A choice among fewer rows than this is quicker by trying each. */
constexpr guint SJ_MANY_ROWS = 12;

/* Whether the value of a cell of the table, which may be blank, changes only as outputs do. */
static inline bool sj_row_can_be_watched(const SjSetting *setting)
{
    return !sj_setting_has(setting, ~(SjTraits)SJ_READS_OUTPUT);
}

typedef struct SjRowReads SjRowReads;
typedef struct SjRowWatch SjRowWatch;

/* For `prepare`: what the live settings read in the rows that `is_watched` has. That is kept. */
const SjRowReads *sj_row_reads_new(SjCompiler *compiler, const bool *is_watched, guint n_rows);

/* Whether any row reads a formula, watched or not. */
bool sj_row_reads_any_formula(const SjRowReads *reads);

/* At first every watched row counts as changed. */
SjRowWatch *sj_row_watch_new(const SjRowReads *reads, SjRun *run);

/* Calls `renew` for those rows. false, with nothing done, while a try has values of its own that
 * they may read. */
bool sj_row_watch_catch_up(SjRowWatch *watch, SjRun *run,
                           void (*renew)(gpointer data, SjRun *run, guint row), gpointer data);

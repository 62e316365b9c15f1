/* What a behaviour may ask of the compiler while it prepares a block. */
#pragma once

#include "engine/plan.h"

typedef struct SjCompiler SjCompiler;

SjProgram *sj_compiler_program(SjCompiler *compiler);

/* Zeroed memory that lasts as long as the program. */
#define sj_compiler_alloc(compiler, type, count)                                                   \
    sj_arena_array(sj_compiler_program(compiler)->arena, type, count)

/* The place of one of a block's settings or connectors, or (with nullptr) of the block. */
SjPlace sj_compiler_place(SjCompiler *compiler, const SjPlan *plan, const char *setting);
/* The place of a cell, or (with nullptr) of a row, in the descriptor's `table`th table. If the
 * rows are from a data file, it is the file's setting, with the row and column in that file. */
SjPlace sj_compiler_row_place(SjCompiler *compiler, const SjPlan *plan, guint table, guint row,
                              const char *column);

void sj_compiler_report(SjCompiler *compiler, SjSeverity severity, const char *code, SjPlace place,
                        const char *format, ...) G_GNUC_PRINTF(5, 6);

/* A stream for draws that the block makes itself: its index in SjEval.sites. */
guint sj_compiler_add_site(SjCompiler *compiler, const SjPlan *plan, const char *purpose);

/* For `output`: what reads a counter or level, which need not be among the block's results. The
 * spec outlives the program. */
const SjExpr *sj_compiler_read(SjCompiler *compiler, SjPlan *plan, const SjResultSpec *spec);

/* The index of an item attribute that the block sets. Reports a name that cannot be one, and
 * returns SJ_NONE. */
guint sj_compiler_attribute(SjCompiler *compiler, const char *name, SjPlace place);
/* The same for one that it only reads. */
guint sj_compiler_read_attribute(SjCompiler *compiler, const char *name, SjPlace place);

/* By column, the attribute that each of a table's other columns becomes. */
const guint *sj_compiler_column_attributes(SjCompiler *compiler, const SjPlan *plan, guint table);

/* For a block that has senders wait for a time. */
void sj_compiler_use_timers(SjCompiler *compiler);

/* For `prepare`: an SjEdge from each cell to each row whose live settings read it. */
const GArray *sj_compiler_row_reads(SjCompiler *compiler);

/* For `finish`: an SjEdge from each cell to each block whose live settings read it. */
const GArray *sj_compiler_readers(SjCompiler *compiler);

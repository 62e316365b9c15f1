/* Where a debugged run is to stop. A breakpoint is for one program, and one debugger at a time. */
#pragma once

#include "engine/compile/probe.h"

typedef enum {
    SJ_BREAK_TIME,      /* as the clock gets there, before that instant's events */
    SJ_BREAK_EVENT,     /* as the event of that number wakes its block */
    SJ_BREAK_BLOCK,     /* whenever it is woken, offered an item, pulled or told of a change */
    SJ_BREAK_ITEM,      /* whenever it is offered, alone or in a batch */
    SJ_BREAK_CONDITION, /* whenever it turns true; or an item moves, of which it is true */
    SJ_N_BREAK_KINDS
} SjBreakKind;

const char *sj_break_kind_name(SjBreakKind kind); /* "time", "event", "block", "item", "when" */

typedef struct {
    SjBreakKind kind;
    char *title; /* "when line.length > 5" */
    SjTime time;
    guint64 number; /* of the event, block or item */
    SjProbe *probe;
} SjBreakpoint;

/* These take a program that was compiled from the document as it is now. For text that is wrong
 * they fail, and set `mistake`; free it. */
SjBreakpoint *sj_breakpoint_new(const SjDocument *document, const SjProgram *program,
                                SjBreakKind kind, const char *text, char **mistake);
bool sj_read_block(const SjProgram *program, const char *text, guint *block, char **mistake);
bool sj_read_ordinal(const char *text, guint64 *number, char **mistake); /* from 1 */

SjBreakpoint *sj_breakpoint_ref(SjBreakpoint *breakpoint);
void sj_breakpoint_unref(SjBreakpoint *breakpoint);
GPtrArray *sj_breakpoints_new(void); /* an array that owns a reference to each */

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SjBreakpoint, sj_breakpoint_unref)

/* Where a debugger stops: at the end of a step, or at a breakpoint. */
#include "study/debugger/debugger-private.h"

/* Calendars that change together are many events in one step, so a leap keeps this far from an
 * event's breakpoint, and a few events more for each block. */
constexpr guint64 EVENTS_OF_MARGIN = 1024;
constexpr guint64 MARGIN_FOR_A_BLOCK = 4;

bool sj_cursor_ends_step(const SjCursor *cursor, SjStepSize size)
{
    if (size == SJ_STEP_BREAKPOINT || cursor->sending)
        return size == SJ_STEP_MESSAGE;
    if (size == SJ_STEP_MESSAGE || size == SJ_STEP_MOVE)
        return size == SJ_STEP_MOVE && cursor->has_tried;
    return cursor->position.stage == SJ_STAGE_DRAINED && cursor->has_woken &&
           (size == SJ_STEP_EVENT || sj_cursor_has_done(cursor, cursor->position.time));
}

static bool turns_true(const SjBreakpoint *breakpoint, const SjCursor *cursor, bool *was_true)
{
    const SjMessage *message = cursor->sending;
    if (sj_probe_reads_item(breakpoint->probe)) {
        return message && cursor->begins_taking &&
               sj_probe_holds(breakpoint->probe, cursor->run,
                              sj_message_find_item(cursor->run, message, message->item));
    }
    if (message)
        return false;
    bool was = *was_true;
    *was_true = sj_probe_will_hold(breakpoint->probe, cursor->run);
    return !was && sj_probe_holds(breakpoint->probe, cursor->run, nullptr);
}

static bool is_hit(const SjBreakpoint *breakpoint, const SjCursor *cursor, bool *was_true)
{
    const SjMessage *message = cursor->sending;
    if (breakpoint->kind == SJ_BREAK_CONDITION)
        return turns_true(breakpoint, cursor, was_true);
    if (!message || breakpoint->kind == SJ_BREAK_TIME)
        return false;
    if (breakpoint->kind == SJ_BREAK_EVENT)
        return message->kind == SJ_MESSAGE_WAKE && message->event == breakpoint->number;
    if (breakpoint->kind == SJ_BREAK_ITEM)
        return cursor->begins_try && sj_message_find_item(cursor->run, message, breakpoint->number);
    return message->to == breakpoint->number &&
           (!message->item || message->kind == SJ_MESSAGE_WANTS);
}

SjBreakpoint *sj_debugger_find_hit(const SjDebugger *debugger, const SjCursor *cursor,
                                   bool *were_true)
{
    SjBreakpoint *hit = nullptr;
    for (guint i = debugger->breakpoints->len; i-- > 0;) {
        if (is_hit(debugger->breakpoints->pdata[i], cursor, &were_true[i]))
            hit = debugger->breakpoints->pdata[i];
    }
    return hit;
}

bool *sj_debugger_take_stock(const SjDebugger *debugger, const SjCursor *cursor)
{
    bool *are_true = g_new0(bool, debugger->breakpoints->len + 1);
    for (guint i = 0; i < debugger->breakpoints->len; i++) {
        const SjBreakpoint *breakpoint = debugger->breakpoints->pdata[i];
        are_true[i] = breakpoint->probe && !sj_probe_reads_item(breakpoint->probe) &&
                      (cursor->sending ? sj_probe_holds(breakpoint->probe, cursor->run, nullptr)
                                       : sj_probe_will_hold(breakpoint->probe, cursor->run));
    }
    return are_true;
}

SjCrossing sj_debugger_next_crossing(const SjDebugger *debugger, const SjCursor *cursor,
                                     SjTime after)
{
    SjCrossing first = { SJ_NEVER };
    for (guint i = 0; !cursor->sending && i < debugger->breakpoints->len; i++) {
        SjBreakpoint *each = debugger->breakpoints->pdata[i];
        SjTime time =
            each->probe ? sj_probe_next_crossing(each->probe, cursor->run, after) : SJ_NEVER;
        if (time < first.time)
            first = (SjCrossing){ time, each };
    }
    return first;
}

void sj_debugger_set_stock(SjDebugger *debugger, bool *are_true)
{
    g_free(debugger->were_true);
    debugger->were_true = are_true;
}

void sj_debugger_stop_at(SjDebugger *debugger, SjBreakpoint *breakpoint)
{
    g_clear_pointer(&debugger->stopped_by, sj_breakpoint_unref);
    debugger->stopped_by = breakpoint ? sj_breakpoint_ref(breakpoint) : nullptr;
}

SjBreakpoint *sj_debugger_nearest_time(const SjDebugger *debugger, int way)
{
    SjBreakpoint *nearest = nullptr;
    /* One on the present is behind once its events have begun. */
    const SjPosition *position = &debugger->cursor->position;
    bool has_begun = position->time == debugger->clock && position->stage > 0;
    for (guint i = 0; i < debugger->breakpoints->len; i++) {
        SjBreakpoint *each = debugger->breakpoints->pdata[i];
        bool is_that_way = each->time == debugger->clock ? way < 0 && has_begun
                                                         : (each->time - debugger->clock) * way > 0;
        if (each->kind == SJ_BREAK_TIME && is_that_way &&
            (!nearest || (each->time - nearest->time) * way < 0))
            nearest = each;
    }
    return nearest;
}

guint64 sj_debugger_count_safe_steps(const SjDebugger *debugger)
{
    const SjCursor *cursor = debugger->cursor;
    guint64 now = cursor->position.event, steps = G_MAXUINT64;
    guint64 margin =
        EVENTS_OF_MARGIN + MARGIN_FOR_A_BLOCK * sj_program_info(cursor->program)->n_blocks;
    for (guint i = 0; i < debugger->breakpoints->len; i++) {
        const SjBreakpoint *each = debugger->breakpoints->pdata[i];
        if (each->kind != SJ_BREAK_TIME && each->kind != SJ_BREAK_EVENT)
            return 0;
        if (each->kind == SJ_BREAK_EVENT && each->number > now)
            steps = MIN(steps, each->number - MIN(each->number, now + margin));
    }
    return steps;
}

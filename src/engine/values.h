/* Live outputs, and the `changed` messages that keep live settings up to date.
 *
 * Expressions read cells, which are copies of those outputs that something reads. A block changes
 * its own counters and levels freely; after each move or event the cells of the blocks that took
 * part are compared with them. So outputs read as they did before a move while it is tried, and an
 * output that nobody reads costs nothing. */
#pragma once

#include "engine/state.h"

/* sj_touch() in a run that is careful. */
static inline void sj_touch_carefully(SjRun *run, SjNode *node)
{
    if (!node->watched)
        return;
    node = node->whole ? node->whole : node;
    if (!node->touched) {
        node->touched = run->unsettled = true;
        run->touched.at[run->touched.count++] = node; /* it has room for every block */
    }
}

/* Says that a block's outputs may have changed. The engine does so for every block in a move and
 * for the block that it wakes. */
static inline void sj_touch(SjRun *run, SjNode *node)
{
    if (SJ_UNLIKELY(run->careful))
        sj_touch_carefully(run, node);
}

void sj_cells_show(SjRun *run, SjNode *node);

/* Lets the move that an event is about to try see what the event has done to the block so far. */
static inline void sj_show(SjRun *run, SjNode *node)
{
    if (SJ_UNLIKELY(run->careful) && node->watched)
        sj_cells_show(run, node->whole ? node->whole : node);
}

/* Assigns to an SJ_KIND_TARGET during a try. */
void sj_assign_in_try(SjRun *run, const SjSetting *target, SjItem *item, SjValue value);

/* The same, outside a try or after accepting. */
void sj_assign(SjRun *run, const SjSetting *target, SjItem *item, SjValue value);

/* Has the block's `changed` called before anything more moves. */
void sj_mark_stale(SjRun *run, SjNode *node, bool inputs);

/* For a block that looks at what has changed only when it needs to. */
struct SjWatch {
    SjWatch *next; /* on the same cell */
    SjWatch **changed;
    SjWatch *next_changed;
    bool is_changed;
};

/* From now on each change of the cell that is announced puts `watch` in the list `changed`. */
void sj_cell_watch(SjRun *run, guint cell, SjWatch *watch, SjWatch **changed);

static inline SjWatch *sj_watch_take(SjWatch **changed)
{
    SjWatch *watch = *changed;
    *changed = watch->next_changed;
    watch->is_changed = false;
    return watch;
}

/* Whether all cells that have watches are as announced. */
bool sj_watches_know_all(const SjRun *run);

/* SJ_NEVER cancels it. Its `ring` is set. */
void sj_timer_set(SjRun *run, SjTimer *timer, SjTime time);

/* The state and behaviour of a block whose value is a formula. One that draws or reads the item is
 * not live: it is worked out for each setting that reads it, and has no results. */
typedef struct {
    SjNode node;
    SjLevel value;
} SjFormulaNode;

void sj_formula_changed(SjNode *node, SjRun *run, bool inputs);

/* The `view` of any block whose state begins as an SjFormulaNode does. */
void sj_value_view(const SjNode *node, const SjRun *run, SjBlockView *view);

static inline bool sj_formula_is_live(const SjExpr *formula)
{
    return !(formula->traits & (SJ_DRAWS | SJ_READS_ITEM | SJ_DRIFTS));
}

/* One that follows a tank's level is not live either, but has a value at any moment. */
static inline bool sj_formula_drifts(const SjExpr *formula)
{
    return formula && (formula->traits & (SJ_DRAWS | SJ_READS_ITEM | SJ_DRIFTS)) == SJ_DRIFTS;
}

/* That value, or NaN for a fault. */
SjValue sj_formula_now(SjRun *run, const SjExpr *formula);

/* For the engine itself. */
void sj_live_mark_stale(SjRun *run, guint live, bool inputs); /* by SjPlan.live */
void sj_cell_set(SjRun *run, guint cell, SjValue value);      /* one that is no block's output */
SjValue sj_read_output(SjNode *node, const SjResultSpec *spec);
void sj_values_init(SjRun *run);
void sj_values_start(SjRun *run, SjNode *node);
void sj_values_settle(SjRun *run);
void sj_values_clock_moved(SjRun *run);
void sj_timers_ring(SjRun *run);

/* What a block type does. A block's file includes this header, and with it all that it may call. */
#pragma once

#include "engine/account.h"
#include "engine/compiler.h"
#include "engine/contents.h"
#include "engine/inquiry.h"
#include "engine/item.h"
#include "engine/move.h"
#include "engine/observe.h"
#include "engine/outline.h"
#include "engine/positions.h"
#include "engine/ranks.h"
#include "engine/results.h"
#include "engine/setting.h"
#include "engine/tune.h"
#include "engine/values.h"
#include "engine/wait.h"

/* The order of slots that are due together. */
typedef enum {
    SJ_RANK_CALENDAR, /* all change together, and move no item */
    SJ_RANK_WORK,     /* downstream before upstream */
    SJ_RANK_TIMEOUT,
    SJ_RANK_ARRIVAL,
    SJ_RANK_SCAN, /* the conditional activities of scripts */
    SJ_RANK_OBSERVER,
    SJ_N_RANKS
} SjRank;

/* What waits in a block. */
typedef struct {
    double length;
    double area;   /* length times ticks, since results began */
    double served; /* of those that have ever waited or passed, how many have gone on */
} SjBacklog;

/* Only `size` is required. */
struct SjBehaviour {
    gsize size;  /* of its state, which begins with an SjNode */
    gsize hot;   /* how much of that a plain event uses, to be fetched ahead in a large model; the
                  * part after the node begins on a cache line */
    gsize front; /* likewise, where it points to the item that is likely to leave next; or 0 */
    gsize back;  /* and to the one behind which the next to come is put; or 0 */
    guint n_slots;
    SjRank rank;
    bool is_impartial; /* it treats all items alike, but for what its settings read and draw */
    bool assignable;   /* an SJ_KIND_TARGET may name it; its first result is its value */
    bool starts_alone; /* it need not start after what its live settings read */
    /* Unless a live setting reads the item, `changed` does nothing while each has the same value.
     */
    bool heeds_only_turns;

    /* Compiling. `prepare` comes once the block's own settings have compiled without error; it
     * checks what they cannot say for themselves, and may set `prepared`, `n_slots` and `links`. */
    void (*prepare)(SjCompiler *compiler, SjPlan *plan);
    /* After every block is prepared, if none has an error. */
    void (*finish)(SjCompiler *compiler, SjPlan *plan);
    /* For the checks before a run. Without it, all that the block does is unknown to them. */
    void (*outline)(const SjPlan *plan, SjOutline *outline);
    /* For a block whose value is a formula of other values. Its state is an SjFormulaNode. It
     * gives nullptr if the block's settings make it an ordinary one. */
    const SjExpr *(*formula)(SjCompiler *compiler, const SjPlan *plan);
    /* What reads one of its value connectors or live outputs; nullptr for the result of that name.
     * It may come before `prepare`, unless the block has a `formula`. */
    const SjExpr *(*output)(SjCompiler *compiler, SjPlan *plan, const char *name);
    /* For a block that is read as `id[key, ...]`. Sets the error and returns nullptr for a mistake.
     */
    const SjExpr *(*index)(SjCompiler *compiler, const SjPlan *plan, const SjExpr *const *keys,
                           guint n_keys, SjExprError *error);

    /* Running. Value blocks start first, each after those that it reads. */
    void (*start)(SjNode *node, SjRun *run);
    void (*tune)(SjNode *node, SjRun *run);                    /* see engine/tune.h */
    SjWake (*tune_wake)(const SjNode *node, const SjRun *run); /* once every block is tuned */
    void (*clear)(SjNode *node);
    /* One of its slots is due, and now holds SJ_NEVER. One event makes at most one move. */
    void (*wake)(SjNode *node, SjRun *run, guint slot);
    /* Evaluates its live settings: after `start`, and whenever they may have changed. If only its
     * timers have rung, `inputs` is false. It must move no item. */
    void (*changed)(SjNode *node, SjRun *run, bool inputs);

    /* Moves; see engine/move.h. `rejected` answers anew after the output on which the block relayed
     * was refused; without it the refusal goes on upstream. */
    int (*wants)(SjNode *node, SjRun *run, SjItem *item);
    int (*rejected)(SjNode *node, SjRun *run, SjItem *item, const SjStep *step);
    void (*taken)(SjNode *node, SjRun *run, SjItem *item, const SjStep *step);
    /* Asked while it has no room: whether it refuses every item for that alone, until its list is
     * woken. One whose list is `absolute` need not say. */
    bool (*is_full)(const SjNode *node);

    /* A residence block's items. `list_items` appends them all, without their members. */
    void (*list_items)(SjNode *node, GPtrArray *items);
    /* Gives the states of those that do not simply wait to leave; see engine/contents.h. */
    void (*mark_items)(SjNode *node, SjRun *run, SjItemMarks *marks);
    /* For a block whose work can be interrupted. `time_left` is negative for an item whose work
     * cannot be. `suspend` returns false if the item leaves instead; else `reinstate` will follow.
     */
    SjTime (*time_left)(SjNode *node, SjRun *run, const SjItem *item);
    bool (*suspend)(SjNode *node, SjRun *run, SjItem *item);
    void (*reinstate)(SjNode *node, SjRun *run, SjItem *item);
    /* For a block whose units items hold: an item that leaves the model gives them back. */
    void (*give_back)(SjNode *node, SjRun *run, SjItem *item, SjHold *hold);
    SjUnitAccount (*count_units)(const SjNode *node);
    /* Says why items wait in it or for it; see engine/inquiry.h. */
    SjAnswer explain;
    /* No time passes, and the run is about to fail with `message`. A block that knows better where
     * the fault lies fails it first. */
    void (*blame_loop)(SjNode *node, SjRun *run, const char *message);

    /* Results. `figure` gives the SJ_FIGURE whose `offset` is `which`; `restart` resets at the end
     * of the warm-up whatever is not itself a result. */
    double (*figure)(SjNode *node, SjRun *run, gsize which);
    void (*restart)(SjNode *node, SjRun *run);
    void (*view)(const SjNode *node, const SjRun *run, SjBlockView *view);
    /* As it will be at `time` if nothing happens. false if something sets a bound to it. */
    bool (*backlog)(const SjNode *node, SjTime time, SjBacklog *backlog);
    /* For a block that moves things; see engine/positions.h. It changes nothing. */
    void (*locate)(const SjNode *node, const SjRun *run, SjPositions *positions);
};

/* The first results of every block with an item input and output. */
#define SJ_FLOW_RESULTS                                                                            \
    { "entered",                                                                                   \
      "Entered",                                                                                   \
      SJ_COUNTER,                                                                                  \
      SJ_MEASURE_ITEMS,                                                                            \
      "Items that came in.",                                                                       \
      offsetof(SjNode, entered) },                                                                 \
    {                                                                                              \
        "left", "Left", SJ_COUNTER, SJ_MEASURE_ITEMS, "Items that left, by any output.",           \
            offsetof(SjNode, left)                                                                 \
    }

/* The connectors of a block with one way in and one way out. */
extern const SjConnectorSpec sj_through_connectors[];
/* The results of a block that only counts what passes. */
extern const SjResultSpec sj_flow_results[];
/* The connectors and results of a block whose state begins as an SjFormulaNode does. */
extern const SjConnectorSpec sj_value_connectors[];
extern const SjResultSpec sj_value_results[];

/* The state of a run. Blocks reach it through the functions of the headers that include this. */
#pragma once

#include "base/bitset.h"
#include "engine/executive.h"
#include "engine/heap.h"
#include "engine/plan.h"
#include "engine/run.h"
#include "engine/slab.h"
#include "stats/headcount.h"
#include "stats/level.h"
#include "stats/observation.h"

typedef struct SjItem SjItem;
typedef struct SjWaiter SjWaiter;
typedef struct SjRunReporter SjRunReporter;
typedef struct SjEntrance SjEntrance;
typedef struct SjWatch SjWatch;

typedef enum {
    SJ_LIST_ROOM,      /* a block's places, or a pool's units */
    SJ_LIST_CONDITION, /* something that may turn for any cause */
    SJ_LIST_ENTRANCE,  /* these two are an arbiter's; see engine/arbiter.h */
    SJ_LIST_DEFERRED,
    SJ_LIST_PANEL /* it stands for many; see engine/wait-panel.h */
} SjListKind;

/* Those who were refused for one reason. See engine/wait.h. */
typedef struct {
    gint64 room; /* they are pulled only while this is above 0 */
    SjHeap awake;
    SjHeap asleep; /* refused although there was room; they rest until it is next woken */
    SjTask task;
    guint64 mark; /* the latest registration that used it */
    guint wakes;
    guint8 kind;   /* SjListKind */
    bool absolute; /* with no room, its block refuses every item */
    bool urgent;   /* it is among the lists whose conditions have changed */
} SjWaitList;

#define SJ_UNLIMITED (G_MAXINT64 / 2)

/* A block's reply to `wants`: one of these, or the number of the output on which it relays. */
enum { SJ_NEEDS = -1, SJ_REJECTS = -2 };

typedef struct {
    SjNode *node; /* nullptr if it is unwired */
    guint input;
} SjPort;

typedef int (*SjWants)(SjNode *node, SjRun *run, SjItem *item);

/* What every block's state begins with. A plain move needs only its first cache line. */
struct SjNode {
    SjWants wants;
    SjNode *quick; /* these three are set by tuning; see engine/tune.h */
    guint8 sure;
    bool direct;
    bool watched; /* something reads one of its outputs */
    bool touched;
    guint slot;
    gint64 entered;
    gint64 left;
    SjWaitList room;

    SjPort out; /* the first of `ports` */
    const SjPort *ports;
    const SjBehaviour *behaviour;
    const SjPlan *plan;
    SjNode *whole;     /* the block of which it is a part, or nullptr; observers see only wholes */
    SjWaiter *senders; /* all of a whole block's, waiting or not, so that they can be audited */
    SjWants own_wants; /* `wants` before tuning */
    guint n_feeders;   /* outputs that lead to it */
    guint8 tuned_at;
    bool calm; /* see engine/tune.h */
};

/* One step of a move that is being tried: a block that relayed `wants`. */
typedef struct {
    SjNode *node;
    union {
        SjValue value;
        gpointer record;
    } note; /* for the block's own `taken` and `rejected` */
    guint output;
    guint n_undos; /* the journal as the block found it... */
    guint n_draws; /* ...and as it left it */
    guint n_reasons;
} SjStep;

/* A word that was changed during a try, and what is to be done if the move takes effect. */
typedef struct SjUndo SjUndo;
struct SjUndo {
    gpointer word;
    guint64 old;
    void (*commit)(SjRun *run, SjItem *item, const SjUndo *undo); /* may be nullptr */
    gint64 amount;                                                /* the rest is for `commit` */
    double value;
    const SjNode *node;
};

typedef struct {
    guint site;
    guint given_up_at; /* 1 + the step that left the branch on which it was used, or 0 */
    double drawn;
} SjDraw;

/* Something to wait on: a list, or else a time. */
typedef struct {
    SjWaitList *list;
    union {
        SjTime time;
        struct { /* if the list is a panel's */
            guint from;
            guint end;
        };
    };
    bool refused;    /* as against merely read */
    SjEntrance *via; /* the last that the item passed on its way there, or nullptr */
} SjReason;

#define SJ_STACK(type)                                                                             \
    struct {                                                                                       \
        type *at;                                                                                  \
        guint count;                                                                               \
        guint room;                                                                                \
    }

/* The move that is being tried, and its journal. See engine/move.h. */
typedef struct {
    bool journaled;       /* something below is not as a move finds it */
    bool sure;            /* nothing can refuse it, so what the block being asked does is final */
    bool retry;           /* its sender was refused before */
    bool insists;         /* it gave way to others before, and does not do so again */
    bool depends_on_item; /* so far, another item might have fared otherwise */
    bool knows_panels;    /* this or an earlier move has named one among its reasons */
    guint input;          /* by which the item reaches the block that is asked */
    gint64 n_releases;    /* of units, so far; it goes through the journal */
    SjTime waited; /* by an item that changes lines; the next queue adds it to its own wait */
    SjStep step;   /* being made */
    SJ_STACK(SjStep) steps;
    SJ_STACK(SjUndo) undos;
    guint n_sender_undos;
    SJ_STACK(SjDraw) draws; /* those used, in order, and then those kept from earlier tries */
    guint n_used_draws;
    SJ_STACK(SjReason) reasons;
    guint n_deciding; /* reads after this many reasons decided nothing */
    SjNode *from;     /* this and the rest are kept only in a careful run */
    guint output;
    guint64 item;
    const SjValue *attributes; /* the item's */
    guint64 number;
} SjMove;

/* A live output that something reads. See engine/values.h. */
typedef struct {
    SjValue value; /* as expressions see it */
    SjValue announced;
    guint64 evaluation; /* of a formula: the one in which `tentative` was worked out */
    SjValue tentative;
    bool stirred; /* those who wait must try again even if it is as announced */
    SjWatch *watches;
    SjWaitList waiting;
} SjCell;

/* A wake-up at the rank of calendars. */
typedef struct SjTimer SjTimer;
struct SjTimer {
    SjHeapNode due;
    void (*ring)(SjRun *run, SjTimer *timer); /* it must move no item */
};

/* A block whose settings can change. */
typedef struct {
    SjNode *node;
    SjTimer timer;
} SjLive;

/* How an item leaves the model. One that is absorbed has become part of another for good. */
typedef enum { SJ_FATE_EXITED, SJ_FATE_LOST, SJ_FATE_ABSORBED, SJ_N_FATES } SjFate;

typedef struct SjCensus SjCensus;

struct SjRun {
    SjNode model; /* the model as a block: it has `stop`, the timers and `items` */
    SjHeadcount items;

    SjEval eval;    /* `eval.now` is the clock */
    gint64 steps;   /* left before the run looks up from its work */
    SjTime horizon; /* work that is due up to here needs no second thought */
    bool careful;   /* it has an observer or cells, so some blocks are seen */
    guint8 tunings; /* see engine/tune.h */
    guint8 tuning_depth;
    bool heeds_thresholds;
    bool unsettled;   /* outputs may have changed since live settings were brought up to date */
    bool tentative;   /* some cells are not as announced */
    bool notes_reads; /* the evaluation under way is part of a try */
    guint64 n_events;
    guint64 event_hash; /* of the time and tag of each, in order */
    guint64 n_moves;
    guint64 n_items; /* numbered so far */
    gint64 n_gone[SJ_N_FATES];
    SjSlab spare_items;
    guint n_attributes;
    struct { /* see engine/item.h; all in bytes */
        char *at;
        guint32 spare;
        guint32 size;
        gsize room;
    } sides;
    SjExecutive executive;
    SjMove move;

    const SjItem *subject; /* the item of the evaluation under way */
    guint64 evaluation;
    guint64 sequence; /* orders things that happen at one instant */
    SjCell *cells;
    SjLive *live;
    SjBitset stale; /* of `live` */
    guint n_stale;
    guint8 *staleness; /* likewise; see engine/values.c */
    SJ_STACK(SjNode *) touched;
    SjHeap timers;
    SjHeap urgent_lists;
    SjTask urgent_task;
    SjWaitList alarmed;           /* senders whose time has come */
    SjWaitList each_event;        /* senders refused by a setting that is checked at each event */
    SJ_STACK(SjReason) entrances; /* at which the waiter that is being pulled stood */
    SjSlab spare_waits;
    SjSlab spare_alarms;
    SjSlab spare_urgent;
    SjSlab spare_extras;
    SjSlab spare_layers;

    SjProgram *program;
    SjArena *arena;
    char *memory; /* the blocks' states */
    guint replication;
    SjRunState state;
    bool stopped; /* by `stop` */
    SjTime until; /* the bounds that the caller has set */
    guint64 last_event;
    SjTime latest_event; /* its time, in a run that checks settings at each event */
    guint n_sources;     /* that are not spent */
    guint64 n_allocated_items;
    SjObserver observer;
    SjDiagnostics *diagnostics;
    GHashTable *warned;

    SjTime results_from; /* SJ_NEVER during the warm-up */
    gint64 *baselines;   /* of the counters at the end of the warm-up */
    const double *results;
    SjCensus *census; /* see engine/growth.h */
    SjTime census_at;
    SjTimer input_timer;      /* see engine/steering.h */
    guint n_inputs;           /* taken so far */
    SjRunReporter *reporters; /* one for each of the program's reports */

    struct {
        SjTime instant; /* at which the count began */
        gint64 steps;
        gint64 next_check;
        double items; /* that may fairly be on the move at this instant */
        guint64 n_moves;
        guint idle_calendar_events;
        double searched_items; /* in the model at the latest search for deadlocks */
    } progress;
};

static inline SjTime sj_now(const SjRun *run)
{
    return run->eval.now;
}

/* Whether nothing is waiting to be done at this instant but what is in Next Times. */
static inline bool sj_run_is_quiet(const SjRun *run)
{
    return !(run->executive.occupied | run->unsettled);
}

static inline SjRun *sj_run_of_eval(SjEval *eval)
{
    return SJ_CONTAINER(eval, SjRun, eval);
}

/* The state of a block in a run. It has a fixed address, and is zeroed before `start`. */
static inline SjNode *sj_run_node(SjRun *run, const SjPlan *plan)
{
    return plan == run->model.plan ? &run->model : (SjNode *)(gpointer)(run->memory + plan->offset);
}

static inline gpointer sj_node_field(SjNode *node, gsize offset)
{
    return (char *)node + offset;
}

static inline const SjPort *sj_node_port(const SjNode *node, guint output)
{
    return output == 0 ? &node->out : &node->ports[output];
}

/* Makes `part`, which lies in the state of `whole`, a block of the plan's type. */
void sj_node_init_part(SjRun *run, SjNode *part, const SjPlan *plan, SjNode *whole,
                       const SjPort *ports);

/* Memory that lasts as long as the run. Zeroed. */
#define sj_run_alloc(run, type, count) sj_arena_array((run)->arena, type, count)

gpointer sj_stack_grow(gpointer at, guint *room, gsize size);

#define SJ_PUSH(stack, ...)                                                                        \
    do {                                                                                           \
        if (SJ_UNLIKELY((stack).count == (stack).room))                                            \
            (stack).at = sj_stack_grow((stack).at, &(stack).room, sizeof(typeof(*(stack).at)));    \
        (stack).at[(stack).count++] = __VA_ARGS__;                                                 \
    } while (0)

/* Stops the run with an error, unless it has one. The caller goes on with some harmless value, and
 * the run ends as soon as it returns to the Executive. `setting` may be nullptr. */
void sj_run_fail(SjRun *run, const SjNode *node, const SjSetting *setting, const char *code,
                 const char *format, ...) G_GNUC_PRINTF(5, 6);

/* Warns once for each block and code, which is a literal. */
void sj_run_warn(SjRun *run, const SjNode *node, const char *code, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Tells the observer, who must be listening, of a message that is not about a move. */
void sj_run_tell(SjRun *run, SjMessageKind kind, guint from, guint to);

/* As sj_post(), for the slot whose event is under way. */
static inline void sj_post_again(SjRun *run, SjTime time)
{
    run->executive.time_array[run->executive.woken] = time;
}

/* Posts the time at which one of the block's slots is next due, or SJ_NEVER. */
static inline void sj_post(SjRun *run, const SjNode *node, guint slot, SjTime time)
{
    sj_executive_post(&run->executive, node->slot + slot, time);
}

/* A queue, an activity and a release in one block. Its state has a queue and an activity as parts,
 * and its descriptor is made from theirs, so it follows their rules to the letter. Items go from
 * the block's own node to the queue, and every way out leads through `door`, which releases. */
#include "blocks/flow/workstation.h"

#include "blocks/flow/activity.h"
#include "blocks/flow/queue.h"
#include "blocks/resources/pool.h"

constexpr int MOST_SPECS = 40;

extern const SjBlockType sj_queue_type, sj_activity_type;

typedef struct {
    SjNode node;
    SjQueue queue;
    SjActivity activity;
    SjNode door;
} Workstation;

typedef struct {
    SjPlan queue;
    SjPlan activity;
} Parts;

static guint n_queue_settings;

static void prepare(SjCompiler *compiler, SjPlan *plan)
{
    Parts *parts = sj_compiler_alloc(compiler, Parts, 1);
    parts->queue = parts->activity = *plan;
    parts->activity.settings += n_queue_settings;
    parts->activity.tables += SJ_QUEUE_N_TABLES;
    bool sends_displaced =
        parts->activity.settings[SJ_ACTIVITY_ON_PREEMPT]->choice == SJ_ON_PREEMPT_LEAVE;
    parts->activity.n_links = sends_displaced ? 2 : 1;
    parts->queue.n_links -= sends_displaced ? 1 : 0;
    parts->queue.type = &sj_queue_type;
    parts->activity.type = &sj_activity_type;
    sj_queue_type.behaviour->prepare(compiler, &parts->queue);
    sj_activity_behaviour.prepare(compiler, &parts->activity);
    plan->n_timeout_slots = parts->queue.n_slots;
    plan->prepared = parts;
}

static int relay(SjNode *node, SjRun *run, SjItem *item)
{
    return 0;
}

static int relay_surely(SjNode *node, SjRun *run, SjItem *item)
{
    return sj_move_may_hand_on(run, node) ? sj_move_hand_on(run, node, 0, item) : 0;
}

/* Its inputs are numbered as the block's outputs are. */
static int open_door(SjNode *node, SjRun *run, SjItem *item)
{
    const SjNode *queue = &SJ_CONTAINER(node, Workstation, door)->queue.node;
    int output = (int)run->move.input;
    /* One that leaves from the queue has taken nothing, even if it was here earlier in this move.
     */
    if (output == 0 || output >= (int)queue->plan->n_links)
        sj_pools_stage_release_all(run, item, queue);
    return output;
}

static int open_door_surely(SjNode *node, SjRun *run, SjItem *item)
{
    if (!sj_move_may_hand_on(run, node))
        return open_door(node, run, item);
    sj_pools_release_all_now(run, item, &SJ_CONTAINER(node, Workstation, door)->queue.node);
    return sj_move_hand_on(run, node, 0, item);
}

/* As for a release block, units go back with no journal only before a block that is direct. */
static void tune_door(SjNode *node, SjRun *run)
{
    const SjNode *queue = &SJ_CONTAINER(node, Workstation, door)->queue.node;
    const SjTable *needs = &queue->plan->tables[SJ_QUEUE_NEEDS];
    for (guint row = 0; row < needs->n_rows; row++) {
        const SjPlan *pool = sj_table_setting(needs, row, SJ_NEED_POOL)->block;
        if (!sj_pool_is_plain((SjPool *)sj_run_node(run, pool)) ||
            !sj_tune_next(run, node, 0)->direct)
            return;
    }
    if (sj_tune_as_sure(run, node, 1))
        node->wants = open_door_surely;
}

static void start_part(SjRun *run, SjNode *whole, SjNode *part, const SjPlan *plan, guint slot,
                       const SjPort *ports)
{
    SjPlan *own = sj_arena_copy(run->arena, plan, sizeof *plan);
    own->live = whole->plan->live;
    own->slot = slot;
    sj_node_init_part(run, part, own, whole, ports);
    part->behaviour->start(part, run);
}

static void start(SjNode *node, SjRun *run)
{
    static const SjBehaviour door_behaviour = { .tune = tune_door, .wants = open_door };
    Workstation *station = (Workstation *)node;
    const Parts *parts = node->plan->prepared;
    station->door = (SjNode){
        .wants = open_door,
        .out = node->out,
        .watched = node->watched,
        .behaviour = &door_behaviour,
        .plan = node->plan,
        .ports = node->ports,
        .whole = node,
    };

    SjPort *ports = sj_run_alloc(run, SjPort, parts->queue.n_links + 2);
    SjPort *work_ports = ports + parts->queue.n_links;
    ports[SJ_QUEUE_OUT].node = &station->activity.node;
    for (guint output = 1; output < parts->queue.n_links; output++)
        ports[output] = (SjPort){ &station->door, output };
    work_ports[SJ_ACTIVITY_OUT] = (SjPort){ &station->door, 0 };
    work_ports[SJ_ACTIVITY_PREEMPTED] = (SjPort){ &station->door, parts->queue.n_links };
    start_part(run, node, &station->activity.node, &parts->activity, node->slot, work_ports);
    start_part(run, node, &station->queue.node, &parts->queue, node->plan->timeout_slot, ports);
    node->out = (SjPort){ &station->queue.node, 0 };
    station->activity.node.n_feeders = 1;
}

static void tune(SjNode *node, SjRun *run)
{
    Workstation *station = (Workstation *)node;
    sj_tune_part(run, &station->door);
    sj_tune_part(run, &station->activity.node);
    sj_tune_part(run, &station->queue.node);
    if (sj_tune_as_sure(run, node, 1))
        node->wants = relay_surely;
}

static void clear(SjNode *node)
{
    sj_queue_type.behaviour->clear(&((Workstation *)node)->queue.node);
    sj_activity_behaviour.clear(&((Workstation *)node)->activity.node);
}

static void changed(SjNode *node, SjRun *run, bool inputs)
{
    Workstation *station = (Workstation *)node;
    sj_activity_behaviour.changed(&station->activity.node, run, inputs);
    SjTime changes_at = run->eval.changes_at;
    sj_queue_type.behaviour->changed(&station->queue.node, run, inputs);
    run->eval.changes_at = MIN(run->eval.changes_at, changes_at);
}

static void list_items(SjNode *node, GPtrArray *items)
{
    Workstation *station = (Workstation *)node;
    sj_queue_type.behaviour->list_items(&station->queue.node, items);
    sj_activity_behaviour.list_items(&station->activity.node, items);
}

static void mark_items(SjNode *node, SjRun *run, SjItemMarks *marks)
{
    sj_queue_mark_items(&((Workstation *)node)->queue.node, run, marks);
    sj_activity_behaviour.mark_items(&((Workstation *)node)->activity.node, run, marks);
}

static void explain(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    Workstation *station = (Workstation *)question->node;
    SjQuestion part = *question;
    if (question->subject != &station->activity.node.room) {
        part.node = &station->queue.node;
        sj_queue_explain(inquiry, run, &part, reply);
        reply->in_order = false;
    }
    if (question->subject == &station->activity.node.room || question->topic == SJ_ASK_WAITS) {
        part.node = &station->activity.node;
        sj_activity_explain(inquiry, run, &part, reply);
    }
}

static double figure(SjNode *node, SjRun *run, gsize which)
{
    return sj_activity_behaviour.figure(&((Workstation *)node)->activity.node, run, which);
}

static void restart(SjNode *node, SjRun *run)
{
    sj_activity_behaviour.restart(&((Workstation *)node)->activity.node, run);
}

static void view(const SjNode *node, const SjRun *run, SjBlockView *view)
{
    const Workstation *station = (const Workstation *)node;
    sj_activity_behaviour.view(&station->activity.node, run, view);
    view->waiting = (gint64)station->queue.length.value;
    view->count = station->door.left;
}

static bool backlog(const SjNode *node, SjTime time, SjBacklog *backlog)
{
    return sj_queue_type.behaviour->backlog(&((const Workstation *)node)->queue.node, time,
                                            backlog);
}

static void outline(const SjPlan *plan, SjOutline *outline)
{
    const Parts *parts = plan->prepared;
    guint first_use = outline->uses->len;
    sj_queue_type.behaviour->outline(&parts->queue, outline);
    for (guint i = first_use; i < outline->uses->len; i++)
        g_array_index(outline->uses, SjUnitsUse, i).action = SJ_UNITS_BORROW;
    bool serves_all = outline->shares[SJ_QUEUE_OUT] > 0;
    outline->shares[SJ_QUEUE_OUT] = 0;
    if (serves_all)
        sj_activity_behaviour.outline(&parts->activity, outline);
}

static const SjBehaviour behaviour = {
    .size = sizeof(Workstation),
    .outline = outline,
    .n_slots = 1,
    .rank = SJ_RANK_WORK,
    .prepare = prepare,
    .is_impartial = true,
    .start = start,
    .tune = tune,
    .clear = clear,
    .changed = changed,
    .wants = relay,
    .list_items = list_items,
    .explain = explain,
    .mark_items = mark_items,
    .figure = figure,
    .restart = restart,
    .view = view,
    .backlog = backlog,
};

/* The descriptor */

static SjSettingSpec settings[MOST_SPECS];
static SjTableSpec tables[MOST_SPECS];
static SjConnectorSpec connectors[MOST_SPECS];
static SjResultSpec results[MOST_SPECS] = {
    { "entered", "Entered", SJ_COUNTER, SJ_MEASURE_ITEMS, "Items that came in.",
      offsetof(SjNode, entered) },
    { "left", "Left", SJ_COUNTER, SJ_MEASURE_ITEMS, "Items that left, by any output.",
      offsetof(Workstation, door.left) },
};

/* Copies the entries of `from`, after the first `skip`, to the end of the static array `to`. */
#define APPEND(to, from, skip)                                                                     \
    for (guint end = 0, next = (skip); (from)[next].name; end++) {                                 \
        g_assert(end + 1 < MOST_SPECS);                                                            \
        if (!(to)[end].name)                                                                       \
            (to)[end] = (from)[next++];                                                            \
    }

static void add_results(const SjBlockType *part, gsize offset)
{
    guint first = 0;
    while (results[first].name)
        first++;
    APPEND(results, part->results, 2)
    for (SjResultSpec *result = &results[first]; result->name; result++) {
        result->offset += result->kind == SJ_FIGURE ? 0 : offset;
        if (part == &sj_queue_type && g_str_equal(result->name, "length")) {
            result->name = "waiting";
            result->title = "Waiting";
        } else if (g_str_equal(result->name, "length")) {
            result->name = "serving";
            result->title = "In service";
        } else if (g_str_equal(result->name, "stay")) {
            result->title = "Time in service";
        }
    }
}

const SjBlockType *sj_workstation_type(void)
{
    static const SjBlockType type = {
        .name = "workstation",
        .title = "Workstation",
        .family = SJ_FAMILY_FLOW,
        .role = SJ_RESIDENCE,
        .summary = "Queue, need, work and release in one",
        .help =
            "Items wait as in a queue, take what they need from pools, are worked on as in an "
            "activity, and give the units back as they leave. To let the pools alone say how many "
            "are served at once, make the capacity unlimited.",
        .keywords = "server station process seize delay release machine",
        .settings = settings,
        .tables = tables,
        .connectors = connectors,
        .results = results,
        .behaviour = &behaviour,
    };
    APPEND(settings, sj_queue_type.settings, 0)
    for (; settings[n_queue_settings].name; n_queue_settings++)
        settings[n_queue_settings].flags =
            (settings[n_queue_settings].flags & ~(guint)SJ_SETTING_KEY) | SJ_SETTING_ADVANCED;
    settings[SJ_QUEUE_ORDER].flags &= ~(guint)SJ_SETTING_ADVANCED;
    settings[SJ_QUEUE_KEY].flags &= ~(guint)SJ_SETTING_ADVANCED;
    settings[--n_queue_settings] = (SjSettingSpec){}; /* one mark for ties serves both */
    settings[SJ_QUEUE_CAPACITY].name = "places";
    settings[SJ_QUEUE_CAPACITY].title = "Places to wait";
    APPEND(settings, sj_activity_type.settings, 0)
    APPEND(tables, sj_queue_type.tables, 0)
    tables[SJ_QUEUE_N_TABLES] = (SjTableSpec){}; /* one table of reports serves both */
    APPEND(tables, sj_activity_type.tables, 0)
    APPEND(connectors, sj_queue_type.connectors, 0)
    APPEND(connectors, sj_activity_type.connectors, 2)
    connectors[1].help = sj_activity_type.connectors[1].help;
    add_results(&sj_queue_type, offsetof(Workstation, queue));
    add_results(&sj_activity_type, offsetof(Workstation, activity));
    return &type;
}

/* Some ways of choosing rank the inputs, and leave the rest to an arbiter. The others have a door
 * at each input, and keep at most one open. */
#include "blocks/routing/select-in.h"

#include "base/number.h"
#include "blocks/routing/row-watch.h"
#include "engine/arbiter.h"

/* By chance, the inputs run a race of exponential clocks for each item that passes. Whichever of
 * them have an item, each then wins in proportion to its weight. */
typedef struct {
    gint64 race; /* the items that had passed when it was drawn, plus one */
    double drawn;
} Clock;

typedef struct {
    const SjRowReads *reads;
    guint site;
} Prepared;

typedef struct {
    SjNode node;
    guint by;
    guint64 turn;
    SjArbiter arbiter;
    SjRowWatch *rows; /* with many inputs, if their priorities or weights can be watched */
    Clock *clocks;    /* with few; else the arbiter has a `race`... */
    gint64 raced_at;  /* ...which began when this many items had passed */
    SjWaitList *doors;
    guint open; /* the number of inputs if none is */
} SelectIn;

static double evaluate_cell(SjNode *node, SjRun *run, guint input, guint column, double blank)
{
    const SjSetting *cell = sj_table_setting(&node->plan->tables[0], input, column);
    return cell ? sj_evaluate(run, node, cell, nullptr) : blank;
}

static double rank_by_priority(SjNode *node, SjRun *run, guint input)
{
    return evaluate_cell(node, run, input, PRIORITY, input + 1);
}

static void renew_priority(gpointer data, SjRun *run, guint input)
{
    SelectIn *select = data;
    const SjSetting *cell = sj_table_setting(&select->node.plan->tables[0], input, PRIORITY);
    sj_rivals_set_rank(select->arbiter.rivals, input,
                       cell ? sj_evaluate_aside(run, cell->expr, nullptr) : input + 1);
}

static bool catch_up(SjNode *node, SjRun *run)
{
    return sj_row_watch_catch_up(((SelectIn *)node)->rows, run, renew_priority, node);
}

static double rank_by_turn(SjNode *node, SjRun *run, guint input)
{
    guint turn = (guint)((SelectIn *)node)->turn;
    return input >= turn ? input : input + node->plan->n_inputs;
}

static SjStream *stream_of(const SjNode *node, SjRun *run)
{
    return &run->eval.sites[((const Prepared *)node->plan->prepared)->site].stream;
}

static double weigh(SjNode *node, SjRun *run, guint input)
{
    return evaluate_cell(node, run, input, WEIGHT, 1);
}

static inline double time_of(SjNode *node, SjRun *run, guint input, double clock)
{
    double weight = weigh(node, run, input);
    return weight > 0 ? clock / weight : INFINITY;
}

static double rank_by_chance(SjNode *node, SjRun *run, guint input)
{
    Clock *clock = &((SelectIn *)node)->clocks[input];
    if (clock->race != node->left + 1)
        *clock = (Clock){ node->left + 1, sj_standard_exponential(stream_of(node, run)) };
    return time_of(node, run, input, clock->drawn);
}

static double rank_in_race(SjNode *node, SjRun *run, guint input)
{
    return time_of(node, run, input, sj_race_clock(((SelectIn *)node)->arbiter.race, input));
}

static void doubt_weight(gpointer race, SjRun *run, guint input)
{
    sj_bitset_add(&((SjRace *)race)->doubtful, input);
}

static bool catch_up_with_race(SjNode *node, SjRun *run)
{
    SelectIn *select = (SelectIn *)node;
    SjRace *race = select->arbiter.race;
    if (select->raced_at != node->left)
        sj_race_restart(race);
    select->raced_at = node->left;
    return select->rows && sj_row_watch_catch_up(select->rows, run, doubt_weight, race);
}

static guint input_numbered(SjNode *node, SjRun *run, double number)
{
    guint count = node->plan->n_inputs;
    if (number > count) {
        char text[SJ_NUMBER_SIZE];
        sj_run_fail(run, node, node->plan->settings[VALUE], "bad-value",
                    "it is %s, but the inputs are numbered 1 to %u, and 0 shuts them all",
                    sj_number_brief(text, number, 12), count);
    }
    return number >= 1 && number <= count ? (guint)number - 1 : count;
}

/* Returns the door that it has opened, or nullptr. */
static SjWaitList *open_only(SelectIn *select, guint input)
{
    if (input == select->open)
        return nullptr;
    if (select->open < select->node.plan->n_inputs)
        select->doors[select->open].room = 0;
    select->open = input;
    if (input == select->node.plan->n_inputs)
        return nullptr;
    select->doors[input].room = 1;
    return &select->doors[input];
}

static void changed(SjNode *node, SjRun *run, bool inputs)
{
    const SjSetting *value = node->plan->settings[VALUE];
    if (!value)
        return;
    guint input = input_numbered(node, run, sj_evaluate(run, node, value, nullptr));
    SjWaitList *door = open_only((SelectIn *)node, input);
    if (door)
        sj_wait_list_alert(run, door);
}

static guint open_in_try(SelectIn *select, SjRun *run)
{
    SjNode *node = &select->node;
    if (select->by == BY_STRICT_TURN)
        return (guint)select->turn;
    if (!run->tentative)
        return select->open;
    return input_numbered(node, run, sj_decide(run, node, node->plan->settings[VALUE], nullptr));
}

static int wants(SjNode *node, SjRun *run, SjItem *item)
{
    SelectIn *select = (SelectIn *)node;
    guint input = run->move.input;
    if (select->doors && input != open_in_try(select, run))
        return sj_move_refuse(run, &select->doors[input]);
    if (!select->doors && sj_arbiter_defers(&select->arbiter, run, input))
        return SJ_REJECTS;
    if (select->by == BY_TURN || select->by == BY_STRICT_TURN) {
        sj_move_save(run, &select->turn);
        select->turn = input + 1 < node->plan->n_inputs ? input + 1 : 0;
    }
    run->move.step.note.value = input;
    return 0;
}

static int rejected(SjNode *node, SjRun *run, SjItem *item, const SjStep *step)
{
    SelectIn *select = (SelectIn *)node;
    if (!select->doors)
        sj_arbiter_rejected(&select->arbiter, run, (guint)step->note.value, step->n_reasons);
    return SJ_REJECTS;
}

static void taken(SjNode *node, SjRun *run, SjItem *item, const SjStep *step)
{
    SelectIn *select = (SelectIn *)node;
    SjWaitList *door =
        select->by == BY_STRICT_TURN ? open_only(select, (guint)select->turn) : nullptr;
    if (door)
        sj_wait_list_wake(run, door);
}

static bool has_priorities(const SjPlan *plan)
{
    const SjTable *table = &plan->tables[0];
    for (guint row = 0; row < table->n_rows; row++) {
        if (sj_table_setting(table, row, PRIORITY))
            return true;
    }
    return false;
}

/* nullptr unless there are many, and all can be watched. */
static const SjRowReads *reads_of_column(SjCompiler *compiler, const SjTable *table, guint column)
{
    if (table->n_rows < SJ_MANY_ROWS)
        return nullptr;
    bool *is_watched = sj_compiler_alloc(compiler, bool, table->n_rows);
    for (guint row = 0; row < table->n_rows; row++) {
        is_watched[row] = sj_row_can_be_watched(sj_table_setting(table, row, column));
        if (!is_watched[row])
            return nullptr;
    }
    return sj_row_reads_new(compiler, is_watched, table->n_rows);
}

static void prepare(SjCompiler *compiler, SjPlan *plan)
{
    Prepared *prepared = sj_compiler_alloc(compiler, Prepared, 1);
    plan->prepared = prepared;
    if (plan->settings[BY]->choice == BY_CHANCE) {
        prepared->reads = reads_of_column(compiler, &plan->tables[0], WEIGHT);
        prepared->site = sj_compiler_add_site(compiler, plan, "chance");
    } else if (has_priorities(plan)) {
        prepared->reads = reads_of_column(compiler, &plan->tables[0], PRIORITY);
    }
}

static void start_arbiter(SelectIn *select, SjRun *run)
{
    static const SjRankInput ranks[] = { rank_by_priority, rank_by_turn, rank_by_chance };
    const SjPlan *plan = select->node.plan;
    const SjRowReads *reads = ((const Prepared *)plan->prepared)->reads;
    SjArbiter *arbiter = &select->arbiter;
    sj_arbiter_init(arbiter, run, &select->node, ranks[select->by]);
    select->rows = reads ? sj_row_watch_new(reads, run) : nullptr;
    if (select->by == BY_CHANCE && plan->n_inputs < SJ_MANY_ROWS) {
        select->clocks = sj_run_alloc(run, Clock, plan->n_inputs);
    } else if (select->by == BY_CHANCE) {
        arbiter->race = sj_race_new(run, plan->n_inputs, stream_of(&select->node, run));
        arbiter->rank = rank_in_race;
        arbiter->weigh = weigh;
        arbiter->catch_up = catch_up_with_race;
    } else if (!has_priorities(plan)) {
        arbiter->best = &select->turn; /* which by priority is always the first */
    } else if (reads) {
        arbiter->rivals = sj_rivals_new(run, plan->n_inputs);
        arbiter->catch_up = catch_up;
    }
}

static void start(SjNode *node, SjRun *run)
{
    SelectIn *select = (SelectIn *)node;
    guint count = node->plan->n_inputs;
    select->by = node->plan->settings[BY]->choice;
    select->open = count;
    if (select->by <= BY_CHANCE) {
        start_arbiter(select, run);
        return;
    }
    select->doors = sj_run_alloc(run, SjWaitList, count);
    for (guint input = 0; input < count; input++) {
        sj_wait_list_init(&select->doors[input], node,
                          select->by == BY_VALUE ? SJ_LIST_CONDITION : SJ_LIST_ROOM);
        select->doors[input].room = 0;
    }
    if (select->by == BY_STRICT_TURN)
        open_only(select, 0);
}

static void clear(SjNode *node)
{
    sj_arbiter_clear(&((SelectIn *)node)->arbiter);
}

/* Only its doors refuse; at an arbiter's entrance, that is for the blocks beyond. */
static void explain(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    const SelectIn *select = (SelectIn *)question->node;
    const SjPlan *plan = select->node.plan;
    SjWords *words = sj_words(inquiry);
    if (question->topic != SJ_ASK_REFUSAL)
        return;
    if (select->by == BY_STRICT_TURN) {
        reply->cause = SJ_CAUSE_SHORT;
        sj_lead_to_supply(inquiry, question->node, select->open);
        if (words)
            sj_say(words, "'%s' waits for an item to pass input %u, whose turn it is", plan->id,
                   select->open + 1);
        return;
    }
    reply->cause = SJ_CAUSE_CLOSED;
    sj_lead_to_setting(inquiry, plan->settings[VALUE], nullptr, SJ_TOLD);
    if (words) {
        sj_say(words, "input %u of '%s' is closed",
               (guint)((const SjWaitList *)question->subject - select->doors) + 1, plan->id);
        sj_say_setting(words, run, plan->settings[VALUE], nullptr);
    }
}

static void view(const SjNode *node, const SjRun *run, SjBlockView *view)
{
    const SelectIn *select = (const SelectIn *)node;
    view->has_value = select->doors && select->open < node->plan->n_inputs;
    view->value = view->has_value ? select->open + 1 : 0;
    view->closed = select->doors && !view->has_value;
}

static void outline(const SjPlan *plan, SjOutline *outline)
{
    guint by = plan->settings[BY]->choice;
    if (by == BY_PRIORITY || by == BY_TURN)
        sj_outline_pass(plan, outline);
}

const SjBehaviour sj_select_in_behaviour = {
    .size = sizeof(SelectIn),
    .prepare = prepare,
    .outline = outline,
    .start = start,
    .clear = clear,
    .changed = changed,
    .wants = wants,
    .rejected = rejected,
    .taken = taken,
    .explain = explain,
    .view = view,
};

#include "base/number.h"
#include "blocks/routing/openings.h"
#include "blocks/routing/row-index.h"
#include "blocks/routing/row-reasons.h"
#include "blocks/routing/weights.h"

enum { BY, VALUE };
enum { BY_CHANCE, BY_CONDITION, BY_VALUE, BY_LOWEST, BY_TURN, BY_FIRST_OPEN };
enum { WEIGHT, WHEN, KEY };

typedef struct {
    SjNode node;
    guint64 turn;
    SjRowIndex *index; /* with many branches, one of these two */
    SjOpenings *openings;
    SjRowReasons *reasons; /* with an index, from the first refusal on */
} SelectOut;

/* The note of a step by an index. */
enum { BY_EACH_ROW, BY_INDEX, BY_INDEX_WHILE_TENTATIVE };

static const SjTable *branches(const SjNode *node)
{
    return &node->plan->tables[0];
}

static void prepare(SjCompiler *compiler, SjPlan *plan)
{
    guint by = plan->settings[BY]->choice;
    if (by == BY_CHANCE)
        plan->prepared = sj_weights_prepare(compiler, plan, 0, WEIGHT);
    for (guint row = 0; by == BY_CONDITION && row + 1 < plan->tables[0].n_rows; row++) {
        if (!sj_table_setting(&plan->tables[0], row, WHEN)) {
            sj_compiler_report(compiler, SJ_ERROR, "missing-setting",
                               sj_compiler_row_place(compiler, plan, 0, row, "when"),
                               "give a condition: only the last branch may have none");
            return;
        }
    }
    if (by == BY_CONDITION || by == BY_LOWEST) {
        plan->prepared = sj_row_index_prepare(compiler, &plan->tables[0],
                                              by == BY_LOWEST ? KEY : WHEN, by == BY_CONDITION);
    }
}

static int by_chance(SjNode *node, SjRun *run, SjItem *item)
{
    return (int)sj_weights_choose(node->plan->prepared, run, node, item);
}

static int by_condition(SjNode *node, SjRun *run, SjItem *item)
{
    for (guint row = 0; row < branches(node)->n_rows; row++) {
        const SjSetting *when = sj_table_setting(branches(node), row, WHEN);
        if (!when || sj_decide(run, node, when, item) != 0)
            return (int)row;
    }
    sj_run_fail(run, node, sj_table_setting(branches(node), branches(node)->n_rows - 1, WHEN),
                "bad-value",
                "no branch's condition holds for item %" G_GUINT64_FORMAT
                "; end with a branch that has none",
                item->number);
    return SJ_REJECTS;
}

static int by_value(SjNode *node, SjRun *run, SjItem *item)
{
    const SjSetting *setting = node->plan->settings[VALUE];
    double number = sj_decide(run, node, setting, item);
    if (number >= 1 && number <= branches(node)->n_rows)
        return (int)number - 1;
    char text[SJ_NUMBER_SIZE];
    sj_run_fail(run, node, setting, "bad-value",
                "it is %s for item %" G_GUINT64_FORMAT ", but the branches are numbered 1 to %u",
                sj_number_brief(text, number, 12), item->number, branches(node)->n_rows);
    return SJ_REJECTS;
}

static int by_lowest(SjNode *node, SjRun *run, SjItem *item)
{
    guint best = 0;
    double lowest = INFINITY;
    for (guint row = 0; row < branches(node)->n_rows; row++) {
        double key = sj_decide(run, node, sj_table_setting(branches(node), row, KEY), item);
        if (key < lowest) {
            lowest = key;
            best = row;
        }
    }
    return (int)best;
}

/* Whose turn it is bears on a refused item, which therefore waits for the turn to change too. */
static int by_turn(SjNode *node, SjRun *run, SjItem *item)
{
    SelectOut *select = (SelectOut *)node;
    guint64 turn = select->turn;
    sj_move_refuse(run, &node->room);
    sj_move_save(run, &select->turn);
    select->turn = turn + 1 < branches(node)->n_rows ? turn + 1 : 0;
    return (int)turn;
}

static int by_first_open(SjNode *node, SjRun *run, SjItem *item)
{
    return 0;
}

/* Many branches. The reasons that a refused item waits on are named only once it is refused. */

static int by_each_row(SjNode *node, SjRun *run, SjItem *item)
{
    return node->plan->settings[BY]->choice == BY_LOWEST ? by_lowest(node, run, item)
                                                         : by_condition(node, run, item);
}

static int by_index(SjNode *node, SjRun *run, SjItem *item)
{
    guint row =
        run->observer.message ? SJ_NONE : sj_row_index_find(((SelectOut *)node)->index, run, item);
    if (row == SJ_NONE) {
        run->move.step.note.value = BY_EACH_ROW;
        return by_each_row(node, run, item);
    }
    run->move.step.note.value = run->tentative ? BY_INDEX_WHILE_TENTATIVE : BY_INDEX;
    return (int)row;
}

static void name_reads(SjRun *run, SjItem *item, const SjStep *step)
{
    SelectOut *select = (SelectOut *)step->node;
    const SjPlan *plan = select->node.plan;
    bool tentative = run->tentative, is_by_key = plan->settings[BY]->choice == BY_LOWEST;
    run->tentative = step->note.value == BY_INDEX_WHILE_TENTATIVE;
    if (!select->reasons)
        select->reasons =
            sj_row_reasons_new(run, step->node, branches(step->node), is_by_key ? KEY : WHEN);
    if (run->tentative && sj_row_index_reads_formula(plan->prepared))
        by_each_row(step->node, run, item);
    else
        sj_row_reasons_name(select->reasons, run, item,
                            is_by_key ? branches(step->node)->n_rows : step->output + 1);
    run->tentative = tentative;
}

/* The step's note is `from`. */
static int next_opening(SelectOut *select, SjRun *run, guint from)
{
    run->move.step.note.value = from;
    return (int)(run->observer.message ? from : sj_openings_next(select->openings, from));
}

static int by_openings(SjNode *node, SjRun *run, SjItem *item)
{
    return next_opening((SelectOut *)node, run, 0);
}

static void name_full_blocks(SjRun *run, SjItem *item, const SjStep *step)
{
    sj_openings_refuse(((SelectOut *)step->node)->openings, run, (guint)step->note.value,
                       step->output);
}

static G_GNUC_NO_INLINE int rejected_among_many(SelectOut *select, SjRun *run, SjItem *item,
                                                const SjStep *step)
{
    if (select->index) {
        if (step->note.value != BY_EACH_ROW)
            sj_move_name_late(run, item, step, name_reads);
        return SJ_REJECTS;
    }
    if (step->note.value < step->output)
        sj_move_name_late(run, item, step, name_full_blocks);
    return step->output + 1 < branches(&select->node)->n_rows
               ? next_opening(select, run, step->output + 1)
               : SJ_REJECTS;
}

static int rejected(SjNode *node, SjRun *run, SjItem *item, const SjStep *step)
{
    if (SJ_UNLIKELY(node->own_wants == by_index || node->own_wants == by_openings))
        return rejected_among_many((SelectOut *)node, run, item, step);
    bool has_next = node->own_wants == by_first_open && step->output + 1 < branches(node)->n_rows;
    return has_next ? (int)step->output + 1 : SJ_REJECTS;
}

static void taken(SjNode *node, SjRun *run, SjItem *item, const SjStep *step)
{
    sj_wait_list_wake(run, &node->room);
}

static void start(SjNode *node, SjRun *run)
{
    static int (*const ways[])(SjNode *, SjRun *, SjItem *) = {
        by_chance, by_condition, by_value, by_lowest, by_turn, by_first_open,
    };
    SelectOut *select = (SelectOut *)node;
    guint by = node->plan->settings[BY]->choice;
    node->wants = ways[by];
    node->room.kind = SJ_LIST_CONDITION;
    if (by == BY_FIRST_OPEN && branches(node)->n_rows >= SJ_MANY_ROWS) {
        select->openings = sj_openings_new(node, run);
        node->wants = by_openings;
    } else if (by != BY_CHANCE && node->plan->prepared) {
        select->index = sj_row_index_new(node->plan->prepared, run);
        node->wants = by_index;
    }
}

static void clear(SjNode *node)
{
    sj_openings_clear(((SelectOut *)node)->openings);
    sj_row_reasons_clear(((SelectOut *)node)->reasons);
}

static void tune(SjNode *node, SjRun *run)
{
    if (node->wants != by_turn)
        sj_tune_passing(node, run);
}

/* It is never the cause, but the turn changes if some item gets through. */
static void explain(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    const SelectOut *select = (SelectOut *)question->node;
    if (question->topic == SJ_ASK_REFUSAL)
        sj_lead_to_entry(inquiry, sj_node_port(&select->node, (guint)select->turn)->node);
}

static void outline(const SjPlan *plan, SjOutline *outline)
{
    guint by = plan->settings[BY]->choice, n_branches = plan->tables[0].n_rows;
    const double *totals = by == BY_CHANCE ? ((const SjWeights *)plan->prepared)->totals : nullptr;
    for (guint row = 0; row < n_branches; row++) {
        if (totals)
            outline->shares[row] =
                (totals[row] - (row > 0 ? totals[row - 1] : 0)) / totals[n_branches - 1];
        else if (by == BY_TURN)
            outline->shares[row] = 1.0 / n_branches;
    }
}

static const SjBehaviour behaviour = {
    .size = sizeof(SelectOut),
    .outline = outline,
    .prepare = prepare,
    .is_impartial = true,
    .start = start,
    .tune = tune,
    .clear = clear,
    .rejected = rejected,
    .taken = taken,
    .explain = explain,
};

static const SjChoice ways[] = {
    [BY_CHANCE] = { "chance", "Chance" },
    [BY_CONDITION] = { "condition", "First true condition" },
    [BY_VALUE] = { "value", "Branch number" },
    [BY_LOWEST] = { "lowest", "Lowest key" },
    [BY_TURN] = { "turn", "Each in turn" },
    [BY_FIRST_OPEN] = { "first-open", "First that takes it" },
    {},
};

static const SjSettingSpec settings[] = {
    [BY] = { "by", "Choose by", SJ_KIND_CHOICE, SJ_SETTING_KEY, "chance",
             "Only the first that takes it tries another branch when one refuses.",
             .choices = ways },
    [VALUE] = { "value", "Branch number", SJ_KIND_COUNT, SJ_SETTING_REQUIRED | SJ_SETTING_ITEM,
                nullptr, "From 1, such as item.route.", "by=value", "1" },
    {},
};

static const SjSettingSpec columns[] = {
    [WEIGHT] = { "weight", "Weight", SJ_KIND_AMOUNT, SJ_SETTING_ITEM, "1",
                 "Its chance is its share of all the weights.", "by=chance" },
    [WHEN] = { "when", "When", SJ_KIND_CONDITION, SJ_SETTING_LIVE | SJ_SETTING_ITEM, nullptr,
               "The first that is true is taken; the last may be left empty.", "by=condition" },
    [KEY] = { "key", "Key", SJ_KIND_NUMBER, SJ_SETTING_REQUIRED | SJ_SETTING_LIVE | SJ_SETTING_ITEM,
              nullptr, "Such as line1.length; the first of equals is taken.", "by=lowest", "0" },
    {},
};

static const SjTableSpec tables[] = {
    { "branch", "Branches", "One for each output.", columns, .least_rows = 1, .suggested_rows = 2 },
    {},
};

static const SjConnectorSpec connectors[] = {
    { "in", SJ_ITEM_INPUT, "Items come in here." },
    { "out", SJ_ITEM_OUTPUT, "Items that take this branch leave here.", .each_row = "branch" },
    {},
};

const SjBlockType sj_select_out_type = {
    .name = "select-out",
    .title = "Select out",
    .family = SJ_FAMILY_ROUTING,
    .role = SJ_PASSING,
    .summary = "Sends each item down one branch",
    .help =
        "Chooses a branch for each item. It never holds one: an item whose branch refuses it waits "
        "in the block before, and keeps what was drawn for it, so blocking never bends a "
        "probability.",
    .keywords = "decide branch route choose shortest split path",
    .settings = settings,
    .tables = tables,
    .connectors = connectors,
    .results = sj_flow_results,
    .behaviour = &behaviour,
};

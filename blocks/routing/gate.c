#include "engine/behaviour.h"

/* A gate that does not read the item knows whether it is open, and has room while it is. Those it
 * refused are pulled only while it stays so. */
static bool is_same_for_all(const SjNode *node)
{
    return !sj_setting_has(node->plan->settings[0], SJ_READS_ITEM);
}

static void start(SjNode *node, SjRun *run)
{
    node->room.kind = SJ_LIST_CONDITION;
}

static void changed(SjNode *node, SjRun *run, bool inputs)
{
    if (!is_same_for_all(node))
        return;
    bool was_open = node->room.room > 0;
    node->room.room = sj_evaluate(run, node, node->plan->settings[0], nullptr) != 0;
    if (!was_open)
        sj_wait_list_alert(run, &node->room);
}

static int wants(SjNode *node, SjRun *run, SjItem *item)
{
    bool open = is_same_for_all(node) && !run->tentative
                    ? node->room.room > 0
                    : sj_decide(run, node, node->plan->settings[0], item) != 0;
    return open ? 0 : sj_move_refuse(run, &node->room);
}

/* What a gate that reads the item depends on is among what the sender waits on. */
static void explain(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    const SjNode *node = question->node;
    SjWords *words = sj_words(inquiry);
    if (question->topic != SJ_ASK_REFUSAL)
        return;
    reply->cause = SJ_CAUSE_CLOSED;
    if (is_same_for_all(node))
        sj_lead_to_setting(inquiry, node->plan->settings[0], nullptr, SJ_TOLD);
    if (!words)
        return;
    sj_say(words, "'%s' is closed", node->plan->id);
    if (!is_same_for_all(node))
        sj_say(words, " to " SJ_ITEM_FORMAT, question->item->number);
    sj_say_condition(words, run, node->plan->settings[0], question->item);
}

static void view(const SjNode *node, const SjRun *run, SjBlockView *view)
{
    view->closed = node->room.room <= 0 || node->room.asleep;
}

static const SjBehaviour behaviour = {
    .size = sizeof(SjNode),
    .is_impartial = true,
    .heeds_only_turns = true,
    .start = start,
    .changed = changed,
    .wants = wants,
    .explain = explain,
    .view = view,
};

static const SjSettingSpec settings[] = {
    { "open", "Open when", SJ_KIND_CONDITION,
      SJ_SETTING_REQUIRED | SJ_SETTING_LIVE | SJ_SETTING_ITEM | SJ_SETTING_KEY, nullptr,
      "Such as time >= 8 h or line.length < 5; it may read the item.", .suggestion = "true" },
    {},
};

const SjBlockType sj_gate_type = {
    .name = "gate",
    .title = "Gate",
    .family = SJ_FAMILY_ROUTING,
    .role = SJ_PASSING,
    .summary = "Lets items pass on a condition",
    .help =
        "Refuses items while it is closed. They wait in the block before it, and pass at the very "
        "moment that it opens.",
    .keywords = "hold door valve condition wait until",
    .settings = settings,
    .connectors = sj_through_connectors,
    .results = sj_flow_results,
    .behaviour = &behaviour,
};

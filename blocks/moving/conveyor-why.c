/* Why items wait on a conveyor, or for it. */
#include "blocks/moving/conveyor.h"

static void why_off(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    const SjSetting *speed = question->node->plan->settings[SJ_CONVEYOR_SPEED];
    reply->cause = SJ_CAUSE_OFF;
    sj_lead_to_setting(inquiry, speed, nullptr, SJ_TOLD);
    if (sj_words(inquiry)) {
        sj_say(sj_words(inquiry), "'%s' has a speed of 0", question->node->plan->id);
        sj_say_setting(sj_words(inquiry), run, speed, nullptr);
    }
}

/* Returns how many things stop the belt. */
static gint64 lead_to_stops(SjInquiry *inquiry, SjNode *node)
{
    const SjConveyor *conveyor = (SjConveyor *)node;
    if (conveyor->carrier.down)
        sj_lead(inquiry, (SjQuestion){ sj_carrier_why_down, node }, SJ_TOLD);
    if (conveyor->speed == 0)
        sj_lead(inquiry, (SjQuestion){ why_off, node }, SJ_TOLD);
    return conveyor->carrier.down + (conveyor->speed == 0);
}

static void why_halted(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    reply->wanted = lead_to_stops(inquiry, question->node);
    sj_carrier_answer_halted(inquiry, run, question, reply);
}

static void why_held(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    const SjConveyor *conveyor = (SjConveyor *)question->node;
    SjWords *words = sj_words(inquiry);
    reply->since = conveyor->waiter.ready;
    if (words && words->item != question->item) {
        sj_say_waits(words, run, question->item);
    } else if (words) {
        sj_say(words, SJ_ITEM_FORMAT " has reached the end of '%s'", words->item->number,
               question->node->plan->id);
        words->joint = ", but ";
    }
    sj_lead_from_waiter(inquiry, &conveyor->waiter, question->item);
}

static SjQuestion held_question(SjNode *node)
{
    return (SjQuestion){ why_held, node, nullptr,
                         sj_belt_rider(&((SjConveyor *)node)->belt, 0)->item };
}

static void why_backed_up(SjInquiry *inquiry, SjRun *run, const SjQuestion *question,
                          SjReply *reply)
{
    sj_lead(inquiry, held_question(question->node), SJ_TOLD);
    if (sj_words(inquiry)) {
        sj_say(sj_words(inquiry),
               ((SjConveyor *)question->node)->belt.accumulates ? "'%s' is full"
                                                                : "'%s' is held up",
               question->node->plan->id);
    }
}

static void why_taken(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    const SjNode *node = question->node;
    const SjConveyor *conveyor = (const SjConveyor *)node;
    guint slot = conveyor->is_clear ? SJ_CONVEYOR_ARRIVAL : SJ_CONVEYOR_CLEARANCE;
    SjWords *words = sj_words(inquiry);
    reply->cause = SJ_CAUSE_BUSY;
    reply->hope = true;
    if (words) {
        sj_say(words, "the entrance of '%s' is taken by " SJ_ITEM_FORMAT, node->plan->id,
               sj_belt_rider(&conveyor->belt, conveyor->belt.count - 1)->item->number);
        sj_say_moment(words, run, " until ", run->executive.time_array[node->slot + slot]);
    }
}

static void explain_refusal(SjInquiry *inquiry, SjRun *run, SjNode *node, SjReply *reply)
{
    const SjConveyor *conveyor = (SjConveyor *)node;
    const SjBelt *belt = &conveyor->belt;
    bool is_full = belt->count == belt->places;
    bool stays_taken = !conveyor->is_clear && sj_belt_held(belt) == belt->count &&
                       run->executive.time_array[node->slot + SJ_CONVEYOR_CLEARANCE] == SJ_NEVER;
    gint64 n_bars = lead_to_stops(inquiry, node);
    if (is_full || !conveyor->is_clear) {
        bool is_backed_up = belt->at_end && (is_full || stays_taken);
        sj_lead(inquiry, (SjQuestion){ is_backed_up ? why_backed_up : why_taken, node }, SJ_TOLD);
        n_bars++;
    }
    sj_carrier_answer_refusal(inquiry, node, n_bars, reply);
}

void sj_conveyor_explain(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    SjNode *node = question->node;
    const SjConveyor *conveyor = (SjConveyor *)node;
    const SjBelt *belt = &conveyor->belt;
    if (question->topic == SJ_ASK_REFUSAL) {
        explain_refusal(inquiry, run, node, reply);
        return;
    }
    guint held = sj_belt_held(belt), still = belt->count - sj_belt_moving(belt);
    reply->in_order = true;
    if (held > 0 && sj_waiting(inquiry, held_question(node), held)) {
        for (guint i = 0; i < held; i++) {
            const SjRider *rider = sj_belt_rider(belt, i);
            sj_waiting_member(
                inquiry, rider->item,
                MAX(conveyor->waiter.ready, MAX(rider->item->time, rider->item->entered)));
        }
    }
    if (still > held &&
        sj_waiting(inquiry,
                   (SjQuestion){ why_halted, node, nullptr, sj_belt_rider(belt, held)->item },
                   still - held)) {
        for (guint i = held; i < still; i++)
            sj_waiting_member(inquiry, sj_belt_rider(belt, i)->item, conveyor->carrier.stopped_at);
    }
}

/* What the items in a script block are doing, and why they wait. No script runs to answer. */
#include "blocks/resources/pool.h"
#include "blocks/script/script.h"

/* Of its strands, the one that says most about it; or nullptr. */
static const SjStrand *chief_strand(const SjResident *resident)
{
    static const int weights[] = {
        [SJ_STRAND_ASLEEP] = 1,  [SJ_STRAND_TIMED] = 2, [SJ_STRAND_TESTING] = 3,
        [SJ_STRAND_SEIZING] = 4, [SJ_STRAND_READY] = 5, [SJ_STRAND_RUNNING] = 5,
    };
    const SjStrand *chief = nullptr;
    for (const GList *link = resident->strands.head; link; link = link->next) {
        const SjStrand *strand = link->data;
        if (!chief || weights[strand->state] > weights[chief->state] ||
            (strand->state == SJ_STRAND_TIMED && chief->state == SJ_STRAND_TIMED &&
             sj_heap_before(&strand->due, &chief->due)))
            chief = strand;
    }
    return chief;
}

static SjStrandState state_of(const SjResident *resident)
{
    const SjStrand *chief = chief_strand(resident);
    return resident->is_sent ? SJ_STRAND_READY : chief ? chief->state : SJ_STRAND_ASLEEP;
}

static void say_line(SjWords *words, const SjStrand *strand)
{
    sj_say(words, " (line %u of its script)", sj_sandbox_spot(strand->thread).line);
}

static void why_seizing(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    const SjStrand *strand = question->subject;
    SjWords *words = sj_words(inquiry);
    reply->since = strand->since;
    if (sj_lead_to_needs(inquiry, &strand->request.claim) == 0) {
        reply->hope = true;
        reply->cause = SJ_CAUSE_MOVING;
    }
    sj_script_lead_to_strands(inquiry, strand->resident);
    if (words) {
        sj_say_waits(words, run, question->item);
        say_line(words, strand);
    }
}

static void lead_to_change(SjInquiry *inquiry, SjScript *script, SjTelling telling)
{
    for (guint output = 0; telling == SJ_TOLD && output < script->node.plan->n_links; output++)
        sj_outbox_lead(&script->outbox, inquiry, output, SJ_TOLD);
    sj_script_lead_to_change(inquiry, script);
}

static void why_testing(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    const SjStrand *strand = question->subject;
    SjWords *words = sj_words(inquiry);
    reply->since = strand->since;
    reply->cause = SJ_CAUSE_NOT_READY;
    lead_to_change(inquiry, strand->script, SJ_ASIDE);
    if (words) {
        sj_say(words, SJ_ITEM_FORMAT " waits in '%s' until a condition holds", words->item->number,
               question->node->plan->id);
        say_line(words, strand);
    }
}

static void say_next_event(SjWords *words, SjRun *run, const SjScript *script)
{
    if (script->timed)
        sj_say_moment(words, run, ", which next acts at ", script->timed->major);
}

static void why_held(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    SjScript *script = (SjScript *)question->node;
    SjWords *words = sj_words(inquiry);
    reply->since = question->item->entered;
    reply->cause = script->timed ? SJ_CAUSE_BUSY : SJ_CAUSE_NOT_READY;
    lead_to_change(inquiry, script, SJ_TOLD);
    if (words) {
        sj_say(words, SJ_ITEM_FORMAT " is held in '%s' by its script", words->item->number,
               question->node->plan->id);
        say_next_event(words, run, script);
        words->joint = ", and ";
    }
}

static bool is_paused(SjStrandState state)
{
    return state == SJ_STRAND_SEIZING || state == SJ_STRAND_TESTING;
}

static SjQuestion question_of_paused(const SjResident *resident)
{
    const SjStrand *strand = chief_strand(resident);
    return (SjQuestion){ strand->state == SJ_STRAND_SEIZING ? why_seizing : why_testing,
                         &resident->script->node, strand, resident->item };
}

void sj_script_lead_to_paused(SjInquiry *inquiry, SjScript *script)
{
    for (const GList *link = script->residents.head; link; link = link->next) {
        if (is_paused(state_of(link->data)))
            sj_lead(inquiry, question_of_paused(link->data), SJ_ASIDE);
    }
}

static void list_waits(SjInquiry *inquiry, SjScript *script)
{
    const SjItem *first_held = nullptr;
    gint64 n_held = 0;
    sj_outbox_list_waits(&script->outbox, inquiry);
    for (const GList *link = script->residents.head; link; link = link->next) {
        const SjResident *resident = link->data;
        SjStrandState state = state_of(resident);
        if (state == SJ_STRAND_ASLEEP && n_held++ == 0)
            first_held = resident->item;
        if (is_paused(state) && sj_waiting(inquiry, question_of_paused(resident), 1))
            sj_waiting_member(inquiry, resident->item, chief_strand(resident)->since);
    }
    if (n_held == 0 ||
        !sj_waiting(inquiry, (SjQuestion){ why_held, &script->node, nullptr, first_held }, n_held))
        return;
    for (const GList *link = script->residents.head; link; link = link->next) {
        const SjResident *resident = link->data;
        if (state_of(resident) == SJ_STRAND_ASLEEP)
            sj_waiting_member(inquiry, resident->item, resident->item->entered);
    }
}

static void why_refused(SjInquiry *inquiry, SjRun *run, SjScript *script, SjReply *reply)
{
    SjWords *words = sj_words(inquiry);
    reply->cause = script->timed ? SJ_CAUSE_BUSY : SJ_CAUSE_CLOSED;
    lead_to_change(inquiry, script, script->timed ? SJ_ASIDE : SJ_TOLD);
    if (words) {
        sj_say(words, "it is not accepted by the script of '%s'", script->node.plan->id);
        say_next_event(words, run, script);
        words->joint = ", where ";
    }
}

void sj_script_explain(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    if (question->topic == SJ_ASK_REFUSAL)
        why_refused(inquiry, run, (SjScript *)question->node, reply);
    else if (question->topic == SJ_ASK_WAITS)
        list_waits(inquiry, (SjScript *)question->node);
    else
        sj_script_answer_hope(inquiry, question, reply);
}

void sj_script_mark_items(SjNode *node, SjRun *run, SjItemMarks *marks)
{
    static const SjItemState states[] = {
        [SJ_STRAND_READY] = SJ_ITEM_READY,
        [SJ_STRAND_RUNNING] = SJ_ITEM_READY,
        [SJ_STRAND_TIMED] = SJ_ITEM_TIME_DELAYED,
        [SJ_STRAND_ASLEEP] = SJ_ITEM_DORMANT,
        [SJ_STRAND_TESTING] = SJ_ITEM_CONDITION_DELAYED,
        [SJ_STRAND_SEIZING] = SJ_ITEM_CONDITION_DELAYED,
    };
    const SjScript *script = (SjScript *)node;
    sj_outbox_mark_items(&script->outbox, marks);
    for (const GList *link = script->residents.head; link; link = link->next) {
        const SjResident *resident = link->data;
        SjStrandState state = state_of(resident);
        sj_mark_item(marks, resident->item, states[state],
                     state == SJ_STRAND_TIMED ? chief_strand(resident)->due.major : SJ_NEVER);
    }
}

/* An item is at work while it waits for nothing but a time, or its turn at this instant. */
void sj_script_view(const SjNode *node, const SjRun *run, SjBlockView *view)
{
    const SjScript *script = (const SjScript *)node;
    view->length = script->residents.length;
    view->blocked = script->n_sent;
    view->capacity = INFINITY;
    for (const GList *link = script->residents.head; link; link = link->next) {
        const SjResident *resident = link->data;
        SjStrandState state = state_of(resident);
        if (resident->is_sent || (state != SJ_STRAND_TIMED && state != SJ_STRAND_READY))
            continue;
        const SjStrand *strand = state == SJ_STRAND_TIMED ? chief_strand(resident) : nullptr;
        SjTime due = strand ? strand->due.major : sj_now(run);
        if (view->working++ == 0 || due < view->due) {
            view->started = strand ? strand->since : due;
            view->due = due;
        }
    }
}

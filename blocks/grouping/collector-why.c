/* Why items wait in a match or an assemble, or for one. */
#include "blocks/grouping/collector.h"

constexpr int MOST_SETS_LOOKED_AT = 32;

/* Until a set has an item at the first input, that is all that it is known to lack. */
static gint64 lacking_at(const SjCollector *collector, SjRow set, guint input)
{
    return sj_pile_last(&collector->sets, set, 0) ? sj_collector_lack(collector, set, input)
                                                  : input == 0;
}

static bool may_be_awaited(const SjCollector *collector, guint input)
{
    const SjGroups *sets = &collector->sets;
    if (sj_roster_count(&sets->roster) > MOST_SETS_LOOKED_AT)
        return true;
    for (SjRow set = sj_roster_from(&sets->roster, 0); set != SJ_NO_ROW;
         set = sj_roster_from(&sets->roster, set + 1)) {
        if (lacking_at(collector, set, input) > 0)
            return true;
    }
    return false;
}

static void say_short(SjWords *words, const SjRun *run, const SjCollector *collector)
{
    SjRow set = sj_groups_search(&collector->sets, words->item);
    guint n_inputs = collector->grouper.node.plan->n_inputs;
    const char *before = " lacks ";
    sj_say_waits(words, run, words->item);
    sj_say(words, " because its set");
    sj_groups_say_value(&collector->sets, set, words, run);
    for (guint input = 0; input < n_inputs; input++) {
        gint64 lacking = lacking_at(collector, set, input);
        if (lacking <= 0)
            continue;
        if (lacking == 1)
            sj_say(words, "%san item", before);
        else
            sj_say(words, "%s%" G_GINT64_FORMAT " items", before, lacking);
        if (n_inputs > 1)
            sj_say(words, " at input %u", input + 1);
        before = " and ";
    }
}

static void why_short(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    const SjCollector *collector = (SjCollector *)question->node;
    SjRow latest = collector->sets.roster.end - 1;
    reply->cause = SJ_CAUSE_SHORT;
    for (guint input = 0; input < question->node->plan->n_inputs; input++) {
        const SjItem *last = sj_pile_last(&collector->sets, latest, input);
        if (last)
            reply->since = MAX(reply->since, last->entered);
        if (may_be_awaited(collector, input))
            sj_lead_to_supply(inquiry, question->node, input);
    }
    if (sj_words(inquiry))
        say_short(sj_words(inquiry), run, collector);
}

static SjQuestion short_question(SjCollector *collector)
{
    const SjItem *first = nullptr;
    for (guint input = 0; !first; input++)
        first = sj_pile_first(&collector->sets, collector->sets.roster.first, input);
    return (SjQuestion){ why_short, &collector->grouper.node, .item = first };
}

static void list_waits(SjInquiry *inquiry, SjCollector *collector)
{
    const SjGrouper *grouper = &collector->grouper;
    for (guint i = 0; i < collector->n_trays; i++)
        sj_tray_list_waits(&collector->trays[i], inquiry);
    if (sj_roster_count(&collector->sets.roster) > 0 &&
        sj_waiting(inquiry, short_question(collector),
                   (gint64)grouper->length.value - grouper->n_ready))
        sj_groups_list_members(&collector->sets, inquiry);
}

void sj_collector_explain(SjInquiry *inquiry, SjRun *run, const SjQuestion *question,
                          SjReply *reply)
{
    SjCollector *collector = (SjCollector *)question->node;
    if (question->topic == SJ_ASK_WAITS) {
        list_waits(inquiry, collector);
        return;
    }
    const SjInlet *inlet =
        (gconstpointer)((const char *)question->subject - offsetof(SjInlet, room));
    guint input = (guint)(inlet - collector->inlets);
    const SjTray *tray = &collector->trays[collector->n_trays == 1 ? 0 : input];
    const char *id = question->node->plan->id;
    SjWords *words = sj_words(inquiry);
    /* Its places may follow the quantity that the next set asks for. */
    if (!inlet->part.capacity && !inlet->part.quantity->is_constant)
        sj_lead_to_entry(inquiry, question->node);
    if (inlet->inside > 0 && tray->items.first) {
        sj_tray_explain_refusal(tray, inquiry, reply);
    } else if (sj_roster_count(&collector->sets.roster) > 0) {
        sj_lead(inquiry, short_question(collector), SJ_TOLD);
        if (words)
            sj_say(words, "input %u of '%s' is full", input + 1, id);
    } else {
        reply->cause = SJ_CAUSE_SHORT;
        sj_lead_to_supply(inquiry, question->node, 0);
        if (words)
            sj_say(words, "input %u of '%s' has no place until a set asks for an item there",
                   input + 1, id);
    }
}

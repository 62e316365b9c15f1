/* Why items wait in a match or an assemble, or for one. */
#include "blocks/grouping/collector.h"

constexpr int MOST_SETS_LOOKED_AT = 32;

static bool is_short_at(const SjSet *set, guint input)
{
    const SjPile *piles = set->piles;
    return piles[0].count == 0 ? input == 0 : piles[input].count < piles[input].quantity;
}

static bool may_be_awaited(const SjCollector *collector, guint input)
{
    if (collector->sets.open.length > MOST_SETS_LOOKED_AT)
        return true;
    for (const GList *link = collector->sets.open.head; link; link = link->next) {
        if (is_short_at(link->data, input))
            return true;
    }
    return false;
}

static const SjSet *set_of(const SjCollector *collector, const SjItem *item)
{
    for (const GList *link = collector->sets.open.head;; link = link->next) {
        const SjSet *set = link->data;
        for (guint input = 0; input < collector->grouper.node.plan->n_inputs; input++) {
            if (sj_item_list_has(&set->piles[input].items, item))
                return set;
        }
    }
}

static void say_short(SjWords *words, const SjRun *run, const SjCollector *collector)
{
    const SjSet *set = set_of(collector, words->item);
    guint n_inputs = collector->grouper.node.plan->n_inputs;
    const char *before = " lacks ";
    sj_say_waits(words, run, words->item);
    sj_say(words, " because its set");
    sj_groups_say_value(&collector->sets, &set->group, words, run);
    for (guint input = 0; input < n_inputs; input++) {
        const SjPile *pile = &set->piles[input];
        gint64 lacking = set->piles[0].count == 0 ? 1 : pile->quantity - pile->count;
        if (!is_short_at(set, input))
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
    const SjSet *latest = collector->sets.open.tail->data;
    reply->cause = SJ_CAUSE_SHORT;
    for (guint input = 0; input < question->node->plan->n_inputs; input++) {
        if (latest->piles[input].count > 0)
            reply->since = MAX(reply->since, latest->piles[input].items.last->entered);
        if (may_be_awaited(collector, input))
            sj_lead_to_supply(inquiry, question->node, input);
    }
    if (sj_words(inquiry))
        say_short(sj_words(inquiry), run, collector);
}

static SjQuestion short_question(SjCollector *collector)
{
    const SjPile *pile = ((SjSet *)collector->sets.open.head->data)->piles;
    while (pile->count == 0)
        pile++;
    return (SjQuestion){ why_short, &collector->grouper.node, .item = pile->items.first };
}

static void list_waits(SjInquiry *inquiry, SjCollector *collector)
{
    const SjGrouper *grouper = &collector->grouper;
    for (guint i = 0; i < collector->n_trays; i++)
        sj_tray_list_waits(&collector->trays[i], inquiry);
    if (!collector->sets.open.head || !sj_waiting(inquiry, short_question(collector),
                                                  (gint64)grouper->length.value - grouper->n_ready))
        return;
    for (const GList *link = collector->sets.open.head; link; link = link->next) {
        for (guint input = 0; input < grouper->node.plan->n_inputs; input++) {
            for (const SjItem *item = ((SjSet *)link->data)->piles[input].items.first; item;
                 item = item->next)
                sj_waiting_member(inquiry, item, item->entered);
        }
    }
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
    } else if (collector->sets.open.head) {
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

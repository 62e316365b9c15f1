#include "engine/wait-panel.h"
#include "engine/why/inquiry-private.h"

static guint hash_question(gconstpointer key)
{
    const SjQuestion *question = key;
    guint64 mix = (guintptr)question->node + 3 * (guintptr)question->subject +
                  5 * (guintptr)question->item + (guintptr)question->answer + question->topic;
    return (guint)(mix * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15) >> 32);
}

static gboolean same_question(gconstpointer first, gconstpointer second)
{
    const SjQuestion *a = first, *b = second;
    return a->answer == b->answer && a->node == b->node && a->subject == b->subject &&
           a->item == b->item && a->topic == b->topic;
}

SjInquiry *sj_inquiry_new(SjRun *run)
{
    SjInquiry *inquiry = g_new0(SjInquiry, 1);
    inquiry->run = run;
    inquiry->arena = sj_arena_new();
    inquiry->known = g_hash_table_new(hash_question, same_question);
    inquiry->member_places = g_hash_table_new(nullptr, nullptr);
    return inquiry;
}

void sj_inquiry_forget(SjInquiry *inquiry)
{
    if (inquiry->vertices.count > 0)
        g_hash_table_remove_all(inquiry->known);
    if (inquiry->members.count > 0)
        g_hash_table_remove_all(inquiry->member_places);
    while (inquiry->vertices.count > 0)
        sj_slab_give(&inquiry->spare_vertices, inquiry->vertices.at[--inquiry->vertices.count]);
    inquiry->leads.count = inquiry->members.count = inquiry->visit = 0;
}

void sj_inquiry_free(SjInquiry *inquiry)
{
    g_hash_table_unref(inquiry->known);
    g_hash_table_unref(inquiry->member_places);
    g_free(inquiry->vertices.at);
    g_free(inquiry->leads.at);
    g_free(inquiry->pending.at);
    g_free(inquiry->path.at);
    g_free(inquiry->members.at);
    g_free(inquiry->consulted.at);
    sj_graph_clear(&inquiry->feeders);
    sj_graph_clear(&inquiry->writers);
    sj_arena_free(inquiry->arena);
    g_free(inquiry);
}

bool sj_run_can_be_asked(const SjRun *run)
{
    return run->state != SJ_RUN_FAILED && !run->move.journaled;
}

bool sj_inquiry_is_still(const SjInquiry *inquiry)
{
    SjRun *run = inquiry->run;
    return sj_run_is_quiet(run) &&
           sj_executive_next(&run->executive, sj_now(run), SJ_BEYOND).time == SJ_NEVER;
}

bool sj_inquiry_found_deadlock(const SjInquiry *inquiry)
{
    return inquiry->found_deadlock;
}

SjWords *sj_words(SjInquiry *inquiry)
{
    return inquiry->words;
}

/* Questions */

static SjVertex *vertex_for(SjInquiry *inquiry, SjQuestion question)
{
    const SjNode *asker = inquiry->asker;
    if (inquiry->notes_consulted && asker && asker != question.node)
        SJ_PUSH(inquiry->consulted, (SjEdge){ asker->plan->index, question.node->plan->index });
    SjVertex *vertex = g_hash_table_lookup(inquiry->known, &question);
    if (vertex)
        return vertex;
    vertex = sj_slab_take(&inquiry->spare_vertices, inquiry->arena, sizeof(SjVertex));
    *vertex = (SjVertex){ .question = question, .index = inquiry->vertices.count };
    SJ_PUSH(inquiry->vertices, vertex);
    g_hash_table_add(inquiry->known, vertex);
    return vertex;
}

/* A block that has nothing to say may do anything. */
static SjReply ask(SjInquiry *inquiry, const SjQuestion *question)
{
    SjReply reply = { .wanted = 1, .hope = !question->answer && question->topic != SJ_ASK_WAITS };
    SjReply *outer = inquiry->reply;
    const SjNode *asker = inquiry->asker;
    inquiry->reply = &reply;
    inquiry->asker = question->node;
    if (question->answer)
        question->answer(inquiry, inquiry->run, question, &reply);
    inquiry->reply = outer;
    inquiry->asker = asker;
    return reply;
}

SjVertex *sj_vertex_answer(SjInquiry *inquiry, SjVertex *vertex)
{
    if (vertex->is_answered)
        return vertex;
    guint first = inquiry->pending.count;
    SjWords *words = g_steal_pointer(&inquiry->words);
    vertex->is_answered = true;
    vertex->reply = ask(inquiry, &vertex->question);
    inquiry->words = words;
    vertex->first_lead = inquiry->leads.count;
    vertex->n_leads = inquiry->pending.count - first;
    for (guint i = first; i < inquiry->pending.count; i++)
        SJ_PUSH(inquiry->leads, inquiry->pending.at[i]);
    inquiry->pending.count = first;
    return vertex;
}

void sj_vertex_repeat(SjInquiry *inquiry, const SjVertex *vertex)
{
    guint first = inquiry->pending.count;
    ask(inquiry, &vertex->question);
    inquiry->pending.count = first;
}

void sj_lead_weighing(SjInquiry *inquiry, SjQuestion question, gint64 weight, SjTelling telling)
{
    SjVertex *to = vertex_for(inquiry, question);
    SJ_PUSH(inquiry->pending, (SjLead){ to, weight, .telling = telling });
}

void sj_lead(SjInquiry *inquiry, SjQuestion question, SjTelling telling)
{
    sj_lead_weighing(inquiry, question, 1, telling);
}

bool sj_lead_to_script(SjInquiry *inquiry, const SjNode *node, SjTopic topic, gconstpointer subject,
                       gint64 weight)
{
    if (node->plan->type->language)
        sj_lead_weighing(inquiry,
                         sj_question_for(sj_run_node(inquiry->run, node->plan), topic, subject),
                         weight, SJ_ASIDE);
    return node->plan->type->language;
}

/* Groups */

SjVertex *sj_processes_of(SjInquiry *inquiry, SjNode *script)
{
    return vertex_for(inquiry, sj_question_for(script, SJ_ASK_PROCESSES, nullptr));
}

SjVertex *sj_waits_of(SjInquiry *inquiry, SjNode *node)
{
    return sj_vertex_answer(inquiry,
                            vertex_for(inquiry, sj_question_for(node, SJ_ASK_WAITS, nullptr)));
}

void sj_lead_to_waits(SjInquiry *inquiry, SjNode *node, SjTelling telling)
{
    sj_lead(inquiry, sj_question_for(node, SJ_ASK_WAITS, nullptr), telling);
}

bool sj_waiting(SjInquiry *inquiry, SjQuestion question, gint64 count)
{
    if (count <= 0)
        return false;
    SjVertex *group = vertex_for(inquiry, question);
    group->is_group = true;
    SJ_PUSH(inquiry->pending, (SjLead){ group, count, .telling = SJ_TOLD });
    return inquiry->lists_members;
}

void sj_waiting_member(SjInquiry *inquiry, const SjItem *item, SjTime since)
{
    SJ_PUSH(inquiry->members,
            (SjMember){ inquiry->pending.at[inquiry->pending.count - 1].to, since });
    g_hash_table_insert(inquiry->member_places, (gpointer)(guintptr)item,
                        GUINT_TO_POINTER(inquiry->members.count));
}

const SjMember *sj_member_of(SjInquiry *inquiry, const SjItem *item)
{
    SjVertex *waits = sj_waits_of(inquiry, sj_item_holder(inquiry->run, item));
    if (waits->n_leads == 0)
        return nullptr;
    if (!waits->has_members) {
        waits->has_members = inquiry->lists_members = true;
        sj_vertex_repeat(inquiry, waits);
        inquiry->lists_members = false;
    }
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(inquiry->member_places, item));
    return place ? &inquiry->members.at[place - 1] : nullptr;
}

bool sj_item_waits(SjInquiry *inquiry, const SjItem *item)
{
    return sj_member_of(inquiry, item) != nullptr;
}

void sj_lead_to_holder(SjInquiry *inquiry, const SjItem *item, gint64 weight, SjTelling telling)
{
    SjMember member = *sj_member_of(inquiry, item);
    SJ_PUSH(inquiry->pending, (SjLead){ member.group, weight, member.since, item, telling });
}

/* Senders */

static void answer_for_list(SjInquiry *inquiry, SjRun *run, const SjQuestion *question,
                            SjReply *reply)
{
    reply->since = question->item->entered;
    if (inquiry->words)
        sj_say_waits(inquiry->words, run, question->item);
    sj_lead_from_waiter(inquiry, question->subject, question->item);
}

SjQuestion sj_list_question(const SjWaiter *waiter, const SjItem *first)
{
    return (SjQuestion){ answer_for_list, waiter->node, waiter, first };
}

void sj_waiting_in_list(SjInquiry *inquiry, const SjWaiter *waiter, const SjItem *first,
                        gint64 count)
{
    if (!first || !sj_waiting(inquiry, sj_list_question(waiter, first), count))
        return;
    for (const SjItem *item = first; item; item = item->next)
        sj_waiting_member(inquiry, item, item->entered);
}

static void lead_to_list(SjInquiry *inquiry, const SjWaitList *list, const SjItem *item)
{
    SjRun *run = inquiry->run;
    guintptr offset = (guintptr)list - (guintptr)run->cells;
    if (offset < run->program->cells->len * sizeof(SjCell)) {
        sj_lead_to_cell(inquiry, (guint)(offset / sizeof(SjCell)), SJ_ASIDE);
    } else if (list->task.block == run->model.plan->index || list->kind == SJ_LIST_DEFERRED) {
        inquiry->reply->hope = true;
    } else if (list->kind != SJ_LIST_ENTRANCE) {
        SjQuestion why =
            sj_question_for(sj_block_node(run, list->task.block), SJ_ASK_REFUSAL, list);
        why.item = list->absolute ? nullptr : item;
        sj_lead(inquiry, why, SJ_TOLD);
    }
}

/* A stand on a panel speaks for the places that were taken for it. */
static void lead_from_wait(SjInquiry *inquiry, const SjWait *wait, const SjItem *item)
{
    if (wait->list->kind == SJ_LIST_PANEL) {
        SjSeats range = sj_stand_range(wait);
        while (range.end > range.from)
            lead_to_list(inquiry, sj_stand_list(wait, --range.end), item);
    } else if (wait->seat == 0) {
        lead_to_list(inquiry, wait->list, item);
    }
}

void sj_lead_from_waiter(SjInquiry *inquiry, const SjWaiter *waiter, const SjItem *item)
{
    /* A tuned sender may leave out joining the list of a block that is sure to refuse it. */
    const SjWaitList *list = waiter->first.list            ? waiter->first.list
                             : sj_waiter_is_barred(waiter) ? waiter->ahead
                                                           : nullptr;
    if (!list || sj_waiter_is_pending(waiter)) {
        inquiry->reply->cause = SJ_CAUSE_MOVING;
        inquiry->reply->hope = true;
        if (inquiry->words && inquiry->words->is_last)
            sj_say(inquiry->words, " and is about to be tried");
        return;
    }
    inquiry->reply->hope |= waiter->alarm != nullptr;
    lead_to_list(inquiry, list, item);
    /* The rest are linked from the latest reason to the earliest. */
    guint low = inquiry->pending.count;
    for (const SjWait *wait = waiter->first.next; wait; wait = wait->next)
        lead_from_wait(inquiry, wait, item);
    for (guint high = inquiry->pending.count; low + 1 < high; low++, high--) {
        SjLead lead = inquiry->pending.at[low];
        inquiry->pending.at[low] = inquiry->pending.at[high - 1];
        inquiry->pending.at[high - 1] = lead;
    }
}

/* Settings */

SjPeek sj_peek(SjRun *run, const SjExpr *expr, const SjItem *item)
{
    SjPeek peek = { .changes_at = SJ_NEVER, .cells = g_array_new(false, false, sizeof(guint)) };
    if (expr->traits & SJ_DRAWS || (expr->traits & SJ_READS_ITEM && !item))
        return peek;
    SjEval before = run->eval;
    run->subject = item;
    run->evaluation++;
    run->notes_reads = true;
    run->eval.changes_at = SJ_NEVER;
    peek.value = sj_expr_evaluate(expr, &run->eval);
    peek.changes_at = run->eval.changes_at;
    peek.is_known = !run->eval.fault;
    g_free(run->eval.fault);
    run->eval = before;
    run->notes_reads = run->move.journaled = false;

    for (guint i = 0; i < run->move.reasons.count; i++) {
        guint cell =
            (guint)(SJ_CONTAINER(run->move.reasons.at[i].list, SjCell, waiting) - run->cells);
        g_array_append_val(peek.cells, cell);
    }
    run->move.reasons.count = 0;
    return peek;
}

void sj_value_at_most(SjInquiry *inquiry, double most)
{
    inquiry->most = most;
}

gint64 sj_capacity_bound(SjInquiry *inquiry, const SjSetting *capacity, gint64 seen)
{
    if (capacity->is_constant || inquiry->presumes)
        return seen;
    if (!inquiry->seeks_deadlocks)
        return SJ_UNLIMITED;
    SjRun *run = inquiry->run;
    SjPeek peek = sj_peek(run, capacity->expr, nullptr);
    g_autoptr(GArray) cells = peek.cells;
    if (cells->len != 1 || capacity->expr->size != 1)
        return SJ_UNLIMITED;
    const SjCellPlan *cell = sj_cell_plan(run, g_array_index(cells, guint, 0));
    if (!cell->spec) /* a slider, which is taken to stay where it is */
        return seen;
    SjNode *node = sj_block_node(run, cell->block);
    SjWords *words = g_steal_pointer(&inquiry->words);
    inquiry->most = INFINITY;
    if (node->behaviour->rank == SJ_RANK_CALENDAR && node->plan->n_slots > 0)
        sj_vertex_repeat(inquiry, &(SjVertex){ sj_question_for(node, SJ_ASK_BOUND, nullptr) });
    inquiry->words = words;
    return MAX(seen, sj_count(inquiry->most));
}

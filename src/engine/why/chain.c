#include "engine/why/inquiry-private.h"

static SjCause own_cause(const SjVertex *vertex)
{
    return (SjCause){ vertex->reply.cause, vertex->question.node->plan->index };
}

static void visit(SjInquiry *inquiry, SjVertex *vertex)
{
    sj_vertex_answer(inquiry, vertex);
    vertex->visit = inquiry->visit;
    vertex->tried = 0;
    SJ_PUSH(inquiry->path, vertex);
}

static SjCause settle_path(SjInquiry *inquiry, SjCause cause)
{
    for (guint i = 0; i < inquiry->path.count; i++)
        inquiry->path.at[i]->root = cause;
    return cause;
}

/* Searches depth first, and leaves the chain in `path`, where each vertex's latest tried lead goes
 * to the next. With `recalls` it stops at a vertex whose cause is known. If it finds no root cause
 * but meets its own path, it does so again and stops there. */
static SjCause search(SjInquiry *inquiry, SjVertex *start, bool recalls, const SjVertex *closing)
{
    const SjVertex *first_closing = nullptr;
    inquiry->visit += 2; /* an odd number marks those that have been left */
    inquiry->path.count = 0;
    visit(inquiry, start);
    while (inquiry->path.count > 0) {
        SjVertex *vertex = inquiry->path.at[inquiry->path.count - 1];
        if (vertex->tried == vertex->n_leads) {
            if (vertex->reply.cause)
                return settle_path(inquiry, own_cause(vertex));
            vertex->visit++;
            inquiry->path.count--;
            continue;
        }
        SjLead lead = *sj_vertex_lead(inquiry, vertex, vertex->tried++);
        if (lead.telling == SJ_ASIDE)
            continue;
        /* Nothing beyond one that ends in a circle has a root cause, but another lead may. */
        bool is_known = recalls && lead.to->root.kind;
        if (is_known && (lead.to->root.kind != SJ_CAUSE_CIRCLE || vertex == closing))
            return settle_path(inquiry, lead.to->root);
        if (is_known) {
            first_closing = first_closing ? first_closing : vertex;
        } else if (lead.to->visit < inquiry->visit) {
            visit(inquiry, lead.to);
        } else if (lead.to->visit == inquiry->visit && vertex == closing) {
            SjCause cause = { SJ_CAUSE_CIRCLE, lead.to->question.node->plan->index };
            for (guint i = inquiry->path.count; inquiry->path.at[--i] != lead.to;)
                cause.block = MIN(cause.block, inquiry->path.at[i]->question.node->plan->index);
            return settle_path(inquiry, cause);
        } else if (lead.to->visit == inquiry->visit && !first_closing) {
            first_closing = vertex;
        }
    }
    return first_closing ? search(inquiry, start, recalls, first_closing) : own_cause(start);
}

static SjLead group_lead(SjInquiry *inquiry, guint block, guint group)
{
    const SjVertex *waits = sj_waits_of(inquiry, sj_block_node(inquiry->run, block));
    return *sj_vertex_lead(inquiry, waits, group);
}

guint sj_inquiry_count_groups(SjInquiry *inquiry, guint block)
{
    SjNode *node = sj_block_node(inquiry->run, block);
    SjBlockView view = {};
    if (node->behaviour->list_items)
        sj_run_view(inquiry->run, block, &view);
    return view.length + view.waiting > view.working ? sj_waits_of(inquiry, node)->n_leads : 0;
}

SjWaitGroup sj_inquiry_group(SjInquiry *inquiry, guint block, guint group)
{
    SjLead lead = group_lead(inquiry, block, group);
    return (SjWaitGroup){ lead.weight, lead.to->root.kind
                                           ? lead.to->root
                                           : search(inquiry, lead.to, true, nullptr) };
}

bool sj_inquiry_passes(SjInquiry *inquiry, guint block, guint group, const bool *through)
{
    search(inquiry, group_lead(inquiry, block, group).to, false, nullptr);
    for (guint i = 0; i < inquiry->path.count; i++) {
        if (through[inquiry->path.at[i]->question.node->plan->index])
            return true;
    }
    return false;
}

/* Chains in words */

void sj_inquiry_set_clock(SjInquiry *inquiry, SjTime time)
{
    inquiry->clock = time;
}

static void clear_clause(gpointer clause)
{
    g_free(((SjClause *)clause)->words);
}

static SjChain *new_chain(const SjItem *item, gint64 count)
{
    SjChain *chain = g_new0(SjChain, 1);
    chain->item = item->number;
    chain->count = count;
    chain->clauses = g_array_new(false, false, sizeof(SjClause));
    g_array_set_clear_func(chain->clauses, clear_clause);
    return chain;
}

static void add_clause(SjChain *chain, const SjNode *node, char *words, const char *joint)
{
    g_array_append_vals(chain->clauses, &(SjClause){ node->plan->index, words, joint }, 1);
}

static void tell(SjInquiry *inquiry, SjChain *chain, SjVertex *start, const SjItem *item)
{
    chain->cause = search(inquiry, start, false, nullptr);
    bool is_circle = chain->cause.kind == SJ_CAUSE_CIRCLE;
    const SjVertex *next = start;
    SjTime now = sj_now(inquiry->run);
    inquiry->run->eval.now = MAX(now, inquiry->clock);
    for (guint i = 0; i < inquiry->path.count; i++) {
        const SjVertex *vertex = inquiry->path.at[i];
        SjWords words = { g_string_new(nullptr), item ? item : vertex->question.item, .joint = "; ",
                          .is_last = i + 1 == inquiry->path.count && !is_circle };
        if (!words.is_last) {
            const SjLead *lead = sj_vertex_lead(inquiry, vertex, vertex->tried - 1);
            next = lead->to;
            item = lead->item;
        }
        inquiry->words = &words;
        sj_vertex_repeat(inquiry, vertex);
        inquiry->words = nullptr;
        if (words.text->len > 0)
            add_clause(chain, vertex->question.node, g_strdup(words.text->str), words.joint);
        g_string_free(words.text, true);
    }
    inquiry->run->eval.now = now;
    if (is_circle) {
        const SjNode *node = next->question.node;
        add_clause(chain, node,
                   next->is_group
                       ? g_strdup_printf("that closes a circle, at '%s'", node->plan->id)
                       : g_strdup_printf("'%s' is held up as above, which closes a circle",
                                         node->plan->id),
                   "");
    }
    if (chain->clauses->len > 0)
        g_array_index(chain->clauses, SjClause, chain->clauses->len - 1).joint = "";
}

SjChain *sj_inquiry_chain(SjInquiry *inquiry, guint block, guint group)
{
    SjLead lead = group_lead(inquiry, block, group);
    SjChain *chain = new_chain(lead.to->question.item, lead.weight);
    tell(inquiry, chain, lead.to, nullptr);
    return chain;
}

static bool carries(const SjRun *run, const SjItem *item, guint64 number)
{
    g_autoptr(GPtrArray) batches = sj_item_has_extra(item) ? g_ptr_array_new() : nullptr;
    for (guint i = 0; item->number != number; item = batches->pdata[i++]) {
        for (SjItem *member = sj_item_members(run, item); member; member = member->next)
            g_ptr_array_add(batches, member);
        if (!batches || i == batches->len)
            return false;
    }
    return true;
}

static const SjItem *find_item(SjRun *run, guint64 number)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    for (guint block = 0; block < run->program->info.n_blocks; block++) {
        SjNode *node = sj_block_node(run, block);
        if (node->behaviour->list_items)
            node->behaviour->list_items(node, items);
    }
    for (guint i = 0; i < items->len; i++) {
        if (carries(run, items->pdata[i], number))
            return items->pdata[i];
    }
    return nullptr;
}

SjChain *sj_inquiry_item_chain(SjInquiry *inquiry, guint64 number)
{
    const SjItem *item = find_item(inquiry->run, number);
    if (!item)
        return nullptr;
    SjNode *holder = sj_item_holder(inquiry->run, item);
    SjChain *chain = new_chain(item, 1);
    chain->item = number;
    if (item->number != number) {
        add_clause(
            chain, holder,
            g_strdup_printf(SJ_ITEM_FORMAT " travels with " SJ_ITEM_FORMAT, number, item->number),
            "; ");
    }
    const SjMember *member = sj_member_of(inquiry, item);
    if (member) {
        tell(inquiry, chain, member->group, item);
        return chain;
    }
    chain->cause.block = holder->plan->index;
    add_clause(chain, holder,
               g_strdup_printf(SJ_ITEM_FORMAT " is not waiting: '%s' is working on it",
                               item->number, holder->plan->id),
               "");
    return chain;
}

char *sj_chain_text(const SjChain *chain)
{
    GString *text = g_string_new(nullptr);
    for (guint i = 0; i < chain->clauses->len; i++) {
        const SjClause *clause = &g_array_index(chain->clauses, SjClause, i);
        g_string_append(g_string_append(text, clause->words), clause->joint);
    }
    return g_string_free(text, false);
}

/* A joint's punctuation ends a line, and its words begin the next. */
char *sj_chain_line(const SjChain *chain, guint clause)
{
    const SjClause *own = &g_array_index(chain->clauses, SjClause, clause);
    const char *opening = clause > 0 ? strchr(own[-1].joint, ' ') + 1 : "";
    const char *closing = *own->joint ? own->joint : ".";
    return g_strdup_printf("%s%s%.*s", opening, own->words, (int)strcspn(closing, " "), closing);
}

char *sj_chain_others(const SjChain *chain)
{
    return chain->count < 2
               ? nullptr
               : g_strdup_printf("%" G_GINT64_FORMAT " more %s likewise.", chain->count - 1,
                                 chain->count == 2 ? "item waits" : "items wait");
}

void sj_chain_free(SjChain *chain)
{
    g_array_unref(chain->clauses);
    g_free(chain);
}

/* Whether items can still come, go or pass somewhere, and so whether a value can still change. This
 * is what lets a deadlock be found through conditions, and through blocks that are short of items.
 */
#include "engine/why/inquiry-private.h"

static void note_writer(GArray *writes, const SjPlan *plan, const SjSetting *setting)
{
    if (setting && setting->spec->kind == SJ_KIND_TARGET && setting->target.attribute == SJ_NONE)
        sj_edges_add(writes, setting->target.cell, plan->index);
}

void sj_plan_each_setting(const SjPlan *plan, SjEdgeNoter note, GArray *edges)
{
    const SjBlockType *type = plan->type;
    for (guint i = 0; type->settings && type->settings[i].name; i++)
        note(edges, plan, plan->settings[i]);
    for (guint i = 0; type->tables && type->tables[i].name; i++) {
        const SjTable *table = &plan->tables[i];
        for (gsize k = 0; table->settings && k < (gsize)table->n_rows * table->n_columns; k++)
            note(edges, plan, table->settings[k]);
    }
}

static void map_model(SjInquiry *inquiry)
{
    if (inquiry->first_input)
        return;
    const SjProgram *program = inquiry->run->program;
    guint n_blocks = program->info.n_blocks;
    guint *first_input = inquiry->first_input = sj_arena_array(inquiry->arena, guint, n_blocks + 1);
    g_autoptr(GArray) feeds = g_array_new(false, false, sizeof(SjEdge));
    g_autoptr(GArray) writes = g_array_new(false, false, sizeof(SjEdge));
    for (guint block = 0; block < n_blocks; block++)
        first_input[block + 1] = first_input[block] + MAX(program->plans[block].n_inputs, 1);
    for (const SjPlan *plan = program->plans; plan < program->plans + n_blocks; plan++) {
        sj_plan_each_setting(plan, note_writer, writes);
        for (const SjLink *link = plan->links; link < plan->links + plan->n_links; link++) {
            if (link->block != SJ_NO_BLOCK)
                sj_edges_add(feeds, first_input[link->block] + link->input, plan->index);
        }
    }
    inquiry->feeders = sj_graph_new(first_input[n_blocks], feeds);
    inquiry->writers = sj_graph_new(program->cells->len, writes);
}

static void lead_aside(SjInquiry *inquiry, SjAnswer answer, SjNode *node)
{
    sj_lead(inquiry, (SjQuestion){ answer, node }, SJ_ASIDE);
}

/* Can it take an item, if one comes? */
static void admits(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    SjNode *node = question->node;
    reply->is_idle = true;
    if (node->plan->type->role == SJ_PASSING) {
        for (guint output = 0; output < node->plan->n_links; output++) {
            if (node->ports[output].node)
                lead_aside(inquiry, admits, node->ports[output].node);
        }
        reply->hope = node->plan->n_links == 0;
    } else if (node->room.room <= 0 &&
               (node->room.absolute || sj_waits_of(inquiry, node)->reply.in_order)) {
        sj_lead(inquiry, sj_question_for(node, SJ_ASK_REFUSAL, &node->room), SJ_ASIDE);
    } else {
        reply->hope = true;
    }
}

static void is_entered(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply);

/* With a subject, can an item leave it? Without, can anything at all happen in it? */
static void stirs(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    SjNode *node = question->node;
    const SjVertex *waits = sj_waits_of(inquiry, node);
    reply->is_idle = true;
    sj_lead_to_waits(inquiry, node, SJ_ASIDE);
    if ((question->subject && waits->reply.in_order && waits->n_leads > 0) ||
        sj_lead_to_script(inquiry, node, SJ_ASK_VALUE, nullptr, 1))
        return;
    reply->hope = node->plan->type->role == SJ_VALUE_BLOCK ||
                  (node->plan->type->role == SJ_RESIDENCE && node->plan->n_links > 0 &&
                   !node->behaviour->explain);
    for (guint slot = 0; slot < node->plan->n_slots; slot++)
        reply->hope |= run->executive.time_array[node->slot + slot] != SJ_NEVER;
    lead_aside(inquiry, is_entered, node);
}

/* Its subject is 1 more than the input, or nullptr for any. */
static void is_supplied(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    map_model(inquiry);
    guint block = question->node->plan->index, input = GPOINTER_TO_UINT(question->subject);
    guint first = inquiry->first_input[block] + (input ? input - 1 : 0);
    guint end = input ? first + 1 : inquiry->first_input[block + 1];
    reply->is_idle = true;
    for (guint i = inquiry->feeders.first[first]; i < inquiry->feeders.first[end]; i++) {
        SjNode *feeder = sj_block_node(run, inquiry->feeders.targets[i]);
        sj_lead(inquiry, (SjQuestion){ stirs, feeder, feeder }, SJ_ASIDE);
    }
}

static void is_entered(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    reply->is_idle = true;
    reply->wanted = 2;
    lead_aside(inquiry, admits, question->node);
    lead_aside(inquiry, is_supplied, question->node);
}

void sj_lead_to_supply(SjInquiry *inquiry, SjNode *node, guint input)
{
    sj_lead(inquiry, (SjQuestion){ is_supplied, node, GUINT_TO_POINTER(input + 1) }, SJ_ASIDE);
}

void sj_lead_to_entry(SjInquiry *inquiry, SjNode *node)
{
    lead_aside(inquiry, is_entered, node);
}

/* Values */

static void lead_to_reads(SjInquiry *inquiry, const SjExpr *expr, const SjItem *item,
                          SjTelling telling)
{
    SjPeek peek = sj_peek(inquiry->run, expr, item);
    g_autoptr(GArray) cells = peek.cells;
    inquiry->reply->hope |=
        !peek.is_known || peek.changes_at != SJ_NEVER || expr->traits & SJ_READS_CLOCK;
    for (guint i = 0; i < cells->len; i++)
        sj_lead_to_cell(inquiry, g_array_index(cells, guint, i), telling);
}

void sj_lead_to_setting(SjInquiry *inquiry, const SjSetting *setting, const SjItem *item,
                        SjTelling telling)
{
    if (!setting->is_constant)
        lead_to_reads(inquiry, setting->expr, item, telling);
}

void sj_lead_to_all_reads(SjInquiry *inquiry, const SjNode *node)
{
    const SjProgram *program = inquiry->run->program;
    for (guint i = 0; i < program->each_event->len; i++)
        inquiry->reply->hope |= g_array_index(program->each_event, guint, i) == node->plan->index;
    for (guint cell = 0; cell < program->cells->len; cell++) {
        const SjCellPlan *plan = sj_cell_plan(inquiry->run, cell);
        for (guint i = 0; i < plan->n_readers; i++) {
            if (program->readers[plan->first_reader + i] == node->plan->index)
                sj_lead_to_cell(inquiry, cell, SJ_ASIDE);
        }
    }
}

static void formula_changes(SjInquiry *inquiry, SjRun *run, const SjQuestion *question,
                            SjReply *reply)
{
    lead_to_reads(inquiry, question->node->plan->formula, nullptr, SJ_TOLD);
}

static void variable_changes(SjInquiry *inquiry, SjRun *run, const SjQuestion *question,
                             SjReply *reply)
{
    map_model(inquiry);
    const SjGraph *writers = &inquiry->writers;
    guint cell = GPOINTER_TO_UINT(question->subject);
    for (guint i = writers->first[cell]; i < writers->first[cell + 1]; i++)
        lead_aside(inquiry, stirs, sj_block_node(run, writers->targets[i]));
}

void sj_lead_to_cell(SjInquiry *inquiry, guint cell, SjTelling telling)
{
    const SjCellPlan *plan = sj_cell_plan(inquiry->run, cell);
    SjNode *node = sj_block_node(inquiry->run, plan->block);
    if (!plan->spec) /* a slider, which is taken to stay where it is */
        return;
    if (node->plan->formula)
        sj_lead(inquiry, (SjQuestion){ formula_changes, node }, telling);
    else if (node->behaviour->assignable)
        sj_lead(inquiry, (SjQuestion){ variable_changes, node, GUINT_TO_POINTER(cell) }, SJ_ASIDE);
    else if (node->plan->type->role == SJ_VALUE_BLOCK)
        sj_lead(inquiry, sj_question_for(node, SJ_ASK_VALUE, nullptr), telling);
    else
        lead_aside(inquiry, stirs, node);
}

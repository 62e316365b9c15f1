/* The graph of questions and leads, which is worked out as far as it is looked at. */
#pragma once

#include "engine/behaviour.h"
#include "engine/graph.h"
#include "engine/why/chain.h"

typedef struct SjVertex SjVertex;

typedef struct {
    SjVertex *to;
    gint64 weight;
    SjTime since;
    const SjItem *item; /* the holder that it is about, or nullptr */
    SjTelling telling;
} SjLead;

struct SjVertex {
    SjQuestion question;
    SjReply reply;
    guint index;
    guint first_lead;
    guint n_leads;
    bool is_answered;
    bool is_group;
    bool has_members; /* they are in the inquiry's table */
    guint visit;      /* these three are for chains */
    guint tried;
    SjCause root;
};

typedef struct {
    SjVertex *group;
    SjTime since;
} SjMember;

struct SjInquiry {
    SjRun *run;
    SjArena *arena;
    GHashTable *known; /* a set of SjVertex */
    SJ_STACK(SjVertex *) vertices;
    SjSlab spare_vertices;
    SJ_STACK(SjLead) leads;
    SJ_STACK(SjLead) pending; /* of the answers under way */
    SJ_STACK(SjVertex *) path;
    guint visit;
    SjReply *reply;
    SjWords *words;
    SjTime clock;
    double most; /* from sj_value_at_most() */

    bool lists_members;
    GHashTable *member_places; /* by item, from 1 */
    SJ_STACK(SjMember) members;

    const SjNode *asker; /* whose answer is under way, or nullptr */
    bool notes_consulted;
    SJ_STACK(SjEdge) consulted; /* from a block to each that its answers have asked about */

    bool presumes; /* that no capacity will be greater than it has been */
    bool seeks_deadlocks;
    bool found_deadlock;

    guint *first_input; /* of each block; these three are made when first needed */
    SjGraph feeders;    /* of each input */
    SjGraph writers;    /* of each cell */
};

SjVertex *sj_vertex_answer(SjInquiry *inquiry, SjVertex *vertex); /* returns it */
/* Has it answered once more, for its words or its members. */
void sj_vertex_repeat(SjInquiry *inquiry, const SjVertex *vertex);
SjVertex *sj_waits_of(SjInquiry *inquiry, SjNode *node); /* answered; its leads are the groups */
SjVertex *sj_processes_of(SjInquiry *inquiry, SjNode *script);
const SjMember *sj_member_of(SjInquiry *inquiry, const SjItem *item); /* or nullptr */

/* Valid until the next answer. */
static inline SjLead *sj_vertex_lead(const SjInquiry *inquiry, const SjVertex *vertex, guint index)
{
    return &inquiry->leads.at[vertex->first_lead + index];
}

static inline SjNode *sj_block_node(SjRun *run, guint block)
{
    return sj_run_node(run, &run->program->plans[block]);
}

static inline SjQuestion sj_question_for(SjNode *node, SjTopic topic, gconstpointer subject)
{
    return (SjQuestion){ node->behaviour->explain, node, subject, .topic = topic };
}

/* What an expression gives and reads just now. */
typedef struct {
    SjValue value;
    SjTime changes_at;
    bool is_known; /* it neither draws nor faults */
    GArray *cells; /* guint; unref it */
} SjPeek;

SjPeek sj_peek(SjRun *run, const SjExpr *expr, const SjItem *item);

static inline const SjCellPlan *sj_cell_plan(const SjRun *run, guint cell)
{
    return &g_array_index(run->program->cells, SjCellPlan, cell);
}

/* inquiry-flow.c */
typedef void (*SjEdgeNoter)(GArray *edges, const SjPlan *plan, const SjSetting *setting);
void sj_plan_each_setting(const SjPlan *plan, SjEdgeNoter note, GArray *edges); /* some nullptr */
void sj_lead_to_cell(SjInquiry *inquiry, guint cell, SjTelling telling);

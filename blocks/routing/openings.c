#include "blocks/routing/openings.h"

#include "engine/wait-panel.h"

typedef struct {
    SjLookout lookout;
    SjOpenings *openings;
} Output;

/* Of the outputs before some output. */
typedef struct {
    guint n_lists; /* in the panel */
    guint n_partial;
} Counts;

/* An output that is not in the set has its lookout in the list of the block that it leads to. */
struct SjOpenings {
    const SjNode *node;
    guint last;
    SjBitset set;
    Output *outputs;
    SjWaitPanel *panel; /* these two from the first refusal on */
    Counts *before;
};

static void reopen(SjLookout *lookout)
{
    const Output *output = SJ_CONTAINER(lookout, Output, lookout);
    sj_bitset_add(&output->openings->set, (guint)(output - output->openings->outputs));
}

SjOpenings *sj_openings_new(const SjNode *node, SjRun *run)
{
    SjOpenings *openings = sj_run_alloc(run, SjOpenings, 1);
    guint last = node->plan->n_links - 1;
    *openings = (SjOpenings){ node, last, sj_bitset_new(run->arena, last),
                              sj_run_alloc(run, Output, last) };
    for (guint output = 0; output < last; output++) {
        openings->outputs[output] = (Output){ { .notice = reopen }, openings };
        sj_bitset_add(&openings->set, output);
    }
    return openings;
}

void sj_openings_clear(SjOpenings *openings)
{
    if (openings)
        sj_wait_panel_clear(openings->panel);
}

static bool is_full(const SjNode *node)
{
    return node->room.room <= 0 &&
           (node->room.absolute || (node->behaviour->is_full && node->behaviour->is_full(node)));
}

guint sj_openings_next(SjOpenings *openings, guint from)
{
    for (;;) {
        guint output = from = sj_bitset_next(&openings->set, from, openings->last);
        SjNode *next = sj_node_port(openings->node, output)->node;
        if (output == openings->last || !is_full(next))
            return output;
        sj_bitset_remove(&openings->set, output);
        sj_wait_list_post(&next->room, &openings->outputs[output].lookout);
    }
}

static void make_panel(SjOpenings *openings, SjRun *run)
{
    openings->panel = sj_wait_panel_new(run, openings->node);
    openings->before = sj_run_alloc(run, Counts, openings->last + 1);
    Counts counts = {};
    for (guint output = 0; output < openings->last; output++) {
        SjNode *next = sj_node_port(openings->node, output)->node;
        if (next->room.absolute || next->behaviour->is_full)
            counts.n_lists = sj_wait_panel_add(openings->panel, &next->room);
        counts.n_partial += !next->behaviour->is_impartial;
        openings->before[output + 1] = counts;
    }
}

void sj_openings_refuse(SjOpenings *openings, SjRun *run, guint from, guint end)
{
    if (!openings->panel)
        make_panel(openings, run);
    const Counts *low = &openings->before[from], *high = &openings->before[end];
    sj_wait_panel_name(openings->panel, low->n_lists, high->n_lists, true);
    run->move.depends_on_item |= high->n_partial > low->n_partial;
}

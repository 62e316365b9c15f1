#include "blocks/routing/openings.h"

/* An output that is not in the set has its lookout in the list of the block that it leads to. */
struct SjOpenings {
    const SjNode *node;
    guint last;
    SjBitset set;
    SjLookout *lookouts;
};

SjOpenings *sj_openings_new(const SjNode *node, SjRun *run)
{
    SjOpenings *openings = sj_run_alloc(run, SjOpenings, 1);
    guint last = node->plan->n_links - 1;
    *openings = (SjOpenings){ node, last, sj_bitset_new(run->arena, last),
                              sj_run_alloc(run, SjLookout, last) };
    for (guint output = 0; output < last; output++) {
        openings->lookouts[output] = (SjLookout){ .set = &openings->set, .number = output };
        sj_bitset_add(&openings->set, output);
    }
    return openings;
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
        sj_wait_list_post(&next->room, &openings->lookouts[output]);
    }
}

void sj_openings_refuse(const SjOpenings *openings, SjRun *run, guint from, guint end)
{
    for (guint output = from; output < end; output++) {
        SjNode *next = sj_node_port(openings->node, output)->node;
        sj_move_refuse(run, &next->room);
        run->move.depends_on_item |= !next->behaviour->is_impartial;
    }
}

#include "engine/behaviour.h"
#include "engine/slots.h"

/* Both tuning and handing on with no journal are recursive, and go no deeper than this. */
constexpr int MOST_IN_A_ROW = 32;

static bool is_seen(const SjRun *run, const SjNode *node)
{
    return node->watched || run->model.watched || run->observer.message;
}

void sj_tune_part(SjRun *run, SjNode *node)
{
    node->tuned_at = run->tunings;
    node->watched |= run->observer.touched != nullptr;
    if (!node->own_wants)
        node->own_wants = node->wants;
    node->wants = node->own_wants;
    node->sure = 0;
    node->direct = node->calm = false;
    SjNode *next = node->out.node;
    node->quick =
        next && node->out.input == 0 && !is_seen(run, node) && !is_seen(run, next) ? next : nullptr;
    if (node->behaviour->tune)
        node->behaviour->tune(node, run);
    node->direct &= !is_seen(run, node);
    node->calm &= node->direct && node->sure;
}

SjNode *sj_tune_next(SjRun *run, const SjNode *node, guint output)
{
    static SjNode unsure;
    SjNode *next = sj_node_port(node, output)->node;
    if (!next || next->tuned_at == run->tunings)
        return next;
    if (run->tuning_depth == MOST_IN_A_ROW)
        return &unsure;
    run->tuning_depth++;
    sj_tune_part(run, next);
    run->tuning_depth--;
    return next;
}

static void tune_wake(SjRun *run, guint slot)
{
    SjSlot *entry = &run->executive.slots[slot];
    SjNode *node = entry->node;
    if (!node || !node->behaviour->tune_wake)
        return;
    sj_slot_attach(run, slot, node, entry->index);
    if (!node->watched)
        entry->wake = node->behaviour->tune_wake(node, run);
}

void sj_tune(SjRun *run)
{
    run->tunings++;
    run->heeds_thresholds = !run->observer.message;
    for (guint block = run->program->info.n_blocks; block-- > 0;) {
        SjNode *node = sj_run_node(run, &run->program->plans[block]);
        if (node->tuned_at != run->tunings)
            sj_tune_part(run, node);
    }
    for (guint slot = 0; slot < run->executive.n_slots; slot++)
        tune_wake(run, slot);
}

bool sj_tune_as_sure(SjRun *run, SjNode *node, guint n_outputs)
{
    guint8 longest = 0;
    bool direct = true;
    for (guint output = 0; output < n_outputs; output++) {
        const SjNode *next = sj_tune_next(run, node, output);
        if (!next || !next->sure || next->sure == MOST_IN_A_ROW)
            return false;
        longest = MAX(longest, next->sure);
        direct &= next->direct;
    }
    node->sure = longest + 1;
    node->direct = direct;
    return true;
}

static int pass_surely(SjNode *node, SjRun *run, SjItem *item)
{
    SjMove *move = &run->move;
    if (!sj_move_may_hand_on(run, node))
        return node->own_wants(node, run, item);
    move->sure = true;
    int output = node->own_wants(node, run, item);
    move->sure = false;
    if (SJ_UNLIKELY(output == SJ_REJECTS)) /* the run has failed */
        return SJ_REJECTS;
    if (node->behaviour->taken) {
        move->step.n_undos = 0;
        move->step.output = (guint)output;
        node->behaviour->taken(node, run, item, &move->step);
    }
    return sj_move_hand_on(run, node, (guint)output, item);
}

void sj_tune_passing(SjNode *node, SjRun *run)
{
    if (sj_tune_as_sure(run, node, node->plan->n_links))
        node->wants = pass_surely;
}

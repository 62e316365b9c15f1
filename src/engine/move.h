/* A move, which is all or nothing.
 *
 * The residence block that holds an item offers it, and `wants` goes down the wire. A block answers
 * by relaying it on one of its outputs, with SJ_REJECTS after naming its reasons, or with SJ_NEEDS
 * after calling sj_move_accept(). What a block does before that goes through the journal, and is
 * undone if the move is refused; what it does in `taken`, or after accepting, is final. */
#pragma once

#include "engine/item.h"
#include "engine/wait.h"

bool sj_move_begin(SjRun *run, SjNode *from, guint output, SjItem *item);
bool sj_move_walk(SjRun *run, SjNode *node, int reply, SjItem *item);
void sj_move_commit(SjRun *run, SjNode *node, SjItem *item, bool keeps_draws);

/* Offers an item. The sender first takes it out of any list that uses `next`, but counts it as
 * inside until this returns true; then the item is no longer its to touch. On false the item is as
 * it was, and the sender must call sj_move_wait(). */
static inline bool sj_try(SjRun *run, SjNode *from, guint output, SjItem *item)
{
    SjNode *node = from->quick;
    if (SJ_UNLIKELY(!node || sj_item_has_extra(item) || output != 0))
        return sj_move_begin(run, from, output, item);
    int reply = node->wants(node, run, item);
    return reply == SJ_NEEDS || sj_move_walk(run, node, reply, item);
}

/* For a block whose way on is sure: whether this move can do without a journal. */
static inline bool sj_move_may_hand_on(const SjRun *run, const SjNode *node)
{
    return !run->move.journaled && (node->direct || !run->move.retry);
}

/* The reply of a block that has done its part for good, and is direct. */
static inline int sj_move_hand_straight_on(SjRun *run, SjNode *node, guint output, SjItem *item)
{
    SjNode *next = sj_node_port(node, output)->node;
    node->entered++;
    node->left++;
    return next->wants(next, run, item);
}

/* The same if its way on is only sure. */
static inline int sj_move_hand_on(SjRun *run, SjNode *node, guint output, SjItem *item)
{
    if (node->direct)
        return sj_move_hand_straight_on(run, node, output, item);
    node->entered++;
    node->left++;
    return sj_try(run, node, output, item) ? SJ_NEEDS : SJ_REJECTS;
}

/* Ends a refused move. `waiter`, unless it is nullptr, waits on the reasons. */
void sj_move_wait(SjRun *run, SjWaiter *waiter);

/* Both of those. */
static inline bool sj_offer(SjRun *run, SjNode *from, guint output, SjItem *item, SjWaiter *waiter)
{
    if (sj_try(run, from, output, item))
        return true;
    sj_move_wait(run, waiter);
    return false;
}

static inline void sj_move_count_in(SjRun *run, SjNode *node, SjItem *item)
{
    run->n_moves++;
    node->entered++;
    sj_item_set_holder(item, node);
    item->entered = sj_now(run);
}

static inline void sj_move_arrive(SjRun *run, SjNode *node, SjItem *item, bool keeps_draws)
{
    if (SJ_UNLIKELY(run->move.journaled))
        sj_move_commit(run, node, item, keeps_draws);
    sj_move_count_in(run, node, item);
}

/* The block takes the item, and all that was done on the way takes effect. Until it returns to the
 * Executive, outputs still read as they did before the move. */
static inline void sj_move_accept(SjRun *run, SjNode *node, SjItem *item)
{
    sj_move_arrive(run, node, item, false);
}

/* The same, for a block that offers items straight on: the item keeps its draws for what is beyond.
 */
static inline void sj_move_accept_for_now(SjRun *run, SjNode *node, SjItem *item)
{
    sj_move_arrive(run, node, item, true);
}

/* Names a reason for refusing. Returns SJ_REJECTS. */
static inline int sj_move_refuse(SjRun *run, SjWaitList *list)
{
    run->move.journaled = true;
    SJ_PUSH(run->move.reasons, (SjReason){ .list = list, .refused = true });
    return SJ_REJECTS;
}

/* Notes something that the outcome of the try depends on: a list, or else a time. */
static inline void sj_move_note_read(SjRun *run, SjWaitList *list, SjTime time)
{
    run->move.journaled = true;
    SJ_PUSH(run->move.reasons, (SjReason){ .list = list, .time = time });
}

/* For `rejected`, in a block that has put off naming its reasons: those that `name` names now take
 * the place that they would have had, before any that were met beyond the block. */
void sj_move_name_late(SjRun *run, SjItem *item, const SjStep *step,
                       void (*name)(SjRun *run, SjItem *item, const SjStep *step));

/* Call it before changing the eight-byte `undo.word` during a try. */
static inline void sj_move_stage(SjRun *run, SjUndo undo)
{
    memcpy(&undo.old, undo.word, sizeof undo.old);
    run->move.journaled = true;
    SJ_PUSH(run->move.undos, undo);
}

static inline void sj_move_save(SjRun *run, gpointer word)
{
    if (!run->move.sure)
        sj_move_stage(run, (SjUndo){ .word = word });
}

/* A sender may stage changes itself, and calls this between that and offering the item. */
static inline void sj_move_sender_staged(SjRun *run)
{
    run->move.n_sender_undos = run->move.undos.count;
}

/* A block's own draws during a try go through these, as those of expressions do. */
bool sj_move_recall_draw(SjEval *eval, guint site, double *drawn);
void sj_move_keep_draw(SjEval *eval, guint site, double drawn);

void sj_move_clear(SjMove *move);

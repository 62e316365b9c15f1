#include "engine/behaviour.h"

/* A move this long is going round a loop that it will never leave. */
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
constexpr int MOST_STEPS = 1000; /* a fuzzer makes endless loops all the time */
#else
constexpr int MOST_STEPS = 4000000;
#endif
constexpr int MOST_UNDOS = 12000000;

static void tell(SjRun *run, SjMessageKind kind, const SjNode *from, guint output)
{
    const SjPort *port = sj_node_port(from, output);
    if (port->node->whole)
        return;
    SjMessage message = {
        .kind = kind,
        .time = sj_now(run),
        .event = run->n_events,
        .move = run->move.number,
        .item = run->move.item,
        .from = from->plan->index,
        .output = output,
        .to = port->node->plan->index,
        .input = port->input,
        .attributes = run->move.attributes,
    };
    run->observer.message(&message, run->observer.data);
}

/* Tells of a message on the wire that leads to the `index`th block of the path. */
static void tell_at(SjRun *run, SjMessageKind kind, guint index)
{
    const SjMove *move = &run->move;
    if (index == 0)
        tell(run, kind, move->from, move->output);
    else
        tell(run, kind, move->steps.at[index - 1].node, move->steps.at[index - 1].output);
}

/* Draws */

static void put_draw_next(SjMove *move, guint index)
{
    SjDraw *next = &move->draws.at[move->n_used_draws++];
    move->depends_on_item = true;
    move->draws.at[index].given_up_at = 0;
    SjDraw draw = move->draws.at[index];
    if (next != &move->draws.at[index]) {
        memmove(next + 1, next, (gsize)(&move->draws.at[index] - next) * sizeof draw);
        *next = draw;
    }
}

bool sj_move_recall_draw(SjEval *eval, guint site, double *drawn)
{
    SjMove *move = &sj_run_of_eval(eval)->move;
    for (guint i = move->n_used_draws; i < move->draws.count; i++) {
        if (move->draws.at[i].site == site) {
            *drawn = move->draws.at[i].drawn;
            put_draw_next(move, i);
            return true;
        }
    }
    return false;
}

void sj_move_keep_draw(SjEval *eval, guint site, double drawn)
{
    SjMove *move = &sj_run_of_eval(eval)->move;
    if (move->sure)
        return;
    move->journaled = true;
    SJ_PUSH(move->draws, (SjDraw){ site, 0, drawn });
    put_draw_next(move, move->draws.count - 1);
}

/* The item keeps the draws from the `first`th on, but for those on branches that the steps before
 * the `reached`th gave up. */
static void store_draws(SjRun *run, SjItem *item, guint first, guint reached)
{
    guint count = run->move.draws.count - first;
    if (count == 0 && !sj_item_has_extra(item))
        return;
    SjItemExtra *extra = sj_item_make_extra(run, item);
    if (count > extra->draws_room) {
        extra->draws_room = 2 * count;
        extra->draws = sj_run_alloc(run, SjDraw, extra->draws_room);
    }
    extra->n_draws = 0;
    for (guint i = first; i < run->move.draws.count; i++) {
        SjDraw draw = run->move.draws.at[i];
        if (draw.given_up_at == 0 || draw.given_up_at > reached)
            extra->draws[extra->n_draws++] = (SjDraw){ draw.site, 0, draw.drawn };
    }
}

/* The journal */

static void undo_to(SjMove *move, guint count)
{
    while (move->undos.count > count) {
        const SjUndo *undo = &move->undos.at[--move->undos.count];
        memcpy(undo->word, &undo->old, sizeof undo->old);
    }
}

static void close_journal(SjMove *move)
{
    move->journaled = false;
    move->depends_on_item = false;
    move->input = 0;
    move->steps.count = move->undos.count = move->draws.count = move->reasons.count = 0;
    move->n_used_draws = move->n_deciding = move->n_sender_undos = 0;
}

static G_GNUC_NO_INLINE void tell_of_move(SjRun *run)
{
    for (guint i = run->move.steps.count + 1; i-- > 0;)
        tell_at(run, SJ_MESSAGE_NEEDS, i);
    for (guint i = 0; i <= run->move.steps.count; i++)
        tell_at(run, SJ_MESSAGE_TAKEN, i);
}

[[gnu::always_inline]] static inline void touch_path(SjRun *run, SjNode *node, guint n_steps)
{
    sj_touch_carefully(run, run->move.from);
    for (guint i = 0; i < n_steps; i++)
        sj_touch_carefully(run, run->move.steps.at[i].node);
    sj_touch_carefully(run, node);
    sj_touch_carefully(run, &run->model);
}

static G_GNUC_NO_INLINE void commit_journal(SjRun *run, SjNode *node, SjItem *item,
                                            bool keeps_draws)
{
    SjMove *move = &run->move;
    if (run->careful) {
        if (SJ_UNLIKELY(run->observer.message))
            tell_of_move(run);
        touch_path(run, node, move->steps.count);
    }
    for (guint i = 0; i < move->undos.count; i++) {
        if (move->undos.at[i].commit)
            move->undos.at[i].commit(run, item, &move->undos.at[i]);
    }
    for (guint i = 0; i < move->steps.count; i++) {
        const SjStep *step = &move->steps.at[i];
        step->node->entered++;
        step->node->left++;
        if (step->node->behaviour->taken)
            step->node->behaviour->taken(step->node, run, item, step);
    }
    if (move->draws.count > 0)
        store_draws(run, item, keeps_draws ? move->n_used_draws : move->draws.count,
                    move->steps.count);
    close_journal(move);
}

/* A move straight from one block to the next calls nothing, and so saves no registers. */
void sj_move_commit(SjRun *run, SjNode *node, SjItem *item, bool keeps_draws)
{
    SjMove *move = &run->move;
    if (SJ_UNLIKELY(move->steps.count) || (move->undos.count | move->draws.count) ||
        run->observer.message) {
        commit_journal(run, node, item, keeps_draws);
        return;
    }
    if (run->careful)
        touch_path(run, node, 0);
    close_journal(move);
}

/* The walk */

/* Sends `rejects` upstream until a block answers anew. Returns it, or nullptr if none does. */
static SjNode *back_up(SjRun *run, SjItem *item, int *reply)
{
    SjMove *move = &run->move;
    for (;;) {
        if (SJ_UNLIKELY(run->observer.message))
            tell_at(run, SJ_MESSAGE_REJECTS, move->steps.count);
        if (move->steps.count == 0)
            return nullptr;
        SjStep step = move->steps.at[--move->steps.count];
        undo_to(move, step.n_undos);
        if (!step.node->behaviour->rejected)
            continue;
        while (move->n_used_draws > step.n_draws)
            move->draws.at[--move->n_used_draws].given_up_at = move->steps.count + 1;
        move->step = step;
        *reply = step.node->behaviour->rejected(step.node, run, item, &step);
        if (*reply != SJ_REJECTS)
            return step.node;
    }
}

void sj_move_name_late(SjRun *run, SjItem *item, const SjStep *step,
                       void (*name)(SjRun *run, SjItem *item, const SjStep *step))
{
    SjMove *move = &run->move;
    guint first = step->n_reasons, n_beyond = move->reasons.count - first;
    guint n_deciding = move->n_deciding;
    g_autofree SjReason *beyond = g_memdup2(move->reasons.at + first, n_beyond * sizeof *beyond);
    move->reasons.count = first;
    name(run, item, step);
    if (n_deciding > first)
        move->n_deciding = move->reasons.count + n_deciding - first;
    for (guint i = 0; i < n_beyond; i++)
        SJ_PUSH(move->reasons, beyond[i]);
}

static bool refused(SjRun *run, SjItem *item)
{
    undo_to(&run->move, 0);
    store_draws(run, item, 0, 0);
    return false;
}

void sj_move_wait(SjRun *run, SjWaiter *waiter)
{
    if (waiter)
        sj_waiter_register(run, waiter, 0);
    close_journal(&run->move);
}

static bool is_lost(SjRun *run, const SjNode *node, const SjItem *item, guint n_steps)
{
    if (SJ_UNLIKELY(n_steps > MOST_STEPS || run->move.undos.count > MOST_UNDOS) &&
        n_steps > run->program->info.n_blocks) {
        sj_run_fail(run, node, nullptr, "no-progress",
                    "item %" G_GUINT64_FORMAT " goes round and round through this block in one "
                    "move; put an activity in the loop, or a way out of it",
                    item->number);
    }
    return run->state == SJ_RUN_FAILED;
}

bool sj_move_walk(SjRun *run, SjNode *node, int reply, SjItem *item)
{
    SjMove *move = &run->move;
    move->step.n_undos = move->n_sender_undos;
    for (guint n_steps = 0; reply != SJ_NEEDS; n_steps++) {
        if (SJ_UNLIKELY(is_lost(run, node, item, n_steps)))
            return refused(run, item);
        move->depends_on_item |= !node->behaviour->is_impartial;
        if (reply == SJ_REJECTS) {
            node = back_up(run, item, &reply);
            if (!node)
                return refused(run, item);
            continue;
        }
        move->journaled = true;
        SJ_PUSH(move->steps, (SjStep){ node, move->step.note, (guint)reply, move->step.n_undos,
                                       move->n_used_draws, move->reasons.count });
        if (SJ_UNLIKELY(run->observer.message))
            tell(run, SJ_MESSAGE_WANTS, node, (guint)reply);

        const SjPort *port = sj_node_port(node, (guint)reply);
        node = port->node;
        move->input = port->input;
        move->step.n_undos = move->undos.count;
        run->steps--;
        reply = node->wants(node, run, item);
    }
    return true;
}

bool sj_move_begin(SjRun *run, SjNode *from, guint output, SjItem *item)
{
    SjMove *move = &run->move;
    move->journaled = true;
    move->from = from;
    move->output = output;
    move->item = item->number;
    move->attributes = item->attributes;
    move->number++;
    const SjItemExtra *extra = sj_item_extra(run, item);
    for (guint i = 0; extra && i < extra->n_draws; i++)
        SJ_PUSH(move->draws, extra->draws[i]);
    const SjPort *port = sj_node_port(from, output);
    move->input = port->input;
    if (SJ_LIKELY(!run->observer.message))
        return sj_move_walk(run, port->node, port->node->wants(port->node, run, item), item);

    tell(run, SJ_MESSAGE_WANTS, from, output);
    bool taken = sj_move_walk(run, port->node, port->node->wants(port->node, run, item), item);
    if (run->observer.tried)
        run->observer.tried(from->plan->index, run->observer.data);
    return taken;
}

void sj_move_clear(SjMove *move)
{
    g_free(move->steps.at);
    g_free(move->undos.at);
    g_free(move->draws.at);
    g_free(move->reasons.at);
}

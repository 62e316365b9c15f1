/* Changing lines: while a queue's `jockey` holds, its latest item is offered on `jockeyed`. */
#include "blocks/flow/line.h"

static bool offer(SjRun *run, SjWaiter *waiter)
{
    SjLine *line = SJ_CONTAINER(waiter, SjJockey, waiter)->line;
    SjQueue *queue = line->queue;
    SjItem *item = sj_roster_latest(&line->roster);
    if (!line->jockey->holds || !item)
        return false;
    waiter->ready = item->entered;
    run->move.waited = sj_now(run) - item->entered;
    line->leaving = line->roster.end - 1;
    bool moved = sj_offer(run, &queue->node, line->jockey->output, item, waiter);
    SjRow row = line->leaving;
    line->leaving = SJ_NO_ROW;
    run->move.waited = 0;
    if (!moved)
        return false;
    queue->jockeyed++;
    sj_line_withdraw(line, run, row);
    sj_queue_leave(queue, run);
    item = sj_roster_latest(&line->roster);
    if (item)
        waiter->ready = item->entered;
    return item != nullptr;
}

SjJockey *sj_jockey_new(SjLine *line, SjRun *run)
{
    SjNode *node = &line->queue->node;
    SjJockey *jockey = sj_run_alloc(run, SjJockey, 1);
    jockey->line = line;
    jockey->output = node->plan->settings[SJ_QUEUE_PATIENCE] ? 2 : 1;
    sj_waiter_init(&jockey->waiter, node, jockey->output, offer);
    jockey->waiter.order++; /* after the queue's first item, if that is ready as long */
    return jockey;
}

/* It goes after all else that can move, so that no item leaves a line that is about to serve it. */
void sj_jockey_look(SjJockey *jockey, SjRun *run)
{
    if (jockey->holds && sj_roster_count(&jockey->line->roster) > 0)
        sj_waiter_schedule(run, &jockey->waiter, SJ_TASK_PLAIN);
}

void sj_jockey_changed(SjJockey *jockey, SjRun *run)
{
    const SjNode *node = &jockey->line->queue->node;
    bool held = jockey->holds;
    jockey->holds = sj_evaluate(run, node, node->plan->settings[SJ_QUEUE_JOCKEY], nullptr) != 0;
    if (!held)
        sj_jockey_look(jockey, run);
}

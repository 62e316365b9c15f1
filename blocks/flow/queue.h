/* A queue's state, shared by its two halves: queue.c has its places and ways out, and serves a
 * plain first-in-first-out queue; line.c says who is next where that takes more. */
#pragma once

#include "engine/behaviour.h"

enum {
    SJ_QUEUE_CAPACITY,
    SJ_QUEUE_ORDER,
    SJ_QUEUE_KEY,
    SJ_QUEUE_PATIENCE,
    SJ_QUEUE_READY,
    SJ_QUEUE_JOCKEY
};
enum { SJ_ORDER_FIFO, SJ_ORDER_LIFO, SJ_ORDER_RANDOM, SJ_ORDER_KEY };
enum { SJ_QUEUE_NEEDS, SJ_QUEUE_N_TABLES };
enum { SJ_NEED_POOL, SJ_NEED_QUANTITY, SJ_NEED_PRIORITY, SJ_NEED_JOIN };
enum { SJ_JOIN_AND, SJ_JOIN_OR };
enum { SJ_QUEUE_OUT, SJ_QUEUE_RENEGED };

extern const SjSettingSpec sj_need_columns[];

typedef struct SjLine SjLine;

typedef struct SjQueue SjQueue;
struct SjQueue {
    SjNode node;
    alignas(SJ_CACHE_LINE) SjItemList items; /* unless it has a `line` */
    SjHeadcount length;
    const SjSetting *capacity; /* if it can change */
    SjLine *line;
    SjObservation wait;

    SjWaiter waiter; /* call sj_queue_stand_by() before asking what it waits for */
    int full;        /* that output, or SJ_REJECTS if it is unwired */
    gint64 reneged;
    gint64 balked;
    gint64 jockeyed;
};

/* During a try. */
static inline bool sj_queue_has_place(SjQueue *queue, SjRun *run)
{
    if (SJ_UNLIKELY(queue->capacity))
        return sj_decide(run, &queue->node, queue->capacity, nullptr) > queue->length.value;
    return queue->node.room.room > 0;
}

static inline void sj_queue_enter(SjQueue *queue, SjRun *run, SjItem *item)
{
    sj_move_accept_for_now(run, &queue->node, item);
    item->entered -= run->move.waited;
    queue->node.room.room--;
    sj_headcount_add(&queue->length, sj_now(run), 1);
}

/* The reply to an item that has no place. */
static inline int sj_queue_turn_away(SjQueue *queue, SjRun *run)
{
    sj_move_refuse(run, &queue->node.room);
    return queue->full;
}

/* Counts out an item that has left by any output. */
static inline void sj_queue_leave(SjQueue *queue, SjRun *run)
{
    queue->node.left++;
    queue->node.room.room++;
    sj_headcount_add(&queue->length, sj_now(run), -1);
    sj_wait_list_wake(run, &queue->node.room);
}

/* Counts an item that passes straight through with no journal to see to it. */
static inline void sj_queue_pass(SjQueue *queue, const SjItem *item)
{
    queue->node.entered++;
    queue->node.left++;
    sj_observe(&queue->wait, 0, item->attributes);
}

/* For the activity that a plain queue alone feeds: whether the next thing to happen would be that
 * it pulls the queue's first item. */
static inline bool sj_queue_can_hand_over(const SjQueue *queue, const SjRun *run)
{
    return queue->items.first &&
           SJ_LIKELY(sj_run_is_quiet(run) && !sj_item_has_extra(queue->items.first));
}

/* Such a queue has no rival, so it joins the activity's wait list only when this is called. For any
 * other it does nothing. */
void sj_queue_stand_by(SjQueue *queue, SjRun *run);

/* The queue's half of the move. */
static inline SjItem *sj_queue_hand_over(SjQueue *queue, SjRun *run)
{
    SjItem *item = sj_item_list_take(&queue->items);
    sj_observe(&queue->wait, (double)(sj_now(run) - item->entered), item->attributes);
    sj_queue_leave(queue, run);
    return item;
}

/* line.c */
void sj_line_tune(SjLine *line, SjRun *run);
SjLine *sj_line_new(SjQueue *queue, SjRun *run);
void sj_line_clear(SjLine *line);
int sj_line_wants(SjNode *node, SjRun *run, SjItem *item);
/* What became of an item that was offered straight on. */
int sj_line_rejected(SjLine *line, SjRun *run, const SjStep *step);
void sj_line_passed(SjLine *line, SjRun *run, const SjStep *step);
void sj_line_wake(SjNode *node, SjRun *run, guint slot);
void sj_line_changed(SjLine *line, SjRun *run, bool inputs);
void sj_queue_mark_items(SjNode *node, SjRun *run, SjItemMarks *marks);
void sj_line_list_items(const SjLine *line, GPtrArray *items);

/* queue-why.c */
void sj_queue_explain(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply);

/* The items in a run, and the states that they are in. Nothing here changes the run, and an
 * observer may call all of it. */
#pragma once

#include "engine/run.h"

typedef struct SjItem SjItem;

typedef enum {
    SJ_ITEM_ACTIVE,            /* it is being offered */
    SJ_ITEM_READY,             /* its turn comes at this instant */
    SJ_ITEM_TIME_DELAYED,      /* it waits for a time that is known */
    SJ_ITEM_CONDITION_DELAYED, /* it waits for room, units, a value or other items */
    SJ_ITEM_DORMANT,           /* it waits until the model's own logic calls for it */
} SjItemState;

const char *sj_item_state_name(SjItemState state); /* "time-delayed" */

typedef struct {
    const SjItem *item; /* good until the run goes on */
    guint64 number;
    SjItemState state;
    SjTime due; /* when its delay ends; SJ_NEVER if the block cannot say */
} SjItemView;

/* Appends to `views` up to `most` of a block's items, and returns how many it holds. `sending` is
 * the message that is under way, or nullptr. It takes time for each item that the block holds. */
guint64 sj_run_contents(SjRun *run, guint block, const SjMessage *sending, guint most,
                        GArray *views);

/* As sj_run_view_items(), for their numbers. */
void sj_run_first_items(SjRun *run, guint block, guint64 *numbers, guint count);

/* The item that a message of a move is about, or the member of it, that has this number; or
 * nullptr. */
const SjItem *sj_message_find_item(const SjRun *run, const SjMessage *message, guint64 number);

/* "kind = 'urgent', weight = 3", and "2 of nurses; carries items 4, 5". Free them. */
char *sj_item_describe_attributes(const SjRun *run, const SjItem *item);
char *sj_item_describe_holdings(const SjRun *run, const SjItem *item);
SjTime sj_item_birth(const SjItem *item);

/* Tells from step to step what becomes of one item. */
typedef struct {
    const SjItem *item;
    guint64 number;
    guint64 digest; /* of its attributes and units */
    gint64 n_exited, n_lost, n_gone;
} SjItemWatch;

typedef enum {
    SJ_NEWS_NONE,
    SJ_NEWS_CHANGED, /* in its attributes or units */
    SJ_NEWS_EXITED,  /* after these three the watch is void */
    SJ_NEWS_LOST,
    SJ_NEWS_ABSORBED,
} SjItemNews;

SjItemWatch sj_item_watch(const SjRun *run, const SjItem *item);
SjItemNews sj_item_watch_news(SjItemWatch *watch, const SjRun *run);

guint64 sj_run_items_made(const SjRun *run);
bool sj_run_is_drained(const SjRun *run); /* Current Events is empty */

/* For a behaviour's `mark_items`. What is due now counts as ready. */
typedef struct SjItemMarks SjItemMarks;
void sj_mark_item(SjItemMarks *marks, const SjItem *item, SjItemState state, SjTime due);

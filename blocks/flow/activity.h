/* An activity's state. activity-moves.c has plain delays and the way out, activity.c the rest of
 * its behaviour, activity-type.c the descriptor, and work.h all work that is more than a plain
 * delay. */
#pragma once

#include "blocks/flow/outbox.h"
#include "engine/calendar.h"

enum {
    SJ_ACTIVITY_DELAY,
    SJ_ACTIVITY_CAPACITY,
    SJ_ACTIVITY_ON_CUT,
    SJ_ACTIVITY_DOWN,
    SJ_ACTIVITY_ON_DOWN,
    SJ_ACTIVITY_SETUP,
    SJ_ACTIVITY_SETUP_FOR,
    SJ_ACTIVITY_SHARING,
    SJ_ACTIVITY_PROCESSORS,
    SJ_ACTIVITY_PREEMPT,
    SJ_ACTIVITY_PRIORITY,
    SJ_ACTIVITY_ON_PREEMPT,
    SJ_ACTIVITY_COSTS,
};
enum { SJ_ACTIVITY_ON_START, SJ_ACTIVITY_ON_END };
enum { SJ_ACTIVITY_OUT, SJ_ACTIVITY_PREEMPTED };
enum { SJ_ON_PREEMPT_RESUME, SJ_ON_PREEMPT_RESTART, SJ_ON_PREEMPT_LEAVE };
enum { SJ_ON_CUT_FINISH, SJ_ON_CUT_SUSPEND };
enum { SJ_ON_DOWN_RESUME, SJ_ON_DOWN_RESTART, SJ_ON_DOWN_FINISH };

typedef struct SjWork SjWork;

typedef struct SjQueue SjQueue;
typedef struct SjLine SjLine;

typedef struct {
    SjNode node;
    alignas(SJ_CACHE_LINE)
        SjQueue *feeder; /* a plain queue that is wired straight to it, and alone; set by tuning */
    SjItem *only;        /* if it is plain and has one place, the item that is being worked on */
    SjDuration delay;
    SjObservation stay;
    SjHeadcount length;
    SjHeadcount working;

    SjWork *work;        /* nullptr if it is plain: its capacity is fixed, and nothing interrupts */
    SjCalendar calendar; /* of items, if it is plain and has several places */
    SjLine *line; /* a brisk one that alone feeds it, and whose units its items give back as they
                     leave; set by tuning */
    gint64 capacity;
    SjHeadcount blocked;
    SjOutbox outbox;
    gint64 setups;
    gint64 preempted;
} SjActivity;

/* Counts in an item that has been accepted, and returns its delay. */
static inline SjTime sj_activity_enter(SjActivity *activity, SjRun *run, SjItem *item)
{
    sj_headcount_add(&activity->length, sj_now(run), 1);
    return sj_duration_next(&activity->delay, run, &activity->node, item);
}

/* Then it does not matter whether another block draws before it or after. */
static inline bool sj_activity_draws_alone(const SjNode *node)
{
    return !node->plan->settings[SJ_ACTIVITY_DELAY]->shares_draws;
}

enum {
    SJ_ACTIVITY_UTILIZATION,
    SJ_ACTIVITY_BLOCKED,
    SJ_ACTIVITY_SHARE_WORKING,
    SJ_ACTIVITY_SHARE_BLOCKED,
    SJ_ACTIVITY_SHARE_DOWN,
    SJ_ACTIVITY_SHARE_OFF,
    SJ_ACTIVITY_SHARE_IDLE,
    SJ_ACTIVITY_SHARE_SETUP,
    SJ_ACTIVITY_PROCESSOR_USE,
    SJ_ACTIVITY_COST,
};

extern const SjBehaviour sj_activity_behaviour;
void sj_activity_explain(SjInquiry *inquiry, SjRun *run, const SjQuestion *question,
                         SjReply *reply);

/* activity-moves.c */
int sj_activity_wants(SjNode *node, SjRun *run, SjItem *item);
int sj_activity_wants_for_one(SjNode *node, SjRun *run, SjItem *item);
void sj_activity_wake(SjNode *node, SjRun *run, guint slot);
void sj_activity_tune(SjNode *node, SjRun *run);
SjWake sj_activity_tune_wake(const SjNode *node, const SjRun *run);

bool sj_work_is_needed(const SjPlan *plan, const SjProgram *program);
SjWork *sj_work_new(SjActivity *activity, SjRun *run);
void sj_work_clear(SjWork *work);
int sj_work_wants(SjNode *node, SjRun *run, SjItem *item);
void sj_work_changed(SjWork *work, SjRun *run);

/* Takes the item whose work is due, which keeps its place until sj_work_vacate(); or gives nullptr
 * if it was only a set-up that was due. */
SjItem *sj_work_finish(SjWork *work, SjRun *run);
void sj_work_vacate(SjWork *work, SjRun *run, gconstpointer item);

/* For pools; see SjBehaviour. */
SjTime sj_activity_time_left(SjNode *node, SjRun *run, const SjItem *item);
bool sj_activity_suspend(SjNode *node, SjRun *run, SjItem *item);
void sj_activity_reinstate(SjNode *node, SjRun *run, SjItem *item);

typedef enum {
    SJ_WORK_OFFERED, /* the integral of max(capacity, working + blocked)... */
    SJ_WORK_MOST_OFFERED,
    SJ_WORK_STOPPED, /* ...and of these parts of it */
    SJ_WORK_SETTING_UP,
    SJ_WORK_PROCESSORS,
    SJ_WORK_COST,
} SjWorkFigure;

double sj_work_figure(const SjWork *work, const SjRun *run, SjWorkFigure which);
void sj_work_restart(SjWork *work, SjRun *run);
void sj_work_list_items(const SjWork *work, GPtrArray *items);
void sj_work_mark_items(const SjWork *work, SjItemMarks *marks);
void sj_work_view(const SjWork *work, SjBlockView *view);

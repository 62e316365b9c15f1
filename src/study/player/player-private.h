/* What the player's parts share. */
#pragma once

#include "study/player/hops.h"
#include "study/study.h"

typedef struct {
    double speed;
    guint64 orders;       /* counts the calls that a paused player answers with a snapshot */
    guint64 cancels;      /* counts those that end a long way */
    guint64 cancelled_at; /* the order that was a plain cancel, whose answer takes no replay */
    guint attribute;      /* that is watched */
    bool playing;
    bool quit;
} SjPlayerControls;

struct SjPlayer {
    SjProgram *program; /* that is watched */
    SjProgram *plain;   /* the same, unless that is steerable */
    GThread *thread;
    SjSavedWork *_Atomic saved_work; /* or nullptr */

    GMutex lock;
    GCond changed;
    SjPlayerControls controls;
    GArray *ways;   /* SjGo, still to be gone */
    GArray *inputs; /* SjInput, yet to be timed and logged */
    bool takes_inputs;
    SjDebugWishes wishes;
    SjRunQuery question;
    gint64 labour_began; /* of the long way under way; or 0 */
    double labour_share;
    SjSnapshot *snapshot; /* not yet taken */
    guint64 answered;     /* the orders that the latest snapshot reflects */
};

/* What only the player's thread touches; or, once replication 1 is over, the study's watcher. */
typedef struct {
    SjPlayer *player;
    const SjProgramInfo *info;
    SjStudy *study;
    SjDebugger *debugger;
    SjPlayerControls controls; /* as last read */
    SjDebugWishes wishes;      /* likewise */
    SjGo way;                  /* that was last taken from the player's */
    double tick_fraction;      /* of pace too small to have moved the clock yet */
    gint64 paced_at;           /* wall times, like the next three */
    gint64 snapshot_due;
    gint64 stale_at;
    gint64 summary_due;
    guint step_to; /* after replication 1, a step lasts until this many are done */
    SjHopLog hops;
} SjStage;

/* Takes a reference to the breakpoints, and lets the old ones go. */
void sj_wishes_assign(SjDebugWishes *wishes, const SjDebugWishes *others);

gpointer sj_stage_perform(gpointer player);

void sj_stage_publish(SjStage *stage, SjPlayerState state);
void sj_stage_publish_if_due(SjStage *stage);
void sj_stage_end_labour(SjStage *stage);

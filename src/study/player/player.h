/* A run to be watched. Replication 1 advances on a worker thread at a chosen pace; the others
 * follow on all cores. The caller sees only snapshots of bounded size, and no call waits for the
 * run. The final summary is the one that the command line gives. */
#pragma once

#include "engine/positions.h"
#include "study/debugger/debug-view.h"
#include "study/saved-work.h"
#include "study/summary.h"

typedef struct SjPlayer SjPlayer;

typedef enum {
    SJ_PLAYER_PAUSED,
    SJ_PLAYER_PLAYING,
    SJ_PLAYER_ENDED,
    SJ_PLAYER_FAILED, /* the summary's diagnostics say why */
} SjPlayerState;

/* An item's passage along one wire. The hops of one move lie together, in order. */
typedef struct {
    guint64 move;
    guint64 item;
    SjTime time;
    guint from, output, to, input; /* as in SjMessage */
    guint attribute;               /* the one that was watched, or SJ_NO_ATTRIBUTE */
    SjValue value;                 /* of that, as the move ended */
} SjHop;

constexpr int SJ_SNAPSHOT_MOST_HOPS = 4096;
constexpr int SJ_SNAPSHOT_FRONT = 7;
#define SJ_NO_ATTRIBUTE G_MAXUINT

/* As SjProgramInfo lists them, or SJ_NO_ATTRIBUTE. `name` may be nullptr, or begin with "item.". */
guint sj_attribute_number(const SjProgramInfo *info, const char *name);

/* A function of replication 1 as it stands, between two moves. It is called on the player's thread,
 * and must not change the run. Its answer shares nothing with the run. `clock` may be later than
 * the run's latest event. */
typedef struct {
    gpointer (*answer)(SjProgram *program, SjRun *run, SjTime clock, GBytes *data);
    GDestroyNotify free_answer;
    GBytes *data; /* may be nullptr */
} SjRunQuery;

typedef struct {
    SjPlayerState state;
    SjTime time; /* the clock of replication 1, which runs smoothly between events */
    guint64 events;
    guint replications_done;
    double progress;     /* of all replications, from 0 to 1; negative if it cannot be known */
    SjBlockView *blocks; /* of replication 1, one for each of the program's blocks */
    SjHop *hops;         /* since the snapshot before; whole moves, and none without animation */
    guint n_hops;
    /* While an attribute is watched, SJ_SNAPSHOT_FRONT of its values for each block: those of its
     * first items, or SJ_ABSENT, as all are in a block that holds very many. Else nullptr. */
    SjValue *fronts;
    guint attribute;
    GArray *positions;    /* as sj_run_positions() gives them for `time`; not to be changed */
    guint64 *front_items; /* while replication 1 is paused, the numbers of the same items, or 0 */
    /* Final once it has ended. Before that, a few times a second and on each pause or step, the
     * results so far; else nullptr. */
    SjSummary *summary;
    gpointer answer; /* to the standing question, unless it is playing or has failed; or nullptr */
    GDestroyNotify free_answer;
    guint n_rewinds; /* when this grows, what earlier snapshots told may no longer come true */
    bool is_sending; /* it stands at `message`, whose attributes are nullptr */
    SjMessage message;
    SjDebugView *view; /* nullptr if it plays and none is wanted, or the other replications run */
    GArray *deadlocks; /* SjDeadlock: those that it has met, even if they lie ahead; or
                          nullptr */
} SjSnapshot;

/* Paused, before the first event. It watches `steerable`, which is `program` or of the same model.
 * If nothing has been changed when its replication 1 ends, all the results come from `program`, as
 * on the command line. */
SjPlayer *sj_player_new_steerable(SjProgram *program, SjProgram *steerable);
void sj_player_free(SjPlayer *player); /* stops it, within milliseconds */
/* Before any order. The work must outlast the player, which discards it when the study ends. */
void sj_player_save_work(SjPlayer *player, SjSavedWork *work);

/* In the model's time units for each second; INFINITY is as fast as it can, with no animation. */
void sj_player_set_speed(SjPlayer *player, double speed);
void sj_player_watch_attribute(SjPlayer *player, const char *name); /* or nullptr */
/* Copies it, and answers it at once if paused, and at each later pause. nullptr withdraws it. */
void sj_player_ask(SjPlayer *player, const SjRunQuery *question);
void sj_player_play(SjPlayer *player);
void sj_player_pause(SjPlayer *player);

/* Pauses, and goes somewhere in replication 1. Steps wait for their turn; any other way takes the
 * place of all that are not done. A way back works even once the player has ended or failed. */
void sj_player_go(SjPlayer *player, SjGo go);
void sj_player_cancel(SjPlayer *player); /* the way under way, and those that wait */
/* Whether a way has taken long enough to be worth showing. `share` is as in SjPatience. */
bool sj_player_is_labouring(SjPlayer *player, double *share);

typedef struct {
    GPtrArray *breakpoints;   /* for the program that is watched, not to be changed; or nullptr */
    guint64 followed;         /* an item's number, or 0 */
    guint block;              /* whose items come first, or SJ_NO_BLOCK */
    bool is_shown;            /* views are wanted while it plays, too */
    bool pauses_at_deadlocks; /* it goes back to the moment at which each formed */
} SjDebugWishes;

void sj_player_debug(SjPlayer *player, const SjDebugWishes *wishes);

/* Changes a followed control of the program just after the present time of replication 1, and at
 * that time in all the others. After a way back, it voids the changes that lay ahead. false if
 * replication 1 is over. */
bool sj_player_steer(SjPlayer *player, const SjControl *control, double value);

/* The latest state, or nullptr if nothing is new since the last call. Call it once a frame. */
SjSnapshot *sj_player_take_snapshot(SjPlayer *player);
void sj_snapshot_free(SjSnapshot *snapshot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SjPlayer, sj_player_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SjSnapshot, sj_snapshot_free)

/* The run of a workspace's model, and its results. An edit of the model's content ends the run and
 * makes the results stale, so what is shown as current always is.
 *
 * Signals:
 *     "changed"   the state or the speed
 *     "results"   the summary or its standing
 *     "subject"   another block or item has been clicked
 *     "labour"    a long replay has begun, come further or ended
 *     "program"   (SjProgram *) snapshots will be of this program; nullptr if the last is now void
 *     "snapshot"  (const SjSnapshot *) */
#pragma once

#include <gtk/gtk.h>

#include "study/player/player.h"
#include "ui/app/common/workspace.h"

#define SJ_TYPE_PLAYBACK (sj_playback_get_type())
G_DECLARE_FINAL_TYPE(SjPlayback, sj_playback, SJ, PLAYBACK, GObject)

typedef enum {
    SJ_PLAYBACK_READY,
    SJ_PLAYBACK_RUNNING,
    SJ_PLAYBACK_PAUSED,
    SJ_PLAYBACK_STOPPED,
    SJ_PLAYBACK_FINISHED,
    SJ_PLAYBACK_FAILED,
} SjPlaybackState;

typedef enum {
    SJ_RESULTS_NONE,
    SJ_RESULTS_SO_FAR,  /* the run goes on */
    SJ_RESULTS_PARTIAL, /* it was stopped, or failed */
    SJ_RESULTS_FINAL,
    SJ_RESULTS_STALE, /* the model has changed since */
    SJ_RESULTS_LIVE,  /* of whole replications that ran in the background */
} SjStanding;

SjPlayback *sj_playback_new(SjWorkspace *workspace);

/* A bar that tells of saved work which a run takes over. */
GtkWidget *sj_playback_notice_new(SjPlayback *self);

/* These start a run if none is under way, and return false if the model's errors prevent it. */
gboolean sj_playback_play(SjPlayback *self);
gboolean sj_playback_step(SjPlayback *self);
gboolean sj_playback_go(SjPlayback *self, SjGo go); /* a way back takes up a run that is over */

void sj_playback_pause(SjPlayback *self); /* cancels a replay too */
void sj_playback_stop(SjPlayback *self);

/* What was last clicked in the run: a block of its program, or an item and the block it was in. */
typedef struct {
    guint block;  /* or SJ_NO_BLOCK */
    guint64 item; /* or 0 */
} SjSubject;

void sj_playback_set_subject(SjPlayback *self, SjSubject subject);
SjSubject sj_playback_subject(SjPlayback *self);

/* As sj_player_ask(), of the run under way or just over. The answer comes in a "snapshot". */
void sj_playback_ask(SjPlayback *self, const SjRunQuery *question);

/* The program of that run, or nullptr; and the parts of an SjDebugWishes for it. The breakpoints
 * are forgotten when another run begins. */
SjProgram *sj_playback_program(SjPlayback *self);
void sj_playback_set_breakpoints(SjPlayback *self, GPtrArray *breakpoints);
void sj_playback_list_first(SjPlayback *self, guint block);
void sj_playback_follow(SjPlayback *self, guint64 item);
void sj_playback_show_views(SjPlayback *self, gboolean are_shown);
gboolean sj_playback_is_labouring(SjPlayback *self, double *share); /* as for the player */

/* The control of a slider in the run under way, or nullptr; and as sj_player_steer(). */
const SjControl *sj_playback_control(SjPlayback *self, const char *address);
gboolean sj_playback_steer(SjPlayback *self, const SjControl *control, double value);
gboolean sj_playback_is_steered(SjPlayback *self); /* a slider has changed the run under way */

SjPlaybackState sj_playback_state(SjPlayback *self);
gboolean sj_playback_is_under_way(SjPlayback *self); /* running or paused */

/* The speed is one of a few notches, each a multiple of the model's natural pace. The last is
 * infinite: no animation. */
constexpr int SJ_FASTEST_NOTCH = 10;
void sj_playback_set_notch(SjPlayback *self, int notch); /* is clamped */
int sj_playback_notch(SjPlayback *self);
double sj_playback_multiple(SjPlayback *self);

/* Live results of the model as it is, which stand unless it has been run. nullptr withdraws them.
 */
void sj_playback_offer(SjPlayback *self, SjSummary *summary);

SjSummary *sj_playback_summary(SjPlayback *self); /* borrowed; nullptr for SJ_RESULTS_NONE */
SjStanding sj_playback_standing(SjPlayback *self);

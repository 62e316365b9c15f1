#include "ui/app/run/playback-private.h"

#include <math.h>

#include "ui/app/common/widgets.h"
#include "ui/app/run/pace.h"

constexpr int FRAME_MS = 16;
/* In microseconds, between the frames of a run with no animation. */
constexpr gint64 REST_FOR_EACH_BLOCK = 10;
constexpr gint64 LONGEST_REST = 200000;
constexpr int NATURAL_NOTCH = 3;

static const double multiples[SJ_FASTEST_NOTCH + 1] = { 0.1, 0.25, 0.5, 1,    2,       5,
                                                        10,  25,   100, 1000, INFINITY };

G_DEFINE_FINAL_TYPE(SjPlayback, sj_playback, G_TYPE_OBJECT)

enum { CHANGED, RESULTS, SUBJECT, LABOUR, PROGRAM, SNAPSHOT, N_SIGNALS };
static guint signals[N_SIGNALS];

static void set_state(SjPlayback *self, SjPlaybackState state)
{
    self->state = state;
    g_signal_emit(self, signals[CHANGED], 0);
}

static void set_standing(SjPlayback *self, SjStanding standing)
{
    self->standing = self->summary ? standing : SJ_RESULTS_NONE;
    g_signal_emit(self, signals[RESULTS], 0);
}

static void drop_player(SjPlayback *self)
{
    g_clear_handle_id(&self->frame_source, g_source_remove);
    g_clear_pointer(&self->player, sj_player_free);
    g_clear_pointer(&self->saved_work, sj_saved_work_free);
    g_clear_pointer(&self->program, sj_program_unref);
    g_clear_pointer(&self->steerable, sj_program_unref);
    g_clear_pointer(&self->wishes.breakpoints, g_ptr_array_unref);
    self->player_is_moving = self->stopping = self->is_steered = self->is_over = false;
}

gboolean sj_playback_is_labouring(SjPlayback *self, double *share)
{
    return self->player && sj_player_is_labouring(self->player, share);
}

static void notice_labour(SjPlayback *self)
{
    double share;
    gboolean was_labouring = self->is_labouring;
    self->is_labouring = sj_playback_is_labouring(self, &share);
    if (was_labouring || self->is_labouring)
        g_signal_emit(self, signals[LABOUR], 0);
}

static void end_run(SjPlayback *self, SjPlaybackState state)
{
    if (state == SJ_PLAYBACK_STOPPED) {
        drop_player(self);
        g_signal_emit(self, signals[PROGRAM], 0, nullptr);
    } else {
        g_clear_handle_id(&self->frame_source, g_source_remove);
        self->is_over = true;
        self->stopping = false;
    }
    notice_labour(self);
    set_state(self, state);
    set_standing(self, state == SJ_PLAYBACK_FINISHED ? SJ_RESULTS_FINAL : SJ_RESULTS_PARTIAL);
}

/* To draw a large model at every frame would take a core from the run. */
static bool rests(SjPlayback *self)
{
    if (self->notch != SJ_FASTEST_NOTCH || self->state != SJ_PLAYBACK_RUNNING || self->stopping ||
        !self->player_is_moving)
        return false;
    gint64 rest = REST_FOR_EACH_BLOCK * sj_program_info(self->program)->n_blocks;
    return g_get_monotonic_time() - self->looked_at < MIN(rest, LONGEST_REST);
}

static gboolean take_snapshot(gpointer data)
{
    SjPlayback *self = data;
    if (rests(self))
        return G_SOURCE_CONTINUE;
    self->looked_at = g_get_monotonic_time();
    g_autoptr(SjSnapshot) snapshot = sj_player_take_snapshot(self->player);
    notice_labour(self);
    if (!snapshot)
        return G_SOURCE_CONTINUE;
    if (self->is_over) {
        g_clear_handle_id(&self->frame_source, g_source_remove);
        g_signal_emit(self, signals[SNAPSHOT], 0, snapshot);
        return G_SOURCE_CONTINUE;
    }
    /* It has met a breakpoint. */
    if (snapshot->state == SJ_PLAYER_PAUSED && self->state == SJ_PLAYBACK_RUNNING &&
        !self->stopping)
        set_state(self, SJ_PLAYBACK_PAUSED);
    self->player_is_moving = snapshot->state == SJ_PLAYER_PLAYING;
    g_signal_emit(self, signals[SNAPSHOT], 0, snapshot);
    if (snapshot->summary) {
        g_clear_pointer(&self->summary, sj_summary_unref);
        self->summary = sj_summary_ref(snapshot->summary);
        sj_workspace_report_run(self->workspace, sj_summary_diagnostics(self->summary));
    }

    if (snapshot->state == SJ_PLAYER_ENDED)
        end_run(self, SJ_PLAYBACK_FINISHED);
    else if (snapshot->state == SJ_PLAYER_FAILED)
        end_run(self, SJ_PLAYBACK_FAILED);
    else if (self->stopping && !self->player_is_moving)
        end_run(self, SJ_PLAYBACK_STOPPED);
    else if (snapshot->summary)
        set_standing(self, SJ_RESULTS_SO_FAR);
    return G_SOURCE_CONTINUE;
}

/* A run that is over is looked at only until it has answered. */
void sj_playback_await_snapshot(SjPlayback *self)
{
    if (!self->frame_source)
        self->frame_source = g_timeout_add(FRAME_MS, take_snapshot, self);
}

static void apply_speed(SjPlayback *self)
{
    if (self->player)
        sj_player_set_speed(self->player, self->pace * sj_playback_multiple(self));
}

static void watch_attribute(SjPlayback *self)
{
    if (self->player)
        sj_player_watch_attribute(self->player,
                                  sj_block_given(sj_workspace_root(self->workspace), "items-by"));
}

static gboolean ensure_player(SjPlayback *self)
{
    sj_workspace_flush(self->workspace);
    if (self->player && !self->stopping && !self->is_over)
        return true;
    sj_workspace_notice_files(self->workspace);
    SjProgram *program = sj_workspace_check(self->workspace);
    if (!program)
        return false;

    drop_player(self);
    self->wishes.block = SJ_NO_BLOCK;
    sj_playback_set_subject(self, (SjSubject){ SJ_NO_BLOCK });
    self->pace = sj_natural_pace(program);
    /* Before compiling again, which might read other data than `program` did. */
    sj_playback_find_saved_work(self, program);
    self->steerable = sj_compile_steerable(sj_workspace_document(self->workspace));
    self->player = sj_player_new_steerable(program, self->steerable ? self->steerable : program);
    sj_player_save_work(self->player, self->saved_work);
    program = self->steerable ? self->steerable : program;
    self->program = sj_program_ref(program);
    sj_playback_apply_wishes(self);
    apply_speed(self);
    watch_attribute(self);
    sj_workspace_report_run(self->workspace, nullptr);
    g_clear_pointer(&self->summary, sj_summary_unref);
    set_standing(self, SJ_RESULTS_NONE);
    g_signal_emit(self, signals[PROGRAM], 0, program);
    return true;
}

gboolean sj_playback_play(SjPlayback *self)
{
    if (!ensure_player(self))
        return false;
    sj_player_play(self->player);
    set_state(self, SJ_PLAYBACK_RUNNING);
    return true;
}

gboolean sj_playback_step(SjPlayback *self)
{
    return sj_playback_go(self, (SjGo){ SJ_GO_FORWARD, SJ_STEP_EVENT });
}

gboolean sj_playback_go(SjPlayback *self, SjGo go)
{
    if (go.kind != SJ_GO_FORWARD)
        self->is_over = false;
    if (!ensure_player(self))
        return false;
    sj_player_go(self->player, go);
    sj_playback_await_snapshot(self);
    set_state(self, SJ_PLAYBACK_PAUSED);
    return true;
}

void sj_playback_pause(SjPlayback *self)
{
    if (sj_playback_is_under_way(self)) {
        sj_player_pause(self->player);
        set_state(self, SJ_PLAYBACK_PAUSED);
    }
    if (self->is_labouring)
        sj_player_cancel(self->player);
}

void sj_playback_stop(SjPlayback *self)
{
    if (self->player_is_moving) {
        sj_player_pause(self->player);
        self->stopping = true;
    } else if (sj_playback_is_under_way(self)) {
        end_run(self, SJ_PLAYBACK_STOPPED);
    }
}

void sj_playback_offer(SjPlayback *self, SjSummary *summary)
{
    if (self->state != SJ_PLAYBACK_READY || (!summary && self->standing != SJ_RESULTS_LIVE))
        return;
    g_clear_pointer(&self->summary, sj_summary_unref);
    self->summary = summary ? sj_summary_ref(summary) : nullptr;
    set_standing(self, SJ_RESULTS_LIVE);
    if (sj_workspace_diagnostics(self->workspace))
        sj_workspace_report_run(self->workspace,
                                summary ? sj_summary_diagnostics(summary) : nullptr);
}

static void on_edited(SjPlayback *self)
{
    if (self->standing == SJ_RESULTS_LIVE)
        set_standing(self, SJ_RESULTS_STALE);
    if (self->state == SJ_PLAYBACK_READY)
        return;
    drop_player(self);
    notice_labour(self);
    g_signal_emit(self, signals[PROGRAM], 0, nullptr);
    set_standing(self, SJ_RESULTS_STALE);
    set_state(self, SJ_PLAYBACK_READY);
}

SjPlaybackState sj_playback_state(SjPlayback *self)
{
    return self->state;
}

gboolean sj_playback_is_under_way(SjPlayback *self)
{
    return self->player && !self->is_over;
}

void sj_playback_set_notch(SjPlayback *self, int notch)
{
    self->notch = CLAMP(notch, 0, SJ_FASTEST_NOTCH);
    apply_speed(self);
    g_signal_emit(self, signals[CHANGED], 0);
}

int sj_playback_notch(SjPlayback *self)
{
    return self->notch;
}

double sj_playback_multiple(SjPlayback *self)
{
    return multiples[self->notch];
}

SjSummary *sj_playback_summary(SjPlayback *self)
{
    return self->summary;
}

SjStanding sj_playback_standing(SjPlayback *self)
{
    return self->standing;
}

SjPlayback *sj_playback_new(SjWorkspace *workspace)
{
    SjPlayback *self = g_object_new(SJ_TYPE_PLAYBACK, nullptr);
    self->workspace = g_object_ref(workspace);
    SJ_FOLLOW(workspace, "edited", on_edited, self);
    SJ_FOLLOW(workspace, "changed", watch_attribute, self);
    return self;
}

static void sj_playback_finalize(GObject *object)
{
    SjPlayback *self = SJ_PLAYBACK(object);
    drop_player(self);
    g_clear_pointer(&self->summary, sj_summary_unref);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(sj_playback_parent_class)->finalize(object);
}

static void sj_playback_class_init(SjPlaybackClass *class)
{
    G_OBJECT_CLASS(class)->finalize = sj_playback_finalize;
    const char *names[N_SIGNALS] = { "changed", "results", "subject",
                                     "labour",  "program", "snapshot" };
    for (guint i = 0; i < N_SIGNALS; i++)
        signals[i] =
            g_signal_new(names[i], SJ_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                         nullptr, G_TYPE_NONE, i >= PROGRAM ? 1 : 0, G_TYPE_POINTER);
}

static void sj_playback_init(SjPlayback *self)
{
    self->notch = NATURAL_NOTCH;
    self->wishes.pauses_at_deadlocks = true;
    self->subject.block = self->wishes.block = SJ_NO_BLOCK;
}

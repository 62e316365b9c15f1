/* What the parts of SjPlayback share. */
#pragma once

#include "ui/app/run/playback.h"

struct _SjPlayback {
    GObject parent_instance;
    SjWorkspace *workspace;
    SjPlayer *player;
    SjProgram *program;      /* the player's */
    SjProgram *steerable;    /* the same, if the model has sliders */
    SjSavedWork *saved_work; /* of the player's study, or nullptr */
    guint frame_source;
    gint64 looked_at; /* when a snapshot was last asked for */
    SjPlaybackState state;
    gboolean player_is_moving; /* by its latest snapshot */
    gboolean stopping;         /* awaiting the results up to the moment of the stop */
    gboolean is_over;          /* the player is kept only for a way back */
    gboolean is_labouring;
    SjDebugWishes wishes;
    gboolean is_steered;
    double pace;
    int notch;
    SjSummary *summary;
    SjStanding standing;
    SjSubject subject;
};

void sj_playback_await_snapshot(SjPlayback *self);
void sj_playback_find_saved_work(SjPlayback *self, SjProgram *program); /* for a new player */
void sj_playback_apply_wishes(SjPlayback *self);

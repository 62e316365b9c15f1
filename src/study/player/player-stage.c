/* The player's thread. */
#include "study/player/player-private.h"

constexpr int SLICE_STEPS = 2048; /* between looks at the wall clock */

/* In microseconds. */
enum {
    STINT = 2000,         /* of work, between looks at the controls */
    NAP = 10000,          /* when ahead of the pace; taking a snapshot cuts it short */
    LONGEST_GAP = 250000, /* of wall time that the clock makes up for */
};

static bool allows(double share, gpointer data)
{
    SjStage *stage = data;
    SjPlayer *player = stage->player;
    g_mutex_lock(&player->lock);
    if (!player->labour_began)
        player->labour_began = g_get_monotonic_time();
    player->labour_share = share;
    bool goes_on = player->controls.cancels == stage->controls.cancels && !player->controls.quit;
    g_mutex_unlock(&player->lock);
    return goes_on;
}

void sj_stage_end_labour(SjStage *stage)
{
    g_mutex_lock(&stage->player->lock);
    stage->player->labour_began = 0;
    g_mutex_unlock(&stage->player->lock);
}

/* The lock is held. */
static void read_controls(SjStage *stage)
{
    SjPlayer *player = stage->player;
    stage->controls = player->controls;
    if (player->wishes.breakpoints && player->wishes.breakpoints != stage->wishes.breakpoints)
        sj_debugger_set_breakpoints(stage->debugger, player->wishes.breakpoints);
    sj_wishes_assign(&stage->wishes, &player->wishes);
    sj_debugger_follow(stage->debugger, stage->wishes.followed);
    stage->debugger->stops_at_deadlocks = stage->wishes.pauses_at_deadlocks;
}

/* Reads the controls, and stays here for as long as they say to pause; or, in a `state` that is
 * final, until there is a way back. Returns false to quit. Otherwise the player is playing, or else
 * `way` has been taken from it. */
static bool await_work(SjStage *stage, SjPlayerState state)
{
    SjPlayer *player = stage->player;
    SjPlayerControls *controls = &player->controls;
    GArray *ways = player->ways;
    bool announced = false;
    g_mutex_lock(&player->lock);
    for (;;) {
        bool is_final = state != SJ_PLAYER_PAUSED;
        while (is_final && ways->len > 0 && g_array_index(ways, SjGo, 0).kind == SJ_GO_FORWARD)
            g_array_remove_index(ways, 0);
        if (controls->quit || ways->len > 0 || (controls->playing && !is_final))
            break;
        if (announced && player->answered == controls->orders) {
            g_cond_wait(&player->changed, &player->lock);
        } else {
            read_controls(stage);
            g_mutex_unlock(&player->lock);
            sj_stage_publish(stage, state);
            announced = true;
            g_mutex_lock(&player->lock);
        }
    }
    if (!stage->controls.playing)
        stage->paced_at = g_get_monotonic_time();
    read_controls(stage);
    stage->way = (SjGo){ SJ_GO_FORWARD };
    if (ways->len > 0) {
        stage->way = g_array_index(ways, SjGo, 0);
        g_array_remove_index(ways, 0);
    }
    g_mutex_unlock(&player->lock);
    return !stage->controls.quit;
}

static void nap(SjStage *stage)
{
    SjPlayer *player = stage->player;
    g_mutex_lock(&player->lock);
    if (player->controls.orders == stage->controls.orders)
        g_cond_wait_until(&player->changed, &player->lock, g_get_monotonic_time() + NAP);
    g_mutex_unlock(&player->lock);
}

/* Where the pace puts the clock by now. It counts from the clock as it stands, so a model that
 * cannot keep up runs up no debt. */
static SjTime paced_time(SjStage *stage, gint64 now)
{
    double seconds = (double)MIN(now - stage->paced_at, LONGEST_GAP) / G_USEC_PER_SEC;
    stage->paced_at = now;
    if (isinf(stage->controls.speed))
        return SJ_NEVER;
    double ticks = stage->controls.speed * seconds * SJ_TICKS_PER_UNIT + stage->tick_fraction;
    if (ticks >= (double)(SJ_LAST_TICK - stage->debugger->clock))
        return SJ_NEVER;
    stage->tick_fraction = ticks - floor(ticks);
    return stage->debugger->clock + (SjTime)ticks;
}

/* Returns whether it has caught up with the pace. */
static bool play_stint(SjStage *stage)
{
    SjDebugger *debugger = stage->debugger;
    gint64 began = g_get_monotonic_time();
    SjTime until = paced_time(stage, began);
    bool caught_up;
    do {
        caught_up = sj_debugger_advance(debugger, until, SLICE_STEPS,
                                        isfinite(stage->controls.speed) && !stage->hops.full);
    } while (debugger->cursor->state == SJ_RUN_GOING && !caught_up && !debugger->stopped_by &&
             g_get_monotonic_time() < began + STINT);
    return caught_up;
}

static bool meets_deadlock(SjStage *stage)
{
    if (!sj_debugger_meets_deadlock(stage->debugger, 0, stage->debugger->stopped_by))
        return false;
    sj_stage_end_labour(stage);
    stage->hops.count = 0;
    return true;
}

static void play_on(SjStage *stage)
{
    bool caught_up = play_stint(stage);
    if (meets_deadlock(stage) || stage->debugger->stopped_by) {
        g_mutex_lock(&stage->player->lock);
        stage->player->controls.playing = false;
        g_mutex_unlock(&stage->player->lock);
    } else if (stage->debugger->cursor->state == SJ_RUN_GOING) {
        sj_stage_publish_if_due(stage);
    }
    if (caught_up)
        nap(stage);
}

static void go_the_way(SjStage *stage)
{
    sj_debugger_go(stage->debugger, stage->way);
    sj_stage_end_labour(stage);
    if (stage->way.kind != SJ_GO_FORWARD || stage->way.size == SJ_STEP_BREAKPOINT) {
        stage->hops.count = 0;
        stage->hops.full = false;
    }
}

/* An input comes after the present, so it is logged before any way leads away from there. */
static void log_inputs(SjStage *stage, bool takes_more)
{
    SjPlayer *player = stage->player;
    g_mutex_lock(&player->lock);
    for (guint i = 0; takes_more && i < player->inputs->len; i++) {
        SjInput input = g_array_index(player->inputs, SjInput, i);
        sj_debugger_steer(stage->debugger, input.control, input.value);
    }
    g_array_set_size(player->inputs, 0);
    player->takes_inputs = takes_more;
    g_mutex_unlock(&player->lock);
}

/* Returns false to quit. */
static bool play_first_replication(SjStage *stage)
{
    while (stage->debugger->cursor->state == SJ_RUN_GOING) {
        log_inputs(stage, true);
        if (!await_work(stage, SJ_PLAYER_PAUSED))
            return false;
        log_inputs(stage, true);
        stage->hops.attribute = stage->controls.attribute;
        if (stage->controls.playing)
            play_on(stage);
        else
            go_the_way(stage);
    }
    log_inputs(stage, false);
    return true;
}

static bool watch_study(const SjStudy *study, gpointer data)
{
    SjStage *stage = data;
    SjPlayer *player = stage->player;
    g_mutex_lock(&player->lock);
    bool interrupted = player->controls.orders != stage->controls.orders;
    g_mutex_unlock(&player->lock);

    if (interrupted || sj_study_done(study) >= stage->step_to) {
        if (!await_work(stage, SJ_PLAYER_PAUSED) || stage->way.kind != SJ_GO_FORWARD)
            return false;
        stage->step_to = stage->controls.playing ? 0 : sj_study_done(study) + 1;
    }
    if (stage->controls.playing)
        sj_stage_publish_if_due(stage);
    return true;
}

static void begin_study(SjStage *stage, SjProgram *program)
{
    g_clear_pointer(&stage->study, sj_study_free);
    stage->study = sj_study_new(program);
    stage->step_to = 0;
}

/* Goes on to the end of the study, and rests there. Returns false to quit, and true for a way back.
 */
static bool play_all(SjStage *stage)
{
    SjPlayer *player = stage->player;
    if (!sj_study_has_failed(stage->study)) {
        if (!play_first_replication(stage))
            return false;
        if (player->plain == player->program || sj_program_was_steered(player->program))
            sj_study_add(stage->study, stage->debugger->cursor->run);
        else
            begin_study(stage, player->plain);
    }
    SjSavedWork *work = player->saved_work;
    SjStudyOptions options = { .watch = watch_study,
                               .data = stage,
                               .annex = sj_saved_work_annex(work) };
    if (!sj_study_finish(stage->study, &options))
        return !stage->controls.quit;
    sj_saved_work_discard(work);
    return await_work(stage,
                      sj_study_has_failed(stage->study) ? SJ_PLAYER_FAILED : SJ_PLAYER_ENDED);
}

gpointer sj_stage_perform(gpointer player)
{
    SjStage stage = { .player = player, .controls.attribute = SJ_NO_ATTRIBUTE };
    SjProgram *program = stage.player->program;
    g_autoptr(SjDebugger) debugger = sj_debugger_new(program, 1);
    debugger->patience = (SjPatience){ allows, &stage };
    debugger->listen = sj_hop_log_observe;
    debugger->listener = &stage.hops;
    stage.info = sj_program_info(program);
    stage.debugger = debugger;
    begin_study(&stage, program);
    while (play_all(&stage)) {
        sj_saved_work_put_by(stage.player->saved_work);
        begin_study(&stage, program);
        go_the_way(&stage);
    }
    sj_study_free(stage.study);
    sj_wishes_assign(&stage.wishes, &(SjDebugWishes){});
    return nullptr;
}

#include "study/player/player-private.h"

constexpr gint64 LABOUR_WORTH_SHOWING = 200000; /* microseconds */

SjPlayer *sj_player_new_steerable(SjProgram *program, SjProgram *steerable)
{
    SjPlayer *player = g_new0(SjPlayer, 1);
    player->program = sj_program_ref(steerable);
    player->plain = sj_program_ref(program);
    player->controls.speed = 1;
    player->inputs = g_array_new(false, false, sizeof(SjInput));
    player->takes_inputs = true;
    player->ways = g_array_new(false, false, sizeof(SjGo));
    player->wishes.block = SJ_NO_BLOCK;
    player->controls.attribute = SJ_NO_ATTRIBUTE;
    g_mutex_init(&player->lock);
    g_cond_init(&player->changed);
    player->thread = g_thread_new("player", sj_stage_perform, player);
    return player;
}

/* Takes the lock, and leaves it to end_order(). */
static SjPlayerControls *begin_order(SjPlayer *player, bool cancels)
{
    g_mutex_lock(&player->lock);
    player->controls.orders++;
    if (cancels) {
        player->controls.cancels++;
        g_array_set_size(player->ways, 0);
    }
    return &player->controls;
}

static void end_order(SjPlayer *player)
{
    g_cond_signal(&player->changed);
    g_mutex_unlock(&player->lock);
}

void sj_wishes_assign(SjDebugWishes *wishes, const SjDebugWishes *others)
{
    g_autoptr(GPtrArray) former = wishes->breakpoints;
    *wishes = *others;
    if (wishes->breakpoints)
        g_ptr_array_ref(wishes->breakpoints);
}

void sj_player_free(SjPlayer *player)
{
    if (!player)
        return;
    begin_order(player, true)->quit = true;
    end_order(player);
    g_thread_join(player->thread);
    sj_snapshot_free(player->snapshot);
    g_array_unref(player->inputs);
    g_array_unref(player->ways);
    sj_wishes_assign(&player->wishes, &(SjDebugWishes){});
    g_clear_pointer(&player->question.data, g_bytes_unref);
    g_mutex_clear(&player->lock);
    g_cond_clear(&player->changed);
    sj_program_unref(player->program);
    sj_program_unref(player->plain);
    g_free(player);
}

void sj_player_save_work(SjPlayer *player, SjSavedWork *work)
{
    player->saved_work = work;
}

void sj_player_set_speed(SjPlayer *player, double speed)
{
    g_return_if_fail(speed >= 0);
    g_mutex_lock(&player->lock);
    player->controls.speed = speed;
    g_mutex_unlock(&player->lock);
}

guint sj_attribute_number(const SjProgramInfo *info, const char *name)
{
    if (name && g_str_has_prefix(name, "item."))
        name += strlen("item.");
    for (guint i = 0; name && i < info->n_attributes; i++)
        if (g_str_equal(info->attributes[i], name))
            return i;
    return SJ_NO_ATTRIBUTE;
}

void sj_player_watch_attribute(SjPlayer *player, const char *name)
{
    guint attribute = sj_attribute_number(sj_program_info(player->program), name);
    g_mutex_lock(&player->lock);
    /* As an order, it has a paused player make a new snapshot. */
    player->controls.orders += player->controls.attribute != attribute;
    player->controls.attribute = attribute;
    g_cond_signal(&player->changed);
    g_mutex_unlock(&player->lock);
}

void sj_player_ask(SjPlayer *player, const SjRunQuery *question)
{
    begin_order(player, false);
    g_clear_pointer(&player->question.data, g_bytes_unref);
    player->question = question ? *question : (SjRunQuery){};
    if (player->question.data)
        g_bytes_ref(player->question.data);
    end_order(player);
}

void sj_player_debug(SjPlayer *player, const SjDebugWishes *wishes)
{
    begin_order(player, false);
    sj_wishes_assign(&player->wishes, wishes);
    end_order(player);
}

void sj_player_play(SjPlayer *player)
{
    begin_order(player, true)->playing = true;
    end_order(player);
}

void sj_player_pause(SjPlayer *player)
{
    begin_order(player, false)->playing = false;
    end_order(player);
}

void sj_player_go(SjPlayer *player, SjGo go)
{
    begin_order(player, go.kind != SJ_GO_FORWARD && go.kind != SJ_GO_BACK)->playing = false;
    g_array_append_val(player->ways, go);
    end_order(player);
}

void sj_player_cancel(SjPlayer *player)
{
    begin_order(player, true);
    player->controls.cancelled_at = player->controls.orders;
    end_order(player);
}

bool sj_player_is_labouring(SjPlayer *player, double *share)
{
    g_mutex_lock(&player->lock);
    gint64 began = player->labour_began;
    *share = player->labour_share;
    g_mutex_unlock(&player->lock);
    return began && g_get_monotonic_time() > began + LABOUR_WORTH_SHOWING;
}

bool sj_player_steer(SjPlayer *player, const SjControl *control, double value)
{
    g_mutex_lock(&player->lock);
    GArray *inputs = player->takes_inputs ? player->inputs : nullptr;
    if (inputs) {
        guint place = 0;
        while (place < inputs->len && g_array_index(inputs, SjInput, place).control != control)
            place++;
        g_array_set_size(inputs, MAX(inputs->len, place + 1));
        g_array_index(inputs, SjInput, place) = (SjInput){ 0, control, value };
    }
    g_mutex_unlock(&player->lock);
    return inputs != nullptr;
}

SjSnapshot *sj_player_take_snapshot(SjPlayer *player)
{
    g_mutex_lock(&player->lock);
    SjSnapshot *snapshot = player->snapshot;
    /* A caller that sees a pause or an end may stop looking, so it must not see one that an order
     * has ended.
     */
    if (snapshot && snapshot->state != SJ_PLAYER_PLAYING &&
        player->answered != player->controls.orders)
        snapshot = nullptr;
    if (snapshot) {
        player->snapshot = nullptr;
        g_cond_signal(&player->changed);
    }
    g_mutex_unlock(&player->lock);
    return snapshot;
}

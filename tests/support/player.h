/* The plainest uses of a player. */
#pragma once

#include "study/player/player.h"

static inline SjPlayer *sj_test_player(SjProgram *program)
{
    return sj_player_new_steerable(program, program);
}

/* Pauses, and does one event; or, once replication 1 is over, at least one more replication. */
static inline void sj_test_step(SjPlayer *player)
{
    sj_player_go(player, (SjGo){ SJ_GO_FORWARD, SJ_STEP_EVENT });
}

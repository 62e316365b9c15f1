/* Shared by select-in.c, which has its behaviour, and select-in-type.c, which has its descriptor.
 */
#pragma once

#include "engine/behaviour.h"

enum { BY, VALUE };
enum { BY_PRIORITY, BY_TURN, BY_CHANCE, BY_STRICT_TURN, BY_VALUE };
enum { PRIORITY, WEIGHT };

extern const SjBehaviour sj_select_in_behaviour;

/* Which readers of a cell a change can matter to. A block that only compares it with constants need
 * not hear of one that passes none of them. */
#pragma once

#include "engine/state.h"

/* For the compiler, once the readers are listed. */
void sj_thresholds_list(SjProgram *program);

/* Marks those readers as stale. false, with nothing done, if all must hear of it. */
bool sj_thresholds_announce(const SjThresholds *thresholds, SjRun *run, SjValue from, SjValue to);

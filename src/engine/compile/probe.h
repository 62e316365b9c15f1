/* An expression that is worked out on a run from outside it. The run's program knows nothing of it,
 * so it cannot change the run. Use it from one thread at a time. */
#pragma once

#include "engine/contents.h"

typedef struct SjProbe SjProbe;

/* For runs of `program`, which was compiled from the document as it is now. Returns nullptr, and
 * sets `mistake` (free it), if the text is wrong. */
SjProbe *sj_probe_new(const SjDocument *document, const SjProgram *program, const char *text,
                      char **mistake);
void sj_probe_free(SjProbe *probe);

bool sj_probe_reads_item(const SjProbe *probe);
bool sj_probe_is_constant(const SjProbe *probe, SjValue *value);

/* false too if it cannot be worked out, as when the item lacks an attribute. */
bool sj_probe_holds(SjProbe *probe, SjRun *run, const SjItem *item);

/* Levels change between events. These look ahead as far as the next: whether it holds as that is
 * about to happen, and the first tick `after` a time at which it turns true, or SJ_NEVER. */
bool sj_probe_will_hold(SjProbe *probe, SjRun *run);
SjTime sj_probe_next_crossing(SjProbe *probe, SjRun *run, SjTime after);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SjProbe, sj_probe_free)

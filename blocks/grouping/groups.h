/* A block's records, one for each value that is being matched, found in constant time. */
#pragma once

#include "engine/behaviour.h"

/* What each record begins with. */
typedef struct {
    GList link;
    guint64 key;
} SjGroup;

typedef struct {
    gsize size;        /* of a record */
    GHashTable *table; /* nullptr if nothing is matched, so that there is at most one */
    GQueue open;       /* the oldest first */
    SjSlab spare;
} SjGroups;

void sj_groups_init(SjGroups *groups, gsize size, bool is_matched);
void sj_groups_clear(SjGroups *groups);

/* The record for a value. One that is new is zeroed. It keeps its address until it is closed. */
gpointer sj_groups_get(SjGroups *groups, SjRun *run, SjValue value);
void sj_groups_close(SjGroups *groups, SjGroup *group);

/* Says " for 'red'", if values are matched. */
void sj_groups_say_value(const SjGroups *groups, const SjGroup *group, SjWords *words,
                         const SjRun *run);

/* Evaluates a `match` for an item that has been accepted; 0 if the setting is nullptr. */
static inline SjValue sj_match_value(SjRun *run, const SjSetting *match, const SjItem *item)
{
    return match ? sj_evaluate(run, sj_item_holder(run, item), match, item) : 0;
}

/* Evaluates how many belong together, for an item that has been accepted. It is at least 1. */
gint64 sj_group_size(SjRun *run, const SjSetting *size, const SjItem *item);

/* Reports such a setting if it is known to be 0. */
void sj_group_size_check(SjCompiler *compiler, const SjPlan *plan, const SjSetting *size);

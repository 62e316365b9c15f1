/* A block's groups of items, one for each value that is being matched, found in constant time. They
 * are the rows of a roster, the oldest first, to which the block may add columns. A group has a
 * fixed number of piles, and a pile is a ring of items that is known by its last. */
#pragma once

#include "blocks/flow/row-times.h"
#include "blocks/grouping/row-map.h"
#include "engine/behaviour.h"

constexpr guint SJ_FEW_IN_A_PILE = 8;

typedef struct {
    SjRoster roster; /* its items are the first piles' last */
    bool is_matched; /* else there is at most one group */
    guint n_piles;
    SjRowMap index;
    SjItem **lasts;        /* of each group's other piles */
    guint32 *counts;       /* of each group's piles; or nullptr */
    SjRowTimes *deadlines; /* nullptr unless the block makes them; a new group has none */
} SjGroups;

/* Fills in for the last item of a pile that has none. */
extern SjItem sj_empty_pile;

/* With `wants_few`, counts need be right only up to SJ_FEW_IN_A_PILE, and so take no memory. */
void sj_groups_init(SjGroups *groups, SjRun *run, guint n_piles, bool is_matched, bool wants_few);
void sj_groups_clear(SjGroups *groups);

/* The group for a value, which is opened if need be. That may renumber the others. */
SjRow sj_groups_get(SjGroups *groups, SjValue value);
void sj_groups_close(SjGroups *groups, SjRow group); /* it has no deadline */

/* Of an item that is in one. */
SjRow sj_groups_search(const SjGroups *groups, const SjItem *item);
void sj_groups_list_items(const SjGroups *groups, GPtrArray *items);
/* Gives them all to sj_waiting_member(). */
void sj_groups_list_members(const SjGroups *groups, SjInquiry *inquiry);

static inline SjItem **sj_pile_cell(const SjGroups *groups, SjRow group, guint pile)
{
    return pile == 0 ? &groups->roster.items[group]
                     : &groups->lasts[(gsize)group * (groups->n_piles - 1) + pile - 1];
}

/* These two give nullptr if it is empty. */
static inline SjItem *sj_pile_last(const SjGroups *groups, SjRow group, guint pile)
{
    SjItem *last = *sj_pile_cell(groups, group, pile);
    return last == &sj_empty_pile ? nullptr : last;
}

static inline SjItem *sj_pile_first(const SjGroups *groups, SjRow group, guint pile)
{
    return (*sj_pile_cell(groups, group, pile))->next;
}

static inline gint64 sj_pile_count(const SjGroups *groups, SjRow group, guint pile)
{
    if (groups->counts)
        return groups->counts[(gsize)group * groups->n_piles + pile];
    const SjItem *last = sj_pile_last(groups, group, pile);
    gint64 count = last != nullptr;
    for (const SjItem *item = last; item && item->next != last && count <= SJ_FEW_IN_A_PILE;
         item = item->next)
        count++;
    return count;
}

static inline void sj_pile_add(SjGroups *groups, SjRow group, guint pile, SjItem *item)
{
    SjItem **last = sj_pile_cell(groups, group, pile);
    if (*last == &sj_empty_pile) {
        item->next = item;
    } else {
        item->next = (*last)->next;
        (*last)->next = item;
    }
    *last = item;
    if (groups->counts)
        groups->counts[(gsize)group * groups->n_piles + pile]++;
}

/* Takes so many of its oldest items, and observes how long each has waited. */
SjItemList sj_pile_take(SjGroups *groups, SjRun *run, SjRow group, guint pile, gint64 count,
                        SjObservation *wait);

/* Says " for 'red'", if values are matched. */
void sj_groups_say_value(const SjGroups *groups, SjRow group, SjWords *words, const SjRun *run);

/* Evaluates a `match` for an item that has been accepted; 0 if the setting is nullptr. */
static inline SjValue sj_match_value(SjRun *run, const SjSetting *match, const SjItem *item)
{
    return match ? sj_evaluate(run, sj_item_holder(run, item), match, item) : 0;
}

/* Evaluates how many belong together, for an item that has been accepted. It is at least 1. */
gint64 sj_group_size(SjRun *run, const SjSetting *size, const SjItem *item);

static inline bool sj_group_size_is_few(const SjSetting *size)
{
    return size->is_constant && size->value <= SJ_FEW_IN_A_PILE;
}

/* Reports such a setting if it is known to be 0. */
void sj_group_size_check(SjCompiler *compiler, const SjPlan *plan, const SjSetting *size);

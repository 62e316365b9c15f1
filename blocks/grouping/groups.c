#include "blocks/grouping/groups.h"

#define EMPTY_GROUP "it is 0, but it must be at least 1"

SjItem sj_empty_pile;

void sj_groups_init(SjGroups *groups, SjRun *run, guint n_piles, bool is_matched, bool wants_few)
{
    SjRoster *roster = &groups->roster;
    groups->n_piles = n_piles;
    groups->is_matched = is_matched;
    if (is_matched)
        sj_row_map_init(&groups->index, roster, run);
    if (n_piles > 1)
        sj_roster_add_cells(roster, run, (gpointer)&groups->lasts,
                            (n_piles - 1) * sizeof(SjItem *));
    if (!is_matched || !wants_few)
        sj_roster_add_cells(roster, run, (gpointer)&groups->counts, n_piles * sizeof(guint32));
}

void sj_groups_clear(SjGroups *groups)
{
    if (groups->deadlines)
        sj_row_times_clear(groups->deadlines);
    sj_row_map_clear(&groups->index);
    sj_roster_clear(&groups->roster);
}

static void renumber(gpointer index, const SjRenumbering *renumbering)
{
    sj_row_map_renumber(index, renumbering);
}

static SjRow open_group(SjGroups *groups, guint64 key)
{
    SjRoster *roster = &groups->roster;
    if (SJ_UNLIKELY(sj_roster_is_full(roster))) {
        sj_roster_make_room(roster, renumber, &groups->index);
        if (groups->deadlines)
            sj_row_times_rebuild(groups->deadlines, roster);
    }
    SjRow group = sj_roster_add(roster, &sj_empty_pile);
    for (guint pile = 0; pile < groups->n_piles; pile++) {
        *sj_pile_cell(groups, group, pile) = &sj_empty_pile;
        if (groups->counts)
            groups->counts[(gsize)group * groups->n_piles + pile] = 0;
    }
    if (groups->deadlines)
        sj_row_times_add(groups->deadlines, group, SJ_NEVER);
    if (groups->is_matched) {
        groups->index.keys[group] = key;
        sj_row_map_add(&groups->index, roster, group);
    }
    return group;
}

SjRow sj_groups_get(SjGroups *groups, SjValue value)
{
    if (!groups->is_matched)
        return groups->roster.end > 0 ? 0 : open_group(groups, 0);
    SjRow group = *sj_row_map_find(&groups->index, sj_value_key(value));
    return group != SJ_NO_ROW ? group : open_group(groups, sj_value_key(value));
}

void sj_groups_close(SjGroups *groups, SjRow group)
{
    SjRowMap *index = &groups->index;
    if (groups->is_matched)
        sj_row_map_remove(index, sj_row_map_find(index, index->keys[group]));
    sj_roster_remove(&groups->roster, group);
}

SjItemList sj_pile_take(SjGroups *groups, SjRun *run, SjRow group, guint pile, gint64 count,
                        SjObservation *wait)
{
    if (count == 0)
        return (SjItemList){};
    SjItem **last = sj_pile_cell(groups, group, pile);
    SjItemList items = { (*last)->next, *last };
    for (gint64 i = 0; i < count; i++) {
        items.last = items.last->next;
        sj_observe(wait, (double)(sj_now(run) - items.last->entered), items.last->attributes);
    }
    (*last)->next = items.last->next;
    items.last->next = nullptr;
    if (items.last == *last)
        *last = &sj_empty_pile;
    if (groups->counts)
        groups->counts[(gsize)group * groups->n_piles + pile] -= (guint32)count;
    return items;
}

/* Goes through all the items, group by group and pile by pile. */
typedef struct {
    SjRow group;
    guint pile;
    SjItem *item;
} Walk;

static bool step(const SjGroups *groups, Walk *walk)
{
    if (walk->item && walk->item != sj_pile_last(groups, walk->group, walk->pile)) {
        walk->item = walk->item->next;
        return true;
    }
    walk->pile += walk->item != nullptr;
    for (; (walk->group = sj_roster_from(&groups->roster, walk->group)) != SJ_NO_ROW;
         walk->group++) {
        for (; walk->pile < groups->n_piles; walk->pile++) {
            walk->item = sj_pile_first(groups, walk->group, walk->pile);
            if (walk->item)
                return true;
        }
        walk->pile = 0;
    }
    return false;
}

SjRow sj_groups_search(const SjGroups *groups, const SjItem *item)
{
    Walk walk = {};
    while (step(groups, &walk) && walk.item != item)
        continue;
    return walk.group;
}

void sj_groups_list_items(const SjGroups *groups, GPtrArray *items)
{
    for (Walk walk = {}; step(groups, &walk);)
        g_ptr_array_add(items, walk.item);
}

void sj_groups_list_members(const SjGroups *groups, SjInquiry *inquiry)
{
    for (Walk walk = {}; step(groups, &walk);)
        sj_waiting_member(inquiry, walk.item, walk.item->entered);
}

gint64 sj_group_size(SjRun *run, const SjSetting *size, const SjItem *item)
{
    gint64 count = sj_count(sj_evaluate(run, sj_item_holder(run, item), size, item));
    if (SJ_UNLIKELY(count == 0)) {
        sj_run_fail(run, sj_item_holder(run, item), size, "bad-value",
                    "for item %" G_GUINT64_FORMAT " " EMPTY_GROUP, item->number);
    }
    return MAX(count, 1);
}

void sj_group_size_check(SjCompiler *compiler, const SjPlan *plan, const SjSetting *size)
{
    if (!size->is_constant || size->value != 0)
        return;
    const char *name = size->spec->name;
    sj_compiler_report(compiler, SJ_ERROR, "bad-value",
                       size->table ? sj_compiler_row_place(compiler, plan, 0, size->row, name)
                                   : sj_compiler_place(compiler, plan, name),
                       EMPTY_GROUP);
}

void sj_groups_say_value(const SjGroups *groups, SjRow group, SjWords *words, const SjRun *run)
{
    if (!groups->is_matched)
        return;
    g_autofree char *value =
        sj_value_describe(sj_value_from_bits(groups->index.keys[group]), run->program->texts);
    sj_say(words, " for %s", value);
}

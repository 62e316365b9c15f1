#include "blocks/grouping/groups.h"

#define EMPTY_GROUP "it is 0, but it must be at least 1"

/* Whole numbers differ only in their highest bits, and texts only in their lowest. */
static guint hash_key(gconstpointer key)
{
    guint64 bits = *(const guint64 *)key;
    return (guint)((bits ^ bits >> 32) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15) >> 32);
}

void sj_groups_init(SjGroups *groups, gsize size, bool is_matched)
{
    groups->size = size;
    groups->table = is_matched ? g_hash_table_new(hash_key, g_int64_equal) : nullptr;
}

void sj_groups_clear(SjGroups *groups)
{
    g_clear_pointer(&groups->table, g_hash_table_unref);
}

gpointer sj_groups_get(SjGroups *groups, SjRun *run, SjValue value)
{
    guint64 key = sj_value_key(value);
    guint64 *found = groups->table ? g_hash_table_lookup(groups->table, &key) : nullptr;
    if (found)
        return SJ_CONTAINER(found, SjGroup, key);
    if (!groups->table && groups->open.head)
        return groups->open.head->data;

    SjGroup *group =
        memset(sj_slab_take(&groups->spare, run->arena, groups->size), 0, groups->size);
    *group = (SjGroup){ .link.data = group, .key = key };
    g_queue_push_tail_link(&groups->open, &group->link);
    if (groups->table)
        g_hash_table_add(groups->table, &group->key);
    return group;
}

void sj_groups_close(SjGroups *groups, SjGroup *group)
{
    if (groups->table)
        g_hash_table_remove(groups->table, &group->key);
    g_queue_unlink(&groups->open, &group->link);
    sj_slab_give(&groups->spare, group);
}

gint64 sj_group_size(SjRun *run, const SjSetting *size, const SjItem *item)
{
    gint64 count = sj_count(sj_evaluate(run, sj_item_holder(run, item), size, item));
    if (G_UNLIKELY(count == 0)) {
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

void sj_groups_say_value(const SjGroups *groups, const SjGroup *group, SjWords *words,
                         const SjRun *run)
{
    if (!groups->table)
        return;
    g_autofree char *value = sj_value_describe(sj_value_from_bits(group->key), run->program->texts);
    sj_say(words, " for %s", value);
}

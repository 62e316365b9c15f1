/* A block's settings and tables, as its descriptor declares them. */
#include "engine/compile/compiler-state.h"

#include "base/names.h"

static bool applies(const SjCompiler *compiler, const char *condition)
{
    return !condition || sj_block_applies(compiler->source->element, condition);
}

static void compile_target(SjCompiler *compiler, SjSetting *setting, const char *text,
                           SjPlace place)
{
    setting->target.attribute = SJ_NONE;
    if (g_str_has_prefix(text, "item.")) {
        setting->target.attribute = sj_compiler_attribute(compiler, text + strlen("item."), place);
        return;
    }
    gsize length = strlen(text) - (g_str_has_suffix(text, ".value") ? strlen(".value") : 0);
    g_autofree char *name = g_strndup(text, length);
    const SjSource *source = sj_compiler_find(compiler, name);
    SjPlan *plan = source ? sj_source_plan(compiler, source) : nullptr;
    if (plan && plan->type->behaviour->assignable) {
        setting->target.cell = sj_compiler_cell(compiler, plan, &plan->type->results[0]);
        return;
    }
    SjNearest nearest = { .name = name };
    for (guint i = 0; compiler->hints_left > 0 && i < compiler->program->info.n_blocks; i++) {
        const SjPlan *other = &compiler->program->plans[i];
        if (other->type && other->type->behaviour->assignable)
            sj_nearest_offer(&nearest, other->id);
    }
    compiler->hints_left -= compiler->hints_left > 0;
    g_autofree char *hint = sj_nearest_hint(&nearest);
    sj_compiler_report(compiler, SJ_ERROR, "unknown-name", place,
                       "'%s' is not a variable: name a variable block, or write item.%s%s", name,
                       name, hint);
}

/* The checks of structure cannot tell what a parameter stands for in each use. */
static void compile_reference(SjCompiler *compiler, SjSetting *setting, const char *text,
                              SjPlace place)
{
    const char *wanted = setting->spec->block_type, *rest;
    const SjSource *source = sj_compiler_find(compiler, text);
    setting->block = source ? sj_source_plan(compiler, source) : nullptr;
    if (setting->block && g_str_equal(setting->block->type->name, wanted))
        return;
    compiler->source->failed = true;
    if (sj_element_is_stand_in(sj_diagram_resolve(compiler->source->scope->diagram, text, &rest))) {
        sj_compiler_report(compiler, SJ_ERROR, "bad-value", place,
                           "'%s' does not stand for a %s in this use; give it the name of one, "
                           "and nothing else",
                           text, wanted);
    }
}

/* Mistakes that the checks of structure have reported only mark the block as failed. */
static void compile_word(SjCompiler *compiler, SjSetting *setting, const char *given, SjPlace place)
{
    g_autofree char *text = g_strstrip(g_strdup(given));
    const SjSettingSpec *spec = setting->spec;
    if (spec->kind == SJ_KIND_CHOICE) {
        while (spec->choices[setting->choice].name &&
               !g_str_equal(spec->choices[setting->choice].name, text))
            setting->choice++;
        compiler->source->failed |= !spec->choices[setting->choice].name;
    } else if (spec->kind == SJ_KIND_BLOCK) {
        compile_reference(compiler, setting, text, place);
    } else if (spec->kind == SJ_KIND_TARGET) {
        compile_target(compiler, setting, text, place);
    } else if (spec->kind == SJ_KIND_TIME_CELL || spec->kind == SJ_KIND_CELL) {
        setting->is_constant = true;
        setting->value = sj_compile_cell(compiler, spec->kind, text, place);
    } else {
        setting->text = sj_arena_text(compiler->scope.arena, text);
    }
}

static SjSetting *compile_text(SjCompiler *compiler, const SjSettingSpec *spec, const char *text,
                               SjPlace place)
{
    SjSetting *setting = sj_compiler_alloc(compiler, SjSetting, 1);
    setting->spec = spec;
    if (SJ_KIND_IS_EXPRESSION(spec->kind))
        sj_compile_formula(compiler, setting, text, place);
    else
        compile_word(compiler, setting, text, place);
    return setting;
}

const SjSetting *sj_compile_setting(SjCompiler *compiler, const SjSettingSpec *spec,
                                    const char *given, SjPlace place)
{
    place.setting = spec->name;
    if (sj_text_is_blank(given) && !spec->fallback && !(spec->flags & SJ_SETTING_REQUIRED))
        return nullptr;
    if (!applies(compiler, spec->applies))
        return nullptr;
    if (!sj_text_is_blank(given)) {
        SjSetting *setting = compile_text(compiler, spec, given, place);
        setting->table = place.table;
        setting->row = place.row;
        setting->line = place.line;
        return setting;
    }
    if (!spec->fallback) {
        compiler->source->failed = true;
        return nullptr;
    }
    SjSetting *fallback = g_hash_table_lookup(compiler->defaults, spec);
    if (!fallback) {
        fallback = compile_text(compiler, spec, spec->fallback, place);
        g_hash_table_insert(compiler->defaults, (gpointer)(guintptr)spec, fallback);
    }
    return fallback;
}

guint sj_count_specs(const SjSettingSpec *specs)
{
    guint count = 0;
    while (specs && specs[count].name)
        count++;
    return count;
}

void sj_begin_block(SjCompiler *compiler, SjSource *source)
{
    const char *check = sj_element_get(source->element, "check");
    source->checks_each_event = check && strstr(check, "each-event");
    g_array_set_size(compiler->reads, 0);
    g_array_set_size(compiler->row_reads, 0);
}

/* nullptr unless a block like it has been compiled, and its settings are as they were compiled. */
static const SjSetting *const *settings_of_like(const SjCompiler *compiler, const SjSource *source)
{
    if (!source->like || source->like->failed || compiler->program->steering)
        return nullptr;
    return sj_source_plan(compiler, source->like)->settings;
}

/* `alike` is nullptr or the tables of a block like it, which it shares if they are all empty. */
static void compile_tables(SjCompiler *compiler, SjPlan *plan, SjTable *alike)
{
    const SjTableSpec *specs = plan->type->tables;
    guint count = 0;
    for (; specs && specs[count].name; count++) {
        if (alike && (alike[count].n_rows > 0 || alike[count].file))
            alike = nullptr;
    }
    plan->tables = alike ? alike : sj_compiler_alloc(compiler, SjTable, count);
    for (guint i = 0; !alike && i < count; i++)
        sj_compile_table(compiler, &specs[i], &plan->tables[i]);
}

void sj_compile_settings(SjCompiler *compiler, SjSource *source)
{
    SjPlan *plan = sj_source_plan(compiler, source);
    const SjBlockType *type = plan->type;
    SjPlace place = { source->element, source->element->line, source->name };
    sj_begin_block(compiler, source);

    guint n_settings = sj_count_specs(type->settings);
    plan->settings = sj_compiler_alloc(compiler, const SjSetting *, n_settings);
    const SjSetting *const *alike = settings_of_like(compiler, source);
    for (guint i = 0; i < n_settings; i++) {
        /* It is absent, or a default, which all blocks share. */
        if (alike && (!alike[i] || !sj_element_get(source->element, type->settings[i].name))) {
            plan->settings[i] = alike[i];
            continue;
        }
        const char *given = sj_block_given(source->element, type->settings[i].name);
        /* A script's default may draw or read, so blocks cannot share it. */
        given = given || !type->language ? given : type->settings[i].fallback;
        const SjSetting *setting = sj_compile_setting(compiler, &type->settings[i], given, place);
        plan->settings[i] = sj_steer_setting(compiler, setting);
        if (plan->settings[i] != setting && type->settings[i].flags & SJ_SETTING_LIVE &&
            type->behaviour->changed && !type->behaviour->formula)
            sj_subscribe(compiler, plan->settings[i]->expr, compiler->reads->len - 1);
    }
    compile_tables(compiler, plan,
                   alike ? sj_source_plan(compiler, source->like)->tables : nullptr);

    if (type->behaviour->prepare && !source->failed)
        type->behaviour->prepare(compiler, plan);
    if (type->behaviour->formula && !source->failed)
        sj_adopt_formula(compiler, plan);
    for (guint i = 0; type->role == SJ_VALUE_BLOCK && i < compiler->reads->len; i++) {
        guint cell = g_array_index(compiler->reads, guint, i);
        sj_edges_add(compiler->dependencies, plan->index,
                     g_array_index(compiler->program->cells, SjCellPlan, cell).block);
    }
}

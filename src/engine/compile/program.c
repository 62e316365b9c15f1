#include "engine/compile/compiler-state.h"
#include "engine/steering-private.h"

SjProgram *sj_program_new(guint n_blocks)
{
    SjProgram *program = g_new0(SjProgram, 1);
    g_atomic_ref_count_init(&program->references);
    program->arena = sj_arena_new();
    program->texts = sj_texts_new();
    program->plans = sj_arena_array(program->arena, SjPlan, n_blocks + 1);
    program->by_id = g_hash_table_new(g_str_hash, g_str_equal);
    program->cells = g_array_new(false, false, sizeof(SjCellPlan));
    program->live = g_array_new(false, false, sizeof(guint));
    program->each_event = g_array_new(false, false, sizeof(guint));
    program->site_keys = g_array_new(false, false, sizeof(guint64));
    program->results = g_array_new(false, false, sizeof(SjResultPlan));
    program->formulas = g_array_new(false, false, sizeof(SjFormulaPlan));
    program->attributes = g_ptr_array_new();
    program->cost = SJ_NONE;
    program->info = (SjProgramInfo){ .n_blocks = n_blocks, .texts = program->texts };
    return program;
}

SjProgram *sj_program_ref(SjProgram *program)
{
    g_atomic_ref_count_inc(&program->references);
    return program;
}

static void free_parts(SjProgram *program)
{
    g_hash_table_unref(program->by_id);
    g_array_unref(program->cells);
    g_array_unref(program->live);
    g_array_unref(program->each_event);
    g_array_unref(program->site_keys);
    g_array_unref(program->formulas);
    g_ptr_array_unref(program->attributes);
    g_clear_pointer(&program->steering, sj_steering_free);
    sj_texts_free(program->texts);
}

static void free_program(SjProgram *program)
{
    g_array_unref(program->results);
    sj_arena_free(program->arena);
    g_free(program);
}

void sj_program_unref(SjProgram *program)
{
    while (program && g_atomic_ref_count_dec(&program->references)) {
        SjProgram *base = program->base;
        if (!base)
            free_parts(program);
        free_program(program);
        program = base;
    }
}

const SjProgramInfo *sj_program_info(const SjProgram *program)
{
    return &program->info;
}

const char *sj_program_block_id(const SjProgram *program, guint block)
{
    return program->plans[block].id;
}

const SjBlockType *sj_program_block_type(const SjProgram *program, guint block)
{
    return program->plans[block].type;
}

SjPlace sj_plan_place(const SjPlan *plan, const SjSetting *setting)
{
    SjPlace place = { .line = plan->line,
                      .block = plan->type == &sj_model_type ? nullptr : plan->id };
    if (setting) {
        place.setting = setting->spec->name;
        place.table = setting->table;
        place.row = setting->row;
        place.line = MAX(place.line, setting->line);
    }
    return place;
}

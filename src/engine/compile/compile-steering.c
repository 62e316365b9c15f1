/* What has a slider compiles to a cell of the model's, wherever it is read during the run. What is
 * read only at the start stays a constant. Sets of controls are bits, by their places. */
#include "engine/compile/compiler-state.h"

#include "base/number.h"
#include "engine/leaves.h"
#include "engine/steering-private.h"

void sj_collect_controls(SjCompiler *compiler)
{
    SjProgram *program = compiler->program;
    SjSteering *steering = program->steering = sj_steering_new();
    const SjElement *root = sj_document_root(compiler->document);
    for (guint i = 0; i < root->n_children && steering->n_controls < SJ_MOST_CONTROLS; i++) {
        const SjElement *slider = root->children[i];
        const char *address =
            sj_element_is(slider, "slider") ? sj_element_get(slider, "of") : nullptr;
        if (address && !sj_steering_find(steering, address))
            steering->controls[steering->n_controls++] =
                (SjControl){ sj_arena_text(program->arena, address), .cell = SJ_NONE };
    }
}

static guint64 bit_of(const SjCompiler *compiler, const SjControl *control)
{
    return (guint64)1 << (control - compiler->program->steering->controls);
}

static const SjExpr *add_cell(SjCompiler *compiler, SjControl *control, double initial)
{
    SjProgram *program = compiler->program;
    control->cell = program->cells->len;
    control->initial = initial;
    g_array_append_vals(program->cells, &(SjCellPlan){ program->info.n_blocks, SJ_NONE }, 1);
    SjLeaf *leaf = sj_leaf_cell(program->arena, control->cell, nullptr);
    g_ptr_array_add(compiler->cell_leaves, leaf);
    return &leaf->expr;
}

static void read_cells(SjCompiler *compiler, guint64 controls)
{
    for (; controls; controls &= controls - 1)
        g_array_append_val(compiler->reads,
                           compiler->program->steering->controls[__builtin_ctzll(controls)].cell);
}

static bool can_be_steered(const SjSettingSpec *spec)
{
    return !(spec->flags & (SJ_SETTING_ONCE | SJ_SETTING_FORESEEN));
}

static void record(SjCompiler *compiler, guint64 controls, bool are_followed)
{
    const SjSource *reader = compiler->source;
    for (; controls; controls &= controls - 1) {
        SjControl *control = &compiler->program->steering->controls[__builtin_ctzll(controls)];
        control->is_followed |= are_followed;
        if (are_followed || control->fixed_in)
            continue;
        g_autofree char *address =
            g_strjoin(".", sj_element_is(reader->element, "run") ? "run" : reader->name,
                      reader->kind == SJ_SOURCE_BLOCK ? compiler->place.setting : nullptr, nullptr);
        control->fixed_in = sj_arena_text(compiler->program->arena, address);
    }
}

void sj_note_controls(SjCompiler *compiler, guint64 controls)
{
    if (compiler->is_trying)
        compiler->controls |= controls;
    else if (compiler->source->kind != SJ_SOURCE_PARAMETER)
        record(compiler, controls, false);
}

const SjExpr *sj_read_steered(SjCompiler *compiler, const SjSource *parameter)
{
    if (!compiler->steers || !parameter->steered)
        return parameter->expr;
    read_cells(compiler, parameter->controls);
    return parameter->steered;
}

/* Folding a constant away can leave an expression that is treated otherwise: one that does not
 * draw or read the item, or a duration that is just a normal draw. */
static bool are_treated_alike(SjCompiler *compiler, const SjExpr *fixed, const SjExpr *steered,
                              guint harmless)
{
    SjArena *arena = compiler->scratch;
    return fixed && steered &&
           !((fixed->traits ^ steered->traits) & ~(harmless | SJ_READS_OUTPUT)) &&
           (sj_expr_as_duration(arena, fixed) == fixed) ==
               (sj_expr_as_duration(arena, steered) == steered);
}

static const SjExpr *try_compiling(SjCompiler *compiler, const char *text, SjPlace place,
                                   bool steers)
{
    compiler->controls = 0;
    compiler->is_trying = true;
    compiler->steers = steers;
    const SjExpr *expr = sj_compile_expression(compiler, text, place);
    compiler->is_trying = compiler->steers = false;
    return expr;
}

/* The form that follows the sliders; or nullptr if there is none, or it would change the numbers.
 */
static const SjExpr *steered_form(SjCompiler *compiler, const char *text, SjPlace place,
                                  const SjExpr *fixed, guint harmless)
{
    guint n_reads = compiler->reads->len;
    bool shares_draws = compiler->shares_draws;
    const SjExpr *steered = try_compiling(compiler, text, place, true);
    if (are_treated_alike(compiler, fixed, steered, harmless)) {
        compiler->source->controls |= compiler->controls;
        return compiler->controls ? steered : nullptr;
    }
    record(compiler, compiler->controls, false);
    g_array_set_size(compiler->reads, n_reads);
    compiler->shares_draws = shares_draws;
    return nullptr;
}

void sj_steer_parameter(SjCompiler *compiler, SjSource *parameter, const SjExpr *fixed)
{
    SjControl *control = sj_steering_find(compiler->program->steering, parameter->name);
    double initial;
    if (control && sj_number_parse(parameter->text, &initial)) {
        parameter->steered = add_cell(compiler, control, initial);
        parameter->controls = bit_of(compiler, control);
    } else if (compiler->program->steering) {
        parameter->steered =
            steered_form(compiler, parameter->text, sj_source_place(parameter, "value"), fixed, 0);
    }
}

/* What is read at the start takes a formula as the constant that it would be without sliders. */
static void keep_both(SjCompiler *compiler, const SjExpr *fixed, const SjExpr *steered)
{
    if (sj_expr_is_constant(fixed, nullptr)) {
        compiler->source->expr = fixed;
        compiler->source->steered = steered;
    }
}

const SjExpr *sj_compile_steered(SjCompiler *compiler, const SjSettingSpec *spec, const char *text,
                                 SjPlace place)
{
    if (!compiler->program->steering || !can_be_steered(spec))
        return sj_compile_expression(compiler, text, place);
    const SjExpr *fixed = try_compiling(compiler, text, place, false);
    if (!fixed || !compiler->controls)
        return fixed;
    guint harmless = (spec->flags & SJ_SETTING_ITEM ? SJ_READS_ITEM : 0) |
                     (spec->flags & SJ_SETTING_LIVE ? SJ_COMPARES_CLOCK : SJ_DRAWS);
    bool is_formula =
        sj_source_plan(compiler, compiler->source)->type->behaviour->formula != nullptr;
    const SjExpr *steered = steered_form(compiler, text, place, fixed, is_formula ? 0 : harmless);
    if (!steered)
        return fixed;
    record(compiler, compiler->controls, true);
    keep_both(compiler, fixed, steered);
    return steered;
}

const SjSetting *sj_steer_setting(SjCompiler *compiler, const SjSetting *setting)
{
    if (!compiler->program->steering || !setting || !setting->expr || !setting->is_constant)
        return setting;
    g_autofree char *address = g_strjoin(".", compiler->source->name, setting->spec->name, nullptr);
    SjControl *control = sj_steering_find(compiler->program->steering, address);
    if (!control || isnan(setting->value))
        return setting;
    if (!can_be_steered(setting->spec)) {
        control->fixed_in = control->address;
        return setting;
    }
    SjSetting *steered = sj_arena_copy(compiler->program->arena, setting, sizeof *setting);
    steered->expr = add_cell(compiler, control, setting->value);
    steered->is_constant = false;
    control->is_followed = true;
    compiler->source->controls |= bit_of(compiler, control);
    read_cells(compiler, bit_of(compiler, control));
    keep_both(compiler, setting->expr, steered->expr);
    return steered;
}

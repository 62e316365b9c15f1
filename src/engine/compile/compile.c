/* From a document to a program: the order of the work. */
#include "engine/compile/compiler-state.h"

#include "engine/compile/compile-listener.h"
#include "engine/compile/survey.h"
#include "engine/footprint.h"
#include "engine/steering.h"
#include "engine/thresholds.h"
#include "model/check.h"

constexpr int MOST_HINTS = 100;

SjProgram *sj_compiler_program(SjCompiler *compiler)
{
    return compiler->program;
}

void sj_compiler_use_timers(SjCompiler *compiler)
{
    compiler->compares_clock = true;
}

const GArray *sj_compiler_readers(SjCompiler *compiler)
{
    return compiler->readers;
}

const GArray *sj_compiler_row_reads(SjCompiler *compiler)
{
    return compiler->row_reads;
}

SjPlace sj_compiler_place(SjCompiler *compiler, const SjPlan *plan, const char *setting)
{
    return sj_source_place(&compiler->sources[plan->index], setting);
}

void sj_compiler_report(SjCompiler *compiler, SjSeverity severity, const char *code, SjPlace place,
                        const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    sj_diagnostics_add(compiler->diagnostics, severity, code, &place, "%s", message);
    if (severity == SJ_ERROR) {
        compiler->n_errors++;
        if (compiler->source)
            compiler->source->failed = true;
    }
}

static void compile_named(SjCompiler *compiler, SjSource *source)
{
    SjPlace place = sj_source_place(source, "value");
    source->failed = !source->text;
    if (source->failed || sj_source_names_a_block(compiler, source))
        return;
    g_array_set_size(compiler->reads, 0);
    const SjExpr *expr = sj_compile_expression(compiler, source->text, place);
    SjValue value;
    if (!expr)
        return;
    if (source->kind == SJ_SOURCE_RESULT) {
        if (expr->traits & SJ_DRAWS)
            sj_compiler_report(compiler, SJ_ERROR, "cannot-draw", place, "a result cannot draw");
        g_array_index(compiler->program->formulas, SjFormulaPlan, source->formula).expr = expr;
        g_array_append_val(compiler->formula_order, source->formula);
    } else if (sj_expr_is_constant(expr, &value)) {
        source->expr = expr;
        sj_steer_parameter(compiler, source, expr);
    } else if (expr->traits == 0) {
        SjEval eval = { .texts = compiler->program->texts };
        sj_expr_evaluate(expr, &eval);
        sj_compiler_report(compiler, SJ_ERROR, "bad-value", place, "%s", eval.fault);
        g_free(eval.fault);
    } else if (source->use->outer) {
        sj_steer_parameter(compiler, source, expr);
        expr = source->steered ? source->steered : expr;
        source->expr = source->failed ? nullptr : expr;
        source->shares_draws = (expr->traits & SJ_DRAWS) != 0;
        sj_keep_reads(compiler);
    } else {
        sj_compiler_report(compiler, SJ_ERROR, "not-constant", place,
                           "a parameter is fixed before the run; for a value that is drawn or that "
                           "changes, use a variable or an equation");
    }
}

static void compile_source(SjCompiler *compiler, SjSource *source)
{
    compiler->source = source;
    SjPlan *plan = sj_source_plan(compiler, source);
    if (source->kind == SJ_SOURCE_PARAMETER || source->kind == SJ_SOURCE_RESULT)
        compile_named(compiler, source);
    else if (plan == sj_program_model(compiler->program))
        sj_compile_run_settings(compiler, source);
    else if (plan)
        sj_compile_settings(compiler, source);
}

static void compile_in_order(SjCompiler *compiler, const GArray *order, bool results)
{
    for (guint i = 0; i < order->len; i++) {
        SjSource *source = &compiler->sources[g_array_index(order, guint, i)];
        if ((source->kind == SJ_SOURCE_RESULT) == results)
            compile_source(compiler, source);
    }
}

/* Which results there are depends on the blocks, and each <result> may read any of them. */
static void compile_sources(SjCompiler *compiler)
{
    g_autoptr(GArray) order = sj_order_definitions(compiler);
    compile_in_order(compiler, order, false);
    sj_compile_reports(compiler);
    sj_compile_results(compiler);
    compile_in_order(compiler, order, true);
}

static void lay_out_state(SjProgram *program)
{
    for (guint block = 0; block < program->info.n_blocks; block++) {
        program->plans[block].offset = program->state_size;
        gsize size = program->plans[block].type->behaviour->size;
        program->state_size += (size + SJ_CACHE_LINE - 1) / SJ_CACHE_LINE * SJ_CACHE_LINE;
    }
}

static void finish(SjCompiler *compiler)
{
    SjProgram *program = compiler->program;
    for (guint block = 0; block <= program->info.n_blocks; block++) {
        SjPlan *plan = &program->plans[block];
        compiler->source = &compiler->sources[block];
        if (plan->type->behaviour->finish)
            plan->type->behaviour->finish(compiler, plan);
    }
    program->plans[program->info.n_blocks].n_slots =
        compiler->compares_clock || program->steering ? 1 : 0;
    sj_order_values(compiler);
    sj_thresholds_list(program);
    sj_order_slots(compiler);
    lay_out_state(program);
    if (program->state_size > G_MAXUINT32) { /* see sj_item_holder() */
        sj_compiler_report(compiler, SJ_ERROR, "limit", (SjPlace){},
                           "the model's %u blocks are past the limit of 4 GB for their state",
                           program->info.n_blocks);
    }
    program->formula_order = sj_arena_copy(program->arena, compiler->formula_order->data,
                                           compiler->formula_order->len * sizeof(guint));
    program->info.n_results = program->results->len + program->formulas->len;
    program->info.n_attributes = program->attributes->len;
    program->info.attributes = (const char *const *)program->attributes->pdata;
}

static void clear_compiler(SjCompiler *compiler)
{
    for (guint i = 0; i < compiler->n_sources; i++)
        g_clear_pointer(&compiler->sources[i].reads, g_array_unref);
    g_free(compiler->sources);
    sj_arena_free(compiler->scratch);
    g_clear_pointer(&compiler->drawers, g_hash_table_unref);
    g_hash_table_unref(compiler->defaults);
    g_hash_table_unref(compiler->attributes);
    g_clear_pointer(&compiler->spellings, g_hash_table_unref);
    g_clear_pointer(&compiler->doubts, g_ptr_array_unref);
    g_clear_pointer(&compiler->guessed, g_hash_table_unref);
    g_ptr_array_unref(compiler->cell_leaves);
    g_array_unref(compiler->readers);
    g_array_unref(compiler->row_reads);
    g_array_unref(compiler->dependencies);
    g_array_unref(compiler->formula_order);
    g_array_unref(compiler->attribute_reads);
    g_array_unref(compiler->attribute_writes);
    g_array_unref(compiler->reads);
}

SjProgram *sj_compile_then(const SjDocument *document, SjDiagnostics *diagnostics, bool steerable,
                           void (*then)(SjCompiler *compiler, gpointer data), gpointer data)
{
    const SjElement *root = sj_document_root(document);
    g_autoptr(SjDiagnostics) found = sj_diagnostics_new();
    sj_check_structure(document, found);
    g_autoptr(SjNesting) nesting = sj_nesting_new(root, found);
    if (!nesting || !sj_footprint_admits(sj_nesting_extent(nesting, root).n_blocks, found)) {
        sj_diagnostics_sort(found);
        g_ptr_array_extend_and_steal(diagnostics, g_steal_pointer(&found));
        return nullptr;
    }
    g_autoptr(SjProgram) program = sj_program_new(sj_nesting_extent(nesting, root).n_blocks);
    const char *name = sj_element_get(root, "name");
    program->info.name = sj_arena_text(program->arena, name ? name : "");
    program->info.unit = sj_document_time_unit(document);

    SjCompiler compiler = {
        .document = document,
        .program = program,
        .diagnostics = found,
        .n_errors = sj_diagnostics_have_error(found) ? 1 : 0,
        .scratch = sj_arena_new(),
        .defaults = g_hash_table_new(nullptr, nullptr),
        .attributes = g_hash_table_new(g_str_hash, g_str_equal),
        .cell_leaves = g_ptr_array_new(),
        .readers = g_array_new(false, false, sizeof(SjEdge)),
        .row_reads = g_array_new(false, false, sizeof(SjEdge)),
        .dependencies = g_array_new(false, false, sizeof(SjEdge)),
        .formula_order = g_array_new(false, false, sizeof(guint)),
        .reads = g_array_new(false, false, sizeof(guint)),
        .attribute_reads = g_array_new(false, false, sizeof(SjAttributeRead)),
        .attribute_writes = g_array_new(false, false, sizeof(SjEdge)),
        .hints_left = MOST_HINTS,
    };
    sj_compiler_init_scope(&compiler);
    sj_collect_sources(&compiler, nesting);
    sj_link_sources(&compiler);
    if (steerable)
        sj_collect_controls(&compiler);
    sj_compile_start(&compiler);
    compile_sources(&compiler);
    sj_settle_doubts(&compiler);
    if (compiler.n_errors == 0)
        finish(&compiler);
    if (compiler.n_errors == 0 && then)
        then(&compiler, data);
    else if (compiler.n_errors == 0 && !steerable)
        sj_survey(&compiler);
    clear_compiler(&compiler);
    sj_data_files_sweep(sj_document_data_files(document));

    sj_diagnostics_sort(found);
    g_ptr_array_extend_and_steal(diagnostics, g_steal_pointer(&found));
    return compiler.n_errors == 0 ? g_steal_pointer(&program) : nullptr;
}

static void (*compile_listener)(const SjDocument *document, SjProgram *program);

void sj_compile_listen(void (*listener)(const SjDocument *document, SjProgram *program))
{
    compile_listener = listener;
}

SjProgram *sj_compile(const SjDocument *document, SjDiagnostics *diagnostics)
{
    SjProgram *program = sj_compile_then(document, diagnostics, false, nullptr, nullptr);
    if (program && compile_listener)
        compile_listener(document, program);
    return program;
}

SjProgram *sj_compile_steerable(const SjDocument *document)
{
    if (!sj_element_child(sj_document_root(document), "slider", 0))
        return nullptr;
    g_autoptr(SjDiagnostics) diagnostics = sj_diagnostics_new();
    return sj_compile_then(document, diagnostics, true, nullptr, nullptr);
}

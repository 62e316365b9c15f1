/* What the names in an expression mean. */
#include "engine/compile/compiler-state.h"

#include "base/names.h"
#include "engine/leaves.h"

constexpr int MOST_ATTRIBUTES = 10000;

static G_GNUC_PRINTF(3, 4) const SjExpr *refuse(SjExprError *error, const char *code,
                                                const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    error->code = code;
    error->message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return nullptr;
}

/* For a name whose own mistake has been reported. A program with one is never run. */
static const SjExpr *stand_in(SjCompiler *compiler)
{
    compiler->source->failed = true;
    return sj_leaf_result(compiler->scope.arena, 0);
}

static const SjLeaf *attribute_leaf(SjCompiler *compiler, const char *name)
{
    SjLeaf *leaf = g_hash_table_lookup(compiler->attributes, name);
    GPtrArray *names = compiler->program->attributes;
    if (!leaf && names->len < MOST_ATTRIBUTES) {
        char *copy = sj_arena_copy(compiler->scope.arena, name, strlen(name) + 1);
        leaf = sj_leaf_attribute(compiler->scope.arena, names->len, copy);
        g_ptr_array_add(names, copy);
        g_hash_table_insert(compiler->attributes, copy, leaf);
    }
    return leaf;
}

static const SjExpr *resolve_item(SjCompiler *compiler, const char *name, SjExprError *error)
{
    if (!name || !sj_name_is_valid(name)) {
        return refuse(error, "unknown-name",
                      "write item.NAME, where NAME is number, age, family or an attribute made of "
                      "letters, digits and _");
    }
    const SjExpr *fact = sj_leaf_item_fact(compiler->scope.arena, name);
    if (fact)
        return fact;
    const SjLeaf *leaf = attribute_leaf(compiler, name);
    if (!leaf)
        return refuse(error, "limit", "a model may have at most %d attributes", MOST_ATTRIBUTES);
    return &leaf->expr;
}

static guint find_attribute(SjCompiler *compiler, const char *name, SjPlace place)
{
    SjExprError error = {};
    if (!g_hash_table_contains(compiler->attributes, name) &&
        !resolve_item(compiler, name, &error)) {
        sj_compiler_report(compiler, SJ_ERROR, error.code, place, "'%s' cannot be an attribute: %s",
                           name, error.message);
        g_free(error.message);
        return SJ_NONE;
    }
    const SjLeaf *leaf = g_hash_table_lookup(compiler->attributes, name);
    if (!leaf) {
        sj_compiler_report(compiler, SJ_ERROR, "read-only", place,
                           "item.%s is kept by the run and cannot be set; choose another name",
                           name);
    }
    return leaf ? leaf->index : SJ_NONE;
}

guint sj_compiler_attribute(SjCompiler *compiler, const char *name, SjPlace place)
{
    guint attribute = find_attribute(compiler, name, place);
    if (attribute != SJ_NONE)
        sj_edges_add(compiler->attribute_writes, attribute,
                     sj_source_index(compiler, compiler->source));
    return attribute;
}

guint sj_compiler_read_attribute(SjCompiler *compiler, const char *name, SjPlace place)
{
    guint attribute = find_attribute(compiler, name, place);
    SjAttributeRead read = { attribute, sj_source_index(compiler, compiler->source), place };
    if (attribute != SJ_NONE)
        g_array_append_val(compiler->attribute_reads, read);
    return attribute;
}

static const SjExpr *read_item(SjCompiler *compiler, const char *name, SjExprError *error)
{
    const SjExpr *expr = resolve_item(compiler, name, error);
    if (expr && g_hash_table_contains(compiler->attributes, name))
        sj_compiler_read_attribute(compiler, name, compiler->place);
    else if (expr)
        sj_note_fact_read(compiler, name);
    return expr;
}

guint sj_compiler_cell(SjCompiler *compiler, SjPlan *plan, const SjResultSpec *spec)
{
    GArray *cells = compiler->program->cells;
    guint cell = plan->first_cell;
    while (cell != SJ_NONE && g_array_index(cells, SjCellPlan, cell).spec != spec)
        cell = g_array_index(cells, SjCellPlan, cell).next;
    if (cell != SJ_NONE)
        return cell;
    g_array_append_vals(cells, &(SjCellPlan){ plan->index, plan->first_cell, spec }, 1);
    plan->first_cell = cells->len - 1;
    g_ptr_array_add(compiler->cell_leaves,
                    sj_leaf_cell(compiler->scope.arena, plan->first_cell, plan->formula));
    return plan->first_cell;
}

const SjExpr *sj_compiler_read(SjCompiler *compiler, SjPlan *plan, const SjResultSpec *spec)
{
    guint cell = sj_compiler_cell(compiler, plan, spec);
    g_array_append_val(compiler->reads, cell);
    return compiler->cell_leaves->pdata[cell];
}

static bool is_live_output(const SjResultSpec *spec)
{
    return spec->kind == SJ_COUNTER || spec->kind == SJ_LEVEL;
}

static const SjExpr *refuse_output(SjCompiler *compiler, const SjPlan *plan, const char *output,
                                   SjExprError *error)
{
    g_autoptr(GString) outputs = g_string_new(nullptr);
    SjNearest nearest = { .name = output };
    gsize length = strcspn(output, ".");
    for (const SjResultSpec *spec = plan->type->results; spec && spec->name; spec++) {
        if (strlen(spec->name) == length && strncmp(spec->name, output, length) == 0 &&
            (!is_live_output(spec) || output[length])) {
            return refuse(
                error, "not-live",
                "'%s.%s' is known only when the run is over, so only a result can read it",
                plan->id, output);
        }
        if (is_live_output(spec)) {
            g_string_append_printf(outputs, "%s%s", outputs->len ? ", " : "", spec->name);
            sj_nearest_offer(&nearest, spec->name);
        }
    }
    g_autofree char *hint = sj_nearest_hint(&nearest);
    return refuse(error, "unknown-name", "'%s' has no output '%s' (it has %s)%s", plan->id, output,
                  outputs->len ? outputs->str : "none", hint);
}

static const SjExpr *resolve_output(SjCompiler *compiler, SjSource *source, const char *output,
                                    SjExprError *error)
{
    SjPlan *plan = sj_source_plan(compiler, source);
    const SjBehaviour *behaviour = plan->type->behaviour;
    if (behaviour->formula && source->failed && sj_block_has_live_output(source->element, output))
        return stand_in(compiler);
    const SjExpr *own = behaviour->output && sj_block_has_live_output(source->element, output)
                            ? behaviour->output(compiler, plan, output)
                            : nullptr;
    if (own)
        return own;

    const SjResultSpec *spec = plan->type->results;
    while (spec && spec->name && !g_str_equal(spec->name, output))
        spec++;
    if (!spec || !spec->name || !is_live_output(spec) ||
        (spec->applies && !sj_block_applies(source->element, spec->applies)))
        return refuse_output(compiler, plan, output, error);

    if (plan->formula) {
        SjValue value;
        if (sj_expr_is_constant(plan->formula, &value))
            return plan->formula;
        if (plan->formula == source->steered && !compiler->steers)
            return source->expr;
        if (!sj_formula_is_live(plan->formula)) {
            g_array_append_vals(compiler->reads, source->reads->data, source->reads->len);
            compiler->shares_draws = true;
            return plan->formula;
        }
    }
    return sj_compiler_read(compiler, plan, spec);
}

static const SjExpr *resolve_result(SjCompiler *compiler, const SjPlan *plan, const char *quantity,
                                    SjExprError *error)
{
    const SjProgram *program = compiler->program;
    g_autofree char *address = g_strconcat(plan->id, ".", quantity, nullptr);
    guint result;
    if (sj_program_find_result(program, address, &result))
        return sj_leaf_result(compiler->scope.arena, result);

    if (g_str_has_suffix(address, ".within")) {
        return refuse(error, "unknown-name",
                      "there is no result '%s'; give '%s' a report with a target "
                      "('within'), such as 20 s",
                      address, plan->id);
    }
    g_autofree char *mean = g_strconcat(address, ".mean", nullptr);
    g_autoptr(GPtrArray) addresses = g_ptr_array_new_with_free_func(g_free);
    SjNearest nearest = { .name = sj_program_find_result(program, mean, &result) ? mean : address };
    for (result = sj_program_first_result(program, plan->index);
         result < program->results->len &&
         g_array_index(program->results, SjResultPlan, result).block == plan->index;
         result++) {
        SjResultInfo info = sj_program_result(program, result);
        GString *text = g_string_new(nullptr);
        sj_result_append_address(&info, text);
        sj_nearest_offer(&nearest, text->str);
        g_ptr_array_add(addresses, g_string_free(text, false));
    }
    g_autofree char *hint = sj_nearest_hint(&nearest);
    return refuse(error, "unknown-name", "there is no result '%s'%s", address, hint);
}

static const SjExpr *refuse_name(SjCompiler *compiler, const char *name, SjExprError *error)
{
    if (g_hash_table_contains(compiler->attributes, name))
        return refuse(error, "unknown-name", "'%s' is not known; did you mean 'item.%s'?", name,
                      name);
    SjNearest nearest = { .name = name };
    if (compiler->hints_left > 0) {
        compiler->hints_left--;
        sj_nearest_offer(&nearest, "time");
        sj_nearest_offer(&nearest, "item");
        sj_nearest_offer(&nearest, "unlimited");
        sj_nearest_offer(&nearest, "model");
        if (compiler->source->scope->outer)
            sj_diagram_offer_names(compiler->source->scope->diagram, nullptr, nullptr, &nearest);
        sj_diagram_offer_names(compiler->uses->diagram, nullptr, nullptr, &nearest);
    }
    g_autofree char *hint = sj_nearest_hint(&nearest);
    return refuse(error, "unknown-name", "there is no block or parameter called '%s'%s", name,
                  hint);
}

static const SjExpr *resolve_parameter(SjCompiler *compiler, const SjSource *source,
                                       SjExprError *error)
{
    if (!source->expr)
        return stand_in(compiler);
    if (!source->reads)
        return sj_read_steered(compiler, source);
    if (compiler->source->kind == SJ_SOURCE_RESULT) {
        return refuse(error, "not-constant",
                      "'%s' is drawn or changes during the run, so a result cannot read it; read "
                      "the results of a block instead",
                      source->name);
    }
    g_array_append_vals(compiler->reads, source->reads->data, source->reads->len);
    compiler->shares_draws |= source->shares_draws;
    return source->expr;
}

static const SjExpr *refuse_part(const SjSource *source, const char *rest, SjExprError *error)
{
    if (!source->inner) {
        return refuse(error, "unknown-name",
                      "'%s' is only part of a wire, and has no values; read a block that it joins",
                      source->name);
    }
    if (!rest) {
        return refuse(error, "unknown-name",
                      "'%s' is a hierarchical block; name something in it, as in %s.BLOCK.OUTPUT",
                      source->name, source->name);
    }
    g_autofree char *head = g_strndup(rest, strcspn(rest, "."));
    SjNearest nearest = { .name = head };
    sj_diagram_offer_names(source->inner->diagram, nullptr, nullptr, &nearest);
    g_autofree char *hint = sj_nearest_hint(&nearest);
    return refuse(error, "unknown-name", "there is nothing called '%s' in '%s'%s", head,
                  source->name, hint);
}

static const SjExpr *resolve_named(SjCompiler *compiler, SjSource *source, const char *rest,
                                   SjExprError *error)
{
    if (rest)
        return refuse(error, "unknown-name", "'%s' is not a block: write its name alone",
                      source->name);
    source->is_read = true;
    if (source->kind == SJ_SOURCE_PARAMETER)
        return resolve_parameter(compiler, source, error);
    if (compiler->source->kind != SJ_SOURCE_RESULT) {
        return refuse(error, "not-live",
                      "'%s' is known only when the run is over, so only a result can read it",
                      source->name);
    }
    return sj_leaf_result(compiler->scope.arena, compiler->program->results->len + source->formula);
}

static const SjExpr *resolve_keyed(SjCompiler *compiler, const char *name,
                                   const SjExpr *const *keys, guint n_keys, SjExprError *error)
{
    const SjSource *source = sj_compiler_find(compiler, name);
    const SjPlan *plan = source ? sj_source_plan(compiler, source) : nullptr;
    if (!source && !strchr(name, '.'))
        return refuse_name(compiler, name, error);
    if (!plan || !plan->type->behaviour->index)
        return refuse(error, "syntax", "'%s' is not a table, so it takes no [ ]", name);
    if (source->failed)
        return stand_in(compiler);
    return plan->type->behaviour->index(compiler, plan, keys, n_keys, error);
}

static const SjExpr *resolve(SjScope *scope, const char *name, const SjExpr *const *keys,
                             guint n_keys, SjExprError *error)
{
    SjCompiler *compiler = SJ_CONTAINER(scope, SjCompiler, scope);
    bool in_result = compiler->source->kind == SJ_SOURCE_RESULT;
    SjSource *source;
    g_autofree char *whole = sj_compiler_spell_out(compiler, name, &source);
    const SjExpr *group = in_result ? sj_compile_group(compiler, whole, keys, n_keys) : nullptr;
    if (group)
        return group;
    if (in_result && n_keys > 0 && strchr(name, '.')) {
        return refuse(error, "unknown-name",
                      "this is not a statistic of a group, which is written as in "
                      "line.wait.mean.kind['urgent'], with one fixed value of the attribute");
    }
    if (n_keys > 0)
        return resolve_keyed(compiler, name, keys, n_keys, error);
    if (g_str_equal(name, "time") || g_str_equal(name, "model.time")) {
        return in_result
                   ? resolve_result(compiler, sj_program_model(compiler->program), "time", error)
                   : sj_leaf_time(scope->arena);
    }

    const char *dot = strchr(name, '.');
    g_autofree char *owner = dot ? g_strndup(name, (gsize)(dot - name)) : g_strdup(name);
    const char *rest = dot ? dot + 1 : nullptr;
    if (g_str_equal(owner, "item")) {
        return in_result ? refuse(error, "no-item",
                                  "a result has no item to read; observe it with a record block")
                         : read_item(compiler, rest, error);
    }
    if (g_str_equal(owner, "model"))
        source = &compiler->sources[compiler->program->info.n_blocks];
    else if (source)
        rest = whole[strlen(source->name)] ? whole + strlen(source->name) + 1 : nullptr;
    if (!source)
        return refuse_name(compiler, owner, error);
    if (source->inner && !rest && sj_diagram_find(source->inner->diagram, "value")) {
        g_autofree char *value = g_strconcat(name, ".value", nullptr);
        return resolve(scope, value, nullptr, 0, error);
    }
    if (source->kind == SJ_SOURCE_USE || source->kind == SJ_SOURCE_JUNCTION)
        return refuse_part(source, rest, error);
    const SjPlan *plan = sj_source_plan(compiler, source);
    if (source->kind == SJ_SOURCE_PARAMETER || (plan && plan->formula && !in_result))
        sj_note_controls(compiler, source->controls);
    if (source->kind != SJ_SOURCE_BLOCK)
        return resolve_named(compiler, source, rest, error);
    if (!plan)
        return stand_in(compiler);
    return in_result ? resolve_result(compiler, plan, rest ? rest : "value", error)
                     : resolve_output(compiler, source, rest ? rest : "value", error);
}

/* Grouped blocks keep the streams that they had outside, where a newer block may have their id. */
static void check_stream_is_own(SjCompiler *compiler, guint64 key)
{
    const SjSource *first = g_hash_table_lookup(compiler->drawers, &key);
    if (!first) {
        g_hash_table_insert(compiler->drawers, sj_arena_copy(compiler->scratch, &key, sizeof key),
                            compiler->source);
    } else if (first->use != compiler->source->use &&
               !sj_element_get(compiler->source->element, sj_stream_setting.name)) {
        sj_compiler_report(compiler, SJ_WARNING, "same-stream",
                           sj_source_place(compiler->source, nullptr),
                           "it draws the same random numbers as '%s'; give one of them, or the "
                           "hierarchical block around it, another stream",
                           first->name);
    }
}

static guint add_site(SjScope *scope, guint ordinal)
{
    SjCompiler *compiler = SJ_CONTAINER(scope, SjCompiler, scope);
    guint64 key = sj_stream_key_number(compiler->site_key, ordinal);
    if (compiler->drawers && ordinal == 0)
        check_stream_is_own(compiler, key);
    g_array_append_val(compiler->program->site_keys, key);
    return compiler->program->site_keys->len - 1;
}

void sj_compiler_init_scope(SjCompiler *compiler)
{
    compiler->scope = (SjScope){
        .arena = compiler->program->arena,
        .texts = compiler->program->texts,
        .unit = compiler->program->info.unit,
        .resolve = resolve,
        .add_site = add_site,
    };
}

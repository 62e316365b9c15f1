/* A block's tables, from the rows in the model. */
#include "engine/compile/compiler-state.h"

const SjSettingSpec sj_other_column = { "cell", "Cell", SJ_KIND_CELL };

bool sj_table_is_written_out(const SjTableSpec *spec)
{
    for (const SjSettingSpec *column = spec->columns; column->name; column++) {
        if (column->kind != SJ_KIND_CELL && column->kind != SJ_KIND_TIME_CELL)
            return false;
    }
    return true;
}

static void name_columns(SjCompiler *compiler, const SjTableSpec *spec, const GPtrArray *rows,
                         SjTable *table)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GArray) names = g_array_new(false, false, sizeof(const char *));
    for (const SjSettingSpec *column = spec->columns; column->name; column++) {
        g_hash_table_add(seen, (gpointer)(guintptr)column->name);
        g_array_append_vals(names, &column->name, 1);
    }
    for (guint i = 0; spec->other_columns && i < rows->len; i++) {
        const SjElement *row = rows->pdata[i];
        for (guint j = 0; j < row->n_attributes; j++) {
            if (g_hash_table_add(seen, (gpointer)(guintptr)row->attributes[j].name))
                g_array_append_vals(names, &row->attributes[j].name, 1);
        }
    }
    table->n_columns = names->len;
    table->names = sj_arena_copy(compiler->scope.arena, names->data, names->len * sizeof(char *));
}

static SjValue compile_value(SjCompiler *compiler, const SjSettingSpec *spec, const char *given,
                             SjPlace place)
{
    SjValue value = SJ_ABSENT;
    const char *text = sj_text_is_blank(given) && spec ? spec->fallback : given;
    if (sj_text_is_blank(text))
        compiler->source->failed |= spec && spec->flags & SJ_SETTING_REQUIRED;
    else
        value = sj_compile_cell(compiler, spec ? spec->kind : SJ_KIND_CELL, text, place);
    return value;
}

static void compile_rows(SjCompiler *compiler, const SjTableSpec *spec, SjTable *table)
{
    const SjElement *block = compiler->source->element;
    g_autoptr(GPtrArray) rows = nullptr;
    for (guint i = 0; i < block->n_children; i++) {
        if (sj_element_is(block->children[i], spec->name)) {
            rows = rows ? rows : g_ptr_array_new();
            g_ptr_array_add(rows, block->children[i]);
        }
    }
    if ((!rows && spec->least_rows == 0) || !sj_block_applies(block, spec->applies))
        return;
    if (!rows || rows->len < spec->least_rows) {
        compiler->source->failed = true;
        return;
    }
    table->n_rows = rows->len;
    name_columns(compiler, spec, rows, table);

    gsize n_cells = (gsize)table->n_rows * table->n_columns;
    guint n_specs = sj_count_specs(spec->columns);
    SjValue *values =
        sj_table_is_written_out(spec) ? sj_compiler_alloc(compiler, SjValue, n_cells) : nullptr;
    const SjSetting **settings =
        values ? nullptr : sj_compiler_alloc(compiler, const SjSetting *, n_cells);
    guint *lines = sj_compiler_alloc(compiler, guint, rows->len);
    for (gsize cell = 0; cell < n_cells; cell++) {
        guint row = (guint)(cell / table->n_columns), column = (guint)(cell % table->n_columns);
        const SjElement *element = rows->pdata[row];
        const char *given = sj_element_get(element, table->names[column]);
        SjPlace place = { element,    element->line, compiler->source->name,
                          spec->name, row,           table->names[column] };
        lines[row] = element->line;
        if (values)
            values[cell] = compile_value(
                compiler, column < n_specs ? &spec->columns[column] : nullptr, given, place);
        else if (column < n_specs)
            settings[cell] = sj_compile_setting(compiler, &spec->columns[column], given, place);
        else
            settings[cell] = sj_compile_setting(compiler, &sj_other_column, given, place);
    }
    table->headers = table->names;
    table->values = values;
    table->settings = settings;
    table->lines = lines;
}

void sj_compile_table(SjCompiler *compiler, const SjTableSpec *spec, SjTable *table)
{
    compiler->allows_earlier = spec->allows_earlier;
    compiler->has_clock_times = false;
    const SjElement *block = compiler->source->element;
    const char *file = spec->file ? sj_block_given(block, spec->file) : nullptr;
    if (!file)
        compile_rows(compiler, spec, table);
    else if (sj_block_applies(block, spec->applies) &&
             sj_block_applies(block, sj_element_setting(block, spec->file)->applies))
        sj_compile_file(compiler, spec, file, table);
    table->has_clock_times = compiler->has_clock_times;
    compiler->allows_earlier = false;
}

SjPlace sj_compiler_row_place(SjCompiler *compiler, const SjPlan *plan, guint table, guint row,
                              const char *column)
{
    const SjElement *block = compiler->sources[plan->index].element;
    const SjTableSpec *spec = &plan->type->tables[table];
    const SjTable *rows = &plan->tables[table];
    if (!rows->file) {
        const SjElement *element = sj_element_child(block, spec->name, row);
        SjPlace place = element ? sj_place_of(element, column) : sj_place_of(block, nullptr);
        place.block = plan->id;
        return place;
    }
    SjPlace place = sj_compiler_place(compiler, plan, spec->file);
    place.data.file = rows->file;
    place.data.row = row < rows->n_rows ? rows->lines[row] : 0;
    for (guint i = 0; column && i < rows->n_columns; i++) {
        if (g_str_equal(rows->names[i], column))
            place.data.column = rows->headers[i];
    }
    return place;
}

const guint *sj_compiler_column_attributes(SjCompiler *compiler, const SjPlan *plan, guint table)
{
    const SjTable *rows = &plan->tables[table];
    guint *attributes = sj_compiler_alloc(compiler, guint, rows->n_columns);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = sj_count_specs(plan->type->tables[table].columns); i < rows->n_columns; i++) {
        const char *name = rows->names[i];
        SjPlace place = sj_compiler_row_place(compiler, plan, table, 0, name);
        place.data.row = 0;
        name = sj_name_column(compiler, name, place);
        attributes[i] = sj_compiler_attribute(compiler, name, place);
        if (!g_hash_table_add(seen, (gpointer)(guintptr)name)) {
            sj_compiler_report(compiler, SJ_ERROR, "conflict", place,
                               "two columns would be item.%s; rename one", name);
        }
    }
    return attributes;
}

/* Which of a data file's columns serves which of a table's, and what the others are called. */
#include "engine/compile/import.h"

constexpr int MOST_LISTED = 12;

/* The header that the block asks for in place of a column's own name, or nullptr. */
static const char *chosen_header(const SjImport *import, const SjSettingSpec *column)
{
    const SjTableSpec *spec = import->spec;
    return spec->header && column == spec->columns
               ? sj_block_given(import->compiler->source->element, spec->header)
               : nullptr;
}

static bool is_in_use(const SjImport *import, const SjSettingSpec *column)
{
    return sj_block_applies(import->compiler->source->element, column->applies);
}

static const char *wanted_header(const SjImport *import, const SjSettingSpec *column)
{
    return chosen_header(import, column) ? chosen_header(import, column) : column->name;
}

bool sj_import_requires(const SjImport *import, const SjSettingSpec *column)
{
    return column->flags & SJ_SETTING_REQUIRED && is_in_use(import, column);
}

/* Whether the file must have the column, though its cells may be empty. */
static bool is_wanted(const SjImport *import, const SjSettingSpec *column)
{
    return sj_import_requires(import, column) ||
           (import->spec->header && column == import->spec->columns);
}

const char **sj_import_wanted_headers(const SjImport *import)
{
    const char **wanted = g_new0(const char *, sj_count_specs(import->spec->columns) + 1);
    guint count = 0;
    for (const SjSettingSpec *column = import->spec->columns; column->name; column++) {
        if (is_wanted(import, column))
            wanted[count++] = wanted_header(import, column);
    }
    return wanted;
}

static const SjDataColumn *take_column(SjImport *import, const SjSettingSpec *spec)
{
    const SjDataTable *columns = import->columns;
    const char *wanted = wanted_header(import, spec);
    guint found = SJ_NONE;
    for (guint i = 0; i < columns->n_columns; i++) {
        const char *header = columns->columns[i].header;
        if (!import->is_taken[i] && (found == SJ_NONE ? sj_header_matches(header, wanted)
                                                      : sj_header_equal(header, wanted)))
            found = i;
    }
    bool is_only_column = import->spec->header && spec == import->spec->columns &&
                          columns->n_columns == 1 && !chosen_header(import, spec);
    if (is_only_column)
        found = 0;
    if (found == SJ_NONE)
        return nullptr;
    import->is_taken[found] = true;
    return &columns->columns[found];
}

static void report_missing(const SjImport *import, const SjSettingSpec *spec)
{
    const SjDataTable *columns = import->columns;
    g_autoptr(GString) headers = g_string_new(nullptr);
    for (guint i = 0; i < MIN(columns->n_columns, MOST_LISTED); i++)
        g_string_append_printf(headers, "%s'%.40s'", i ? ", " : "", columns->columns[i].header);
    g_autofree char *other_way =
        import->spec->header && spec == import->spec->columns
            ? g_strdup_printf(", or name the column to use in '%s'", import->spec->header)
            : g_strdup("");
    sj_compiler_report(import->compiler, SJ_ERROR, "missing-column", import->place,
                       "no column is headed '%s' (there %s %s%s); head one so%s",
                       wanted_header(import, spec), columns->n_columns == 1 ? "is" : "are",
                       headers->str, columns->n_columns > MOST_LISTED ? ", …" : "", other_way);
}

static void note_spelling(SjCompiler *compiler, const char *name)
{
    if (!g_hash_table_contains(compiler->spellings, name))
        g_hash_table_add(compiler->spellings, g_strdup(name));
}

static void note_attribute(const char *name, guint start, guint length, gpointer compiler)
{
    if (g_str_has_prefix(name, "item."))
        note_spelling(compiler, name + strlen("item."));
}

static void collect_spellings(SjCompiler *compiler, const SjElement *element)
{
    for (guint i = 0; i < element->n_attributes; i++) {
        if (strstr(element->attributes[i].value, "item."))
            sj_expr_each_name(element->attributes[i].value, note_attribute, compiler);
    }
    for (guint i = 0; i < element->n_children; i++)
        collect_spellings(compiler, element->children[i]);
}

/* The attribute that the model's expressions mean by `name`, in their own spelling; or nullptr. */
static const char *spelling_of(SjCompiler *compiler, const char *name)
{
    if (!compiler->spellings) {
        compiler->spellings =
            g_hash_table_new_full(sj_header_hash, sj_header_equal, g_free, nullptr);
        collect_spellings(compiler, sj_document_root(compiler->document));
    }
    return g_hash_table_lookup(compiler->spellings, name);
}

static SjImportField other_field(SjCompiler *compiler, const SjDataColumn *column)
{
    SjImportField field = { column, &sj_other_column };
    g_autofree char *stem = sj_header_stem(column->header, &field.unit);
    g_autofree char *whole = sj_header_name(column->header);
    g_autofree char *brief = sj_header_name(stem);
    g_autofree char *numbered = g_strdup_printf("column_%u", column->place + 1);
    const char *name = spelling_of(compiler, whole);
    /* Whoever writes item.service_s expects seconds. */
    if (name)
        field.unit = 0;
    else
        name = spelling_of(compiler, brief);
    if (!name)
        name = field.unit > 0 ? brief : whole;
    field.name = sj_arena_text(compiler->scope.arena, *name ? name : numbered);
    return field;
}

/* Logs often keep the date and the time of day in two columns. */
static const SjDataColumn *take_dates(SjImport *import, const SjImportField *field)
{
    const SjDataTable *columns = import->columns;
    if (field->spec->kind != SJ_KIND_TIME_CELL || !field->column || columns->n_rows == 0 ||
        field->column->data[0].kind != SJ_DATUM_SPAN)
        return nullptr;
    for (guint i = 0; i < columns->n_columns; i++) {
        const SjDataColumn *column = &columns->columns[i];
        if (!import->is_taken[i] && sj_header_matches(column->header, "date") &&
            column->data[0].kind == SJ_DATUM_DATE) {
            import->is_taken[i] = true;
            return column;
        }
    }
    return nullptr;
}

void sj_import_match_columns(SjImport *import)
{
    const SjSettingSpec *absent = nullptr;
    for (const SjSettingSpec *spec = import->spec->columns; spec->name; spec++) {
        SjImportField field = { is_in_use(import, spec) ? take_column(import, spec) : nullptr, spec,
                                spec->name };
        if (field.column)
            g_free(sj_header_stem(field.column->header, &field.unit));
        else if (is_wanted(import, spec))
            report_missing(import, spec);
        else if (is_in_use(import, spec))
            absent = spec;
        g_array_append_val(import->fields, field);
    }
    bool has_own = import->fields->len > 0;
    if (has_own) {
        SjImportField *first = &g_array_index(import->fields, SjImportField, 0);
        first->dates = take_dates(import, first);
    }
    for (guint i = 0; i < import->columns->n_columns; i++) {
        const SjDataColumn *column = &import->columns->columns[i];
        /* A first column without a header numbers the rows, unless it is all that names them. */
        if (import->is_taken[i] || (!*column->header && has_own))
            continue;
        if (import->spec->other_columns) {
            SjImportField field = other_field(import->compiler, column);
            g_array_append_val(import->fields, field);
        } else if (absent && !import->compiler->source->failed) {
            sj_compiler_report(import->compiler, SJ_WARNING, "unused-column", import->place,
                               "the column '%s' is not used; if it is meant as '%s', head it so",
                               column->header, absent->name);
            return;
        }
    }
}

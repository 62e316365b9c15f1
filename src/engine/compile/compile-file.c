/* A block's table, from a data file. */
#include "engine/compile/import.h"

#include "base/date.h"
#include "model/check.h"

constexpr int SERIAL_OF_1970 = 25569;
constexpr int NEAR_DAYS = 3660;

static void report(const SjImport *import, SjSeverity severity, const SjDataFault *fault,
                   const SjDataColumn *column)
{
    SjPlace place = import->place;
    place.data.row = fault->row;
    place.data.column = column && *column->header ? column->header : nullptr;
    if (fault->message)
        sj_compiler_report(import->compiler, severity, fault->code, place, "%s", fault->message);
}

/* Cells. Each of these returns why the cell cannot be used (free it), or nullptr. */

static char *read_value(const SjImport *import, const SjImportField *field, guint row,
                        SjValue *value)
{
    SjCompiler *compiler = import->compiler;
    const SjDatum *datum = &field->column->data[row];
    const char *text = sj_data_table_text(import->columns, field->column, row);
    bool is_time = field->spec->kind == SJ_KIND_TIME_CELL;
    if (field->dates) {
        const SjDatum *date = &field->dates->data[row];
        if (datum->kind != SJ_DATUM_SPAN || date->kind != SJ_DATUM_DATE || date->number != 0)
            return g_strdup("give a time of day here, and its date alone in the column of dates");
        return sj_compiler_time_of_date(compiler, (gint64)date->day * SJ_SECONDS_PER_DAY,
                                        datum->number, compiler->allows_earlier, value);
    }
    if (datum->kind == SJ_DATUM_DATE && (is_time || compiler->program->info.has_start)) {
        return sj_compiler_time_of_date(compiler, (gint64)datum->day * SJ_SECONDS_PER_DAY,
                                        datum->number, !is_time || compiler->allows_earlier, value);
    }
    if (datum->kind == SJ_DATUM_NUMBER || datum->kind == SJ_DATUM_SPAN) {
        compiler->has_clock_times |= is_time && datum->kind == SJ_DATUM_SPAN && strchr(text, ':');
        double seconds = datum->kind == SJ_DATUM_SPAN ? 1 : field->unit;
        *value = seconds == 0 ? datum->number
                              : sj_time_unit_convert(datum->number * seconds, SJ_UNIT_S,
                                                     compiler->scope.unit);
    } else {
        *value = sj_texts_intern(compiler->scope.texts, text);
        const char *encoding = import->columns->sheet->guessed_encoding;
        if (encoding && !g_str_is_ascii(text)) {
            SjPlace place = import->place;
            place.data.row = sj_data_table_row_number(import->columns, row);
            place.data.column = *field->column->header ? field->column->header : nullptr;
            sj_note_guessed_text(compiler, *value, encoding, place);
        }
    }
    return is_time && !(*value >= 0) ? sj_describe_bad_time(text) : nullptr;
}

static char *read_block(SjCompiler *compiler, const char *text, SjSetting *setting)
{
    g_autofree char *name = sj_header_name(text);
    const SjSource *source = sj_compiler_find(compiler, text);
    source = source ? source : sj_compiler_find(compiler, name);
    setting->block = source ? sj_source_plan(compiler, source) : nullptr;
    const char *type = setting->spec->block_type;
    if (setting->block && (!type || g_str_equal(setting->block->type->name, type)))
        return nullptr;
    SjNearest nearest = { .name = text };
    sj_diagram_offer_names(compiler->source->element->parent, "block", type, &nearest);
    g_autofree char *hint = sj_nearest_hint(&nearest);
    return g_strdup_printf("there is no %s '%s'%s", type ? type : "block", text,
                           *hint ? hint : "; add one, or name one that exists");
}

static char *read_setting(const SjImport *import, const SjImportField *field, guint row,
                          SjSetting *setting)
{
    SjCompiler *compiler = import->compiler;
    const SjSettingSpec *spec = setting->spec = field->spec;
    const char *text = sj_data_table_text(import->columns, field->column, row);
    if (spec->kind == SJ_KIND_BLOCK)
        return read_block(compiler, text, setting);
    if (spec->kind == SJ_KIND_CHOICE) {
        while (spec->choices[setting->choice].name &&
               !sj_header_equal(spec->choices[setting->choice].name, text))
            setting->choice++;
        return spec->choices[setting->choice].name ? nullptr : sj_check_choice(spec, text);
    }
    if (spec->kind == SJ_KIND_TEXT) {
        setting->text = sj_arena_text(compiler->scope.arena, text);
        return nullptr;
    }
    g_assert(spec->kind != SJ_KIND_TARGET && spec->kind != SJ_KIND_FILE);
    setting->is_constant = true;
    char *fault = read_value(import, field, row, &setting->value);
    if (fault || !SJ_KIND_IS_EXPRESSION(spec->kind))
        return fault;
    if (spec->kind == SJ_KIND_COUNT && g_ascii_strcasecmp(text, "unlimited") == 0)
        setting->value = INFINITY;
    fault = sj_setting_misfit(spec->kind, &setting->value, compiler->scope.texts);
    setting->expr = sj_expr_constant(compiler->scope.arena, setting->value);
    return fault;
}

/* A date that has lost its format is saved as days since 1899-12-30, or as seconds since 1970. */
static void check_for_serials(const SjImport *import, const SjImportField *field,
                              SjDataFault *fault)
{
    const SjProgramInfo *info = &import->compiler->program->info;
    if (!info->has_start || field->spec->kind != SJ_KIND_TIME_CELL || field->unit > 0)
        return;
    double start = (double)info->start / SJ_SECONDS_PER_DAY;
    guint first = SJ_NONE;
    for (guint row = 0; row < import->columns->n_rows; row++) {
        const SjDatum *datum = &field->column->data[row];
        if (datum->kind == SJ_DATUM_BLANK || datum->kind == SJ_DATUM_DATE)
            continue;
        first = MIN(first, row);
        if (datum->kind != SJ_DATUM_NUMBER ||
            (fabs(datum->number - SERIAL_OF_1970 - start) > NEAR_DAYS &&
             (start < 2 * NEAR_DAYS ||
              fabs(datum->number / SJ_SECONDS_PER_DAY - start) > NEAR_DAYS)))
            return;
    }
    if (first == SJ_NONE)
        return;
    sj_data_fault_set(fault, "ambiguous", sj_data_table_row_number(import->columns, first),
                      "'%s' may be a date that has lost its format; save the column as dates, or "
                      "if these are %s from the start, head it '%s (%s)'",
                      sj_data_table_text(import->columns, field->column, first),
                      sj_time_unit_plural(info->unit), field->spec->name,
                      sj_time_unit_symbol(info->unit));
}

/* Fills a column of either `values` or `settings`, and stops at its first mistake. */
static void fill(const SjImport *import, guint index, SjValue *values, const SjSetting **settings)
{
    SjCompiler *compiler = import->compiler;
    const SjImportField *field = &g_array_index(import->fields, SjImportField, index);
    const SjSettingSpec *spec = field->spec;
    const SjSetting *fallback =
        spec->fallback ? sj_compile_setting(compiler, spec, nullptr, import->place) : nullptr;
    if (field->dates && field->dates->fault.message) {
        report(import, SJ_ERROR, &field->dates->fault, field->dates);
        return;
    }
    g_auto(SjDataFault) fault = {};
    if (field->column && spec->kind != SJ_KIND_TEXT && spec->kind != SJ_KIND_BLOCK) {
        sj_data_fault_copy(&fault, &field->column->fault);
        check_for_serials(import, field, &fault);
        if (!fault.message && (spec->kind == SJ_KIND_CELL || spec->kind == SJ_KIND_VALUE))
            report(import, SJ_WARNING, &field->column->warning, field->column);
    }
    for (guint row = 0; row < import->columns->n_rows && !fault.message; row++) {
        gsize cell = (gsize)row * import->fields->len + index;
        g_autofree char *problem = nullptr;
        if (!field->column || field->column->data[row].kind == SJ_DATUM_BLANK) {
            if (sj_import_requires(import, spec))
                problem = g_strdup("the cell is empty; fill it in, or remove the row");
            else if (values)
                values[cell] = fallback ? fallback->value : SJ_ABSENT;
            else
                settings[cell] = fallback;
        } else if (values) {
            problem = read_value(import, field, row, &values[cell]);
        } else {
            SjSetting *setting = sj_compiler_alloc(compiler, SjSetting, 1);
            problem = read_setting(import, field, row, setting);
            settings[cell] = setting;
        }
        if (problem) {
            sj_data_fault_set(&fault, "bad-value", sj_data_table_row_number(import->columns, row),
                              "%s", problem);
        }
    }
    report(import, SJ_ERROR, &fault, field->column);
}

static void fill_table(const SjImport *import, SjTable *table)
{
    SjCompiler *compiler = import->compiler;
    table->n_rows = import->columns->n_rows;
    table->n_columns = import->fields->len;
    gsize n_cells = (gsize)table->n_rows * table->n_columns;
    SjValue *values = sj_table_is_written_out(import->spec)
                          ? sj_compiler_alloc(compiler, SjValue, n_cells)
                          : nullptr;
    const SjSetting **settings =
        values ? nullptr : sj_compiler_alloc(compiler, const SjSetting *, n_cells);
    const char **names = sj_compiler_alloc(compiler, const char *, table->n_columns);
    const char **headers = sj_compiler_alloc(compiler, const char *, table->n_columns);
    for (guint i = 0; i < table->n_columns; i++) {
        const SjImportField *field = &g_array_index(import->fields, SjImportField, i);
        bool has_header = field->column && *field->column->header;
        names[i] = field->name;
        headers[i] =
            has_header ? sj_arena_text(compiler->scope.arena, field->column->header) : field->name;
        fill(import, i, values, settings);
    }
    guint *lines = sj_compiler_alloc(compiler, guint, table->n_rows);
    for (guint row = 0; row < table->n_rows; row++)
        lines[row] = sj_data_table_row_number(import->columns, row);
    table->names = names;
    table->headers = headers;
    table->values = values;
    table->settings = settings;
    table->lines = lines;
}

void sj_compile_file(SjCompiler *compiler, const SjTableSpec *spec, const char *given,
                     SjTable *table)
{
    g_autofree char *name = g_strstrip(g_strdup(given));
    g_autoptr(GArray) fields = g_array_new(false, false, sizeof(SjImportField));
    SjImport import = { compiler, spec, .place = sj_source_place(compiler->source, spec->file),
                        .fields = fields };
    import.place.data.file = table->file = sj_arena_text(compiler->scope.arena, name);

    g_autofree const char **wanted = sj_import_wanted_headers(&import);
    g_auto(SjDataFault) fault = {};
    import.columns = sj_data_files_read(sj_document_data_files(compiler->document),
                                        sj_document_path(compiler->document), name, wanted, &fault);
    if (!import.columns) {
        report(&import, SJ_ERROR, &fault, nullptr);
        return;
    }
    g_autofree bool *is_taken = import.is_taken = g_new0(bool, import.columns->n_columns);
    guint n_errors = compiler->n_errors, least = MAX(spec->least_rows, 1);
    sj_import_match_columns(&import);
    if (compiler->n_errors == n_errors && import.columns->n_rows < least) {
        sj_compiler_report(compiler, SJ_ERROR, "missing-row", import.place,
                           "it needs at least %u row%s below its header", least,
                           least == 1 ? "" : "s");
    }
    if (compiler->n_errors == n_errors)
        fill_table(&import, table);
}

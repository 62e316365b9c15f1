#include "base/number.h"
#include "blocks/data/keys.h"
#include "table/header.h"

constexpr int MOST_KEYS = 8;
#define SEVERAL (SJ_NONE - 1)

enum { DATA_FILE, KEYS };

/* A column of values. */
typedef struct {
    const char *header;
    guint hash;
    guint column;
} Heading;

typedef struct {
    const SjPlan *plan;
    guint key_columns[MOST_KEYS];
    SjKeyIndex rows;
    guint n_values;
    Heading *headings; /* by hash, with open addressing; `column` is from 1 */
    guint heading_mask;
    SjKeyIndex numbers; /* of columns, by the number that their header is or ends with */
    guint *numbered;    /* for each that `numbers` finds: itself, or SEVERAL */
    guint only_column;  /* of values, if there is just one */
} Table;

static const SjTable *cells(const Table *table)
{
    return &table->plan->tables[0];
}

static bool is_key(const Table *table, guint n_keys, guint column)
{
    for (guint i = 0; i < n_keys; i++) {
        if (table->key_columns[i] == column)
            return true;
    }
    return false;
}

/* Returns how many there are, or 0 for a mistake. */
static guint choose_keys(SjCompiler *compiler, Table *table)
{
    const SjSetting *setting = table->plan->settings[KEYS];
    if (!setting)
        return 1;
    const SjTable *rows = cells(table);
    SjPlace place = sj_compiler_place(compiler, table->plan, "keys");
    g_auto(GStrv) names = g_strsplit(setting->text, ",", -1);
    guint count = g_strv_length(names);
    if (count > MOST_KEYS) {
        sj_compiler_report(compiler, SJ_ERROR, "limit", place, "a table may have at most %d keys",
                           MOST_KEYS);
        return 0;
    }
    for (guint i = 0; i < count; i++) {
        guint column = 0;
        while (column < rows->n_columns &&
               (is_key(table, i, column) ||
                !sj_header_matches(rows->headers[column], g_strstrip(names[i]))))
            column++;
        if (column == rows->n_columns) {
            sj_compiler_report(compiler, SJ_ERROR, "missing-column", place,
                               "there is no column '%s'; name each key column once, with commas "
                               "between",
                               names[i]);
            return 0;
        }
        table->key_columns[i] = column;
    }
    return count;
}

static void index_rows(SjCompiler *compiler, Table *table, guint n_keys)
{
    const SjTable *rows = cells(table);
    sj_key_index_init(&table->rows, compiler, rows->n_rows, n_keys);
    for (guint row = 0; row < rows->n_rows; row++) {
        SjValue keys[MOST_KEYS];
        for (guint i = 0; i < n_keys; i++) {
            keys[i] = sj_table_value(rows, row, table->key_columns[i]);
            if (!sj_value_is_absent(keys[i]))
                continue;
            const char *name = rows->names[table->key_columns[i]];
            sj_compiler_report(compiler, SJ_ERROR, "bad-value",
                               sj_compiler_row_place(compiler, table->plan, 0, row, name),
                               "this is a key, so it cannot be empty; fill it in");
            return;
        }
        guint earlier = sj_key_index_add(&table->rows, row, keys);
        if (earlier == SJ_NONE)
            continue;
        g_autofree char *text =
            sj_keys_describe(keys, n_keys, sj_compiler_program(compiler)->texts);
        sj_compiler_report(
            compiler, SJ_ERROR, "conflict",
            sj_compiler_row_place(compiler, table->plan, 0, row,
                                  rows->names[table->key_columns[0]]),
            "row %u is for %s too; remove one, or name in 'keys' all the columns that tell rows "
            "apart",
            sj_table_row_number(rows, earlier), text);
        return;
    }
}

static Heading *heading_for(const Table *table, const char *header)
{
    guint hash = sj_header_hash(header), slot = hash & table->heading_mask;
    for (;; slot = (slot + 1) & table->heading_mask) {
        Heading *heading = &table->headings[slot];
        if (!heading->column ||
            (heading->hash == hash && sj_header_equal(heading->header, header))) {
            return heading;
        }
    }
}

static bool add_heading(Table *table, const char *header, guint column)
{
    Heading *heading = heading_for(table, header);
    if (heading->column)
        return false;
    *heading = (Heading){ header, sj_header_hash(header), column + 1 };
    return true;
}

/* "2" and "step 2" are both 2, since a column of <row> cannot be named by a number alone. */
static void add_number(Table *table, const char *header, guint column)
{
    SjValue number;
    const char *digits = header + strlen(header);
    while (digits > header && strchr("0123456789.,", digits[-1]))
        digits--;
    if (!sj_number_parse(header, &number) &&
        (!g_ascii_isdigit(*digits) || !sj_number_parse(digits, &number)))
        return;
    guint earlier = sj_key_index_add(&table->numbers, column, &number);
    table->numbered[earlier == SJ_NONE ? column : earlier] = earlier == SJ_NONE ? column : SEVERAL;
}

static void index_columns(SjCompiler *compiler, Table *table)
{
    const SjTable *rows = cells(table);
    table->heading_mask = (4U << g_bit_storage(rows->n_columns)) - 1;
    table->headings = sj_compiler_alloc(compiler, Heading, table->heading_mask + 1);
    table->numbered = sj_compiler_alloc(compiler, guint, rows->n_columns);
    sj_key_index_init(&table->numbers, compiler, rows->n_columns, 1);
    for (guint column = 0; column < rows->n_columns; column++) {
        if (is_key(table, table->rows.n_keys, column))
            continue;
        table->n_values++;
        table->only_column = column;
        if (!add_heading(table, rows->headers[column], column)) {
            sj_compiler_report(compiler, SJ_ERROR, "conflict",
                               sj_compiler_place(compiler, table->plan, nullptr),
                               "two columns are called '%s', but for letter case; spell them alike",
                               rows->headers[column]);
        }
    }
    /* `Time (min)` answers to 'time' as well, unless another column does. */
    g_autoptr(GHashTable) stems = g_hash_table_new(sj_header_hash, sj_header_equal);
    const char **own = sj_compiler_alloc(compiler, const char *, rows->n_columns);
    for (guint column = 0; column < rows->n_columns; column++) {
        g_autofree char *stem = sj_header_stem(rows->headers[column], nullptr);
        own[column] = sj_arena_text(sj_compiler_program(compiler)->arena, stem);
        bool is_shared = g_hash_table_contains(stems, stem);
        g_hash_table_insert(stems, (gpointer)(guintptr)own[column], is_shared ? table : nullptr);
    }
    for (guint column = 0; column < rows->n_columns; column++) {
        if (is_key(table, table->rows.n_keys, column))
            continue;
        add_number(table, own[column], column);
        if (!g_hash_table_lookup(stems, own[column]))
            add_heading(table, own[column], column);
    }
}

static void prepare(SjCompiler *compiler, SjPlan *plan)
{
    Table *table = sj_compiler_alloc(compiler, Table, 1);
    table->plan = plan;
    plan->prepared = table;
    guint n_keys = choose_keys(compiler, table);
    if (n_keys == 0)
        return;
    if (cells(table)->n_columns <= n_keys) {
        sj_compiler_report(compiler, SJ_ERROR, "missing-column",
                           sj_compiler_row_place(compiler, plan, 0, 0, nullptr),
                           "a table needs a column of keys and at least one of values; add one");
        return;
    }
    index_rows(compiler, table, n_keys);
    index_columns(compiler, table);
}

/* Reading it */

typedef struct {
    SjExpr expr;
    const Table *table;
    guint column; /* SJ_NONE if the last key chooses it anew each time */
    guint n_keys;
    const SjExpr *keys[MOST_KEYS + 1];
} Reading;

static guint find_column(const Table *table, SjValue key, const SjTexts *texts)
{
    if (sj_value_is_text(key)) {
        guint found = heading_for(table, sj_texts_get(texts, key))->column;
        return found ? found - 1 : SJ_NONE;
    }
    guint found = sj_key_index_find(&table->numbers, &key);
    return found == SJ_NONE ? SJ_NONE : table->numbered[found];
}

G_GNUC_NO_INLINE static SjValue fail(const Reading *reading, SjEval *eval, const SjValue *keys,
                                     guint row, guint column)
{
    const Table *table = reading->table;
    guint n_keys = table->rows.n_keys;
    const char *id = table->plan->id;
    g_autofree char *all = sj_keys_describe(keys, reading->n_keys, eval->texts);
    g_autofree char *of_row = sj_keys_describe(keys, n_keys, eval->texts);
    g_autofree char *of_column =
        sj_keys_describe(keys + n_keys, reading->n_keys - n_keys, eval->texts);
    if (row == SJ_NONE)
        return sj_eval_fail(eval, "%s[%s]: the table has no row for %s; add one", id, all, of_row);
    if (column == SJ_NONE)
        return sj_eval_fail(eval, "%s[%s]: the table has no column %s; add one", id, all,
                            of_column);
    if (column == SEVERAL) {
        return sj_eval_fail(eval, "%s[%s]: several headers end in %s; give the header as a text",
                            id, all, of_column);
    }
    return sj_eval_fail(eval, "%s[%s]: the cell in row %u is empty; fill it in", id, all,
                        sj_table_row_number(cells(table), row));
}

static SjValue evaluate(const SjExpr *expr, SjEval *eval)
{
    const Reading *reading = (const Reading *)expr;
    const Table *table = reading->table;
    SjValue keys[MOST_KEYS + 1] = {};
    for (guint i = 0; i < reading->n_keys; i++)
        keys[i] = sj_expr_evaluate(reading->keys[i], eval);
    if (SJ_UNLIKELY(eval->fault))
        return NAN;
    guint row = sj_key_index_find(&table->rows, keys);
    guint column = reading->column != SJ_NONE
                       ? reading->column
                       : find_column(table, keys[table->rows.n_keys], eval->texts);
    SjValue value =
        row == SJ_NONE || column >= SEVERAL ? SJ_ABSENT : sj_table_value(cells(table), row, column);
    return sj_value_is_absent(value) ? fail(reading, eval, keys, row, column) : value;
}

static const SjExpr *refuse_keys(const Table *table, SjExprError *error)
{
    g_autoptr(GString) form = g_string_new(nullptr);
    for (guint i = 0; i < table->rows.n_keys; i++)
        g_string_append_printf(form, "%s%s", i ? ", " : "",
                               cells(table)->names[table->key_columns[i]]);
    error->code = "syntax";
    error->message = g_strdup_printf("this table is read as %s[%s%s]", table->plan->id, form->str,
                                     table->n_values > 1 ? ", 'column'" : "");
    return nullptr;
}

static const SjExpr *read_by_keys(SjCompiler *compiler, const SjPlan *plan,
                                  const SjExpr *const *keys, guint n_keys, SjExprError *error)
{
    const Table *table = plan->prepared;
    const SjProgram *program = sj_compiler_program(compiler);
    bool names_column = n_keys == table->rows.n_keys + 1;
    if (!names_column && (n_keys != table->rows.n_keys || table->n_values > 1))
        return refuse_keys(table, error);

    Reading reading = { sj_node_over(evaluate, keys, n_keys), table,
                        names_column ? SJ_NONE : table->only_column, n_keys };
    for (guint i = 0; i < n_keys; i++)
        reading.keys[i] = keys[i];
    SjValue header;
    if (names_column && sj_expr_is_constant(keys[n_keys - 1], &header))
        reading.column = find_column(table, header, program->texts);
    if (reading.expr.traits == 0) {
        SjEval eval = { .texts = program->texts };
        SjValue value = evaluate(&reading.expr, &eval);
        g_autofree char *fault = eval.fault;
        if (!fault)
            return sj_expr_constant(program->arena, value);
    }
    return sj_arena_copy(program->arena, &reading, sizeof reading);
}

static const SjBehaviour behaviour = {
    .size = sizeof(SjNode),
    .prepare = prepare,
    .index = read_by_keys,
};

static const SjSettingSpec settings[] = {
    [DATA_FILE] = { "file", "File", SJ_KIND_FILE, SJ_SETTING_KEY, nullptr,
                    "Instead of rows: a CSV or TSV file with a header, beside the model." },
    [KEYS] = { "keys", "Key columns", SJ_KIND_TEXT, 0, nullptr,
               "The columns that pick a row, such as type, step; without it, the first." },
    {},
};

static const SjSettingSpec no_columns[] = { {} };

static const SjTableSpec tables[] = {
    { "row", "Rows", "A key, and then the values that go with it.", no_columns,
      .other_columns = "A number, a length of time or a text.", .least_rows = 1,
      .suggested_rows = 1, .file = "file" },
    {},
};

const SjBlockType sj_table_type = {
    .name = "table",
    .title = "Table",
    .family = SJ_FAMILY_VALUES,
    .role = SJ_VALUE_BLOCK,
    .summary = "Data to look up by key",
    .help = "Holds rows of data that any expression can read. In times[item.type, 'drill'] the "
            "first key picks a row and the last picks a column, by its header or by the number "
            "that the header ends with. With only one column of values, leave the column out.",
    .keywords = "data matrix array csv spreadsheet database lookup import",
    .settings = settings,
    .tables = tables,
    .behaviour = &behaviour,
};

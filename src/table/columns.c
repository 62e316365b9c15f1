#include "table/columns.h"

#include "base/date.h"
#include "base/number.h"
#include "table/quantity.h"
#include "table/room.h"

#include <string.h>

/* Each doubt has two answers: an SjDecimalMark, or an SjDateOrder. */
enum { DECIMAL_MARK, DATE_ORDER, N_DOUBTS };
enum { UNSETTLED = -1 };

typedef struct {
    guint witness[N_DOUBTS][2]; /* the first row, from 1, that fits only this answer */
    guint n_quantities;
    guint n_texts;     /* other than failed numbers */
    guint first_zoned; /* a row, from 1 */
    int zone;
    guint other_zoned;
} Evidence;

static bool is_numeric(const Evidence *evidence)
{
    return evidence->n_quantities > 0 && evidence->n_quantities >= evidence->n_texts;
}

/* Returns the answer to use for now. */
static int weigh(Evidence *evidence, int doubt, const bool fits[2], guint row)
{
    int answer = fits[0] ? 0 : 1;
    if (fits[0] != fits[1] && !evidence->witness[doubt][answer])
        evidence->witness[doubt][answer] = row + 1;
    return answer;
}

static void note_zone(Evidence *evidence, const SjDateReading *date, guint row)
{
    if (date->has_zone && !evidence->first_zoned) {
        evidence->first_zoned = row + 1;
        evidence->zone = date->zone;
    } else if (date->has_zone && date->zone != evidence->zone && !evidence->other_zoned) {
        evidence->other_zoned = row + 1;
    }
}

bool sj_is_failed_number(const char *text)
{
    static const char *const marks[] = { "n/a", "na",  "n.a.",    "nan", "null", "none",
                                         "nil", "inf", "missing", "\\n", "-",    "--",
                                         "–",   "—",   "?",       "." };
    for (gsize i = 0; i < G_N_ELEMENTS(marks); i++) {
        if (*marks[i] == g_ascii_tolower(*text) && g_ascii_strcasecmp(marks[i], text) == 0)
            return true;
    }
    return *text == '#' && !g_ascii_isdigit(text[1]);
}

static SjDatum read_cell(const char *text, guint row, Evidence *evidence)
{
    SjQuantity quantity;
    SjDateReading date;
    if (!*text)
        return (SjDatum){ .kind = SJ_DATUM_BLANK };
    evidence->n_quantities++;
    if (sj_quantity_read(text, &quantity)) {
        bool differs =
            quantity.fits[0] && quantity.fits[1] && quantity.value[0] != quantity.value[1];
        return (SjDatum){ quantity.value[weigh(evidence, DECIMAL_MARK, quantity.fits, row)], 0,
                          quantity.is_span ? SJ_DATUM_SPAN : SJ_DATUM_NUMBER, differs != 0 };
    }
    if (sj_date_read(text, &date)) {
        gint64 midnight = date.midnight[weigh(evidence, DATE_ORDER, date.fits, row)];
        note_zone(evidence, &date, row);
        return (SjDatum){ date.seconds, (gint32)(midnight / SJ_SECONDS_PER_DAY), SJ_DATUM_DATE,
                          sj_date_is_ambiguous(&date) != 0 };
    }
    bool is_true = g_ascii_strcasecmp(text, "true") == 0;
    if (is_true || g_ascii_strcasecmp(text, "false") == 0)
        return (SjDatum){ .number = is_true, .kind = SJ_DATUM_NUMBER };
    evidence->n_quantities--;
    evidence->n_texts += !sj_is_failed_number(text);
    return (SjDatum){ .kind = SJ_DATUM_TEXT };
}

static int answer_of(const guint witness[2])
{
    return !witness[0] == !witness[1] ? UNSETTLED : witness[1] != 0;
}

static void judge_text(const SjDataTable *columns, SjDataColumn *column, guint row)
{
    const char *text = sj_data_table_text(columns, column, row);
    guint number = sj_data_table_row_number(columns, row);
    if (sj_is_failed_number(text)) {
        sj_data_fault_set(&column->fault, "bad-value", number,
                          "'%.60s' is not a number, a time or a date, as others in this column "
                          "are; correct it, or leave the cell empty",
                          text);
    } else {
        sj_data_fault_set(&column->warning, "mixed-column", number,
                          "'%.60s' is read as a text, though others in this column are numbers; "
                          "correct it if it should be one",
                          text);
    }
}

static void settle_number(const SjDataTable *columns, SjDataColumn *column, guint row, int mark)
{
    const char *text = sj_data_table_text(columns, column, row);
    SjQuantity quantity;
    sj_quantity_read(text, &quantity);
    /* Where commas part the cells, points are decimal. */
    if (mark == UNSETTLED && columns->sheet->separator == ',' && !strchr(text, ','))
        mark = SJ_DECIMAL_POINT;
    if (mark != UNSETTLED) {
        column->data[row].number = quantity.value[mark];
        return;
    }
    sj_data_fault_set(&column->ambiguity, "ambiguous", sj_data_table_row_number(columns, row),
                      "in '%s' the %s may mark decimals or thousands, and nothing in the file "
                      "settles which; save it without thousands separators, or add a 0 to the "
                      "decimals of this one cell",
                      text, strchr(text, ',') ? "comma" : "point");
}

static void settle_date(const SjDataTable *columns, SjDataColumn *column, guint row, int order)
{
    const char *text = sj_data_table_text(columns, column, row);
    SjDateReading date;
    sj_date_read(text, &date);
    if (order != UNSETTLED) {
        column->data[row].day = (gint32)(date.midnight[order] / SJ_SECONDS_PER_DAY);
        return;
    }
    char first[SJ_DATE_SIZE], second[SJ_DATE_SIZE];
    sj_data_fault_set(&column->ambiguity, "ambiguous", sj_data_table_row_number(columns, row),
                      "'%s' may be %s or %s, and nothing in the file settles which; write the "
                      "dates as year-month-day",
                      text, sj_date_format(first, date.midnight[SJ_DAY_FIRST], SJ_DATE_DAY),
                      sj_date_format(second, date.midnight[SJ_MONTH_FIRST], SJ_DATE_DAY));
}

/* The rows are from 1, and there is no conflict unless there are both. */
static void check_conflict(const SjDataTable *columns, SjDataColumn *column, guint one, guint other,
                           const char *difference)
{
    if (!one || !other)
        return;
    guint early = MIN(one, other) - 1, late = MAX(one, other) - 1;
    sj_data_fault_set(&column->ambiguity, "ambiguous", sj_data_table_row_number(columns, late),
                      "'%s' and '%s' in row %u differ in %s; write the whole column one way",
                      sj_data_table_text(columns, column, late),
                      sj_data_table_text(columns, column, early),
                      sj_data_table_row_number(columns, early), difference);
}

/* Among words, a plain number is a number just as in a model's own rows; the rest is text. */
static void settle_words(const SjDataTable *columns, SjDataColumn *column)
{
    for (guint row = 0; row < columns->n_rows; row++) {
        SjDatum *datum = &column->data[row];
        if (datum->kind > SJ_DATUM_TEXT &&
            (datum->doubt ||
             !sj_number_parse(sj_data_table_text(columns, column, row), &datum->number)))
            datum->kind = SJ_DATUM_TEXT;
    }
}

static void settle(const SjDataTable *columns, SjDataColumn *column, const Evidence *own,
                   const Evidence *all)
{
    static const char *const differences[N_DOUBTS] = { "their decimal mark",
                                                       "the order of day and month" };
    int answers[N_DOUBTS];
    for (int doubt = 0; doubt < N_DOUBTS; doubt++) {
        const guint *witness = own->witness[doubt];
        check_conflict(columns, column, witness[0], witness[1], differences[doubt]);
        answers[doubt] = answer_of(witness[0] || witness[1] ? witness : all->witness[doubt]);
    }
    check_conflict(columns, column, own->first_zoned, own->other_zoned, "their time zone");
    for (guint row = 0; row < columns->n_rows && !column->ambiguity.message; row++) {
        const SjDatum *datum = &column->data[row];
        if (datum->kind == SJ_DATUM_TEXT)
            judge_text(columns, column, row);
        else if (datum->doubt && datum->kind == SJ_DATUM_DATE)
            settle_date(columns, column, row, answers[DATE_ORDER]);
        else if (datum->doubt)
            settle_number(columns, column, row, answers[DECIMAL_MARK]);
    }
    sj_data_fault_copy(&column->fault, &column->ambiguity);
}

static void read_columns(SjDataTable *columns)
{
    Evidence *evidence = g_new0(Evidence, columns->n_columns);
    Evidence all = {};
    for (guint i = 0; i < columns->n_columns; i++) {
        SjDataColumn *column = &columns->columns[i];
        column->data = g_new(SjDatum, columns->n_rows);
        for (guint row = 0; row < columns->n_rows; row++)
            column->data[row] =
                read_cell(sj_data_table_text(columns, column, row), row, &evidence[i]);
        for (int j = 0; is_numeric(&evidence[i]) && j < N_DOUBTS * 2; j++)
            all.witness[j / 2][j % 2] |= evidence[i].witness[j / 2][j % 2];
    }
    for (guint i = 0; i < columns->n_columns; i++) {
        if (is_numeric(&evidence[i]))
            settle(columns, &columns->columns[i], &evidence[i], &all);
        else
            settle_words(columns, &columns->columns[i]);
    }
    g_free(evidence);
}

static const char *header_at(const SjDataTable *columns, guint place)
{
    return columns->header == SJ_NO_HEADER ? ""
                                           : sj_sheet_cell(columns->sheet, columns->header, place);
}

/* Fills `first_use` with the first row, from 1, in which each place holds something. */
static void find_uses(const SjDataTable *columns, guint *first_use)
{
    for (guint row = columns->n_rows; row > 0; row--) {
        guint in_sheet = columns->first_row + row - 1;
        for (guint place = 0; place < sj_sheet_row(columns->sheet, in_sheet)->width; place++) {
            if (*sj_sheet_cell(columns->sheet, in_sheet, place))
                first_use[place] = row;
        }
    }
}

static void list_columns(SjDataTable *columns, bool needs_headers)
{
    guint width = 1;
    for (guint row = 0; row < columns->sheet->rows->len; row++)
        width = MAX(width, sj_sheet_row(columns->sheet, row)->width);
    guint *first_use = g_new0(guint, width);
    find_uses(columns, first_use);

    g_autoptr(GHashTable) seen = g_hash_table_new(sj_header_hash, sj_header_equal);
    columns->columns = g_new0(SjDataColumn, width);
    for (guint place = 0; place < width; place++) {
        SjDataColumn column = { header_at(columns, place), place };
        if (!*column.header && !first_use[place])
            continue;
        if (needs_headers && !*column.header && columns->n_columns > 0) {
            guint row = first_use[place] - 1;
            sj_data_fault_set(&columns->fault, "bad-file", sj_data_table_row_number(columns, row),
                              "'%.60s' is in cell %u, which has no header above it; add one, or "
                              "put a cell that holds the separator in quotation marks",
                              sj_data_table_text(columns, &column, row), place + 1);
        } else if (*column.header && !g_hash_table_add(seen, (gpointer)(guintptr)column.header)) {
            sj_data_fault_set(&columns->fault, "bad-file",
                              sj_sheet_row(columns->sheet, columns->header)->number,
                              "two columns are headed '%.60s'; rename one", column.header);
        }
        columns->columns[columns->n_columns++] = column;
    }
    g_free(first_use);
}

static SjDataTable *read_table(const SjSheet *sheet, guint header, bool needs_headers)
{
    SjDataTable *columns = g_new0(SjDataTable, 1);
    columns->sheet = sheet;
    columns->header = header;
    columns->first_row = header == SJ_NO_HEADER ? 0 : header + 1;
    columns->n_rows = sheet->rows->len - columns->first_row;
    list_columns(columns, needs_headers);
    gsize n_cells = (gsize)columns->n_rows * columns->n_columns;
    if (columns->n_rows > SJ_SHEET_MOST_ROWS) {
        sj_data_fault_set(&columns->fault, "limit", 0, "a data file may have at most %d rows",
                          SJ_SHEET_MOST_ROWS);
    } else if (n_cells > SJ_SHEET_MOST_CELLS) {
        sj_data_fault_set(&columns->fault, "limit", 0, "a data file may have at most %d cells",
                          SJ_SHEET_MOST_CELLS);
    }
    /* As much again is for the block that takes its table from these. */
    if (!columns->fault.message && sj_data_has_room(2 * n_cells * sizeof(SjDatum), &columns->fault))
        read_columns(columns);
    return columns;
}

SjDataTable *sj_data_table_new(const SjSheet *sheet, guint header)
{
    return read_table(sheet, header, true);
}

SjDataTable *sj_data_table_new_unheaded(const SjSheet *sheet)
{
    return read_table(sheet, SJ_NO_HEADER, false);
}

void sj_data_table_free(SjDataTable *columns)
{
    for (guint i = 0; i < columns->n_columns; i++) {
        g_free(columns->columns[i].data);
        sj_data_fault_clear(&columns->columns[i].fault);
        sj_data_fault_clear(&columns->columns[i].ambiguity);
        sj_data_fault_clear(&columns->columns[i].warning);
    }
    g_free(columns->columns);
    sj_data_fault_clear(&columns->fault);
    g_free(columns);
}

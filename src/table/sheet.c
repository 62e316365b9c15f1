#include "table/sheet.h"

#include "table/accents.h"
#include "table/quantity.h"
#include "table/room.h"

#include <csv.h>
#include <string.h>
#include <unicode/ucsdet.h>

#define SEPARATORS "\t;,|" /* the first of equals is taken */
constexpr int TRIAL_BYTES = 32768;
constexpr gsize TELLING_BYTES = 1 << 20;
constexpr int FAULTLESS_UTF8 = 80; /* the least confidence that ICU has in it */
constexpr int PIECE_BYTES = 65536;
constexpr gsize BYTES_BETWEEN_LOOKS = 16 * PIECE_BYTES;
/* The limits are on the data beneath the headers and titles, which are not yet told apart here. */
constexpr int SPARE_ROWS = 16;
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

void sj_data_fault_set(SjDataFault *fault, const char *code, guint row, const char *format, ...)
{
    if (fault->message)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    /* A cell that is quoted may have been cut within a character. */
    *fault = (SjDataFault){ code, g_utf8_make_valid(message, -1), row };
}

void sj_data_fault_copy(SjDataFault *fault, const SjDataFault *from)
{
    if (from->message)
        sj_data_fault_set(fault, from->code, from->row, "%s", from->message);
}

void sj_data_fault_clear(SjDataFault *fault)
{
    g_clear_pointer(&fault->message, g_free);
}

/* The detector takes longer than all else, so of a large file it sees only where ASCII first ends.
 */
static gsize telling_part(const char *bytes, gsize size)
{
    gsize at = 0;
    while (at < size && (guchar)bytes[at] < 0x80)
        at++;
    return at < size && at > TELLING_BYTES / 2 ? (at - 1024) / 4 * 4 : 0;
}

/* nullptr if the bytes are not a text. The detector is ICU's because uchardet often takes UTF-8
 * with only a few accents for another encoding, and knows no UTF-16 without a mark. */
static char *decode(const char *bytes, gsize size, gsize *length, const char **encoding)
{
    UErrorCode status = U_ZERO_ERROR;
    UCharsetDetector *detector = ucsdet_open(&status);
    gsize from = telling_part(bytes, size);
    ucsdet_setText(detector, bytes + from, (int32_t)MIN(size - from, TELLING_BYTES), &status);
    int32_t count = 0;
    const UCharsetMatch **matches = ucsdet_detectAll(detector, &count, &status);
    const UCharsetMatch *match = count > 0 ? matches[0] : nullptr;
    /* A few faultless characters of UTF-8 count for more than how like a language the rest is. */
    for (int32_t i = 1; i < count; i++) {
        if (g_str_equal(ucsdet_getName(matches[i], &status), "UTF-8") &&
            ucsdet_getConfidence(matches[i], &status) >= FAULTLESS_UTF8 &&
            g_regex_match_simple("^(ISO-8859|windows)", ucsdet_getName(match, &status), 0, 0))
            match = matches[i];
    }
    *encoding = match ? g_intern_string(ucsdet_getName(match, &status)) : nullptr;
    char *text = match
                     ? g_convert(bytes, (gssize)size, "UTF-8", *encoding, nullptr, length, nullptr)
                     : nullptr;
    ucsdet_close(detector);
    /* The converter lets NUL through, and what lies beyond Unicode's last character. */
    if (text && !g_utf8_validate_len(text, *length, nullptr))
        g_clear_pointer(&text, g_free);
    return text;
}

typedef struct {
    SjSheet *sheet;
    SjDataFault *fault;
    SjSheetRow row;
    guint column;
    bool follows_return;
} Builder;

static bool is_padding(const char *at)
{
    if (g_ascii_isgraph(*at))
        return false;
    gunichar character = g_utf8_get_char(at);
    /* Old programs end a file with control-Z. */
    return g_unichar_isspace(character) || character == 0xFEFF || character == 0x200B ||
           character == 0x1A;
}

/* East Asian keyboards give digits and signs at full width. nullptr unless they spell a number. */
static char *narrow_number(const char *start, const char *end)
{
    g_autoptr(GString) text = g_string_new(nullptr);
    for (const char *at = start; at < end; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        bool is_wide = character >= 0xFF01 && character <= 0xFF5E;
        g_string_append_unichar(text, is_wide ? character - 0xFF01 + '!' : character);
    }
    return sj_is_quantity(text->str) ? g_strdup(text->str) : nullptr;
}

static void append_composed(GString *texts, const char *start, const char *end)
{
    if (!sj_may_be_decomposed(start, (gsize)(end - start))) {
        g_string_append_len(texts, start, end - start);
        return;
    }
    g_autofree char *narrow = narrow_number(start, end);
    g_autofree char *cell = g_strndup(start, (gsize)(end - start));
    g_autofree char *composed = sj_compose(narrow ? narrow : cell);
    g_string_append(texts, composed);
}

static void add_cell(void *bytes, size_t length, void *data)
{
    Builder *builder = data;
    SjSheet *sheet = builder->sheet;
    const char *start = bytes, *end = start + length;
    while (start < end && is_padding(start))
        start = g_utf8_next_char(start);
    while (start < end && is_padding(g_utf8_prev_char(end)))
        end = g_utf8_prev_char(end);
    builder->column++;
    if (start >= end)
        return;
    if (builder->column > SJ_SHEET_MOST_COLUMNS ||
        builder->row.first + builder->column >
            SJ_SHEET_MOST_CELLS + SPARE_ROWS * SJ_SHEET_MOST_COLUMNS) {
        sj_data_fault_set(builder->fault, "limit", builder->row.number,
                          "a data file may have at most %d columns and %d cells",
                          SJ_SHEET_MOST_COLUMNS, SJ_SHEET_MOST_CELLS);
        return;
    }
    builder->row.width = builder->column;
    g_array_set_size(sheet->cells, builder->row.first + builder->row.width);
    g_array_index(sheet->cells, guint, sheet->cells->len - 1) = (guint)sheet->texts->len;
    append_composed(sheet->texts, start, end);
    g_string_append_c(sheet->texts, '\0');
}

static void end_row(int ending, void *data)
{
    Builder *builder = data;
    SjSheet *sheet = builder->sheet;
    bool ends_pair = builder->follows_return && ending == '\n' && builder->column == 0;
    builder->follows_return = ending == '\r';
    if (builder->row.width > 0)
        g_array_append_val(sheet->rows, builder->row);
    if (sheet->rows->len > SJ_SHEET_MOST_ROWS + SPARE_ROWS) {
        sj_data_fault_set(builder->fault, "limit", 0, "a data file may have at most %d rows",
                          SJ_SHEET_MOST_ROWS);
    }
    builder->row = (SjSheetRow){ builder->row.number + !ends_pair, sheet->cells->len };
    builder->column = 0;
}

/* Only a strict reading notices a quotation mark that would swallow the rows after it. */
static SjSheet *split(const char *text, gsize length, char separator, bool is_strict,
                      SjDataFault *fault)
{
    SjSheet *sheet = g_new(SjSheet, 1);
    /* The text at 0 is that of every blank cell. */
    *sheet = (SjSheet){ separator, g_string_new_len("", 1), g_array_new(false, true, sizeof(guint)),
                        g_array_new(false, false, sizeof(SjSheetRow)) };
    Builder builder = { sheet, fault, { .number = 1 } };
    struct csv_parser parser;
    csv_init(&parser,
             CSV_REPALL_NL | CSV_APPEND_NULL | (is_strict ? CSV_STRICT | CSV_STRICT_FINI : 0));
    csv_set_delim(&parser, (guchar)separator);
    csv_set_blk_size(&parser, PIECE_BYTES);
    bool is_sound = true;
    for (gsize at = 0; at < length && is_sound && !fault->message; at += PIECE_BYTES) {
        gsize piece = MIN(PIECE_BYTES, length - at);
        is_sound = csv_parse(&parser, text + at, piece, add_cell, end_row, &builder) == piece;
        /* Each of its arrays may be about to double. */
        if (at % BYTES_BETWEEN_LOOKS == 0)
            sj_data_has_room(sheet->texts->len + sheet->cells->len * sizeof(guint) +
                                 sheet->rows->len * sizeof(SjSheetRow),
                             fault);
    }
    if (!fault->message && (!is_sound || csv_fini(&parser, add_cell, end_row, &builder) != 0)) {
        sj_data_fault_set(fault, "bad-file", builder.row.number,
                          "a quotation mark in cell %u is out of place or never closed; put the "
                          "whole cell in quotation marks, and double those within it",
                          builder.column + 1);
    }
    csv_free(&parser);
    return sheet;
}

/* How many cells still hold another separator, other than as the comma of a number. */
static guint count_unsplit(const char *text, gsize length, char separator)
{
    g_auto(SjDataFault) fault = {};
    g_autoptr(SjSheet) sheet = split(text, length, separator, false, &fault);
    guint count = 0;
    for (guint i = 0; i < sheet->cells->len; i++) {
        const char *cell = sheet->texts->str + g_array_index(sheet->cells, guint, i);
        const char *other = SEPARATORS;
        while (*other && (*other == separator || !strchr(cell, *other)))
            other++;
        count += *other && !sj_is_quantity(cell);
    }
    return count;
}

/* Under the wrong separator, a quotation mark can swallow every cell that would show it wrong. */
static bool fits_quotes(const char *text, gsize length, char separator)
{
    g_auto(SjDataFault) fault = {};
    if (memchr(text, '"', length))
        sj_sheet_free(split(text, length, separator, true, &fault));
    return !fault.message;
}

static char choose_separator(const char *text, gsize length)
{
    if (length > TRIAL_BYTES)
        length = (gsize)(g_utf8_prev_char(text + TRIAL_BYTES) - text);
    char best = 0;
    guint fewest = G_MAXUINT;
    for (const char *each = SEPARATORS; *each; each++) {
        guint count = count_unsplit(text, length, *each) +
                      (fits_quotes(text, length, *each) ? 0 : TRIAL_BYTES);
        if (count < fewest) {
            fewest = count;
            best = *each;
        }
    }
    return best;
}

/* Steps to the end of a first line such as sep=; and returns the separator, or returns 0. */
static char take_declared_separator(const char **text)
{
    const char *at = *text + (**text == '"');
    if (g_ascii_strncasecmp(at, "sep=", 4) != 0 || (at[4] != '\t' && !g_ascii_ispunct(at[4])))
        return 0;
    *text = at + strcspn(at, "\r\n");
    return at[4];
}

SjSheet *sj_sheet_parse(const char *bytes, gsize size, SjDataFault *fault)
{
    gsize length = 0;
    const char *encoding = "UTF-8";
    g_autofree char *decoded = size > 0 ? decode(bytes, size, &length, &encoding) : g_strdup("");
    if (!decoded) {
        sj_data_fault_set(fault, "bad-file", 0,
                          "this is not text in a known encoding; save it as CSV UTF-8");
        return nullptr;
    }
    const char *text = decoded + (g_str_has_prefix(decoded, BYTE_ORDER_MARK) ? 3 : 0);
    char separator = take_declared_separator(&text);
    length -= (gsize)(text - decoded);
    if (!separator)
        separator = choose_separator(text, length);
    SjSheet *sheet = split(text, length, separator, true, fault);
    sheet->guessed_encoding = g_str_has_prefix(encoding, "UTF-") ? nullptr : encoding;
    if (sheet->rows->len == 0)
        sj_data_fault_set(fault, "bad-file", 0, "the file is empty; give it a header and rows");
    if (fault->message)
        g_clear_pointer(&sheet, sj_sheet_free);
    return sheet;
}

void sj_sheet_free(SjSheet *sheet)
{
    if (!sheet)
        return;
    g_string_free(sheet->texts, true);
    g_array_unref(sheet->cells);
    g_array_unref(sheet->rows);
    g_free(sheet);
}

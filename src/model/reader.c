/* Feeds a file or a text to libxml2's SAX interface, within the limits, and words its faults. */
#include "model/reader-private.h"

#include "base/memory.h"
#include "model/document-private.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <libxml/SAX2.h>
#include <string.h>

#define MAX_FILE_BYTES ((gsize)SJ_MAX_FILE_MB * 1024 * 1024)
/* A byte of a file can take some thirty of memory. */
constexpr gsize BYTES_BETWEEN_LOOKS = SJ_PRESSURE_STRIDE / 8;

guint sj_reader_line(const Reader *reader)
{
    return reader->parser ? (guint)xmlSAX2GetLineNumber(reader->parser) : 0;
}

void sj_reader_fail(Reader *reader, guint line, const char *code, const char *format, ...)
{
    if (reader->failed)
        return;
    reader->failed = true;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    sj_diagnostics_add(reader->diagnostics, SJ_ERROR, code, &(SjPlace){ .line = line }, "%s",
                       message);
}

static void fail_too_large(Reader *reader)
{
    sj_reader_fail(reader, 0, "limit", "the file is larger than the limit of %d MB",
                   SJ_MAX_FILE_MB);
}

void sj_reader_refuse_attributes(Reader *reader)
{
    sj_reader_fail(reader, sj_reader_line(reader), "limit",
                   "an element has more than the limit of %d attributes", SJ_MAX_ATTRIBUTES);
}

static void fail_to_read(Reader *reader)
{
    sj_reader_fail(reader, 0, "unreadable", "cannot read the file: %s", g_strerror(errno));
}

static void on_error(void *data, const xmlError *error)
{
    Reader *reader = data;
    if (error->level < XML_ERR_ERROR || error->code == XML_WAR_NS_URI)
        return;
    guint line = error->line > 0 ? (guint)error->line : sj_reader_line(reader);
    g_autofree char *message = g_strdup(error->message ? error->message : "");
    g_strchomp(g_strdelimit(message, "\n", ' '));
    if (reader->consumed == 0)
        sj_reader_fail(reader, 1, "malformed",
                       "the file is empty; a model begins with <model format=\"1\">");
    else if (error->code == XML_ERR_LT_IN_ATTRIBUTE)
        sj_reader_fail(
            reader, line, "malformed",
            "a setting holds '<'; write it as &lt; or add the closing quote that is missing");
    else
        sj_reader_fail(reader, line, "malformed", "this is not well-formed XML: %s", message);
}

static int on_read(void *data, char *buffer, int room)
{
    Reader *reader = data;
#if LIBXML_VERSION < 21200
    /* These versions compare each attribute with every other before they report an element. */
    if (reader->parser && reader->parser->maxatts / ATTRIBUTE_FIELDS + reader->parser->nsNr / 2 >
                              4 * SJ_MAX_ATTRIBUTES)
        sj_reader_refuse_attributes(reader);
#endif
    if (reader->failed)
        return 0;
    gsize count;
    if (reader->file) {
        count = fread(buffer, 1, (gsize)room, reader->file);
        if (ferror(reader->file))
            fail_to_read(reader);
    } else {
        count = MIN((gsize)room, reader->size - reader->consumed);
        if (count > 0)
            memcpy(buffer, reader->bytes + reader->consumed, count);
    }
    reader->consumed += count;
    if (reader->consumed > MAX_FILE_BYTES)
        fail_too_large(reader);
    if (reader->consumed % BYTES_BETWEEN_LOOKS < count && sj_memory_pressure(0) > SJ_MOST_PRESSURE)
        sj_reader_fail(
            reader, sj_reader_line(reader), "limit",
            "the model is too large: it has reached the limit of %.0f%% of the memory available",
            100 * SJ_MOST_PRESSURE);
    return (int)sj_intake_tidy(&reader->intake, buffer, count);
}

static void on_doctype(void *data, const xmlChar *name, const xmlChar *public_id,
                       const xmlChar *system_id)
{
    Reader *reader = data;
    sj_reader_fail(reader, sj_reader_line(reader), "malformed",
                   "a model cannot have a DOCTYPE; remove it");
    xmlStopParser(reader->parser);
}

static SjDocument *read_document(Reader *reader)
{
    xmlSAXHandler handler = {
        .initialized = XML_SAX2_MAGIC,
        .internalSubset = on_doctype,
        .serror = (xmlStructuredErrorFunc)on_error,
    };
    sj_reader_handle_elements(&handler);
    g_autoptr(SjDocument) document = sj_document_new_rootless();
    g_autoptr(GString) text = g_string_new(nullptr);
    reader->document = document;
    reader->text = text;

    xmlInitParser();
    /* Faults in the encoding bypass the parser's own handler. */
    xmlSetStructuredErrorFunc(reader, handler.serror);
    reader->parser =
        xmlCreateIOParserCtxt(&handler, reader, on_read, nullptr, reader, XML_CHAR_ENCODING_NONE);
    if (reader->parser) {
        xmlCtxtUseOptions(reader->parser, XML_PARSE_NONET | XML_PARSE_BIG_LINES);
        xmlParseDocument(reader->parser);
    }
    if (!document->root || reader->open)
        sj_reader_fail(reader, sj_reader_line(reader), "malformed",
                       "the file ends before its </model>");
    xmlSetStructuredErrorFunc(nullptr, nullptr);
    xmlFreeParserCtxt(reader->parser);
    return reader->failed ? nullptr : g_steal_pointer(&document);
}

SjDocument *sj_document_parse(const char *bytes, gsize size, SjDiagnostics *diagnostics)
{
    Reader reader = { .bytes = bytes, .size = size, .diagnostics = diagnostics };
    if (size > MAX_FILE_BYTES)
        fail_too_large(&reader);
    return read_document(&reader);
}

SjDocument *sj_document_load(const char *path, SjDiagnostics *diagnostics)
{
    Reader reader = { .file = g_fopen(path, "rb"), .diagnostics = diagnostics };
    if (!reader.file) {
        fail_to_read(&reader);
        return nullptr;
    }
    GStatBuf status;
    if (g_stat(path, &status) == 0 && (gsize)status.st_size > MAX_FILE_BYTES)
        fail_too_large(&reader);
    SjDocument *document = read_document(&reader);
    (void)fclose(reader.file);
    if (document)
        document->path = g_strdup(path);
    return document;
}

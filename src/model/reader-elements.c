/* Makes a document's elements of what the parser finds. */
#include "model/reader-private.h"

#include "base/number.h"
#include "model/document-private.h"
#include "model/element-private.h"
#include "model/script.h"
#include "table/accents.h"

#include <string.h>

/* The parser gives each name one address, which saves taking GLib's lock for every attribute. */
static const char *intern(Reader *reader, const xmlChar *prefix, const xmlChar *name)
{
    if (prefix) {
        g_autofree char *qualified = g_strdup_printf("%s:%s", prefix, name);
        return g_intern_string(qualified);
    }
    gsize slot = (guintptr)name % NAME_CACHE_SIZE;
    if (reader->names[slot].parsed != name) {
        reader->names[slot].parsed = name;
        g_autofree char *composed = sj_compose((const char *)name);
        reader->names[slot].interned = g_intern_string(composed);
    }
    return reader->names[slot].interned;
}

static void add_node(Reader *reader, const char *kind, const char *text, guint line)
{
    SjDocument *document = reader->document;
    SjElement *node = sj_element_new(kind);
    node->text = sj_compose(text);
    node->line = line;
    SjElement *outside = document->root ? document->after : document->before;
    sj_element_append(reader->open ? reader->open : outside, node);
}

static guint count_lines(const char *text)
{
    guint count = 0;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}

/* `line` is the one on which the text ends. */
static void flush_text(Reader *reader, guint line)
{
    char *text = reader->text->str;
    if (reader->text->len == 0)
        return;
    if (reader->open) {
        if (!sj_element_is_structure(reader->open)) {
            add_node(reader, SJ_TEXT_NODE, text, line);
        } else if (!sj_text_is_blank(text)) {
            line -= MIN(line, count_lines(g_strchug(text)));
            add_node(reader, SJ_TEXT_NODE, g_strchomp(text), line);
        }
    }
    g_string_truncate(reader->text, 0);
}

static void on_text(void *data, const xmlChar *text, int length)
{
    Reader *reader = data;
    g_string_append_len(reader->text, (const char *)text, length);
}

static void add_remark(Reader *reader, const char *kind, const char *text)
{
    guint line = sj_reader_line(reader);
    line -= MIN(line, count_lines(text));
    flush_text(reader, line);
    add_node(reader, kind, text, line);
}

static void on_comment(void *data, const xmlChar *text)
{
    add_remark(data, SJ_COMMENT_NODE, (const char *)text);
}

static void on_instruction(void *data, const xmlChar *target, const xmlChar *content)
{
    g_autofree char *text = g_strjoin(
        " ", (const char *)target, content && *content ? (const char *)content : nullptr, nullptr);
    add_remark(data, SJ_INSTRUCTION_NODE, text);
}

/* The parser is at the end of a tag, which may have begun some lines above. */
static guint line_of_tag(const Reader *reader)
{
    const xmlParserInput *input = reader->parser->input;
    guint line = sj_reader_line(reader);
    for (const xmlChar *at = input->cur; at > input->base && *--at != '<';)
        line -= *at == '\n' && line > 1;
    return line;
}

/* Returns the place after the copy. libxml2 hands over each `&` as "&#38;". */
static char *copy_value(char *to, const xmlChar *from, const xmlChar *end)
{
    while (from < end) {
        *to++ = (char)*from;
        from += *from == '&' ? strlen("&#38;") : 1;
    }
    *to = '\0';
    return to + 1;
}

static bool is_padded(const char *text, gsize length)
{
    return length > 0 && (g_ascii_isspace(*text) || g_ascii_isspace(text[length - 1]));
}

static SjElement *make_element(Reader *reader, const char *name, gsize n_namespaces,
                               const xmlChar **namespaces, gsize n_attributes,
                               const xmlChar **attributes)
{
    gsize bytes = n_namespaces + n_attributes;
    for (gsize i = 0; i < n_namespaces; i++)
        bytes += (gsize)xmlStrlen(namespaces[2 * i + 1]);
    for (gsize i = 0; i < n_attributes; i++) {
        const xmlChar **fields = &attributes[ATTRIBUTE_FIELDS * i];
        bytes += (gsize)(fields[VALUE_END] - fields[VALUE]);
    }
    SjElement *element = sj_element_new_packed(name, (guint)(n_namespaces + n_attributes), bytes);
    SjAttribute *next = element->attributes;
    reader->has_padding = false;
    char *value = (char *)element + element->size - bytes;
    for (gsize i = 0; i < n_namespaces; i++) {
        const xmlChar *prefix = namespaces[2 * i], *uri = namespaces[2 * i + 1];
        const char *declared = prefix ? intern(reader, (const xmlChar *)"xmlns", prefix)
                                      : g_intern_static_string("xmlns");
        *next++ = (SjAttribute){ declared, value };
        value = copy_value(value, uri, uri ? uri + xmlStrlen(uri) : nullptr);
    }
    for (gsize i = 0; i < n_attributes; i++) {
        const xmlChar **fields = &attributes[ATTRIBUTE_FIELDS * i];
        *next++ = (SjAttribute){ intern(reader, fields[PREFIX], fields[LOCAL_NAME]), value };
        value = copy_value(value, fields[VALUE], fields[VALUE_END]);
        reader->has_padding |=
            is_padded((const char *)fields[VALUE], (gsize)(fields[VALUE_END] - fields[VALUE]));
    }
    return element;
}

static void trim_values(SjElement *element)
{
    /* The type comes first, because it says which of the others are choices. */
    guint type = sj_element_find(element, "type");
    if (type < element->n_attributes && sj_element_is(element, "block"))
        g_strstrip(element->attributes[type].value);
    for (guint i = 0; i < element->n_attributes; i++) {
        char *value = element->attributes[i].value;
        if (is_padded(value, strlen(value)) &&
            sj_element_trims(element, element->attributes[i].name))
            g_strstrip(value);
    }
}

static void compose_values(SjElement *element)
{
    for (guint i = 0; i < element->n_attributes; i++) {
        SjAttribute given = element->attributes[i];
        if (!sj_may_be_decomposed(given.value, strlen(given.value)))
            continue;
        g_autofree char *composed = sj_value_for_xml(element, given.name, given.value);
        if (!g_str_equal(composed, given.value))
            sj_element_put(element, given.name, composed, i);
    }
}

static void check_root(Reader *reader, const SjElement *root)
{
    const char *format = sj_element_get(root, "format");
    double version;
    if (!sj_element_is(root, "model"))
        sj_reader_fail(reader, root->line, "not-a-model",
                       "this is not a Sojourn model: it begins with <%s>, not <model>", root->name);
    else if (format && sj_number_parse(format, &version) && version > SJ_FORMAT_VERSION)
        sj_reader_fail(
            reader, root->line, "newer-format",
            "the model has format %s, but this version of Sojourn reads format %d; open it with "
            "a newer version",
            format, SJ_FORMAT_VERSION);
}

static void on_start(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int n_namespaces, const xmlChar **namespaces, int n_attributes,
                     int n_defaulted, const xmlChar **attributes)
{
    Reader *reader = data;
    guint line = line_of_tag(reader);
    if (++reader->depth > SJ_MAX_NESTING)
        sj_reader_fail(reader, line, "limit", "elements are nested deeper than the limit of %d",
                       SJ_MAX_NESTING);
    if (n_namespaces + n_attributes > SJ_MAX_ATTRIBUTES)
        sj_reader_refuse_attributes(reader);
    if (reader->failed)
        return;
    flush_text(reader, line);
    SjElement *element = make_element(reader, intern(reader, prefix, name), (gsize)n_namespaces,
                                      namespaces, (gsize)n_attributes, attributes);
    element->line = line;
    if (reader->open)
        sj_element_append(reader->open, element);
    else
        reader->document->root = element;
    reader->open = element;
    if (reader->has_padding && (sj_element_is_structure(element) || sj_row_table(element)))
        trim_values(element);
    compose_values(element);
    if (!element->parent)
        check_root(reader, element);
}

static void drop_text_nodes(SjElement *element)
{
    guint kept = 0;
    for (guint i = 0; i < element->n_children; i++) {
        SjElement *child = element->children[i];
        if (sj_element_is(child, SJ_TEXT_NODE))
            sj_element_free(child);
        else
            element->children[kept++] = child;
    }
    element->n_children = kept;
}

/* Inside a note or an unknown element every space was kept. Now that all of it has been seen, this
 * drops what was only indentation, and gathers the rest in `text`. */
static void settle_text(SjElement *element, bool is_prose)
{
    if (element->n_children == 0)
        return;
    g_autoptr(GString) text = g_string_new(nullptr);
    bool only_text = true, has_gap = false;
    for (guint i = 0; i < element->n_children; i++) {
        const SjElement *child = element->children[i];
        if (sj_element_is(child, SJ_TEXT_NODE)) {
            g_string_append(text, child->text);
            has_gap |= strchr(child->text, '\n') == nullptr;
        } else {
            only_text = false;
        }
    }
    is_prose = is_prose || sj_element_keeps_spaces(element) || !sj_text_is_blank(text->str) ||
               (has_gap && !only_text);
    if (is_prose && text->len > 0)
        element->text = g_strdup(text->str);
    if (!is_prose || only_text)
        drop_text_nodes(element);
    for (guint i = 0; i < element->n_children; i++)
        settle_text(element->children[i], is_prose);
}

static void on_end(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    Reader *reader = data;
    if (reader->failed)
        return;
    flush_text(reader, sj_reader_line(reader));
    SjElement *element = reader->open;
    if (element->n_children > 0 && !sj_element_is_structure(element) &&
        sj_element_is_structure(element->parent))
        settle_text(element, false);
    /* Only now is it known which of its block's settings are choices. */
    if (sj_element_is_script(element)) {
        sj_lookup_touch(element);
        trim_values(element->parent);
    }
    reader->open = element->parent;
    reader->depth--;
}

void sj_reader_handle_elements(xmlSAXHandler *handler)
{
    handler->startElementNs = on_start;
    handler->endElementNs = on_end;
    handler->characters = handler->ignorableWhitespace = handler->cdataBlock = on_text;
    handler->comment = on_comment;
    handler->processingInstruction = on_instruction;
}

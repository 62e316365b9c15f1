#include "model/content.h"

#include "model/block.h"
#include "model/definition.h"
#include "model/script.h"

SjChange sj_attribute_change(const SjElement *element, const char *name)
{
    if (sj_element_is(element, "block"))
        return g_str_equal(name, "x") || g_str_equal(name, "y") ? SJ_CHANGED_POSITIONS
               : g_str_equal(name, SJ_CONNECTORS)               ? SJ_CHANGED_PRESENTATION
                                                                : SJ_CHANGED_CONTENT;
    const SjSettingSpec *setting = sj_element_setting(element, name);
    return setting && (setting->flags & SJ_SETTING_PRESENTATION) ? SJ_CHANGED_PRESENTATION
                                                                 : SJ_CHANGED_CONTENT;
}

static int by_name(gconstpointer first, gconstpointer second)
{
    return strcmp(((const SjAttribute *)first)->name, ((const SjAttribute *)second)->name);
}

/* No text of a model holds a zero byte. */
static void append_part(GString *bytes, char kind, const char *text)
{
    g_string_append_c(g_string_append(g_string_append_c(bytes, kind), text), 0);
}

static void append_content(GString *bytes, const SjElement *element, GArray *sorted)
{
    bool is_note = sj_element_is(element, "note") && element->n_attributes == 0 &&
                   sj_element_is_diagram(element->parent);
    if (*element->name == '#' || is_note || sj_element_is_presentation(element))
        return;
    append_part(bytes, '<', element->name);
    if (sj_element_is(element, SJ_SCRIPT) && !sj_text_is_blank(element->text))
        append_part(bytes, '"', element->text);
    g_array_append_vals(g_array_set_size(sorted, 0), element->attributes, element->n_attributes);
    g_array_sort(sorted, by_name);
    for (guint i = 0; i < sorted->len; i++) {
        const SjAttribute *attribute = &g_array_index(sorted, SjAttribute, i);
        if (sj_attribute_change(element, attribute->name) == SJ_CHANGED_CONTENT) {
            append_part(bytes, ' ', attribute->name);
            append_part(bytes, '=', attribute->value);
        }
    }
    for (guint i = 0; i < element->n_children; i++)
        append_content(bytes, element->children[i], sorted);
    append_part(bytes, '>', "");
}

GBytes *sj_document_content(const SjDocument *document)
{
    GString *bytes = g_string_new(nullptr);
    g_autoptr(GArray) sorted = g_array_new(false, false, sizeof(SjAttribute));
    append_content(bytes, sj_document_root(document), sorted);
    return g_string_free_to_bytes(bytes);
}

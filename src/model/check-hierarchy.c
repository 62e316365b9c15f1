/* What is particular to definitions, their connectors and their uses. */
#include "model/check-private.h"
#include "model/nesting.h"

#include <string.h>

char *sj_check_definition_name(const SjElement *root, const SjElement *definition, const char *name)
{
    char *fault = sj_check_name(name);
    if (fault)
        return fault;
    const SjBlockType *type = sj_type_find(root, name);
    if (type && !type->is_definition)
        return g_strdup_printf("'%s' is a kind of block already; choose another name", name);
    if (type && sj_definition_find(root, name) != definition)
        return g_strdup_printf("'%s' already names a definition; choose another name", name);
    return nullptr;
}

char *sj_check_inner_name(const SjElement *element, const char *name)
{
    if (sj_block_is_connector(element) && strlen(name) > SJ_MAX_CONNECTOR_BYTES)
        return g_strdup_printf("a connector's name may be at most %d bytes long; shorten it",
                               SJ_MAX_CONNECTOR_BYTES);
    return sj_element_is(element, "parameter") && sj_element_is_stand_in(element)
               ? sj_check_setting_like(name)
               : nullptr;
}

char *sj_check_setting_like(const char *name)
{
    if (sj_settings_find(sj_common_settings, name) || g_str_equal(name, sj_stream_setting.name) ||
        g_str_equal(name, sj_order_setting.name) || g_str_equal(name, sj_check_setting.name))
        return g_strdup_printf("every use has a setting '%s' of its own; choose another name",
                               name);
    if (!sj_attribute_name_is_valid(name))
        return g_strdup_printf("'%s' cannot be a setting of a use; begin with a letter", name);
    return nullptr;
}

void sj_check_hierarchical_block(SjChecker *checker, const SjElement *block)
{
    if (sj_block_is_connector(block) && !checker->diagram->parent)
        sj_checker_report(checker, sj_place_of(block, "type"), "misplaced",
                          "an %s is a connector of a hierarchical block, so it belongs in a "
                          "definition; move it there, or remove it",
                          sj_block_type(block)->name);
    const char *order = sj_element_get(block, sj_order_setting.name);
    g_autoptr(GArray) places = order ? sj_order_parse(order) : nullptr;
    if (order && !places)
        sj_checker_report(checker, sj_place_of(block, sj_order_setting.name), "bad-value",
                          "'%.40s' is not an order; write rising numbers from 1, such as 2 5-7, or "
                          "remove it",
                          order);
}

/* A mistake that no run can meet must not stop one. */
void sj_check_definitions(SjChecker *checker)
{
    const SjElement *root = checker->diagram;
    if (sj_element_count(root, "definition") == 0)
        return;
    g_autoptr(GPtrArray) needed = sj_definition_needs(root);
    g_autoptr(GHashTable) used = g_hash_table_new(nullptr, nullptr);
    for (guint i = 0; i < needed->len; i++)
        g_hash_table_add(used, needed->pdata[i]);

    for (guint i = 0; i < sj_element_count(root, "definition"); i++) {
        const SjElement *definition = sj_element_child(root, "definition", i);
        g_autofree char *fault =
            sj_check_definition_name(root, definition, sj_definition_name(definition));
        if (fault)
            sj_checker_report(checker, sj_place_of(definition, "name"), "bad-name", "%s", fault);
        guint first = checker->diagnostics->len;
        checker->diagram = definition;
        sj_check_diagram(checker);
        checker->diagram = root;
        for (; !g_hash_table_contains(used, definition) && first < checker->diagnostics->len;
             first++)
            ((SjDiagnostic *)checker->diagnostics->pdata[first])->severity = SJ_WARNING;
    }
}

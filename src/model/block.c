#include "base/number.h"
#include "model/definition.h"
#include "model/element-private.h"
#include "model/script.h"
#include "model/wire.h"

#include <string.h>

static bool is_block(const SjElement *element)
{
    return element &&
           (sj_element_stored(element)->built_in || sj_names_equal(element->name, "block"));
}

const SjBlockType *sj_block_type(const SjElement *block)
{
    if (block && sj_element_stored(block)->built_in)
        return sj_element_stored(block)->built_in;
    if (!is_block(block))
        return nullptr;
    const char *name = sj_element_get(block, "type");
    const SjBlockType *type = sj_registry_find(name);
    if (type && type->language)
        return sj_script_type(block, type->language);
    sj_element_stored(block)->built_in = type;
    return type ? type : sj_type_find(block, name);
}

const char *sj_block_id(const SjElement *block)
{
    const char *id = sj_element_get(block, "id");
    return id ? id : "";
}

const char *sj_block_title(const SjElement *block)
{
    const char *label = sj_element_get(block, "label");
    return sj_text_is_blank(label) ? sj_block_id(block) : label;
}

bool sj_block_position(const SjElement *block, double *x, double *y)
{
    const char *x_text = sj_element_get(block, "x"), *y_text = sj_element_get(block, "y");
    double across, down;
    if (!x_text || !y_text || !sj_number_parse(x_text, &across) || !sj_number_parse(y_text, &down))
        return false;
    *x = across;
    *y = down;
    return true;
}

const SjSettingSpec *sj_block_settings(const SjElement *block)
{
    const SjBlockType *type = sj_block_type(block);
    return type ? type->settings : nullptr;
}

const SjTableSpec *sj_block_tables(const SjElement *block)
{
    const SjBlockType *type = sj_block_type(block);
    return type ? type->tables : nullptr;
}

const char *sj_block_table_title(const SjElement *block, const char *table)
{
    for (const SjTableSpec *each = sj_block_tables(block); each && each->name; each++) {
        if (each->title && g_str_equal(each->name, table))
            return each->title;
    }
    return table;
}

const SjResultSpec *sj_block_results(const SjElement *block)
{
    const SjBlockType *type = sj_block_type(block);
    return type ? type->results : nullptr;
}

const SjSettingSpec *sj_settings_find(const SjSettingSpec *settings, const char *name)
{
    for (const SjSettingSpec *setting = settings; setting && setting->name; setting++) {
        if (sj_names_equal(setting->name, name))
            return setting;
    }
    return nullptr;
}

static bool any_is_live(const SjSettingSpec *settings)
{
    for (const SjSettingSpec *setting = settings; setting && setting->name; setting++) {
        if (setting->flags & SJ_SETTING_LIVE)
            return true;
    }
    return false;
}

bool sj_block_type_is_live(const SjBlockType *type)
{
    for (const SjTableSpec *table = type->tables; table && table->name; table++) {
        if (any_is_live(table->columns))
            return true;
    }
    return any_is_live(type->settings);
}

const SjTableSpec *sj_row_table(const SjElement *element)
{
    for (const SjTableSpec *table = sj_block_tables(element->parent); table && table->name;
         table++) {
        if (sj_element_is(element, table->name))
            return table;
    }
    return nullptr;
}

const SjSettingSpec *sj_element_settings(const SjElement *element)
{
    if (is_block(element->parent)) {
        const SjTableSpec *table = sj_row_table(element);
        return table ? table->columns : nullptr;
    }
    if (is_block(element))
        return sj_block_settings(element);
    if (sj_element_is(element, "model"))
        return sj_model_settings;
    const SjPartSpec *holder = element->parent && !sj_element_is(element->parent, "model")
                                   ? sj_diagram_part(element->parent->name)
                                   : nullptr;
    if (holder && holder->rows && sj_element_is(element, holder->rows->name))
        return holder->rows->columns;
    const SjPartSpec *part = sj_diagram_part(element->name);
    return part ? part->settings : nullptr;
}

const SjSettingSpec *sj_element_setting(const SjElement *element, const char *name)
{
    const SjSettingSpec *setting = sj_settings_find(sj_element_settings(element), name);
    if (setting || !sj_names_equal(name, sj_check_setting.name))
        return setting;
    const SjBlockType *type = sj_block_type(element);
    return type && sj_block_type_is_live(type) ? &sj_check_setting : nullptr;
}

bool sj_element_is_structure(const SjElement *element)
{
    if (!element->parent)
        return true;
    return sj_element_is_diagram(element->parent) && !sj_element_is(element, "note") &&
           sj_diagram_part(element->name);
}

bool sj_setting_may_draw(const SjElement *element, const SjSettingSpec *setting)
{
    return SJ_KIND_IS_EXPRESSION(setting->kind) && !sj_element_is(element, "result") &&
           !(setting->flags & (SJ_SETTING_LIVE | SJ_SETTING_ONCE));
}

bool sj_element_trims(const SjElement *element, const char *attribute)
{
    if (is_block(element) && (sj_settings_find(sj_common_settings, attribute) ||
                              g_str_equal(attribute, sj_stream_setting.name)))
        return !g_str_equal(attribute, "label");
    const SjSettingSpec *setting = sj_element_setting(element, attribute);
    if (!setting)
        return false;
    if (setting->kind != SJ_KIND_TEXT)
        return setting->kind == SJ_KIND_CHOICE || setting->kind == SJ_KIND_BLOCK ||
               setting->kind == SJ_KIND_TARGET;
    if (sj_element_is(element, "model"))
        return g_str_equal(attribute, "format");
    if (sj_element_is(element, "definition"))
        return !g_str_equal(attribute, "summary");
    if (sj_element_is(element, "memo") && g_str_equal(attribute, "text"))
        return false;
    return !is_block(element) && !sj_row_table(element);
}

const SjElement *sj_block_setting_wire(const SjElement *block, const char *setting)
{
    if (!is_block(block) || !block->parent || !sj_lookup_may_be_wired(block->parent, setting))
        return nullptr;
    const SjElement *wire = sj_lookup_wire_to(block->parent, sj_block_id(block), setting);
    if (!wire || sj_diagram_find(block->parent, sj_block_id(block)) != block)
        return nullptr;
    const SjSettingSpec *spec = sj_settings_find(sj_block_settings(block), setting);
    return spec && SJ_KIND_IS_EXPRESSION(spec->kind) ? wire : nullptr;
}

const char *sj_block_given(const SjElement *block, const char *setting)
{
    const char *text = sj_element_get(block, setting);
    if (text && !sj_text_is_blank(text))
        return text;
    const SjElement *wire = sj_block_setting_wire(block, setting);
    text = wire ? sj_element_get(wire, "from") : nullptr;
    return text && !sj_text_is_blank(text) ? text : nullptr;
}

/* How many connectors a descriptor's entry stands for. */
static guint count_connectors(const SjElement *block, const SjConnectorSpec *spec)
{
    if (spec->applies && !sj_block_applies(block, spec->applies))
        return 0;
    return spec->each_row ? sj_element_count(block, spec->each_row) : 1;
}

static SjConnector make_connector(const SjConnectorSpec *spec, guint first, guint row)
{
    SjConnector connector = { .spec = spec, .index = first + row };
    if (spec->each_row)
        g_snprintf(connector.name, sizeof connector.name, "%s%u", spec->name, row + 1);
    else
        memcpy(connector.name, spec->name, strnlen(spec->name, sizeof connector.name - 1));
    return connector;
}

void sj_block_connectors(const SjElement *block, GArray *connectors)
{
    g_array_set_size(connectors, 0);
    const SjBlockType *type = sj_block_type(block);
    guint before[SJ_VALUE_OUTPUT + 1] = {};
    for (const SjConnectorSpec *spec = type ? type->connectors : nullptr; spec && spec->name;
         spec++) {
        guint count = count_connectors(block, spec);
        for (guint row = 0; row < count; row++) {
            SjConnector connector = make_connector(spec, before[spec->kind], row);
            g_array_append_val(connectors, connector);
        }
        before[spec->kind] += count;
    }
}

guint sj_connector_number(const SjConnectorSpec *spec, const char *name)
{
    if (!spec->each_row)
        return sj_names_equal(name, spec->name) ? 1 : 0;
    if (!g_str_has_prefix(name, spec->name))
        return 0;
    const char *digits = name + strlen(spec->name);
    guint64 number = 0;
    if (*digits == '0' || !g_ascii_string_to_unsigned(digits, 10, 1, G_MAXUINT, &number, nullptr))
        return 0;
    return (guint)number;
}

guint sj_block_count_connectors(const SjElement *block, SjConnectorKind kind)
{
    const SjBlockType *type = sj_block_type(block);
    guint count = 0;
    for (const SjConnectorSpec *spec = type ? type->connectors : nullptr; spec && spec->name;
         spec++)
        count += spec->kind == kind ? count_connectors(block, spec) : 0;
    return count;
}

bool sj_block_find_connector(const SjElement *block, const char *name, SjConnector *connector)
{
    const SjBlockType *type = sj_block_type(block);
    guint before[SJ_VALUE_OUTPUT + 1] = {};
    for (const SjConnectorSpec *spec = type ? type->connectors : nullptr; spec && spec->name;
         spec++) {
        guint count = count_connectors(block, spec), number = sj_connector_number(spec, name);
        if (number >= 1 && number <= count) {
            if (connector)
                *connector = make_connector(spec, before[spec->kind], number - 1);
            return true;
        }
        before[spec->kind] += count;
    }
    return false;
}

bool sj_block_has_live_output(const SjElement *block, const char *name)
{
    for (const SjResultSpec *result = sj_block_results(block); result && result->name; result++) {
        if (g_str_equal(result->name, name) &&
            (result->kind == SJ_COUNTER || result->kind == SJ_LEVEL) &&
            sj_block_applies(block, result->applies))
            return true;
    }
    SjConnector connector;
    if (sj_block_find_connector(block, name, &connector))
        return connector.spec->kind == SJ_VALUE_OUTPUT;
    const SjElement *definition = sj_block_definition(block);
    const char *rest;
    const SjElement *inner = definition ? sj_diagram_resolve(definition, name, &rest) : nullptr;
    if (!inner || inner->parent == definition->parent || sj_block_definition(inner))
        return false;
    return sj_element_is_stand_in(inner) ? !rest
                                         : sj_block_has_live_output(inner, rest ? rest : "value");
}

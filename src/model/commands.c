/* Commands that add, move, wire and remove. */
#include "base/number.h"
#include "model/commands-private.h"
#include "model/element-private.h"
#include "model/hierarchy.h"
#include "model/optim.h"
#include "model/script.h"
#include "model/wire.h"

#include <math.h>
#include <string.h>

G_DEFINE_QUARK(sj_command_error, sj_command_error)

static guint tidy_index(const SjElement *parent, const SjElement *child)
{
    guint index = parent->n_children;
    while (index > 0 && parent->children[index - 1]->name != child->name)
        index--;
    const SjPartSpec *part = sj_diagram_part(child->name);
    if (index == 0) {
        for (index = parent->n_children; part && index > 0; index--) {
            const SjPartSpec *before = sj_diagram_part(parent->children[index - 1]->name);
            if (before && before < part)
                break;
        }
    }
    return index;
}

void sj_insert_tidily(SjDocument *document, SjElement *parent, SjElement *child)
{
    sj_edit_insert(document, parent, tidy_index(parent, child), child);
}

void sj_insert_all_tidily(SjDocument *document, SjElement *parent, const GPtrArray *children)
{
    g_autoptr(GPtrArray) alike = g_ptr_array_new();
    for (const SjPartSpec *part = sj_diagram_parts; part->name; part++) {
        g_ptr_array_set_size(alike, 0);
        for (guint i = 0; i < children->len; i++)
            if (sj_element_is(children->pdata[i], part->name))
                g_ptr_array_add(alike, children->pdata[i]);
        if (alike->len > 0)
            sj_edit_insert_all(document, parent, tidy_index(parent, alike->pdata[0]),
                               (SjElement *const *)alike->pdata, alike->len);
    }
}

static SjElement *add(SjDocument *document, const char *what, SjElement *parent, SjElement *child)
{
    g_autofree char *title = g_strconcat("Add ", what, nullptr);
    sj_edit_begin(document, title, nullptr);
    sj_insert_tidily(document, parent, child);
    sj_edit_end(document);
    return child;
}

bool sj_element_owns_name(const SjElement *element)
{
    return sj_diagram_find(element->parent, sj_element_name(element)) == element;
}

static void note_names(GHashTable *taken, const SjElement *diagram, bool with_ids)
{
    for (guint i = 0; i < diagram->n_children; i++) {
        const SjElement *child = diagram->children[i];
        const char *stream = sj_element_get(child, sj_stream_setting.name);
        if (stream)
            g_hash_table_add(taken, sj_unconst(stream));
        if (with_ids && sj_element_name(child))
            g_hash_table_add(taken, sj_unconst(sj_element_name(child)));
        if (sj_element_is_diagram(child))
            note_names(taken, child, true);
    }
}

/* A name that a renamed or grouped block keeps as its stream is not free: the two would draw
 * alike. Nor is one of the top level, which it would hide. */
static void give_fresh_name(SjElement *element, const char *attribute, const SjElement *diagram,
                            const char *stem)
{
    const SjElement *root = sj_element_top(diagram);
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    note_names(taken, root, false);
    g_autofree char *name = nullptr;
    guint number = 0;
    do {
        g_free(name);
        name = g_strdelimit(g_strdup_printf("%s%s%u", stem, sj_number_joint(stem), ++number), "-",
                            '_');
    } while (sj_diagram_find(root, name) || g_hash_table_contains(taken, name));
    sj_element_set(element, attribute, name);
}

/* A wire that names no connector means these. */
static const char *usual_name(const SjElement *diagram, const SjBlockType *type)
{
    const char *name = type == &sj_inlet_type ? "in" : type == &sj_outlet_type ? "out" : nullptr;
    return sj_diagram_find(diagram, name) || sj_diagram_find(diagram->parent, name) ? nullptr
                                                                                    : name;
}

static void suggest(SjElement *element, const SjSettingSpec *settings, const SjElement *block)
{
    for (const SjSettingSpec *setting = settings; setting && setting->name; setting++) {
        if (setting->suggestion && sj_block_applies(block, setting->applies))
            sj_element_set(element, setting->name, setting->suggestion);
    }
}

/* A setting that must name a pool, a tank or the like names it if the diagram has just one. */
static void suggest_blocks(SjElement *element, const SjSettingSpec *settings,
                           const SjElement *block, const SjElement *diagram)
{
    for (const SjSettingSpec *setting = settings; setting && setting->name; setting++) {
        if (!setting->block_type || !(setting->flags & SJ_SETTING_REQUIRED) ||
            !sj_block_applies(block, setting->applies))
            continue;
        const SjElement *only = nullptr;
        guint count = 0;
        for (guint i = 0; i < diagram->n_children; i++) {
            const SjElement *child = diagram->children[i];
            if (sj_element_is(child, "block") &&
                g_strcmp0(sj_element_get(child, "type"), setting->block_type) == 0) {
                only = child;
                count++;
            }
        }
        if (count == 1)
            sj_element_set(element, setting->name, sj_block_id(only));
    }
}

SjElement *sj_suggest_row(const SjElement *block, const SjTableSpec *table)
{
    SjElement *row = sj_element_new(table->name);
    suggest(row, table->columns, block);
    return row;
}

static const char *coordinate(char buffer[SJ_NUMBER_SIZE], double value)
{
    return sj_number_exact(buffer, isfinite(value) && value != 0 ? value : 0);
}

SjElement *sj_command_add_block(SjDocument *document, SjElement *diagram, const SjBlockType *type,
                                double x, double y)
{
    char number[SJ_NUMBER_SIZE];
    SjElement *block = sj_element_new("block");
    if (usual_name(diagram, type))
        sj_element_set(block, "id", usual_name(diagram, type));
    else
        give_fresh_name(block, "id", diagram, type->name);
    sj_element_set(block, "type", type->name);
    sj_element_set(block, "x", coordinate(number, x));
    sj_element_set(block, "y", coordinate(number, y));
    suggest(block, type->settings, block);
    suggest_blocks(block, type->settings, block, diagram);
    if (type->language)
        sj_element_append(block, sj_script_new(type->language->starters->text));
    for (const SjTableSpec *table = type->tables; table && table->name; table++) {
        for (guint i = 0; i < table->suggested_rows && sj_block_applies(block, table->applies); i++)
            sj_element_append(block, sj_suggest_row(block, table));
    }
    return add(document, type->title ? type->title : type->name, diagram, block);
}

SjElement *sj_command_add_row(SjDocument *document, SjElement *block, const SjTableSpec *table)
{
    SjElement *row = sj_suggest_row(block, table);
    suggest_blocks(row, table->columns, block, block->parent);
    return add(document, "Row", block, row);
}

SjElement *sj_command_add_named_in(SjDocument *document, SjElement *diagram, const char *kind)
{
    if (g_str_equal(kind, "decision") || g_str_equal(kind, "constraint"))
        return sj_command_add_to_problem(document, kind);
    SjElement *element = sj_element_new(kind);
    if (sj_element_is_presentation(element))
        return add(document, "Row", diagram, element);
    give_fresh_name(element, "name", diagram, kind);
    suggest(element, sj_element_settings(element), element);
    return add(document, g_str_equal(kind, "result") ? "Result" : "Parameter", diagram, element);
}

void sj_command_move(SjDocument *document, SjElement *block, double x, double y)
{
    char number[SJ_NUMBER_SIZE];
    sj_edit_begin(document, "Move", nullptr);
    sj_edit_set(document, block, "x", coordinate(number, x));
    sj_edit_set(document, block, "y", coordinate(number, y));
    sj_edit_end(document);
}

static bool is_doomed(const SjElement *child, gpointer doomed)
{
    if (g_hash_table_contains(doomed, child))
        return true;
    for (gsize i = 0; sj_element_is(child, "wire") && sj_wire_settings[i].name; i++) {
        const char *address = sj_element_get(child, sj_wire_settings[i].name);
        g_autofree char *name = address ? sj_address_head(address) : nullptr;
        if (g_hash_table_contains(doomed, sj_diagram_find(child->parent, name)))
            return true;
    }
    return false;
}

void sj_command_delete(SjDocument *document, SjElement *const *elements, guint count)
{
    g_autoptr(GHashTable) doomed = g_hash_table_new(nullptr, nullptr);
    for (guint i = 0; i < count; i++)
        g_hash_table_add(doomed, elements[i]);
    sj_edit_begin(document, "Delete", nullptr);
    for (guint i = 0; i < count; i++)
        sj_withdraw_from_uses(document, elements[i]);
    /* The first element of each diagram takes the others with it. */
    for (guint i = 0; i < count; i++) {
        if (!elements[i]->parent || !sj_document_contains(document, elements[i]))
            continue;
        if (sj_row_table(elements[i])) {
            sj_command_remove_row(document, elements[i]);
        } else {
            sj_charts_forget(document, elements[i]->parent, doomed);
            sj_edit_remove_where(document, elements[i]->parent, is_doomed, doomed);
        }
    }
    sj_edit_end(document);
}

static bool can_be_addressed(const SjElement *element)
{
    return sj_element_owns_name(element) && !strchr(sj_element_name(element), '.');
}

bool sj_command_can_wire(const SjElement *from, const char *output, const SjElement *to,
                         const char *input)
{
    if (!from || !to || from->parent != to->parent || !can_be_addressed(from) ||
        !can_be_addressed(to))
        return false;
    SjWireEnd source = sj_wire_source(from, sj_element_is(from, "parameter") ? nullptr : output);
    SjWireEnd target = sj_wire_target(to, input);
    return source.exists && target.exists && source.is_value == target.is_value &&
           !(from == to && sj_block_type(to)->role == SJ_VALUE_BLOCK);
}

typedef struct {
    const char *attribute, *block, *connector;
    const SjElement *spared;
} WireMatch;

static bool wire_matches(const SjElement *child, gpointer data)
{
    const WireMatch *match = data;
    const char *address = sj_element_get(child, match->attribute);
    if (child == match->spared || !sj_element_is(child, "wire") ||
        !sj_address_has_head(address, match->block))
        return false;
    const char *rest = address + strlen(match->block);
    const char *usual = g_str_equal(match->attribute, "from") ? "out" : "in";
    return g_str_equal(*rest ? rest + 1 : usual, match->connector);
}

void sj_unwire_setting(SjDocument *document, SjElement *block, const char *setting)
{
    if (sj_block_setting_wire(block, setting))
        sj_edit_remove_where(document, block->parent, wire_matches,
                             &(WireMatch){ "to", sj_block_id(block), setting });
}

static char *address_of(const SjElement *element, const char *connector, const char *usual)
{
    bool alone = sj_element_is(element, "parameter") || g_str_equal(connector, usual);
    return g_strjoin(".", sj_element_name(element), alone ? nullptr : connector, nullptr);
}

SjElement *sj_command_wire(SjDocument *document, SjElement *from, const char *output, SjElement *to,
                           const char *input)
{
    if (!sj_command_can_wire(from, output, to, input))
        return nullptr;
    SjWireEnd source = sj_wire_source(from, output), target = sj_wire_target(to, input);
    g_autofree char *start = address_of(from, source.connector, "out");
    g_autofree char *end = address_of(to, target.connector, "in");
    WireMatch at_start = { "from", sj_element_name(from), source.connector };
    WireMatch at_end = { "to", sj_block_id(to), target.connector };

    /* Drawing a wire again leaves it as it is. */
    SjElement *diagram = to->parent, *wire = nullptr;
    for (guint i = 0; !wire && i < diagram->n_children; i++) {
        SjElement *child = diagram->children[i];
        if (wire_matches(child, &at_end) && (wire_matches(child, &at_start) ||
                                             g_strcmp0(sj_element_get(child, "from"), start) == 0))
            wire = child;
    }
    sj_edit_begin(document, "Add Wire", nullptr);
    if (!wire) {
        wire = sj_element_new("wire");
        sj_element_set(wire, "from", start);
        sj_element_set(wire, "to", end);
        sj_insert_tidily(document, diagram, wire);
    }
    WireMatch *replaced = target.is_value ? &at_end : &at_start;
    replaced->spared = wire;
    sj_edit_remove_where(document, diagram, wire_matches, replaced);
    if (target.is_value)
        sj_edit_set(document, to, strchr(end, '.') + 1, nullptr);
    sj_edit_end(document);
    return wire;
}

/* `removed` is the number of the connector that has gone. */
static void renumber_wires(SjDocument *document, const SjElement *block,
                           const SjConnectorSpec *spec, guint removed)
{
    SjElement *diagram = block->parent;
    const char *id = sj_block_id(block), *attribute = spec->kind == SJ_ITEM_INPUT ? "to" : "from";
    g_autofree char *connector = g_strdup_printf("%s%u", spec->name, removed);
    sj_edit_remove_where(document, diagram, wire_matches, &(WireMatch){ attribute, id, connector });
    for (guint i = 0; i < diagram->n_children; i++) {
        SjElement *wire = diagram->children[i];
        const char *address = sj_element_get(wire, attribute);
        if (!sj_element_is(wire, "wire") || !sj_address_has_head(address, id) ||
            address[strlen(id)] == '\0')
            continue;
        guint number = sj_connector_number(spec, address + strlen(id) + 1);
        if (number > removed) {
            g_autofree char *lower = g_strdup_printf("%s.%s%u", id, spec->name, number - 1);
            sj_edit_set(document, wire, attribute, lower);
        }
    }
}

void sj_command_remove_row(SjDocument *document, SjElement *row)
{
    const SjElement *block = row->parent;
    const SjBlockType *type = sj_block_type(block);
    sj_edit_begin(document, "Remove Row", nullptr);
    for (const SjConnectorSpec *spec = type ? type->connectors : nullptr; spec && spec->name;
         spec++) {
        if (spec->each_row && sj_element_is(row, spec->each_row) && sj_element_owns_name(block))
            renumber_wires(document, block, spec, sj_element_ordinal(row) + 1);
    }
    sj_edit_remove(document, row);
    sj_edit_end(document);
}

gpointer sj_command_refuse(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *valid = g_utf8_make_valid(message, -1);
    g_set_error_literal(error, SJ_COMMAND_ERROR, SJ_COMMAND_ERROR_VALUE, valid);
    return nullptr;
}

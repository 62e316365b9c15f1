#include "expr/expr.h"
#include "model/chart.h"
#include "model/check.h"
#include "model/commands-private.h"
#include "model/dashboard.h"
#include "model/definition.h"
#include "model/element-private.h"
#include "model/optim.h"
#include "model/scenario.h"
#include "model/script.h"
#include "model/wire.h"

#include <string.h>

typedef struct {
    SjDocument *document;
    SjPathChange change;
    gpointer data;
    const char *only;    /* the one name that can change, or nullptr: a short cut */
    bool in_expressions; /* not if the old name means something else there, as `time` does */
    const char *text;
    GString *rewritten;
    gsize copied; /* bytes of `text` */
} Renaming;

static void rewrite_name(const char *name, guint start, guint length, gpointer data)
{
    Renaming *renaming = data;
    g_autofree char *new_name = renaming->change(name, renaming->data);
    if (!new_name)
        return;
    g_string_append_len(renaming->rewritten, renaming->text + renaming->copied,
                        (gssize)(start - renaming->copied));
    g_string_append(renaming->rewritten, new_name);
    renaming->copied = start + strlen(name);
}

/* Texts in expressions and data do not change with a name, so what is matched to them must not. */
static void keep_implied_text(SjDocument *document, SjElement *row, const char *id)
{
    for (const SjSettingSpec *each = sj_element_settings(row); each && each->name; each++)
        if (each->flags & SJ_SETTING_OR_ID && !sj_block_given(row, each->name))
            sj_edit_set(document, row, each->name, id);
}

static void rewrite_attribute(Renaming *renaming, SjElement *element, const SjAttribute *attribute)
{
    const SjSettingSpec *setting = sj_element_setting(element, attribute->name);
    if (!setting)
        return;
    renaming->text = attribute->value;
    renaming->copied = 0;
    g_string_truncate(renaming->rewritten, 0);
    if (SJ_KIND_IS_EXPRESSION(setting->kind)) {
        if (renaming->in_expressions)
            sj_expr_each_name(renaming->text, rewrite_name, renaming);
    } else if (sj_element_is(element, "wire") || setting->kind == SJ_KIND_BLOCK ||
               sj_dashboard_is_address(setting) || sj_optim_is_address(setting) ||
               (setting->kind == SJ_KIND_TARGET && !g_str_has_prefix(renaming->text, "item.")) ||
               (sj_element_is(element, "expect") && g_str_equal(setting->name, "result")) ||
               setting == sj_compare_settings || setting == sj_series_table.columns) {
        rewrite_name(renaming->text, 0, 0, renaming);
    }
    if (renaming->copied == 0)
        return;
    g_string_append(renaming->rewritten, renaming->text + renaming->copied);
    g_autofree char *before = g_strdup(renaming->text);
    sj_edit_set(renaming->document, element, attribute->name, renaming->rewritten->str);
    if (setting->kind == SJ_KIND_BLOCK)
        keep_implied_text(renaming->document, element, before);
}

/* nullptr if nothing in it changes. */
static const char *rewrite(Renaming *renaming, const char *text, bool is_expression)
{
    renaming->text = text;
    renaming->copied = 0;
    g_string_truncate(renaming->rewritten, 0);
    if (renaming->text && !is_expression)
        rewrite_name(renaming->text, 0, 0, renaming);
    else if (renaming->text && renaming->in_expressions)
        sj_expr_each_name(renaming->text, rewrite_name, renaming);
    return renaming->copied ? g_string_append(renaming->rewritten, text + renaming->copied)->str
                            : nullptr;
}

static void rewrite_text(Renaming *renaming, SjElement *element, const char *attribute,
                         bool is_expression)
{
    const char *value = rewrite(renaming, sj_block_given(element, attribute), is_expression);
    if (value)
        sj_edit_set(renaming->document, element, attribute, value);
}

static void rewrite_defaults(Renaming *renaming, SjElement *script)
{
    for (const SjSettingSpec *each = sj_block_settings(script); each && each->name; each++) {
        if (!each->fallback || !SJ_KIND_IS_EXPRESSION(each->kind))
            continue;
        const char *value = rewrite(renaming, each->fallback, true);
        if (value)
            sj_script_change_default(renaming->document, script, each->name, value);
    }
}

static void rewrite_element(Renaming *renaming, SjElement *element)
{
    for (guint i = 0; i < element->n_attributes; i++) {
        if (!renaming->only || strstr(element->attributes[i].value, renaming->only))
            rewrite_attribute(renaming, element, &element->attributes[i]);
    }
    if (sj_block_is_script(element))
        rewrite_defaults(renaming, element);
    for (guint i = 0; (sj_element_is(element, "block") || sj_element_is(element, "chart")) &&
                      i < element->n_children;
         i++)
        rewrite_element(renaming, element->children[i]);
}

void sj_change_paths(SjDocument *document, SjElement *part, SjPathChange change, gpointer data)
{
    g_autoptr(GString) rewritten = g_string_new(nullptr);
    rewrite_element(&(Renaming){ document, change, data, nullptr, true, .rewritten = rewritten },
                    part);
}

typedef struct {
    SjNameChange change;
    gpointer data;
} HeadChange;

static char *change_head(const char *path, gpointer data)
{
    const HeadChange *head = data;
    g_autofree char *old_name = sj_address_head(path);
    const char *new_name = head->change(old_name, head->data);
    return new_name ? g_strconcat(new_name, path + strlen(old_name), nullptr) : nullptr;
}

void sj_change_names(SjDocument *document, SjElement *part, SjNameChange change, gpointer data)
{
    sj_change_paths(document, part, change_head, &(HeadChange){ change, data });
}

/* The values of a scenario's <set> or a <vary> mean what they would in the setting itself. */
static void rewrite_values(Renaming *renaming, SjElement *row, const SjSettingSpec *setting)
{
    if (!setting || !(SJ_KIND_IS_EXPRESSION(setting->kind) || setting->kind == SJ_KIND_BLOCK ||
                      setting->kind == SJ_KIND_TARGET))
        return;
    rewrite_text(renaming, row, sj_element_is(row, "vary") ? "values" : "value", true);
    rewrite_text(renaming, row, "base", true);
}

void sj_change_row_paths(SjDocument *document, const SjScenarioRow *row, SjPathChange change,
                         gpointer data)
{
    g_autoptr(GString) rewritten = g_string_new(nullptr);
    rewrite_values(&(Renaming){ document, change, data, nullptr, true, .rewritten = rewritten },
                   row->element, row->target.setting);
}

void sj_change_row_names(SjDocument *document, const SjScenarioRow *row, SjNameChange change,
                         gpointer data)
{
    sj_change_row_paths(document, row, change_head, &(HeadChange){ change, data });
}

typedef struct {
    GHashTable *elements;
    const SjElement *diagram;
    SjPathTurn change;
    gpointer data;
} Passage;

static char *change_if_through(const char *path, gpointer data)
{
    const Passage *passage = data;
    const SjElement *within = passage->diagram;
    for (const char *at = path; within; at++) {
        g_autofree char *name = sj_address_head(at);
        const SjElement *found = sj_diagram_find(within, name);
        if (!found && at == path)
            found = sj_diagram_find(within->parent, name);
        if (g_hash_table_contains(passage->elements, found)) {
            g_autofree char *before = g_strndup(path, (gsize)(at - path));
            return passage->change(passage->diagram, before, found, at + strlen(name),
                                   passage->data);
        }
        at += strlen(name);
        within = *at ? sj_block_definition(found) : nullptr;
    }
    return nullptr;
}

static void rewrite_scenario_row(Renaming *renaming, SjElement *row)
{
    Passage *passage = renaming->data;
    const SjElement *root = passage->diagram;
    const char *address = sj_block_given(row, "of");
    SjOverrideTarget target = {};
    bool found = address && sj_override_find(renaming->document, address, &target, nullptr);
    passage->diagram = target.element ? target.element->parent : root;
    rewrite_values(renaming, row, target.setting);
    passage->diagram = root;
    if (!found || target.element)
        rewrite_text(renaming, row, "of", false);
}

static void rewrite_diagram(Renaming *renaming, const SjElement *diagram)
{
    for (guint i = 0; i < diagram->n_children; i++) {
        ((Passage *)renaming->data)->diagram = diagram;
        if (sj_element_is_diagram(diagram->children[i]))
            rewrite_diagram(renaming, diagram->children[i]);
        else if (sj_element_is(diagram->children[i], "vary"))
            rewrite_scenario_row(renaming, diagram->children[i]);
        else
            rewrite_element(renaming, diagram->children[i]);
        for (guint k = 0; sj_element_is(diagram->children[i], "scenario") &&
                          k < diagram->children[i]->n_children;
             k++)
            rewrite_scenario_row(renaming, diagram->children[i]->children[k]);
    }
}

void sj_change_paths_through(SjDocument *document, const SjElement *element, SjPathTurn change,
                             gpointer data)
{
    g_autofree char *name = g_strdup(sj_element_name(element));
    g_autofree char *fault = sj_check_name(name);
    g_autoptr(GString) rewritten = g_string_new(nullptr);
    g_autoptr(GHashTable) elements = g_hash_table_new(nullptr, nullptr);
    g_hash_table_add(elements, sj_unconst(element));
    Passage passage = { elements, nullptr, change, data };
    rewrite_diagram(
        &(Renaming){ document, change_if_through, &passage, name, !fault, .rewritten = rewritten },
        sj_document_root(document));
}

void sj_change_paths_through_any(SjDocument *document, GHashTable *elements, SjPathTurn change,
                                 gpointer data)
{
    g_autoptr(GString) rewritten = g_string_new(nullptr);
    Passage passage = { elements, nullptr, change, data };
    rewrite_diagram(
        &(Renaming){ document, change_if_through, &passage, nullptr, true, .rewritten = rewritten },
        sj_document_root(document));
}

static char *put_name(const SjElement *diagram, const char *before, const SjElement *element,
                      const char *after, gpointer name)
{
    return g_strconcat(before, name, after, nullptr);
}

typedef struct {
    const SjElement *only; /* the definition in question; or nullptr for any that has the name */
    const char *name;
    const SjElement *found;
} Hiding;

static char *note_hiding(const SjElement *diagram, const char *before, const SjElement *element,
                         const char *after, gpointer data)
{
    Hiding *hiding = data;
    if (!*before && diagram->parent &&
        (hiding->only ? diagram == hiding->only
                      : sj_diagram_find(diagram, hiding->name) != nullptr))
        hiding->found = diagram;
    return nullptr;
}

/* A name in a definition hides the same one at the top level, and would take over its readers. */
static char *explain_hiding(SjDocument *document, const SjElement *element, const char *name)
{
    const SjElement *root = sj_document_root(document);
    bool is_inner = element->parent != root;
    const SjElement *hidden = is_inner ? sj_diagram_find(root, name) : element;
    Hiding hiding = { is_inner ? element->parent : nullptr, name };
    if (hidden && sj_element_count(root, "definition") > 0 && sj_element_owns_name(hidden))
        sj_change_paths_through(document, hidden, note_hiding, &hiding);
    if (!hiding.found)
        return nullptr;
    return g_strdup_printf("'%s' would then mean two things in the definition '%s'; choose another "
                           "name",
                           name, sj_definition_name(hiding.found));
}

static void keep_stream(SjDocument *document, SjElement *block, const char *new_name)
{
    const char *stream = sj_block_given(block, sj_stream_setting.name);
    if (!stream)
        stream = sj_element_name(block);
    sj_edit_set(document, block, sj_stream_setting.name,
                g_str_equal(stream, new_name) ? nullptr : stream);
}

/* A new group and its definition have one name, and keep it so until there is a second use. */
static void rename_namesake(SjDocument *document, const SjElement *block, const char *new_name)
{
    SjElement *definition = sj_block_definition(block);
    if (!definition || g_strcmp0(sj_definition_name(definition), sj_block_id(block)) != 0 ||
        sj_element_get(definition, "library"))
        return;
    g_autoptr(GPtrArray) uses = sj_definition_uses(definition);
    g_autofree char *fault = sj_check_definition_name(definition->parent, definition, new_name);
    if (uses->len == 1 && !fault)
        sj_rename_definition(document, definition, new_name);
}

char *sj_command_rename_refusal(SjDocument *document, const SjElement *element, const char *name)
{
    if (sj_element_is_diagram(element))
        return sj_check_definition_name(element->parent, element, name);
    char *fault = sj_check_name(name);
    const SjElement *holder = sj_diagram_find(element->parent, name);
    if (fault || holder == element)
        return fault;
    if (holder)
        return g_strdup_printf("'%s' already names a %s; choose another name", name, holder->name);
    fault = sj_check_inner_name(element, name);
    return fault ? fault : explain_hiding(document, element, name);
}

bool sj_command_rename(SjDocument *document, SjElement *element, const char *name, GError **error)
{
    g_autofree char *new_name = g_strstrip(g_strdup(name));
    g_autofree char *fault = sj_command_rename_refusal(document, element, new_name);
    if (fault) {
        g_set_error_literal(error, SJ_COMMAND_ERROR, SJ_COMMAND_ERROR_NAME, fault);
        return false;
    }

    if (sj_element_is_diagram(element)) {
        sj_rename_definition(document, element, new_name);
        return true;
    }
    if (sj_diagram_find(element->parent, new_name) == element)
        return true;
    bool is_block = sj_element_is(element, "block");
    sj_edit_begin(document, "Rename", nullptr);
    if (sj_element_owns_name(element)) {
        bool draws = is_block;
        if (sj_block_is_connector(element)) {
            sj_spell_out_wires_to(document, element, nullptr);
            draws = sj_text_draws(sj_element_get(element, "value"));
        }
        sj_change_paths_through(document, element, put_name, new_name);
        if (!is_block && sj_element_is_stand_in(element))
            draws = sj_rename_in_uses(document, element, new_name);
        if (draws)
            keep_stream(document, element, new_name);
    }
    if (is_block)
        rename_namesake(document, element, new_name);
    sj_edit_set(document, element, is_block ? "id" : "name", new_name);
    sj_edit_end(document);
    return true;
}

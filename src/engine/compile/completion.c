#include "engine/compile/completion.h"

#include "engine/plan.h"
#include "expr/functions.h"
#include "expr/lexer.h"
#include "model/definition.h"

#define ITEM "item."

typedef struct {
    SjCompletions *found;
    const SjElement *element;
    const SjSettingSpec *setting;
    const SjElement *diagram;
    bool in_result;
    char *typed;
} Search;

static bool begins_with(const char *name, const char *start)
{
    for (; *start; start = g_utf8_next_char(start), name = g_utf8_next_char(name))
        if (g_unichar_tolower(g_utf8_get_char(start)) != g_unichar_tolower(g_utf8_get_char(name)))
            return false;
    return true;
}

static void offer(const Search *search, const char *text, const char *title, const char *detail)
{
    GArray *list = search->found->list;
    if (!begins_with(text, search->typed))
        return;
    search->found->is_whole |= g_str_equal(text, search->typed);
    if (list->len == SJ_MOST_COMPLETIONS)
        return;
    for (guint i = 0; i < list->len; i++)
        if (g_str_equal(g_array_index(list, SjCompletion, i).text, text))
            return;
    SjCompletion completion = { g_strdup(text), g_strdup(title ? title : text), g_strdup(detail) };
    g_array_append_val(list, completion);
}

static bool may_read(const Search *search, const SjResultSpec *result, const SjElement *block)
{
    return (search->in_result || result->kind == SJ_COUNTER || result->kind == SJ_LEVEL) &&
           (!block || sj_block_applies(block, result->applies));
}

static void offer_results(const Search *search, const char *owner, const SjResultSpec *results,
                          const SjElement *block)
{
    for (const SjResultSpec *result = results; result && result->name; result++) {
        guint end = search->in_result ? SJ_STATISTIC_ASKED : SJ_STATISTIC_VALUE + 1;
        for (guint i = 0; may_read(search, result, block) && i < end; i++) {
            g_autofree char *address =
                g_strjoin(".", owner, result->name, sj_statistic_names[i], nullptr);
            if (sj_result_has_statistic(result->kind, i))
                offer(search, address, nullptr, result->title);
        }
    }
}

/* `path` leads through uses to the block's diagram, as "ward2." does. */
static void offer_block(const Search *search, const char *path, const SjElement *block)
{
    g_autofree char *id = g_strconcat(path, sj_block_id(block), nullptr);
    if (!sj_block_type(block) || !begins_with(id, search->typed))
        return;
    const char *label = sj_element_get(block, "label");
    const char *detail = label ? label : sj_block_type(block)->title;
    g_autofree char *opening = g_strconcat(id, ".", nullptr);
    const SjResultSpec *result = sj_block_results(block);
    while (result && result->name && !may_read(search, result, block))
        result++;
    if (sj_block_has_live_output(block, "value"))
        offer(search, id, nullptr, detail);
    else if ((result && result->name) || sj_block_definition(block))
        offer(search, opening, id, detail);
}

static void offer_mention(const char *name, guint start, guint length, gpointer search)
{
    if (g_str_has_prefix(name, ITEM) && sj_name_is_valid(name + strlen(ITEM)))
        offer(search, name, nullptr, "Attribute");
}

/* An attribute exists by being mentioned, anywhere but in the text that is being typed. */
static void offer_attributes(Search *search, const SjElement *element)
{
    const SjTableSpec *table = sj_row_table(element);
    for (guint i = 0; i < element->n_attributes; i++) {
        const SjAttribute *each = &element->attributes[i];
        if (element == search->element && g_str_equal(each->name, search->setting->name))
            continue;
        if (table && table->other_columns && !sj_settings_find(table->columns, each->name)) {
            g_autofree char *name = g_strconcat(ITEM, each->name, nullptr);
            offer(search, name, nullptr, "Attribute");
        } else if (strstr(each->value, ITEM)) {
            sj_expr_each_name(each->value, offer_mention, search);
        }
    }
    for (guint i = 0; i < element->n_children; i++)
        offer_attributes(search, element->children[i]);
}

static bool runs_live(const Search *search)
{
    return !(search->setting->flags & SJ_SETTING_ONCE);
}

static void offer_parts(const Search *search, const char *path, const SjElement *diagram)
{
    for (guint i = 0; i < diagram->n_children; i++) {
        const SjElement *child = diagram->children[i];
        bool is_parameter = sj_element_is(child, "parameter");
        if (sj_element_is(child, "block")) {
            if (runs_live(search))
                offer_block(search, path, child);
        } else if (sj_element_name(child) && child != search->element &&
                   (is_parameter || search->in_result)) {
            g_autofree char *name = g_strconcat(path, sj_element_name(child), nullptr);
            offer(search, name, nullptr, is_parameter ? "Parameter" : "Result formula");
        }
    }
}

/* What lies within `block`, whose address is the first `length` bytes typed, before a dot. */
static void offer_within(const Search *search, const SjElement *block, gsize length)
{
    const SjElement *definition = sj_block_definition(block);
    const char *next = search->typed + length + 1, *dot = strchr(next, '.');
    g_autofree char *path = g_strndup(search->typed, length + (definition != nullptr));
    if (!definition) {
        offer_results(search, path, sj_block_results(block), block);
    } else if (!dot) {
        offer_parts(search, path, definition);
    } else {
        g_autofree char *name = g_strndup(next, (gsize)(dot - next));
        const SjElement *inner = sj_diagram_find(definition, name);
        if (sj_element_is(inner, "block"))
            offer_within(search, inner, (gsize)(dot - search->typed));
    }
}

static void offer_members(Search *search, const char *owner)
{
    const char *rest;
    const SjElement *block = sj_diagram_resolve(search->diagram, owner, &rest);
    bool is_target = search->setting->kind == SJ_KIND_TARGET;
    if (g_str_equal(owner, "item") && (is_target || (search->setting->flags & SJ_SETTING_ITEM))) {
        offer_attributes(search, sj_element_top(search->diagram));
        if (is_target)
            return;
        offer(search, "item.age", nullptr, "The time since it was made");
        offer(search, "item.number", nullptr, "From 1, in the order made");
        offer(search, "item.family", nullptr, "The number of its original");
    } else if (is_target || !runs_live(search)) {
        return;
    } else if (g_str_equal(owner, sj_model_type.name)) {
        offer_results(search, owner, sj_model_type.results, nullptr);
    } else if (sj_element_is(block, "block")) {
        offer_within(search, block, strlen(owner));
    }
}

static void offer_targets(const Search *search)
{
    offer(search, ITEM, "item", "An attribute of the item");
    for (guint i = 0; i < search->diagram->n_children; i++) {
        const SjElement *child = search->diagram->children[i];
        if (g_strcmp0(sj_element_get(child, "type"), "variable") == 0)
            offer_block(search, "", child);
    }
}

static void offer_functions(const Search *search, bool draws)
{
    for (guint i = 0; i < sj_function_count(); i++) {
        const SjFunction *function = sj_function_at(i);
        g_autofree char *opening = g_strconcat(function->name, "(", nullptr);
        if (function->draws == draws)
            offer(search, opening, function->signature, function->help);
    }
}

static void offer_names(const Search *search)
{
    if (search->setting->flags & SJ_SETTING_ITEM)
        offer(search, ITEM, "item", "The item and its attributes");
    offer_parts(search, "", search->diagram);
    if (search->diagram->parent)
        offer_parts(search, "", sj_element_top(search->diagram));
    /* Draws first: whoever types `exp` for a time means `exponential`. */
    if (sj_setting_may_draw(search->element, search->setting))
        offer_functions(search, true);
    offer_functions(search, false);
    if (runs_live(search))
        offer(search, "model.", "model", "The model as a whole");
    if (runs_live(search) && !search->in_result)
        offer(search, "time", nullptr, "The clock");
    offer(search, "true", nullptr, "1");
    offer(search, "false", nullptr, "0");
    offer(search, "unlimited", nullptr, "More than any number");
}

/* Not within a text, nor where a unit or an operator such as `and` is due. */
static bool expects_value(const char *text, guint start)
{
    g_autofree char *before = g_strndup(text, start);
    SjTokenKind last = SJ_TOKEN_OPEN;
    for (SjToken token = sj_token_next(before, 0); token.kind != SJ_TOKEN_END;
         token = sj_token_next(before, token.end))
        last = token.kind;
    return last == SJ_TOKEN_OPEN || last == SJ_TOKEN_OPEN_KEYS || last == SJ_TOKEN_COMMA ||
           last == SJ_TOKEN_OPERATOR;
}

static void clear_completion(gpointer data)
{
    SjCompletion *completion = data;
    g_free(completion->text);
    g_free(completion->title);
    g_free(completion->detail);
}

static SjCompletions *new_completions(guint start, guint end)
{
    SjCompletions *found = g_new(SjCompletions, 1);
    *found = (SjCompletions){ start, end, false, g_array_new(false, false, sizeof(SjCompletion)) };
    g_array_set_clear_func(found->list, clear_completion);
    return found;
}

static SjCompletions *complete(const SjElement *element, const SjElement *diagram, bool in_result,
                               const SjSettingSpec *setting, const char *text, guint cursor)
{
    const char *start = text + cursor, *end = start;
    while (start > text &&
           (start[-1] == '.' || sj_name_has_char(g_utf8_get_char(g_utf8_prev_char(start)))))
        start = g_utf8_prev_char(start);
    while (*end && sj_name_has_char(g_utf8_get_char(end)))
        end = g_utf8_next_char(end);

    SjCompletions *found = new_completions((guint)(start - text), (guint)(end - text));
    g_autofree char *typed = g_strndup(start, cursor - found->start);
    Search search = { found, element, setting, diagram, in_result, typed };
    g_autofree char *owner = g_strndup(typed, strcspn(typed, "."));
    if (!expects_value(text, found->start) || (*typed && !sj_name_is_valid(owner)))
        return found;
    if (strchr(typed, '.'))
        offer_members(&search, owner);
    else if (setting->kind == SJ_KIND_TARGET)
        offer_targets(&search);
    else
        offer_names(&search);
    return found;
}

SjCompletions *sj_complete(const SjElement *element, const SjSettingSpec *setting, const char *text,
                           guint cursor)
{
    return complete(element, sj_element_diagram(element), sj_element_is(element, "result"), setting,
                    text, cursor);
}

SjCompletions *sj_complete_result(const SjElement *root, const char *text, guint cursor)
{
    return complete(root, root, true, sj_settings_find(sj_result_settings, "value"), text, cursor);
}

static void offer_settings(const Search *search, const char *path, const SjSettingSpec *settings,
                           const SjElement *block)
{
    for (const SjSettingSpec *each = settings; each && each->name; each++) {
        g_autofree char *address = g_strconcat(path, each->name, nullptr);
        if (!block || sj_block_applies(block, each->applies))
            offer(search, address, nullptr, each->title);
    }
}

SjCompletions *sj_complete_override(const SjElement *root, const char *text)
{
    g_autofree char *typed = g_strdup(text);
    Search search = { new_completions(0, (guint)strlen(text)), .typed = typed };
    const char *dot = strrchr(text, '.');
    g_autofree char *path = g_strndup(text, dot ? (gsize)(dot - text) + 1 : 0);
    g_autofree char *owner = g_strndup(text, dot ? (gsize)(dot - text) : 0);
    const SjElement *block = dot ? sj_diagram_find(root, owner) : nullptr;
    if (sj_element_is(block, "block"))
        offer_settings(&search, path, sj_block_settings(block), block);
    const SjElement *diagram = dot ? sj_block_definition(block) : root;
    for (guint i = 0; diagram && i < diagram->n_children; i++) {
        const SjElement *child = diagram->children[i];
        g_autofree char *name = g_strconcat(path, sj_element_name(child), nullptr);
        g_autofree char *opening = g_strconcat(name, ".", nullptr);
        if (sj_element_is(child, "parameter"))
            offer(&search, name, nullptr, "Parameter");
        else if (sj_block_type(child))
            offer(&search, opening, name, sj_block_type(child)->title);
    }
    if (dot)
        offer_settings(&search, "run.", sj_run_settings, nullptr);
    else
        offer(&search, "run.", "run", "The run's settings");
    return search.found;
}

void sj_completions_free(SjCompletions *completions)
{
    g_array_unref(completions->list);
    g_free(completions);
}

/* The elements of a model, and their names. */
#include "base/number.h"
#include "expr/expr.h"
#include "model/alike.h"
#include "model/bends.h"
#include "model/check-private.h"
#include "model/element-private.h"
#include "model/optim.h"
#include "model/plugins.h"
#include "model/scenario.h"
#include "model/script.h"

#include <string.h>

constexpr int MOST_NAMES_OFFERED = 1000000;
constexpr int MOST_NAMES_LISTED = 24;

void sj_checker_report(SjChecker *checker, SjPlace place, const char *code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    sj_diagnostics_add(checker->diagnostics, SJ_ERROR, code, &place, "%s", message);
}

char *sj_checker_hint(SjChecker *checker, const char *name, const char *kind, const char *type,
                      const char *cure)
{
    SjNearest nearest = { .name = name };
    if (checker->names_offered < MOST_NAMES_OFFERED) {
        checker->names_offered += checker->diagram->n_children;
        sj_diagram_offer_names(checker->diagram, kind, type, &nearest);
    }
    return nearest.best ? sj_nearest_hint(&nearest) : g_strconcat("; ", cure, nullptr);
}

void sj_names_add(GPtrArray *names, const char *name)
{
    g_ptr_array_add(names, sj_unconst(name));
}

char *sj_hint_or_list(const char *name, const GPtrArray *names, const char *introduction)
{
    SjNearest nearest = { .name = name };
    for (guint i = 0; i < names->len; i++)
        sj_nearest_offer(&nearest, names->pdata[i]);
    if (nearest.best)
        return sj_nearest_hint(&nearest);
    if (names->len == 0)
        return g_strdup("; remove it");
    GString *text = g_string_new(nullptr);
    g_string_printf(text, "; %s ", introduction);
    for (guint i = 0; i < MIN(names->len, MOST_NAMES_LISTED); i++) {
        const char *separator = i + 1 == names->len ? " or " : ", ";
        g_string_append_printf(text, "%s%s", i ? separator : "", (const char *)names->pdata[i]);
    }
    if (names->len > MOST_NAMES_LISTED)
        g_string_append(text, " and so on");
    return g_string_free(text, false);
}

char *sj_check_name(const char *name)
{
    if (sj_text_is_blank(name))
        return g_strdup("a name is needed; use letters, digits and _");
    if (!sj_name_is_valid(name))
        return g_strdup_printf("'%s' cannot be a name; use only letters, digits and _, in a way "
                               "that cannot be read as a number",
                               name);
    if (sj_names_equal(name, "model") || sj_names_equal(name, "item") ||
        sj_names_equal(name, "time") || sj_expr_is_keyword(name))
        return g_strdup_printf("'%s' has a meaning of its own in expressions; choose another name",
                               name);
    return nullptr;
}

static void check_name(SjChecker *checker, const SjElement *element, const char *attribute)
{
    const char *name = sj_element_name(element);
    g_autofree char *fault = sj_check_name(name);
    if (!fault && checker->diagram->parent)
        fault = sj_check_inner_name(element, name);
    if (fault) {
        sj_checker_report(checker, sj_place_of(element, attribute), "bad-name", "%s", fault);
        return;
    }
    const SjElement *first = sj_diagram_find(checker->diagram, name);
    if (first == element)
        return;
    g_autofree char *where = first->line ? g_strdup_printf(" on line %u", first->line) : nullptr;
    sj_checker_report(checker, sj_place_of(element, attribute), "duplicate-name",
                      "'%s' already names a %s%s; rename one of them", name, first->name,
                      where ? where : "");
}

static bool can_hold(const SjElement *diagram, const char *part)
{
    return sj_element_is_diagram(diagram) && sj_diagram_part(part) &&
           !(diagram->parent && sj_part_is_for_model(part));
}

/* For a child that its parent cannot hold. Comments are welcome anywhere. */
static void report_stray(SjChecker *checker, const SjElement *child)
{
    const SjElement *parent = child->parent;
    SjPlace place = sj_place_of(child, nullptr);
    place.table = nullptr;
    if (sj_element_is(child, SJ_TEXT_NODE) && !sj_text_is_blank(child->text))
        sj_checker_report(checker, place, "stray-text",
                          "<%s> cannot hold the text '%.40s'; move it to a <note> or a comment",
                          parent->name, child->text);
    if (child->name[0] == '#')
        return;

    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const SjPartSpec *part = sj_diagram_parts; part->name; part++) {
        if (can_hold(parent, part->name))
            sj_names_add(names, part->name);
    }
    for (const SjTableSpec *table = sj_block_tables(parent); table && table->name; table++)
        sj_names_add(names, table->name);
    if (sj_block_type(parent) && sj_block_type(parent)->language)
        sj_names_add(names, SJ_SCRIPT);
    const SjPartSpec *holder = sj_diagram_part(parent->name);
    if (holder && holder->rows)
        sj_names_add(names, holder->rows->name);
    g_autofree char *hint = nullptr;
    if (sj_element_is_diagram(parent) && sj_type_find(parent, child->name))
        hint = g_strdup_printf("; write <block type=\"%s\">", child->name);
    else if (sj_element_setting(parent, child->name))
        hint = g_strdup_printf("; write it as an attribute, %s=\"…\"", child->name);
    else if (parent->parent && sj_diagram_part(child->name))
        hint = g_strdup("; it belongs directly in <model>");
    else
        hint = sj_hint_or_list(child->name, names, "it can hold");
    const SjBlockType *type = sj_block_type(parent);
    sj_checker_report(checker, place, "unknown-element", "%s%s%s cannot hold <%s>%s",
                      type ? "this " : "<", type ? type->name : parent->name, type ? " block" : ">",
                      child->name, hint);
}

static void check_is_empty(SjChecker *checker, const SjElement *element)
{
    for (guint i = 0; i < element->n_children; i++)
        report_stray(checker, element->children[i]);
    if (element->n_children == 0 && !sj_text_is_blank(element->text))
        sj_checker_report(checker, sj_place_of(element, nullptr), "stray-text",
                          "<%s> cannot hold the text '%.40s'; write values as attributes",
                          element->name, element->text);
}

static void check_table(SjChecker *checker, const SjElement *block, const SjTableSpec *table)
{
    guint count = sj_element_count(block, table->name);
    const char *title = sj_block_table_title(block, table->name);
    if (sj_block_applies(block, table->applies)) {
        bool has_file = table->file && sj_block_given(block, table->file);
        if (has_file && count > 0)
            sj_checker_report(checker, sj_place_of(block, table->file), "conflict",
                              "the table '%s' has rows too; clear the file or remove the rows",
                              title);
        else if (!has_file && count < table->least_rows)
            sj_checker_report(checker, sj_place_of(block, table->name), "missing-row",
                              "the table '%s' needs at least %u row%s, but has %u; add %u", title,
                              table->least_rows, table->least_rows == 1 ? "" : "s", count,
                              table->least_rows - count);
    } else if (count > 0) {
        g_autofree char *reason = sj_block_explain(block, table->applies);
        sj_checker_report(checker, sj_place_of(sj_element_child(block, table->name, 0), nullptr),
                          "not-applicable", "the table '%s' %s; change that, or remove its rows",
                          title, reason);
    }
}

static void report_type(SjChecker *checker, const SjElement *block)
{
    guint count;
    const SjBlockType *const *types = sj_registry_types(&count);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < count; i++)
        sj_names_add(names, types[i]->name);
    g_autoptr(GPtrArray) own = nullptr;
    if (checker->names_offered < MOST_NAMES_OFFERED) {
        checker->names_offered += sj_element_top(block)->n_children + checker->diagram->n_children;
        own = sj_diagram_own_types(checker->diagram);
    }
    for (guint i = 0; own && i < own->len; i++)
        sj_names_add(names, ((const SjBlockType *)own->pdata[i])->name);
    const char *type = sj_block_given(block, "type");
    g_autofree char *folder = sj_plugins_folder();
    g_autofree char *shown = g_filename_display_name(folder);
    g_autofree char *lead = g_strdup_printf("put the plug-in that has it in %s, or choose", shown);
    g_autofree char *hint = sj_hint_or_list(type, names, type ? lead : "choose");
    if (type)
        sj_checker_report(checker, sj_place_of(block, "type"), "unknown-type",
                          "there is no block type '%s'%s%s", type, hint,
                          g_str_has_suffix(hint, "?") ? " If not, a plug-in is missing" : "");
    else
        sj_checker_report(checker, sj_place_of(block, "type"), "missing-setting",
                          "the block has no type%s", hint);
}

static void check_coordinate(SjChecker *checker, const SjElement *block, const char *name)
{
    const char *text = sj_element_get(block, name);
    double number;
    if (text && !sj_text_is_blank(text) && !sj_number_parse(text, &number))
        sj_checker_report(checker, sj_place_of(block, name), "bad-value",
                          "'%s' is not a position; write a number such as 120", text);
}

static void check_content(SjChecker *checker, const SjElement *block)
{
    const SjBlockType *type = sj_block_type(block);
    if (!type) {
        report_type(checker, block);
        return;
    }
    guint line;
    const char *fault = sj_script_fault(type, &line);
    if (fault)
        sj_checker_report(checker, sj_script_place(block, line), "script", "line %u: %s", line,
                          fault);
    else
        sj_check_settings(checker, block);
    if (type->family == SJ_FAMILY_HIERARCHY)
        sj_check_hierarchical_block(checker, block);
    for (const SjTableSpec *table = type->tables; table && table->name; table++) {
        bool can_be_wrong = block->n_children > 0 || table->least_rows > 0;
        if (can_be_wrong && sj_block_is_understood(block))
            check_table(checker, block, table);
    }
    for (guint i = 0; i < block->n_children; i++) {
        const SjElement *row = block->children[i];
        const SjTableSpec *table = sj_row_table(row);
        if (sj_element_is_script(row)) {
            sj_check_script(checker, row);
        } else if (!table) {
            report_stray(checker, row);
        } else if (sj_block_applies(block, table->applies)) {
            sj_check_settings(checker, row);
            check_is_empty(checker, row);
        }
    }
}

static void check_block(SjChecker *checker, const SjElement *block, SjAlikes *alikes)
{
    check_name(checker, block, "id");
    check_coordinate(checker, block, "x");
    check_coordinate(checker, block, "y");
    gconstpointer *sound = sj_alikes_note(alikes, block);
    if (*sound)
        return;
    guint n_found = checker->diagnostics->len;
    check_content(checker, block);
    *sound = checker->diagnostics->len == n_found ? block : nullptr;
}

static void check_bends(SjChecker *checker, const SjElement *wire)
{
    if (!sj_element_get(wire, "bends"))
        return;
    g_autoptr(GArray) bends = g_array_new(false, false, sizeof(double));
    if (!sj_wire_bends(wire, bends))
        sj_checker_report(checker, sj_place_of(wire, "bends"), "bad-value",
                          "bends are at most %d numbers with spaces between; straighten the wire",
                          SJ_MOST_BENDS);
}

static void check_rows(SjChecker *checker, const SjElement *part, const SjTableSpec *rows)
{
    for (guint i = 0; i < part->n_children; i++) {
        if (sj_element_is(part->children[i], rows->name)) {
            sj_check_settings(checker, part->children[i]);
            check_is_empty(checker, part->children[i]);
        } else {
            report_stray(checker, part->children[i]);
        }
    }
}

static void check_part(SjChecker *checker, const SjElement *part)
{
    sj_check_settings(checker, part);
    static const char *const lengths[] = { "x", "y", "width", "height" };
    const SjPartSpec *spec = sj_diagram_part(part->name);
    for (guint i = 0; i < G_N_ELEMENTS(lengths); i++)
        if (sj_settings_find(spec->settings, lengths[i]))
            check_coordinate(checker, part, lengths[i]);
    if (sj_element_is(part, "note")) {
        for (guint i = 0; i < part->n_children; i++) {
            if (part->children[i]->name[0] != '#')
                sj_checker_report(checker, sj_place_of(part->children[i], nullptr),
                                  "unknown-element",
                                  "a note is plain text and cannot hold <%s>; write '<' as &lt;",
                                  part->children[i]->name);
        }
        return;
    }
    if (spec->rows)
        check_rows(checker, part, spec->rows);
    else
        check_is_empty(checker, part);
    if (sj_element_is(part, "parameter") || sj_element_is(part, "result"))
        check_name(checker, part, "name");
    else if (sj_element_is(part, "wire"))
        check_bends(checker, part);
    else if (sj_element_is(part, "expect"))
        sj_check_expectation(checker, part);
    else if (sj_element_is(part, "run") && sj_element_ordinal(part) > 0)
        sj_checker_report(checker, sj_place_of(part, nullptr), "duplicate-element",
                          "a model has only one <run>; move these settings to the first");
}

static void check_format(SjChecker *checker, const SjElement *root)
{
    const char *format = sj_block_given(root, "format");
    double version;
    if (!format)
        sj_checker_report(checker, sj_place_of(root, "format"), "missing-setting",
                          "the model does not state its format; write <model format=\"%d\">",
                          SJ_FORMAT_VERSION);
    else if (!sj_number_parse(format, &version) || version != SJ_FORMAT_VERSION)
        sj_checker_report(checker, sj_place_of(root, "format"), "bad-value",
                          "there is no format '%s'; write format=\"%d\"", format,
                          SJ_FORMAT_VERSION);
}

void sj_check_structure(const SjDocument *document, SjDiagnostics *diagnostics)
{
    SjChecker checker = { sj_document_root(document), diagnostics };
    check_format(&checker, checker.diagram);
    sj_check_diagram(&checker);
    sj_check_definitions(&checker);
    sj_scenarios_check(document, diagnostics);
    if (sj_document_has_problem(document)) {
        /* No run depends on it, so its mistakes stop none. */
        g_autoptr(SjProblem) problem = sj_problem_read(document, SJ_WARNING, diagnostics);
    }
}

void sj_check_diagram(SjChecker *checker)
{
    const SjElement *diagram = checker->diagram;
    SjAlikes alikes = {};
    sj_check_settings(checker, diagram);
    for (guint i = 0; i < diagram->n_children; i++) {
        const SjElement *child = diagram->children[i];
        if (sj_element_is(child, "block"))
            check_block(checker, child, &alikes);
        else if (!can_hold(diagram, child->name))
            report_stray(checker, child);
        else if (!sj_element_is_diagram(child))
            check_part(checker, child);
    }
    sj_check_wires(checker);
}

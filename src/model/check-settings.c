/* The attributes of one element, against its descriptor. */
#include "base/number.h"
#include "model/check-private.h"
#include "model/script.h"

#include <string.h>

static bool is_choice(const SjSettingSpec *setting, const char *text)
{
    for (const SjChoice *choice = setting->choices; choice && choice->name; choice++) {
        if (g_str_equal(choice->name, text))
            return true;
    }
    return false;
}

char *sj_check_choice(const SjSettingSpec *setting, const char *text)
{
    if (is_choice(setting, text))
        return nullptr;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const SjChoice *choice = setting->choices; choice && choice->name; choice++)
        sj_names_add(names, choice->name);
    g_autofree char *hint = sj_hint_or_list(text, names, "choose");
    return g_strdup_printf("'%s' is not one of the choices%s", text, hint);
}

bool sj_block_is_understood(const SjElement *block)
{
    const SjBlockType *type = sj_block_type(block);
    for (const SjSettingSpec *each = type ? type->settings : nullptr; each && each->name; each++) {
        if (each->kind != SJ_KIND_CHOICE)
            continue;
        const char *text = sj_block_given(block, each->name);
        if (text ? !is_choice(each, text) : (each->flags & SJ_SETTING_REQUIRED) && !each->applies)
            return false;
    }
    return type && !sj_script_fault(type, nullptr);
}

/* Attributes that speak to XML tools, not to us. */
static bool is_for_xml(const char *name)
{
    return g_str_equal(name, "xmlns") || g_str_has_prefix(name, "xmlns:") ||
           g_str_has_prefix(name, "xml:") || g_str_has_prefix(name, "xsi:");
}

static void add_setting_names(GPtrArray *names, const SjSettingSpec *settings)
{
    for (const SjSettingSpec *setting = settings; setting && setting->name; setting++)
        sj_names_add(names, setting->name);
}

static char *describe_unknown_setting(const SjElement *element, const char *name)
{
    const SjBlockType *type = sj_block_type(element);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    add_setting_names(names, sj_element_settings(element));
    if (!type) {
        g_autofree char *hint = sj_hint_or_list(name, names, "it takes");
        return g_strdup_printf("<%s> has no %s '%s'%s", element->name,
                               sj_row_table(element) ? "column" : "setting", name, hint);
    }
    SjNearest common = { .name = name };
    for (const SjSettingSpec *setting = sj_common_settings; setting->name; setting++)
        sj_nearest_offer(&common, setting->name);
    sj_nearest_offer(&common, sj_stream_setting.name);
    sj_nearest_offer(&common, sj_block_type_is_live(type) ? sj_check_setting.name : nullptr);
    if (common.best)
        sj_names_add(names, common.best);
    g_autofree char *hint = sj_hint_or_list(name, names, "it takes");
    return g_strdup_printf("this %s block has no setting '%s'%s", type->name, name, hint);
}

char *sj_check_setting_name(const SjElement *element, const char *name)
{
    if (sj_element_is(element, "block") &&
        (sj_settings_find(sj_common_settings, name) || g_str_equal(name, sj_stream_setting.name)))
        return nullptr;
    if (sj_element_setting(element, name) ||
        (g_str_equal(name, sj_stream_setting.name) && sj_element_is_stand_in(element)) ||
        (g_str_equal(name, sj_order_setting.name) && sj_block_definition(element)))
        return nullptr;
    const SjTableSpec *table = sj_row_table(element);
    if (!table || !table->other_columns)
        return describe_unknown_setting(element, name);
    if (sj_name_is_valid(name) && sj_attribute_name_is_valid(name))
        return nullptr;
    return g_strdup_printf("'%s' cannot name a column; begin with a letter, and use only letters, "
                           "digits and _",
                           name);
}

static void check_reference(SjChecker *checker, const SjElement *element,
                            const SjSettingSpec *setting, const char *name, const char *type)
{
    const char *rest;
    const SjElement *found = sj_diagram_resolve(checker->diagram, name, &rest);
    if (sj_element_is_stand_in(found))
        return;
    found = rest ? nullptr : found;
    const SjBlockType *found_type = sj_block_type(found);
    if (sj_element_is(found, "block") &&
        (!found_type || !type || g_str_equal(found_type->name, type)))
        return;
    const char *wanted = type ? type : "block";
    g_autofree char *cure =
        setting->kind == SJ_KIND_TARGET
            ? g_strdup_printf("add one, or write item.%s for an attribute", name)
            : g_strdup_printf("add a %s, or name one that exists", wanted);
    SjPlace place = sj_place_of(element, setting->name);
    if (found) {
        sj_checker_report(checker, place, "bad-value",
                          "'%s' is not a %s but of the kind '%s'; name a %s here", name, wanted,
                          found_type ? found_type->name : found->name, wanted);
        return;
    }
    g_autofree char *hint = sj_checker_hint(checker, name, "block", type, cure);
    sj_checker_report(checker, place, "unknown-name", "there is no %s '%s'%s", wanted, name, hint);
}

static void check_target(SjChecker *checker, const SjElement *element, const SjSettingSpec *setting,
                         const char *text)
{
    static const char *const built_in[] = { "item.number",  "item.age",
                                            "item.family",  "item.own_number",
                                            "item.own_age", "item.own_family",
                                            nullptr };
    const char *rest;
    const SjElement *found = sj_diagram_resolve(checker->diagram, text, &rest);
    if (g_strv_contains(built_in, text))
        sj_checker_report(checker, sj_place_of(element, setting->name), "bad-name",
                          "%s is kept by the run and cannot be assigned; choose another name",
                          text);
    else if (strchr(text, '.') ? found && (!rest || sj_element_is_stand_in(found))
                               : sj_name_is_valid(text))
        check_reference(checker, element, setting, text, "variable");
    else if (!sj_name_is_valid(g_str_has_prefix(text, "item.") ? text + strlen("item.") : text))
        sj_checker_report(checker, sj_place_of(element, setting->name), "bad-name",
                          "'%s' cannot be assigned; write item.NAME, with letters, digits and _, "
                          "or the name of a variable",
                          text);
}

static void check_value(SjChecker *checker, const SjElement *element, const SjSettingSpec *setting,
                        const char *text)
{
    if (setting->kind == SJ_KIND_CHOICE) {
        g_autofree char *fault = sj_check_choice(setting, text);
        if (fault)
            sj_checker_report(checker, sj_place_of(element, setting->name), "bad-value", "%s",
                              fault);
    } else if (setting->kind == SJ_KIND_BLOCK) {
        check_reference(checker, element, setting, text, setting->block_type);
    } else if (setting->kind == SJ_KIND_TARGET) {
        check_target(checker, element, setting, text);
    }
}

static void report_missing(SjChecker *checker, const SjElement *element,
                           const SjSettingSpec *setting)
{
    g_autoptr(GString) message = g_string_new(nullptr);
    g_string_printf(message, "'%s' is missing", setting->name);
    if (setting->help && *setting->help) {
        g_string_append_printf(message, " (%c%s", g_ascii_tolower(*setting->help),
                               setting->help + 1);
        g_string_truncate(message, message->len - (g_str_has_suffix(message->str, ".") ? 1 : 0));
        g_string_append_c(message, ')');
    }
    g_string_append(message, "; fill it in");
    g_autofree char *alternatives = sj_block_alternatives(element, setting->applies);
    if (alternatives)
        g_string_append_printf(message, ", or give %s instead", alternatives);
    sj_checker_report(checker, sj_place_of(element, setting->name), "missing-setting", "%s",
                      message->str);
}

/* Names and the format have messages of their own, and a definition's parameter needs no default.
 */
static bool is_checked_elsewhere(const SjElement *element, const SjSettingSpec *setting)
{
    return sj_element_is_diagram(element) ||
           (sj_element_is(element, "parameter") && sj_element_is_stand_in(element)) ||
           setting == sj_parameter_settings || setting == sj_result_settings;
}

/* Whether it applies cannot be told while a choice of its block is wrong. */
static bool is_in_doubt(const SjElement *owner, const SjSettingSpec *setting)
{
    return setting->applies && setting->kind != SJ_KIND_CHOICE && sj_element_is(owner, "block") &&
           !sj_block_is_understood(owner);
}

void sj_check_settings(SjChecker *checker, const SjElement *element)
{
    const SjSettingSpec *settings = sj_element_settings(element);
    for (guint i = 0; i < element->n_attributes; i++) {
        const char *name = element->attributes[i].name;
        if (sj_settings_find(settings, name))
            continue;
        g_autofree char *fault = sj_check_setting_name(element, name);
        if (fault && !is_for_xml(name))
            sj_checker_report(checker, sj_place_of(element, name), "unknown-setting", "%s", fault);
    }

    const SjElement *owner = sj_row_table(element) ? element->parent : element;
    for (const SjSettingSpec *each = settings; each && each->name; each++) {
        const char *text = sj_element_get(element, each->name);
        bool is_written = text && !sj_text_is_blank(text);
        if (!is_written && !(each->flags & SJ_SETTING_REQUIRED))
            continue;
        bool applies = sj_block_applies(owner, each->applies);
        if ((!applies && !is_written) || is_in_doubt(owner, each))
            continue;
        if (!applies) {
            g_autofree char *reason = sj_block_explain(owner, each->applies);
            sj_checker_report(checker, sj_place_of(element, each->name), "not-applicable",
                              "'%s' %s; change that, or remove it", each->name, reason);
        } else if (is_written) {
            check_value(checker, element, each, text);
        } else if (!sj_block_setting_wire(element, each->name) &&
                   !is_checked_elsewhere(element, each)) {
            report_missing(checker, element, each);
        }
    }
    const char *check = sj_element_get(element, sj_check_setting.name);
    if (!sj_text_is_blank(check) &&
        sj_element_setting(element, sj_check_setting.name) == &sj_check_setting)
        check_value(checker, element, &sj_check_setting, check);
}

static void check_exits(SjChecker *checker, const SjElement *expect, const char *text)
{
    g_auto(GStrv) entries = g_strsplit_set(text, " \t\r\n", -1);
    for (char **entry = entries; *entry; entry++) {
        g_auto(GStrv) halves = g_strsplit(*entry, "@", 2);
        double time;
        if (halves[0] &&
            !(halves[1] && sj_number_parse(halves[1], &time) && time >= 0 &&
              g_ascii_string_to_unsigned(halves[0], 10, 1, G_MAXUINT64, nullptr, nullptr))) {
            sj_checker_report(checker, sj_place_of(expect, "exits"), "bad-value",
                              "'%s' is not an exit; write item number @ time, as in 2@4.5 1@6",
                              *entry);
            return;
        }
    }
}

void sj_check_expectation(SjChecker *checker, const SjElement *expect)
{
    /* An empty `exits` expects that no item exits. */
    const char *exits = sj_element_get(expect, "exits");
    int subjects = (exits != nullptr) + (sj_block_given(expect, "result") != nullptr) +
                   (sj_block_given(expect, "warning") != nullptr) +
                   (sj_block_given(expect, "error") != nullptr);
    if (subjects != 1)
        sj_checker_report(checker, sj_place_of(expect, nullptr), "bad-expect",
                          "an <expect> states exactly one of result, exits, warning and error; %s",
                          subjects ? "give each its own" : "add one");
    if (exits)
        check_exits(checker, expect, exits);

    const char *value = sj_block_given(expect, "value"), *within = sj_block_given(expect, "within");
    double number;
    if (value && !g_str_equal(value, "none") && !sj_number_parse(value, &number))
        sj_checker_report(checker, sj_place_of(expect, "value"), "bad-value",
                          "'%s' cannot be expected; write a number such as 2.5, or none", value);
    if (within && !(sj_number_parse(within, &number) && number >= 0))
        sj_checker_report(checker, sj_place_of(expect, "within"), "bad-value",
                          "'%s' is not a tolerance; write a number from 0, such as 0.01", within);
}

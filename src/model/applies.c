/* The little language of a descriptor's `applies`. */
#include "model/block.h"
#include "model/check-private.h"

#include <string.h>

typedef struct {
    bool negated;
    bool is_table;
    bool or_next; /* else any next one is joined by "and" */
    char name[64];
    const char *choices, *choices_end; /* "a|b", or nullptr */
} Term;

/* Reads the term at `*rest`, if there is one, and steps past it. */
static bool next_term(const char **rest, Term *term)
{
    const char *at = *rest;
    if (!at || !*at)
        return false;
    term->negated = *at == '!';
    at += term->negated;
    term->is_table = *at == '<';
    at += term->is_table;
    gsize length = 0;
    for (; *at && *at != '=' && *at != '>' && *at != ' '; at++) {
        g_assert(length + 1 < sizeof term->name);
        term->name[length++] = *at;
    }
    term->name[length] = '\0';
    term->choices = *at == '=' ? at + 1 : nullptr;
    while (*at && *at != ' ')
        at++;
    term->choices_end = at;
    term->or_next = *at && at[1] == 'o';
    *rest = *at ? at + (term->or_next ? strlen(" or ") : strlen(" and ")) : at;
    return true;
}

static bool is_among_choices(const Term *term, const char *text)
{
    for (const char *at = term->choices; text && at < term->choices_end; at++) {
        const char *letter = text;
        for (; at < term->choices_end && *at != '|'; at++) {
            g_assert(g_ascii_isalpha(*at) || *at == '-'); /* model/alike.c relies on it */
            letter = letter && *letter == *at ? letter + 1 : nullptr;
        }
        if (letter && !*letter)
            return true;
    }
    return false;
}

static bool has_rows(const SjElement *block, const char *name)
{
    const SjBlockType *type = sj_block_type(block);
    for (const SjTableSpec *table = type ? type->tables : nullptr; table && table->name; table++) {
        if (table->file && g_str_equal(table->name, name) && sj_block_given(block, table->file))
            return true;
    }
    return sj_element_child(block, name, 0) != nullptr;
}

static bool holds(const SjElement *block, const Term *term)
{
    if (term->is_table)
        return has_rows(block, term->name) != term->negated;
    const char *text = sj_block_given(block, term->name);
    if (!term->choices)
        return (text != nullptr) != term->negated;
    const SjSettingSpec *setting = text ? nullptr : sj_element_setting(block, term->name);
    return is_among_choices(term, setting ? setting->fallback : text) != term->negated;
}

bool sj_block_applies(const SjElement *block, const char *applies)
{
    bool result = true;
    for (Term term; next_term(&applies, &term);) {
        result = holds(block, &term);
        if (result == term.or_next)
            break;
    }
    return result;
}

static void describe(GString *text, const SjElement *block, const Term *term)
{
    if (term->is_table)
        g_string_append_printf(text, "a row in the table '%s'",
                               sj_block_table_title(block, term->name));
    else
        g_string_append_printf(text, "'%s'", term->name);
    for (const char *at = term->choices; at && at < term->choices_end;) {
        gsize length = strcspn(at, "| ");
        g_string_append_printf(text, " %s '%.*s'", at == term->choices ? "set to" : "or",
                               (int)length, at);
        at += length + 1;
    }
}

char *sj_block_explain(const SjElement *block, const char *applies)
{
    GString *text = g_string_new(nullptr);
    const char *joint = applies && strstr(applies, " or ") ? " or " : " and ";
    for (Term term; next_term(&applies, &term);) {
        if (holds(block, &term))
            continue;
        g_string_append_printf(text, "%s%s ", text->len ? joint : "",
                               term.negated ? "cannot go with" : "needs");
        describe(text, block, &term);
    }
    return g_string_free(text, false);
}

char *sj_block_alternatives(const SjElement *block, const char *applies)
{
    GString *text = g_string_new(nullptr);
    for (Term term; next_term(&applies, &term);) {
        if (term.negated) {
            g_string_append(text, text->len ? " or " : "");
            describe(text, block, &term);
        }
    }
    return g_string_free(text, text->len == 0);
}

#include "model/script.h"

#include "model/check-private.h"
#include "model/element-private.h"
#include "model/wire.h"

constexpr guint MOST_GUESSES = 8; /* each runs the script's top level */

static const SjLanguage *language_of(const SjElement *block)
{
    const SjBlockType *type =
        sj_element_is(block, "block") ? sj_registry_find(sj_element_get(block, "type")) : nullptr;
    return type ? type->language : nullptr;
}

bool sj_element_is_script(const SjElement *element)
{
    return sj_element_is(element, SJ_SCRIPT) && language_of(element->parent);
}

bool sj_block_is_script(const SjElement *block)
{
    return block && language_of(block);
}

static bool begins_below_its_tag(const SjElement *script)
{
    return script->text && *script->text == '\n';
}

const char *sj_script_text(const SjElement *block)
{
    const SjElement *script = sj_element_child(block, SJ_SCRIPT, 0);
    return script && script->text ? script->text + begins_below_its_tag(script) : "";
}

const SjBlockType *sj_script_type(const SjElement *block, const SjLanguage *language)
{
    const SjBlockType **known = sj_lookup_descriptor(block);
    if (*known)
        return *known;
    const SjBlockType **sound = sj_lookup_sound_descriptor(block);
    const SjDeclaredType *declared = language->declare(sj_script_text(block));
    if (!declared->fault)
        *sound = &declared->type;
    else if (*sound)
        declared = language->with_fault((const SjDeclaredType *)*sound, declared);
    return *known = &declared->type;
}

const char *sj_script_fault(const SjBlockType *type, guint *line)
{
    if (!type || !type->language)
        return nullptr;
    const SjDeclaredType *declared = (const SjDeclaredType *)type;
    if (line)
        *line = declared->fault_line;
    return declared->fault;
}

SjPlace sj_script_place(const SjElement *block, guint line)
{
    const SjElement *script = sj_element_child(block, SJ_SCRIPT, 0);
    SjPlace place = sj_place_of(block, SJ_SCRIPT);
    place.row = line;
    if (script && script->line)
        place.line = script->line + begins_below_its_tag(script) + line - 1;
    return place;
}

guint sj_place_script_line(const SjPlace *place)
{
    return !place->table && g_strcmp0(place->setting, SJ_SCRIPT) == 0 ? place->row : 0;
}

void sj_check_script(SjChecker *checker, const SjElement *script)
{
    if (sj_element_ordinal(script) > 0) {
        sj_checker_report(checker, sj_place_of(script, nullptr), "duplicate-element",
                          "a block has only one <script>; move this text into the first");
    } else if (script->n_children > 0 || script->n_attributes > 0) {
        sj_checker_report(checker, sj_place_of(script, nullptr), "unknown-element",
                          "a <script> holds only text; put all of it between <![CDATA[ and ]]>");
    }
}

/* As the element holds it: below the tag, and with the line ends that a reader would give. */
static char *stored_text(const char *text)
{
    GString *stored = g_string_new("\n");
    for (; *text; text++) {
        if (*text != '\r' || text[1] != '\n')
            g_string_append_c(stored, *text == '\r' ? '\n' : *text);
    }
    return g_string_free(stored, false);
}

SjElement *sj_script_new(const char *text)
{
    SjElement *script = sj_element_new(SJ_SCRIPT);
    g_autofree char *stored = stored_text(text);
    script->text = sj_text_for_xml(stored);
    return script;
}

static void set_text(SjDocument *document, SjElement *block, const char *text)
{
    SjElement *script = sj_element_child(block, SJ_SCRIPT, 0);
    g_autofree char *stored = stored_text(text);
    if (g_str_equal(stored + 1, sj_script_text(block)))
        return;
    if (script)
        sj_edit_set_text(document, script, stored);
    else
        sj_edit_insert(document, block, 0, sj_script_new(text));
}

void sj_command_set_script(SjDocument *document, SjElement *block, const char *text)
{
    g_autofree char *merge_key = g_strdup_printf("%p " SJ_SCRIPT, (void *)block);
    sj_edit_begin(document, "Change Script", merge_key);
    set_text(document, block, text);
    sj_edit_end(document);
}

/* Whether `text` declares the defaults that `type` has, but for `value` in one setting. */
static bool changes_only(const SjBlockType *type, const char *text, const SjSettingSpec *setting,
                         const char *value)
{
    const SjDeclaredType *declared = type->language->declare(text);
    const SjSettingSpec *old = type->settings, *new = declared->type.settings;
    while (old->name && new->name &&
           g_strcmp0(new->fallback, old == setting ? value : old->fallback) == 0) {
        old++;
        new++;
    }
    return !declared->fault && !old->name && !new->name;
}

void sj_script_change_default(SjDocument *document, SjElement *block, const char *setting,
                              const char *value)
{
    const SjBlockType *type = sj_block_type(block);
    const SjSettingSpec *spec = sj_settings_find(type->settings, setting);
    for (guint nth = 0; nth < MOST_GUESSES; nth++) {
        g_autofree char *text =
            type->language->with_default(sj_script_text(block), spec->fallback, value, nth);
        if (!text)
            break;
        if (changes_only(type, text, spec, value)) {
            set_text(document, block, text);
            return;
        }
    }
    if (!sj_block_given(block, setting))
        sj_edit_set(document, block, setting, value);
}

static bool is_loose_wire_of(const SjElement *child, gpointer block)
{
    if (!sj_element_is(child, "wire"))
        return false;
    SjWireEnd from, to;
    sj_wire_ends(child, &from, &to);
    return (from.block == block && !from.exists) || (to.block == block && !to.exists);
}

void sj_command_replace_script(SjDocument *document, SjElement *block, const char *text)
{
    const SjSettingSpec *old = sj_block_settings(block);
    sj_edit_begin(document, "Replace Script", nullptr);
    set_text(document, block, text);
    if (!sj_script_fault(sj_block_type(block), nullptr)) {
        for (; old && old->name; old++) {
            if (!sj_element_setting(block, old->name))
                sj_edit_set(document, block, old->name, nullptr);
        }
        sj_edit_remove_where(document, block->parent, is_loose_wire_of, block);
    }
    sj_edit_end(document);
}

/* The history. Each step swaps what it holds with what the document has, so that doing it again
 * undoes it. */
#include "model/edit.h"

#include "model/content.h"
#include "model/document-private.h"
#include "model/element-private.h"

#include <string.h>

#define NEVER_SAVED G_MAXUINT

typedef enum { STEP_ATTRIBUTE, STEP_TEXT, STEP_CHILDREN } StepKind;

typedef struct {
    StepKind kind;
    SjElement *element;
    const char *name; /* interned */
    char *value;
    guint position; /* of the attribute */
    SjChildSlot *slots;
    guint n_slots;
    bool detached; /* the step owns the children in its slots */
} Step;

typedef struct {
    char *title, *merge_key;
    GArray *steps;
    guint changes;
} Command;

typedef struct {
    SjDocumentListener function; /* nullptr once removed */
    gpointer data;
} Listener;

struct SjHistory {
    GPtrArray *commands;
    guint done;  /* the commands from here on have been undone */
    guint saved; /* `done` when last saved */
    bool can_merge;
    Command *open;
    guint depth;
    GArray *listeners;
    guint telling;
};

static void step_clear(gpointer data)
{
    Step *step = data;
    for (guint i = 0; step->detached && i < step->n_slots; i++)
        sj_element_free(step->slots[i].child);
    g_free(step->slots);
    g_free(step->value);
}

static void step_swap(Step *step)
{
    SjElement *element = step->element;
    char *given = step->value;
    switch (step->kind) {
    case STEP_ATTRIBUTE: {
        guint position = sj_element_find(element, step->name);
        step->value = g_strdup(sj_element_get(element, step->name));
        sj_element_put(element, step->name, given, step->position);
        step->position = position;
        g_free(given);
        break;
    }
    case STEP_TEXT:
        step->value = element->text;
        element->text = given;
        sj_lookup_touch(element);
        break;
    case STEP_CHILDREN:
        (step->detached ? sj_element_attach : sj_element_detach)(element, step->slots,
                                                                 step->n_slots);
        step->detached = !step->detached;
        break;
    }
}

static Step *step_at(const Command *command, guint index)
{
    return &g_array_index(command->steps, Step, index);
}

static guint change_at(const SjElement *element)
{
    return sj_element_is_presentation(element) ? SJ_CHANGED_PRESENTATION : SJ_CHANGED_CONTENT;
}

/* Asked while the step's elements are in the document. */
static guint changes_of(const Step *step)
{
    SjChange own = step->kind == STEP_ATTRIBUTE ? sj_attribute_change(step->element, step->name)
                                                : SJ_CHANGED_CONTENT;
    if (own != SJ_CHANGED_CONTENT)
        return own;
    guint changes = step->kind == STEP_CHILDREN ? 0 : change_at(step->element);
    for (guint i = 0; i < step->n_slots; i++)
        changes |= change_at(step->slots[i].child);
    return changes;
}

static void command_free(gpointer data)
{
    Command *command = data;
    if (!command)
        return;
    g_array_unref(command->steps);
    g_free(command->title);
    g_free(command->merge_key);
    g_free(command);
}

SjHistory *sj_history_new(void)
{
    SjHistory *history = g_new0(SjHistory, 1);
    history->commands = g_ptr_array_new_with_free_func(command_free);
    history->listeners = g_array_new(false, false, sizeof(Listener));
    return history;
}

void sj_history_free(SjHistory *history)
{
    command_free(history->open);
    g_ptr_array_unref(history->commands);
    g_array_unref(history->listeners);
    g_free(history);
}

void sj_history_mark_saved(SjHistory *history)
{
    history->saved = history->done;
    history->can_merge = false;
}

void sj_document_mark_unsaved(SjDocument *document, const char *path)
{
    char *own_path = g_strdup(path);
    g_free(document->path);
    document->path = own_path;
    document->history->saved = NEVER_SAVED;
}

bool sj_document_is_modified(const SjDocument *document)
{
    return document->history->saved != document->history->done;
}

bool sj_document_contains(const SjDocument *document, const SjElement *element)
{
    while (element && element->parent)
        element = element->parent;
    return element == document->root;
}

void sj_document_listen(SjDocument *document, SjDocumentListener listener, gpointer data)
{
    g_array_append_vals(document->history->listeners, &(Listener){ listener, data }, 1);
}

void sj_document_unlisten(SjDocument *document, SjDocumentListener listener, gpointer data)
{
    GArray *listeners = document->history->listeners;
    for (guint i = listeners->len; i-- > 0;) {
        Listener *each = &g_array_index(listeners, Listener, i);
        if (each->function == listener && each->data == data)
            each->function = nullptr;
        /* The list must not shift under a listener that is being told. */
        if (!each->function && document->history->telling == 0)
            g_array_remove_index(listeners, i);
    }
}

static void tell_listeners(SjDocument *document, guint changes)
{
    SjHistory *history = document->history;
    history->telling++;
    for (guint i = 0, count = history->listeners->len; i < count; i++) {
        Listener listener = g_array_index(history->listeners, Listener, i);
        if (listener.function)
            listener.function(document, changes, listener.data);
    }
    history->telling--;
}

void sj_edit_begin(SjDocument *document, const char *title, const char *merge_key)
{
    SjHistory *history = document->history;
    if (history->depth++ > 0)
        return;
    history->open = g_new(Command, 1);
    *history->open = (Command){ g_strdup(title ? title : "Edit"), g_strdup(merge_key),
                                g_array_new(false, false, sizeof(Step)) };
    g_array_set_clear_func(history->open->steps, step_clear);
}

static guint hash_field(gconstpointer data)
{
    const Step *step = data;
    return g_direct_hash(step->element) ^ g_direct_hash(step->name);
}

static gboolean same_field(gconstpointer a, gconstpointer b)
{
    const Step *first = a, *second = b;
    return first->element == second->element && first->name == second->name;
}

/* Whether the command only set fields, and left each as it found it. */
static bool changes_nothing(const Command *command)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(hash_field, same_field);
    for (guint i = 0; i < command->steps->len; i++) {
        Step *step = step_at(command, i);
        if (step->kind == STEP_CHILDREN)
            return false;
        if (!g_hash_table_add(seen, step))
            continue;
        const SjElement *element = step->element;
        bool is_text = step->kind == STEP_TEXT;
        if (g_strcmp0(step->value, is_text ? element->text : sj_element_get(element, step->name)) ||
            (!is_text && step->value && sj_element_find(element, step->name) != step->position))
            return false;
    }
    return true;
}

/* Moves the steps of `next` to the end of `last`. Where both end by giving the same fields new
 * values, as each motion of a drag does, the earlier steps can undo both. */
static void merge(Command *last, Command *next)
{
    last->changes |= next->changes;
    guint count = next->steps->len;
    bool repeats = count <= last->steps->len;
    for (guint i = 0; repeats && i < count; i++) {
        const Step *early = step_at(last, last->steps->len - count + i), *late = step_at(next, i);
        repeats = late->kind != STEP_CHILDREN && early->kind == late->kind &&
                  same_field(early, late) && late->value &&
                  (late->kind == STEP_TEXT || sj_element_get(late->element, late->name));
    }
    if (!repeats) {
        g_array_append_vals(last->steps, next->steps->data, count);
        g_array_set_clear_func(next->steps, nullptr);
    }
}

void sj_edit_end(SjDocument *document)
{
    SjHistory *history = document->history;
    g_return_if_fail(history->depth > 0);
    if (--history->depth > 0)
        return;
    Command *command = g_steal_pointer(&history->open);
    if (changes_nothing(command)) {
        command_free(command);
        return;
    }
    guint changes = command->changes;

    /* What can no longer be redone is freed only once the listeners have been told. */
    g_autoptr(GPtrArray) dropped = g_ptr_array_new_with_free_func(command_free);
    while (history->commands->len > history->done)
        g_ptr_array_add(dropped,
                        g_ptr_array_steal_index(history->commands, history->commands->len - 1));
    if (history->saved > history->done)
        history->saved = NEVER_SAVED;

    Command *last = history->can_merge ? history->commands->pdata[history->done - 1] : nullptr;
    history->can_merge = true;
    if (last && command->merge_key && g_strcmp0(last->merge_key, command->merge_key) == 0) {
        merge(last, command);
        g_ptr_array_add(dropped, command);
        if (changes_nothing(last)) {
            g_ptr_array_remove_index(history->commands, --history->done);
            history->can_merge = false;
        }
    } else {
        g_ptr_array_add(history->commands, command);
        history->done++;
    }
    tell_listeners(document, changes);
}

static void perform(SjDocument *document, Step step)
{
    sj_edit_begin(document, nullptr, nullptr);
    Command *command = document->history->open;
    bool inserts = step.detached;
    command->changes |= inserts ? 0 : changes_of(&step);
    step_swap(&step);
    command->changes |= inserts ? changes_of(&step) : 0;
    g_array_append_val(command->steps, step);
    sj_edit_end(document);
}

void sj_edit_set(SjDocument *document, SjElement *element, const char *name, const char *value)
{
    g_autofree char *clean = sj_value_for_xml(element, name, value);
    if (clean && sj_element_trims(element, name))
        g_strstrip(clean);
    if (sj_element_can_hold(element, name) && g_strcmp0(clean, sj_element_get(element, name)) != 0)
        perform(document, (Step){ STEP_ATTRIBUTE, element, g_intern_string(name),
                                  g_steal_pointer(&clean), G_MAXUINT });
}

/* A comment has no way to escape "--", a final "-" or a carriage return. */
static char *text_for_comment(const char *text)
{
    GString *safe = g_string_new(nullptr);
    for (const char *at = text; *at; at++) {
        g_string_append_c(safe, *at == '\r' ? ' ' : *at);
        if (*at == '-' && (at[1] == '-' || at[1] == '\0'))
            g_string_append_c(safe, ' ');
    }
    return g_string_free(safe, false);
}

void sj_edit_set_text(SjDocument *document, SjElement *element, const char *text)
{
    g_autofree char *clean = sj_text_for_xml(text && *text ? text : nullptr);
    char *value = clean && sj_element_is(element, SJ_COMMENT_NODE) ? text_for_comment(clean)
                                                                   : g_steal_pointer(&clean);
    if (g_strcmp0(value, element->text) == 0) {
        g_free(value);
        return;
    }
    sj_edit_begin(document, nullptr, nullptr);
    for (guint i = element->n_children; i-- > 0;) {
        if (sj_element_is(element->children[i], SJ_TEXT_NODE))
            sj_edit_remove(document, element->children[i]);
    }
    perform(document, (Step){ STEP_TEXT, element, .value = value });
    sj_edit_end(document);
}

static void change_children(SjDocument *document, SjElement *parent, const SjChildSlot *slots,
                            guint count, bool detached)
{
    perform(document,
            (Step){ STEP_CHILDREN, parent, .slots = g_memdup2(slots, count * sizeof *slots),
                    .n_slots = count, .detached = detached });
}

void sj_edit_insert(SjDocument *document, SjElement *parent, guint index, SjElement *child)
{
    g_return_if_fail(child->parent == nullptr);
    change_children(document, parent, &(SjChildSlot){ child, MIN(index, parent->n_children) }, 1,
                    true);
}

void sj_edit_insert_all(SjDocument *document, SjElement *parent, guint index,
                        SjElement *const *children, guint count)
{
    g_autofree SjChildSlot *slots = g_new(SjChildSlot, count);
    for (guint i = 0; i < count; i++)
        slots[i] = (SjChildSlot){ children[i], MIN(index, parent->n_children) + i };
    if (count > 0)
        change_children(document, parent, slots, count, true);
}

void sj_edit_remove(SjDocument *document, SjElement *element)
{
    SjElement *parent = element->parent;
    g_return_if_fail(parent != nullptr);
    guint index = parent->n_children - 1;
    while (parent->children[index] != element)
        index--;
    change_children(document, parent, &(SjChildSlot){ element, index }, 1, false);
}

void sj_edit_remove_where(SjDocument *document, SjElement *parent,
                          bool (*goes)(const SjElement *child, gpointer data), gpointer data)
{
    g_autoptr(GArray) slots = g_array_new(false, false, sizeof(SjChildSlot));
    for (guint i = 0; i < parent->n_children; i++) {
        if (goes(parent->children[i], data))
            g_array_append_vals(slots, &(SjChildSlot){ parent->children[i], i }, 1);
    }
    if (slots->len > 0)
        change_children(document, parent, &g_array_index(slots, SjChildSlot, 0), slots->len, false);
}

static const Command *command_at(const SjHistory *history, guint index)
{
    return index < history->commands->len ? history->commands->pdata[index] : nullptr;
}

const char *sj_edit_undo_title(const SjDocument *document)
{
    const Command *command = command_at(document->history, document->history->done - 1);
    return command ? command->title : nullptr;
}

const char *sj_edit_redo_title(const SjDocument *document)
{
    const Command *command = command_at(document->history, document->history->done);
    return command ? command->title : nullptr;
}

static void replay(SjDocument *document, bool backward)
{
    SjHistory *history = document->history;
    g_return_if_fail(history->depth == 0);
    const Command *command = command_at(history, backward ? history->done - 1 : history->done);
    if (!command)
        return;
    for (guint i = 0, count = command->steps->len; i < count; i++)
        step_swap(step_at(command, backward ? count - 1 - i : i));
    history->done = backward ? history->done - 1 : history->done + 1;
    history->can_merge = false;
    tell_listeners(document, command->changes);
}

void sj_edit_undo(SjDocument *document)
{
    replay(document, true);
}

void sj_edit_redo(SjDocument *document)
{
    replay(document, false);
}

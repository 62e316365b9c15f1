#include "study/debugger/item-history.h"

#include "study/debugger/message-text.h"

constexpr guint64 SCOUTING_STEPS = 16384;

struct SjItemHistory {
    guint64 number;
    GArray *entries;
    SjCursor *cursor;  /* nullptr before the item is made, and once nothing more can be learnt */
    SjItemWatch watch; /* from its first message */
    guint block;       /* that it last came to */
    guint64 refused;   /* the try whose refusal was last noted */
    bool is_complete;
};

static void clear_entry(gpointer entry)
{
    g_free(((SjHistoryEntry *)entry)->text);
}

SjItemHistory *sj_item_history_new(guint64 item)
{
    SjItemHistory *history = g_new0(SjItemHistory, 1);
    history->number = item;
    history->entries = g_array_new(false, false, sizeof(SjHistoryEntry));
    g_array_set_clear_func(history->entries, clear_entry);
    return history;
}

void sj_item_history_free(SjItemHistory *history)
{
    g_clear_pointer(&history->cursor, sj_cursor_free);
    g_array_unref(history->entries);
    g_free(history);
}

/* Takes over the text. */
static SjHistoryEntry *note(SjItemHistory *history, char *text)
{
    SjPosition position = history->cursor->position;
    SjHistoryEntry entry = { position, position.time, history->block };
    entry.text = text;
    g_array_append_val(history->entries, entry);
    return &g_array_index(history->entries, SjHistoryEntry, history->entries->len - 1);
}

static void note_belongings(SjItemHistory *history, bool even_if_none)
{
    g_autofree char *attributes =
        sj_item_describe_attributes(history->cursor->run, history->watch.item);
    g_autofree char *holdings =
        sj_item_describe_holdings(history->cursor->run, history->watch.item);
    if (*attributes || *holdings)
        note(history, g_strconcat("it has ", attributes, *attributes && *holdings ? "; " : "",
                                  holdings, nullptr));
    else if (even_if_none)
        note(history, g_strdup("it holds nothing now"));
}

static void note_message(SjItemHistory *history, const SjMessage *message)
{
    const SjCursor *cursor = history->cursor;
    const SjItem *item = sj_message_find_item(cursor->run, message, history->number);
    if (item && !history->watch.item) {
        history->watch = sj_item_watch(cursor->run, item);
        history->block = message->from;
        note(history, g_strdup_printf("item %" G_GUINT64_FORMAT " is made in %s", history->number,
                                      sj_program_block_id(cursor->program, message->from)))
            ->time = sj_item_birth(item);
        note_belongings(history, false);
    }
    /* Those that only pass a refusal on are left out. */
    bool is_refusal = message->kind == SJ_MESSAGE_REJECTS && message->move != history->refused;
    history->refused = message->kind == SJ_MESSAGE_REJECTS ? message->move : 0;
    if (!item || !(is_refusal || message->kind == SJ_MESSAGE_TAKEN))
        return;
    GString *text = g_string_new(nullptr);
    sj_message_append_text(text, cursor->program, message);
    if (message->item != history->number)
        g_string_append_printf(text, ", with item %" G_GUINT64_FORMAT " in it", history->number);
    history->block = is_refusal ? history->block : message->to;
    note(history, g_string_free(text, false))->block = message->to;
}

static void note_news(SjItemHistory *history)
{
    static const char *const fates[] = {
        [SJ_NEWS_EXITED] = "it leaves the model",
        [SJ_NEWS_LOST] = "it is lost",
        [SJ_NEWS_ABSORBED] = "it becomes part of another item for good",
    };
    SjItemNews news = sj_item_watch_news(&history->watch, history->cursor->run);
    if (news == SJ_NEWS_CHANGED) {
        note_belongings(history, true);
    } else if (news != SJ_NEWS_NONE) {
        note(history, g_strdup(fates[news]));
        history->is_complete = true;
    }
}

static bool visit(const SjCursor *cursor, gpointer data)
{
    SjItemHistory *history = data;
    if (cursor->sending)
        note_message(history, cursor->sending);
    else if (history->watch.item)
        note_news(history);
    if (!history->is_complete && history->entries->len >= SJ_HISTORY_MOST_ENTRIES) {
        note(history, g_strdup("the rest is left out: a history has a million entries at most"));
        history->is_complete = true;
    }
    return history->is_complete;
}

/* One replay finds an event shortly before the item is made, and a second stops there. */
static bool approach_birth(SjItemHistory *history, const SjCursor *leader,
                           const SjPatience *patience)
{
    guint64 event = 0;
    g_autoptr(SjCursor) scout = sj_cursor_new(leader->program, leader->replication);
    while (sj_run_items_made(scout->run) < history->number &&
           !sj_cursor_has_done(scout, leader->position.time)) {
        event = scout->position.event;
        if (!sj_patience_lasts(patience,
                               (double)sj_run_items_made(scout->run) / (double)history->number))
            return false;
        sj_cursor_leap(scout, leader->position.time, SCOUTING_STEPS);
    }
    g_clear_pointer(&scout, sj_cursor_free);
    g_autoptr(SjCursor) cursor = sj_cursor_new(leader->program, leader->replication);
    if (!sj_cursor_approach(cursor, event, patience))
        return false;
    history->cursor = g_steal_pointer(&cursor);
    return true;
}

bool sj_item_history_catch_up(SjItemHistory *history, const SjCursor *leader,
                              const SjPatience *patience)
{
    if (history->is_complete || sj_run_items_made(leader->run) < history->number)
        return true;
    if (!history->cursor && !approach_birth(history, leader, patience))
        return false;
    bool is_there = sj_cursor_walk_to(history->cursor, leader->position, visit, history, patience);
    if (history->is_complete)
        g_clear_pointer(&history->cursor, sj_cursor_free);
    return is_there;
}

const SjHistoryEntry *sj_item_history_entries(const SjItemHistory *history, SjPosition position,
                                              guint *count)
{
    const SjHistoryEntry *entries = (gconstpointer)history->entries->data;
    *count = history->entries->len;
    while (*count > 0 && sj_position_compare(entries[*count - 1].position, position) > 0)
        --*count;
    return entries;
}

#include "study/debugger/debug-view.h"

#include "base/number.h"
#include "study/debugger/message-text.h"

constexpr guint BLOCKS_THAT_FIT = 5; /* one that was not asked for has this share of the rows */

const char *sj_listing_title(SjListingKind kind)
{
    static const char *const titles[] = { "Time Array", "Next Times", "Current Events", "Items",
                                          "History" };
    return titles[kind];
}

guint sj_listing_count_columns(SjListingKind kind)
{
    static const guint counts[] = { 2, 1, 1, 6, 3 };
    return counts[kind];
}

/* With three decimals at least, however late it is. */
static char *describe_time(SjTime time)
{
    char number[SJ_NUMBER_SIZE];
    double units = sj_time_to_units(time);
    if (time >= SJ_BEYOND)
        return g_strdup(time == SJ_NEVER ? "never" : "beyond the clock");
    return g_strdup(sj_number_brief(number, units, units < 10 ? 4 : 4 + (int)log10(units)));
}

static char *describe_block(const SjCursor *cursor, guint block)
{
    return g_strdup(block == SJ_NO_BLOCK ? "(the model)"
                                         : sj_program_block_id(cursor->program, block));
}

static void clear_row(gpointer row)
{
    for (int i = 0; i < SJ_LISTING_MOST_COLUMNS; i++)
        g_free(((SjListingRow *)row)->cells[i]);
}

/* It takes over the cells, and leaves none nullptr. */
static void add_row(SjListing *listing, SjListingRow row)
{
    for (int i = 0; i < SJ_LISTING_MOST_COLUMNS; i++)
        row.cells[i] = row.cells[i] ? row.cells[i] : g_strdup("");
    g_array_append_val(listing->rows, row);
}

static int compare_times(gconstpointer first, gconstpointer second)
{
    SjTime one = ((const SjPosting *)first)->time, other = ((const SjPosting *)second)->time;
    return (one > other) - (one < other);
}

/* It takes over the postings. If they are too many, the soonest are listed. */
static void list_postings(SjListing *listing, const SjDebugger *debugger, GArray *postings,
                          guint most)
{
    if (postings->len > most) {
        g_array_sort(postings, compare_times);
        listing->n_left_out = postings->len - most;
    }
    for (guint i = 0; i < MIN(postings->len, most); i++) {
        SjPosting posting = g_array_index(postings, SjPosting, i);
        add_row(listing, (SjListingRow){ posting.block, .is_due = posting.time <= debugger->clock,
                                         .cells = { describe_block(debugger->cursor, posting.block),
                                                    describe_time(posting.time) } });
    }
    g_array_unref(postings);
}

/* At a breakpoint on a time, and as a block is woken, the clock is ahead of the run's own. */
static GArray *next_times(const SjDebugger *debugger)
{
    GArray *postings = sj_run_time_array(debugger->cursor->run);
    guint count = 0;
    for (guint i = 0; i < postings->len; i++) {
        if (g_array_index(postings, SjPosting, i).time <= debugger->clock)
            g_array_index(postings, SjPosting, count++) = g_array_index(postings, SjPosting, i);
    }
    return g_array_set_size(postings, count);
}

static void list_block(SjListing *listing, const SjDebugger *debugger, guint block, guint most)
{
    const SjCursor *cursor = debugger->cursor;
    g_autoptr(GArray) views = g_array_new(false, false, sizeof(SjItemView));
    guint64 count = sj_run_contents(cursor->run, block, cursor->sending, most, views);
    for (guint i = 0; i < views->len; i++) {
        SjItemView view = g_array_index(views, SjItemView, i);
        SjItemState state = view.due <= debugger->clock ? SJ_ITEM_READY : view.state;
        g_autofree char *due = describe_time(view.due);
        bool shows_due = state == SJ_ITEM_TIME_DELAYED && view.due != SJ_NEVER;
        add_row(listing, (SjListingRow){
                             block, view.number, state,
                             .cells = { describe_block(cursor, block),
                                        g_strdup_printf("item %" G_GUINT64_FORMAT, view.number),
                                        g_strdup(sj_item_state_name(state)),
                                        shows_due ? g_strconcat("until ", due, nullptr) : nullptr,
                                        sj_item_describe_attributes(cursor->run, view.item),
                                        sj_item_describe_holdings(cursor->run, view.item) } });
    }
    if (count > views->len) {
        char *more = g_strdup_printf("and %" G_GUINT64_FORMAT " more", count - views->len);
        add_row(listing, (SjListingRow){ block, .cells = { describe_block(cursor, block), more } });
    }
}

static void list_items(SjListing *listing, const SjDebugger *debugger, guint most, guint first,
                       bool alone)
{
    const SjCursor *cursor = debugger->cursor;
    if (cursor->state == SJ_RUN_FAILED)
        return;
    if (first != SJ_NO_BLOCK)
        list_block(listing, debugger, first, most);
    for (guint block = 0; !alone && block < sj_program_info(cursor->program)->n_blocks; block++) {
        if (block == first || sj_program_block_type(cursor->program, block)->role != SJ_RESIDENCE)
            continue;
        if (listing->rows->len < most) {
            list_block(listing, debugger, block, MAX(most / BLOCKS_THAT_FIT, 1));
        } else {
            SjBlockView view;
            sj_run_view(cursor->run, block, &view);
            listing->n_left_out += (guint64)(view.length + view.waiting);
        }
    }
}

static void list_history(SjListing *listing, const SjDebugger *debugger, guint most)
{
    guint count;
    const SjHistoryEntry *entries =
        sj_item_history_entries(debugger->history, debugger->cursor->position, &count);
    listing->n_left_out = count - MIN(count, most);
    for (guint64 i = listing->n_left_out; i < count; i++) {
        guint64 event = entries[i].position.event;
        add_row(listing,
                (SjListingRow){ entries[i].block, debugger->followed, .event = event,
                                .cells = { describe_time(entries[i].time),
                                           g_strdup_printf("event %" G_GUINT64_FORMAT, event),
                                           g_strdup(entries[i].text) } });
    }
}

SjListing sj_listing_make(const SjDebugger *debugger, SjListingKind kind, guint most, guint block,
                          bool alone)
{
    const SjRun *run = debugger->cursor->run;
    SjListing listing = { g_array_new(false, false, sizeof(SjListingRow)) };
    g_array_set_clear_func(listing.rows, clear_row);
    if (kind == SJ_LISTING_TIME_ARRAY)
        list_postings(&listing, debugger, sj_run_time_array(run), most);
    else if (kind == SJ_LISTING_NEXT_TIMES)
        list_postings(&listing, debugger, next_times(debugger), most);
    else if (kind == SJ_LISTING_CURRENT_EVENTS)
        list_postings(&listing, debugger, sj_run_current_events(run), most);
    else if (kind == SJ_LISTING_ITEMS)
        list_items(&listing, debugger, most, block, alone);
    else if (debugger->history)
        list_history(&listing, debugger, most);
    return listing;
}

void sj_listing_clear(SjListing *listing)
{
    g_clear_pointer(&listing->rows, g_array_unref);
}

char *sj_debugger_describe_position(const SjDebugger *debugger)
{
    const SjCursor *cursor = debugger->cursor;
    const SjProgramInfo *info = sj_program_info(cursor->program);
    g_autofree char *time = describe_time(debugger->clock);
    GString *text = g_string_new(nullptr);
    char date[SJ_DATE_SIZE];
    g_string_printf(text, "time %s", time);
    if (info->has_start)
        g_string_append_printf(
            text, " (%s)",
            sj_program_date(info, date, sj_time_to_units(debugger->clock), SJ_DATE_BRIEF));
    g_string_append_printf(text, ", event %" G_GUINT64_FORMAT, cursor->position.event);
    if (cursor->sending && cursor->position.stage < SJ_STAGE_UNCOUNTED)
        g_string_append_printf(text, ", message %" G_GUINT64_FORMAT,
                               (cursor->position.stage + 1) / 2);
    return g_string_free(text, false);
}

char *sj_message_describe(const SjProgram *program, const SjMessage *message)
{
    GString *text = g_string_new(sj_message_name(message->kind));
    sj_message_append_text(g_string_append(text, ": "), program, message);
    return g_string_free(text, false);
}

char *sj_debugger_describe_moment(const SjDebugger *debugger)
{
    const SjCursor *cursor = debugger->cursor;
    if (cursor->sending)
        return sj_message_describe(cursor->program, cursor->sending);
    if (cursor->state != SJ_RUN_GOING)
        return g_strdup(cursor->state == SJ_RUN_ENDED ? "the run has ended" : "the run has failed");
    if (debugger->clock == 0 && cursor->position.event == 0 && cursor->position.stage == 0)
        return g_strdup("the run has yet to begin");
    if (!sj_run_is_drained(cursor->run))
        return g_strdup("Current Events is served next");
    return g_strdup(sj_cursor_has_done(cursor, debugger->clock) ? "the clock moves next"
                                                                : "Next Times is served next");
}

SjDebugView *sj_debug_view_new(const SjDebugger *debugger, guint most, guint block)
{
    SjDebugView *view = g_atomic_rc_box_new0(SjDebugView);
    view->position = sj_debugger_describe_position(debugger);
    view->moment = sj_debugger_describe_moment(debugger);
    view->stopped_by = debugger->stopped_by ? g_strdup(debugger->stopped_by->title) : nullptr;
    view->followed = debugger->followed;
    for (guint kind = 0; kind < SJ_N_LISTINGS; kind++)
        view->listings[kind] = sj_listing_make(debugger, kind, most, block, false);
    return view;
}

SjDebugView *sj_debug_view_ref(SjDebugView *view)
{
    return g_atomic_rc_box_acquire(view);
}

static void clear_view(gpointer data)
{
    SjDebugView *view = data;
    g_free(view->position);
    g_free(view->moment);
    g_free(view->stopped_by);
    for (guint kind = 0; kind < SJ_N_LISTINGS; kind++)
        sj_listing_clear(&view->listings[kind]);
}

void sj_debug_view_unref(SjDebugView *view)
{
    g_atomic_rc_box_release_full(view, clear_view);
}

/* What a line keeps of each item: a row, with only the columns that the queue's settings need. */
#include "blocks/flow/line.h"

void sj_line_add_columns(SjLine *line, SjRun *run)
{
    const SjTable *needs = &line->queue->node.plan->tables[SJ_QUEUE_NEEDS];
    SjRoster *roster = &line->roster;
    bool is_random = line->order == SJ_ORDER_RANDOM;
    bool is_ranked = is_random || line->order == SJ_ORDER_KEY;
    line->sorting.is_reverse = line->order == SJ_ORDER_LIFO;
    line->sorting.is_ranked = is_ranked;
    if (is_ranked && !line->ready_by_item && !line->needs_vary &&
        (sj_line_setting(line, SJ_QUEUE_PATIENCE) || line->jockey))
        line->ranking = sj_row_times_new(roster, run);
    line->has_heaps = (is_ranked && !line->ranking) || line->ready_by_item || line->needs_vary;
    if (is_random ? line->n_needs > 0 : is_ranked && line->ready_by_item)
        sj_roster_add_column(roster, run, line->keys);
    if (sj_line_setting(line, SJ_QUEUE_PATIENCE))
        line->deadlines = sj_row_times_new(roster, run);
    if (line->ready_by_item)
        line->turns = sj_row_times_new(roster, run);
    if (line->ready_by_item && (is_random || line->n_needs > 0))
        sj_roster_add_column(roster, run, line->turn_orders);
    if (line->ready_by_item || (line->has_heaps && (line->deadlines || line->jockey)))
        sj_roster_add_column(roster, run, line->sorting.places);

    line->wishes = sj_run_alloc(run, SjWish, line->n_needs);
    line->wish_columns = sj_run_alloc(run, SjWishColumns, line->n_needs);
    for (guint need = 0; need < line->n_needs; need++) {
        if (!sj_table_setting(needs, need, SJ_NEED_QUANTITY)->is_constant)
            sj_roster_add_column(roster, run, line->wish_columns[need].quantities);
        if (!sj_table_setting(needs, need, SJ_NEED_PRIORITY)->is_constant)
            sj_roster_add_column(roster, run, line->wish_columns[need].priorities);
    }
}

void sj_line_clear(SjLine *line)
{
    for (SjLane *lane = line->lanes; lane; lane = lane->next)
        sj_row_heap_clear(&lane->heap);
    for (SjLane *lane = line->spare_lanes; lane; lane = lane->next)
        sj_row_heap_clear(&lane->heap);
    if (line->ranking)
        sj_row_times_clear(line->ranking);
    if (line->deadlines)
        sj_row_times_clear(line->deadlines);
    if (line->turns)
        sj_row_times_clear(line->turns);
    sj_roster_clear(&line->roster);
}

static void renumber(gpointer user, const SjRenumbering *renumbering)
{
    SjLine *line = user;
    line->refused = sj_row_renumbered(renumbering, line->refused);
    line->leaving = sj_row_renumbered(renumbering, line->leaving);
    for (SjLane *lane = line->lanes; lane; lane = lane->next) {
        lane->first = sj_row_renumbered(renumbering, lane->first);
        sj_row_heap_renumber(&lane->heap, renumbering);
    }
}

void sj_line_make_room(SjLine *line)
{
    sj_roster_make_room(&line->roster, renumber, line);
    if (line->ranking)
        sj_row_times_rebuild(line->ranking, &line->roster);
    if (line->deadlines)
        sj_row_times_rebuild(line->deadlines, &line->roster);
    if (line->turns)
        sj_row_times_rebuild(line->turns, &line->roster);
}

const SjWish *sj_line_wishes(SjLine *line, SjRow row)
{
    for (guint need = 0; need < line->n_needs; need++) {
        const SjWishColumns *columns = &line->wish_columns[need];
        if (columns->quantities)
            line->wishes[need].quantity = columns->quantities[row];
        if (columns->priorities)
            line->wishes[need].priority = columns->priorities[row];
    }
    return line->wishes;
}

static void post_deadline(SjLine *line, SjRun *run)
{
    sj_post(run, &line->queue->node, 0, line->deadlines->earliest);
}

SjRow sj_line_add_row(SjLine *line, SjRun *run, const SjTicket *ticket)
{
    SjRow row = sj_line_append(line, ticket->item, ticket->order);
    if (line->ranking)
        sj_row_times_add(line->ranking, row, SJ_NEVER);
    if (line->keys)
        line->keys[row] = ticket->key;
    for (guint need = 0; need < line->n_needs; need++) {
        const SjWishColumns *columns = &line->wish_columns[need];
        line->wishes[need] = ticket->wishes[need];
        if (columns->quantities)
            columns->quantities[row] = ticket->wishes[need].quantity;
        if (columns->priorities)
            columns->priorities[row] = ticket->wishes[need].priority;
    }
    if (line->jockey)
        sj_jockey_look(line->jockey, run);
    if (line->deadlines)
        sj_row_times_add(line->deadlines, row, ticket->deadline);
    if (line->deadlines && ticket->deadline != SJ_NEVER)
        post_deadline(line, run);
    if (line->turns) {
        line->sorting.places[row] = SJ_NO_ROW;
        sj_row_times_add(line->turns, row, SJ_NEVER);
        sj_line_set_turn(line, run, row, ticket->turns_at);
    }
    return row;
}

void sj_line_remove_row(SjLine *line, SjRun *run, SjRow row)
{
    if (sj_line_is_in_lane(line, row))
        sj_lanes_remove(line, run, row);
    if (line->deadlines && sj_row_time(line->deadlines, row) != SJ_NEVER) {
        sj_row_times_set(line->deadlines, row, SJ_NEVER);
        post_deadline(line, run);
    }
    if (line->turns)
        sj_line_set_turn(line, run, row, SJ_NEVER);
    bool was_latest = row + 1 == line->roster.end;
    sj_roster_remove(&line->roster, row);
    if (line->jockey && was_latest)
        sj_jockey_look(line->jockey, run);
}

void sj_line_list_items(const SjLine *line, GPtrArray *items)
{
    sj_outbox_list_items(&line->expired, items);
    sj_roster_list_items(&line->roster, items);
}

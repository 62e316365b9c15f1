/* A queue's `ready`. Where it reads the item, one timer rings for the earliest time at which it may
 * turn for any of them. */
#include "blocks/flow/line.h"

static void ring(SjRun *run, SjTimer *timer)
{
    SjLine *line = SJ_CONTAINER(timer, SjLine, timer);
    line->has_rung = true;
    sj_mark_stale(run, &line->queue->node, false);
}

static void set_timer(SjLine *line, SjRun *run)
{
    line->timer.ring = ring;
    if (!line->has_rung)
        sj_timer_set(run, &line->timer, line->turns->earliest);
}

void sj_line_set_turn(SjLine *line, SjRun *run, SjRow row, SjTime time)
{
    if (time == sj_row_time(line->turns, row))
        return;
    sj_row_times_set(line->turns, row, time);
    if (line->turn_orders)
        line->turn_orders[row] = ++run->sequence;
    set_timer(line, run);
}

static void recheck(SjLine *line, SjRun *run, SjRow row)
{
    run->steps--;
    run->eval.changes_at = SJ_NEVER;
    bool ready = sj_evaluate(run, &line->queue->node, sj_line_setting(line, SJ_QUEUE_READY),
                             line->roster.items[row]) != 0;
    sj_line_set_turn(line, run, row, run->eval.changes_at);
    run->eval.changes_at = SJ_NEVER;
    if (ready == sj_line_is_in_lane(line, row))
        return;
    if (!ready) {
        sj_lanes_remove(line, run, row);
        return;
    }
    double key = line->keys ? line->keys[row] : 0;
    if (line->order == SJ_ORDER_RANDOM)
        key = sj_line_draw_key(line, run);
    if (line->keys)
        line->keys[row] = key;
    sj_lanes_add(line, run, row, key);
}

static int compare_turns(gconstpointer a, gconstpointer b, gpointer data)
{
    const guint64 *orders = data;
    guint64 first = orders[*(const SjRow *)a], second = orders[*(const SjRow *)b];
    return (first > second) - (first < second);
}

/* Those whose time has come go in the order in which it was set, where that can matter. */
static void recheck_rung(SjLine *line, SjRun *run)
{
    g_autoptr(GArray) rows = g_array_new(false, false, sizeof(SjRow));
    while (line->turns->earliest <= sj_now(run)) {
        SjRow row = sj_row_times_first(line->turns);
        sj_row_times_set(line->turns, row, SJ_NEVER);
        g_array_append_val(rows, row);
    }
    if (line->turn_orders)
        g_array_sort_with_data(rows, compare_turns, line->turn_orders);
    for (guint i = 0; i < rows->len; i++)
        recheck(line, run, g_array_index(rows, SjRow, i));
    line->has_rung = false;
    set_timer(line, run);
}

static void update_for_all(SjLine *line, SjRun *run)
{
    bool open =
        sj_evaluate(run, &line->queue->node, sj_line_setting(line, SJ_QUEUE_READY), nullptr) != 0;
    if (open == line->open)
        return;
    sj_lanes_set_open(line, run, open);
    if (open && line->lanes)
        sj_waiter_schedule(run, &line->queue->waiter, SJ_TASK_CONDITION);
    if (open)
        sj_wait_list_alert(run, &line->turn);
}

static void update_for_each(SjLine *line, SjRun *run, bool inputs)
{
    if (line->has_rung)
        recheck_rung(line, run);
    for (SjRow row = line->roster.first; inputs && row < line->roster.end; row++) {
        if (line->roster.items[row])
            recheck(line, run, row);
    }
    if (sj_roster_count(&line->roster) > 0)
        sj_line_look_again(line, run, SJ_TASK_CONDITION);
}

void sj_line_changed(SjLine *line, SjRun *run, bool inputs)
{
    if (line->ready_by_item)
        update_for_each(line, run, inputs);
    else
        update_for_all(line, run);
    if (line->jockey)
        sj_jockey_changed(line->jockey, run);
}

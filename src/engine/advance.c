/* The Executive's loop: wake the first of Next Times, drain Current Events, and so on to the end.
 */
#include "base/number.h"
#include "engine/behaviour.h"
#include "engine/deadlock.h"
#include "engine/footprint.h"
#include "engine/growth.h"
#include "engine/move.h"
#include "engine/results.h"
#include "engine/steering-private.h"

constexpr int STEPS_BETWEEN_CHECKS = 100000;
/* One instant may take this many steps, and a few more for each item at each block. */
constexpr double STEPS_FOR_AN_INSTANT = 20e6;
constexpr int STEPS_FOR_AN_ITEM = 200;
constexpr int STEPS_FOR_A_VISIT = 4;
/* Likewise, it may leave this many more items in the model. */
constexpr double ITEMS_FOR_AN_INSTANT = 3e6;
constexpr int ITEMS_FOR_AN_ITEM = 10;
constexpr int MOST_IDLE_CALENDAR_EVENTS = 100000;
constexpr guint64 EVENT_HASH_FACTOR = 1597334677; /* odd, and short enough for one instruction */

static void finish(SjRun *run)
{
    run->state = SJ_RUN_ENDED;
    sj_check_account(run);
    if (run->state == SJ_RUN_FAILED)
        return;
    sj_report_deadlocks(run);
    sj_growth_report(run);
    if (run->results_from == SJ_NEVER) {
        sj_run_warn(run, &run->model, "warmup",
                    "the run ended within its warm-up, so it has no results; shorten the warm-up "
                    "or lengthen the run");
    }
}

static inline void wake(SjRun *run, const SjSlot *entry, SjTime *time_array, gsize slot)
{
    run->n_events++;
    run->event_hash = run->event_hash * EVENT_HASH_FACTOR + (guint64)sj_now(run) + entry->tag;
    sj_executive_take(&run->executive, time_array, slot);
    entry->wake(entry->node, run, entry->index);
}

static void wake_aloud(SjRun *run, gsize slot)
{
    if (run->observer.message) {
        run->n_events++;
        sj_run_tell(run, SJ_MESSAGE_WAKE, SJ_NO_BLOCK,
                    run->executive.slots[slot].node->plan->index);
        run->n_events--;
    }
    run->steps--;
    wake(run, &run->executive.slots[slot], run->executive.time_array, slot);
}

/* All calendars that are due change together, before anything reacts. */
static void wake_calendars(SjRun *run, SjDue due)
{
    if (run->progress.n_moves != run->n_moves)
        run->progress.idle_calendar_events = 0;
    run->progress.n_moves = run->n_moves;
    guint at_once = 0;
    do {
        const SjNode *node = run->executive.slots[due.slot].node;
        if (at_once++ > MOST_IDLE_CALENDAR_EVENTS + run->program->n_slots) {
            sj_run_fail(run, node, nullptr, "no-progress",
                        "it changes again and again while no time passes");
        } else if (run->program->info.end == SJ_NEVER && at_once == 1 &&
                   ++run->progress.idle_calendar_events > MOST_IDLE_CALENDAR_EVENTS) {
            sj_run_fail(run, node, nullptr, "no-progress",
                        "calendars have changed %d times in a row and no item has moved; see what "
                        "the items wait for, or give the run an end",
                        MOST_IDLE_CALENDAR_EVENTS);
        } else {
            wake_aloud(run, due.slot);
        }
        due = sj_executive_next(&run->executive, sj_now(run), sj_now(run));
    } while (run->state == SJ_RUN_GOING && due.time == sj_now(run) &&
             !run->executive.slots[due.slot].is_work);
}

/* Evaluates the setting, and tells whether it read a shift or the like that has yet to change. */
static bool reads_pending_calendar(SjRun *run, const SjSetting *setting)
{
    bool was_journaled = run->move.journaled, was_noting = run->notes_reads, is_pending = false;
    auto first = run->move.reasons.count;
    run->notes_reads = true;
    sj_evaluate(run, &run->model, setting, nullptr);
    for (auto i = first; i < run->move.reasons.count; i++) {
        const SjCell *cell = SJ_CONTAINER(run->move.reasons.at[i].list, SjCell, waiting);
        guint block = g_array_index(run->program->cells, SjCellPlan, cell - run->cells).block;
        const SjNode *node = sj_run_node(run, &run->program->plans[block]);
        is_pending |= node != &run->model && node->plan->n_slots > 0 &&
                      !run->executive.slots[node->slot].is_work &&
                      run->executive.time_array[node->slot] != SJ_NEVER;
    }
    run->move.reasons.count = first;
    run->move.journaled = was_journaled;
    run->notes_reads = was_noting;
    return is_pending;
}

static bool stop_awaits_time(SjRun *run)
{
    const SjSetting *stop = run->model.plan->settings[0];
    if (!stop)
        return false;
    run->tentative = true; /* so that the equations it reads show their times too */
    run->eval.changes_at = SJ_NEVER;
    bool reads_calendar = reads_pending_calendar(run, stop);
    run->tentative = false;
    return reads_calendar || run->eval.changes_at != SJ_NEVER;
}

static bool is_out_of_work(SjRun *run, SjTime next)
{
    if (run->program->info.end != SJ_NEVER || next == sj_now(run))
        return false;
    return next == SJ_NEVER ||
           (run->n_sources == 0 && run->items.value == 0 && !stop_awaits_time(run));
}

static void move_clock(SjRun *run, SjTime time)
{
    if (run->observer.gauge.instant && time > sj_now(run))
        run->observer.gauge.instant(run->observer.gauge.data);
    run->eval.now = time;
}

static SjTime horizon(const SjRun *run)
{
    const SjProgramInfo *info = &run->program->info;
    SjTime last = run->results_from == SJ_NEVER ? info->warmup - 1 : run->census_at;
    last = MIN(last, sj_executive_far(&run->executive) - 1);
    return MIN(MIN(run->until, info->end), MIN(last, SJ_LAST_TICK));
}

/* Deals with the next slot where more is needed than to wake it. false if the run must pause. */
static G_GNUC_NO_INLINE bool attend(SjRun *run)
{
    const SjProgram *program = run->program;
    SjDue due = sj_executive_next(&run->executive, sj_now(run), SJ_BEYOND);
    SjTime time = due.time;
    gsize slot = due.slot;
    SjTime target = MIN(time, program->info.end);
    if (is_out_of_work(run, time)) {
        finish(run);
        return false;
    }
    if (target > SJ_LAST_TICK) {
        sj_run_fail(run, run->executive.slots[slot].node, nullptr, "clock-range",
                    "its next event lies beyond the clock's range of 6 billion %s; give the run an "
                    "end, or choose a larger time unit",
                    sj_time_unit_plural(program->info.unit));
        return false;
    }
    if (run->n_events >= run->last_event)
        return false;
    if (run->results_from == SJ_NEVER && program->info.warmup <= MIN(target, run->until)) {
        move_clock(run, program->info.warmup);
        sj_results_restart(run);
        sj_growth_start(run);
    }
    if (target > run->census_at && run->until >= run->census_at)
        sj_growth_look(run, MIN(target - 1, run->until));
    if (run->horizon >= 0)
        run->horizon = horizon(run);
    if (target > run->until)
        return false;

    bool moved = target > run->latest_event;
    move_clock(run, target);
    run->latest_event = target;
    if (time > target) {
        finish(run);
        return false;
    }
    if (moved && program->checks_each_event)
        sj_values_clock_moved(run);
    if (!run->executive.slots[slot].is_work)
        wake_calendars(run, due);
    else if (!moved || !program->checks_each_event)
        wake_aloud(run, slot);
    return true;
}

/* Wakes one slot after another while there is nothing else to see to. false if it has come to one
 * that needs attention. `leaves` is the tree's, or 0 for the agenda. */
[[gnu::always_inline]] static inline bool wake_routinely(SjRun *run, gsize leaves)
{
    SjExecutive *executive = &run->executive;
    SjSlot *slots = executive->slots;
    SjTime *time_array = leaves ? sj_time_array_after(slots, leaves) : executive->time_array;
    SjAgenda *agenda = executive->agenda;
    SjDue due = { .slot = executive->woken };
    do {
        due = leaves ? sj_executive_due(
                           executive, sj_tree_replay(sj_tree_after(slots, leaves), leaves, due.slot,
                                                     time_array[due.slot] - executive->epoch))
                     : sj_agenda_next(agenda, due.slot);
        if (SJ_UNLIKELY(due.time > run->horizon || !slots[due.slot].is_work))
            return false;
        run->eval.now = due.time;
        wake(run, &slots[due.slot], time_array, due.slot);
    } while (SJ_LIKELY(--run->steps > 0) && SJ_LIKELY(sj_run_is_quiet(run)));
    return true;
}

/* Works until the steps are spent. false if there is nothing more to do for now. */
[[gnu::always_inline]] static inline bool work_with(SjRun *run, gsize leaves)
{
    while (run->steps > 0) {
        if (run->executive.occupied) {
            run->steps--;
            sj_executive_serve(&run->executive, run);
        } else if (SJ_UNLIKELY(!wake_routinely(run, leaves)) && !attend(run)) {
            return false;
        }
        if (SJ_UNLIKELY(run->unsettled)) {
            sj_values_settle(run);
            if (run->stopped)
                return false;
        }
    }
    return true;
}

/* Each size of tree has a loop of its own, in which its matches are unrolled. */
static G_GNUC_NO_INLINE bool work(SjRun *run)
{
    switch (run->executive.first_leaf) {
    case 2:
        return work_with(run, 2);
    case 4:
        return work_with(run, 4);
    case 8:
        return work_with(run, 8);
    case 16:
        return work_with(run, 16);
    case 32:
        return work_with(run, 32);
    case 64:
        return work_with(run, 64);
    case 128:
        return work_with(run, 128);
    case 256:
        return work_with(run, 256);
    default:
        return work_with(run, 0);
    }
}

static const SjNode *busy_node(SjRun *run)
{
    g_autoptr(GArray) events = sj_run_current_events(run);
    if (events->len > 0 && g_array_index(events, SjPosting, 0).block != SJ_NO_BLOCK)
        return sj_run_node(run, &run->program->plans[g_array_index(events, SjPosting, 0).block]);
    const SjNode *woken = run->executive.slots[run->executive.woken].node;
    return woken ? woken : &run->model;
}

static void fail_for_loop(SjRun *run)
{
    static const char message[] =
        "items keep moving here and no time passes; look for a loop with no delay in it, or a "
        "create with no interval, no limit and nothing to hold it back";
    for (guint block = 0; block < run->program->info.n_blocks; block++) {
        SjNode *node = sj_run_node(run, &run->program->plans[block]);
        if (node->behaviour->blame_loop && run->state != SJ_RUN_FAILED)
            node->behaviour->blame_loop(node, run, message);
    }
    sj_run_fail(run, busy_node(run), nullptr, "no-progress", "%s", message);
}

static void check_progress(SjRun *run)
{
    sj_footprint_check(run);
    sj_report_deadlocks_if_piling_up(run);
    if (run->progress.instant != sj_now(run)) {
        run->progress.instant = sj_now(run);
        run->progress.steps = 0;
        run->progress.items = run->items.value;
    }
    run->progress.steps += STEPS_BETWEEN_CHECKS - run->progress.next_check;
    run->progress.next_check = STEPS_BETWEEN_CHECKS;
    double each = STEPS_FOR_AN_ITEM + STEPS_FOR_A_VISIT * (double)run->program->info.n_blocks;
    if ((double)run->progress.steps > STEPS_FOR_AN_INSTANT + each * run->progress.items ||
        run->items.value > ITEMS_FOR_AN_INSTANT + ITEMS_FOR_AN_ITEM * run->progress.items)
        fail_for_loop(run);
}

static SjRunState advance(SjRun *run, SjTime until, guint64 last_event, guint64 steps)
{
    const SjProgram *program = run->program;
    bool quick = last_event == G_MAXUINT64 && !run->observer.message &&
                 !run->observer.gauge.instant && !program->checks_each_event;
    if (program->steering)
        sj_steering_look_ahead(run);
    run->until = until;
    run->last_event = last_event;

    gint64 left = (gint64)MIN(steps, G_MAXINT64);
    for (bool more = true; more && left > 0 && run->state == SJ_RUN_GOING;) {
        if (run->progress.next_check <= 0)
            check_progress(run);
        gint64 slice = run->state == SJ_RUN_GOING ? MIN(left, run->progress.next_check) : 0;
        run->horizon = quick ? horizon(run) : -1;
        run->steps = slice;
        more = !run->stopped && work(run);
        if (run->stopped && run->state == SJ_RUN_GOING)
            finish(run);
        left -= slice - run->steps;
        run->progress.next_check -= slice - run->steps;
    }
    return run->state;
}

SjRunState sj_run_advance(SjRun *run, SjTime until, guint64 steps)
{
    return advance(run, until, G_MAXUINT64, steps);
}

SjRunState sj_run_step(SjRun *run, guint64 steps)
{
    return advance(run, SJ_NEVER, run->n_events + (run->executive.occupied ? 0 : 1), steps);
}

SjTime sj_run_next_time(SjRun *run)
{
    if (run->executive.occupied || run->stopped)
        return sj_now(run);
    return MIN(sj_executive_next(&run->executive, sj_now(run), SJ_BEYOND).time,
               run->program->info.end);
}

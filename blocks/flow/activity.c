#include "blocks/flow/activity.h"

#include "blocks/resources/costs.h"
#include "stats/share.h"

static void prepare(SjCompiler *compiler, SjPlan *plan)
{
    const SjSetting *const *settings = plan->settings;
    const SjSetting *capacity = settings[SJ_ACTIVITY_CAPACITY];
    sj_costs_prepare(compiler, plan, SJ_ACTIVITY_COSTS);
    if (settings[SJ_ACTIVITY_ON_PREEMPT]->choice == SJ_ON_PREEMPT_LEAVE) {
        guint *remaining = sj_compiler_alloc(compiler, guint, 1);
        *remaining = sj_compiler_attribute(compiler, "remaining",
                                           sj_compiler_place(compiler, plan, "on-preempt"));
        plan->prepared = remaining;
    }
    if (settings[SJ_ACTIVITY_PROCESSORS] && capacity->is_constant && capacity->value == 1) {
        sj_compiler_report(
            compiler, SJ_WARNING, "nothing-shared", sj_compiler_place(compiler, plan, "sharing"),
            "with a capacity of 1 there is nobody to share with; raise the capacity, or "
            "make it unlimited");
    }
    if (settings[SJ_ACTIVITY_SETUP] && settings[SJ_ACTIVITY_PRIORITY] &&
        settings[SJ_ACTIVITY_ON_PREEMPT]->choice != SJ_ON_PREEMPT_LEAVE) {
        sj_compiler_report(
            compiler, SJ_ERROR, "conflict", sj_compiler_place(compiler, plan, "on-preempt"),
            "a displaced item would come back to a place that is set up for another; "
            "let it leave, and wire preempted back to the queue");
    }
}

static void start(SjNode *node, SjRun *run)
{
    SjActivity *activity = (SjActivity *)node;
    sj_calendar_init(&activity->calendar);
    sj_duration_init(&activity->delay, run, node->plan->settings[SJ_ACTIVITY_DELAY]);
    if (sj_work_is_needed(node->plan, run->program)) {
        activity->work = sj_work_new(activity, run);
        node->wants = sj_work_wants;
    } else {
        activity->capacity = sj_count(node->plan->settings[SJ_ACTIVITY_CAPACITY]->value);
        node->wants = activity->capacity == 1 ? sj_activity_wants_for_one : sj_activity_wants;
    }
    node->room.room = activity->capacity;
    node->room.absolute = true;
}

static void clear(SjNode *node)
{
    SjActivity *activity = (SjActivity *)node;
    sj_calendar_clear(&activity->calendar);
    if (activity->work)
        sj_work_clear(activity->work);
}

static void changed(SjNode *node, SjRun *run, bool inputs)
{
    SjActivity *activity = (SjActivity *)node;
    if (activity->work)
        sj_work_changed(activity->work, run);
}

static void list_items(SjNode *node, GPtrArray *items)
{
    SjActivity *activity = (SjActivity *)node;
    sj_outbox_list_items(&activity->outbox, items);
    if (activity->only)
        g_ptr_array_add(items, activity->only);
    sj_calendar_list(&activity->calendar, items);
    if (activity->work)
        sj_work_list_items(activity->work, items);
}

static void mark_items(SjNode *node, SjRun *run, SjItemMarks *marks)
{
    SjActivity *activity = (SjActivity *)node;
    sj_outbox_mark_items(&activity->outbox, marks);
    if (activity->work)
        sj_work_mark_items(activity->work, marks);
    sj_mark_item(marks, activity->only, SJ_ITEM_TIME_DELAYED,
                 run->executive.time_array[node->slot]);
    for (const SjAppointment *each = activity->calendar.first; each < activity->calendar.last;
         each++)
        sj_mark_item(marks, each->thing, SJ_ITEM_TIME_DELAYED, each->due);
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    sj_calendar_list(&activity->calendar, all);
    for (guint i = 0; i < all->len; i++)
        sj_mark_item(marks, all->pdata[i], SJ_ITEM_TIME_DELAYED, SJ_NEVER);
}

static double of_work(const SjActivity *activity, const SjRun *run, SjWorkFigure which,
                      double plain)
{
    return activity->work ? sj_work_figure(activity->work, run, which) : plain;
}

/* The shares of time are of the most places that were ever on offer, over the whole time. */
static double figure(SjNode *node, SjRun *run, gsize which)
{
    SjActivity *activity = (SjActivity *)node;
    double places = activity->capacity == SJ_UNLIMITED ? INFINITY : (double)activity->capacity;
    double span = sj_results_span(run);
    double offered = of_work(activity, run, SJ_WORK_OFFERED, places * span);
    double whole = MAX(of_work(activity, run, SJ_WORK_MOST_OFFERED, places), 1) * span;
    double stopped = of_work(activity, run, SJ_WORK_STOPPED, 0);
    double working = sj_headcount_area(&activity->working, sj_now(run));
    double blocked = sj_headcount_area(&activity->blocked, sj_now(run));
    switch (which) {
    case SJ_ACTIVITY_UTILIZATION:
        return sj_share(working, offered);
    case SJ_ACTIVITY_BLOCKED:
        return sj_share(blocked, offered);
    case SJ_ACTIVITY_SHARE_WORKING:
        return sj_share(working, whole);
    case SJ_ACTIVITY_SHARE_BLOCKED:
        return sj_share(blocked, whole);
    case SJ_ACTIVITY_SHARE_DOWN:
        return sj_share(stopped, whole);
    case SJ_ACTIVITY_SHARE_OFF:
        return sj_share(whole - offered, whole);
    case SJ_ACTIVITY_SHARE_IDLE:
        return sj_share(offered - working - blocked - stopped, whole);
    case SJ_ACTIVITY_SHARE_SETUP:
        return sj_share(of_work(activity, run, SJ_WORK_SETTING_UP, 0), whole);
    case SJ_ACTIVITY_PROCESSOR_USE:
        return of_work(activity, run, SJ_WORK_PROCESSORS, NAN);
    default:
        return of_work(activity, run, SJ_WORK_COST, 0);
    }
}

static void restart(SjNode *node, SjRun *run)
{
    SjActivity *activity = (SjActivity *)node;
    sj_headcount_restart(&activity->blocked, sj_now(run));
    if (activity->work)
        sj_work_restart(activity->work, run);
}

static void view(const SjNode *node, const SjRun *run, SjBlockView *view)
{
    const SjActivity *activity = (const SjActivity *)node;
    view->length = (gint64)activity->length.value;
    view->working = (gint64)activity->working.value;
    view->blocked = (gint64)activity->blocked.value;
    view->capacity = activity->capacity == SJ_UNLIMITED ? INFINITY : (double)activity->capacity;
    view->closed = activity->capacity == 0;
    const SjItem *next = activity->only ? activity->only : sj_calendar_peek(&activity->calendar);
    if (activity->work) {
        sj_work_view(activity->work, view);
    } else if (next) {
        view->started = next->entered;
        view->due = run->executive.time_array[node->slot];
    }
}

static void outline(const SjPlan *plan, SjOutline *outline)
{
    const SjSetting *const *settings = plan->settings;
    const SjSetting *capacity = settings[SJ_ACTIVITY_CAPACITY];
    if (settings[SJ_ACTIVITY_ON_PREEMPT]->choice == SJ_ON_PREEMPT_LEAVE ||
        settings[SJ_ACTIVITY_PROCESSORS])
        return;
    outline->service = sj_outline_mean(settings[SJ_ACTIVITY_DELAY]);
    outline->capacity = capacity->is_constant ? capacity : nullptr;
    bool knows_pace = outline->capacity && outline->service > 0 && !settings[SJ_ACTIVITY_SETUP];
    outline->shares[SJ_ACTIVITY_OUT] = sj_setting_is(settings[SJ_ACTIVITY_DOWN], 0) &&
                                       (knows_pace || sj_setting_is(capacity, INFINITY));
    if (outline->capacity && outline->service == 0 && !settings[SJ_ACTIVITY_SETUP] &&
        sj_setting_is(settings[SJ_ACTIVITY_DOWN], 0))
        outline->delay = settings[SJ_ACTIVITY_DELAY];
}

const SjBehaviour sj_activity_behaviour = {
    .size = sizeof(SjActivity),
    .hot = offsetof(SjActivity, work),
    .front = offsetof(SjActivity, only),
    .outline = outline,
    .n_slots = 1,
    .rank = SJ_RANK_WORK,
    .prepare = prepare,
    .is_impartial = true,
    .start = start,
    .tune = sj_activity_tune,
    .tune_wake = sj_activity_tune_wake,
    .clear = clear,
    .wake = sj_activity_wake,
    .changed = changed,
    .wants = sj_activity_wants,
    .list_items = list_items,
    .mark_items = mark_items,
    .time_left = sj_activity_time_left,
    .suspend = sj_activity_suspend,
    .reinstate = sj_activity_reinstate,
    .explain = sj_activity_explain,
    .figure = figure,
    .restart = restart,
    .view = view,
};

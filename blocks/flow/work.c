/* Which of an activity's jobs run, and when they end. */
#include "blocks/flow/work.h"

#include "blocks/data/assign.h"

bool sj_work_is_needed(const SjPlan *plan, const SjProgram *program)
{
    const SjSetting *const *settings = plan->settings;
    for (guint i = 0; i < SJ_N_COST_SETTINGS; i++) {
        if (settings[SJ_ACTIVITY_COSTS + i])
            return true;
    }
    return !settings[SJ_ACTIVITY_CAPACITY]->is_constant ||
           !settings[SJ_ACTIVITY_DOWN]->is_constant || settings[SJ_ACTIVITY_DOWN]->value != 0 ||
           settings[SJ_ACTIVITY_SETUP] || settings[SJ_ACTIVITY_PROCESSORS] ||
           settings[SJ_ACTIVITY_PRIORITY] || plan->tables[SJ_ACTIVITY_ON_START].n_rows > 0 ||
           plan->tables[SJ_ACTIVITY_ON_END].n_rows > 0 || program->preempts;
}

SjWork *sj_work_new(SjActivity *activity, SjRun *run)
{
    SjWork *work = sj_run_alloc(run, SjWork, 1);
    work->activity = activity;
    work->pauses_when_down =
        sj_work_setting(work, SJ_ACTIVITY_ON_DOWN)->choice != SJ_ON_DOWN_FINISH;
    work->pauses_when_cut = sj_work_setting(work, SJ_ACTIVITY_ON_CUT)->choice != SJ_ON_CUT_FINISH;
    work->preempts = sj_work_setting(work, SJ_ACTIVITY_PRIORITY) != nullptr;
    work->costs = sj_costs_new(run, &activity->node, SJ_ACTIVITY_COSTS);
    const SjSetting *processors = sj_work_setting(work, SJ_ACTIVITY_PROCESSORS);
    if (processors) {
        work->processors = sj_evaluate(run, &activity->node, processors, nullptr);
        if (!(work->processors > 0 && isfinite(work->processors)))
            sj_run_fail(run, &activity->node, processors, "bad-value",
                        "it must be a number above 0");
    }
    if (sj_work_setting(work, SJ_ACTIVITY_SETUP))
        work->set_ups = g_array_new(false, false, sizeof(SjSetUp));
    work->is_steady =
        !run->program->preempts && !work->preempts && !work->set_ups &&
        (!work->pauses_when_down || sj_setting_is(sj_work_setting(work, SJ_ACTIVITY_DOWN), 0)) &&
        (!work->pauses_when_cut || sj_work_setting(work, SJ_ACTIVITY_CAPACITY)->is_constant);
    sj_calendar_init(&work->calendar);
    return work;
}

void sj_work_clear(SjWork *work)
{
    sj_calendar_clear(&work->calendar);
    g_clear_pointer(&work->set_ups, g_array_unref);
}

/* The work's clock */

void sj_work_read_clock(SjWork *work, const SjRun *run)
{
    SjTime now = sj_now(run), passed = now - work->clock_read;
    work->clock_read = now;
    if (work->processors <= 0) {
        work->clock = now;
        return;
    }
    if (passed == 0 || work->activity->working.value == 0)
        return;
    SjTime due = sj_work_first_due(work);
    if (now == work->posted) {
        work->clock = due;
        work->fraction = 0;
    } else {
        double ticks = work->fraction + (double)passed * sj_work_pace(work);
        SjTime whole = MIN((SjTime)ticks, due - work->clock);
        work->clock += whole;
        work->fraction = MIN(ticks - (double)whole, 1);
    }
}

static SjTime next_due(SjWork *work, const SjRun *run)
{
    SjTime due = sj_work_first_due(work);
    if (work->processors <= 0 || due >= SJ_BEYOND)
        return due;
    double ticks = MAX((double)(due - work->clock) - work->fraction, 0) / sj_work_pace(work);
    if (ticks < 0.5) {
        work->clock = due;
        work->fraction = 0;
    }
    return sj_time_after(sj_now(run),
                         ticks < (double)SJ_LAST_TICK ? (SjTime)(ticks + 0.5) : SJ_BEYOND);
}

/* Jobs */

static void count_working(SjWork *work, SjRun *run, SjWorkpiece *job, gint32 change)
{
    sj_headcount_add(&work->activity->working, sj_now(run), change);
    if (job->delay >= 0)
        sj_level_add(&work->setting_up, sj_now(run), change);
    if (change < 0)
        job->worked += sj_now(run) - job->resumed;
    job->resumed = sj_now(run);
}

static void resume(SjWork *work, SjRun *run, SjWorkpiece *job)
{
    sj_heap_place(&work->due, &job->due, sj_time_after(work->clock, job->left), job->order);
    sj_heap_place(&work->running, &job->rank, 0, ~job->order);
    work->n_running++;
    count_working(work, run, job, 1);
}

void sj_work_enlist(SjWork *work, SjWorkpiece *job)
{
    sj_heap_place(&work->paused, &job->rank, 0, job->order);
}

void sj_work_shelve(SjWork *work, SjRun *run, SjWorkpiece *job)
{
    sj_heap_remove(&job->rank);
    if (!job->due.link)
        return;
    job->left = job->due.major >= SJ_BEYOND ? job->due.major : job->due.major - work->clock;
    sj_heap_remove(&job->due);
    work->n_running--;
    count_working(work, run, job, -1);
}

/* Work that is due at this very instant is done, and is not paused. */
static void pause_job(SjWork *work, SjRun *run, SjWorkpiece *job)
{
    if (job->due.major > work->clock) {
        sj_work_shelve(work, run, job);
        sj_work_enlist(work, job);
    } else {
        sj_heap_remove(&job->rank);
        work->n_running--;
        work->n_finished++;
    }
}

SjTime sj_work_time_left(const SjWork *work, const SjWorkpiece *job)
{
    SjTime left = job->left;
    if (job->due.link && job->due.major <= work->clock)
        return -1;
    if (job->due.link)
        left = job->due.major >= SJ_BEYOND ? job->due.major : job->due.major - work->clock;
    return sj_time_after(left, MAX(job->delay, 0));
}

static void charge(const SjWork *work, SjRun *run, SjItem *item, SjTime worked)
{
    if (work->costs)
        sj_charge(run, &work->activity->node, item, work->costs->busy * (double)worked);
}

void sj_work_drop(SjWork *work, SjRun *run, SjWorkpiece *job, bool keeps_place)
{
    charge(work, run, job->item, job->worked);
    if (work->set_ups && job->delay < 0)
        g_array_append_vals(work->set_ups,
                            &(SjSetUp){ job->kind, keeps_place ? job->item : nullptr }, 1);
    sj_work_note_job(run, job->item, nullptr);
    sj_heap_remove(&job->urgency);
    g_queue_unlink(&work->jobs, &job->link);
    sj_slab_give(&work->spare_jobs, job);
}

static gint64 allowed_to_run(const SjWork *work)
{
    if (work->down && work->pauses_when_down)
        return 0;
    if (!work->pauses_when_cut)
        return SJ_UNLIMITED;
    return MAX(0, work->activity->capacity - work->n_finished);
}

void sj_work_start(SjWork *work, SjRun *run, SjWorkpiece *job)
{
    if (!work->paused && !work->aside && work->n_running < allowed_to_run(work))
        resume(work, run, job);
    else
        sj_work_enlist(work, job);
}

void sj_work_start_steadily(SjWork *work, SjRun *run, SjItem *item, SjTime delay)
{
    item->time = delay;
    sj_calendar_add(&work->calendar, sj_time_after(work->clock, delay), item);
    work->n_running++;
    sj_headcount_add(&work->activity->working, sj_now(run), 1);
}

static bool runs_out_of_turn(const SjWork *work)
{
    return work->paused && work->running && work->paused->minor < ~work->running->minor;
}

static void keep_accounts(SjWork *work, SjRun *run)
{
    gint64 in_use = work->n_running + work->n_finished;
    gint64 capacity = work->activity->capacity;
    double offered = capacity == SJ_UNLIMITED ? INFINITY : (double)MAX(capacity, in_use);
    double stopped = work->down ? offered - (double)in_use : 0;
    if (offered != work->offered.value)
        sj_level_set(&work->offered, sj_now(run), offered);
    if (stopped != work->stopped.value)
        sj_level_set(&work->stopped, sj_now(run), stopped);
    if (work->processors > 0)
        sj_level_set(&work->processors_used, sj_now(run),
                     MIN((double)work->n_running, work->processors));
}

/* Gives free places back to the displaced, and lets the earliest entered work, as many as may. */
static G_GNUC_NO_INLINE void share_out(SjWork *work, SjRun *run)
{
    while (work->aside && !work->down && sj_work_free_places(work) > 0) {
        SjWorkpiece *job = SJ_CONTAINER(work->aside, SjWorkpiece, rank);
        sj_heap_remove(&job->rank);
        job->aside = false;
        sj_work_seat(work, job);
        work->n_placeless--;
        if (job->n_lacking == 0)
            sj_work_enlist(work, job);
    }
    while (work->running && (work->n_running > allowed_to_run(work) ||
                             (work->n_running == allowed_to_run(work) && runs_out_of_turn(work))))
        pause_job(work, run, SJ_CONTAINER(work->running, SjWorkpiece, rank));
    while (work->paused && work->n_running < allowed_to_run(work))
        resume(work, run, SJ_CONTAINER(work->paused, SjWorkpiece, rank));
}

void sj_work_balance(SjWork *work, SjRun *run)
{
    SjNode *node = &work->activity->node;
    if (work->aside || work->paused || work->n_running > allowed_to_run(work))
        share_out(work, run);
    work->posted = next_due(work, run);
    if (work->posted != run->executive.time_array[node->slot])
        sj_post(run, node, 0, work->posted);
    keep_accounts(work, run);

    /* Whether one that preempts has room depends on who asks. */
    node->room.room = work->down ? 0 : work->preempts ? SJ_UNLIMITED : sj_work_free_places(work);
}

void sj_work_changed(SjWork *work, SjRun *run)
{
    SjActivity *activity = work->activity;
    SjNode *node = &activity->node;
    gint64 old_capacity = activity->capacity;
    bool was_down = work->down;
    gint64 capacity =
        sj_count(sj_evaluate(run, node, sj_work_setting(work, SJ_ACTIVITY_CAPACITY), nullptr));
    bool down = sj_evaluate(run, node, sj_work_setting(work, SJ_ACTIVITY_DOWN), nullptr) != 0;
    if (capacity == old_capacity && down == was_down)
        return;

    sj_work_read_clock(work, run);
    activity->capacity = capacity;
    work->most_capacity = MAX(work->most_capacity, capacity);
    work->down = down;
    sj_work_balance(work, run);
    if (down && !was_down &&
        sj_work_setting(work, SJ_ACTIVITY_ON_DOWN)->choice == SJ_ON_DOWN_RESTART) {
        for (const GList *link = work->jobs.head; link; link = link->next) {
            SjWorkpiece *job = link->data;
            job->left = job->aside ? job->left : job->duration;
        }
    }
    if (capacity > old_capacity || was_down)
        sj_wait_list_alert(run, &node->room);
}

void sj_work_run_hooks(SjWork *work, SjRun *run, guint table, SjItem *item)
{
    const SjNode *node = &work->activity->node;
    const SjTable *hooks = &node->plan->tables[table];
    for (guint row = 0; row < hooks->n_rows; row++) {
        SjValue value = sj_evaluate(run, node, sj_table_setting(hooks, row, SJ_ASSIGN_VALUE), item);
        sj_assign(run, sj_table_setting(hooks, row, SJ_ASSIGN_TO), item, value);
    }
}

static SjItem *finish_steadily(SjWork *work, SjRun *run)
{
    SjItem *item = sj_calendar_take(&work->calendar);
    work->n_running--;
    work->n_finished++;
    sj_headcount_add(&work->activity->working, sj_now(run), -1);
    charge(work, run, item, sj_now(run) - item->entered);
    return item;
}

/* nullptr if it was only its set-up that was due. */
static SjItem *finish_job(SjWork *work, SjRun *run)
{
    SjWorkpiece *job = SJ_CONTAINER(work->due, SjWorkpiece, due);
    SjItem *item = job->item;
    if (job->rank.link)
        pause_job(work, run, job);
    sj_heap_remove(&job->due);
    count_working(work, run, job, -1);
    if (run->program->preempts)
        sj_holds_reconsider(run, item);
    if (job->delay >= 0) {
        job->duration = job->left = job->delay;
        job->delay = -1;
        work->n_finished--;
        resume(work, run, job);
        return nullptr;
    }
    sj_work_drop(work, run, job, true);
    return item;
}

SjItem *sj_work_finish(SjWork *work, SjRun *run)
{
    sj_work_read_clock(work, run);
    SjItem *item = work->is_steady ? finish_steadily(work, run) : finish_job(work, run);
    sj_work_balance(work, run);
    if (item)
        sj_work_run_hooks(work, run, SJ_ACTIVITY_ON_END, item);
    else if (work->preempts) /* while its set-up was due it could not be displaced */
        sj_wait_list_wake(run, &work->activity->node.room);
    return item;
}

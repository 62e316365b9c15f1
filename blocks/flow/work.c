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

static void add_columns(SjWork *work, SjRun *run)
{
    SjJobs *jobs = &work->jobs;
    sj_jobs_init(jobs, run);
    if (work->costs)
        sj_roster_add_column(&jobs->roster, run, jobs->worked);
    if (work->set_ups) {
        sj_roster_add_column(&jobs->roster, run, jobs->delays);
        sj_roster_add_column(&jobs->roster, run, jobs->kinds);
    }
    if (run->program->preempts)
        sj_roster_add_column(&jobs->roster, run, jobs->n_lacking);
    if (work->preempts) {
        sj_roster_add_column(&jobs->roster, run, jobs->priorities);
        sj_roster_add_column(&jobs->roster, run, jobs->places);
    }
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
    if (!work->is_steady)
        add_columns(work, run);
    return work;
}

void sj_work_clear(SjWork *work)
{
    sj_calendar_clear(&work->calendar);
    sj_jobs_clear(&work->jobs);
    g_clear_pointer(&work->set_ups, g_array_unref);
}

static void begin_timing(SjWork *work, SjRun *run, SjRow job)
{
    SjJobs *jobs = &work->jobs;
    jobs->states[job].is_timed = true;
    sj_row_times_set(jobs->dues, job, sj_time_after(work->clock, jobs->left[job]));
    sj_headcount_add(&work->activity->working, sj_now(run), 1);
    if (sj_job_delay(jobs, job) >= 0)
        sj_level_add(&work->setting_up, sj_now(run), 1);
    jobs->resumed[job] = sj_now(run);
}

static void end_timing(SjWork *work, SjRun *run, SjRow job)
{
    SjJobs *jobs = &work->jobs;
    SjTime worked = sj_now(run) - jobs->resumed[job];
    jobs->states[job].is_timed = false;
    jobs->states[job].is_fresh &= worked == 0;
    sj_row_times_set(jobs->dues, job, SJ_NEVER);
    sj_headcount_add(&work->activity->working, sj_now(run), -1);
    if (sj_job_delay(jobs, job) >= 0)
        sj_level_add(&work->setting_up, sj_now(run), -1);
    if (jobs->worked)
        jobs->worked[job] += worked;
    jobs->resumed[job] = sj_now(run);
}

static void resume(SjWork *work, SjRun *run, SjRow job)
{
    sj_job_set_paused(&work->jobs, job, false);
    sj_job_set_running(&work->jobs, job, true);
    work->n_running++;
    begin_timing(work, run, job);
}

static SjTime until_due(const SjWork *work, SjRow job)
{
    SjTime due = sj_row_time(work->jobs.dues, job);
    return due >= SJ_BEYOND ? due : due - work->clock;
}

void sj_work_shelve(SjWork *work, SjRun *run, SjRow job)
{
    SjJobs *jobs = &work->jobs;
    sj_job_set_paused(jobs, job, false);
    if (!jobs->states[job].is_timed)
        return;
    jobs->left[job] = until_due(work, job);
    sj_job_set_running(jobs, job, false);
    work->n_running--;
    end_timing(work, run, job);
}

/* Work that is due at this very instant is done, and is not paused. */
static void pause_job(SjWork *work, SjRun *run, SjRow job)
{
    if (sj_row_time(work->jobs.dues, job) > work->clock) {
        sj_work_shelve(work, run, job);
        sj_job_set_paused(&work->jobs, job, true);
    } else {
        sj_job_set_running(&work->jobs, job, false);
        work->n_running--;
        work->n_finished++;
    }
}

SjTime sj_work_time_left(const SjWork *work, SjRow job)
{
    const SjJobs *jobs = &work->jobs;
    bool is_timed = jobs->states[job].is_timed;
    if (is_timed && sj_row_time(jobs->dues, job) <= work->clock)
        return -1;
    return sj_time_after(is_timed ? until_due(work, job) : jobs->left[job],
                         MAX(sj_job_delay(jobs, job), 0));
}

static void charge(const SjWork *work, SjRun *run, SjItem *item, SjTime worked)
{
    if (work->costs)
        sj_charge(run, &work->activity->node, item, work->costs->busy * (double)worked);
}

void sj_work_drop(SjWork *work, SjRun *run, SjRow job, bool keeps_place)
{
    SjJobs *jobs = &work->jobs;
    SjItem *item = sj_job_item(jobs, job);
    if (jobs->worked)
        charge(work, run, item, jobs->worked[job]);
    if (work->set_ups && jobs->delays[job] < 0)
        g_array_append_vals(work->set_ups,
                            &(SjSetUp){ jobs->kinds[job], keeps_place ? item : nullptr }, 1);
    sj_jobs_remove(jobs, run, job);
}

static gint64 allowed_to_run(const SjWork *work)
{
    if (work->down && work->pauses_when_down)
        return 0;
    if (!work->pauses_when_cut)
        return SJ_UNLIMITED;
    return MAX(0, work->activity->capacity - work->n_finished);
}

static bool has_stopped_jobs(const SjWork *work)
{
    return work->jobs.n_paused > 0 || work->jobs.aside.count > 0;
}

void sj_work_start(SjWork *work, SjRun *run, SjRow job)
{
    if (!has_stopped_jobs(work) && work->n_running < allowed_to_run(work))
        resume(work, run, job);
    else
        sj_job_set_paused(&work->jobs, job, true);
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
    return work->jobs.n_paused > 0 &&
           sj_jobs_earliest_paused(&work->jobs) < sj_jobs_latest_running(&work->jobs);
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
    SjJobs *jobs = &work->jobs;
    while (jobs->aside.count > 0 && !work->down && sj_work_free_places(work) > 0) {
        SjRow job = jobs->aside.rows[0];
        sj_job_set_aside(jobs, job, false);
        work->n_placeless--;
        sj_job_set_paused(jobs, job, sj_job_n_lacking(jobs, job) == 0);
    }
    while (!work->is_steady && work->n_running > 0 &&
           (work->n_running > allowed_to_run(work) ||
            (work->n_running == allowed_to_run(work) && runs_out_of_turn(work))))
        pause_job(work, run, sj_jobs_latest_running(jobs));
    while (jobs->n_paused > 0 && work->n_running < allowed_to_run(work))
        resume(work, run, sj_jobs_earliest_paused(jobs));
}

void sj_work_balance(SjWork *work, SjRun *run)
{
    SjNode *node = &work->activity->node;
    if (has_stopped_jobs(work) || work->n_running > allowed_to_run(work))
        share_out(work, run);
    work->posted = sj_work_next_due(work, run);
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
        SjJobs *jobs = &work->jobs;
        for (SjRow job = sj_jobs_from(jobs, 0); job != SJ_NO_ROW;
             job = sj_jobs_from(jobs, job + 1)) {
            if (!jobs->states[job].is_aside)
                jobs->left[job] = sj_job_item(jobs, job)->time;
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
    SjJobs *jobs = &work->jobs;
    SjRow job = sj_row_times_first(jobs->dues);
    SjItem *item = sj_job_item(jobs, job);
    if (jobs->states[job].runs)
        pause_job(work, run, job);
    end_timing(work, run, job);
    if (run->program->preempts)
        sj_holds_reconsider(run, item);
    if (sj_job_delay(jobs, job) >= 0) {
        item->time = jobs->left[job] = jobs->delays[job];
        jobs->delays[job] = -1;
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

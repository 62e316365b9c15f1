/* Who has a place in an activity: entering, setting up, being displaced and leaving. */
#include "blocks/flow/work.h"

/* Setting up */

/* Negative if the place that the job takes is set up for it already. */
static SjTime set_up(SjWork *work, SjRun *run, SjRow job)
{
    SjItem *item = sj_job_item(&work->jobs, job);
    SjActivity *activity = work->activity;
    GArray *places = work->set_ups;
    SjValue kind =
        sj_evaluate(run, &activity->node, sj_work_setting(work, SJ_ACTIVITY_SETUP_FOR), item);
    work->jobs.kinds[job] = kind;
    gint64 n_free = 0;
    guint longest_free = 0;
    for (guint i = places->len; i-- > 0;) {
        const SjSetUp *place = &g_array_index(places, SjSetUp, i);
        if (place->finished)
            continue;
        if (sj_value_equal(place->kind, kind)) {
            g_array_remove_index(places, i);
            return -1;
        }
        n_free++;
        longest_free = i;
    }
    /* A place that has never been used is taken before another's set-up is undone. */
    if (n_free > 0 && n_free >= sj_work_free_places(work))
        g_array_remove_index(places, longest_free);
    activity->setups++;
    return sj_time_from_units(
        sj_evaluate(run, &activity->node, sj_work_setting(work, SJ_ACTIVITY_SETUP), item));
}

void sj_work_vacate(SjWork *work, SjRun *run, gconstpointer item)
{
    for (guint i = work->set_ups ? work->set_ups->len : 0; i-- > 0;) {
        if (g_array_index(work->set_ups, SjSetUp, i).finished == item) {
            g_array_index(work->set_ups, SjSetUp, i).finished = nullptr;
            break;
        }
    }
    sj_work_read_clock(work, run);
    work->n_finished--;
    sj_work_balance(work, run);
}

/* Being displaced */

static bool send_displaced(SjNode *node, SjRun *run, guint output, SjItem *item)
{
    SjActivity *activity = (SjActivity *)node;
    if (!sj_try(run, node, output, item))
        return false;
    node->left++;
    activity->work->n_placeless--;
    sj_headcount_add(&activity->length, sj_now(run), -1);
    return true;
}

/* It was displaced and has not worked since, so it loses nothing by giving its place up again. */
static bool has_just_resumed(const SjJobs *jobs, SjRow job, const SjRun *run)
{
    return jobs->states[job].is_timed && jobs->states[job].is_fresh &&
           jobs->resumed[job] == sj_now(run);
}

/* Stops the job. false if its item is to leave, which frees its place. */
static bool interrupt(SjWork *work, SjRun *run, SjRow job)
{
    SjActivity *activity = work->activity;
    SjJobs *jobs = &work->jobs;
    SjItem *item = sj_job_item(jobs, job);
    guint response = sj_work_setting(work, SJ_ACTIVITY_ON_PREEMPT)->choice;
    SjTime left = sj_work_time_left(work, job);
    activity->preempted += !has_just_resumed(jobs, job, run);
    if (!jobs->states[job].is_aside)
        sj_work_shelve(work, run, job);
    jobs->states[job].is_fresh = true;
    if (response == SJ_ON_PREEMPT_RESTART)
        jobs->left[job] = item->time;
    if (response != SJ_ON_PREEMPT_LEAVE)
        return true;

    item->attributes[*(const guint *)activity->node.plan->prepared] =
        left == SJ_NEVER ? INFINITY : sj_time_to_units(left);
    sj_work_drop(work, run, job, false);
    work->n_placeless++;
    sj_outbox_add(&activity->outbox, run, item, SJ_ACTIVITY_PREEMPTED, send_displaced);
    return false;
}

/* Or SJ_NO_ROW. */
static SjRow find_victim(SjWork *work, const SjRun *run, double priority)
{
    const SjJobs *jobs = &work->jobs;
    SjPreempt rule = sj_work_setting(work, SJ_ACTIVITY_PREEMPT)->choice;
    if (jobs->placed.count == 0 || jobs->priorities[jobs->placed.rows[0]] <= priority)
        return SJ_NO_ROW;
    if (rule == SJ_PREEMPT_LOWEST_PRIORITY && sj_work_time_left(work, jobs->placed.rows[0]) >= 0)
        return jobs->placed.rows[0];

    SjRow chosen = SJ_NO_ROW;
    SjVictim best = {};
    for (SjRow job = sj_jobs_from(jobs, 0); job != SJ_NO_ROW; job = sj_jobs_from(jobs, job + 1)) {
        SjVictim victim = { jobs->priorities[job], job, sj_work_time_left(work, job) };
        if (jobs->states[job].is_aside || jobs->priorities[job] <= priority || victim.left < 0)
            continue;
        if (has_just_resumed(jobs, job, run))
            return job;
        if (chosen == SJ_NO_ROW || sj_preempt_prefers(rule, &victim, &best)) {
            chosen = job;
            best = victim;
        }
    }
    return chosen;
}

/* A pool that this very move takes units from may have displaced the victim already. */
static void make_room(SjWork *work, SjRun *run, double priority)
{
    SjRow job = sj_work_free_places(work) == 0 ? find_victim(work, run, priority) : SJ_NO_ROW;
    if (job == SJ_NO_ROW || !interrupt(work, run, job))
        return;
    sj_job_set_aside(&work->jobs, job, true);
    work->n_placeless++;
}

SjTime sj_activity_time_left(SjNode *node, SjRun *run, const SjItem *item)
{
    SjWork *work = ((SjActivity *)node)->work;
    sj_work_read_clock(work, run);
    SjRow job = sj_job_of(run, item);
    return job != SJ_NO_ROW ? sj_work_time_left(work, job) : -1;
}

bool sj_activity_suspend(SjNode *node, SjRun *run, SjItem *item)
{
    SjWork *work = ((SjActivity *)node)->work;
    SjRow job = sj_job_of(run, item);
    sj_work_read_clock(work, run);
    bool stays = interrupt(work, run, job);
    if (stays)
        work->jobs.n_lacking[job]++;
    sj_work_balance(work, run);
    sj_wait_list_wake(run, &node->room);
    sj_touch(run, node);
    return stays;
}

void sj_activity_reinstate(SjNode *node, SjRun *run, SjItem *item)
{
    SjWork *work = ((SjActivity *)node)->work;
    SjRow job = sj_job_of(run, item);
    sj_work_read_clock(work, run);
    if (--work->jobs.n_lacking[job] == 0 && !work->jobs.states[job].is_aside)
        sj_job_set_paused(&work->jobs, job, true);
    sj_work_balance(work, run);
    sj_touch(run, node);
}

/* Entering */

static void begin_job(SjWork *work, SjRun *run, SjItem *item, double priority)
{
    SjJobs *jobs = &work->jobs;
    SjRow job = sj_jobs_add(jobs, run, item, priority);
    SjTime setup = work->set_ups ? set_up(work, run, job) : -1;
    SjTime delay = sj_activity_enter(work->activity, run, item);
    item->time = jobs->left[job] = setup >= 0 ? setup : delay;
    if (jobs->delays)
        jobs->delays[job] = setup >= 0 ? delay : -1;
    sj_work_start(work, run, job);
}

static void begin(SjWork *work, SjRun *run, SjItem *item, double priority)
{
    SjActivity *activity = work->activity;
    sj_work_run_hooks(work, run, SJ_ACTIVITY_ON_START, item);
    if (work->is_steady)
        sj_work_start_steadily(work, run, item, sj_activity_enter(activity, run, item));
    else
        begin_job(work, run, item, priority);
    if (work->costs) {
        work->costs->uses++;
        sj_charge(run, &activity->node, item, work->costs->use);
    }
}

int sj_work_wants(SjNode *node, SjRun *run, SjItem *item)
{
    SjWork *work = ((SjActivity *)node)->work;
    const SjSetting *urgency = sj_work_setting(work, SJ_ACTIVITY_PRIORITY);
    gint64 places = work->down ? -1 : sj_work_free_places(work);
    if (places < 0 || (places == 0 && !urgency))
        return sj_move_refuse(run, &node->room);
    sj_work_read_clock(work, run);
    double priority = urgency ? sj_decide(run, node, urgency, item) : 0;
    if (places == 0 && find_victim(work, run, priority) == SJ_NO_ROW)
        return sj_move_refuse(run, &node->room);

    sj_move_accept(run, node, item);
    if (places == 0)
        make_room(work, run, priority);
    begin(work, run, item, priority);
    sj_work_balance(work, run);
    if (run->program->preempts)
        sj_holds_reconsider(run, item);
    return SJ_NEEDS;
}

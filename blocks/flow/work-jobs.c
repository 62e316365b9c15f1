#include "blocks/flow/work-jobs.h"

#include "engine/heap.h"

void sj_jobs_init(SjJobs *jobs, SjRun *run)
{
    sj_roster_add_column(&jobs->roster, run, jobs->states);
    sj_roster_add_column(&jobs->roster, run, jobs->left);
    sj_roster_add_column(&jobs->roster, run, jobs->resumed);
    jobs->dues = sj_row_times_new(&jobs->roster, run);
}

void sj_jobs_clear(SjJobs *jobs)
{
    if (jobs->dues)
        sj_row_times_clear(jobs->dues);
    sj_row_heap_clear(&jobs->placed);
    sj_row_heap_clear(&jobs->aside);
    g_free(jobs->running.words);
    g_free(jobs->paused.words);
    sj_roster_clear(&jobs->roster);
}

/* Both its arrays lie in one allocation. */
static void renew_set(SjBitset *set, guint size)
{
    g_free(set->words);
    set->words = g_new0(guint64, size / 64 + size / 4096 + 2);
    set->used = set->words + size / 64 + 1;
}

static void renumber(gpointer user, const SjRenumbering *renumbering)
{
    SjJobs *jobs = user;
    sj_row_heap_renumber(&jobs->placed, renumbering);
    sj_row_heap_renumber(&jobs->aside, renumbering);
}

/* Only pools that preempt ask for it, and then there is a column for what they have taken. */
static void note_row(const SjJobs *jobs, const SjRun *run, const SjItem *item, SjRow job)
{
    if (jobs->n_lacking && item->side)
        sj_item_side(run, item)->note = (SjRow)(job + 1);
}

static void make_room(SjJobs *jobs, const SjRun *run)
{
    SjRoster *roster = &jobs->roster;
    sj_roster_make_room(roster, renumber, jobs);
    sj_row_times_rebuild(jobs->dues, roster);
    renew_set(&jobs->running, roster->room);
    renew_set(&jobs->paused, roster->room);
    for (SjRow job = 0; job < roster->end; job++) {
        note_row(jobs, run, roster->items[job], job);
        sj_job_set_running(jobs, job, jobs->states[job].runs);
        if (jobs->states[job].is_paused)
            sj_bitset_add(&jobs->paused, job);
    }
}

static SjRowOrder order_for(const SjJobs *jobs, SjRow job)
{
    return (SjRowOrder){ true, !jobs->states[job].is_aside, jobs->places };
}

static void join_heap(SjJobs *jobs, SjRow job)
{
    SjRowOrder order = order_for(jobs, job);
    if (jobs->states[job].is_aside)
        sj_row_heap_add(&jobs->aside, &order, job, sj_heap_key(jobs->priorities[job]));
    else
        sj_row_heap_add(&jobs->placed, &order, job, sj_heap_key(-jobs->priorities[job]));
}

static void leave_heap(SjJobs *jobs, SjRow job)
{
    SjRowOrder order = order_for(jobs, job);
    sj_row_heap_remove(jobs->states[job].is_aside ? &jobs->aside : &jobs->placed, &order, job);
}

void sj_job_set_aside(SjJobs *jobs, SjRow job, bool is_aside)
{
    leave_heap(jobs, job);
    jobs->states[job].is_aside = is_aside;
    join_heap(jobs, job);
}

SjRow sj_jobs_add(SjJobs *jobs, SjRun *run, SjItem *item, double priority)
{
    if (SJ_UNLIKELY(sj_roster_is_full(&jobs->roster)))
        make_room(jobs, run);
    SjRow job = sj_roster_add(&jobs->roster, item);
    jobs->states[job] = (SjJobState){};
    jobs->resumed[job] = 0;
    sj_row_times_add(jobs->dues, job, SJ_NEVER);
    if (jobs->worked)
        jobs->worked[job] = 0;
    if (jobs->n_lacking)
        jobs->n_lacking[job] = 0;
    if (jobs->priorities) {
        jobs->priorities[job] = priority;
        join_heap(jobs, job);
    }
    note_row(jobs, run, item, job);
    return job;
}

void sj_jobs_remove(SjJobs *jobs, const SjRun *run, SjRow job)
{
    note_row(jobs, run, sj_job_item(jobs, job), SJ_NO_ROW);
    if (jobs->priorities)
        leave_heap(jobs, job);
    sj_roster_remove(&jobs->roster, job);
}

/* What is read of an activity's work. */
#include "blocks/flow/work.h"

double sj_work_figure(const SjWork *work, const SjRun *run, SjWorkFigure which)
{
    SjTime now = sj_now(run);
    double offered = sj_level_area(&work->offered, now);
    double working = sj_headcount_area(&work->activity->working, now);
    switch (which) {
    case SJ_WORK_OFFERED:
        return offered;
    case SJ_WORK_MOST_OFFERED:
        return sj_level_max(&work->offered);
    case SJ_WORK_STOPPED:
        return sj_level_area(&work->stopped, now);
    case SJ_WORK_SETTING_UP:
        return sj_level_area(&work->setting_up, now);
    case SJ_WORK_PROCESSORS:
        return sj_level_mean(&work->processors_used, run->results_from, now) / work->processors;
    default:
        return sj_costs_total(work->costs, working, offered - working);
    }
}

void sj_work_restart(SjWork *work, SjRun *run)
{
    sj_level_restart(&work->offered, sj_now(run));
    sj_level_restart(&work->stopped, sj_now(run));
    sj_level_restart(&work->setting_up, sj_now(run));
    sj_level_restart(&work->processors_used, sj_now(run));
    if (work->costs)
        work->costs->uses = 0;
}

void sj_work_list_items(const SjWork *work, GPtrArray *items)
{
    sj_calendar_list(&work->calendar, items);
    sj_roster_list_items(&work->jobs.roster, items);
}

static void mark_steady_items(const SjWork *work, SjItemMarks *marks)
{
    const SjCalendar *calendar = &work->calendar;
    sj_mark_item(marks, sj_calendar_peek(calendar), SJ_ITEM_TIME_DELAYED, work->posted);
    for (const SjAppointment *each = calendar->first;
         each < calendar->last && each->due == calendar->first->due; each++)
        sj_mark_item(marks, each->thing, SJ_ITEM_TIME_DELAYED, work->posted);
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    sj_calendar_list(calendar, items);
    for (guint i = 0; i < items->len; i++) {
        const SjItem *item = items->pdata[i];
        sj_mark_item(marks, item, SJ_ITEM_TIME_DELAYED,
                     work->processors > 0 ? SJ_NEVER : sj_time_after(item->entered, item->time));
    }
}

/* With shared processors only the next end is known. */
void sj_work_mark_items(const SjWork *work, SjItemMarks *marks)
{
    if (work->is_steady)
        mark_steady_items(work, marks);
    const SjJobs *jobs = &work->jobs;
    for (SjRow job = sj_jobs_from(jobs, 0); job != SJ_NO_ROW; job = sj_jobs_from(jobs, job + 1)) {
        bool is_timed = jobs->states[job].is_timed;
        SjTime due = sj_row_time(jobs->dues, job);
        if (is_timed && work->processors > 0)
            due = due == jobs->dues->earliest ? work->posted : SJ_NEVER;
        sj_mark_item(marks, sj_job_item(jobs, job),
                     is_timed ? SJ_ITEM_TIME_DELAYED : SJ_ITEM_CONDITION_DELAYED, due);
    }
}

/* Or nullptr. */
static const SjItem *next_to_end(const SjWork *work)
{
    const SjJobs *jobs = &work->jobs;
    if (work->is_steady || work->activity->working.value == 0)
        return sj_calendar_peek(&work->calendar);
    if (jobs->dues->earliest != SJ_NEVER)
        return sj_job_item(jobs, sj_row_times_first(jobs->dues));
    SjRow endless = sj_jobs_from(jobs, 0);
    while (!jobs->states[endless].is_timed)
        endless = sj_jobs_from(jobs, endless + 1);
    return sj_job_item(jobs, endless);
}

void sj_work_view(const SjWork *work, SjBlockView *view)
{
    view->down = work->down;
    const SjItem *next = next_to_end(work);
    if (next) {
        double ticks = (double)next->time / sj_work_pace(work);
        view->due = work->posted;
        view->started = ticks < (double)view->due ? view->due - (SjTime)ticks : 0;
    }
}

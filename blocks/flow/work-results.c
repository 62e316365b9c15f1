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
    for (const GList *link = work->jobs.head; link; link = link->next)
        g_ptr_array_add(items, ((SjWorkpiece *)link->data)->item);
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
    for (const GList *link = work->jobs.head; link; link = link->next) {
        const SjWorkpiece *job = link->data;
        SjTime due = work->processors <= 0 ? job->due.major : SJ_NEVER;
        if (job->due.link && work->processors > 0 && job->due.major == work->due->major)
            due = work->posted;
        sj_mark_item(marks, job->item,
                     job->due.link ? SJ_ITEM_TIME_DELAYED : SJ_ITEM_CONDITION_DELAYED,
                     job->due.link ? due : SJ_NEVER);
    }
}

void sj_work_view(const SjWork *work, SjBlockView *view)
{
    view->down = work->down;
    const SjItem *next = sj_calendar_peek(&work->calendar);
    if (next || work->due) {
        SjTime duration = next ? next->time : SJ_CONTAINER(work->due, SjWorkpiece, due)->duration;
        double ticks = (double)duration / sj_work_pace(work);
        view->due = work->posted;
        view->started = ticks < (double)view->due ? view->due - (SjTime)ticks : 0;
    }
}

/* The clock by which an activity's work is due, which shared processors slow down. */
#include "blocks/flow/work.h"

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

SjTime sj_work_next_due(SjWork *work, const SjRun *run)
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

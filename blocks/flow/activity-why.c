/* Why items wait in an activity, or for it. */
#include "blocks/flow/work.h"

static const SjSetting *setting_of(const SjNode *node, guint index)
{
    return node->plan->settings[index];
}

/* The next job from this row on that is not being worked on, or SJ_NO_ROW. */
static SjRow stopped_from(const SjActivity *activity, SjRow row)
{
    const SjJobs *jobs = activity->work ? &activity->work->jobs : nullptr;
    if (!jobs || (gint64)sj_roster_count(&jobs->roster) <= (gint64)activity->working.value)
        return SJ_NO_ROW;
    while ((row = sj_jobs_from(jobs, row)) != SJ_NO_ROW && jobs->states[row].is_timed)
        row++;
    return row;
}

static const SjJobs *jobs_in(const SjNode *node)
{
    return &((const SjActivity *)node)->work->jobs;
}

static SjQuestion about_job(SjQuestion question, SjRow job)
{
    question.subject = &jobs_in(question.node)->states[job];
    question.item = sj_job_item(jobs_in(question.node), job);
    return question;
}

static SjRow job_in(const SjQuestion *question)
{
    return (SjRow)((const SjJobState *)question->subject - jobs_in(question->node)->states);
}

static SjTime stopped_since(const SjJobs *jobs, SjRow job)
{
    return MAX(jobs->resumed[job], sj_job_item(jobs, job)->entered);
}

static void why_down(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    const SjSetting *down = setting_of(question->node, SJ_ACTIVITY_DOWN);
    SjWords *words = sj_words(inquiry);
    reply->cause = SJ_CAUSE_DOWN;
    sj_lead_to_setting(inquiry, down, nullptr, SJ_TOLD);
    if (words) {
        sj_say(words, "'%s' is down", question->node->plan->id);
        sj_say_setting(words, run, down, nullptr);
    }
}

static void why_displaced(SjInquiry *inquiry, SjRun *run, const SjQuestion *question,
                          SjReply *reply)
{
    const SjJobs *jobs = jobs_in(question->node);
    SjRow job = job_in(question);
    SjWords *words = sj_words(inquiry);
    reply->since = jobs->resumed[job];
    reply->wanted = sj_job_n_lacking(jobs, job);
    sj_lead_to_lost_units(inquiry, run, sj_job_item(jobs, job));
    if (words) {
        sj_say(words, SJ_ITEM_FORMAT " in '%s' has lost its units to a more urgent item",
               sj_job_item(jobs, job)->number, question->node->plan->id);
        words->joint = ", and ";
    }
}

static SjQuestion displaced(SjNode *node, SjRow job)
{
    return about_job((SjQuestion){ why_displaced, node }, job);
}

static void say_full(SjWords *words, SjRun *run, const SjActivity *activity)
{
    const SjNode *node = &activity->node;
    const SjSetting *capacity = setting_of(node, SJ_ACTIVITY_CAPACITY);
    sj_say(words,
           activity->capacity == 0 ? "'%s' has a capacity of 0"
           : node->whole           ? "every server of '%s' is taken"
                                   : "'%s' is full",
           node->plan->id);
    if (activity->capacity == 0) {
        sj_say_setting(words, run, capacity, nullptr);
    } else if (words->is_last) {
        gint64 working = (gint64)activity->working.value;
        if (working == 1)
            sj_say(words, ", working on an item");
        else
            sj_say(words, ", working on %" G_GINT64_FORMAT " items", working);
        sj_say_moment(words, run, working == 1 ? " until " : ", the first until ",
                      run->executive.time_array[node->slot]);
    }
}

/* The cause is its own work, unless at least as many of its places are taken by items that wait. */
static void why_full(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    SjNode *node = question->node;
    const SjActivity *activity = (SjActivity *)node;
    const SjWork *work = activity->work;
    gint64 working = (gint64)activity->working.value;
    gint64 filled = (gint64)activity->length.value - (work ? work->n_placeless : 0);
    SjTelling telling = activity->capacity > 0 && filled >= 2 * working ? SJ_TOLD : SJ_ASIDE;
    reply->cause = activity->capacity == 0 ? SJ_CAUSE_OFF
                   : working > 0           ? SJ_CAUSE_BUSY
                                           : SJ_CAUSE_NONE;
    reply->hope = working > 0;
    reply->since = sj_outbox_lead(&activity->outbox, inquiry, SJ_ACTIVITY_OUT, telling);

    bool has_paused = false;
    for (SjRow job = stopped_from(activity, 0); work && job != SJ_NO_ROW;
         job = stopped_from(activity, job + 1)) {
        const SjJobs *jobs = &activity->work->jobs;
        if (sj_job_n_lacking(jobs, job) > 0 && !jobs->states[job].is_aside)
            sj_lead(inquiry, displaced(node, job), telling);
        has_paused |= sj_job_n_lacking(jobs, job) == 0 && !jobs->states[job].is_aside;
    }
    if (work) {
        const SjSetting *capacity = setting_of(node, SJ_ACTIVITY_CAPACITY);
        reply->hope |= has_paused && (work->down || run->program->preempts);
        if (has_paused || sj_capacity_bound(inquiry, capacity, work->most_capacity) > filled)
            sj_lead_to_setting(inquiry, capacity, nullptr,
                               activity->capacity == 0 ? SJ_TOLD : SJ_ASIDE);
    }
    if (sj_words(inquiry))
        say_full(sj_words(inquiry), run, activity);
}

static void explain_refusal(SjInquiry *inquiry, SjActivity *activity, SjReply *reply)
{
    const SjWork *work = activity->work;
    bool is_down = work && work->down;
    bool is_full = (work ? sj_work_free_places(work) : activity->node.room.room) <= 0;
    if (is_down)
        sj_lead(inquiry, (SjQuestion){ why_down, &activity->node }, SJ_TOLD);
    if (is_full)
        sj_lead(inquiry, (SjQuestion){ why_full, &activity->node }, SJ_TOLD);
    reply->wanted = is_down + is_full;
    reply->hope = reply->wanted == 0;
    reply->cause = reply->hope ? SJ_CAUSE_MOVING : SJ_CAUSE_NONE;
    if (reply->hope && sj_words(inquiry))
        sj_say(sj_words(inquiry), "'%s' has only just made room", activity->node.plan->id);
}

static void why_stopped(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    SjNode *node = question->node;
    const SjJobs *jobs = jobs_in(question->node);
    SjRow job = job_in(question);
    SjWords *words = sj_words(inquiry);
    reply->since = stopped_since(jobs, job);
    reply->hope = run->program->preempts || setting_of(node, SJ_ACTIVITY_PRIORITY);
    sj_lead(inquiry, (SjQuestion){ ((SjActivity *)node)->work->down ? why_down : why_full, node },
            SJ_TOLD);
    if (words) {
        sj_say(words,
               jobs->states[job].is_aside ? SJ_ITEM_FORMAT
                   " has lost its place in '%s' to a more urgent item"
                                          : "the work on " SJ_ITEM_FORMAT " in '%s' stands still",
               words->item->number, node->plan->id);
        words->joint = jobs->states[job].is_aside ? ", and " : " because ";
    }
}

static bool is_stopped_so(const SjJobs *jobs, SjRow job, bool aside)
{
    return sj_job_n_lacking(jobs, job) == 0 && jobs->states[job].is_aside == aside;
}

static void list_stopped(SjInquiry *inquiry, SjActivity *activity, bool aside)
{
    const SjJobs *jobs = &activity->work->jobs;
    SjRow first = SJ_NO_ROW;
    gint64 count = 0;
    for (SjRow job = stopped_from(activity, 0); job != SJ_NO_ROW;
         job = stopped_from(activity, job + 1)) {
        if (is_stopped_so(jobs, job, aside) && count++ == 0)
            first = job;
    }
    if (count == 0 ||
        !sj_waiting(inquiry, about_job((SjQuestion){ why_stopped, &activity->node }, first), count))
        return;
    for (SjRow job = first; job != SJ_NO_ROW; job = stopped_from(activity, job + 1)) {
        if (is_stopped_so(jobs, job, aside))
            sj_waiting_member(inquiry, sj_job_item(jobs, job), stopped_since(jobs, job));
    }
}

void sj_activity_explain(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    SjActivity *activity = (SjActivity *)question->node;
    if (question->topic == SJ_ASK_REFUSAL) {
        explain_refusal(inquiry, activity, reply);
        return;
    }
    sj_outbox_list_waits(&activity->outbox, inquiry);
    if (!activity->work)
        return;
    list_stopped(inquiry, activity, false);
    list_stopped(inquiry, activity, true);
    for (SjRow job = stopped_from(activity, 0); job != SJ_NO_ROW;
         job = stopped_from(activity, job + 1)) {
        const SjJobs *jobs = &activity->work->jobs;
        if (sj_job_n_lacking(jobs, job) > 0 &&
            sj_waiting(inquiry, displaced(&activity->node, job), 1))
            sj_waiting_member(inquiry, sj_job_item(jobs, job), jobs->resumed[job]);
    }
}

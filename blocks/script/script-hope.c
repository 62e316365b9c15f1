/* For the search for deadlocks: what could end a wait in a script. What a script will do is
 * unknown, but it does nothing until one of its strands goes on, an item comes or goes, or a
 * setting that it heeds changes; or one of those befalls a script with which it shares. */
#include "blocks/resources/pool.h"
#include "blocks/script/script.h"

static void lead(SjInquiry *inquiry, SjAnswer answer, SjScript *script, gconstpointer subject)
{
    sj_lead(inquiry, (SjQuestion){ answer, &script->node, subject }, SJ_ASIDE);
}

static void is_granted(SjInquiry *inquiry, const SjStrand *strand, SjReply *reply)
{
    reply->hope |= sj_lead_to_needs(inquiry, &strand->request.claim) == 0;
}

/* Whether it comes to act by what it has under way itself. */
static void goes_on(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    const SjScript *script = (SjScript *)question->node;
    reply->hope = script->is_source || script->task.next || script->world->box.is_running ||
                  run->executive.time_array[script->node.slot] != SJ_NEVER;
    for (const GList *link = script->seizing.head; link; link = link->next)
        is_granted(inquiry, link->data, reply);
    for (guint output = 0; output < script->node.plan->n_links; output++)
        sj_outbox_lead(&script->outbox, inquiry, output, SJ_ASIDE);
}

static void lead_to_settings(SjInquiry *inquiry, SjScript *script, SjReply *reply)
{
    const SjPlan *plan = script->node.plan;
    for (guint i = 0; i < ((const SjScriptType *)plan->type)->n_settings; i++) {
        const SjSetting *setting = plan->settings[i];
        if (!setting || !(setting->spec->flags & SJ_SETTING_LIVE))
            continue;
        bool is_heeded = script->tested_settings >> i & 1;
        if (!sj_setting_has(setting, SJ_READS_ITEM)) {
            if (is_heeded || script->handlers[SJ_ON_CHANGE] != LUA_REFNIL)
                sj_lead_to_setting(inquiry, setting, nullptr, SJ_ASIDE);
        } else if (is_heeded) {
            reply->hope |= (setting->expr->traits & (SJ_READS_CLOCK | SJ_COMPARES_CLOCK)) != 0;
            sj_lead_to_all_reads(inquiry, &script->node);
        }
    }
}

static void process_waits(SjInquiry *inquiry, SjRun *run, const SjQuestion *question,
                          SjReply *reply);

static void lead_to_processes(SjInquiry *inquiry, SjScript *script)
{
    for (const GList *link = script->seizing.head; link; link = link->next) {
        if (!((const SjStrand *)link->data)->resident)
            lead(inquiry, process_waits, script, link->data);
    }
}

/* Whether anything at all can make it act, or any that shares with it. */
static void is_stirred(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    reply->is_idle = true;
    for (SjScript *each = (SjScript *)question->node; each; each = each->next_sharer) {
        lead(inquiry, goes_on, each, nullptr);
        lead_to_settings(inquiry, each, reply);
        lead_to_processes(inquiry, each);
        sj_script_lead_to_paused(inquiry, each);
        if (!each->refuses_all)
            sj_lead_to_entry(inquiry, &each->node);
    }
}

static void lead_to_stirring(SjInquiry *inquiry, SjScript *script)
{
    lead(inquiry, is_stirred, script->shares ? script->world->sharers : script, nullptr);
}

void sj_script_lead_to_change(SjInquiry *inquiry, SjScript *script)
{
    lead(inquiry, goes_on, script, nullptr);
    lead_to_stirring(inquiry, script);
}

/* Only other code can wake one that is asleep. */
static void lead_from_strand(SjInquiry *inquiry, const SjStrand *strand, SjReply *reply)
{
    if (strand->state == SJ_STRAND_SEIZING)
        is_granted(inquiry, strand, reply);
    else if (strand->state == SJ_STRAND_TESTING)
        sj_script_lead_to_change(inquiry, strand->script);
    else
        reply->hope |= strand->state != SJ_STRAND_ASLEEP;
}

static void lead_from_strands(SjInquiry *inquiry, const SjResident *resident, SjReply *reply)
{
    for (const GList *link = resident->strands.head; link; link = link->next)
        lead_from_strand(inquiry, link->data, reply);
}

/* Whether others may meddle, if `is_exposed` is true once the world has been surveyed. */
static void lead_if_exposed(SjInquiry *inquiry, SjScript *script, const bool *is_exposed,
                            SjReply *reply)
{
    reply->is_remote = true;
    reply->hope |= script->world->box.is_running;
    if (reply->hope)
        return;
    sj_world_survey(script->world);
    if (*is_exposed)
        lead_to_stirring(inquiry, script);
}

static void is_meddled_with(SjInquiry *inquiry, SjRun *run, const SjQuestion *question,
                            SjReply *reply)
{
    lead_if_exposed(inquiry, (SjScript *)question->node, question->subject, reply);
}

static void any_strand_goes_on(SjInquiry *inquiry, SjRun *run, const SjQuestion *question,
                               SjReply *reply)
{
    const SjResident *resident = question->subject;
    lead_from_strands(inquiry, resident, reply);
    for (const GList *link = resident->strands.head; link; link = link->next)
        reply->since = MAX(reply->since, ((const SjStrand *)link->data)->since);
    lead(inquiry, is_meddled_with, resident->script, &resident->is_exposed);
}

void sj_script_lead_to_strands(SjInquiry *inquiry, const SjResident *resident)
{
    lead(inquiry, any_strand_goes_on, resident->script, resident);
}

/* Of a strand that has no item. */
static void process_waits(SjInquiry *inquiry, SjRun *run, const SjQuestion *question,
                          SjReply *reply)
{
    const SjStrand *strand = question->subject;
    reply->since = strand->since;
    reply->is_process = strand->state == SJ_STRAND_SEIZING;
    lead_from_strand(inquiry, strand, reply);
    lead(inquiry, is_meddled_with, strand->script, &strand->is_exposed);
}

/* Those that it keeps from a pool's units also go on if it gives up. */
static void leaves_line(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    const SjStrand *strand = question->subject;
    sj_lead(inquiry, sj_need_question(&strand->request.need), SJ_TOLD);
    if (strand->resident)
        sj_script_lead_to_strands(inquiry, strand->resident);
    else
        lead(inquiry, process_waits, strand->script, strand);
}

SjQuestion sj_script_request_question(const SjRequest *request)
{
    const SjStrand *strand = SJ_CONTAINER((guintptr)request, SjStrand, request);
    return (SjQuestion){ leaves_line, &strand->script->node, strand };
}

static void is_given_back(SjInquiry *inquiry, SjScript *script, const SjHold *hold, SjReply *reply)
{
    const SjStrand *holder = nullptr;
    if (!script->world->box.is_running) {
        sj_world_survey(script->world);
        holder = g_hash_table_lookup(script->world->holders, hold);
    }
    reply->hope = !holder;
    if (holder)
        lead(inquiry, process_waits, script, holder);
}

static void is_recalled(SjInquiry *inquiry, SjScript *script, SjReply *reply)
{
    for (const GList *link = script->residents.head; link; link = link->next) {
        const SjResident *resident = link->data;
        if (resident->is_sent) {
            lead_from_strands(inquiry, resident, reply);
            lead_if_exposed(inquiry, script, &resident->is_exposed, reply);
        }
    }
}

void sj_script_answer_hope(SjInquiry *inquiry, const SjQuestion *question, SjReply *reply)
{
    SjScript *script = (SjScript *)question->node;
    if (question->topic == SJ_ASK_HOLD) {
        is_given_back(inquiry, script, question->subject, reply);
    } else if (question->topic == SJ_ASK_RECALL) {
        is_recalled(inquiry, script, reply);
    } else if (question->topic == SJ_ASK_PROCESSES) {
        lead_to_processes(inquiry, script);
    } else {
        reply->is_idle = true;
        lead_to_stirring(inquiry, script);
    }
}

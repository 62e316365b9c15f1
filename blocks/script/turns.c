/* When a script runs: its timed strands from the Time Array, those that are ready and its
 * conditions from Current Events, and its activities once the instant's other events are done. */
#include "blocks/script/script.h"

constexpr int MOST_IDLE_EVENTS = 1000000;

void sj_script_post(SjScript *script)
{
    SjRun *run = script->world->run;
    SjTime due = script->timed ? script->timed->major : SJ_NEVER;
    SjTime turn = MIN(script->conditions_turn_at, script->activities_turn_at);
    if (due != run->executive.time_array[script->timekeeper->slot])
        sj_post(run, script->timekeeper, 0, due);
    if (turn != SJ_NEVER || script->timer.due.link)
        sj_timer_set(run, &script->timer, turn);
    bool is_source = MIN(due, turn) != SJ_NEVER;
    run->n_sources = run->n_sources + is_source - script->is_source;
    script->is_source = is_source;
}

/* It goes first, so that no other item is offered before the script has dealt with the last. */
void sj_script_call(SjScript *script)
{
    if (!script->task.next)
        sj_executive_join_first(&script->world->run->executive, &script->task, SJ_TASK_CONDITION);
}

static bool has_tests_to_make(const SjScript *script)
{
    return script->must_test && (script->testing.head || script->conditions_turn_at != SJ_NEVER);
}

static void stir_one(SjScript *script)
{
    SjRun *run = script->world->run;
    script->must_test = true;
    script->refuses_all = false;
    script->tested_settings = 0;
    if (has_tests_to_make(script))
        sj_script_call(script);
    if (script->activities.count > 0)
        sj_post(run, &script->node, 0, sj_now(run));
    sj_wait_list_wake(run, &script->node.room);
    sj_touch(run, &script->node);
}

/* Whatever a script can test, it can put where those that share can test it too. */
void sj_script_stir(SjScript *script)
{
    if (!script->shares)
        stir_one(script);
    for (SjScript *each = script->shares ? script->world->sharers : nullptr; each;
         each = each->next_sharer)
        stir_one(each);
}

static bool holds(SjScript *script, int condition, SjResident *about, SjTime *turns_at)
{
    lua_rawgeti(script->world->box.tester, LUA_REGISTRYINDEX, condition);
    return sj_world_test(script, about, 0, turns_at);
}

/* The one that has waited longest, of those whose conditions hold. */
static SjStrand *first_to_pass(SjScript *script)
{
    SjStrand *found = nullptr;
    script->conditions_turn_at = SJ_NEVER;
    for (const GList *link = script->testing.head; link && !found; link = link->next) {
        SjStrand *strand = link->data;
        if (holds(script, strand->condition, strand->resident, &script->conditions_turn_at))
            found = strand;
    }
    script->must_test = false;
    sj_script_post(script);
    return found;
}

static bool serve(SjRun *run, SjTask *task)
{
    SjScript *script = SJ_CONTAINER(task, SjScript, task);
    SjStrand *strand = g_queue_peek_head(&script->ready);
    if (!strand && has_tests_to_make(script))
        strand = first_to_pass(script);
    if (strand)
        sj_strand_run(strand);
    return script->ready.head || has_tests_to_make(script);
}

static void scan_activities(SjScript *script)
{
    const SjScriptActivity *activity = script->activities.at;
    const SjScriptActivity *end = activity + script->activities.count;
    script->activities_turn_at = SJ_NEVER;
    while (activity < end &&
           !holds(script, activity->condition, nullptr, &script->activities_turn_at))
        activity++;
    sj_script_post(script);
    if (activity < end) {
        if (sj_instant_is_long(script->world->run))
            sj_loop_note_cause(script, nullptr, activity->line);
        SjStrand *strand = sj_strand_new(script, nullptr, false);
        lua_rawgeti(strand->thread, LUA_REGISTRYINDEX, activity->action);
        sj_strand_run(strand);
    }
}

/* With nothing to end the run, a script that only ever waits would keep it going. */
static void check_for_idling(SjScript *script, SjRun *run, const SjStrand *strand)
{
    script->idle_events = script->moves_seen == run->n_moves ? script->idle_events + 1 : 0;
    script->moves_seen = run->n_moves;
    if (script->idle_events > MOST_IDLE_EVENTS && !run->model.plan->settings[0]) {
        sj_world_fail(script, sj_strand_spot(strand), "no-progress",
                      "the script has woken a million times in a row and no item has moved; give "
                      "the run an end");
    }
}

void sj_script_wake(SjNode *node, SjRun *run, guint slot)
{
    SjScript *script = (SjScript *)(node->whole ? node->whole : node);
    if (node != script->timekeeper) {
        scan_activities(script);
        return;
    }
    SjStrand *strand = SJ_CONTAINER(script->timed, SjStrand, due);
    if (run->program->info.end == SJ_NEVER)
        check_for_idling(script, run, strand);
    sj_strand_run(strand);
}

static void ring(SjRun *run, SjTimer *timer)
{
    SjScript *script = SJ_CONTAINER(timer, SjScript, timer);
    script->conditions_turn_at = script->activities_turn_at = SJ_NEVER;
    sj_script_post(script);
    sj_script_stir(script);
}

void sj_script_start_turns(SjScript *script, SjRun *run)
{
    const SjPlan *plan = script->node.plan;
    script->timekeeper = plan->n_timeout_slots > 0 ? &script->part : &script->node;
    if (plan->n_timeout_slots > 0) {
        SjPlan *part = sj_arena_copy(run->arena, plan, sizeof *plan);
        part->slot = plan->timeout_slot;
        sj_node_init_part(run, &script->part, part, &script->node, script->node.ports);
    }
    script->conditions_turn_at = script->activities_turn_at = SJ_NEVER;
    script->timer.ring = ring;
    script->task = (SjTask){ .serve = serve, .block = plan->index };
    /* Scripts start in the order of the file. */
    sj_executive_join(&run->executive, &script->task, SJ_TASK_CONDITION);
}

/* Which line is to blame when the engine finds that no time passes. Once an instant is long, the
 * scripts note where they are, once between each two of the engine's checks. */
#include "blocks/script/script.h"

static bool is_source(const SjPlan *plan)
{
    return plan->n_inputs == 0 && plan->n_links > 0 && !plan->type->language;
}

static void count_supplies(SjWorld *world)
{
    SjRun *run = world->run;
    guint n_blocks = run->program->info.n_blocks;
    if (!world->loop.supplied)
        world->loop.supplied = sj_run_alloc(run, gint64, n_blocks);
    for (guint block = 0; block < n_blocks; block++)
        world->loop.supplied[block] = sj_run_node(run, &run->program->plans[block])->left;
}

static bool is_due(const SjWorld *world, const SjLoopMark *mark)
{
    return mark->instant != sj_now(world->run) || mark->steps != world->run->progress.steps;
}

static void set_mark(SjLoopMark *mark, SjScript *script, SjScriptSpot spot)
{
    const SjRun *run = script->world->run;
    *mark = (SjLoopMark){ sj_script_of_spot(script, spot), spot.line, sj_now(run),
                          run->progress.steps };
}

void sj_loop_note_turn(const SjStrand *strand)
{
    SjWorld *world = strand->script->world;
    if (!is_due(world, &world->loop.turn))
        return;
    set_mark(&world->loop.turn, strand->script, sj_strand_spot(strand));
    count_supplies(world);
}

void sj_loop_note_cause(SjScript *script, lua_State *lua, guint line)
{
    if (is_due(script->world, &script->world->loop.cause))
        set_mark(&script->world->loop.cause, script,
                 lua ? sj_sandbox_spot(lua) : (SjScriptSpot){ .line = line });
}

static bool is_recent(const SjRun *run, const SjLoopMark *mark)
{
    return mark->script && mark->line && mark->instant == sj_now(run) &&
           mark->steps >= run->progress.steps / 4 * 3;
}

void sj_script_blame_loop(SjNode *node, SjRun *run, const char *message)
{
    const SjLoop *loop = &((SjScript *)node)->world->loop;
    if (!is_recent(run, &loop->turn))
        return;
    /* A script that a source floods with items is not at fault. */
    for (guint block = 0; block < run->program->info.n_blocks; block++) {
        const SjNode *other = sj_run_node(run, &run->program->plans[block]);
        if (is_source(other->plan) && other->left > loop->supplied[block])
            sj_run_fail(run, other, nullptr, "no-progress", "%s", message);
    }
    const SjLoopMark *mark = is_recent(run, &loop->cause) ? &loop->cause : &loop->turn;
    sj_world_fail(mark->script, (SjScriptSpot){ .line = mark->line }, "no-progress",
                  "the script comes here again and again and no time passes; look for a loop with "
                  "no delay in it, which may go through other blocks");
}

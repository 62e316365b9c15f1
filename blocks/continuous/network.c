/* Planning a network: what has flowed is counted, and every level is given its next course. */
#include "base/number.h"
#include "blocks/continuous/tank.h"

/* A condition that undoes itself makes at least every other course this brief. */
constexpr int BRIEF_TICKS = 4;
constexpr int MOST_STRIKES = 1000;

static SjNetwork *new_network(const SjNetworkPlan *plan, SjRun *run)
{
    SjNetwork *network = sj_run_alloc(run, SjNetwork, 1);
    network->plan = plan;
    network->tanks = sj_run_alloc(run, SjTank *, plan->n_tanks + 1);
    for (guint i = 0; i < plan->n_tanks; i++) {
        network->tanks[i] = (SjTank *)sj_run_node(run, plan->tanks[i]);
        network->tanks[i]->network = network;
    }
    for (int stage = 0; stage < (plan->is_stepped ? SJ_N_STAGES : 1); stage++) {
        network->asked[stage] = sj_run_alloc(run, double, plan->n_pipes);
        network->rates[stage] = sj_run_alloc(run, double, plan->n_pipes);
    }
    network->carried = sj_run_alloc(run, SjCubic, plan->n_pipes);
    network->chatter.tank = network->tanks[0];
    return network;
}

void sj_network_join(SjTank *tank, SjRun *run)
{
    if (!tank->network)
        sj_network_disturb(new_network(sj_tank_plan(tank)->network, run), run);
}

void sj_network_disturb(SjNetwork *network, SjRun *run)
{
    if (!network->is_due)
        sj_post(run, &network->tanks[0]->node, 0, sj_now(run));
    network->is_due = true;
}

void sj_tank_announce(SjTank *tank, SjRun *run)
{
    tank->course.revision++;
    sj_touch(run, &tank->node);
}

/* Rates */

double sj_tank_rate(SjTank *tank, SjRun *run, guint pipe)
{
    const SjSetting *setting = tank->network->plan->pipes[pipe].rate;
    double rate = sj_evaluate(run, &tank->node, setting, nullptr);
    if (SJ_LIKELY(isfinite(rate)))
        return rate;
    sj_run_fail(run, &tank->node, setting, "bad-value",
                "a rate cannot be unlimited; give one that is more than can ever flow");
    return 0;
}

static bool is_shut(const SjNetwork *network, const SjPipe *pipe)
{
    const SjTank *from = network->tanks[pipe->from], *to = network->tanks[pipe->to];
    return (from && from->is_down) || (to && to->is_down);
}

/* The rate that would use up `spare` in one tick, if the pipes could come to that. Were such a
 * remnant to run at their full rates, it would pass from tank to tank without end. */
static double as_rate(double spare, double all_rates)
{
    return spare * SJ_TICKS_PER_UNIT <= all_rates ? spare * SJ_TICKS_PER_UNIT : INFINITY;
}

/* A limit holds a tank back only if it began there; one that it comes to ends the course. */
static void balance_stage(SjNetwork *network, SjRun *run, guint stage)
{
    double all_rates = 0;
    for (guint i = 0; i < network->plan->n_pipes; i++)
        all_rates += fabs(network->rates[stage][i]);
    for (guint i = 0; i < network->plan->n_tanks; i++) {
        SjTank *tank = network->tanks[i];
        const SjCourse *course = &tank->course;
        tank->stock =
            as_rate(MAX(course->level.value, tank->trial[stage]) - course->least, all_rates);
        tank->room =
            as_rate(course->most - MIN(course->level.value, tank->trial[stage]), all_rates);
    }
    sj_balance(network, run, network->rates[stage]);
    for (guint i = 0; i < network->plan->n_tanks; i++)
        network->tanks[i]->net[stage] = network->tanks[i]->gain;
}

void sj_network_evaluate(SjNetwork *network, SjRun *run, guint stage)
{
    const SjNetworkPlan *plan = network->plan;
    for (guint i = 0; i < plan->n_tanks; i++) {
        const SjTankPlan *own = sj_tank_plan(network->tanks[i]);
        for (guint pipe = own->first_pipe; pipe < own->first_pipe + own->n_pipes; pipe++) {
            double rate = network->asked[stage][pipe] = sj_tank_rate(network->tanks[i], run, pipe);
            network->rates[stage][pipe] = is_shut(network, &plan->pipes[pipe]) ? 0 : rate;
        }
    }
    balance_stage(network, run, stage);
}

void sj_network_go_straight(SjNetwork *network, SjRun *run, SjTime until)
{
    if (network->plan->is_stepped)
        balance_stage(network, run, 0);
    for (guint i = 0; i < network->plan->n_pipes; i++)
        network->carried[i] = (SjCubic){ { network->rates[0][i] } };
    for (guint i = 0; i < network->plan->n_tanks; i++) {
        SjCourse *course = &network->tanks[i]->course;
        course->change = (SjCubic){ { network->tanks[i]->net[0] } };
        course->until = until;
    }
}

/* Limits */

typedef struct {
    const SjCourse *course;
    double limit;
} Limit;

static double gap_to_limit(SjTime time, gconstpointer data)
{
    const SjCourse *course = ((const Limit *)data)->course;
    return sj_gap(sj_cubic_at(&course->change, sj_course_elapsed(course, time)),
                  ((const Limit *)data)->limit - course->level.value);
}

static SjTime reaches(const SjCourse *course, double limit, SjSides beyond)
{
    bool is_curved = sj_cubic_is_curved(&course->change);
    if (isinf(limit) || (!is_curved && sj_side_of(course->change.terms[0]) != beyond))
        return SJ_NEVER;
    SjApproach approach = { gap_to_limit, &(Limit){ course, limit }, course->origin, course->until,
                            is_curved };
    return sj_first_tick(&approach, course->level.value == limit ? beyond : beyond | SJ_AT);
}

SjTime sj_tank_reaches_limit(const SjTank *tank)
{
    SjTime empty = reaches(&tank->course, tank->course.least, SJ_BELOW);
    SjTime full = reaches(&tank->course, tank->course.most, SJ_ABOVE);
    return MIN(empty, full);
}

/* The past */

static void count_flow(const SjTank *tank, guint pipe, double amount, double *in, double *out)
{
    bool is_source = tank->network->plan->pipes[pipe].from == sj_tank_plan(tank)->place;
    *(is_source == (amount > 0) ? out : in) += fabs(amount);
}

void sj_tank_count_flows(const SjTank *tank, SjTime now, double *in, double *out)
{
    const SjTankPlan *plan = sj_tank_plan(tank);
    double elapsed = sj_course_elapsed(&tank->course, now);
    for (guint i = 0; i < plan->n_ends; i++) {
        guint pipe = plan->ends[i];
        count_flow(tank, pipe, sj_cubic_at(&tank->network->carried[pipe], elapsed), in, out);
    }
}

static double level_reached(const SjCourse *course, SjTime now)
{
    if (isfinite(course->least) && gap_to_limit(now, &(Limit){ course, course->least }) == 0)
        return course->least;
    if (isfinite(course->most) && gap_to_limit(now, &(Limit){ course, course->most }) == 0)
        return course->most;
    return sj_course_unbounded(course, now);
}

/* A tank that came to a limit between two ticks has passed it by now, and its pipes have carried
 * that much less than their courses say. */
static void take_back_excess(SjNetwork *network, SjRun *run, double *amounts)
{
    for (guint i = 0; i < network->plan->n_tanks; i++) {
        SjTank *tank = network->tanks[i];
        tank->stock = tank->course.level.value - tank->course.least;
        tank->room = tank->course.most - tank->course.level.value;
    }
    sj_balance(network, run, amounts);
    for (guint i = 0; i < network->plan->n_tanks; i++) {
        SjTank *tank = network->tanks[i];
        tank->trial[0] = tank->gain == -tank->stock ? tank->course.least
                         : tank->gain == tank->room ? tank->course.most
                                                    : tank->course.level.value + tank->gain;
    }
}

static void catch_up(SjNetwork *network, SjRun *run)
{
    const SjNetworkPlan *plan = network->plan;
    SjTime now = sj_now(run);
    double *amounts = network->rates[0];
    for (guint i = 0; i < plan->n_pipes; i++)
        amounts[i] = sj_cubic_at(&network->carried[i], sj_time_to_units(now - network->origin));
    bool has_excess = false;
    for (guint i = 0; i < plan->n_tanks; i++) {
        SjTank *tank = network->tanks[i];
        tank->trial[0] = level_reached(&tank->course, now);
        has_excess |= tank->trial[0] != sj_course_within_limits(&tank->course, tank->trial[0]);
    }
    if (has_excess)
        take_back_excess(network, run, amounts);

    for (guint i = 0; i < plan->n_tanks; i++) {
        SjTank *tank = network->tanks[i];
        const SjTankPlan *own = sj_tank_plan(tank);
        for (const guint *pipe = own->ends; pipe < own->ends + own->n_ends; pipe++)
            count_flow(tank, *pipe, amounts[*pipe], &tank->total_in, &tank->total_out);
        double level = sj_course_within_limits(&tank->course, tank->trial[0] + tank->course.added);
        if (!isfinite(level)) {
            sj_run_fail(run, &tank->node, nullptr, "bad-value",
                        "its level has grown too large a number");
        }
        sj_course_anchor(&tank->course, now, level);
        tank->trial[0] = level;
        network->scale = fmax(network->scale, fabs(level));
    }
    network->origin = now;
}

/* A level so great that it moves by less than its rounding in a tick chatters more slowly. */
static bool was_brief(const SjCourse *course, SjTime now)
{
    double moved = fabs(sj_cubic_at(&course->change, sj_course_elapsed(course, now)));
    return now - course->origin <= BRIEF_TICKS ||
           (!sj_cubic_is_curved(&course->change) && moved > 0 &&
            moved <= 0x1p-46 * fabs(course->level.value) && now < course->until);
}

static void watch_for_chatter(SjNetwork *network, SjRun *run)
{
    auto chatter = &network->chatter;
    bool items_moved = chatter->n_moves != run->n_moves;
    chatter->n_moves = run->n_moves;
    if (items_moved && sj_now(run) == network->origin)
        return;
    bool is_brief = was_brief(&chatter->tank->course, sj_now(run));
    if (is_brief)
        chatter->strikes++;
    else if (items_moved || !chatter->was_brief)
        chatter->strikes = 0;
    chatter->was_brief = is_brief && (chatter->was_brief || sj_now(run) > network->origin);
    if (chatter->strikes <= MOST_STRIKES)
        return;
    char level[SJ_NUMBER_SIZE];
    sj_run_fail(run, &chatter->tank->node, nullptr, "no-progress",
                "its rates switch back and forth at a level of %s, and next to no time passes; "
                "switch on at one level and off at another, or let a capacity or a minimum hold "
                "the level",
                sj_number_brief(level, sj_course_at(&chatter->tank->course, sj_now(run)), 6));
}

void sj_network_wake(SjNode *node, SjRun *run, guint slot)
{
    SjNetwork *network = ((SjTank *)node)->network;
    const SjNetworkPlan *plan = network->plan;
    watch_for_chatter(network, run);
    catch_up(network, run);
    if (plan->is_stepped) {
        sj_network_step(network, run);
    } else {
        sj_network_evaluate(network, run, 0);
        sj_network_go_straight(network, run, SJ_NEVER);
    }

    SjTime until = network->tanks[0]->course.until;
    for (guint i = 0; i < plan->n_tanks; i++) {
        SjTime limit = sj_tank_reaches_limit(network->tanks[i]);
        until = MIN(until, limit);
    }
    for (guint i = 0; i < plan->n_tanks; i++) {
        SjTank *tank = network->tanks[i];
        tank->course.until = until;
        sj_tank_announce(tank, run);
        if (!network->has_begun && tank->node.plan->live != SJ_NONE)
            sj_mark_stale(run, &tank->node, true);
    }
    network->has_begun = true;
    network->is_due = false;
    run->steps -= plan->n_tanks - 1;
    sj_post(run, node, 0, until);
}

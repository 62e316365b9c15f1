/* The check for stations that are sent more work than they can do. A flow that is unknown counts as
 * none, so every load here is at most the true one. */
#include "engine/compile/survey.h"

#include "base/number.h"

/* For the traffic equations of loops: in all, and for each block on one. */
constexpr int MOST_PUSHES = 20000000;
constexpr int MOST_ROUNDS = 100000;
constexpr double SETTLED = 1e-12;
constexpr double ROUNDING = 1e-6;
/* Of blocks looked at to find how long an item holds the units of one need. */
constexpr int MOST_HOLDING_STEPS = 200;

typedef struct {
    double flow;     /* items in a unit of time, if every station before it could keep up */
    double pending;  /* of that, not yet passed on */
    double demand;   /* places or units that it would keep busy */
    double throttle; /* the greatest load before it, by which the flow may be too high */
    double pool_load;
    double routed_work; /* see SjRouted */
    guint first_use;
    bool is_queued;
    bool is_uncertain; /* it waits for a pool whose size is not known */
} Station;

typedef struct {
    const SjSurvey *survey;
    Station *stations;
    guint *ring; /* the blocks with something pending, among those of one component */
    gint64 pushes_left;
} Traffic;

static const SjUnitsUse *use_at(const Traffic *traffic, guint index)
{
    return &g_array_index(traffic->survey->uses, SjUnitsUse, index);
}

static double share_of(const Traffic *traffic, const SjPlan *plan, guint link)
{
    return sj_plan_is_wired(plan, link) && !traffic->stations[plan->index].is_uncertain
               ? traffic->survey->outlines[plan->index].shares[link]
               : 0;
}

/* Passes flow round a component until next to none is pending. false if it never settles. */
static bool circulate(Traffic *traffic, guint component)
{
    const SjSurvey *survey = traffic->survey;
    const guint *members = &survey->members.targets[survey->members.first[component]];
    guint size = survey->members.first[component + 1] - survey->members.first[component];
    double inflow = 0;
    for (guint i = 0; i < size; i++) {
        traffic->ring[i] = members[i];
        traffic->stations[members[i]].is_queued = true;
        inflow += traffic->stations[members[i]].pending;
    }
    guint64 most = size + (guint64)MIN(traffic->pushes_left, (gint64)size * MOST_ROUNDS);
    guint64 next = 0, end = size;
    for (; next < end && next < most; next++) {
        const SjPlan *plan = &survey->program->plans[traffic->ring[next % size]];
        Station *station = &traffic->stations[plan->index];
        double amount = station->pending;
        station->flow += amount;
        station->pending = 0;
        station->is_queued = false;
        for (guint link = 0; amount > 0 && link < plan->n_links; link++) {
            double share = share_of(traffic, plan, link);
            guint to = plan->links[link].block;
            if (share == 0)
                continue;
            traffic->stations[to].pending += amount * share;
            if (survey->components[to] == component && !traffic->stations[to].is_queued &&
                traffic->stations[to].pending > inflow * SETTLED) {
                traffic->stations[to].is_queued = true;
                traffic->ring[end++ % size] = to;
            }
        }
        traffic->pushes_left -= next >= size ? plan->n_links : 0;
    }
    traffic->pushes_left = MAX(traffic->pushes_left, 0);
    return next == end && isfinite(traffic->stations[members[0]].flow);
}

static void solve(Traffic *traffic)
{
    const SjGraph *members = &traffic->survey->members;
    for (guint component = traffic->survey->n_components; component-- > 0;) {
        if (circulate(traffic, component))
            continue;
        for (guint i = members->first[component]; i < members->first[component + 1]; i++)
            traffic->stations[members->targets[i]].flow = 0;
    }
}

/* A route passes nothing on in solve(), so its flow there is that of new items. */
static void follow_routes(Traffic *traffic)
{
    const SjSurvey *survey = traffic->survey;
    SjRouted *routed = sj_arena_array(survey->arena, SjRouted, survey->n_blocks);
    bool *uncertain = sj_arena_array(survey->arena, bool, survey->n_blocks);
    for (guint block = 0; block < survey->n_blocks; block++)
        uncertain[block] = traffic->stations[block].is_uncertain;
    for (guint block = 0; block < survey->n_blocks; block++) {
        if (survey->outlines[block].itinerary && traffic->stations[block].flow > 0)
            sj_survey_route(survey, block, traffic->stations[block].flow, uncertain, routed);
    }
    for (guint block = 0; block < survey->n_blocks; block++) {
        traffic->stations[block].flow += routed[block].flow;
        traffic->stations[block].routed_work = routed[block].work;
    }
}

static bool releases(const Traffic *traffic, guint block, const SjPlan *pool)
{
    for (guint i = traffic->stations[block].first_use; i < traffic->stations[block + 1].first_use;
         i++) {
        if (use_at(traffic, i)->action == SJ_UNITS_RELEASE &&
            use_at(traffic, i)->pool->block == pool)
            return true;
    }
    return false;
}

/* The mean time that an item is worked on before it can release the units. */
static double holding_time(const Traffic *traffic, const SjUnitsUse *use)
{
    const SjSurvey *survey = traffic->survey;
    if (use->action == SJ_UNITS_BORROW)
        return survey->outlines[use->block].service;
    guint blocks[MOST_HOLDING_STEPS] = { use->block }, count = 1;
    double chances[MOST_HOLDING_STEPS] = { 1 }, time = 0;
    for (guint i = 0; i < count; i++) {
        const SjPlan *plan = &survey->program->plans[blocks[i]];
        if (i > 0 && releases(traffic, plan->index, use->pool->block))
            continue;
        time += i > 0 ? chances[i] * survey->outlines[plan->index].service : 0;
        double left = 1; /* what is beyond it are copies, which hold nothing */
        for (guint link = 0; link < MIN(plan->n_links, MOST_HOLDING_STEPS); link++) {
            double share = fmin(share_of(traffic, plan, link), left);
            left -= share;
            if (share > 0 && count < MOST_HOLDING_STEPS) {
                blocks[count] = plan->links[link].block;
                chances[count++] = chances[i] * share;
            }
        }
    }
    return time;
}

static double load_of(const Traffic *traffic, guint block)
{
    const SjSetting *capacity = traffic->survey->outlines[block].capacity;
    double demand = traffic->stations[block].demand;
    return capacity && demand > 0 ? demand / capacity->value : 0;
}

static void add_demands(Traffic *traffic)
{
    const SjSurvey *survey = traffic->survey;
    Station *stations = traffic->stations;
    for (guint block = 0; block < survey->n_blocks; block++) {
        const SjOutline *outline = &survey->outlines[block];
        double each = outline->size > 0 ? outline->size : outline->service;
        stations[block].demand = stations[block].flow * each + stations[block].routed_work;
    }
    for (guint i = 0; i < survey->uses->len; i++) {
        const SjUnitsUse *use = use_at(traffic, i);
        double units = stations[use->block].flow * use->quantity;
        if (units > 0)
            stations[use->pool->block->index].demand += units * holding_time(traffic, use);
        if (use->action == SJ_UNITS_BORROW)
            stations[use->pool->block->index].demand +=
                use->quantity * stations[use->block].routed_work;
    }
    for (guint i = 0; i < survey->uses->len; i++) {
        const SjUnitsUse *use = use_at(traffic, i);
        if (use->action != SJ_UNITS_RELEASE)
            stations[use->block].pool_load =
                fmax(stations[use->block].pool_load, load_of(traffic, use->pool->block->index));
    }
}

static void find_throttles(Traffic *traffic)
{
    const SjSurvey *survey = traffic->survey;
    const SjGraph *members = &survey->members, *ways = &survey->ways;
    Station *stations = traffic->stations;
    for (guint component = survey->n_components; component-- > 0;) {
        const guint *first = &members->targets[members->first[component]];
        const guint *end = &members->targets[members->first[component + 1]];
        double before = 0, within = 0;
        for (const guint *block = first; block < end; block++) {
            before = fmax(before, stations[*block].throttle);
            within = fmax(within, fmax(load_of(traffic, *block), stations[*block].pool_load));
        }
        for (const guint *block = first; block < end; block++) {
            /* On a loop, all but the greatest load lie after that one. */
            stations[*block].throttle = fmax(before, within * (1 - 2 * ROUNDING));
            for (guint way = ways->first[*block]; way < ways->first[*block + 1]; way++) {
                Station *next = &stations[ways->targets[way]];
                if (survey->components[ways->targets[way]] != component)
                    next->throttle = fmax(next->throttle, fmax(before, within));
            }
        }
    }
    /* A pool may well come before itself. */
    for (guint i = 0; i < survey->uses->len; i++) {
        const SjUnitsUse *use = use_at(traffic, i);
        Station *pool = &stations[use->pool->block->index];
        if (use->quantity > 0)
            pool->throttle =
                fmax(pool->throttle, stations[use->block].throttle * (1 - 2 * ROUNDING));
    }
}

static void warn(const Traffic *traffic, guint block)
{
    const SjSetting *capacity = traffic->survey->outlines[block].capacity;
    const Station *station = &traffic->stations[block];
    double load = load_of(traffic, block);
    if (!isfinite(station->demand) || load <= fmax(station->throttle, 1) * (1 + ROUNDING))
        return;
    char demand[SJ_NUMBER_SIZE], percent[SJ_NUMBER_SIZE], enough[SJ_NUMBER_SIZE];
    int digits = load < 1.01 ? 7 : 3;
    if (traffic->survey->outlines[block].size > 0) {
        sj_compiler_report(
            traffic->survey->compiler, SJ_WARNING, "overloaded",
            sj_survey_place(traffic->survey, block, capacity),
            "the items that arrive need %s%% of this speed, so they pile up for as long as the run "
            "lasts; raise it above %s, lessen their size, or let fewer arrive",
            sj_number_brief(percent, 100 * load, digits),
            sj_number_brief(demand, station->demand, digits));
        return;
    }
    g_autofree char *share = isinf(load)
                                 ? g_strdup("its capacity is 0")
                                 : g_strdup_printf("that is %s%% of its capacity",
                                                   sj_number_brief(percent, 100 * load, digits));
    sj_compiler_report(traffic->survey->compiler, SJ_WARNING, "overloaded",
                       sj_survey_place(traffic->survey, block, capacity),
                       "work arrives to keep %s busy, and %s, so items pile up for as long as the "
                       "run lasts; raise the capacity to at least %s, shorten the work, or let "
                       "fewer arrive",
                       sj_number_brief(demand, station->demand, digits), share,
                       sj_number_brief(enough, floor(station->demand + ROUNDING) + 1, 16));
}

void sj_survey_load(const SjSurvey *survey)
{
    Station *stations = sj_arena_array(survey->arena, Station, survey->n_blocks + 1);
    guint *ring = sj_arena_array(survey->arena, guint, survey->n_blocks);
    Traffic traffic = { survey, stations, ring, MOST_PUSHES };
    for (guint block = 0, i = 0; block <= survey->n_blocks; block++) {
        stations[block].pending = block < survey->n_blocks ? survey->outlines[block].arrivals : 0;
        stations[block].first_use = i;
        for (; i < survey->uses->len && use_at(&traffic, i)->block == block; i++) {
            const SjUnitsUse *use = use_at(&traffic, i);
            stations[block].is_uncertain |= use->action != SJ_UNITS_RELEASE &&
                                            !survey->outlines[use->pool->block->index].capacity;
        }
    }
    solve(&traffic);
    follow_routes(&traffic);
    add_demands(&traffic);
    find_throttles(&traffic);
    for (guint block = 0; block < survey->n_blocks; block++)
        warn(&traffic, block);
}

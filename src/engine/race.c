#include "engine/race.h"

#include "random/ziggurat.h"

/* Within these, no sum, time or clock overflows. */
constexpr double LIGHTEST = 1e-100;
constexpr double HEAVIEST = 1e100;

SjRace *sj_race_new(SjRun *run, guint n_inputs, SjStream *stream)
{
    SjRace *race = sj_run_alloc(run, SjRace, 1);
    guint n_leaves = 1U << g_bit_storage(n_inputs - 1);
    *race = (SjRace){
        .stream = stream,
        .n_inputs = n_inputs,
        .n_leaves = n_leaves,
        .weights = sj_run_alloc(run, double, n_inputs),
        .clocks = sj_run_alloc(run, double, n_inputs),
        .tree = sj_run_alloc(run, double, 2 * (gsize)n_leaves),
        .apart = sj_bitset_new(run->arena, n_inputs),
        .doubtful = sj_bitset_new(run->arena, n_inputs),
    };
    for (guint input = 0; input < n_inputs; input++)
        race->clocks[input] = NAN;
    return race;
}

/* Each sum is made anew, so that no rounding builds up. */
static void set_leaf(SjRace *race, guint input, double sum)
{
    gsize at = race->n_leaves + input;
    if (race->tree[at] == sum)
        return;
    for (; at > 1; at /= 2) {
        race->tree[at] = sum;
        sum += race->tree[at ^ 1];
    }
    race->tree[1] = sum;
}

static void set_apart(SjRace *race, guint input)
{
    sj_bitset_add(&race->apart, input);
    set_leaf(race, input, 0);
}

static void line_up(SjRace *race, guint input)
{
    double weight = race->weights[input];
    if (weight > HEAVIEST || (weight > 0 && weight < LIGHTEST)) {
        set_apart(race, input);
    } else {
        sj_bitset_remove(&race->apart, input);
        set_leaf(race, input, weight);
    }
}

void sj_race_restart(SjRace *race)
{
    race->reached = 0;
    for (guint input = sj_bitset_next(&race->apart, 0, race->n_inputs); input < race->n_inputs;
         input = sj_bitset_next(&race->apart, input + 1, race->n_inputs)) {
        race->clocks[input] = NAN;
        line_up(race, input);
    }
}

double sj_race_clock(SjRace *race, guint input)
{
    if (isnan(race->clocks[input])) {
        race->clocks[input] = race->reached * race->tree[race->n_leaves + input] +
                              sj_standard_exponential(race->stream);
        set_apart(race, input);
    }
    return race->clocks[input];
}

void sj_race_set_weight(SjRace *race, guint input, double weight)
{
    if (weight == race->weights[input])
        return;
    /* How far it is known to have run goes by the weight that it had. */
    if (race->reached > 0)
        sj_race_clock(race, input);
    race->weights[input] = weight;
    if (isnan(race->clocks[input]))
        line_up(race, input);
}

static guint draw_by_weight(const SjRace *race)
{
    double point = sj_stream_unit(race->stream) * race->tree[1];
    gsize at = 1;
    while (at < race->n_leaves) {
        at *= 2;
        if (point >= race->tree[at] && race->tree[at + 1] > 0)
            point -= race->tree[at++];
    }
    return (guint)(at - race->n_leaves);
}

guint sj_race_next(SjRace *race, guint *cursor, double limit)
{
    guint input = sj_bitset_next(&race->apart, *cursor, race->n_inputs);
    *cursor = MIN(input + 1, race->n_inputs);
    if (input < race->n_inputs)
        return input;
    if (race->tree[1] == 0 || race->reached >= limit)
        return SJ_NONE;
    double time = race->reached + sj_standard_exponential(race->stream) / race->tree[1];
    race->reached = MIN(time, limit);
    if (time >= limit)
        return SJ_NONE;
    input = draw_by_weight(race);
    race->clocks[input] = time * race->weights[input];
    set_apart(race, input);
    return input;
}

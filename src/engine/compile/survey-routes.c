/* The flows and the work that a route sends to its stations, type by type and step by step. */
#include "engine/compile/survey.h"

#include "engine/leaves.h"

/* Of blocks looked at between a route and the item's return to it. */
constexpr int MOST_STATION_STEPS = 200;

typedef struct {
    const SjSurvey *survey;
    const SjPlan *route;
    const SjItinerary *itinerary;
    const bool *uncertain;
    SjRouted *routed;
    SjGiven *given; /* by column; without a leaf if another block may set the attribute */
} Tour;

/* The one block that sets an attribute, or SJ_NO_BLOCK. */
static guint only_writer(const SjSurvey *survey, guint attribute)
{
    const GArray *writes = survey->compiler->attribute_writes;
    guint writer = SJ_NO_BLOCK;
    for (guint i = 0; i < writes->len; i++) {
        const SjEdge *write = &g_array_index(writes, SjEdge, i);
        if (write->from == attribute && writer != SJ_NO_BLOCK && write->to != writer)
            return SJ_NO_BLOCK;
        writer = write->from == attribute ? write->to : writer;
    }
    return writer;
}

static const SjExpr *leaf_of(const SjSurvey *survey, guint attribute)
{
    const SjLeaf *leaf = g_hash_table_lookup(survey->compiler->attributes,
                                             survey->program->attributes->pdata[attribute]);
    return &leaf->expr;
}

/* What the last <assign> to an attribute in a block gives it, or nullptr. */
static const SjExpr *assigned(const SjPlan *plan, guint attribute)
{
    const SjTableSpec *spec = plan->type->tables;
    const SjExpr *value = nullptr;
    if (plan->type->role != SJ_PASSING || !spec || g_strcmp0(spec->name, "assign") != 0)
        return nullptr;
    for (guint row = 0; row < plan->tables->n_rows; row++) {
        if (sj_table_setting(plan->tables, row, 0)->target.attribute == attribute)
            value = sj_table_setting(plan->tables, row, 1)->expr;
    }
    return value;
}

/* What gives each item its type once and for all, or nullptr. */
static const SjExpr *find_types(const Tour *tour)
{
    const SjSurvey *survey = tour->survey;
    const SjSetting *by = tour->itinerary->by;
    if (by->is_constant)
        return by->expr;
    for (guint attribute = 0; attribute < survey->program->attributes->len; attribute++) {
        guint writer =
            leaf_of(survey, attribute) == by->expr ? only_writer(survey, attribute) : SJ_NO_BLOCK;
        if (writer != SJ_NO_BLOCK &&
            survey->components[writer] != survey->components[tour->route->index])
            return assigned(&survey->program->plans[writer], attribute);
    }
    return nullptr;
}

/* Follows `flow` items through the station of a row, and returns how many come back. */
static double visit(const Tour *tour, guint row, double flow)
{
    const SjItinerary *itinerary = tour->itinerary;
    guint n_given = itinerary->table->n_columns - itinerary->first_column;
    for (guint i = 0; i < n_given; i++) {
        const SjSetting *cell =
            sj_table_setting(itinerary->table, row, itinerary->first_column + i);
        tour->given[i].value = cell ? cell->value : NAN;
    }
    guint blocks[MOST_STATION_STEPS] = { tour->route->links[itinerary->legs[row].link].block };
    double flows[MOST_STATION_STEPS] = { flow }, back = 0;
    for (guint i = 0, count = 1; i < count; i++) {
        const SjPlan *plan = &tour->survey->program->plans[blocks[i]];
        const SjOutline *outline = &tour->survey->outlines[blocks[i]];
        if (plan == tour->route) {
            back += flows[i];
            continue;
        }
        double mean = 0;
        bool is_paced = outline->delay &&
                        sj_expr_mean_given(outline->delay->expr, tour->given, n_given, &mean) &&
                        mean >= 0 && isfinite(mean);
        tour->routed[blocks[i]].flow += flows[i];
        tour->routed[blocks[i]].work += is_paced ? flows[i] * mean : 0;
        for (guint link = 0; link < plan->n_links && count < MOST_STATION_STEPS; link++) {
            double share = is_paced && link == 0 ? 1 : outline->shares[link];
            if (share > 0 && sj_plan_is_wired(plan, link) && !tour->uncertain[blocks[i]]) {
                blocks[count] = plan->links[link].block;
                flows[count++] = flows[i] * share;
            }
        }
    }
    return back;
}

void sj_survey_route(const SjSurvey *survey, guint block, double flow, const bool *uncertain,
                     SjRouted *routed)
{
    const SjItinerary *itinerary = survey->outlines[block].itinerary;
    const SjTable *table = itinerary->table;
    Tour tour = { survey,    &survey->program->plans[block],
                  itinerary, uncertain,
                  routed,    sj_arena_array(survey->arena, SjGiven, table->n_columns) };
    const SjExpr *types = find_types(&tour);
    if (!types || only_writer(survey, itinerary->kept_in) != block)
        return;
    for (guint column = itinerary->first_column; column < table->n_columns; column++) {
        guint attribute = itinerary->attributes[column];
        if (only_writer(survey, attribute) == block)
            tour.given[column - itinerary->first_column].leaf = leaf_of(survey, attribute);
    }
    for (guint first = 0; first < table->n_rows; first++) {
        const struct SjLeg *leg = &itinerary->legs[first];
        double left = leg->is_first ? flow * sj_expr_chance(types, leg->type) : 0;
        for (guint row = first; row != SJ_NONE && left > 0; row = itinerary->legs[row].next)
            left = visit(&tour, row, left);
    }
}

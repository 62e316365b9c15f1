#include "engine/compile/survey.h"

void sj_outline_use(SjOutline *outline, const SjPlan *plan, SjUnitsAction action,
                    const SjSetting *pool, double quantity)
{
    g_array_append_vals(outline->uses, &(SjUnitsUse){ action, plan->index, pool, quantity }, 1);
}

double sj_outline_mean(const SjSetting *setting)
{
    double mean;
    return setting && sj_expr_mean(setting->expr, &mean) && mean > 0 && isfinite(mean) ? mean : 0;
}

void sj_outline_pass(const SjPlan *plan, SjOutline *outline)
{
    if (plan->n_links == 1)
        outline->shares[0] = 1;
}

SjPlace sj_survey_place(const SjSurvey *survey, guint block, const SjSetting *setting)
{
    const SjPlan *plan = &survey->program->plans[block];
    if (!setting->table)
        return sj_compiler_place(survey->compiler, plan, setting->spec->name);
    guint table = 0;
    while (!g_str_equal(plan->type->tables[table].name, setting->table))
        table++;
    return sj_compiler_row_place(survey->compiler, plan, table, setting->row, setting->spec->name);
}

/* Laying out */

typedef struct {
    SjSurvey *survey;
    GArray *edges;
    guint *linked_from; /* by block: the latest to have a link to it, from 1 */
} Layout;

/* A block that names another may deal with it in any way that it has not ruled out. */
static void note_setting(Layout *layout, const SjPlan *plan, const SjSetting *setting)
{
    SjSurvey *survey = layout->survey;
    if (setting && setting->spec->kind == SJ_KIND_TARGET && setting->target.attribute != SJ_NONE)
        sj_edges_add(survey->compiler->attribute_writes, setting->target.attribute, plan->index);
    if (!setting || setting->spec->kind != SJ_KIND_BLOCK || !setting->block)
        return;
    const SjPlan *named = setting->block;
    if (named->n_links + named->n_inputs > 0 &&
        layout->linked_from[named->index] != plan->index + 1) {
        sj_edges_add(layout->edges, plan->index, named->index);
        sj_edges_add(layout->edges, named->index, plan->index);
    } else if (named->type->behaviour->count_units && !plan->type->behaviour->outline) {
        sj_outline_use(&survey->outlines[plan->index], plan, SJ_UNITS_TAKE, setting, 0);
        sj_outline_use(&survey->outlines[plan->index], plan, SJ_UNITS_RELEASE, setting, 0);
    }
}

static void note_block(Layout *layout, const SjPlan *plan)
{
    const SjBlockType *type = plan->type;
    for (guint link = 0; link < plan->n_links; link++) {
        if (sj_plan_is_wired(plan, link)) {
            sj_edges_add(layout->edges, plan->index, plan->links[link].block);
            layout->linked_from[plan->links[link].block] = plan->index + 1;
        }
    }
    if (type->behaviour->outline)
        type->behaviour->outline(plan, &layout->survey->outlines[plan->index]);
    for (guint i = 0; type->settings && type->settings[i].name; i++)
        note_setting(layout, plan, plan->settings[i]);
    for (guint i = 0; type->tables && type->tables[i].name; i++) {
        const SjTable *table = &plan->tables[i];
        for (gsize cell = 0; table->settings && cell < (gsize)table->n_rows * table->n_columns;
             cell++)
            note_setting(layout, plan, table->settings[cell]);
    }
}

static bool is_source(const SjPlan *plan)
{
    return plan->type->role == SJ_RESIDENCE && (plan->n_inputs == 0 || plan->makes_items) &&
           plan->n_links > 0;
}

static void find_reached(SjSurvey *survey)
{
    guint *found = sj_arena_array(survey->arena, guint, survey->n_blocks);
    guint n_found = 0;
    for (guint block = 0; block < survey->n_blocks; block++) {
        survey->reached[block] = is_source(&survey->program->plans[block]);
        if (survey->reached[block])
            found[n_found++] = block;
    }
    while (n_found > 0) {
        guint block = found[--n_found];
        for (guint way = survey->ways.first[block]; way < survey->ways.first[block + 1]; way++) {
            guint next = survey->ways.targets[way];
            if (!survey->reached[next])
                found[n_found++] = next;
            survey->reached[next] = true;
        }
    }
}

static void lay_out(SjSurvey *survey)
{
    guint n_blocks = survey->n_blocks;
    g_autoptr(GArray) edges = g_array_new(false, false, sizeof(SjEdge));
    Layout layout = { survey, edges, sj_arena_array(survey->arena, guint, n_blocks) };
    for (guint block = 0; block < n_blocks; block++) {
        const SjPlan *plan = &survey->program->plans[block];
        survey->outlines[block].shares = sj_arena_array(survey->arena, double, plan->n_links);
        survey->outlines[block].uses = survey->uses;
        note_block(&layout, plan);
    }
    survey->ways = sj_graph_new(n_blocks, edges);
    survey->components = sj_graph_components(&survey->ways);
    g_array_set_size(edges, 0);
    for (guint block = 0; block < n_blocks; block++) {
        sj_edges_add(edges, survey->components[block], block);
        survey->n_components = MAX(survey->n_components, survey->components[block] + 1);
    }
    survey->members = sj_graph_new(survey->n_components, edges);
    find_reached(survey);
}

/* Checks */

static void warn_of_input(const SjSurvey *survey, const SjPlan *plan, const bool *fed, bool *warned)
{
    g_autoptr(GArray) connectors = g_array_new(false, false, sizeof(SjConnector));
    sj_block_connectors(survey->compiler->sources[plan->index].element, connectors);
    for (guint i = 0; i < connectors->len; i++) {
        const SjConnector *connector = &g_array_index(connectors, SjConnector, i);
        if (connector->spec->kind != SJ_ITEM_INPUT || fed[connector->index] ||
            connector->spec->optional)
            continue;
        sj_compiler_report(survey->compiler, SJ_WARNING, "unreachable",
                           sj_compiler_place(survey->compiler, plan, connector->name),
                           "no item can come in here, because no wire leads to it; wire an output "
                           "to it, or remove %s",
                           plan->n_inputs > 1 ? "this input" : "the block");
        *warned = true;
    }
}

/* Only where the trouble begins is named, not all that lies beyond it. */
static void check_reach(const SjSurvey *survey)
{
    const SjPlan *plans = survey->program->plans;
    bool **fed = sj_arena_array(survey->arena, bool *, survey->n_blocks);
    bool *explained = sj_arena_array(survey->arena, bool, survey->n_components);
    for (guint block = 0; block < survey->n_blocks; block++)
        fed[block] = sj_arena_array(survey->arena, bool, plans[block].n_inputs + 1);
    for (const SjPlan *plan = plans; plan < plans + survey->n_blocks; plan++) {
        for (const SjLink *link = plan->links; link < plan->links + plan->n_links; link++) {
            if (link->block == SJ_NO_BLOCK)
                continue;
            fed[link->block][link->input] = true;
            explained[survey->components[link->block]] |=
                survey->components[link->block] != survey->components[plan->index];
        }
    }
    for (guint block = 0; block < survey->n_blocks; block++) {
        if (memchr(fed[block], false, plans[block].n_inputs))
            warn_of_input(survey, &plans[block], fed[block], &explained[survey->components[block]]);
    }
    for (const SjPlan *plan = plans; plan < plans + survey->n_blocks; plan++) {
        bool *is_explained = &explained[survey->components[plan->index]];
        if (survey->reached[plan->index] || plan->n_links == 0 || *is_explained)
            continue;
        *is_explained = true;
        sj_compiler_report(survey->compiler, SJ_WARNING, "unreachable",
                           sj_compiler_place(survey->compiler, plan, nullptr), "%s",
                           plan->n_inputs == 0 && !fed[plan->index][0]
                               ? "no item can get here, because no block sends any to it; name it "
                                 "in one that should, or remove it"
                               : "no item can get here, because nothing leads into the loop that "
                                 "it is on; wire a source of items to the loop, or remove it");
    }
}

static void check_parameters(SjCompiler *compiler)
{
    for (guint i = 0; i < compiler->n_sources; i++) {
        const SjSource *source = &compiler->sources[i];
        if (source->kind == SJ_SOURCE_PARAMETER && !source->is_read &&
            (!source->use->outer || source->scope != source->use)) {
            sj_compiler_report(compiler, SJ_WARNING, "unused", sj_source_place(source, nullptr),
                               "nothing that is in use reads this parameter, so changing it "
                               "changes nothing; write its name in a setting, or remove it");
        }
    }
}

/* Whether all that is offered anywhere is sure to be taken in the end. */
static bool flows_freely(const SjSurvey *survey)
{
    for (guint block = 0; block < survey->n_blocks; block++) {
        const SjPlan *plan = &survey->program->plans[block];
        const SjOutline *outline = &survey->outlines[block];
        double shares = 0;
        for (guint link = 0; link < plan->n_links; link++)
            shares += outline->shares[link];
        if (survey->reached[block] && plan->n_links > 0 && shares == 0)
            return false;
    }
    return survey->uses->len == 0 && survey->n_components == survey->n_blocks;
}

static void check_end(const SjSurvey *survey)
{
    const SjProgram *program = survey->program;
    if (program->info.end != SJ_NEVER || sj_program_model(program)->settings[0])
        return;
    SjSupplyKind also = flows_freely(survey) ? SJ_SUPPLY_ENDLESS_IF_TAKEN : SJ_SUPPLY_ENDLESS;
    for (guint block = 0; block < survey->n_blocks; block++) {
        SjSupplyKind supply = survey->outlines[block].supply;
        if (supply == SJ_SUPPLY_ENDLESS || supply == also) {
            sj_compiler_report(survey->compiler, SJ_WARNING, "endless",
                               sj_compiler_place(survey->compiler, &program->plans[block], nullptr),
                               "it makes items for ever, and nothing ends the run; give the run an "
                               "end or a stop condition, or give this block a limit");
            return;
        }
    }
}

void sj_survey(SjCompiler *compiler)
{
    guint n_blocks = compiler->program->info.n_blocks;
    g_autoptr(SjArena) arena = sj_arena_new();
    g_autoptr(GArray) uses = g_array_new(false, false, sizeof(SjUnitsUse));
    SjSurvey survey = {
        .compiler = compiler,
        .program = compiler->program,
        .arena = arena,
        .n_blocks = n_blocks,
        .outlines = sj_arena_array(arena, SjOutline, n_blocks),
        .uses = uses,
        .reached = sj_arena_array(arena, bool, n_blocks),
    };
    lay_out(&survey);
    check_reach(&survey);
    check_parameters(compiler);
    check_end(&survey);
    sj_survey_attributes(&survey);
    sj_survey_units(&survey);
    sj_survey_load(&survey);
    sj_graph_clear(&survey.ways);
    sj_graph_clear(&survey.members);
    g_free(survey.components);
}

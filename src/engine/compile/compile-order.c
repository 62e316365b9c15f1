/* The orders that a program needs: of compiling, of bringing values up to date, and of ties. */
#include "engine/compile/compiler-state.h"

constexpr int LONGEST_NAMED_CIRCLE = 8;

/* Compiling */

/* Whether what reads it needs it compiled, or started, first. */
static bool is_definition(const SjCompiler *compiler, const SjSource *source)
{
    const SjPlan *plan = sj_source_plan(compiler, source);
    if (!plan)
        return source->kind == SJ_SOURCE_PARAMETER || source->kind == SJ_SOURCE_RESULT;
    const SjBehaviour *behaviour = plan->type->behaviour;
    return behaviour->formula || behaviour->index || behaviour->assignable;
}

typedef struct {
    SjCompiler *compiler;
    GArray *edges;
} Search;

static void note_use(const char *name, guint start, guint length, gpointer data)
{
    Search *search = data;
    SjCompiler *compiler = search->compiler;
    SjSource *used;
    g_free(sj_compiler_spell_out(compiler, name, &used));
    if (used && used->inner) {
        g_autofree char *value = g_strconcat(name, ".value", nullptr);
        g_free(sj_compiler_spell_out(compiler, value, &used));
    }
    if (used && is_definition(compiler, used)) {
        sj_edges_add(search->edges, sj_source_index(compiler, compiler->source),
                     sj_source_index(compiler, used));
    }
}

static void note_uses_in(Search *search, const SjElement *element, const SjSettingSpec *specs)
{
    for (const SjSettingSpec *spec = specs; spec && spec->name; spec++) {
        const char *text = sj_element_is(element, "block") ? sj_block_given(element, spec->name)
                                                           : sj_element_get(element, spec->name);
        if (text && SJ_KIND_IS_EXPRESSION(spec->kind))
            sj_expr_each_name(text, note_use, search);
    }
}

static void note_uses(Search *search, const SjSource *source)
{
    const SjElement *element = source->element;
    const SjPlan *plan = sj_source_plan(search->compiler, source);
    if (plan)
        note_uses_in(search, element, plan->type->settings);
    else if (source->text)
        sj_expr_each_name(source->text, note_use, search);
    for (const SjTableSpec *table = plan ? plan->type->tables : nullptr; table && table->name;
         table++) {
        for (guint i = 0; i < element->n_children; i++) {
            if (sj_element_is(element->children[i], table->name))
                note_uses_in(search, element->children[i], table->columns);
        }
    }
}

static void report_circle(SjCompiler *compiler, const GArray *circle)
{
    g_autoptr(GString) names = g_string_new(nullptr);
    for (guint i = 0; i < MIN(circle->len, LONGEST_NAMED_CIRCLE); i++)
        g_string_append_printf(names, "%s reads ",
                               compiler->sources[g_array_index(circle, guint, i)].name);
    const SjSource *source = compiler->source;
    const SjPlan *plan = sj_source_plan(compiler, source);
    const char *setting = plan && plan->type->settings ? plan->type->settings[0].name : "value";
    sj_compiler_report(compiler, SJ_ERROR, "circular", sj_source_place(source, setting),
                       "its value depends on itself: %s%s%s", names->str,
                       circle->len > LONGEST_NAMED_CIRCLE ? "… reads " : "", source->name);
}

static int compare_by(gconstpointer a, gconstpointer b, gpointer data)
{
    const guint *keys = data;
    guint first = keys[*(const guint *)a], second = keys[*(const guint *)b];
    return (first > second) - (first < second);
}

GArray *sj_order_definitions(SjCompiler *compiler)
{
    g_autoptr(GArray) edges = g_array_new(false, false, sizeof(SjEdge));
    GArray *order = g_array_sized_new(false, false, sizeof(guint), compiler->n_sources);
    for (guint i = 0; i < compiler->n_sources; i++) {
        compiler->source = &compiler->sources[i];
        if (is_definition(compiler, compiler->source)) {
            note_uses(&(Search){ compiler, edges }, compiler->source);
            g_array_append_val(order, i);
        }
    }
    g_auto(SjGraph) graph = sj_graph_new(compiler->n_sources, edges);
    g_autofree guint *components = sj_graph_components(&graph);
    g_array_sort_with_data(order, compare_by, components);

    for (guint i = 0; i < order->len; i++) {
        guint index = g_array_index(order, guint, i);
        if (i > 0 && components[g_array_index(order, guint, i - 1)] == components[index])
            continue;
        g_autoptr(GArray) circle = sj_graph_circle(&graph, components, index);
        compiler->source = &compiler->sources[index];
        if (circle)
            report_circle(compiler, circle);
    }
    for (guint i = 0; i < compiler->n_sources; i++) {
        if (!is_definition(compiler, &compiler->sources[i]))
            g_array_append_val(order, i);
    }
    for (guint i = 0; i < order->len; i++)
        compiler->sources[g_array_index(order, guint, i)].position = i;
    return order;
}

/* Values */

static void list_readers(SjCompiler *compiler)
{
    SjProgram *program = compiler->program;
    g_auto(SjGraph) graph = sj_graph_new(program->cells->len, compiler->readers);
    program->readers = sj_arena_array(program->arena, guint, compiler->readers->len);
    guint count = 0;
    for (guint i = 0; i < program->cells->len; i++) {
        SjCellPlan *cell = &g_array_index(program->cells, SjCellPlan, i);
        cell->first_reader = count;
        for (guint edge = graph.first[i]; edge < graph.first[i + 1]; edge++) {
            if (edge == graph.first[i] || graph.targets[edge] != graph.targets[edge - 1])
                program->readers[count++] = graph.targets[edge];
        }
        cell->n_readers = count - cell->first_reader;
    }
}

/* Value blocks come first, each after those that it reads, so that no block sees a value that is
 * half up to date; then the other blocks; then the model, whose `stop` sees everything. */
void sj_order_values(SjCompiler *compiler)
{
    SjProgram *program = compiler->program;
    guint n_plans = program->info.n_blocks + 1;
    g_auto(SjGraph) graph = sj_graph_new(n_plans, compiler->dependencies);
    g_autofree guint *components = sj_graph_components(&graph);
    g_autofree guint *positions = g_new(guint, n_plans);
    g_autoptr(GArray) order = g_array_sized_new(false, false, sizeof(guint), n_plans);
    for (guint i = 0; i < n_plans; i++) {
        positions[i] = compiler->sources[i].position;
        if (i < program->info.n_blocks && program->plans[i].type->role == SJ_VALUE_BLOCK)
            g_array_append_val(order, i);
    }
    g_array_sort_with_data(order, compare_by, positions);
    g_array_sort_with_data(order, compare_by, components);
    for (guint i = 0; i < n_plans; i++) {
        if (i == program->info.n_blocks || program->plans[i].type->role != SJ_VALUE_BLOCK)
            g_array_append_val(order, i);
    }
    program->start_order = sj_arena_copy(program->arena, order->data, n_plans * sizeof(guint));

    for (guint i = 0; i < n_plans; i++) {
        guint block = program->start_order[i];
        if (!compiler->sources[block].is_live)
            continue;
        program->plans[block].live = program->live->len;
        g_array_append_val(program->live, block);
        if (compiler->sources[block].checks_each_event)
            g_array_append_val(program->each_event, block);
    }
    list_readers(compiler);
}

/* Ties */

static guint take_slots(SjProgram *program, guint block, guint count)
{
    for (guint i = 0; i < count; i++)
        program->slot_blocks[program->n_slots++] = block;
    return program->n_slots - count;
}

static void give_slots(SjProgram *program, SjPlan *plan)
{
    plan->slot = take_slots(program, plan->index, plan->n_slots);
}

static bool has_rank(const SjPlan *plan, SjRank rank)
{
    return plan->n_slots > 0 && plan->type->behaviour->rank == rank;
}

/* Blocks on a common loop form one group. A group is open once all groups downstream are done. */
typedef struct {
    SjGraph members;   /* group to its working blocks */
    SjGraph upstream;  /* group to the groups that feed it */
    guint *unranked;   /* of each group: working blocks */
    guint *unfinished; /* of each group: wires to groups that are not done */
    GArray *done;
    SjHeapNode *nodes;
    SjHeap open; /* blocks, in the order of the file */
} Ranking;

static void open_group(Ranking *ranking, guint group)
{
    const SjGraph *members = &ranking->members;
    ranking->unranked[group] = members->first[group + 1] - members->first[group];
    for (guint i = members->first[group]; i < members->first[group + 1]; i++)
        sj_heap_place(&ranking->open, &ranking->nodes[members->targets[i]], members->targets[i], 0);
    if (ranking->unranked[group] == 0)
        g_array_append_val(ranking->done, group);
}

static void open_upstream(Ranking *ranking)
{
    const SjGraph *upstream = &ranking->upstream;
    while (ranking->done->len > 0) {
        guint group = g_array_index(ranking->done, guint, ranking->done->len - 1);
        g_array_set_size(ranking->done, ranking->done->len - 1);
        for (guint i = upstream->first[group]; i < upstream->first[group + 1]; i++) {
            if (--ranking->unfinished[upstream->targets[i]] == 0)
                open_group(ranking, upstream->targets[i]);
        }
    }
}

static GArray *list_wires(const SjProgram *program)
{
    GArray *wires = g_array_new(false, false, sizeof(SjEdge));
    for (guint block = 0; block < program->info.n_blocks; block++) {
        const SjPlan *plan = &program->plans[block];
        for (guint output = 0; output < plan->n_links; output++) {
            if (sj_plan_is_wired(plan, output))
                sj_edges_add(wires, block, plan->links[output].block);
        }
    }
    return wires;
}

/* Again and again, the first in the file that has no unranked one strictly downstream. */
static void rank_work(SjProgram *program)
{
    guint n_blocks = program->info.n_blocks;
    g_autoptr(GArray) wires = list_wires(program);
    g_auto(SjGraph) flow = sj_graph_new(n_blocks, wires);
    g_autofree guint *groups = sj_graph_components(&flow);
    g_autofree guint *unranked = g_new0(guint, n_blocks + 1);
    g_autofree guint *unfinished = g_new0(guint, n_blocks + 1);
    g_autofree SjHeapNode *nodes = g_new0(SjHeapNode, n_blocks + 1);
    g_autoptr(GArray) done = g_array_new(false, false, sizeof(guint));
    g_autoptr(GArray) members = g_array_new(false, false, sizeof(SjEdge));
    g_autoptr(GArray) upstream = g_array_new(false, false, sizeof(SjEdge));

    for (guint block = 0; block < n_blocks; block++) {
        if (has_rank(&program->plans[block], SJ_RANK_WORK))
            sj_edges_add(members, groups[block], block);
    }
    for (guint i = 0; i < wires->len; i++) {
        SjEdge wire = g_array_index(wires, SjEdge, i);
        if (groups[wire.from] != groups[wire.to]) {
            sj_edges_add(upstream, groups[wire.to], groups[wire.from]);
            unfinished[groups[wire.from]]++;
        }
    }
    Ranking ranking = { sj_graph_new(n_blocks, members),
                        sj_graph_new(n_blocks, upstream),
                        unranked,
                        unfinished,
                        done,
                        nodes };
    for (guint group = 0; group < n_blocks; group++) {
        if (unfinished[group] == 0)
            open_group(&ranking, group);
    }
    for (open_upstream(&ranking); ranking.open; open_upstream(&ranking)) {
        guint block = (guint)ranking.open->major;
        sj_heap_remove(ranking.open);
        give_slots(program, &program->plans[block]);
        if (--unranked[groups[block]] == 0)
            g_array_append_val(done, groups[block]);
    }
    sj_graph_clear(&ranking.members);
    sj_graph_clear(&ranking.upstream);
}

void sj_order_slots(SjCompiler *compiler)
{
    SjProgram *program = compiler->program;
    guint n_slots = 0;
    for (guint block = 0; block <= program->info.n_blocks; block++)
        n_slots += program->plans[block].n_slots + program->plans[block].n_timeout_slots;
    program->slot_blocks = sj_arena_array(program->arena, guint, n_slots);

    for (SjRank rank = 0; rank < SJ_N_RANKS; rank++) {
        if (rank == SJ_RANK_WORK) {
            rank_work(program);
            continue;
        }
        for (guint block = 0; block <= program->info.n_blocks; block++) {
            SjPlan *plan = &program->plans[block];
            if (has_rank(plan, rank))
                give_slots(program, plan);
            if (rank == SJ_RANK_TIMEOUT)
                plan->timeout_slot = take_slots(program, block, plan->n_timeout_slots);
        }
    }
    sj_program_apply_marks(program);
}

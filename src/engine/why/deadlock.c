#include "engine/deadlock.h"

#include "engine/why/inquiry-private.h"

constexpr int LONGEST_NAMED_CIRCLE = 12;
constexpr int LEAST_PILE = 10000;

typedef struct {
    gint64 wanted; /* still */
    SjTime formed; /* the latest moment before which it was free */
    bool is_free;
    bool is_stuck; /* now */
} Standing;

typedef struct {
    SjInquiry *inquiry;
    SjArena *arena;
    SjVertex **vertices;
    guint count;
    Standing *standings; /* by vertex */
    guint *askers;       /* by lead; SJ_NONE once it has been counted as free */
    SjGraph asked_by;    /* from each vertex to the leads that come to it */
    GArray *news;        /* guint: leads that have come free */
    guint *came_from;    /* by vertex, for paths */
} Search;

static bool is_waiter(const SjVertex *vertex)
{
    return vertex->is_group || vertex->reply.is_process;
}

/* Answers all on which the waits of items depend; what has hope depends on nothing. */
static void explore(SjInquiry *inquiry, bool still)
{
    SjRun *run = inquiry->run;
    for (guint block = 0; block < run->program->info.n_blocks; block++) {
        if (sj_inquiry_count_groups(inquiry, block) > 0)
            SJ_PUSH(inquiry->path, sj_waits_of(inquiry, sj_block_node(run, block)));
        if (run->program->plans[block].type->language)
            SJ_PUSH(inquiry->path, sj_processes_of(inquiry, sj_block_node(run, block)));
    }
    while (inquiry->path.count > 0) {
        SjVertex *vertex = inquiry->path.at[--inquiry->path.count];
        if (vertex->visit)
            continue;
        sj_vertex_answer(inquiry, vertex)->visit = 1;
        for (guint i = 0; i < vertex->n_leads && (still || !vertex->reply.hope); i++)
            SJ_PUSH(inquiry->path, sj_vertex_lead(inquiry, vertex, i)->to);
    }
}

/* Setting free */

static void free_vertex(Search *search, guint vertex, SjTime time)
{
    Standing *standing = &search->standings[vertex];
    if (standing->is_free)
        return;
    standing->is_free = true;
    standing->formed = time;
    const guint *first = &search->asked_by.first[vertex];
    if (first[1] > first[0])
        g_array_append_vals(search->news, search->asked_by.targets + first[0], first[1] - first[0]);
}

static void spread(Search *search, SjTime time)
{
    for (guint i = 0; i < search->news->len; i++) {
        guint lead = g_array_index(search->news, guint, i), asker = search->askers[lead];
        if (asker == SJ_NONE)
            continue;
        search->askers[lead] = SJ_NONE;
        search->standings[asker].wanted -= search->inquiry->leads.at[lead].weight;
        if (search->standings[asker].wanted <= 0)
            free_vertex(search, asker, time);
    }
    g_array_set_size(search->news, 0);
}

/* Returns whether any group is left stuck. */
static bool set_free(Search *search, bool still)
{
    SjInquiry *inquiry = search->inquiry;
    g_autoptr(GArray) edges = g_array_new(false, false, sizeof(SjEdge));
    for (guint v = 0; v < search->count; v++) {
        const SjVertex *vertex = search->vertices[v];
        search->standings[v].wanted = vertex->reply.wanted;
        for (guint i = 0; i < vertex->n_leads; i++) {
            search->askers[vertex->first_lead + i] = v;
            sj_edges_add(edges, sj_vertex_lead(inquiry, vertex, i)->to->index,
                         vertex->first_lead + i);
        }
    }
    search->asked_by = sj_graph_new(search->count, edges);
    for (guint v = 0; v < search->count && !still; v++) {
        if (!search->vertices[v]->visit || search->vertices[v]->reply.hope)
            free_vertex(search, v, 0);
    }
    spread(search, 0);
    bool any = false;
    for (guint v = 0; v < search->count; v++) {
        search->standings[v].is_stuck = !search->standings[v].is_free;
        any |= search->standings[v].is_stuck && is_waiter(search->vertices[v]);
    }
    return any;
}

typedef struct {
    SjTime since;
    guint index;
    bool is_lead;
} Onset;

static int latest_first(gconstpointer a, gconstpointer b)
{
    SjTime first = ((const Onset *)a)->since, second = ((const Onset *)b)->since;
    return (first < second) - (first > second);
}

/* Goes back in time: before a wait began it was free, and so was all that depends on it. */
static void date_waits(Search *search)
{
    g_autoptr(GArray) onsets = g_array_new(false, false, sizeof(Onset));
    for (guint v = 0; v < search->count; v++)
        g_array_append_vals(onsets, &(Onset){ search->vertices[v]->reply.since, v, false }, 1);
    for (guint i = 0; i < search->inquiry->leads.count; i++)
        g_array_append_vals(onsets, &(Onset){ search->inquiry->leads.at[i].since, i, true }, 1);
    g_array_sort(onsets, latest_first);
    for (guint i = 0; i < onsets->len; i++) {
        const Onset *onset = &g_array_index(onsets, Onset, i);
        if (onset->is_lead)
            g_array_append_vals(search->news, &onset->index, 1);
        else
            free_vertex(search, onset->index, onset->since);
        spread(search, onset->since);
    }
}

/* Circles */

static SjGraph graph_stuck(const Search *search, bool with_idle)
{
    g_autoptr(GArray) edges = g_array_new(false, false, sizeof(SjEdge));
    for (guint v = 0; v < search->count; v++) {
        const SjVertex *vertex = search->vertices[v];
        if (!search->standings[v].is_stuck || vertex->reply.is_remote ||
            (vertex->reply.is_idle && !with_idle))
            continue;
        for (guint i = 0; i < vertex->n_leads; i++)
            sj_edges_add(edges, v, sj_vertex_lead(search->inquiry, vertex, i)->to->index);
    }
    return sj_graph_new(search->count, edges);
}

static guint block_of(const Search *search, guint vertex)
{
    return search->vertices[vertex]->question.node->plan->index;
}

/* Appends the shortest path from `start` to `goal`, without that; or, if that is SJ_NONE, to a
 * group in another block. Returns where it ends, or SJ_NONE. */
static guint walk(Search *search, const SjGraph *graph, const guint *components, guint start,
                  guint goal, GArray *path)
{
    g_autoptr(GArray) seen = g_array_new(false, false, sizeof(guint));
    g_array_append_val(seen, start);
    guint end = SJ_NONE;
    for (guint i = 0; i < seen->len && end == SJ_NONE; i++) {
        guint from = g_array_index(seen, guint, i);
        for (guint e = graph->first[from]; e < graph->first[from + 1] && end == SJ_NONE; e++) {
            guint to = graph->targets[e];
            if (to == start || search->came_from[to] || components[to] != components[start])
                continue;
            search->came_from[to] = from + 1;
            g_array_append_val(seen, to);
            if (goal == SJ_NONE ? is_waiter(search->vertices[to]) &&
                                      block_of(search, to) != block_of(search, start)
                                : to == goal)
                end = to;
        }
    }
    g_autoptr(GArray) back = g_array_new(false, false, sizeof(guint));
    for (guint at = end; at != SJ_NONE && at != start; g_array_append_val(back, at))
        at = search->came_from[at] - 1;
    for (guint i = back->len; i-- > 0;)
        g_array_append_val(path, g_array_index(back, guint, i));
    for (guint i = 0; i < seen->len; i++)
        search->came_from[g_array_index(seen, guint, i)] = 0;
    return end;
}

static void add_deadlock(const Search *search, const GArray *circle, GArray *deadlocks)
{
    g_autoptr(GArray) blocks = g_array_new(false, false, sizeof(guint));
    SjDeadlock deadlock = {};
    guint least = 0, last = SJ_NONE;
    for (guint i = 0; i < circle->len; i++) {
        guint v = g_array_index(circle, guint, i), block = block_of(search, v);
        const SjVertex *vertex = search->vertices[v];
        deadlock.since = MAX(deadlock.since, search->standings[v].formed);
        if (block != last && !vertex->reply.is_idle) {
            g_array_append_val(blocks, block);
            last = block;
        }
        if (vertex->is_group && !deadlock.item)
            deadlock.item = vertex->question.item->number;
        if (is_waiter(vertex) && block < g_array_index(blocks, guint, least))
            least = blocks->len - 1;
    }
    guint count = blocks->len - (blocks->len > 1 && last == g_array_index(blocks, guint, 0));
    deadlock.blocks = g_array_new(false, false, sizeof(guint));
    for (guint i = 0; i < count; i++)
        g_array_append_val(deadlock.blocks, g_array_index(blocks, guint, (least + i) % count));
    g_array_append_val(deadlocks, deadlock);
}

/* A circle that depends on whether items come or go needs waits in two blocks, and one of them for
 * more than other items: what is merely left over when the work runs out is in no deadlock. */
static void find_circles(Search *search, GArray *deadlocks)
{
    g_auto(SjGraph) firm = graph_stuck(search, false);
    g_auto(SjGraph) all = graph_stuck(search, true);
    g_autofree guint *firm_parts = sj_graph_components(&firm);
    g_autofree guint *parts = sj_graph_components(&all);
    guint *firm_sizes = sj_arena_array(search->arena, guint, search->count);
    bool *done = sj_arena_array(search->arena, bool, search->count);
    for (guint v = 0; v < search->count; v++)
        firm_sizes[firm_parts[v]]++;
    for (guint v = 0; v < search->count; v++) {
        if (!is_waiter(search->vertices[v]) || firm_sizes[firm_parts[v]] < 2)
            continue;
        g_autoptr(GArray) circle = sj_graph_circle(&firm, firm_parts, v);
        firm_sizes[firm_parts[v]] = 0;
        done[parts[v]] = true;
        add_deadlock(search, circle, deadlocks);
    }
    for (guint v = 0; v < search->count; v++) {
        const SjVertex *vertex = search->vertices[v];
        if (!vertex->is_group || vertex->reply.cause == SJ_CAUSE_SHORT || done[parts[v]])
            continue;
        done[parts[v]] = true;
        g_autoptr(GArray) circle = g_array_new(false, false, sizeof(guint));
        guint other = walk(search, &all, parts, v, SJ_NONE, circle);
        if (other != SJ_NONE && walk(search, &all, parts, other, v, circle) != SJ_NONE)
            add_deadlock(search, circle, deadlocks);
    }
}

static void clear_deadlock(gpointer deadlock)
{
    g_array_unref(((SjDeadlock *)deadlock)->blocks);
}

static int earliest_first(gconstpointer a, gconstpointer b)
{
    SjTime first = ((const SjDeadlock *)a)->since, second = ((const SjDeadlock *)b)->since;
    return (first > second) - (first < second);
}

static GArray *find_deadlocks(SjInquiry *inquiry)
{
    GArray *deadlocks = g_array_new(false, false, sizeof(SjDeadlock));
    g_array_set_clear_func(deadlocks, clear_deadlock);
    bool still = sj_inquiry_is_still(inquiry);
    inquiry->seeks_deadlocks = true;
    inquiry->presumes = inquiry->run->state == SJ_RUN_ENDED;
    explore(inquiry, still);
    guint count = inquiry->vertices.count;
    if (count == 0)
        return deadlocks;
    g_autoptr(GArray) news = g_array_new(false, false, sizeof(guint));
    Search search = {
        .inquiry = inquiry,
        .arena = inquiry->arena,
        .vertices = inquiry->vertices.at,
        .count = count,
        .standings = sj_arena_array(inquiry->arena, Standing, count),
        .askers = sj_arena_array(inquiry->arena, guint, inquiry->leads.count + 1),
        .came_from = sj_arena_array(inquiry->arena, guint, count),
        .news = news,
    };
    if (set_free(&search, still)) {
        date_waits(&search);
        find_circles(&search, deadlocks);
        g_array_sort(deadlocks, earliest_first);
    }
    sj_graph_clear(&search.asked_by);
    return deadlocks;
}

GArray *sj_run_find_deadlocks(SjRun *run)
{
    if (!sj_run_can_be_asked(run) || (run->state == SJ_RUN_GOING && !sj_run_is_quiet(run)))
        return g_array_new(false, false, sizeof(SjDeadlock));
    g_autoptr(SjInquiry) inquiry = sj_inquiry_new(run);
    return find_deadlocks(inquiry);
}

char *sj_deadlock_describe(const SjDeadlock *deadlock, const SjProgram *program)
{
    const GArray *blocks = deadlock->blocks;
    char moment[SJ_MOMENT_SIZE];
    GString *text = g_string_new(nullptr);
    g_string_printf(text, "since %s, %s wait on each other in a circle (",
                    sj_moment_text(moment, &program->info, deadlock->since, SJ_NEVER),
                    deadlock->item ? "items" : "processes");
    for (guint i = 0; i < MIN(blocks->len, LONGEST_NAMED_CIRCLE); i++)
        g_string_append_printf(text, "%s → ", program->plans[g_array_index(blocks, guint, i)].id);
    g_string_append_printf(text, "%s%s)", blocks->len > LONGEST_NAMED_CIRCLE ? "… → " : "",
                           program->plans[g_array_index(blocks, guint, 0)].id);
    return g_string_free(text, false);
}

void sj_report_deadlocks(SjRun *run)
{
    g_autoptr(SjInquiry) inquiry = sj_inquiry_new(run);
    g_autoptr(GArray) deadlocks = find_deadlocks(inquiry);
    for (guint i = 0; i < deadlocks->len; i++) {
        const SjDeadlock *deadlock = &g_array_index(deadlocks, SjDeadlock, i);
        g_autofree char *words = sj_deadlock_describe(deadlock, run->program);
        sj_run_warn(run, sj_block_node(run, g_array_index(deadlock->blocks, guint, 0)), "deadlock",
                    "%s, and none can move; add a place or a unit, or let fewer items in", words);
    }
    inquiry->found_deadlock = deadlocks->len > 0;
    for (guint block = 0; run->state == SJ_RUN_ENDED && block < run->program->info.n_blocks;
         block++) {
        SjNode *node = sj_block_node(run, block);
        if (node->behaviour->explain && node->plan->type->role == SJ_VALUE_BLOCK)
            sj_vertex_repeat(inquiry, &(SjVertex){ sj_question_for(node, SJ_ASK_AT_END, nullptr) });
    }
}

void sj_report_deadlocks_if_piling_up(SjRun *run)
{
    if (run->program->info.end != SJ_NEVER || !sj_run_is_quiet(run) ||
        run->items.value < LEAST_PILE + 2 * run->progress.searched_items)
        return;
    run->progress.searched_items = run->items.value;
    sj_report_deadlocks(run);
}

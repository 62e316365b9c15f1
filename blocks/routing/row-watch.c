#include "blocks/routing/row-watch.h"

#include "engine/graph.h"

struct SjRowReads {
    const SjEdge *edges; /* from a cell to a row, in order of cell */
    guint n_edges;
    const bool *is_watched;
    guint n_rows;
    bool has_formula; /* whose value a try may change through any other cell */
    bool has_any_formula;
};

/* One for each cell, so that a change costs the same however many rows read it. */
typedef struct {
    SjWatch watch;
    guint first_edge;
    guint end_edge;
} Watch;

struct SjRowWatch {
    const SjRowReads *reads;
    SjWatch *changed;
    bool has_begun;
};

static int compare_cells(gconstpointer a, gconstpointer b)
{
    guint first = ((const SjEdge *)a)->from, second = ((const SjEdge *)b)->from;
    return (first > second) - (first < second);
}

const SjRowReads *sj_row_reads_new(SjCompiler *compiler, const bool *is_watched, guint n_rows)
{
    const SjProgram *program = sj_compiler_program(compiler);
    const GArray *all = sj_compiler_row_reads(compiler);
    SjRowReads *reads = sj_compiler_alloc(compiler, SjRowReads, 1);
    SjEdge *edges = sj_compiler_alloc(compiler, SjEdge, all->len);
    *reads = (SjRowReads){ edges, 0, is_watched, n_rows };
    for (guint i = 0; i < all->len; i++) {
        SjEdge edge = g_array_index(all, SjEdge, i);
        guint owner = g_array_index(program->cells, SjCellPlan, edge.from).block;
        bool is_formula = program->plans[owner].formula != nullptr;
        reads->has_any_formula |= is_formula;
        if (!is_watched[edge.to])
            continue;
        reads->has_formula |= is_formula;
        edges[reads->n_edges++] = edge;
    }
    qsort(edges, reads->n_edges, sizeof *edges, compare_cells);
    return reads;
}

bool sj_row_reads_any_formula(const SjRowReads *reads)
{
    return reads->has_any_formula;
}

SjRowWatch *sj_row_watch_new(const SjRowReads *reads, SjRun *run)
{
    SjRowWatch *rows = sj_run_alloc(run, SjRowWatch, 1);
    rows->reads = reads;
    for (guint edge = 0; edge < reads->n_edges;) {
        guint cell = reads->edges[edge].from;
        Watch *watch = sj_run_alloc(run, Watch, 1);
        watch->first_edge = edge;
        while (edge < reads->n_edges && reads->edges[edge].from == cell)
            edge++;
        watch->end_edge = edge;
        sj_cell_watch(run, cell, &watch->watch, &rows->changed);
    }
    return rows;
}

bool sj_row_watch_catch_up(SjRowWatch *watch, SjRun *run,
                           void (*renew)(gpointer data, SjRun *run, guint row), gpointer data)
{
    const SjRowReads *reads = watch->reads;
    if (run->tentative && (reads->has_formula || !sj_watches_know_all(run)))
        return false;
    for (guint row = 0; !watch->has_begun && row < reads->n_rows; row++) {
        if (reads->is_watched[row])
            renew(data, run, row);
    }
    watch->has_begun = true;
    while (watch->changed) {
        const Watch *changed = (Watch *)sj_watch_take(&watch->changed);
        for (guint edge = changed->first_edge; edge < changed->end_edge; edge++)
            renew(data, run, reads->edges[edge].to);
    }
    return true;
}

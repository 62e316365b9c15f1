#include "blocks/routing/row-index.h"

#include "expr/spans.h"

constexpr gint64 FAULTY = G_MININT64;
constexpr gint64 HOLDS = 0;
constexpr gint64 FAILS = G_MAXINT64;

/* The values of `subject` fall into ranges, in each of which one row is the first that holds. */
typedef struct {
    const SjExpr *subject;
    bool orders;
    guint count;
    const gint64 *ends; /* the highest rank of each range */
    const guint *rows;  /* SJ_NONE where none holds */
} Lookup;

/* What is evaluated for each item: one row, or all those of a lookup. */
typedef struct {
    guint row;
    const Lookup *lookup;
} Stage;

struct SjRowIndexPlan {
    const SjTable *table;
    guint column;
    bool has_conditions;
    const SjRowReads *reads;
    const Stage *stages;
    guint n_stages;
};

struct SjRowIndex {
    const SjRowIndexPlan *plan;
    SjRowWatch *watch;
    SjHeap kept; /* by rank, then row */
    SjHeapNode *rows;
};

/* Preparing */

static int compare_ranks(gconstpointer a, gconstpointer b)
{
    gint64 first = *(const gint64 *)a, second = *(const gint64 *)b;
    return (first > second) - (first < second);
}

/* Each range leads to itself while it has no row, and else towards the next that has none. */
static guint next_vacant(guint *leads, guint range)
{
    while (leads[range] != range)
        range = leads[range] = leads[leads[range]];
    return range;
}

/* `owners` has the row of each span, and they rise. */
static const Lookup *new_lookup(SjCompiler *compiler, Lookup lookup, const GArray *spans,
                                const GArray *owners)
{
    gint64 *ends = sj_compiler_alloc(compiler, gint64, 2 * spans->len + 1);
    guint n_ends = 0;
    ends[n_ends++] = G_MAXINT64;
    for (guint i = 0; i < spans->len; i++) {
        SjSpan span = g_array_index(spans, SjSpan, i);
        ends[n_ends++] = span.high;
        if (span.low > G_MININT64)
            ends[n_ends++] = span.low - 1;
    }
    qsort(ends, n_ends, sizeof *ends, compare_ranks);
    for (guint i = 0; i < n_ends; i++) {
        if (i == 0 || ends[i] != ends[lookup.count - 1])
            ends[lookup.count++] = ends[i];
    }

    guint *rows = sj_compiler_alloc(compiler, guint, lookup.count);
    guint *leads = g_new0(guint, lookup.count + 1);
    for (guint range = 0; range < lookup.count; range++) {
        rows[range] = SJ_NONE;
        leads[range + 1] = range + 1;
    }
    for (guint i = 0; i < spans->len; i++) {
        SjSpan span = g_array_index(spans, SjSpan, i);
        guint range = next_vacant(leads, sj_ranks_below(ends, lookup.count, span.low));
        for (; range < lookup.count && ends[range] <= span.high;
             range = next_vacant(leads, range)) {
            rows[range] = g_array_index(owners, guint, i);
            leads[range] = range + 1;
        }
    }
    g_free(leads);
    lookup.ends = ends;
    lookup.rows = rows;
    return sj_arena_copy(sj_compiler_program(compiler)->arena, &lookup, sizeof lookup);
}

/* For the rows from `first` on that have one subject. Sets `end` beyond them, or beyond the first
 * if there are none, and returns nullptr if they are few. */
static const Lookup *find_lookup(SjCompiler *compiler, const SjRowIndexPlan *plan, guint first,
                                 guint *end)
{
    g_autoptr(GArray) spans = g_array_new(false, false, sizeof(SjSpan));
    g_autoptr(GArray) owners = g_array_new(false, false, sizeof(guint));
    Lookup lookup = {};
    guint row = first;
    for (; plan->has_conditions && row < plan->table->n_rows; row++) {
        const SjSetting *when = sj_table_setting(plan->table, row, plan->column);
        bool orders = false;
        const SjExpr *subject = when ? sj_expr_spans(when->expr, spans, &orders) : nullptr;
        if (!subject || (lookup.subject && !sj_expr_is_same(lookup.subject, subject)))
            break;
        lookup.subject = subject;
        lookup.orders |= orders;
        while (owners->len < spans->len)
            g_array_append_val(owners, row);
    }
    g_array_set_size(spans, owners->len);
    *end = MAX(row, first + 1);
    return row - first >= SJ_MANY_ROWS ? new_lookup(compiler, lookup, spans, owners) : nullptr;
}

const SjRowIndexPlan *sj_row_index_prepare(SjCompiler *compiler, const SjTable *table, guint column,
                                           bool has_conditions)
{
    if (table->n_rows < SJ_MANY_ROWS)
        return nullptr;
    SjRowIndexPlan *plan = sj_compiler_alloc(compiler, SjRowIndexPlan, 1);
    Stage *stages = sj_compiler_alloc(compiler, Stage, table->n_rows);
    bool *is_kept = sj_compiler_alloc(compiler, bool, table->n_rows);
    *plan = (SjRowIndexPlan){ table, column, has_conditions, .stages = stages };
    for (guint first = 0, end; first < table->n_rows; first = end) {
        const Lookup *lookup = find_lookup(compiler, plan, first, &end);
        if (lookup)
            stages[plan->n_stages++] = (Stage){ first, lookup };
        for (guint row = first; !lookup && row < end; row++) {
            is_kept[row] = sj_row_can_be_watched(sj_table_setting(table, row, column));
            if (!is_kept[row])
                stages[plan->n_stages++] = (Stage){ row };
        }
    }
    if (plan->n_stages > table->n_rows / 2)
        return nullptr;
    plan->reads = sj_row_reads_new(compiler, is_kept, table->n_rows);
    return plan;
}

bool sj_row_index_reads_formula(const SjRowIndexPlan *plan)
{
    return sj_row_reads_any_formula(plan->reads);
}

/* Running */

SjRowIndex *sj_row_index_new(const SjRowIndexPlan *plan, SjRun *run)
{
    SjRowIndex *index = sj_run_alloc(run, SjRowIndex, 1);
    index->plan = plan;
    index->watch = sj_row_watch_new(plan->reads, run);
    index->rows = sj_run_alloc(run, SjHeapNode, plan->table->n_rows);
    return index;
}

static gint64 rank_row(const SjRowIndexPlan *plan, SjRun *run, guint row, const SjItem *item)
{
    const SjSetting *setting = sj_table_setting(plan->table, row, plan->column);
    SjValue value = setting ? sj_evaluate_aside(run, setting->expr, item) : 1;
    if (isnan(value))
        return FAULTY;
    if (!plan->has_conditions)
        return sj_value_rank(value);
    return value != 0 ? HOLDS : FAILS;
}

static void renew(gpointer data, SjRun *run, guint row)
{
    SjRowIndex *index = data;
    SjHeapNode *node = &index->rows[row];
    gint64 rank = rank_row(index->plan, run, row, nullptr);
    if (rank == FAILS)
        sj_heap_remove(node);
    else if (!node->link || node->major != rank)
        sj_heap_place(&index->kept, node, rank, row);
}

/* With its rank as `major` and its row as `minor`. */
static SjHeapNode best_of_stage(const SjRowIndexPlan *plan, const Stage *stage, SjRun *run,
                                const SjItem *item)
{
    const Lookup *lookup = stage->lookup;
    if (!lookup)
        return (SjHeapNode){ .major = rank_row(plan, run, stage->row, item), .minor = stage->row };
    SjValue value = sj_evaluate_aside(run, lookup->subject, item);
    if (isnan(value) && (lookup->orders || !sj_value_is_text(value)))
        return (SjHeapNode){ .major = FAULTY };
    guint row = lookup->rows[sj_ranks_below(lookup->ends, lookup->count, sj_value_rank(value))];
    return (SjHeapNode){ .major = row == SJ_NONE ? FAILS : HOLDS, .minor = row };
}

guint sj_row_index_find(SjRowIndex *index, SjRun *run, const SjItem *item)
{
    const SjRowIndexPlan *plan = index->plan;
    if (!sj_row_watch_catch_up(index->watch, run, renew, index))
        return SJ_NONE;
    SjHeapNode best = index->kept ? *index->kept : (SjHeapNode){ .major = FAILS };
    for (const Stage *stage = plan->stages; stage < plan->stages + plan->n_stages; stage++) {
        if (best.major == FAULTY ||
            (plan->has_conditions && best.major == HOLDS && best.minor < stage->row))
            break;
        SjHeapNode found = best_of_stage(plan, stage, run, item);
        if (sj_heap_before(&found, &best))
            best = found;
    }
    return best.major == FAULTY || best.major == FAILS ? SJ_NONE : (guint)best.minor;
}

#include "engine/rivals.h"

#include "expr/spans.h"

constexpr gint64 FAULTY = G_MAXINT64 - 1;

SjRivals *sj_rivals_new(SjRun *run, guint n_inputs)
{
    SjRivals *rivals = sj_run_alloc(run, SjRivals, 1);
    rivals->ranks = sj_run_alloc(run, gint64, n_inputs);
    rivals->n_leaves = 1U << g_bit_storage(n_inputs - 1);
    rivals->tree = sj_run_alloc(run, SjPrecedence, 2 * (gsize)rivals->n_leaves);
    for (guint at = 0; at < 2 * rivals->n_leaves; at++)
        rivals->tree[at] = SJ_AFTER_ALL;
    return rivals;
}

static guint better_child(const SjPrecedence *tree, guint at)
{
    return 2 * at + sj_precedes(&tree[2 * at + 1], &tree[2 * (gsize)at]);
}

static void set_leaf(SjRivals *rivals, guint input, SjPrecedence leaf)
{
    SjPrecedence *tree = rivals->tree;
    for (guint at = rivals->n_leaves + input; memcmp(&tree[at], &leaf, sizeof leaf) != 0;) {
        tree[at] = leaf;
        at /= 2;
        if (at == 0)
            break;
        leaf = tree[better_child(tree, at)];
    }
}

void sj_rivals_set_rank(SjRivals *rivals, guint input, double rank)
{
    SjPrecedence leaf = rivals->tree[rivals->n_leaves + input];
    bool is_vacant = leaf.rank == SJ_AFTER_ALL.rank;
    rivals->n_faulty -= rivals->ranks[input] == FAULTY;
    leaf.rank = rivals->ranks[input] = isnan(rank) ? FAULTY : sj_value_rank(rank);
    rivals->n_faulty += leaf.rank == FAULTY;
    if (!is_vacant)
        set_leaf(rivals, input, leaf);
}

void sj_rivals_expect(SjRivals *rivals, guint input)
{
    set_leaf(rivals, input, (SjPrecedence){ rivals->ranks[input], SJ_BEFORE_ALL.ready });
}

static void search_below(SjRivals *rivals, SjRivalSearch *search, guint at)
{
    SjPrecedence *tree = rivals->tree;
    if (sj_precedes(&search->limit, &tree[at]))
        return;
    if (at >= rivals->n_leaves) {
        search->visit(search, at - rivals->n_leaves, &tree[at]);
        return;
    }
    guint better = better_child(tree, at);
    search_below(rivals, search, better);
    search_below(rivals, search, better ^ 1);
    tree[at] = tree[better_child(tree, at)];
}

void sj_rivals_search(SjRivals *rivals, SjRivalSearch *search)
{
    search_below(rivals, search, 1);
}

/* Rank 0. */
#include "study/cluster-private.h"

/* Microseconds. Batches grow until they take about this long, so that letters cost little. */
constexpr gint64 BATCH_TIME = 50000;
constexpr int MOST_IN_BATCH = 4096;

typedef struct {
    SjBatch batches[2]; /* unanswered, oldest first */
    guint n_batches;
    gint64 busy_since; /* with the first of them */
    double pace;       /* microseconds for a replication in its last batch; 0 before that */
    guint size;        /* of its next batch */
    bool is_quick;     /* then a second batch waits at the rank, so that it is never idle */
    bool is_dropped;
    GHashTable *digests; /* of the recipes that it has */
    guint64 count;
} Rank;

struct SjCluster {
    const SjTransport *transport;
    int n_ranks;
    guint jobs;
    Rank *ranks;
    SjJobPool *pool; /* the one that is being shared, and its recipes */
    GHashTable *recipes;
};

SjCluster *sj_cluster_new(const SjTransport *transport, int n_ranks, guint jobs)
{
    SjCluster *cluster = g_new(SjCluster, 1);
    *cluster = (SjCluster){ transport, n_ranks, jobs, g_new0(Rank, (gsize)n_ranks) };
    for (int i = 1; i < n_ranks; i++)
        cluster->ranks[i].digests = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, nullptr);
    return cluster;
}

void sj_cluster_free(SjCluster *cluster)
{
    for (int i = 1; i < cluster->n_ranks; i++) {
        sj_letter_send(cluster->transport, i, SJ_LETTER_END, g_variant_new("()"));
        g_hash_table_unref(cluster->ranks[i].digests);
    }
    g_free(cluster->ranks);
    g_free(cluster);
}

guint64 sj_cluster_count(const SjCluster *cluster, int rank)
{
    return cluster->ranks[rank].count;
}

static void deal(SjCluster *cluster, int number)
{
    Rank *rank = &cluster->ranks[number];
    SjBatch batch;
    while (rank->n_batches < 1U + rank->is_quick && !(rank->is_dropped && rank->n_batches > 0) &&
           sj_job_pool_claim(cluster->pool, rank->size, cluster->jobs, (guint)cluster->n_ranks,
                             &batch)) {
        const SjRecipe *recipe = g_hash_table_lookup(cluster->recipes, batch.program);
        bool is_new = g_hash_table_add(rank->digests, g_strdup(recipe->digest));
        sj_letter_send(cluster->transport, number, SJ_LETTER_BATCH,
                       g_variant_new(SJ_BATCH_TYPE, recipe->digest,
                                     is_new ? recipe->value : nullptr, batch.first, batch.count));
        if (rank->n_batches == 0)
            rank->busy_since = g_get_monotonic_time();
        rank->batches[rank->n_batches++] = batch;
        rank->is_dropped = false;
    }
}

static SjBatch finish_batch(SjCluster *cluster, Rank *rank)
{
    SjBatch batch = rank->batches[0];
    rank->batches[0] = rank->batches[1];
    rank->n_batches--;
    gint64 now = g_get_monotonic_time(), taken = MAX(now - rank->busy_since, 1);
    rank->busy_since = now;
    gint64 fitting = MIN(batch.count * BATCH_TIME / taken, (gint64)rank->size * 4);
    rank->size = MAX((guint)MIN(fitting, MOST_IN_BATCH), cluster->jobs);
    rank->pace = (double)taken / batch.count;
    rank->is_quick = taken < 4 * BATCH_TIME;
    return batch;
}

static bool take_answer(SjCluster *cluster, SjLetter *letter, GError **error)
{
    Rank *rank = &cluster->ranks[letter->rank];
    bool is_fault = letter->tag == SJ_LETTER_FAULT;
    g_autoptr(GVariant) content = sj_letter_open(letter, is_fault ? "s" : SJ_OUTCOMES_TYPE);
    const char *fault = is_fault ? g_variant_get_string(content, nullptr) : nullptr;
    SjBatch batch = finish_batch(cluster, rank);
    if (!fault)
        deal(cluster, letter->rank);
    const char *next = g_variant_get_data(content);
    const char *end = next ? next + g_variant_get_size(content) : nullptr;
    while (!fault && next != end) {
        SjRunOutcome *outcome = sj_outcome_unpack(&next, end, batch.program);
        if (outcome)
            sj_job_pool_accept(cluster->pool, batch.study, outcome);
        else
            fault = "it gives other results";
        rank->count++;
    }
    if (fault)
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "rank %d cannot run the model: %s",
                    letter->rank, fault);
    return !fault;
}

/* Stops the ranks whose work no longer matters. Returns whether any has yet to answer. */
static bool look_round(SjCluster *cluster)
{
    bool is_any_busy = false;
    for (int i = 1; i < cluster->n_ranks; i++) {
        Rank *rank = &cluster->ranks[i];
        bool matters = false;
        for (guint j = 0; j < rank->n_batches; j++)
            matters |= sj_job_pool_awaits(cluster->pool, &rank->batches[j]);
        if (rank->n_batches > 0 && !matters && !rank->is_dropped) {
            sj_letter_send(cluster->transport, i, SJ_LETTER_DROP, g_variant_new("()"));
            rank->is_dropped = true;
        }
        is_any_busy |= rank->n_batches > 0;
    }
    return is_any_busy;
}

/* An answer can wait for as long as its rank has other work. */
static gint64 choose_nap(const SjCluster *cluster)
{
    gint64 now = g_get_monotonic_time(), length = G_MAXINT64;
    for (int i = 1; i < cluster->n_ranks; i++) {
        const Rank *rank = &cluster->ranks[i];
        gint64 idle_at = rank->busy_since;
        for (guint j = 0; j < rank->n_batches; j++)
            idle_at += (gint64)(rank->pace * rank->batches[j].count);
        if (rank->n_batches > 0)
            length = MIN(length, sj_nap_length(rank->is_dropped ? now : idle_at, now));
    }
    return length;
}

bool sj_cluster_share(SjCluster *cluster, SjJobPool *pool, GHashTable *recipes, GError **error)
{
    cluster->pool = pool;
    cluster->recipes = recipes;
    for (int i = 1; i < cluster->n_ranks; i++) {
        cluster->ranks[i].size = cluster->jobs;
        cluster->ranks[i].is_quick = false;
        cluster->ranks[i].pace = 0;
        deal(cluster, i);
    }
    sj_job_pool_start(pool);
    while (look_round(cluster)) {
        SjLetter letter;
        sj_nap(cluster->transport, choose_nap(cluster));
        for (int i = 0; i < cluster->n_ranks && cluster->transport->receive(&letter); i++) {
            if (!take_answer(cluster, &letter, error))
                return false;
        }
    }
    return true;
}

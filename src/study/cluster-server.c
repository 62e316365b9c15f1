/* A rank other than 0. */
#include "study/cluster-private.h"

enum { SHORTEST_NAP = 50, NAP_WHILE_MOVING = 1000, LONGEST_NAP = 20000 }; /* microseconds */

void sj_letter_send(const SjTransport *transport, int rank, SjLetterTag tag, GVariant *content)
{
    g_autoptr(GVariant) own = g_variant_ref_sink(content);
    transport->send((SjLetter){ rank, (int)tag, g_variant_get_data_as_bytes(own) });
}

GVariant *sj_letter_open(SjLetter *letter, const char *type)
{
    g_autoptr(GBytes) bytes = g_steal_pointer(&letter->bytes);
    return g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(type), bytes, true));
}

gint64 sj_nap_length(gint64 due, gint64 now)
{
    return CLAMP(due > now ? (due - now) / 3 : (now - due) / 16, SHORTEST_NAP, LONGEST_NAP);
}

void sj_nap(const SjTransport *transport, gint64 length)
{
    g_usleep((gulong)(transport->is_moving() ? MIN(length, NAP_WHILE_MOVING) : length));
}

typedef struct {
    const SjTransport *transport;
    guint jobs;
    GHashTable *programs; /* by digest */
    SjProgram *program;   /* of the batch under way */
    GString *outcomes;
} Server;

static bool is_wanted(const SjStudy *study, gpointer data)
{
    const Server *server = data;
    return !server->transport->has_come(SJ_LETTER_DROP);
}

static bool collect(const SjStudy *study, const SjRunOutcome *outcome, gpointer data)
{
    Server *server = data;
    sj_outcome_pack(outcome, server->program, server->outcomes);
    return true;
}

static void run_batch(Server *server, GVariant *batch)
{
    const char *digest;
    g_autoptr(GVariant) recipe = nullptr;
    g_autoptr(GError) error = nullptr;
    guint first, count;
    g_variant_get(batch, "(&smvuu)", &digest, &recipe, &first, &count);
    SjProgram *compiled = recipe ? sj_recipe_compile(recipe, &error) : nullptr;
    if (compiled)
        g_hash_table_replace(server->programs, g_strdup(digest), compiled);
    server->program = g_hash_table_lookup(server->programs, digest);
    if (!server->program) {
        sj_letter_send(
            server->transport, 0, SJ_LETTER_FAULT,
            g_variant_new_take_string(g_utf8_make_valid(error ? error->message : "", -1)));
        return;
    }
    server->outcomes = g_string_new(nullptr);
    g_autoptr(SjStudy) study = sj_study_new_from(server->program, first, count);
    sj_study_finish(
        study, &(SjStudyOptions){
                   .jobs = server->jobs, .watch = is_wanted, .ended = collect, .data = server });
    g_autoptr(GBytes) outcomes = g_string_free_to_bytes(g_steal_pointer(&server->outcomes));
    sj_letter_send(server->transport, 0, SJ_LETTER_OUTCOMES,
                   g_variant_new_from_bytes(G_VARIANT_TYPE(SJ_OUTCOMES_TYPE), outcomes, true));
}

void sj_cluster_serve(const SjTransport *transport, guint jobs)
{
    g_autoptr(GHashTable) programs =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)sj_program_unref);
    Server server = { transport, jobs, programs };
    SjLetter letter = {};
    while (letter.tag != SJ_LETTER_END) {
        for (gint64 since = g_get_monotonic_time(); !transport->receive(&letter);)
            sj_nap(transport, sj_nap_length(since, g_get_monotonic_time()));
        g_autoptr(GVariant) content =
            sj_letter_open(&letter, letter.tag == SJ_LETTER_BATCH ? SJ_BATCH_TYPE : "()");
        if (letter.tag == SJ_LETTER_BATCH)
            run_batch(&server, content);
    }
}

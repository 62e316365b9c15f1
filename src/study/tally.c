#include "study/tally.h"

typedef struct {
    guint first, latest; /* replications */
    guint count;         /* of replications */
} Sightings;

struct SjTally {
    SjDiagnostics *diagnostics; /* as the first replication to have each worded it */
    GPtrArray *sightings;       /* one for each of those, borrowed from `by_key` */
    GHashTable *by_key;
    guint replications;
};

SjTally *sj_tally_new(void)
{
    SjTally *tally = g_new0(SjTally, 1);
    tally->diagnostics = sj_diagnostics_new();
    tally->sightings = g_ptr_array_new();
    tally->by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return tally;
}

void sj_tally_free(SjTally *tally)
{
    g_ptr_array_unref(tally->diagnostics);
    g_ptr_array_unref(tally->sightings);
    g_hash_table_unref(tally->by_key);
    g_free(tally);
}

/* A block may have come to another line since an earlier replication was saved. */
static char *key_of(const SjDiagnostic *diagnostic)
{
    const SjPlace *place = &diagnostic->place;
    return g_strdup_printf("%d %s %u %s %s %u %s", (int)diagnostic->severity, diagnostic->code,
                           place->block ? 0 : place->line, place->block ? place->block : "",
                           place->table ? place->table : "", place->row,
                           place->setting ? place->setting : "");
}

void sj_tally_add(SjTally *tally, guint replication, const SjDiagnostics *diagnostics)
{
    tally->replications = MAX(tally->replications, replication);
    for (guint i = 0; i < diagnostics->len; i++) {
        g_autofree char *key = key_of(diagnostics->pdata[i]);
        Sightings *seen = g_hash_table_lookup(tally->by_key, key);
        if (!seen) {
            seen = g_new(Sightings, 1);
            *seen = (Sightings){ .first = replication, .latest = replication, .count = 1 };
            g_hash_table_insert(tally->by_key, g_steal_pointer(&key), seen);
        }
        if (seen->first == replication) {
            sj_diagnostics_add_copy(tally->diagnostics, diagnostics->pdata[i]);
            g_ptr_array_add(tally->sightings, seen);
        } else if (seen->latest != replication) {
            seen->latest = replication;
            seen->count++;
        }
    }
}

SjDiagnostics *sj_tally_list(const SjTally *tally, bool name_replications)
{
    SjDiagnostics *list = sj_diagnostics_new();
    g_autoptr(GString) where = g_string_new(nullptr);
    for (guint i = 0; i < tally->diagnostics->len; i++) {
        const SjDiagnostic *diagnostic = tally->diagnostics->pdata[i];
        const Sightings *seen = tally->sightings->pdata[i];
        /* Among many replications, a stable queue will rise by chance in a few. */
        if (g_str_equal(diagnostic->code, "unbounded") && 3 * seen->count <= tally->replications)
            continue;
        if (!name_replications || diagnostic->severity == SJ_ERROR)
            g_string_truncate(where, 0);
        else if (seen->count == 1)
            g_string_printf(where, " (in replication %u)", seen->first);
        else
            g_string_printf(where, " (in replication %u; likewise in %u more)", seen->first,
                            seen->count - 1);
        sj_diagnostics_add(list, diagnostic->severity, diagnostic->code, &diagnostic->place, "%s%s",
                           diagnostic->message, where->str);
    }
    return list;
}

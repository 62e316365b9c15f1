#include "ui/cli/venue.h"

#include "engine/compile/compile-listener.h"
#include "study/cluster.h"
#include "study/journal.h"
#include "ui/cli/destination.h"
#include "ui/cli/launcher.h"
#include "ui/edition/edition.h"

#include <unistd.h>

typedef struct {
    const SjCall *call;
    const char *journal_path; /* or nullptr */
    char *model_digest, *plugins_digest;
    SjJournal *journal;  /* nullptr until a program has compiled */
    SjCluster *cluster;  /* or nullptr */
    GHashTable *recipes; /* by program */
    guint64 count;       /* of the replications that have been run, on any rank */
} Venue;

static Venue *current;

/* A study cannot go on without its journal or a rank, and a caller who was told only that it had
 * failed, such as the optimiser, would go on to the next. */
[[noreturn]] static void end_process(void)
{
    sj_destination_abandon();
    _exit(SJ_STATUS_FAILED);
}

[[noreturn]] static void fail_journal(const Venue *venue, const GError *error)
{
    if (error->code == G_FILE_ERROR_INVAL)
        sj_fail("cannot resume from '%s': %s; to start afresh, remove it or name another journal",
                venue->journal_path, error->message);
    else
        sj_fail("cannot write the journal '%s': %s", venue->journal_path, error->message);
    end_process();
}

static char *describe_settings(const SjCall *call)
{
    /* These change where a study runs or how it is shown, and none of its numbers. */
    static const char *const neutral[] = { "journal", "jobs", "allow-folder", "output", "json",
                                           "out",     "all",  "base",         nullptr };
    g_autoptr(GString) text = g_string_new(nullptr);
    for (guint i = 0; i < call->given->len; i++) {
        const SjGivenOption *given = &g_array_index(call->given, SjGivenOption, i);
        if (!g_strv_contains(neutral, given->option->name))
            g_string_append_printf(text, " --%s%s%s", given->option->name, *given->text ? " " : "",
                                   given->text);
    }
    return g_utf8_make_valid(text->len > 0 ? text->str + 1 : "no options", -1);
}

void sj_venue_note_model(const SjDocument *document)
{
    if (current && current->journal_path && !current->model_digest) {
        current->model_digest = sj_model_digest(document);
        current->plugins_digest = sj_model_plugins_digest(document);
    }
}

static void note_in_journal(Venue *venue, const SjRecipe *recipe)
{
    g_autoptr(GError) error = nullptr;
    bool is_first = !venue->journal;
    if (is_first) {
        g_autofree char *settings = describe_settings(venue->call);
        g_autofree char *edition = sj_edition();
        SjJournalHead head = { edition, venue->model_digest, venue->plugins_digest, settings };
        venue->journal = sj_journal_open(venue->journal_path, &head, &error);
    }
    if (!venue->journal || !sj_journal_check_files(venue->journal, recipe, &error))
        fail_journal(venue, error);
    guint count = sj_journal_count(venue->journal);
    if (is_first && count > 0)
        (void)fprintf(stderr, "sojourn: resuming after %u replication%s\n", count,
                      count == 1 ? "" : "s");
}

static void note_program(const SjDocument *document, SjProgram *program)
{
    g_autoptr(GError) error = nullptr;
    SjRecipe *recipe = sj_recipe_new(document, &error);
    if (!recipe) {
        sj_fail("%s", error->message);
        end_process();
    }
    g_hash_table_insert(current->recipes, sj_program_ref(program), recipe);
    if (current->journal_path)
        note_in_journal(current, recipe);
}

static bool admit(SjStudy *study, const SjProgram *program, gpointer data)
{
    const Venue *venue = data;
    const SjRecipe *recipe = g_hash_table_lookup(venue->recipes, program);
    if (recipe && venue->journal)
        sj_journal_recall(venue->journal, recipe->digest, study);
    return recipe != nullptr;
}

static void keep(const SjProgram *program, const SjRunOutcome *outcome, gpointer data)
{
    Venue *venue = data;
    g_autoptr(GError) error = nullptr;
    const SjRecipe *recipe = g_hash_table_lookup(venue->recipes, program);
    venue->count++;
    if (venue->journal && outcome->values &&
        !sj_journal_keep(venue->journal, recipe->digest, program, outcome, &error))
        fail_journal(venue, error);
}

static void share(SjJobPool *pool, gpointer data)
{
    const Venue *venue = data;
    g_autoptr(GError) error = nullptr;
    if (!sj_cluster_share(venue->cluster, pool, venue->recipes, &error)) {
        sj_fail("%s", error->message);
        end_process();
    }
}

static void tell_shares(const Venue *venue, int n_ranks)
{
    guint64 own = venue->count, least = G_MAXUINT64, most = 0;
    for (int rank = n_ranks - 1; rank >= 0; rank--) {
        guint64 count = rank > 0 ? sj_cluster_count(venue->cluster, rank) : own;
        own -= MIN(count, own);
        least = MIN(least, count);
        most = MAX(most, count);
    }
    (void)fprintf(stderr,
                  "sojourn: %d ranks ran from %" G_GUINT64_FORMAT " to %" G_GUINT64_FORMAT
                  " replications each\n",
                  n_ranks, least, most);
}

static SjStatus lead(const SjCall *call, const SjLaunch *launch, guint jobs)
{
    g_autoptr(GHashTable) recipes = g_hash_table_new_full(
        nullptr, nullptr, (GDestroyNotify)sj_program_unref, (GDestroyNotify)sj_recipe_free);
    Venue venue = { call, sj_call_option(call, "journal"), .recipes = recipes };
    SjAnnex annex = { admit, keep, .data = &venue };
    if (launch->transport) {
        venue.cluster = sj_cluster_new(launch->transport, launch->n_ranks, jobs);
        annex.share = share;
        annex.jobs = jobs;
    }
    current = &venue;
    sj_compile_listen(note_program);
    sj_annex_set(&annex);
    SjStatus status = call->command->perform(call);
    sj_annex_set(nullptr);
    sj_compile_listen(nullptr);
    current = nullptr;

    g_autoptr(GError) error = nullptr;
    if (venue.journal && !sj_journal_sync(venue.journal, &error))
        fail_journal(&venue, error);
    if (venue.cluster && status == SJ_STATUS_DONE)
        tell_shares(&venue, launch->n_ranks);
    g_clear_pointer(&venue.cluster, sj_cluster_free);
    g_clear_pointer(&venue.journal, sj_journal_free);
    g_free(venue.model_digest);
    g_free(venue.plugins_digest);
    return status;
}

static bool takes_journal(const SjSubcommand *command)
{
    for (const SjOption *option = command->options; option && option->name; option++) {
        if (g_str_equal(option->name, "journal"))
            return true;
    }
    return false;
}

/* The file might not exist yet, and then has no identity but its name. */
static bool is_also_output(const SjCall *call, const char *journal)
{
    g_autofree char *own = g_canonicalize_filename(journal, nullptr);
    for (const char *const *name = (const char *[]){ "output", "out", nullptr }; *name; name++) {
        const char *output = sj_call_option(call, *name);
        g_autofree char *other = output ? g_canonicalize_filename(output, nullptr) : nullptr;
        if (other && (g_str_equal(own, other) || sj_is_same_file(own, other)))
            return true;
    }
    return false;
}

static SjStatus perform_on_ranks(const SjCall *call, SjLaunch *launch)
{
    if (!takes_journal(call->command) || sj_call_option(call, "items"))
        return sj_launch_refuse(launch, takes_journal(call->command)
                                            ? "--items needs all its replications in one process"
                                            : "this command has no replications to share");
    guint64 jobs = 1;
    if (!sj_call_number(call, "jobs", 1, SJ_STUDY_MOST_JOBS, &jobs))
        return SJ_STATUS_USAGE;
    g_autofree char *fault = sj_launch_join(launch, call);
    if (fault)
        return sj_launch_refuse(launch, fault);
    SjStatus status = SJ_STATUS_DONE;
    if (launch->rank == 0)
        status = lead(call, launch, (guint)jobs);
    else
        sj_cluster_serve(launch->transport, (guint)jobs);
    launch->transport->leave();
    return status;
}

SjStatus sj_venue_perform(const SjCall *call)
{
    const char *journal = sj_call_option(call, "journal");
    if (journal && sj_call_option(call, "items"))
        return sj_wrong_usage(call, "a journal keeps no items, so --items cannot go with it");
    if (journal && is_also_output(call, journal))
        return sj_wrong_usage(call, "the output would replace the journal, '%s'", journal);
    SjLaunch launch = sj_launch_detect();
    if (launch.n_ranks > 1)
        return perform_on_ranks(call, &launch);
    return journal ? lead(call, &launch, 0) : call->command->perform(call);
}

#include "study/saved-work.h"

#include "engine/plan.h"
#include "model/content.h"
#include "model/plugins.h"
#include "study/journal.h"
#include "study/shelf.h"

#include <glib/gstdio.h>

constexpr int NAME_LENGTH = 32;            /* of each digest in a file's name */
constexpr goffset LOOK_INTERVAL = 1 << 20; /* bytes between looks at the disk's room */

typedef struct {
    char *making; /* its data files' names and checksums, and its settings */
    char *digest; /* nullptr until it is needed */
} Member;

struct SjSavedWork {
    SjAnnex annex;
    char *kind, *owner; /* the model's path, or its name */
    char *(*edition)(void);
    GBytes *content;
    GHashTable *members; /* by program */
    const SjProgram *first;
    char *files; /* that one's */

    char *version, *model, *path; /* nullptr until they are needed */
    gint64 began;                 /* 0 before a study */
    SjJournal *journal;           /* or nullptr */
    goffset look_at;

    _Atomic guint taken_over;
    _Atomic bool is_outdated;
    _Atomic SjSaving saving;
};

static void digest_text(GChecksum *digest, const char *text)
{
    g_checksum_update(digest, (const guchar *)text, (gssize)strlen(text) + 1);
}

/* An objective, constraint or comparison is no content, and yet may ask for a percentile or for
 * groups. An outcome names a group by the numbers of its report, its attribute and its text. */
static void digest_results(GChecksum *digest, const SjProgram *program)
{
    g_autoptr(GString) text = g_string_new(nullptr);
    for (guint i = 0; i < program->info.n_results; i++) {
        SjResultInfo result = sj_program_result(program, i);
        sj_result_append_address(&result, g_string_truncate(text, 0));
        digest_text(digest, text->str);
    }
    for (guint i = 0; i < program->n_reports; i++) {
        const SjReportPlan *report = &program->reports[i];
        g_string_printf(text, "%u %u", report->block, report->spec);
        for (guint k = 0; k < report->n_by; k++)
            g_string_append_printf(text, " %s", (char *)program->attributes->pdata[report->by[k]]);
        digest_text(digest, text->str);
    }
    for (guint i = 0; program->has_details && i < sj_texts_count(program->texts); i++)
        digest_text(digest, sj_texts_at(program->texts, i));
}

static const char *digest_of(SjSavedWork *work, const SjProgram *program)
{
    Member *member = g_hash_table_lookup(work->members, program);
    if (!member->digest) {
        g_autoptr(GChecksum) digest = g_checksum_new(G_CHECKSUM_SHA256);
        digest_text(digest, member->making);
        digest_results(digest, program);
        member->digest = g_strdup(g_checksum_get_string(digest));
    }
    return member->digest;
}

static void free_member(gpointer data)
{
    Member *member = data;
    g_free(member->making);
    g_free(member->digest);
    g_free(member);
}

/* A short study on an empty shelf never comes here. */
static void find_names(SjSavedWork *work)
{
    if (work->path)
        return;
    g_autoptr(GChecksum) version = g_checksum_new(G_CHECKSUM_SHA256);
    g_autoptr(GChecksum) model = g_checksum_new(G_CHECKSUM_SHA256);
    g_autofree char *edition = work->edition(), *plugins = sj_plugins_checksums();
    const char *const parts[] = { work->kind, edition, plugins, work->files };
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        digest_text(version, parts[i]);
    g_checksum_update(version, g_bytes_get_data(work->content, nullptr),
                      (gssize)g_bytes_get_size(work->content));
    digest_results(version, work->first);
    digest_text(model, work->kind);
    digest_text(model, work->owner);
    work->version = g_strndup(g_checksum_get_string(version), NAME_LENGTH);
    work->model = g_strndup(g_checksum_get_string(model), NAME_LENGTH);
    work->path = sj_shelf_path(work->version, work->model);
}

static void open_journal(SjSavedWork *work, const char *path)
{
    g_autoptr(GError) error = nullptr;
    SjJournalHead head = { SJ_VERSION, work->version, "", work->kind };
    work->journal = sj_journal_open(path, &head, &error);
    if (work->journal)
        (void)g_rename(path, work->path);
    else if (error->code != G_FILE_ERROR_AGAIN)
        g_unlink(path);
}

static void look_for_journal(SjSavedWork *work)
{
    find_names(work);
    sj_shelf_tidy();
    g_autofree char *found = sj_shelf_find(work->version);
    if (found)
        open_journal(work, found);
    else
        work->is_outdated = sj_shelf_pass_over(work->model);
}

static bool admit(SjStudy *study, const SjProgram *program, gpointer data)
{
    SjSavedWork *work = data;
    if (!g_hash_table_contains(work->members, program))
        return false;
    if (!work->began) {
        work->began = g_get_monotonic_time();
        work->look_at = work->taken_over = 0;
        work->is_outdated = false;
        work->saving = SJ_SAVING_WORKS;
        if (!sj_shelf_is_empty())
            look_for_journal(work);
    }
    if (work->journal)
        work->taken_over += sj_journal_recall(work->journal, digest_of(work, program), study);
    return true;
}

static SjSaving make_ready(SjSavedWork *work)
{
    goffset size = work->journal ? sj_journal_size(work->journal) : 0;
    if (size >= sj_shelf_limits.one || (size >= work->look_at && !sj_shelf_has_room()))
        return SJ_SAVING_NO_ROOM;
    if (size >= work->look_at)
        work->look_at = size + LOOK_INTERVAL;
    if (work->journal)
        return SJ_SAVING_WORKS;
    find_names(work);
    g_autofree char *found = sj_shelf_find(work->version);
    const char *path = found ? found : work->path;
    open_journal(work, path);
    return work->journal                           ? SJ_SAVING_WORKS
           : g_file_test(path, G_FILE_TEST_EXISTS) ? SJ_SAVING_ELSEWHERE
                                                   : SJ_SAVING_NO_ROOM;
}

/* What ends before the study has proved long is cheaper to run again than to hold on to. */
static void keep(const SjProgram *program, const SjRunOutcome *outcome, gpointer data)
{
    SjSavedWork *work = data;
    if (!outcome->values || work->saving != SJ_SAVING_WORKS ||
        (!work->journal && g_get_monotonic_time() - work->began < sj_shelf_limits.patience))
        return;
    work->saving = make_ready(work);
    if (work->saving == SJ_SAVING_WORKS &&
        !sj_journal_keep(work->journal, digest_of(work, program), program, outcome, nullptr))
        work->saving = SJ_SAVING_NO_ROOM;
}

SjSavedWork *sj_saved_work_new(const SjDocument *document, const char *kind, char *(*edition)(void))
{
    const char *path = sj_document_path(document);
    const char *name = sj_element_get(sj_document_root(document), "name");
    SjSavedWork *work = g_new0(SjSavedWork, 1);
    work->annex = (SjAnnex){ admit, keep, .data = work };
    work->kind = g_strdup(kind);
    work->owner = path ? g_canonicalize_filename(path, nullptr) : g_strdup(name ? name : "");
    work->edition = edition;
    work->content = sj_document_content(document);
    work->members =
        g_hash_table_new_full(nullptr, nullptr, (GDestroyNotify)sj_program_unref, free_member);
    return work;
}

void sj_saved_work_free(SjSavedWork *work)
{
    sj_saved_work_put_by(work);
    g_hash_table_unref(work->members);
    g_bytes_unref(work->content);
    char *texts[] = {
        work->kind, work->owner, work->files, work->version, work->model, work->path
    };
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    g_free(work);
}

void sj_saved_work_include(SjSavedWork *work, SjProgram *program, const char *settings,
                           const GArray *files)
{
    if (g_hash_table_contains(work->members, program))
        return;
    g_autoptr(GString) stamps = g_string_new(nullptr);
    for (guint i = 0; i < files->len; i++) {
        const SjFileStamp *file = &g_array_index(files, SjFileStamp, i);
        g_string_append_printf(stamps, "%s %s\n", file->sha256, file->name);
    }
    Member *member = g_new(Member, 1);
    *member = (Member){ g_strjoin("\n", stamps->str, settings, nullptr) };
    g_hash_table_insert(work->members, sj_program_ref(program), member);
    if (!work->first) {
        work->first = program;
        work->files = g_strdup(stamps->str);
    }
}

const SjAnnex *sj_saved_work_annex(SjSavedWork *work)
{
    return work ? &work->annex : nullptr;
}

void sj_saved_work_put_by(SjSavedWork *work)
{
    if (!work)
        return;
    g_clear_pointer(&work->journal, sj_journal_free);
    work->began = 0;
}

void sj_saved_work_discard(SjSavedWork *work)
{
    if (work && work->journal)
        g_unlink(work->path);
    sj_saved_work_put_by(work);
}

SjSavedWorkNews sj_saved_work_news(SjSavedWork *work)
{
    return work ? (SjSavedWorkNews){ work->taken_over, work->is_outdated, work->saving }
                : (SjSavedWorkNews){};
}

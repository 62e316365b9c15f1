#include "study/journal.h"

#include "model/element-private.h"
#include "study/outcome.h"
#include "study/study-private.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

[[gnu::nonstring]] static const char magic[16] = "Sojourn journal\n";
constexpr gint64 SYNC_INTERVAL = G_USEC_PER_SEC;

typedef enum : guint32 { HEAD, DATA_FILE, OUTCOME } Kind;

/* Before each record's outcome or GVariant, which is padded to a multiple of 8 bytes. */
typedef struct {
    guint8 check[16]; /* MD5 of all the rest */
    guint32 size;
    Kind kind;
    guint64 recipe; /* for an outcome; see key_of() */
    guint64 replication;
} Frame;

struct SjJournal {
    int descriptor;
    GMappedFile *old;     /* what it held when it was opened */
    GHashTable *outcomes; /* those of its Frames */
    GHashTable *files;    /* name to checksum */
    gint64 sync_at;
    goffset size;
};

static gsize length_of(const Frame *frame)
{
    return sizeof *frame + ((gsize)frame->size + 7) / 8 * 8;
}

static void take_check(const Frame *frame, guint8 check[sizeof frame->check])
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_MD5);
    gsize size = sizeof frame->check;
    g_checksum_update(checksum, (const guchar *)frame + size, (gssize)(length_of(frame) - size));
    g_checksum_get_digest(checksum, check, &size);
}

static bool is_whole(const Frame *frame, gsize room)
{
    guint8 check[sizeof frame->check];
    if (room < sizeof *frame || room < length_of(frame))
        return false;
    take_check(frame, check);
    return memcmp(check, frame->check, sizeof check) == 0;
}

static GVariant *content_of(const Frame *frame, const char *type)
{
    return g_variant_ref_sink(g_variant_new_from_data(G_VARIANT_TYPE(type), frame + 1, frame->size,
                                                      false, nullptr, nullptr));
}

static guint64 key_of(const char *digest)
{
    char start[17];
    g_strlcpy(start, digest, sizeof start);
    return g_ascii_strtoull(start, nullptr, 16);
}

static guint hash_frame(gconstpointer data)
{
    const Frame *frame = data;
    return (guint)(frame->recipe + frame->replication);
}

static gboolean are_one_job(gconstpointer first, gconstpointer second)
{
    const Frame *a = first, *b = second;
    return a->recipe == b->recipe && a->replication == b->replication;
}

static bool refuse(GError **error, const char *reason)
{
    g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, reason);
    return false;
}

static bool write_all(SjJournal *journal, const char *bytes, gsize size, GError **error)
{
    while (size > 0) {
        ssize_t written = write(journal->descriptor, bytes, size);
        if (written < 0 && errno != EINTR)
            return refuse(error, g_strerror(errno));
        bytes += MAX(written, 0);
        size -= (gsize)MAX(written, 0);
        journal->size += MAX(written, 0);
    }
    return true;
}

static bool append(SjJournal *journal, Frame frame, gconstpointer content, gsize size,
                   GError **error)
{
    frame.size = (guint32)size;
    Frame *record = g_malloc0(length_of(&frame));
    *record = frame;
    memcpy(record + 1, content, size);
    take_check(record, record->check);
    bool is_written = write_all(journal, (const char *)record, length_of(record), error);
    g_free(record);
    return is_written;
}

static bool append_value(SjJournal *journal, Kind kind, GVariant *floating, GError **error)
{
    g_autoptr(GVariant) content = g_variant_ref_sink(floating);
    return append(journal, (Frame){ .kind = kind }, g_variant_get_data(content),
                  g_variant_get_size(content), error);
}

/* nullptr if there is none. */
static char *describe_change(const SjJournalHead *old, const SjJournalHead *new)
{
    if (!g_str_equal(old->version, new->version))
        return g_strdup_printf("it was begun by Sojourn %s, and this is %s", old->version,
                               new->version);
    if (!g_str_equal(old->model, new->model))
        return g_strdup("the model has changed since it was begun");
    if (!g_str_equal(old->plugins, new->plugins))
        return g_strdup("a plug-in that the model uses has changed since it was begun");
    if (!g_str_equal(old->settings, new->settings))
        return g_strdup_printf("it was begun with %s, and this run has %s", old->settings,
                               new->settings);
    return nullptr;
}

static bool check_head(const Frame *frame, const SjJournalHead *head, GError **error)
{
    g_autoptr(GVariant) content = content_of(frame, "(ssss)");
    SjJournalHead old;
    g_variant_get(content, "(&s&s&s&s)", &old.version, &old.model, &old.plugins, &old.settings);
    g_autofree char *change = describe_change(&old, head);
    if (change)
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "%s", change);
    return !change;
}

/* Gives the length of all that is sound, or 0 if not even the head is. */
static bool read_records(SjJournal *journal, const SjJournalHead *head, gsize *sound,
                         GError **error)
{
    const char *bytes = g_mapped_file_get_contents(journal->old);
    gsize size = g_mapped_file_get_length(journal->old);
    if (size > 0 && memcmp(bytes, magic, MIN(size, sizeof magic)) != 0)
        return refuse(error, "the file is not a journal; name one that does not exist yet");
    for (gsize at = sizeof magic; at < size; at = *sound) {
        const Frame *frame = (gconstpointer)(bytes + at);
        if (!is_whole(frame, size - at))
            break;
        if (at == sizeof magic && !check_head(frame, head, error))
            return false;
        if (frame->kind == OUTCOME) {
            g_hash_table_add(journal->outcomes, sj_unconst(frame));
        } else if (frame->kind == DATA_FILE) {
            g_autoptr(GVariant) content = content_of(frame, "(ss)");
            char *name, *sha256;
            g_variant_get(content, "(ss)", &name, &sha256);
            g_hash_table_replace(journal->files, name, sha256);
        }
        *sound = at + length_of(frame);
    }
    return true;
}

static bool take_file(SjJournal *journal, const char *path, GError **error)
{
    struct stat status;
    journal->descriptor = open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (journal->descriptor < 0 || fstat(journal->descriptor, &status) != 0)
        return refuse(error, g_strerror(errno));
    if (!S_ISREG(status.st_mode))
        return refuse(error, "it is not an ordinary file");
    /* Some cluster file systems have no locks, which is no reason to do without a journal. */
    if (flock(journal->descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_AGAIN, "another run is using it");
        return false;
    }
    journal->old = g_mapped_file_new_from_fd(journal->descriptor, false, error);
    return journal->old != nullptr;
}

static bool go_on_from(SjJournal *journal, gsize sound, const SjJournalHead *head, GError **error)
{
    if (ftruncate(journal->descriptor, (off_t)sound) != 0)
        return refuse(error, g_strerror(errno));
    journal->size = (goffset)sound;
    return sound > 0 || (write_all(journal, magic, sizeof magic, error) &&
                         append_value(journal, HEAD,
                                      g_variant_new("(ssss)", head->version, head->model,
                                                    head->plugins, head->settings),
                                      error));
}

SjJournal *sj_journal_open(const char *path, const SjJournalHead *head, GError **error)
{
    SjJournal *journal = g_new0(SjJournal, 1);
    journal->outcomes = g_hash_table_new(hash_frame, are_one_job);
    journal->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    journal->sync_at = g_get_monotonic_time() + SYNC_INTERVAL;
    gsize sound = 0;
    if (take_file(journal, path, error) && read_records(journal, head, &sound, error) &&
        go_on_from(journal, sound, head, error))
        return journal;
    sj_journal_free(journal);
    return nullptr;
}

bool sj_journal_sync(SjJournal *journal, GError **error)
{
    bool is_safe = fdatasync(journal->descriptor) == 0 || refuse(error, g_strerror(errno));
    journal->sync_at = g_get_monotonic_time() + SYNC_INTERVAL;
    return is_safe;
}

void sj_journal_free(SjJournal *journal)
{
    g_hash_table_unref(journal->outcomes);
    g_hash_table_unref(journal->files);
    g_clear_pointer(&journal->old, g_mapped_file_unref);
    if (journal->descriptor >= 0)
        close(journal->descriptor);
    g_free(journal);
}

guint sj_journal_count(const SjJournal *journal)
{
    return g_hash_table_size(journal->outcomes);
}

goffset sj_journal_size(const SjJournal *journal)
{
    return journal->size;
}

bool sj_journal_check_files(SjJournal *journal, const SjRecipe *recipe, GError **error)
{
    for (guint i = 0; i < recipe->files->len; i++) {
        const SjFileStamp *file = &g_array_index(recipe->files, SjFileStamp, i);
        const char *old = g_hash_table_lookup(journal->files, file->name);
        if (old && !g_str_equal(old, file->sha256)) {
            g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                        "the data file '%s' has changed since it was begun", file->name);
            return false;
        }
        if (!old && !append_value(journal, DATA_FILE,
                                  g_variant_new("(ss)", file->name, file->sha256), error))
            return false;
        g_hash_table_replace(journal->files, g_strdup(file->name), g_strdup(file->sha256));
    }
    return true;
}

guint sj_journal_recall(SjJournal *journal, const char *digest, SjStudy *study)
{
    Frame job = { .recipe = key_of(digest) };
    guint count = 0;
    for (guint number = study->done + 1; sj_journal_count(journal) > 0 && number <= study->wanted;
         number++) {
        job.replication = study->skipped + number;
        const Frame *frame = g_hash_table_lookup(journal->outcomes, &job);
        if (!frame)
            continue;
        const char *next = (const char *)(frame + 1);
        SjRunOutcome *outcome = sj_outcome_unpack(&next, next + frame->size, study->program);
        count += outcome && sj_study_accept(study, outcome);
    }
    return count;
}

bool sj_journal_keep(SjJournal *journal, const char *digest, const SjProgram *program,
                     const SjRunOutcome *outcome, GError **error)
{
    Frame frame = { .kind = OUTCOME,
                    .recipe = key_of(digest),
                    .replication = outcome->replication };
    g_autoptr(GString) bytes = g_string_new(nullptr);
    sj_outcome_pack(outcome, program, bytes);
    return append(journal, frame, bytes->str, bytes->len, error) &&
           (g_get_monotonic_time() < journal->sync_at || sj_journal_sync(journal, error));
}

#include "table/files.h"
#include "table/room.h"

#include "table/accents.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    struct stat status; /* when it was read */
    SjSheet *sheet;     /* nullptr if there is a fault */
    SjDataFault fault;
    GPtrArray *readings; /* SjDataTable, one for each header that has been used */
    char *sha256;        /* nullptr until it is asked for, which a plain run never does */
} File;

struct SjDataFiles {
    GPtrArray *allowed; /* real paths */
    GHashTable *files;  /* real path to File */
    /* The names asked for, each to its real path or nullptr: since the last sweep, and before it.
     */
    GHashTable *asked;
    GHashTable *used;
    guint n_loads;
};

static void file_free(gpointer data)
{
    File *file = data;
    g_ptr_array_unref(file->readings);
    sj_sheet_free(file->sheet);
    sj_data_fault_clear(&file->fault);
    g_free(file->sha256);
    g_free(file);
}

SjDataFiles *sj_data_files_new(void)
{
    SjDataFiles *files = g_new0(SjDataFiles, 1);
    files->allowed = g_ptr_array_new_with_free_func(g_free);
    files->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, file_free);
    files->asked = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    files->used = g_hash_table_new_similar(files->asked);
    return files;
}

SjDataFiles *sj_data_files_new_like(const SjDataFiles *files)
{
    SjDataFiles *like = sj_data_files_new();
    for (guint i = 0; i < files->allowed->len; i++)
        g_ptr_array_add(like->allowed, g_strdup(files->allowed->pdata[i]));
    return like;
}

void sj_data_files_free(SjDataFiles *files)
{
    g_ptr_array_unref(files->allowed);
    g_hash_table_unref(files->files);
    g_hash_table_unref(files->asked);
    g_hash_table_unref(files->used);
    g_free(files);
}

bool sj_data_files_allow(SjDataFiles *files, const char *path)
{
    char *real = realpath(path, nullptr);
    if (real)
        g_ptr_array_add(files->allowed, real);
    return real != nullptr;
}

static bool is_within(const char *path, const char *top)
{
    gsize length = strlen(top);
    return strncmp(path, top, length) == 0 &&
           (path[length] == '\0' || path[length] == '/' || top[length - 1] == '/');
}

static bool is_allowed(const SjDataFiles *files, const char *folder, const char *path)
{
    for (guint i = 0; i < files->allowed->len; i++) {
        if (is_within(path, files->allowed->pdata[i]))
            return true;
    }
    return folder && is_within(path, folder);
}

/* The real path of as much of the absolute `path` as exists. Judging a missing file by this gives
 * the same answer as for one that is there, so an error does not tell what exists elsewhere. */
static char *real_beginning(const char *path)
{
    g_autofree char *rest = g_strdup(path);
    char *real;
    while (!(real = realpath(*rest ? rest : "/", nullptr)) && *rest)
        *strrchr(rest, '/') = '\0';
    return real;
}

/* The real path of a file that may be read, or nullptr. */
static char *locate(const SjDataFiles *files, const char *model_path, const char *name,
                    SjDataFault *fault)
{
    g_autofree char *given_folder = model_path ? g_path_get_dirname(model_path) : nullptr;
    g_autofree char *folder = given_folder ? realpath(given_folder, nullptr) : nullptr;
    if (!folder && !g_path_is_absolute(name)) {
        sj_data_fault_set(fault, "not-allowed", 0,
                          "the model has no folder in which to look; save it beside this file, or "
                          "choose the file with the button beside this setting");
        return nullptr;
    }
    g_autofree char *named =
        g_path_is_absolute(name) ? g_strdup(name) : g_build_filename(folder, name, nullptr);
    g_autofree char *path = sj_path_on_disk(named);
    g_autofree char *real = realpath(path, nullptr);
    int error = errno;
    g_autofree char *judged = real ? g_strdup(real) : real_beginning(path);
    if (!judged || !is_allowed(files, folder, judged)) {
        sj_data_fault_set(fault, "not-allowed", 0,
                          "a model reads only from its own folder; move the file there, or allow "
                          "it: choose it with the button beside this setting, or on the command "
                          "line add --allow-folder");
        return nullptr;
    }
    if (!real) {
        sj_data_fault_set(fault, "bad-file", 0, "%s; give its path from the model's folder",
                          error == ENOENT ? "there is no such file" : g_strerror(error));
    }
    return g_steal_pointer(&real);
}

static bool is_same_time(struct timespec first, struct timespec second)
{
    return first.tv_sec == second.tv_sec && first.tv_nsec == second.tv_nsec;
}

static bool is_unchanged(const File *file, const char *path)
{
    struct stat now;
    const struct stat *then = &file->status;
    return stat(path, &now) == 0 && now.st_dev == then->st_dev && now.st_ino == then->st_ino &&
           now.st_size == then->st_size && is_same_time(now.st_mtim, then->st_mtim) &&
           is_same_time(now.st_ctim, then->st_ctim);
}

static void free_reading(gpointer columns)
{
    sj_data_table_free(columns);
}

constexpr gsize COPIES_IN_DECODING = 3;

static File *load(const char *path)
{
    File *file = g_new0(File, 1);
    file->readings = g_ptr_array_new_with_free_func(free_reading);
    g_autofree char *bytes = nullptr;
    g_autoptr(GError) error = nullptr;
    gsize size;
    if (stat(path, &file->status) != 0 || !S_ISREG(file->status.st_mode))
        sj_data_fault_set(&file->fault, "bad-file", 0, "this is not an ordinary file");
    else if (file->status.st_size > (off_t)SJ_SHEET_MOST_MB << 20)
        sj_data_fault_set(&file->fault, "limit", 0, "a data file may have at most %d MB",
                          SJ_SHEET_MOST_MB);
    else if (!sj_data_has_room(COPIES_IN_DECODING * (gsize)file->status.st_size, &file->fault))
        return file;
    else if (!g_file_get_contents(path, &bytes, &size, &error))
        sj_data_fault_set(&file->fault, "bad-file", 0, "%s", error->message);
    else
        file->sheet = sj_sheet_parse(bytes, size, &file->fault);
    return file;
}

static const SjDataTable *reading_under(File *file, guint header)
{
    for (guint i = 0; i < file->readings->len; i++) {
        const SjDataTable *columns = file->readings->pdata[i];
        if (columns->header == header)
            return columns;
    }
    SjDataTable *columns = sj_data_table_new(file->sheet, header);
    g_ptr_array_add(file->readings, columns);
    return columns;
}

const SjDataTable *sj_data_files_read(SjDataFiles *files, const char *model_path, const char *name,
                                      const char *const *wanted, SjDataFault *fault)
{
    g_autofree char *path = locate(files, model_path, name, fault);
    g_hash_table_replace(files->asked, g_strdup(name), g_strdup(path));
    if (!path)
        return nullptr;
    File *file = g_hash_table_lookup(files->files, path);
    if (!file || !is_unchanged(file, path)) {
        file = load(path);
        files->n_loads++;
        g_hash_table_replace(files->files, g_strdup(path), file);
    }
    const SjDataTable *columns =
        file->sheet ? reading_under(file, sj_header_find(file->sheet, wanted)) : nullptr;
    sj_data_fault_copy(fault, columns ? &columns->fault : &file->fault);
    return fault->message ? nullptr : columns;
}

static gboolean is_unwanted(gpointer path, gpointer file, gpointer wanted)
{
    return !g_hash_table_contains(wanted, path);
}

void sj_data_files_sweep(SjDataFiles *files)
{
    g_hash_table_unref(files->used);
    files->used = files->asked;
    files->asked = g_hash_table_new_similar(files->used);

    g_autoptr(GHashTable) wanted = g_hash_table_new(g_str_hash, g_str_equal);
    GHashTableIter each;
    gpointer path;
    for (g_hash_table_iter_init(&each, files->used);
         g_hash_table_iter_next(&each, nullptr, &path);) {
        if (path)
            g_hash_table_add(wanted, path);
    }
    g_hash_table_foreach_remove(files->files, is_unwanted, wanted);
}

bool sj_data_files_include(const SjDataFiles *files, const char *path)
{
    g_autofree char *real = realpath(path, nullptr);
    return real && g_hash_table_contains(files->files, real);
}

guint sj_data_files_count_loads(const SjDataFiles *files)
{
    return files->n_loads;
}

bool sj_data_files_have_changed(const SjDataFiles *files, const char *model_path)
{
    GHashTableIter each;
    gpointer name, then;
    for (g_hash_table_iter_init(&each, files->used); g_hash_table_iter_next(&each, &name, &then);) {
        g_auto(SjDataFault) fault = {};
        g_autofree char *now = locate(files, model_path, name, &fault);
        if (g_strcmp0(now, then) != 0 ||
            (now && !is_unchanged(g_hash_table_lookup(files->files, now), now)))
            return true;
    }
    return false;
}

/* SHA-256, or nullptr if it cannot be read. Free it. */
static char *checksum_of(const char *path)
{
    g_autofree char *bytes = nullptr;
    gsize size;
    return g_file_get_contents(path, &bytes, &size, nullptr)
               ? g_compute_checksum_for_data(G_CHECKSUM_SHA256, (guchar *)bytes, size)
               : nullptr;
}

bool sj_stamps_have_changed(const GArray *stamps)
{
    for (guint i = 0; i < stamps->len; i++) {
        const SjFileStamp *stamp = &g_array_index(stamps, SjFileStamp, i);
        g_autofree char *sha256 = checksum_of(stamp->path);
        if (g_strcmp0(sha256, stamp->sha256) != 0)
            return true;
    }
    return false;
}

static bool take_checksum(File *file, const char *path)
{
    if (file->sha256)
        return true;
    g_autofree char *sha256 = checksum_of(path);
    if (is_unchanged(file, path))
        file->sha256 = g_steal_pointer(&sha256);
    return file->sha256 != nullptr;
}

GArray *sj_data_files_stamp(SjDataFiles *files, GError **error)
{
    g_autoptr(GArray) stamps = sj_stamps_new();
    g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(files->used), (GCompareFunc)strcmp);
    for (const GList *name = names; name; name = name->next) {
        const char *path = g_hash_table_lookup(files->used, name->data);
        File *file = path ? g_hash_table_lookup(files->files, path) : nullptr;
        if (!file || !take_checksum(file, path)) {
            g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_AGAIN,
                        "the data file '%s' changed while it was read; try again",
                        (const char *)name->data);
            return nullptr;
        }
        SjFileStamp stamp = { g_strdup(name->data), g_strdup(path), (guint64)file->status.st_size };
        g_strlcpy(stamp.sha256, file->sha256, sizeof stamp.sha256);
        g_array_append_val(stamps, stamp);
    }
    return g_steal_pointer(&stamps);
}

#include "study/shelf.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <sys/statvfs.h>
#include <unistd.h>

#define PASSED_OVER ".old"

SjShelfLimits sj_shelf_limits = {
    .patience = 2 * G_TIME_SPAN_SECOND,
    .age = 30 * G_TIME_SPAN_DAY / G_TIME_SPAN_SECOND,
    .count = 50,
    .one = 250'000'000,
    .all = 1'000'000'000,
    .spare = 250'000'000,
};

typedef struct {
    char *path;
    const char *name;
    GStatBuf status;
} Entry;

static char *path_of(const char *name)
{
    return g_build_filename(g_get_user_state_dir(), "sojourn", "studies", name, nullptr);
}

static void clear_entry(gpointer entry)
{
    g_free(((Entry *)entry)->path);
}

static int latest_first(gconstpointer first, gconstpointer second)
{
    const Entry *a = first, *b = second;
    return (a->status.st_mtime < b->status.st_mtime) - (a->status.st_mtime > b->status.st_mtime);
}

static GArray *list_entries(void)
{
    GArray *entries = g_array_new(false, false, sizeof(Entry));
    g_array_set_clear_func(entries, clear_entry);
    g_autofree char *folder = path_of(nullptr);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, nullptr);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        Entry entry = { path_of(name) };
        entry.name = strrchr(entry.path, '/') + 1;
        if (g_lstat(entry.path, &entry.status) == 0 && S_ISREG(entry.status.st_mode))
            g_array_append_val(entries, entry);
        else
            clear_entry(&entry);
    }
    g_array_sort(entries, latest_first);
    return entries;
}

/* Renames a journal, or for nullptr removes it; unless it is in use. */
static bool move_idle(const char *path, const char *new_path)
{
    int lock = g_open(path, O_RDONLY | O_CLOEXEC, 0);
    if (lock < 0)
        return false;
    bool is_moved = flock(lock, LOCK_EX | LOCK_NB) == 0 &&
                    (new_path ? g_rename(path, new_path) : g_unlink(path)) == 0;
    close(lock);
    return is_moved;
}

bool sj_shelf_is_empty(void)
{
    g_autofree char *folder = path_of(nullptr);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, nullptr);
    return !listing || !g_dir_read_name(listing);
}

char *sj_shelf_path(const char *version, const char *model)
{
    g_autofree char *name = g_strjoin("-", version, model, nullptr);
    return path_of(name);
}

char *sj_shelf_find(const char *version)
{
    g_autoptr(GArray) entries = list_entries();
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        if (g_str_has_prefix(entry->name, version))
            return g_strdup(entry->path);
    }
    return nullptr;
}

bool sj_shelf_pass_over(const char *model)
{
    g_autoptr(GArray) entries = list_entries();
    bool has_one = false;
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        g_autofree char *marked = g_strconcat(entry->path, PASSED_OVER, nullptr);
        has_one |= g_str_has_suffix(entry->name, model) && move_idle(entry->path, marked);
    }
    return has_one;
}

void sj_shelf_tidy(void)
{
    const SjShelfLimits *limits = &sj_shelf_limits;
    g_autoptr(GArray) entries = list_entries();
    gint64 oldest = g_get_real_time() / G_TIME_SPAN_SECOND - limits->age;
    goffset bytes = limits->one;
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = &g_array_index(entries, Entry, i);
        bytes += entry->status.st_size;
        if (entry->status.st_mtime < oldest || i + 1 >= limits->count || bytes > limits->all)
            move_idle(entry->path, nullptr);
    }
}

bool sj_shelf_has_room(void)
{
    g_autofree char *folder = path_of(nullptr);
    struct statvfs disk;
    return g_mkdir_with_parents(folder, 0700) == 0 && statvfs(folder, &disk) == 0 &&
           disk.f_bavail * disk.f_frsize >= (guint64)sj_shelf_limits.spare;
}

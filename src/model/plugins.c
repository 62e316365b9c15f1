#include "model/plugins.h"

#include "model/definition.h"
#include "model/plugin.h"
#include "sojourn-interface.h"

#include <gmodule.h>

typedef struct {
    const SjPluginBlock *block;
    char *path;
    GMappedFile *file;
    char *checksum; /* worked out when it is first wanted */
} Loaded;

static GHashTable *loaded; /* by the type's name */
static GPtrArray *refusals;

char *sj_plugins_folder(void)
{
    /* A relative XDG_DATA_HOME would load code from wherever the user happens to be. */
    const char *data = g_get_user_data_dir();
    return g_path_is_absolute(data)
               ? g_build_filename(data, "sojourn", "plugins", nullptr)
               : g_build_filename(g_get_home_dir(), ".local/share/sojourn/plugins", nullptr);
}

static Loaded *find(const char *type)
{
    return loaded && type ? g_hash_table_lookup(loaded, type) : nullptr;
}

static bool is_connector(const char *name)
{
    const SjBlockType *const *each = sj_connector_types;
    while (*each && !g_str_equal((*each)->name, name))
        each++;
    return *each != nullptr;
}

/* These return why the plug-in cannot be used, or nullptr. */

static char *check_type(const SjBlockType *type)
{
    if (!type->name || !g_regex_match_simple("^[a-z][a-z0-9_-]*\\z", type->name, 0, 0))
        return g_strdup("a type's name must be lower-case letters, digits, - and _");
    const Loaded *rival = find(type->name);
    if (rival)
        return g_strdup_printf("%s has a type '%s' already; remove one of them", rival->path,
                               type->name);
    if (sj_registry_find(type->name) || is_connector(type->name))
        return g_strdup_printf("Sojourn has a type '%s' already; give it another name", type->name);
    if (!type->title || !type->summary || !type->help || !type->behaviour)
        return g_strdup_printf("its type '%s' needs a title, a summary, help and a behaviour",
                               type->name);
    if (type->family >= SJ_FAMILY_HIERARCHY)
        return g_strdup_printf("its type '%s' needs one of the palette's families", type->name);
    return nullptr;
}

static char *check_plugin(const SjPlugin *plugin)
{
    if (!g_str_equal(plugin->interface, SJ_INTERFACE))
        return g_strdup_printf("it was built for Sojourn %s, and this is %s; build it again",
                               plugin->interface, SJ_INTERFACE);
    for (const SjPluginBlock *block = plugin->blocks; block->type; block++) {
        char *fault = check_type(block->type);
        if (fault)
            return fault;
        for (const SjPluginBlock *earlier = plugin->blocks; earlier < block; earlier++) {
            if (g_str_equal(earlier->type->name, block->type->name))
                return g_strdup_printf("it has two types called '%s'", block->type->name);
        }
    }
    return nullptr;
}

static char *load(const char *path)
{
    g_autoptr(GError) error = nullptr;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, &error);
    if (!file)
        return g_strdup(error->message);
    /* Not lazily: a function that is gone would end the process in the middle of a run. */
    GModule *module = g_module_open_full(path, G_MODULE_BIND_LOCAL, &error);
    if (!module)
        return g_strdup_printf("%s; build it again for Sojourn %s", error->message, SJ_INTERFACE);
    gpointer symbol = nullptr;
    g_module_symbol(module, "sj_plugin", &symbol);
    const SjPlugin *plugin = symbol;
    char *fault = plugin ? check_plugin(plugin) : g_strdup("it has no SJ_PLUGIN");
    if (!plugin || fault) {
        g_module_close(module);
        return fault;
    }
    for (const SjPluginBlock *block = plugin->blocks; block->type; block++) {
        Loaded *entry = g_new(Loaded, 1);
        *entry = (Loaded){ block, g_strdup(path), g_mapped_file_ref(file) };
        g_hash_table_insert(loaded, g_strdup(block->type->name), entry);
        sj_registry_add(block->type);
    }
    return nullptr;
}

static int compare_paths(gconstpointer first, gconstpointer second)
{
    return strcmp(*(char *const *)first, *(char *const *)second);
}

static void refuse(char *sentence)
{
    g_ptr_array_add(refusals, g_utf8_make_valid(sentence, -1));
    g_free(sentence);
}

void sj_plugins_load(void)
{
    loaded = g_hash_table_new(g_str_hash, g_str_equal);
    refusals = g_ptr_array_new_null_terminated(1, g_free, true);
    g_autofree char *folder = sj_plugins_folder();
    if (!g_file_test(folder, G_FILE_TEST_EXISTS))
        return;
    g_autoptr(GError) error = nullptr;
    g_autoptr(GDir) listing = g_dir_open(folder, 0, &error);
    if (!listing) {
        refuse(g_strdup_printf("no plug-in is loaded: %s", error->message));
        return;
    }
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name = g_dir_read_name(listing); name; name = g_dir_read_name(listing)) {
        if (g_str_has_suffix(name, ".so"))
            g_ptr_array_add(paths, g_build_filename(folder, name, nullptr));
    }
    g_ptr_array_sort(paths, compare_paths);
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        g_autofree char *fault = load(path);
        if (fault)
            refuse(g_strdup_printf("the plug-in %s is refused: %s", path, fault));
    }
}

const char *const *sj_plugins_refusals(void)
{
    static const char *const none[] = { nullptr };
    return refusals ? (const char *const *)refusals->pdata : none;
}

const char *sj_plugins_pictogram(const char *type)
{
    const Loaded *entry = find(type);
    return entry ? entry->block->pictogram : nullptr;
}

const char *sj_plugins_checksum(const char *type)
{
    Loaded *entry = find(type);
    if (entry && g_once_init_enter(&entry->checksum)) {
        g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(entry->file);
        g_once_init_leave(&entry->checksum, g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes));
    }
    return entry ? entry->checksum : nullptr;
}

char *sj_plugins_checksums(void)
{
    GString *all = g_string_new(nullptr);
    guint count;
    const SjBlockType *const *types = sj_registry_types(&count);
    for (guint i = 0; i < count; i++) {
        const char *checksum = sj_plugins_checksum(types[i]->name);
        g_string_append(all, checksum ? checksum : "");
    }
    return g_string_free(all, false);
}

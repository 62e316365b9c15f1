#include "study/recipe.h"

#include "model/edit.h"
#include "model/plugins.h"
#include "model/script.h"

/* In document order, each as its name, line, numbers of attributes and children, its text if it is
 * a script, and then each attribute's name and value. All end in a zero byte, which no text of a
 * model holds. */
static void append_element(GString *bytes, const SjElement *element)
{
    g_string_append_printf(bytes, "%s%c%u %u %u%c", element->name, 0, element->line,
                           element->n_attributes, element->n_children, 0);
    if (sj_element_is(element, SJ_SCRIPT))
        g_string_append_c(g_string_append(bytes, element->text ? element->text : ""), 0);
    for (guint i = 0; i < element->n_attributes; i++) {
        g_string_append_c(g_string_append(bytes, element->attributes[i].name), 0);
        g_string_append_c(g_string_append(bytes, element->attributes[i].value), 0);
    }
    for (guint i = 0; i < element->n_children; i++)
        append_element(bytes, element->children[i]);
}

static GBytes *pack_model(const SjDocument *document)
{
    GString *bytes = g_string_new(nullptr);
    append_element(bytes, sj_document_root(document));
    return g_string_free_to_bytes(bytes);
}

static const char *take_text(const char **next)
{
    const char *text = *next;
    *next += strlen(text) + 1;
    return text;
}

static SjElement *take_element(const char **next, SjElement *element)
{
    const char *name = take_text(next);
    element = element ? element : sj_element_new(name);
    char *rest;
    element->line = (guint)g_ascii_strtoull(take_text(next), &rest, 10);
    guint64 n_attributes = g_ascii_strtoull(rest, &rest, 10);
    guint64 n_children = g_ascii_strtoull(rest, nullptr, 10);
    if (sj_element_is(element, SJ_SCRIPT))
        element->text = g_strdup(take_text(next));
    for (guint64 i = 0; i < n_attributes; i++) {
        const char *attribute = take_text(next);
        sj_element_set(element, attribute, take_text(next));
    }
    for (guint64 i = 0; i < n_children; i++)
        sj_element_append(element, take_element(next, nullptr));
    return element;
}

char *sj_model_digest(const SjDocument *document)
{
    g_autoptr(GBytes) model = pack_model(document);
    return g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, model);
}

static void digest_plugins(GChecksum *digest, const SjElement *element)
{
    const char *checksum = sj_plugins_checksum(sj_element_get(element, "type"));
    if (checksum)
        g_checksum_update(digest, (const guchar *)checksum, -1);
    for (guint i = 0; i < element->n_children; i++)
        digest_plugins(digest, element->children[i]);
}

char *sj_model_plugins_digest(const SjDocument *document)
{
    g_autoptr(GChecksum) digest = g_checksum_new(G_CHECKSUM_SHA256);
    digest_plugins(digest, sj_document_root(document));
    return g_strdup(g_checksum_get_string(digest));
}

SjRecipe *sj_recipe_new(const SjDocument *document, GError **error)
{
    GArray *files = sj_data_files_stamp(sj_document_data_files(document), error);
    if (!files)
        return nullptr;
    g_autoptr(GBytes) model = pack_model(document);
    g_autoptr(GChecksum) digest = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(digest, g_bytes_get_data(model, nullptr), (gssize)g_bytes_get_size(model));
    digest_plugins(digest, sj_document_root(document));
    GVariantBuilder stamps = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a(ays)"));
    for (guint i = 0; i < files->len; i++) {
        const SjFileStamp *file = &g_array_index(files, SjFileStamp, i);
        g_checksum_update(digest, (const guchar *)file->sha256, -1);
        g_variant_builder_add(&stamps, "(^ays)", file->path, file->sha256);
    }
    const char *path = sj_document_path(document);
    g_autofree char *folder = g_get_current_dir();
    g_autofree char *whole_path = !path || g_path_is_absolute(path)
                                      ? g_strdup(path)
                                      : g_build_filename(folder, path, nullptr);

    SjRecipe *recipe = g_new(SjRecipe, 1);
    recipe->files = files;
    recipe->value = g_variant_ref_sink(g_variant_new(
        "(@ay^aya(ays))", g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, model, true),
        whole_path ? whole_path : "", &stamps));
    g_strlcpy(recipe->digest, g_checksum_get_string(digest), sizeof recipe->digest);
    return recipe;
}

void sj_recipe_free(SjRecipe *recipe)
{
    g_variant_unref(recipe->value);
    g_array_unref(recipe->files);
    g_free(recipe);
}

static bool has_same_files(const SjDocument *document, GVariant *wanted, GError **error)
{
    g_autoptr(GArray) files = sj_data_files_stamp(sj_document_data_files(document), error);
    for (guint i = 0; files && i < MIN(files->len, g_variant_n_children(wanted)); i++) {
        const char *sha256;
        const SjFileStamp *file = &g_array_index(files, SjFileStamp, i);
        g_variant_get_child(wanted, i, "(^&ay&s)", nullptr, &sha256);
        if (!g_str_equal(sha256, file->sha256)) {
            g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                        "its data file '%s' is not the same", file->name);
            return false;
        }
    }
    return files != nullptr;
}

SjProgram *sj_recipe_compile(GVariant *value, GError **error)
{
    g_autoptr(GVariant) model = nullptr, files = nullptr;
    const char *path;
    g_variant_get(value, "(@ay^&ay@a(ays))", &model, &path, &files);
    g_autoptr(SjDocument) document = sj_document_new();
    const char *next = g_variant_get_data(model);
    take_element(&next, sj_document_root(document));
    sj_document_mark_unsaved(document, *path ? path : nullptr);
    for (gsize i = 0; i < g_variant_n_children(files); i++) {
        g_variant_get_child(files, i, "(^&ay&s)", &path, nullptr);
        sj_data_files_allow(sj_document_data_files(document), path);
    }

    g_autoptr(SjDiagnostics) found = sj_diagnostics_new();
    g_autoptr(SjProgram) program = sj_compile(document, found);
    for (guint i = 0; i < found->len; i++) {
        const SjDiagnostic *diagnostic = found->pdata[i];
        if (diagnostic->severity == SJ_ERROR) {
            g_autofree char *text = sj_diagnostic_describe(diagnostic);
            g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, text);
            return nullptr;
        }
    }
    return has_same_files(document, files, error) ? g_steal_pointer(&program) : nullptr;
}

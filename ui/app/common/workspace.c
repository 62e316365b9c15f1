#include "ui/app/common/workspace.h"

#include "model/definition.h"
#include "model/draft.h"
#include "model/edit.h"
#include "model/optim.h"

/* A check waits for a pause in the typing. The longer checks take, the longer the pause must be, so
 * that they do not fall between the keystrokes of a large model. */
constexpr int SHORTEST_PAUSE_MS = 150;
constexpr int LONGEST_PAUSE_MS = 2000;
constexpr int PAUSE_PER_CHECK = 8;

struct _SjWorkspace {
    GObject parent_instance;
    SjDocument *document;
    SjProgram *program;
    SjDiagnostics *diagnostics;
    char *fingerprint;
    guint n_loads; /* of data files, at the check */
    guint n_from_check;
    guint check_source;
    guint pause_ms;
    char *path;
};

G_DEFINE_FINAL_TYPE(SjWorkspace, sj_workspace, G_TYPE_OBJECT)

enum { EDITED, CHANGED, CHECKED, FLUSH, N_SIGNALS };
static guint signals[N_SIGNALS];

SjProgram *sj_workspace_check(SjWorkspace *self)
{
    if (self->diagnostics)
        return self->program;
    g_clear_handle_id(&self->check_source, g_source_remove);

    gint64 start = g_get_monotonic_time();
    g_clear_pointer(&self->program, sj_program_unref);
    self->diagnostics = sj_diagnostics_new();
    self->program = sj_compile(self->document, self->diagnostics);
    self->n_from_check = self->diagnostics->len;
    self->n_loads = sj_data_files_count_loads(sj_document_data_files(self->document));
    g_signal_emit(self, signals[CHECKED], 0);

    gint64 pause = (g_get_monotonic_time() - start) * PAUSE_PER_CHECK / G_TIME_SPAN_MILLISECOND;
    self->pause_ms = (guint)CLAMP(pause, SHORTEST_PAUSE_MS, LONGEST_PAUSE_MS);
    return self->program;
}

static void check_after_pause(gpointer data)
{
    SjWorkspace *self = data;
    self->check_source = 0;
    sj_workspace_check(self);
}

/* Such an edit may have mended or removed what a diagnostic points to, and leaves the run alone. */
static void check_presentation(SjWorkspace *self)
{
    gboolean matters = self->diagnostics && sj_document_has_problem(self->document);
    for (guint i = 0; self->diagnostics && i < self->n_from_check; i++) {
        const SjElement *element = ((SjDiagnostic *)self->diagnostics->pdata[i])->place.element;
        matters |= element && (sj_element_is_presentation(element) ||
                               !sj_document_contains(self->document, element));
    }
    if (!matters)
        return;
    g_autoptr(GPtrArray) of_run = g_steal_pointer(&self->diagnostics);
    g_ptr_array_remove_range(of_run, 0, self->n_from_check);
    sj_workspace_check(self);
    sj_workspace_report_run(self, of_run);
}

static void on_document_changed(SjDocument *document, guint changes, gpointer data)
{
    SjWorkspace *self = data;
    if (changes & SJ_CHANGED_CONTENT) {
        g_clear_pointer(&self->diagnostics, g_ptr_array_unref);
        g_clear_handle_id(&self->check_source, g_source_remove);
        self->check_source = g_timeout_add_once(self->pause_ms, check_after_pause, self);
        g_signal_emit(self, signals[EDITED], 0);
    } else if (changes & SJ_CHANGED_PRESENTATION) {
        check_presentation(self);
    }
    g_signal_emit(self, signals[CHANGED], 0);
}

void sj_workspace_notice_files(SjWorkspace *self)
{
    /* Another compiling of the document, as for a breakpoint, may have met the change first. */
    const SjDataFiles *files = sj_document_data_files(self->document);
    if (self->diagnostics && (sj_data_files_count_loads(files) != self->n_loads ||
                              sj_data_files_have_changed(files, sj_document_path(self->document))))
        on_document_changed(self->document, SJ_CHANGED_CONTENT, self);
}

SjWorkspace *sj_workspace_new(SjDocument *document)
{
    SjWorkspace *self = g_object_new(SJ_TYPE_WORKSPACE, nullptr);
    self->document = document;
    sj_document_listen(document, on_document_changed, self);
    return self;
}

SjDocument *sj_workspace_document(SjWorkspace *self)
{
    return self->document;
}

SjElement *sj_workspace_root(SjWorkspace *self)
{
    return sj_document_root(self->document);
}

char *sj_workspace_title(SjWorkspace *self)
{
    const char *name = sj_element_get(sj_workspace_root(self), "name");
    const char *path = sj_document_path(self->document);
    if (name && *name)
        return g_strdup(name);
    return path ? g_filename_display_basename(path) : g_strdup("Untitled Model");
}

void sj_workspace_flush(SjWorkspace *self)
{
    g_signal_emit(self, signals[FLUSH], 0);
}

const char *sj_workspace_fingerprint(SjWorkspace *self)
{
    return self->fingerprint;
}

void sj_workspace_set_fingerprint(SjWorkspace *self, const char *fingerprint)
{
    g_free(self->fingerprint);
    self->fingerprint = g_strdup(fingerprint);
}

void sj_workspace_mark_unsaved(SjWorkspace *self)
{
    sj_document_mark_unsaved(self->document, sj_document_path(self->document));
    g_signal_emit(self, signals[CHANGED], 0);
}

gboolean sj_workspace_save(SjWorkspace *self, const char *path, GError **error)
{
    sj_workspace_flush(self);
    if (!sj_document_save(self->document, path, error))
        return false;
    /* Of the text, since the file may already be somebody else's. */
    g_autofree char *text = sj_document_write(self->document);
    g_free(self->fingerprint);
    self->fingerprint = sj_text_fingerprint(text);
    sj_workspace_notice_files(self);
    g_signal_emit(self, signals[CHANGED], 0);
    return true;
}

const SjDiagnostics *sj_workspace_diagnostics(SjWorkspace *self)
{
    return self->diagnostics;
}

guint sj_workspace_count_checked(SjWorkspace *self)
{
    return self->n_from_check;
}

/* A run outlives its document, so it names places without pointing to them. */
static const SjElement *element_at(SjWorkspace *self, const SjPlace *place)
{
    SjElement *root = sj_workspace_root(self);
    if (!place->block)
        return nullptr;
    SjElement *block = sj_diagram_find(root, place->block);
    if (!block && g_str_equal(place->block, "run"))
        return sj_element_child(root, "run", 0);
    return block && place->table ? sj_element_child(block, place->table, place->row) : block;
}

void sj_workspace_report_run(SjWorkspace *self, const SjDiagnostics *diagnostics)
{
    g_return_if_fail(self->diagnostics);
    guint count = diagnostics ? diagnostics->len : 0;
    if (count == 0 && self->diagnostics->len == self->n_from_check)
        return;
    g_ptr_array_set_size(self->diagnostics, (int)self->n_from_check);
    for (guint i = 0; i < count; i++) {
        sj_diagnostics_add_copy(self->diagnostics, diagnostics->pdata[i]);
        SjDiagnostic *added = self->diagnostics->pdata[self->diagnostics->len - 1];
        added->place.element = element_at(self, &added->place);
    }
    g_signal_emit(self, signals[CHECKED], 0);
}

void sj_workspace_set_path(SjWorkspace *self, const char *path)
{
    g_free(self->path);
    self->path = g_strdup(path);
}

const char *sj_workspace_path(SjWorkspace *self)
{
    return self->path ? self->path : "";
}

const SjDiagnostic *sj_workspace_problem(SjWorkspace *self, const SjElement *element,
                                         const char *setting)
{
    const SjDiagnostic *gravest = nullptr;
    for (guint i = 0; element && self->diagnostics && i < self->diagnostics->len; i++) {
        const SjDiagnostic *diagnostic = self->diagnostics->pdata[i];
        if (diagnostic->place.element == element &&
            sj_place_holds_in(&diagnostic->place, sj_workspace_path(self)) &&
            g_strcmp0(diagnostic->place.setting, setting) == 0 &&
            (!gravest || diagnostic->severity > gravest->severity))
            gravest = diagnostic;
    }
    return gravest;
}

static void sj_workspace_finalize(GObject *object)
{
    SjWorkspace *self = SJ_WORKSPACE(object);
    g_clear_handle_id(&self->check_source, g_source_remove);
    g_clear_pointer(&self->diagnostics, g_ptr_array_unref);
    g_clear_pointer(&self->program, sj_program_unref);
    g_free(self->path);
    sj_document_free(self->document);
    g_free(self->fingerprint);
    G_OBJECT_CLASS(sj_workspace_parent_class)->finalize(object);
}

static void sj_workspace_class_init(SjWorkspaceClass *class)
{
    G_OBJECT_CLASS(class)->finalize = sj_workspace_finalize;
    const char *names[N_SIGNALS] = { "edited", "changed", "checked", "flush" };
    for (guint i = 0; i < N_SIGNALS; i++)
        signals[i] = g_signal_new(names[i], SJ_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, nullptr,
                                  nullptr, nullptr, G_TYPE_NONE, 0);
}

static void sj_workspace_init(SjWorkspace *self)
{
    self->pause_ms = SHORTEST_PAUSE_MS;
}

#include "ui/app/files.h"

#include "model/edit.h"
#include "ui/app/autosave.h"
#include "ui/app/common/dialogs.h"
#include "ui/app/common/widgets.h"
#include "ui/app/library.h"
#include "ui/app/questions.h"

/* What the user set out to do before a dialog came between. */
typedef void (*Intent)(SjFiles *self, const char *argument);

struct _SjFiles {
    GSimpleActionGroup parent_instance;
    GtkWindow *window;
    SjWorkspace *workspace;
    SjAutosave *autosave;
    Intent intent;
    char *argument;
    gboolean asking;
};

G_DEFINE_FINAL_TYPE(SjFiles, sj_files, G_TYPE_SIMPLE_ACTION_GROUP)

static guint switched_signal;

SjWorkspace *sj_files_workspace(SjFiles *self)
{
    return self->workspace;
}

static const char *current_path(SjFiles *self)
{
    return self->workspace ? sj_document_path(sj_workspace_document(self->workspace)) : nullptr;
}

/* Takes over the document and its draft. */
static void switch_with(SjFiles *self, SjDocument *document, const char *fingerprint,
                        SjDraft *draft)
{
    g_clear_pointer(&self->autosave, sj_autosave_free);
    g_clear_object(&self->workspace);
    self->workspace = document ? sj_workspace_new(document) : nullptr;
    if (document) {
        sj_workspace_set_fingerprint(self->workspace, fingerprint);
        self->autosave =
            sj_autosave_new(self->workspace, draft ? draft : sj_draft_new(), self->window);
    }
    sj_actions_enable(self, "save", document != nullptr);
    sj_actions_enable(self, "save-as", document != nullptr);
    g_signal_emit(self, switched_signal, 0);
}

static void switch_to(SjFiles *self, SjDocument *document)
{
    switch_with(self, document, nullptr, nullptr);
}

static void ask(SjFiles *self, const SjDialogQuestion *question, SjAnswerHandler handler)
{
    self->asking = true;
    sj_dialog_ask(self->window, question, handler, self);
}

static void conclude(SjFiles *self, gboolean go_ahead)
{
    Intent intent = self->intent;
    g_autofree char *argument = g_steal_pointer(&self->argument);
    self->intent = nullptr;
    self->asking = false;
    if (go_ahead && intent)
        intent(self, argument);
}

static void choose_model(SjFiles *self, const char *save_as, SjFileHandler handler)
{
    SjFileRequest request = { .title = save_as ? "Save Model" : "Open Model",
                              .kind = "Models",
                              .suffix = "xml",
                              .beside = current_path(self),
                              .save_as = save_as };
    self->asking = true;
    sj_dialog_choose_file(self->window, &request, handler, self);
}

static void save_to(const char *chosen, gpointer data)
{
    SjFiles *self = data;
    g_autofree char *path = g_strdup(chosen); /* it may be the document's, which saving replaces */
    g_autoptr(GError) error = nullptr;
    gboolean saved = path && sj_workspace_save(self->workspace, path, &error);
    if (saved) {
        sj_library_remember(path);
    } else if (error) {
        g_autofree char *body = g_strdup_printf(
            "%s\n\nYour changes are still here. Use “Save As” to put them somewhere else.",
            error->message);
        sj_dialog_tell(self->window, "Could Not Save the Model", body);
    }
    conclude(self, saved);
}

static void save_as(SjFiles *self)
{
    const char *path = current_path(self);
    g_autofree char *title = sj_workspace_title(self->workspace);
    g_autofree char *name = path ? g_filename_display_basename(path)
                                 : g_strconcat(g_strdelimit(title, "/", '-'), ".xml", nullptr);
    choose_model(self, name, save_to);
}

static void on_conflict_answer(SjAnswer answer, gpointer self)
{
    if (answer == SJ_ANSWER_SAVE)
        save_as(self);
    else
        save_to(answer == SJ_ANSWER_DISCARD ? current_path(self) : nullptr, self);
}

static void save(SjFiles *self)
{
    const char *path = current_path(self);
    if (!path) {
        save_as(self);
        return;
    }
    g_autofree char *on_disk = sj_file_fingerprint(path);
    if (!on_disk || g_strcmp0(on_disk, sj_workspace_fingerprint(self->workspace)) == 0) {
        save_to(path, self);
        return;
    }
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *body = g_strdup_printf("“%s” has changed on disk since you opened it. To keep "
                                            "both versions, save yours under another name.",
                                            name);
    ask(self,
        &(SjDialogQuestion){ "Overwrite the Other Changes?", body, "_Cancel", "_Overwrite",
                             "Save _As…" },
        on_conflict_answer);
}

static void on_answer(SjAnswer answer, gpointer self)
{
    if (answer == SJ_ANSWER_SAVE)
        save(self);
    else
        conclude(self, answer == SJ_ANSWER_DISCARD);
}

static void leave_model(SjFiles *self, Intent intent, const char *argument)
{
    if (self->asking)
        return;
    if (self->workspace)
        sj_workspace_flush(self->workspace);
    if (!self->workspace || !sj_document_is_modified(sj_workspace_document(self->workspace))) {
        intent(self, argument);
        return;
    }
    self->intent = intent;
    self->argument = g_strdup(argument);
    g_autofree char *title = sj_workspace_title(self->workspace);
    g_autofree char *body =
        g_strdup_printf("“%s” has changes that will be lost unless you save.", title);
    ask(self, &(SjDialogQuestion){ "Save Changes?", body, "_Cancel", "_Discard", "_Save" },
        on_answer);
}

static void recover(SjFiles *self, const char *id)
{
    g_autoptr(GError) error = nullptr;
    g_autofree char *fingerprint = nullptr;
    g_autoptr(SjDraft) draft = sj_draft_claim(id, &error);
    SjDocument *document = draft ? sj_draft_recover(draft, &fingerprint, &error) : nullptr;
    if (document)
        switch_with(self, document, fingerprint, g_steal_pointer(&draft));
    else
        sj_dialog_tell(self->window, "Could Not Recover the Work", error->message);
}

static void on_draft_answer(SjAnswer answer, gpointer data)
{
    SjFiles *self = data;
    g_autofree char *id = g_steal_pointer(&self->argument);
    conclude(self, false);
    if (answer == SJ_ANSWER_SAVE)
        recover(self, id);
    if (answer != SJ_ANSWER_DISCARD)
        return;
    g_autoptr(SjDraft) draft = sj_draft_claim(id, nullptr);
    if (draft)
        sj_draft_erase(draft);
    if (!self->workspace)
        switch_to(self, nullptr);
}

static void offer_draft(SjFiles *self, const char *path)
{
    g_autoptr(GPtrArray) drafts = sj_drafts_abandoned();
    g_autofree char *whole = g_canonicalize_filename(path, nullptr);
    for (guint i = 0; i < drafts->len; i++) {
        const SjDraftInfo *draft = drafts->pdata[i];
        if (g_strcmp0(draft->path, whole) != 0)
            continue;
        g_autofree char *about = sj_library_draft_text(draft);
        g_autofree char *body =
            g_strdup_printf("“%s” has changes that were never saved.\n\n%s", draft->title, about);
        self->argument = g_strdup(draft->id);
        ask(self,
            &(SjDialogQuestion){ "Recover Unsaved Work?", body, "_Not Now", "_Discard",
                                 "_Recover" },
            on_draft_answer);
        return;
    }
}

static void open_path(SjFiles *self, const char *path)
{
    /* First, so that a change during the reading is noticed. */
    g_autofree char *fingerprint = sj_file_fingerprint(path);
    g_autoptr(SjDiagnostics) diagnostics = sj_diagnostics_new();
    SjDocument *document = sj_document_load(path, diagnostics);
    if (document) {
        sj_library_remember(path);
        switch_with(self, document, fingerprint, nullptr);
        offer_draft(self, sj_document_path(document));
        return;
    }
    const SjDiagnostic *fault = diagnostics->pdata[0];
    g_autofree char *name = g_filename_display_name(path);
    g_autofree char *body = fault->place.line ? g_strdup_printf("%s, line %u:\n%s", name,
                                                                fault->place.line, fault->message)
                                              : g_strdup_printf("%s:\n%s", name, fault->message);
    sj_dialog_tell(self->window, "Could Not Open the Model", body);
}

static void open_chosen(const char *path, gpointer self)
{
    conclude(self, false);
    if (path)
        open_path(self, path);
}

static void open_any(SjFiles *self, const char *unused)
{
    choose_model(self, nullptr, open_chosen);
}

static void open_example(SjFiles *self, const char *resource)
{
    switch_to(self, sj_library_load_example(resource));
}

static void open_answers(SjFiles *self, SjDocument *document)
{
    sj_document_mark_unsaved(document, nullptr);
    switch_to(self, document);
}

static void open_new(SjFiles *self, const char *unused)
{
    /* Enough replications for the first run to give intervals. */
    SjDocument *document = sj_document_new();
    SjElement *run = sj_element_new("run");
    sj_element_set(run, "replications", "20");
    sj_element_append(sj_document_root(document), run);
    switch_to(self, document);
    GtkWindow *questions = sj_questions_new(self->window);
    SJ_FOLLOW(questions, "answered", open_answers, self);
    gtk_window_present(questions);
}

static void open_none(SjFiles *self, const char *unused)
{
    switch_to(self, nullptr);
}

static void destroy_window(SjFiles *self, const char *unused)
{
    g_clear_pointer(&self->autosave, sj_autosave_free);
    gtk_window_destroy(self->window);
}

void sj_files_open(SjFiles *self, const char *path)
{
    leave_model(self, open_path, path);
}

void sj_files_close(SjFiles *self)
{
    leave_model(self, open_none, nullptr);
}

void sj_files_close_window(SjFiles *self)
{
    leave_model(self, destroy_window, nullptr);
}

static void on_new(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    leave_model(self, open_new, nullptr);
}

static void on_open(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    leave_model(self, open_any, nullptr);
}

static void on_open_path(GSimpleAction *action, GVariant *path, gpointer self)
{
    sj_files_open(self, g_variant_get_bytestring(path));
}

static void on_open_example(GSimpleAction *action, GVariant *resource, gpointer self)
{
    leave_model(self, open_example, g_variant_get_string(resource, nullptr));
}

static void on_reload(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    SjFiles *self = data;
    g_autofree char *path = g_strdup(current_path(self));
    if (path && !self->asking)
        open_path(self, path);
}

static void on_recover(GSimpleAction *action, GVariant *id, gpointer self)
{
    leave_model(self, recover, g_variant_get_string(id, nullptr));
}

static void on_discard_draft(GSimpleAction *action, GVariant *id, gpointer data)
{
    SjFiles *self = data;
    if (self->asking)
        return;
    self->argument = g_variant_dup_string(id, nullptr);
    ask(self,
        &(SjDialogQuestion){ "Discard This Work?",
                             "It was never saved, and cannot be brought back.", "_Cancel",
                             "_Discard" },
        on_draft_answer);
}

static void on_save(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    SjFiles *self = data;
    if (!self->asking)
        save(self);
}

static void on_save_as(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    SjFiles *self = data;
    if (!self->asking)
        save_as(self);
}

SjFiles *sj_files_new(GtkWindow *window)
{
    SjFiles *self = g_object_new(SJ_TYPE_FILES, nullptr);
    self->window = window;
    switch_to(self, nullptr);
    return self;
}

static void sj_files_finalize(GObject *object)
{
    SjFiles *self = SJ_FILES(object);
    g_clear_pointer(&self->autosave, sj_autosave_free);
    g_clear_object(&self->workspace);
    g_free(self->argument);
    G_OBJECT_CLASS(sj_files_parent_class)->finalize(object);
}

static void sj_files_class_init(SjFilesClass *class)
{
    G_OBJECT_CLASS(class)->finalize = sj_files_finalize;
    switched_signal = g_signal_new("switched", SJ_TYPE_FILES, G_SIGNAL_RUN_LAST, 0, nullptr,
                                   nullptr, nullptr, G_TYPE_NONE, 0);
}

static void sj_files_init(SjFiles *self)
{
    static const GActionEntry actions[] = {
        { "new", on_new },
        { "open", on_open },
        { "open-path", on_open_path, "ay" },
        { "open-example", on_open_example, "s" },
        { "reload", on_reload },
        { "recover", on_recover, "s" },
        { "discard-draft", on_discard_draft, "s" },
        { "save", on_save },
        { "save-as", on_save_as },
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}

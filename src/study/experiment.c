#include "study/experiment.h"

#include "model/commands.h"
#include "model/element-private.h"
#include "model/scenario.h"
#include "study/study-private.h"

typedef struct {
    SjVariant variant;
    SjDiagnostics *diagnostics; /* of compiling */
    SjStudy *study;             /* nullptr if it did not compile */
    GArray *files;              /* SjFileStamp: its own, if it compiled */
} Entry;

struct SjExperiment {
    SjDocument *document;
    GStringChunk *texts;
    GPtrArray *entries;
    GHashTable *indices;     /* by study */
    GArray *files;           /* SjFileStamp */
    SjSavedWork *saved_work; /* or nullptr */
};

static void free_entry(gpointer data)
{
    Entry *entry = data;
    g_free(sj_unconst(entry->variant.settings));
    g_ptr_array_unref(entry->diagnostics);
    g_clear_pointer(&entry->study, sj_study_free);
    g_clear_pointer(&entry->files, g_array_unref);
    g_free(entry);
}

SjExperiment *sj_experiment_new(const SjDocument *document)
{
    SjExperiment *experiment = g_new(SjExperiment, 1);
    *experiment = (SjExperiment){
        .document = sj_document_copy(document),
        .texts = g_string_chunk_new(1024),
        .entries = g_ptr_array_new_with_free_func(free_entry),
        .indices = g_hash_table_new(nullptr, nullptr),
        .files = sj_stamps_new(),
    };
    /* Otherwise each variant would check all the scenarios, and repeat their warnings. */
    sj_command_remove_scenarios(experiment->document);
    return experiment;
}

void sj_experiment_free(SjExperiment *experiment)
{
    g_array_unref(experiment->files);
    g_hash_table_unref(experiment->indices);
    g_ptr_array_unref(experiment->entries);
    g_string_chunk_free(experiment->texts);
    sj_document_free(experiment->document);
    g_free(experiment);
}

const SjDocument *sj_experiment_document(const SjExperiment *experiment)
{
    return experiment->document;
}

void sj_experiment_save_work(SjExperiment *experiment, SjSavedWork *work)
{
    experiment->saved_work = work;
}

const GArray *sj_experiment_files(const SjExperiment *experiment)
{
    return experiment->files;
}

void sj_experiment_ask_for(SjExperiment *experiment, const char *address)
{
    if (!sj_text_is_blank(address) && g_utf8_validate(address, -1, nullptr))
        sj_command_compare(experiment->document, address, SJ_BEST_LOWEST);
}

static Entry *entry_at(const SjExperiment *experiment, guint variant)
{
    g_assert(variant < experiment->entries->len);
    return experiment->entries->pdata[variant];
}

static SjVariant copy_variant(GStringChunk *texts, const SjVariant *variant)
{
    SjOverride *settings = g_new(SjOverride, variant->n_settings);
    for (guint i = 0; i < variant->n_settings; i++) {
        settings[i].address = g_string_chunk_insert_const(texts, variant->settings[i].address);
        settings[i].value = g_string_chunk_insert_const(texts, variant->settings[i].value);
    }
    return (SjVariant){ .name = g_string_chunk_insert(texts, variant->name ? variant->name : ""),
                        .settings = settings,
                        .n_settings = variant->n_settings,
                        .first = MAX(variant->first, 1) };
}

/* The optimiser tells of these itself. Its problem stays in the document, since it may ask for
 * results such as percentiles. */
static void drop_warnings_of_problem(SjDiagnostics *found)
{
    static const char *const parts[] = { "objective", "decision", "constraint", nullptr };
    for (guint i = found->len; i-- > 0;) {
        const SjDiagnostic *each = found->pdata[i];
        const SjElement *element = each->place.element;
        if (each->severity == SJ_WARNING && element &&
            (element->parent ? g_strv_contains(parts, element->name)
                             : g_str_equal(each->code, "missing-setting")))
            g_ptr_array_remove_index(found, i);
    }
}

/* The settings are undone afterwards, which costs less than a copy and keeps the data files read.
 */
static SjProgram *compile(SjDocument *document, const SjVariant *variant, SjDiagnostics *found)
{
    static const char title[] = "Vary";
    sj_edit_begin(document, title, nullptr);
    for (guint i = 0; i < variant->n_settings; i++) {
        const SjOverride *setting = &variant->settings[i];
        g_autoptr(GError) error = nullptr;
        if (!sj_command_override(document, setting->address, setting->value, &error))
            sj_diagnostics_add(found, SJ_ERROR, "bad-value", &(SjPlace){}, "cannot set '%s': %s",
                               setting->address, error->message);
    }
    sj_edit_end(document);
    SjProgram *program = found->len == 0 ? sj_compile(document, found) : nullptr;
    drop_warnings_of_problem(found);
    for (guint i = 0; i < found->len; i++)
        ((SjDiagnostic *)found->pdata[i])->place.element = nullptr;
    if (g_strcmp0(sj_edit_undo_title(document), title) == 0)
        sj_edit_undo(document);
    return program;
}

/* Variants that had read a file before and after a change could not be compared. */
static bool note_files(SjExperiment *experiment, Entry *entry)
{
    g_autoptr(GError) error = nullptr;
    entry->files = sj_data_files_stamp(sj_document_data_files(experiment->document), &error);
    if (entry->files && sj_stamps_merge(experiment->files, entry->files, &error))
        return true;
    sj_diagnostics_add(entry->diagnostics, SJ_ERROR, "bad-file", &(SjPlace){}, "%s",
                       error->message);
    return false;
}

guint sj_experiment_add(SjExperiment *experiment, const SjVariant *variant)
{
    guint index = experiment->entries->len;
    Entry *entry = g_new(Entry, 1);
    *entry = (Entry){ copy_variant(experiment->texts, variant), sj_diagnostics_new() };
    g_ptr_array_add(experiment->entries, entry);
    g_autoptr(SjProgram) program = compile(experiment->document, variant, entry->diagnostics);
    if (program && note_files(experiment, entry)) {
        entry->study = sj_study_new_from(program, entry->variant.first, 0);
        g_hash_table_insert(experiment->indices, entry->study, GUINT_TO_POINTER(index));
        sj_experiment_extend(experiment, index,
                             variant->replications ? variant->replications
                                                   : sj_program_info(program)->replications);
    }
    return index;
}

void sj_experiment_extend(SjExperiment *experiment, guint variant, guint replications)
{
    Entry *entry = entry_at(experiment, variant);
    if (entry->study) {
        sj_study_extend(entry->study, replications);
        entry->variant.replications = entry->study->total;
    }
}

guint sj_experiment_count(const SjExperiment *experiment)
{
    return experiment->entries->len;
}

const SjVariant *sj_experiment_variant(const SjExperiment *experiment, guint variant)
{
    return &entry_at(experiment, variant)->variant;
}

SjProgram *sj_experiment_program(const SjExperiment *experiment, guint variant)
{
    const SjStudy *study = entry_at(experiment, variant)->study;
    return study ? study->program : nullptr;
}

typedef struct {
    const SjExperiment *experiment;
    SjExperimentOptions options;
} Call;

static bool watch(const SjStudy *study, gpointer data)
{
    const Call *call = data;
    return call->options.watch(call->experiment, call->options.data);
}

static bool ended(const SjStudy *study, const SjRunOutcome *outcome, gpointer data)
{
    const Call *call = data;
    SjJob job = { GPOINTER_TO_UINT(g_hash_table_lookup(call->experiment->indices, study)),
                  outcome->replication };
    return call->options.ended(call->experiment, job, outcome, call->options.data);
}

static void include_in_saved_work(const SjExperiment *experiment, const Entry *entry)
{
    g_autoptr(GString) text = g_string_new(nullptr);
    /* No text of a model holds that character. */
    for (guint i = 0; i < entry->variant.n_settings; i++)
        g_string_append_printf(text, "%s\1%s\1", entry->variant.settings[i].address,
                               entry->variant.settings[i].value);
    sj_saved_work_include(experiment->saved_work, entry->study->program, text->str, entry->files);
}

/* The studies that have replications left to run. */
static GPtrArray *list_unfinished(const SjExperiment *experiment)
{
    GPtrArray *studies = g_ptr_array_new();
    for (guint i = 0; i < experiment->entries->len; i++) {
        SjStudy *study = entry_at(experiment, i)->study;
        if (!study || study->done == study->wanted)
            continue;
        g_ptr_array_add(studies, study);
        if (experiment->saved_work)
            include_in_saved_work(experiment, entry_at(experiment, i));
    }
    return studies;
}

bool sj_experiment_run(SjExperiment *experiment, const SjExperimentOptions *options)
{
    Call call = { experiment, options ? *options : (SjExperimentOptions){} };
    g_autoptr(GPtrArray) studies = list_unfinished(experiment);
    return sj_studies_finish(
        (SjStudy **)studies->pdata, studies->len,
        &(SjStudyOptions){ .jobs = call.options.jobs,
                           .watch = call.options.watch ? watch : nullptr,
                           .ended = call.options.ended ? ended : nullptr,
                           .data = &call,
                           .annex = sj_saved_work_annex(experiment->saved_work) });
}

bool sj_experiment_has_failed(const SjExperiment *experiment, guint variant)
{
    const SjStudy *study = entry_at(experiment, variant)->study;
    return !study || study->failed;
}

guint sj_experiment_done(const SjExperiment *experiment, guint variant)
{
    const SjStudy *study = entry_at(experiment, variant)->study;
    return study ? study->done : 0;
}

SjSummary *sj_experiment_summarize(const SjExperiment *experiment, guint variant)
{
    const SjStudy *study = entry_at(experiment, variant)->study;
    return study ? sj_study_summarize(study) : nullptr;
}

SjDiagnostics *sj_experiment_diagnostics(const SjExperiment *experiment, guint variant)
{
    const Entry *entry = entry_at(experiment, variant);
    SjDiagnostics *all = sj_diagnostics_new();
    for (guint i = 0; i < entry->diagnostics->len; i++)
        sj_diagnostics_add_copy(all, entry->diagnostics->pdata[i]);
    if (entry->study)
        g_ptr_array_extend_and_steal(all, sj_study_diagnostics(entry->study));
    return all;
}

double sj_experiment_progress(const SjExperiment *experiment)
{
    double done = 0, total = 0;
    for (guint i = 0; i < experiment->entries->len; i++) {
        const SjStudy *study = entry_at(experiment, i)->study;
        if (study) {
            done += study->total * (study->failed ? 1 : MAX(sj_study_progress(study), 0));
            total += study->total;
        }
    }
    return total > 0 ? done / total : 1;
}

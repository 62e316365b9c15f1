#include "ui/cli/precision.h"

#include "study/planning/precision.h"
#include "ui/cli/overrides.h"
#include "ui/cli/progress.h"
#include "ui/cli/terminal.h"

#include <unistd.h>

struct SjPrecisionJob {
    const char *path;
    GArray *targets; /* of SjTarget */
    GStringChunk *addresses;
    guint cap;
    SjExperiment *experiment;
};

static bool read_target(SjPrecisionJob *job, const char *text)
{
    const char *equals = strrchr(text, '=');
    SjTarget target = {};
    if (!equals || !sj_target_parse(equals + 1, &target))
        return false;
    target.address = g_strstrip(g_string_chunk_insert_len(job->addresses, text, equals - text));
    g_array_append_val(job->targets, target);
    return true;
}

SjStatus sj_precision_job_read(const SjCall *call, SjPrecisionJob **job)
{
    guint64 cap = SJ_PRECISION_USUAL_CAP;
    if (!sj_call_option(call, "precision"))
        return sj_call_option(call, "max-replications")
                   ? sj_wrong_usage(call, "--max-replications goes with --precision")
                   : SJ_STATUS_DONE;
    if (sj_call_option(call, "replications"))
        return sj_wrong_usage(
            call, "--precision chooses the replications; to cap them, use --max-replications");
    if (sj_call_option(call, "items"))
        return sj_wrong_usage(
            call, "--items needs a known number of replications; run with --precision first");
    if (!sj_call_number(call, "max-replications", SJ_PRECISION_LEAST, SJ_MOST_REPLICATIONS, &cap))
        return SJ_STATUS_USAGE;
    *job = g_new(SjPrecisionJob, 1);
    **job = (SjPrecisionJob){ call->operands->pdata[0], g_array_new(false, false, sizeof(SjTarget)),
                              g_string_chunk_new(64), (guint)cap };
    for (guint i = 0; i < call->given->len; i++) {
        const SjGivenOption *given = &g_array_index(call->given, SjGivenOption, i);
        if (g_str_equal(given->option->name, "precision") && !read_target(*job, given->text))
            return sj_wrong_usage(call,
                                  "--precision takes a result and a half-width above 0, such as "
                                  "line.wait.mean=5%% or line.wait.mean=0.2, not '%s'",
                                  given->text);
    }
    return SJ_STATUS_DONE;
}

void sj_precision_job_free(SjPrecisionJob *job)
{
    g_array_unref(job->targets);
    g_string_chunk_free(job->addresses);
    g_clear_pointer(&job->experiment, sj_experiment_free);
    g_free(job);
}

void sj_precision_job_take(SjPrecisionJob *job, const SjDocument *document)
{
    job->experiment = sj_experiment_new(document);
}

static bool watch(const SjExperiment *experiment, gpointer bar)
{
    return sj_progress_bar_report(sj_experiment_progress(experiment), bar);
}

SjSummary *sj_precision_job_run(SjPrecisionJob *job, guint jobs, SjDiagnostics *diagnostics)
{
    g_autoptr(SjDiagnostics) found = sj_diagnostics_new();
    SjProgressBar bar = sj_progress_bar_start(1);
    SjExperimentOptions options = { jobs, isatty(STDERR_FILENO) ? watch : nullptr, .data = &bar };
    guint variant = sj_precision_add_variant(job->experiment, (gconstpointer)job->targets->data,
                                             job->targets->len, job->cap);
    sj_precision_reach(job->experiment, variant, (gconstpointer)job->targets->data,
                       job->targets->len, job->cap, &options, found);
    sj_progress_bar_erase(&bar);
    /* The model itself has compiled, but a target may ask too much of it. */
    if (!sj_experiment_program(job->experiment, variant))
        g_ptr_array_extend_and_steal(found, sj_experiment_diagnostics(job->experiment, variant));
    sj_print_diagnostics(found, job->path);
    if (sj_diagnostics_have_error(found))
        return nullptr;
    g_ptr_array_extend_and_steal(diagnostics, g_steal_pointer(&found));
    return sj_experiment_summarize(job->experiment, variant);
}

void sj_precision_job_write(const SjPrecisionJob *job, const SjSummary *summary, SjOutput *output)
{
    g_string_append_printf(output->text, "\nAfter %u replications, of at most %u:\n",
                           sj_summary_replications(summary), job->cap);
    for (guint i = 0; i < job->targets->len; i++) {
        g_autofree char *remark =
            sj_precision_remark(summary, &g_array_index(job->targets, SjTarget, i));
        sj_append_printable(g_string_append(output->text, "  "), remark);
        g_string_append(output->text, ".\n");
    }
}

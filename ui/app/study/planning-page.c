#include "ui/app/study/planning-page.h"

#include "study/choice.h"
#include "study/format.h"
#include "study/planning/batch-means.h"
#include "study/planning/precision.h"
#include "study/planning/warmup-chart.h"
#include "ui/app/study/job-view.h"
#include "ui/app/study/planning-form.h"

constexpr guint MOST_CAP = 100000000;

static gpointer read_answers(GtkWidget *form, SjWorkspace *workspace, SjDiagnostics *mistakes)
{
    return sj_planning_form_read(form);
}

static SjNews *suggest_warmup(SjPageJob *job, SjExperiment *experiment, gpointer request)
{
    const SjPlanningAnswers *answers = request;
    g_autoptr(SjWarmupAdvice) advice =
        sj_warmup_suggest(experiment, (const char *const *)answers->addresses, 0,
                          &(SjProgress){ sj_page_job_report, job });
    if (!advice || sj_diagnostics_have_error(advice->diagnostics))
        return advice ? sj_news_of_failure(advice->diagnostics) : nullptr;
    g_autofree char *verdict = sj_warmup_verdict(advice), *setting = sj_warmup_setting(advice);
    int first = (int)(strstr(verdict, ". ") ? strstr(verdict, ". ") - verdict
                                            : (gssize)strlen(verdict) - 1);
    SjNews *news =
        sj_news_new(g_strndup(verdict, (gsize)first),
                    g_strdup_printf("%s%sEach plot is Welch’s moving average of %u replications, "
                                    "and shades what MSER-5 would cut.",
                                    verdict[first + 1] ? verdict + first + 2 : "",
                                    verdict[first + 1] ? " " : "", advice->replications));
    sj_news_add_diagnostics(news, advice->diagnostics);
    for (guint i = 0; i < advice->curves->len; i++)
        g_ptr_array_add(news->charts,
                        sj_warmup_chart(advice, &g_array_index(advice->curves, SjWarmupCurve, i)));
    if (advice->settles) {
        news->offer = g_strdup("Use This Warm-up");
        sj_news_add_override(news, "run.warmup", advice->warmup > 0 ? setting : "");
    }
    return news;
}

static guint cap_of(const SjPlanningAnswers *answers)
{
    guint64 cap = SJ_PRECISION_USUAL_CAP;
    return !*answers->entry || g_ascii_string_to_unsigned(answers->entry, 10, SJ_PRECISION_LEAST,
                                                          MOST_CAP, &cap, nullptr)
               ? (guint)cap
               : 0;
}

static gpointer read_targets(GtkWidget *form, SjWorkspace *workspace, SjDiagnostics *mistakes)
{
    SjPlanningAnswers *answers = sj_planning_form_read(form);
    if (!answers->addresses[0])
        sj_diagnostics_add(mistakes, SJ_ERROR, "missing-setting", &(SjPlace){},
                           "Choose a result that must be precise.");
    for (char **width = answers->widths; *width; width++) {
        if (!sj_target_parse(*width, &(SjTarget){}))
            sj_diagnostics_add(mistakes, SJ_ERROR, "bad-value", &(SjPlace){},
                               "“%s” is no half-width; write one above 0, such as 5%% or 0.2.",
                               *width);
    }
    if (cap_of(answers) == 0)
        sj_diagnostics_add(mistakes, SJ_ERROR, "bad-value", &(SjPlace){},
                           "The cap is a whole number from %u to %u.", SJ_PRECISION_LEAST,
                           MOST_CAP);
    return answers;
}

typedef struct {
    SjPageJob *job;
    GArray *targets;
    guint variant;
} Reaching;

static SjNews *tell_of_precision(const Reaching *reaching, const SjExperiment *experiment,
                                 const char *if_short)
{
    g_autoptr(SjSummary) summary = sj_experiment_summarize(experiment, reaching->variant);
    guint done = sj_summary_replications(summary);
    g_autoptr(GString) remarks = g_string_new(nullptr);
    bool is_reached = true;
    for (guint i = 0; i < reaching->targets->len; i++) {
        const SjTarget *target = &g_array_index(reaching->targets, SjTarget, i);
        g_autofree char *remark = sj_precision_remark(summary, target);
        g_string_append_printf(remarks, "%s%s.", i ? "\n" : "", remark);
        is_reached &= sj_precision_needs(summary, target) <= done;
    }
    g_autofree char *count = g_strdup_printf("%u", done);
    SjNews *news = sj_news_new(
        g_strdup_printf("%s after %u replications", is_reached ? "Precise enough" : if_short, done),
        g_strdup(remarks->str));
    if (is_reached) {
        news->offer = g_strdup_printf("Use %u Replications", done);
        sj_news_add_override(news, "run.replications", count);
    }
    return news;
}

static bool watch_precision(const SjExperiment *experiment, gpointer data)
{
    const Reaching *reaching = data;
    if (sj_page_job_wants_news(reaching->job) &&
        sj_experiment_done(experiment, reaching->variant) > 1)
        sj_page_job_post(reaching->job, tell_of_precision(reaching, experiment, "Not yet precise"));
    return sj_page_job_report(sj_experiment_progress(experiment), reaching->job);
}

static GPtrArray *list_main_results(const SjSummary *summary)
{
    const SjProgram *program = sj_summary_program(summary);
    GPtrArray *rows = sj_news_rows_new();
    sj_news_rows_add(rows, "result", "mean and 95% interval", "", nullptr);
    for (guint i = 0; i < sj_program_info(program)->n_results; i++) {
        SjResultInfo result = sj_program_result(program, i);
        if (!result.headline)
            continue;
        g_autofree char *address = sj_result_address(program, i), *title = sj_result_title(&result);
        g_autofree char *text = sj_estimate_format(sj_summary_estimate(summary, i), result.measure,
                                                   sj_program_info(program)->unit);
        sj_news_rows_add(rows, address, text, title, nullptr);
    }
    return rows;
}

static SjNews *reach_precision(SjPageJob *job, SjExperiment *experiment, gpointer request)
{
    const SjPlanningAnswers *answers = request;
    g_autoptr(GArray) targets = g_array_new(false, false, sizeof(SjTarget));
    for (guint i = 0; answers->addresses[i]; i++) {
        SjTarget target = { answers->addresses[i] };
        sj_target_parse(answers->widths[i], &target);
        g_array_append_val(targets, target);
    }
    Reaching reaching = { job, targets,
                          sj_precision_add_variant(experiment, (gconstpointer)targets->data,
                                                   targets->len, cap_of(answers)) };
    g_autoptr(SjDiagnostics) own = sj_diagnostics_new();
    bool is_over = sj_precision_reach(
        experiment, reaching.variant, (gconstpointer)targets->data, targets->len, cap_of(answers),
        &(SjExperimentOptions){ .watch = watch_precision, .data = &reaching }, own);
    g_autoptr(SjDiagnostics) found = sj_experiment_diagnostics(experiment, reaching.variant);
    if (sj_diagnostics_have_error(own) || sj_diagnostics_have_error(found))
        return sj_news_of_failure(sj_diagnostics_have_error(own) ? own : found);
    SjNews *news =
        tell_of_precision(&reaching, experiment, is_over ? "The cap is reached" : "Stopped");
    g_autoptr(SjSummary) summary = sj_experiment_summarize(experiment, reaching.variant);
    sj_news_add_diagnostics(news, found);
    sj_news_add_table(news, "Main Results", list_main_results(summary));
    return news;
}

static SjNews *find_batch_means(SjPageJob *job, SjExperiment *experiment, gpointer request)
{
    const SjPlanningAnswers *answers = request;
    guint variant =
        sj_experiment_add(experiment, &(SjVariant){ "", &(SjOverride){ "run.end", answers->entry },
                                                    *answers->entry ? 1 : 0 });
    SjProgram *program = sj_experiment_program(experiment, variant);
    g_autoptr(SjDiagnostics) found = sj_experiment_diagnostics(experiment, variant);
    if (!program)
        return sj_news_of_failure(found);
    g_autoptr(SjBatchMeans) means = sj_batch_means(program, (const char *const *)answers->addresses,
                                                   &(SjProgress){ sj_page_job_report, job });
    if (!means || sj_diagnostics_have_error(means->diagnostics))
        return means ? sj_news_of_failure(means->diagnostics) : nullptr;

    SjTimeUnit unit = sj_program_info(program)->unit;
    GPtrArray *rows = sj_news_rows_new();
    sj_news_rows_add(rows, "result", "mean and 95% interval", "", nullptr);
    for (guint i = 0; i < means->results->len; i++) {
        const SjBatchedResult *each = &g_array_index(means->results, SjBatchedResult, i);
        g_autofree char *address = sj_result_address(program, each->result);
        g_autofree char *text = sj_estimate_format(
            each->estimate, sj_program_result(program, each->result).measure, unit);
        g_autofree char *remark = sj_batch_means_remark(means, each);
        sj_news_rows_add(rows, address, text, remark, nullptr);
    }
    char length[SJ_NUMBER_SIZE];
    SjNews *news =
        sj_news_new(g_strdup_printf("One run of %s %s",
                                    sj_number_brief(length, sj_time_to_units(means->length), 9),
                                    sj_time_unit_symbol(unit)),
                    g_strdup("All that follows the warm-up is cut into batches long enough to be "
                             "nearly independent."));
    sj_news_add_diagnostics(news, means->diagnostics);
    sj_news_add_table(news, "Batch Means", rows);
    return news;
}

GtkWidget *sj_planning_page_new(SjWorkspace *workspace)
{
    static const SjJobSpec warmup = {
        "Suggest",
        "How Long to Warm Up?",
        "A model that starts empty takes a while to reach its steady state. See how long, and "
        "leave that out.",
        read_answers,
        sj_planning_answers_free,
        suggest_warmup,
    };
    static const SjJobSpec precision = {
        "Run",
        "How Many Replications?",
        "Replications are added until each result’s 95% interval is as narrow as you ask.",
        read_targets,
        sj_planning_answers_free,
        reach_precision,
    };
    static const SjJobSpec batches = {
        "Run",
        "One Long Run",
        "Where warming up takes long, warm up once and find intervals from batches of a single "
        "run.",
        read_answers,
        sj_planning_answers_free,
        find_batch_means,
    };
    GtkStack *stack = g_object_new(GTK_TYPE_STACK, "vexpand", true, nullptr);
    GtkWidget *form = sj_planning_form_new(
        workspace, "Without any, the main queues and pools, and all items in the model", false);
    gtk_stack_add_titled(stack, sj_job_view_new(workspace, &warmup, form), "warm-up", "Warm-up");
    form = sj_planning_form_new(
        workspace,
        "A half-width is a share of the mean, such as 5%, or in the result’s own unit, such as 0.2",
        true);
    sj_planning_form_add_entry(form, "Cap", "The most replications to be run", "10000");
    gtk_stack_add_titled(stack, sj_job_view_new(workspace, &precision, form), "precision",
                         "Precision");
    form = sj_planning_form_new(workspace, "Without any, all the main results", false);
    sj_planning_form_add_entry(form, "End time", "For this run alone, such as 5000 h",
                               "as in the model");
    gtk_stack_add_titled(stack, sj_job_view_new(workspace, &batches, form), "batches",
                         "Batch Means");

    GtkBox *page = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, nullptr);
    gtk_box_append(page,
                   g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", stack, "halign", GTK_ALIGN_CENTER,
                                "margin-top", 8, "margin-bottom", 8, nullptr));
    gtk_box_append(page, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(page, GTK_WIDGET(stack));
    return GTK_WIDGET(page);
}

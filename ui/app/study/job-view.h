/* A study that is started and stopped by one button: its form, its progress, what it has found, and
 * a button that puts the finding into the model. */
#pragma once

#include <adwaita.h>

#include "study/charts/chart-data.h"
#include "study/experiment.h"
#include "ui/app/common/workspace.h"

#define SJ_TYPE_JOB_VIEW (sj_job_view_get_type())
G_DECLARE_FINAL_TYPE(SjJobView, sj_job_view, SJ, JOB_VIEW, GtkBox)

/* What is to be shown. It owns all its parts, and any may be missing. */
typedef struct {
    char *headline;
    char *explanation;
    SjDiagnostics *diagnostics;
    GPtrArray *tables;    /* each is rows of GStrv, with the headings first */
    GPtrArray *captions;  /* one for each table */
    GPtrArray *charts;    /* of SjChartData */
    char *offer;          /* the label of the button that makes these changes: */
    GPtrArray *overrides; /* an address and then its text, and so on */
} SjNews;

SjNews *sj_news_new(char *headline, char *explanation); /* takes them over */
SjNews *sj_news_of_failure(const SjDiagnostics *diagnostics);
void sj_news_add_diagnostics(SjNews *news, const SjDiagnostics *diagnostics);
void sj_news_add_table(SjNews *news, const char *caption, GPtrArray *rows); /* takes over `rows` */
void sj_news_add_override(SjNews *news, const char *address, const char *text);
GPtrArray *sj_news_rows_new(void);
G_GNUC_NULL_TERMINATED void sj_news_rows_add(GPtrArray *rows, const char *first, ...);

typedef struct SjPageJob SjPageJob;

typedef struct {
    const char *start;               /* the button's label */
    const char *title, *description; /* shown until there is news */
    /* Reads the form, on the main thread. If it adds an error, nothing starts. */
    gpointer (*read)(GtkWidget *form, SjWorkspace *workspace, SjDiagnostics *mistakes);
    GDestroyNotify free_request;
    /* On a thread of its own. Returns the last news, or nullptr to leave what was posted. */
    SjNews *(*work)(SjPageJob *job, SjExperiment *experiment, gpointer request);
} SjJobSpec;

GtkWidget *sj_job_view_new(SjWorkspace *workspace, const SjJobSpec *spec, GtkWidget *form);

/* For a change that is no edit of the content, and yet outdates the news. */
void sj_job_view_mark_stale(SjJobView *self);

/* For `work`. The first is an SjProgress `report`, whose data is the job. */
bool sj_page_job_report(double share, gpointer data);
bool sj_page_job_wants_news(SjPageJob *job);
void sj_page_job_post(SjPageJob *job, SjNews *news);

/* A study's report: one HTML page that has no script and loads nothing. */
#pragma once

#include "study/origin.h"
#include "study/saved-work.h"
#include "study/summary.h"
#include "ui/paint/export.h"

#include <gio/gio.h>

typedef struct SjPage SjPage;

/* `program` was compiled from `origin`. */
SjPage *sj_page_new(SjOrigin *origin, SjProgram *program);
void sj_page_free(SjPage *page);
/* From now on its scenarios and optimiser can resume. The saved work, which the page keeps, serves
 * for the replications of its program too. */
SjSavedWork *sj_page_save_work(SjPage *page, char *(*edition)(void));
bool sj_page_has_scenarios(const SjPage *page);
bool sj_page_has_objective(const SjPage *page);

/* Repeats replication 1 if a chart shows it, and runs the model's scenarios and optimiser. It alone
 * takes long, and may be called on another thread. `report` may be nullptr; it is given the
 * scenarios' progress. Fails if it is cancelled, or if the scenarios would read other data than the
 * origin did. */
bool sj_page_run(SjPage *page, guint jobs, bool (*report)(double share, gpointer data),
                 gpointer data, GCancellable *cancellable, GError **error);
const SjDiagnostics *sj_page_scenario_messages(const SjPage *page);
const GArray *sj_page_files(const SjPage *page); /* SjFileStamp: the model's and its scenarios' */

/* After that. `summary` is of all the program's replications. */
void sj_page_write(SjPage *page, const SjSummary *summary, GString *html);

/* Instead of those: the diagram alone, with its dashboard's figures and charts. */
bool sj_page_export_diagram(SjPage *page, const SjSummary *summary, SjExport *export,
                            GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SjPage, sj_page_free)

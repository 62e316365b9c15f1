/* What the parts of a report share. */
#pragma once

#include "study/optimiser/optim.h"
#include "study/scenarios/scenarios.h"
#include "ui/paint/box-dashboard.h"
#include "ui/paint/page.h"

struct SjPage {
    SjGauges gauges; /* first, so that its `chart_data` can find the page */
    SjOrigin *origin;
    SjProgram *program;
    SjDocument *document; /* the page's own copy */
    const SjElement *model;
    GArray *files; /* SjFileStamp */
    GArray *keys;  /* SjTrackKey, of all the charts */
    SjRecording *recording;
    SjScenarioResults *scenarios; /* or nullptr */
    SjDiagnostics *scenario_messages;
    SjOptimum *optimum;      /* or nullptr */
    SjSavedWork *saved_work; /* likewise */

    const SjSummary *summary;
    GString *html;
    GString *contents; /* a link to each section so far */
};

/* `format` is markup, and whatever it is filled in with stays text. */
void sj_page_add(SjPage *page, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Between these lies a part of the page, which its contents list. */
void sj_page_begin_section(SjPage *page, const char *id, const char *title);
void sj_page_end_section(SjPage *page);

void sj_page_add_messages(SjPage *page, const SjDiagnostics *messages);
void sj_page_add_scenarios(SjPage *page);
void sj_page_add_optimum(SjPage *page);
void sj_page_add_key_figures(SjPage *page);
void sj_page_add_results(SjPage *page);
void sj_page_add_charts(SjPage *page);
void sj_page_add_diagrams(SjPage *page);
void sj_page_add_inputs(SjPage *page);

SjChartData *sj_page_chart_data(const SjGauges *gauges, const SjElement *chart);

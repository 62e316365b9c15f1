/* A report's frame: its head, warnings and origin, and the order of its parts. */
#include "ui/paint/page-private.h"

#include "engine/steering.h"
#include "study/fingerprint.h"
#include "study/format.h"

SjPage *sj_page_new(SjOrigin *origin, SjProgram *program)
{
    SjDocument *document = sj_document_copy(origin->document);
    SjPage *page = g_new(SjPage, 1);
    *page = (SjPage){
        .gauges = { .program = program,
                    .standing = "",
                    .steered = g_hash_table_new(g_str_hash, g_str_equal),
                    .chart_data = sj_page_chart_data },
        .origin = sj_origin_ref(origin),
        .program = sj_program_ref(program),
        .document = document,
        .model = sj_document_root(document),
        .files = sj_stamps_new(),
        .keys = g_array_new(false, false, sizeof(SjTrackKey)),
        .scenario_messages = sj_diagnostics_new(),
    };
    sj_stamps_merge(page->files, origin->files, nullptr);
    for (guint i = 0; i < sj_element_count(page->model, "chart"); i++)
        sj_chart_list_tracks(sj_element_child(page->model, "chart", i), program, page->keys);
    return page;
}

void sj_page_free(SjPage *page)
{
    g_clear_pointer(&page->saved_work, sj_saved_work_free);
    g_clear_pointer(&page->recording, sj_recording_unref);
    g_clear_pointer(&page->scenarios, sj_scenario_results_unref);
    g_clear_pointer(&page->optimum, sj_optimum_free);
    g_ptr_array_unref(page->scenario_messages);
    g_array_unref(page->keys);
    g_array_unref(page->files);
    sj_document_free(page->document);
    sj_program_unref(page->program);
    sj_origin_unref(page->origin);
    g_hash_table_unref(page->gauges.steered);
    g_free(page);
}

void sj_page_add(SjPage *page, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(page->html, markup);
}

void sj_page_begin_section(SjPage *page, const char *id, const char *title)
{
    g_string_append_printf(page->contents, "<a href=\"#%s\">%s</a>\n", id, title);
    sj_page_add(page, "<section id=\"%s\">\n<h2>%s</h2>\n", id, title);
}

void sj_page_end_section(SjPage *page)
{
    sj_page_add(page, "</section>\n");
}

static void add_head(SjPage *page)
{
    const SjProgramInfo *info = sj_program_info(page->program);
    const char *title = *info->name ? info->name : page->origin->name;
    title = title ? title : "Untitled model";
    sj_page_add(page,
                "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                "style-src 'unsafe-inline'; img-src data:\">\n"
                "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                "<title>%s</title>\n<style>\n",
                title);
    g_autoptr(GBytes) style = g_resources_lookup_data("/sojourn/report/page.css", 0, nullptr);
    g_string_append(page->html, g_bytes_get_data(style, nullptr));
    g_autofree char *runs = sj_runs_describe(info, sj_summary_replications(page->summary));
    sj_page_add(page,
                "</style>\n</head>\n<body>\n<header>\n<p class=\"kind\">Simulation report</p>\n"
                "<h1>%s</h1>\n<p class=\"dim\">%s</p>\n",
                title, runs);
    if (page->origin->overrides->len > 0) {
        sj_page_add(page, "<p class=\"dim\">Changed for this run:");
        for (guint i = 0; i < page->origin->overrides->len; i++)
            sj_page_add(page, " <code class=\"chip\">%s</code>",
                        (const char *)page->origin->overrides->pdata[i]);
        sj_page_add(page, "</p>\n");
    }
    if (sj_program_was_steered(page->program))
        sj_page_add(page, "<p class=\"dim\">Sliders were moved during this run; the inputs say "
                          "when.</p>\n");
}

void sj_page_add_messages(SjPage *page, const SjDiagnostics *messages)
{
    for (guint i = 0; i < messages->len; i++) {
        const SjDiagnostic *message = messages->pdata[i];
        g_autofree char *text = sj_diagnostic_describe(message);
        sj_page_add(page, "<p class=\"warning\">%s <code class=\"dim\">%s</code></p>\n", text,
                    message->code);
    }
}

static void add_warnings(SjPage *page)
{
    const SjDiagnostics *lists[] = { page->origin->warnings,
                                     sj_summary_diagnostics(page->summary) };
    if (lists[0]->len + lists[1]->len == 0)
        return;
    sj_page_begin_section(page, "warnings", "Warnings");
    sj_page_add_messages(page, lists[0]);
    sj_page_add_messages(page, lists[1]);
    sj_page_end_section(page);
}

static void add_origin(SjPage *page)
{
    const SjOrigin *origin = page->origin;
    char fingerprint[SJ_FINGERPRINT_SIZE];
    char seed[SJ_NUMBER_SIZE];
    g_autofree char *text = sj_document_write(page->document);
    g_autofree char *checksum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    bool is_clean = origin->warnings->len + sj_summary_diagnostics(page->summary)->len == 0;
    const char *const facts[][2] = {
        { "Program", "Sojourn " SJ_VERSION },
        { "Model file", origin->name },
        { "Seed", sj_number_exact(seed, (double)sj_program_info(page->program)->seed) },
        { "Fingerprint of its events",
          sj_fingerprint_text(fingerprint, sj_summary_fingerprint(page->summary)) },
        { "SHA-256 of the model below", checksum },
        { "Warnings", is_clean ? "None" : nullptr },
    };
    sj_page_begin_section(page, "origin", "Origin");
    sj_page_add(page, "<table class=\"facts\">\n");
    for (gsize i = 0; i < G_N_ELEMENTS(facts); i++) {
        if (facts[i][1])
            sj_page_add(page, "<tr><th>%s</th><td>%s</td></tr>\n", facts[i][0], facts[i][1]);
    }
    sj_page_add(page,
                "</table>\n<details><summary>The model as it ran</summary>\n"
                "<pre id=\"model\">%s</pre></details>\n",
                text);
    sj_page_end_section(page);
}

void sj_page_write(SjPage *page, const SjSummary *summary, GString *html)
{
    g_autoptr(GString) contents = g_string_new(nullptr);
    page->summary = page->gauges.summary = summary;
    page->html = html;
    page->contents = contents;

    add_head(page);
    sj_page_add(page, "<nav>\n");
    gssize contents_at = (gssize)html->len;
    sj_page_add(page, "</nav>\n</header>\n<main>\n");
    sj_page_add_key_figures(page);
    add_warnings(page);
    sj_page_add_diagrams(page);
    sj_page_add_scenarios(page);
    sj_page_add_optimum(page);
    sj_page_add_results(page);
    sj_page_add_charts(page);
    sj_page_add_inputs(page);
    add_origin(page);
    sj_page_add(page, "</main>\n</body>\n</html>\n");
    g_string_insert(html, contents_at, contents->str);
}

#include "ui/app/study/job-news.h"

#include "ui/app/canvas/style.h"
#include "ui/app/common/widgets.h"
#include "ui/paint/chart.h"

constexpr guint MOST_MESSAGES = 5;
constexpr guint MOST_ROWS = 200;

SjNews *sj_news_new(char *headline, char *explanation)
{
    SjNews *news = g_new(SjNews, 1);
    *news = (SjNews){
        .headline = headline,
        .explanation = explanation,
        .diagnostics = sj_diagnostics_new(),
        .tables = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
        .captions = g_ptr_array_new_with_free_func(g_free),
        .charts = g_ptr_array_new_with_free_func((GDestroyNotify)sj_chart_data_free),
        .overrides = g_ptr_array_new_with_free_func(g_free),
    };
    return news;
}

void sj_news_free(SjNews *news)
{
    g_free(news->headline);
    g_free(news->explanation);
    g_ptr_array_unref(news->diagnostics);
    g_ptr_array_unref(news->tables);
    g_ptr_array_unref(news->captions);
    g_ptr_array_unref(news->charts);
    g_free(news->offer);
    g_ptr_array_unref(news->overrides);
    g_free(news);
}

void sj_news_add_diagnostics(SjNews *news, const SjDiagnostics *diagnostics)
{
    for (guint i = 0; i < diagnostics->len; i++)
        sj_diagnostics_add_copy(news->diagnostics, diagnostics->pdata[i]);
}

SjNews *sj_news_of_failure(const SjDiagnostics *diagnostics)
{
    SjNews *news = sj_news_new(g_strdup("Something needs mending first"), nullptr);
    sj_news_add_diagnostics(news, diagnostics);
    return news;
}

void sj_news_add_table(SjNews *news, const char *caption, GPtrArray *rows)
{
    g_ptr_array_add(news->captions, g_strdup(caption));
    g_ptr_array_add(news->tables, rows);
}

void sj_news_add_override(SjNews *news, const char *address, const char *text)
{
    g_ptr_array_add(news->overrides, g_strdup(address));
    g_ptr_array_add(news->overrides, g_strdup(text));
}

GPtrArray *sj_news_rows_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
}

void sj_news_rows_add(GPtrArray *rows, const char *first, ...)
{
    g_autoptr(GStrvBuilder) cells = g_strv_builder_new();
    va_list arguments;
    va_start(arguments, first);
    for (const char *cell = first; cell; cell = va_arg(arguments, const char *))
        g_strv_builder_add(cells, cell);
    va_end(arguments);
    g_ptr_array_add(rows, g_strv_builder_end(cells));
}

/* Errors come first, so that warnings cannot crowd them out. */
static void show_messages(const SjDiagnostics *diagnostics, GtkBox *box)
{
    guint shown = 0;
    for (int severity = SJ_ERROR; severity >= SJ_WARNING; severity--) {
        for (guint i = 0; i < diagnostics->len && shown < MOST_MESSAGES; i++) {
            if ((int)((const SjDiagnostic *)diagnostics->pdata[i])->severity != severity)
                continue;
            g_autofree char *text = sj_diagnostic_describe(diagnostics->pdata[i]);
            gtk_box_append(
                box, sj_label_paragraph_new(text, severity == SJ_ERROR ? "error" : "warning"));
            shown++;
        }
    }
}

/* The last column holds remarks. */
static GtkWidget *table_new(const GPtrArray *rows)
{
    GtkGrid *grid =
        g_object_new(GTK_TYPE_GRID, "column-spacing", 24, "row-spacing", 6, "margin-top", 12,
                     "margin-bottom", 12, "margin-start", 16, "margin-end", 16, nullptr);
    for (guint row = 0; row < MIN(rows->len, MOST_ROWS); row++) {
        char **cells = rows->pdata[row];
        for (int column = 0; cells[column]; column++) {
            GtkWidget *label =
                sj_label_line_new(cells[column], row == 0            ? "caption-heading dim-label"
                                                 : cells[column + 1] ? "numeric"
                                                                     : "numeric dim-label");
            gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_NONE);
            gtk_grid_attach(grid, label, column, (int)row, 1, 1);
        }
    }
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", grid, "vscrollbar-policy",
                        GTK_POLICY_NEVER, "css-classes", (const char *[]){ "card", nullptr },
                        nullptr);
}

static void draw_chart(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer charts)
{
    SjPainter *painter = sj_style_painter(GTK_WIDGET(area));
    sj_painter_begin(painter, cr, (SjPoint){}, 1, width, height);
    sj_paint_chart(painter, g_object_get_data(G_OBJECT(area), "chart"),
                   (SjRect){ 0, 0, width, height }, nullptr);
    sj_painter_end(painter);
}

static GtkWidget *charts_new(GPtrArray *charts)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 12,
                                 "column-homogeneous", true, nullptr);
    int columns = charts->len > 2 ? 2 : 1;
    for (int i = 0; i < (int)charts->len; i++) {
        GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", 210, "hexpand",
                                       true, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, nullptr);
        gtk_widget_add_css_class(area, "card");
        g_object_set_data(G_OBJECT(area), "chart", charts->pdata[i]);
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_chart, g_ptr_array_ref(charts),
                                       (GDestroyNotify)g_ptr_array_unref);
        sj_style_follow(area);
        sj_widget_set_label(area, ((const SjChartData *)charts->pdata[i])->title);
        gtk_grid_attach(grid, area, i % columns, i / columns, 1, 1);
    }
    return GTK_WIDGET(grid);
}

void sj_news_show(const SjNews *news, GtkBox *box)
{
    sj_box_clear(box);
    gtk_box_append(box, sj_label_paragraph_new(news->headline, "title-3"));
    if (news->explanation)
        gtk_box_append(box, sj_label_paragraph_new(news->explanation, "body"));
    show_messages(news->diagnostics, box);
    for (guint i = 0; i < news->tables->len; i++) {
        const GPtrArray *rows = news->tables->pdata[i];
        gtk_box_append(box, sj_label_line_new(news->captions->pdata[i], "heading"));
        gtk_widget_set_margin_top(gtk_widget_get_last_child(GTK_WIDGET(box)), 6);
        gtk_box_append(box, table_new(rows));
        if (rows->len > MOST_ROWS)
            gtk_box_append(
                box, sj_label_line_new("More rows are left out; choose the results to be shown.",
                                       "dim-label"));
    }
    if (news->charts->len > 0)
        gtk_box_append(box, charts_new(news->charts));
}

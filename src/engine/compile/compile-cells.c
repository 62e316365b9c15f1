/* Values that a model writes out: numbers, texts, times and dates. */
#include "engine/compile/compiler-state.h"

#include "base/date.h"
#include "base/number.h"

void sj_compile_start(SjCompiler *compiler)
{
    SjProgramInfo *info = &compiler->program->info;
    const SjElement *run = sj_element_child(sj_document_root(compiler->document), "run", 0);
    const char *text = run ? sj_element_get(run, "start") : nullptr;
    info->has_start = !sj_text_is_blank(text);
    if (info->has_start && !sj_document_start(compiler->document, &info->start)) {
        sj_compiler_report(compiler, SJ_ERROR, "bad-value", sj_place_of(run, "start"),
                           "'%s' is not clearly a date; write year-month-day, with a time of day "
                           "if it is not midnight, as in 2027-01-04 08:00",
                           text);
    }
}

static char *time_of_date(const SjProgramInfo *info, gint64 midnight, double seconds,
                          bool allows_earlier, double *time)
{
    char date[SJ_DATE_SIZE], start[SJ_DATE_SIZE];
    *time = sj_time_unit_convert((double)(midnight - info->start) + seconds, SJ_UNIT_S, info->unit);
    if (info->has_start && (*time >= 0 || allows_earlier))
        return nullptr;
    sj_date_format(date, midnight + (gint64)seconds, SJ_DATE_BRIEF);
    if (!info->has_start) {
        return g_strdup_printf("%s is a date, but the run has no start date; set its 'start' to "
                               "one, such as %s",
                               date, sj_date_format(start, midnight, SJ_DATE_DAY));
    }
    return g_strdup_printf("%s is before the run's start, %s; start earlier, or remove this row",
                           date, sj_date_format(start, info->start, SJ_DATE_BRIEF));
}

char *sj_compiler_time_of_date(const SjCompiler *compiler, gint64 midnight, double seconds,
                               bool allows_earlier, double *time)
{
    return time_of_date(&compiler->program->info, midnight, seconds, allows_earlier, time);
}

char *sj_describe_bad_time(const char *text)
{
    return g_strdup_printf("'%.60s' is not a time: write a number from 0, such as 90 or 1.5 h, "
                           "hours:minutes, or a date such as 2027-01-04 08:30",
                           text);
}

static char *read_time(const SjProgramInfo *info, const char *text, bool allows_earlier,
                       double *time)
{
    SjDateReading date;
    if (sj_number_parse(text, time) ? *time >= 0 : sj_span_parse(text, info->unit, time))
        return nullptr;
    if (!sj_date_read(text, &date) || date.has_zone)
        return sj_describe_bad_time(text);
    if (sj_date_is_ambiguous(&date))
        return g_strdup_printf("'%s' could be two dates; write it as year-month-day", text);
    return time_of_date(info,
                        date.midnight[date.fits[SJ_DAY_FIRST] ? SJ_DAY_FIRST : SJ_MONTH_FIRST],
                        date.seconds, allows_earlier, time);
}

char *sj_program_read_time(const SjProgram *program, const char *given, SjTime *time)
{
    g_autofree char *text = g_strstrip(g_utf8_make_valid(given, -1));
    double units;
    char *fault = read_time(&program->info, text, true, &units);
    if (!fault && units < 0)
        return g_strdup_printf("%s is before the run's start", text);
    if (!fault)
        *time = sj_time_from_units(units);
    return fault;
}

SjValue sj_compile_cell(SjCompiler *compiler, SjSettingKind kind, const char *given, SjPlace place)
{
    double number;
    if (sj_number_parse(given, &number) && (kind == SJ_KIND_CELL || number >= 0))
        return number;
    g_autofree char *text = g_strstrip(g_strdup(given));
    if (kind == SJ_KIND_CELL) {
        /* Without a space or a colon it is a label, such as 3d. */
        bool is_span = strpbrk(text, " :") && sj_span_parse(text, compiler->scope.unit, &number);
        return is_span ? number : sj_texts_intern(compiler->scope.texts, text);
    }
    g_autofree char *fault =
        read_time(&compiler->program->info, text, compiler->allows_earlier, &number);
    compiler->has_clock_times |=
        strchr(text, ':') && sj_span_parse(text, compiler->scope.unit, &(double){});
    if (fault)
        sj_compiler_report(compiler, SJ_ERROR, "bad-value", place, "%s", fault);
    return fault ? 0 : number;
}

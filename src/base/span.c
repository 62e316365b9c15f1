/* Reads lengths of time. */
#include "base/date.h"

#include "base/scan.h"

/* A lone "m" is minutes only beside hours or seconds: by itself it may be metres or months. */
static bool take_unit(const char **at, bool has_company, SjTimeUnit *unit)
{
    if (!g_ascii_isalpha(**at))
        return false;
    static const struct {
        const char *word;
        SjTimeUnit unit;
    } others[] = {
        { "sec", SJ_UNIT_S }, { "secs", SJ_UNIT_S }, { "mins", SJ_UNIT_MIN },
        { "hr", SJ_UNIT_H },  { "hrs", SJ_UNIT_H },  { "wks", SJ_UNIT_WK },
    };
    for (*unit = 0; *unit < SJ_N_TIME_UNITS; ++*unit) {
        char singular[16];
        const char *plural = sj_time_unit_plural(*unit);
        g_strlcpy(singular, plural, strlen(plural));
        if (take_word(at, sj_time_unit_symbol(*unit)) || take_word(at, plural) ||
            take_word(at, singular))
            return true;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++) {
        *unit = others[i].unit;
        if (take_word(at, others[i].word))
            return true;
    }
    *unit = SJ_UNIT_MIN;
    return (has_company || (**at && (*at)[1])) && take_word(at, "m");
}

static bool take_amount(const char **at, double *amount)
{
    char *end = nullptr;
    if (!g_ascii_isdigit((*at)[**at == '.']))
        return false;
    *amount = g_ascii_strtod(*at, &end);
    if (end > *at + strspn(*at, "0123456789.eE+-"))
        return false;
    *at = end;
    return isfinite(*amount);
}

/* What follows the P of "P1DT2H30M". */
static bool parse_period(const char *at, SjTimeUnit unit, double *span)
{
    static const char letters[] = "WDTHMS";
    static const SjTimeUnit units[] = { SJ_UNIT_WK, SJ_UNIT_D,   SJ_N_TIME_UNITS,
                                        SJ_UNIT_H,  SJ_UNIT_MIN, SJ_UNIT_S };
    bool found = false;
    for (int i = 0; letters[i] && *at; i++) {
        const char *next = at;
        double amount;
        if (letters[i] == 'T') {
            if (!take_char(&at, "T"))
                return false;
        } else if (take_amount(&next, &amount) && *next == letters[i]) {
            *span += sj_time_unit_convert(amount, units[i], unit);
            at = next + 1;
            found = true;
        }
    }
    return found && !*at;
}

bool sj_span_parse(const char *text, SjTimeUnit unit, double *span)
{
    const char *at = text;
    *span = 0;
    take_all(&at, " ");
    if (*at == 'P')
        return parse_period(at + 1, unit, span);
    SjTimeUnit last = SJ_N_TIME_UNITS, written;
    do {
        double amount;
        if (last > SJ_UNIT_H && take_clock(&at, ":", &amount)) {
            *span += sj_time_unit_convert(amount, SJ_UNIT_S, unit);
            return !at[strspn(at, " ")];
        }
        if (!take_amount(&at, &amount))
            return false;
        take_all(&at, " ");
        if (!take_unit(&at, last != SJ_N_TIME_UNITS, &written) || written >= last)
            return false;
        *span += sj_time_unit_convert(amount, written, unit);
        last = written;
        take_all(&at, ", ");
    } while (*at);
    return isfinite(*span);
}

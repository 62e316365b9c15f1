/* Reads dates as people write them. */
#include "base/date.h"

#include "base/scan.h"

constexpr int FIRST_YEAR_OF_LAST_CENTURY = 69;

static const char *const months[] = { "January",   "February", "March",    "April",
                                      "May",       "June",     "July",     "August",
                                      "September", "October",  "November", "December" };

/* A name, or three or more of its first letters. Returns its place from 1, or 0. */
static int take_name(const char **at, const char *const *names, int count)
{
    gsize length = 0;
    while (g_ascii_isalpha((*at)[length]))
        length++;
    for (int i = 0; length >= 3 && i < count; i++) {
        if (g_ascii_strncasecmp(*at, names[i], length) == 0) {
            *at += length;
            return i + 1;
        }
    }
    return 0;
}

/* 0830 or 083000. */
static bool take_packed_clock(const char **at, double *seconds)
{
    int hours, minutes, whole;
    if (take_digits(at, 2, &hours) != 2 || take_digits(at, 2, &minutes) != 2 ||
        take_digits(at, 2, &whole) == 1 || minutes > 59 || whole > 59)
        return false;
    *seconds = hours * 3600 + minutes * 60 + whole + take_fraction(at);
    return true;
}

static bool take_zone(const char **at, SjDateReading *reading)
{
    take_all(at, " ");
    if (!**at)
        return true;
    reading->has_zone = true;
    if (!take_word(at, "Z") && !take_word(at, "UTC"))
        take_word(at, "GMT");
    int sign = **at == '-' ? -1 : 1, hours, minutes;
    if (take_char(at, "+-")) {
        if (!take_digits(at, 2, &hours))
            return false;
        take_char(at, ":");
        take_digits(at, 2, &minutes);
        reading->zone = sign * (hours * 60 + minutes);
    }
    return true;
}

static void offer(SjDateReading *reading, SjDateOrder order, int year, int month, int day)
{
    if (year < 1 || year > 9999 || month < 1 || month > 12 || day < 1 ||
        day > g_date_get_days_in_month((GDateMonth)month, (GDateYear)year))
        return;
    GDate date;
    g_date_clear(&date, 1);
    g_date_set_dmy(&date, (GDateDay)day, (GDateMonth)month, (GDateYear)year);
    reading->fits[order] = true;
    reading->midnight[order] =
        ((gint64)g_date_get_julian(&date) - SJ_EPOCH_DAY) * SJ_SECONDS_PER_DAY;
}

static void offer_both(SjDateReading *reading, int year, int month, int day)
{
    offer(reading, SJ_DAY_FIRST, year, month, day);
    reading->fits[SJ_MONTH_FIRST] = reading->fits[SJ_DAY_FIRST];
    reading->midnight[SJ_MONTH_FIRST] = reading->midnight[SJ_DAY_FIRST];
}

typedef struct {
    int number;
    int digits; /* 0 for the name of a month */
} Part;

static bool take_part(const char **at, Part *part)
{
    part->digits = take_digits(at, 8, &part->number);
    if (part->digits == 0)
        return (part->number = take_name(at, months, G_N_ELEMENTS(months))) != 0;
    if (g_ascii_islower(**at) && !take_word(at, "st") && !take_word(at, "nd") &&
        !take_word(at, "rd"))
        take_word(at, "th");
    return true;
}

static void take_day(const char **at, SjDateReading *reading)
{
    Part parts[3];
    if (!take_part(at, &parts[0]))
        return;
    int first = parts[0].number;
    if (parts[0].digits == 8) {
        if (**at == 'T')
            offer_both(reading, first / 10000, first / 100 % 100, first % 100);
        return;
    }
    char marks[2];
    for (int i = 0; i < 2; i++) {
        marks[i] = **at;
        take_char(at, "-/.,");
        take_all(at, " ");
        if (!take_part(at, &parts[i + 1]))
            return;
    }
    int second = parts[1].number, year = parts[2].number;
    bool is_named = parts[0].digits == 0 || parts[1].digits == 0;
    if (!is_named && (marks[0] != marks[1] || !strchr("-/.", marks[0])))
        return;
    if (parts[0].digits == 4 && parts[2].digits > 0) {
        offer_both(reading, first, second, parts[2].number);
        return;
    }
    if (parts[2].digits == 2)
        year += year < FIRST_YEAR_OF_LAST_CENTURY ? 2000 : 1900;
    else if (parts[2].digits != 4)
        return;
    if (parts[0].digits == 0) {
        offer_both(reading, year, first, parts[1].digits ? second : 0);
    } else if (is_named || marks[0] == '.') {
        offer_both(reading, year, second, first);
    } else if (marks[0] == '/' || parts[2].digits == 4) { /* 27-01-04 may begin with its year */
        offer(reading, SJ_DAY_FIRST, year, second, first);
        offer(reading, SJ_MONTH_FIRST, year, first, second);
    }
}

bool sj_date_read(const char *text, SjDateReading *reading)
{
    const char *at = text;
    *reading = (SjDateReading){};
    take_all(&at, " ");
    if (take_name(&at, sj_weekdays, G_N_ELEMENTS(sj_weekdays)))
        take_all(&at, "., ");
    take_day(&at, reading);
    if (!reading->fits[SJ_DAY_FIRST] && !reading->fits[SJ_MONTH_FIRST])
        return false;
    if (!at[strspn(at, " ")])
        return true;
    bool may_be_packed = *at == 'T';
    if (!take_char(&at, "Tt, "))
        return false;
    take_all(&at, " ");
    if (take_word(&at, "at"))
        take_all(&at, " ");
    return (take_clock(&at, ":.", &reading->seconds) ||
            (may_be_packed && take_packed_clock(&at, &reading->seconds))) &&
           reading->seconds <= SJ_SECONDS_PER_DAY && take_zone(&at, reading) &&
           !at[strspn(at, " ")];
}

bool sj_date_parse(const char *text, gint64 *moment)
{
    SjDateReading reading;
    if (!sj_date_read(text, &reading) || sj_date_is_ambiguous(&reading) || reading.has_zone ||
        reading.seconds != floor(reading.seconds))
        return false;
    *moment = reading.midnight[reading.fits[SJ_DAY_FIRST] ? SJ_DAY_FIRST : SJ_MONTH_FIRST] +
              (gint64)reading.seconds;
    return true;
}

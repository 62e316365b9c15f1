#include "base/date.h"

#include <math.h>
#include <string.h>

constexpr int LAST_DAY = 3652059; /* 9999-12-31 */

const char *const sj_weekdays[] = { "Monday", "Tuesday",  "Wednesday", "Thursday",
                                    "Friday", "Saturday", "Sunday" };

int sj_date_second_of_day(gint64 moment)
{
    return (int)((moment % SJ_SECONDS_PER_DAY + SJ_SECONDS_PER_DAY) % SJ_SECONDS_PER_DAY);
}

static gint64 day_number(gint64 moment)
{
    return (moment - sj_date_second_of_day(moment)) / SJ_SECONDS_PER_DAY + SJ_EPOCH_DAY;
}

int sj_date_weekday(gint64 moment)
{
    return (int)(((day_number(moment) - 1) % 7 + 7) % 7);
}

const char *sj_weekday_name(int weekday)
{
    return sj_weekdays[weekday];
}

const char *sj_date_format(char buffer[SJ_DATE_SIZE], gint64 moment, SjDateStyle style)
{
    gint64 day = day_number(moment);
    if (day < 1 || day > LAST_DAY) {
        g_strlcpy(buffer, "–", SJ_DATE_SIZE);
        return buffer;
    }
    GDate date;
    g_date_clear(&date, 1);
    g_date_set_julian(&date, (guint32)day);
    int second = sj_date_second_of_day(moment);
    g_snprintf(buffer, SJ_DATE_SIZE, "%04d-%02d-%02d %02d:%02d:%02d", g_date_get_year(&date),
               (int)g_date_get_month(&date), g_date_get_day(&date), second / 3600, second / 60 % 60,
               second % 60);
    if (style == SJ_DATE_DAY)
        *strchr(buffer, ' ') = '\0';
    else if (style == SJ_DATE_MINUTES || (style == SJ_DATE_BRIEF && second % 60 == 0))
        *strrchr(buffer, ':') = '\0';
    return buffer;
}

gint64 sj_date_after(gint64 start, double units, SjTimeUnit unit)
{
    /* Rounding must not show 08:20 as 08:19:59. */
    double seconds = floor(sj_time_unit_convert(units, unit, SJ_UNIT_S) + 5e-4);
    return start + (gint64)CLAMP(seconds, -1e15, 1e15);
}

/* Dates and times of day: civil time, with no zones and no daylight saving. A moment is a count of
 * seconds from 1970-01-01 00:00, in the years 1 to 9999. */
#pragma once

#include "base/clock.h"

constexpr int SJ_SECONDS_PER_DAY = 86400;
constexpr int SJ_EPOCH_DAY = 719163; /* 1970-01-01, where 0001-01-01 is 1 */
constexpr int SJ_DATE_SIZE = 32;

/* Reads a date with an optional time in whole seconds, such as "2027-01-04 08:00" or "4 Jan 2027".
 * One that could be two dates, or that names a zone, is refused. */
bool sj_date_parse(const char *text, gint64 *moment);

typedef enum { SJ_DAY_FIRST, SJ_MONTH_FIRST, SJ_N_DATE_ORDERS } SjDateOrder;

/* What a text can mean. Only one like 03/04/2026 depends on the order. */
typedef struct {
    bool fits[SJ_N_DATE_ORDERS];
    gint64 midnight[SJ_N_DATE_ORDERS];
    double seconds; /* since midnight */
    bool has_zone;
    int zone; /* minutes east of Greenwich; not applied */
} SjDateReading;

/* Reads the usual spellings, with English names of months. false if no order fits. */
bool sj_date_read(const char *text, SjDateReading *reading);

static inline bool sj_date_is_ambiguous(const SjDateReading *reading)
{
    return reading->fits[SJ_DAY_FIRST] && reading->fits[SJ_MONTH_FIRST] &&
           reading->midnight[SJ_DAY_FIRST] != reading->midnight[SJ_MONTH_FIRST];
}

typedef enum {
    SJ_DATE_DAY,     /* 2027-01-04 */
    SJ_DATE_MINUTES, /* 2027-01-04 08:00 */
    SJ_DATE_SECONDS, /* 2027-01-04 08:00:00 */
    SJ_DATE_BRIEF,   /* with seconds unless they are 0 */
} SjDateStyle;

/* Returns `buffer`, which holds a dash for a moment outside the years 1 to 9999. */
const char *sj_date_format(char buffer[SJ_DATE_SIZE], gint64 moment, SjDateStyle style);

/* The second within which falls a time that is `units` after `start`. */
gint64 sj_date_after(gint64 start, double units, SjTimeUnit unit);

/* 0 for Monday to 6 for Sunday. */
int sj_date_weekday(gint64 moment);
extern const char *const sj_weekdays[7];
const char *sj_weekday_name(int weekday); /* "Monday" */
int sj_date_second_of_day(gint64 moment);

/* Reads a length of time that says its own unit, and gives it in `unit`: "1.5 h", "2 hours",
 * "1h 30min", "PT1H30M", hours:minutes[:seconds], "1 day, 2:30:00" or "2:30 pm". */
bool sj_span_parse(const char *text, SjTimeUnit unit, double *span);

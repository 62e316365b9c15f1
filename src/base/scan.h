/* The steps that the readers of dates and of lengths of time share. */
#pragma once

#include <glib.h>
#include <math.h>
#include <string.h>

/* Each `take_` steps past what it reads, and stays where it is if that is not there. */

static inline bool take_char(const char **at, const char *among)
{
    if (!**at || !strchr(among, **at))
        return false;
    ++*at;
    return true;
}

static inline void take_all(const char **at, const char *among)
{
    while (take_char(at, among))
        ;
}

static inline bool take_word(const char **at, const char *word)
{
    if ((**at | ' ') != (*word | ' ')) /* the first letters, in either case */
        return false;
    gsize length = strlen(word);
    if (g_ascii_strncasecmp(*at, word, length) != 0 || g_ascii_isalpha((*at)[length]))
        return false;
    *at += length;
    return true;
}

/* Returns how many digits there were, at most `most`. */
static inline int take_digits(const char **at, int most, int *number)
{
    int count = 0;
    for (*number = 0; count < most && g_ascii_isdigit(**at); count++)
        *number = *number * 10 + *(*at)++ - '0';
    return count;
}

static inline double take_fraction(const char **at)
{
    int digits;
    if (!g_ascii_isdigit((*at)[**at != '\0']) || !take_char(at, ".,"))
        return 0;
    int count = take_digits(at, 9, &digits);
    take_all(at, "0123456789");
    return digits / pow(10, count);
}

/* Turns an hour that is followed by am or pm into one from 0 to 23, or into -1 if it is none. */
static inline bool take_half_of_day(const char **at, int *hours)
{
    const char *next = *at;
    take_all(&next, " ");
    if (!g_ascii_isalpha(*next))
        return false;
    bool is_morning = take_word(&next, "am") || take_word(&next, "a.m.");
    if (!is_morning && !take_word(&next, "pm") && !take_word(&next, "p.m."))
        return false;
    *hours = *hours < 1 || *hours > 12 ? -1 : *hours % 12 + (is_morning ? 0 : 12);
    *at = next;
    return true;
}

/* hours:minutes[:seconds] with one of `marks` for the colon, or an hour with am or pm. */
static inline bool take_clock(const char **from, const char *marks, double *seconds)
{
    const char *at = *from;
    int hours, minutes = 0, whole = 0;
    double fraction = 0;
    if (!take_digits(&at, 9, &hours))
        return false;
    const char mark[] = { *at, '\0' };
    bool has_minutes = take_char(&at, marks);
    if (has_minutes && take_digits(&at, 2, &minutes) != 2)
        return false;
    if (has_minutes && take_char(&at, mark)) {
        if (take_digits(&at, 2, &whole) != 2)
            return false;
        fraction = take_fraction(&at);
    }
    if ((!take_half_of_day(&at, &hours) && !has_minutes) || hours < 0 || minutes > 59 || whole > 59)
        return false;
    *seconds = hours * 3600.0 + minutes * 60 + whole + fraction;
    *from = at;
    return true;
}

/* A radix wheel of appointments, for a calendar (engine/calendar.h).
 *
 * An appointment lies at the level of the highest digit in which its time differs from `base`, in
 * the bucket of its own digit there. So equal times share a bucket, in the order they came. Where
 * the digits begin is adjusted now and then, so that one level's buckets hold a handful each. */
#pragma once

#include "base/arena.h"
#include "base/clock.h"

typedef struct {
    SjTime due;
    gpointer thing;
} SjAppointment;

/* Adds one to those in [first, last), which are in order, after its equals. */
static inline void sj_appointment_sort_in(const SjAppointment *first, SjAppointment *last,
                                          SjAppointment appointment)
{
    for (; last > first && last[-1].due > appointment.due; last--)
        *last = last[-1];
    *last = appointment;
}

constexpr int SJ_WHEEL_DIGITS = 256;
constexpr int SJ_WHEEL_LEVELS = 9;
constexpr int SJ_WHEEL_CHUNK = 512; /* bytes; a bucket is a list of chunks, each so aligned */

typedef struct {
    SjAppointment *next; /* nullptr if it is empty */
    SjTime earliest;
} SjBucket;

typedef struct {
    SjTime base; /* never after the clock */
    struct {
        guint8 shift;
        guint8 level;
    } digits[64]; /* by the highest bit that differs */
    guint64 used_words;
    guint64 used[SJ_WHEEL_LEVELS * SJ_WHEEL_DIGITS / 64];
    gpointer spare_chunks;
    gsize n_chunks;
    SjArena *arena;
    guint skew; /* bits that the lowest digit lacks */
    SjTime counted_from;
    gsize n_counted; /* appointments that have left since then */
    SjBucket buckets[SJ_WHEEL_LEVELS * SJ_WHEEL_DIGITS];
} SjWheel;

SjWheel *sj_wheel_new(void);
void sj_wheel_free(SjWheel *wheel);

void sj_wheel_extend(SjWheel *wheel, SjBucket *bucket, SjTime due, gpointer thing);

static inline void sj_wheel_add(SjWheel *wheel, SjTime due, gpointer thing)
{
    gsize bit = 63 ^ (gsize)__builtin_clzll((guint64)(due ^ wheel->base) | 1);
    SjBucket *bucket = &wheel->buckets[(gsize)wheel->digits[bit].level * SJ_WHEEL_DIGITS +
                                       (guint8)(due >> wheel->digits[bit].shift)];
    SjAppointment *place = bucket->next;
    if (SJ_UNLIKELY((guintptr)place % SJ_WHEEL_CHUNK == 0)) {
        sj_wheel_extend(wheel, bucket, due, thing);
        return;
    }
    *place = (SjAppointment){ due, thing };
    bucket->next = place + 1;
    bucket->earliest = MIN(bucket->earliest, due);
}

/* SJ_NEVER, or nullptr, if it is empty. */
SjTime sj_wheel_next(const SjWheel *wheel);
gpointer sj_wheel_peek(const SjWheel *wheel);

/* How many sj_wheel_take() would give; 0 if there are none, or they have to be split first. */
gsize sj_wheel_ripe(const SjWheel *wheel);

/* Makes the earliest ripe, once their time has come. */
void sj_wheel_split(SjWheel *wheel);

/* Writes the ripe ones in order. Returns a time after which all the rest are due. */
SjTime sj_wheel_take(SjWheel *wheel, SjAppointment *sorted);

void sj_wheel_list(const SjWheel *wheel, GPtrArray *things);

/* A series of numbers, with its count, mean, extremes and standard deviation. */
#pragma once

#include "base/likely.h"

#include <glib.h>

/* Hears of every number of a series. */
typedef struct SjListener SjListener;
struct SjListener {
    void (*hear)(SjListener *listener, double value, const double *attributes);
    SjListener *next; /* to whom it passes them on, or nullptr */
};

/* All zeros is an empty one. The sums are of differences from the first value, which keeps the
 * deviation accurate when it is small beside the mean, and costs no division. */
typedef struct {
    gint64 count;
    double first;
    double sum;
    double squares;
    double min;
    double max;
    double
        ceiling; /* `max`; or minus infinity with a listener, so that every number is attended to */
    SjListener *listener;
} SjObservation;

static inline void sj_observation_sum(SjObservation *observation, double value)
{
    double difference = value - observation->first;
    observation->count++;
    observation->sum += difference;
    observation->squares += difference * difference;
}

[[gnu::cold]] void sj_observation_attend(SjObservation *observation, double value,
                                         const double *attributes);

/* `attributes` are those of the item that the value is about, for the listener; or nullptr. */
static inline void sj_observe(SjObservation *observation, double value, const double *attributes)
{
    if (SJ_LIKELY(value >= observation->min && observation->ceiling >= value))
        sj_observation_sum(observation, value);
    else
        sj_observation_attend(observation, value, attributes);
}

void sj_observation_listen(SjObservation *observation, SjListener *listener);

/* Forgets the numbers and keeps the listener. */
void sj_observation_restart(SjObservation *observation);

/* NaN where there is too little data. */
double sj_observation_mean(const SjObservation *observation);
double sj_observation_sd(const SjObservation *observation);

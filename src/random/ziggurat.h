/* Standard exponential and normal variates by Marsaglia and Tsang's ziggurat. The tables are ready
 * once any stream has been initialised. */
#pragma once

#include "random/stream.h"

/* For each layer, the width of one step of 53 bits, and how many steps lie in its core. */
typedef struct {
    double steps[256];
    gint64 cores[256];
} SjZiggurat;

extern SjZiggurat sj_exponential_layers;

constexpr double SJ_EXPONENTIAL_CORE_BELOW = 8; /* every variate of a core is less than this */

/* Mean 1: nearly always the first function's, if it returns true; else the second's. */
[[gnu::always_inline]] static inline bool sj_exponential_in_core(guint64 bits, double *x)
{
    gint64 count = (gint64)(bits >> 11);
    *x = (double)count * sj_exponential_layers.steps[(guint8)bits];
    return count < sj_exponential_layers.cores[(guint8)bits];
}

[[gnu::cold]] double sj_exponential_outside_core(SjStream *stream, guint64 bits);

static inline double sj_standard_exponential(SjStream *stream)
{
    guint64 bits = sj_stream_bits(stream);
    double x;
    return SJ_LIKELY(sj_exponential_in_core(bits, &x)) ? x
                                                       : sj_exponential_outside_core(stream, bits);
}

/* Mean 0, standard deviation 1. */
double sj_standard_normal(SjStream *stream);

/* Fills the tables, the first time that any thread calls it. */
void sj_ziggurat_prepare(void);

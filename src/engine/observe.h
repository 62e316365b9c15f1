/* Making an observation about an item. A report may break it down by an attribute, as that was when
 * the item left the block, so the last argument of sj_observe() is:
 *
 *     item->attributes             while the block holds the item;
 *     sj_attributes_before_try()   for a sender, called before it offers the item;
 *     sj_attributes_at_step()      in `taken`;
 *     nullptr                         if the value is not about an item. */
#pragma once

#include "engine/item.h"

/* Times are observed in ticks. */
static inline double sj_observed_in_units(const SjResultSpec *spec, double value)
{
    return spec->measure == SJ_MEASURE_TIME ? value / SJ_TICKS_PER_UNIT : value;
}

/* The listener of an observation that has reports, or is tapped. */
typedef struct {
    SjListener listener;
    const guint *read; /* the attributes that it reads */
    guint n_read;
    SjValue *kept; /* has room for each of those at its index */
} SjReporter;

const SjValue *sj_reporter_keep(SjReporter *reporter, const SjItem *item);
const SjValue *sj_reporter_recall(SjReporter *reporter, const SjRun *run, const SjItem *item,
                                  const SjStep *step);

/* What both return is good for this observation alone, until either is next called for it. */
static inline const SjValue *sj_attributes_before_try(const SjObservation *observation,
                                                      const SjItem *item)
{
    if (SJ_LIKELY(!observation->listener))
        return nullptr;
    return sj_reporter_keep((SjReporter *)observation->listener, item);
}

static inline const SjValue *sj_attributes_at_step(const SjObservation *observation,
                                                   const SjRun *run, const SjItem *item,
                                                   const SjStep *step)
{
    if (SJ_LIKELY(!observation->listener))
        return nullptr;
    return sj_reporter_recall((SjReporter *)observation->listener, run, item, step);
}

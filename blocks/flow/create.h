/* Shared by create.c, which has its behaviour, and create-type.c, which has its descriptor. */
#pragma once

#include "blocks/flow/arrivals.h"
#include "blocks/flow/rates.h"

enum {
    MODE,
    INTERVAL,
    FIRST,
    DATA_FILE,
    TIME_COLUMN,
    PER,
    PERIOD,
    ORIGIN,
    RATE_FILE,
    QUANTITY,
    LIMIT,
    WHEN_BLOCKED
};
enum { ROWS, RATES };
enum { TIMED, ON_DEMAND };
enum { WAIT, LOSE };

typedef struct {
    SjNode node;
    alignas(SJ_CACHE_LINE) SjDuration interval;
    gint64 created;
    gint64 limit;

    const SjArrivalList *list; /* nullptr unless the arrivals are listed */
    const SjRates *rates;      /* nullptr unless they have rates */
    const SjSetting *quantity;
    SjItemList inside;
    bool loses;
    bool on_demand;
    bool is_plain; /* one item at each interval, which waits if it is refused */
    guint n_arrivals;
    SjTime next_arrival; /* while one that loses items has several to offer */
    gint64 lost;
    SjHeadcount length;
    SjItem *unborn; /* on demand: it keeps the draws made for the item to come */
    SjWaiter waiter;
    SjRatePlace rate_place;
} SjCreate;

extern const SjBehaviour sj_create_behaviour;

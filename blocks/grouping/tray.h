/* What the grouping blocks have in common: they take items in, and in time lay items on a tray,
 * from which these leave in order. */
#pragma once

#include "engine/behaviour.h"

/* What the state of each begins with. */
typedef struct {
    SjNode node;
    SjLevel length;        /* the items inside, those on trays included */
    SjObservation blocked; /* how long each lay on a tray */
    gint64 n_ready;        /* on trays */
} SjGrouper;

typedef struct SjTray SjTray;
struct SjTray {
    SjItemList items; /* each one's side note is its output, and `entered` when it was laid here */
    gint64 count;
    SjWaiter waiter;
    void (*left)(SjTray *tray, SjRun *run); /* after each has left */
};

static inline void sj_grouper_count(SjGrouper *grouper, SjRun *run, gint64 change)
{
    sj_level_add(&grouper->length, sj_now(run), (double)change);
}

void sj_grouper_view(const SjNode *node, const SjRun *run, SjBlockView *view);

void sj_tray_init(SjTray *tray, SjGrouper *grouper, void (*left)(SjTray *tray, SjRun *run));

/* The item, which is counted in `length`, is offered from Current Events after those before it. */
void sj_tray_add(SjTray *tray, SjRun *run, SjItem *item, guint output);

/* See engine/inquiry.h. The second is for a tray that is not empty. */
void sj_tray_list_waits(const SjTray *tray, SjInquiry *inquiry);
void sj_tray_explain_refusal(const SjTray *tray, SjInquiry *inquiry, SjReply *reply);

/* A block with one tray, which refuses items while any lie on it. */
typedef struct {
    SjGrouper grouper;
    SjTray tray;
} SjStation;

void sj_station_start(SjNode *node, SjRun *run);
void sj_station_list_items(SjNode *node, GPtrArray *items);
void sj_station_explain(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply);

static inline void sj_station_send(SjStation *station, SjRun *run, SjItem *item, guint output)
{
    station->grouper.node.room.room = 0;
    sj_tray_add(&station->tray, run, item, output);
}

#define SJ_LENGTH_RESULT(help, is_headline)                                                        \
    { "length",                                                                                    \
      "Inside",                                                                                    \
      SJ_LEVEL,                                                                                    \
      SJ_MEASURE_ITEMS,                                                                            \
      help,                                                                                        \
      offsetof(SjGrouper, length),                                                                 \
      .headline = (is_headline) }

#define SJ_BLOCKED_RESULT                                                                          \
    { "blocked_time",                                                                              \
      "Time blocked",                                                                              \
      SJ_OBSERVATION,                                                                              \
      SJ_MEASURE_TIME,                                                                             \
      "From being ready to leave until leaving.",                                                  \
      offsetof(SjGrouper, blocked) }

/* Collecting sets of items from several inputs, so many from each: what `match` and `assemble` have
 * in common. The oldest item of a set at the first input says how many each input must give. */
#pragma once

#include "blocks/grouping/groups.h"
#include "blocks/grouping/tray.h"

/* The columns of the block's first table, which has a row for each input. */
enum { SJ_PART_QUANTITY, SJ_PART_CAPACITY, SJ_PART_MATCH };

#define SJ_PART_QUANTITY_COLUMN                                                                    \
    { "quantity",    "Quantity",                                                                   \
      SJ_KIND_COUNT, SJ_SETTING_ITEM | SJ_SETTING_FORESEEN,                                        \
      "1",           "How many this input gives to a set; item is the one at the first input." }

#define SJ_PART_MATCH_COLUMN                                                                       \
    {                                                                                              \
        "match",                                                                                   \
        "Match by",                                                                                \
        SJ_KIND_VALUE,                                                                             \
        SJ_SETTING_ITEM | SJ_SETTING_ADVANCED,                                                     \
        nullptr,                                                                                   \
        "Instead of the block's, if this input's items call the value something else.",            \
        "match"                                                                                    \
    }

typedef struct {
    const SjSetting *quantity;
    const SjSetting *capacity; /* nullptr: enough for one set, or with `match` unlimited */
    const SjSetting *match;    /* or nullptr */
} SjCollectorPart;

typedef struct {
    SjCollectorPart part;
    SjWaitList room;
    gint64 capacity;
    gint64 inside;
    gint64 *quantities; /* a column of the sets, unless they all want... */
    gint64 quantity;    /* ...this many from here */
} SjInlet;

/* What one input gives to a set that is complete. */
typedef struct {
    SjItemList items;
    gint64 count;
} SjPile;

typedef struct SjCollector SjCollector;
struct SjCollector {
    SjGrouper grouper;
    /* A pile for each input. A set's quantities are known while its first pile has any items. */
    SjGroups sets;
    SjInlet *inlets;
    SjTray *trays;
    guint n_trays;
    /* Lays on the trays a set that is complete: a pile for each input. */
    void (*release)(SjCollector *collector, SjRun *run, SjPile *piles);
    SjPile *released;
    SjObservation wait;
    gint64 completed;
};

/* How many more a set wants at an input; not above 0 if it has enough. */
static inline gint64 sj_collector_lack(const SjCollector *collector, SjRow set, guint input)
{
    const SjInlet *inlet = &collector->inlets[input];
    return (inlet->quantities ? inlet->quantities[set] : inlet->quantity) -
           sj_pile_count(&collector->sets, set, input);
}

/* Sets `prepared`. `own` is from the block's settings: all of the part if there are no rows, and
 * else the `match` of the rows that have none. */
void sj_collector_prepare(SjCompiler *compiler, SjPlan *plan, SjCollectorPart own);
void sj_collector_start(SjCollector *collector, SjRun *run, guint n_trays,
                        void (*left)(SjTray *tray, SjRun *run));
/* Items keep their places at an input until the block says that they have left. */
void sj_collector_vacate(SjCollector *collector, SjRun *run, guint input, gint64 count);

void sj_collector_clear(SjNode *node);
int sj_collector_wants(SjNode *node, SjRun *run, SjItem *item);
void sj_collector_list_items(SjNode *node, GPtrArray *items);
void sj_collector_explain(SjInquiry *inquiry, SjRun *run, const SjQuestion *question,
                          SjReply *reply);

#define SJ_COLLECTOR_RESULTS(length_help)                                                          \
    SJ_LENGTH_RESULT(length_help, true),                                                           \
        { "wait",                                                                                  \
          "Waiting time",                                                                          \
          SJ_OBSERVATION,                                                                          \
          SJ_MEASURE_TIME,                                                                         \
          "From an item's entry until its set is complete.",                                       \
          offsetof(SjCollector, wait),                                                             \
          .headline = true },                                                                      \
        SJ_BLOCKED_RESULT
bool sj_collector_backlog(const SjNode *node, SjTime time, SjBacklog *backlog);

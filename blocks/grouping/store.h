/* A store, and what an order block asks of it. */
#pragma once

#include "blocks/grouping/shelves.h"
#include "blocks/grouping/tray.h"

enum { SJ_STORE_CAPACITY, SJ_STORE_MATCH, SJ_STORE_ORDER, SJ_STORE_KEY };
enum { SJ_STORE_FIFO, SJ_STORE_LIFO, SJ_STORE_BY_KEY };

typedef struct {
    SjGrouper grouper;
    SjTray tray;
    SjShelves shelves;
    GQueue back_orders; /* for any value, the oldest first */
    GHashTable *debts;  /* the others, by their value; or nullptr */
    SjSlab spare_debts;
    SjLevel stock;
    SjLevel owed;
    SjObservation wait;
    SjObservation back_order_wait;
    gint64 orders;
    gint64 filled;
    gint64 ordered;
    gint64 dropped;
    double asked; /* these two are items, since the warm-up */
    double supplied;
} SjStore;

extern const SjBehaviour sj_store_behaviour;

/* What is the same for all the orders of one block. */
typedef struct {
    const SjNode *node;
    const SjSetting *where;     /* for the sleeping item; or nullptr */
    const SjTable *assignments; /* to attributes of the items that are ordered */
    bool backs_up;              /* what is not there is owed, not dropped */
    SjValue *saved;             /* has room for a value for each assignment */
    SjSlab spare_back_orders;
} SjOrderer;

typedef struct {
    SjOrderer *orderer;
    gint64 quantity;       /* SJ_UNLIMITED is all that there are */
    SjValue match;         /* or SJ_ABSENT for any */
    const SjValue *values; /* one for each assignment */
} SjOrder;

/* Outside a try, or in `taken`. The items leave from Current Events. */
void sj_store_order(SjNode *node, SjRun *run, SjOrder order);

/* Items that are done with a block but have not left it. Each is tried, since each may be
 * bound elsewhere. */
#pragma once

#include "engine/behaviour.h"

/* Calls sj_try(), and counts the item out of the block if it moves. */
typedef bool (*SjSend)(SjNode *node, SjRun *run, guint output, SjItem *item);

/* All zeros is empty. */
typedef struct {
    GQueue parcels;
    SjSlab spare_parcels;
    SjSlab spare_pages;
    bool ready_from_entry; /* its items count as ready to leave since they entered the block */
    bool is_neutral;       /* no output means that an item is finished or displaced */
} SjOutbox;

/* Takes an item whose sj_try() has just been refused, and ends that move. */
void sj_outbox_keep(SjOutbox *outbox, SjRun *run, SjItem *item, guint output, SjSend send);

/* Takes an item that is to be offered from Current Events. It leaves the item's `seat` alone. */
void sj_outbox_add(SjOutbox *outbox, SjRun *run, SjItem *item, guint output, SjSend send);

/* Takes back one that sj_outbox_add() took. */
void sj_outbox_withdraw(SjOutbox *outbox, SjRun *run, const SjItem *item);

void sj_outbox_list_items(const SjOutbox *outbox, GPtrArray *items);
void sj_outbox_mark_items(const SjOutbox *outbox, SjItemMarks *marks);

/* See engine/inquiry.h. The second leads to the items for one output, and returns the latest time
 * at which one became ready. */
void sj_outbox_list_waits(const SjOutbox *outbox, SjInquiry *inquiry);
SjTime sj_outbox_lead(const SjOutbox *outbox, SjInquiry *inquiry, guint output, SjTelling telling);

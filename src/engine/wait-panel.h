/* A panel is a row of wait lists, in a range of which a sender can wait at the cost of waiting in
 * one. The sender stands on the panel, and the panel keeps a lookout in each list. Nothing looks at
 * a list's waiters before it is woken, so only then do those who stand on it take their places in
 * it, just as if they had been there all along. */
#pragma once

#include "engine/wait.h"

typedef struct SjWaitPanel SjWaitPanel;

SjWaitPanel *sj_wait_panel_new(SjRun *run, const SjNode *owner);

/* It may be nullptr. */
void sj_wait_panel_clear(SjWaitPanel *panel);

/* Appends the list unless the panel has it. Returns how many it then has. */
guint sj_wait_panel_add(SjWaitPanel *panel, SjWaitList *list);

/* During a try: names the lists from `from` and below `end` as reasons. Each must have no room,
 * or be one that always has. */
void sj_wait_panel_name(SjWaitPanel *panel, guint from, guint end, bool refused);

/* For the engine itself. */

typedef struct {
    guint from;
    guint end;
} SjSeats;

/* Of a wait whose list is of the kind SJ_LIST_PANEL. */
SjSeats sj_stand_range(const SjWait *stand);
SjWaitList *sj_stand_list(const SjWait *stand, guint seat);

/* What a waiter that is being registered has come to stand on. */
typedef struct {
    SjRun *run;
    SjWaiter *waiter;
    guint64 mark;
    const SjWaitPanel *panel; /* it stands on one at most */
    SjSeats ranges[8];
    guint n_ranges;
    bool has_overlapped;
} SjStands;

/* Makes it wait on a reason that has a list, or a range of them. */
void sj_stands_add(SjStands *stands, const SjReason *reason);

/* Following waits to their root causes. Nothing here changes the run. */
#pragma once

#include "engine/cause.h"
#include "engine/run.h"

typedef struct SjInquiry SjInquiry;

/* It remembers its answers, so call sj_inquiry_forget() whenever the run has gone on. */
SjInquiry *sj_inquiry_new(SjRun *run);
void sj_inquiry_forget(SjInquiry *inquiry);
void sj_inquiry_free(SjInquiry *inquiry);

/* For words: the clock has gone on to `time` since the run's latest event. */
void sj_inquiry_set_clock(SjInquiry *inquiry, SjTime time);

/* false in the middle of a move, and once the run has failed. */
bool sj_run_can_be_asked(const SjRun *run);

/* An item waits unless it is being worked on. Those of a block fall into groups, each of which
 * waits for one reason. */
typedef struct {
    gint64 count;
    SjCause cause;
} SjWaitGroup;

guint sj_inquiry_count_groups(SjInquiry *inquiry, guint block);
SjWaitGroup sj_inquiry_group(SjInquiry *inquiry, guint block, guint group);

typedef struct {
    guint block;
    char *words;       /* "'drill' is full" */
    const char *joint; /* to the next: " because "; "" for the last */
} SjClause;

typedef struct {
    guint64 item;
    gint64 count; /* of the items that it stands for */
    SjCause cause;
    GArray *clauses; /* SjClause */
} SjChain;

SjChain *sj_inquiry_chain(SjInquiry *inquiry, guint block, guint group);
/* For one item, or for the batch that it is in; nullptr unless it is in the model. The chain of an
 * item that is being worked on says so, and has no cause. */
SjChain *sj_inquiry_item_chain(SjInquiry *inquiry, guint64 number);
/* Whether a group's chain comes to a block that is true in `through`. */
bool sj_inquiry_passes(SjInquiry *inquiry, guint block, guint group, const bool *through);

/* Free these. */
char *sj_chain_text(const SjChain *chain);
char *sj_chain_line(const SjChain *chain, guint clause); /* the same, a clause to a line */
char *sj_chain_others(const SjChain *chain); /* "3 more items wait likewise.", or nullptr */

void sj_chain_free(SjChain *chain);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SjInquiry, sj_inquiry_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SjChain, sj_chain_free)

/* How blocks say why items wait. Explanations, the breakdown of waiting time and the search for
 * deadlocks all read the same answers.
 *
 * An answer to a question is a few words, perhaps a root cause, and *leads*: the questions on which
 * it depends. A chain takes the first lead that comes to a root cause, and else ends in the
 * answer's own. For deadlocks, a wait can end if it has `hope`, or if leads that weigh `wanted` in
 * all can. An answer that is in doubt has hope. Answering changes nothing in the run. A root cause
 * may depend only on the answering block, on those that its settings name, and on what it leads to
 * (engine/staleness.h). */
#pragma once

#include "engine/cause.h"
#include "engine/wait.h"

typedef struct SjInquiry SjInquiry;
typedef struct SjQuestion SjQuestion;

typedef struct {
    SjCauseKind cause;
    bool hope;       /* it may end of its own accord */
    bool in_order;   /* for SJ_ASK_WAITS: no item that comes later can leave before these */
    bool is_idle;    /* it depends only on whether items come or go somewhere */
    bool is_remote;  /* it is only another way out of a wait, so no circle runs through it */
    bool is_process; /* it is the wait of a process that has no item */
    gint64 wanted;   /* 1 unless it is changed */
    SjTime since;    /* when this came to be so, if that is known */
} SjReply;

typedef void (*SjAnswer)(SjInquiry *inquiry, SjRun *run, const SjQuestion *question,
                         SjReply *reply);

/* What SjBehaviour.explain is asked. */
typedef enum : guint8 {
    SJ_ASK_WAITS,   /* which items wait here? Call sj_waiting() for each group. */
    SJ_ASK_REFUSAL, /* why does `subject`, one of the block's wait lists, hold `item` back? */
    SJ_ASK_VALUE,   /* of a value block: what keeps its outputs as they are? */
    SJ_ASK_BOUND,   /* of a calendar: if it knows its greatest value, it calls sj_value_at_most() */
    SJ_ASK_AT_END,  /* of a value block: has it anything to warn of, now that the run is over? */
    /* Of a script, which also answers SJ_ASK_VALUE: */
    SJ_ASK_HOLD,      /* can `subject`, an SjHold of no item's, be given back? */
    SJ_ASK_RECALL,    /* can it take back any item that it has sent, or that item's units? */
    SJ_ASK_PROCESSES, /* lead to each answer that `is_process` */
} SjTopic;

struct SjQuestion {
    SjAnswer answer;
    SjNode *node;
    gconstpointer subject;
    const SjItem *item;
    SjTopic topic;
};

/* A group is `count` items that wait for the same reason; the question's item is the first. If it
 * returns true, call sj_waiting_member() for each, with the time since when it has waited. */
bool sj_waiting(SjInquiry *inquiry, SjQuestion question, gint64 count);
void sj_waiting_member(SjInquiry *inquiry, const SjItem *item, SjTime since);
/* Both, for all of a list that `waiter` offers in order. */
void sj_waiting_in_list(SjInquiry *inquiry, const SjWaiter *waiter, const SjItem *first,
                        gint64 count);
SjQuestion sj_list_question(const SjWaiter *waiter, const SjItem *first); /* of that group */

typedef enum : bool { SJ_ASIDE, SJ_TOLD } SjTelling; /* a chain follows only those that are told */

void sj_lead(SjInquiry *inquiry, SjQuestion question, SjTelling telling);
void sj_lead_weighing(SjInquiry *inquiry, SjQuestion question, gint64 weight, SjTelling telling);
/* Aside, to a script's answer. Returns false for any other block. */
bool sj_lead_to_script(SjInquiry *inquiry, const SjNode *node, SjTopic topic, gconstpointer subject,
                       gint64 weight);
/* To the groups of a block. */
void sj_lead_to_waits(SjInquiry *inquiry, SjNode *node, SjTelling telling);
/* To all that a sender waits on, from the answer for the `item` that it offers. */
void sj_lead_from_waiter(SjInquiry *inquiry, const SjWaiter *waiter, const SjItem *item);
/* Whether the block that it leads to refuses every item. */
static inline bool sj_waiter_is_barred(const SjWaiter *waiter)
{
    return waiter->ahead && waiter->ahead->absolute && waiter->ahead->room <= 0;
}

/* To the values that a live setting reads just now. `item` may be nullptr. */
void sj_lead_to_setting(SjInquiry *inquiry, const SjSetting *setting, const SjItem *item,
                        SjTelling telling);
/* To all that the block's live settings may read, whatever the item. */
void sj_lead_to_all_reads(SjInquiry *inquiry, const SjNode *node);
/* To whether more items can reach an input. */
void sj_lead_to_supply(SjInquiry *inquiry, SjNode *node, guint input);
/* To whether an item can get into a block, or through it. */
void sj_lead_to_entry(SjInquiry *inquiry, SjNode *node);
/* To the wait of an item that holds something, which weighs `weight`. It must be waiting. */
void sj_lead_to_holder(SjInquiry *inquiry, const SjItem *item, gint64 weight, SjTelling telling);
bool sj_item_waits(SjInquiry *inquiry, const SjItem *item);

/* The most that a capacity, whose greatest value so far is `seen`, may come to. */
gint64 sj_capacity_bound(SjInquiry *inquiry, const SjSetting *capacity, gint64 seen);
void sj_value_at_most(SjInquiry *inquiry, double most);

/* Whether nothing is pending anywhere, so that no wait can end. */
bool sj_inquiry_is_still(const SjInquiry *inquiry);
bool sj_inquiry_found_deadlock(const SjInquiry *inquiry);

/* Words. They are wanted only for the answers in a chain that somebody reads. */

typedef struct {
    GString *text;
    const SjItem *item; /* the one of the group that is being asked about */
    const char *joint;  /* to the next clause; "; " unless it is changed */
    bool is_last;
} SjWords;

SjWords *sj_words(SjInquiry *inquiry); /* or nullptr */
void sj_say(SjWords *words, const char *format, ...) G_GNUC_PRINTF(2, 3);
void sj_say_moment(SjWords *words, const SjRun *run, const char *before, SjTime time);
/* "item 12 waits in 'line', behind item 9," and "because" to follow. */
void sj_say_waits(SjWords *words, const SjRun *run, const SjItem *first);
/* What a live setting reads, and until when, to follow words such as "'door' is closed". */
void sj_say_setting(SjWords *words, SjRun *run, const SjSetting *setting, const SjItem *item);
/* The same for a condition that has refused an item, which may have been changed on its way there.
 */
void sj_say_condition(SjWords *words, SjRun *run, const SjSetting *setting, const SjItem *item);

#define SJ_ITEM_FORMAT "item %" G_GUINT64_FORMAT

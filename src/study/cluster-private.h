/* The letters between rank 0 and the others. */
#pragma once

#include "study/cluster.h"
#include "study/outcome.h"

typedef enum {
    SJ_LETTER_BATCH, /* to be run, and answered by one of the last two */
    SJ_LETTER_DROP,  /* those before it no longer matter, though they are still answered */
    SJ_LETTER_END,
    SJ_LETTER_OUTCOMES,
    SJ_LETTER_FAULT,
} SjLetterTag;

/* A recipe's digest, the recipe unless it was sent before, and the first replication and count. */
#define SJ_BATCH_TYPE "(smvuu)"
#define SJ_OUTCOMES_TYPE "ay" /* packed, one after another */

/* `content` is floating. */
void sj_letter_send(const SjTransport *transport, int rank, SjLetterTag tag, GVariant *content);
GVariant *sj_letter_open(SjLetter *letter, const char *type); /* and lets go of its bytes */

/* Waiting in MPI would keep a core busy, and each waking takes the core from a replication. So a
 * rank sleeps for a part of the time until a letter is due, or since it was. In microseconds. */
gint64 sj_nap_length(gint64 due, gint64 now);
void sj_nap(const SjTransport *transport, gint64 length);

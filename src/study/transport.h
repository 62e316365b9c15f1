/* How the processes of a cluster talk. Messages between two ranks arrive in the order sent. Call
 * the functions from one thread at a time; a fault in any of them ends all the processes. */
#pragma once

#include <glib.h>

typedef struct {
    int rank;
    int tag;
    GBytes *bytes;
} SjLetter;

typedef struct {
    void (*join)(int *rank, int *n_ranks);
    /* Whether all ranks give the same number. All must call it. */
    bool (*agree)(guint64 number);
    /* Takes over the bytes. The letter goes on its way during later calls. */
    void (*send)(SjLetter letter);
    bool (*receive)(SjLetter *letter); /* false if none has come */
    bool (*has_come)(int tag);
    bool (*is_moving)(void); /* a letter is on its way, and needs those calls */
    void (*leave)(void);
} SjTransport;

#define SJ_TRANSPORT_SYMBOL "sj_mpi_transport"

/* The module sojourn-mpi.so, which is loaded only under mpirun or srun, so that no other start pays
 * for MPI's libraries. MPI waits by spinning, and a long letter needs both of its ends, so nothing
 * here waits for one. */
#include "study/transport.h"

#include <mpi.h>
#include <stdio.h>

typedef struct {
    MPI_Request request;
    SjLetter letter;
} Passage;

static GQueue outgoing, incoming; /* of Passage, oldest first */

/* Open MPI would end the process, with the advice to build it again. */
static void advise_on_slurm(void)
{
#ifdef OPEN_MPI
    if (g_getenv("SLURM_STEP_NUM_TASKS") && !g_getenv("PMIX_RANK") &&
        g_strcmp0(g_getenv("SLURM_PROCID"), "0") == 0)
        (void)fputs("sojourn: srun has given the tasks no PMIx, by which they find each other; "
                    "if Open MPI now fails, use srun --mpi=pmix\n",
                    stderr);
#endif
}

static void join(int *rank, int *n_ranks)
{
    int provided;
    advise_on_slurm();
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, rank);
    MPI_Comm_size(MPI_COMM_WORLD, n_ranks);
}

static bool is_over(MPI_Request *request)
{
    int has_ended;
    MPI_Test(request, &has_ended, MPI_STATUS_IGNORE);
    return has_ended;
}

static bool agree(guint64 number)
{
    guint64 own[] = { number, ~number }, common[2];
    MPI_Allreduce(own, common, 2, MPI_UINT64_T, MPI_BAND, MPI_COMM_WORLD);
    return common[0] == ~common[1];
}

static void forget_sent(void)
{
    for (Passage *oldest; (oldest = g_queue_peek_head(&outgoing)) && is_over(&oldest->request);) {
        g_bytes_unref(oldest->letter.bytes);
        g_free(g_queue_pop_head(&outgoing));
    }
}

static Passage *begin_passage(GQueue *queue, SjLetter letter)
{
    Passage *passage = g_new(Passage, 1);
    passage->letter = letter;
    g_queue_push_tail(queue, passage);
    return passage;
}

static void send_letter(SjLetter letter)
{
    gsize size;
    gconstpointer data = g_bytes_get_data(letter.bytes, &size);
    g_assert(size <= G_MAXINT);
    MPI_Isend(data, (int)size, MPI_BYTE, letter.rank, letter.tag, MPI_COMM_WORLD,
              &begin_passage(&outgoing, letter)->request);
    forget_sent();
}

static bool begin_receiving(void)
{
    int has_one, size;
    MPI_Status status;
    MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &has_one, &status);
    if (!has_one)
        return false;
    MPI_Get_count(&status, MPI_BYTE, &size);
    gpointer data = g_malloc((gsize)size);
    SjLetter letter = { status.MPI_SOURCE, status.MPI_TAG, g_bytes_new_take(data, (gsize)size) };
    MPI_Irecv(data, size, MPI_BYTE, letter.rank, letter.tag, MPI_COMM_WORLD,
              &begin_passage(&incoming, letter)->request);
    return true;
}

/* A probe that finds nothing looks at the network only afterwards, so it takes two to be sure. */
static void move_letters(void)
{
    forget_sent();
    for (int misses = 0; misses < 2;)
        misses += !begin_receiving();
}

static bool is_first_from_its_rank(const GList *link)
{
    for (const GList *before = link->prev; before; before = before->prev) {
        if (((Passage *)before->data)->letter.rank == ((Passage *)link->data)->letter.rank)
            return false;
    }
    return true;
}

static bool receive(SjLetter *letter)
{
    move_letters();
    for (GList *link = incoming.head; link; link = link->next) {
        Passage *passage = link->data;
        if (is_over(&passage->request) && is_first_from_its_rank(link)) {
            *letter = passage->letter;
            g_queue_delete_link(&incoming, link);
            g_free(passage);
            return true;
        }
    }
    return false;
}

static bool has_come(int tag)
{
    move_letters();
    for (const GList *link = incoming.head; link; link = link->next) {
        if (((Passage *)link->data)->letter.tag == tag)
            return true;
    }
    return false;
}

static bool is_moving(void)
{
    return outgoing.length + incoming.length > 0;
}

static void leave(void)
{
    while (outgoing.length > 0)
        forget_sent();
    MPI_Finalize();
}

const SjTransport sj_mpi_transport = {
    join, agree, send_letter, receive, has_come, is_moving, leave
};

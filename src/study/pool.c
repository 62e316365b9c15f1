/* The threads that run the replications of one study or of many. */
#include "engine/footprint.h"
#include "study/cores.h"
#include "study/pool-private.h"

enum {
    SLICE_STEPS = 8192,    /* between looks at the study: a fraction of a millisecond */
    WATCH_INTERVAL = 4000, /* microseconds */
    LONGEST_SPIN = 5,      /* likewise */
    MOST_HELD = 32 << 20,  /* bytes that wait their turn: once in a study, once in workers */
};

typedef struct SjWorker {
    SjJobPool *pool;
    GThread *thread;
    SjStudy *study;
    guint replication;
    guint64 ticket; /* orders the runs under way by when they began; 0 if it has none */
    SjTime time;
    GString *records; /* not yet written */
} Worker;

/* The lock is held for far less time than it takes to sleep and be woken, as GLib would at once. */
static void take_lock(SjJobPool *pool)
{
    if (g_mutex_trylock(&pool->lock))
        return;
    for (gint64 until = g_get_monotonic_time() + LONGEST_SPIN; g_get_monotonic_time() < until;) {
        if (g_mutex_trylock(&pool->lock))
            return;
    }
    g_mutex_lock(&pool->lock);
}

static void cancel(SjJobPool *pool)
{
    pool->cancelled = true;
    g_cond_broadcast(&pool->turn);
}

void sj_job_pool_write(SjJobPool *pool, GString *records)
{
    const SjExitLog *log = pool->options.log;
    if (records->len > 0 && !pool->cancelled && !log->write(records->str, records->len, log->data))
        cancel(pool);
    g_string_truncate(records, 0);
}

static bool is_eldest(const Worker *worker)
{
    for (guint i = 0; i < worker->pool->n_workers; i++) {
        guint64 ticket = worker->pool->workers[i].ticket;
        if (ticket != 0 && ticket < worker->ticket)
            return false;
    }
    return true;
}

/* When memory is short, large runs grow one at a time. The eldest never waits for that, nor for a
 * worker ahead of it in its study, so the others are sure to be woken. */
static bool must_wait(const Worker *worker, bool is_crowded)
{
    const SjStudy *study = worker->study;
    if (worker->pool->cancelled || worker->replication > study->wanted)
        return false;
    if (is_crowded && !is_eldest(worker))
        return true;
    return worker->replication > study->done + 1 &&
           (study->held > MOST_HELD || worker->records->len > MOST_HELD / worker->pool->n_workers);
}

void sj_job_pool_watch(SjJobPool *pool, const SjStudy *study)
{
    if (!pool->options.watch || pool->cancelled || g_get_monotonic_time() < pool->watch_at)
        return;
    if (!pool->options.watch(study, pool->options.data))
        cancel(pool);
    pool->watch_at = g_get_monotonic_time() + WATCH_INTERVAL;
}

void sj_job_pool_announce(SjJobPool *pool, const SjStudy *study, const SjRunOutcome *outcome)
{
    if (pool->annex)
        pool->annex->keep(study->program, outcome, pool->annex->data);
    if (pool->options.ended && !pool->options.ended(study, outcome, pool->options.data))
        pool->cancelled = true;
}

/* GLib would call the system even with nobody to wake, and with the lock held. */
void sj_job_pool_wake(SjJobPool *pool)
{
    if (pool->n_paused > 0)
        g_cond_broadcast(&pool->turn);
}

static void hand_in(Worker *worker, SjRunOutcome *outcome)
{
    SjJobPool *pool = worker->pool;
    sj_job_pool_announce(pool, worker->study, outcome);
    sj_study_hand_in(worker->study, outcome, &worker->records);
    sj_job_pool_wake(pool);
}

/* After each slice of a run, with its outcome if it is over. Returns whether to go on with it. */
static bool report(Worker *worker, SjRun *run, SjRunOutcome *outcome)
{
    SjJobPool *pool = worker->pool;
    SjStudy *study = worker->study;
    bool allowed = !pool->options.allows || pool->options.allows(run, pool->options.data);
    take_lock(pool);
    if (!allowed)
        cancel(pool);
    pool->n_paused++;
    while (must_wait(worker, !outcome && sj_footprint_is_crowded(run)))
        g_cond_wait(&pool->turn, &pool->lock);
    pool->n_paused--;
    if (worker->replication == study->done + 1)
        sj_job_pool_write(pool, worker->records);
    if (outcome && !pool->cancelled && worker->replication <= study->wanted)
        hand_in(worker, outcome);
    worker->time = outcome ? 0 : sj_run_time(run);
    sj_job_pool_watch(pool, study);
    bool go_on = !outcome && !pool->cancelled && worker->replication <= study->wanted;
    if (!go_on)
        worker->time = 0;
    g_mutex_unlock(&pool->lock);
    return go_on;
}

static bool find_replication(SjStudy *study)
{
    while (study->begun < study->wanted) {
        if (sj_study_lacks(study, study->skipped + ++study->begun))
            return true;
    }
    return false;
}

SjStudy *sj_job_pool_take_turn(SjJobPool *pool)
{
    while (!pool->cancelled && pool->waiting.length > 0) {
        GList *link = g_queue_pop_head_link(&pool->waiting);
        if (find_replication(link->data)) {
            g_queue_push_tail_link(&pool->waiting, link);
            pool->unbegun--;
            return link->data;
        }
        g_list_free_1(link);
    }
    return nullptr;
}

static bool begin_next(Worker *worker)
{
    take_lock(worker->pool);
    SjStudy *study = sj_job_pool_take_turn(worker->pool);
    if (study) {
        worker->study = study;
        worker->replication = study->begun;
    }
    worker->ticket = study ? ++worker->pool->n_tickets : 0;
    sj_job_pool_wake(worker->pool);
    g_mutex_unlock(&worker->pool->lock);
    return study != nullptr;
}

static void log_exit(const SjExit *exit, gpointer data)
{
    Worker *worker = data;
    const SjExitLog *log = worker->pool->options.log;
    log->append(exit, worker->study->skipped + worker->replication, worker->records, log->data);
}

static void run_one(Worker *worker)
{
    const SjStudyOptions *options = &worker->pool->options;
    SjStudy *study = worker->study;
    g_autoptr(SjRun) run = sj_run_new(study->program, study->skipped + worker->replication);
    if (options->log)
        sj_run_observe(run, &(SjObserver){ .exit = log_exit, .data = worker });
    if (options->prepare)
        options->prepare(run, options->data);
    while (sj_run_advance(run, SJ_NEVER, SLICE_STEPS) == SJ_RUN_GOING) {
        if (!report(worker, run, nullptr))
            return;
    }
    SjRunOutcome outcome = sj_study_read_run(study, run, worker->replication);
    report(worker, run, &outcome);
    g_clear_pointer(&outcome.details, sj_run_details_free);
}

static gpointer work(gpointer data)
{
    Worker *worker = data;
    worker->records = g_string_new(nullptr);
    while (begin_next(worker))
        run_one(worker);
    g_string_free(worker->records, true);
    return nullptr;
}

static void start_threads(SjJobPool *pool, guint first)
{
    /* If the system has no thread to spare, the other workers do this one's share. */
    for (guint i = first; i < pool->n_workers; i++)
        pool->workers[i].thread =
            g_thread_try_new("replications", work, &pool->workers[i], nullptr);
}

void sj_job_pool_start(SjJobPool *pool)
{
    pool->has_started = true;
    start_threads(pool, 0);
}

static void run_workers(SjJobPool *pool)
{
    guint jobs = pool->options.jobs                 ? pool->options.jobs
                 : pool->annex && pool->annex->jobs ? pool->annex->jobs
                                                    : sj_count_cores();
    pool->n_workers = (guint)CLAMP(MIN(jobs, pool->unbegun), 1, SJ_STUDY_MOST_JOBS);
    for (const GList *each = pool->waiting.head; each; each = each->next)
        pool->n_workers = sj_footprint_runs(((SjStudy *)each->data)->program, pool->n_workers);
    g_autofree Worker *workers = g_new0(Worker, pool->n_workers);
    pool->workers = workers;
    for (guint i = 0; i < pool->n_workers; i++)
        workers[i].pool = pool;
    if (pool->annex && pool->annex->share)
        pool->annex->share(pool, pool->annex->data);
    else
        start_threads(pool, 1);
    if (!workers[0].thread)
        work(&workers[0]);
    for (guint i = 0; i < pool->n_workers; i++) {
        if (workers[i].thread)
            g_thread_join(workers[i].thread);
    }
}

bool sj_studies_finish(SjStudy *const *studies, guint count, const SjStudyOptions *options)
{
    SjJobPool pool = { .options = options ? *options : (SjStudyOptions){} };
    g_mutex_init(&pool.lock);
    g_cond_init(&pool.turn);
    pool.annex = sj_annex_find(studies, count, &pool.options);
    for (guint i = 0; i < count; i++) {
        studies[i]->pool = &pool;
        studies[i]->begun = studies[i]->done;
        pool.unbegun += sj_study_count_lacking(studies[i]);
        g_queue_push_tail(&pool.waiting, studies[i]);
    }
    run_workers(&pool);
    for (guint i = 0; i < count; i++)
        studies[i]->pool = nullptr;
    g_queue_clear(&pool.waiting);
    g_mutex_clear(&pool.lock);
    g_cond_clear(&pool.turn);
    return !pool.cancelled;
}

double sj_share_of_run(const SjProgramInfo *info, SjTime time)
{
    return info->end == SJ_NEVER || info->end == 0 ? 0 : MIN((double)time / (double)info->end, 1);
}

double sj_job_pool_under_way(const SjJobPool *pool, const SjStudy *study)
{
    double replications = 0;
    for (guint i = 0; i < pool->n_workers; i++) {
        if (pool->workers[i].study == study)
            replications += sj_share_of_run(study->info, pool->workers[i].time);
    }
    return replications;
}

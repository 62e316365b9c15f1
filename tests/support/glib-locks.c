/* GLib's locks are futexes, which the thread sanitizer cannot see. The linker sends Sojourn's own
 * calls through these, which tell it of just the order that each call guarantees. No report is
 * suppressed, and the locks that GLib takes for itself order nothing, so they hide no race. */
#include <glib.h>

// NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp): the linker's names
void __tsan_acquire(void *address);
void __tsan_release(void *address);
void AnnotateIgnoreWritesBegin(const char *file, int line);
void AnnotateIgnoreWritesEnd(const char *file, int line);

/* For a call that runs none of our code, but allocates links that GLib frees on another thread. */
#define UNSEEN(statement)                                                                          \
    AnnotateIgnoreWritesBegin(__FILE__, __LINE__);                                                 \
    statement;                                                                                     \
    AnnotateIgnoreWritesEnd(__FILE__, __LINE__)

#define WRAP(type, name, ...)                                                                      \
    type __real_##name(__VA_ARGS__);                                                               \
    type __wrap_##name(__VA_ARGS__)

WRAP(void, g_mutex_lock, GMutex *mutex)
{
    __real_g_mutex_lock(mutex);
    __tsan_acquire(mutex);
}

WRAP(gboolean, g_mutex_trylock, GMutex *mutex)
{
    gboolean is_locked = __real_g_mutex_trylock(mutex);
    if (is_locked)
        __tsan_acquire(mutex);
    return is_locked;
}

WRAP(void, g_mutex_unlock, GMutex *mutex)
{
    __tsan_release(mutex);
    __real_g_mutex_unlock(mutex);
}

WRAP(void, g_cond_wait, GCond *cond, GMutex *mutex)
{
    __tsan_release(mutex);
    __real_g_cond_wait(cond, mutex);
    __tsan_acquire(mutex);
}

WRAP(gboolean, g_cond_wait_until, GCond *cond, GMutex *mutex, gint64 end)
{
    __tsan_release(mutex);
    gboolean signalled = __real_g_cond_wait_until(cond, mutex, end);
    __tsan_acquire(mutex);
    return signalled;
}

typedef struct {
    GOnce *once;
    GThreadFunc function;
    gpointer data;
} Once;

/* The macro g_once() reads `status` atomically, and then `retval`. */
static gpointer call_once(gpointer data)
{
    const Once *call = data;
    gpointer result = call->function(call->data);
    __tsan_release((void *)&call->once->status);
    return result;
}

WRAP(gpointer, g_once_impl, GOnce *once, GThreadFunc function, gpointer data)
{
    gpointer result = __real_g_once_impl(once, call_once, &(Once){ once, function, data });
    __tsan_acquire((void *)&once->status);
    return result;
}

WRAP(void, g_async_queue_push, GAsyncQueue *queue, gpointer data)
{
    __tsan_release(queue);
    UNSEEN(__real_g_async_queue_push(queue, data));
}

WRAP(gpointer, g_async_queue_timeout_pop, GAsyncQueue *queue, guint64 timeout)
{
    gpointer data = __real_g_async_queue_timeout_pop(queue, timeout);
    if (data)
        __tsan_acquire(queue);
    return data;
}

/* A pool's threads are used again, so no start of a thread orders its tasks. */
static char task_pushed;

typedef struct {
    GFunc function;
    gpointer data;
} Work;

static void do_task(gpointer task, gpointer data)
{
    __tsan_acquire(&task_pushed);
    Work *work = data;
    work->function(task, work->data);
    __tsan_release(work);
}

WRAP(GThreadPool *, g_thread_pool_new, GFunc function, gpointer data, int most, gboolean exclusive,
     GError **error)
{
    Work *work = g_memdup2(&(Work){ function, data }, sizeof *work);
    UNSEEN(GThreadPool *pool = __real_g_thread_pool_new(do_task, work, most, exclusive, error));
    return pool;
}

WRAP(gboolean, g_thread_pool_push, GThreadPool *pool, gpointer task, GError **error)
{
    __tsan_release(&task_pushed);
    UNSEEN(gboolean pushed = __real_g_thread_pool_push(pool, task, error));
    return pushed;
}

WRAP(void, g_thread_pool_free, GThreadPool *pool, gboolean at_once, gboolean waits)
{
    UNSEEN(Work *work = pool->user_data; __real_g_thread_pool_free(pool, at_once, waits));
    __tsan_acquire(work);
    g_free(work);
}

/* Whoever drops the last reference frees the memory after all the others have used it. This lock,
 * which the sanitizer does not see either, makes the telling and the dropping one step. */
static GRecMutex dropping;

static void begin_drop(gpointer shared)
{
    g_rec_mutex_lock(&dropping);
    __tsan_acquire(shared);
    __tsan_release(shared);
}

WRAP(void, g_bytes_unref, GBytes *bytes)
{
    begin_drop(bytes);
    __real_g_bytes_unref(bytes);
    g_rec_mutex_unlock(&dropping);
}

WRAP(void, g_atomic_rc_box_release, gpointer box)
{
    begin_drop(box);
    __real_g_atomic_rc_box_release(box);
    g_rec_mutex_unlock(&dropping);
}

WRAP(void, g_atomic_rc_box_release_full, gpointer box, GDestroyNotify clear)
{
    begin_drop(box);
    __real_g_atomic_rc_box_release_full(box, clear);
    g_rec_mutex_unlock(&dropping);
}

WRAP(gboolean, g_atomic_ref_count_dec, gatomicrefcount *count)
{
    __tsan_release(count);
    gboolean is_last = __real_g_atomic_ref_count_dec(count);
    if (is_last)
        __tsan_acquire(count);
    return is_last;
}
// NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)

#include "study/pool-private.h"

static const SjAnnex *process_annex;

void sj_annex_set(const SjAnnex *annex)
{
    process_annex = annex;
}

const SjAnnex *sj_annex_find(SjStudy *const *studies, guint count, const SjStudyOptions *options)
{
    if (options->log || options->prepare || options->allows)
        return nullptr;
    const SjAnnex *annex = options->annex ? options->annex : process_annex;
    for (guint i = 0; annex && i < count; i++) {
        if (!annex->admit(studies[i], studies[i]->program, annex->data))
            return nullptr;
    }
    return annex;
}

bool sj_job_pool_claim(SjJobPool *pool, guint most, guint least, guint n_sharers, SjBatch *batch)
{
    g_mutex_lock(&pool->lock);
    guint64 spare = pool->unbegun - (pool->has_started ? 0 : MIN(pool->unbegun, pool->n_workers));
    guint64 count = MIN(MIN(most, spare), MAX(least, spare / n_sharers / 2));
    SjStudy *study = count > 0 ? sj_job_pool_take_turn(pool) : nullptr;
    if (study) {
        *batch = (SjBatch){ study, study->program, study->skipped + study->begun, 1 };
        for (; batch->count < count && sj_study_lacks(study, batch->first + batch->count);
             batch->count++) {
            study->begun++;
            pool->unbegun--;
        }
    }
    g_mutex_unlock(&pool->lock);
    return study != nullptr;
}

void sj_job_pool_accept(SjJobPool *pool, SjStudy *study, SjRunOutcome *outcome)
{
    g_mutex_lock(&pool->lock);
    if (sj_study_lacks(study, outcome->replication))
        sj_job_pool_announce(pool, study, outcome);
    sj_study_accept(study, outcome);
    sj_job_pool_wake(pool);
    g_mutex_unlock(&pool->lock);
}

bool sj_job_pool_awaits(SjJobPool *pool, const SjBatch *batch)
{
    g_mutex_lock(&pool->lock);
    sj_job_pool_watch(pool, batch->study);
    bool awaits = !pool->cancelled && sj_study_lacks(batch->study, batch->first);
    g_mutex_unlock(&pool->lock);
    return awaits;
}

/* A journal that looks after itself, for a study in the window. It is begun only once the study has
 * proved long, is found again by the model's content, and never makes a study fail. */
#pragma once

#include "study/annex.h"

typedef struct SjSavedWork SjSavedWork;

/* `kind` tells a model's studies apart. `edition` gives a new text that differs wherever results
 * might; it is called, on any thread, only if a journal is looked for or begun. */
SjSavedWork *sj_saved_work_new(const SjDocument *document, const char *kind,
                               char *(*edition)(void));
void sj_saved_work_free(SjSavedWork *work); /* leaves the journal for another time */

/* Says that `program` is the document's with those `settings`, in any words that differ when they
 * do, and that it read those SjFileStamp. Only such programs are saved. Not while a study runs. */
void sj_saved_work_include(SjSavedWork *work, SjProgram *program, const char *settings,
                           const GArray *files);

/* For SjStudyOptions; nullptr for nullptr. */
const SjAnnex *sj_saved_work_annex(SjSavedWork *work);

/* These two are for when no study runs, and take nullptr. The next study looks for a journal anew.
 */
void sj_saved_work_put_by(SjSavedWork *work);
void sj_saved_work_discard(SjSavedWork *work); /* the study is over, or is to start afresh */

typedef enum : guint8 {
    SJ_SAVING_WORKS,
    SJ_SAVING_ELSEWHERE, /* another window has this study's journal */
    SJ_SAVING_NO_ROOM,   /* on the disk, or within the limit */
} SjSaving;

typedef struct {
    guint taken_over; /* replications */
    bool is_outdated; /* there was saved work, but of another version */
    SjSaving saving;
} SjSavedWorkNews;

/* Of the latest study, from any thread; nothing for nullptr. */
SjSavedWorkNews sj_saved_work_news(SjSavedWork *work);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SjSavedWork, sj_saved_work_free)

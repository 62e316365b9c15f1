/* A file of finished replications, from which a study that was killed can go on. Records are only
 * ever appended, and one that is torn or damaged is dropped with all after it. */
#pragma once

#include "study/recipe.h"
#include "study/study.h"

typedef struct SjJournal SjJournal;

/* What must be the same for a study to resume. */
typedef struct {
    const char *version;
    const char *model;    /* see sj_model_digest() */
    const char *plugins;  /* see sj_model_plugins_digest() */
    const char *settings; /* as they are told to the user */
} SjJournalHead;

/* Makes the file if there is none. Refuses, and leaves it alone, if it is no journal, is in use, or
 * has another head; the last is G_FILE_ERROR_INVAL, as is a changed data file below, and the
 * second G_FILE_ERROR_AGAIN. */
SjJournal *sj_journal_open(const char *path, const SjJournalHead *head, GError **error);
bool sj_journal_sync(SjJournal *journal, GError **error); /* waits for the disk */
void sj_journal_free(SjJournal *journal);

guint sj_journal_count(const SjJournal *journal); /* the replications that it had when opened */
goffset sj_journal_size(const SjJournal *journal);

/* Notes a recipe's data files, and refuses if it has one of them with another checksum. */
bool sj_journal_check_files(SjJournal *journal, const SjRecipe *recipe, GError **error);

/* Gives the study all that it lacks and the file had, and says how many that is. `digest` is
 * hexadecimal, and tells its program from the journal's others. */
guint sj_journal_recall(SjJournal *journal, const char *digest, SjStudy *study);

/* The outcome then survives the process. The disk is waited for at most once a second. */
bool sj_journal_keep(SjJournal *journal, const char *digest, const SjProgram *program,
                     const SjRunOutcome *outcome, GError **error);

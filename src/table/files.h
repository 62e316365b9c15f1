/* The data files that one model may read, and what has been read from them. */
#pragma once

#include "table/columns.h"

typedef struct SjDataFiles SjDataFiles;

SjDataFiles *sj_data_files_new(void);
/* With the same allowances, and nothing read. */
SjDataFiles *sj_data_files_new_like(const SjDataFiles *files);
void sj_data_files_free(SjDataFiles *files);

/* Allows a file, or a folder with all below it. Call it only for a choice that the user has made,
 * never for anything that a model says. Returns false if there is nothing at `path`. */
bool sj_data_files_allow(SjDataFiles *files, const char *path);

/* Reads the file that the model at `model_path` (nullptr if it is unsaved) calls `name`, unless it
 * is unchanged since it was last read. `wanted` is as for sj_header_find(). The result lasts until
 * the next call with `files`; for a fault it is nullptr. */
const SjDataTable *sj_data_files_read(SjDataFiles *files, const char *model_path, const char *name,
                                      const char *const *wanted, SjDataFault *fault);

/* Forgets the files that have not been asked for since the last sweep. */
void sj_data_files_sweep(SjDataFiles *files);

/* Whether `path` is one of the files that it holds. */
bool sj_data_files_include(const SjDataFiles *files, const char *path);

typedef struct {
    char *name; /* as the model gives it */
    char *path; /* the real one */
    guint64 size;
    char sha256[65];
} SjFileStamp;

/* An SjFileStamp for each file that was read before the last sweep, in order of name; unref it.
 * nullptr if one is no longer as it was read. */
GArray *sj_data_files_stamp(SjDataFiles *files, GError **error);

/* An empty array like that. */
GArray *sj_stamps_new(void);
bool sj_stamps_include(const GArray *stamps, const char *path);
/* Copies those of `more` that it lacks. false if it has one with another checksum. */
bool sj_stamps_merge(GArray *stamps, const GArray *more, GError **error);

/* Whether one of those files has other bytes by now, or none. It reads them all. */
bool sj_stamps_have_changed(const GArray *stamps);

/* Grows whenever a file is read from the disk. */
guint sj_data_files_count_loads(const SjDataFiles *files);

/* Whether a name that was asked for before the last sweep would now give something else: its file
 * has changed, come, gone or been allowed, or the model has moved. */
bool sj_data_files_have_changed(const SjDataFiles *files, const char *model_path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SjDataFiles, sj_data_files_free)

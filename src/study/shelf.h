/* The folder, beside the drafts, in which journals lie that nobody has named. Each is called
 * VERSION-MODEL, and whoever uses one holds its lock. */
#pragma once

#include <glib.h>

typedef struct {
    gint64 patience; /* microseconds for which a study runs before any of it is written */
    gint64 age;      /* seconds after which a journal that is not written to goes */
    guint count;     /* of journals */
    goffset one;     /* bytes, at which a journal stops growing */
    goffset all;     /* bytes, past which the oldest journals go */
    goffset spare;   /* bytes of the disk that are left to the user's own files */
} SjShelfLimits;

extern SjShelfLimits sj_shelf_limits; /* tests change them, while no study runs */

bool sj_shelf_is_empty(void);
char *sj_shelf_path(const char *version, const char *model);

/* The path of that version's journal, under whichever model; or nullptr. */
char *sj_shelf_find(const char *version);

/* Whether the model has a journal that is not in use, and has not been passed over before. It stays
 * on the shelf, since an undo may bring its version back. */
bool sj_shelf_pass_over(const char *model);

/* Removes what is past the limits, oldest first, so that one more journal fits. */
void sj_shelf_tidy(void);

/* Makes the folder if need be. false if that fails, or the disk is nearly full. */
bool sj_shelf_has_room(void);

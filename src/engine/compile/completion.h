/* What could follow the name that is being typed in an expression. It reads the document and not a
 * program, since a model with a half-typed name does not compile. */
#pragma once

#include "model/document.h"

constexpr int SJ_MOST_COMPLETIONS = 40;

typedef struct {
    char *text;   /* replaces the name; one that ends with . or ( leads on */
    char *title;  /* the name, or a function's signature */
    char *detail; /* what it is */
} SjCompletion;

typedef struct {
    guint start, end; /* of the name in the text, in bytes */
    bool is_whole;    /* what is typed is a name as it stands */
    GArray *list;     /* of SjCompletion */
} SjCompletions;

/* For `text` in a setting of `element`, with the cursor `cursor` bytes in. Only what that setting
 * may use is listed. */
SjCompletions *sj_complete(const SjElement *element, const SjSettingSpec *setting, const char *text,
                           guint cursor);
/* For the address of a result. */
SjCompletions *sj_complete_result(const SjElement *root, const char *text, guint cursor);
/* For the whole text of an address that sj_command_override() takes. */
SjCompletions *sj_complete_override(const SjElement *root, const char *text);
void sj_completions_free(SjCompletions *completions);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SjCompletions, sj_completions_free)

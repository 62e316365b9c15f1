/* All that a program is compiled from, as a value: the model's elements with their lines, and its
 * data files' checksums. Equal recipes give equal programs, in any process. */
#pragma once

#include "engine/program.h"

constexpr int SJ_DIGEST_SIZE = 65;

typedef struct {
    GVariant *value;
    GArray *files;               /* SjFileStamp */
    char digest[SJ_DIGEST_SIZE]; /* the same wherever the files lie */
} SjRecipe;

/* Of a document that has just compiled. nullptr if a data file has changed since. */
SjRecipe *sj_recipe_new(const SjDocument *document, GError **error);
void sj_recipe_free(SjRecipe *recipe);

/* That of the elements alone, and that of the plug-ins that they use. Free them. */
char *sj_model_digest(const SjDocument *document);
char *sj_model_plugins_digest(const SjDocument *document);

/* Compiles a recipe's `value`, which must come from the same user, since it may read the files that
 * it names. nullptr if they are not as they were. */
SjProgram *sj_recipe_compile(GVariant *value, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SjRecipe, sj_recipe_free)

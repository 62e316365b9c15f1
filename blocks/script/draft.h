/* What a script's top level has declared so far, and the type that comes of it. */
#pragma once

#include "blocks/script/script.h"

struct SjScriptDraft {
    GArray *settings, *connectors, *results; /* of specs, whose texts are interned */
    GArray *attributes, *streams;            /* of interned names */
    bool has_activities;
};

/* A copy that lasts for good, and is the same for equal bytes. */
gconstpointer sj_intern_bytes(gconstpointer bytes, gsize size);

/* Unlike g_intern_string(), it leaks no table as it grows. */
static inline const char *sj_intern_string(const char *text)
{
    return sj_intern_bytes(text, strlen(text) + 1);
}

/* Whether every script has a result of that name. */
bool sj_script_result_is_built_in(const char *name);

/* See SjLanguage. */
char *sj_script_with_default(const char *text, const char *old, const char *new, guint nth);

extern const SjStarter sj_script_starters[];

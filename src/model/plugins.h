/* The plug-ins in the user's folder. No model has any say in which are loaded. */
#pragma once

#include <glib.h>

char *sj_plugins_folder(void); /* free it */

/* Adds their types to the registry, after those that are built in. Call it once. */
void sj_plugins_load(void);

/* For each plug-in that was left out, a sentence that names it and says why. Ends with nullptr. */
const char *const *sj_plugins_refusals(void);

/* These take a type's name, and give nullptr unless it is from a plug-in. */
const char *sj_plugins_pictogram(const char *type);
const char *sj_plugins_checksum(const char *type); /* of the plug-in's file, as it was loaded */
char *sj_plugins_checksums(void); /* those of all types, one after another; free it */

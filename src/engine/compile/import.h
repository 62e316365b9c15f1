/* The work of filling one table from a data file. For the compiler alone. */
#pragma once

#include "engine/compile/compiler-state.h"

typedef struct {
    const SjDataColumn *column; /* nullptr if the file lacks it */
    const SjSettingSpec *spec;
    const char *name;
    double unit; /* the seconds in a plain number, if its header gives a unit of time; else 0 */
    const SjDataColumn *dates; /* on which its times of day fall, or nullptr */
} SjImportField;

typedef struct {
    SjCompiler *compiler;
    const SjTableSpec *spec;
    const SjDataTable *columns;
    SjPlace place;
    GArray *fields;
    bool *is_taken; /* for each of the file's columns */
} SjImport;

/* Whether every row must fill the column. */
bool sj_import_requires(const SjImport *import, const SjSettingSpec *column);

/* The headers that the file must have, and then nullptr. Free the array alone. */
const char **sj_import_wanted_headers(const SjImport *import);

/* Fills `fields`: the descriptor's columns, and then the others. Reports what is missing. */
void sj_import_match_columns(SjImport *import);

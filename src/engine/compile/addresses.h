/* What a model asks of reports by naming their results. For the compiler alone. */
#pragma once

#include "engine/compile/compiler-state.h"

/* The parts of an address. */
enum { OWNER, QUANTITY, STATISTIC, ATTRIBUTE, UNSET };

/* An address that a <result> or <expect> names. */
typedef struct {
    GStrv parts;
    SjPlace place;
} Request;

/* From each plan to an array of Request. Unref it. */
GHashTable *sj_find_requests(SjCompiler *compiler);

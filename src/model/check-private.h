/* What the files of checks share. Not for use outside src/model. */
#pragma once

#include "model/check.h"
#include "model/definition.h"

typedef struct {
    const SjElement *diagram;
    SjDiagnostics *diagnostics;
    gsize names_offered; /* so far, in search of hints */
} SjChecker;

void sj_checker_report(SjChecker *checker, SjPlace place, const char *code, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* What could be given to make `applies` false: "'file' or 'rate'"; or nullptr. Free it. */
char *sj_block_alternatives(const SjElement *block, const char *applies);

/* The hint for a name that the diagram lacks (see sj_diagram_offer_names), or else `cure`. A model
 * with very many such mistakes gets hints for the first ones only. Free it. */
char *sj_checker_hint(SjChecker *checker, const char *name, const char *kind, const char *type,
                      const char *cure);

/* The hint, or else "; INTRODUCTION a, b or c" for `names`, which are borrowed. Free it. */
char *sj_hint_or_list(const char *name, const GPtrArray *names, const char *introduction);
void sj_names_add(GPtrArray *names, const char *name);

/* Whether the block's type and choices are all known. If not, what applies is unknown too. */
bool sj_block_is_understood(const SjElement *block);

void sj_check_settings(SjChecker *checker, const SjElement *element);
void sj_check_script(SjChecker *checker, const SjElement *script);
void sj_check_expectation(SjChecker *checker, const SjElement *expect);
void sj_check_diagram(SjChecker *checker);
void sj_check_definitions(SjChecker *checker);
void sj_check_hierarchical_block(SjChecker *checker, const SjElement *block);
void sj_check_wires(SjChecker *checker);

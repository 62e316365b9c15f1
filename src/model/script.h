/* A block whose text, in a <script> inside it, declares its connectors, settings and results.
 * sj_block_type() gives such a block a type of its own, which changes as the text does. */
#pragma once

#include "model/diagnostic.h"
#include "model/edit.h"

#include "model/block-type.h"

#define SJ_SCRIPT "script" /* the element, and the `setting` of a diagnostic about its text */

/* A script to begin from. A list ends with one whose name is nullptr. */
typedef struct {
    const char *name;
    const char *title;
    const char *summary;
    const char *text;
} SjStarter;

/* A type that has a `language` is the head of one of these. None is ever freed. */
typedef struct {
    SjBlockType type;
    const char *fault; /* or nullptr; the type then has what could be made out in spite of it */
    guint fault_line;
} SjDeclaredType;

struct SjLanguage {
    const SjDeclaredType *(*declare)(const char *text); /* from any thread */
    const SjStarter *starters;                          /* a new block has the first */
    const char *const *words; /* that a script finds defined, for an editor; ends with nullptr */
    /* The one type with the other's fault: a block keeps its looks while a line is half typed. */
    const SjDeclaredType *(*with_fault)(const SjDeclaredType *sound, const SjDeclaredType *faulty);
    /* The text with `new` in the `nth` place that looks like a default of `old`; or nullptr. */
    char *(*with_default)(const char *text, const char *old, const char *new, guint nth);
};

/* Whether it is a block's <script>. */
bool sj_element_is_script(const SjElement *element);

bool sj_block_is_script(const SjElement *block); /* which may be nullptr */

/* "" if it has none. A line break straight after the tag is no part of it. */
const char *sj_script_text(const SjElement *block);

/* For sj_block_type(). */
const SjBlockType *sj_script_type(const SjElement *block, const SjLanguage *language);

/* What is wrong with the script of a block of this type, or nullptr. `line` may be nullptr. */
const char *sj_script_fault(const SjBlockType *type, guint *line);

/* The place of a line of the script, from 1. Its `line` is in the file. */
SjPlace sj_script_place(const SjElement *block, guint line);
/* The line of the script that a diagnostic, of the checks or of a run, is about; or 0. */
guint sj_place_script_line(const SjPlace *place);

SjElement *sj_script_new(const char *text);

/* Successive changes merge, as typing does. Nothing else is touched: a setting or a wire that the
 * script no longer declares stays, as a mistake, so that none is lost to an unfinished line. */
void sj_command_set_script(SjDocument *document, SjElement *block, const char *text);

/* Part of a command, for a setting whose default must now be `value`. It changes the script if that
 * spells the default out; and else gives the block the value, unless it has one. */
void sj_script_change_default(SjDocument *document, SjElement *block, const char *setting,
                              const char *value);

/* A step of its own, which also removes the settings and wires that only the old text declared. */
void sj_command_replace_script(SjDocument *document, SjElement *block, const char *text);

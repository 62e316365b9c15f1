/* What a modeller does to a model. Each is one command (see model/edit.h). */
#pragma once

#include "model/edit.h"

#define SJ_COMMAND_ERROR sj_command_error_quark()
GQuark sj_command_error_quark(void);
typedef enum { SJ_COMMAND_ERROR_NAME, SJ_COMMAND_ERROR_VALUE } SjCommandError;

/* With a fresh id, and the descriptor's suggested settings and rows. */
SjElement *sj_command_add_block(SjDocument *document, SjElement *diagram, const SjBlockType *type,
                                double x, double y);

void sj_command_move(SjDocument *document, SjElement *block, double x, double y);

/* Blocks, with their wires; wires; parameters; results. */
void sj_command_delete(SjDocument *document, SjElement *const *elements, guint count);

/* Whether a wire may run from an item output to an item input, or from a live output to a setting.
 * A wire that it would replace is no obstacle. Takes constant time. */
bool sj_command_can_wire(const SjElement *from, const char *output, const SjElement *to,
                         const char *input);

/* Replaces the wire that the item output had, or the wire or text that the setting had.
 * Returns nullptr if the wire may not run there. `from` may be a parameter. */
SjElement *sj_command_wire(SjDocument *document, SjElement *from, const char *output, SjElement *to,
                           const char *input);

/* Sets an attribute of a block, a row or any other element; blank text removes it. Text replaces a
 * value wire. After a change of choice, settings, rows, columns and wires that no longer apply go,
 * and required ones that now apply get their suggestion. Successive changes to one field merge. */
void sj_command_set(SjDocument *document, SjElement *element, const char *name, const char *text);

/* Sets an attribute of <run>, which it adds if need be. */
void sj_command_set_run(SjDocument *document, const char *name, const char *text);
void sj_command_set_note(SjDocument *document, const char *text);

SjElement *sj_command_add_row(SjDocument *document, SjElement *block, const SjTableSpec *table);
/* A wire on the row's connector goes with it, and those of later rows are renumbered. */
void sj_command_remove_row(SjDocument *document, SjElement *row);

/* `kind` is "parameter" or "result". It gets a fresh name. Or it is "look", which has none. */
SjElement *sj_command_add_named_in(SjDocument *document, SjElement *diagram, const char *kind);

/* Why sj_command_rename() would fail, or nullptr. Free it. */
char *sj_command_rename_refusal(SjDocument *document, const SjElement *element, const char *name);

/* Renames a definition, block, parameter or result in every wire, expression and expectation. A
 * block keeps its random numbers: its `stream` attribute holds the id from which they derive.
 * Fails, with a message for the modeller, if the name is bad or taken. */
bool sj_command_rename(SjDocument *document, SjElement *element, const char *name, GError **error);

/* `--set`: `address` is a parameter, `block.setting`, `use.block.setting` (for that use alone),
 * or `run.end` and its like. It acts as
 * sj_command_set, but suggests nothing: a run must not use values that nobody gave. */
bool sj_command_override(SjDocument *document, const char *address, const char *text,
                         GError **error);

typedef struct {
    const SjElement *element;     /* nullptr for the run */
    const char *name;             /* of its attribute; may lie in the address */
    const SjSettingSpec *setting; /* nullptr for one that every block has */
} SjOverrideTarget;

/* What sj_command_override() would set, or why it would refuse. `target` may be nullptr. */
bool sj_override_find(const SjDocument *document, const char *address, SjOverrideTarget *target,
                      GError **error);
/* The text that is there now, or the default, or nullptr. */
const char *sj_override_text(const SjDocument *document, const char *address);

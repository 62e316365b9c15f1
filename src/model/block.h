/* What one <block> element of a document has. Ask these, not the descriptor: the answers depend on
 * the instance. All give nothing for a block of an unknown type. */
#pragma once

#include "model/block-type.h"

const SjBlockType *sj_block_type(const SjElement *block); /* nullptr if unknown */
const char *sj_block_id(const SjElement *block);          /* "" if missing */
const char *sj_block_title(const SjElement *block);       /* its label, or else its id */
bool sj_block_position(const SjElement *block, double *x, double *y); /* of its centre */

const SjSettingSpec *sj_block_settings(const SjElement *block);
const SjTableSpec *sj_block_tables(const SjElement *block);
const char *sj_block_table_title(const SjElement *block,
                                 const char *table); /* as a dialog has it */
const SjResultSpec *sj_block_results(const SjElement *block);

const SjSettingSpec *sj_settings_find(const SjSettingSpec *settings, const char *name);

/* Whether it has a live setting or column, and so takes `sj_check_setting` too. */
bool sj_block_type_is_live(const SjBlockType *type);

/* The table of which `element` is a row, or nullptr. */
const SjTableSpec *sj_row_table(const SjElement *element);

/* The settings of any element: a block's, a row's columns, or those of <run> and its like. */
const SjSettingSpec *sj_element_settings(const SjElement *element);

/* One of those, or a block's `check`; or nullptr. */
const SjSettingSpec *sj_element_setting(const SjElement *element, const char *name);

/* Whether it is an expression for which a draw makes sense. */
bool sj_setting_may_draw(const SjElement *element, const SjSettingSpec *setting);

/* The id of a block, or the name of a parameter or result; otherwise nullptr. */
const char *sj_element_name(const SjElement *element);

/* Whether `name` is a counter, level or value connector that applies. */
bool sj_block_has_live_output(const SjElement *block, const char *name);

/* The value wire that feeds a setting, or nullptr. Takes constant time. */
const SjElement *sj_block_setting_wire(const SjElement *block, const char *setting);

/* The setting's text as given; or the `from` of the value wire that feeds it; or nullptr. A setting
 * that is blank is not given. Serves for rows and other elements too. */
const char *sj_block_given(const SjElement *block, const char *setting);

/* Evaluates a descriptor's `applies`. */
bool sj_block_applies(const SjElement *block, const char *applies);

/* For an `applies` that is false, the reason: "needs 'order' set to 'key'". Free it. */
char *sj_block_explain(const SjElement *block, const char *applies);

typedef struct {
    char name[32]; /* "out2" */
    const SjConnectorSpec *spec;
    guint index; /* among the block's connectors of the same kind, from 0 */
} SjConnector;

/* Replaces the contents of `connectors`, an array of SjConnector, with those that apply, in the
 * descriptor's order. */
void sj_block_connectors(const SjElement *block, GArray *connectors);

/* Finds one that applies, without listing them all. */
bool sj_block_find_connector(const SjElement *block, const char *name, SjConnector *connector);

/* Which of a descriptor's connectors `name` would be, from 1 (`out3` gives 3), or 0 if none. */
guint sj_connector_number(const SjConnectorSpec *spec, const char *name);

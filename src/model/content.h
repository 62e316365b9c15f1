/* The part of a model that a run might depend on, as against where things lie and how they look. */
#pragma once

#include "model/edit.h"

/* What a change of that attribute amounts to, unless its whole element is presentation. */
SjChange sj_attribute_change(const SjElement *element, const char *name);

/* Equal bytes give equal results from equal data files. They stay the same when the model is saved
 * and read again, and through every edit that is not SJ_CHANGED_CONTENT. */
GBytes *sj_document_content(const SjDocument *document);

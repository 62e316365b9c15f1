/* For a process that must know what each of its programs was made from. */
#pragma once

#include "engine/program.h"

/* Is called at the end of each sj_compile() that succeeds. nullptr removes it. */
void sj_compile_listen(void (*listener)(const SjDocument *document, SjProgram *program));

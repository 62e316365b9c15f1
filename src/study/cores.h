#pragma once

#include <glib.h>

/* Those that this process may use, which under Slurm or taskset are fewer than the machine's. */
guint sj_count_cores(void);

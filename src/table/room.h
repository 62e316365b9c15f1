/* Refuses a data file before reading it would use up the memory. */
#pragma once

#include "base/memory.h"
#include "table/sheet.h"

/* Whether `more` bytes can be taken; if not, it sets the fault. */
static inline bool sj_data_has_room(gsize more, SjDataFault *fault)
{
    if (more < SJ_PRESSURE_STRIDE || sj_memory_pressure(more) <= SJ_MOST_PRESSURE)
        return true;
    sj_data_fault_set(fault, "limit", 0,
                      "the file is too large: reading it would pass the limit of %.0f%% of the "
                      "memory available",
                      100 * SJ_MOST_PRESSURE);
    return false;
}

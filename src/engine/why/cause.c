#include "engine/cause.h"

#include "base/number.h"

static const struct {
    const char *name;
    const char *words;
} causes[SJ_N_CAUSES] = {
    [SJ_CAUSE_NONE] = { "unknown", "gives no reason" },
    [SJ_CAUSE_BUSY] = { "busy", "is busy" },
    [SJ_CAUSE_DOWN] = { "down", "is down" },
    [SJ_CAUSE_OFF] = { "off", "has no capacity" },
    [SJ_CAUSE_TOO_SMALL] = { "too-small", "has too few units" },
    [SJ_CAUSE_CLOSED] = { "closed", "is closed" },
    [SJ_CAUSE_NOT_READY] = { "not-ready", "holds items that are not ready" },
    [SJ_CAUSE_SHORT] = { "short", "waits for more items" },
    [SJ_CAUSE_UNORDERED] = { "unordered", "waits for an order" },
    [SJ_CAUSE_LOW] = { "low", "holds too little" },
    [SJ_CAUSE_FULL] = { "full", "has too little room" },
    [SJ_CAUSE_MOVING] = { "moving", "is about to try" },
    [SJ_CAUSE_CIRCLE] = { "circle", "is in a circle of waits" },
};

const char *sj_cause_name(SjCauseKind kind)
{
    return causes[kind].name;
}

char *sj_cause_describe(SjCause cause, const SjProgram *program)
{
    return g_strdup_printf("'%s' %s", sj_program_block_id(program, cause.block),
                           causes[cause.kind].words);
}

const char *sj_moment_text(char buffer[SJ_MOMENT_SIZE], const SjProgramInfo *info, SjTime time,
                           SjTime now)
{
    char number[SJ_NUMBER_SIZE], date[SJ_DATE_SIZE], today[SJ_DATE_SIZE] = "";
    if (!info->has_start) {
        g_snprintf(buffer, SJ_MOMENT_SIZE, "time %s",
                   sj_number_brief(number, sj_time_to_units(time), 7));
        return buffer;
    }
    sj_program_date(info, date, sj_time_to_units(time), SJ_DATE_BRIEF);
    if (now != SJ_NEVER)
        sj_program_date(info, today, sj_time_to_units(now), SJ_DATE_DAY);
    bool is_today = *today && g_str_has_prefix(date, today) && date[strlen(today)];
    g_strlcpy(buffer, date + (is_today ? strlen(today) + 1 : 0), SJ_MOMENT_SIZE);
    return buffer;
}

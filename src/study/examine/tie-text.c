/* What a tie check found, in words that the window and the command line share. */
#include "study/examine/tie-check.h"

#include "study/format.h"

constexpr int DIGITS = 6;

const char *const sj_tie_column_titles[] = { "Result", "As modelled", "In other orders",
                                             "Greatest change", "Replications" };

static const SjProgram *program_of(const SjTieCheck *check)
{
    return sj_summary_program(check->summary);
}

char *sj_tie_check_verdict(const SjTieCheck *check)
{
    guint count = check->changes->len;
    if (!check->has_ties)
        return g_strdup("No result depends on a tie: no two blocks were due together, unless a "
                        "mark settled their order.");
    g_autofree char *tried = g_strdup_printf("%u other order%s tried", check->n_orders,
                                             check->n_orders == 1 ? " was" : "s were");
    if (count == 0 && !check->failure)
        return g_strdup_printf("No result depends on a tie. Some events are simultaneous, and %s.",
                               tried);
    GString *text = g_string_new(nullptr);
    if (count > 0)
        g_string_printf(text, "%u of %u results depend%s on the order of simultaneous events; %s.",
                        count, sj_program_info(program_of(check))->n_results, count == 1 ? "s" : "",
                        tried);
    if (check->failure)
        g_string_append_printf(text, "%sIn another order of simultaneous events the run fails: %s.",
                               count > 0 ? " " : "", check->failure);
    return g_string_free(text, false);
}

static char *name_slot(const SjTieCheck *check, SjSlotInfo slot)
{
    if (slot.block == SJ_NO_BLOCK)
        return g_strdup("a condition on time");
    const char *what = slot.is_timeout    ? "a timeout in"
                       : slot.is_calendar ? "a change of"
                       : slot.is_arrival  ? "an arrival from"
                                          : "the end of work in";
    return g_strdup_printf("%s '%s'", what, sj_program_block_id(program_of(check), slot.block));
}

char *sj_tie_check_describe_first(const SjTieCheck *check)
{
    const SjTie *tie = &check->first;
    if (tie->replication == 0)
        return nullptr;
    const SjProgramInfo *info = sj_program_info(program_of(check));
    char number[SJ_NUMBER_SIZE], date[SJ_DATE_SIZE];
    double time = sj_time_to_units(tie->time);
    GString *text = g_string_new(nullptr);
    g_string_printf(text, "The first tie that matters is at %s %s",
                    sj_number_brief(number, time, 9), sj_time_unit_symbol(info->unit));
    if (info->has_start)
        g_string_append_printf(text, " (%s)", sj_program_date(info, date, time, SJ_DATE_BRIEF));
    if (info->replications > 1)
        g_string_append_printf(text, " of replication %u", tie->replication);
    g_autofree char *first = name_slot(check, tie->first), *second = name_slot(check, tie->second);
    g_string_append_printf(text, ", where %s comes before %s.", first, second);
    return g_string_free(text, false);
}

char *sj_tie_check_advice(const SjTieCheck *check)
{
    const SjTie *tie = &check->first;
    if (tie->replication == 0 || tie->first.block == SJ_NO_BLOCK ||
        tie->second.block == SJ_NO_BLOCK)
        return nullptr;
    const char *first = sj_program_block_id(program_of(check), tie->first.block);
    const char *second = sj_program_block_id(program_of(check), tie->second.block);
    if (tie->first.block == tie->second.block)
        return g_strdup_printf(
            "If that is right, set the tie of '%s' to early or late. For the "
            "other order, use a queue and an activity, and mark the queue early.",
            first);
    if (tie->first.mark != SJ_TIE_NORMAL) {
        bool is_early = tie->first.mark == SJ_TIE_EARLY;
        return g_strdup_printf(
            "Both are marked %s. If that order is right, take the mark off '%s'; "
            "if not, off '%s'.",
            sj_tie_choices[tie->first.mark].name, is_early ? second : first,
            is_early ? first : second);
    }
    return g_strdup_printf("If that is right, set the tie of '%s' to late; if not, to early.",
                           second);
}

static void append_figure(GString *text, const SjTieChange *change, double value)
{
    char number[SJ_NUMBER_SIZE];
    double scale = change->measure == SJ_MEASURE_SHARE ? 100 : 1;
    g_string_append(text, sj_number_brief(number, value * scale, DIGITS));
}

static void append_unit(GString *text, const SjTieCheck *check, const SjTieChange *change,
                        double value)
{
    const char *unit = sj_measure_unit(change->measure, sj_program_info(program_of(check))->unit);
    if (*unit && !isnan(value) && change->measure != SJ_MEASURE_ITEMS)
        g_string_append_printf(text, " %s", unit);
}

static void append_difference(GString *text, const SjTieChange *change)
{
    char number[SJ_NUMBER_SIZE];
    double down = change->lowest - change->value, up = change->highest - change->value;
    double greatest = fabs(down) > fabs(up) ? down : up;
    g_string_append(text, greatest > 0 ? "+" : "");
    append_figure(text, change, greatest);
    if (isfinite(greatest / change->value))
        g_string_append_printf(text, " (%s%%)",
                               sj_number_brief(number, 100 * fabs(greatest / change->value), 2));
}

char *sj_tie_change_cell(const SjTieCheck *check, const SjTieChange *change, guint column)
{
    enum { RESULT, VALUE, OTHERS, DIFFERENCE };
    GString *text = g_string_new(nullptr);
    switch (column) {
    case RESULT:
        g_string_append(text, change->address);
        break;
    case VALUE:
        append_figure(text, change, change->value);
        append_unit(text, check, change, change->value);
        break;
    case OTHERS: {
        g_autoptr(GString) highest = g_string_new(nullptr);
        append_figure(text, change, change->lowest);
        append_figure(highest, change, change->highest);
        if (!g_string_equal(text, highest))
            g_string_append_printf(text, " to %s", highest->str);
        append_unit(text, check, change, change->lowest);
        break;
    }
    case DIFFERENCE:
        append_difference(text, change);
        break;
    default:
        g_string_printf(text, "%u of %u", change->replications,
                        sj_summary_replications(check->summary));
    }
    return g_string_free(text, false);
}

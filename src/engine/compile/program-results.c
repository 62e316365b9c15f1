/* The list of a program's results, and their addresses. */
#include "engine/compile/compiler-state.h"

#include "base/number.h"

const char *const sj_statistic_names[] = { nullptr, "count", "mean", "min", "max", "sd" };

bool sj_result_has_statistic(SjResultKind kind, guint statistic)
{
    if (kind == SJ_OBSERVATION)
        return statistic != SJ_STATISTIC_VALUE;
    return statistic == SJ_STATISTIC_VALUE ||
           (kind == SJ_LEVEL && (statistic == SJ_STATISTIC_MEAN || statistic == SJ_STATISTIC_MAX));
}

static int compare_reports(gconstpointer first, gconstpointer second)
{
    const SjReportPlan *a = first, *b = second;
    if (a->block != b->block)
        return a->block < b->block ? -1 : 1;
    return (int)a->spec - (int)b->spec;
}

const SjReportPlan *sj_program_report(const SjProgram *program, guint block, guint spec)
{
    if (program->n_reports == 0)
        return nullptr;
    return bsearch(&(SjReportPlan){ block, spec }, program->reports, program->n_reports,
                   sizeof(SjReportPlan), compare_reports);
}

bool sj_program_lists(const SjProgram *program, const SjResultSpec *spec, const SjElement *block)
{
    if (spec->applies)
        return sj_block_applies(block, spec->applies);
    return spec->measure != SJ_MEASURE_MONEY || program->cost != SJ_NONE;
}

static void list_results(const SjProgram *program, const SjPlan *plan, const SjElement *element,
                         GArray *results)
{
    const SjResultSpec *specs = plan->type ? plan->type->results : nullptr;
    for (guint8 spec = 0; specs && specs[spec].name; spec++) {
        if (!sj_program_lists(program, &specs[spec], element))
            continue;
        bool is_headline =
            specs[spec].headline && sj_block_applies(element, specs[spec].headline_if);
        const SjReportPlan *report = sj_program_report(program, plan->index, spec);
        guint end = SJ_STATISTIC_ASKED + (report ? report->n_asked : 0);
        for (guint statistic = 0; statistic < end; statistic++) {
            if (sj_result_has_statistic(specs[spec].kind, statistic))
                g_array_append_vals(
                    results, &(SjResultPlan){ plan->index, spec, is_headline, (guint16)statistic },
                    1);
        }
    }
}

typedef struct {
    guint first, count; /* in the list that blocks which are alike share */
    bool has_report;
} Listed;

void sj_compile_results(SjCompiler *compiler)
{
    SjProgram *program = compiler->program;
    guint n_plans = program->info.n_blocks + 1, total = 0;
    g_autofree Listed *listed = g_new0(Listed, n_plans);
    g_autoptr(GArray) shared = g_array_new(false, false, sizeof(SjResultPlan));
    for (guint i = 0; i < program->n_reports; i++)
        listed[program->reports[i].block].has_report = true;
    for (guint block = 0; block < n_plans; block++) {
        const SjSource *source = &compiler->sources[block];
        const Listed *like =
            source->like ? &listed[sj_source_index(compiler, source->like)] : nullptr;
        if (like && !like->has_report && !listed[block].has_report) {
            listed[block] = *like;
        } else {
            listed[block].first = shared->len;
            list_results(program, &program->plans[block], source->element, shared);
            listed[block].count = shared->len - listed[block].first;
        }
        total += listed[block].count;
    }

    SjResultPlan *next = (gpointer)g_array_set_size(program->results, total)->data;
    for (guint block = 0; block < n_plans; block++) {
        for (guint i = 0; i < listed[block].count; i++, next++) {
            *next = g_array_index(shared, SjResultPlan, listed[block].first + i);
            next->block = block;
        }
    }
}

/* As an expression spells it; nullptr for the group of items that lack the attribute. */
static const char *spell_key(SjProgram *program, SjValue key)
{
    char number[SJ_NUMBER_SIZE];
    if (sj_value_is_absent(key))
        return nullptr;
    if (isinf(key))
        return key > 0 ? "unlimited" : "-unlimited";
    if (!sj_value_is_text(key))
        return sj_arena_text(program->arena, sj_number_exact(number, key));
    g_autoptr(GString) text = g_string_new(sj_texts_get(program->info.texts, key));
    g_string_replace(text, "'", "''", 0);
    g_string_append_c(g_string_prepend_c(text, '\''), '\'');
    return sj_arena_text(program->arena, text->str);
}

SjProgram *sj_program_with_groups(SjProgram *program, const SjReportGroup *groups, guint n_groups)
{
    SjProgram *grouped = g_new(SjProgram, 1);
    *grouped = (SjProgram){
        .info = program->info,
        .arena = sj_arena_new(),
        .plans = program->plans,
        .by_id = program->by_id,
        .results = g_array_new(false, false, sizeof(SjResultPlan)),
        .formulas = program->formulas,
        .reports = program->reports,
        .n_reports = program->n_reports,
        .base = sj_program_ref(program),
    };
    g_atomic_ref_count_init(&grouped->references);
    SjGroupPlan *plans = sj_arena_array(grouped->arena, SjGroupPlan, n_groups);
    grouped->groups = plans;

    for (guint i = 0, next = 0; i < program->results->len; i++) {
        SjResultPlan entry = g_array_index(program->results, SjResultPlan, i);
        g_array_append_val(grouped->results, entry);
        guint16 last = entry.statistic;
        for (; next < n_groups; next++) {
            const SjReportPlan *report = &program->reports[groups[next].report];
            if (report->block != entry.block || report->spec != entry.spec ||
                last != sj_report_n_statistics(report))
                break;
            plans[next] = (SjGroupPlan){ program->info.attributes[report->by[groups[next].by]],
                                         spell_key(grouped, groups[next].key) };
            entry.group = next + 1;
            for (entry.statistic = SJ_STATISTIC_COUNT; entry.statistic <= last; entry.statistic++)
                g_array_append_val(grouped->results, entry);
        }
    }
    grouped->info.n_results = grouped->results->len + program->formulas->len;
    return grouped;
}

bool sj_programs_list_alike(const SjProgram *first, const SjProgram *second)
{
    if (first == second)
        return true;
    if (!first || !second || !first->base || first->base != second->base ||
        first->results->len != second->results->len)
        return false;
    for (guint i = 0; i < first->results->len; i++) {
        SjResultInfo a = sj_program_result(first, i), b = sj_program_result(second, i);
        if (a.by != b.by || g_strcmp0(a.group, b.group) != 0)
            return false;
    }
    return true;
}

SjResultInfo sj_program_result(const SjProgram *program, guint result)
{
    if (result >= program->results->len) {
        const SjFormulaPlan *formula =
            &g_array_index(program->formulas, SjFormulaPlan, result - program->results->len);
        return (SjResultInfo){
            .quantity = formula->name,
            .words = formula->label,
            .measure = formula->measure,
            .block = SJ_NO_BLOCK,
            .headline = true,
        };
    }
    SjResultPlan entry = g_array_index(program->results, SjResultPlan, result);
    const SjPlan *plan = &program->plans[entry.block];
    const SjResultSpec *spec = &plan->type->results[entry.spec];
    bool has_mean = sj_result_has_statistic(spec->kind, SJ_STATISTIC_MEAN);
    SjResultInfo info = {
        .owner = plan->id,
        .quantity = spec->name,
        .block = entry.block < program->info.n_blocks ? entry.block : SJ_NO_BLOCK,
        .spec = spec,
        .measure = entry.statistic == SJ_STATISTIC_COUNT ? SJ_MEASURE_ITEMS : spec->measure,
        .headline = entry.is_headline && (!has_mean || entry.statistic == SJ_STATISTIC_MEAN),
    };
    if (entry.statistic < SJ_STATISTIC_ASKED) {
        info.statistic = sj_statistic_names[entry.statistic];
    } else {
        const SjAsked *asked = &sj_program_report(program, entry.block, entry.spec)
                                    ->asked[entry.statistic - SJ_STATISTIC_ASKED];
        info.statistic = asked->name;
        info.words = asked->words;
        info.measure = asked->is_share ? SJ_MEASURE_SHARE : spec->measure;
        info.headline = true;
    }
    if (entry.group) {
        info.by = program->groups[entry.group - 1].attribute;
        info.group = program->groups[entry.group - 1].spelling;
        info.headline |= entry.statistic <= SJ_STATISTIC_MEAN;
    }
    return info;
}

void sj_result_append_address(const SjResultInfo *result, GString *text)
{
    const char *parts[] = { result->owner, result->quantity, result->statistic };
    gsize lengths[G_N_ELEMENTS(parts)], start = text->len, length = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        lengths[i] = parts[i] ? strlen(parts[i]) + 1 : 0;
        length += lengths[i];
    }
    char *at = g_string_set_size(text, start + length - 1)->str + start;
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (!parts[i])
            continue;
        if (at > text->str + start)
            at[-1] = '.';
        at = (char *)memcpy(at, parts[i], lengths[i]) + lengths[i];
    }
    if (result->by && result->group)
        g_string_append_printf(text, ".%s[%s]", result->by, result->group);
    else if (result->by)
        g_string_append_printf(text, ".%s.unset", result->by);
}

guint sj_program_first_result(const SjProgram *program, guint block)
{
    guint low = 0, high = program->results->len;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (g_array_index(program->results, SjResultPlan, middle).block < block)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const SjPlan *sj_program_owner(const SjProgram *program, const char *address)
{
    g_autofree char *id = g_strdup(address);
    const SjPlan *plan = nullptr;
    char *dot = strchr(id, '.');
    for (guint depth = 0; dot && !plan && depth <= SJ_MAX_USE_DEPTH; depth++) {
        *dot = '\0';
        plan = g_hash_table_lookup(program->by_id, id);
        *dot = '.';
        dot = strchr(dot + 1, '.');
    }
    return plan;
}

bool sj_program_find_result(const SjProgram *program, const char *address, guint *result)
{
    const SjPlan *plan = sj_program_owner(program, address);
    guint first = program->results->len, last = first + program->formulas->len;
    if (plan) {
        first = sj_program_first_result(program, plan->index);
        last = sj_program_first_result(program, plan->index + 1);
    }
    g_autoptr(GString) text = g_string_new(nullptr);
    for (*result = first; *result < last; ++*result) {
        SjResultInfo info = sj_program_result(program, *result);
        sj_result_append_address(&info, g_string_truncate(text, 0));
        if (g_str_equal(text->str, address))
            return true;
    }
    return false;
}

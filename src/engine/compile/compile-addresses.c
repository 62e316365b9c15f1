/* The addresses of statistics that a model names, which may ask for a report or for a group. */
#include "engine/compile/addresses.h"

#include "engine/leaves.h"
#include "engine/reporter.h"

static void free_request(gpointer data)
{
    g_strfreev(((Request *)data)->parts);
    g_free(data);
}

typedef struct {
    const SjCompiler *compiler;
    GHashTable *by_plan; /* arrays of Request */
    SjPlace place;
} Requests;

/* The owner is one part, however many uses it lies in. No parts, if it is no block. */
static GStrv split_address(const SjProgram *program, const char *address)
{
    const SjPlan *plan = sj_program_owner(program, address);
    GStrv parts = g_strsplit(plan ? address + strlen(plan->id) : "", ".", -1);
    if (plan) {
        g_free(parts[OWNER]);
        parts[OWNER] = g_strdup(plan->id);
    }
    return parts;
}

static void note_address(const char *name, guint start, guint length, gpointer data)
{
    Requests *requests = data;
    SjSource *owner;
    g_autofree char *whole = sj_compiler_spell_out(requests->compiler, name, &owner);
    g_auto(GStrv) parts = split_address(requests->compiler->program, whole);
    gpointer plan = g_strv_length(parts) > STATISTIC
                        ? g_hash_table_lookup(requests->compiler->program->by_id, parts[OWNER])
                        : nullptr;
    if (!plan)
        return;
    if (!g_hash_table_contains(requests->by_plan, plan))
        g_hash_table_insert(requests->by_plan, plan, g_ptr_array_new_with_free_func(free_request));
    Request request = { g_steal_pointer(&parts), requests->place };
    g_ptr_array_add(g_hash_table_lookup(requests->by_plan, plan),
                    g_memdup2(&request, sizeof request));
}

static void find_requests_in(Requests *requests, SjCompiler *compiler, SjUse *use)
{
    SjSource asker = { .use = use, .scope = use };
    compiler->source = &asker;
    for (guint i = 0; i < use->diagram->n_children; i++) {
        const SjElement *element = use->diagram->children[i];
        static const char *const askers[] = { "expect", "compare", "objective", "constraint",
                                              nullptr };
        const char *setting = sj_element_is(element, "result")         ? "value"
                              : g_strv_contains(askers, element->name) ? "result"
                                                                       : nullptr;
        const char *text = setting ? sj_element_get(element, setting) : nullptr;
        if (text) {
            requests->place = sj_place_of(element, setting);
            sj_expr_each_name(text, note_address, requests);
        }
    }
    compiler->source = nullptr;
}

GHashTable *sj_find_requests(SjCompiler *compiler)
{
    Requests requests = { compiler, g_hash_table_new_full(nullptr, nullptr, nullptr,
                                                          (GDestroyNotify)g_ptr_array_unref) };
    for (guint i = 0; i < compiler->n_uses; i++)
        find_requests_in(&requests, compiler, &compiler->uses[i]);
    return requests.by_plan;
}

const SjExpr *sj_compile_group(SjCompiler *compiler, const char *name, const SjExpr *const *keys,
                               guint n_keys)
{
    const SjProgram *program = compiler->program;
    g_auto(GStrv) parts = split_address(program, name);
    guint n_parts = g_strv_length(parts), result;
    SjReportGroup group = { .key = SJ_ABSENT };
    if (n_keys == 0 ? n_parts != UNSET + 1 || !g_str_equal(parts[UNSET], "unset")
                    : n_parts != UNSET || n_keys > 1 || !sj_expr_is_constant(keys[0], &group.key))
        return nullptr;
    g_autofree char *whole =
        g_strjoin(".", parts[OWNER], parts[QUANTITY], parts[STATISTIC], nullptr);
    if (!sj_program_find_result(program, whole, &result))
        return nullptr;
    SjResultPlan entry = g_array_index(program->results, SjResultPlan, result);
    const SjReportPlan *report = sj_program_report(program, entry.block, entry.spec);
    for (; report && group.by < report->n_by; group.by++) {
        group.report = (guint)(report - program->reports);
        if (g_str_equal(program->attributes->pdata[report->by[group.by]], parts[ATTRIBUTE]))
            return sj_leaf_group(compiler->scope.arena, &group, entry.statistic);
    }
    return nullptr;
}

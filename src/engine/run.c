/* Making a run, and what it has to say. It advances in engine/advance.c. */
#include "base/number.h"
#include "engine/behaviour.h"
#include "engine/growth.h"
#include "engine/reporter.h"
#include "engine/slots.h"
#include "engine/steering-private.h"

static void init_node(SjRun *run, SjNode *node, const SjPlan *plan)
{
    node->behaviour = plan->type->behaviour;
    node->plan = plan;
    node->wants = node->behaviour->wants;
    node->slot = plan->slot;
    node->watched = plan->first_cell != SJ_NONE;
    sj_wait_list_init(&node->room, node, SJ_LIST_ROOM);
    for (guint i = 0; i < plan->n_slots; i++)
        sj_slot_attach(run, plan->slot + i, node, i);
}

void sj_node_init_part(SjRun *run, SjNode *part, const SjPlan *plan, SjNode *whole,
                       const SjPort *ports)
{
    init_node(run, part, plan);
    part->whole = whole;
    part->watched = whole->watched;
    part->ports = ports;
    part->out = ports[0];
}

static void place_node(SjRun *run, const SjPlan *plan)
{
    SjNode *node = sj_run_node(run, plan);
    init_node(run, node, plan);
    SjPort *ports = plan->n_links > 1 ? sj_run_alloc(run, SjPort, plan->n_links) : &node->out;
    for (guint i = 0; i < plan->n_links; i++) {
        const SjLink *link = &plan->links[i];
        if (link->block == SJ_NO_BLOCK)
            continue;
        ports[i] = (SjPort){ sj_run_node(run, &run->program->plans[link->block]), link->input };
        ports[i].node->n_feeders++;
    }
    node->ports = ports;
    node->out = ports[0];
}

SjRun *sj_run_new(SjProgram *program, guint replication)
{
    SjRun *run = g_new0(SjRun, 1);
    run->program = sj_program_ref(program);
    run->replication = replication;
    run->arena = sj_arena_new();
    run->diagnostics = sj_diagnostics_new();
    run->n_attributes = program->info.n_attributes;
    run->careful = program->cells->len > 0;
    run->results_from = program->info.warmup > 0 ? SJ_NEVER : 0;
    run->memory = sj_arena_alloc_wide(run->arena, program->state_size);
    sj_executive_init(&run->executive, run->arena, program->n_slots);

    run->eval.texts = program->texts;
    run->eval.sites = sj_run_alloc(run, SjDrawSite, program->site_keys->len);
    for (guint i = 0; i < program->site_keys->len; i++) {
        sj_stream_init(&run->eval.sites[i].stream, program->info.seed, replication,
                       g_array_index(program->site_keys, guint64, i));
    }

    run->model.plan = sj_program_model(program);
    run->move.from = &run->model;
    for (guint i = 0; i <= program->info.n_blocks; i++)
        place_node(run, &program->plans[i]);
    sj_reporters_start(run);
    sj_waits_init(run);
    sj_values_init(run);
    if (program->steering)
        sj_steering_start(run);
    for (guint i = 0; i <= program->info.n_blocks; i++) {
        SjNode *node = sj_run_node(run, &program->plans[program->start_order[i]]);
        if (node->behaviour->start)
            node->behaviour->start(node, run);
        sj_values_start(run, node);
    }
    sj_values_settle(run);
    sj_growth_start(run);
    sj_tune(run);
    if (run->executive.agenda)
        sj_slots_choose_warm_lines(run);
    return run;
}

void sj_run_free(SjRun *run)
{
    for (guint i = 0; i < run->program->info.n_blocks; i++) {
        SjNode *node = sj_run_node(run, &run->program->plans[i]);
        if (node->behaviour->clear)
            node->behaviour->clear(node);
    }
    sj_reporters_clear(run);
    sj_move_clear(&run->move);
    sj_executive_clear(&run->executive);
    g_free(run->sides.at);
    g_free(run->touched.at);
    g_free(run->entrances.at);
    g_clear_pointer(&run->warned, g_hash_table_unref);
    g_ptr_array_unref(run->diagnostics);
    sj_arena_free(run->arena);
    sj_program_unref(run->program);
    g_free(run);
}

gpointer sj_stack_grow(gpointer at, guint *room, gsize size)
{
    *room = MAX(16, 2 * *room);
    return g_realloc_n(at, *room, size);
}

void sj_run_observe(SjRun *run, const SjObserver *observer)
{
    bool was_heard = run->observer.message;
    run->observer = observer ? *observer : (SjObserver){};
    if (was_heard != (run->observer.message != nullptr))
        sj_tune(run);
    run->careful = run->program->cells->len > 0 || run->observer.message;
}

void sj_run_tell(SjRun *run, SjMessageKind kind, guint from, guint to)
{
    guint n_blocks = run->program->info.n_blocks;
    SjMessage message = {
        .kind = kind,
        .time = sj_now(run),
        .event = run->n_events,
        .from = from < n_blocks ? from : SJ_NO_BLOCK,
        .to = to < n_blocks ? to : SJ_NO_BLOCK,
    };
    run->observer.message(&message, run->observer.data);
}

const char *sj_message_name(SjMessageKind kind)
{
    static const char *const names[] = { "wake",  "wants", "needs",  "rejects",
                                         "taken", "pull",  "changed" };
    return names[kind];
}

void sj_run_fail(SjRun *run, const SjNode *node, const SjSetting *setting, const char *code,
                 const char *format, ...)
{
    if (run->state == SJ_RUN_FAILED)
        return;
    run->state = SJ_RUN_FAILED;
    run->steps = 0;

    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    const SjProgramInfo *info = &run->program->info;
    double now = sj_time_to_units(sj_now(run));
    char time[SJ_NUMBER_SIZE], date[SJ_DATE_SIZE], dated[SJ_DATE_SIZE + 4] = "";
    if (info->has_start)
        g_snprintf(dated, sizeof dated, " (%s)", sj_program_date(info, date, now, SJ_DATE_BRIEF));
    g_autofree char *replication = g_strdup_printf(" of replication %u", run->replication);
    SjPlace place = sj_plan_place(node->plan, setting);
    sj_diagnostics_add(run->diagnostics, SJ_ERROR, code, &place, "at time %s%s%s, %s",
                       sj_number_brief(time, now, 9), dated,
                       info->replications > 1 || run->replication > 1 ? replication : "", message);
}

typedef struct {
    const SjNode *node;
    const char *code;
} Warning;

static guint hash_warning(gconstpointer warning)
{
    return ((const Warning *)warning)->node->plan->index;
}

static gboolean same_warning(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, sizeof(Warning)) == 0;
}

void sj_run_warn(SjRun *run, const SjNode *node, const char *code, const char *format, ...)
{
    Warning warning = { node, code };
    if (!run->warned)
        run->warned = g_hash_table_new(hash_warning, same_warning);
    if (g_hash_table_contains(run->warned, &warning))
        return;
    g_hash_table_add(run->warned, sj_arena_copy(run->arena, &warning, sizeof warning));

    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    SjPlace place = sj_plan_place(node->plan, nullptr);
    sj_diagnostics_add(run->diagnostics, SJ_WARNING, code, &place, "%s", message);
}

static void add_posting(const SjRun *run, GArray *postings, guint block, SjTime time)
{
    SjPosting posting = { block < run->program->info.n_blocks ? block : SJ_NO_BLOCK, time };
    g_array_append_val(postings, posting);
}

GArray *sj_run_time_array(const SjRun *run)
{
    GArray *postings = g_array_new(false, false, sizeof(SjPosting));
    for (guint slot = 0; slot < run->program->n_slots; slot++)
        add_posting(run, postings, run->executive.slots[slot].node->plan->index,
                    run->executive.time_array[slot]);
    return postings;
}

GArray *sj_run_current_events(const SjRun *run)
{
    GArray *postings = g_array_new(false, false, sizeof(SjPosting));
    g_autoptr(GPtrArray) tasks = g_ptr_array_new();
    sj_executive_current_events(&run->executive, tasks);
    for (guint i = 0; i < tasks->len; i++) {
        const SjTask *task = tasks->pdata[i];
        if (task == &run->urgent_task)
            task = sj_waits_most_urgent(run);
        add_posting(run, postings, task->block, sj_now(run));
    }
    return postings;
}

const SjDiagnostics *sj_run_diagnostics(const SjRun *run)
{
    return run->diagnostics;
}

const SjProgram *sj_run_program(const SjRun *run)
{
    return run->program;
}

SjTime sj_run_time(const SjRun *run)
{
    return sj_now(run);
}

guint64 sj_run_events(const SjRun *run)
{
    return run->n_events;
}

guint64 sj_run_items(const SjRun *run)
{
    return (guint64)run->items.value;
}

#include "engine/behaviour.h"
#include "engine/thresholds.h"

/* Live settings that still change each other after this many rounds will never agree. */
constexpr int MOST_ROUNDS = 1000;

enum : guint8 { IS_STALE = 1, INPUTS_CHANGED = 2 };

static const SjCellPlan *cell_plan(const SjRun *run, guint cell)
{
    return &g_array_index(run->program->cells, SjCellPlan, cell);
}

SjValue sj_read_output(SjNode *node, const SjResultSpec *spec)
{
    gconstpointer field = sj_node_field(node, spec->offset);
    if (spec->is_headcount)
        return ((const SjHeadcount *)field)->value;
    return spec->kind == SJ_COUNTER ? (double)*(const gint64 *)field
                                    : ((const SjLevel *)field)->value;
}

void sj_cells_show(SjRun *run, SjNode *node)
{
    sj_touch(run, node);
    for (guint i = node->plan->first_cell; i != SJ_NONE; i = cell_plan(run, i)->next) {
        SjCell *cell = &run->cells[i];
        SjValue value = sj_read_output(node, cell_plan(run, i)->spec);
        if (!sj_value_equal(value, cell->value)) {
            cell->value = value;
            cell->stirred = run->tentative = true;
        }
    }
}

static SjValue *target_word(SjRun *run, const SjSetting *target, SjItem *item)
{
    if (target->target.attribute != SJ_NONE)
        return &item->attributes[target->target.attribute];
    const SjPlan *owner = &run->program->plans[cell_plan(run, target->target.cell)->block];
    sj_touch(run, sj_run_node(run, owner));
    run->tentative = true;
    return &run->cells[target->target.cell].value;
}

void sj_assign_in_try(SjRun *run, const SjSetting *target, SjItem *item, SjValue value)
{
    SjValue *word = target_word(run, target, item);
    sj_move_save(run, word);
    *word = value;
}

void sj_assign(SjRun *run, const SjSetting *target, SjItem *item, SjValue value)
{
    *target_word(run, target, item) = value;
}

void sj_live_mark_stale(SjRun *run, guint live, bool inputs)
{
    run->n_stale += !run->staleness[live];
    run->staleness[live] |= inputs ? IS_STALE | INPUTS_CHANGED : IS_STALE;
    sj_bitset_add(&run->stale, live);
    run->unsettled = true;
}

void sj_mark_stale(SjRun *run, SjNode *node, bool inputs)
{
    sj_live_mark_stale(run, node->plan->live, inputs);
}

void sj_cell_watch(SjRun *run, guint cell, SjWatch *watch, SjWatch **changed)
{
    *watch = (SjWatch){ run->cells[cell].watches, changed };
    run->cells[cell].watches = watch;
}

bool sj_watches_know_all(const SjRun *run)
{
    for (guint i = 0; i < run->touched.count; i++) {
        for (guint each = run->touched.at[i]->plan->first_cell; each != SJ_NONE;
             each = cell_plan(run, each)->next) {
            const SjCell *cell = &run->cells[each];
            if (cell->watches && !sj_value_equal(cell->value, cell->announced))
                return false;
        }
    }
    return true;
}

[[gnu::always_inline]] static inline void announce(SjRun *run, SjCell *cell, const SjCellPlan *plan)
{
    SjValue before = cell->announced;
    cell->announced = cell->value;
    for (SjWatch *watch = cell->watches; SJ_UNLIKELY(watch); watch = watch->next) {
        if (!watch->is_changed) {
            watch->is_changed = true;
            watch->next_changed = *watch->changed;
            *watch->changed = watch;
        }
    }
    if (SJ_UNLIKELY(plan->thresholds) && run->heeds_thresholds &&
        sj_thresholds_announce(plan->thresholds, run, before, cell->value))
        return;
    for (guint i = 0; i < plan->n_readers; i++) {
        const SjPlan *reader = &run->program->plans[run->program->readers[plan->first_reader + i]];
        if (SJ_UNLIKELY(run->observer.message))
            sj_run_tell(run, SJ_MESSAGE_CHANGED, plan->block, reader->index);
        sj_live_mark_stale(run, reader->live, true);
    }
}

void sj_cell_set(SjRun *run, guint cell, SjValue value)
{
    run->cells[cell].value = value;
    announce(run, &run->cells[cell], cell_plan(run, cell));
    sj_wait_list_alert(run, &run->cells[cell].waiting);
}

[[gnu::always_inline]] static inline void publish_cell(SjRun *run, SjNode *node, SjCell *cell,
                                                       const SjCellPlan *plan)
{
    bool changed = !sj_value_equal(cell->value, cell->announced);
    if (changed && node->behaviour->assignable)
        sj_level_set(sj_node_field(node, plan->spec->offset), sj_now(run), cell->value);
    if (changed)
        announce(run, cell, plan);
    if (changed || cell->stirred)
        sj_wait_list_alert(run, &cell->waiting);
    cell->stirred = false;
}

static G_GNUC_NO_INLINE void publish_cell_aside(SjRun *run, SjNode *node, SjCell *cell,
                                                const SjCellPlan *plan)
{
    publish_cell(run, node, cell, plan);
}

/* With no live blocks, cells are read only during tries, and seldom have anybody to tell. */
[[gnu::always_inline]] static inline void publish_touched(SjRun *run, bool has_live)
{
    run->tentative = false;
    for (guint i = 0; i < run->touched.count; i++) {
        SjNode *node = run->touched.at[i];
        node->touched = false;
        for (guint next = node->plan->first_cell; next != SJ_NONE;) {
            const SjCellPlan *plan = cell_plan(run, next);
            SjCell *cell = &run->cells[next];
            next = plan->next;
            if (!node->behaviour->assignable) {
                cell->value = sj_read_output(node, plan->spec);
                if (!has_live && !cell->watches && !cell->waiting.awake && !cell->waiting.asleep) {
                    cell->announced = cell->value;
                    cell->stirred = false;
                    continue;
                }
            }
            if (has_live)
                publish_cell(run, node, cell, plan);
            else
                publish_cell_aside(run, node, cell, plan);
        }
    }
    run->touched.count = 0;
}

static void update(SjRun *run, SjNode *node, bool inputs)
{
    run->eval.changes_at = SJ_NEVER;
    node->behaviour->changed(node, run, inputs);
    if (node->plan->live != SJ_NONE)
        sj_timer_set(run, &run->live[node->plan->live].timer, run->eval.changes_at);
    sj_touch(run, node);
}

static G_GNUC_NO_INLINE void settle_in_rounds(SjRun *run)
{
    gint64 updates_left = MOST_ROUNDS * ((gint64)run->program->live->len + 1);
    for (;;) {
        run->tentative = false;
        for (guint i = 0; SJ_UNLIKELY(run->observer.touched) && i < run->touched.count; i++)
            run->observer.touched(run->touched.at[i]->plan->index, run->observer.data);
        publish_touched(run, true);
        if (run->n_stale == 0 || run->state == SJ_RUN_FAILED)
            break;

        guint first = sj_bitset_next(&run->stale, 0, run->program->live->len);
        const SjLive *live = &run->live[first];
        bool inputs = run->staleness[first] & INPUTS_CHANGED;
        run->staleness[first] = 0;
        run->n_stale--;
        sj_bitset_remove(&run->stale, first);
        update(run, live->node, inputs);
        run->steps--;
        if (updates_left-- == 0) {
            sj_run_fail(run, live->node, nullptr, "no-progress",
                        "its settings and the values that they read change each other without end");
        }
    }
    run->unsettled = false;
}

static G_GNUC_NO_INLINE void settle_at_once(SjRun *run)
{
    publish_touched(run, false);
    run->unsettled = false;
}

void sj_values_settle(SjRun *run)
{
    if (run->program->live->len > 0 || run->observer.touched)
        settle_in_rounds(run);
    else
        settle_at_once(run);
}

void sj_values_clock_moved(SjRun *run)
{
    const GArray *blocks = run->program->each_event;
    for (guint i = 0; i < blocks->len; i++) {
        const SjPlan *plan = &run->program->plans[g_array_index(blocks, guint, i)];
        sj_mark_stale(run, sj_run_node(run, plan), true);
    }
    sj_wait_list_alert(run, &run->each_event);
}

/* Timers. They all share the model's slot in the Time Array. */

static void post_timers(SjRun *run)
{
    SjTime next = run->timers ? run->timers->major : SJ_NEVER;
    if (next != run->executive.time_array[run->model.slot])
        sj_post(run, &run->model, 0, next);
}

void sj_timer_set(SjRun *run, SjTimer *timer, SjTime time)
{
    if (time == (timer->due.link ? timer->due.major : SJ_NEVER))
        return;
    if (time == SJ_NEVER)
        sj_heap_remove(&timer->due);
    else
        sj_heap_place(&run->timers, &timer->due, time, ++run->sequence);
    post_timers(run);
}

void sj_timers_ring(SjRun *run)
{
    while (run->timers && run->timers->major == sj_now(run)) {
        SjTimer *timer = SJ_CONTAINER(run->timers, SjTimer, due);
        sj_heap_remove(&timer->due);
        timer->ring(run, timer);
    }
    /* It is ranked by its first sender once more, and not for each of many alarms. */
    sj_wait_list_alert(run, &run->alarmed);
    post_timers(run);
}

static void ring_live(SjRun *run, SjTimer *timer)
{
    sj_mark_stale(run, SJ_CONTAINER(timer, SjLive, timer)->node, true);
}

/* Starting */

void sj_values_init(SjRun *run)
{
    const SjProgram *program = run->program;
    run->cells = sj_run_alloc(run, SjCell, program->cells->len);
    for (guint i = 0; i < program->cells->len; i++) {
        const SjNode *owner = sj_run_node(run, &program->plans[cell_plan(run, i)->block]);
        sj_wait_list_init(&run->cells[i].waiting, owner, SJ_LIST_CONDITION);
    }
    run->touched.room = program->info.n_blocks + 1;
    run->touched.at = g_new(SjNode *, run->touched.room);
    run->stale = sj_bitset_new(run->arena, program->live->len);
    run->staleness = sj_run_alloc(run, guint8, program->live->len);
    run->live = sj_run_alloc(run, SjLive, program->live->len);
    for (guint i = 0; i < program->live->len; i++) {
        const SjPlan *plan = &program->plans[g_array_index(program->live, guint, i)];
        run->live[i] = (SjLive){ .timer.ring = ring_live, .node = sj_run_node(run, plan) };
    }
}

void sj_values_start(SjRun *run, SjNode *node)
{
    if (node->behaviour->changed)
        update(run, node, true);
    for (guint i = node->plan->first_cell; i != SJ_NONE; i = cell_plan(run, i)->next)
        run->cells[i].value = sj_read_output(node, cell_plan(run, i)->spec);
    sj_touch(run, node);
}

/* Formulas */

void sj_formula_changed(SjNode *node, SjRun *run, bool inputs)
{
    const SjPlan *plan = node->plan;
    SjValue value = sj_formula_is_live(plan->formula)
                        ? sj_evaluate_expr(run, node, plan->settings[0], plan->formula, nullptr)
                        : NAN;
    sj_level_set(&((SjFormulaNode *)node)->value, sj_now(run), value);
}

SjValue sj_formula_now(SjRun *run, const SjExpr *formula)
{
    SjEval before = run->eval;
    run->eval.fault = nullptr;
    run->eval.sight = &(SjSight){ before.now, before.now, SJ_NEVER, .is_aside = true };
    run->evaluation++;
    SjValue value = sj_expr_evaluate(formula, &run->eval);
    g_autofree char *fault = run->eval.fault;
    run->eval = before;
    return fault ? NAN : value;
}

void sj_value_view(const SjNode *node, const SjRun *run, SjBlockView *view)
{
    view->value = ((const SjFormulaNode *)node)->value.value;
    view->has_value = !isnan(view->value) || sj_value_is_text(view->value);
}

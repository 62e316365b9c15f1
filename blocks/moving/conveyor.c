#include "blocks/moving/conveyor.h"

#include "base/number.h"

static SjBeltState state_of(const SjConveyor *conveyor)
{
    if (conveyor->carrier.down)
        return SJ_BELT_DOWN;
    if (conveyor->speed == 0)
        return SJ_BELT_OFF;
    if (conveyor->belt.at_end)
        return SJ_BELT_BLOCKED;
    return conveyor->belt.count > 0 ? SJ_BELT_WORKING : SJ_BELT_IDLE;
}

static void post(SjRun *run, const SjNode *node, guint slot, SjTime time)
{
    if (time != run->executive.time_array[node->slot + slot])
        sj_post(run, node, slot, time);
}

/* Draws all conclusions from the belt as it now is. Returns whether it has gained room. What is due
 * at this very instant happens even if the belt has just stopped. */
static bool refresh(SjConveyor *conveyor, SjRun *run)
{
    SjNode *node = &conveyor->carrier.node;
    const SjBelt *belt = &conveyor->belt;
    const SjTime *posted = &run->executive.time_array[node->slot];
    SjTime now = sj_now(run);
    if (posted[SJ_CONVEYOR_ARRIVAL] != now)
        post(run, node, SJ_CONVEYOR_ARRIVAL, sj_belt_arrival(belt, 0));
    post(run, node, SJ_CONVEYOR_JOIN, sj_belt_next_join(belt));
    if (conveyor->is_clear || posted[SJ_CONVEYOR_CLEARANCE] != now)
        post(run, node, SJ_CONVEYOR_CLEARANCE,
             conveyor->is_clear ? SJ_NEVER : sj_belt_clearance(belt));

    sj_carrier_set_moving(&conveyor->carrier, run, sj_belt_moving(belt));
    conveyor->spent[conveyor->state] += now - conveyor->state_since;
    conveyor->state_since = now;
    conveyor->state = state_of(conveyor);

    bool had_room = node->room.room > 0;
    node->room.room = conveyor->is_clear && belt->pace > 0 && belt->count < belt->places;
    return node->room.room > 0 && !had_room;
}

static int wants(SjNode *node, SjRun *run, SjItem *item)
{
    SjConveyor *conveyor = (SjConveyor *)node;
    if (node->room.room <= 0)
        return sj_move_refuse(run, &node->room);
    sj_move_accept(run, node, item);
    sj_headcount_add(&conveyor->carrier.items, sj_now(run), 1);
    sj_belt_advance(&conveyor->belt, sj_now(run));
    /* One that follows at once touches the one before, whatever the rounding to ticks. */
    sj_belt_put(&conveyor->belt, item, conveyor->cleared_at == sj_now(run) ? conveyor->lead : 0);
    conveyor->is_clear = false;
    refresh(conveyor, run);
    return SJ_NEEDS;
}

static void clear_entrance(SjConveyor *conveyor)
{
    const SjBelt *belt = &conveyor->belt;
    conveyor->is_clear = true;
    conveyor->cleared_at = belt->read_at;
    conveyor->lead = sj_belt_place(belt, belt->count - 1) - SJ_ITEM_SIZE;
}

static void send_first(SjConveyor *conveyor, SjRun *run)
{
    SjBelt *belt = &conveyor->belt;
    if (!sj_carrier_send(&conveyor->carrier, run, sj_belt_rider(belt, 0)->item)) {
        sj_move_wait(run, &conveyor->waiter);
        return;
    }
    if (belt->count == 1 && !conveyor->is_clear)
        clear_entrance(conveyor);
    sj_belt_take(belt);
}

static bool offer(SjRun *run, SjWaiter *waiter)
{
    SjConveyor *conveyor = (SjConveyor *)waiter->node;
    if (!conveyor->belt.at_end)
        return false;
    sj_belt_advance(&conveyor->belt, sj_now(run));
    send_first(conveyor, run);
    if (refresh(conveyor, run))
        sj_wait_list_wake(run, &waiter->node->room);
    return false;
}

static void wake(SjNode *node, SjRun *run, guint slot)
{
    SjConveyor *conveyor = (SjConveyor *)node;
    sj_belt_advance(&conveyor->belt, sj_now(run));
    if (slot == SJ_CONVEYOR_ARRIVAL) {
        conveyor->belt.at_end = true;
        conveyor->waiter.ready = sj_now(run);
        send_first(conveyor, run);
    } else if (slot == SJ_CONVEYOR_JOIN) {
        sj_belt_pack(&conveyor->belt);
    } else {
        clear_entrance(conveyor);
    }
    if (refresh(conveyor, run))
        sj_wait_list_wake(run, &node->room);
}

static void changed(SjNode *node, SjRun *run, bool inputs)
{
    SjConveyor *conveyor = (SjConveyor *)node;
    SjCarrier *carrier = &conveyor->carrier;
    const SjSetting *setting = node->plan->settings[SJ_CONVEYOR_SPEED];
    double speed = sj_evaluate(run, node, setting, nullptr);
    bool down = sj_evaluate(run, node, carrier->down_when, nullptr) != 0;
    if (speed == conveyor->speed && down == carrier->down)
        return;
    double ticks = conveyor->size / speed * SJ_TICKS_PER_UNIT;
    if (speed > 0 && ticks < 1) {
        sj_run_fail(run, node, setting, "bad-value",
                    "at this speed items follow each other faster than the clock can tell; lower "
                    "it, or choose a smaller time unit");
        return;
    }
    sj_belt_advance(&conveyor->belt, sj_now(run));
    if (conveyor->belt.pace > 0)
        carrier->stopped_at = sj_now(run);
    conveyor->speed = speed;
    carrier->down = down;
    conveyor->belt.pace = down || speed == 0 ? 0 : sj_belt_pace(ticks);
    if (refresh(conveyor, run))
        sj_wait_list_alert(run, &node->room);
}

/* Returns what is wrong (free it) and with which setting; or nullptr. */
static char *misfit(double length, double size, guint *setting)
{
    char number[SJ_NUMBER_SIZE];
    *setting = size > 0 ? SJ_CONVEYOR_LENGTH : SJ_CONVEYOR_SIZE;
    if (size <= 0)
        return g_strdup("it must be above 0; for items that take no room, use a transport");
    if (!(sj_nearly_whole(length / size) >= 1))
        return g_strdup_printf("it is shorter than an item, whose size is %s",
                               sj_number_brief(number, size, 12));
    if (length / size > SJ_LONGEST_BELT)
        return g_strdup("it can be at most a billion times as long as an item");
    return nullptr;
}

static void prepare(SjCompiler *compiler, SjPlan *plan)
{
    const SjSetting *length = plan->settings[SJ_CONVEYOR_LENGTH];
    const SjSetting *size = plan->settings[SJ_CONVEYOR_SIZE];
    guint setting = 0;
    g_autofree char *fault = length->is_constant && size->is_constant
                                 ? misfit(length->value, size->value, &setting)
                                 : nullptr;
    if (fault) {
        sj_compiler_report(compiler, SJ_ERROR, "bad-value",
                           sj_compiler_place(compiler, plan, plan->type->settings[setting].name),
                           "%s", fault);
    }
}

static void start(SjNode *node, SjRun *run)
{
    SjConveyor *conveyor = (SjConveyor *)node;
    const SjSetting *const *settings = node->plan->settings;
    double length = sj_evaluate(run, node, settings[SJ_CONVEYOR_LENGTH], nullptr);
    conveyor->size = sj_evaluate(run, node, settings[SJ_CONVEYOR_SIZE], nullptr);
    guint setting;
    g_autofree char *fault = misfit(length, conveyor->size, &setting);
    if (fault)
        sj_run_fail(run, node, settings[setting], "bad-value", "%s", fault);
    sj_belt_init(&conveyor->belt, fault ? 1 : sj_nearly_whole(length / conveyor->size),
                 settings[SJ_CONVEYOR_BLOCKING]->choice == SJ_CONVEYOR_ACCUMULATES);
    sj_waiter_init(&conveyor->waiter, node, 0, offer);
    conveyor->carrier.down_when = settings[SJ_CONVEYOR_DOWN];
    conveyor->is_clear = true;
    conveyor->state = SJ_BELT_OFF;
    node->room.room = 0;
    node->room.absolute = true;
}

static void clear(SjNode *node)
{
    sj_belt_clear(&((SjConveyor *)node)->belt);
}

static void list_items(SjNode *node, GPtrArray *items)
{
    const SjBelt *belt = &((SjConveyor *)node)->belt;
    for (guint i = 0; i < belt->count; i++)
        g_ptr_array_add(items, sj_belt_rider(belt, i)->item);
}

static void mark_items(SjNode *node, SjRun *run, SjItemMarks *marks)
{
    const SjConveyor *conveyor = (SjConveyor *)node;
    const SjBelt *belt = &conveyor->belt;
    if (belt->at_end ? sj_waiter_is_pending(&conveyor->waiter)
                     : run->executive.time_array[node->slot] == sj_now(run))
        sj_mark_item(marks, sj_belt_rider(belt, 0)->item, SJ_ITEM_READY, SJ_NEVER);
    guint still = belt->count - sj_belt_moving(belt);
    for (guint i = 0; i < belt->count; i++) {
        sj_mark_item(marks, sj_belt_rider(belt, i)->item,
                     i < still ? SJ_ITEM_CONDITION_DELAYED : SJ_ITEM_TIME_DELAYED,
                     sj_belt_arrival(belt, i));
    }
}

static double figure(SjNode *node, SjRun *run, gsize which)
{
    const SjConveyor *conveyor = (SjConveyor *)node;
    if (which == SJ_CONVEYOR_UTILIZATION)
        return sj_carrier_share(run, sj_headcount_area(&conveyor->carrier.items, sj_now(run)),
                                conveyor->belt.places);
    SjTime lasting = which == conveyor->state ? sj_now(run) - conveyor->state_since : 0;
    return sj_carrier_share(run, (double)(conveyor->spent[which] + lasting), 1);
}

static void restart(SjNode *node, SjRun *run)
{
    SjConveyor *conveyor = (SjConveyor *)node;
    memset(conveyor->spent, 0, sizeof conveyor->spent);
    conveyor->state_since = sj_now(run);
}

static void view(const SjNode *node, const SjRun *run, SjBlockView *view)
{
    const SjConveyor *conveyor = (const SjConveyor *)node;
    view->length = conveyor->belt.count;
    view->working = sj_belt_moving(&conveyor->belt);
    view->blocked = sj_belt_held(&conveyor->belt);
    view->capacity = conveyor->belt.places;
    view->down = conveyor->carrier.down;
    view->closed = conveyor->speed == 0;
}

/* Of very many it gives every so-manyth, counted from the first that ever entered, so that the same
 * ones are shown from frame to frame. Each is as long as those it stands for would be if packed. */
static void locate(const SjNode *node, const SjRun *run, SjPositions *positions)
{
    SjBelt belt = ((const SjConveyor *)node)->belt;
    sj_belt_advance(&belt, positions->time);
    double length = (double)belt.length;
    sj_positions_add(
        positions,
        (SjThing){ SJ_THING_SURFACE,
                   .share = (double)(belt.odometer % (SjOdometer)belt.length) / length },
        nullptr);
    guint stride = 1;
    while (positions->most > 0 && belt.count > (guint64)stride * positions->most)
        stride *= 2;
    for (guint i = (guint)-node->left % stride; i < belt.count && positions->most > 0;
         i += stride) {
        guint count = MIN(stride, belt.count - i);
        SjThing thing = { SJ_THING_ITEM,
                          .share = CLAMP((double)sj_belt_place(&belt, i) / length, 0, 1),
                          .extent = count * (double)SJ_ITEM_SIZE / length, .count = count };
        sj_positions_add(positions, thing, sj_belt_rider(&belt, i)->item);
    }
}

static void outline(const SjPlan *plan, SjOutline *outline)
{
    const SjSetting *const *settings = plan->settings;
    const SjSetting *speed = settings[SJ_CONVEYOR_SPEED];
    double length = sj_outline_mean(settings[SJ_CONVEYOR_LENGTH]);
    if (!speed->is_constant || speed->value <= 0 || !settings[SJ_CONVEYOR_SIZE]->is_constant)
        return;
    outline->capacity = speed;
    outline->size = settings[SJ_CONVEYOR_SIZE]->value;
    outline->service = length / speed->value;
    outline->shares[0] = sj_setting_is(settings[SJ_CONVEYOR_DOWN], 0);
}

const SjBehaviour sj_conveyor_behaviour = {
    .size = sizeof(SjConveyor),
    .n_slots = SJ_CONVEYOR_N_SLOTS,
    .rank = SJ_RANK_WORK,
    .is_impartial = true,
    .prepare = prepare,
    .outline = outline,
    .start = start,
    .clear = clear,
    .wake = wake,
    .changed = changed,
    .wants = wants,
    .list_items = list_items,
    .mark_items = mark_items,
    .explain = sj_conveyor_explain,
    .figure = figure,
    .restart = restart,
    .view = view,
    .locate = locate,
};

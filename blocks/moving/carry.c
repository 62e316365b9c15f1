/* Where a model's flow calls on a fleet. */
#include "blocks/moving/fleet.h"

enum { FLEET, FROM, TO, PLACES };

static guint find_station(SjCarry *carry, SjRun *run, guint index, const SjItem *item)
{
    const SjFleetMap *map = carry->fleet->map;
    const SjSetting *setting = carry->node.plan->settings[index];
    SjValue name = sj_evaluate(run, &carry->node, setting, item);
    guint station = sj_fleet_map_find(map, name);
    if (SJ_LIKELY(station != SJ_NONE))
        return station;
    g_autofree char *fault = sj_fleet_map_no_station(map, name, run->program->texts);
    sj_run_fail(run, &carry->node, setting, "bad-value", "for " SJ_ITEM_FORMAT ", %s", item->number,
                fault);
    return 0;
}

static int wants(SjNode *node, SjRun *run, SjItem *item)
{
    SjCarry *carry = (SjCarry *)node;
    if (node->room.room <= 0)
        return sj_move_refuse(run, &node->room);
    sj_move_accept(run, node, item);
    node->room.room--;
    sj_headcount_add(&carry->length, sj_now(run), 1);
    sj_headcount_add(&carry->waiting, sj_now(run), 1);
    guint from = find_station(carry, run, FROM, item);
    sj_fleet_call(carry->fleet, run, carry, item, from, find_station(carry, run, TO, item));
    return SJ_NEEDS;
}

/* Tries the load that the vehicle has in hand. */
static bool send(SjCarry *carry, SjRun *run, const SjVehicle *vehicle)
{
    SjItem *item = vehicle->in_hand->item;
    SjTime stay = sj_now(run) - item->entered;
    const SjValue *attributes = sj_attributes_before_try(&carry->stay, item);
    if (!sj_try(run, &carry->node, 0, item))
        return false;
    carry->node.left++;
    sj_headcount_add(&carry->length, sj_now(run), -1);
    sj_observe(&carry->stay, (double)stay, attributes);
    return true;
}

static bool offer_again(SjRun *run, SjWaiter *waiter)
{
    SjVehicle *vehicle = SJ_CONTAINER(waiter, SjVehicle, waiter);
    if (send((SjCarry *)waiter->node, run, vehicle)) {
        sj_waiter_retire(run, waiter);
        sj_vehicle_delivered(vehicle, run);
    } else {
        sj_move_wait(run, waiter);
    }
    return false;
}

static void wake(SjNode *node, SjRun *run, guint slot)
{
    SjCarry *carry = (SjCarry *)node;
    SjVehicle *vehicle = sj_first_vehicle(carry->unloading.due);
    if (send(carry, run, vehicle)) {
        sj_vehicle_delivered(vehicle, run);
    } else {
        sj_vehicle_set_phase(vehicle, run, SJ_VEHICLE_BLOCKED);
        sj_waiter_init(&vehicle->waiter, node, 0, offer_again);
        vehicle->waiter.ready = sj_now(run);
        vehicle->waiter.order = sj_waiter_order(node, ++run->sequence);
        sj_move_wait(run, &vehicle->waiter);
    }
    sj_fleet_post(carry->fleet, run, &carry->unloading);
}

static void prepare(SjCompiler *compiler, SjPlan *plan)
{
    if (sj_setting_is(plan->settings[PLACES], 0)) {
        sj_compiler_report(compiler, SJ_ERROR, "bad-value",
                           sj_compiler_place(compiler, plan, "places"),
                           "a load needs a place while its vehicle comes; make it 1 or more");
    }
}

/* What is written out is checked before the run. */
static void finish(SjCompiler *compiler, SjPlan *plan)
{
    const SjFleetMap *map = plan->settings[FLEET]->block->prepared;
    const SjTexts *texts = sj_compiler_program(compiler)->texts;
    guint stations[TO + 1];
    for (guint i = FROM; i <= TO; i++) {
        const SjSetting *setting = plan->settings[i];
        stations[i] = setting->is_constant ? sj_fleet_map_find(map, setting->value) : SJ_NONE;
        if (setting->is_constant && stations[i] == SJ_NONE) {
            g_autofree char *fault = sj_fleet_map_no_station(map, setting->value, texts);
            sj_compiler_report(compiler, SJ_ERROR, "bad-value",
                               sj_compiler_place(compiler, plan, setting->spec->name), "%s", fault);
        }
    }
    if (stations[FROM] != SJ_NONE && stations[TO] != SJ_NONE &&
        sj_fleet_map_distance(map, stations[FROM], stations[TO]) < 0) {
        g_autofree char *fault = sj_fleet_map_no_distance(map, stations[FROM], stations[TO], texts);
        sj_compiler_report(compiler, SJ_ERROR, "bad-value", sj_compiler_place(compiler, plan, "to"),
                           "%s", fault);
    }
}

static void start(SjNode *node, SjRun *run)
{
    SjCarry *carry = (SjCarry *)node;
    carry->fleet = (SjFleet *)sj_run_node(run, node->plan->settings[FLEET]->block);
    carry->sibling = carry->fleet->carries;
    carry->fleet->carries = carry;
    carry->unloading.node = node;
    node->room.room = sj_count(sj_evaluate(run, node, node->plan->settings[PLACES], nullptr));
    node->room.absolute = true;
}

static void list_loads(const SjCarry *carry, const GQueue *loads, GPtrArray *items)
{
    for (const GList *link = loads->head; link; link = link->next) {
        const SjLoad *load = link->data;
        if (load->carry == carry)
            g_ptr_array_add(items, load->item);
    }
}

static void list_items(SjNode *node, GPtrArray *items)
{
    const SjCarry *carry = (SjCarry *)node;
    for (guint i = 0; i < carry->fleet->vehicles->len; i++)
        list_loads(carry, &sj_fleet_vehicle(carry->fleet, i)->cargo, items);
    for (guint i = 0; i < carry->fleet->vehicles->len; i++)
        list_loads(carry, &sj_fleet_vehicle(carry->fleet, i)->claims, items);
    list_loads(carry, &carry->unclaimed, items);
}

/* A load on board is delayed until its vehicle's present phase ends. */
static void mark_items(SjNode *node, SjRun *run, SjItemMarks *marks)
{
    const SjFleet *fleet = ((SjCarry *)node)->fleet;
    for (guint i = 0; i < fleet->vehicles->len; i++) {
        const SjVehicle *vehicle = sj_fleet_vehicle(fleet, i);
        bool is_stalled = sj_vehicle_is_stalled(vehicle, run);
        if (vehicle->phase == SJ_VEHICLE_BLOCKED && sj_waiter_is_pending(&vehicle->waiter))
            sj_mark_item(marks, vehicle->in_hand->item, SJ_ITEM_READY, SJ_NEVER);
        for (const GList *link = vehicle->cargo.head; link; link = link->next) {
            sj_mark_item(marks, ((SjLoad *)link->data)->item,
                         is_stalled ? SJ_ITEM_CONDITION_DELAYED : SJ_ITEM_TIME_DELAYED,
                         sj_vehicle_due(vehicle, run));
        }
    }
}

static void view(const SjNode *node, const SjRun *run, SjBlockView *view)
{
    const SjCarry *carry = (const SjCarry *)node;
    const SjFleet *fleet = carry->fleet;
    view->waiting = carry->waiting.value;
    view->length = carry->length.value - view->waiting;
    view->capacity = INFINITY;
    view->down = fleet->down;
    view->closed = fleet->n_on_shift == 0;
    for (guint i = 0; view->length > 0 && i < fleet->vehicles->len; i++) {
        const SjVehicle *vehicle = sj_fleet_vehicle(fleet, i);
        gint64 count = sj_count_loads(&vehicle->cargo, carry);
        if (vehicle->phase == SJ_VEHICLE_BLOCKED) {
            view->blocked += count;
        } else if (count > 0 && !sj_vehicle_is_stalled(vehicle, run)) {
            if (view->working == 0 || sj_vehicle_due(vehicle, run) < view->due) {
                view->started = vehicle->began + fleet->time_down;
                view->due = sj_vehicle_due(vehicle, run);
            }
            view->working += count;
        }
    }
}

static const SjBehaviour behaviour = {
    .size = sizeof(SjCarry),
    .n_slots = 1,
    .rank = SJ_RANK_WORK,
    .is_impartial = true,
    .prepare = prepare,
    .finish = finish,
    .start = start,
    .wake = wake,
    .wants = wants,
    .list_items = list_items,
    .mark_items = mark_items,
    .explain = sj_carry_explain,
    .view = view,
};

static const SjSettingSpec settings[] = {
    [FLEET] = { "fleet", "Fleet", SJ_KIND_BLOCK, SJ_SETTING_REQUIRED, nullptr,
                "Whose vehicles carry the items.", .block_type = "fleet" },
    [FROM] = { "from", "From station", SJ_KIND_VALUE, SJ_SETTING_REQUIRED | SJ_SETTING_ITEM,
               nullptr, "Where the item is picked up, such as 'dock' or item.place.",
               .suggestion = "'A'" },
    [TO] = { "to", "To station", SJ_KIND_VALUE,
             SJ_SETTING_REQUIRED | SJ_SETTING_ITEM | SJ_SETTING_KEY, nullptr,
             "Where it is set down, such as 'store' or item.ward.", .suggestion = "'B'" },
    [PLACES] = { "places", "Places to wait", SJ_KIND_COUNT, SJ_SETTING_ONCE, "unlimited",
                 "How many may wait here to be picked up; more are refused.", .unit = "items" },
    SJ_TIE_SETTING(nullptr),
    {},
};

static const SjResultSpec results[] = {
    SJ_FLOW_RESULTS,
    { "length", "Inside", SJ_LEVEL, SJ_MEASURE_ITEMS, "Items inside: waiting, claimed or on board.",
      offsetof(SjCarry, length), .is_headcount = true },
    { "waiting", "To be picked up", SJ_LEVEL, SJ_MEASURE_ITEMS,
      "Items not yet on board, claimed or not.", offsetof(SjCarry, waiting), .is_headcount = true },
    { "wait", "Wait for a vehicle", SJ_OBSERVATION, SJ_MEASURE_TIME,
      "From entering to the start of loading.", offsetof(SjCarry, wait), .headline = true },
    { "stay", "Time inside", SJ_OBSERVATION, SJ_MEASURE_TIME,
      "From entering to leaving at the destination.", offsetof(SjCarry, stay), .headline = true },
    {},
};

const SjBlockType sj_carry_type = {
    .name = "carry",
    .title = "Carry",
    .family = SJ_FAMILY_MOVING,
    .role = SJ_RESIDENCE,
    .summary = "A ride on a vehicle of a fleet",
    .help =
        "Each item calls for a vehicle of a fleet, waits at its station, and leaves once it has "
        "been unloaded at another. Any number of these blocks can share a fleet. An item that "
        "is refused at its destination keeps its vehicle.",
    .keywords = "vehicle agv forklift truck porter ride deliver haul pick up request load",
    .settings = settings,
    .tables = sj_report_tables,
    .connectors = sj_through_connectors,
    .results = results,
    .behaviour = &behaviour,
};

/* Which vehicles are on shift, and whom they fetch. Loads and free vehicles are kept by station, so
 * a choice takes time for each station that has some, however many wait there. */
#include "blocks/moving/fleet.h"

static guint number_of(const SjFleet *fleet, const GList *station_link)
{
    return (guint)((const SjFleetStation *)station_link->data - fleet->stations);
}

double sj_fleet_distance(SjFleet *fleet, SjRun *run, guint from, guint to)
{
    double distance = sj_fleet_map_distance(fleet->map, from, to);
    if (SJ_LIKELY(distance >= 0))
        return distance;
    g_autofree char *fault = sj_fleet_map_no_distance(fleet->map, from, to, run->program->texts);
    sj_run_fail(run, &fleet->node, nullptr, "bad-value", "%s", fault);
    return 0;
}

/* A station with free vehicles that should not stay there, or nullptr. */
static SjFleetStation *find_strays(const SjFleet *fleet)
{
    const GList *link = fleet->goes_home ? fleet->parked.head : nullptr;
    if (link && number_of(fleet, link) == fleet->map->home)
        link = link->next;
    return link ? link->data : nullptr;
}

static bool can_dispatch(const SjFleet *fleet)
{
    return !fleet->down && fleet->parked.head && (fleet->calling.head || find_strays(fleet));
}

void sj_fleet_post(SjFleet *fleet, SjRun *run, const SjVehicleAgenda *agenda)
{
    SjTime time = agenda == &fleet->agenda && can_dispatch(fleet) ? sj_now(run)
                  : agenda->due ? sj_vehicle_due(sj_first_vehicle(agenda->due), run)
                                : SJ_NEVER;
    if (time != run->executive.time_array[agenda->node->slot])
        sj_post(run, agenda->node, 0, time);
}

/* Loads */

void sj_fleet_call(SjFleet *fleet, SjRun *run, SjCarry *carry, SjItem *item, guint from, guint to)
{
    SjFleetStation *station = &fleet->stations[from];
    SjLoad *load = sj_slab_take(&fleet->spare_loads, run->arena, sizeof(SjLoad));
    *load = (SjLoad){ { load }, { load }, item, carry, ++run->sequence, to };
    if (!station->loads.head)
        g_queue_push_tail_link(&fleet->calling, &station->calling_link);
    g_queue_push_tail_link(&station->loads, &load->link);
    g_queue_push_tail_link(&carry->unclaimed, &load->carry_link);
    station->n_standing++;
    sj_headcount_add(&fleet->waiting, sj_now(run), 1);
    sj_touch(run, &fleet->node);
    sj_fleet_post(fleet, run, &fleet->agenda);
}

void sj_fleet_claim(SjFleet *fleet, SjRun *run, SjVehicle *vehicle, guint station)
{
    GQueue *loads = &fleet->stations[station].loads;
    while (loads->head && vehicle->claims.length + vehicle->cargo.length < fleet->capacity) {
        SjLoad *load = g_queue_pop_head_link(loads)->data;
        g_queue_unlink(&load->carry->unclaimed, &load->carry_link);
        g_queue_push_tail_link(&vehicle->claims, &load->link);
        sj_headcount_add(&fleet->waiting, sj_now(run), -1);
        sj_headcount_add(&fleet->claimed, sj_now(run), 1);
        if (!loads->head)
            g_queue_unlink(&fleet->calling, &fleet->stations[station].calling_link);
    }
}

/* Free vehicles */

void sj_fleet_park(SjFleet *fleet, SjRun *run, SjVehicle *vehicle)
{
    SjFleetStation *station = &fleet->stations[vehicle->at];
    if (vehicle->number <= fleet->n_on_shift) {
        sj_vehicle_set_phase(vehicle, run, SJ_VEHICLE_FREE);
        if (!station->free)
            g_queue_push_tail_link(&fleet->parked, &station->parked_link);
        sj_heap_place(&station->free, &vehicle->place, sj_now(run), vehicle->number);
    } else if (fleet->goes_home && vehicle->at != fleet->map->home) {
        sj_vehicle_drive(vehicle, run, SJ_VEHICLE_HOMING, fleet->map->home);
    } else {
        sj_vehicle_set_phase(vehicle, run, SJ_VEHICLE_OFF);
    }
}

static SjVehicle *unpark(SjFleet *fleet, SjVehicle *vehicle)
{
    SjFleetStation *station = &fleet->stations[vehicle->at];
    sj_heap_remove(&vehicle->place);
    if (!station->free)
        g_queue_unlink(&fleet->parked, &station->parked_link);
    return vehicle;
}

/* Dispatch */

typedef struct {
    SjVehicle *vehicle;
    guint station;
    guint64 order; /* of that station's first load */
    double distance;
} Pairing;

static guint64 first_call(const GList *station_link)
{
    const SjFleetStation *station = station_link->data;
    return ((const SjLoad *)station->loads.head->data)->order;
}

static bool is_better(const Pairing *a, const Pairing *b)
{
    if (a->distance != b->distance)
        return a->distance < b->distance;
    return a->order != b->order ? a->order < b->order
                                : sj_heap_before(&a->vehicle->place, &b->vehicle->place);
}

static void consider(SjFleet *fleet, SjRun *run, const GList *calling, Pairing *best)
{
    for (const GList *link = fleet->parked.head; link; link = link->next) {
        Pairing pairing = { sj_first_vehicle(((SjFleetStation *)link->data)->free),
                            number_of(fleet, calling), first_call(calling) };
        pairing.distance = sj_fleet_distance(fleet, run, pairing.vehicle->at, pairing.station);
        if (!best->vehicle || is_better(&pairing, best))
            *best = pairing;
    }
}

static Pairing choose(SjFleet *fleet, SjRun *run)
{
    bool by_nearest = sj_fleet_setting(fleet, SJ_FLEET_DISPATCH)->choice == SJ_DISPATCH_NEAREST;
    const GList *longest = fleet->calling.head;
    Pairing best = {};
    for (const GList *link = longest->next; link; link = link->next) {
        if (by_nearest)
            consider(fleet, run, link, &best);
        else if (first_call(link) < first_call(longest))
            longest = link;
    }
    consider(fleet, run, longest, &best);
    return best;
}

static void dispatch(SjFleet *fleet, SjRun *run)
{
    if (!fleet->calling.head) {
        SjVehicle *stray = unpark(fleet, sj_first_vehicle(find_strays(fleet)->free));
        sj_vehicle_drive(stray, run, SJ_VEHICLE_HOMING, fleet->map->home);
        return;
    }
    Pairing pairing = choose(fleet, run);
    sj_fleet_claim(fleet, run, unpark(fleet, pairing.vehicle), pairing.station);
    sj_vehicle_drive(pairing.vehicle, run, SJ_VEHICLE_FETCHING, pairing.station);
}

static void wake(SjNode *node, SjRun *run, guint slot)
{
    SjFleet *fleet = (SjFleet *)node;
    while (run->state == SJ_RUN_GOING) {
        if (fleet->agenda.due && fleet->agenda.due->major <= sj_fleet_clock(fleet, run))
            sj_vehicle_go_on(sj_first_vehicle(fleet->agenda.due), run);
        else if (can_dispatch(fleet))
            dispatch(fleet, run);
        else
            break;
    }
    sj_fleet_post(fleet, run, &fleet->agenda);
}

/* Shifts and stops */

static void add_vehicle(SjFleet *fleet, SjRun *run)
{
    SjVehicle *vehicle = sj_run_alloc(run, SjVehicle, 1);
    g_ptr_array_add(fleet->vehicles, vehicle);
    vehicle->fleet = fleet;
    vehicle->number = fleet->vehicles->len;
    vehicle->at = fleet->map->home;
    fleet->n_in_phase[SJ_VEHICLE_OFF]++;
}

static void set_shift(SjFleet *fleet, SjRun *run, guint count)
{
    guint before = fleet->n_on_shift;
    fleet->n_on_shift = count;
    for (guint i = MIN(before, count); i < MAX(before, count); i++) {
        if (i == fleet->vehicles->len)
            add_vehicle(fleet, run);
        SjVehicle *vehicle = sj_fleet_vehicle(fleet, i);
        if (vehicle->phase == SJ_VEHICLE_FREE)
            sj_fleet_park(fleet, run, unpark(fleet, vehicle));
        else if (vehicle->phase == SJ_VEHICLE_OFF)
            sj_fleet_park(fleet, run, vehicle);
    }
}

static void set_down(SjFleet *fleet, SjRun *run, bool down)
{
    if (down == fleet->down)
        return;
    if (down)
        fleet->down_since = sj_now(run);
    else
        fleet->time_down += sj_now(run) - fleet->down_since;
    fleet->down = down;
    for (const SjCarry *carry = fleet->carries; carry; carry = carry->sibling)
        sj_fleet_post(fleet, run, &carry->unloading);
}

#define NOT_POSITIVE "it must be above 0, or no load would ever arrive"
#define TOO_MANY "a fleet can have at most %d vehicles"

static void changed(SjNode *node, SjRun *run, bool inputs)
{
    SjFleet *fleet = (SjFleet *)node;
    const SjSetting *vehicles = sj_fleet_setting(fleet, SJ_FLEET_VEHICLES);
    gint64 count = sj_count(sj_evaluate(run, node, vehicles, nullptr));
    if (count > SJ_MOST_VEHICLES) {
        sj_run_fail(run, node, vehicles, "bad-value", TOO_MANY, SJ_MOST_VEHICLES);
        return;
    }
    set_down(fleet, run,
             sj_evaluate(run, node, sj_fleet_setting(fleet, SJ_FLEET_DOWN), nullptr) != 0);
    set_shift(fleet, run, (guint)count);
    sj_fleet_post(fleet, run, &fleet->agenda);
}

static void prepare(SjCompiler *compiler, SjPlan *plan)
{
    static const guint positive[] = { SJ_FLEET_SPEED, SJ_FLEET_EMPTY_SPEED, SJ_FLEET_CAPACITY };
    const SjSetting *vehicles = plan->settings[SJ_FLEET_VEHICLES];
    plan->prepared = sj_fleet_map_new(compiler, plan);
    if (vehicles->is_constant && vehicles->value > SJ_MOST_VEHICLES) {
        sj_compiler_report(compiler, SJ_ERROR, "bad-value",
                           sj_compiler_place(compiler, plan, "vehicles"), TOO_MANY,
                           SJ_MOST_VEHICLES);
    }
    for (guint i = 0; i < G_N_ELEMENTS(positive); i++) {
        const SjSetting *setting = plan->settings[positive[i]];
        if (sj_setting_is(setting, 0)) {
            sj_compiler_report(compiler, SJ_ERROR, "bad-value",
                               sj_compiler_place(compiler, plan, setting->spec->name),
                               NOT_POSITIVE);
        }
    }
}

static void start(SjNode *node, SjRun *run)
{
    SjFleet *fleet = (SjFleet *)node;
    fleet->map = node->plan->prepared;
    fleet->agenda.node = node;
    fleet->vehicles = g_ptr_array_new();
    const SjSetting *capacity = sj_fleet_setting(fleet, SJ_FLEET_CAPACITY);
    fleet->capacity = sj_count(sj_evaluate(run, node, capacity, nullptr));
    if (fleet->capacity == 0)
        sj_run_fail(run, node, capacity, "bad-value", NOT_POSITIVE);
    fleet->goes_home = sj_fleet_setting(fleet, SJ_FLEET_WHEN_IDLE)->choice == SJ_WHEN_IDLE_HOME;
    fleet->stations = sj_run_alloc(run, SjFleetStation, fleet->map->n_stations);
    for (guint i = 0; i < fleet->map->n_stations; i++) {
        SjFleetStation *station = &fleet->stations[i];
        station->calling_link.data = station->parked_link.data = station;
    }
}

static void clear(SjNode *node)
{
    g_clear_pointer(&((SjFleet *)node)->vehicles, g_ptr_array_unref);
}

/* Its slot has the last rank, so that a choice sees all the loads and vehicles of an instant. */
const SjBehaviour sj_fleet_behaviour = {
    .size = sizeof(SjFleet),
    .n_slots = 1,
    .rank = SJ_RANK_OBSERVER,
    .prepare = prepare,
    .start = start,
    .clear = clear,
    .wake = wake,
    .changed = changed,
    .figure = sj_fleet_figure,
    .restart = sj_fleet_restart,
    .view = sj_fleet_view,
    .locate = sj_fleet_locate,
};

/* How a fleet has spent its time, and what it looks like. */
#include "blocks/moving/fleet.h"

#include "stats/share.h"

static double time_in(const SjFleet *fleet, const SjRun *run, SjVehiclePhase first,
                      SjVehiclePhase last)
{
    double lately = (double)(sj_fleet_clock(fleet, run) - fleet->counted_to), sum = 0;
    for (guint phase = first; phase <= last; phase++)
        sum += fleet->time_in_phase[phase] + fleet->n_in_phase[phase] * lately;
    return sum;
}

/* The shares are of the most vehicles that were ever on duty, over the whole time. */
double sj_fleet_figure(SjNode *node, SjRun *run, gsize which)
{
    const SjFleet *fleet = (SjFleet *)node;
    double whole = MAX(sj_level_max(&fleet->on_duty), 1) * sj_results_span(run);
    double on_duty = sj_level_area(&fleet->on_duty, sj_now(run));
    switch (which) {
    case SJ_FLEET_SHARE_LOADED:
        return sj_share(time_in(fleet, run, SJ_VEHICLE_LOADING, SJ_VEHICLE_BLOCKED), whole);
    case SJ_FLEET_SHARE_EMPTY:
        return sj_share(time_in(fleet, run, SJ_VEHICLE_HOMING, SJ_VEHICLE_FETCHING), whole);
    case SJ_FLEET_SHARE_DOWN: {
        double up = time_in(fleet, run, SJ_VEHICLE_FREE, SJ_VEHICLE_BLOCKED);
        bool was_down = sj_fleet_clock(fleet, run) != sj_now(run);
        return sj_share(was_down ? on_duty - up : 0, whole);
    }
    case SJ_FLEET_SHARE_OFF:
        return sj_share(whole - on_duty, whole);
    case SJ_FLEET_SHARE_IDLE:
        return sj_share(time_in(fleet, run, SJ_VEHICLE_FREE, SJ_VEHICLE_FREE), whole);
    case SJ_FLEET_SHARE_HANDLING:
        return sj_share(time_in(fleet, run, SJ_VEHICLE_LOADING, SJ_VEHICLE_LOADING) +
                            time_in(fleet, run, SJ_VEHICLE_UNLOADING, SJ_VEHICLE_UNLOADING),
                        whole);
    case SJ_FLEET_SHARE_BLOCKED:
        return sj_share(time_in(fleet, run, SJ_VEHICLE_BLOCKED, SJ_VEHICLE_BLOCKED), whole);
    case SJ_FLEET_UTILIZATION:
        return sj_share(time_in(fleet, run, SJ_VEHICLE_HOMING, SJ_VEHICLE_BLOCKED), on_duty);
    default:
        return fleet->distance;
    }
}

void sj_fleet_restart(SjNode *node, SjRun *run)
{
    SjFleet *fleet = (SjFleet *)node;
    memset(fleet->time_in_phase, 0, sizeof fleet->time_in_phase);
    fleet->counted_to = sj_fleet_clock(fleet, run);
    fleet->distance = 0;
}

void sj_fleet_view(const SjNode *node, const SjRun *run, SjBlockView *view)
{
    const SjFleet *fleet = (const SjFleet *)node;
    view->length = (gint64)fleet->busy.value;
    view->capacity = fleet->n_on_shift;
    view->count = fleet->delivered;
    view->down = fleet->down;
    view->closed = fleet->n_on_shift == 0;
}

static void locate_vehicle(const SjVehicle *vehicle, const SjRun *run, SjPositions *positions)
{
    const SjFleet *fleet = vehicle->fleet;
    SjThing thing = { SJ_THING_VEHICLE, .from = vehicle->at, .to = vehicle->at,
                      .count = vehicle->cargo.length };
    bool drives = vehicle->phase == SJ_VEHICLE_HOMING || vehicle->phase == SJ_VEHICLE_FETCHING ||
                  vehicle->phase == SJ_VEHICLE_CARRYING;
    if (drives && vehicle->place.major > vehicle->began) {
        SjTime clock =
            fleet->down ? sj_fleet_clock(fleet, run) : positions->time - fleet->time_down;
        thing.to = vehicle->bound_for;
        thing.share = sj_share((double)(clock - vehicle->began),
                               (double)(vehicle->place.major - vehicle->began));
    }
    const GList *first = vehicle->cargo.head;
    sj_positions_add(positions, thing, first ? ((const SjLoad *)first->data)->item : nullptr);
}

/* Stations come first, and take at most a third of the room. */
void sj_fleet_locate(const SjNode *node, const SjRun *run, SjPositions *positions)
{
    const SjFleet *fleet = (const SjFleet *)node;
    guint n_stations = MIN(fleet->map->n_stations, positions->most / 3);
    for (guint i = 0; i < n_stations; i++) {
        const SjFleetStation *station = &fleet->stations[i];
        SjThing thing = { SJ_THING_STATION, .from = i, .to = fleet->map->n_stations,
                          .count = station->n_standing, .value = sj_fleet_map_name(fleet->map, i) };
        sj_positions_add(positions, thing, nullptr);
    }
    for (guint i = 0; i < fleet->vehicles->len && positions->most > 0; i++) {
        if (sj_fleet_vehicle(fleet, i)->phase != SJ_VEHICLE_OFF)
            locate_vehicle(sj_fleet_vehicle(fleet, i), run, positions);
    }
}

/* Trips are timed by the transport's own clock, which stands while it is down, so a stop costs the
 * same however many are under way. */
#include "blocks/moving/transport.h"

#include "blocks/flow/outbox.h"
#include "engine/calendar.h"

typedef struct {
    SjItem *item;
    SjTime began, due;
    guint index; /* in `trips` */
} Trip;

typedef struct {
    SjCarrier carrier;
    SjCalendar calendar;
    SJ_STACK(Trip *) trips;
    SjSlab spare_trips;
    SjOutbox outbox;
    SjTime lost; /* to stops that are over */
    gint64 capacity, most_capacity;
    SjLevel offered; /* max(capacity, items inside) */
} Transport;

static const SjSetting *setting_of(const SjNode *node, guint index)
{
    return node->plan->settings[index];
}

static SjTime own_clock(const Transport *transport, SjTime time)
{
    return (transport->carrier.down ? transport->carrier.stopped_at : time) - transport->lost;
}

/* By the model's clock. What is due as it goes down still arrives. */
static SjTime arrival(const Transport *transport, const SjRun *run, SjTime due)
{
    if (due == own_clock(transport, sj_now(run)))
        return sj_now(run);
    return transport->carrier.down ? SJ_NEVER : sj_time_after(transport->lost, due);
}

static double places(const Transport *transport)
{
    return transport->capacity == SJ_UNLIMITED ? INFINITY : (double)transport->capacity;
}

static void refresh(Transport *transport, SjRun *run)
{
    SjCarrier *carrier = &transport->carrier;
    SjNode *node = &carrier->node;
    SjTime next = arrival(transport, run, sj_calendar_next(&transport->calendar));
    if (next != run->executive.time_array[node->slot])
        sj_post(run, node, 0, next);
    sj_carrier_set_moving(carrier, run, carrier->down ? 0 : transport->trips.count);
    double offered = MAX(places(transport), carrier->items.value);
    if (offered != transport->offered.value)
        sj_level_set(&transport->offered, sj_now(run), offered);
    node->room.room = carrier->down ? 0 : transport->capacity - carrier->items.value;
}

static double travel_time(const SjNode *node, SjRun *run, const SjItem *item)
{
    if (setting_of(node, SJ_TRIP_DELAY))
        return sj_evaluate(run, node, setting_of(node, SJ_TRIP_DELAY), item);
    double distance = sj_evaluate(run, node, setting_of(node, SJ_TRIP_DISTANCE), item);
    double speed = sj_evaluate(run, node, setting_of(node, SJ_TRIP_SPEED), item);
    if (speed > 0 && isfinite(distance))
        return distance / speed;
    sj_run_fail(
        run, node, setting_of(node, speed > 0 ? SJ_TRIP_DISTANCE : SJ_TRIP_SPEED), "bad-value",
        speed > 0 ? "it cannot be unlimited"
                  : "it is 0, so the item would never arrive; to stop items for a while, use down");
    return 0;
}

static int wants(SjNode *node, SjRun *run, SjItem *item)
{
    Transport *transport = (Transport *)node;
    if (node->room.room <= 0)
        return sj_move_refuse(run, &node->room);
    sj_move_accept(run, node, item);
    sj_headcount_add(&transport->carrier.items, sj_now(run), 1);
    SjTime now = own_clock(transport, sj_now(run));
    Trip *trip = sj_slab_take(&transport->spare_trips, run->arena, sizeof(Trip));
    *trip = (Trip){ item, now, sj_time_after(now, sj_time_from_units(travel_time(node, run, item))),
                    transport->trips.count };
    SJ_PUSH(transport->trips, trip);
    sj_calendar_add(&transport->calendar, trip->due, trip);
    refresh(transport, run);
    return SJ_NEEDS;
}

static bool send(SjNode *node, SjRun *run, guint output, SjItem *item)
{
    Transport *transport = (Transport *)node;
    if (!sj_carrier_send(&transport->carrier, run, item))
        return false;
    refresh(transport, run);
    sj_wait_list_wake(run, &node->room);
    return true;
}

static void wake(SjNode *node, SjRun *run, guint slot)
{
    Transport *transport = (Transport *)node;
    Trip *trip = sj_calendar_take(&transport->calendar);
    SjItem *item = trip->item;
    Trip *last = transport->trips.at[--transport->trips.count];
    transport->trips.at[trip->index] = last;
    last->index = trip->index;
    sj_slab_give(&transport->spare_trips, trip);
    refresh(transport, run);
    sj_show(run, node);
    if (!send(node, run, 0, item))
        sj_outbox_keep(&transport->outbox, run, item, 0, send);
}

static void changed(SjNode *node, SjRun *run, bool inputs)
{
    Transport *transport = (Transport *)node;
    SjCarrier *carrier = &transport->carrier;
    gint64 room = node->room.room;
    bool down = sj_evaluate(run, node, carrier->down_when, nullptr) != 0;
    transport->capacity =
        sj_count(sj_evaluate(run, node, setting_of(node, SJ_TRIP_CAPACITY), nullptr));
    transport->most_capacity = MAX(transport->most_capacity, transport->capacity);
    if (down && !carrier->down)
        carrier->stopped_at = sj_now(run);
    else if (!down && carrier->down)
        transport->lost += sj_now(run) - carrier->stopped_at;
    carrier->down = down;
    refresh(transport, run);
    if (node->room.room > room)
        sj_wait_list_alert(run, &node->room);
}

static void start(SjNode *node, SjRun *run)
{
    Transport *transport = (Transport *)node;
    sj_calendar_init(&transport->calendar);
    transport->carrier.down_when = setting_of(node, SJ_TRIP_DOWN);
    node->room.absolute = true;
}

static void clear(SjNode *node)
{
    Transport *transport = (Transport *)node;
    sj_calendar_clear(&transport->calendar);
    g_free((gpointer)transport->trips.at);
}

static void list_items(SjNode *node, GPtrArray *items)
{
    const Transport *transport = (Transport *)node;
    sj_outbox_list_items(&transport->outbox, items);
    for (guint i = 0; i < transport->trips.count; i++)
        g_ptr_array_add(items, transport->trips.at[i]->item);
}

static void mark_items(SjNode *node, SjRun *run, SjItemMarks *marks)
{
    const Transport *transport = (Transport *)node;
    sj_outbox_mark_items(&transport->outbox, marks);
    for (guint i = 0; i < transport->trips.count; i++) {
        const Trip *trip = transport->trips.at[i];
        sj_mark_item(marks, trip->item,
                     transport->carrier.down ? SJ_ITEM_CONDITION_DELAYED : SJ_ITEM_TIME_DELAYED,
                     arrival(transport, run, trip->due));
    }
}

static void why_halted(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    sj_lead(inquiry, (SjQuestion){ sj_carrier_why_down, question->node }, SJ_TOLD);
    sj_carrier_answer_halted(inquiry, run, question, reply);
}

/* The cause is its own trips, unless at least as many of its places are taken by items that wait.
 */
static void why_full(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    const SjNode *node = question->node;
    const Transport *transport = (const Transport *)node;
    gint64 inside = transport->carrier.items.value, n_trips = transport->trips.count;
    bool is_off = transport->capacity == 0;
    SjWords *words = sj_words(inquiry);
    reply->cause = is_off ? SJ_CAUSE_OFF : n_trips > 0 ? SJ_CAUSE_BUSY : SJ_CAUSE_NONE;
    reply->hope = n_trips > 0;
    reply->since = sj_outbox_lead(&transport->outbox, inquiry, 0,
                                  !is_off && inside >= 2 * n_trips ? SJ_TOLD : SJ_ASIDE);
    if (sj_capacity_bound(inquiry, setting_of(node, SJ_TRIP_CAPACITY), transport->most_capacity) >
        inside)
        sj_lead_to_setting(inquiry, setting_of(node, SJ_TRIP_CAPACITY), nullptr,
                           is_off ? SJ_TOLD : SJ_ASIDE);
    if (!words)
        return;
    sj_say(words, is_off ? "'%s' has a capacity of 0" : "'%s' is full", node->plan->id);
    if (is_off)
        sj_say_setting(words, run, setting_of(node, SJ_TRIP_CAPACITY), nullptr);
    else if (words->is_last)
        sj_say_moment(words, run, ", and the next arrival is at ",
                      run->executive.time_array[node->slot]);
}

static void explain(SjInquiry *inquiry, SjRun *run, const SjQuestion *question, SjReply *reply)
{
    SjNode *node = question->node;
    const Transport *transport = (Transport *)node;
    const SjCarrier *carrier = &transport->carrier;
    if (question->topic == SJ_ASK_REFUSAL) {
        bool is_full = carrier->items.value >= transport->capacity;
        if (carrier->down)
            sj_lead(inquiry, (SjQuestion){ sj_carrier_why_down, node }, SJ_TOLD);
        if (is_full)
            sj_lead(inquiry, (SjQuestion){ why_full, node }, SJ_TOLD);
        sj_carrier_answer_refusal(inquiry, node, carrier->down + is_full, reply);
        return;
    }
    sj_outbox_list_waits(&transport->outbox, inquiry);
    guint halted = carrier->down ? transport->trips.count : 0;
    if (halted > 0 &&
        sj_waiting(inquiry, (SjQuestion){ why_halted, node, nullptr, transport->trips.at[0]->item },
                   halted)) {
        for (guint i = 0; i < halted; i++)
            sj_waiting_member(inquiry, transport->trips.at[i]->item, carrier->stopped_at);
    }
}

static double utilization(SjNode *node, SjRun *run, gsize which)
{
    const Transport *transport = (Transport *)node;
    return sj_carrier_share(run, sj_headcount_area(&transport->carrier.moving, sj_now(run)),
                            sj_level_area(&transport->offered, sj_now(run)) / sj_results_span(run));
}

static void restart(SjNode *node, SjRun *run)
{
    sj_level_restart(&((Transport *)node)->offered, sj_now(run));
}

static void view(const SjNode *node, const SjRun *run, SjBlockView *view)
{
    const Transport *transport = (const Transport *)node;
    view->length = transport->carrier.items.value;
    view->working = transport->carrier.moving.value;
    view->blocked = view->length - transport->trips.count;
    view->capacity = places(transport);
    view->down = transport->carrier.down;
    view->closed = transport->capacity == 0;
}

/* Those that have arrived are one thing; of very many under way it gives a sample. */
static void locate(const SjNode *node, const SjRun *run, SjPositions *positions)
{
    const Transport *transport = (const Transport *)node;
    guint count = transport->trips.count;
    gint64 arrived = transport->carrier.items.value - (gint64)count;
    if (arrived > 0)
        sj_positions_add(positions, (SjThing){ SJ_THING_ITEM, .share = 1, .count = arrived },
                         nullptr);
    SjTime now = own_clock(transport, positions->time);
    guint stride = positions->most > 0 ? (count + positions->most - 1) / positions->most : count;
    for (guint i = 0; i < count; i += stride) {
        const Trip *trip = transport->trips.at[i];
        double share =
            now < trip->due ? (double)(now - trip->began) / (double)(trip->due - trip->began) : 1;
        sj_positions_add(
            positions, (SjThing){ SJ_THING_ITEM, .share = share, .count = MIN(stride, count - i) },
            trip->item);
    }
}

static void outline(const SjPlan *plan, SjOutline *outline)
{
    const SjSetting *const *settings = plan->settings;
    outline->capacity =
        settings[SJ_TRIP_CAPACITY]->is_constant ? settings[SJ_TRIP_CAPACITY] : nullptr;
    if (settings[SJ_TRIP_DELAY])
        outline->service = sj_outline_mean(settings[SJ_TRIP_DELAY]);
    else if (settings[SJ_TRIP_SPEED]->is_constant && settings[SJ_TRIP_SPEED]->value > 0)
        outline->service =
            sj_outline_mean(settings[SJ_TRIP_DISTANCE]) / settings[SJ_TRIP_SPEED]->value;
    outline->shares[0] =
        sj_setting_is(settings[SJ_TRIP_DOWN], 0) && outline->capacity &&
        (outline->service > 0 || sj_setting_is(settings[SJ_TRIP_CAPACITY], INFINITY));
}

const SjBehaviour sj_transport_behaviour = {
    .size = sizeof(Transport),
    .n_slots = 1,
    .rank = SJ_RANK_WORK,
    .is_impartial = true,
    .outline = outline,
    .start = start,
    .clear = clear,
    .wake = wake,
    .changed = changed,
    .wants = wants,
    .list_items = list_items,
    .mark_items = mark_items,
    .explain = explain,
    .figure = utilization,
    .restart = restart,
    .view = view,
    .locate = locate,
};

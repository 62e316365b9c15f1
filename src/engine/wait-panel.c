#include "engine/wait-panel.h"

/* Fewer lists are quicker to join one by one. */
constexpr guint SHORTEST_RANGE = 4;

typedef struct Seat Seat;
struct Seat {
    SjLookout lookout;
    SjWaitPanel *panel;
    SjWaitList *list;
    Seat *next_vacant;
    gint64 woken_after; /* this many stands */
    guint number;
};

struct SjWaitPanel {
    /* It never pulls. Each stand ranks before all earlier ones, so the heap is a chain of children
     * from the latest back. A stand's `major` is minus its number, and its `minor` its range. */
    SjWaitList stands;
    gint64 n_stands;
    SjRun *run;
    SJ_STACK(Seat *) seats;
    GHashTable *by_list;
    Seat *vacant; /* those whose lookouts are not posted */
};

static SjWaitPanel *panel_of(SjWaitList *list)
{
    return SJ_CONTAINER(list, SjWaitPanel, stands);
}

SjWaitPanel *sj_wait_panel_new(SjRun *run, const SjNode *owner)
{
    SjWaitPanel *panel = sj_run_alloc(run, SjWaitPanel, 1);
    sj_wait_list_init(&panel->stands, owner, SJ_LIST_PANEL);
    panel->stands.room = 0;
    panel->run = run;
    panel->by_list = g_hash_table_new(nullptr, nullptr);
    return panel;
}

void sj_wait_panel_clear(SjWaitPanel *panel)
{
    if (!panel)
        return;
    g_free(panel->seats.at);
    g_hash_table_unref(panel->by_list);
}

SjSeats sj_stand_range(const SjWait *stand)
{
    return (SjSeats){ (guint)(stand->place.minor >> 32), (guint)stand->place.minor };
}

SjWaitList *sj_stand_list(const SjWait *stand, guint seat)
{
    return panel_of(stand->list)->seats.at[seat]->list;
}

static bool is_within(const Seat *seat, SjSeats range)
{
    return seat && seat->number >= range.from && seat->number < range.end;
}

static void take_seat(const Seat *seat, SjWait *stand)
{
    SjRun *run = seat->panel->run;
    SjWait *wait = sj_slab_take(&run->spare_waits, run->arena, sizeof(SjWait));
    const SjHeapNode *rank = &stand->waiter->first.place;
    *wait = (SjWait){
        .place = { .major = rank->major, .minor = rank->minor },
        .list = seat->list,
        .waiter = stand->waiter,
        .next = stand->next,
        .via = stand->via,
        .asleep_at = seat->list->wakes - 1,
        .seat = seat->number + 1,
    };
    stand->next = wait;
    sj_heap_insert(&seat->list->awake, &wait->place);
}

static void vacate(Seat *seat)
{
    seat->woken_after = seat->panel->n_stands;
    seat->next_vacant = seat->panel->vacant;
    seat->panel->vacant = seat;
}

static void seat_newcomers(SjLookout *lookout)
{
    Seat *seat = SJ_CONTAINER(lookout, Seat, lookout);
    for (SjHeapNode *place = seat->panel->stands.awake; place && -place->major > seat->woken_after;
         place = place->child) {
        SjWait *stand = SJ_CONTAINER(place, SjWait, place);
        if (is_within(seat, sj_stand_range(stand)))
            take_seat(seat, stand);
    }
    vacate(seat);
}

guint sj_wait_panel_add(SjWaitPanel *panel, SjWaitList *list)
{
    if (!g_hash_table_contains(panel->by_list, list)) {
        Seat *seat = sj_run_alloc(panel->run, Seat, 1);
        *seat = (Seat){ { .notice = seat_newcomers }, panel, list, .number = panel->seats.count };
        SJ_PUSH(panel->seats, seat);
        g_hash_table_insert(panel->by_list, list, seat);
        vacate(seat);
    }
    return panel->seats.count;
}

void sj_wait_panel_name(SjWaitPanel *panel, guint from, guint end, bool refused)
{
    if (from == end)
        return;
    SjMove *move = &panel->run->move;
    move->journaled = move->knows_panels = true;
    SJ_PUSH(move->reasons,
            (SjReason){ .list = &panel->stands, .from = from, .end = end, .refused = refused });
}

/* Registering. A sender waits in a list once, for the first reason that names it. */

static void wait_in(SjStands *stands, SjWaitList *list, SjEntrance *via)
{
    if (list->mark == stands->mark)
        return;
    const Seat *seat = stands->panel ? g_hash_table_lookup(stands->panel->by_list, list) : nullptr;
    for (guint i = 0; i < stands->n_ranges; i++) {
        if (is_within(seat, stands->ranges[i]))
            return;
    }
    list->mark = stands->mark;
    sj_waiter_add(stands->run, stands->waiter, list)->via = via;
}

static bool can_stand(SjStands *stands, const SjWaitPanel *panel, SjSeats range)
{
    if (range.end - range.from < SHORTEST_RANGE || stands->n_ranges == G_N_ELEMENTS(stands->ranges))
        return false;
    if (stands->panel &&
        (stands->panel != panel || range.from < stands->ranges[stands->n_ranges - 1].end))
        return false;
    for (const SjWait *wait = &stands->waiter->first; wait && !stands->has_overlapped;
         wait = wait->next)
        stands->has_overlapped = is_within(g_hash_table_lookup(panel->by_list, wait->list), range);
    return !stands->has_overlapped;
}

static void stand_on(SjStands *stands, SjWaitPanel *panel, SjSeats range, SjEntrance *via)
{
    for (Seat *seat = g_steal_pointer(&panel->vacant); seat; seat = seat->next_vacant)
        sj_wait_list_post(seat->list, &seat->lookout);
    SjWait *stand = sj_slab_take(&stands->run->spare_waits, stands->run->arena, sizeof(SjWait));
    SjWaiter *waiter = stands->waiter;
    *stand = (SjWait){
        .place = { .major = -++panel->n_stands, .minor = (guint64)range.from << 32 | range.end },
        .list = &panel->stands,
        .waiter = waiter,
        .next = waiter->first.next,
        .via = via,
    };
    waiter->first.next = stand;
    sj_heap_insert(&panel->stands.awake, &stand->place);
    stands->panel = panel;
    stands->ranges[stands->n_ranges++] = range;
}

void sj_stands_add(SjStands *stands, const SjReason *reason)
{
    if (reason->list->kind != SJ_LIST_PANEL) {
        wait_in(stands, reason->list, reason->via);
        return;
    }
    SjWaitPanel *panel = panel_of(reason->list);
    SjSeats range = { reason->from, reason->end };
    /* A waiter's `first` is always a place in a list, and keeps the rank that it waits with. */
    if (!stands->waiter->first.list)
        wait_in(stands, panel->seats.at[range.from++]->list, reason->via);
    if (can_stand(stands, panel, range)) {
        stand_on(stands, panel, range, reason->via);
        return;
    }
    for (guint seat = range.from; seat < range.end; seat++)
        wait_in(stands, panel->seats.at[seat]->list, reason->via);
}

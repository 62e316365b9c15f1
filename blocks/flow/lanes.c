/* The order of a queue's ready items.
 *
 * Random order is a race of exponential clocks: a row's rank is its lane's `base` plus a draw,
 * and when one leaves, the base of each lane that was in the race moves on by as much as it had
 * left. What the others have left is then again exponential, so each departure is uniform among
 * them. */
#include "blocks/flow/line.h"

constexpr guint MOST_SPARE_ROOM = 256; /* in the heap of a lane that is closed */

SjLane *sj_lane_new(SjLine *line, SjRun *run)
{
    const SjNode *node = &line->queue->node;
    const SjTable *table = &node->plan->tables[SJ_QUEUE_NEEDS];
    SjLane *lane = line->spare_lanes;
    if (lane)
        line->spare_lanes = lane->next;
    else
        lane = sj_arena_alloc(run->arena, sizeof(SjLane) + line->n_needs * sizeof(SjNeed));
    *lane = (SjLane){ .claim = { &sj_lane_claimant, node, lane->needs, line->n_needs },
                      .line = line,
                      .heap = lane->heap };
    for (guint row = 0; row < line->n_needs; row++) {
        lane->needs[row] = (SjNeed){
            .pool = (SjPool *)sj_run_node(run, sj_table_setting(table, row, SJ_NEED_POOL)->block),
            .claim = &lane->claim,
            .instead = row > 0 && sj_table_setting(table, row, SJ_NEED_JOIN)->choice == SJ_JOIN_OR,
        };
    }
    return lane;
}

static inline void copy_wishes(SjLane *lane, const SjWish *wishes)
{
    for (guint row = 0; row < lane->claim.n_needs; row++) {
        lane->needs[row].quantity = wishes[row].quantity;
        lane->needs[row].standing.priority = wishes[row].priority;
        lane->needs[row].standing.order = lane->order;
    }
}

SjLane *sj_lanes_probe(SjLine *line, const SjTicket *ticket)
{
    SjLane *probe = line->probe;
    probe->rank = sj_heap_key(ticket->key);
    probe->order = ticket->order;
    probe->tier = SJ_TIER_PLAIN;
    copy_wishes(probe, ticket->wishes);
    for (guint row = 0; row < line->n_needs; row++)
        probe->needs[row].standing.tier = SJ_TIER_PLAIN;
    return probe;
}

SjLane *sj_lanes_find(const SjLine *line, const SjWish *wishes)
{
    for (SjLane *lane = line->lanes; lane; lane = lane->next) {
        guint row = 0;
        while (row < line->n_needs && lane->needs[row].quantity == wishes[row].quantity)
            row++;
        if (row == line->n_needs && lane->tier == SJ_TIER_PLAIN)
            return lane;
    }
    return nullptr;
}

static SjLane *lane_led_by(const SjLine *line, SjRow row)
{
    SjLane *lane = line->lanes;
    while (lane && lane->first != row)
        lane = lane->next;
    return lane;
}

static bool is_apart(const SjLine *line, SjRow row)
{
    const SjLane *lane = lane_led_by(line, row);
    return lane && lane->tier != SJ_TIER_PLAIN;
}

/* The inverse of sj_heap_key(). */
static double key_of(gint64 rank)
{
    double key;
    rank = rank < 0 ? rank ^ G_MAXINT64 : rank;
    memcpy(&key, &rank, sizeof key);
    return key;
}

double sj_lanes_lead(const SjLane *lane)
{
    return key_of(lane->rank) - lane->base;
}

bool sj_lane_precedes(const SjLane *a, const SjLane *b)
{
    if (a->tier != b->tier)
        return a->tier < b->tier;
    if (a->line->order == SJ_ORDER_RANDOM)
        return sj_lanes_lead(a) < sj_lanes_lead(b);
    if (a->rank != b->rank)
        return a->rank < b->rank;
    return a->line->order == SJ_ORDER_LIFO ? a->order > b->order : a->order < b->order;
}

SjLane *sj_lanes_candidate(SjLine *line, SjRun *run)
{
    SjLane *best = nullptr;
    for (SjLane *lane = line->open ? line->lanes : nullptr; lane; lane = lane->next) {
        if (line->order != SJ_ORDER_RANDOM && best && !sj_lane_precedes(lane, best))
            continue;
        lane->in_race = line->n_needs == 0 || sj_claim_can_be_met(&lane->claim, run, nullptr);
        if (lane->in_race && (!best || sj_lane_precedes(lane, best)))
            best = lane;
    }
    return best;
}

void sj_lanes_pass_time(SjLine *line, double lead)
{
    for (SjLane *lane = line->lanes; lane; lane = lane->next) {
        if (lane->in_race && lane->tier == SJ_TIER_PLAIN)
            lane->base += lead;
    }
}

static inline void stand(SjLane *lane, SjRun *run)
{
    if (lane->claim.n_needs > 0 && lane->line->open)
        sj_claim_stand(&lane->claim, run);
}

static void lead_with(SjLane *lane, SjRun *run, SjRow row, gint64 rank)
{
    SjLine *line = lane->line;
    lane->first = row;
    lane->rank = rank;
    lane->order = line->roster.items[row]->order;
    if (line->n_needs > 0)
        copy_wishes(lane, sj_line_wishes(line, row));
    stand(lane, run);
}

static bool has_heap(const SjLane *lane)
{
    return lane->line->has_heaps && lane->tier == SJ_TIER_PLAIN;
}

static bool has_ranking(const SjLane *lane)
{
    return lane->line->ranking && lane->tier == SJ_TIER_PLAIN;
}

static void put(SjLane *lane, SjRun *run, SjRow row, double key)
{
    const SjLine *line = lane->line;
    const SjRowOrder *sorting = &line->sorting;
    gint64 rank = sj_heap_key(key + lane->base);
    bool leads = lane->claim.n_alike++ == 0 || (row < lane->first) != sorting->is_reverse;
    if (has_heap(lane)) {
        sj_row_heap_add(&lane->heap, sorting, row, rank);
        leads = lane->heap.rows[0] == row;
    } else if (has_ranking(lane)) {
        sj_row_times_set(line->ranking, row, rank);
        leads = lane->claim.n_alike == 1 || rank < lane->rank || (rank == lane->rank && leads);
    } else if (sorting->places) {
        sorting->places[row] = 0;
    }
    if (leads)
        lead_with(lane, run, row, rank);
}

static SjLane *open_lane(SjLine *line, SjRun *run)
{
    SjLane *lane = sj_lane_new(line, run);
    lane->next = line->lanes;
    return line->lanes = lane;
}

static void close_lane(SjLine *line, SjRun *run, SjLane *lane)
{
    SjLane **link = &line->lanes;
    while (*link != lane)
        link = &(*link)->next;
    *link = lane->next;
    sj_claim_leave(&lane->claim, run);
    if (lane->heap.room > MOST_SPARE_ROOM)
        sj_row_heap_clear(&lane->heap);
    lane->next = line->spare_lanes;
    line->spare_lanes = lane;
}

void sj_lanes_add(SjLine *line, SjRun *run, SjRow row, double key)
{
    SjLane *lane = line->lanes ? sj_lanes_find(line, sj_line_wishes(line, row)) : nullptr;
    put(lane ? lane : open_lane(line, run), run, row, key);
}

void sj_lanes_add_apart(SjLine *line, SjRun *run, SjRow row, double key)
{
    SjLane *lane = open_lane(line, run);
    lane->tier = line->probe->tier;
    for (guint need = 0; need < line->n_needs; need++)
        lane->needs[need].standing.tier = line->probe->needs[need].standing.tier;
    put(lane, run, row, key);
}

static SjLane *lane_of(SjLine *line, SjRow row)
{
    SjLane *lane = lane_led_by(line, row);
    return lane ? lane : sj_lanes_find(line, sj_line_wishes(line, row));
}

/* For a plain lane with no heap, which has another row. */
static SjRow row_after(const SjLine *line, SjRow row)
{
    do {
        row = line->sorting.is_reverse ? row - 1 : row + 1;
    } while (!line->roster.items[row] || is_apart(line, row));
    return row;
}

void sj_lanes_remove(SjLine *line, SjRun *run, SjRow row)
{
    SjLane *lane = lane_of(line, row);
    if (line->refused == row)
        line->refused = SJ_NO_ROW;
    if (has_heap(lane))
        sj_row_heap_remove(&lane->heap, &line->sorting, row);
    else if (has_ranking(lane))
        sj_row_times_set(line->ranking, row, SJ_NEVER);
    if (line->sorting.places)
        line->sorting.places[row] = SJ_NO_ROW;
    if (--lane->claim.n_alike == 0)
        close_lane(line, run, lane);
    else if (lane->first == row && has_ranking(lane))
        lead_with(lane, run, sj_row_times_first(line->ranking), line->ranking->earliest);
    else if (lane->first == row)
        lead_with(lane, run, has_heap(lane) ? lane->heap.rows[0] : row_after(line, row),
                  sj_row_heap_rank(&lane->heap, 0));
}

static double first_key(const SjLane *lane)
{
    return lane->line->keys ? lane->line->keys[lane->first] : key_of(lane->rank);
}

void sj_lanes_rejoin(SjLine *line, SjRun *run, SjLane *lane)
{
    SjRow row = lane->first;
    double key = first_key(lane);
    sj_lanes_remove(line, run, row);
    sj_lanes_add(line, run, row, key);
}

void sj_lanes_set_open(SjLine *line, SjRun *run, bool open)
{
    line->open = open;
    for (SjLane *lane = line->lanes, *next; lane; lane = next) {
        next = lane->next;
        if (open) {
            stand(lane, run);
        } else if (lane->tier == SJ_TIER_PLAIN) {
            sj_claim_leave(&lane->claim, run);
        } else {
            sj_lanes_rejoin(line, run, lane);
        }
    }
}

void sj_lane_list_items(const SjLane *lane, GPtrArray *items)
{
    const SjLine *line = lane->line;
    g_ptr_array_add(items, sj_lane_first(lane));
    /* With a ranking, the others may lie before the first. */
    SjRow row = has_ranking(lane) ? line->roster.first - 1 : lane->first;
    for (gint64 i = 1; i < lane->claim.n_alike; i++) {
        do {
            row = has_heap(lane) ? lane->heap.rows[i] : row_after(line, row);
        } while (row == lane->first);
        g_ptr_array_add(items, line->roster.items[row]);
    }
}

static bool needs_pool(const SjLane *lane, const SjPool *pool)
{
    for (guint row = 0; row < lane->claim.n_needs; row++) {
        if (lane->needs[row].pool == pool && lane->needs[row].quantity > 0)
            return true;
    }
    return false;
}

bool sj_lane_leads(const SjClaim *claim, const SjPool *pool)
{
    const SjLane *own = (const SjLane *)claim;
    for (const SjLane *lane = own->line->open ? own->line->lanes : nullptr; lane;
         lane = lane->next) {
        if (lane != own && sj_lane_precedes(lane, own) && needs_pool(lane, pool))
            return false;
    }
    return true;
}

SjClaim *sj_lane_single_out(SjClaim *claim, SjRun *run)
{
    SjLane *lane = (SjLane *)claim;
    if (lane->tier == SJ_TIER_COLLECTS)
        return claim;
    SjLine *line = lane->line;
    SjRow row = lane->first;
    double key = first_key(lane);
    sj_lanes_remove(line, run, row);
    lane = open_lane(line, run);
    lane->tier = SJ_TIER_COLLECTS;
    put(lane, run, row, key);
    return &lane->claim;
}

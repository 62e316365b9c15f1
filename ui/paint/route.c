/* A* over the lines that skirt the obstacles. Nothing is forbidden, only dear, so that there is a
 * course even between blocks that lie on top of each other. */
#include "ui/paint/route.h"

#include <stdlib.h>

constexpr double STUB = 18.0; /* how far a wire runs straight at each end */
constexpr double TURN_ROOM =
    38.0; /* how far from an end it likes to turn: midway between two columns */
constexpr double ARROW_ROOM =
    28.0; /* and how far it must, for its corner to be clear of its arrowhead */
constexpr double WIRE_GAP = 6.0; /* two wires closer than this read as one */

constexpr int MOST_CROSSINGS = 200000;

/* Beyond this a good course will do: the distance to go weighs more, so that the search is short.
 */
constexpr int MOST_CROSSINGS_FOR_BEST = 2500;
constexpr int MOST_HASTE = 12;

/* In units of length. */
constexpr double BEND_COST = 30.0;
constexpr double CRAMPED_COST = 25.0;
constexpr double ACROSS_COST = 24.0;
constexpr double SOLID_COST = 100000.0;

/* What lies on the stretch from a crossing of two lines to the next. */
enum { IN_SOLID = 1, IN_MARGIN = 2, ALONG_WIRE = 4, ACROSS_WIRE = 8 };

enum { X, Y };

typedef struct {
    double *at;
    guint count;
    guint stride; /* from a crossing's number to that of the next along this axis */
    guint8 *marks;
} Axis;

/* A state is a crossing's number times four, plus the direction in which it was reached. */
typedef struct {
    double estimate;
    guint state;
} Candidate;

typedef struct {
    Axis axes[2];
    SjPoint start, goal; /* the far ends of the stubs */
    SjPoint tip;
    double turn_x;
    double haste;
    double *costs; /* 0 until reached */
    guint8 *came;  /* the direction in which the crossing before was reached */
    guint8 *done;
    GArray *heap;
} Search;

static void append_point(GArray *points, SjPoint point)
{
    SjPoint *chain = (SjPoint *)points->data;
    guint count = points->len;
    if (count >= 1 && sj_point_equal(chain[count - 1], point))
        return;
    if (count >= 2 &&
        sj_rect_contains(sj_rect_spanning(chain[count - 2], point), chain[count - 1]) &&
        (chain[count - 2].x == point.x || chain[count - 2].y == point.y))
        chain[count - 1] = point;
    else
        g_array_append_val(points, point);
}

static void find_stubs(SjTerminal from, SjTerminal to, SjPoint *start, SjPoint *goal)
{
    double gap = to.point.x - from.point.x;
    *start = sj_point_step(from.point, from.side, STUB);
    *goal = sj_point_step(to.point, to.side, STUB);
    if (from.side == SJ_EAST && to.side == SJ_WEST && gap > 0 && gap < 2 * STUB)
        start->x = goal->x = from.point.x + gap / 2;
}

void sj_route_plain(SjTerminal from, SjTerminal to, GArray *points)
{
    SjPoint start;
    SjPoint goal;
    find_stubs(from, to, &start, &goal);
    SjPoint middle = sj_point_between(start, goal, 0.5);

    g_array_set_size(points, 0);
    append_point(points, from.point);
    append_point(points, start);
    if (start.x <= goal.x) {
        append_point(points, (SjPoint){ middle.x, start.y });
        append_point(points, (SjPoint){ middle.x, goal.y });
    } else {
        double y = fabs(start.y - goal.y) < 100 ? MIN(start.y, goal.y) - 50 : middle.y;
        append_point(points, (SjPoint){ start.x, y });
        append_point(points, (SjPoint){ goal.x, y });
    }
    append_point(points, goal);
    append_point(points, to.point);
}

static int compare_doubles(gconstpointer a, gconstpointer b)
{
    double one = *(const double *)a;
    double other = *(const double *)b;
    return (one > other) - (one < other);
}

static double along(SjPoint point, int axis)
{
    return axis == X ? point.x : point.y;
}

static double low_edge(SjRect rect, int axis)
{
    return axis == X ? rect.left : rect.top;
}

static double high_edge(SjRect rect, int axis)
{
    return axis == X ? rect.right : rect.bottom;
}

/* The lines worth following: through the given points, and on the grid beside each obstacle. */
static void draw_lines(Axis *lines, int axis, const SjRouteRequest *request, const SjPoint *points,
                       guint n_points)
{
    double *at = g_new(double, n_points + 2 * (gsize)request->obstacles->len);
    guint count = 0;
    for (guint i = 0; i < n_points; i++)
        at[count++] = along(points[i], axis);
    for (guint i = 0; i < request->obstacles->len; i++) {
        const SjObstacle *obstacle = &g_array_index(request->obstacles, SjObstacle, i);
        if (obstacle->kind == SJ_OBSTACLE_SOLID)
            continue;
        double gap = obstacle->kind == SJ_OBSTACLE_WIRE ? WIRE_GAP : 0;
        double low = floor((low_edge(obstacle->rect, axis) - gap) / SJ_GRID) * SJ_GRID;
        double high = ceil((high_edge(obstacle->rect, axis) + gap) / SJ_GRID) * SJ_GRID;
        if (low >= low_edge(request->area, axis))
            at[count++] = low;
        if (high <= high_edge(request->area, axis))
            at[count++] = high;
    }
    qsort(at, count, sizeof *at, compare_doubles);
    lines->at = at;
    lines->count = 0;
    for (guint i = 0; i < count; i++)
        if (i == 0 || at[i] != at[lines->count - 1])
            at[lines->count++] = at[i];
}

static guint first_beyond(const Axis *lines, double coordinate)
{
    guint low = 0;
    guint high = lines->count;
    while (low < high) {
        guint middle = (low + high) / 2;
        if (lines->at[middle] > coordinate)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

/* Marks the stretches along `axis` that enter the rectangle. */
static void mark(Search *search, int axis, SjRect rect, guint8 flag)
{
    Axis *run = &search->axes[axis];
    const Axis *side = &search->axes[!axis];
    guint first = first_beyond(run, low_edge(rect, axis));
    first -= first > 0;
    for (guint j = first_beyond(side, low_edge(rect, !axis));
         j < side->count && side->at[j] < high_edge(rect, !axis); j++)
        for (guint i = first; i < run->count && run->at[i] < high_edge(rect, axis); i++)
            run->marks[i * run->stride + j * side->stride] |= flag;
}

static void mark_obstacle(Search *search, const SjObstacle *obstacle)
{
    SjRect rect = obstacle->rect;
    /* There is no way around one that lies on an end, and it would take long to find that out. */
    if (obstacle->kind == SJ_OBSTACLE_SOLID &&
        (sj_rect_overlaps(rect, sj_rect_around(search->start, 0, 0)) ||
         sj_rect_overlaps(rect, sj_rect_around(search->goal, 0, 0))))
        return;
    if (obstacle->kind != SJ_OBSTACLE_WIRE) {
        guint8 flag = obstacle->kind == SJ_OBSTACLE_SOLID ? IN_SOLID : IN_MARGIN;
        mark(search, X, rect, flag);
        mark(search, Y, rect, flag);
    } else if (rect.top == rect.bottom) {
        mark(search, X, sj_rect_grow(rect, 1, WIRE_GAP), ALONG_WIRE);
        mark(search, Y, (SjRect){ rect.left - 1, rect.top, rect.right + 1, rect.top + 0.01 },
             ACROSS_WIRE);
    } else {
        mark(search, Y, sj_rect_grow(rect, WIRE_GAP, 1), ALONG_WIRE);
        mark(search, X, (SjRect){ rect.left, rect.top - 1, rect.left + 0.01, rect.bottom + 1 },
             ACROSS_WIRE);
    }
}

static void heap_push(GArray *heap, Candidate candidate)
{
    g_array_append_val(heap, candidate);
    Candidate *slots = (Candidate *)heap->data;
    guint i = heap->len - 1;
    for (; i > 0 && slots[(i - 1) / 2].estimate > candidate.estimate; i = (i - 1) / 2)
        slots[i] = slots[(i - 1) / 2];
    slots[i] = candidate;
}

static guint heap_pop(GArray *heap)
{
    Candidate *slots = (Candidate *)heap->data;
    guint best = slots[0].state;
    guint count = heap->len - 1;
    guint i = 0;
    for (guint child = 1; child < count; child = 2 * i + 1) {
        child += child + 1 < count && slots[child + 1].estimate < slots[child].estimate;
        if (slots[child].estimate >= slots[count].estimate)
            break;
        slots[i] = slots[child];
        i = child;
    }
    slots[i] = slots[count];
    g_array_set_size(heap, count);
    return best;
}

static SjPoint point_of(const Search *search, guint crossing)
{
    guint columns = search->axes[X].count;
    return (SjPoint){ search->axes[X].at[crossing % columns],
                      search->axes[Y].at[crossing / columns] };
}

static guint crossing_at(const Search *search, SjPoint point)
{
    return first_beyond(&search->axes[X], point.x) - 1 +
           (first_beyond(&search->axes[Y], point.y) - 1) * search->axes[Y].stride;
}

static double bend_cost(const Search *search, SjPoint point)
{
    double astray = fabs(point.x - search->turn_x);
    bool cramped = sj_point_distance(point, search->tip) < ARROW_ROOM - 1;
    return BEND_COST + (cramped ? CRAMPED_COST : 0) + astray / (astray + 100);
}

static double stretch_cost(guint8 marks, double length)
{
    double cost = length;
    if (marks & IN_SOLID)
        cost += SOLID_COST + 100 * length;
    if (marks & IN_MARGIN)
        cost += 3 * length;
    if (marks & ALONG_WIRE)
        cost += 8 * length;
    return marks & ACROSS_WIRE ? cost + ACROSS_COST : cost;
}

/* Tries the stretch that leaves a state in a direction. `last` is the way into the goal's block. */
static void explore(Search *search, guint state, SjDirection direction, SjDirection last)
{
    const Axis *axis = &search->axes[direction % 2];
    guint crossing = state / 4;
    guint line = crossing / axis->stride % axis->count;
    bool forward = direction == SJ_EAST || direction == SJ_SOUTH;
    if (forward ? line + 1 == axis->count : line == 0)
        return;

    guint next = forward ? crossing + axis->stride : crossing - axis->stride;
    SjPoint here = point_of(search, crossing);
    SjPoint there = point_of(search, next);
    double cost = search->costs[state] +
                  stretch_cost(axis->marks[MIN(crossing, next)], sj_point_distance(here, there));
    if (direction != state % 4)
        cost += bend_cost(search, here);

    double to_go = sj_point_distance(there, search->goal);
    if (to_go == 0 && direction == sj_opposite(last))
        return;
    if (to_go == 0 && direction != last)
        cost += bend_cost(search, there);

    guint reached = next * 4 + direction;
    if (search->done[reached] || (search->costs[reached] > 0 && search->costs[reached] <= cost))
        return;
    search->costs[reached] = cost;
    search->came[reached] = (guint8)(state % 4);
    heap_push(search->heap, (Candidate){ cost + to_go * search->haste, reached });
}

/* Returns the state in which the goal is reached, or G_MAXUINT. */
static guint run_search(Search *search, guint first, SjDirection last)
{
    guint goal = crossing_at(search, search->goal);
    search->costs[first] = 1;
    heap_push(search->heap, (Candidate){ 0, first });
    while (search->heap->len > 0) {
        guint state = heap_pop(search->heap);
        if (state / 4 == goal)
            return state;
        if (search->done[state])
            continue;
        search->done[state] = true;
        for (SjDirection direction = SJ_EAST; direction <= SJ_NORTH; direction++)
            if (sj_opposite(direction) != state % 4)
                explore(search, state, direction, last);
    }
    return G_MAXUINT;
}

static void trace_back(const Search *search, guint first, guint state,
                       const SjRouteRequest *request, GArray *points)
{
    g_array_set_size(points, 0);
    append_point(points, request->to.point);
    append_point(points, point_of(search, state / 4));
    while (state != first) {
        guint stride = search->axes[state % 2].stride;
        guint before = state % 4 <= SJ_SOUTH ? state / 4 - stride : state / 4 + stride;
        state = before * 4 + search->came[state];
        append_point(points, point_of(search, before));
    }
    append_point(points, request->from.point);

    SjPoint *chain = (SjPoint *)points->data;
    for (guint i = 0, j = points->len - 1; i < j; i++, j--) {
        SjPoint point = chain[i];
        chain[i] = chain[j];
        chain[j] = point;
    }
}

bool sj_route_find(const SjRouteRequest *request, GArray *points)
{
    Search search = { .tip = request->to.point };
    find_stubs(request->from, request->to, &search.start, &search.goal);
    double gap = request->to.point.x - request->from.point.x;
    double room = CLAMP(gap / 2, STUB, TURN_ROOM);
    search.turn_x =
        sj_snap(request->turns_early ? request->from.point.x + room : request->to.point.x - room);

    const SjRect *area = &request->area;
    const SjPoint through[] = { search.start,
                                search.goal,
                                sj_point_step(search.tip, request->to.side, ARROW_ROOM),
                                { search.turn_x, search.start.y },
                                { area->left, area->top },
                                { area->right, area->bottom } };
    draw_lines(&search.axes[X], X, request, through, G_N_ELEMENTS(through));
    draw_lines(&search.axes[Y], Y, request, through, G_N_ELEMENTS(through));
    g_autofree double *columns = search.axes[X].at;
    g_autofree double *rows = search.axes[Y].at;

    sj_route_plain(request->from, request->to, points);
    gsize crossings = (gsize)search.axes[X].count * search.axes[Y].count;
    if (crossings > MOST_CROSSINGS)
        return false;

    guint8 *bytes = g_new0(guint8, 10 * crossings);

    g_autoptr(GArray) heap = g_array_sized_new(false, false, sizeof(Candidate), 256);
    search.axes[X] = (Axis){ columns, search.axes[X].count, 1, bytes };
    search.axes[Y] = (Axis){ rows, search.axes[Y].count, search.axes[X].count, bytes + crossings };
    search.came = bytes + 2 * crossings;
    search.done = bytes + 6 * crossings;
    search.costs = g_new0(double, 4 * crossings);
    search.heap = heap;
    search.haste = CLAMP((double)crossings / MOST_CROSSINGS_FOR_BEST, 1, MOST_HASTE);
    for (guint i = 0; i < request->obstacles->len; i++)
        mark_obstacle(&search, &g_array_index(request->obstacles, SjObstacle, i));

    guint first = crossing_at(&search, search.start) * 4 + request->from.side;
    guint last = run_search(&search, first, sj_opposite(request->to.side));
    double detour = 0;
    if (last != G_MAXUINT) {
        trace_back(&search, first, last, request, points);
        detour = search.costs[last] - sj_point_distance(search.start, search.goal);
    }
    g_free(search.costs);
    g_free(bytes);
    return detour >= SOLID_COST;
}

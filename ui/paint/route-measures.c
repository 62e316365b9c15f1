/* Where a finished course lies. */
#include "ui/paint/route.h"

SjRect sj_route_bounds(const GArray *points)
{
    SjRect bounds = sj_rect_around(g_array_index(points, SjPoint, 0), 0, 0);
    for (guint i = 1; i < points->len; i++)
        bounds = sj_rect_union(bounds, sj_route_run(points, i));
    return bounds;
}

bool sj_route_crosses(const GArray *points, SjRect area)
{
    for (guint i = 1; i < points->len; i++)
        if (sj_rect_overlaps(sj_route_run(points, i), area))
            return true;
    return false;
}

SjPoint sj_route_point_at(const GArray *points, double share)
{
    const SjPoint *chain = (const SjPoint *)points->data;
    double to_go = 0;
    for (guint i = 1; i < points->len; i++)
        to_go += share * sj_point_distance(chain[i - 1], chain[i]);
    for (guint i = 1; i < points->len; i++) {
        double length = sj_point_distance(chain[i - 1], chain[i]);
        if (to_go < length)
            return sj_point_between(chain[i - 1], chain[i], to_go / length);
        to_go -= length;
    }
    return chain[points->len - 1];
}

// Small sums on boxes and polygons that the environment and the passes share.
#ifndef RENDER_GEOMETRY_H
#define RENDER_GEOMETRY_H

#include "core/hull.h"

// A face, with room for the corners that cutting it adds.
enum { POLYGON_MAX_POINTS = HULL_MAX_PLANES + 128 };

static inline v3 v3_from_floats(const float from[3]) {
    return V3(from[0], from[1], from[2]);
}

static inline aabb box_around_ball(v3 centre, double radius) {
    return aabb_grow((aabb){centre, centre}, radius);
}

static inline v3 box_nearest_point(aabb box, v3 point) {
    return v3_max(box.min, v3_min(point, box.max));
}

// 0 inside the box.
static inline double box_distance(aabb box, v3 point) {
    return v3_distance(point, box_nearest_point(box, point));
}

// Of the corner that is furthest in front of the plane.
static inline double box_height(aabb box, plane over) {
    v3 n = over.normal;
    return plane_height(over, aabb_corner(box, (n.x > 0) | (n.y > 0) << 1 | (n.z > 0) << 2));
}

// Columns or rows of a grid, from `from` up to but without `to`.
typedef struct {
    int from, to;
} grid_span;

// The whole numbers above `low` and up to `high` that lie from 0 to `limit` - 1.
static inline grid_span span_between(double low, double high, int limit) {
    return (grid_span){(int)clamp(low + 1, 0, limit), (int)clamp(high + 1, 0, limit)};
}

// Finds which points of a grid a convex polygon in x and y covers, if it runs anticlockwise.
// Returns the rows, and for each of those sets the columns in `spans`, which may be none.
static inline grid_span polygon_scan(const v3 *corners, int count, int width, int height,
                                     grid_span *spans) {
    grid_span all = {height, 0};
    for (int i = 0, before = count - 1; i < count; before = i++) {
        v3 a = corners[before], b = corners[i];
        grid_span rows = span_between(lesser(a.y, b.y), greater(a.y, b.y), height);
        if (rows.from >= rows.to) {
            continue;
        }
        double slope = (b.x - a.x) / (b.y - a.y), x = a.x + 1 + slope * (rows.from - a.y);
        if (b.y > a.y) {
            for (int y = rows.from; y < rows.to; y++) {
                spans[y].to = (int)clamp(x, 0, width);
                x += slope;
            }
        } else {
            for (int y = rows.from; y < rows.to; y++) {
                spans[y].from = (int)clamp(x, 0, width);
                x += slope;
            }
        }
        all.from = rows.from < all.from ? rows.from : all.from;
        all.to = rows.to > all.to ? rows.to : all.to;
    }
    return all;
}

#endif

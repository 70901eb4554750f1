// Finds where floors end in a drop. Those edges get a highlight, and turf hangs over them.
#include "render/environment/environment.h"

enum { MAX_PROBES_PER_EDGE = 400 };

#define PROBE_SPACING 0.5
#define PROBE_OFFSET 0.04
#define LEAST_DROP 0.14

static bool is_bare(const environment *self, const surface *floor, v3 point, v3 outward,
                    allowance *work) {
    v3 beyond = v3_add_scaled(point, outward, PROBE_OFFSET);
    v3 above = v3_scale(floor->plane.normal, PROBE_OFFSET);
    return !environment_is_solid(self, v3_add_scaled(beyond, V3_UP, -LEAST_DROP), floor->mover,
                                 work) &&
           !environment_is_solid(self, v3_add(beyond, above), floor->mover, work) &&
           !environment_is_solid(self, v3_add(v3_add_scaled(point, outward, -PROBE_OFFSET), above),
                                 floor->mover, work) &&
           *work > 0;
}

static bool add_bare_parts(environment *self, surface *floor, v3 from, v3 to, allowance *work) {
    v3 outward = v3_unit_or(v3_cross(v3_sub(to, from), floor->plane.normal), V3_ZERO);
    int steps = (int)clamp(round(v3_distance(from, to) / PROBE_SPACING), 1, MAX_PROBES_PER_EDGE);
    int run = 0;
    for (int i = 0; i <= steps; i++) {
        if (i < steps &&
            is_bare(self, floor, v3_lerp(from, to, (i + 0.5) / steps), outward, work)) {
            run++;
        } else if (run > 0) {
            bare_edge edge = {v3_lerp(from, to, (double)(i - run) / steps),
                              v3_lerp(from, to, (double)i / steps)};
            if (!ARRAY_PUSH(self->edges, self->edge_count, edge)) {
                return false;
            }
            floor->edge_count++;
            run = 0;
        }
    }
    return true;
}

bool environment_find_edges(environment *self) {
    allowance work = environment_allowance(self);
    for (int s = 0; s < self->surface_count && work > 0; s++) {
        surface *floor = &self->surfaces[s];
        floor->first_edge = self->edge_count;
        if (floor->plane.normal.z < 0.5 || floor->brush == LEVEL_NONE ||
            material_info_of(floor->material)->flow > 0) {
            continue;
        }
        for (int p = 0; p < floor->polygon_count; p++) {
            polygon outline = self->polygons[floor->first_polygon + p];
            const v3 *points = &self->points[outline.first_point];
            for (int i = 0; i < outline.point_count; i++) {
                if (!add_bare_parts(self, floor, points[i], points[(i + 1) % outline.point_count],
                                    &work)) {
                    return false;
                }
            }
        }
    }
    return true;
}

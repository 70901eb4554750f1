// The mass of a mover's brushes, as if they were evenly filled.
#include "physics/internal.h"

// No axis is given less inertia than this share of the greatest: the solver's few iterations cannot
// keep a sliver from rolling.
#define LEAST_INERTIA 0.25

typedef struct {
    double volume;
    v3 first;            // the integral of the position over it
    double second[3][3]; // and of each product of two coordinates
} moments;

// The tetrahedron between the origin and a triangle, which counts against when it faces inward.
static void add_tetrahedron(moments *sum, v3 a, v3 b, v3 c) {
    double volume = v3_dot(a, v3_cross(b, c)) / 6;
    v3 all = v3_add(a, v3_add(b, c));
    sum->volume += volume;
    sum->first = v3_add_scaled(sum->first, all, volume / 4);
    const v3 points[] = {a, b, c, all};
    for (int k = 0; k < 4; k++) {
        const double p[] = {points[k].x, points[k].y, points[k].z};
        for (int i = 0; i < 9; i++) {
            sum->second[i / 3][i % 3] += volume / 20 * p[i / 3] * p[i % 3];
        }
    }
}

static moments moments_about(const physics_world *world, int mover, v3 origin) {
    moments sum = {0};
    for (int brush = world->movers[mover].first_brush; brush != PHYSICS_NONE;
         brush = world->brushes[brush].next) {
        const hull *solid = world->brushes[brush].hull;
        for (const hull_face *face = solid->faces; face < solid->faces + solid->face_count;
             face++) {
            for (int i = 2; i < face->corner_count; i++) {
                add_tetrahedron(&sum, v3_sub(hull_corner(solid, face, 0), origin),
                                v3_sub(hull_corner(solid, face, i - 1), origin),
                                v3_sub(hull_corner(solid, face, i), origin));
            }
        }
    }
    return sum;
}

dMass mover_mass(const physics_world *world, int mover, v3 *centre) {
    const mover_slot *slot = &world->movers[mover];
    moments rough = moments_about(world, mover, aabb_centre(slot->bounds));
    *centre = v3_add_scaled(aabb_centre(slot->bounds), rough.first, 1 / rough.volume);
    moments sum = moments_about(world, mover, *centre);
    double density = slot->jointed.mass / sum.volume;
    double trace = sum.second[0][0] + sum.second[1][1] + sum.second[2][2];
    double about[3];
    double greatest = slot->jointed.mass * 1e-3;
    for (int i = 0; i < 3; i++) {
        about[i] = density * (trace - sum.second[i][i]);
        greatest = greater(greatest, about[i]);
    }
    for (int i = 0; i < 3; i++) { // the extra keeps a diagonal sliver's tensor positive
        about[i] = greater(about[i], LEAST_INERTIA * greatest) + greatest * 1e-3;
    }
    dMass mass;
    dMassSetParameters(&mass, slot->jointed.mass, 0, 0, 0, about[0], about[1], about[2],
                       -density * sum.second[0][1], -density * sum.second[0][2],
                       -density * sum.second[1][2]);
    return mass;
}

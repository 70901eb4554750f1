#include "render/models/shapes.h"

#include "render/noise.h"

typedef struct {
    v3 position, normal;
    double blend;
} skin_point;

static void add_facet(mesh *m, const skin_point *a, const skin_point *b, const skin_point *c) {
    v3 normal = v3_unit_or(
        v3_cross(v3_sub(b->position, a->position), v3_sub(c->position, a->position)), V3_UP);
    int first = mesh_add_vertex(m, a->position, normal, a->blend);
    mesh_add_vertex(m, b->position, normal, b->blend);
    mesh_add_vertex(m, c->position, normal, c->blend);
    mesh_add_triangle(m, first, first + 1, first + 2);
}

static v3 ring_point(const loft_ring *ring, v3 spoke) {
    return place_point(ring->at, v3_scale(spoke, ring->radius));
}

static bool same_ring(const loft_ring *a, const loft_ring *b) {
    return a->radius == b->radius && v3_is_zero(v3_sub(a->at.origin, b->at.origin));
}

// Joins one ring of points to the next. `first` is the lower ring's first vertex.
static void skin_band(mesh *m, const skin_point *points, int first, int sides, bool low_is_point,
                      bool high_is_point) {
    for (int s = 0; s < sides; s++) {
        int next = (s + 1) % sides;
        const int corners[2][3] = {{s, next, sides + next}, {s, sides + next, sides + s}};
        for (int half = low_is_point; half < 2 - high_is_point; half++) {
            const int *c = corners[half];
            if (m->finish.faceted) {
                add_facet(m, &points[c[0]], &points[c[1]], &points[c[2]]);
            } else {
                mesh_add_triangle(m, first + c[0], first + c[1], first + c[2]);
            }
        }
    }
}

static int coarse_sides(int sides) {
    return sides > 8 ? 6 : sides > 5 ? 5 : sides;
}

static bool is_tiny(const loft_ring *rings, int count) {
    double size = v3_distance(rings[0].at.origin, rings[count - 1].at.origin);
    for (int i = 0; i < count; i++) {
        size = greater(size, 2 * rings[i].radius * v3_length(rings[i].at.y));
    }
    return size < 0.2;
}

void shape_loft(mesh *m, const loft_ring *rings, int count, int sides, double lumpiness) {
    if (m->coarse && is_tiny(rings, count)) {
        return;
    }
    sides = m->coarse ? coarse_sides(sides) : sides;
    v3 spokes[MESH_MAX_SIDES];
    for (int s = 0; s < sides; s++) {
        spokes[s] = polar(1, 360.0 * s / sides, 0);
    }
    int seed = m->seed + m->vertex_count;
    skin_point band[2 * MESH_MAX_SIDES] = {0};
    for (int r = 0; r < count; r++) {
        const loft_ring *before = &rings[r > 0 ? r - 1 : r],
                        *after = &rings[r + 1 < count ? r + 1 : r];
        for (int s = 0; s < sides; s++) {
            v3 around = place_vector(rings[r].at, V3(-spokes[s].y, spokes[s].x, 0));
            v3 along = v3_sub(ring_point(after, spokes[s]), ring_point(before, spokes[s]));
            v3 spoke = spokes[s];
            if (lumpiness > 0) {
                spoke = v3_scale(spoke, 1 + lumpiness * (2 * noise_at(r, s, seed) - 1));
                spoke.z = lumpiness * (noise_at(s, r, seed + 1) - 0.5);
            }
            band[s] = band[sides + s];
            band[sides + s] =
                (skin_point){ring_point(&rings[r], spoke),
                             v3_unit_or(v3_cross(around, along), V3_UP), rings[r].blend};
            if (!m->finish.faceted) {
                mesh_add_vertex(m, band[sides + s].position, band[sides + s].normal,
                                rings[r].blend);
            }
        }
        if (!same_ring(before, &rings[r])) {
            skin_band(m, band, m->vertex_count - 2 * sides, sides, before->radius == 0,
                      rings[r].radius == 0);
        }
    }
}

static v3 lathe_direction(lathe_point from, lathe_point to) {
    return v3_unit_or(V3(to.radius - from.radius, to.z - from.z, 0), V3_ZERO);
}

void shape_lathe(mesh *m, placement at, const lathe_point *outline, int count, int sides) {
    double low = INFINITY, high = -INFINITY;
    for (int i = 0; i < count; i++) {
        low = lesser(low, outline[i].z);
        high = greater(high, outline[i].z);
    }
    loft_ring rings[MESH_MAX_RINGS];
    int ring_count = 0;
    for (int i = 0; i < count; i++) {
        loft_ring ring = {place_move(at, V3(0, 0, outline[i].z)), outline[i].radius,
                          (outline[i].z - low) / greater(high - low, 1e-6)};
        rings[ring_count++] = ring;
        if (i > 0 && i + 1 < count &&
            v3_dot(lathe_direction(outline[i - 1], outline[i]),
                   lathe_direction(outline[i], outline[i + 1])) < 0.5) {
            rings[ring_count++] = ring;
        }
    }
    shape_loft(m, rings, ring_count, sides, 0);
}

void shape_lump(mesh *m, placement at, v3 centre, v3 radii, int sides, double lumpiness) {
    at = place_stretch(place_move(at, centre), radii);
    int bands = m->coarse ? 3 + (sides > 8) : sides / 2 + 1;
    loft_ring rings[MESH_MAX_RINGS];
    for (int i = 0; i <= bands; i++) {
        double z = -cos_degrees(180.0 * i / bands);
        rings[i] =
            (loft_ring){place_move(at, V3(0, 0, z)), sin_degrees(180.0 * i / bands), (z + 1) / 2};
    }
    shape_loft(m, rings, bands + 1, sides, lumpiness);
}

void shape_ball(mesh *m, placement at, v3 centre, v3 radii, int sides) {
    shape_lump(m, at, centre, radii, sides, 0);
}

void shape_tube(mesh *m, placement at, const v3 *path, int count, double from_radius,
                double to_radius, int sides) {
    loft_ring rings[MESH_MAX_RINGS] = {0};
    v3 side = v3_perpendicular(v3_unit_or(v3_sub(path[1], path[0]), V3_UP));
    for (int i = 0; i < count; i++) {
        v3 along = v3_sub(path[i + 1 < count ? i + 1 : i], path[i > 0 ? i - 1 : i]);
        along = v3_unit_or(along, V3_UP);
        side = v3_unit_or(v3_reject(side, along), v3_perpendicular(along));
        double t = (double)i / (count - 1);
        rings[i + 1] =
            (loft_ring){{place_point(at, path[i]), place_vector(at, side),
                         place_vector(at, v3_cross(along, side)), place_vector(at, along)},
                        lerp(from_radius, to_radius, t),
                        t};
    }
    rings[0] = (loft_ring){place_move(rings[1].at, V3(0, 0, -0.6 * from_radius)), 0, 0};
    rings[count + 1] = (loft_ring){place_move(rings[count].at, V3(0, 0, 0.6 * to_radius)), 0, 1};
    shape_loft(m, rings, count + 2, sides, 0);
}

void shape_rod(mesh *m, placement at, v3 from, v3 to, double from_radius, double to_radius,
               int sides) {
    shape_tube(m, at, (const v3[]){from, to}, 2, from_radius, to_radius, sides);
}

void shape_hoop(mesh *m, placement at, double radius, double thickness, int sides) {
    SHAPE_LATHE(m, at, sides, {radius, -thickness}, {radius + thickness, 0}, {radius, thickness},
                {radius - thickness, 0}, {radius, -thickness});
}

// A flat face of a convex solid around the origin, in either winding.
static void add_box_face(mesh *m, placement at, const v3 *corners, int count, double half_height) {
    v3 normal = v3_cross(v3_sub(corners[1], corners[0]), v3_sub(corners[2], corners[0]));
    bool inward = v3_dot(normal, corners[0]) < 0;
    normal = place_normal(at, v3_unit_or(inward ? v3_negate(normal) : normal, V3_UP));
    int first = m->vertex_count;
    for (int i = 0; i < count; i++) {
        v3 corner = corners[inward ? count - 1 - i : i];
        mesh_add_vertex(m, place_point(at, corner), normal, (corner.z / half_height + 1) / 2);
        if (i >= 2) {
            mesh_add_triangle(m, first, first + i - 1, first + i);
        }
    }
}

// The corner whose signs are the bits of `corner`, on the face that is square to `axis`.
static v3 box_corner(v3 half, double bevel, int corner, int axis) {
    return V3((corner & 1 ? 1 : -1) * (half.x - (axis == 0 ? 0 : bevel)),
              (corner & 2 ? 1 : -1) * (half.y - (axis == 1 ? 0 : bevel)),
              (corner & 4 ? 1 : -1) * (half.z - (axis == 2 ? 0 : bevel)));
}

void shape_box(mesh *m, placement at, v3 centre, v3 half_size, double bevel) {
    at = place_move(at, centre);
    bevel = m->coarse ? 0 : bevel;
    for (int axis = 0; axis < 3; axis++) {
        int next = (axis + 1) % 3, last = (axis + 2) % 3;
        const int loop[] = {0, 1 << next, 1 << next | 1 << last, 1 << last};
        for (int side = 0; side < 2; side++) {
            v3 face[4];
            for (int i = 0; i < 4; i++) {
                face[i] = box_corner(half_size, bevel, side << axis | loop[i], axis);
            }
            add_box_face(m, at, face, 4, half_size.z);
        }
        for (int i = 0; i < 4 && bevel > 0; i++) {
            int from = loop[i], to = loop[i] | 1 << axis;
            const v3 edge[] = {
                box_corner(half_size, bevel, from, next), box_corner(half_size, bevel, to, next),
                box_corner(half_size, bevel, to, last), box_corner(half_size, bevel, from, last)};
            add_box_face(m, at, edge, 4, half_size.z);
        }
    }
    for (int corner = 0; corner < 8 && bevel > 0; corner++) {
        const v3 tip[] = {box_corner(half_size, bevel, corner, 0),
                          box_corner(half_size, bevel, corner, 1),
                          box_corner(half_size, bevel, corner, 2)};
        add_box_face(m, at, tip, 3, half_size.z);
    }
}

void shape_badge(mesh *m, placement at, const v3 *outline, int count, double rim, double swell) {
    for (int i = 0; i < count; i++) {
        v3 a = outline[i], b = outline[(i + 1) % count];
        const v3 corners[] = {V3(0, 0, swell),  V3(a.x, a.y, rim),  V3(b.x, b.y, rim),
                              V3(0, 0, -swell), V3(a.x, a.y, -rim), V3(b.x, b.y, -rim)};
        skin_point p[COUNT_OF(corners)];
        for (int k = 0; k < COUNT_OF(corners); k++) {
            p[k] = (skin_point){.position = place_point(at, corners[k]), .blend = k % 3 == 0};
        }
        add_facet(m, &p[0], &p[1], &p[2]);
        add_facet(m, &p[3], &p[5], &p[4]);
        add_facet(m, &p[1], &p[4], &p[5]);
        add_facet(m, &p[1], &p[5], &p[2]);
    }
}

void shape_blade(mesh *m, placement at, v3 left, v3 right, v3 tip) {
    int first = mesh_add_vertex(m, place_point(at, left), V3_UP, 0);
    mesh_add_vertex(m, place_point(at, right), V3_UP, 0);
    mesh_add_vertex(m, place_point(at, tip), V3_UP, 1);
    mesh_add_triangle(m, first, first + 1, first + 2);
}

void shape_ribbon(mesh *m, placement at, const v3 *left, const v3 *right, int count) {
    for (int back = 0; back < 2; back++) {
        const v3 *one = back ? right : left, *other = back ? left : right;
        for (int i = 0; i < count; i++) {
            v3 along = v3_sub(one[i + 1 < count ? i + 1 : i], one[i > 0 ? i - 1 : i]);
            v3 normal =
                place_normal(at, v3_unit_or(v3_cross(v3_sub(other[0], one[0]), along), V3_UP));
            double blend = (double)i / (count - 1);
            int first = mesh_add_vertex(m, place_point(at, one[i]), normal, blend);
            mesh_add_vertex(m, place_point(at, other[i]), normal, blend);
            if (i > 0) {
                mesh_add_quad(m, first - 2, first - 1, first + 1, first);
            }
        }
    }
}

// What grows by itself: tufts and flowers on turf, a fringe where it ends, and leaves on hedges.
#include "render/environment/planting.h"
#include "render/models/shapes.h"
#include "render/noise.h"

enum { MAX_SPOTS = 40000, SPOT_COST = 8, MAX_SCALLOPS_PER_EDGE = 600 };

#define EDGE_MARGIN 0.08 // nothing is rooted nearer than this to the edge of a face
#define SCALLOP_WIDTH 0.5
#define FRINGE_STRIDE 5 // scallops to each piece of the lip

static bool is_on(planting *p, const surface *face, v3 point) {
    const environment *s = p->environment;
    for (int k = 0; k < face->polygon_count; k++) {
        polygon outline = s->polygons[face->first_polygon + k];
        p->work -= outline.point_count;
        const v3 *points = &s->points[outline.first_point];
        bool inside = true;
        for (int i = 0; i < outline.point_count && inside; i++) {
            v3 inward = v3_cross(face->plane.normal,
                                 v3_sub(points[(i + 1) % outline.point_count], points[i]));
            inside = v3_dot(inward, v3_sub(point, points[i])) > EDGE_MARGIN * v3_length(inward);
        }
        if (inside) {
            return !environment_is_solid(s, v3_add_scaled(point, face->plane.normal, 0.02),
                                         face->mover, &p->work);
        }
    }
    return false;
}

static double lushness(v3 point) {
    return noise_smooth(0.3 * point.x, 0.3 * point.y, 256, 2);
}

// Plants gather in drifts. Returns DECOR_COUNT for bare ground.
static decor_model choose_plant(material_growth growth, v3 point, double luck) {
    switch (growth) {
    case GROWS_LEAVES:
        return luck < 0.8 ? DECOR_sprig : DECOR_COUNT;
    case GROWS_PEBBLES:
        return luck < 0.05 ? DECOR_pebbles : DECOR_COUNT;
    case GROWS_MOSS:
        return luck < 0.06 ? DECOR_daisy : luck < 0.5 * lushness(point) ? DECOR_tuft : DECOR_COUNT;
    default: {
        double bloom = noise_smooth(0.22 * point.x, 0.22 * point.y, 256, 3);
        if (luck < 1.6 * (fabs(bloom - 0.5) - 0.17)) {
            return bloom > 0.5 ? DECOR_daisy : DECOR_poppy;
        }
        return luck > 1.15 - lushness(point) ? DECOR_tuft : DECOR_COUNT;
    }
    }
}

static void plant(planting *p, const surface *face, decor_model model, placement at) {
    planting_add_on(p, &p->environment->shapes[model].full, at, face);
    planting_finish_piece(p, face->mover, SHOWN_SMALL);
}

static void scatter(planting *p, const surface *face, material_growth growth, double spacing) {
    const environment *s = p->environment;
    chart grid = face->chart;
    grid.width = (int)(grid.width * grid.step / spacing) + 1;
    grid.height = (int)(grid.height * grid.step / spacing) + 1;
    grid.step = spacing;
    int seed = (int)(face - s->surfaces) * 4;
    for (int i = 0; i < grid.width * grid.height && !planting_is_full(p); i++) {
        int x = i % grid.width, y = i / grid.width;
        p->work -= SPOT_COST;
        v3 point = chart_point(&grid, x + noise_at(x, y, seed), y + noise_at(x, y, seed + 1));
        decor_model model = choose_plant(growth, point, noise_at(x, y, seed + 2));
        bool wintry = s->level->mood.weather == MOOD_weather_snow &&
                      (model == DECOR_daisy || model == DECOR_poppy);
        if (model != DECOR_COUNT && !wintry && is_on(p, face, point)) {
            double roll = noise_at(x, y, seed + 3);
            placement at =
                place_aim(place_at(point), growth == GROWS_LEAVES ? face->plane.normal : V3_UP);
            plant(p, face, model,
                  place_scale(place_turn(at, V3_UP, roll * 7000), lerp(0.75, 1.3, roll)));
        }
    }
}

// The fringe is a rounded lip, with tongues that hang below it.
static void hang_lip(mesh *m, v3 from, v3 to, v3 outward, double depth) {
    v3 brow = v3_add(v3_scale(outward, 0.07), V3(0, 0, -0.07)),
       hem = v3_add(brow, V3(0, 0, 0.07 - depth));
    int first = m->vertex_count;
    for (int end = 0; end < 2; end++) {
        v3 point = end ? to : from;
        mesh_add_vertex(m, v3_add_scaled(v3_add(point, V3(0, 0, 0.03)), outward, -0.02), V3_UP, 1);
        mesh_add_vertex(m, v3_add(point, brow), v3_unit_or(v3_add(outward, V3_UP), V3_UP), 0.85);
        mesh_add_vertex(m, v3_add(point, hem), outward, 0.45);
    }
    mesh_add_quad(m, first, first + 1, first + 4, first + 3);
    mesh_add_quad(m, first + 1, first + 2, first + 5, first + 4);
}

static void hang_tongues(mesh *m, v3 from, v3 to, v3 outward, double depth, int tongues) {
    v3 hem = v3_add(v3_scale(outward, 0.07), V3(0, 0, -depth));
    for (int i = 0; i < tongues; i++) {
        static const double across[] = {0, 0.3, 0.7, 1};
        double length = lerp(0.12, 0.34, noise_at(i, m->seed, 0));
        int first = m->vertex_count;
        for (int k = 0; k < 4; k++) {
            bool tip = k == 1 || k == 2;
            v3 point = v3_add(v3_lerp(from, to, (i + across[k]) / tongues), hem);
            mesh_add_vertex(m, v3_add(point, V3(0, 0, tip ? -length : 0.005)), outward,
                            tip ? 0 : 0.45);
        }
        mesh_add_quad(m, first, first + 1, first + 2, first + 3);
    }
}

static void dress_edge(planting *p, const surface *face, material_growth growth, bare_edge edge) {
    v3 along = v3_unit_or(v3_sub(edge.to, edge.from), AXIS_X);
    v3 outward = v3_unit_or(v3_cross(along, V3_UP), AXIS_X);
    // A little longer than the edge, to close the gap at a corner.
    v3 from = v3_add_scaled(edge.from, along, -0.05), to = v3_add_scaled(edge.to, along, 0.05);
    int count = (int)clamp(v3_distance(from, to) / SCALLOP_WIDTH, 1, MAX_SCALLOPS_PER_EDGE);
    // A thin brush is a slab of turf, and the fringe hangs from its underside.
    double thickness = edge.from.z - p->environment->level->brushes[face->brush].hull.bounds.min.z;
    double depth = thickness <= 0.55 && face->plane.normal.z > 0.99 ? greater(thickness, 0.2) : 0.2;
    int stride = growth != GROWS_LEAVES ? FRINGE_STRIDE : p->growth < 1 ? 2 : 1;
    for (int i = 0; i < count && !planting_is_full(p); i += stride) {
        int next = i + stride < count ? i + stride : count;
        v3 start = v3_lerp(from, to, (double)i / count);
        if (growth == GROWS_LEAVES) {
            placement at = place_aim(place_at(start), v3_add(outward, V3_UP));
            double roll = noise_at(i, p->mesh.vertex_count, 0);
            plant(p, face, DECOR_sprig,
                  place_scale(place_turn(at, V3_UP, roll * 7000), 0.75 + 0.35 * roll));
        } else {
            v3 end = v3_lerp(from, to, (double)next / count);
            mesh_paint(&p->sketch, growth == GROWS_TURF ? 0x3F9038 : 0x2E6448,
                       growth == GROWS_TURF ? 0x74BE40 : 0x548E58);
            v3 dye = p->environment->theme->dyes[face->material];
            if (!v3_is_zero(dye)) {
                p->sketch.finish = (mesh_finish){.low = v3_scale(dye, 0.72), .high = dye};
            }
            hang_lip(planting_sketch(p), start, end, outward, depth);
            planting_add_on(p, &p->sketch, IN_PLACE, face);
            planting_finish_piece(p, face->mover, SHOWN_ALWAYS);
            hang_tongues(planting_sketch(p), start, end, outward, depth, next - i);
            planting_add_on(p, &p->sketch, IN_PLACE, face);
            planting_finish_piece(p, face->mover, SHOWN_MIDDLING);
        }
    }
}

// Nothing takes root on a belt or on what squashes.
static material_growth growth_on(const pogo_level *level, const surface *face) {
    material_growth growth =
        face->brush == LEVEL_NONE ? GROWS_NOTHING : material_info_of(face->material)->growth;
    if (growth &&
        (level->brushes[face->brush].bounce > 1 || !v3_is_zero(level->brushes[face->brush].belt))) {
        return GROWS_NOTHING;
    }
    return face->plane.normal.z > (growth == GROWS_LEAVES ? -0.3 : 0.7) ? growth : GROWS_NOTHING;
}

void plant_growth(planting *p) {
    const environment *s = p->environment;
    double area = 0;
    for (int i = 0; i < s->surface_count; i++) {
        const surface *face = &s->surfaces[i];
        material_growth growth = growth_on(s->level, face);
        area += growth
                    ? face->chart.width * face->chart.height * face->chart.step * face->chart.step
                    : 0;
        for (int e = 0; e < face->edge_count && growth && growth != GROWS_PEBBLES; e++) {
            dress_edge(p, face, growth, s->edges[face->first_edge + e]);
        }
    }
    double spacing = greater(0.75 / sqrt(p->growth), sqrt(area / MAX_SPOTS));
    for (int i = 0; i < s->surface_count; i++) {
        if (growth_on(s->level, &s->surfaces[i])) {
            scatter(p, &s->surfaces[i], growth_on(s->level, &s->surfaces[i]), spacing);
        }
    }
}

#include "render/environment/lightmap.h"

#include <stdlib.h>

#include "render/environment/lighting.h"
#include "render/environment/shadows.h"
#include "render/noise.h"

// Corners are shaded by how much room there is at two heights above a texel.
#define NEAR_PROBE 0.55
#define FAR_PROBE 1.9
#define EDGE_WIDTH 0.3

// The patches are dealt into lanes. Each lane has an allowance of its own, so that the result does
// not depend on which thread takes it, or when. That starts large enough for any honest need, and
// each patch adds its share, so that a heap of brushes which uses it all up leaves the patches
// after it something.
enum {
    LANES = 16,
    WORK_PER_LANE = 2500000,
    WORK_PER_PATCH = 400,
    WORK_PER_TEXEL = 30,
    CAST_COST = 30,
};

// The sums for one texel.
typedef struct {
    float sun;
    float lamps[3];
    float near_room, far_room; // distances to the nearest solid from the two probes
    float footing;             // shade under ornaments
    float edge;
} texel_sums;

// What the lanes share.
typedef struct {
    const environment *environment;
    lightmap *map;
    shadow_casters casters;
    box_tree footings; // of ornaments
    bool baked[LANES];
} bake_job;

// One lane.
typedef struct {
    const bake_job *job;
    const environment *environment;
    surface face; // stands for the whole of a patch
    allowance work;
    shadow_mask shadows;
    texel_sums sums[CHART_MAX_SIDE * CHART_MAX_SIDE];
} baker;

// Declares x and y.
#define FOR_EACH_TEXEL(range)                     \
    for (int y = (range).y0; y < (range).y1; y++) \
        for (int x = (range).x0; x < (range).x1; x++)

static texel_sums *sums_at(baker *b, int x, int y) {
    return &b->sums[y * b->face.chart.width + x];
}

// True of a breakable or a phantom too: it takes the world's shadows, though it casts none.
static bool stays_in_place(const baker *b) {
    return b->face.mover == LEVEL_NONE ||
           !mover_can_move(&b->environment->level->movers[b->face.mover]);
}

// Pays for a visit to each texel. False when there are none.
static bool spend_on(baker *b, texel_range range, int cost) {
    int texels = (range.x1 - range.x0) * (range.y1 - range.y0);
    b->work -= cost * (texels + 4);
    return texels > 0;
}

static bool rises_above(const hull *solid, plane ground) {
    for (int i = 0; i < solid->vertex_count; i++) {
        if (plane_height(ground, solid->vertices[i]) > LOWEST_STEP) {
            return true;
        }
    }
    return false;
}

// Lowers `room` to the distance from the probe to the solid, if that is less. The box and each
// plane all underestimate the distance, so the greatest is the best.
static inline void crowd_probe(float *room, const hull *solid, v3 probe) {
    v3 gap = v3_sub(probe, box_nearest_point(solid->bounds, probe));
    if (v3_dot(gap, gap) < *room * *room) {
        double distance = v3_length(gap);
        for (int i = 0; i < solid->face_count; i++) {
            distance = greater(distance, plane_height(solid->faces[i].plane, probe));
        }
        *room = (float)lesser(*room, distance);
    }
}

// The texels whose probes at this height could be nearer than that to the box.
static texel_range range_near(const surface *face, aabb box, double top, double height) {
    double below = greater(height - top, 0);
    return chart_range(&face->chart, aabb_grow(box, sqrt(height * height - below * below)));
}

static void crowd_with(baker *b, const hull *solid) {
    const surface *face = &b->face;
    double top = box_height(solid->bounds, face->plane);
    if (top <= LOWEST_STEP || !rises_above(solid, face->plane)) {
        return;
    }
    for (int far = 0; far < 2; far++) {
        double height = far ? FAR_PROBE : NEAR_PROBE;
        texel_range range = range_near(face, solid->bounds, top, height);
        chart probes = face->chart;
        probes.origin = v3_add_scaled(probes.origin, face->plane.normal, height);
        spend_on(b, range, 1 + solid->face_count / 8);
        FOR_EACH_TEXEL(range) {
            texel_sums *sums = sums_at(b, x, y);
            crowd_probe(far ? &sums->far_room : &sums->near_room, solid,
                        chart_point(&probes, x, y));
        }
    }
}

static void shade_corners(baker *b) {
    const environment *s = b->environment;
    aabb reach =
        aabb_shift(aabb_grow(b->face.bounds, FAR_PROBE), v3_scale(b->face.plane.normal, FAR_PROBE));
    for (box_search found = box_search_touching(&s->solids, reach, &b->work);
         box_search_next(&found);) {
        const level_brush *brush = &s->level->brushes[found.item];
        b->work -= brush->hull.vertex_count / 2;
        if (brush->mover == b->face.mover || (brush->mover == LEVEL_NONE && stays_in_place(b))) {
            crowd_with(b, &brush->hull);
        }
    }
}

static double footing_radius(const ornament *o) {
    return decor_table[o->model].footing * v3_length(o->at.y);
}

static void shade_footings(baker *b) {
    for (box_search found = box_search_touching(&b->job->footings, b->face.bounds, &b->work);
         box_search_next(&found);) {
        placement at = b->environment->ornaments[found.item].at;
        double radius = footing_radius(&b->environment->ornaments[found.item]);
        texel_range range = chart_range(&b->face.chart, box_around_ball(at.origin, radius));
        spend_on(b, range, 2);
        FOR_EACH_TEXEL(range) {
            double distance = v3_distance(chart_point(&b->face.chart, x, y), at.origin);
            sums_at(b, x, y)->footing += (float)smooth_step(radius, 0.3 * radius, distance);
        }
    }
}

static void light_edges(baker *b, const surface *floor) {
    const chart *c = &b->face.chart;
    double width = greater(EDGE_WIDTH, 1.2 * c->step);
    for (int i = 0; i < floor->edge_count; i++) {
        bare_edge edge = b->environment->edges[floor->first_edge + i];
        v3 along = v3_sub(edge.to, edge.from);
        texel_range range = chart_range(c, aabb_grow(aabb_around(edge.from, edge.to), width));
        FOR_EACH_TEXEL(range) {
            v3 offset = v3_sub(chart_point(c, x, y), edge.from);
            double t = clamp(v3_dot(offset, along) / greater(v3_dot(along, along), 1e-9), 0, 1);
            double nearness = 1 - v3_distance(offset, v3_scale(along, t)) / width;
            sums_at(b, x, y)->edge = (float)greater(sums_at(b, x, y)->edge, nearness);
        }
    }
}

static void shine_lamp(baker *b, const lamp *light) {
    const surface *face = &b->face;
    double height = plane_height(face->plane, light->position);
    if (height < 0.02 || lamp_falloff(light, box_distance(face->bounds, light->position)) < 0.02) {
        return;
    }
    double radius = sqrt(greater(light->reach * light->reach - height * height, 0));
    texel_range range = chart_range(&face->chart, box_around_ball(light->position, radius));
    if (!spend_on(b, range, 3)) {
        return;
    }
    bool fixed = stays_in_place(b);
    if (fixed) {
        b->work -= CAST_COST;
        shadows_cast(&b->shadows, &b->job->casters, face, range, light, &b->work);
        if (b->shadows.all_shade) {
            return;
        }
    }
    FOR_EACH_TEXEL(range) {
        double distance = v3_distance(chart_point(&face->chart, x, y), light->position);
        if (distance < light->reach) {
            double strength = lamp_falloff(light, distance) * (0.5 + 0.7 * height / distance) *
                              (fixed ? shadows_lit_share(&b->shadows, x, y) : 1);
            float *lamps = sums_at(b, x, y)->lamps;
            lamps[0] += (float)(light->colour.x * strength);
            lamps[1] += (float)(light->colour.y * strength);
            lamps[2] += (float)(light->colour.z * strength);
        }
    }
}

// A mover would carry a shadow's outline along with it, so it is all in the sun or all out of it.
static bool mover_is_sunny(baker *b, const level_mover *mover) {
    v3 middle = aabb_centre(mover->bounds);
    return lighting_is_sunny(b->environment, middle, &b->work) ||
           lighting_is_sunny(b->environment, v3_add_scaled(middle, mover->offset, 0.5), &b->work);
}

// Starts the sums.
static void shine_sun(baker *b, texel_range whole) {
    const environment *s = b->environment;
    const surface *face = &b->face;
    bool is_sea = face->brush == LEVEL_NONE, fixed = stays_in_place(b);
    double facing = v3_dot(face->plane.normal, s->theme->light.sun_direction);
    bool sunny = facing > 0.02 && (fixed || mover_is_sunny(b, &s->level->movers[face->mover]));
    // Clouds are too far down for a shadow.
    bool shaded = sunny && fixed && !(is_sea && s->theme->sea.drop > 0);
    if (shaded) {
        shadows_cast(&b->shadows, &b->job->casters, face, whole, NULL, &b->work);
    }
    double sun = sunny ? 0.2 + 0.75 * facing : 0;
    FOR_EACH_TEXEL(whole) {
        // The sea's border is stretched to the horizon, so no shadow may touch it.
        bool open_sea = is_sea && (x < 2 || y < 2 || x + 3 > whole.x1 || y + 3 > whole.y1);
        double share = shaded && !open_sea ? shadows_lit_share(&b->shadows, x, y) : 1;
        *sums_at(b, x, y) = (texel_sums){.sun = (float)(sun * share),
                                         .near_room = (float)NEAR_PROBE,
                                         .far_room = (float)FAR_PROBE};
    }
}

// Broad warm and cool patches, which hide the repeats of a texture.
static v3 mottle(v3 point, double strength) {
    double patch =
        noise_smooth(0.19 * point.x + 0.11 * point.z, 0.19 * point.y + 0.17 * point.z, 256, 1);
    return v3_add_scaled(WHITE, V3(1.3, 0.75, 0.35), strength * (patch - 0.5));
}

static rgba8 finish_texel(const baker *b, v3 point, const texel_sums *sums, v3 ambient) {
    const theme *t = b->environment->theme;
    double sun = sums->sun;
    double near_shade = 1 - sums->near_room * (1 / NEAR_PROBE),
           far_shade = 1 - sums->far_room * (1 / FAR_PROBE);
    double shade =
        0.4 * near_shade * near_shade + 0.5 * far_shade * far_shade + 0.5 * sums->footing;
    if (surface_is_unlit(b->environment, &b->face)) {
        v3 own = tinted(v3_lerp(WHITE, t->light.corner, lesser(shade, 1)), mottle(point, 0.17));
        return rgba8_pack(v3_scale(own, (1 + 0.15 * sums->edge) / OVERBRIGHT),
                          1 - 0.5 * lesser(shade, 1));
    }
    v3 lamps = lamps_levelled(
        v3_scale(V3(sums->lamps[0], sums->lamps[1], sums->lamps[2]), t->light.lamp_strength));
    v3 light = v3_add_scaled(ambient, t->light.sun, sun);
    if (b->face.brush == LEVEL_NONE) {
        // Where a cliff would darken a floor, it makes shallows and foam.
        light = material_info_of(b->face.material)->flow > 0
                    ? v3_add_scaled(light, v3_scale(V3(0.9, 0.34, 0.05), t->dark ? 0.05 : 1),
                                    far_shade * far_shade + 1.6 * near_shade)
                    : tinted(light, v3_lerp(WHITE, t->light.corner, lesser(shade, 1)));
        return rgba8_pack(v3_scale(v3_add(tinted(light, t->sea.tint), lamps), 1 / OVERBRIGHT), sun);
    }
    light = v3_add(tinted(light, lighting_depth_tint(b->environment, point.z)), lamps);
    light = tinted(light, v3_lerp(WHITE, t->light.corner, lesser(shade, 1)));
    light = tinted(light, mottle(point, 0.17));
    light = lighting_roll_off(v3_scale(light, 1 + 0.3 * sums->edge));
    return rgba8_pack(v3_scale(light, 1 / OVERBRIGHT), sun * (1 - 0.5 * lesser(shade, 1)));
}

// In the order that matters most, should the work run out.
static void gather_light(baker *b, const light_patch *patch, texel_range whole) {
    const environment *s = b->environment;
    b->work += WORK_PER_PATCH + WORK_PER_TEXEL * whole.x1 * whole.y1;
    shine_sun(b, whole);
    for (box_search found = box_search_touching(&s->lamp_reaches, b->face.bounds, &b->work);
         !surface_is_unlit(s, &b->face) && box_search_next(&found);) {
        shine_lamp(b, &s->lamps[found.item]);
    }
    shade_corners(b);
    for (int i = patch->first; i != LEVEL_NONE; i = b->job->map->next[i]) {
        light_edges(b, &s->surfaces[i]);
    }
    if (b->face.mover == LEVEL_NONE && b->face.plane.normal.z > 0.5) {
        shade_footings(b);
    }
}

static void bake_patch(baker *b, const light_patch *patch) {
    const chart *c = &patch->chart;
    const lightmap *map = b->job->map;
    texel_range whole = {0, 0, c->width, c->height};
    b->face = b->environment->surfaces[patch->first];
    b->face.chart = *c;
    b->face.bounds = patch->bounds;
    bool glows = material_info_of(b->face.material)->glows;
    if (!glows) {
        gather_light(b, patch, whole);
    }
    v3 ambient = lighting_ambient(b->environment->theme, b->face.plane.normal);
    FOR_EACH_TEXEL(whole) {
        map->texels[(c->y + y) * map->width + c->x + x] =
            glows ? rgba8_pack(v3_scale(WHITE, GLOW / OVERBRIGHT), 0)
                  : finish_texel(b, chart_point(c, x, y), sums_at(b, x, y), ambient);
    }
}

static void bake_lane(void *context, int lane) {
    bake_job *job = context;
    baker *b = malloc(sizeof *b); // little of which is ever touched
    if (!b) {
        return;
    }
    b->job = job;
    b->environment = job->environment;
    b->work = WORK_PER_LANE;
    for (int i = lane; i < job->map->patch_count; i += LANES) {
        bake_patch(b, &job->map->patches[i]);
    }
    free(b);
    job->baked[lane] = true;
}

bool lightmap_bake(const environment *s, lightmap *map, background_job *helpers) {
    bake_job job = {.environment = s, .map = map};
    bool baked = shadow_casters_gather(&job.casters, s);
    for (int i = 0; i < s->ornament_count && baked; i++) {
        const ornament *o = &s->ornaments[i];
        baked = footing_radius(o) == 0 ||
                box_tree_add(&job.footings, box_around_ball(o->at.origin, footing_radius(o)), i);
    }
    baked = baked && box_tree_build(&job.footings) && job_share(helpers, bake_lane, &job, LANES);
    for (int i = 0; i < LANES; i++) {
        baked &= job.baked[i];
    }
    box_tree_free(&job.footings);
    shadow_casters_free(&job.casters);
    return baked;
}

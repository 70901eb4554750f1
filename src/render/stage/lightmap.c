#include "render/stage/lightmap.h"

#include <stdlib.h>

#include "render/noise.h"
#include "render/stage/lighting.h"
#include "render/stage/shadows.h"

// Corners are shaded by how much room there is at two heights above a texel.
#define NEAR_PROBE 0.55
#define FAR_PROBE 1.9
#define EDGE_WIDTH 0.3

// A level that needs more texel visits than this goes without the rest of its lamps and corners.
#define WORK_LIMIT 60000000

// The sums for one texel.
typedef struct {
    float lamps[3];
    float near_room, far_room; // distances to the nearest solid from the two probes
    float footing;             // shade under ornaments
    float edge;
} texel_sums;

typedef struct {
    const stage *stage;
    shadow_mask shadows;
    const surface *face;
    texel_sums *sums;
    int64_t work_left;
} baker;

// Declares x and y.
#define FOR_EACH_TEXEL(range)                     \
    for (int y = (range).y0; y < (range).y1; y++) \
        for (int x = (range).x0; x < (range).x1; x++)

static texel_sums *sums_at(const baker *b, int x, int y) {
    return &b->sums[y * b->face->chart.width + x];
}

static bool afford(baker *b, texel_range range) {
    int texels = (range.x1 - range.x0) * (range.y1 - range.y0);
    b->work_left -= texels + 4;
    return texels > 0 && b->work_left > 0;
}

static bool rises_above(const hull *solid, plane ground) {
    for (int i = 0; i < solid->vertex_count; i++) {
        if (plane_height(ground, solid->vertices[i]) > LOWEST_STEP) {
            return true;
        }
    }
    return false;
}

static void crowd_with(baker *b, const hull *solid) {
    const chart *c = &b->face->chart;
    v3 normal = b->face->plane.normal;
    texel_range range = chart_range(c, aabb_grow(solid->bounds, FAR_PROBE));
    if (!rises_above(solid, b->face->plane) || !afford(b, range)) {
        return;
    }
    FOR_EACH_TEXEL(range) {
        v3 point = chart_point(c, x, y);
        v3 near_probe = v3_add_scaled(point, normal, NEAR_PROBE),
           far_probe = v3_add_scaled(point, normal, FAR_PROBE);
        // The box and each plane all underestimate the distance, so the greatest is the best.
        double near_room = box_distance(solid->bounds, near_probe),
               far_room = box_distance(solid->bounds, far_probe);
        texel_sums *sums = sums_at(b, x, y);
        for (int i = 0;
             i < solid->face_count && (near_room < sums->near_room || far_room < sums->far_room);
             i++) {
            near_room = greater(near_room, plane_height(solid->faces[i].plane, near_probe));
            far_room = greater(far_room, plane_height(solid->faces[i].plane, far_probe));
        }
        sums->near_room = (float)lesser(sums->near_room, near_room);
        sums->far_room = (float)lesser(sums->far_room, far_room);
    }
}

static void shade_corners(baker *b) {
    const stage *s = b->stage;
    aabb reach = aabb_shift(aabb_grow(b->face->bounds, FAR_PROBE),
                            v3_scale(b->face->plane.normal, FAR_PROBE));
    int count = box_tree_search(&s->solids, reach, V3_ZERO);
    for (int i = 0; i < count && b->work_left > 0; i++) {
        const level_brush *brush = &s->level->brushes[s->solids.found[i]];
        if (brush->mover == b->face->mover) {
            crowd_with(b, &brush->hull);
        }
    }
}

static void shade_footings(baker *b) {
    const stage *s = b->stage;
    int count = box_tree_search(&b->shadows.casters, aabb_grow(b->face->bounds, 0.5), V3_ZERO);
    for (int i = 0; i < count; i++) {
        int index = b->shadows.casters.found[i] - s->surface_count;
        if (index < 0) {
            continue;
        }
        placement at = s->ornaments[index].at;
        double radius = decor_table[s->ornaments[index].model].footing * v3_length(at.y);
        texel_range range =
            chart_range(&b->face->chart, aabb_grow((aabb){at.origin, at.origin}, radius));
        FOR_EACH_TEXEL(range) {
            double distance = v3_distance(chart_point(&b->face->chart, x, y), at.origin);
            sums_at(b, x, y)->footing += (float)smooth_step(radius, 0.3 * radius, distance);
        }
    }
}

static void light_edges(baker *b) {
    const chart *c = &b->face->chart;
    double width = greater(EDGE_WIDTH, 1.2 * c->step);
    for (int i = 0; i < b->face->edge_count; i++) {
        bare_edge edge = b->stage->edges[b->face->first_edge + i];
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
    const surface *face = b->face;
    double height = plane_height(face->plane, light->position);
    if (height < 0.02 || box_distance(face->bounds, light->position) > light->reach) {
        return;
    }
    double radius = sqrt(greater(light->reach * light->reach - height * height, 0));
    texel_range range =
        chart_range(&face->chart, aabb_grow((aabb){light->position, light->position}, radius));
    if (lamp_falloff(light, box_distance(face->bounds, light->position)) < 0.02 ||
        !afford(b, range)) {
        return;
    }
    bool fixed = face->mover == LEVEL_NONE;
    if (fixed) {
        shadows_cast(&b->shadows, face, range, light);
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

// Broad warm and cool patches, which hide the repeats of a texture.
static v3 mottle(v3 point, double strength) {
    double patch =
        noise_smooth(0.19 * point.x + 0.11 * point.z, 0.19 * point.y + 0.17 * point.z, 256, 1);
    return v3_add_scaled(WHITE, V3(1.3, 0.75, 0.35), strength * (patch - 0.5));
}

static rgba8 finish_texel(const baker *b, v3 point, const texel_sums *sums, v3 ambient,
                          double sun) {
    const theme *t = b->stage->theme;
    double near_shade = 1 - sums->near_room / NEAR_PROBE,
           far_shade = 1 - sums->far_room / FAR_PROBE;
    double shade =
        0.4 * near_shade * near_shade + 0.5 * far_shade * far_shade + 0.5 * sums->footing;
    v3 lamps = lamps_levelled(
        v3_scale(V3(sums->lamps[0], sums->lamps[1], sums->lamps[2]), t->lamp_strength));
    v3 light = v3_add_scaled(ambient, t->sun, sun);
    if (b->face->brush == LEVEL_NONE) {
        // Where a cliff would darken a floor, it makes shallows and foam.
        light = v3_add_scaled(light, V3(0.9, 0.34, 0.05), far_shade * far_shade + 1.6 * near_shade);
        return rgba8_pack(v3_scale(v3_add(tinted(light, t->sea_tint), lamps), 1 / OVERBRIGHT), sun);
    }
    light = v3_add(tinted(light, lighting_depth_tint(b->stage, point.z)), lamps);
    light = tinted(light, v3_lerp(WHITE, t->corner, lesser(shade, 1)));
    light = tinted(light, mottle(point, 0.17));
    light = lighting_roll_off(v3_scale(light, 1 + 0.3 * sums->edge));
    return rgba8_pack(v3_scale(light, 1 / OVERBRIGHT), sun * (1 - 0.5 * lesser(shade, 1)));
}

static void gather_light(baker *b, texel_range whole) {
    const stage *s = b->stage;
    FOR_EACH_TEXEL(whole) {
        *sums_at(b, x, y) =
            (texel_sums){.near_room = (float)NEAR_PROBE, .far_room = (float)FAR_PROBE};
    }
    if (stage_can_afford(s, STEP_CORNERS)) {
        shade_corners(b);
    }
    light_edges(b);
    if (b->face->mover == LEVEL_NONE && b->face->plane.normal.z > 0.5 && b->shadows.work_left > 0) {
        shade_footings(b);
    }
    int count = box_tree_search(&s->lamp_reaches, b->face->bounds, V3_ZERO);
    for (int i = 0; i < count && b->work_left > 0; i++) {
        shine_lamp(b, &s->lamps[s->lamp_reaches.found[i]]);
    }
}

static void bake_surface(baker *b, const surface *face, lightmap *map) {
    const stage *s = b->stage;
    const chart *c = &face->chart;
    texel_range whole = {0, 0, c->width, c->height};
    b->face = face;
    if (material_info_of(face->material)->glows) {
        FOR_EACH_TEXEL(whole) {
            map->texels[(c->y + y) * map->width + c->x + x] =
                rgba8_pack(v3_scale(WHITE, 1.1 / OVERBRIGHT), 0);
        }
        return;
    }
    gather_light(b, whole);
    double facing = v3_dot(face->plane.normal, s->theme->sun_direction);
    double sun = facing > 0.02 ? 0.2 + 0.75 * facing : 0;
    // A mover would carry a shadow's outline along with it, and clouds are too far down for one.
    bool shaded = sun > 0 && face->mover == LEVEL_NONE &&
                  !(face->brush == LEVEL_NONE && s->theme->sea_drop > 0);
    if (shaded) {
        shadows_cast(&b->shadows, face, whole, NULL);
    } else if (sun > 0 && face->mover != LEVEL_NONE) {
        aabb box = s->level->movers[face->mover].bounds;
        sun *= lighting_probe(
                   s, v3_add_scaled(aabb_centre(box), s->level->movers[face->mover].offset, 0.5))
                       .sun +
                   lighting_probe(s, aabb_centre(box)).sun >
               0;
    }
    v3 ambient = lighting_ambient(s->theme, face->plane.normal);
    FOR_EACH_TEXEL(whole) {
        // The sea's border is stretched to the horizon, so no shadow may touch it.
        bool open_sea =
            face->brush == LEVEL_NONE && (x < 2 || y < 2 || x + 3 > c->width || y + 3 > c->height);
        double share = shaded && !open_sea ? shadows_lit_share(&b->shadows, x, y) : 1;
        map->texels[(c->y + y) * map->width + c->x + x] =
            finish_texel(b, chart_point(c, x, y), sums_at(b, x, y), ambient, sun * share);
    }
}

bool lightmap_bake(const stage *s, lightmap *map) {
    baker b = {.stage = s, .work_left = WORK_LIMIT};
    b.sums = calloc((size_t)CHART_MAX_SIDE * CHART_MAX_SIDE, sizeof *b.sums);
    bool ready = shadows_prepare(&b.shadows, s) && b.sums;
    for (int i = 0; i < s->surface_count && ready; i++) {
        bake_surface(&b, &s->surfaces[i], map);
    }
    shadows_free(&b.shadows);
    free(b.sums);
    return ready;
}

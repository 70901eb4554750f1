#include "render/stage/planting.h"

#include <stdlib.h>

#include "render/models/shapes.h"
#include "render/noise.h"

enum { MAX_VERTICES = 700000, ISLANDS = 30 };

#define LEAST_DISTANT_HEIGHT 1.3
#define LARGEST_CLUMP 3.0 // small things this close together are one piece

bool planting_is_full(const planting *p) {
    return p->mesh.failed || p->mesh.vertex_count > MAX_VERTICES ||
           !stage_can_afford(p->stage, STEP_PLANTING);
}

static void light_vertex(mesh_vertex *vertex, v3 light) {
    light = v3_lerp(lighting_roll_off(light), v3_scale(WHITE, 1.1), vertex->colour.a / 255.0);
    vertex->colour =
        rgba8_pack(v3_scale(tinted(rgba8_colour(vertex->colour), light), 1 / OVERBRIGHT), 1);
}

static void finish_piece(planting *p, int mover, piece_kind kind) {
    planted_piece piece = {aabb_grow(mesh_bounds(&p->mesh, p->vertices_done), 0.1), mover, kind,
                           p->indices_done, p->mesh.index_count - p->indices_done};
    planted_piece *last = p->piece_count ? &p->pieces[p->piece_count - 1] : NULL;
    aabb joined = last ? aabb_union(last->bounds, piece.bounds) : piece.bounds;
    if (last && kind == SHOWN_SMALL && last->kind == kind && last->mover == mover &&
        v3_distance(joined.min, joined.max) < LARGEST_CLUMP) {
        last->bounds = joined;
        last->index_count += piece.index_count;
    } else {
        p->mesh.failed |= !ARRAY_PUSH(p->pieces, p->piece_count, piece);
    }
    p->vertices_done = p->mesh.vertex_count;
    p->indices_done = p->mesh.index_count;
}

static void finish_in_open(planting *p, const light_probe *probe, piece_kind kind) {
    for (int i = p->vertices_done; i < p->mesh.vertex_count; i++) {
        mesh_vertex *vertex = &p->mesh.vertices[i];
        light_vertex(vertex, lighting_shade(p->stage->theme, probe, vertex_normal(vertex)));
    }
    finish_piece(p, LEVEL_NONE, kind);
}

void planting_finish_on(planting *p, const surface *ground, piece_kind kind) {
    const theme *t = p->stage->theme;
    const light_probe open = {.sun = 1};
    double on_ground = lighting_shade(t, &open, ground->plane.normal).y;
    for (int i = p->vertices_done; i < p->mesh.vertex_count; i++) {
        mesh_vertex *vertex = &p->mesh.vertices[i];
        double relief = lighting_shade(t, &open, vertex_normal(vertex)).y / on_ground;
        light_vertex(vertex,
                     v3_scale(lightmap_sample(p->map, ground, vertex_position(vertex)), relief));
    }
    finish_piece(p, ground->mover, kind);
}

// Garden trees turn gold or blossom here and there, picked by where they stand.
static void add_ornament(planting *p, const ornament *o, const mesh *model) {
    static const uint32_t seasons[][2] = {
        {0xC8642A, 0xFFD050}, {0xD8648E, 0xFFD8E0}, {0x488A34, 0xD0E050}};
    mesh_append(&p->mesh, model, o->at);
    int pick = (int)(10 * noise_at((int)o->at.origin.x, (int)o->at.origin.y, 3));
    if (o->model != DECOR_tree || p->stage->level->look != LOOK_GARDEN || pick >= 6) {
        return;
    }
    for (int i = p->vertices_done; i < p->mesh.vertex_count; i++) {
        rgba8 *colour = &p->mesh.vertices[i].colour;
        if (colour->g > colour->r) {
            double lightness = (colour->g - 0x7F) / (double)(0xD8 - 0x7F);
            *colour = rgba8_pack(
                v3_lerp(rgb(seasons[pick / 2][0]), rgb(seasons[pick / 2][1]), lightness), 0);
        }
    }
}

// Returns NULL for an ornament that is too small to see from a distance.
static const mesh *distant_model(const stage *s, const ornament *o) {
    if (o->model == DECOR_tree || o->model == DECOR_pine) {
        return &s->decor[o->model == DECOR_tree ? DECOR_far_tree : DECOR_far_pine];
    }
    return o->bounds.max.z - o->bounds.min.z > LEAST_DISTANT_HEIGHT ? &s->coarse_decor[o->model]
                                                                    : NULL;
}

static void plant_ornaments(planting *p) {
    const stage *s = p->stage;
    for (int i = 0; i < s->ornament_count && !planting_is_full(p); i++) {
        const ornament *o = &s->ornaments[i];
        v3 heart = aabb_centre(o->bounds);
        heart.z = lerp(o->bounds.min.z, o->bounds.max.z, 0.75);
        light_probe probe = lighting_probe(s, heart);
        const mesh *models[] = {[SHOWN_NEAR] = &s->decor[o->model],
                                [SHOWN_FAR] = &s->coarse_decor[o->model],
                                [SHOWN_DISTANT] = distant_model(s, o)};
        bool small = decor_table[o->model].footing == 0;
        for (int kind = 0; kind < (small ? 1 : COUNT_OF(models)); kind++) {
            if (models[kind]) {
                add_ornament(p, o, models[kind]);
            }
            finish_in_open(p, &probe, small ? SHOWN_SMALL : (piece_kind)kind);
            if (!small && !p->mesh.failed) {
                p->pieces[p->piece_count - 1].bounds = aabb_grow(o->bounds, 0.2);
            }
        }
    }
}

// A mound of unit radius and height. One that floats has a root of rock.
static void island_ground(mesh *m, const theme *t, placement at) {
    bool floats = t->sea_drop > 0;
    mesh_paint(m, t->shore, t->island);
    int first = m->vertex_count;
    static const double radii[] = {1.14, 1, 0.92, 0.72, 0.4, 0},
                        heights[] = {-0.05, 0.06, 0.2, 0.6, 0.9, 1};
    loft_ring rings[COUNT_OF(radii)];
    for (int i = 0; i < COUNT_OF(radii); i++) {
        rings[i] = (loft_ring){place_move(at, V3(0, 0, heights[i])), radii[i], i >= 2 || floats};
    }
    shape_loft(m, rings, COUNT_OF(rings), 11, 0.045);
    for (int i = first; i < m->vertex_count && !m->failed; i++) {
        v3 colour = rgba8_colour(m->vertices[i].colour);
        m->vertices[i].colour = rgba8_pack(v3_scale(colour, 0.92 + 0.16 * noise_at(i, 0, 7)), 0);
    }
    if (floats) {
        m->finish = (mesh_finish){
            .low = v3_scale(rgb(t->shore), 0.6), .high = rgb(t->shore), .faceted = true};
        placement root = place_stretch(at, V3(1, 1, v3_length(at.x) / v3_length(at.z)));
        const loft_ring rock[] = {{place_move(root, V3(0, 0, -1.5)), 0, 0},
                                  {place_move(root, V3(0, 0, -0.9)), 0.45, 0.3},
                                  {place_move(root, V3(0, 0, -0.4)), 0.9, 0.7},
                                  {root, 1.08, 1},
                                  {root, 0, 1}};
        shape_loft(m, rock, COUNT_OF(rock), 8, 0.14);
    }
}

static void plant_island(planting *p, v3 centre, double radius, int seed) {
    const stage *s = p->stage;
    bool floats = s->theme->sea_drop > 0;
    double height = radius * (floats ? 0.16 : lerp(0.22, 0.5, noise_at(seed, 4, 0)));
    placement at = place_turn(place_at(centre), V3_UP, seed * 70);
    at = place_stretch(at, V3(radius, radius * lerp(0.7, 1, noise_at(seed, 5, 0)), height));
    island_ground(&p->mesh, s->theme, at);
    int count = (int)lesser(radius * 0.45 + 1, 7);
    for (int i = 0; i < count; i++) {
        double out = 0.75 * sqrt((i + 0.3) / count), pick = noise_at(seed, i, 1);
        v3 spot = place_point(at, polar(out, 137.5 * i, 0.98 - 0.8 * out * out));
        decor_model model = floats && pick < 0.45                          ? DECOR_far_arch
                            : (pick < 0.4 || s->level->look == LOOK_CRYPT) ? DECOR_far_pine
                                                                           : DECOR_far_tree;
        double size = lerp(0.75, 1.25, noise_at(seed, i, 2)) * (0.8 + radius / 50);
        mesh_append(&p->mesh, &s->decor[model],
                    place_scale(place_turn(place_at(spot), V3_UP, pick * 900), size));
    }
    finish_in_open(p, &(light_probe){.sun = 1}, SHOWN_ALWAYS);
}

// They ring the level, the larger ones further out.
static void plant_islands(planting *p) {
    const stage *s = p->stage;
    v3 half = v3_scale(v3_sub(s->bounds.max, s->bounds.min), 0.5);
    for (int i = 0; i < ISLANDS; i++) {
        double remoteness = (double)i / ISLANDS;
        double radius = lerp(5, 46, remoteness * remoteness) * lerp(0.8, 1.25, noise_at(i, 0, 0));
        if (s->theme->sea_drop > 0) {
            radius *= 0.55;
        }
        v3 outward = polar(1, 137.5 * i + 20, 0);
        v3 shore = v3_scale(
            outward, lesser(half.x / (fabs(outward.x) + 1e-9), half.y / (fabs(outward.y) + 1e-9)));
        v3 centre = v3_add(aabb_centre(s->bounds), shore);
        v3 away = v3_unit_or(V3(shore.x * fabs(shore.x) / (half.x * half.x + 1),
                                shore.y * fabs(shore.y) / (half.y * half.y + 1), 0),
                             outward);
        centre = v3_add_scaled(centre, away, 14 + 1.6 * radius + 170 * remoteness * remoteness);
        centre.z = s->theme->sea_drop > 0
                       ? s->ground + lerp(-14, 10 + 20 * remoteness, noise_at(i, 1, 0))
                       : s->sea_level;
        plant_island(p, centre, radius, i);
    }
}

bool plant_all(planting *p) {
    plant_islands(p);
    plant_ornaments(p);
    plant_growth(p);
    return !p->mesh.failed;
}

void planting_free(planting *p) {
    mesh_free(&p->mesh);
    free(p->pieces);
}

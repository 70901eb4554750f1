#include "render/environment/planting.h"

#include <stdlib.h>
#include <string.h>

#include "render/noise.h"

enum { MAX_VERTICES = 700000 };

#define LEAST_DISTANT_HEIGHT 1.3
#define LEAST_LIGHT 0.1   // leaves a colour enough bits for a moving lamp to bring it out
#define LARGEST_CLUMP 3.0 // small things this close together are one piece

bool planting_is_full(const planting *p) {
    return p->mesh.failed || p->mesh.vertex_count > MAX_VERTICES || p->work <= 0;
}

mesh *planting_sketch(planting *p) {
    mesh_clear(&p->sketch);
    p->sketch.seed = p->mesh.vertex_count;
    return &p->sketch;
}

// What multiplies a vertex's colour.
static v3 tint_in(v3 light, const mesh_vertex *vertex) {
    light = v3_max(light, v3_scale(WHITE, LEAST_LIGHT));
    light = v3_lerp(lighting_roll_off(light), v3_scale(WHITE, GLOW), vertex->colour.a / 255.0);
    return v3_scale(light, 1 / OVERBRIGHT);
}

static void tint_vertex(baked_vertex *vertex, v3 tint) {
    rgba8 *c = &vertex->colour;
    c->r = (uint8_t)lesser(c->r * tint.x + 0.5, 255);
    c->g = (uint8_t)lesser(c->g * tint.y + 0.5, 255);
    c->b = (uint8_t)lesser(c->b * tint.z + 0.5, 255);
}

// True for most vertices of a blade, a petal or a facet, which saves lighting them afresh.
static bool is_lit_like_the_last(const mesh *model, int i) {
    const mesh_vertex *vertex = &model->vertices[i];
    return i > 0 && vertex->colour.a == vertex[-1].colour.a &&
           memcmp(vertex->normal, vertex[-1].normal, sizeof vertex->normal) == 0;
}

void planting_add_lit(planting *p, const mesh *model, placement at, const light_probe *probe) {
    baked_vertex *added = baked_mesh_add(&p->mesh, model, at);
    placement normals = place_for_normals(at);
    v3 tint = V3_ZERO;
    for (int i = 0; added && i < model->vertex_count; i++) {
        const mesh_vertex *vertex = &model->vertices[i];
        if (!is_lit_like_the_last(model, i)) {
            v3 normal = place_direction(normals, vertex_normal(vertex));
            tint = tint_in(lighting_shade(p->environment->theme, probe, normal), vertex);
        }
        tint_vertex(&added[i], tint);
    }
}

void planting_add_on(planting *p, const mesh *model, placement at, const surface *ground) {
    const theme *t = p->environment->theme;
    const light_probe open = {.sun = 1};
    double flatten = 1 / lighting_shade(t, &open, ground->plane.normal).y;
    baked_vertex *added = baked_mesh_add(&p->mesh, model, at);
    placement normals = place_for_normals(at);
    // A plant is smaller than a texel, but a sketch may run across several.
    bool is_long = model == &p->sketch;
    v3 light = lightmap_sample(p->map, ground, at.origin), tint = V3_ZERO;
    for (int i = 0; added && i < model->vertex_count; i++) {
        const mesh_vertex *vertex = &model->vertices[i];
        if (is_long) {
            light = lightmap_sample(p->map, ground, place_point(at, vertex_position(vertex)));
        }
        if (is_long || !is_lit_like_the_last(model, i)) {
            v3 normal = place_direction(normals, vertex_normal(vertex));
            tint = tint_in(v3_scale(light, lighting_shade(t, &open, normal).y * flatten), vertex);
        }
        tint_vertex(&added[i], tint);
    }
}

static void add_piece(planting *p, int mover, piece_kind kind, aabb bounds) {
    planted_piece piece = {bounds, mover, kind, p->indices_done,
                           p->mesh.index_count - p->indices_done};
    planted_piece *last = p->piece_count ? &p->pieces[p->piece_count - 1] : NULL;
    aabb joined = last ? aabb_union(last->bounds, piece.bounds) : piece.bounds;
    if (last && kind == SHOWN_SMALL && last->kind == kind && last->mover == mover &&
        v3_distance(joined.min, joined.max) < LARGEST_CLUMP) {
        last->bounds = joined;
        last->index_count += piece.index_count;
    } else if (piece.index_count > 0) {
        p->mesh.failed |= !ARRAY_PUSH(p->pieces, p->piece_count, piece);
    }
    p->vertices_done = p->mesh.vertex_count;
    p->indices_done = p->mesh.index_count;
}

void planting_finish_piece(planting *p, int mover, piece_kind kind) {
    add_piece(p, mover, kind, aabb_grow(baked_mesh_bounds(&p->mesh, p->vertices_done), 0.1));
}

// Garden trees turn gold or blossom here and there, picked by where they stand.
static const mesh *in_season(planting *p, const ornament *o, const mesh *model) {
    static const uint32_t seasons[][2] = {
        {0xC8642A, 0xFFD050}, {0xD8648E, 0xFFD8E0}, {0x488A34, 0xD0E050}};
    int pick = (int)(10 * noise_at((int)o->at.origin.x, (int)o->at.origin.y, 3)) / 2;
    if (o->model != DECOR_tree || p->environment->level->look != LOOK_GARDEN ||
        pick >= COUNT_OF(seasons) || !v3_is_zero(p->environment->shapes[o->shape].dye)) {
        return model;
    }
    mesh *copy = planting_sketch(p);
    mesh_append(copy, model);
    v3 dark = rgb(seasons[pick][0]), light = rgb(seasons[pick][1]);
    for (int i = 0; i < copy->vertex_count; i++) {
        rgba8 *colour = &copy->vertices[i].colour;
        if (colour->g > colour->r) {
            double lightness = (colour->g - 0x7F) / (double)(0xD8 - 0x7F); // among garden leaves
            *colour = rgba8_pack(v3_lerp(dark, light, lightness), 0);
        }
    }
    return copy;
}

// Returns NULL for an ornament that is too small to see from a distance.
static const mesh *distant_model(const environment *s, const ornament *o) {
    if (o->shape == DECOR_tree || o->shape == DECOR_pine) {
        return &s->shapes[o->shape == DECOR_tree ? DECOR_far_tree : DECOR_far_pine].full;
    }
    v3 size = v3_sub(o->bounds.max, o->bounds.min);
    return greater(size.z, 0.4 * greater(size.x, size.y)) > LEAST_DISTANT_HEIGHT
               ? &s->shapes[o->shape].coarse
               : NULL;
}

static void plant_ornaments(planting *p) {
    const environment *s = p->environment;
    for (int i = 0; i < s->ornament_count && !planting_is_full(p); i++) {
        const ornament *o = &s->ornaments[i];
        v3 heart = aabb_centre(o->bounds);
        heart.z = lerp(o->bounds.min.z, o->bounds.max.z, 0.75);
        light_probe probe = lighting_probe(s, heart, &p->work);
        const mesh *models[] = {[SHOWN_NEAR] = &s->shapes[o->shape].full,
                                [SHOWN_FAR] = &s->shapes[o->shape].coarse,
                                [SHOWN_DISTANT] = distant_model(s, o)};
        bool small = decor_table[o->model].footing == 0;
        for (int kind = 0; kind < (small ? 1 : COUNT_OF(models)); kind++) {
            if (models[kind]) {
                planting_add_lit(p, in_season(p, o, models[kind]), o->at, &probe);
            }
            add_piece(p, LEVEL_NONE, small ? SHOWN_SMALL : (piece_kind)kind,
                      aabb_grow(o->bounds, 0.2));
        }
    }
}

bool plant_all(planting *p, const environment *s, const lightmap *map, double growth) {
    *p = (planting){
        .environment = s, .map = map, .growth = growth, .work = environment_allowance(s)};
    plant_islands(p);
    plant_ornaments(p);
    plant_growth(p);
    return !p->mesh.failed;
}

void planting_free(planting *p) {
    baked_mesh_free(&p->mesh);
    mesh_free(&p->sketch);
    free(p->pieces);
}

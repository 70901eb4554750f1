#include "render/environment/shadows.h"

#include <stdlib.h>
#include <string.h>

#define LIFT 0.01        // the part of a polygon that is lower than this over a surface is cut off
#define BELOW_LAMP 0.995 // and so is the part above this share of a lamp's height

enum { POLYGON_COST = 4 };

static bool add_caster(shadow_casters *self, aabb bounds, int item, bool faces_sun) {
    return box_tree_add(&self->all, bounds, item) &&
           (!faces_sun || box_tree_add(&self->facing_sun, bounds, item));
}

bool shadow_casters_gather(shadow_casters *self, const environment *s) {
    *self = (shadow_casters){.environment = s};
    self->polygons = calloc((size_t)s->polygon_count, sizeof *self->polygons);
    bool added = self->polygons != NULL;
    for (int i = 0; i < s->surface_count; i++) {
        const surface *face = &s->surfaces[i];
        bool casts = face->mover == LEVEL_NONE && face->brush != LEVEL_NONE &&
                     material_info_of(face->material)->flow == 0;
        for (int p = 0; p < face->polygon_count && casts && added; p++) {
            self->polygons[self->polygon_count] =
                (caster){face->plane, s->polygons[face->first_polygon + p]};
            added = add_caster(self, face->bounds, self->polygon_count++,
                               v3_dot(face->plane.normal, s->theme->light.sun_direction) > 0);
        }
    }
    for (int i = 0; i < s->ornament_count && added; i++) {
        if (decor_table[s->ornaments[i].model].footing > 0) {
            added = add_caster(self, s->ornaments[i].bounds, self->polygon_count + i, true);
        }
    }
    return added && box_tree_build(&self->all) && box_tree_build(&self->facing_sun);
}

void shadow_casters_free(shadow_casters *self) {
    box_tree_free(&self->all);
    box_tree_free(&self->facing_sun);
    free(self->polygons);
}

// One cast. A point is mapped to (x, y, height over the surface), and its shadow then falls in the
// mask at (x, y) / w, where w is 1 - height * convergence.
typedef struct {
    shadow_mask *mask;
    allowance *work;
    const lamp *light;
    plane axes[3];
    double convergence; // one over the lamp's height; 0 for the sun
} projector;

static void aim(projector *p, const surface *receiver, v3 sun_direction) {
    const chart *c = &receiver->chart;
    plane ground = receiver->plane;
    const v3 axes[] = {c->u, c->v};
    const int firsts[] = {p->mask->range.x0, p->mask->range.y0};
    p->convergence = p->light ? 1 / plane_height(ground, p->light->position) : 0;
    for (int k = 0; k < 2; k++) {
        v3 scaled = v3_scale(axes[k], SHADOW_SAMPLES / c->step);
        plane square_on = {scaled, v3_dot(scaled, c->origin) + firsts[k] * SHADOW_SAMPLES -
                                       (SHADOW_WINDOW - 1) / 2.0};
        double slant = p->light
                           ? plane_height(square_on, p->light->position) * p->convergence
                           : v3_dot(scaled, sun_direction) / v3_dot(ground.normal, sun_direction);
        p->axes[k] = (plane){v3_add_scaled(scaled, ground.normal, -slant),
                             square_on.distance - slant * ground.distance};
    }
    p->axes[2] = ground;
}

static v3 map_point(const plane axes[3], v3 point) {
    return V3(plane_height(axes[0], point), plane_height(axes[1], point),
              plane_height(axes[2], point));
}

static void shade_row(uint64_t *row, unsigned from, unsigned to) {
    uint64_t bits = UINT64_MAX << from % 64;
    for (unsigned word = from / 64; word < to / 64; word++) {
        row[word] |= bits;
        bits = UINT64_MAX;
    }
    row[to / 64] |= bits & ~(UINT64_MAX << to % 64);
}

// The bits past the end of each row count as shade, so that whole words can be seen to be full.
static void clear(shadow_mask *m) {
    memset(m->bits, 0, (size_t)(m->height * m->row_words + 1) * sizeof *m->bits);
    for (int y = 1; y <= m->height; y++) {
        m->bits[y * m->row_words - 1] = UINT64_MAX << m->width % 64;
    }
}

static void fill(projector *p, const v3 *corners, int count) {
    shadow_mask *m = p->mask;
    grid_span rows = polygon_scan(corners, count, m->width, m->height, m->spans);
    if (rows.from >= rows.to) {
        return;
    }
    if (!m->any_shade) {
        clear(m);
        m->any_shade = true;
    }
    int row_words = m->row_words;
    for (int y = rows.from; y < rows.to; y++) {
        grid_span span = m->spans[y];
        if (row_words == 1) { // as for most faces
            m->bits[y] |= UINT64_MAX << span.from & ~(UINT64_MAX << span.to);
        } else if (span.from < span.to) {
            shade_row(&m->bits[y * row_words], (unsigned)span.from, (unsigned)span.to);
        }
    }
    *p->work -= (rows.to - rows.from) * (2 + row_words) / 4;
    while (m->bits[m->full_words] == UINT64_MAX) {
        m->full_words++;
    }
    m->all_shade = m->full_words == m->height * m->row_words;
}

// Takes mapped points, in room for two more, and uses them up.
static void cast_polygon(projector *p, v3 *points, int count) {
    enum { TOO_LOW = 1, TOO_HIGH = 2 };
    int by_all = ~0, by_any = 0; // the bounds that are broken
    for (int i = 0; i < count; i++) {
        v3 at = points[i];
        double w = 1 - at.z * p->convergence;
        int broken = (at.z < LIFT) * TOO_LOW | (w < 1 - BELOW_LAMP) * TOO_HIGH | (at.x < 0) << 2 |
                     (at.y < 0) << 3 | (at.x > w * p->mask->width) << 4 |
                     (at.y > w * p->mask->height) << 5;
        by_all &= broken;
        by_any |= broken;
    }
    *p->work -= count;
    if (by_all) {
        return;
    }
    v3 spare[POLYGON_MAX_POINTS + 2];
    v3 *corners = points;
    if (by_any & TOO_LOW) {
        count = polygon_clip(points, count, (plane){{0, 0, -1}, -LIFT}, 0, spare);
        corners = spare;
    }
    if (by_any & TOO_HIGH) {
        v3 *kept = corners == spare ? points : spare;
        count = polygon_clip(corners, count, (plane){V3_UP, BELOW_LAMP / p->convergence}, 0, kept);
        corners = kept;
    }
    for (int i = 0; i < count && p->light; i++) {
        corners[i] = v3_scale(corners[i], 1 / (1 - corners[i].z * p->convergence));
    }
    *p->work -= POLYGON_COST * count;
    fill(p, corners, count);
}

static void cast_surface(projector *p, const environment *s, const caster *face) {
    if (p->light && plane_height(face->plane, p->light->position) <= 0) {
        return;
    }
    v3 points[POLYGON_MAX_POINTS + 2];
    double top = 0;
    for (int i = 0; i < face->outline.point_count; i++) {
        points[i] = map_point(p->axes, s->points[face->outline.first_point + i]);
        top = greater(top, points[i].z);
    }
    if (top > LOWEST_STEP) {
        cast_polygon(p, points, face->outline.point_count);
    }
}

static void cast_ornament(projector *p, const environment *s, const ornament *o) {
    if (p->light && box_distance(o->bounds, p->light->position) < 0.5) {
        return; // it holds the lamp
    }
    plane axes[3]; // in the model's own space
    for (int k = 0; k < 3; k++) {
        v3 n = p->axes[k].normal;
        axes[k] = (plane){{v3_dot(n, o->at.x), v3_dot(n, o->at.y), v3_dot(n, o->at.z)},
                          -plane_height(p->axes[k], o->at.origin)};
    }
    const mesh *model = &s->shapes[o->shape].coarse;
    *p->work -= model->index_count;
    for (int i = 0; i < model->index_count; i += 3) {
        v3 points[3 + 2], rays[3];
        for (int k = 0; k < 3; k++) {
            points[k] = map_point(axes, vertex_position(&model->vertices[model->indices[i + k]]));
            rays[k] = V3(points[k].x, points[k].y, 1 - points[k].z * p->convergence);
        }
        bool faces_light = v3_dot(rays[0], v3_cross(rays[1], rays[2])) > 0;
        if (faces_light) {
            cast_polygon(p, points, 3);
        }
    }
}

// Searches the space between the light and the texels in range.
static box_search find_casters(const projector *p, const shadow_casters *casters,
                               const surface *receiver) {
    const environment *s = casters->environment;
    texel_range range = p->mask->range;
    v3 corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] =
            chart_point(&receiver->chart, i == 1 || i == 2 ? range.x1 - 0.25 : range.x0 - 0.75,
                        i >= 2 ? range.y1 - 0.25 : range.y0 - 0.75);
    }
    plane sides[5];
    sides[4] =
        plane_flipped((plane){receiver->plane.normal, receiver->plane.distance + LOWEST_STEP});
    aabb reach = AABB_EMPTY;
    for (int i = 0; i < 4; i++) {
        v3 sun = s->theme->light.sun_direction;
        v3 ray = p->light ? v3_sub(p->light->position, corners[i])
                          : v3_scale(sun, (s->bounds.max.z + 50 - corners[i].z) / sun.z);
        v3 outward = v3_cross(v3_sub(corners[(i + 1) % 4], corners[i]), ray);
        sides[i] = (plane){outward, v3_dot(outward, corners[i])};
        reach = aabb_union(reach, aabb_around(corners[i], v3_add(corners[i], ray)));
    }
    return box_search_within(p->light ? &casters->all : &casters->facing_sun, reach, sides,
                             COUNT_OF(sides), p->work);
}

void shadows_cast(shadow_mask *mask, const shadow_casters *casters, const surface *receiver,
                  texel_range range, const lamp *light, allowance *work) {
    const environment *s = casters->environment;
    mask->range = range;
    mask->width = (range.x1 - range.x0 - 1) * SHADOW_SAMPLES + SHADOW_WINDOW;
    mask->height = (range.y1 - range.y0 - 1) * SHADOW_SAMPLES + SHADOW_WINDOW;
    mask->row_words = mask->width / 64 + 1;
    mask->full_words = 0;
    mask->any_shade = mask->all_shade = false;
    projector p = {.mask = mask, .light = light};
    p.work = work;
    aim(&p, receiver, s->theme->light.sun_direction);
    for (box_search found = find_casters(&p, casters, receiver);
         !mask->all_shade && box_search_next(&found);) {
        if (found.item < casters->polygon_count) {
            cast_surface(&p, s, &casters->polygons[found.item]);
        } else {
            cast_ornament(&p, s, &s->ornaments[found.item - casters->polygon_count]);
        }
    }
}

static int count_bits(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555u;
    bits = (bits & 0x3333333333333333u) + (bits >> 2 & 0x3333333333333333u);
    return (int)(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0Fu) * 0x0101010101010101u >> 56);
}

double shadows_lit_share(const shadow_mask *mask, int x, int y) {
    if (!mask->any_shade || mask->all_shade) {
        return !mask->any_shade;
    }
    unsigned column = (unsigned)(x - mask->range.x0) * SHADOW_SAMPLES, shift = column % 64;
    const uint64_t *row =
        &mask->bits[(y - mask->range.y0) * SHADOW_SAMPLES * mask->row_words + column / 64];
    uint64_t window = 0;
    for (int i = 0; i < SHADOW_WINDOW; i++, row += mask->row_words) {
        uint64_t onward = row[0] >> shift | row[1] << 1 << (63 - shift);
        window = window << SHADOW_WINDOW | (onward & ((1 << SHADOW_WINDOW) - 1));
    }
    return 1 - count_bits(window) * (1.0 / (SHADOW_WINDOW * SHADOW_WINDOW));
}

#include "render/environment/charts.h"

#include <stdlib.h>
#include <string.h>

enum {
    ATLAS_WIDTH = 1024,
    MAX_ATLAS_HEIGHT = 8192,
    PATCH_COST = 16,    // about as many texels take as long to light as starting a patch does
    PATCHES_TRIED = 24, // the latest of a plane, for a surface to join
};

// The extent of a box along a unit vector.
static void project_box(aabb box, v3 axis, double *low, double *high) {
    v3 half = v3_scale(v3_sub(box.max, box.min), 0.5);
    double reach = fabs(axis.x) * half.x + fabs(axis.y) * half.y + fabs(axis.z) * half.z;
    *low = v3_dot(aabb_centre(box), axis) - reach;
    *high = *low + 2 * reach;
}

// The extent of what can be seen of a surface.
static void project_surface(const environment *s, const surface *face, v3 axis, double *low,
                            double *high) {
    double first = INFINITY, last = -INFINITY;
    for (int p = 0; p < face->polygon_count; p++) {
        polygon outline = s->polygons[face->first_polygon + p];
        for (int i = 0; i < outline.point_count; i++) {
            first = lesser(first, v3_dot(s->points[outline.first_point + i], axis));
            last = greater(last, v3_dot(s->points[outline.first_point + i], axis));
        }
    }
    project_box(face->bounds, axis, low, high);
    *low = greater(*low, first);
    *high = clamp(last, *low, greater(*high, *low));
}

// Floors are looked at most, and undersides least.
static double coarseness(const environment *s, const surface *face) {
    if (face->brush == LEVEL_NONE) {
        return s->theme->sea.drop > 0 ? 16 : 3;
    }
    return face->plane.normal.z > 0.5 ? 1 : face->plane.normal.z > -0.5 ? 1.5 : 3;
}

// Texels lie on a grid that all surfaces in one plane share, so that no seam shows between them.
static chart fit_chart(const environment *s, const surface *face, double step) {
    v3 normal = face->plane.normal;
    chart c = {.u = v3_unit_or(v3_cross(V3_UP, normal), AXIS_X)};
    c.v = v3_cross(normal, c.u);
    double u0 = 0, u1 = 0, v0 = 0, v1 = 0;
    project_surface(s, face, c.u, &u0, &u1);
    project_surface(s, face, c.v, &v0, &v1);
    c.step = greater(step * coarseness(s, face), greater(u1 - u0, v1 - v0) / (CHART_MAX_SIDE - 4));
    double first_x = floor(u0 / c.step - 0.5), first_y = floor(v0 / c.step - 0.5);
    c.width = (int)(ceil(u1 / c.step - 0.5) - first_x) + 1;
    c.height = (int)(ceil(v1 / c.step - 0.5) - first_y) + 1;
    c.origin = v3_scale(normal, face->plane.distance);
    c.origin = chart_point(&c, first_x + 0.5, first_y + 0.5);
    return c;
}

// Surfaces can share a patch when they agree in all of `kind`.
typedef struct {
    int kind[9];
    int column, surface;
} candidate;

static candidate candidate_of(const environment *s, int index) {
    const surface *face = &s->surfaces[index];
    v3 n = v3_scale(face->plane.normal, 1e6), u = v3_scale(face->chart.u, 1e6);
    // What glows is not lit, and the sea is lit in a way of its own.
    int lighting = face->brush == LEVEL_NONE ? 2 : material_info_of(face->material)->glows;
    return (candidate){{lighting, face->mover, (int)lround(n.x), (int)lround(n.y), (int)lround(n.z),
                        (int)lround(u.x), (int)lround(u.y), (int)lround(face->plane.distance * 1e3),
                        (int)lround(log(face->chart.step) * 1e6)},
                       (int)floor(v3_dot(face->chart.origin, face->chart.u) / face->chart.step),
                       index};
}

static int by_kind_and_column(const void *left, const void *right) {
    const candidate *a = left, *b = right;
    for (int i = 0; i < COUNT_OF(a->kind); i++) {
        if (a->kind[i] != b->kind[i]) {
            return a->kind[i] < b->kind[i] ? -1 : 1;
        }
    }
    return a->column != b->column ? a->column - b->column : a->surface - b->surface;
}

// Where one chart lies in another on the same grid.
static texel_range place_in(const chart *whole, const chart *part) {
    v3 at = chart_locate(whole, part->origin);
    int x = (int)lround(at.x), y = (int)lround(at.y);
    return (texel_range){x, y, x + part->width, y + part->height};
}

// Grows the patch over the surface, unless that would cost more than a patch of its own.
static bool take_in(light_patch *patch, const surface *face) {
    chart *c = &patch->chart;
    texel_range part = place_in(c, &face->chart);
    double left = lesser(part.x0, 0), width = greater(part.x1, c->width) - left;
    double bottom = lesser(part.y0, 0), height = greater(part.y1, c->height) - bottom;
    double apart = c->width * c->height + face->chart.width * face->chart.height + PATCH_COST;
    if (width * height > apart || greater(width, height) > CHART_MAX_SIDE) {
        return false;
    }
    c->origin = chart_point(c, left, bottom);
    c->width = (int)width;
    c->height = (int)height;
    patch->bounds = aabb_union(patch->bounds, face->bounds);
    return true;
}

static void gather_patches(const environment *s, candidate *order, lightmap *map) {
    for (int i = 0; i < s->surface_count; i++) {
        order[i] = candidate_of(s, i);
    }
    qsort(order, (size_t)s->surface_count, sizeof *order, by_kind_and_column);
    map->patch_count = 0;
    int first_of_kind = 0;
    for (int i = 0; i < s->surface_count; i++) {
        const surface *face = &s->surfaces[order[i].surface];
        if (i > 0 && memcmp(order[i].kind, order[i - 1].kind, sizeof order->kind) != 0) {
            first_of_kind = map->patch_count;
        }
        int oldest = (int)greater(first_of_kind, map->patch_count - PATCHES_TRIED);
        int home = map->patch_count - 1;
        while (home >= oldest && !take_in(&map->patches[home], face)) {
            home--;
        }
        if (home < oldest) {
            home = map->patch_count++;
            map->patches[home] = (light_patch){face->chart, face->bounds, LEVEL_NONE};
        }
        map->next[order[i].surface] = map->patches[home].first;
        map->patches[home].first = order[i].surface;
    }
}

static int by_height(const void *left, const void *right) {
    const light_patch *a = left, *b = right;
    return a->chart.height != b->chart.height ? b->chart.height - a->chart.height
                                              : a->first - b->first;
}

// Puts the patches on shelves, tallest first, and their surfaces' charts with them.
static void pack(environment *s, lightmap *map) {
    qsort(map->patches, (size_t)map->patch_count, sizeof *map->patches, by_height);
    int x = ATLAS_WIDTH, y = 0;
    map->height = 0;
    for (int p = 0; p < map->patch_count; p++) {
        chart *c = &map->patches[p].chart;
        if (x + c->width > ATLAS_WIDTH) {
            x = 0;
            y = map->height;
            map->height += c->height;
        }
        c->x = x;
        c->y = y;
        x += c->width;
        for (int i = map->patches[p].first; i != LEVEL_NONE; i = map->next[i]) {
            texel_range part = place_in(c, &s->surfaces[i].chart);
            s->surfaces[i].chart.x = c->x + part.x0;
            s->surfaces[i].chart.y = c->y + part.y0;
        }
    }
}

bool lightmap_lay_out(environment *s, double step, int budget, lightmap *map) {
    size_t count = (size_t)s->surface_count;
    *map = (lightmap){.width = ATLAS_WIDTH,
                      .patches = calloc(count, sizeof *map->patches),
                      .next = calloc(count, sizeof *map->next)};
    candidate *order = calloc(count, sizeof *order);
    // However coarse it is, a chart has a texel at each corner.
    double allowed = greater(budget, 12.0 * s->surface_count);
    for (int tries = 0; order && map->patches && map->next && tries < 24; tries++) {
        double texels = 0;
        for (int i = 0; i < s->surface_count; i++) {
            chart *c = &s->surfaces[i].chart;
            *c = fit_chart(s, &s->surfaces[i], step);
            texels += c->width * c->height;
        }
        if (texels <= allowed) {
            gather_patches(s, order, map);
            pack(s, map);
        }
        if (texels <= allowed && map->height <= MAX_ATLAS_HEIGHT) {
            map->texels = calloc((size_t)map->width * map->height + 1, sizeof *map->texels);
            break;
        }
        step *= greater(sqrt(texels / allowed), 1.15);
    }
    free(order);
    return map->texels != NULL;
}

void lightmap_free(lightmap *map) {
    free(map->texels);
    free(map->patches);
    free(map->next);
    *map = (lightmap){0};
}

texel_range chart_range(const chart *c, aabb box) {
    double u0 = 0, u1 = 0, v0 = 0, v1 = 0;
    box = aabb_shift(box, v3_negate(c->origin));
    project_box(box, c->u, &u0, &u1);
    project_box(box, c->v, &v0, &v1);
    grid_span across = span_between(u0 / c->step, u1 / c->step, c->width);
    grid_span along = span_between(v0 / c->step, v1 / c->step, c->height);
    return (texel_range){across.from, along.from, across.to, along.to};
}

v3 lightmap_sample(const lightmap *map, const surface *on, v3 point) {
    const chart *c = &on->chart;
    v3 at = chart_locate(c, point);
    int x = (int)clamp(at.x + 0.5, 0, c->width - 1), y = (int)clamp(at.y + 0.5, 0, c->height - 1);
    return v3_scale(rgba8_colour(map->texels[(c->y + y) * map->width + c->x + x]), OVERBRIGHT);
}

#include "render/stage/shadows.h"

#include <stdlib.h>
#include <string.h>

// A texel averages a window of the mask that overlaps its neighbours', which softens the edges.
enum {
    SAMPLES = 4,
    WINDOW = 6,
    MASK_MAX_SIDE = CHART_MAX_SIDE * SAMPLES + WINDOW - SAMPLES,
    WORK_LIMIT = 12000000, // about one unit for each polygon looked at and each row filled
};

#define LIFT 0.01 // a polygon must rise this far above a surface to shade it

bool shadows_prepare(shadow_mask *self, const stage *s) {
    *self = (shadow_mask){.stage = s, .work_left = WORK_LIMIT};
    self->mask = malloc((size_t)MASK_MAX_SIDE * MASK_MAX_SIDE);
    bool added = self->mask != NULL;
    for (int i = 0; i < s->surface_count && added; i++) {
        const surface *face = &s->surfaces[i];
        if (face->mover == LEVEL_NONE && material_info_of(face->material)->flow == 0) {
            added = box_tree_add(&self->casters, face->bounds, i);
        }
    }
    for (int i = 0; i < s->ornament_count && added; i++) {
        if (decor_table[s->ornaments[i].model].footing > 0) {
            added = box_tree_add(&self->casters, s->ornaments[i].bounds, s->surface_count + i);
        }
    }
    return added && box_tree_build(&self->casters);
}

void shadows_free(shadow_mask *self) {
    box_tree_free(&self->casters);
    free(self->mask);
}

static void fill(shadow_mask *self, const v3 *corners, int count) {
    aabb box = AABB_EMPTY;
    for (int i = 0; i < count; i++) {
        box = aabb_include(box, corners[i]);
    }
    if (box.max.x < 0 || box.min.x > self->mask_width) {
        return;
    }
    int top = (int)clamp(ceil(box.min.y), 0, self->mask_height);
    int bottom = (int)clamp(ceil(box.max.y), 0, self->mask_height);
    self->work_left -= bottom - top;
    int full_rows = 0;
    for (int y = top; y < bottom; y++) {
        row_span span = polygon_row(corners, count, y, self->mask_width);
        if (span.from < span.to && !self->any_shade) {
            memset(self->mask, 0, (size_t)self->mask_width * self->mask_height);
            self->any_shade = true;
        }
        if (span.from < span.to) {
            memset(&self->mask[y * self->mask_width + span.from], 1, (size_t)(span.to - span.from));
        }
        full_rows += span.to - span.from == self->mask_width;
    }
    self->all_shade |= full_rows == self->mask_height;
}

static bool misses(const shadow_mask *self, const v3 *points, int count) {
    for (int side = COUNT_OF(self->sides) - 1; side >= 0; side--) {
        int outside = 0;
        while (outside < count && plane_height(self->sides[side], points[outside]) > 0) {
            outside++;
        }
        if (outside == count) {
            return true;
        }
    }
    return false;
}

static void cast_polygon(shadow_mask *self, const v3 *points, int count) {
    if (misses(self, points, count)) {
        return;
    }
    plane ground = self->receiver->plane;
    v3 above[POLYGON_MAX_POINTS + 1], below_lamp[POLYGON_MAX_POINTS + 2];
    count = polygon_clip(points, count, (plane){v3_negate(ground.normal), -ground.distance - LIFT},
                         0, above);
    v3 *corners = above;
    double light_height =
        self->from_sun ? v3_dot(ground.normal, self->light) : plane_height(ground, self->light);
    if (!self->from_sun && count >= 3) {
        plane ceiling = {ground.normal, ground.distance + 0.995 * light_height};
        count = polygon_clip(above, count, ceiling, 0, below_lamp);
        corners = below_lamp;
    }
    for (int i = 0; i < count; i++) {
        double height = plane_height(ground, corners[i]);
        v3 ray = self->from_sun
                     ? v3_scale(self->light, -1 / light_height)
                     : v3_scale(v3_sub(corners[i], self->light), 1 / (light_height - height));
        v3 texel = chart_locate(&self->receiver->chart, v3_add_scaled(corners[i], ray, height));
        corners[i] = V3((texel.x - self->range.x0) * SAMPLES + (WINDOW - 1) / 2.0,
                        (texel.y - self->range.y0) * SAMPLES + (WINDOW - 1) / 2.0, 0);
    }
    if (count >= 3) {
        fill(self, corners, count);
    }
}

static bool faces_light(const shadow_mask *self, v3 normal, v3 point) {
    return v3_dot(normal, self->from_sun ? self->light : v3_sub(self->light, point)) > 0;
}

static void cast_surface(shadow_mask *self, const surface *caster) {
    const stage *s = self->stage;
    plane marking = {self->sides[4].normal, -self->receiver->plane.distance - LOWEST_STEP};
    for (int i = 0; i < caster->polygon_count; i++) {
        polygon outline = s->polygons[caster->first_polygon + i];
        if (faces_light(self, caster->plane.normal, s->points[outline.first_point]) &&
            !box_is_outside(caster->bounds, &marking, 1)) {
            cast_polygon(self, &s->points[outline.first_point], outline.point_count);
        }
    }
}

static void cast_ornament(shadow_mask *self, const ornament *caster) {
    if (!self->from_sun && box_distance(caster->bounds, self->light) < 0.5) {
        return; // it holds the lamp
    }
    const mesh *model = &self->stage->coarse_decor[caster->model];
    self->work_left -= model->index_count / 3;
    for (int i = 0; i < model->index_count; i += 3) {
        v3 corners[3];
        for (int k = 0; k < 3; k++) {
            corners[k] =
                place_point(caster->at, vertex_position(&model->vertices[model->indices[i + k]]));
        }
        v3 normal = v3_cross(v3_sub(corners[1], corners[0]), v3_sub(corners[2], corners[0]));
        if (faces_light(self, normal, corners[0])) {
            cast_polygon(self, corners, 3);
        }
    }
}

// Finds what lies between the light and the texels in range.
static int find_casters(shadow_mask *self) {
    const stage *s = self->stage;
    plane ground = self->receiver->plane;
    texel_range range = self->range;
    v3 corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] = chart_point(&self->receiver->chart,
                                 i == 1 || i == 2 ? range.x1 - 0.25 : range.x0 - 0.75,
                                 i >= 2 ? range.y1 - 0.25 : range.y0 - 0.75);
    }
    plane *sides = self->sides;
    sides[4] = (plane){v3_negate(ground.normal), -ground.distance - LIFT};
    aabb reach = AABB_EMPTY;
    for (int i = 0; i < 4; i++) {
        double climb = (s->bounds.max.z + 50 - corners[i].z) / s->theme->sun_direction.z;
        v3 ray = self->from_sun ? v3_scale(self->light, climb) : v3_sub(self->light, corners[i]);
        v3 outward = v3_cross(v3_sub(corners[(i + 1) % 4], corners[i]), ray);
        sides[i] = (plane){outward, v3_dot(outward, corners[i])};
        reach = aabb_union(reach, aabb_around(corners[i], v3_add(corners[i], ray)));
    }
    return box_tree_search_within(&self->casters, reach, sides, COUNT_OF(self->sides));
}

void shadows_cast(shadow_mask *self, const surface *receiver, texel_range range,
                  const lamp *light) {
    const stage *s = self->stage;
    self->receiver = receiver;
    self->range = range;
    self->mask_width = (range.x1 - range.x0) * SAMPLES + WINDOW - SAMPLES;
    self->mask_height = (range.y1 - range.y0) * SAMPLES + WINDOW - SAMPLES;
    self->any_shade = self->all_shade = false;
    self->from_sun = !light;
    self->light = light ? light->position : s->theme->sun_direction;
    if (self->work_left <= 0) {
        return;
    }
    int count = find_casters(self);
    self->work_left -= count + 20;
    for (int i = 0; i < count && !self->all_shade; i++) {
        int caster = self->casters.found[i];
        if (caster < s->surface_count) {
            cast_surface(self, &s->surfaces[caster]);
        } else {
            cast_ornament(self, &s->ornaments[caster - s->surface_count]);
        }
    }
}

double shadows_lit_share(const shadow_mask *self, int x, int y) {
    if (!self->any_shade || self->all_shade) {
        return !self->any_shade;
    }
    const uint8_t *row =
        &self->mask[((y - self->range.y0) * self->mask_width + x - self->range.x0) * SAMPLES];
    // Each byte of `columns` counts one column, and the multiplication adds them up.
    uint64_t columns = 0;
    for (int i = 0; i < WINDOW; i++, row += self->mask_width) {
        uint32_t left = 0;
        uint16_t right = 0;
        memcpy(&left, row, sizeof left);
        memcpy(&right, row + sizeof left, sizeof right);
        columns += left + right;
    }
    return 1 - (double)(columns * 0x0101010101010101u >> 56) / (WINDOW * WINDOW);
}

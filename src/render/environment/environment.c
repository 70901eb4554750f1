#include "render/environment/environment.h"

#include <stdlib.h>

#include "core/os.h"

// A brush of water, or one with nothing to draw, neither hides a face nor blocks light.
static bool blocks_light(const pogo_level *level, const level_brush *brush, const bool *liquid) {
    for (int i = 0; i < brush->hull.face_count; i++) {
        int texture = brush->faces[i].texture;
        if (!level->textures[texture].invisible && !liquid[texture]) {
            return true;
        }
    }
    return false;
}

static bool gather_solids(environment *self) {
    const pogo_level *level = self->level;
    bool liquid[LEVEL_MAX_TEXTURES] = {0};
    for (int i = 0; i < level->texture_count; i++) {
        int like = material_stand_in(os_path_name(level->textures[i].name), false);
        liquid[i] = material_info_of(like)->flow > 0;
    }
    // Of brushes in one place the later shows, and so a search should come to it first.
    for (int i = level->brush_count - 1; i >= 0; i--) {
        const level_brush *brush = &level->brushes[i];
        if (blocks_light(level, brush, liquid) &&
            !box_tree_add(&self->solids, brush->hull.bounds, i)) {
            return false;
        }
    }
    return box_tree_build(&self->solids);
}

static double lowest_floor_in_play(const pogo_level *level) {
    double lowest = level->start.z;
    for (int i = 0; i < level->checkpoint_count; i++) {
        lowest = lesser(lowest, level->checkpoints[i].volume.bounds.min.z);
    }
    for (int i = 0; i < level->finish_count; i++) {
        lowest = lesser(lowest, level->finishes[i].volume.bounds.min.z);
    }
    for (int i = 0; i < level->carrot_count; i++) {
        lowest = lesser(lowest, level->carrots[i].position.z);
    }
    return lowest;
}

static v3 usual_dye(const theme *t, decor_model model) {
    if (model == DECOR_tuft || model == DECOR_grass) {
        v3 turf = t->dyes[material_named("grass")];
        return v3_is_zero(turf) ? t->dyes[material_named("moss")] : turf;
    }
    return decor_table[model].leafy ? t->foliage : V3_ZERO;
}

static int find_shape(environment *self, decor_model model, v3 dye) {
    int end = DECOR_COUNT + self->dyed_shape_count;
    for (int i = DECOR_COUNT; i < end; i++) {
        if (self->shapes[i].model == model && v3_is_zero(v3_sub(self->shapes[i].dye, dye))) {
            return i;
        }
    }
    return v3_is_zero(dye) || end == SHAPE_LIMIT ? (int)model
                                                 : DECOR_COUNT + self->dyed_shape_count++;
}

int environment_shape(environment *self, decor_model model, v3 dye) {
    int index = find_shape(self, model, dye);
    decor_shape *shape = &self->shapes[index];
    if (!shape->coarse.coarse) {
        shape->model = model;
        shape->dye = index < DECOR_COUNT ? usual_dye(self->theme, model) : dye;
        shape->coarse.coarse = true;
        mesh *both[] = {&shape->full, &shape->coarse};
        for (int i = 0; i < COUNT_OF(both); i++) {
            decor_table[model].build(both[i], self->level->look);
            if (!v3_is_zero(shape->dye)) {
                mesh_dye(both[i], shape->dye);
            }
        }
    }
    return shape->full.failed || shape->coarse.failed ? LEVEL_NONE : index;
}

bool environment_build(environment *self, const pogo_level *level, const bool *usable) {
    *self = (environment){
        .level = level, .theme = malloc(sizeof(theme)), .ground = lowest_floor_in_play(level)};
    if (!self->theme) {
        return false;
    }
    *self->theme = theme_of(level);
    for (int i = DECOR_FIRST_SCATTERED; i < DECOR_COUNT; i++) {
        if (environment_shape(self, (decor_model)i, V3_ZERO) == LEVEL_NONE) {
            return false;
        }
    }
    return gather_solids(self) && environment_find_surfaces(self, usable) &&
           environment_find_edges(self) && environment_furnish(self);
}

void environment_free(environment *self) {
    for (int i = 0; i < SHAPE_LIMIT; i++) {
        mesh_free(&self->shapes[i].full);
        mesh_free(&self->shapes[i].coarse);
    }
    free(self->theme);
    box_tree_free(&self->solids);
    box_tree_free(&self->lamp_reaches);
    free(self->surfaces);
    free(self->polygons);
    free(self->points);
    free(self->edges);
    free(self->lamps);
    free(self->ornaments);
    free(self->riding_lamps);
    free(self->riding_ornaments);
    *self = (environment){0};
}

// Where a segment enters a solid, from 0 to 1; 1 when it misses.
static double entry_fraction(const hull *solid, v3 from, v3 to) {
    double enter = 0, leave = 1;
    for (int i = 0; i < solid->face_count && enter <= leave; i++) {
        double start = plane_height(solid->faces[i].plane, from);
        double end = plane_height(solid->faces[i].plane, to);
        if (start > 0 && end > 0) {
            return 1;
        }
        if (start > 0) {
            enter = greater(enter, start / (start - end));
        } else if (end > 0) {
            leave = lesser(leave, start / (start - end));
        }
    }
    return enter <= leave ? enter : 1;
}

// Stops at the first hit that is no further than `near_enough`.
static double nearest_hit(const environment *self, box_search *found, v3 from, v3 to, int mover,
                          double near_enough) {
    double nearest = 1;
    while ((nearest == 1 || nearest > near_enough) && box_search_next(found)) {
        const level_brush *brush = &self->level->brushes[found->item];
        if (brush->mover == mover) {
            nearest = lesser(nearest, entry_fraction(&brush->hull, from, to));
        }
        if (found->work) {
            *found->work -= brush->hull.face_count / 2;
        }
    }
    return nearest;
}

bool environment_is_solid(const environment *self, v3 point, int mover, allowance *work) {
    box_search found = box_search_touching(&self->solids, (aabb){point, point}, work);
    return nearest_hit(self, &found, point, point, mover, 1) < 1;
}

bool environment_is_clear(const environment *self, v3 from, v3 to, allowance *work) {
    box_search found = box_search_along(&self->solids, from, to, work);
    return nearest_hit(self, &found, from, to, LEVEL_NONE, 1) == 1;
}

double environment_trace(const environment *self, v3 from, v3 to, int mover, allowance *work) {
    box_search found = box_search_along(&self->solids, from, to, work);
    return nearest_hit(self, &found, from, to, mover, 0);
}

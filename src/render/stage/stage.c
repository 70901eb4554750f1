#include "render/stage/stage.h"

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

static bool gather_solids(stage *self) {
    const pogo_level *level = self->level;
    bool liquid[LEVEL_MAX_TEXTURES] = {0};
    for (int i = 0; i < level->texture_count; i++) {
        int like = material_stand_in(os_path_name(level->textures[i].name), false);
        liquid[i] = material_info_of(like)->flow > 0;
    }
    for (int i = 0; i < level->brush_count; i++) {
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
        lowest = lesser(lowest, level->carrots[i].z);
    }
    return lowest;
}

bool stage_build(stage *self, const pogo_level *level, const bool *usable) {
    *self = (stage){
        .level = level, .theme = theme_of(level->look), .ground = lowest_floor_in_play(level)};
    for (int i = 0; i < DECOR_COUNT; i++) {
        decor_table[i].build(&self->decor[i], level->look);
        self->coarse_decor[i].coarse = true;
        decor_table[i].build(&self->coarse_decor[i], level->look);
        if (self->decor[i].failed || self->coarse_decor[i].failed) {
            return false;
        }
    }
    return gather_solids(self) && stage_find_surfaces(self, usable) && stage_find_edges(self) &&
           stage_furnish(self);
}

void stage_free(stage *self) {
    for (int i = 0; i < DECOR_COUNT; i++) {
        mesh_free(&self->decor[i]);
        mesh_free(&self->coarse_decor[i]);
    }
    box_tree_free(&self->solids);
    box_tree_free(&self->lamp_reaches);
    free(self->surfaces);
    free(self->polygons);
    free(self->points);
    free(self->edges);
    free(self->lamps);
    free(self->ornaments);
    *self = (stage){0};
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

static double trace_among(const stage *self, v3 from, v3 to, int mover) {
    int count = box_tree_search(&self->solids, (aabb){from, from}, v3_sub(to, from));
    double nearest = 1;
    for (int i = 0; i < count && nearest > 0; i++) {
        const level_brush *brush = &self->level->brushes[self->solids.found[i]];
        if (brush->mover == mover) {
            nearest = lesser(nearest, entry_fraction(&brush->hull, from, to));
        }
    }
    return nearest;
}

bool stage_is_solid(const stage *self, v3 point, int mover) {
    return trace_among(self, point, point, mover) < 1;
}

double stage_trace(const stage *self, v3 from, v3 to) {
    return trace_among(self, from, to, LEVEL_NONE);
}

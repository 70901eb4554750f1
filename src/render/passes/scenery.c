#include "render/passes/scenery.h"

#include <stdlib.h>

#define CELL_SIZE 8.0
#define FOREGROUND_RANGE 10.0
#define DISTANT 2.4     // detail ranges
#define LOST_IN_FOG 3.0 // fog distances

bool scenery_build(scenery_pass *self, planting *p, const render_preset *preset) {
    // All of a cell is drawn once its nearest part is in range, so a short range needs small cells.
    double small_cell = lesser(CELL_SIZE, preset->detail_range / 4);
    for (int i = 0; i < p->piece_count; i++) {
        const planted_piece *piece = &p->pieces[i];
        batch run = {.bounds = piece->bounds,
                     .kind = (int)piece->kind,
                     .mover = piece->mover,
                     .first_index = piece->first_index,
                     .index_count = piece->index_count};
        if (!batches_add(&self->batches, run,
                         piece->kind == SHOWN_SMALL ? small_cell : CELL_SIZE)) {
            return false;
        }
    }
    uint32_t *ordered =
        batches_merge(&self->batches, p->mesh.indices, p->mesh.index_count, PART_MAX_INDICES);
    if (!ordered) {
        return false;
    }
    free(p->mesh.indices);
    p->mesh.indices = ordered;
    self->detail_range = preset->detail_range;
    bool built = true;
    for (int i = 0; i < self->batches.count && built; i++) {
        built = packed_mesh_add_part(&self->mesh, self->batches.items[i].index_count);
    }
    built = built && packed_mesh_upload(&self->mesh, &p->mesh);
    baked_mesh_free(&p->mesh);
    return built;
}

void scenery_free(scenery_pass *self) {
    packed_mesh_free(&self->mesh);
    free(self->batches.items);
    *self = (scenery_pass){0};
}

static bool is_shown(const scenery_pass *self, const theme *t, const batch *b) {
    bool is_near = b->distance < self->detail_range,
         is_distant = b->distance >= DISTANT * self->detail_range;
    switch ((piece_kind)b->kind) {
    case SHOWN_NEAR:
    case SHOWN_SMALL:
        return is_near;
    case SHOWN_FAR:
        return !is_near && !is_distant;
    case SHOWN_MIDDLING:
        return !is_distant;
    default:
        return (is_distant || b->kind == SHOWN_ALWAYS) &&
               b->distance < LOST_IN_FOG * t->light.fog_distance;
    }
}

void scenery_look(scenery_pass *self, const environment *s, machine_looks *machines,
                  const viewpoint *view, const scene_frame *frame) {
    self->seen_count = batches_sort(&self->batches, view, frame);
    for (int i = 0; i < self->seen_count; i++) {
        int mover = self->batches.items[i].mover;
        if (mover != LEVEL_NONE && mover_can_turn(&s->level->movers[mover])) {
            v3 light = lighting_shade(s->theme, machine_looks_light(machines, s, frame, mover),
                                      pose_direction_to_world(&frame->movers[mover], V3_UP));
            self->dimming[mover] = v3_sub(WHITE, lighting_roll_off(light));
        }
    }
    self->cuts_ornaments = false;
    for (int i = 0; i < s->ornament_count && !self->cuts_ornaments; i++) {
        self->cuts_ornaments = cutaway_touches(&view->cut, s->ornaments[i].bounds);
    }
}

// A batch of ornaments is mostly empty, so its own bounds would seldom spare it the dearer shader.
static bool is_cut(const scenery_pass *self, const batch *b, const viewpoint *view,
                   const rigid_pose *pose) {
    return (b->kind > SHOWN_DISTANT || self->cuts_ornaments) &&
           cutaway_touches(&view->cut, pose_bounds(pose, b->bounds));
}

static scenery_layer layer_of(const batch *b) {
    if (b->kind == SHOWN_SMALL) {
        return LAYER_SMALL;
    }
    return b->kind == SHOWN_NEAR && b->distance < FOREGROUND_RANGE ? LAYER_FOREGROUND
                                                                   : LAYER_BACKGROUND;
}

void scenery_draw(const scenery_pass *self, scenery_layer layer, bool cut, GLuint program,
                  const theme *t, const viewpoint *view, const scene_frame *frame) {
    gpu_set_vector(program, "wind",
                   V3(fmod(view->time * 1.9, 360 * RADIANS_PER_DEGREE), !view->calm, 0));
    gpu_set_number(program, "darkness", t->dark ? 7 : 1);
    gpu_set_number(program, "range", layer == LAYER_SMALL ? self->detail_range : 1e9);
    if (layer == LAYER_SMALL) {
        glDisable(GL_CULL_FACE);
    }
    for (int i = 0; i < self->seen_count; i++) {
        const batch *b = &self->batches.items[i];
        const rigid_pose *pose = frame_mover(frame, b->mover);
        if (layer_of(b) == layer && is_shown(self, t, b) && !frame_lacks(frame, b->mover) &&
            is_cut(self, b, view, pose) == cut) {
            if (b->mover != LEVEL_NONE) {
                gpu_set_vector(program, "dimming", self->dimming[b->mover]);
            }
            packed_mesh_draw(&self->mesh, b->number, program, pose);
            if (b->mover != LEVEL_NONE) {
                gpu_set_vector(program, "dimming", V3_ZERO);
            }
        }
    }
    glEnable(GL_CULL_FACE);
}

#include "render/passes/scenery.h"

#include <stdlib.h>

#include "render/passes/mesh_buffer.h"
#include "render/stage/planting.h"

#define CELL_SIZE 8.0
#define LOST_IN_FOG 3.0 // fog distances

bool scenery_build(scenery_pass *self, const stage *s, const lightmap *map,
                   const render_preset *preset) {
    planting p = {.stage = s, .map = map, .growth = preset->growth};
    plant_islands(&p);
    plant_ornaments(&p);
    plant_growth(&p);
    bool built = !p.mesh.failed;
    for (int i = 0; i < p.piece_count && built; i++) {
        const planted_piece *piece = &p.pieces[i];
        built = batches_add(&self->batches, piece->bounds, piece->small, piece->mover,
                            piece->first_index, piece->index_count);
    }
    uint32_t *indices =
        built ? batches_merge(&self->batches, p.mesh.indices, p.mesh.index_count, CELL_SIZE) : NULL;
    built = indices != NULL;
    if (built) {
        mesh_upload(&self->buffer, &p.mesh, indices, GL_STATIC_DRAW);
    }
    self->detail_range = preset->detail_range;
    free(indices);
    free(p.pieces);
    mesh_free(&p.mesh);
    return built;
}

void scenery_free(scenery_pass *self) {
    gpu_buffer_free(&self->buffer);
    free(self->batches.items);
    *self = (scenery_pass){0};
}

void scenery_draw(scenery_pass *self, GLuint program, const theme *t, const viewpoint *view,
                  const scene_frame *frame) {
    glBindVertexArray(self->buffer.array);
    gpu_set_vector(program, "wind",
                   V3(fmod(view->time * 1.9, 360 * RADIANS_PER_DEGREE), !view->calm, 0));
    int count = batches_sort(&self->batches, view, frame->movers);
    for (int i = 0; i < count; i++) {
        const batch *b = &self->batches.items[i];
        if (b->distance < (b->kind ? self->detail_range : LOST_IN_FOG * t->fog_distance)) {
            gpu_set_number(program, "range", b->kind ? 0.85 * self->detail_range : 1e9);
            gpu_set_vector(program, "offset",
                           b->mover == LEVEL_NONE ? V3_ZERO : frame->movers[b->mover]);
            gpu_draw(b->first_index, b->index_count);
        }
    }
}

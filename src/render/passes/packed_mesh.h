// A baked mesh in OpenGL's hands, for shaders/scenery. It is cut into parts, within each of which a
// coordinate and an index take 16 bits: under software GL, scenery is a large share of all the
// memory. A zeroed one is empty.
#ifndef RENDER_PASSES_PACKED_MESH_H
#define RENDER_PASSES_PACKED_MESH_H

#include "render/gpu.h"
#include "render/models/baked_mesh.h"

enum { PART_MAX_INDICES = UINT16_MAX };

typedef struct {
    int first_index, index_count, first_vertex;
    aabb bounds;
} mesh_part;

typedef struct {
    gpu_buffer buffer;
    mesh_part *parts;
    int part_count;
} packed_mesh;

// Makes a part of the next indices, which must share no vertex with another part's. Add every part,
// then upload once. Both return false when memory runs out.
bool packed_mesh_add_part(packed_mesh *self, int index_count);
bool packed_mesh_upload(packed_mesh *self, const baked_mesh *from);

void packed_mesh_free(packed_mesh *self);

// Needs shaders/scenery in use.
void packed_mesh_draw(const packed_mesh *self, int part, GLuint program, const rigid_pose *pose);

#endif

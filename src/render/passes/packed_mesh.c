#include "render/passes/packed_mesh.h"

#include <stdlib.h>

typedef struct {
    uint16_t position[3], unused; // across the part's bounds
    rgba8 colour;
} packed_vertex;

static const gpu_attribute attributes[] = {
    {3, GL_UNSIGNED_SHORT, offsetof(packed_vertex, position)},
    {4, GL_UNSIGNED_BYTE, offsetof(packed_vertex, colour)},
    {0},
};

bool packed_mesh_add_part(packed_mesh *self, int index_count) {
    const mesh_part *last = self->part_count ? &self->parts[self->part_count - 1] : NULL;
    mesh_part part = {.first_index = last ? last->first_index + last->index_count : 0,
                      .index_count = index_count};
    return ARRAY_PUSH(self->parts, self->part_count, part);
}

typedef struct {
    const baked_mesh *from;
    packed_vertex *vertices;
    uint16_t *indices;
    uint16_t *numbers; // of each old vertex within its part, from 1; 0 until it is met
    int vertex_count;
} packer;

static packed_vertex pack_vertex(const baked_vertex *old, v3 low, v3 scale) {
    v3 at = v3_sub(v3_from_floats(old->position), low);
    return (packed_vertex){.position = {(uint16_t)(at.x * scale.x + 0.5),
                                        (uint16_t)(at.y * scale.y + 0.5),
                                        (uint16_t)(at.z * scale.z + 0.5)},
                           .colour = old->colour};
}

static void pack_part(packer *p, mesh_part *part) {
    const baked_mesh *from = p->from;
    int end = part->first_index + part->index_count;
    aabb box = AABB_EMPTY;
    for (int i = part->first_index; i < end; i++) {
        box = aabb_include(box, v3_from_floats(from->vertices[from->indices[i]].position));
    }
    part->bounds = aabb_grow(box, 0.01); // so that it is never flat
    part->first_vertex = p->vertex_count;
    v3 size = v3_sub(part->bounds.max, part->bounds.min);
    v3 scale = V3(UINT16_MAX / size.x, UINT16_MAX / size.y, UINT16_MAX / size.z);
    for (int i = part->first_index; i < end; i++) {
        uint32_t old = from->indices[i];
        if (!p->numbers[old]) {
            p->vertices[p->vertex_count++] =
                pack_vertex(&from->vertices[old], part->bounds.min, scale);
            p->numbers[old] = (uint16_t)(p->vertex_count - part->first_vertex);
        }
        p->indices[i] = (uint16_t)(p->numbers[old] - 1);
    }
}

bool packed_mesh_upload(packed_mesh *self, const baked_mesh *from) {
    packer p = {.from = from,
                .vertices = calloc((size_t)from->vertex_count + 1, sizeof *p.vertices),
                .indices = calloc((size_t)from->index_count + 1, sizeof *p.indices),
                .numbers = calloc((size_t)from->vertex_count + 1, sizeof *p.numbers)};
    bool packed = p.vertices && p.indices && p.numbers;
    if (packed) {
        for (int i = 0; i < self->part_count; i++) {
            pack_part(&p, &self->parts[i]);
        }
        self->buffer = gpu_buffer_create(attributes, sizeof(packed_vertex));
        gpu_buffer_fill(&self->buffer, p.vertices, p.vertex_count * sizeof *p.vertices, p.indices,
                        from->index_count * sizeof *p.indices, GL_STATIC_DRAW);
    }
    free(p.vertices);
    free(p.indices);
    free(p.numbers);
    return packed;
}

void packed_mesh_free(packed_mesh *self) {
    gpu_buffer_free(&self->buffer);
    free(self->parts);
    *self = (packed_mesh){0};
}

void packed_mesh_draw(const packed_mesh *self, int part, GLuint program, const rigid_pose *pose) {
    const mesh_part *drawn = &self->parts[part];
    glBindVertexArray(self->buffer.array);
    rigid_pose corner = *pose;
    corner.position = pose_to_world(pose, drawn->bounds.min);
    gpu_set_pose(program, &corner);
    gpu_set_vector(program, "size", v3_sub(drawn->bounds.max, drawn->bounds.min));
    gpu_draw_short(drawn->first_index, drawn->index_count, drawn->first_vertex);
}

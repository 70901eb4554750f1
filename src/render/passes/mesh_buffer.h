// Meshes on the graphics card.
#ifndef RENDER_PASSES_MESH_BUFFER_H
#define RENDER_PASSES_MESH_BUFFER_H

#include "render/gpu.h"
#include "render/models/mesh.h"

// Makes the buffer if it is zeroed, fills it and leaves it bound.
static inline void mesh_upload(gpu_buffer *buffer, const mesh *m, const uint32_t *indices,
                               GLenum usage) {
    static const gpu_attribute attributes[] = {
        {3, GL_FLOAT, offsetof(mesh_vertex, position)},
        {4, GL_BYTE, offsetof(mesh_vertex, normal)},
        {4, GL_UNSIGNED_BYTE, offsetof(mesh_vertex, colour)},
        {1, GL_FLOAT, offsetof(mesh_vertex, sway)},
        {0},
    };
    if (!buffer->array) {
        *buffer = gpu_buffer_create(attributes, sizeof(mesh_vertex));
    }
    gpu_buffer_fill(buffer, m->vertices, m->vertex_count * sizeof(mesh_vertex), indices,
                    m->index_count, usage);
}

#endif

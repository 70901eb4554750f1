#include "render/models/mesh.h"

#include <stdlib.h>
#include <string.h>

#include "render/dye.h"

void mesh_free(mesh *m) {
    free(m->vertices);
    free(m->indices);
    *m = (mesh){0};
}

void mesh_clear(mesh *m) {
    m->vertex_count = m->index_count = 0;
    m->failed = false;
}

void mesh_paint(mesh *m, uint32_t low, uint32_t high) {
    m->finish = (mesh_finish){.low = rgb(low), .high = rgb(high)};
}

void mesh_paint_main(mesh *m, uint32_t low, uint32_t high) {
    mesh_paint(m, low, high);
    m->finish.main = true;
}

void *mesh_room_for(void *items, int *room, int wanted, size_t item_size, bool *failed) {
    if (wanted <= *room || *failed) {
        return items;
    }
    void *grown = realloc(items, (size_t)wanted * 2 * item_size);
    *failed = !grown;
    *room = grown ? wanted * 2 : *room;
    return grown ? grown : items;
}

static bool make_room(mesh *m, int vertices, int indices) {
    m->vertices = mesh_room_for(m->vertices, &m->vertex_room, m->vertex_count + vertices,
                                sizeof *m->vertices, &m->failed);
    m->indices = mesh_room_for(m->indices, &m->index_room, m->index_count + indices,
                               sizeof *m->indices, &m->failed);
    return !m->failed;
}

void mesh_append(mesh *m, const mesh *from) {
    if (make_room(m, from->vertex_count, from->index_count) && from->index_count > 0) {
        memcpy(&m->vertices[m->vertex_count], from->vertices,
               from->vertex_count * sizeof *m->vertices);
        for (int i = 0; i < from->index_count; i++) {
            m->indices[m->index_count++] = from->indices[i] + (uint32_t)m->vertex_count;
        }
        m->vertex_count += from->vertex_count;
    }
}

void mesh_dye(mesh *m, v3 colour) {
    bool whole = !m->dyes_nothing;
    for (int i = 0; i < m->vertex_count; i++) {
        whole &= !m->vertices[i].main;
    }
    v3 sum = V3_ZERO;
    int count = 0;
    for (int i = 0; i < m->vertex_count; i++) {
        if (whole || m->vertices[i].main) {
            sum = v3_add(sum, rgba8_colour(m->vertices[i].colour));
            count++;
        }
    }
    for (int i = 0; i < m->vertex_count; i++) {
        rgba8 *own = &m->vertices[i].colour;
        if (whole || m->vertices[i].main) {
            *own = rgba8_pack(dyed(rgba8_colour(*own), v3_scale(sum, 1.0 / count), colour),
                              own->a / 255.0);
        }
    }
}

int mesh_add_vertex(mesh *m, v3 position, v3 normal, double blend) {
    if (!make_room(m, 1, 0)) {
        return 0;
    }
    const mesh_finish *finish = &m->finish;
    mesh_vertex *vertex = &m->vertices[m->vertex_count];
    v3_to_floats(position, vertex->position);
    vertex->normal[0] = (int8_t)(normal.x * 127);
    vertex->normal[1] = (int8_t)(normal.y * 127);
    vertex->normal[2] = (int8_t)(normal.z * 127);
    vertex->shine = (int8_t)(finish->shine * 127);
    vertex->colour = rgba8_pack(v3_lerp(finish->low, finish->high, blend), finish->glow);
    vertex->sway = unit_to_byte(finish->sway * fabs(position.z) / MOST_SWAY);
    vertex->main = finish->main;
    return m->vertex_count++;
}

void mesh_add_triangle(mesh *m, int a, int b, int c) {
    if (make_room(m, 0, 3)) {
        m->indices[m->index_count++] = (uint32_t)a;
        m->indices[m->index_count++] = (uint32_t)b;
        m->indices[m->index_count++] = (uint32_t)c;
    }
}

void mesh_add_quad(mesh *m, int a, int b, int c, int d) {
    mesh_add_triangle(m, a, b, c);
    mesh_add_triangle(m, a, c, d);
}

aabb mesh_bounds(const mesh *m) {
    aabb bounds = AABB_EMPTY;
    for (int i = 0; i < m->vertex_count; i++) {
        bounds = aabb_include(bounds, vertex_position(&m->vertices[i]));
    }
    return bounds;
}

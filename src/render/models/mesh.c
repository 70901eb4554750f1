#include "render/models/mesh.h"

#include <stdlib.h>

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

// Returns the items, moved if need be.
static void *with_room(mesh *m, void *items, int *room, int wanted, size_t item_size) {
    if (wanted <= *room || m->failed) {
        return items;
    }
    void *grown = realloc(items, (size_t)wanted * 2 * item_size);
    m->failed = !grown;
    *room = grown ? wanted * 2 : *room;
    return grown ? grown : items;
}

static bool make_room(mesh *m, int vertices, int indices) {
    m->vertices =
        with_room(m, m->vertices, &m->vertex_room, m->vertex_count + vertices, sizeof *m->vertices);
    m->indices =
        with_room(m, m->indices, &m->index_room, m->index_count + indices, sizeof *m->indices);
    return !m->failed;
}

static void set_place(mesh_vertex *vertex, v3 position, v3 normal) {
    vertex->position[0] = (float)position.x;
    vertex->position[1] = (float)position.y;
    vertex->position[2] = (float)position.z;
    vertex->normal[0] = (int8_t)(normal.x * 127);
    vertex->normal[1] = (int8_t)(normal.y * 127);
    vertex->normal[2] = (int8_t)(normal.z * 127);
}

int mesh_add_vertex(mesh *m, v3 position, v3 normal, double blend) {
    if (!make_room(m, 1, 0)) {
        return 0;
    }
    const mesh_finish *finish = &m->finish;
    mesh_vertex *vertex = &m->vertices[m->vertex_count];
    set_place(vertex, position, normal);
    vertex->shine = (int8_t)(finish->shine * 127);
    vertex->colour = rgba8_pack(v3_lerp(finish->low, finish->high, blend), finish->glow);
    vertex->sway = (float)(finish->sway * fabs(position.z));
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

void mesh_append(mesh *m, const mesh *part, placement at) {
    m->failed |= part->failed;
    if (!make_room(m, part->vertex_count, part->index_count)) {
        return;
    }
    for (int i = 0; i < part->index_count; i++) {
        m->indices[m->index_count++] = part->indices[i] + (uint32_t)m->vertex_count;
    }
    for (int i = 0; i < part->vertex_count; i++) {
        mesh_vertex vertex = part->vertices[i];
        set_place(&vertex, place_point(at, vertex_position(&vertex)),
                  place_normal(at, vertex_normal(&vertex)));
        m->vertices[m->vertex_count++] = vertex;
    }
}

aabb mesh_bounds(const mesh *m, int first) {
    aabb bounds = AABB_EMPTY;
    for (int i = first; i < m->vertex_count; i++) {
        bounds = aabb_include(bounds, vertex_position(&m->vertices[i]));
    }
    return bounds;
}

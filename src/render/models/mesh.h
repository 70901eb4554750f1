// Coloured triangles, built in code from a few kinds of shape. Models face +X and stand on z = 0. A
// zeroed mesh is empty. If memory runs out, `failed` is set and later calls add nothing.
#ifndef RENDER_MODELS_MESH_H
#define RENDER_MODELS_MESH_H

#include "core/array.h"
#include "render/colour.h"
#include "render/geometry.h"
#include "render/models/placement.h"

enum { MESH_MAX_SIDES = 32, MESH_MAX_RINGS = 64 };

#define MOST_SWAY 0.25 // metres, as in shaders/scenery.vert

typedef struct {
    float position[3];
    int8_t normal[3];
    int8_t shine;
    rgba8 colour; // alpha is how much it glows by itself
    uint8_t sway; // how far the wind moves it, in 255ths of MOST_SWAY
    bool main;
} mesh_vertex;

// How the next shapes are finished.
typedef struct {
    v3 low, high; // the colours at a shape's start and its end
    double glow, shine;
    double sway; // for each metre above z = 0
    bool faceted;
    bool main; // it is the part that a dye changes
} mesh_finish;

typedef struct {
    mesh_vertex *vertices;
    uint32_t *indices;
    int vertex_count, index_count, vertex_room, index_room;
    mesh_finish finish;
    int seed;    // varies the lumps of shapes that are otherwise alike
    bool coarse; // shapes are simpler, and the tiniest are left out, for a model seen from afar
    bool dyes_nothing; // a dye takes all of a mesh with no main part, unless this is set
    bool failed;
} mesh;

void mesh_free(mesh *m);

// Empties it, but keeps the memory.
void mesh_clear(mesh *m);

void mesh_append(mesh *m, const mesh *from);

// Makes this the mean colour of its main part.
void mesh_dye(mesh *m, v3 colour);

// Starts a plain finish in two colours, given as 0xRRGGBB.
void mesh_paint(mesh *m, uint32_t low, uint32_t high);
void mesh_paint_main(mesh *m, uint32_t low, uint32_t high);

// Returns the vertex's index. `blend` runs from the low colour to the high one.
int mesh_add_vertex(mesh *m, v3 position, v3 normal, double blend);

// Corners are anticlockwise from outside.
void mesh_add_triangle(mesh *m, int a, int b, int c);
void mesh_add_quad(mesh *m, int a, int b, int c, int d);

aabb mesh_bounds(const mesh *m);

// Grows one of a mesh's arrays to hold `wanted` items, and returns it, moved if need be.
void *mesh_room_for(void *items, int *room, int wanted, size_t item_size, bool *failed);

static inline v3 vertex_position(const mesh_vertex *vertex) {
    return v3_from_floats(vertex->position);
}

static inline v3 vertex_normal(const mesh_vertex *vertex) {
    return v3_scale(V3(vertex->normal[0], vertex->normal[1], vertex->normal[2]), 1 / 127.0);
}

#endif

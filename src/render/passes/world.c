#include "render/passes/world.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_BATCH = 256 }; // surfaces

#define CELL_SIZE 8.0

typedef struct {
    float position[3], texture[2], light[2];
    int8_t normal[4];
} world_vertex;

static const gpu_attribute attributes[] = {
    {3, GL_FLOAT, offsetof(world_vertex, position)},
    {4, GL_FLOAT, offsetof(world_vertex, texture)},
    {4, GL_BYTE, offsetof(world_vertex, normal)},
    {0},
};

// In tiles.
static v3 texture_place(const surface *face, v3 tile_size, v3 point) {
    const level_face *m = &face->mapping;
    return V3((v3_dot(point, m->u) + m->u_shift) / tile_size.x,
              (v3_dot(point, m->v) + m->v_shift) / tile_size.y, 0);
}

static world_vertex make_vertex(const surface *face, v3 tile_size, const lightmap *map, v3 point) {
    // Whole tiles are taken off, so that floats stay precise far from the origin.
    v3 middle = texture_place(face, tile_size, aabb_centre(face->bounds));
    v3 tile =
        v3_sub(texture_place(face, tile_size, point), V3(floor(middle.x), floor(middle.y), 0));
    v3 lit = face->brush == LEVEL_NONE ? box_nearest_point(face->bounds, point) : point;
    v3 texel = chart_locate(&face->chart, lit);
    v3 normal = v3_scale(face->plane.normal, INT8_MAX);
    return (world_vertex){{(float)point.x, (float)point.y, (float)point.z},
                          {(float)tile.x, (float)tile.y},
                          {(float)((face->chart.x + texel.x + 0.5) / map->width),
                           (float)((face->chart.y + texel.y + 0.5) / map->height)},
                          {(int8_t)normal.x, (int8_t)normal.y, (int8_t)normal.z}};
}

static bool upload_vertices(world_pass *self, const lightmap *map) {
    const environment *s = self->environment;
    world_vertex *vertices = calloc((size_t)s->point_count, sizeof *vertices);
    if (!vertices) {
        return false;
    }
    for (int f = 0; f < s->surface_count; f++) {
        const surface *face = &s->surfaces[f];
        for (int p = 0; p < face->polygon_count; p++) {
            polygon outline = s->polygons[face->first_polygon + p];
            for (int i = outline.first_point; i < outline.first_point + outline.point_count; i++) {
                vertices[i] =
                    make_vertex(face, self->tile_sizes[face->material], map, s->points[i]);
            }
        }
    }
    self->buffer = gpu_buffer_create(attributes, sizeof(world_vertex));
    gpu_buffer_fill(&self->buffer, vertices, s->point_count * sizeof *vertices, NULL, 0,
                    GL_STATIC_DRAW);
    free(vertices);
    return true;
}

bool world_build(world_pass *self, const environment *s, const lightmap *map, image *materials,
                 const render_preset *preset) {
    self->environment = s;
    self->thrifty = preset->thrifty;
    machine_looks_create(&self->machines, s->level);
    self->lightmap = gpu_texture(GL_RGBA8, GL_RGBA, map->width, map->height, map->texels);
    // A phantom that is fading is seen twice.
    self->seen = calloc(2 * (size_t)s->surface_count, sizeof *self->seen);
    self->indices = calloc(3 * (size_t)s->point_count, sizeof *self->indices);
    for (int i = 0; i < MATERIAL_LIMIT; i++) {
        self->tile_sizes[i] = i < MATERIAL_COUNT ? V3(MATERIAL_SIDE, MATERIAL_SIDE, 0)
                                                 : V3(materials[i].width, materials[i].height, 0);
        self->textures[i] = materials[i].pixels ? texture_upload(&materials[i], preset->filter) : 0;
    }
    bool built = self->seen && self->indices && upload_vertices(self, map);
    int brush_faces = s->surface_count - 1; // the last surface is the sea
    for (int i = 0; i < brush_faces && built; i++) {
        self->indices[i] = (uint32_t)i;
        batch run = {.bounds = s->surfaces[i].bounds,
                     .mover = s->surfaces[i].mover,
                     .first_index = i,
                     .index_count = 1};
        built = batches_add(&self->batches, run, CELL_SIZE);
    }
    self->members =
        built ? batches_merge(&self->batches, self->indices, brush_faces, LARGEST_BATCH) : NULL;
    return self->members != NULL;
}

void world_free(world_pass *self) {
    gpu_buffer_free(&self->buffer);
    free(self->batches.items);
    free(self->members);
    free(self->seen);
    free(self->indices);
    glDeleteTextures(MATERIAL_LIMIT, self->textures);
    glDeleteTextures(1, &self->lightmap);
    machine_looks_free(&self->machines);
    memset(self, 0, sizeof *self);
}

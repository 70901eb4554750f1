#include "render/passes/world.h"

#include <stdlib.h>
#include <string.h>

#include "core/os.h"
#include "core/text.h"

enum { MAX_OWN_TEXELS = 1 << 26 };

#define CELL_SIZE 16.0

typedef struct {
    float position[3], texture[2], light[2];
} world_vertex;

static const gpu_attribute attributes[] = {
    {3, GL_FLOAT, offsetof(world_vertex, position)},
    {4, GL_FLOAT, offsetof(world_vertex, texture)},
    {0},
};

void world_load_own_textures(world_pass *self, const pogo_level *level, const render_preset *preset,
                             bool *usable) {
    os_path shipped = os_shipped_path("assets/textures");
    int texels = 0;
    for (int i = 0; i < level->texture_count && texels < MAX_OWN_TEXELS; i++) {
        const char *path = level->textures[i].path;
        texture *own = &self->textures[MATERIAL_COUNT + i];
        usable[i] = path[0] && strcmp(os_path_folder(path).text, shipped.text) != 0 &&
                    texture_load(own, path, preset, NULL);
        texels += own->width * own->height;
    }
}

static bool load_material(world_pass *self, int material, const render_preset *preset,
                          pogo_error *error) {
    if (self->textures[material].name) {
        return true;
    }
    char name[64];
    text_format(name, sizeof name, "assets/%s/%s.png",
                material == material_named("clouds") ? "sky" : "textures",
                material_info_of(material)->name);
    return texture_load(&self->textures[material], os_shipped_path(name).text, preset, error);
}

static v3 texture_place(const surface *face, const texture *image, v3 point) {
    const level_face *m = &face->mapping;
    return V3((v3_dot(point, m->u) + m->u_shift) / (face->in_tiles ? 1 : image->width),
              (v3_dot(point, m->v) + m->v_shift) / (face->in_tiles ? 1 : image->height), 0);
}

static world_vertex make_vertex(const surface *face, const texture *image, const lightmap *map,
                                v3 point) {
    // Whole tiles are taken off, so that floats stay precise far from the origin.
    v3 middle = texture_place(face, image, aabb_centre(face->bounds));
    v3 tile = v3_sub(texture_place(face, image, point), V3(floor(middle.x), floor(middle.y), 0));
    v3 lit = face->brush == LEVEL_NONE ? v3_max(face->bounds.min, v3_min(point, face->bounds.max))
                                       : point;
    v3 texel = chart_locate(&face->chart, lit);
    return (world_vertex){{(float)point.x, (float)point.y, (float)point.z},
                          {(float)tile.x, (float)tile.y},
                          {(float)((face->chart.x + texel.x + 0.5) / map->width),
                           (float)((face->chart.y + texel.y + 0.5) / map->height)}};
}

static bool upload_surfaces(world_pass *self, const stage *s, const lightmap *map,
                            world_vertex *vertices, uint32_t *indices) {
    int count = 0;
    for (int f = 0; f < s->surface_count; f++) {
        const surface *face = &s->surfaces[f];
        int first_index = count;
        for (int p = 0; p < face->polygon_count; p++) {
            polygon outline = s->polygons[face->first_polygon + p];
            for (int i = 0, at = outline.first_point; i < outline.point_count; i++, at++) {
                vertices[at] =
                    make_vertex(face, &self->textures[face->material], map, s->points[at]);
                if (i >= 2) {
                    indices[count++] = (uint32_t)outline.first_point;
                    indices[count++] = (uint32_t)at - 1;
                    indices[count++] = (uint32_t)at;
                }
            }
        }
        if (face->brush == LEVEL_NONE) {
            self->sea = (batch){.kind = face->material,
                                .first_index = first_index,
                                .index_count = count - first_index};
        } else if (!batches_add(&self->batches, face->bounds, face->material, face->mover,
                                first_index, count - first_index)) {
            return false;
        }
    }
    uint32_t *ordered = batches_merge(&self->batches, indices, count, CELL_SIZE);
    if (!ordered) {
        return false;
    }
    // The sea is the last surface, so its indices keep their place.
    memcpy(&ordered[self->sea.first_index], &indices[self->sea.first_index],
           self->sea.index_count * sizeof *ordered);
    self->buffer = gpu_buffer_create(attributes, sizeof(world_vertex));
    gpu_buffer_fill(&self->buffer, vertices, s->point_count * sizeof *vertices, ordered, count,
                    GL_STATIC_DRAW);
    free(ordered);
    return true;
}

bool world_build(world_pass *self, const stage *s, const lightmap *map, const render_preset *preset,
                 pogo_error *error) {
    for (int i = 0; i < s->surface_count; i++) {
        if (!load_material(self, s->surfaces[i].material, preset, error)) {
            return false;
        }
    }
    self->lightmap = gpu_texture(GL_RGBA8, GL_RGBA, map->width, map->height, map->texels);
    world_vertex *vertices = calloc((size_t)s->point_count, sizeof *vertices);
    uint32_t *indices = calloc(3 * (size_t)s->point_count, sizeof *indices);
    bool built = vertices && indices && upload_surfaces(self, s, map, vertices, indices);
    free(vertices);
    free(indices);
    return built || error_set(error, "out of memory");
}

void world_free(world_pass *self) {
    gpu_buffer_free(&self->buffer);
    free(self->batches.items);
    for (int i = 0; i < MATERIAL_LIMIT; i++) {
        texture_free(&self->textures[i]);
    }
    glDeleteTextures(1, &self->lightmap);
    memset(self, 0, sizeof *self);
}

static void draw_batch(const world_pass *self, GLuint program, const batch *b, v3 offset,
                       double time) {
    double flowed = material_info_of(b->kind)->flow * time;
    glBindTexture(GL_TEXTURE_2D, self->textures[b->kind].name);
    gpu_set_vector(program, "offset", offset);
    gpu_set_vector(program, "flow", V3(fmod(flowed, 1), 0.04 * sin(flowed * 25), 0));
    gpu_draw(b->first_index, b->index_count);
}

void world_draw(world_pass *self, GLuint program, const viewpoint *view, const scene_frame *frame) {
    glBindVertexArray(self->buffer.array);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, self->lightmap);
    glActiveTexture(GL_TEXTURE0);
    int count = batches_sort(&self->batches, view, frame->movers);
    for (int i = 0; i < count; i++) {
        const batch *b = &self->batches.items[i];
        draw_batch(self, program, b, b->mover == LEVEL_NONE ? V3_ZERO : frame->movers[b->mover],
                   view->time);
    }
    draw_batch(self, program, &self->sea, V3_ZERO, view->time);
}

void world_draw_movers(const world_pass *self, GLuint program, const scene_frame *frame) {
    glBindVertexArray(self->buffer.array);
    for (int i = 0; i < self->batches.count; i++) {
        const batch *b = &self->batches.items[i];
        if (b->mover != LEVEL_NONE) {
            gpu_set_vector(program, "offset", frame->movers[b->mover]);
            gpu_draw(b->first_index, b->index_count);
        }
    }
}

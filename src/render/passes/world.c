#include "render/passes/world.h"

#include <stdlib.h>
#include <string.h>

#include "core/os.h"
#include "core/text.h"

enum { MAX_OWN_TEXELS = 1 << 26 };

#define CELL_SIZE 8.0
#define MINOR_SHARE 0.12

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
                    texture_load(own, path, false, preset, NULL);
        texels += own->width * own->height;
    }
}

static bool load_material(world_pass *self, int material, bool halved, const render_preset *preset,
                          pogo_error *error) {
    if (self->textures[material].name) {
        return true;
    }
    char name[64];
    text_format(name, sizeof name, "assets/%s/%s.png",
                material == material_named("clouds") ? "sky" : "textures",
                material_info_of(material)->name);
    return texture_load(&self->textures[material], os_shipped_path(name).text, halved, preset,
                        error);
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

bool world_load_textures(world_pass *self, const stage *s, const render_preset *preset,
                         pogo_error *error) {
    // Floors count most, since they are always near the eye.
    double areas[MATERIAL_LIMIT] = {0}, total = 0;
    for (int i = 0; i + 1 < s->surface_count; i++) {
        const surface *face = &s->surfaces[i];
        v3 size = v3_sub(face->bounds.max, face->bounds.min), n = face->plane.normal;
        double area = n.z > 0.5    ? 4 * size.x * size.y
                      : n.z > -0.5 ? size.z * hypot(size.x, size.y)
                                   : 0;
        areas[face->material] += area;
        total += area;
    }
    for (int i = 0; i < s->surface_count; i++) {
        int material = s->surfaces[i].material;
        if (!load_material(self, material, preset->thrifty && areas[material] < MINOR_SHARE * total,
                           preset, error)) {
            return false;
        }
    }
    return true;
}

static bool upload_vertices(world_pass *self, const lightmap *map) {
    const stage *s = self->stage;
    world_vertex *vertices = calloc((size_t)s->point_count, sizeof *vertices);
    if (!vertices) {
        return false;
    }
    for (int f = 0; f < s->surface_count; f++) {
        const surface *face = &s->surfaces[f];
        for (int p = 0; p < face->polygon_count; p++) {
            polygon outline = s->polygons[face->first_polygon + p];
            for (int i = outline.first_point; i < outline.first_point + outline.point_count; i++) {
                vertices[i] = make_vertex(face, &self->textures[face->material], map, s->points[i]);
            }
        }
    }
    self->buffer = gpu_buffer_create(attributes, sizeof(world_vertex));
    gpu_buffer_fill(&self->buffer, vertices, s->point_count * sizeof *vertices, NULL, 0,
                    GL_STATIC_DRAW);
    free(vertices);
    return true;
}

bool world_build(world_pass *self, const stage *s, const lightmap *map) {
    self->stage = s;
    self->lightmap = gpu_texture(GL_RGBA8, GL_RGBA, map->width, map->height, map->texels);
    self->seen = calloc((size_t)s->surface_count, sizeof *self->seen);
    self->indices = calloc(3 * (size_t)s->point_count, sizeof *self->indices);
    bool built = self->seen && self->indices && upload_vertices(self, map);
    int brush_faces = s->surface_count - 1; // the last surface is the sea
    for (int i = 0; i < brush_faces && built; i++) {
        self->indices[i] = (uint32_t)i;
        built = batches_add(&self->batches, s->surfaces[i].bounds, 0, s->surfaces[i].mover, i, 1);
    }
    self->members =
        built ? batches_merge(&self->batches, self->indices, brush_faces, CELL_SIZE) : NULL;
    return self->members != NULL;
}

void world_free(world_pass *self) {
    gpu_buffer_free(&self->buffer);
    free(self->batches.items);
    free(self->members);
    free(self->seen);
    free(self->indices);
    for (int i = 0; i < MATERIAL_LIMIT; i++) {
        texture_free(&self->textures[i]);
    }
    glDeleteTextures(1, &self->lightmap);
    memset(self, 0, sizeof *self);
}

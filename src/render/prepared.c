#include "render/prepared.h"

#include <stdlib.h>
#include <string.h>

#include "core/os.h"
#include "core/text.h"
#include "render/environment/lightmap.h"

enum { MAX_OWN_TEXELS = 1 << 26 };

#define MINOR_SHARE 0.12 // of the level's area

// One that is broken or too large, or comes after too many, is left to a stand-in.
static void read_own_textures(prepared_level *self, bool *usable) {
    os_path shipped = os_shipped_path("assets/textures");
    int texels = 0;
    for (int i = 0; i < self->level->texture_count && texels < MAX_OWN_TEXELS; i++) {
        const char *path = self->level->textures[i].path;
        image *own = &self->materials[MATERIAL_COUNT + i];
        bool is_ours = strcmp(os_path_folder(path).text, shipped.text) == 0 &&
                       material_named(os_path_name(self->level->textures[i].name)) != LEVEL_NONE;
        usable[i] = path[0] && !is_ours && image_read(own, path, NULL);
        texels += own->width * own->height;
    }
}

// Floors count most, since they are always near the eye.
static double prominence(const surface *face) {
    v3 size = v3_sub(face->bounds.max, face->bounds.min);
    double up = face->plane.normal.z;
    return face->brush == LEVEL_NONE ? 0
           : up > 0.5                ? 4 * size.x * size.y
           : up > -0.5               ? size.z * hypot(size.x, size.y)
                                     : 0;
}

static void choose_shipped_textures(prepared_level *self) {
    double areas[MATERIAL_COUNT] = {0}, total = 0;
    for (int i = 0; i < self->environment.surface_count; i++) {
        const surface *face = &self->environment.surfaces[i];
        total += prominence(face);
        if (face->material < MATERIAL_COUNT) {
            areas[face->material] += prominence(face);
            self->shown[face->material] = true;
        }
    }
    for (int i = 0; i < MATERIAL_COUNT; i++) {
        self->halved[i] = self->preset->thrifty && areas[i] < MINOR_SHARE * total;
    }
}

static void read_shipped(image *into, const char *folder, const char *name, bool halved,
                         pogo_error *error) {
    char path[64];
    text_format(path, sizeof path, "assets/%s/%s.png", halved ? "half" : folder, name);
    image_read(into, os_shipped_path(path).text, error);
}

// The longest come first.
enum { TASK_PLANT, TASK_SPRITE_SHEET, TASK_TEXTURE, TASK_COUNT = TASK_TEXTURE + MATERIAL_COUNT };

static void dress(void *context, int task) {
    prepared_level *self = context;
    int material = task - TASK_TEXTURE;
    if (task == TASK_PLANT) {
        self->built =
            plant_all(&self->plants, &self->environment, &self->map, self->preset->growth);
    } else if (task == TASK_SPRITE_SHEET) {
        read_shipped(&self->sprite_sheet, "sky", "sprites", self->preset->thrifty,
                     &self->faults[MATERIAL_COUNT]);
    } else if (self->shown[material]) {
        read_shipped(
            &self->materials[material], material == material_named("clouds") ? "sky" : "textures",
            material_info_of(material)->name, self->halved[material], &self->faults[material]);
        if (!v3_is_zero(self->environment.theme->dyes[material])) {
            image_dye(&self->materials[material], self->environment.theme->dyes[material]);
        }
    }
}

static void prepare(void *context) {
    prepared_level *self = context;
    bool usable[LEVEL_MAX_TEXTURES] = {0};
    read_own_textures(self, usable);
    if (environment_build(&self->environment, self->level, usable) &&
        lightmap_lay_out(&self->environment, self->preset->light_step, self->preset->light_budget,
                         &self->map) &&
        lightmap_bake(&self->environment, &self->map, &self->workers)) {
        choose_shipped_textures(self);
        job_share(&self->workers, dress, self, TASK_COUNT);
    }
}

prepared_level *prepared_level_start(const pogo_level *level, render_quality quality,
                                     pogo_error *error) {
    prepared_level *self = calloc(1, sizeof *self);
    if (self) {
        self->level = level;
        self->preset = preset_of(quality);
    }
    if (!self || !job_start(&self->workers, prepare, self)) {
        free(self);
        error_set(error, "out of memory");
        return NULL;
    }
    return self;
}

bool prepared_level_finish(prepared_level *self, pogo_error *error) {
    job_join(&self->workers, false);
    self->joined = true;
    for (int i = 0; i < COUNT_OF(self->faults); i++) {
        if (self->faults[i].message[0]) {
            return error_set(error, "%s", self->faults[i].message);
        }
    }
    return self->built ||
           error_at(error, self->level->path, 0, "there is not enough memory to draw this level");
}

void prepared_level_free(prepared_level *self) {
    if (!self) {
        return;
    }
    if (!self->joined) {
        job_join(&self->workers, true);
    }
    environment_free(&self->environment);
    lightmap_free(&self->map);
    planting_free(&self->plants);
    for (int i = 0; i < MATERIAL_LIMIT; i++) {
        image_free(&self->materials[i]);
    }
    image_free(&self->sprite_sheet);
    free(self);
}

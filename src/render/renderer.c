#include "render/renderer.h"

#include <stdlib.h>
#include <string.h>

#include "render/passes/actors.h"
#include "render/passes/live_shadows.h"
#include "render/passes/overlays.h"
#include "render/passes/scenery.h"
#include "render/passes/sky.h"
#include "render/passes/world.h"
#include "render/target.h"

enum { MAX_DEBUG_LINES = 1 << 18 };

// clang-format off
static const render_preset presets[RENDER_QUALITY_COUNT] = {
    //                 samples trilinear anisotropy shadow_map light_step light_budget growth detail_range motes
    [RENDER_LOW]    = {0,      false,    1,         0,         0.25,      400000,      0.8,   24,          40},
    [RENDER_MEDIUM] = {4,      true,     1,         0,         0.25,      600000,      1.5,   40,          80},
    [RENDER_HIGH]   = {4,      true,     8,         2048,      1 / 6.0,   1200000,     2.2,   60,          120},
};
// clang-format on

typedef struct {
    v3 from, to;
    uint32_t colour;
} debug_line;

struct renderer {
    render_preset preset;
    GLuint world_program, scenery_program;
    stage stage; // its level is NULL when none is set
    level_landmarks landmarks;
    world_pass world;
    scenery_pass scenery;
    actor_pass actors;
    sprite_pass sprites;
    sky_pass sky;
    live_shadows shadows;
    render_target multisampled;
    debug_line *lines;
    int line_count;
};

static bool draws_in_software(void) {
    const char *name = (const char *)glGetString(GL_RENDERER);
    return name &&
           (strstr(name, "llvmpipe") || strstr(name, "softpipe") || strstr(name, "Software"));
}

render_quality render_suggested_quality(void) {
    return draws_in_software() ? RENDER_LOW : RENDER_HIGH;
}

static void drop_level(renderer *self) {
    world_free(&self->world);
    scenery_free(&self->scenery);
    stage_free(&self->stage);
}

static bool apply_quality(renderer *self, render_quality quality, pogo_error *error) {
    GLuint program = gpu_program("world", "world",
                                 presets[quality].shadow_map ? "#define LIVE_SHADOWS" : "", error);
    if (!program) {
        return false;
    }
    glDeleteProgram(self->world_program);
    self->world_program = program;
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "lightmap"), 1);
    glUniform1i(glGetUniformLocation(program, "shadow_map"), 2);
    self->preset = presets[quality];
    render_target_free(&self->multisampled);
    live_shadows_free(&self->shadows);
    if (self->preset.shadow_map) {
        live_shadows_create(&self->shadows, self->preset.shadow_map);
    }
    return true;
}

renderer *renderer_create(render_quality quality, pogo_error *error) {
    // cglm's matrices may need more alignment than calloc gives.
    renderer *self = aligned_alloc(_Alignof(renderer), sizeof *self);
    if (!self) {
        error_set(error, "out of memory");
        return NULL;
    }
    memset(self, 0, sizeof *self);
    self->scenery_program = gpu_program("scenery", "scenery", "", error);
    if (!self->scenery_program || !apply_quality(self, quality, error) ||
        !actors_create(&self->actors, error) || !sprites_create(&self->sprites, error) ||
        !(sky_build(&self->sky, theme_of(LOOK_GARDEN), 0) || error_set(error, "out of memory"))) {
        renderer_free(self);
        return NULL;
    }
    return self;
}

void renderer_free(renderer *self) {
    if (self) {
        drop_level(self);
        actors_free(&self->actors);
        sprites_free(&self->sprites);
        gpu_buffer_free(&self->sky.buffer);
        live_shadows_free(&self->shadows);
        render_target_free(&self->multisampled);
        glDeleteProgram(self->world_program);
        glDeleteProgram(self->scenery_program);
        free(self->lines);
        free(self);
    }
}

bool renderer_set_level(renderer *self, const pogo_level *level, pogo_error *error) {
    const render_preset *preset = &self->preset;
    stage *s = &self->stage;
    drop_level(self);
    bool usable[LEVEL_MAX_TEXTURES] = {0};
    world_load_own_textures(&self->world, level, preset, usable);
    lightmap map = {0};
    bool built = stage_build(s, level, usable) &&
                 lightmap_lay_out(s, preset->light_step, preset->light_budget, &map) &&
                 lightmap_bake(s, &map) && scenery_build(&self->scenery, s, &map, preset);
    if (built) {
        landmarks_find(s, &self->landmarks);
        built = actors_set_stage(&self->actors, s, &self->landmarks) &&
                sky_build(&self->sky, s->theme, level->start_yaw);
    }
    built = built
                ? world_build(&self->world, s, &map, preset, error)
                : error_at(error, level->path, 0, "there is not enough memory to draw this level");
    free(map.texels);
    if (!built) {
        drop_level(self);
    }
    return built;
}

bool renderer_set_quality(renderer *self, render_quality quality, pogo_error *error) {
    const pogo_level *level = self->stage.level;
    return apply_quality(self, quality, error) &&
           (!level || renderer_set_level(self, level, error));
}

void renderer_debug_line(renderer *self, v3 from, v3 to, uint32_t colour) {
    if (self->line_count < MAX_DEBUG_LINES && v3_is_finite(from) && v3_is_finite(to)) {
        (void)ARRAY_PUSH(self->lines, self->line_count, ((debug_line){from, to, colour}));
    }
}

static void use_program(GLuint program, const theme *t, const viewpoint *view) {
    glUseProgram(program);
    gpu_set_matrix(program, "view_projection", view->view_projection[0]);
    gpu_set_vector(program, "fog", rgb(t->fog));
    gpu_set_number(program, "fog_distance", t->fog_distance);
}

static void cast_live_shadows(renderer *self, const viewpoint *view, const scene_frame *frame) {
    const theme *t = self->stage.theme;
    const viewpoint *sun = &self->shadows.from_sun;
    live_shadows_begin(&self->shadows, view, t->sun_direction);
    actors_draw_solid(&self->actors, sun, frame, true);
    // A mover's far side goes in the map, so that its lit side cannot shade itself.
    use_program(self->scenery_program, t, sun);
    gpu_set_number(self->scenery_program, "range", 1e9);
    glCullFace(GL_FRONT);
    world_draw_movers(&self->world, self->scenery_program, frame);
    glCullFace(GL_BACK);
    glUseProgram(self->world_program);
    gpu_set_matrix(self->world_program, "sun_projection", sun->view_projection[0]);
    gpu_set_vector(self->world_program, "sun", t->sun);
    glActiveTexture(GL_TEXTURE2);
    glBindTexture(GL_TEXTURE_2D, self->shadows.depth);
    glActiveTexture(GL_TEXTURE0);
}

static void draw_debug_lines(renderer *self, const viewpoint *view) {
    sprites_begin(&self->sprites, view);
    for (int hidden = 1; hidden >= 0; hidden--) {
        glDepthFunc(hidden ? GL_GREATER : GL_LEQUAL);
        for (int i = 0; i < self->line_count; i++) {
            const debug_line *line = &self->lines[i];
            rgba8 colour = rgba8_from(line->colour);
            // Drawn a little nearer, so that one which lies on a face shows whole.
            sprites_line(&self->sprites, v3_lerp(line->from, view->eye, 0.004),
                         v3_lerp(line->to, view->eye, 0.004), 2,
                         ink(rgba8_colour(colour), colour.a / 255.0 * (hidden ? 0.2 : 1)));
        }
        sprites_flush(&self->sprites);
    }
    sprites_end(&self->sprites);
    self->line_count = 0;
}

// Solid things go from the cheapest pixels to the dearest, so that hidden ones cost least.
static void draw_picture(renderer *self, const viewpoint *view, const scene_frame *frame) {
    const theme *t = self->sky.theme;
    v3 fog = rgb(t->fog);
    glClearColor((float)fog.x, (float)fog.y, (float)fog.z, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    use_program(self->scenery_program, t, view);
    if (frame) {
        scenery_draw(&self->scenery, self->scenery_program, t, view, frame);
        actors_draw_solid(&self->actors, view, frame, false);
        use_program(self->world_program, t, view);
        world_draw(&self->world, self->world_program, view, frame);
    }
    sky_draw(&self->sky, self->scenery_program, &self->sprites, view);
    if (frame) {
        sprites_begin(&self->sprites, view);
        overlays_draw_marks(&self->sprites, &self->stage, &self->landmarks, frame);
        sprites_end(&self->sprites);
        actors_draw_translucent(&self->actors, view, frame);
        sprites_begin(&self->sprites, view);
        overlays_draw_air(&self->sprites, &self->stage, &self->landmarks, frame,
                          self->preset.motes);
        sprites_end(&self->sprites);
    }
    draw_debug_lines(self, view);
}

// Returns 0 when the preset has no multisampling, or the driver cannot give it at this size.
static GLuint multisampled_framebuffer(renderer *self, int width, int height) {
    render_target *target = &self->multisampled;
    if (self->preset.samples && (target->width != width || target->height != height)) {
        render_target_free(target);
        render_target_create(target, width, height, self->preset.samples, NULL);
    }
    return target->framebuffer;
}

void renderer_draw(renderer *self, const scene_frame *frame, const render_camera *camera, int width,
                   int height) {
    if (width <= 0 || height <= 0) {
        self->line_count = 0;
        return;
    }
    frame = self->stage.level ? frame : NULL;
    viewpoint view;
    viewpoint_set(&view, camera, width, height);
    view.time = frame ? frame->time : 0;
    view.calm = frame && frame->calm;

    GLint destination = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &destination);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_CULL_FACE);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    if (frame && self->preset.shadow_map) {
        cast_live_shadows(self, &view, frame);
    }
    GLuint smooth = multisampled_framebuffer(self, width, height);
    glBindFramebuffer(GL_FRAMEBUFFER, smooth ? smooth : (GLuint)destination);
    glViewport(0, 0, width, height);
    draw_picture(self, &view, frame);
    if (smooth) {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)destination);
        glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT,
                          GL_NEAREST);
        glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)destination);
    }
}

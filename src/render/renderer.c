#include "render/renderer.h"

#include <stdlib.h>
#include <string.h>

#include "render/passes/actors.h"
#include "render/passes/fittings.h"
#include "render/passes/live_shadows.h"
#include "render/passes/overlays.h"
#include "render/passes/scenery.h"
#include "render/passes/sky.h"
#include "render/passes/world.h"
#include "render/prepared.h"
#include "render/programs.h"
#include "render/target.h"

enum { MAX_DEBUG_LINES = 1 << 18 };

typedef struct {
    v3 from, to;
    uint32_t colour;
} debug_line;

struct renderer {
    const render_preset *preset; // NULL until a level has been set
    level_programs programs;
    environment environment;
    level_landmarks landmarks;
    world_pass world;
    scenery_pass scenery;
    actor_pass actors;
    fitting_pass fittings;
    sprite_pass sprites;
    sky_pass sky;
    live_shadows shadows;
    occlusion hidden;
    render_target multisampled, resolved;
    debug_line *lines;
    int line_count;
};

render_quality render_suggested_quality(void) {
    return gpu_is_software() ? RENDER_LOW : RENDER_HIGH;
}

static void drop_level(renderer *self) {
    world_free(&self->world);
    scenery_free(&self->scenery);
    fittings_free(&self->fittings);
    sky_free(&self->sky);
    environment_free(&self->environment);
}

static void apply_preset(renderer *self, const render_preset *preset) {
    if (preset == self->preset) {
        return;
    }
    self->preset = preset;
    render_target_free(&self->multisampled);
    render_target_free(&self->resolved);
    live_shadows_free(&self->shadows);
    if (preset->shadow_map) {
        live_shadows_create(&self->shadows, preset->shadow_map);
    }
}

renderer *renderer_create(pogo_error *error) {
    // cglm's matrices may need more alignment than calloc gives.
    renderer *self = os_allocate_aligned(_Alignof(renderer), sizeof *self);
    if (!self) {
        error_set(error, "out of memory");
        return NULL;
    }
    if (!actors_create(&self->actors, error) || !sprites_create(&self->sprites, error)) {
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
        live_shadows_free(&self->shadows);
        render_target_free(&self->multisampled);
        render_target_free(&self->resolved);
        programs_free(&self->programs);
        free(self->lines);
        os_free_aligned(self);
    }
}

// Each part is freed as soon as OpenGL has its copy, the largest first, to keep the peak down.
static bool take_in(renderer *self, prepared_level *from) {
    const environment *s = &self->environment;
    self->environment = from->environment;
    from->environment = (environment){0};
    landmarks_find(s, &self->landmarks);
    bool built = scenery_build(&self->scenery, &from->plants, self->preset);
    sprites_set_sheet(&self->sprites, &from->sprite_sheet);
    return built &&
           fittings_build(&self->fittings, s, from->materials, self->preset->detail_range) &&
           world_build(&self->world, s, &from->map, from->materials, self->preset->filter) &&
           actors_set_environment(&self->actors, s, &self->landmarks, self->preset->detail_range) &&
           sky_build(&self->sky, s->theme, s->level->start_yaw);
}

bool renderer_set_level(renderer *self, prepared_level *prepared, pogo_error *error) {
    drop_level(self);
    if (prepared) {
        apply_preset(self, prepared->preset);
    }
    bool set = prepared && programs_build(&self->programs, self->preset, prepared->level, error) &&
               prepared_level_finish(prepared, error) &&
               (take_in(self, prepared) || error_set(error, "out of memory"));
    prepared_level_free(prepared);
    if (!set) {
        drop_level(self);
    }
    return set;
}

void renderer_debug_line(renderer *self, v3 from, v3 to, uint32_t colour) {
    if (self->line_count < MAX_DEBUG_LINES && v3_is_finite(from) && v3_is_finite(to)) {
        (void)ARRAY_PUSH(self->lines, self->line_count, ((debug_line){from, to, colour}));
    }
}

render_backdrop renderer_backdrop(const renderer *self, double time) {
    const theme *t = self->environment.theme;
    return t ? (render_backdrop){t->sea.texture, self->environment.sea_level,
                                 t->weather.lightning && weather_flash(time) > 0}
             : (render_backdrop){.sea = ""};
}

static void use_program(GLuint program, const theme *t, const viewpoint *view) {
    glUseProgram(program);
    gpu_set_matrix(program, "view_projection", view->view_projection[0]);
    gpu_set_vector(program, "fog", rgb(t->light.fog));
    gpu_set_number(program, "fog_distance", t->light.fog_distance);
    moving_lamps_apply(&view->lamps, program);
}

static void cast_live_shadows(renderer *self, const viewpoint *view, const scene_frame *frame) {
    const theme *t = self->environment.theme;
    const viewpoint *sun = &self->shadows.from_sun;
    live_shadows_begin(&self->shadows, view, t->light.sun_direction);
    actors_draw_solid(&self->actors, sun, frame, true);
    fittings_draw(&self->fittings, &self->actors.models, frame);
    // A mover's far side goes in the map, so that its lit side cannot shade itself.
    use_program(self->programs.plain, t, sun);
    glCullFace(GL_FRONT);
    world_draw_movers(&self->world, self->programs.plain, sun, frame);
    glCullFace(GL_BACK);
    const GLuint shaded[] = {self->programs.world, self->programs.cut_world,
                             self->programs.machine};
    for (int i = 0; i < COUNT_OF(shaded) && shaded[i]; i++) {
        GLuint program = shaded[i];
        glUseProgram(program);
        gpu_set_matrix(program, "sun_projection", sun->view_projection[0]);
        gpu_set_vector(program, "sun", t->light.sun);
    }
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

// Confines drawing to where a plane, or with NULL the sky, shows. False when it is all hidden.
static bool confine_to_opening(const viewpoint *view, const plane *of) {
    double part[4] = {0, 0, 1, 1};
    if (!occlusion_opening(view->hidden, view, of, part)) {
        return false;
    }
    double width = 2 * view->half_width / view->pixel, height = 2 * view->half_height / view->pixel;
    glEnable(GL_SCISSOR_TEST);
    glScissor((GLint)(part[0] * width), (GLint)(part[1] * height),
              (GLsizei)((part[2] - part[0]) * width + 2),
              (GLsizei)((part[3] - part[1]) * height + 2));
    return true;
}

static void draw_scenery(renderer *self, scenery_layer layer, const viewpoint *view,
                         const scene_frame *frame) {
    const theme *t = self->environment.theme;
    use_program(self->programs.cut_scenery, t, view);
    cutaway_apply(&view->cut, self->programs.cut_scenery);
    scenery_draw(&self->scenery, layer, true, self->programs.cut_scenery, t, view, frame);
    use_program(self->programs.scenery, t, view);
    scenery_draw(&self->scenery, layer, false, self->programs.scenery, t, view, frame);
}

static void draw_solids(renderer *self, const viewpoint *view, const scene_frame *frame) {
    const theme *t = self->environment.theme;
    scenery_look(&self->scenery, &self->environment, &self->world.machines, view, frame);
    draw_scenery(self, LAYER_FOREGROUND, view, frame);
    const GLuint programs[WORLD_LAYER_COUNT] = {
        [WORLD_CLEAR] = self->preset->thrifty ? self->programs.plain : self->programs.world,
        [WORLD_FOGGY] = self->programs.world,
        [WORLD_CUT_SOLID] = self->programs.cut_world,
        [WORLD_CUT_ILLUSION] = self->programs.cut_world,
        [WORLD_MACHINE] = self->programs.machine,
        [WORLD_CUT_MACHINE] = self->programs.machine,
    };
    for (int layer = 0; layer < WORLD_SHIMMER && programs[layer]; layer++) {
        use_program(programs[layer], t, view);
        world_draw(&self->world, (world_layer)layer, programs[layer], view, frame);
    }
    // The world is few triangles and many pixels, and the rest is the other way round. After a
    // flush, software GL fills the one on its other threads while this one sets up the other.
    glFlush();
    draw_scenery(self, LAYER_BACKGROUND, view, frame);
    draw_scenery(self, LAYER_SMALL, view, frame);
    if (confine_to_opening(view, &(plane){V3_UP, self->environment.sea_level})) {
        glUseProgram(self->programs.world);
        world_draw_sea(&self->world, self->programs.world, view);
    }
    glDisable(GL_SCISSOR_TEST);
    glFlush();
    actors_draw_solid(&self->actors, view, frame, false);
    fittings_draw(&self->fittings, &self->actors.models, frame);
}

static void draw_picture(renderer *self, const viewpoint *view, const scene_frame *frame) {
    const theme *t = self->environment.theme;
    v3 fog = rgb(t->light.fog);
    glClearColor((float)fog.x, (float)fog.y, (float)fog.z, 1);
    // Depth and stencil share their bytes, and clearing both is quicker than clearing one.
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    draw_solids(self, view, frame);
    if (confine_to_opening(view, NULL)) {
        sky_draw(&self->sky, self->programs.scenery, &self->sprites, view);
    }
    glDisable(GL_SCISSOR_TEST);
    if (self->programs.machine) {
        glUseProgram(self->programs.machine);
        world_draw_shimmer(&self->world, self->programs.machine, view, frame);
    }
    sprites_begin(&self->sprites, view);
    overlays_draw_marks(&self->sprites, &self->environment, frame);
    overlays_draw_pads(&self->sprites, self->environment.level, &self->landmarks, frame);
    sprites_end(&self->sprites);
    actors_draw_translucent(&self->actors, view, frame);
    sprites_begin(&self->sprites, view);
    overlays_draw_wind(&self->sprites, &self->environment, frame);
    overlays_draw_air(&self->sprites, &self->environment, &self->landmarks, frame,
                      self->preset->motes);
    sprites_end(&self->sprites);
    draw_debug_lines(self, view);
}

// False when the preset has no multisampling, or the driver cannot give it at this size.
static bool prepare_multisampling(renderer *self, int width, int height) {
    if (self->preset->samples &&
        (self->resolved.width != width || self->resolved.height != height)) {
        render_target_free(&self->multisampled);
        render_target_free(&self->resolved);
        if (render_target_create(&self->resolved, width, height, 0, NULL)) {
            render_target_create(&self->multisampled, width, height, self->preset->samples, NULL);
        }
    }
    return self->multisampled.framebuffer != 0;
}

void renderer_draw(renderer *self, const scene_frame *frame, const render_camera *camera, int width,
                   int height) {
    if (width <= 0 || height <= 0) {
        self->line_count = 0;
        return;
    }
    viewpoint view;
    viewpoint_set(&view, camera, width, height);
    view.time = frame->time;
    view.calm = frame->calm;
    view.hidden = &self->hidden;
    view.cut = cutaway_for(frame, view.eye);
    view.lamps = moving_lamps_pick(&self->environment, frame, view.eye);
    world_look(&self->world, &self->hidden, &view, frame);

    GLint destination = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &destination);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_CULL_FACE);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    if (self->preset->shadow_map) {
        cast_live_shadows(self, &view, frame);
    }
    bool smooth = prepare_multisampling(self, width, height);
    glBindFramebuffer(GL_FRAMEBUFFER,
                      smooth ? self->multisampled.framebuffer : (GLuint)destination);
    glViewport(0, 0, width, height);
    draw_picture(self, &view, frame);
    if (smooth) {
        // OpenGL 3.3 resolves samples only into the very same format, which a window's may not be.
        render_target_copy(&self->multisampled, self->resolved.framebuffer);
        render_target_copy(&self->resolved, (GLuint)destination);
    }
}

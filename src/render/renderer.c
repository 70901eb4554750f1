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

enum { MAX_DEBUG_LINES = 1 << 18, NOT_REHEARSED = -1 };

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
    GLint rehearsed_in; // the framebuffer, or NOT_REHEARSED
    debug_line *lines;
    int line_count;
};

render_quality render_suggested_quality(void) {
    return gpu_is_software() ? RENDER_LOW : RENDER_HIGH;
}

static void drop_level(renderer *self) {
    self->rehearsed_in = NOT_REHEARSED;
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
    actors_create(&self->actors, &self->programs);
    if (!sprites_create(&self->sprites, error)) {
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
           world_build(&self->world, s, &from->map, from->materials, self->preset) &&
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

static void give_view(GLuint program, const theme *t, const viewpoint *view) {
    glUseProgram(program);
    gpu_set_matrix(program, "view_projection", view->view_projection[0]);
    gpu_set_vector(program, "fog", rgb(t->light.fog));
    gpu_set_number(program, "fog_distance", t->light.fog_distance);
    moving_lamps_apply(&view->lamps, view->eye, program);
}

// See rehearse().
static void rehearse_shadows(renderer *self) {
    world_rehearse(&self->world,
                   &(level_programs){.ids[PROGRAM_CLEAR] = self->programs.ids[PROGRAM_CLEAR]});
    models_rehearse(&self->actors.models);
    glClear(GL_DEPTH_BUFFER_BIT);
}

static void cast_live_shadows(renderer *self, const viewpoint *view, const scene_frame *frame) {
    const theme *t = self->environment.theme;
    const viewpoint *sun = &self->shadows.from_sun;
    const GLuint *programs = self->programs.ids;
    live_shadows_begin(&self->shadows, view, t->light.sun_direction);
    if (self->rehearsed_in == NOT_REHEARSED) {
        rehearse_shadows(self);
    }
    actors_draw_solid(&self->actors, sun, frame, true);
    fittings_draw(&self->fittings, &self->actors.models, frame);
    // A mover's far side goes in the map, so that its lit side cannot shade itself.
    give_view(programs[PROGRAM_CLEAR], t, sun);
    glCullFace(GL_FRONT);
    world_draw_movers(&self->world, programs[PROGRAM_CLEAR], sun, frame);
    glCullFace(GL_BACK);
    for (int i = PROGRAM_FOGGY; i < PROGRAM_SCENERY; i++) {
        if (programs[i]) {
            glUseProgram(programs[i]);
            gpu_set_matrix(programs[i], "sun_projection", sun->view_projection[0]);
            gpu_set_vector(programs[i], "sun", t->light.sun);
        }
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
    GLuint cut = self->programs.ids[PROGRAM_CUT_SCENERY],
           whole = self->programs.ids[PROGRAM_SCENERY];
    glUseProgram(cut);
    cutaway_apply(&view->cut, cut);
    scenery_draw(&self->scenery, layer, true, cut, t, view, frame);
    glUseProgram(whole);
    scenery_draw(&self->scenery, layer, false, whole, t, view, frame);
}

static void draw_solids(renderer *self, const viewpoint *view, const scene_frame *frame) {
    const theme *t = self->environment.theme;
    for (int i = 0; i <= PROGRAM_CUT_SCENERY; i++) {
        if (self->programs.ids[i]) {
            give_view(self->programs.ids[i], t, view);
        }
    }
    scenery_look(&self->scenery, &self->environment, &self->world.machines, view, frame);
    draw_scenery(self, LAYER_FOREGROUND, view, frame);
    world_draw(&self->world, &self->programs, view, frame);
    // The world is few triangles and many pixels, and the rest is the other way round. After a
    // flush, software GL fills the one on its other threads while this one sets up the other.
    glFlush();
    draw_scenery(self, LAYER_BACKGROUND, view, frame);
    draw_scenery(self, LAYER_SMALL, view, frame);
    if (confine_to_opening(view, &(plane){V3_UP, self->environment.sea_level})) {
        world_draw_sea(&self->world, &self->programs, view);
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
        sky_draw(&self->sky, self->programs.ids[PROGRAM_SCENERY], &self->sprites, view);
    }
    glDisable(GL_SCISSOR_TEST);
    world_draw_shimmer(&self->world, &self->programs, view, frame);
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

// A driver builds a program's code at its first use, and again for each way of blending or testing
// depth. So that this stalls no later picture, a level's first draws in every such way, and then
// clears what that drew.
static void rehearse(renderer *self, const viewpoint *view) {
    level_programs used = self->programs;
    used.ids[PROGRAM_CLEAR] *= self->preset->thrifty;
    world_rehearse(&self->world, &used);
    for (int i = PROGRAM_SCENERY; i <= PROGRAM_CUT_SCENERY; i++) {
        glUseProgram(self->programs.ids[i]);
        packed_mesh_draw(&self->sky.mesh, 0, self->programs.ids[i], &POSE_FIXED);
    }
    sky_draw(&self->sky, self->programs.ids[PROGRAM_SCENERY], &self->sprites, view);
    models_rehearse(&self->actors.models);
    sprites_rehearse(&self->sprites, view);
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
    GLint target = smooth ? (GLint)self->multisampled.framebuffer : destination;
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)target);
    glViewport(0, 0, width, height);
    if (self->rehearsed_in != target) {
        self->rehearsed_in = target;
        rehearse(self, &view);
    }
    draw_picture(self, &view, frame);
    if (smooth) {
        // OpenGL 3.3 resolves samples only into the very same format, which a window's may not be.
        render_target_copy(&self->multisampled, self->resolved.framebuffer);
        render_target_copy(&self->resolved, (GLuint)destination);
    }
}

// Draws levels with OpenGL 3.3 core. Every call needs the context that was current at creation,
// with glad already loaded (gladLoadGL). The window needs a depth buffer, and neither sRGB nor
// multisampling: the presets that smooth edges do so in a buffer of their own.
#ifndef RENDER_RENDERER_H
#define RENDER_RENDERER_H

#include "core/error.h"
#include "view/scene/frame.h"

typedef struct renderer renderer;

typedef enum { RENDER_LOW, RENDER_MEDIUM, RENDER_HIGH, RENDER_QUALITY_COUNT } render_quality;

#define RENDER_NEAR_PLANE 0.1

typedef struct {
    v3 eye;
    double yaw, pitch;
    double field_of_view; // vertical, in degrees
} render_camera;

// Low where OpenGL is drawn in software, and high otherwise.
render_quality render_suggested_quality(void);

// A level on its way to being drawn: its geometry, light and textures are worked out on another
// thread. That needs no context, so it can begin before there is a window.
typedef struct prepared_level prepared_level;

// The level must last for as long as this does. Returns NULL on failure.
prepared_level *prepared_level_start(const pogo_level *level, render_quality quality,
                                     pogo_error *error);

// For one that is not wanted after all. Accepts NULL.
void prepared_level_free(prepared_level *self);

// Returns NULL on failure, such as a missing shader.
renderer *renderer_create(pogo_error *error);

// Accepts NULL.
void renderer_free(renderer *self);

// Waits for the preparation, takes it in and frees it; a restart need not repeat this. Its level
// must last until another is set or the renderer is freed. On failure, as when `prepared` is NULL,
// no level is set.
bool renderer_set_level(renderer *self, prepared_level *prepared, pogo_error *error);

// Fills the bound framebuffer, whose size is in pixels. A level must be set, and `frame` is of it.
void renderer_draw(renderer *self, const scene_frame *frame, const render_camera *camera, int width,
                   int height);

// Queues a line for the next renderer_draw. It shows faintly through solids. `colour` is
// 0xRRGGBBAA.
void renderer_debug_line(renderer *self, v3 from, v3 to, uint32_t colour);

// What is drawn about the level but is no part of it, for the sounds that go with it.
typedef struct {
    const char *sea; // its texture; "" with no level
    double sea_level;
    bool lightning; // it is striking, even where reduced motion hides the flash
} render_backdrop;

// `time` is that of a scene_frame.
render_backdrop renderer_backdrop(const renderer *self, double time);

// Where a point appears, in pixels from the top left. False when it is behind the camera.
bool render_project(const render_camera *camera, int width, int height, v3 point, double *x,
                    double *y);

// Saves what has been drawn, canvas included, as a PNG file. Call it before swapping buffers.
bool render_screenshot(const char *path, int width, int height, pogo_error *error);

#endif

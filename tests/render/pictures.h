// One camera, and the colours that it sees, for the tests that read pixels back.
#ifndef TESTS_PICTURES_H
#define TESTS_PICTURES_H

#include "gl_context.h"
#include "render/colour.h"
#include "render/renderer.h"
#include "stone_arena.h"
#include "view/scene/scene.h"

enum { WIDTH = 320, HEIGHT = 180 };

static const render_camera behind = {.eye = {-5, 0, 3}, .pitch = -20, .field_of_view = 60};

// From the top left.
static inline v3 pixel_at(double x, double y) {
    rgba8 pixel = {0};
    glReadPixels((int)x, HEIGHT - 1 - (int)y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
    return rgba8_colour(pixel);
}

static inline v3 colour_of(v3 point) {
    double x = 0, y = 0;
    require(render_project(&behind, WIDTH, HEIGHT, point, &x, &y), "it is behind the camera");
    return pixel_at(x, y);
}

static inline renderer *open_renderer(const pogo_level *level, render_quality quality) {
    pogo_error error = {0};
    renderer *r = renderer_create(&error);
    require(r && renderer_set_level(r, prepared_level_start(level, quality, &error), &error),
            error.message);
    return r;
}

static inline bool is_orange(v3 colour) {
    return colour.x > 0.6 && colour.y < 0.8 * colour.x && colour.z < 0.5 * colour.x;
}

#endif

// Blended pictures from the sprite sheet, queued and then drawn in the order given.
#ifndef RENDER_PASSES_SPRITES_H
#define RENDER_PASSES_SPRITES_H

#include "render/passes/textures.h"
#include "render/passes/viewpoint.h"
#include "render/sprite_sheet.h"

enum { SPRITE_MAX_VERTICES = 8192 };

typedef struct {
    float position[3], u, v;
    rgba8 colour;
} sprite_vertex;

typedef struct {
    GLuint program;
    gpu_buffer buffer;
    GLuint sheet;
    const viewpoint *view;
    sprite_vertex vertices[SPRITE_MAX_VERTICES];
    uint32_t indices[3 * SPRITE_MAX_VERTICES];
    int vertex_count, index_count;
} sprite_pass;

// Takes a zeroed pass. Free it even on failure.
bool sprites_create(sprite_pass *self, pogo_error *error);
void sprites_free(sprite_pass *self);

// Frees the image.
void sprites_set_sheet(sprite_pass *self, image *sheet);

// Between these two, no other pass may draw. Beginning turns blending on and depth writes off, and
// ending puts them back.
void sprites_begin(sprite_pass *self, const viewpoint *view);
void sprites_end(sprite_pass *self);

// Draws with the test of depth and without.
void sprites_rehearse(sprite_pass *self, const viewpoint *view);

// Draws what is queued, ahead of a change of state.
void sprites_flush(sprite_pass *self);

// Ink covers what is behind it, and light adds to it.
static inline rgba8 ink(v3 colour, double opacity) {
    return rgba8_pack(v3_scale(colour, opacity), opacity);
}
static inline rgba8 light_ink(v3 colour, double strength) {
    return rgba8_pack(v3_scale(colour, strength), 0);
}

// A convex polygon. `places` are in the picture, from -1 to 1 with y upward.
void sprites_polygon(sprite_pass *self, sprite_picture picture, const v3 *points, const v3 *places,
                     int count, rgba8 colour);

// The picture spans centre +- right +- up.
void sprites_card(sprite_pass *self, sprite_picture picture, v3 centre, v3 right, v3 up,
                  rgba8 colour);

// Faces the eye, turned by `angle`. Nothing is queued when it is out of view.
void sprites_billboard(sprite_pass *self, sprite_picture picture, v3 centre, double radius,
                       double angle, rgba8 colour);

// A quad that shows the picture's diameter from its first corner to its second.
void sprites_strip(sprite_pass *self, sprite_picture picture, const v3 points[4], rgba8 colour);

// A soft-edged band that lies flat, from angle 0 through `sweep` degrees.
void sprites_ring(sprite_pass *self, v3 centre, v3 normal, double radius, double width,
                  double sweep, rgba8 colour);

// A whole one, with a dark rim that keeps it clear on any floor.
void sprites_rimmed_ring(sprite_pass *self, v3 centre, v3 normal, double radius, double width,
                         v3 colour, double opacity);

// Of a constant width on screen.
void sprites_line(sprite_pass *self, v3 from, v3 to, double pixels, rgba8 colour);

#endif

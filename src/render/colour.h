// Colours as vectors of red, green and blue, where 1 is full. Light is added and multiplied in the
// screen's own gamma: that is cheap, and the palette is chosen to look right that way.
#ifndef RENDER_COLOUR_H
#define RENDER_COLOUR_H

#include <stdint.h>

#include "core/vec.h"

#define WHITE V3(1, 1, 1)

// Baked light is stored divided by this, so that it can be brighter than white.
#define OVERBRIGHT 2.0

// In the order of a vertex attribute.
typedef struct {
    uint8_t r, g, b, a;
} rgba8;

// From 0xRRGGBBAA.
static inline rgba8 rgba8_from(uint32_t colour) {
    return (rgba8){(uint8_t)(colour >> 24), (uint8_t)(colour >> 16), (uint8_t)(colour >> 8),
                   (uint8_t)colour};
}

static inline uint8_t unit_to_byte(double value) {
    return (uint8_t)(clamp(value, 0, 1) * 255 + 0.5);
}

static inline rgba8 rgba8_pack(v3 colour, double alpha) {
    return (rgba8){unit_to_byte(colour.x), unit_to_byte(colour.y), unit_to_byte(colour.z),
                   unit_to_byte(alpha)};
}

static inline v3 rgba8_colour(rgba8 packed) {
    return v3_scale(V3(packed.r, packed.g, packed.b), 1 / 255.0);
}

// From 0xRRGGBB.
static inline v3 rgb(uint32_t colour) {
    return rgba8_colour(rgba8_from(colour << 8));
}

static inline uint32_t rgb_pack(v3 colour) {
    rgba8 bytes = rgba8_pack(colour, 0);
    return (uint32_t)bytes.r << 16 | (uint32_t)bytes.g << 8 | bytes.b;
}

static inline double brightness(v3 colour) {
    return 0.3 * colour.x + 0.59 * colour.y + 0.11 * colour.z;
}

static inline v3 tinted(v3 a, v3 b) {
    return V3(a.x * b.x, a.y * b.y, a.z * b.z);
}

// Rises smoothly from 0 at `from` to 1 at `to`.
static inline double smooth_step(double from, double to, double value) {
    double t = clamp((value - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}

#endif

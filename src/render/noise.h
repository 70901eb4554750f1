// Repeatable randomness for art: the same arguments always give the same value.
#ifndef RENDER_NOISE_H
#define RENDER_NOISE_H

#include "render/colour.h"

// Uniform from 0 up to 1.
static inline double noise_at(int x, int y, int seed) {
    uint64_t bits = (uint32_t)x * 0x9E3779B97F4A7C15u + (uint32_t)y * 0xC2B2AE3D27D4EB4Fu +
                    (uint32_t)seed * 0xD6E8FEB86659FD93u + 1;
    bits = (bits ^ bits >> 32) * 0xD6E8FEB86659FD93u;
    bits = (bits ^ bits >> 32) * 0xD6E8FEB86659FD93u;
    return (double)(bits >> 40) * 0x1p-24;
}

// Smooth hills from 0 to 1, about one unit across, which repeat after `columns` and `rows`.
static inline double noise_tiled(double x, double y, int columns, int rows, int seed) {
    double cell_x = floor(x), cell_y = floor(y);
    int x0 = ((int)cell_x % columns + columns) % columns, x1 = x0 + 1 == columns ? 0 : x0 + 1;
    int y0 = ((int)cell_y % rows + rows) % rows, y1 = y0 + 1 == rows ? 0 : y0 + 1;
    double across = smooth_step(0, 1, x - cell_x), down = smooth_step(0, 1, y - cell_y);
    return lerp(lerp(noise_at(x0, y0, seed), noise_at(x1, y0, seed), across),
                lerp(noise_at(x0, y1, seed), noise_at(x1, y1, seed), across), down);
}

static inline double noise_smooth(double x, double y, int period, int seed) {
    return noise_tiled(x, y, period, period, seed);
}

#endif

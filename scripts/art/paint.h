// What the texture painters share. A texture spans 0 to 1 each way, with y downward, and everything
// here wraps round, so that it tiles.
#ifndef ART_PAINT_H
#define ART_PAINT_H

#include "core/angle.h"
#include "core/array.h"
#include "render/noise.h"

enum { TEXTURE_SIDE = 512 };

#define PIXEL (1.0 / TEXTURE_SIDE)

typedef struct {
    v3 pixels[TEXTURE_SIDE][TEXTURE_SIDE];
} picture;

typedef v3 pixel_painter(double x, double y);
typedef void detail_painter(picture *p);

// Cloudy noise from 0 to 1, with `count` blotches across at its coarsest.
double clouds(double x, double y, int count, int seed);

// 1 inside a shape and 0 outside, smoothed over a pixel. `inside` is the distance in from its edge.
double coverage(double inside);

// One stone of a pattern, as seen from a point.
typedef struct {
    double inside; // the distance from its nearest joint
    double x, y;   // from its middle
    int id;
} tile;

// Rows of blocks. Each row is shifted by `stagger` blocks, and joints wander by `jitter` blocks.
tile blocks(double x, double y, int columns, int rows, double stagger, double jitter,
            double corner);

// Rounded, uneven cells.
tile cells(double x, double y, int columns, int rows, double corner, int seed);

typedef struct {
    uint32_t dark, light, joint;
    double joint_width, bevel;
    double relief; // how strongly the bevel is lit from above
    double blotches;
} stonework;

// Paints any pattern as raised stones.
v3 paint_stones(tile (*pattern)(double x, double y), double x, double y, const stonework *style);

// Blends in a leaf shape, or with `round` an ellipse, along `angle`.
void stamp(picture *p, double x, double y, double length, double width, double angle, bool round,
           v3 colour, double opacity);

v3 colour_at(const picture *p, double x, double y);

v3 between(uint32_t from, uint32_t to, double t);
v3 with_grain(v3 colour, double along, double across, int board);

// A rivet at x = y = 0.
v3 with_stud(v3 colour, double x, double y, double radius, uint32_t metal);

// A shape of another colour, with a dark rim.
v3 inlay(v3 colour, uint32_t metal, double inside);

// X(name, details, which is NULL for none)
// clang-format off
#define TEXTURE_LIST(X) \
    X(grass, add_blades) X(moss, add_fronds) X(hedge, add_leaves) X(dirt, add_stones) \
    X(path, add_gravel) X(rock, NULL) X(water, NULL) X(lava, NULL) \
    X(wood, NULL) X(planks, NULL) X(door, NULL) X(bounce, NULL) \
    X(brick, NULL) X(stone, NULL) X(cobble, NULL) X(crypt_wall, NULL) \
    X(crypt_floor, NULL) X(crypt_trim, NULL) X(marble, NULL) X(ruin_wall, NULL) \
    X(ruin_floor, NULL) X(gold, NULL) X(metal, NULL) X(pedestal, NULL) \
    X(plate, NULL) \
    X(brass, NULL) X(copper, NULL) X(verdigris, NULL) X(iron, NULL) \
    X(grating, NULL) X(hazard, NULL) X(belt, NULL) X(gearwork, NULL) \
    X(enamel, NULL) X(furnace, NULL) X(coals, NULL) X(parquet, NULL) \
    X(tiles, NULL) X(panelling, NULL) X(slates, NULL) X(windows, NULL) \
    X(boards_red, NULL) X(boards_blue, NULL) X(boards_white, NULL) X(plaster, NULL) \
    X(thatch, NULL) X(leaves, add_fallen_leaves) X(bark, NULL) X(spots, NULL) \
    X(sand, NULL) X(snow, NULL) X(ice, NULL) X(sandstone, NULL) \
    X(basalt, NULL) X(mosaic, NULL) X(carpet, NULL) X(stained_glass, NULL) \
    X(bone_wall, NULL) X(lapis, NULL)
// clang-format on

#define X(name, details) pixel_painter paint_##name;
TEXTURE_LIST(X)
#undef X

pixel_painter paint_cloud_sea;
detail_painter add_blades, add_fronds, add_leaves, add_stones, add_gravel, add_billows,
    add_fallen_leaves;

// Paints on a blank sheet of SHEET_WIDTH by SHEET_HEIGHT pixels, each over `shrink`.
void paint_sprite_sheet(rgba8 *pixels, int shrink);

#endif

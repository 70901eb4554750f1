#include "paint.h"

static tile bricks(double x, double y) {
    return blocks(x, y, 6, 12, 0.5, 0.06, 0.01);
}

v3 paint_brick(double x, double y) {
    static const stonework style = {0xBE6248, 0xDC8860, 0xD8C0A0, 0.004, 0.008, 0.12, 0.035};
    return paint_stones(bricks, x, y, &style);
}

static tile ashlar(double x, double y) {
    return blocks(x, y, 4, 8, 0.5, 0.5, 0.016);
}

v3 paint_stone(double x, double y) {
    static const stonework style = {0xB4AA9E, 0xD4CAB6, 0x847A74, 0.003, 0.011, 0.13, 0.03};
    return paint_stones(ashlar, x, y, &style);
}

static tile cobbles(double x, double y) {
    return cells(x, y, 7, 8, 0.007, 31);
}

v3 paint_cobble(double x, double y) {
    static const stonework style = {0xB0A69C, 0xD6C8B0, 0x8A8068, 0.0035, 0.012, 0.08, 0.025};
    return paint_stones(cobbles, x, y, &style);
}

// Moss creeps out of the joints in places.
static v3 overgrow(v3 colour, double x, double y, double inside, uint32_t moss) {
    double reach = 0.09 * (clouds(x, y, 3, 32) - 0.56) + 0.03 * (clouds(x, y, 24, 33) - 0.5);
    return v3_lerp(colour, v3_scale(rgb(moss), 0.85 + 0.3 * clouds(x, y, 30, 34)),
                   0.8 * coverage(reach - inside));
}

static tile rough_blocks(double x, double y) {
    return blocks(x, y, 4, 6, 0.5, 0.55, 0.024);
}

v3 paint_crypt_wall(double x, double y) {
    static const stonework style = {0x868286, 0xAAA49E, 0x484452, 0.004, 0.014, 0.17, 0.04};
    return overgrow(paint_stones(rough_blocks, x, y, &style), x, y,
                    rough_blocks(x, y).inside + 0.004, 0x5E8462);
}

static tile flagstones(double x, double y) {
    return blocks(x, y, 4, 4, 0.5, 0.3, 0.022);
}

v3 paint_crypt_floor(double x, double y) {
    static const stonework style = {0x94908E, 0xB4AEA2, 0x56525E, 0.0035, 0.012, 0.09, 0.035};
    v3 colour = paint_stones(flagstones, x, y, &style);
    bool cracked = noise_at(flagstones(x, y).id, 0, 35) < 0.25;
    double crack =
        cells(x + 0.02 * clouds(x, y, 16, 36), y + 0.02 * clouds(x, y, 16, 37), 4, 4, 0.001, 38)
            .inside;
    return v3_lerp(colour, rgb(style.joint), cracked * 0.6 * coverage(0.001 - crack));
}

static tile metre_squares(double x, double y) {
    return blocks(x, y, 4, 4, 0, 0, 0.008);
}

v3 paint_crypt_trim(double x, double y) {
    static const stonework style = {0x5C587C, 0x6C668A, 0x38324C, 0.003, 0.012, 0.2, 0.03};
    tile t = metre_squares(x, y);
    double diamond = (fabs(t.x) + fabs(t.y)) / sqrt(2);
    return inlay(paint_stones(metre_squares, x, y, &style), 0xC8A45C,
                 greater(0.004 - fabs(diamond - 0.056), 0.018 - diamond));
}

static tile slabs(double x, double y) {
    return blocks(x, y, 2, 2, 0, 0, 0.008);
}

v3 paint_marble(double x, double y) {
    static const stonework style = {0xE2DAD6, 0xF0EAE0, 0xB0A4AC, 0.0018, 0.008, 0.06, 0.008};
    double vein = fabs(sin_degrees(360 * (x + 2 * y) + 600 * clouds(x, y, 3, 40 + slabs(x, y).id)));
    return v3_lerp(paint_stones(slabs, x, y, &style), rgb(0xB4A8C0),
                   0.3 * smooth_step(0.16, 0, vein) + 0.1 * smooth_step(0.7, 0, vein));
}

static tile great_blocks(double x, double y) {
    return blocks(x, y, 3, 4, 0.5, 0.4, 0.02);
}

v3 paint_ruin_wall(double x, double y) {
    static const stonework style = {0xC0AE9E, 0xDCCCB4, 0x80728A, 0.003, 0.014, 0.14, 0.035};
    return overgrow(paint_stones(great_blocks, x, y, &style), x, y, great_blocks(x, y).inside,
                    0x62A08C);
}

// Pale tiles, with a blue stud where four meet.
v3 paint_ruin_floor(double x, double y) {
    static const stonework style = {0xCEC0B0, 0xE6DAC4, 0x908496, 0.0025, 0.01, 0.07, 0.025};
    tile corner = slabs(x + 0.25, y + 0.25);
    double diamond = (fabs(corner.x) + fabs(corner.y)) / sqrt(2);
    v3 colour = overgrow(paint_stones(metre_squares, x, y, &style), x, y,
                         metre_squares(x, y).inside + 0.003, 0x6CAC94);
    return inlay(inlay(colour, 0x5890B8, 0.046 - diamond), 0xECC868, 0.016 - diamond);
}

v3 paint_pedestal(double x, double y) {
    static const stonework style = {0xDCD2C4, 0xE8E0D0, 0xA8946C, 0.002, 0.01, 0.1, 0.012};
    return inlay(paint_stones(metre_squares, x, y, &style), 0xE4B448,
                 0.005 - fabs(metre_squares(x, y).inside - 0.028));
}

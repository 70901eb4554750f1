// The ground of other seasons and other lands.
#include "paint.h"

v3 paint_leaves(double x, double y) {
    return between(0x8A5428, 0xA8702E, clouds(x, y, 5, 74));
}

void add_fallen_leaves(picture *p) {
    for (int i = 0; i < 1100; i++) {
        double x = noise_at(i, 0, 75), y = noise_at(i, 1, 75), angle = 360 * noise_at(i, 2, 75);
        double tone = 0.55 * noise_at(i, 3, 75) + 1.2 * (clouds(x, y, 4, 75) - 0.3);
        stamp(p, x, y + 0.004, 0.031, 0.016, angle, false, rgb(0x6A3418), 0.3);
        stamp(p, x, y, 0.03, 0.015, angle, false, between(0xC04E24, 0xF0B840, tone), 1);
    }
}

static tile furrows(double x, double y) {
    return cells(y, x, 3, 14, 0.003, 76);
}

v3 paint_bark(double x, double y) {
    static const stonework style = {0x70503A, 0x8E6A48, 0x44302A, 0.003, 0.014, 0.1, 0.03};
    return paint_stones(furrows, x, y, &style);
}

static v3 drifts(double x, double y, int count, uint32_t dark, uint32_t light) {
    double wave = count * y + 1.5 * noise_smooth(4 * x, 4 * y, 4, 77), within = wave - floor(wave);
    return between(dark, light, 0.25 + 0.75 * within * smooth_step(1, 0.82, within));
}

v3 paint_sand(double x, double y) {
    return drifts(x, y, 9, 0xD4B078, 0xF0D8A0);
}

v3 paint_snow(double x, double y) {
    return drifts(x, y, 3, 0xCCDAF0, 0xF6FAFF);
}

v3 paint_ice(double x, double y) {
    tile t = cells(x, y, 3, 4, 0.001, 78);
    double glint = smooth_step(0.75, 0.8, sin_degrees(1100 * (t.x + t.y) + 70 * t.id));
    v3 colour =
        between(0x78BCE4, 0xB4E4F4,
                0.5 * noise_at(t.id, 0, 78) + 0.2 * glint + 0.4 * smooth_step(0.04, 0, t.inside));
    return v3_lerp(colour, rgb(0xF0FCFF), coverage(0.002 - t.inside));
}

v3 paint_thatch(double x, double y) {
    double straw = noise_tiled(110 * x, 5 * y, 110, 5, 79);
    double course = 5 * y + 0.18 * noise_smooth(64 * x, 0, 64, 80), within = course - floor(course);
    return v3_scale(between(0xB88C40, 0xE8C468, straw), 0.68 + 0.36 * smooth_step(0, 0.45, within));
}

// The cap of a toadstool.
v3 paint_spots(double x, double y) {
    tile t = cells(x, y, 4, 4, 0.001, 81);
    return inlay(rgb(0xDC3C34), 0xFFF4DE, 0.035 + 0.035 * noise_at(t.id, 0, 81) - hypot(t.x, t.y));
}

static tile courses(double x, double y) {
    return blocks(x, y, 3, 5, 0.4, 0.3, 0.012);
}

v3 paint_sandstone(double x, double y) {
    static const stonework style = {0xD0A068, 0xE6BE84, 0x8E6440, 0.0025, 0.012, 0.12, 0};
    double strata = noise_tiled(3 * x, 50 * y, 3, 50, courses(x, y).id);
    return v3_scale(paint_stones(courses, x, y, &style),
                    1.02 - 0.06 * smooth_step(0.5, 0.6, strata));
}

static tile columns(double x, double y) {
    return cells(x, y, 5, 6, 0.001, 82);
}

v3 paint_basalt(double x, double y) {
    static const stonework style = {0x484A5C, 0x646678, 0x24222E, 0.003, 0.012, 0.24, 0.02};
    return paint_stones(columns, x, y, &style);
}

// Courses of skulls, between courses of the ends of long bones.
v3 paint_bone_wall(double x, double y) {
    tile t = blocks(x, y, 6, 6, 0.25, 0, 0);
    bool skulls = t.id / 64 % 2;
    t = skulls ? t : blocks(x, y, 12, 18, 0.5, 0, 0);
    double inside = 0.026 - hypot(fabs(t.x) - 0.014, t.y);
    if (skulls) {
        double head = greater(0.068 - hypot(0.92 * t.x, t.y + 0.012),
                              lesser(0.038 - fabs(t.x), 0.04 - fabs(t.y - 0.038)));
        double teeth = greater(0.056 - t.y, fabs(remainder(t.x, 0.019)) - 0.0015);
        inside = lesser(lesser(head, hypot(fabs(t.x) - 0.03, t.y) - 0.019),
                        lesser(hypot(1.4 * t.x, t.y - 0.032) - 0.009, teeth));
    }
    v3 bone = between(0xC4B494, 0xE8DEC2, noise_at(t.id, skulls, 83));
    return v3_lerp(rgb(0x4A3E44),
                   v3_scale(bone, 0.8 + 0.2 * smooth_step(0, 0.014, inside) - 1.2 * t.y),
                   coverage(inside));
}

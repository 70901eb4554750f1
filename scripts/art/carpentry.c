// Textures of wood and metal.
#include "paint.h"

static tile beams(double x, double y) {
    return blocks(x, y, 1, 4, 0.25, 0, 0.004);
}

v3 paint_wood(double x, double y) {
    static const stonework style = {0x9A6840, 0xB07C4C, 0x644028, 0.0015, 0.008, 0.1, 0};
    return with_grain(paint_stones(beams, x, y, &style), x, y, beams(x, y).id);
}

static tile boards(double x, double y) {
    return blocks(x, y, 2, 8, 0.375, 0, 0.008);
}

v3 paint_planks(double x, double y) {
    static const stonework style = {0xC48E54, 0xE0B070, 0x74482C, 0.003, 0.008, 0.11, 0};
    tile t = boards(x, y);
    v3 colour = with_grain(paint_stones(boards, x, y, &style), x, y, t.id);
    return with_stud(colour, fabs(t.x) - 0.225, t.y - copysign(0.03, t.y), 0.006, 0x6E6468);
}

static tile staves(double x, double y) {
    return blocks(x, y, 8, 1, 0, 0, 0.004);
}

v3 paint_door(double x, double y) {
    static const stonework style = {0x8A5434, 0xAC7040, 0x4A2C20, 0.003, 0.01, 0.12, 0};
    v3 colour = with_grain(paint_stones(staves, x, y, &style), y, x, staves(x, y).id);
    tile strap = blocks(x, y + 0.125, 8, 2, 0, 0, 0);
    colour = v3_scale(colour, 1 - 0.3 * coverage(0.036 - fabs(strap.y - 0.005)));
    colour =
        v3_lerp(colour, v3_scale(rgb(0x565468), 1 - 5 * strap.y), coverage(0.03 - fabs(strap.y)));
    return with_stud(colour, strap.x, strap.y, 0.012, 0xD8B05C);
}

// Bold zigzags, which say that this is meant to be bounced on.
v3 paint_bounce(double x, double y) {
    static const stonework style = {0xF0F0F0, 0xFFFFFF, 0xA08878, 0.0015, 0.008, 0.07, 0};
    double stripe = 4 * y - fabs(remainder(2 * x, 1)) * 1.5;
    v3 colour =
        v3_lerp(rgb(0xFFF0CC), rgb(0xF8742A), coverage((fabs(remainder(stripe, 1)) - 0.22) / 5));
    return tinted(colour, with_grain(paint_stones(boards, x, y, &style), x, y, boards(x, y).id));
}

static tile panels(double x, double y) {
    return blocks(x, y, 4, 4, 0, 0, 0.012);
}

static v3 riveted(double x, double y, const stonework *style) {
    tile t = panels(x, y);
    double sheen = smooth_step(0.5, 0.7, sin_degrees(1500 * (t.x + t.y) + 90 * t.id));
    v3 colour = v3_scale(paint_stones(panels, x, y, style), 1 + 0.05 * sheen);
    return with_stud(colour, fabs(t.x) - 0.092, t.y - copysign(0.092, t.y), 0.009, style->light);
}

v3 paint_gold(double x, double y) {
    static const stonework style = {0xECB034, 0xFCCC50, 0xA86A1C, 0.002, 0.014, 0.18, 0};
    return riveted(x, y, &style);
}

v3 paint_metal(double x, double y) {
    static const stonework style = {0x7C8AA2, 0x96A4B8, 0x444A60, 0.002, 0.01, 0.17, 0.015};
    return riveted(x, y, &style);
}

v3 paint_plate(double x, double y) {
    static const stonework style = {0xC8763C, 0xDC8C48, 0x74401E, 0.002, 0.012, 0.16, 0};
    tile tread = blocks(x, y, 24, 24, 0, 0, 0);
    double slant = (tread.id + tread.id / 64) % 2 ? 1 : -1;
    double ridge =
        0.004 - hypot((tread.x + slant * tread.y) / 5, (tread.x - slant * tread.y) / 1.4);
    return v3_scale(riveted(x, y, &style),
                    1 + 0.15 * coverage(lesser(ridge, panels(x, y).inside - 0.045)));
}

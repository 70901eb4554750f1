// The metals and machinery of the clockworks.
#include "paint.h"

static tile sheets(double x, double y) {
    return blocks(x, y, 2, 4, 0.5, 0, 0.01);
}

// A row of rivets along the top and the bottom of each sheet.
static v3 sheet_metal(double x, double y, const stonework *style, double polish) {
    tile t = sheets(x, y);
    double sheen = sin_degrees(700 * (t.x + 0.6 * t.y) + 130 * t.id);
    v3 colour = v3_scale(paint_stones(sheets, x, y, style),
                         1 + polish * (smooth_step(0.3, 0.45, sheen) + 0.6 * sheen));
    return with_stud(colour, remainder(t.x + 1 / 32.0, 1 / 16.0), t.y - copysign(0.098, t.y),
                     0.0085, style->light);
}

v3 paint_brass(double x, double y) {
    static const stonework style = {0xC09A44, 0xDAB85C, 0x6E5020, 0.002, 0.012, 0.16, 0};
    return sheet_metal(x, y, &style, 0.05);
}

v3 paint_iron(double x, double y) {
    static const stonework style = {0x565A68, 0x707480, 0x2A2A34, 0.0025, 0.01, 0.22, 0.025};
    double rust = 0.07 * (clouds(x, y, 4, 60) - 0.5) - sheets(x, y).inside + 0.002;
    return v3_lerp(sheet_metal(x, y, &style, 0.02), rgb(0x9A5C38), 0.45 * coverage(rust));
}

static tile scales(double x, double y) {
    return blocks(x, y, 4, 4, 0.5, 0, 0.03);
}

static v3 beaten(double x, double y, const stonework *style) {
    tile t = scales(x, y), dent = blocks(x, y, 24, 24, 0.5, 0.5, 0);
    v3 colour = v3_scale(paint_stones(scales, x, y, style),
                         1 + 2.4 * dent.y * coverage(0.017 - hypot(dent.x, dent.y)));
    return with_stud(colour, fabs(t.x) - 0.088, t.y - copysign(0.088, t.y), 0.01, 0xE8C070);
}

v3 paint_copper(double x, double y) {
    static const stonework style = {0xB8643C, 0xDC8858, 0x5E2E1E, 0.002, 0.014, 0.18, 0};
    return beaten(x, y, &style);
}

v3 paint_verdigris(double x, double y) {
    static const stonework style = {0x4A9E8C, 0x70C0A4, 0x28585A, 0.002, 0.014, 0.15, 0.03};
    double worn = 0.1 * (clouds(x, y, 5, 61) - 0.5) - scales(x, y).inside;
    return v3_lerp(beaten(x, y, &style), rgb(0xA86A44), 0.7 * coverage(worn));
}

static tile frames(double x, double y) {
    return blocks(x, y, 2, 2, 0, 0, 0.008);
}

v3 paint_grating(double x, double y) {
    static const stonework style = {0x848A96, 0x969CA6, 0x34343E, 0.002, 0.008, 0.16, 0};
    tile t = frames(x, y), hole = blocks(x + y, x - y, 12, 12, 0, 0, 0.012);
    v3 colour = with_stud(paint_stones(frames, x, y, &style), fabs(t.x) - 0.228,
                          t.y - copysign(0.228, t.y), 0.009, 0xD8B860);
    return v3_lerp(colour, between(0x30303C, 0x50505C, 0.5 + 14 * (hole.x - hole.y)),
                   coverage(lesser(hole.inside - 0.011, t.inside - 0.04)));
}

v3 paint_hazard(double x, double y) {
    static const stonework style = {0xF0F0F0, 0xFFFFFF, 0x808080, 0.002, 0.01, 0.1, 0.03};
    double stripe = (fabs(remainder(4 * (x + y), 1)) - 0.25) / 6;
    return tinted(between(0x3C3842, 0xF4C030, coverage(stripe)),
                  paint_stones(frames, x, y, &style));
}

static tile slats(double x, double y) {
    return blocks(x, y, 8, 8, 0, 0, 0.02);
}

v3 paint_belt(double x, double y) {
    static const stonework style = {0x5A4A46, 0x66544C, 0x342A2C, 0.004, 0.012, 0.16, 0};
    tile t = slats(x, y);
    return with_stud(paint_stones(slats, x, y, &style), t.x, t.y, 0.008, 0xA08C70);
}

static v3 with_cog(v3 under, double x, double y, double radius, int teeth, uint32_t metal) {
    for (int shadow = 1; shadow >= 0; shadow--) {
        double u = remainder(x, 1), v = remainder(y - 0.012 * shadow, 1);
        double out = hypot(u, v), angle = atan2(v, u);
        double rim = radius + 0.014 * clamp(2.2 * sin(teeth * angle), -1, 1) - out;
        double window = lesser(lesser(0.72 * radius - out, out - 0.3 * radius),
                               out * fabs(sin(2.5 * angle)) / 2.5 - 0.07 * radius);
        v3 face = v3_scale(rgb(metal), 1 - 0.12 * v / radius -
                                           0.18 * coverage(0.003 - fabs(out - 0.82 * radius)));
        under =
            v3_lerp(under, shadow ? v3_scale(under, 0.55) : face, coverage(lesser(rim, -window)));
    }
    return with_stud(under, remainder(x, 1), remainder(y, 1), 0.14 * radius, 0x6E727E);
}

v3 paint_gearwork(double x, double y) {
    v3 colour = with_cog(rgb(0x3A3238), x - 0.75, y - 0.25, 0.27, 24, 0x5A565E);
    colour = with_cog(colour, x - 0.25, y - 0.75, 0.25, 22, 0x4A6E68);
    colour = with_cog(colour, x - 0.27, y - 0.27, 0.24, 22, 0xC8A04A);
    colour = with_cog(colour, x - 0.6, y - 0.53, 0.17, 15, 0xBC7048);
    colour = with_cog(colour, x - 0.84, y - 0.82, 0.195, 18, 0xB89448);
    return with_cog(colour, x - 0.55, y - 0.93, 0.1, 9, 0x9498A4);
}

// Cream, with the fine rings and marks of a dial.
v3 paint_enamel(double x, double y) {
    static const stonework style = {0xEEE6D2, 0xF6F0DE, 0xC8B484, 0.0015, 0.006, 0.04, 0};
    tile t = frames(x, y);
    double out = hypot(t.x, t.y), angle = atan2(t.y, t.x);
    double lines =
        greater(0.0016 - fabs(out - 0.17), 0.0012 - fabs(out - 0.05 - 0.012 * cos(12 * angle)));
    double marks = lesser(0.014 - fabs(out - 0.148), 0.003 - out * fabs(sin(6 * angle)) / 6);
    return v3_lerp(paint_stones(frames, x, y, &style), rgb(0xC4B088),
                   coverage(greater(lines, marks)));
}

static tile fire_bricks(double x, double y) {
    return blocks(x, y, 5, 10, 0.5, 0.08, 0.012);
}

v3 paint_furnace(double x, double y) {
    static const stonework style = {0x54343A, 0x7E4840, 0x2A1C22, 0.004, 0.009, 0.18, 0.04};
    double heat = smooth_step(0.45, 0.68, clouds(x, y, 3, 62));
    return v3_lerp(paint_stones(fire_bricks, x, y, &style), between(0xE04810, 0xFFB040, heat),
                   heat * smooth_step(0.009, 0.002, fire_bricks(x, y).inside));
}

v3 paint_coals(double x, double y) {
    tile t = cells(x, y, 9, 10, 0.005, 63);
    v3 lump = between(0x2A1C20, 0x8A2A14, noise_at(t.id, 0, 63) * smooth_step(0.04, 0, t.inside));
    return v3_lerp(between(0xE84810, 0xFFC848, 2 * clouds(x, y, 4, 64) - 0.5), lump,
                   smooth_step(0.001, 0.011, t.inside));
}

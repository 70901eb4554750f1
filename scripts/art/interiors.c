// Floors, panels, roofs and windows.
#include "paint.h"

// Squares of four staves, which lie across and along by turns.
v3 paint_parquet(double x, double y) {
    tile square = blocks(x, y, 4, 4, 0, 0, 0);
    bool across = (square.id + square.id / 64) % 2;
    double u = across ? x : y, v = across ? y : x;
    tile stave = blocks(u, v, 4, 16, 0, 0, 0.003);
    v3 colour = between(0x9A5E36, 0xCC9458, 0.5 * noise_at(stave.id, across, 65) + 0.4 * across);
    return v3_lerp(rgb(0x5E3820), with_grain(colour, u, v, stave.id),
                   coverage(stave.inside - 0.0012));
}

static tile squares(double x, double y) {
    return blocks(x, y, 4, 4, 0, 0, 0.01);
}

v3 paint_tiles(double x, double y) {
    static const stonework pale = {0xE2D8C0, 0xEEE6D0, 0x6A6660, 0.002, 0.009, 0.06, 0.008},
                           dark = {0x3A7478, 0x468486, 0x6A6660, 0.002, 0.009, 0.12, 0.015};
    int id = squares(x, y).id;
    return paint_stones(squares, x, y, (id + id / 64) % 2 ? &pale : &dark);
}

static tile tall_panels(double x, double y) {
    return blocks(x, y, 4, 2, 0, 0, 0.004);
}

v3 paint_panelling(double x, double y) {
    tile t = tall_panels(x, y);
    double slope = t.y / 2 + t.x > 0 ? 1.22 : 0.7;
    v3 colour = with_grain(between(0x74402E, 0x8E5438, noise_at(t.id, 0, 66)), y, x, t.id);
    colour = v3_scale(colour, lerp(1, slope, coverage(0.008 - fabs(t.inside - 0.03))));
    return inlay(colour, 0xC8A050, 0.0018 - fabs(t.inside - 0.058));
}

static tile shingles(double x, double y) {
    return blocks(x, y, 8, 8, 0.5, 0, 0);
}

v3 paint_slates(double x, double y) {
    tile t = shingles(x, y);
    double inside = 1 / 16.0 - hypot(t.x, greater(t.y, 0));
    tile owner = inside > 0 ? t : shingles(x, y + 1 / 16.0);
    v3 colour = between(0x5C6890, 0x7C88AC, noise_at(owner.id, 0, 67));
    double shade = inside > 0 ? 0.95 + 2 * t.y : 0.6 - 7 * inside;
    return v3_scale(colour, lerp(0.5, shade, coverage(fabs(inside) - 0.0015)));
}

static tile weatherboards(double x, double y) {
    return blocks(x, y, 1, 10, 0.3, 0, 0.004);
}

// The paint has worn off the edges.
static v3 painted(double x, double y, uint32_t dark, uint32_t light) {
    const stonework style = {dark, light, 0x54403A, 0.002, 0.008, 0.1, 0};
    tile t = weatherboards(x, y);
    double worn = 0.05 * (noise_tiled(8 * x, 30 * y, 8, 30, 68) - 0.62) - t.inside;
    return v3_lerp(paint_stones(weatherboards, x, y, &style), rgb(0xB89468),
                   0.7 * coverage(lesser(worn, t.inside - 0.002)));
}

v3 paint_boards_red(double x, double y) {
    return painted(x, y, 0xC03C34, 0xD8503E);
}

v3 paint_boards_blue(double x, double y) {
    return painted(x, y, 0x3C78C0, 0x5090D4);
}

v3 paint_boards_white(double x, double y) {
    return painted(x, y, 0xE4DED0, 0xF6F2E6);
}

// Half-timbered.
v3 paint_plaster(double x, double y) {
    tile t = blocks(x, y, 2, 2, 0, 0, 0);
    double brace = fabs(t.x + (t.id % 2 ? t.y : -t.y)) / sqrt(2);
    v3 wall = between(0xE6D8BC, 0xF2E8D0, smooth_step(0.48, 0.53, clouds(x, y, 6, 69)));
    return inlay(wall, 0x74503A, greater(0.022 - t.inside, t.id < 64 ? 0.014 - brace : -1));
}

v3 paint_carpet(double x, double y) {
    tile t = squares(x, y);
    double diamond = (fabs(t.x) + fabs(t.y)) / sqrt(2);
    double petals = 0.03 + 0.012 * cos(4 * atan2(t.y, t.x)) - hypot(t.x, t.y);
    v3 colour = between(0x8A2238, 0xA82E40, coverage(0.075 - diamond));
    return v3_lerp(colour, rgb(0xD8A050),
                   coverage(greater(0.002 - fabs(diamond - 0.0884), petals)));
}

// Rings of small tiles round a sun, on a blue ground.
v3 paint_mosaic(double x, double y) {
    static const uint32_t rings[] = {0xF0C040, 0xE07838, 0xEEE2C8, 0x38A0A0, 0xEEE2C8, 0x3058A0};
    tile chip = blocks(x, y, 40, 40, 0, 0, 0.004),
         t = blocks(x - chip.x, y - chip.y, 2, 2, 0, 0, 0);
    double out = hypot(t.x, t.y) * (1 + 0.12 * cos(8 * atan2(t.y, t.x)));
    v3 colour = rgb(rings[(int)lesser(out * 21, COUNT_OF(rings) - 1)]);
    return v3_lerp(rgb(0x70686A), v3_scale(colour, 0.9 + 0.14 * noise_at(chip.id, 0, 70)),
                   coverage(chip.inside - 0.001));
}

// Inside a window with a round head, of this half width and half height.
static double in_arch(tile t, double width, double height) {
    return lesser(width - hypot(t.x, lesser(t.y + height - width, 0)), height - t.y);
}

v3 paint_stained_glass(double x, double y) {
    static const uint32_t panes[] = {0x3860D8, 0x6840C0, 0x30A0D8, 0x3860D8, 0x38B078};
    tile t = blocks(x, y, 2, 1, 0, 0, 0), pane = cells(x, y, 12, 12, 0.001, 71);
    double out = hypot(t.x, t.y + 0.22), angle = atan2(t.y + 0.22, t.x);
    double rose = 0.13 + 0.04 * fabs(cos(4 * angle)) - out;
    v3 glass = rose < 0     ? rgb(panes[(int)(noise_at(pane.id, 0, 71) * COUNT_OF(panes))])
               : out < 0.06 ? rgb(0xFFD850)
                            : rgb(sin(4 * angle + 1.57) > 0 ? 0xE84058 : 0xF88838);
    double lead = rose < 0 ? lesser(pane.inside, -rose) : lesser(rose, fabs(out - 0.06));
    return v3_lerp(rgb(0x282234), v3_scale(glass, 0.8 + 0.25 * smooth_step(0, 0.03, lead)),
                   coverage(lesser(lead - 0.003, in_arch(t, 0.22, 0.47))));
}

v3 paint_windows(double x, double y) {
    tile t = blocks(x, y, 2, 1, 0, 0, 0), pane = blocks(x, y, 12, 9, 0, 0, 0.003);
    double inside = in_arch(t, 1 / 6.0, 0.39);
    v3 wall = inlay(v3_scale(paint_brick(x, y), 0.4), 0x3A3238, inside + 0.022);
    return v3_lerp(wall, between(0xE8902C, 0xFFE8A0, 0.4 + t.y + 0.45 * noise_at(pane.id, 0, 72)),
                   coverage(lesser(inside, pane.inside - 0.004)));
}

static tile blue_slabs(double x, double y) {
    return blocks(x, y, 2, 2, 0, 0, 0.01);
}

v3 paint_lapis(double x, double y) {
    static const stonework style = {0x2E44A0, 0x3A56B8, 0xD8B458, 0.002, 0.008, 0.1, 0.05};
    tile t = cells(x, y, 6, 6, 0.001, 73);
    double size = 0.12 + 0.11 * pow(noise_at(t.id, 0, 73), 2);
    return v3_lerp(paint_stones(blue_slabs, x, y, &style), rgb(0xFFE088),
                   smooth_step(size, size - 0.025, sqrt(fabs(t.x)) + sqrt(fabs(t.y))));
}

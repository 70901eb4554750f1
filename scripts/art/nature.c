#include "paint.h"

// Mown in squares of two metres, which helps to judge distance.
v3 paint_grass(double x, double y) {
    double mown = smooth_step(-0.04, 0.04, sin_degrees(360 * x) * sin_degrees(360 * y));
    return between(0x62AC42, 0x88C44E, 0.4 * mown + 0.6 * clouds(x, y, 5, 1));
}

static void strew(picture *p, int count, double length, double width, double contrast) {
    for (int i = 0; i < count; i++) {
        double x = noise_at(i, 0, count), y = noise_at(i, 1, count),
               tone = 2 * noise_at(i, 2, count) - 1;
        v3 colour =
            tinted(colour_at(p, x, y), v3_add_scaled(WHITE, V3(1.5, 0.9, 0.6), contrast * tone));
        for (int blade = -1; blade <= 1; blade++) {
            double angle = 360 * noise_at(i, 3, count) + 38 * blade;
            stamp(p, x + length * cos_degrees(angle), y + length * sin_degrees(angle), length,
                  width, angle, false, colour, 0.9);
        }
    }
}

void add_blades(picture *p) {
    strew(p, 1700, 0.015, 0.0042, 0.075);
}

v3 paint_moss(double x, double y) {
    return between(0x44805A, 0x68A462, smooth_step(0.3, 0.7, clouds(x, y, 6, 2)));
}

void add_fronds(picture *p) {
    strew(p, 2200, 0.009, 0.0048, 0.1);
}

v3 paint_hedge(double x, double y) {
    return between(0x1E5A38, 0x2A7040, clouds(x, y, 6, 3));
}

void add_leaves(picture *p) {
    enum { LEAVES = 3000 };
    for (int i = 0; i < LEAVES; i++) {
        double x = noise_at(i, 0, 4), y = noise_at(i, 1, 4), angle = 20 + 140 * noise_at(i, 2, 4);
        double tone =
            0.45 * i / LEAVES + 0.25 * noise_at(i, 3, 4) + 0.9 * (clouds(x, y, 5, 4) - 0.3);
        stamp(p, x, y + 0.006, 0.027, 0.014, angle, false, rgb(0x184E34), 0.4);
        stamp(p, x, y, 0.026, 0.013, angle, false, between(0x2A7A42, 0x6CB846, tone), 1);
    }
}

// In wavy layers, as a bank of earth is.
v3 paint_dirt(double x, double y) {
    double depth =
        6 * y + 0.55 * noise_smooth(x * 5, y * 5, 5, 5) + 0.09 * sin_degrees(360 * 9 * x);
    double within = depth - floor(depth), layer = noise_at((int)floor(depth) % 6, 0, 6);
    v3 colour = between(0xA46C44, 0xC48C58,
                        0.75 * layer + 0.4 * smooth_step(0.48, 0.54, clouds(x, y, 10, 7)) - 0.1);
    return v3_scale(colour, 1.04 - 0.08 * within - 0.1 * smooth_step(0.88, 0.97, within));
}

static void embed(picture *p, int count, double size, uint32_t dark, uint32_t light) {
    for (int i = 0; i < count; i++) {
        double x = noise_at(i, 0, count), y = noise_at(i, 1, count),
               angle = 60 * noise_at(i, 2, count) - 30;
        double length = size * (0.35 + pow(noise_at(i, 3, count), 3));
        v3 colour = between(dark, light, noise_at(i, 4, count));
        stamp(p, x, y + 0.25 * length, 1.08 * length, 0.75 * length, angle, true, rgb(0x5A3620),
              0.3);
        stamp(p, x, y, length, 0.68 * length, angle, true, colour, 1);
        stamp(p, x - 0.1 * length, y - 0.2 * length, 0.65 * length, 0.35 * length, angle, true,
              v3_scale(colour, 1.1), 1);
    }
}

void add_stones(picture *p) {
    embed(p, 70, 0.022, 0xA8886C, 0xD0B48C);
}

v3 paint_path(double x, double y) {
    double worn =
        smooth_step(0.48, 0.53, clouds(x, y, 6, 8)) + smooth_step(0.55, 0.6, clouds(x, y, 14, 9));
    return between(0xD0B488, 0xE2CEA4, 0.25 * worn + 0.5 * clouds(x, y, 4, 10));
}

void add_gravel(picture *p) {
    embed(p, 130, 0.01, 0xC8A678, 0xEEDCB8);
}

static tile crags(double x, double y) {
    return cells(x, y, 3, 6, 0.004, 12);
}

v3 paint_rock(double x, double y) {
    static const stonework style = {0x90889A, 0xB0A6AA, 0x665E74, 0.002, 0.022, 0.13, 0.035};
    return paint_stones(crags, x, y, &style);
}

// A net of ripples.
v3 paint_water(double x, double y) {
    double u = x + 0.06 * clouds(x, y, 6, 13), v = y + 0.06 * clouds(x, y, 6, 14);
    double inside = cells(u, v, 5, 6, 0.011, 15).inside, swell = clouds(x, y, 3, 16);
    v3 colour = between(0x2C9CD8, 0x44BCE4, swell + 0.3 * smooth_step(0.04, 0, inside) - 0.1);
    return v3_lerp(colour, rgb(0xC4F2F8),
                   0.7 * smooth_step(0.3, 0.7, swell) * coverage(0.009 * swell - 0.003 - inside));
}

v3 paint_lava(double x, double y) {
    double u = x + 0.07 * clouds(x, y, 5, 17), v = y + 0.07 * clouds(x, y, 5, 18);
    double inside = cells(u, v, 4, 4, 0.016, 19).inside - 0.03 * clouds(x, y, 4, 20) + 0.012;
    v3 molten = between(0xFFDC50, 0xF0580E, smooth_step(-0.012, 0.03, inside));
    return v3_lerp(molten, between(0xB8300E, 0x6E1E18, smooth_step(0.03, 0.09, inside)),
                   smooth_step(0.03, 0.04, inside));
}

v3 paint_cloud_sea(double x, double y) {
    return between(0x2C2C80, 0x443C9C, clouds(x, y, 3, 21));
}

// Heaps of soft round puffs, lighter the higher that they lie.
void add_billows(picture *p) {
    enum { PUFFS = 900, SHELLS = 14 };
    for (int i = 0; i < PUFFS; i++) {
        double x = noise_at(i, 0, 22), y = noise_at(i, 1, 22), height = (double)i / PUFFS;
        if (clouds(x, y, 4, 23) < 0.34 + 0.26 * height) {
            continue;
        }
        double radius = lerp(0.075, 0.03, height) * (0.45 + 0.8 * noise_at(i, 2, 22));
        for (int shell = 0; shell < SHELLS; shell++) {
            double t = (double)shell / SHELLS, r = radius * (1 - 0.75 * t);
            stamp(p, x + 0.35 * radius * t, y - 0.35 * radius * t, r, r, 0, true,
                  between(0x4848A8, 0xECC4E4, 0.75 * height + 0.26 * t), 0.17);
        }
    }
}

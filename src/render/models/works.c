// Scenery of the clockworks. What goes on a wall has its back at x = 0 and its middle at the
// origin, and what hangs has its top there.
#include "render/models/decor.h"
#include "render/models/finishes.h"
#include "render/models/shapes.h"

#define ON_WALL ((placement){V3_ZERO, AXIS_Y, V3_UP, AXIS_X})

static void paint_copper(mesh *m) {
    mesh_paint_main(m, 0xA8583A, 0xE4925C);
    m->finish.shine = 0.6;
}

static void collar(mesh *m, placement at, double radius, double z) {
    SHAPE_LATHE(m, place_move(at, V3(0, 0, z)), 10, {0, -0.06}, {radius, -0.06}, {radius, 0.06},
                {0, 0.06});
}

void build_cog(mesh *m, level_look look) {
    (void)look;
    paint_iron(m);
    SHAPE_LATHE(m, ON_WALL, 6, {0, -0.05}, {0.11, -0.05}, {0.11, 0.4}, {0, 0.42});
    m->dyes_nothing = true;
}

// Twelve teeth. Two mesh when their middles are 2 m apart.
void build_cogwheel(mesh *m, level_look look) {
    (void)look;
    mesh_paint_main(m, 0xC8983C, 0xDCB458);
    m->finish.shine = 0.7;
    SHAPE_LATHE(m, ON_WALL, 24, {0.68, -0.1}, {0.92, -0.1}, {0.92, 0.1}, {0.68, 0.1}, {0.68, -0.1});
    SHAPE_LATHE(m, ON_WALL, 10, {0, -0.15}, {0.26, -0.15}, {0.26, 0.15}, {0, 0.15});
    for (int i = 0; i < 12; i++) {
        placement spoke = place_turn(ON_WALL, V3_UP, 30 * i + 7.5);
        shape_box(m, spoke, V3(0.94, 0, 0), V3(0.16, 0.115, 0.098), 0);
        if (i % 2) {
            shape_box(m, spoke, V3(0.47, 0, 0), V3(0.26, 0.06, 0.05), 0);
        }
    }
}

void build_pipe(mesh *m, level_look look) {
    (void)look;
    paint_copper(m);
    m->finish.low = v3_lerp(m->finish.low, m->finish.high, 0.5);
    SHAPE_LATHE(m, IN_PLACE, 10, {0.25, 0}, {0.25, 4});
    paint_brass(m);
    for (int i = 0; i < 3; i++) {
        collar(m, IN_PLACE, 0.33, 0.06 + 1.94 * i);
    }
}

// From the origin, upward, to (1, 0, 1), where it runs ahead.
void build_pipe_bend(mesh *m, level_look look) {
    (void)look;
    loft_ring rings[6];
    for (int i = 0; i < COUNT_OF(rings); i++) {
        placement turned = place_turn(place_at(AXIS_X), AXIS_Y, 18 * i);
        rings[i] = (loft_ring){place_move(turned, V3(-1, 0, 0)), 0.25, 0.75};
    }
    paint_copper(m);
    shape_loft(m, rings, COUNT_OF(rings), 10, 0);
    paint_brass(m);
    collar(m, rings[0].at, 0.33, 0.06);
    collar(m, rings[5].at, 0.33, -0.06);
}

void build_valve(mesh *m, level_look look) {
    (void)look;
    paint_brass(m);
    SHAPE_LATHE(m, IN_PLACE, 8, {0.3, 0}, {0.3, 0.1}, {0.15, 0.12}, {0.15, 0.8}, {0.25, 0.95},
                {0.22, 1.15}, {0, 1.25});
    shape_rod(m, IN_PLACE, V3_UP, V3(0.45, 0, 1), 0.05, 0.05, 5);
    mesh_paint_main(m, 0xC03028, 0xE85840);
    placement wheel = place_move(ON_WALL, V3(0, 1, 0.42));
    shape_hoop(m, wheel, 0.4, 0.055, 12);
    for (int i = 0; i < 2; i++) {
        shape_rod(m, wheel, polar(0.4, 45 + 90 * i, 0), polar(-0.4, 45 + 90 * i, 0), 0.03, 0.03, 4);
    }
}

static void dial(mesh *m, double radius, double depth, int marks, double sweep) {
    placement at = place_stretch(ON_WALL, V3(radius, radius, depth));
    paint_brass(m);
    SHAPE_LATHE(m, at, 24, {0, 0}, {1.12, 0}, {1.12, 1.2}, {1.04, 1.4}, {0.97, 1});
    mesh_paint_main(m, 0xFFF4D8, 0xFFF4D8);
    m->finish.glow = 0.7;
    SHAPE_LATHE(m, at, 24, {0.98, 1}, {0, 1});
    mesh_paint(m, 0x342A34, 0x342A34);
    for (int i = 0; i < marks; i++) {
        shape_box(m, place_turn(at, V3_UP, sweep * i / marks - 45 * (sweep < 360)),
                  V3(i % 3 ? 0.82 : 0.77, 0, 1), V3(i % 3 ? 0.07 : 0.12, i % 3 ? 0.02 : 0.04, 0.12),
                  0);
    }
}

static void pointer(mesh *m, placement at, double length, double width) {
    const v3 outline[] = {{0, -0.22 * length, 0},
                          {width, 0.1 * length, 0},
                          {0, length, 0},
                          {-width, 0.1 * length, 0}};
    shape_badge(m, at, outline, COUNT_OF(outline), 0.01, 0.03);
    m->dyes_nothing = true;
}

void build_gauge(mesh *m, level_look look) {
    (void)look;
    dial(m, 0.45, 0.13, 10, 300);
}

void build_needle(mesh *m, level_look look) {
    (void)look;
    mesh_paint(m, 0xD02828, 0xD02828);
    pointer(m, ON_WALL, 0.36, 0.035);
}

void build_clock(mesh *m, level_look look) {
    (void)look;
    dial(m, 1, 0.13, 12, 360);
    pointer(m, place_turn(place_move(ON_WALL, V3(0, 0, 0.16)), V3_UP, 28), 0.52, 0.08);
}

void build_hand(mesh *m, level_look look) {
    (void)look;
    mesh_paint(m, 0x342A34, 0x4A3E48);
    pointer(m, ON_WALL, 0.82, 0.055);
}

void build_lamp(mesh *m, level_look look) {
    (void)look;
    paint_iron(m);
    SHAPE_LATHE(m, IN_PLACE, 6, {0.24, 0}, {0.2, 0.3}, {0.1, 0.5}, {0.06, 0.9}, {0.05, 2.8},
                {0.18, 2.95});
    SHAPE_LATHE(m, IN_PLACE, 6, {0, 3.45}, {0.38, 3.45}, {0.08, 3.7}, {0, 3.9});
    mesh_paint_main(m, 0xFFF4C8, 0xFFC060);
    m->finish.glow = 1;
    SHAPE_LATHE(m, IN_PLACE, 6, {0.16, 2.95}, {0.28, 3.45});
}

void build_bell(mesh *m, level_look look) {
    (void)look;
    mesh_paint(m, 0x6A4228, 0x8E5C34);
    shape_box(m, IN_PLACE, V3_ZERO, V3(0.6, 0.13, 0.13), 0.03);
    m->dyes_nothing = true;
}

void build_bell_body(mesh *m, level_look look) {
    (void)look;
    mesh_paint_main(m, 0xE8BC54, 0xB07C30);
    m->finish.shine = 1;
    SHAPE_LATHE(m, IN_PLACE, 14, {0, -0.7}, {0.62, -1.5}, {0.74, -1.5}, {0.7, -1.38}, {0.54, -1.15},
                {0.44, -0.8}, {0.4, -0.48}, {0.28, -0.28}, {0.08, -0.2}, {0.08, 0});
    paint_iron(m);
    shape_ball(m, IN_PLACE, V3(0, 0, -1.52), V3(0.14, 0.14, 0.16), 6);
}

void build_pendulum(mesh *m, level_look look) {
    build_cog(m, look);
}

void build_bob(mesh *m, level_look look) {
    (void)look;
    paint_iron(m);
    shape_box(m, IN_PLACE, V3(0, 0, -1.7), V3(0.03, 0.06, 1.8), 0);
    mesh_paint_main(m, 0xB8842E, 0xF4CC62);
    m->finish.shine = 1;
    SHAPE_LATHE(m, place_move(ON_WALL, V3(0, -3.6, 0)), 16, {0, -0.14}, {0.45, -0.1}, {0.65, 0},
                {0.45, 0.1}, {0, 0.14});
}

static void stack(mesh *m, placement at, int sides) {
    mesh_paint_main(m, 0xB86848, 0x7A4438);
    m->finish.faceted = true;
    SHAPE_LATHE(m, at, sides, {1.1, -0.5}, {1.1, 1.2}, {0.85, 1.4}, {0.58, 8.4});
    paint_iron(m);
    SHAPE_LATHE(m, at, sides, {0.58, 8.2}, {0.8, 8.6}, {0.8, 9}, {0, 8.8});
}

void build_chimney(mesh *m, level_look look) {
    (void)look;
    stack(m, IN_PLACE, 8);
    mesh_paint(m, 0xE0D0B0, 0xE0D0B0);
    SHAPE_LATHE(m, IN_PLACE, 8, {0.7, 6.2}, {0.68, 6.7});
}

void build_boiler(mesh *m, level_look look) {
    (void)look;
    paint_iron(m);
    SHAPE_LATHE(m, IN_PLACE, 12, {1.3, 0}, {1.2, 1.1}, {1, 1.1});
    SHAPE_LATHE(m, IN_PLACE, 8, {0.2, 3.3}, {0.2, 4.3}, {0.34, 4.6}, {0, 4.5});
    paint_copper(m);
    SHAPE_LATHE(m, IN_PLACE, 12, {1.1, 1.1}, {1.1, 2.6}, {0.92, 3.1}, {0.5, 3.42}, {0, 3.5});
    const v3 pipe[] = {{0, 0.9, 2.2}, {0, 1.4, 2.15}, {0, 1.55, 1.8}, {0, 1.55, 0}};
    shape_tube(m, IN_PLACE, pipe, COUNT_OF(pipe), 0.13, 0.13, 6);
    paint_brass(m);
    for (int i = 0; i < 2; i++) {
        SHAPE_LATHE(m, place_at(V3(0, 0, 1.3 + 1.2 * i)), 12, {1.14, 0}, {1.14, 0.14}, {1, 0.14});
    }
    collar(m, place_move(ON_WALL, V3(0, 2, 0)), 0.3, 1.1);
    mesh_paint(m, 0xFFF4D8, 0xFFF4D8);
    collar(m, place_move(ON_WALL, V3(0, 2, 0)), 0.23, 1.12);
    mesh_paint(m, 0xFFC840, 0xF05810);
    m->finish.glow = 1;
    for (int i = -1; i <= 1; i++) {
        shape_box(m, IN_PLACE, V3(1.18, 0.24 * i, 0.55), V3(0.1, 0.08, 0.28), 0);
    }
}

static void lit_windows(mesh *m, v3 first, v3 step, int count, v3 half_size) {
    mesh_paint(m, 0xFFD880, 0xFFB850);
    m->finish.glow = 0.9;
    for (int i = 0; i < count; i++) {
        shape_box(m, IN_PLACE, v3_add_scaled(first, step, i), half_size, 0);
    }
}

void build_far_works(mesh *m, level_look look) {
    (void)look;
    mesh_paint(m, 0x8A4C3C, 0xB86C4C);
    shape_box(m, IN_PLACE, V3(0, 0, 0.8), V3(1.6, 2.6, 2.2), 0);
    mesh_paint(m, 0x3E8478, 0x6CB8A0);
    shape_box(m, place_turn(place_at(V3(0, 0, 3)), AXIS_Y, 45), V3_ZERO, V3(1.25, 2.7, 1.25), 0);
    stack(m, place_stretch(place_at(V3(0.6, 3, 0)), V3(0.6, 0.6, 1)), 5);
    lit_windows(m, V3(0, -1.5, 1.5), V3(0, 1.5, 0), 3, V3(1.65, 0.3, 0.55));
}

void build_far_tower(mesh *m, level_look look) {
    (void)look;
    mesh_paint(m, 0x8E7460, 0xD0B48C);
    shape_box(m, IN_PLACE, V3(0, 0, 3), V3(1.2, 1.2, 4.5), 0);
    mesh_paint(m, 0x3E8478, 0x6CB8A0);
    m->finish.faceted = true;
    SHAPE_LATHE(m, place_turn(IN_PLACE, V3_UP, 45), 4, {0, 7.4}, {2.1, 7.5}, {0.7, 9}, {0, 11.5});
    mesh_paint(m, 0xFFF0C0, 0xFFF0C0);
    m->finish.glow = 0.9;
    for (int i = 0; i < 4; i++) {
        placement side = place_turn(place_move(ON_WALL, V3(0, 6.2, 0)), AXIS_Y, 90 * i);
        SHAPE_LATHE(m, side, 8, {0.85, 1.25}, {0, 1.25});
    }
}

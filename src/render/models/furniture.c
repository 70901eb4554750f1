// Scenery of wood, cloth, wax and iron.
#include "render/models/decor.h"
#include "render/models/finishes.h"
#include "render/models/shapes.h"

// Two metres long, across the way that it faces.
void build_fence(mesh *m, level_look look) {
    bool painted = look == LOOK_GARDEN;
    mesh_paint(m, painted ? 0xD8CCB8 : 0x5A4438, painted ? 0xEEE4D2 : 0x6E5644);
    shape_box(m, IN_PLACE, V3(-0.04, 0, 0.28), V3(0.02, 1, 0.045), 0);
    shape_box(m, IN_PLACE, V3(-0.04, 0, 0.66), V3(0.02, 1, 0.045), 0);
    mesh_paint(m, painted ? 0xE4DAC4 : 0x5A4438, painted ? 0xFFFDF4 : 0x8A6E54);
    for (int i = 0; i < 5; i++) {
        placement picket =
            place_stretch(place_at(V3(0, 0.4 * i - 0.8, 0)), V3(0.3, 1, 1 - 0.06 * (i % 2)));
        m->finish.faceted = true;
        SHAPE_LATHE(m, place_turn(picket, V3_UP, 45), 4, {0.13, -0.05}, {0.13, 0.85}, {0, 1});
    }
}

void build_scarecrow(mesh *m, level_look look) {
    (void)look;
    paint_timber(m);
    shape_rod(m, IN_PLACE, V3(0, 0, -0.1), V3(0, 0, 1.7), 0.06, 0.05, 5);
    mesh_paint_main(m, 0x3A66B8, 0xD8483E);
    m->finish.sway = 0.01;
    SHAPE_LATHE(m, place_stretch(IN_PLACE, V3(0.7, 1, 1)), 7, {0, 0.85}, {0.36, 0.75}, {0.25, 1.15},
                {0.28, 1.55}, {0, 1.68});
    for (int side = -1; side <= 1; side += 2) {
        mesh_paint(m, 0xD8483E, 0xE86048);
        shape_rod(m, IN_PLACE, V3(0, 0.15 * side, 1.48), V3(0, 0.72 * side, 1.52), 0.11, 0.13, 6);
        mesh_paint(m, 0xE0B040, 0xFFE07A);
        for (int i = -1; i <= 1; i++) {
            shape_rod(m, IN_PLACE, V3(0, 0.75 * side, 1.52), V3(0, 1.02 * side, 1.5 + 0.12 * i),
                      0.05, 0.01, 3);
        }
        mesh_paint(m, 0x2E1C22, 0x2E1C22);
        shape_ball(m, IN_PLACE, V3(0.22, 0.09 * side, 1.9), V3(0.03, 0.04, 0.045), 5);
    }
    mesh_paint(m, 0xE07A1E, 0xFFA63A);
    shape_ball(m, IN_PLACE, V3(0, 0, 1.86), V3(0.25, 0.28, 0.24), 8);
    mesh_paint(m, 0xC89838, 0xF0CC66);
    SHAPE_LATHE(m, place_turn(place_at(V3(0, 0, 2.02)), AXIS_X, 10), 8, {0, 0}, {0.48, -0.02},
                {0.2, 0.08}, {0.13, 0.32}, {0, 0.35});
}

// Without its sails, which turn.
void build_windmill(mesh *m, level_look look) {
    (void)look;
    mesh_paint(m, 0x8E8880, 0xB8B0A4);
    m->finish.faceted = true;
    placement tower = place_turn(IN_PLACE, V3_UP, 18);
    SHAPE_LATHE(m, tower, 10, {2.3, -0.3}, {2.2, 1}, {2, 1.05});
    mesh_paint(m, 0xE8D4B0, 0xFFF8E8);
    m->finish.faceted = true;
    SHAPE_LATHE(m, tower, 10, {2.1, 1}, {1.4, 6});
    mesh_paint_main(m, 0xB83A30, 0xF06A48);
    m->finish.faceted = true;
    SHAPE_LATHE(m, tower, 10, {1.3, 5.9}, {1.8, 5.8}, {1.35, 7}, {0.6, 7.9}, {0, 8.2});
    mesh_paint(m, 0x6A4228, 0x8E5C34);
    v3 hub = decor_table[DECOR_windmill].rotor.hub;
    shape_rod(m, IN_PLACE, V3(0, 0, hub.z), hub, 0.16, 0.16, 5);
    shape_box(m, IN_PLACE, V3(1.95, 0, 0.9), V3(0.25, 0.5, 0.95), 0.06);
    SHAPE_LATHE(m, tower, 10, {1.8, 2.7}, {2.05, 2.8}, {2.05, 2.95}, {1.8, 3});
    mesh_paint(m, 0x2E4A78, 0x5A8AC0);
    for (int i = 0; i < 5; i++) {
        shape_box(m, place_turn(IN_PLACE, V3_UP, 72 * i), V3(1.48, 0, 4.2), V3(0.15, 0.24, 0.38),
                  0);
    }
}

void build_sails(mesh *m, level_look look) {
    (void)look;
    for (int i = 0; i < 4; i++) {
        placement arm = place_turn(IN_PLACE, AXIS_X, 90 * i);
        mesh_paint(m, 0x7A4A2A, 0x8E5C34);
        shape_box(m, arm, V3(0, 0, 2), V3(0.08, 0.08, 2.2), 0);
        mesh_paint(m, 0xF0E0C0, 0xFFFAEC);
        m->finish.glow = 0.25;
        shape_box(m, arm, V3(0, 0.55, 2.55), V3(0.02, 0.48, 1.55), 0);
        mesh_paint(m, 0x9A6A40, 0x9A6A40);
        for (int slat = 0; slat < 4; slat++) {
            shape_box(m, arm, V3(0, 0.52, 1 + 1.03 * slat), V3(0.04, 0.54, 0.035), 0);
        }
    }
    mesh_paint_main(m, 0xB83A30, 0xE05A44);
    shape_ball(m, IN_PLACE, V3_ZERO, V3(0.36, 0.3, 0.3), 8);
}

void build_candles(mesh *m, level_look look) {
    (void)look;
    for (int i = 0; i < 5; i++) {
        placement at = place_at(polar(0.13 * sqrt(i), 137.5 * i, 0));
        double height = 0.5 - 0.075 * i;
        mesh_paint(m, 0xD8B88C, 0xFFEEC0);
        m->finish.glow = 0.6;
        SHAPE_LATHE(m, at, 6, {0.1, 0}, {0.058, 0.04}, {0.055, height}, {0, height - 0.01});
        mesh_paint_main(m, 0xFFF6C0, 0xFFA030);
        m->finish.glow = 1;
        m->finish.sway = 0.03;
        SHAPE_LATHE(m, place_move(at, V3(0, 0, height)), 4, {0, 0}, {0.036, 0.05}, {0, 0.17});
    }
}

// On a pole, so that it stands anywhere.
void build_banner(mesh *m, level_look look) {
    paint_iron(m);
    shape_rod(m, IN_PLACE, V3_ZERO, V3(0, 0, 3.3), 0.05, 0.04, 5);
    mesh_paint(m, 0xC8902E, 0xF4CC62);
    shape_rod(m, IN_PLACE, V3(0.07, -0.62, 3.05), V3(0.07, 0.62, 3.05), 0.04, 0.04, 5);
    SHAPE_LATHE(m, IN_PLACE, 4, {0, 3.25}, {0.1, 3.38}, {0, 3.62});
    static const v3 diamond[] = {{0.26, 0, 0}, {0, 0.38, 0}, {-0.26, 0, 0}, {0, -0.38, 0}};
    shape_badge(m, (placement){V3(0.1, 0, 2.25), AXIS_Y, V3_UP, AXIS_X}, diamond, 4, 0.02, 0.05);
    shape_box(m, IN_PLACE, V3(0.1, 0, 2.85), V3(0.015, 0.5, 0.03), 0);
    mesh_paint_main(m, look == LOOK_SKY ? 0x4A66D8 : 0xD03A48,
                    look == LOOK_SKY ? 0x2E3C9A : 0x8E1E3C);
    static const v3 left[] = {{0.1, -0.5, 3.05}, {0.1, -0.5, 1.5}, {0.14, -0.01, 1}};
    static const v3 right[] = {{0.1, 0.5, 3.05}, {0.1, 0.5, 1.5}, {0.14, 0.01, 1}};
    shape_ribbon(m, IN_PLACE, left, right, 3);
}

static void fire_bowl(mesh *m, placement at) {
    paint_iron(m);
    SHAPE_LATHE(m, at, 8, {0, -1}, {0.65, -0.75}, {1, -0.1}, {1.08, 0.05}, {0.85, 0.05});
    mesh_paint_main(m, 0xE8480E, 0xFFC040);
    m->finish.glow = 1;
    SHAPE_LATHE(m, at, 8, {0.87, 0}, {0, 0.25});
}

void build_brazier(mesh *m, level_look look) {
    (void)look;
    paint_iron(m);
    for (int i = 0; i < 3; i++) {
        const v3 leg[] = {polar(0.42, 120 * i, 0), polar(0.17, 120 * i, 0.42),
                          polar(0.3, 120 * i, 0.85)};
        shape_tube(m, IN_PLACE, leg, 3, 0.05, 0.04, 4);
    }
    fire_bowl(m, place_scale(place_at(V3(0, 0, 1.08)), 0.44));
}

// The flame is at the origin, and the wall is one unit away along -X.
void build_torch_arm(mesh *m, level_look look) {
    (void)look;
    paint_iron(m);
    const v3 arm[] = {{0, 0, -0.35}, {-0.15, 0, -0.62}, {-1, 0, -0.7}};
    shape_tube(m, IN_PLACE, arm, 3, 0.05, 0.04, 4);
    shape_box(m, IN_PLACE, V3(-1, 0, -0.66), V3(0.1, 0.1, 0.2), 0);
}

// The bowl of any torch, under the flame at the origin.
void build_torch_bowl(mesh *m, level_look look) {
    (void)look;
    fire_bowl(m, place_scale(place_at(V3(0, 0, -0.2)), 0.19));
}

// The flame is at the origin, and the floor is one unit below.
void build_torch_post(mesh *m, level_look look) {
    (void)look;
    paint_iron(m);
    SHAPE_LATHE(m, IN_PLACE, 6, {0.2, -1}, {0.055, -0.93}, {0.045, -0.1});
}

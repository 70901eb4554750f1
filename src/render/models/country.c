// Scenery of ponds, fields and fairs.
#include "render/models/carrot.h"
#include "render/models/decor.h"
#include "render/models/finishes.h"
#include "render/models/shapes.h"
#include "render/noise.h"

void build_reeds(mesh *m, level_look look) {
    (void)look;
    for (int i = 0; i < 14; i++) {
        placement at = place_move(place_turn(IN_PLACE, V3_UP, 137.5 * i), V3(0.04 * i, 0, 0));
        v3 tip = V3(0.1 + 0.02 * i, 0, 1.1 + 0.7 * noise_at(i, 0, 12));
        mesh_paint_main(m, 0x3E7E3C, 0xB4CC5C);
        m->finish.sway = 0.06;
        shape_blade(m, at, V3(0, -0.05, 0), V3(0, 0.05, 0), tip);
        if (i % 3 == 0) {
            paint_timber(m);
            m->finish.sway = 0.06;
            shape_rod(m, at, v3_scale(tip, 0.78), v3_scale(tip, 0.94), 0.045, 0.045, 4);
        }
    }
}

static void fronds(mesh *m, placement at, int count, double lean, double arch) {
    for (int i = 0; i < count; i++) {
        placement stalk = place_turn(place_turn(at, V3_UP, 137.5 * i), AXIS_Y, lean + 9 * (i % 3));
        carrot_leaf(m, place_stretch(stalk, V3(1, 0.8, 1)), arch);
    }
}

static void petals(mesh *m, placement at, int count, double lift, v3 radii) {
    for (int i = 0; i < count; i++) {
        shape_ball(m, place_turn(place_turn(at, V3_UP, 360.0 * i / count), AXIS_Y, 90 - lift),
                   V3(0, 0, 1.2 * radii.z), radii, 4);
    }
}

void build_sunflower(mesh *m, level_look look) {
    (void)look;
    mesh_paint(m, 0x3E8E34, 0x7CC048);
    m->finish.sway = 0.02;
    const v3 stem[] = {{0, 0, 0}, {-0.1, 0, 1.2}, {-0.05, 0, 2.4}, {0.15, 0, 2.9}};
    shape_tube(m, IN_PLACE, stem, COUNT_OF(stem), 0.09, 0.05, 5);
    fronds(m, place_at(V3(-0.08, 0, 0.9)), 3, 35, 70);
    placement head = place_aim(place_at(stem[3]), V3(1, 0, 0.8));
    mesh_paint_main(m, 0xF8A818, 0xFFE050);
    m->finish.sway = 0.02;
    m->finish.glow = 0.3;
    petals(m, head, 12, 8, V3(0.04, 0.19, 0.42));
    paint_timber(m);
    m->finish.sway = 0.02;
    shape_ball(m, head, V3(0, 0, 0.05), V3(0.36, 0.36, 0.14), 8);
}

void build_fern(mesh *m, level_look look) {
    (void)look;
    mesh_paint_main(m, 0x286E40, 0x7CC858);
    m->finish.sway = 0.05;
    fronds(m, place_scale(IN_PLACE, 1.2), 8, 14, 95);
}

void build_lily(mesh *m, level_look look) {
    (void)look;
    mesh_paint(m, 0x388A44, 0x68B850);
    SHAPE_LATHE(m, IN_PLACE, 9, {0.55, 0.01}, {0, 0.04});
    SHAPE_LATHE(m, place_at(V3(0.6, 0.55, 0)), 7, {0.32, 0.01}, {0, 0.03});
    mesh_paint_main(m, 0xFFF0F4, 0xFF80B0);
    m->finish.glow = 0.35;
    petals(m, place_at(V3(0, 0, 0.04)), 7, 35, V3(0.03, 0.09, 0.15));
    mesh_paint(m, 0xFFD040, 0xFFD040);
    shape_ball(m, IN_PLACE, V3(0, 0, 0.1), V3(0.07, 0.07, 0.07), 4);
}

void build_dead_tree(mesh *m, level_look look) {
    (void)look;
    mesh_paint(m, 0x4A3A3A, 0x7A6458);
    const v3 trunk[] = {{0, 0, -0.2}, {0.1, 0, 1.2}, {-0.15, 0.1, 2.6}, {0.2, 0, 3.8}, {0, 0, 5}};
    shape_tube(m, IN_PLACE, trunk, COUNT_OF(trunk), 0.42, 0.02, 6);
    for (int i = 0; i < 5; i++) {
        placement at = place_turn(place_at(V3(0, 0, 1.7 + 0.4 * i)), V3_UP, 137.5 * i);
        at = place_scale(at, 1 - 0.12 * i);
        const v3 bough[] = {{0, 0, 0}, {0.8, 0.1, 0.3}, {1.2, -0.1, 1}, {2, 0.1, 1.4}};
        shape_tube(m, at, bough, COUNT_OF(bough), 0.17, 0.02, 4);
        shape_rod(m, at, bough[2], V3(1.1, -0.4, 1.8), 0.06, 0.01, 3);
    }
}

void build_palm(mesh *m, level_look look) {
    (void)look;
    mesh_paint(m, 0x7A5634, 0xB8905C);
    const v3 trunk[] = {{0, 0, -0.2}, {0.1, 0, 1.6}, {0.45, 0, 3.4}, {1, 0, 5}};
    shape_tube(m, IN_PLACE, trunk, COUNT_OF(trunk), 0.3, 0.16, 6);
    mesh_paint_main(m, 0x2C7F48, 0x8CD048);
    m->finish.sway = 0.02;
    fronds(m, place_scale(place_at(trunk[3]), 2.7), 8, 35, 110);
}

void build_stump(mesh *m, level_look look) {
    (void)look;
    paint_timber(m);
    m->finish.faceted = true;
    SHAPE_LATHE(m, IN_PLACE, 9, {0.8, -0.1}, {0.56, 0.2}, {0.5, 0.7}, {0.44, 0.7});
    mesh_paint(m, 0xE4C088, 0xC89860);
    SHAPE_LATHE(m, IN_PLACE, 9, {0.45, 0.7}, {0, 0.71});
}

void build_haystack(mesh *m, level_look look) {
    (void)look;
    mesh_paint(m, 0xB88C38, 0xF4D470);
    m->finish.faceted = true;
    SHAPE_LATHE(m, IN_PLACE, 11, {1.15, 0}, {1.25, 0.9}, {1.35, 0.85}, {0.95, 1.6}, {1.05, 1.55},
                {0.45, 2.25}, {0, 2.5});
    paint_timber(m);
    shape_rod(m, IN_PLACE, V3(0, 0, 2.2), V3(0.05, 0, 3), 0.05, 0.04, 4);
}

void build_glowcap(mesh *m, level_look look) {
    (void)look;
    for (int i = 0; i < 3; i++) {
        placement at = place_aim(place_at(polar(0.2 * i, 140 * i, 0)), polar(0.17 * i, 140 * i, 1));
        at = place_scale(at, 1 - 0.24 * i);
        mesh_paint(m, 0x8A94A8, 0xE0F4EC);
        m->finish.glow = 0.4;
        SHAPE_LATHE(m, at, 5, {0.11, 0}, {0.06, 1.15}, {0.44, 1.05});
        mesh_paint_main(m, 0x90FFE0, 0x20A8B8);
        m->finish.glow = 1;
        SHAPE_LATHE(m, at, 9, {0.46, 1.03}, {0.34, 1.3}, {0.16, 1.5}, {0, 1.55});
    }
}

// The chimney is over the origin.
void build_cottage(mesh *m, level_look look) {
    (void)look;
    mesh_paint(m, 0xD8C4A0, 0xFFF8E8);
    shape_box(m, IN_PLACE, V3(0, 0, 1.2), V3(1.8, 2.4, 1.5), 0);
    mesh_paint_main(m, 0xB83A30, 0xF06A48);
    m->finish.faceted = true;
    SHAPE_LATHE(m, place_turn(place_stretch(IN_PLACE, V3(1, 1.25, 1)), V3_UP, 45), 4, {0, 2.5},
                {3.2, 2.5}, {0.6, 4.7}, {0, 4.7});
    paint_stone(m, look);
    m->finish.main = false;
    shape_box(m, IN_PLACE, V3(0, 0, 4.9), V3(0.3, 0.3, 0.5), 0);
    paint_timber(m);
    shape_box(m, IN_PLACE, V3(1.8, 0, 0.9), V3(0.06, 0.45, 0.95), 0);
    mesh_paint(m, 0xFFD880, 0xFFB850);
    m->finish.glow = 0.9;
    for (int side = -1; side <= 1; side += 2) {
        shape_box(m, IN_PLACE, V3(0, 1.4 * side, 1.5), V3(1.84, 0.36, 0.36), 0);
    }
    shape_box(m, IN_PLACE, V3(0, 0, 1.5), V3(0.4, 2.44, 0.36), 0);
}

// It points the way that it faces.
void build_signpost(mesh *m, level_look look) {
    (void)look;
    paint_timber(m);
    shape_rod(m, IN_PLACE, V3_ZERO, V3(0, 0, 1.9), 0.06, 0.05, 5);
    static const v3 arrow[] = {{-0.5, -0.16, 0}, {0.25, -0.16, 0}, {0.25, -0.32, 0}, {0.75, 0, 0},
                               {0.25, 0.32, 0},  {0.25, 0.16, 0},  {-0.5, 0.16, 0}};
    mesh_paint_main(m, 0xF0C060, 0xFFD880);
    m->finish.glow = 0.3;
    shape_badge(m, place_turn(place_at(V3(0, 0, 1.55)), AXIS_X, 90), arrow, COUNT_OF(arrow), 0.07,
                0.07);
}

// Of paper. It hangs from the origin.
void build_lantern(mesh *m, level_look look) {
    (void)look;
    paint_iron(m);
    shape_rod(m, IN_PLACE, V3_ZERO, V3(0, 0, -1.25), 0.015, 0.015, 3);
    SHAPE_LATHE(m, IN_PLACE, 6, {0, -1.1}, {0.13, -1.1}, {0.13, -0.4}, {0, -0.4});
    mesh_paint_main(m, 0xFFC060, 0xF85030);
    m->finish.glow = 1;
    shape_ball(m, IN_PLACE, V3(0, 0, -0.75), V3(0.36, 0.36, 0.31), 10);
}

void build_balloon(mesh *m, level_look look) {
    (void)look;
    paint_timber(m);
    shape_box(m, IN_PLACE, V3(0, 0, 0.4), V3(0.55, 0.55, 0.4), 0.06);
    for (int i = 0; i < 4; i++) {
        shape_rod(m, IN_PLACE, polar(0.7, 45 + 90 * i, 0.8), polar(1, 45 + 90 * i, 2.8), 0.03, 0.03,
                  3);
    }
    for (int gore = 0; gore < 2; gore++) { // the corners of one stand out of the sides of the other
        if (gore) {
            mesh_paint(m, 0xE8D4B0, 0xFFF8E8);
        } else {
            mesh_paint_main(m, 0xC83838, 0xF86848);
        }
        m->finish.glow = 0.25;
        SHAPE_LATHE(m, place_turn(IN_PLACE, V3_UP, 36 * gore), 5, {0, 2.4}, {1.1, 2.8}, {2.5, 4.4},
                    {2.9, 5.6}, {2.6, 6.8}, {1.6, 7.6}, {0, 7.9});
    }
}

// Scenery of stone and bone.
#include "render/models/decor.h"
#include "render/models/finishes.h"
#include "render/models/shapes.h"

void paint_stone(mesh *m, level_look look) {
    static const uint32_t colours[LOOK_COUNT][2] = {
        [LOOK_GARDEN] = {0x9A948E, 0xDDD4C4},
        [LOOK_CRYPT] = {0x726C80, 0xB8B0B8},
        [LOOK_CLOCKWORKS] = {0x8A7C72, 0xD0C0A8},
        [LOOK_SKY] = {0xB8AEB8, 0xF6EEE4},
    };
    mesh_paint_main(m, colours[look][0], colours[look][1]);
}

void build_rock(mesh *m, level_look look) {
    paint_stone(m, look);
    m->finish.low = v3_scale(m->finish.low, 0.75);
    m->finish.high = v3_scale(m->finish.high, 0.88);
    m->finish.faceted = true;
    shape_lump(m, IN_PLACE, V3(0, 0, 0.22), V3(0.72, 0.58, 0.56), 7, 0.2);
    shape_lump(m, IN_PLACE, V3(0.5, 0.5, 0.08), V3(0.3, 0.34, 0.26), 5, 0.2);
}

void build_pebbles(mesh *m, level_look look) {
    paint_stone(m, look);
    SHAPE_LATHE(m, place_stretch(IN_PLACE, V3(1, 0.7, 1)), 5, {0.11, 0}, {0.08, 0.05}, {0, 0.07});
    SHAPE_LATHE(m, place_at(V3(0.14, 0.12, 0)), 4, {0.06, 0}, {0, 0.05});
}

void build_gravestone(mesh *m, level_look look) {
    paint_stone(m, look);
    shape_box(m, IN_PLACE, V3(0, 0, 0.07), V3(0.24, 0.52, 0.1), 0.03);
    placement slab = place_turn(place_at(V3(0, 0, 0.75)), AXIS_X, 3);
    v3 outline[11] = {{-0.4, -0.65, 0}, {0.4, -0.65, 0}};
    for (int i = 0; i < 9; i++) {
        outline[2 + i] = v3_add(polar(0.4, 22.5 * i, 0), V3(0, 0.08, 0));
    }
    m->finish.low = v3_lerp(m->finish.low, m->finish.high, 0.5);
    shape_badge(m, (placement){slab.origin, slab.y, slab.z, slab.x}, outline, COUNT_OF(outline),
                0.09, 0.1);
    mesh_paint(m, 0x4A4458, 0x4A4458);
    shape_box(m, slab, V3(0, 0, 0.1), V3(0.104, 0.035, 0.2), 0);
    shape_box(m, slab, V3(0, 0, 0.16), V3(0.104, 0.14, 0.035), 0);
    shape_box(m, slab, V3(0, 0, -0.26), V3(0.104, 0.22, 0.018), 0);
    shape_box(m, slab, V3(0, 0, -0.36), V3(0.104, 0.15, 0.018), 0);
}

void build_urn(mesh *m, level_look look) {
    (void)look;
    mesh_paint_main(m, 0x9A4A2E, 0xDC8A52);
    SHAPE_LATHE(m, IN_PLACE, 10, {0.22, 0}, {0.2, 0.08}, {0.35, 0.3}, {0.4, 0.55}, {0.32, 0.76},
                {0.18, 0.88}, {0.27, 1}, {0.2, 1}, {0, 0.75});
    mesh_paint(m, 0x2E8A8E, 0x48B4AC);
    SHAPE_LATHE(m, IN_PLACE, 10, {0.385, 0.45}, {0.41, 0.55}, {0.378, 0.63});
}

static void bone(mesh *m, v3 from, v3 to) {
    shape_rod(m, IN_PLACE, from, to, 0.03, 0.03, 4);
    v3 side = v3_scale(v3_unit_or(v3_cross(v3_sub(to, from), V3_UP), AXIS_X), 0.035);
    for (int i = 0; i < 4; i++) {
        shape_ball(m, IN_PLACE, v3_add_scaled(i < 2 ? from : to, side, i % 2 ? 1 : -1),
                   V3(0.05, 0.05, 0.05), 4);
    }
}

void build_bones(mesh *m, level_look look) {
    (void)look;
    mesh_paint(m, 0xD4C8AC, 0xFAF2DC);
    bone(m, V3(0.25, -0.45, 0.04), V3(0.45, 0.1, 0.04));
    bone(m, V3(0.55, -0.35, 0.04), V3(0.12, -0.15, 0.1));
    placement skull = place_turn(place_at(V3(-0.1, 0.15, 0.19)), AXIS_Y, -18);
    shape_ball(m, skull, V3_ZERO, V3(0.19, 0.18, 0.17), 8);
    shape_box(m, skull, V3(0.1, 0, -0.13), V3(0.07, 0.09, 0.06), 0.02);
    mesh_paint(m, 0x2A2030, 0x2A2030);
    for (int side = -1; side <= 1; side += 2) {
        shape_ball(m, skull, V3(0.15, 0.072 * side, -0.01), V3(0.04, 0.05, 0.055), 6);
    }
}

static void column_shaft(mesh *m, level_look look, double top, double break_depth) {
    paint_stone(m, look);
    shape_box(m, IN_PLACE, V3(0, 0, 0.1), V3(0.58, 0.58, 0.14), 0.04);
    SHAPE_LATHE(m, IN_PLACE, 12, {0.53, 0.24}, {0.53, 0.34}, {0.4, 0.46});
    m->finish.faceted = true;
    int first = m->vertex_count;
    SHAPE_LATHE(m, IN_PLACE, 12, {0.42, 0.4}, {0.37, top}, {0, top});
    for (int i = first; i < m->vertex_count; i++) {
        float *p = m->vertices[i].position;
        p[2] -= p[2] > 0.5 ? (float)(break_depth * (p[0] + 0.3 * sin(p[1] * 17.0) + 0.4)) : 0;
    }
    m->finish.faceted = false;
}

void build_column(mesh *m, level_look look) {
    column_shaft(m, look, 3.6, 0);
    m->finish.low = v3_lerp(m->finish.low, m->finish.high, 0.6);
    shape_box(m, IN_PLACE, V3(0, 0, 3.88), V3(0.58, 0.58, 0.12), 0.04);
    mesh_paint(m, 0xC8902E, 0xF4CC62);
    SHAPE_LATHE(m, IN_PLACE, 12, {0.37, 3.45}, {0.43, 3.52}, {0.42, 3.6}, {0.54, 3.77});
}

void build_broken_column(mesh *m, level_look look) {
    column_shaft(m, look, 2, 0.6);
    m->finish.faceted = true;
    shape_lump(m, IN_PLACE, V3(0.85, 0.3, 0.1), V3(0.3, 0.24, 0.22), 5, 0.2);
    shape_lump(m, IN_PLACE, V3(0.6, -0.7, 0.06), V3(0.17, 0.2, 0.14), 5, 0.2);
}

void build_far_arch(mesh *m, level_look look) {
    paint_stone(m, look);
    for (int i = 0; i < 3; i++) {
        SHAPE_LATHE(m, place_at(V3(0, 2.4 * (i - 1), 0)), 5, {0.45, -1}, {0.38, i < 2 ? 4.2 : 2.3},
                    {0, i < 2 ? 4.2 : 2.5});
    }
    shape_box(m, IN_PLACE, V3(0, -1.1, 4.5), V3(0.55, 2, 0.32), 0);
}

void build_crystal(mesh *m, level_look look) {
    (void)look;
    for (int i = 0; i < 5; i++) {
        mesh_paint(m, i % 2 ? 0x7A5AE8 : 0x3A8AE8, i % 2 ? 0xE8C4FF : 0xB0FAFF);
        m->finish.faceted = true;
        m->finish.glow = 0.72;
        placement shard = place_aim(place_at(polar(i ? 0.2 : 0, 95 * i, -0.05)),
                                    polar(i ? 0.55 : 0.06, 95 * i, 1));
        SHAPE_LATHE(m, place_scale(shard, i ? 0.75 - 0.08 * i : 1), 5, {0.15, 0}, {0.24, 1.1},
                    {0, 1.55});
    }
}

// A seated hare on a plinth.
void build_statue(mesh *m, level_look look) {
    paint_stone(m, look);
    shape_box(m, IN_PLACE, V3(0, 0, 0.08), V3(0.68, 0.68, 0.12), 0.04);
    shape_box(m, IN_PLACE, V3(0, 0, 0.48), V3(0.54, 0.54, 0.3), 0);
    shape_box(m, IN_PLACE, V3(0, 0, 0.83), V3(0.64, 0.64, 0.08), 0.04);
    m->finish.low = v3_lerp(m->finish.low, m->finish.high, 0.45);
    shape_ball(m, IN_PLACE, V3(-0.04, 0, 1.42), V3(0.4, 0.38, 0.58), 10);
    shape_ball(m, IN_PLACE, V3(0.1, 0, 2.14), V3(0.36, 0.33, 0.3), 10);
    shape_ball(m, IN_PLACE, V3(-0.46, 0, 1.08), V3(0.15, 0.15, 0.15), 6);
    for (int side = -1; side <= 1; side += 2) {
        shape_ball(m, IN_PLACE, V3(0.04, 0.28 * side, 1.14), V3(0.34, 0.2, 0.27), 6);
        shape_ball(m, IN_PLACE, V3(0.33, 0.24 * side, 0.97), V3(0.26, 0.12, 0.09), 6);
        shape_rod(m, IN_PLACE, V3(0.14, 0.3 * side, 1.72), V3(0.42, 0.09 * side, 1.55), 0.1, 0.08,
                  5);
        placement ear = place_aim(place_at(V3(0.02, 0.13 * side, 2.32)), V3(-0.15, 0.2 * side, 1));
        shape_ball(m, ear, V3(0, 0, 0.4), V3(0.07, 0.13, 0.48), 6);
    }
    mesh_paint(m, 0xE8A82E, 0xFFDB5E);
    m->finish.glow = 0.6;
    SHAPE_LATHE(m, place_at(V3(0.48, 0, 1.2)), 6, {0, 0}, {0.12, 0.5}, {0, 0.6});
    for (int side = -1; side <= 1; side += 2) {
        shape_ball(m, IN_PLACE, V3(0.38, 0.16 * side, 2.2), V3(0.045, 0.05, 0.06), 5);
    }
}

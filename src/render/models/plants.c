#include "render/models/decor.h"
#include "render/models/finishes.h"
#include "render/models/shapes.h"
#include "render/noise.h"

void paint_leaves(mesh *m, level_look look) {
    static const uint32_t colours[LOOK_COUNT][2] = {
        [LOOK_GARDEN] = {0x2C7F48, 0x9FD848},
        [LOOK_CRYPT] = {0x2A5048, 0x6C9A58},
        [LOOK_CLOCKWORKS] = {0x3A6A40, 0xA8B848},
        [LOOK_SKY] = {0xB85AA8, 0xFFC4DC}, // in blossom
    };
    mesh_paint_main(m, colours[look][0], colours[look][1]);
}

// Pointed leaves that hang from a ball like tiles and break up its outline.
static void scatter_leaves(mesh *m, v3 centre, v3 radii, int count) {
    int seed = m->index_count;
    for (int i = 0; i < count; i++) {
        double height = lerp(-0.45, 0.98, (i + 0.5) / count), size = 1.25 / sqrt(count);
        v3 out = polar(sqrt(1 - height * height), 137.5 * i + seed, height);
        v3 down = v3_unit_or(v3_reject(polar(0.3, 360 * noise_at(i, 0, seed), -1), out), AXIS_X);
        v3 across = v3_scale(v3_cross(out, down), 0.8 * size),
           root = v3_add_scaled(v3_scale(out, 0.93), down, -0.7 * size);
        const v3 corners[] = {v3_sub(root, across), v3_add_scaled(v3_scale(out, 1.08), down, size),
                              v3_add(root, across)};
        double shade = (height + 1) / 2, tip = 0.12 + 0.24 * noise_at(i, 1, seed);
        int first = m->vertex_count;
        for (int k = 0; k < 3; k++) {
            mesh_add_vertex(m, v3_add(centre, tinted(corners[k], radii)), out,
                            shade + (k == 1 ? tip : 0.06));
        }
        mesh_add_triangle(m, first, first + 1, first + 2);
    }
}

static void leafy_ball(mesh *m, v3 centre, double radius, int leaves) {
    v3 radii = V3(radius, radius, radius * 0.85);
    shape_lump(m, IN_PLACE, centre, radii, radius > 1 ? 10 : 7, 0.03);
    scatter_leaves(m, centre, radii, m->coarse ? 0 : leaves);
}

void build_tree(mesh *m, level_look look) {
    paint_timber(m);
    SHAPE_LATHE(m, IN_PLACE, 7, {0.52, -0.15}, {0.33, 0.25}, {0.24, 0.9}, {0.22, 2.9});
    if (!m->coarse) {
        shape_rod(m, IN_PLACE, V3(0, 0, 1.5), V3(0.9, 0.2, 2.7), 0.14, 0.09, 5);
        shape_rod(m, IN_PLACE, V3(0, 0, 1.8), V3(-0.7, -0.5, 2.8), 0.13, 0.09, 5);
    }
    paint_leaves(m, look);
    m->finish.sway = 0.012;
    leafy_ball(m, V3(0, 0, 4.1), 1.45, 56);
    m->finish.high = v3_lerp(m->finish.low, m->finish.high, 0.85);
    for (int i = 0; i < 4; i++) {
        leafy_ball(m, polar(1.15, 90 * i + 15, 3.1 + 0.25 * (i % 2)), 1.12 - 0.1 * (i % 2), 36);
    }
}

void build_far_tree(mesh *m, level_look look) {
    paint_timber(m);
    SHAPE_LATHE(m, IN_PLACE, 4, {0.35, -1}, {0.22, 2.4});
    paint_leaves(m, look);
    shape_lump(m, IN_PLACE, V3(0, 0, 3.6), V3(2.1, 2.1, 1.75), 7, 0.1);
}

// Each tier is `twists` six-sided cones, turned so that their corners make a ragged hem.
static void conifer(mesh *m, level_look look, int tiers, int twists) {
    mesh_paint(m, 0x5A3824, 0x7A5030);
    SHAPE_LATHE(m, IN_PLACE, 3 * twists, {0.3, -0.5}, {0.2, 1.2});
    for (int i = 0; i < tiers * twists; i++) {
        int level = i / twists;
        double t = (double)level / tiers, radius = lerp(1.7, 0.5, t) * (i % twists ? 0.92 : 1);
        mesh_paint_main(m, look == LOOK_GARDEN ? 0x66BC54 : 0x54987E, 0x14503E);
        m->finish.low = v3_scale(m->finish.low, i % twists ? 0.86 : 1);
        m->finish.sway = 0.008;
        placement tier = place_turn(place_at(V3(0, 0, 0.9 + 4.1 * t - 0.14 * (i % twists))), V3_UP,
                                    30 * i + 11 * level);
        const loft_ring rings[] = {
            {place_move(tier, V3(0, 0, 0.3)), 0, 1},
            {tier, radius, 0},
            {place_move(tier, V3(0, 0, 1.1 + 4.0 / tiers)), 0, 1.5 - 1.2 * t}};
        shape_loft(m, rings, COUNT_OF(rings), 6, 0.1);
    }
}

void build_pine(mesh *m, level_look look) {
    conifer(m, look, 4, m->coarse ? 1 : 2);
}

void build_far_pine(mesh *m, level_look look) {
    conifer(m, look, 2, 1);
}

void build_bush(mesh *m, level_look look) {
    paint_leaves(m, look == LOOK_SKY ? LOOK_CRYPT : look);
    leafy_ball(m, V3(0, 0, 0.42), 0.66, 30);
    leafy_ball(m, V3(0.2, 0.55, 0.25), 0.46, 16);
    leafy_ball(m, V3(-0.1, -0.55, 0.25), 0.5, 16);
    mesh_paint(m, 0xE8386A, 0xFF9AB0);
    m->finish.glow = 0.2;
    for (int i = 0; i < 7; i++) {
        shape_ball(m, IN_PLACE, polar(0.64 - 0.045 * i, 137.5 * i, 0.62 + 0.05 * i),
                   V3(0.07, 0.07, 0.06), 4);
    }
}

void build_sprig(mesh *m, level_look look) {
    (void)look;
    mesh_paint(m, 0x2F7E40, 0x7CC048);
    for (int i = 0; i < 5; i++) {
        placement leaf =
            place_turn(place_turn(IN_PLACE, V3_UP, 72 * i), AXIS_Y, -12 - 14 * (i % 3));
        static const v3 corners[] = {
            {0, 0, 0}, {0.15, -0.085, 0}, {0.3, 0, -0.03}, {0.15, 0.085, 0}};
        int first = m->vertex_count;
        for (int k = 0; k < 4; k++) {
            mesh_add_vertex(m, place_point(leaf, corners[k]), leaf.z, k ? 0.5 + 0.12 * i : 0);
        }
        mesh_add_quad(m, first, first + 1, first + 2, first + 3);
    }
}

static void blades(mesh *m, int count, double spread, double height) {
    mesh_paint(m, 0x4E9E34, 0xB0E058);
    m->finish.sway = 0.16;
    for (int i = 0; i < count; i++) {
        placement at =
            place_move(place_turn(IN_PLACE, V3_UP, 137.5 * i), V3(spread * (i + 1) / count, 0, 0));
        double tall = height * (0.65 + 0.5 * noise_at(i, count, 0));
        shape_blade(m, at, V3(0, -0.04, 0), V3(0, 0.04, 0), V3(0.4 * tall, 0.03, tall));
    }
}

void build_tuft(mesh *m, level_look look) {
    (void)look;
    blades(m, 4, 0.08, 0.24);
}

void build_grass(mesh *m, level_look look) {
    (void)look;
    blades(m, 16, 0.4, 0.5);
}

static void flower(mesh *m, v3 head, double radius, uint32_t petals, uint32_t heart) {
    mesh_paint(m, 0x3E8E34, 0x6CB840);
    m->finish.sway = 0.12;
    shape_blade(m, IN_PLACE, V3(head.x * 0.7 - 0.015, head.y * 0.7 - 0.015, 0),
                V3(head.x * 0.7 + 0.015, head.y * 0.7 + 0.015, 0), head);
    placement at = place_aim(place_at(head), V3(head.x + 0.1, head.y, 0.8));
    m->finish.low = m->finish.high = rgb(petals);
    m->finish.glow = 0.25;
    m->finish.main = true;
    int centre = mesh_add_vertex(m, head, V3_UP, 0);
    for (int i = 0; i < 5; i++) {
        int edge = mesh_add_vertex(m, place_point(at, polar(radius, 72 * i - 31, 0.25 * radius)),
                                   V3_UP, 0);
        mesh_add_vertex(m, place_point(at, polar(radius, 72 * i + 31, 0.25 * radius)), V3_UP, 0);
        mesh_add_triangle(m, centre, edge, edge + 1);
    }
    m->finish.low = rgb(heart);
    m->finish.main = false;
    int first = m->vertex_count;
    for (int i = 0; i < 4; i++) {
        mesh_add_vertex(m, place_point(at, polar(0.4 * radius, 90 * i, 0.2 * radius)), V3_UP, 0);
    }
    mesh_add_quad(m, first, first + 1, first + 2, first + 3);
}

void build_daisy(mesh *m, level_look look) {
    flower(m, V3(0, 0, 0.17), 0.09, look == LOOK_GARDEN ? 0xFFFFFF : 0xB0F0FF, 0xFFC020);
}

void build_poppy(mesh *m, level_look look) {
    flower(m, V3(0, 0, 0.22), 0.095, look == LOOK_GARDEN ? 0xFFD23A : 0xE0A8FF, 0xF07820);
}

void build_flowers(mesh *m, level_look look) {
    (void)look;
    static const uint32_t colours[] = {0xFF5C7A, 0xFFD23A, 0xFFFFFF, 0xB88CFF, 0xFF8A3A};
    blades(m, 8, 0.5, 0.32);
    for (int i = 0; i < 9; i++) {
        v3 head = polar(0.2 * sqrt(i + 0.3), 137.5 * i, 0.3 + 0.25 * noise_at(i, 0, 3));
        flower(m, head, 0.135, colours[i % 5], i % 5 == 1 ? 0xC8641E : 0xFFD84A);
    }
}

static void toadstool(mesh *m, placement at, level_look look) {
    mesh_paint(m, 0xD8C4A4, 0xFFF6E0);
    SHAPE_LATHE(m, at, 6, {0.13, 0}, {0.1, 0.2}, {0.09, 0.42}, {0.34, 0.4});
    mesh_paint_main(m, look == LOOK_GARDEN ? 0xD02A2A : 0x2A9AC8,
                    look == LOOK_GARDEN ? 0xFF5A40 : 0x7AF0F0);
    m->finish.glow = look == LOOK_GARDEN ? 0 : 0.8;
    SHAPE_LATHE(m, at, 10, {0.36, 0.38}, {0.34, 0.48}, {0.23, 0.6}, {0, 0.66});
    mesh_paint(m, 0xFFFAEC, 0xFFFAEC);
    for (int i = 0; i < 6; i++) {
        v3 spot = i % 2 ? polar(0.29, 60 * i, 0.525) : polar(0.16, 60 * i, 0.615);
        SHAPE_LATHE(m, place_aim(place_move(at, spot), V3(spot.x, spot.y, spot.z - 0.25)), 6,
                    {0.055, 0}, {0, 0.02});
    }
}

void build_mushroom(mesh *m, level_look look) {
    toadstool(m, IN_PLACE, look);
    toadstool(m, place_scale(place_turn(place_at(V3(0.3, 0.3, 0)), AXIS_Y, 14), 0.55), look);
}

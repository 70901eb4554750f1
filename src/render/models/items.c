#include "render/models/items.h"

#include "render/models/carrot.h"
#include "render/models/shapes.h"

// Turns a badge's x and y to face +X, upright.
static placement facing_forward(placement at) {
    return (placement){at.origin, at.y, at.z, at.x};
}

static void paint_gold(mesh *m) {
    mesh_paint(m, 0xD98E1E, 0xFFDB5E);
    m->finish.shine = 1;
    m->finish.glow = 0.25;
}

static void star_badge(mesh *m, placement at, int points, double inner, double swell) {
    v3 outline[24];
    for (int i = 0; i < 2 * points; i++) {
        outline[i] = polar(i % 2 ? inner : 1, 90 + 180.0 * i / points, 0);
    }
    shape_badge(m, at, outline, 2 * points, 0.07, swell);
}

static void crescent(mesh *m, placement at) {
    loft_ring rings[13];
    for (int i = 0; i < COUNT_OF(rings); i++) {
        double t = i / 12.0, width = 0.36 * sin_degrees(180 * t);
        placement spoke = place_move(place_turn(at, V3_UP, 75 + 270 * t), V3(0.95 - width, 0, 0));
        rings[i] = (loft_ring){
            {spoke.origin, spoke.x, v3_scale(spoke.z, -0.8), spoke.y}, width, sin_degrees(180 * t)};
    }
    shape_loft(m, rings, COUNT_OF(rings), 6, 0);
}

static void heart(mesh *m, placement at) {
    static const v3 half[] = {{0, -0.92, 0},  {0.5, -0.46, 0}, {0.86, 0, 0},   {0.96, 0.36, 0},
                              {0.82, 0.7, 0}, {0.5, 0.85, 0},  {0.2, 0.75, 0}, {0, 0.48, 0}};
    v3 outline[14];
    for (int i = 0; i < COUNT_OF(outline); i++) {
        outline[i] = i < 8 ? half[i] : V3(-half[14 - i].x, half[14 - i].y, 0);
    }
    shape_badge(m, at, outline, COUNT_OF(outline), 0.12, 0.36);
}

static void weight(mesh *m, placement at) {
    static const v3 body[] = {{-0.85, -0.75, 0}, {0.85, -0.75, 0}, {0.55, 0.4, 0}, {-0.55, 0.4, 0}};
    shape_badge(m, at, body, COUNT_OF(body), 0.14, 0.28);
    v3 handle[7];
    for (int i = 0; i < COUNT_OF(handle); i++) {
        handle[i] = v3_add(polar(0.3, 40 * i - 30, 0), V3(0, 0.52, 0));
    }
    shape_tube(m, at, handle, COUNT_OF(handle), 0.1, 0.1, 5);
}

static void build_emblem(mesh *m, placement at, emblem which) {
    v3 colour = rgb(emblem_colour(which));
    m->finish = (mesh_finish){.low = v3_scale(colour, 0.92),
                              .high = v3_lerp(colour, WHITE, 0.4),
                              .glow = 0.45,
                              .shine = 0.8};
    at = facing_forward(at);
    if (which == EMBLEM_SUN) {
        star_badge(m, at, 10, 0.66, 0.1);
        shape_ball(m, at, V3_ZERO, V3(0.56, 0.56, 0.32), 12);
    } else if (which == EMBLEM_MOON) {
        crescent(m, at);
    } else if (which == EMBLEM_STAR) {
        star_badge(m, place_scale(at, 1.08), 5, 0.48, 0.34);
    } else if (which == EMBLEM_HEART) {
        heart(m, at);
    } else if (which == EMBLEM_DIAMOND) {
        star_badge(m, place_stretch(at, V3(1, 1.05, 1)), 2, 0.72, 0.4);
    } else if (which == EMBLEM_CLOVER) {
        for (int i = 0; i < 3; i++) {
            shape_ball(m, at, polar(0.46, 90 + 120 * i, 0), V3(0.5, 0.5, 0.24), 10);
        }
    } else if (which == EMBLEM_RING) {
        shape_hoop(m, at, 0.7, 0.24, 16);
    } else if (which == EMBLEM_COG) {
        shape_hoop(m, at, 0.54, 0.27, 12);
        for (int i = 0; i < 6; i++) {
            shape_box(m, place_turn(at, V3_UP, 60 * i + 30), V3(0.78, 0, 0), V3(0.2, 0.17, 0.12),
                      0);
        }
    } else {
        weight(m, at);
    }
}

// A key that stands on a foot, with the emblem for its bow.
static void build_key(mesh *m, emblem which) {
    paint_gold(m);
    if (which > EMBLEM_HEART) { // only idols are of gold
        mesh_paint(m, 0x6A7488, 0xB8C4D8);
    }
    SHAPE_LATHE(m, IN_PLACE, 10, {0, -0.5}, {0.25, -0.5}, {0.25, -0.45}, {0.1, -0.41},
                {0.048, -0.36}, {0.048, -0.12}, {0.09, -0.09}, {0.04, -0.02});
    shape_box(m, IN_PLACE, V3(0, 0.11, -0.32), V3(0.028, 0.09, 0.03), 0.01);
    shape_box(m, IN_PLACE, V3(0, 0.09, -0.22), V3(0.028, 0.07, 0.03), 0.01);
    build_emblem(m, place_scale(place_at(V3(0, 0, 0.2)), 0.33), which);
}

static void build_crate(mesh *m, uint32_t boards, uint32_t frame) {
    for (int i = 0; i < 4; i++) {
        mesh_paint(m, boards, boards);
        m->finish.low = v3_scale(m->finish.low, i % 2 ? 0.82 : 0.9);
        shape_box(m, IN_PLACE, V3(0, 0, 0.23 * i - 0.345), V3(0.46, 0.46, 0.115), 0.014);
    }
    mesh_paint(m, frame, frame);
    m->finish.low = v3_scale(m->finish.low, 0.88);
    placement at = IN_PLACE;
    for (int axis = 0; axis < 3; axis++) {
        for (int i = 0; i < 4; i++) {
            shape_box(m, at, polar(0.43 * sqrt(2), 45 + 90 * i, 0),
                      V3(0.07, 0.07, axis ? 0.37 : 0.5), 0.016);
        }
        shape_box(m, place_turn(at, V3_UP, 45), V3_ZERO, V3(0.55, 0.055, 0.485), 0);
        at = facing_forward(at);
    }
}

static void build_pumpkin(mesh *m) {
    mesh_paint(m, 0xD9600F, 0xFFA030);
    m->finish.shine = 0.3;
    for (int i = 0; i < 8; i++) {
        shape_ball(m, place_turn(IN_PLACE, V3_UP, 45 * i), V3(0.2, 0, 0), V3(0.31, 0.24, 0.47), 8);
    }
    mesh_paint(m, 0x3E7A2C, 0x6FA83C);
    shape_rod(m, IN_PLACE, V3(0, 0, 0.3), V3(0.04, 0, 0.53), 0.08, 0.045, 6);
}

static void build_barrel(mesh *m) {
    mesh_paint(m, 0xA8703C, 0xD49A58);
    m->finish.faceted = true;
    SHAPE_LATHE(m, IN_PLACE, 12, {0, -0.5}, {0.36, -0.5}, {0.47, -0.26}, {0.5, 0}, {0.47, 0.26},
                {0.36, 0.5}, {0.31, 0.5}, {0.31, 0.46}, {0, 0.46});
    mesh_paint(m, 0x4A4E5E, 0x7A8296);
    m->finish.shine = 0.6;
    for (int side = -1; side <= 1; side += 2) {
        SHAPE_LATHE(m, place_at(V3(0, 0, 0.25 * side)), 12, {0.44, -0.05}, {0.495, -0.04},
                    {0.495, 0.04}, {0.44, 0.05});
    }
}

static void build_prize(mesh *m, bool golden) {
    placement at = place_move(place_turn(IN_PLACE, AXIS_Y, golden ? 0 : 22), V3(0, 0, -0.5));
    mesh_paint(m, golden ? 0xE0901A : 0xE85A10, golden ? 0xFFE060 : 0xFF9426);
    m->finish.glow = 0.45;
    m->finish.shine = golden ? 1 : 0.4;
    carrot_root(m, place_stretch(at, V3(0.6, 0.6, 0.75)), 10);
    mesh_paint(m, 0x3E9A35, 0x9AEC5C);
    m->finish.glow = 0.35;
    for (int i = 0; i < 3; i++) {
        placement stalk = place_turn(place_move(at, V3(0, 0, 0.72)), V3_UP, 120 * i);
        carrot_leaf(m, place_scale(place_turn(stalk, AXIS_Y, 10), 0.42), 55);
    }
}

static void build_plaque(mesh *m) {
    placement at = facing_forward(IN_PLACE);
    mesh_paint(m, 0x2A2238, 0x2A2238);
    SHAPE_LATHE(m, at, 20, {0.9, 0.04}, {0, 0.04});
    paint_gold(m);
    SHAPE_LATHE(m, at, 20, {1, 0}, {0.98, 0.08}, {0.92, 0.11}, {0.87, 0.04});
}

static void build_lever(mesh *m) {
    paint_gold(m);
    shape_rod(m, IN_PLACE, V3_ZERO, V3(0, 0, 0.9), 0.05, 0.04, 6);
    shape_ball(m, IN_PLACE, V3_ZERO, V3(0.26, 0.14, 0.26), 10);
    mesh_paint(m, 0xD02A34, 0xFF6A5A);
    m->finish.shine = 0.8;
    m->finish.glow = 0.3;
    shape_ball(m, IN_PLACE, V3(0, 0, 0.95), V3(0.14, 0.14, 0.14), 10);
}

static void build_flag_pole(mesh *m) {
    mesh_paint(m, 0x8E8A98, 0xC8C2C4);
    SHAPE_LATHE(m, IN_PLACE, 8, {0.3, -0.1}, {0.28, 0.14}, {0.12, 0.24}, {0, 0.24});
    mesh_paint(m, 0xE0D4C0, 0xFFF8EC);
    shape_rod(m, IN_PLACE, V3_ZERO, V3(0, 0, FLAG_POLE_HEIGHT), 0.055, 0.04, 6);
    paint_gold(m);
    shape_ball(m, IN_PLACE, V3(0, 0, FLAG_POLE_HEIGHT + 0.08), V3(0.12, 0.12, 0.12), 8);
}

void item_build(mesh *m, item_model item) {
    switch (item) {
    case ITEM_CRATE:
        build_crate(m, 0xE2AC66, 0xB0733C);
        break;
    case ITEM_IRON_CRATE:
        build_crate(m, 0xA8825C, 0x5E6678);
        break;
    case ITEM_PUMPKIN:
        build_pumpkin(m);
        break;
    case ITEM_BOULDER:
        mesh_paint(m, 0x8A8698, 0xC4BEC4);
        m->finish.faceted = true;
        shape_lump(m, IN_PLACE, V3_ZERO, V3(0.5, 0.5, 0.5), 12, 0.05);
        break;
    case ITEM_BARREL:
        build_barrel(m);
        break;
    case ITEM_CARROT:
    case ITEM_TROPHY:
        build_prize(m, item == ITEM_TROPHY);
        break;
    case ITEM_PLAQUE:
        build_plaque(m);
        break;
    case ITEM_LEVER:
        build_lever(m);
        break;
    case ITEM_FLAG_POLE:
        build_flag_pole(m);
        break;
    default:
        if (item < ITEM_EMBLEM) {
            build_key(m, (emblem)(item - ITEM_KEY));
        } else {
            build_emblem(m, IN_PLACE, (emblem)(item - ITEM_EMBLEM));
        }
    }
}

void flag_build(mesh *m, double raised, double time) {
    m->finish = (mesh_finish){.low = v3_lerp(rgb(0xE8443C), rgb(0x1FBF7A), raised),
                              .high = v3_lerp(rgb(0xFF8A5C), rgb(0x8CF0A0), raised),
                              .glow = 0.25 + 0.3 * raised};
    v3 top[9], bottom[9];
    for (int i = 0; i < COUNT_OF(top); i++) {
        double t = i / 8.0, wave = 0.16 * t * sin_degrees(time * 330 - 420 * t);
        double droop = (1 - raised) * 0.45 * t * t, length = lerp(1, 1.35, raised) * t;
        top[i] = V3(length, wave, -0.4 * t - droop);
        bottom[i] = V3(length, wave * 0.8, -0.85 + 0.43 * t - droop);
    }
    shape_ribbon(m, IN_PLACE, top, bottom, COUNT_OF(top));
}

void finish_gate_build(mesh *m, double width, double height) {
    for (int side = -1; side <= 1; side += 2) {
        placement post = place_at(V3(0, side * width / 2, 0));
        for (int band = 0; band < 8; band++) {
            mesh_paint(m, band % 2 ? 0xFFF6E6 : 0xF0602A, band % 2 ? 0xFFF6E6 : 0xFF7A30);
            SHAPE_LATHE(m, post, 8, {0.14, height * band / 8}, {0.14, height * (band + 1) / 8});
        }
        paint_gold(m);
        shape_ball(m, post, V3(0, 0, height + 0.12), V3(0.24, 0.24, 0.24), 8);
        SHAPE_LATHE(m, post, 8, {0.3, -0.1}, {0.28, 0.15}, {0.13, 0.3});
    }
    int columns = (int)ceil(width / 0.4);
    for (int i = 0; i < 2 * columns; i++) {
        int column = i / 2, row = i % 2;
        v3 top[2], bottom[2];
        for (int edge = 0; edge < 2; edge++) {
            double t = (double)(column + edge) / columns;
            top[edge] =
                V3(0, (t - 0.5) * width, height - 0.1 - 0.4 * row - 0.25 * sin_degrees(180 * t));
            bottom[edge] = v3_add(top[edge], V3(0, 0, -0.4));
        }
        uint32_t colour = (column + row) % 2 ? 0xFFFFFF : 0x342A40;
        mesh_paint(m, colour, colour);
        m->finish.glow = 0.5;
        shape_ribbon(m, IN_PLACE, top, bottom, 2);
    }
}

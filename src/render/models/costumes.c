// The player mostly sees the rider's back, so each outfit has something there.
#include "render/models/costumes.h"

#include "render/models/carrot.h"
#include "render/models/finishes.h"
#include "render/models/shapes.h"

static void paint_flat(mesh *m, uint32_t colour) {
    mesh_paint(m, colour, colour);
}

static placement on_back(const wearer *w, double z) {
    return place_move(w->body, V3(-0.19, 0, z));
}

static void cape(mesh *m, const wearer *w, uint32_t hem, uint32_t neck) {
    static const double widths[] = {0.12, 0.2, 0.25, 0.3, 0.33, 0};
    placement at = place_turn(on_back(w, 0.2), AXIS_Y, lerp(-148, -112, w->pose->breeze));
    loft_ring rings[COUNT_OF(widths)];
    for (int i = 0; i < COUNT_OF(widths); i++) {
        rings[i] = (loft_ring){place_stretch(at, V3(0.16, 1, 1)), widths[i], i / 5.0};
        double flutter = (3 + 13 * w->pose->breeze) * sin_degrees(w->time * 700 - 75 * i);
        at = place_turn(place_move(at, V3(0, 0, i < 4 ? 0.135 : 0.03)), AXIS_Y, flutter - 5);
    }
    mesh_paint(m, neck, hem);
    shape_loft(m, rings, COUNT_OF(widths), 8, 0);
}

static void stripes(mesh *m, const wearer *w, uint32_t colour, double thickness) {
    static const lathe_point bands[] = {{0.165, -0.15}, {0.197, -0.045}, {0.168, 0.07}};
    paint_flat(m, colour);
    for (int i = 0; i < COUNT_OF(bands); i++) {
        shape_hoop(m, place_move(w->body, V3(0, 0, bands[i].z)), bands[i].radius, thickness, 12);
    }
}

static placement wing(const wearer *w, double side, double beat) {
    placement at = place_turn(on_back(w, 0.1), V3_UP, side * (20 + beat));
    return place_turn(at, AXIS_X, -side * 62);
}

static void gardener(mesh *m, const wearer *w) {
    placement hat = place_turn(place_move(w->head, V3(0, 0, 0.14)), AXIS_Y, -14);
    mesh_paint(m, 0xD8A848, 0xF8DC80);
    SHAPE_LATHE(m, hat, 14, {0, 0}, {0.42, -0.03}, {0.42, -0.01}, {0.2, 0.04}, {0.16, 0.14},
                {0, 0.16});
    paint_flat(m, 0xE04848);
    shape_hoop(m, place_move(hat, V3(0, 0, 0.055)), 0.19, 0.03, 12);
    placement basket = place_move(on_back(w, -0.04), V3(-0.1, 0, 0));
    mesh_paint(m, 0x9A6232, 0xD09C58);
    SHAPE_LATHE(m, basket, 8, {0, 0}, {0.1, 0}, {0.14, 0.2}, {0, 0.18});
    for (int i = -1; i <= 1; i++) {
        placement at = place_turn(place_move(basket, V3(-0.03, 0, 0.06)), AXIS_X, 22 * i);
        mesh_paint(m, 0xD9520F, 0xFF9426);
        carrot_root(m, place_stretch(at, V3(0.16, 0.16, 0.26)), 5);
        mesh_paint(m, 0x3E9A35, 0x8EE055);
        carrot_leaf(m, place_scale(place_move(at, V3(0, 0, 0.25)), 0.16), -50);
    }
}

static void bee(mesh *m, const wearer *w) {
    stripes(m, w, 0x30262A, 0.034);
    shape_rod(m, w->body, V3(-0.3, 0, -0.11), V3(-0.48, 0, -0.16), 0.04, 0.004, 5);
    for (int side = -1; side <= 1; side += 2) {
        v3 tip = V3(0.22 - 0.004 * w->pose->left_ear, 0.2 * side, 0.42);
        paint_flat(m, 0x30262A);
        shape_rod(m, w->head, V3(0.1, 0.06 * side, 0.16), tip, 0.012, 0.012, 4);
        mesh_paint(m, 0xF0A818, 0xFFE040);
        shape_ball(m, w->head, tip, V3(0.045, 0.045, 0.045), 6);
        mesh_paint(m, 0xA8D8F8, 0xF0FCFF);
        placement at = wing(w, side, 16 * sin_degrees(w->time * 2900));
        shape_ball(m, at, V3(0, 0, 0.26), V3(0.015, 0.13, 0.25), 8);
        shape_ball(m, place_turn(at, AXIS_X, -side * 48), V3(0, 0, 0.19), V3(0.015, 0.09, 0.17), 8);
    }
}

static void skeleton(mesh *m, const wearer *w) {
    stripes(m, w, 0xF4F0DC, 0.02);
    shape_rod(m, w->body, V3(-0.2, 0, -0.05), V3(-0.16, 0, 0.17), 0.028, 0.028, 5);
    for (int side = -1; side <= 1; side += 2) {
        v3 outline[] = {{0, -0.25, 0},   {0.1, -0.12, 0}, {0.24, -0.13, 0}, {0.13, 0.01, 0},
                        {0.25, 0.11, 0}, {0.1, 0.14, 0},  {0.1, 0.34, 0},   {-0.14, 0.05, 0}};
        placement at = wing(w, side, 24 * sin_degrees(w->time * 520));
        at = place_move(at, V3(0, 0, 0.27));
        mesh_paint(m, 0x4A2C78, 0x8858C8);
        shape_badge(m, (placement){at.origin, v3_scale(at.y, side), at.z, v3_scale(at.x, side)},
                    outline, COUNT_OF(outline), 0.008, 0.02);
    }
}

static void pirate(mesh *m, const wearer *w) {
    stripes(m, w, 0xD83038, 0.024);
    placement hat = place_move(w->head, V3(0.02, 0, 0.17));
    mesh_paint(m, 0x28243A, 0x484460);
    SHAPE_LATHE(m, place_turn(hat, AXIS_Y, -10), 3, {0, -0.02}, {0.38, -0.03}, {0.52, 0.12},
                {0.26, 0.05}, {0, 0.18});
    shape_ball(m, place_turn(w->head, V3_UP, 27), V3(0.225, 0, 0.03), V3(0.035, 0.066, 0.07), 8);
    placement perch = place_move(w->body, V3(-0.1, 0.31, 0.2 + 0.12 * w->pose->joy));
    mesh_paint(m, 0x1E9A48, 0x68E060);
    shape_ball(m, perch, V3(0, 0, 0.04), V3(0.07, 0.06, 0.1), 6);
    mesh_paint(m, 0x2868E0, 0x48B8F8);
    shape_rod(m, perch, V3(-0.04, 0, 0), V3(-0.2, 0, -0.14), 0.04, 0.015, 4);
    mesh_paint(m, 0xE03030, 0xFF6048);
    shape_ball(m, perch, V3(0.02, 0, 0.16), V3(0.055, 0.05, 0.055), 6);
    paint_brass(m);
    shape_rod(m, perch, V3(0.06, 0, 0.16), V3(0.12, 0, 0.13), 0.026, 0.005, 4);
}

static void wind_up(mesh *m, const wearer *w) {
    placement key = place_turn(on_back(w, 0.06), AXIS_X, fmod(w->time * 200, 360));
    paint_brass(m);
    m->finish.shine = 1;
    shape_rod(m, key, V3_ZERO, V3(-0.3, 0, 0), 0.03, 0.03, 6);
    for (int side = -1; side <= 1; side += 2) {
        shape_hoop(m, place_move(key, V3(-0.32, 0.125 * side, 0)), 0.1, 0.036, 10);
        placement lens = place_move(place_turn(w->head, V3_UP, 27 * side), V3(0.222, 0, 0.03));
        shape_hoop(m, place_turn(lens, AXIS_Y, 78), 0.078, 0.018, 10);
        shape_rod(m, w->head, V3(0, 0.2 * side, 0), V3(0, 0.28 * side, 0), 0.06, 0.05, 6);
    }
}

static void wizard(mesh *m, const wearer *w) {
    cape(m, w, 0x6A58E8, 0x2A2890);
    placement hat = place_turn(place_move(w->head, V3(0, 0, 0.14)), AXIS_Y, -14);
    mesh_paint(m, 0x2A2890, 0x6A58E8);
    SHAPE_LATHE(m, hat, 12, {0, 0}, {0.36, -0.01}, {0.18, 0.05}, {0, 0.05});
    const v3 cone[] = {{0, 0, 0.03},
                       {-0.01, 0, 0.25},
                       {-0.08, 0, 0.46},
                       {-0.24 - 0.002 * w->pose->left_ear, 0, 0.56}};
    shape_tube(m, hat, cone, COUNT_OF(cone), 0.19, 0.01, 10);
    mesh_paint(m, 0xFFD040, 0xFFF4A0);
    m->finish.glow = 1;
    shape_ball(m, hat, cone[3], V3(0.045, 0.045, 0.045), 6);
    for (int i = 0; i < 3; i++) {
        double angle = fmod(w->time * 110, 360) + 120 * i;
        shape_ball(m, hat, polar(0.44, angle, 0.2 + 0.08 * sin_degrees(2 * angle)),
                   V3(0.04, 0.04, 0.04), 4);
    }
}

// The jets roar after a Power bounce.
static void rocket(mesh *m, const wearer *w) {
    mesh_paint(m, 0xC0C8DC, 0xFFFFFF);
    shape_ball(m, w->head, V3(-0.06, 0, 0.01), V3(0.25, 0.29, 0.25), 12);
    mesh_paint(m, 0x3878E0, 0x68B0F8);
    shape_hoop(m, place_turn(place_move(w->head, V3(0.09, 0, 0.01)), AXIS_Y, 90), 0.235, 0.036, 14);
    for (int side = -1; side <= 1; side += 2) {
        placement tank = place_move(on_back(w, -0.06), V3(-0.07, 0.125 * side, 0));
        mesh_paint(m, 0xD02830, 0xFF7058);
        m->finish.shine = 1;
        SHAPE_LATHE(m, tank, 8, {0, -0.05}, {0.075, -0.07}, {0.05, 0}, {0.09, 0.05}, {0.09, 0.2},
                    {0, 0.33});
        double length = 0.14 + 0.55 * w->pose->joy + 0.03 * sin_degrees(w->time * 1900 + 90 * side);
        mesh_paint(m, 0xFF7018, 0xFFF8B0);
        m->finish.glow = 1;
        SHAPE_LATHE(m, tank, 6, {0, -0.07 - length}, {0.065, -0.12}, {0.04, -0.06});
    }
}

static void royal(mesh *m, const wearer *w) {
    cape(m, w, 0xF03850, 0x981838);
    mesh_paint(m, 0xE8E0E0, 0xFFFFFF);
    for (int i = 0; i < 8; i++) {
        shape_ball(m, w->body, polar(0.17, 45 * i, 0.18), V3(0.075, 0.075, 0.06), 6);
    }
    placement crown = place_turn(place_move(w->head, V3(0, 0, 0.15)), AXIS_X, 6);
    mesh_paint(m, 0xE8A020, 0xFFE870);
    m->finish.shine = 1;
    m->finish.glow = 0.4;
    SHAPE_LATHE(m, crown, 12, {0.18, 0}, {0.2, 0.09}, {0.17, 0.09});
    for (int i = 0; i < 6; i++) {
        shape_rod(m, crown, polar(0.17, 60 * i, 0.07), polar(0.23, 60 * i, 0.22), 0.05, 0.012, 4);
    }
    for (int i = 0; i < 6; i++) {
        paint_flat(m, i % 2 ? 0x38C0F8 : 0xF83060);
        shape_ball(m, crown, polar(0.23, 60 * i, 0.23), V3(0.028, 0.028, 0.028), 4);
    }
}

// clang-format off
#define FUR {0xF6E4D0, 0xFFFBF2}
#define ORANGE {0xD9520F, 0xFF9426}
const costume costumes[OUTFIT_COUNT] = {
    //                    fur  shirt                 trousers              scarf                 carrot
    [OUTFIT_DUNGAREES] = {FUR, FUR,                  {0x3468C4, 0x4C92EE}, {0xCE2A30, 0xF5413D}, ORANGE,               NULL},
    [OUTFIT_GARDENER]  = {FUR, {0xE8C040, 0xFFE070}, {0x2E7A44, 0x4CA858}, {0},                  ORANGE,               gardener},
    [OUTFIT_BEE]       = {FUR, {0xF0A818, 0xFFD830}, {0xF0A818, 0xFFD830}, {0},                  {0xC87810, 0xFFC030}, bee},
    [OUTFIT_SKELETON]  = {FUR, {0x24202E, 0x3A3448}, {0x24202E, 0x3A3448}, {0},                  {0xB8AC90, 0xF8F0D8}, skeleton},
    [OUTFIT_PIRATE]    = {FUR, FUR,                  {0xE0D8D0, 0xFFFFFF}, {0x28243A, 0x484460}, {0x6A4228, 0xB07840}, pirate},
    [OUTFIT_WIND_UP]   = {{0x98A8BC, 0xD8E4F0}, {0x98A8BC, 0xD8E4F0}, {0x28887C, 0x50C0A8}, {0}, {0x98482C, 0xE08858}, wind_up},
    [OUTFIT_WIZARD]    = {FUR, {0x3830A8, 0x5848D8}, {0x3830A8, 0x5848D8}, {0},                  {0x682090, 0xC050D8}, wizard},
    [OUTFIT_ROCKET]    = {FUR, {0xC8D0E0, 0xFFFFFF}, {0xF06820, 0xFF9040}, {0},                  {0x8090B0, 0xE8F0FF}, rocket},
    [OUTFIT_ROYAL]     = {FUR, {0xE8E0E0, 0xFFFFFF}, {0x582890, 0x8848C8}, {0},                  {0xE09818, 0xFFE860}, royal},
};
// clang-format on

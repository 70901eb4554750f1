#include "render/models/carrot.h"

#include "render/models/decor.h"
#include "render/models/shapes.h"

void carrot_root(mesh *m, placement at, int sides) {
    static const lathe_point outline[] = {
        {0, 0},        {0.075, 0.03}, {0.15, 0.2},   {0.152, 0.23}, {0.175, 0.26},
        {0.235, 0.45}, {0.23, 0.48},  {0.255, 0.51}, {0.3, 0.7},    {0.292, 0.73},
        {0.312, 0.76}, {0.305, 0.88}, {0.22, 0.97},  {0, 1}};
    loft_ring rings[COUNT_OF(outline)];
    for (int i = 0; i < COUNT_OF(outline); i++) {
        bool groove = i == 3 || i == 6 || i == 9;
        rings[i] = (loft_ring){place_move(at, V3(0, 0, outline[i].z)), outline[i].radius,
                               groove ? 0 : 0.6 + 0.4 * outline[i].z};
    }
    shape_loft(m, rings, COUNT_OF(outline), sides, 0);
}

void carrot_leaf(mesh *m, placement at, double arch) {
    static const double widths[] = {0.05, 0.07, 0.19, 0.2, 0};
    loft_ring rings[COUNT_OF(widths)];
    for (int i = 0; i < COUNT_OF(widths); i++) {
        rings[i] = (loft_ring){place_stretch(at, V3(0.45, 1, 1)), widths[i], i / 4.0};
        at = place_turn(place_move(at, V3(0, 0, 0.25)), AXIS_Y, arch / 4);
    }
    shape_loft(m, rings, COUNT_OF(widths), 6, 0);
}

// The leaves splay, and leave room to stand between them.
void build_carrot(mesh *m, level_look look) {
    (void)look;
    mesh_paint_main(m, 0xD9520F, 0xFF9426);
    m->finish.glow = 0.45;
    m->finish.shine = 0.4;
    carrot_root(m, place_stretch(IN_PLACE, V3(0.85, 0.85, 1)), 20);
    mesh_paint(m, 0x3E9A35, 0x9AEC5C);
    m->finish.glow = 0.35;
    for (int i = 0; i < 7; i++) {
        placement stalk = place_move(place_turn(IN_PLACE, V3_UP, 360.0 * i / 7), V3(0.13, 0, 0.96));
        carrot_leaf(m, place_scale(place_turn(stalk, AXIS_Y, 38 + 14 * (i % 2)), 0.4), 65);
    }
}

void build_coil(mesh *m, level_look look) {
    (void)look;
    v3 wire[41];
    for (int i = 0; i < COUNT_OF(wire); i++) {
        wire[i] = polar(0.2 + 0.002 * i, 36 * i, 0.1 + 0.0225 * i);
    }
    mesh_paint_main(m, 0x9AA6BA, 0xE6EEF8);
    m->finish.glow = 0.3;
    m->finish.shine = 0.8;
    shape_tube(m, IN_PLACE, wire, COUNT_OF(wire), 0.04, 0.04, 6);
    mesh_paint(m, 0x3A3038, 0x665A66);
    SHAPE_LATHE(m, IN_PLACE, 10, {0, 0}, {0.2, 0}, {0.26, 0.1}, {0.06, 0.12}, {0.06, 1});
}

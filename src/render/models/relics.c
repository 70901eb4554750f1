// Scenery of tombs, caves and observatories. What hangs has its top at the origin.
#include "render/models/decor.h"
#include "render/models/finishes.h"
#include "render/models/shapes.h"

void build_coffin(mesh *m, level_look look) {
    (void)look;
    static const v3 outline[] = {{1.05, -0.24, 0}, {1.05, 0.24, 0},   {-0.5, 0.45, 0},
                                 {-1.05, 0.28, 0}, {-1.05, -0.28, 0}, {-0.5, -0.45, 0}};
    mesh_paint_main(m, 0x5E3434, 0x8A5440);
    shape_badge(m, place_at(V3(0, 0, 0.25)), outline, COUNT_OF(outline), 0.25, 0.25);
    placement lid = place_scale(place_turn(place_at(V3(0, 0.04, 0.55)), V3_UP, 6), 1.07);
    shape_badge(m, lid, outline, COUNT_OF(outline), 0.045, 0.08);
    paint_brass(m);
    shape_ball(m, lid, V3(-0.2, 0, 0.07), V3(0.16, 0.16, 0.04), 8);
    for (int side = -1; side <= 1; side += 2) {
        shape_ball(m, lid, V3(-0.55, 0.08 * side, 0.06), V3(0.24, 0.055, 0.04), 6);
    }
}

void build_chain(mesh *m, level_look look) {
    (void)look;
    mesh_paint(m, 0x6A6678, 0x6A6678);
    for (int i = 0; i < 10 && !m->coarse; i++) {
        placement link = place_turn(place_at(V3(0, 0, -0.2 - 0.4 * i)), V3_UP, 90 * i + 20);
        shape_hoop(m, place_stretch(place_turn(link, AXIS_X, 90), V3(1, 1.9, 1)), 0.125, 0.035, 6);
    }
    if (m->coarse) {
        shape_rod(m, IN_PLACE, V3_ZERO, V3(0, 0, -4), 0.07, 0.07, 4);
    }
}

static void thread(mesh *m, v3 from, v3 to) {
    v3 across = v3_scale(v3_unit_or(v3_cross(v3_sub(to, from), AXIS_X), V3_UP), 0.012);
    shape_blade(m, IN_PLACE, v3_add(from, across), v3_sub(from, across), to);
    shape_blade(m, IN_PLACE, v3_add(to, across), v3_sub(to, across), from);
}

static v3 on_web(double out, double spoke) {
    return V3(0, out * cos_degrees(18 * spoke), -out * sin_degrees(18 * spoke));
}

// It fills a corner: 2 m down from the origin, and 2 m to its left.
void build_cobweb(mesh *m, level_look look) {
    (void)look;
    mesh_paint(m, 0xD8D8E8, 0xD8D8E8);
    m->finish.glow = 0.35;
    for (int spoke = 0; spoke <= 5; spoke++) {
        thread(m, V3_ZERO, on_web(2, spoke));
        for (int ring = 1; ring <= 5 && spoke < 5; ring++) {
            v3 slack = on_web(0.33 * ring, spoke + 0.5);
            thread(m, on_web(0.36 * ring, spoke), slack);
            thread(m, slack, on_web(0.36 * ring, spoke + 1));
        }
    }
}

void build_obelisk(mesh *m, level_look look) {
    paint_stone(m, look);
    shape_box(m, IN_PLACE, V3(0, 0, 0.2), V3(0.8, 0.8, 0.3), 0.05);
    m->finish.faceted = true;
    placement square = place_turn(IN_PLACE, V3_UP, 45);
    SHAPE_LATHE(m, square, 4, {0.8, 0.5}, {0.52, 5.2});
    paint_brass(m);
    m->finish.faceted = true;
    m->finish.glow = 0.6;
    SHAPE_LATHE(m, square, 4, {0.54, 5.2}, {0, 6});
    for (int i = 0; i < 8; i++) {
        placement sign = place_turn(place_at(V3(0, 0, 1.5 + 0.9 * floor(i / 2.0))), V3_UP, 90 * i);
        shape_box(m, place_turn(sign, AXIS_X, 45), V3_ZERO, V3(0.55 - 0.017 * i, 0.1, 0.1), 0);
    }
}

static void spike(mesh *m, v3 foot, double radius, double height) {
    const loft_ring rings[] = {{place_at(v3_add(foot, V3(0, 0, -0.1 * height))), radius, 0},
                               {place_at(v3_add(foot, V3(0, 0, 0.3 * height))), 0.55 * radius, 0.4},
                               {place_at(v3_add(foot, V3(0, 0, 0.7 * height))), 0.3 * radius, 0.8},
                               {place_at(v3_add(foot, V3(0, 0, height))), 0, 1}};
    m->finish.faceted = true;
    shape_loft(m, rings, COUNT_OF(rings), 5, 0.15);
}

void build_stalagmite(mesh *m, level_look look) {
    paint_stone(m, look);
    m->finish.low = v3_scale(m->finish.low, 0.7);
    spike(m, V3_ZERO, 0.7, 3);
    spike(m, V3(0.5, 0.4, 0), 0.45, 1.5);
    spike(m, V3(-0.2, -0.6, 0), 0.35, 1);
}

void build_far_crag(mesh *m, level_look look) {
    (void)look;
    mesh_paint(m, 0x6A6074, 0xA89CA0);
    spike(m, V3_ZERO, 2.6, 9);
}

void build_chandelier(mesh *m, level_look look) {
    (void)look;
    paint_iron(m);
    shape_rod(m, IN_PLACE, V3_ZERO, V3(0, 0, -1), 0.04, 0.04, 4);
    shape_hoop(m, place_at(V3(0, 0, -2.3)), 1.1, 0.07, 12);
    for (int i = 0; i < 3; i++) {
        shape_rod(m, IN_PLACE, V3(0, 0, -1), polar(1.1, 120 * i + 30, -2.3), 0.025, 0.025, 3);
    }
    for (int i = 0; i < 6; i++) {
        placement at = place_at(polar(1.1, 60 * i, -2.25));
        mesh_paint(m, 0xD8B88C, 0xFFEEC0);
        m->finish.glow = 0.7;
        SHAPE_LATHE(m, at, 5, {0.07, 0}, {0.06, 0.35}, {0, 0.35});
        mesh_paint_main(m, 0xFFF6C0, 0xFFA030);
        m->finish.glow = 1;
        SHAPE_LATHE(m, at, 4, {0, 0.35}, {0.07, 0.43}, {0, 0.65});
    }
}

// Long and swallow-tailed, so that it is not taken for a checkpoint's.
void build_flag(mesh *m, level_look look) {
    (void)look;
    paint_timber(m);
    shape_rod(m, IN_PLACE, V3_ZERO, V3(0, 0, 5), 0.06, 0.035, 5);
    mesh_paint_main(m, 0x3A58D0, 0x70A0F8);
    m->finish.glow = 0.25;
    for (int tail = -1; tail <= 1; tail += 2) {
        v3 outer[7], inner[7];
        for (int i = 0; i < COUNT_OF(outer); i++) {
            v3 along = V3(0.45 * i, 0.14 * sin_degrees(80 * i), 4.5 - 0.008 * i * i);
            outer[i] = v3_add(along, V3(0, 0, tail * (0.4 - 0.02 * i)));
            inner[i] = v3_add(along, V3(0, 0, tail * 0.093 * greater(i - 3, 0)));
        }
        int first = m->vertex_count;
        shape_ribbon(m, IN_PLACE, outer, inner, COUNT_OF(outer));
        for (int i = first; i < m->vertex_count; i++) {
            m->vertices[i].sway = unit_to_byte(m->vertices[i].position[0] / 2.7);
        }
    }
}

static void stand(mesh *m, level_look look) {
    paint_stone(m, look);
    m->finish.main = false;
    SHAPE_LATHE(m, IN_PLACE, 8, {0.5, 0}, {0.46, 0.18}, {0.2, 0.35}, {0.16, 0.85}, {0.36, 1.05},
                {0, 1.05});
}

void build_orb(mesh *m, level_look look) {
    stand(m, look);
    paint_brass(m);
    shape_hoop(m, place_turn(place_at(V3(0, 0, 1.6)), AXIS_X, 20), 0.56, 0.03, 12);
    mesh_paint_main(m, 0x8848E8, 0xF0D0FF);
    m->finish.glow = 1;
    shape_ball(m, IN_PLACE, V3(0, 0, 1.6), V3(0.4, 0.4, 0.4), 12);
}

void build_armillary(mesh *m, level_look look) {
    stand(m, look);
    mesh_paint(m, 0xFFB030, 0xFFF0A0);
    m->finish.glow = 1;
    shape_ball(m, IN_PLACE, V3(0, 0, 2.3), V3(0.3, 0.3, 0.3), 10);
    m->dyes_nothing = true;
}

void build_hoops(mesh *m, level_look look) {
    (void)look;
    static const uint32_t planets[] = {0xE87050, 0x60A8F0, 0x80E0A0};
    for (int i = 0; i < 3; i++) {
        placement at = place_turn(place_turn(IN_PLACE, V3_UP, 120 * i), AXIS_X, 90 - 35 * i);
        mesh_paint_main(m, 0xE0B048, 0xE0B048);
        m->finish.shine = 1;
        shape_hoop(m, at, 1.25 - 0.22 * i, 0.045, 16);
        mesh_paint(m, planets[i], planets[i]);
        shape_ball(m, at, V3(1.25 - 0.22 * i, 0, 0), V3(0.16, 0.16, 0.16), 6);
    }
}

void build_telescope(mesh *m, level_look look) {
    (void)look;
    paint_timber(m);
    for (int i = 0; i < 3; i++) {
        shape_rod(m, IN_PLACE, polar(0.7, 120 * i, 0), V3(0, 0, 1.5), 0.04, 0.05, 4);
    }
    placement tube = place_aim(place_at(V3(0, 0, 1.62)), V3(1, 0, 0.65));
    mesh_paint_main(m, 0x2E44A0, 0x4A66D8);
    SHAPE_LATHE(m, tube, 8, {0.13, -0.5}, {0.22, 1});
    paint_brass(m);
    SHAPE_LATHE(m, tube, 8, {0, -1}, {0.06, -1}, {0.08, -0.6}, {0.15, -0.6}, {0.15, -0.45});
    SHAPE_LATHE(m, tube, 8, {0.2, 1}, {0.27, 1}, {0.27, 1.3}, {0, 1.2});
}

void build_cloud(mesh *m, level_look look) {
    (void)look;
    mesh_paint(m, 0xC8CCEC, 0xFFFFFF);
    m->finish.glow = 0.35;
    for (int i = 0; i < 6; i++) {
        double radius = 1.5 - 0.14 * i;
        shape_ball(m, IN_PLACE, V3(0.5 * sin(2.4 * i), (i % 2 ? 0.5 : -0.55) * i, 0.6 * radius),
                   V3(radius, radius, 0.75 * radius), 10);
    }
}

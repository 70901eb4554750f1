#include "render/models/rider.h"

#include "render/models/carrot.h"
#include "render/models/costumes.h"
#include "render/models/shapes.h"
#include "view/scene/emblems.h"

enum {
    EAR_TIP = 0xE2AE7C,
    PINK = 0xFF9DB0,
    INK = 0x2E1C22,
    SPRING_POINTS = 33,
};

#define SPRING_TRAVEL 0.22

static void paint_pair(mesh *m, const uint32_t colours[2]) {
    mesh_paint(m, colours[0], colours[1]);
}

static void build_spring(mesh *m, double top, double charge) {
    mesh_paint(m, 0x9AA6BA, 0xE6EEF8);
    m->finish.low = v3_lerp(m->finish.low, rgb(0xFFB020), charge);
    m->finish.high = v3_lerp(m->finish.high, rgb(0xFFF080), charge);
    m->finish.glow = charge;
    m->finish.shine = 0.8;
    v3 coil[SPRING_POINTS];
    for (int i = 0; i < SPRING_POINTS; i++) {
        double t = i / (SPRING_POINTS - 1.0);
        coil[i] = polar(lerp(0.07, 0.105, t), 45 * i, lerp(0.07, top + 0.08, t));
    }
    shape_tube(m, IN_PLACE, coil, SPRING_POINTS, 0.017, 0.019, 4);
    mesh_paint(m, 0x3A3038, 0x665A66);
    SHAPE_LATHE(m, IN_PLACE, 8, {0, 0}, {0.06, 0.012}, {0.085, 0.065}, {0.022, 0.08},
                {0.022, top + 0.05});
}

// The pogo's own space starts at the carrot's point.
static void build_pogo(mesh *m, const costume *c, placement pogo, const rider_pose *pose) {
    paint_pair(m, c->carrot);
    m->finish.high = v3_lerp(m->finish.high, rgb(0xFFC83A), pose->charge * pose->charge);
    m->finish.glow = 0.15 + 0.7 * pose->charge;
    m->finish.shine = 0.25;
    carrot_root(m, place_stretch(pogo, V3(0.68, 0.68, 0.62)), 12);
    mesh_paint(m, 0x9A6238, 0x9A6238);
    shape_rod(m, pogo, V3(0.02, -0.31, 0.27), V3(0.02, 0.31, 0.27), 0.024, 0.024, 5);
    mesh_paint(m, 0x3E9A35, 0x6FCB45);
    shape_rod(m, pogo, V3(0.12, 0, 0.56), V3(0.27, 0, 0.82), 0.04, 0.03, 6);
    shape_rod(m, pogo, V3(0.27, -0.27, 0.82), V3(0.27, 0.27, 0.82), 0.024, 0.024, 5);
    mesh_paint(m, 0x3E9A35, 0x8EE055);
    double droop = 50 + 0.5 * pose->ear_spread;
    for (int side = -1; side <= 1; side++) {
        placement stalk = place_move(pogo, V3(0.27, 0.26 * side, 0.82));
        stalk = place_turn(place_turn(stalk, V3_UP, 80 * side), AXIS_Y, side ? 40 : 55);
        carrot_leaf(m, place_scale(stalk, 0.27), droop);
    }
}

static void build_leg(mesh *m, const costume *c, placement pogo, placement body,
                      const rider_pose *pose, double side, double time) {
    // A dangling rider's feet slip off the pegs, and paddle.
    double paddle = sin_degrees(time * 400 + 90 * side);
    v3 slip = v3_scale(V3(-0.1 + 0.1 * paddle, -0.03 * side, -0.06), pose->dangle);
    v3 ankle = place_point(pogo, v3_add(V3(-0.02, 0.25 * side, 0.36), slip));
    v3 hip = place_point(body, V3(0, 0.11 * side, -0.1));
    double bow = 0.06 + 0.06 * pose->crouch + 0.1 * pose->strain + 0.13 * pose->tuck;
    v3 knee = v3_add(v3_lerp(hip, ankle, 0.42),
                     v3_scale(V3(0.08 + 0.14 * pose->tuck, bow * side, 0.03 + 0.1 * pose->tuck),
                              1 - 0.8 * pose->dangle));
    mesh_paint(m, c->trousers[1], c->trousers[0]);
    shape_tube(m, IN_PLACE, (const v3[]){hip, knee, ankle}, 3, 0.11, 0.052, 8);
    paint_pair(m, c->fur);
    placement foot = place_move(pogo, v3_add(V3(0.02, 0.26 * side, 0.335), slip));
    foot = place_turn(place_turn(foot, V3_UP, 20 * side), AXIS_Y,
                      -12 + (72 - 15 * paddle) * pose->dangle);
    shape_ball(m, foot, V3(0.04, 0, 0), V3(0.155, 0.072, 0.055), 8);
}

// The right paw carries and throws, and the left one waves. The heavy idol takes both.
static v3 paw_place(placement pogo, v3 shoulder, const rider_pose *pose, double side) {
    v3 bar = place_point(pogo, V3(0.27, 0.19 * side, 0.83)), paw = bar;
    if (side < 0) {
        paw = v3_lerp(paw, v3_add(shoulder, V3(0.36, -0.08, 0.16)), pose->carry);
    } else {
        paw = v3_lerp(paw, v3_add(shoulder, V3(0.04, 0.27, 0.27)),
                      smooth_step(0.3, 0.7, pose->joy) * (1 - pose->dangle));
        paw = v3_lerp(paw, v3_add(shoulder, V3(0.38, 0.02, 0.1)), pose->strain);
    }
    paw = v3_lerp(paw, bar, pose->tuck);
    v3 grip = v3_add(rider_hoist_point(pose), V3(0, 0.23 * side * pose->strain, -0.02));
    paw = v3_lerp(paw, grip, pose->hoist * (side < 0 ? 1 : pose->strain));
    if (side < 0) { // overarm
        v3 swung = direction_from_angles(0, 75 - 80 * pose->hurl);
        paw = v3_lerp(paw, v3_add_scaled(v3_add(shoulder, V3(0, -0.24, 0.05)), swung, 0.5),
                      lesser(2.5 * fabs(pose->hurl), 1));
    }
    return paw;
}

static void build_arm(mesh *m, const costume *c, placement pogo, placement body,
                      const rider_pose *pose, double side) {
    v3 shoulder = place_point(body, V3(0.02, 0.14 * side, 0.11));
    v3 paw = paw_place(pogo, shoulder, pose, side);
    double out =
        0.07 + 0.12 * pose->tuck + pose->hoist * (0.13 * pose->strain + 0.04); // round the head
    v3 elbow = v3_add(v3_lerp(shoulder, paw, 0.5), V3(-0.03, out * side, -0.03));
    paint_pair(m, c->shirt);
    shape_tube(m, IN_PLACE, (const v3[]){shoulder, elbow, paw}, 3, 0.058, 0.045, 6);
    paint_pair(m, c->fur);
    shape_ball(m, IN_PLACE, paw, V3(0.062, 0.062, 0.058), 6);
}

// Stars circle the spring for as long as there is a bounce to be had in the air.
static void build_stars(mesh *m, double size, double time) {
    v3 outline[10];
    for (int i = 0; i < COUNT_OF(outline); i++) {
        outline[i] = polar(i % 2 ? 0.48 : 1, 90 + 36 * i, 0);
    }
    mesh_paint(m, emblem_colour(EMBLEM_STAR), emblem_colour(EMBLEM_STAR));
    m->finish.glow = 0.9;
    for (int i = 0; i < 4; i++) {
        double angle = time * 170 + 90 * i;
        placement at = place_turn(place_at(polar(0.5, angle, 0.3)), V3_UP, angle + 90);
        shape_badge(m, place_scale(place_turn(at, AXIS_X, 60), 0.15 * size), outline,
                    COUNT_OF(outline), 0.1, 0.4);
    }
}

static void build_scarf(mesh *m, const costume *c, placement body, double breeze, double time) {
    paint_pair(m, c->scarf);
    SHAPE_LATHE(m, body, 10, {0.12, 0.13}, {0.175, 0.16}, {0.18, 0.2}, {0.12, 0.25});
    for (int tail = 0; tail < 2; tail++) {
        placement at = place_turn(place_move(body, V3(-0.14, 0.05, 0.19)), V3_UP, -18 - 34 * tail);
        at = place_turn(at, AXIS_Y, lerp(-128, -88, breeze));
        static const double widths[] = {0.03, 0.05, 0.062, 0.06, 0};
        loft_ring rings[COUNT_OF(widths)];
        for (int i = 0; i < COUNT_OF(widths); i++) {
            rings[i] = (loft_ring){place_stretch(at, V3(0.3, 1, 1)), widths[i], 0.4 + 0.15 * i};
            double flutter = (4 + 20 * breeze) * sin_degrees(time * 900 - 80 * i + 130 * tail);
            at = place_turn(place_move(at, V3(0, 0, 0.085 - 0.018 * tail)), AXIS_Y,
                            flutter - 12 * (1 - breeze));
        }
        shape_loft(m, rings, COUNT_OF(widths), 6, 0);
    }
}

static void build_body(mesh *m, const costume *c, placement body) {
    paint_pair(m, c->shirt);
    shape_ball(m, body, V3(0, 0, 0.04), V3(0.17, 0.175, 0.2), 10);
    paint_pair(m, c->trousers);
    SHAPE_LATHE(m, body, 12, {0, -0.22}, {0.13, -0.19}, {0.2, -0.11}, {0.207, -0.03}, {0.186, 0.05},
                {0.15, 0.055});
    mesh_paint(m, c->fur[0], 0xFFFFFF);
    shape_lump(m, body, V3(-0.25, 0, -0.1), V3(0.092, 0.098, 0.095), 10, 0.09);
}

// The lining is the same ear, narrower and a little in front.
static void build_ear(mesh *m, const costume *c, placement head, const rider_pose *pose,
                      double side, bool lining) {
    static const double widths[] = {0.04, 0.058, 0.078, 0.09, 0.09, 0.076, 0.046, 0};
    double bend = side > 0 ? pose->left_ear : pose->right_ear;
    placement at = place_move(head, V3(-0.03, 0.095 * side, 0.16));
    at = place_turn(at, AXIS_X, -side * (9 + 0.3 * pose->ear_spread));
    at = place_turn(at, AXIS_Y, -0.3 * bend);
    loft_ring rings[COUNT_OF(widths)];
    for (int i = 0; i < COUNT_OF(widths); i++) {
        placement section = place_turn(at, V3_UP, 22 * side);
        section = place_move(section, V3(lining ? 0.3 * widths[i] : 0, 0, lining ? -0.005 * i : 0));
        rings[i] = (loft_ring){place_stretch(section, V3(0.45, 1, 1)),
                               widths[i] * (lining ? 0.64 : 1), smooth_step(3.5, 6, i)};
        double kink = side < 0 && i >= 3 ? 13 : 0; // one ear never quite stands up
        at = place_move(at, V3(0, 0, i == 6 ? 0.028 : i == 5 ? 0.06 : 0.088));
        at = place_turn(at, AXIS_Y, -0.15 * bend);
        at = place_turn(at, AXIS_X, -side * (kink + 0.2 * pose->ear_spread));
    }
    mesh_paint(m, lining ? 0xF7829C : c->fur[1], lining ? PINK : EAR_TIP);
    shape_loft(m, rings, COUNT_OF(widths), lining ? 6 : 8, 0);
}

static void build_head(mesh *m, const costume *c, placement head, const rider_pose *pose) {
    paint_pair(m, c->fur);
    SHAPE_LATHE(m, place_stretch(head, V3(0.92, 1, 1)), 16, {0, -0.19}, {0.12, -0.178},
                {0.21, -0.135}, {0.255, -0.065}, {0.25, 0.01}, {0.22, 0.09}, {0.165, 0.16},
                {0.09, 0.2}, {0, 0.213});
    build_ear(m, c, head, pose, 1, false);
    build_ear(m, c, head, pose, -1, false);
}

static void build_eye(mesh *m, placement head, const rider_pose *pose, double side) {
    placement eye = place_move(place_turn(head, V3_UP, 27 * side), V3(0.218, 0, 0.03));
    eye = place_turn(eye, AXIS_Y, -14);
    mesh_paint(m, INK, INK);
    if (pose->daze > 0.35) {
        shape_rod(m, eye, V3(0.02, -0.035, -0.04), V3(0.02, 0.035, 0.04), 0.011, 0.011, 4);
        shape_rod(m, eye, V3(0.02, 0.035, -0.04), V3(0.02, -0.035, 0.04), 0.011, 0.011, 4);
    } else if (greater(pose->strain, pose->tuck) > 0.5) { // screwed shut
        const v3 lid[] = {V3(0.016, 0.04 * side, 0.04), V3(0.02, -0.035 * side, 0),
                          V3(0.016, 0.04 * side, -0.03)};
        shape_tube(m, eye, lid, COUNT_OF(lid), 0.012, 0.012, 4);
    } else if (pose->joy > 0.55 || pose->blink > 0.5) {
        double arch = pose->joy > 0.55 ? 0.035 : -0.012;
        const v3 lid[] = {V3(0.014, -0.045, -0.012), V3(0.02, -0.022, arch * 0.8 - 0.005),
                          V3(0.02, 0.022, arch * 0.8 - 0.005), V3(0.014, 0.045, -0.012)};
        shape_tube(m, eye, lid, COUNT_OF(lid), 0.012, 0.012, 4);
    } else {
        shape_ball(m, eye, V3_ZERO, V3(0.026, 0.041, 0.058 * (1 - 0.35 * pose->crouch)), 10);
        mesh_paint(m, 0xFFFFFF, 0xFFFFFF);
        m->finish.glow = 1;
        shape_ball(m, eye, V3(0.02, 0.011, 0.02), V3(0.01, 0.015, 0.017), 6);
    }
}

static void build_face(mesh *m, const costume *c, placement head, const rider_pose *pose) {
    for (int side = -1; side <= 1; side += 2) {
        build_ear(m, c, head, pose, side, true);
        build_eye(m, head, pose, side);
        mesh_paint(m, c->fur[1], 0xFFFFFF);
        shape_ball(m, head, V3(0.218, 0.038 * side, -0.068), V3(0.045, 0.052, 0.04), 6);
        mesh_paint(m, 0xFFB4B4, 0xFFC4C0);
        shape_ball(m, place_turn(head, V3_UP, 47 * side), V3(0.231, 0, -0.058),
                   V3(0.018, 0.046, 0.03), 6);
    }
    mesh_paint(m, 0xF0607E, PINK);
    shape_ball(m, head, V3(0.252, 0, -0.032), V3(0.022, 0.032, 0.021), 6);
    mesh_paint(m, 0xD8506A, 0x70202E);
    shape_ball(m, head, V3(0.2, 0, -0.112), V3(0.026, 0.046, 0.026 + 0.026 * pose->joy), 6);
    mesh_paint(m, 0xFFFFFF, 0xFFFFFF);
    m->finish.glow = 0.4;
    shape_box(m, head, V3(0.232, 0, -0.108), V3(0.007, 0.021, 0.019), 0);
}

int rider_build(mesh *m, const rider_pose *pose, outfit_id outfit, double time) {
    const costume *c = &costumes[outfit];
    double spring_top = 0.3 - SPRING_TRAVEL * pose->compression;
    double sag = greater(0.1 * pose->crouch + 0.06 * pose->compression, 0.27 * pose->tuck - 0.02);
    placement pogo = place_at(V3(0, 0, spring_top));
    placement body = place_move(pogo, V3(-0.07 - 0.4 * sag, 0, 0.8 - 0.7 * sag));
    body = place_move(body, V3(0.07 * pose->hurl, 0, 0.07 * pose->dangle - 0.07 * pose->strain));
    body = place_turn(body, AXIS_Y,
                      6 + 150 * sag + 24 * pose->hurl - 22 * pose->strain * (1 - pose->hoist));
    body = place_turn(place_turn(body, V3_UP, 42 * pose->hurl), AXIS_X, -14 * pose->dangle);
    placement head = place_turn(place_move(body, V3(0.015, 0, 0.39)), AXIS_Y, -6 - 120 * sag);
    head = place_turn(head, V3_UP, pose->head_turn * 0.75 - 30 * pose->hurl);
    head = place_turn(head, AXIS_Y, -0.13 * fabs(pose->head_turn) - 12 * pose->joy);

    build_spring(m, spring_top, pose->charge);
    build_pogo(m, c, pogo, pose);
    build_body(m, c, body);
    for (int side = -1; side <= 1; side += 2) {
        build_leg(m, c, pogo, body, pose, side, time);
        build_arm(m, c, pogo, body, pose, side);
    }
    if (pose->spare > 0.05) {
        build_stars(m, pose->spare, time);
    }
    if (c->scarf[0]) {
        build_scarf(m, c, body, pose->breeze, time);
    }
    if (c->dress) {
        c->dress(m, &(wearer){head, body, pose, time});
    }
    build_head(m, c, head, pose);
    int outlined = m->index_count;
    build_face(m, c, head, pose);
    return outlined;
}

placement rider_placement(const rider_pose *pose) {
    placement at = place_aim(place_at(pose->position), v3_add(V3_UP, pose->lean));
    double width = 1 / sqrt(pose->stretch);
    // The whole rider comes round a little with the head.
    at = place_turn(at, V3_UP, pose->yaw + pose->twirl + 0.45 * pose->head_turn);
    return place_stretch(at, V3(width, width, pose->stretch));
}

#include "render/models/rider.h"

#include "render/models/shapes.h"

enum {
    FUR = 0xFFFBF2,
    FUR_SHADE = 0xF6E4D0,
    EAR_TIP = 0xE2AE7C,
    PINK = 0xFF9DB0,
    INK = 0x2E1C22,
    DENIM = 0x4C92EE,
    DENIM_SHADE = 0x3468C4,
    SCARF = 0xF5413D,
    SPRING_POINTS = 33,
};

#define SPRING_TRAVEL 0.22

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
static void build_pogo(mesh *m, placement pogo, const rider_pose *pose) {
    mesh_paint(m, 0xD9520F, 0xFF9426);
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

static void build_limbs(mesh *m, placement pogo, placement body, const rider_pose *pose,
                        double side) {
    v3 ankle = place_point(pogo, V3(-0.02, 0.25 * side, 0.36));
    v3 hip = place_point(body, V3(0, 0.11 * side, -0.1));
    v3 knee =
        v3_add(v3_lerp(hip, ankle, 0.42), V3(0.08, (0.06 + 0.06 * pose->crouch) * side, 0.03));
    mesh_paint(m, DENIM, DENIM_SHADE);
    shape_tube(m, IN_PLACE, (const v3[]){hip, knee, ankle}, 3, 0.11, 0.052, 8);
    mesh_paint(m, FUR_SHADE, FUR);
    placement foot = place_turn(place_move(pogo, V3(0.02, 0.26 * side, 0.335)), V3_UP, 20 * side);
    shape_ball(m, place_turn(foot, AXIS_Y, -12), V3(0.04, 0, 0), V3(0.155, 0.072, 0.055), 8);

    v3 shoulder = place_point(body, V3(0.02, 0.14 * side, 0.11));
    v3 paw = place_point(pogo, V3(0.27, 0.19 * side, 0.83));
    if (side < 0) {
        paw = v3_lerp(paw, v3_add(shoulder, V3(0.36, -0.08, 0.16)), pose->carry);
    } else {
        paw =
            v3_lerp(paw, v3_add(shoulder, V3(0.04, 0.27, 0.27)), smooth_step(0.3, 0.7, pose->joy));
    }
    v3 elbow = v3_add(v3_lerp(shoulder, paw, 0.5), V3(-0.03, 0.07 * side, -0.03));
    shape_tube(m, IN_PLACE, (const v3[]){shoulder, elbow, paw}, 3, 0.058, 0.045, 6);
    shape_ball(m, IN_PLACE, paw, V3(0.062, 0.062, 0.058), 6);
}

static void build_scarf(mesh *m, placement body, double breeze, double time) {
    mesh_paint(m, 0xCE2A30, SCARF);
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

static void build_body(mesh *m, placement body) {
    mesh_paint(m, FUR_SHADE, FUR);
    shape_ball(m, body, V3(0, 0, 0.04), V3(0.17, 0.175, 0.2), 10);
    mesh_paint(m, DENIM_SHADE, DENIM);
    SHAPE_LATHE(m, body, 12, {0, -0.22}, {0.13, -0.19}, {0.2, -0.11}, {0.207, -0.03}, {0.186, 0.05},
                {0.15, 0.055});
    mesh_paint(m, FUR_SHADE, 0xFFFFFF);
    shape_lump(m, body, V3(-0.25, 0, -0.1), V3(0.092, 0.098, 0.095), 10, 0.09);
}

// The lining is the same ear, narrower and a little in front.
static void build_ear(mesh *m, placement head, const rider_pose *pose, double side, bool lining) {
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
    mesh_paint(m, lining ? 0xF7829C : FUR, lining ? PINK : EAR_TIP);
    shape_loft(m, rings, COUNT_OF(widths), lining ? 6 : 8, 0);
}

static void build_head(mesh *m, placement head, const rider_pose *pose) {
    mesh_paint(m, FUR_SHADE, FUR);
    SHAPE_LATHE(m, place_stretch(head, V3(0.92, 1, 1)), 16, {0, -0.19}, {0.12, -0.178},
                {0.21, -0.135}, {0.255, -0.065}, {0.25, 0.01}, {0.22, 0.09}, {0.165, 0.16},
                {0.09, 0.2}, {0, 0.213});
    build_ear(m, head, pose, 1, false);
    build_ear(m, head, pose, -1, false);
}

static void build_eye(mesh *m, placement head, const rider_pose *pose, double side) {
    placement eye = place_move(place_turn(head, V3_UP, 27 * side), V3(0.218, 0, 0.03));
    eye = place_turn(eye, AXIS_Y, -14);
    mesh_paint(m, INK, INK);
    if (pose->daze > 0.35) {
        shape_rod(m, eye, V3(0.02, -0.035, -0.04), V3(0.02, 0.035, 0.04), 0.011, 0.011, 4);
        shape_rod(m, eye, V3(0.02, 0.035, -0.04), V3(0.02, -0.035, 0.04), 0.011, 0.011, 4);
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

static void build_face(mesh *m, placement head, const rider_pose *pose) {
    for (int side = -1; side <= 1; side += 2) {
        build_ear(m, head, pose, side, true);
        build_eye(m, head, pose, side);
        mesh_paint(m, FUR, 0xFFFFFF);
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

int rider_build(mesh *m, const rider_pose *pose, double time) {
    double spring_top = 0.3 - SPRING_TRAVEL * pose->compression;
    double sag = 0.1 * pose->crouch + 0.06 * pose->compression;
    placement pogo = place_at(V3(0, 0, spring_top));
    placement body = place_move(pogo, V3(-0.07 - 0.4 * sag, 0, 0.8 - 0.7 * sag));
    body = place_turn(body, AXIS_Y, 6 + 150 * sag);
    placement head = place_turn(place_move(body, V3(0.015, 0, 0.39)), AXIS_Y, -6 - 120 * sag);
    head = place_turn(head, V3_UP, pose->head_turn * 0.75);
    head = place_turn(head, AXIS_Y, -0.13 * fabs(pose->head_turn) - 12 * pose->joy);

    build_spring(m, spring_top, pose->charge);
    build_pogo(m, pogo, pose);
    build_body(m, body);
    build_limbs(m, pogo, body, pose, 1);
    build_limbs(m, pogo, body, pose, -1);
    build_scarf(m, body, pose->breeze, time);
    build_head(m, head, pose);
    int outlined = m->index_count;
    build_face(m, head, pose);
    return outlined;
}

placement rider_placement(const rider_pose *pose) {
    placement at = place_aim(place_at(pose->position), v3_add(V3_UP, pose->lean));
    double width = 1 / sqrt(pose->stretch);
    // The whole rider comes round a little with the head.
    at = place_turn(at, V3_UP, pose->yaw + pose->twirl + 0.45 * pose->head_turn);
    return place_stretch(at, V3(width, width, pose->stretch));
}

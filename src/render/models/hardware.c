#include "render/models/hardware.h"

#include "render/models/shapes.h"

enum { MOST_LINKS = 96, STEPS_A_TURN = 8 };

#define LINK_PITCH 0.24
#define ROPE_RADIUS 0.045

static void paint_steel(mesh *m) {
    mesh_paint(m, 0x5A6070, 0x8C94A6);
    m->finish.shine = 0.7;
}

static void paint_brass(mesh *m) {
    mesh_paint(m, 0xC8902E, 0xF4CC62);
    m->finish.shine = 0.9;
}

// Returns its length.
static double hang(v3 from, v3 to, v3 sag, v3 points[SLACK_POINTS]) {
    double length = 0;
    for (int i = 0; i < SLACK_POINTS; i++) {
        double t = (double)i / (SLACK_POINTS - 1);
        points[i] = v3_add_scaled(v3_lerp(from, to, t), sag, 4 * t * (1 - t));
        length += i ? v3_distance(points[i - 1], points[i]) : 0;
    }
    return length;
}

// A parabola, which is near enough to a catenary. One whose ends are above each other bows aside.
void slack_curve(v3 from, v3 to, double length, v3 points[SLACK_POINTS]) {
    double upright = fabs(v3_unit_or(v3_sub(to, from), V3_ZERO).z);
    v3 down = V3(0.35 * smooth_step(0.9, 1, upright), 0, -1);
    double least = 0, most = length > v3_distance(from, to) + 0.005 ? length : 0;
    for (int round = 0; round < 14 && most > 0; round++) {
        double depth = (least + most) / 2;
        *(hang(from, to, v3_scale(down, depth), points) < length ? &least : &most) = depth;
    }
    hang(from, to, v3_scale(down, least), points);
}

void axle_build(mesh *m, placement at, double low, double high, double radius, bool sprung) {
    paint_steel(m);
    SHAPE_LATHE(m, at, 8, {radius, low}, {radius, high});
    for (int end = 0; end < 2; end++) {
        placement hub =
            place_turn(place_move(at, V3(0, 0, end ? high : low)), AXIS_X, end ? 0 : 180);
        double wide = 2.1 * radius;
        (sprung ? paint_brass : paint_steel)(m);
        SHAPE_LATHE(m, hub, 12, {0, -0.06}, {wide, -0.06}, {wide, -0.01}, {0.85 * wide, 0.015},
                    {0, 0.015});
        (sprung ? paint_steel : paint_brass)(m);
        SHAPE_LATHE(m, hub, 6, {0.8 * radius, 0}, {0.7 * radius, 0.06}, {0, 0.07});
        for (int i = 0; i < 4 && !m->coarse; i++) {
            SHAPE_LATHE(m, place_move(hub, polar(1.4 * radius, 90 * i, 0)), 5,
                        {0.27 * radius, 0.01}, {0, 0.045});
        }
    }
}

void ball_joint_build(mesh *m, v3 centre, double radius, bool sprung) {
    (sprung ? paint_brass : paint_steel)(m);
    shape_ball(m, IN_PLACE, centre, V3(radius, radius, radius), 10);
}

void arm_build(mesh *m, v3 from, v3 to, double radius) {
    paint_steel(m);
    shape_rod(m, IN_PLACE, from, to, radius, radius, 6);
}

static void add_stop(mesh *m, v3 centre, v3 along, double radius) {
    SHAPE_LATHE(m, place_aim(place_at(centre), along), 10, {0, -0.04}, {radius, -0.04},
                {radius, 0.04}, {0, 0.04});
}

void rail_build(mesh *m, v3 from, v3 to, double radius) {
    arm_build(m, from, to, radius);
    add_stop(m, from, v3_sub(to, from), 3.5 * radius);
    add_stop(m, to, v3_sub(to, from), 3.5 * radius);
}

void coil_build(mesh *m, v3 from, v3 to, double radius, int turns) {
    placement at = place_aim(place_at(from), v3_sub(to, from));
    double length = v3_distance(from, to);
    paint_brass(m);
    m->finish.low = m->finish.high = v3_lerp(m->finish.low, m->finish.high, 0.6);
    for (int turn = 0; turn < turns; turn++) {
        v3 path[STEPS_A_TURN + 1];
        for (int i = 0; i <= STEPS_A_TURN; i++) {
            double round = (double)i / STEPS_A_TURN;
            path[i] = polar(radius, 360 * round, length * (turn + round) / turns);
        }
        shape_tube(m, at, path, COUNT_OF(path), 0.16 * radius, 0.16 * radius, 5);
    }
}

static v3 along_curve(const v3 points[SLACK_POINTS], double distance) {
    int i = 0;
    for (; i + 2 < SLACK_POINTS && distance > v3_distance(points[i], points[i + 1]); i++) {
        distance -= v3_distance(points[i], points[i + 1]);
    }
    return v3_lerp(points[i], points[i + 1],
                   lesser(distance / greater(v3_distance(points[i], points[i + 1]), 1e-9), 1));
}

// Its bands look like a twist, and spread as an elastic one stretches.
void rope_build(mesh *m, v3 from, v3 to, double length, bool elastic) {
    v3 curve[SLACK_POINTS], path[MESH_MAX_RINGS - 2];
    slack_curve(from, to, length, curve);
    int count = m->coarse ? 9 : (int)clamp(length / 0.12, 9, COUNT_OF(path));
    for (int i = 0; i < count; i++) {
        path[i] = along_curve(curve, greater(length, v3_distance(from, to)) * i / (count - 1));
    }
    v3 dark = rgb(elastic ? 0xD8483E : 0x96703C), light = rgb(elastic ? 0xFFF0DC : 0xE4C488);
    m->finish = (mesh_finish){.low = dark, .high = dark};
    int first = m->vertex_count;
    shape_tube(m, IN_PLACE, path, count, ROPE_RADIUS, ROPE_RADIUS, 5);
    for (int i = first; i < m->vertex_count; i++) {
        m->vertices[i].colour =
            rgba8_pack(v3_lerp(dark, light, m->coarse ? 0.5 : (i - first) % 2), 0);
    }
    m->finish.high = light;
    for (int end = 0; end < 2; end++) {
        shape_ball(m, IN_PLACE, end ? to : from, V3(0.1, 0.1, 0.1), 6);
    }
}

void chain_build(mesh *m, v3 from, v3 to, double length) {
    v3 curve[SLACK_POINTS];
    slack_curve(from, to, length, curve);
    ball_joint_build(m, from, 0.13, false);
    ball_joint_build(m, to, 0.13, false);
    if (m->coarse) {
        shape_tube(m, IN_PLACE, curve, SLACK_POINTS, 0.06, 0.06, 4);
        return;
    }
    int links = (int)clamp(length / LINK_PITCH, 2, MOST_LINKS);
    double pitch = greater(length, v3_distance(from, to)) / links;
    for (int i = 0; i < links; i++) {
        v3 start = along_curve(curve, pitch * i), end = along_curve(curve, pitch * (i + 1));
        // Aimed from below, since most hang down, where the shortest turn from z is unsteady.
        placement at = place_turn(place_aim(place_at(end), v3_sub(start, end)), V3_UP, i % 2 * 90);
        const v3 loop[] = {{0, 0, -0.03},        {0.07, 0, 0.04},          {0.07, 0, pitch - 0.04},
                           {0, 0, pitch + 0.03}, {-0.07, 0, pitch - 0.04}, {-0.07, 0, 0.04},
                           {0, 0, -0.03}};
        shape_tube(m, at, loop, COUNT_OF(loop), 0.028, 0.028, 4);
    }
}

#include "render/environment/joinery.h"

#include "render/geometry.h"

#define NEAR_AXIS 0.3 // a brush this close to an axis is on the axle
#define OVERHANG 0.05
#define FREE_TRAVEL 1.0 // that is shown of a slider with no limits
#define SHORTEST_SPRING 0.3

typedef struct {
    double low, high;
} interval;

static bool is_empty(interval span) {
    return span.low > span.high;
}

// The stretch of a line that is within `margin` of being behind every face.
static interval line_in(const hull *solid, v3 origin, v3 axis, double margin) {
    interval span = {-INFINITY, INFINITY};
    for (int i = 0; i < solid->face_count; i++) {
        double rate = v3_dot(solid->faces[i].plane.normal, axis);
        // The ends that the line runs out through are not moved.
        double height = plane_height(solid->faces[i].plane, origin) - margin * (1 - fabs(rate));
        if (rate > 1e-6) {
            span.high = lesser(span.high, -height / rate);
        } else if (rate < -1e-6) {
            span.low = greater(span.low, -height / rate);
        } else if (height > 0) {
            return (interval){INFINITY, -INFINITY};
        }
    }
    return span;
}

static interval line_in_mover(const pogo_level *level, int mover, v3 origin, v3 axis,
                              double margin) {
    interval all = {INFINITY, -INFINITY};
    for (int i = 0; i < level->brush_count; i++) {
        if (level->brushes[i].mover == mover) {
            interval span = line_in(&level->brushes[i].hull, origin, axis, margin);
            all = is_empty(span)
                      ? all
                      : (interval){lesser(all.low, span.low), greater(all.high, span.high)};
        }
    }
    return all;
}

// Where an arm from a point to the middle of a mover's nearest brush meets that brush.
static v3 grip_from(const pogo_level *level, int mover, v3 from) {
    v3 grip = from;
    double nearest = INFINITY;
    for (int i = 0; i < level->brush_count; i++) {
        const hull *solid = &level->brushes[i].hull;
        if (level->brushes[i].mover == mover && box_distance(solid->bounds, from) < nearest) {
            nearest = box_distance(solid->bounds, from);
            v3 toward = v3_unit_or(v3_sub(aabb_centre(solid->bounds), from), V3_UP);
            interval span = line_in(solid, from, toward, 0);
            grip = is_empty(span) ? aabb_centre(solid->bounds)
                                  : v3_add_scaled(from, toward, greater(span.low, 0));
        }
    }
    return grip;
}

static fitting fit_pivot(const pogo_level *level, fitting_kind kind, int body, v3 origin, v3 axis) {
    aabb box = level->movers[body].bounds;
    fitting made = {.kind = kind,
                    .body = body,
                    .holder = LEVEL_NONE,
                    .origin = origin,
                    .axis = axis,
                    .grip = origin,
                    .radius = clamp(0.022 * v3_distance(box.min, box.max), 0.07, 0.24)};
    interval span = line_in_mover(level, body, origin, axis, NEAR_AXIS);
    if (kind == FITTING_BALL || is_empty(span)) {
        made.grip = grip_from(level, body, origin);
        span = (interval){-0.3, 0.3};
    }
    made.low = span.low - OVERHANG;
    made.high = span.high + OVERHANG;
    return made;
}

// The rail starts from its anchor, `low`. One that stands upright ends at the body, since it would
// stick up through a deck.
static void fit_rail(const pogo_level *level, const level_joint *joint, fitting *made) {
    interval travel = joint->limited ? (interval){joint->low, joint->high}
                                     : (interval){-FREE_TRAVEL, FREE_TRAVEL};
    interval body = line_in_mover(level, joint->body, joint->origin, joint->axis, NEAR_AXIS);
    if (is_empty(body)) {
        made->origin = level->movers[joint->body].pivot;
        body = line_in_mover(level, joint->body, made->origin, joint->axis, NEAR_AXIS);
        body = is_empty(body) ? (interval){0, 0} : body;
    }
    bool apart = body.low > SHORTEST_SPRING || body.high < -SHORTEST_SPRING;
    if (apart ? body.high < 0 : joint->axis.z < 0) {
        made->axis = v3_negate(joint->axis);
        travel = (interval){-travel.high, -travel.low};
        body = (interval){-body.high, -body.low};
    }
    made->low = apart ? 0 : body.low + lesser(travel.low, 0) - SHORTEST_SPRING;
    made->high = fabs(joint->axis.z) > 0.7 ? made->low : body.high + travel.high + OVERHANG;
    made->grip = v3_add_scaled(made->origin, made->axis, body.low);
}

// What is made of stone or metal hangs on chains.
static bool is_heavy_stuff(const pogo_level *level, int mover) {
    int brush = 0;
    while (level->brushes[brush].mover != mover) {
        brush++;
    }
    level_surface stuff = level->textures[level->brushes[brush].faces[0].texture].surface;
    return stuff == SURFACE_STONE || stuff == SURFACE_METAL;
}

static fitting fit_joint(const pogo_level *level, const level_joint *joint) {
    fitting made = fit_pivot(level, joint->kind == JOINT_BALL ? FITTING_BALL : FITTING_AXLE,
                             joint->body, joint->origin, joint->axis);
    made.holder = joint->other;
    made.sprung = joint->spring > 0;
    if (joint->kind == JOINT_SLIDER) {
        made.kind = FITTING_RAIL;
        fit_rail(level, joint, &made);
    } else if (joint->kind == JOINT_ROPE) {
        made.kind =
            is_heavy_stuff(level, joint->body) && !made.sprung ? FITTING_CHAIN : FITTING_ROPE;
        made.grip = joint->end;
        made.length = joint->high;
    }
    return made;
}

int joinery_find(const pogo_level *level, fitting *fittings) {
    int count = 0;
    for (int i = 0; i < level->joint_count; i++) {
        fittings[count++] = fit_joint(level, &level->joints[i]);
    }
    for (int i = 0; i < level->mover_count; i++) {
        const level_mover *mover = &level->movers[i];
        if (mover->kind == MOVER_DRIVEN && mover_can_turn(mover)) {
            fittings[count++] = fit_pivot(level, FITTING_AXLE, i, mover->pivot, mover->axis);
        }
    }
    return count;
}

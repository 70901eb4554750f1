// Finds what the player needs to see besides the rider: the landing, a ledge ahead, and a key that
// the rider would hide.
#include "core/array.h"
#include "view/camera/parts.h"
#include "view/scene/guides.h"

#define LEDGE_RANGE 10.0  // metres ahead
#define STACK_HEIGHT 3.5  // metres of crates from which a ledge may still be reached
#define NOTICE_RANGE 14.0 // metres ahead within which the rider must hide no key

#define KEY_GAP 0.5   // metres from the middle of the rider at which a key shows beside it
#define KEY_SIDE 0.75 // of the way to the shoulder

// Of the picture's height from its middle. A ledge must be below the clock.
#define LANDING_SHARE 0.42
#define LEDGE_SHARE 0.31

static v3 find_landing(const chase_camera *camera, const pogo_sim *sim) {
    landing_forecast next = guides_landing(sim);
    v3 tip = sim_state_of(sim)->rider.position;
    return next.lands ? next.position : V3(tip.x, tip.y, lesser(tip.z, camera->ground));
}

// The brink of the wall ahead, if it is low enough to bounce onto and has room on top.
static bool find_ledge(const chase_camera *camera, const pogo_sim *sim, v3 pivot, v3 *brink) {
    v3 ahead = direction_from_angles(camera->now.yaw, 0);
    sim_hit wall = sim_cast(sim, pivot, v3_add_scaled(pivot, ahead, LEDGE_RANGE), 0, false);
    if (!wall.hit || passing_is_machine(sim, sim_level(sim)->brushes[wall.brush].mover)) {
        return false;
    }
    v3 inside = v3_add_scaled(wall.point, v3_horizontal(wall.normal), -0.3);
    double highest = camera->ground + sim_tuning_of(sim)->power_height + STACK_HEIGHT;
    v3 front = v3_add_scaled(wall.point, v3_horizontal(wall.normal), 0.6);
    sim_hit roof = sim_cast(sim, front, V3(front.x, front.y, highest), 0, false);
    v3 above = V3(inside.x, inside.y, roof.point.z - 0.1);
    sim_hit top = sim_cast(sim, above, inside, 0, false);
    *brink = V3(wall.point.x, wall.point.y, top.point.z);
    return top.hit && top.normal.z > 0.7 && above.z - top.point.z > 0.2 && highest > pivot.z;
}

// How far to the side of the rider the nearest loose key is seen, with the eye on this side.
static double gap_to_keys(const chase_camera *camera, const pogo_sim *sim, v3 pivot, double side) {
    const pogo_level *level = sim_level(sim);
    double back = -boom_in_the_open(camera, 0).x, least = INFINITY;
    for (int i = 0; i < level->prop_count; i++) {
        const body_state *body = &sim_state_of(sim)->props[i].body;
        if (!level->props[i].grabbable || !level->props[i].tag[0] || body->fixed) {
            continue;
        }
        v3 at = offset_of(&camera->now, body->position);
        if (at.x > 0 && at.x < NOTICE_RANGE && fabs(at.z - 1) < 3) {
            double gap = fabs(at.y * back - side * SHOULDER * at.x) / (at.x + back);
            least =
                gap < least && !sim_cast(sim, pivot, body->position, 0, false).hit ? gap : least;
        }
    }
    return least;
}

// It keeps to a side for as long as that serves, so as not to swing from one to the other.
static double find_side(const chase_camera *camera, const pogo_sim *sim, v3 pivot) {
    if (sim_state_of(sim)->grabber.held != LEVEL_NONE) {
        return 1;
    }
    if (gap_to_keys(camera, sim, pivot, 0) > 2 * KEY_GAP) {
        return 0;
    }
    double kept = clamp(camera->shot.side, -KEY_SIDE, KEY_SIDE);
    const double sides[] = {kept, 0, KEY_SIDE, -KEY_SIDE};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        if (gap_to_keys(camera, sim, pivot, sides[i]) > (sides[i] == 0 ? 1.3 : 0.9) * KEY_GAP) {
            return sides[i];
        }
    }
    return kept != 0 ? kept : KEY_SIDE;
}

void shot_look_around(chase_camera *camera, const pogo_sim *sim) {
    camera_shot *shot = &camera->shot;
    v3 pivot = boom_pivot(&camera->now, sim);
    shot->landing = find_landing(camera, sim);
    shot->has_ledge = find_ledge(camera, sim, pivot, &shot->ledge);
    shot->side = find_side(camera, sim, pivot);
}

// The degrees by which the view must tip to have a point no further than `share` of the picture's
// height from its middle. The player's pitch is left out, so that it still moves the view.
static double tilt_to_show(const chase_camera *camera, v3 point, double share) {
    double off = pitch_between(boom_in_the_open(camera, 0), offset_of(&camera->now, point)) +
                 boom_elevation(camera, 0) - VIEW_LIFT;
    double slack = share * sure_field_of_view(camera);
    return off - clamp(off, -slack, slack);
}

// The higher the rider is above its landing, the further back and above it the camera goes, and
// then it tips down as far as it must to have that spot in the picture. A ledge tips it up.
void shot_compose(chase_camera *camera) {
    camera_shot *shot = &camera->shot;
    const camera_pose *pose = &camera->now;
    double pace = camera->cut ? 0 : 1;
    double drop = greater(pose->focus.z - shot->landing.z, 0);
    // An ordinary hop needs no help, and a player who looks up means to.
    double falling = clamp(drop - 0.2, 0, 1);
    double down = lesser(tilt_to_show(camera, shot->landing, LANDING_SHARE), 0) * falling *
                  clamp(1 - pose->pitch / 20, 0, 1);
    double up = shot->has_ledge ? greater(tilt_to_show(camera, shot->ledge, LEDGE_SHARE), 0) : 0;
    up = lesser(up, 14) * (1 - falling);

    shot->shoulder = ease(shot->shoulder, shot->side, 0.35 * pace);
    double aside = fabs(shot->shoulder);
    shot->raised = ease(shot->raised, clamp(drop * 3.5, aside * 7, 40), 0.15 * pace);
    double tilt = greater(down, -30) + up;
    shot->tilt = ease(shot->tilt, tilt, (falling > 0 ? 0.06 : 0.5) * pace);
    shot->longer = lesser(drop * 0.35, 2.5) - aside * 0.9 + greater(shot->tilt, 0) * 0.12;
}

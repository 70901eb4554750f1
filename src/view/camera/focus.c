// Follows the rider and leaves out its hops. The other parts work from this, and so do not bob.
#include "view/camera/parts.h"

#define MOST_RISE 0.65 // metres by which a high rider is let go up the picture

// The height to look at: the ground's during an ordinary hop, and the rider's beyond one.
static double steady_height(const chase_camera *camera, const pogo_sim *sim) {
    double hop = sim_tuning_of(sim)->bounce_height * 1.15 + 0.05;
    double above = sim_state_of(sim)->rider.position.z - camera->ground;
    double rise = camera->options.first_person ? 0 : lesser((above - hop) * 0.15, MOST_RISE);
    return camera->ground + (above > hop ? above - hop - rise : lesser(above + 0.1, 0));
}

static void find_ground(chase_camera *camera, const pogo_sim *sim) {
    v3 tip = sim_state_of(sim)->rider.position;
    sim_hit below = sim_cast(sim, v3_add(tip, V3(0, 0, 0.2)), v3_sub(tip, V3_UP), 0, true);
    camera->ground = below.hit ? below.point.z : tip.z;
    camera->ground_speed = camera->climb = 0;
}

void focus_follow(chase_camera *camera, const pogo_sim *sim) {
    bool at_once = camera->cut;
    if (at_once) {
        find_ground(camera, sim);
    }
    const rider_state *rider = &sim_state_of(sim)->rider;
    camera_pose *pose = &camera->now;
    camera->ground += camera->ground_speed * TICK_SECONDS;
    if (rider->planted) {
        camera->ground = rider->position.z;
    }
    // The solver's spring lowers the body toward the tip.
    double chest = sim_tuning_of(sim)->rider_height * 0.62 - rider->compression;
    pose->chest = v3_add_scaled(rider->position, V3_UP, greater(chest, 0.4));

    double height = steady_height(camera, sim);
    double lag = at_once || camera->options.first_person ? 0 : 0.05;
    camera->climb =
        spring(camera->climb, height - pose->focus.z, camera->options.first_person ? 22 : 13);
    double z = clamp(pose->focus.z + camera->climb * TICK_SECONDS, height - 1.5, height + 1.5);
    pose->focus = V3(ease(pose->focus.x, rider->position.x, lag),
                     ease(pose->focus.y, rider->position.y, lag), at_once ? height : z);
}

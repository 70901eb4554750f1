// Chooses where the eye should be. The boom ducks under a roof, looks over a low wall and ignores a
// post. Where it must be short the eye rises, so that it never closes in on the rider's head.
#include "core/array.h"
#include "view/camera/parts.h"

#define STEEPEST_BOOM 85.0
#define OVERHEAD_HEIGHT 4.8 // of the eye above the focus when there is no room behind
#define CRAMPED 3.6         // metres behind the rider at which it starts to rise
#define POST_WIDTH 0.9      // what the boom can pass by this far to one side is cut away instead
#define FORESIGHT 0.35 // seconds before the eye backs into a wall at which it starts to give way

// Once a machine has swept through the eye's place, the eye stays in for its next pass.
#define LEAST_KEPT_IN 0.4
enum { WARY_TICKS = 4 * POGO_TICKS_PER_SECOND };

// An elevation scores the logarithm of its room, and these.
#define COST_OF_A_DEGREE 0.011
#define COST_OF_A_JUMP 0.7    // to room on the far side of a floor or a wall
#define WORTH_OF_STAYING 0.05 // keeps it from wavering between two that are as good

double boom_elevation(const chase_camera *camera, double pitch) {
    return clamp(BOOM_ELEVATION - pitch + camera->shot.raised, -35, STEEPEST_BOOM);
}

static v3 arm(const chase_camera *camera, double elevation) {
    return v3_scale(direction_from_angles(0, -elevation),
                    -(BOOM_LENGTH * (1 + camera->options.farther) + camera->shot.longer));
}

v3 boom_in_the_open(const chase_camera *camera, double pitch) {
    return v3_add_scaled(arm(camera, boom_elevation(camera, pitch)), V3_UP, PIVOT_HEIGHT);
}

v3 boom_pivot(const camera_pose *pose, const pogo_sim *sim) {
    // Straight up or down first: a slanting line would meet a roof at a spot that hops.
    v3 head = v3_add_scaled(pose->focus, V3_UP, PIVOT_HEIGHT);
    v3 above = lens_reach(sim, pose->chest, V3(pose->chest.x, pose->chest.y, head.z));
    return lens_reach(sim, above, V3(head.x, head.y, above.z));
}

// A thinner sphere than the lens, because the eye slides round a corner that it only grazes.
static bool eye_can_go(const chase_camera *camera, const pogo_sim *sim, v3 to) {
    return camera->cut || !sim_cast(sim, camera->now.eye, to, lens_radius(sim) / 3, false).hit;
}

static bool passes_a_post(const chase_camera *camera, const pogo_sim *sim, v3 pivot, v3 end) {
    for (int side = -1; side <= 1; side += 2) {
        v3 aside = yawed(V3(0, side * POST_WIDTH, 0), camera->now.yaw);
        v3 near_turn = lens_reach(sim, pivot, v3_add(pivot, aside));
        v3 far_turn = v3_add(v3_lerp(end, pivot, 0.25), aside);
        if (lens_passes(sim, near_turn, far_turn) && lens_passes(sim, far_turn, end)) {
            return eye_can_go(camera, sim, end);
        }
    }
    return false;
}

// The share of the boom that there is room for.
static double room_for(const chase_camera *camera, const pogo_sim *sim, v3 pivot, v3 whole,
                       bool ignores_posts) {
    v3 travel = yawed(sim_state_of(sim)->rider.velocity, -camera->now.yaw);
    double spare = clamp(-travel.x * FORESIGHT / BOOM_LENGTH, 0, 0.6);
    sim_hit hit =
        sim_cast(sim, pivot, v3_add_scaled(pivot, whole, 1 + spare), lens_radius(sim), false);
    double share = hit.fraction * (1 + spare);
    if (!hit.hit ||
        (share < 1 && ignores_posts && passes_a_post(camera, sim, pivot, v3_add(pivot, whole)))) {
        return 1;
    }
    bool is_wall = fabs(hit.normal.z) < 0.5;
    return clamp(is_wall ? share - spare : share, 0, 1);
}

// The share of the boom that passing machines have lately left it.
static double room_among_machines(chase_camera *camera, const pogo_sim *sim, v3 pivot, v3 whole) {
    camera_boom *boom = &camera->boom;
    boom->kept_in = camera->ticks < boom->wary_until ? boom->kept_in : 1;
    sim_hit hit = sim_cast(sim, pivot, v3_add(pivot, whole), lens_radius(sim), false);
    if (hit.hit && hit.normal.z < 0.7 &&
        passing_is_machine(sim, sim_level(sim)->brushes[hit.brush].mover)) {
        boom->kept_in = clamp(hit.fraction - 0.05, LEAST_KEPT_IN, boom->kept_in);
        boom->wary_until = camera->ticks + WARY_TICKS;
    }
    return boom->kept_in;
}

// The end of the boom at the elevation that leaves it most room, for the least change.
static v3 roomiest_end(chase_camera *camera, const pogo_sim *sim, v3 pivot) {
    static const double detours[] = {0, -5, -10, -16, -24, -36, 12, 25};
    double wanted = boom_elevation(camera, camera->now.pitch), last = camera->boom.detour;
    double most =
        room_among_machines(camera, sim, pivot, yawed(arm(camera, wanted), camera->now.yaw));
    v3 best = pivot;
    double best_score = -INFINITY;
    for (int i = 0; i < COUNT_OF(detours); i++) {
        double elevation = clamp(wanted + detours[i], lesser(wanted, 0), STEEPEST_BOOM);
        v3 whole = v3_scale(yawed(arm(camera, elevation), camera->now.yaw), most);
        double share = room_for(camera, sim, pivot, whole, i == 0);
        v3 end = v3_add_scaled(pivot, whole, share);
        double score = log(share + 0.15) - fabs(detours[i]) * COST_OF_A_DEGREE +
                       (detours[i] == last) * WORTH_OF_STAYING;
        if (score > best_score && !eye_can_go(camera, sim, end)) {
            score -= COST_OF_A_JUMP;
        } else if (i == 0 && share == 1) {
            camera->boom.detour = 0;
            return end;
        }
        if (score > best_score) {
            best_score = score;
            best = end;
            camera->boom.detour = detours[i];
        }
    }
    return best;
}

// As far toward `to` as still has the pivot in sight.
static v3 shift_in_sight(const pogo_sim *sim, v3 pivot, v3 from, v3 to) {
    to = lens_reach(sim, from, to);
    if (!sim_cast(sim, pivot, to, 0.1, false).hit) {
        return to;
    }
    double seen = 0, hidden = 1;
    for (int i = 0; i < 4; i++) {
        double middle = (seen + hidden) / 2;
        if (sim_cast(sim, pivot, v3_lerp(from, to, middle), 0.1, false).hit) {
            hidden = middle;
        } else {
            seen = middle;
        }
    }
    return v3_lerp(from, to, seen);
}

// The point nearest to the goal, on the line to it from the pivot, that the eye can go straight to.
static v3 way_to(const chase_camera *camera, const pogo_sim *sim, v3 pivot, v3 goal) {
    for (int quarter = 0; quarter <= 4; quarter++) {
        v3 point = v3_lerp(goal, pivot, quarter / 4.0);
        if (eye_can_go(camera, sim, point)) {
            return point;
        }
    }
    // Over the brink, when the rider has dropped from one.
    v3 above = lens_reach(sim, pivot, V3(pivot.x, pivot.y, greater(camera->now.eye.z, pivot.z)));
    return eye_can_go(camera, sim, above) ? above : goal;
}

static void plan(chase_camera *camera, const pogo_sim *sim) {
    const camera_pose *pose = &camera->now;
    v3 pivot = boom_pivot(pose, sim);
    v3 goal = roomiest_end(camera, sim, pivot);
    double length = v3_distance(goal, pivot);
    // A player who looks up has lowered the eye on purpose.
    double cramped = clamp(1 - length / CRAMPED, 0, 1) * clamp(2 - pose->pitch / 15, 0, 1);
    if (cramped > 0) {
        double overhead = greater(pose->focus.z + OVERHEAD_HEIGHT, pose->chest.z + 2.4);
        double rise = greater(overhead - goal.z, 0) * cramped * (2 - cramped);
        goal = shift_in_sight(sim, pivot, goal, v3_add_scaled(goal, V3_UP, rise));
    }
    // In step with the boom, or a short one would put the rider out of the picture.
    double aside = camera->shot.shoulder * lesser(length * 0.43, SHOULDER) *
                   lesser(sure_field_of_view(camera) / 65, 1);
    if (fabs(aside) > 0.001) {
        goal = shift_in_sight(sim, pivot, goal, v3_add(goal, yawed(V3(0, -aside, 0), pose->yaw)));
    }
    camera->boom.goal = offset_of(pose, goal);
    camera->boom.way = offset_of(pose, way_to(camera, sim, pivot, goal));
}

void boom_plan(chase_camera *camera, const pogo_sim *sim) {
    passing_set passing;
    passing_overlook(camera, sim, &passing);
    plan(camera, sim);
    passing_restore(sim, &passing);
    if (passing.count > 0 && !lens_has_room(sim, point_at(&camera->now, camera->boom.goal))) {
        plan(camera, sim);
    }
}

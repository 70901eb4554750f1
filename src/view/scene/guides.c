#include "view/scene/guides.h"

#define SHADOW_REACH 60.0
#define PROP_SHADOW_RANGE 35.0

landing_forecast guides_landing(const pogo_sim *sim) {
    bool floats = sim_state_of(sim)->rider.power == POWER_FLOAT;
    return sim_forecast_landing(sim, (floats ? 8 : 3) * POGO_TICKS_PER_SECOND);
}

landing_marker guides_marker(const pogo_sim *sim, double fraction) {
    const sim_state *state = sim_state_of(sim);
    double early = (1 - fraction) * TICK_SECONDS; // than the state
    bool charging = state->charge.level > 0;
    landing_marker marker = {.opacity = 1,
                             .timing = charging || state->coyote.pre_ticks > 0,
                             .charge = charging ? state->charge.level : state->coyote.saved_charge};
    if (state->race.finish_tick > 0) {
        return (landing_marker){0};
    }
    if (charging && !state->rider.planted && state->coyote.post_ticks > 0) {
        double since = (state->tick - state->coyote.landing_tick) * TICK_SECONDS;
        marker.position = v3_add_scaled(state->detector.landing.position,
                                        state->detector.landing.surface_velocity, since - early);
        marker.normal = state->detector.landing.normal;
        marker.open = true;
        return marker;
    }
    landing_forecast landing = guides_landing(sim);
    if (!landing.lands) {
        return (landing_marker){0};
    }
    int until_open = landing.ticks - ticks_from_seconds(sim_tuning_of(sim)->coyote_pre);
    // It rides the ground, which may be well away from where it will be at the landing.
    rigid_pose ground = pose_after(mover_pose(state, landing.mover), -early);
    marker.position = pose_to_world(&ground, landing.spot);
    marker.normal = pose_direction_to_world(&ground, landing.spot_normal);
    marker.open = marker.timing && until_open <= 0;
    if (until_open > 0) {
        marker.gap = lesser((until_open + 1 - fraction) * TICK_SECONDS / MARKER_CLOSING_SECONDS, 1);
    }
    if (!marker.timing) {
        // An ordinary hop needs no marker; it fades in as the drop grows.
        marker.opacity = clamp(state->rider.position.z - landing.position.z - 1, 0, 0.8);
        marker.charge = 0;
    }
    return marker;
}

void guides_arc(const pogo_sim *sim, throw_guide aim, v3 lag, throw_arc *arc) {
    enum { TICKS_APART = THROW_FORECAST_POINTS / ARC_MAX_POINTS };
    arc->point_count = 0;
    arc->lands = false;
    if (!aim.shown || sim_state_of(sim)->race.finish_tick > 0) {
        return;
    }
    throw_forecast path;
    sim_forecast_throw(sim, aim.yaw, aim.pitch, &path);
    for (int i = TICKS_APART; i < path.count; i += TICKS_APART) {
        arc->points[arc->point_count++] = v3_add(path.points[i], lag);
    }
    arc->helped = aim.helped;
    if (path.hits) {
        arc->lands = true;
        arc->spot = v3_add(path.spot, v3_reject(lag, path.normal));
        arc->normal = path.normal;
    }
}

static void add_shadow(const pogo_sim *sim, scene_frame *frame, v3 from, double radius,
                       bool onto_props) {
    const double probe = 0.15;
    sim_hit hit = sim_cast(sim, from, v3_add(from, V3(0, 0, -SHADOW_REACH)), probe, onto_props);
    if (hit.hit) {
        double drop = hit.fraction * SHADOW_REACH;
        frame->shadows[frame->shadow_count++] = (ground_shadow){
            .position = V3(from.x, from.y, from.z - drop - probe),
            .radius = radius * lerp(1, 0.75, lesser(drop / 6, 1)),
            .opacity = lerp(0.62, 0.45, lesser(drop / 6, 1)),
            .on_prop = hit.prop != LEVEL_NONE,
        };
    }
}

// The bulky brushes of what swings or turns, such as a pendulum's bob and not its rod.
static void add_machines_shadows(const pogo_sim *sim, v3 eye, scene_frame *frame) {
    const pogo_level *level = sim_level(sim);
    for (int i = 0; i < level->brush_count && frame->shadow_count < SCENE_MAX_SHADOWS; i++) {
        const level_brush *brush = &level->brushes[i];
        if (brush->mover == LEVEL_NONE || !mover_can_turn(&level->movers[brush->mover])) {
            continue;
        }
        v3 size = v3_sub(brush->hull.bounds.max, brush->hull.bounds.min);
        double longest = greater(size.x, greater(size.y, size.z));
        double width = size.x + size.y + size.z - longest - lesser(size.x, lesser(size.y, size.z));
        aabb box = pose_bounds(&frame->movers[brush->mover], brush->hull.bounds);
        v3 below = aabb_centre(box);
        below.z = box.min.z - 0.16;
        if (width > 0.9 && v3_distance(below, eye) < PROP_SHADOW_RANGE &&
            sim_clearance(sim, below, 0.2) > 0.15) {
            add_shadow(sim, frame, below, lesser(0.75 * width, 2.5), false);
        }
    }
}

void guides_cast_shadows(const pogo_sim *sim, v3 eye, scene_frame *frame) {
    const pogo_level *level = sim_level(sim);
    frame->shadow_count = 0;
    add_shadow(sim, frame, v3_add(frame->rider.pose.position, V3(0, 0, 0.35)), 0.55, true);
    for (int i = 0; i < level->prop_count && frame->shadow_count < SCENE_MAX_SHADOWS; i++) {
        v3 centre = frame->props[i].position, size = level->props[i].size;
        double width = level->props[i].shape == SHAPE_BOX ? greater(size.x, size.y) * 1.3 : size.x;
        bool overhead = i == frame->held && frame->rider.pose.hoist > 0.5; // the rider's serves
        if (!overhead && v3_distance(centre, eye) < PROP_SHADOW_RANGE) {
            add_shadow(sim, frame, centre, width * 0.72, false);
        }
    }
    add_machines_shadows(sim, eye, frame);
}

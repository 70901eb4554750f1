#include "view/sound/machinery.h"

#define SCENERY_GAIN 0.35
#define MOVER_EARSHOT 20.0 // metres from the rider to the nearest point
#define AIR_EARSHOT 10.0   // the same for belts and wind
#define STIRRING 0.15      // m/s, below which a body is silent

static v3 nearest_to_rider(const pogo_sim *sim, int mover, aabb bounds) {
    const sim_state *state = sim_state_of(sim);
    const rigid_pose *pose = mover_pose(state, mover);
    v3 at = pose_to_local(pose, state->rider.position);
    return pose_to_world(pose, V3(clamp(at.x, bounds.min.x, bounds.max.x),
                                  clamp(at.y, bounds.min.y, bounds.max.y),
                                  clamp(at.z, bounds.min.z, bounds.max.z)));
}

static double nearness(const pogo_sim *sim, v3 point, double earshot) {
    return greater(1 - v3_distance(point, sim_state_of(sim)->rider.position) / earshot, 0);
}

double machinery_gain(const pogo_sim *sim, int mover) {
    const level_mover *design = &sim_level(sim)->movers[mover];
    if (design->kind == MOVER_DRIVEN && !mover_runs_by_itself(design)) {
        return 1;
    }
    double near = nearness(sim, nearest_to_rider(sim, mover, design->bounds), MOVER_EARSHOT);
    return design->kind == MOVER_DRIVEN ? SCENERY_GAIN * near : near;
}

static double loudness_at(sound_cue cue, v3 ear) {
    return cue.gain / (1 + v3_distance(cue.position, ear));
}

// Gives a cue the quietest slot from `first` to before `end`, if it is louder than what is there.
static void offer(sound_frame *frame, int first, int end, sound_cue cue) {
    sound_cue *quietest = &frame->loops[first];
    for (sound_cue *slot = quietest; slot < frame->loops + end; slot++) {
        if (loudness_at(*slot, frame->ear) < loudness_at(*quietest, frame->ear)) {
            quietest = slot;
        }
    }
    if (loudness_at(cue, frame->ear) > loudness_at(*quietest, frame->ear)) {
        *quietest = cue;
    }
}

static void add_mover(const pogo_sim *sim, int index, sound_frame *frame) {
    const level_mover *design = &sim_level(sim)->movers[index];
    double speed = pose_top_speed(&sim_state_of(sim)->movers[index].pose, design->bounds);
    if (speed == 0) {
        return;
    }
    sound_cue cue = {CUE_door_moving, machinery_gain(sim, index), lesser(0.8 + 0.1 * speed, 1.4),
                     true, sim_entity_centre(sim, PART_MOVERS, index)};
    if (design->kind == MOVER_BODY) {
        cue.id = CUE_creak;
        cue.gain *= sqrt(clamp((speed - STIRRING) / 4, 0, 1));
        offer(frame, LOOP_FIRST_CREAK, LOOP_FIRST_TURNING, cue);
    } else if (mover_can_turn(design)) {
        cue.id = CUE_turning;
        cue.gain *= lesser(0.5 + speed / 8, 1);
        offer(frame, LOOP_FIRST_TURNING, LOOP_BELT, cue);
    } else {
        offer(frame, LOOP_FIRST_DOOR, LOOP_FIRST_CREAK, cue);
    }
}

static void add_belt(const pogo_sim *sim, const level_brush *brush, sound_frame *frame) {
    v3 at = nearest_to_rider(sim, brush->mover, brush->hull.bounds);
    offer(frame, LOOP_BELT, LOOP_BELT + 1,
          (sound_cue){CUE_belt, nearness(sim, at, AIR_EARSHOT),
                      lesser(0.75 + v3_length(brush->belt) / 16, 1.6), true, at});
}

// It swells on the way in, so that the edge can be heard.
static void add_gust(const pogo_sim *sim, const level_wind *wind, sound_frame *frame) {
    v3 at = nearest_to_rider(sim, wind->parent, wind->volume.bounds);
    double near = nearness(sim, at, AIR_EARSHOT);
    double strength = lesser(v3_length(wind->push) / 30, 1);
    offer(frame, LOOP_GUST, LOOP_GUST + 1,
          (sound_cue){CUE_gust, sqrt(strength) * (near + pow(near, 8)) / 2, 0.8 + strength / 2,
                      true, at});
}

void machinery_add_loops(const pogo_sim *sim, sound_frame *frame) {
    const pogo_level *level = sim_level(sim);
    for (int i = 0; i < level->mover_count; i++) {
        add_mover(sim, i, frame);
    }
    for (int i = 0; i < level->brush_count; i++) {
        if (!v3_is_zero(level->brushes[i].belt)) {
            add_belt(sim, &level->brushes[i], frame);
        }
    }
    for (int i = 0; i < level->wind_count; i++) {
        add_gust(sim, &level->winds[i], frame);
    }
}

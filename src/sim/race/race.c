#include "sim/race/race.h"

#include "sim/volume.h"

static void respawn(pogo_sim *sim, bool by_choice) {
    race_state *race = &sim->state.race;
    race->respawns++;
    race->last_ground = race->spawn;
    race_publish_respawn(&sim->bus, (respawn_event){race->spawn, race->spawn_yaw, by_choice});
}

static void on_killbox(void *sim, const entity_event *event) {
    (void)event;
    respawn(sim, false);
}

static int zone_meeting(const pogo_sim *sim, const level_zone *zones, int count, capsule shape) {
    aabb near = capsule_bounds(shape);
    for (int i = 0; i < count; i++) {
        if ((zones[i].parent != LEVEL_NONE || aabb_overlaps(near, zones[i].volume.bounds)) &&
            volume_meets_capsule(&zones[i].volume, mover_pose(&sim->state, zones[i].parent),
                                 shape)) {
            return i;
        }
    }
    return LEVEL_NONE;
}

// The rider's capsule; or, once it could skip a thin volume, the track of its middle in this tick.
static capsule racing_shape(const pogo_sim *sim) {
    capsule rider = rider_capsule(sim);
    v3 moved = sim->rider_moved;
    if (!rule_holds(sim, RULE_swept_volumes) || v3_length(moved) < 2 * rider.radius) {
        return rider;
    }
    v3 middle = v3_lerp(rider.a, rider.b, 0.5);
    return (capsule){v3_sub(middle, moved), middle, rider.radius};
}

static bool is_safe_ground(const pogo_sim *sim, v3 tip, v3 normal) {
    return normal.z > 0.9 && zone_meeting(sim, sim->level->killboxes, sim->level->killbox_count,
                                          rider_capsule_at(sim, tip)) == LEVEL_NONE;
}

static void on_touchdown(void *context, const landing_event *landing) {
    pogo_sim *sim = context;
    if (landing->brush != LEVEL_NONE && sim->level->brushes[landing->brush].mover == LEVEL_NONE &&
        is_safe_ground(sim, landing->position, landing->normal)) {
        sim->state.race.last_ground = landing->position;
    }
}

void race_connect(pogo_sim *sim) {
    race_on_killbox(&sim->bus, on_killbox, sim);
    character_on_touchdown(&sim->bus, on_touchdown, sim);
}

void race_check_respawn_button(pogo_sim *sim) {
    if (button_was_pressed(sim, POGO_RESPAWN)) {
        respawn(sim, true);
    }
}

// The floor under the volume's centre. Where that is a pit, the last safe landing serves instead.
static v3 spawn_point(const pogo_sim *sim, const level_zone *checkpoint) {
    aabb bounds = checkpoint->volume.bounds;
    v3 centre = aabb_centre(bounds);
    v3 below = V3(centre.x, centre.y, bounds.min.z - 2 * sim->tuning.rider_height);
    physics_touch floor;
    if (physics_ray(sim->physics, centre, below, HIT_STATIC, &floor) && floor.fraction > 0 &&
        is_safe_ground(sim, floor.at.point, floor.at.normal)) {
        return floor.at.point;
    }
    return sim->state.race.last_ground;
}

static void enter_checkpoint(pogo_sim *sim, int index) {
    race_state *race = &sim->state.race;
    const level_zone *checkpoint = &sim->level->checkpoints[index];
    if (race->checkpoint != index) {
        race->checkpoint = index;
        race->spawn = spawn_point(sim, checkpoint);
        race->spawn_yaw = checkpoint->has_yaw ? checkpoint->yaw : input_yaw(&sim->state.input);
        if (race->splits[index] == 0) {
            race->splits[index] = sim->state.tick;
            race_publish_checkpoint(&sim->bus, (entity_event){index, race->spawn});
        } else {
            race_publish_respawn_moved(&sim->bus, (entity_event){index, race->spawn});
        }
    }
    race_publish_checkpoint_entered(&sim->bus, (entity_event){index, race->spawn});
}

// Only coming in counts, so that checkpoints which overlap do not take turns.
static void reach_checkpoints(pogo_sim *sim, capsule rider) {
    race_state *race = &sim->state.race;
    bool again = rule_holds(sim, RULE_checkpoint_again);
    aabb near = capsule_bounds(rider);
    for (int i = 0; i < sim->level->checkpoint_count; i++) {
        const level_volume *volume = &sim->level->checkpoints[i].volume;
        bool within = (again || race->splits[i] == 0) && aabb_overlaps(near, volume->bounds) &&
                      volume_meets_capsule(volume, &POSE_FIXED, rider);
        if (within && !race->within[i]) {
            enter_checkpoint(sim, i);
        }
        race->within[i] = within && again;
    }
}

static void collect_carrots(pogo_sim *sim, capsule rider) {
    race_state *race = &sim->state.race;
    aabb near = aabb_grow(capsule_bounds(rider), sim->tuning.carrot_radius);
    for (int i = 0; i < sim->level->carrot_count; i++) {
        v3 carrot = carrot_position(sim->level, &sim->state, i);
        if (!race->carrot_taken[i] && aabb_overlaps(near, (aabb){carrot, carrot}) &&
            capsule_to_capsule(rider, sphere_at(carrot, sim->tuning.carrot_radius)).distance <= 0) {
            race->carrot_taken[i] = true;
            race->carrots++;
            race_publish_carrot(&sim->bus, (entity_event){i, carrot});
        }
    }
}

void race_tick(pogo_sim *sim) {
    const pogo_level *level = sim->level;
    v3 tip = sim->state.rider.position;
    capsule rider = racing_shape(sim);
    if (sim->state.race.finish_tick == 0) {
        reach_checkpoints(sim, rider);
        collect_carrots(sim, rider);
        int finish = zone_meeting(sim, level->finishes, level->finish_count, rider);
        if (finish != LEVEL_NONE) {
            sim->state.race.finish_tick = sim->state.tick;
            race_publish_finish(&sim->bus, (entity_event){finish, tip});
        }
    }
    int killbox = zone_meeting(sim, level->killboxes, level->killbox_count, rider);
    if (killbox != LEVEL_NONE || tip.z < deadly_height(sim)) {
        race_publish_killbox(&sim->bus, (entity_event){killbox, tip});
    }
}

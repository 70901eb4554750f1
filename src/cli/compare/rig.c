#include "cli/compare/rig.h"

#include <stdlib.h>
#include <string.h>

#include "core/angle.h"
#include "sim/character/movement.h"
#include "sim/query.h"

static void hear(void *context, const bus_event *event) {
    rig_log *log = context;
    if (event->type == EVENT_touchdown) {
        log->touchdowns++;
        log->touchdown = event->as.touchdown.position;
    } else if (event->type == EVENT_bounce || event->type == EVENT_post_coyote_bounce) {
        log->bounce = event->as.bounce;
    } else if (event->type == EVENT_killbox) {
        log->lost = true;
    }
}

static void save_state(const test_rig *rig, sim_state *state) {
    memcpy(state, sim_state_of(rig->sim), sim_state_size(sim_level(rig->sim)));
}

bool rig_open(test_rig *rig, const pogo_level *level, sim_mode mode, const sim_tuning *tuning) {
    *rig = (test_rig){.tuning = *tuning,
                      .fresh = malloc(sizeof(sim_state)),
                      .saved = malloc(sizeof(sim_state)),
                      .error = {.message = "out of memory"}};
    rig->sim = rig->fresh && rig->saved ? sim_create(level, mode, tuning, &rig->error) : NULL;
    rig->failed = !rig->sim;
    if (rig->sim) {
        rig->step = tuning_step(sim_tuning_of(rig->sim));
        rig->patience = rig_ticks(rig, 30);
        bus_observe(sim_bus(rig->sim), hear, &rig->log);
        rig_run(rig, (pogo_input){0}, rig_ticks(rig, 0.5));
        save_state(rig, rig->fresh);
    }
    return !rig->failed;
}

void rig_close(test_rig *rig) {
    pogo_sim_free(rig->sim);
    free(rig->fresh);
    free(rig->saved);
}

void rig_visit(test_rig *rig, const char *station) {
    const pogo_level *level = sim_level(rig->sim);
    sim_retune(rig->sim, &rig->tuning);
    rig->log = (rig_log){0};
    for (int i = 0; i < level->checkpoint_count; i++) {
        const level_zone *zone = &level->checkpoints[i];
        if (strcmp(zone->name, station) == 0) {
            rig->origin = aabb_centre(zone->volume.bounds);
            rig->origin.z = zone->volume.bounds.min.z;
            rig->yaw = zone->yaw;
            rig->ahead = direction_from_angles(zone->yaw, 0);
            rig->left = v3_cross(V3_UP, rig->ahead);
            return;
        }
    }
    rig->failed = !error_at(&rig->error, level->path, 0, "no checkpoint is called '%s'", station);
}

static v3 from_level(const test_rig *rig, v3 direction) {
    return V3(v3_dot(direction, rig->ahead), v3_dot(direction, rig->left), direction.z);
}

static v3 to_level(const test_rig *rig, v3 direction) {
    return v3_add_scaled(v3_add_scaled(V3(0, 0, direction.z), rig->ahead, direction.x), rig->left,
                         direction.y);
}

v3 rig_point(const test_rig *rig, v3 in_level) {
    return from_level(rig, v3_sub(in_level, rig->origin));
}

v3 rig_level_point(const test_rig *rig, v3 at_station) {
    return v3_add(rig->origin, to_level(rig, at_station));
}

v3 rig_position(const test_rig *rig) {
    return rig_point(rig, sim_state_of(rig->sim)->rider.position);
}

v3 rig_velocity(const test_rig *rig) {
    return from_level(rig, sim_state_of(rig->sim)->rider.velocity);
}

pogo_entity rig_entity(test_rig *rig, const char *name) {
    pogo_entity entity = {0};
    rig->failed = rig->failed || !pogo_sim_entity(rig->sim, name, &entity, &rig->error);
    entity.position = rig_point(rig, entity.position);
    entity.velocity = from_level(rig, entity.velocity);
    return entity;
}

int rig_mover(test_rig *rig, const char *name) {
    const pogo_level *level = sim_level(rig->sim);
    int mover = entity_find(level, PART_MOVERS, name, NULL);
    if (mover == LEVEL_NONE) {
        rig->failed = !error_at(&rig->error, level->path, 0, "no mover is called '%s'", name);
        return 0;
    }
    return mover;
}

void rig_shove(test_rig *rig, const char *name, v3 velocity) {
    save_state(rig, rig->saved);
    mover_state *body = &rig->saved->movers[rig_mover(rig, name)];
    body->pose.velocity = to_level(rig, velocity);
    body->rest = (rest_state){.awake = true};
    sim_load_state(rig->sim, rig->saved);
}

double rig_mass(const test_rig *rig) {
    return rig->tuning.rider_mass + (movement_of(rig->sim)->has_foot ? rig->tuning.foot_mass : 0);
}

void rig_still_air(test_rig *rig) {
    sim_tuning tuning = *sim_tuning_of(rig->sim);
    tuning.drag = tuning.stop_speed = 0;
    sim_retune(rig->sim, &tuning);
}

void rig_place(test_rig *rig, v3 position, v3 velocity) {
    sim_place_rider(rig->sim, rig_level_point(rig, position), to_level(rig, velocity));
}

void rig_start(test_rig *rig, v3 position, v3 velocity) {
    sim_load_state(rig->sim, rig->fresh);
    rig_place(rig, position, velocity);
}

void rig_start_hopping(test_rig *rig, v3 ground) {
    rig_start(rig, v3_add_scaled(ground, V3_UP, rig->tuning.bounce_height), V3_ZERO);
    for (int hop = 0; hop < 3; hop++) {
        rig_hop(rig, rig_input(rig, 0, 0, 0));
    }
}

void rig_start_standing(test_rig *rig, v3 ground) {
    rig_start(rig, v3_add_scaled(ground, V3_UP, 0.02), V3_ZERO);
    rig_run(rig, rig_input(rig, POGO_PLANT, 0, 0), rig_ticks(rig, 0.75));
}

void rig_start_charged(test_rig *rig, v3 ground, double charge) {
    rig_start_standing(rig, ground);
    rig_run(rig, rig_input(rig, POGO_PLANT | POGO_CHARGE, 0, 0),
            rig_ticks(rig, charge * rig->tuning.charge_time) + 1);
}

pogo_input rig_input(const test_rig *rig, int buttons, double forward, double right) {
    return pogo_input_make(buttons, right, forward, rig->yaw, 0);
}

void rig_run(test_rig *rig, pogo_input input, int ticks) {
    for (int tick = 0; tick < ticks && !rig->failed; tick++) {
        rig->failed = !pogo_sim_step(rig->sim, input, &rig->error);
        if (!rig->failed) {
            rig->deepest = greater(rig->deepest, sim_rider_penetration(rig->sim));
        }
    }
}

double rig_hop(test_rig *rig, pogo_input input) {
    int before = rig->log.touchdowns;
    double highest = rig_position(rig).z;
    for (int tick = 0; tick < rig->patience; tick++) {
        rig_run(rig, input, 1);
        if (rig->log.touchdowns > before) {
            return highest;
        }
        highest = greater(highest, rig_position(rig).z);
    }
    return NAN;
}

// Plays up to a touchdown that is expected `due` ticks from now. Returns the tick of the one that
// comes nearest to that, playing on for `beyond` more to find it.
static int play_release(test_rig *rig, int hold, int due, int late, int beyond) {
    int release = due + late;
    int nearest = -rig->patience;
    for (int tick = 1; tick <= (late > 0 ? release : due) + beyond && !rig->failed; tick++) {
        int before = rig->log.touchdowns;
        bool held = tick < release && tick >= release - hold;
        rig_run(rig, rig_input(rig, held ? POGO_CHARGE : 0, 0, 0), 1);
        if (rig->log.touchdowns > before && abs(tick - due) < abs(nearest - due)) {
            nearest = tick;
        }
        if (beyond > 0 && tick - due >= abs(nearest - due)) {
            break; // no later one can be nearer
        }
    }
    return nearest;
}

// Each mode has a rhythm of its own, which holding charge may itself change. So the landing is
// found by rehearsing and rewinding until it falls where it was expected. That gives every mode the
// same perfect timing.
bool rig_timed_release(test_rig *rig, double charge, int late) {
    int hold = (int)greater(rig_ticks(rig, charge * rig->tuning.charge_time), 1);
    int earliest = hold + abs(late) + 1;
    rig_log log = rig->log;
    save_state(rig, rig->saved);
    for (int attempt = 1, due = earliest; attempt < 40; attempt++) {
        int landed = play_release(rig, hold, due, late, rig->patience);
        sim_load_state(rig->sim, rig->saved);
        rig->log = log;
        if (landed == due) {
            play_release(rig, hold, due, late, 0);
            return true;
        }
        if (attempt > 8 && landed > due && landed - due <= rig_ticks(rig, 0.125)) {
            hold += landed - due; // no hold of that length fits, so the press stays where it is
            due = landed;
        } else {
            due = landed >= earliest && attempt % 4 != 0 ? landed : due + rig_ticks(rig, 1.0 / 3);
        }
    }
    return false;
}

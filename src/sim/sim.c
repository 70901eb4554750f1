// Making a simulation, and replacing its state or tuning.
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "sim/character/movement.h"
#include "sim/world.h"

const char *sim_mode_name(sim_mode mode) {
#define X(constant, word) #word,
    static const char *const words[] = {MODE_LIST(X)};
#undef X
    return words[mode];
}

bool sim_mode_find(const char *name, sim_mode *mode, pogo_error *error) {
    nearest_word nearest = {0};
    for (int i = 0; i < MODE_COUNT; i++) {
        if (text_same_word(name, sim_mode_name((sim_mode)i))) {
            *mode = (sim_mode)i;
            return true;
        }
        text_offer_word(&nearest, name, sim_mode_name((sim_mode)i));
    }
    return error_set(error, "unknown mode '%.64s'%s", name,
                     nearest.is_near ? text_advice(&nearest).text : "; it is one of:" MODE_WORDS);
}

static void set_initial_state(pogo_sim *sim) {
    const pogo_level *level = sim->level;
    sim_state *state = &sim->state;
    state->input = pogo_input_make(0, 0, 0, level->start_yaw, 0);
    state->grabber.held = LEVEL_NONE;
    state->race.checkpoint = LEVEL_NONE;
    state->race.spawn = state->race.last_ground = level->start;
    state->race.spawn_yaw = level->start_yaw;
    entities_start(level, state);
    world_show_state(sim);
    movement_spawn(sim, level->start, V3_ZERO);
}

pogo_sim *sim_create(const pogo_level *level, sim_mode mode, const sim_tuning *tuning,
                     pogo_error *error) {
    pogo_sim *sim = calloc(1, sizeof *sim);
    if (sim) {
        sim->level = level;
        sim->mode = mode;
        sim->physics = world_create(sim);
    }
    if (!sim || !sim->physics) {
        free(sim);
        error_set(error, "out of memory");
        return NULL;
    }
    sim_retune(sim, tuning);
    set_initial_state(sim);
    sim_connect_parts(sim);
    return sim;
}

pogo_sim *sim_create_under(const pogo_level *level, int edition, sim_mode mode,
                           const sim_tuning *tuning, pogo_error *error) {
    if (!argument_given(level, "the level", error)) {
        return NULL;
    }
    if (edition == level->edition) {
        return sim_create(level, mode, tuning, error);
    }
    pogo_level *own = level_reread(level, edition, error);
    pogo_sim *sim = own ? sim_create(own, mode, tuning, error) : NULL;
    if (sim) {
        sim->own_level = own;
    } else {
        pogo_level_free(own);
    }
    return sim;
}

void pogo_sim_free(pogo_sim *sim) {
    if (sim) {
        sim_tell_follower(sim, SIM_FREED);
        physics_free(sim->physics);
        pogo_level_free(sim->own_level);
        free(sim);
    }
}

const pogo_level *sim_level(const pogo_sim *sim) {
    return sim->level;
}

sim_mode sim_mode_of(const pogo_sim *sim) {
    return sim->mode;
}

const sim_tuning *sim_tuning_of(const pogo_sim *sim) {
    return &sim->tuning;
}

const sim_state *sim_state_of(const pogo_sim *sim) {
    return &sim->state;
}

entity_facts sim_entity_facts(const pogo_sim *sim, state_part part, int item) {
    entity_facts facts = entity_read(sim->level, &sim->state, part, item);
    facts.hold /= sim->tuning.tick_rate;
    return facts;
}

pogo_entity sim_entity(const pogo_sim *sim, state_part part, int item) {
    return entity_read(sim->level, &sim->state, part, item).is;
}

event_bus *sim_bus(pogo_sim *sim) {
    return &sim->bus;
}

const physics_trace *sim_trace(const pogo_sim *sim) {
    return physics_trace_of(sim->physics);
}

bool sim_may_change(const pogo_sim *sim, const char *what, pogo_error *error) {
    return argument_given(sim, "the simulation", error) &&
           (!sim->bus.draining ||
            error_set(error, "an event handler cannot %s the simulation that called it", what));
}

void sim_retune(pogo_sim *sim, const sim_tuning *tuning) {
    sim->tuning = *tuning;
    for (int i = 0; i < TUNING_COUNT; i++) {
        if (!tuning_is_read(i, sim->level->edition)) {
            tuning_put(&sim->tuning, i, tuning_default(i, sim->level->edition));
        }
    }
    tuning = &sim->tuning;
    sim->step = tuning_step(tuning);
    physics_configure(sim->physics,
                      (physics_settings){.step = sim->step,
                                         .iterations = (int)(tuning->iterations + 0.5),
                                         .friction = tuning->friction,
                                         .softness = tuning->contact_softness,
                                         .recovery = tuning->contact_recovery,
                                         .gravity = tuning->gravity,
                                         .rider_radius = tuning->rider_radius,
                                         .rider_height = tuning->rider_height,
                                         .rider_mass = tuning->rider_mass,
                                         .foot_mass = tuning->foot_mass,
                                         .stroke = movement_stroke(sim)});
}

void sim_load_state(pogo_sim *sim, const sim_state *state) {
    memmove(&sim->state, state, sim_state_size(sim->level));
    physics_trace_of(sim->physics)->count = 0;
    world_show_state(sim);
}

void sim_place_rider(pogo_sim *sim, v3 position, v3 velocity) {
    sim->state.coyote = (coyote_state){0};
    sim->state.detector = (detector_state){0};
    sim->state.grabber.rider_velocity = velocity;
    movement_spawn(sim, position, velocity);
    sim_tell_follower(sim, SIM_TELEPORTED);
}

void sim_disconnect_parts(pogo_sim *sim) {
    bus_forget(&sim->bus, sim);
}

void sim_adopt(pogo_sim *sim, const pogo_sim *other) {
    sim_load_state(sim, &other->state);
    if (sim->mode != other->mode) {
        sim->state.spring = (spring_state){0};
        sim_place_rider(sim, other->state.rider.position, other->state.rider.velocity);
    }
}

uint64_t sim_solver_fingerprint(void) {
    return physics_fingerprint();
}

void sim_on_solver_abort(void (*handler)(const char *message)) {
    physics_on_abort(handler);
}

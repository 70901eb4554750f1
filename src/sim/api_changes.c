// The calls of <pogo/sim.h> that change a simulation between ticks, as a script's lines do.
#include "core/text.h"
#include "sim/context.h"

static bool within(v3 vector, double limit, const char *what, pogo_error *error) {
    return (fabs(vector.x) <= limit && fabs(vector.y) <= limit && fabs(vector.z) <= limit) ||
           error_set(error, "each part of a teleport's %s must be a number from %g to %g", what,
                     -limit, limit);
}

bool pogo_sim_teleport(pogo_sim *sim, pogo_vec3 position, pogo_vec3 velocity, pogo_error *error) {
    if (!sim_may_change(sim, "teleport the rider of", error) ||
        !within(position, POGO_FARTHEST_TELEPORT, "position", error) ||
        !within(velocity, POGO_FASTEST_TELEPORT, "velocity", error)) {
        return false;
    }
    sim_place_rider(sim, position, velocity);
    return true;
}

bool pogo_sim_retune(pogo_sim *sim, const char *key, double value, pogo_error *error) {
    if (!sim_may_change(sim, "retune", error) || !argument_given(key, "the key", error)) {
        return false;
    }
    if (text_same_word(key, "rules")) {
        return error_set(error, "a simulation keeps the rules that it was made under");
    }
    sim_tuning tuning = sim->tuning;
    if (!tuning_may_change(key, error) || !tuning_set(&tuning, key, value, error)) {
        return false;
    }
    sim_retune(sim, &tuning);
    return true;
}

bool pogo_sim_tuning(const pogo_sim *sim, const char *key, double *value, pogo_error *error) {
    if (!argument_given(sim, "the simulation", error) || !argument_given(key, "the key", error) ||
        !argument_given(value, "the place for the value", error)) {
        return false;
    }
    int index = tuning_find(key, error);
    if (index >= 0) {
        *value = tuning_get(&sim->tuning, index);
    }
    return index >= 0;
}

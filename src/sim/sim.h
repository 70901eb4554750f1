// The simulation as the rest of the project sees it, beyond <pogo/sim.h>.
#ifndef SIM_SIM_H
#define SIM_SIM_H

#include "events/bus.h"
#include "physics/trace.h"
#include "sim/entities.h"
#include "sim/modes.h"
#include "sim/tuning.h"

// The buttons that an edition has. An input with any other is refused.
static inline int sim_buttons(int edition) {
    return POGO_CHARGE | POGO_GRAB | POGO_PLANT | POGO_RESPAWN |
           (edition_has(edition, RULE_verbs) ? POGO_STOMP | POGO_THROW : 0);
}

const char *sim_mode_name(sim_mode mode);
bool sim_mode_find(const char *name, sim_mode *mode, pogo_error *error);

// It runs under the level's edition. Returns NULL on failure. Free it with pogo_sim_free.
pogo_sim *sim_create(const pogo_level *level, sim_mode mode, const sim_tuning *tuning,
                     pogo_error *error);

// The same under any edition. If that is not the level's, sim_level is a new reading of its file.
pogo_sim *sim_create_under(const pogo_level *level, int edition, sim_mode mode,
                           const sim_tuning *tuning, pogo_error *error);

const pogo_level *sim_level(const pogo_sim *sim);
sim_mode sim_mode_of(const pogo_sim *sim);
const sim_tuning *sim_tuning_of(const pogo_sim *sim);
const sim_state *sim_state_of(const pogo_sim *sim);

// What can be read of an entity: everything, the public part, and the centre alone.
entity_facts sim_entity_facts(const pogo_sim *sim, state_part part, int item);
pogo_entity sim_entity(const pogo_sim *sim, state_part part, int item);
static inline v3 sim_entity_centre(const pogo_sim *sim, state_part part, int item) {
    return sim_entity(sim, part, item).position;
}

// To subscribe to. Only the simulation publishes, until its parts are disconnected.
event_bus *sim_bus(pogo_sim *sim);

const physics_trace *sim_trace(const pogo_sim *sim);

// False for NULL, and inside one of its own event handlers. `what` is the verb for the message.
bool sim_may_change(const pogo_sim *sim, const char *what, pogo_error *error);

// Takes effect at the next tick.
void sim_retune(pogo_sim *sim, const sim_tuning *tuning);

// Restores the first sim_state_size bytes of a state from the same level and mode. No event is
// published.
void sim_load_state(pogo_sim *sim, const sim_state *state);

// Spawns the rider, in flight and with no event, at the nearest free place to `position`.
void sim_place_rider(pogo_sim *sim, v3 position, v3 velocity);

// Unsubscribes the simulation's own parts, so that events can be published for others to hear. It
// can be posed with sim_load_state afterwards, but never stepped again.
void sim_disconnect_parts(pogo_sim *sim);

// Takes over the whole state of a simulation of the same level, whatever its mode.
void sim_adopt(pogo_sim *sim, const pogo_sim *other);

// An event in the public form, with names for indices. False for one that only passes between the
// simulation's own parts.
bool sim_describe_event(const pogo_sim *sim, const bus_event *event, pogo_event *described);

// The hash of a short fixed ODE computation that no rule touches. It differs between builds of ODE
// that round differently.
uint64_t sim_solver_fingerprint(void);

// Has `handler` called with ODE's message if ODE is about to abort the process.
void sim_on_solver_abort(void (*handler)(const char *message));

#endif

// A headless simulation of one level. The same level, tuning and inputs give the same bits.
// Simulations in one process do not disturb each other, but ODE lets only one thread use them
// at a time: run in parallel with processes.
#ifndef POGO_SIM_H
#define POGO_SIM_H

#include <stdbool.h>
#include <stdint.h>

#include <pogo/level.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct pogo_sim pogo_sim;
typedef struct pogo_snapshot pogo_snapshot;

enum { POGO_CHARGE = 1, POGO_GRAB = 2, POGO_PLANT = 4, POGO_RESPAWN = 8 };
enum { POGO_STOMP = 16, POGO_THROW = 32 }; // from edition 2 of the rules on

// What the player does during one tick, in whole numbers so that text can hold it exactly.
typedef struct pogo_input {
    int32_t buttons;        // POGO_CHARGE and the others, or-ed together
    int32_t right, forward; // the stick, in hundredths: -100 to 100
    int32_t yaw;            // hundredths of a degree anticlockwise from +X: 0 to 35999
    int32_t pitch;          // hundredths of a degree upward: -9000 to 9000
} pogo_input;

// Rounds a stick in -1..1 and angles in degrees to an input. Yaw wraps, the rest is clamped, and a
// value that is not finite counts as 0.
pogo_input pogo_input_make(int buttons, double right, double forward, double yaw, double pitch);

// One tuning value, such as {"gravity", 9.81}. The key "rules" picks the edition of the rules,
// which is otherwise the one that the level was loaded under.
typedef struct pogo_setting {
    const char *key;
    double value;
} pogo_setting;

// The movement modes, from "custom" at 0. NULL past the last.
const char *pogo_mode_name(int index);

// All zeros gives the defaults.
typedef struct pogo_sim_options {
    const char *mode; // one that pogo_mode_name gives
    const pogo_setting *settings;
    int setting_count;
} pogo_sim_options;

// `options` may be NULL. Returns NULL on failure.
pogo_sim *pogo_sim_create(const pogo_level *level, const pogo_sim_options *options,
                          pogo_error *error);

// Accepts NULL.
void pogo_sim_free(pogo_sim *sim);

// Advances one tick. After a failure the simulation must be restored or freed.
bool pogo_sim_step(pogo_sim *sim, pogo_input input, pogo_error *error);

// Something that happened in a tick. Fields that do not apply to its type are NULL or zero.
typedef struct pogo_event {
    const char *type; // "bounce", "grab", "finish" and so on
    int tick;
    const char *entity;  // the targetname of the prop, trigger, mover or checkpoint concerned
    const char *outcome; // of a bounce: "default", "power" or "penalty"
    double charge;
    pogo_vec3 position, normal, velocity;
} pogo_event;

// Called during pogo_sim_step. It may read the simulation and unsubscribe, but not change it.
typedef void pogo_event_handler(void *user, const pogo_event *event);

bool pogo_sim_subscribe(pogo_sim *sim, pogo_event_handler *handler, void *user, pogo_error *error);
void pogo_sim_unsubscribe(pogo_sim *sim, pogo_event_handler *handler, void *user);

// Ticks stepped so far; 0 is the initial state.
int pogo_sim_tick(const pogo_sim *sim);

// The edition of the rules that it runs under.
int pogo_sim_rules(const pogo_sim *sim);

// Covers every field of the state.
uint64_t pogo_sim_hash(const pogo_sim *sim);

typedef struct pogo_player {
    pogo_vec3 position; // the pogo's tip
    pogo_vec3 velocity;
    double yaw;    // of the last input; the spawn's angle at tick 0
    double charge; // 0 to 1
    bool planted;
    int finish_tick; // 0 until the finish is reached
} pogo_player;

pogo_player pogo_sim_player(const pogo_sim *sim);

// Jointed bodies and breakables count as movers.
typedef enum pogo_entity_kind { POGO_PROP, POGO_MOVER, POGO_TRIGGER } pogo_entity_kind;

typedef struct pogo_entity {
    pogo_entity_kind kind;
    pogo_vec3 position; // the centre
    pogo_vec3 velocity;
    pogo_vec3 offset;             // a mover's, from its spawn pose
    bool grabbed, pinned, asleep; // a prop's
    bool on;                      // a trigger is satisfied; a mover is told to open
} pogo_entity;

// Reads the prop, mover or trigger with this targetname.
bool pogo_sim_entity(const pogo_sim *sim, const char *name, pogo_entity *entity, pogo_error *error);

// Points a trigger at another mover, or at none when `mover` is NULL.
bool pogo_sim_rewire(pogo_sim *sim, const char *trigger, const char *mover, pogo_error *error);

enum { POGO_FARTHEST_TELEPORT = 10000, POGO_FASTEST_TELEPORT = 200 }; // along each axis

// Puts the rider's tip at a place, in flight, as a script's `teleport` line does. If the rider
// would be in a solid there, it goes to a clear place nearby or above; pogo_sim_player says where.
bool pogo_sim_teleport(pogo_sim *sim, pogo_vec3 position, pogo_vec3 velocity, pogo_error *error);

// Changes one tuning value from the next tick on, as a script's `retune` line does. The
// keys and their ranges are those that `pogolab tuning` lists.
bool pogo_sim_retune(pogo_sim *sim, const char *key, double value, pogo_error *error);

// Reads one tuning value.
bool pogo_sim_tuning(const pogo_sim *sim, const char *key, double *value, pogo_error *error);

// Copies the state and the tuning. Returns NULL on failure.
pogo_snapshot *pogo_sim_snapshot(const pogo_sim *sim, pogo_error *error);

// Puts a snapshot back, bit for bit, into any simulation of the same level, rules and mode.
bool pogo_sim_restore(pogo_sim *sim, const pogo_snapshot *snapshot, pogo_error *error);

// Accepts NULL.
void pogo_snapshot_free(pogo_snapshot *snapshot);

#ifdef __cplusplus
}
#endif

#endif

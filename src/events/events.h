// Every event and its payload. One list generates the bus's typed calls and the events' names.
#ifndef EVENTS_EVENTS_H
#define EVENTS_EVENTS_H

#include <stdint.h>

#include "core/vec.h"

typedef enum { OUTCOME_DEFAULT, OUTCOME_POWER, OUTCOME_PENALTY, OUTCOME_COUNT } bounce_outcome;

// Where the pogo meets the ground. `brush` and `prop` index the level; one of them is -1.
typedef struct {
    v3 position; // of the tip
    v3 normal;   // of the surface
    v3 velocity; // the rider's, on arrival
    v3 surface_velocity;
    int32_t brush, prop;
} landing_event;

// What the coyote windows make of a release.
typedef struct {
    bounce_outcome outcome;
    double charge;
    int32_t release_offset; // the release's tick less the landing's; 0 when there was no release
} verdict_event;

typedef struct {
    bounce_outcome outcome;
    double charge;
    int32_t release_offset; // as in the verdict: negative is early, positive is late
    int32_t combo;          // Power bounces directly before this one that add to its speed
    v3 position, normal;
    v3 velocity; // at launch
    v3 surface_velocity;
} bounce_event;

typedef struct {
    bounce_outcome outcome;
    double charge;
    v3 position, normal;
    double impact_speed;
    int32_t brush, prop;
} bounce_sound_event;

typedef struct {
    double charge;
} charge_event;

// A release that fell outside the windows.
typedef struct {
    double charge;
    int32_t ticks; // from the nearest tick inside a window: negative is early, positive is late
} miss_event;

// `index` is in the level's list of what the event is about: props, triggers, movers and so on.
typedef struct {
    int32_t index;
    v3 position;
} entity_event;

typedef struct {
    int32_t mover;
    bool open;
} signal_event;

typedef struct {
    v3 position;
    double yaw;     // the way to face
    bool by_choice; // the player asked, rather than died
} respawn_event;

// X(sub-bus, name, payload)
#define EVENT_LIST(X)                                                                              \
    X(race, checkpoint, entity_event)                                                              \
    X(race, carrot, entity_event)                                                                  \
    X(race, killbox, entity_event) /* index -1 is the floor below the level */                     \
    X(race, respawn, respawn_event)                                                                \
    X(race, finish, entity_event)                                                                  \
    X(character, charge_changed, charge_event)                                                     \
    X(character, charge_released, charge_event)                                                    \
    X(character, charge_spent, charge_event)  /* held past a post window */                        \
    X(character, touchdown, landing_event)    /* the movement mode met the ground */               \
    X(character, plant, landing_event)        /* a touchdown became a stand */                     \
    X(character, footing, landing_event)      /* the ground under a stand, each tick */            \
    X(character, footing_lost, landing_event) /* the ground went from under a stand */             \
    X(character, landing, landing_event) /* a touchdown, or the end of a stand, wants a verdict */ \
    X(character, verdict, verdict_event)                                                           \
    X(character, bounce, bounce_event)                                                             \
    X(character, bounce_sound, bounce_sound_event)                                                 \
    X(character, post_coyote_release, verdict_event)                                               \
    X(character, post_coyote_bounce, bounce_event)                                                 \
    X(character, liftoff, entity_event) /* a sprung foot left the ground */                        \
    X(character, miss, miss_event)                                                                 \
    X(puzzle, grab, entity_event)                                                                  \
    X(puzzle, release, entity_event)                                                               \
    X(puzzle, prop_returned, entity_event)                                                         \
    X(puzzle, trigger_on, entity_event)                                                            \
    X(puzzle, trigger_off, entity_event)                                                           \
    X(puzzle, rewired, entity_event) /* index is the trigger */                                    \
    X(puzzle, mover_signal, signal_event)                                                          \
    X(puzzle, mover_started, entity_event)                                                         \
    X(puzzle, mover_arrived, entity_event)

typedef enum {
#define X(sub_bus, name, payload) EVENT_##name,
    EVENT_LIST(X)
#undef X
        EVENT_TYPE_COUNT
} event_type;

typedef struct {
    event_type type;
    union {
#define X(sub_bus, name, payload) payload name;
        EVENT_LIST(X)
#undef X
    } as;
} bus_event;

const char *event_name(event_type type);
const char *outcome_name(bounce_outcome outcome);

#endif

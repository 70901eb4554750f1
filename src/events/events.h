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
    double stomp_height; // fallen since the last apex, if it ends a stomp; otherwise 0
    bool in_air;         // there is no ground: it is the air idol's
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
    int32_t brush; // or -1
    bool in_air;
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

// What an event is about. All from TOPIC_checkpoint on carry an entity_event.
typedef enum {
    TOPIC_private, // it only passes between the simulation's parts and the view
    TOPIC_rider,
    TOPIC_checkpoint,
    TOPIC_place, // something that the rider did there
    TOPIC_carrot,
    TOPIC_finish,
    TOPIC_killbox,
    TOPIC_mover,
    TOPIC_trigger,
    TOPIC_prop,
} event_topic;

// X(sub-bus, name, payload, topic). One that is not private is given to C programs and reports, and
// is kept in recordings.
#define EVENT_LIST(X)                                                                              \
    X(race, checkpoint, entity_event, checkpoint)                                                  \
    X(race, checkpoint_entered, entity_event, private) /* each time that the spawn is set */       \
    X(race, respawn_moved, entity_event, checkpoint)   /* back to one that was passed before */    \
    X(race, carrot, entity_event, carrot)                                                          \
    X(race, killbox, entity_event, killbox) /* index -1 is the floor below the level */            \
    X(race, respawn, respawn_event, rider)                                                         \
    X(race, finish, entity_event, finish)                                                          \
    X(character, charge_changed, charge_event, private)                                            \
    X(character, charge_released, charge_event, private)                                           \
    X(character, charge_spent, charge_event, private)       /* held past a post window */          \
    X(character, post_window_closed, charge_event, private) /* with no release in it */            \
    X(character, touchdown, landing_event, private)         /* the movement mode met the ground */ \
    X(character, plant, landing_event, rider)               /* a touchdown became a stand */       \
    X(character, footing, landing_event, private)      /* the ground under a stand, each tick */   \
    X(character, footing_lost, landing_event, private) /* the ground went from under a stand */    \
    X(character, landing, landing_event,                                                           \
      private) /* a touchdown, or the end of a stand, wants a verdict */                           \
    X(character, verdict, verdict_event, private)                                                  \
    X(character, bounce, bounce_event, rider)                                                      \
    X(character, bounce_sound, bounce_sound_event, private)                                        \
    X(character, post_coyote_release, verdict_event, rider)                                        \
    X(character, post_coyote_bounce, bounce_event, rider)                                          \
    X(character, liftoff, entity_event, private) /* a sprung foot left the ground */               \
    X(character, miss, miss_event, rider)                                                          \
    X(character, stomp, entity_event, place)           /* a dive began */                          \
    X(character, slam, entity_event, place)            /* it met the ground */                     \
    X(character, smash, landing_event, private)        /* it met a breakable, and goes on */       \
    X(character, early_release, charge_event, private) /* in no post window or stand */            \
    X(character, air_landing, landing_event, private)  /* the air idol answers it */               \
    X(puzzle, throw, entity_event, prop)                                                           \
    X(puzzle, crack, entity_event, mover)  /* a breakable has begun to crumble */                  \
    X(puzzle, break_, entity_event, mover) /* named "break" */                                     \
    X(puzzle, appear, entity_event, mover) /* a breakable or a phantom is solid again */           \
    X(puzzle, fade, entity_event, mover)   /* a phantom is not */                                  \
    X(puzzle, grab, entity_event, prop)                                                            \
    X(puzzle, release, entity_event, prop)                                                         \
    X(puzzle, prop_returned, entity_event, prop)                                                   \
    X(puzzle, trigger_on, entity_event, trigger)                                                   \
    X(puzzle, trigger_off, entity_event, trigger)                                                  \
    X(puzzle, rewired, entity_event, trigger)                                                      \
    X(puzzle, mover_signal, signal_event, private)                                                 \
    X(puzzle, mover_started, entity_event, mover)                                                  \
    X(puzzle, mover_arrived, entity_event, mover)

typedef enum {
#define X(sub_bus, name, payload, topic) EVENT_##name,
    EVENT_LIST(X)
#undef X
        EVENT_TYPE_COUNT
} event_type;

typedef struct {
    event_type type;
    union {
#define X(sub_bus, name, payload, topic) payload name;
        EVENT_LIST(X)
#undef X
        entity_event entity; // whichever of them it is
    } as;
} bus_event;

const char *event_name(event_type type);
event_topic event_topic_of(event_type type);
const char *outcome_name(bounce_outcome outcome);

#endif

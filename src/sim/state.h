// All that a tick changes, as plain data with no pointers. A snapshot is a copy of it. Each part
// writes its own struct; a field added here also needs a row in fields.c, which the hash reads. It
// must stay zero under the editions that lack it.
#ifndef SIM_STATE_H
#define SIM_STATE_H

#include <pogo/sim.h>

#include "events/events.h"
#include "level/level.h"
#include "physics/body.h"

// The game's tick. A simulation's own is tuning_step, which is this unless `tick_rate` is tuned.
#define TICK_SECONDS (1.0 / POGO_TICKS_PER_SECOND)

typedef struct {
    v3 position; // the pogo's tip
    v3 velocity;
    v3 carried;           // the last surface's velocity; steering and drag work relative to it
    double compression;   // metres that the spring is pushed in; 0 in a mode with none
    int32_t stance_ticks; // for which a sprung leg has been pushing off; 0 in the air
    bool planted;
    bool grounded;                     // ground is within the ray's reach
    int32_t ground_brush, ground_prop; // what a planted rider stands on
    int32_t power;                     // the level_power of what it holds
    int32_t blocked_ticks;             // for which a stomp has got nowhere
    bool diving;                       // in a stomp
    bool air_spent;                    // the air idol has been used since the last landing
    double peak;                       // its height at the last apex
    int32_t ferry; // one more than the mover that it hops on; 0 once it has left it
} rider_state;

// The bodies of the modes that ODE moves; zeros in custom mode.
typedef struct {
    body_state rider, foot;
    v3 launch;                         // the velocity that this stance works toward
    bool rebounding;                   // the leg has stopped closing in this stance
    bool launch_due;                   // the impulse for the rider's velocity has yet to be given
    int32_t ground_brush, ground_prop; // what takes that impulse's reaction,
    v3 ground_point, ground_normal;    // and where
} spring_state;

typedef struct {
    double level; // 0 to 1
    int32_t held_ticks;
    bool spent; // this hold ran past a post window, and counts for nothing
} charge_state;

typedef struct {
    int32_t pre_ticks, post_ticks; // left in each window; 0 when it is shut
    int32_t release_tick;          // of the saved release; 0 when there is none
    int32_t landing_tick;
    double saved_charge;
    double penalty_charge; // how much the next bounce is weakened; 0 when it is not
    bool standing;
    bool missed;        // a post window ended on this hold, and the player has not been told yet
    int32_t window_end; // the last tick of that window
} coyote_state;

typedef struct {
    landing_event landing; // the last one, for a post-coyote replay
    int32_t streak;        // Power bounces in a row
    int32_t saved_streak;  // the same, before the last landing
    bool standing;
} detector_state;

typedef struct {
    int32_t held;         // a prop, or LEVEL_NONE
    quat grip;            // the held prop's orientation relative to the rider's yaw
    v3 reach;             // from the tip to the hold point, in the last tick
    v3 rider_velocity;    // in the last tick
    int32_t hidden_ticks; // for which the held prop has been out of sight
} grabber_state;

typedef struct {
    int32_t finish_tick;                   // 0 until the finish
    int32_t checkpoint;                    // the one that it respawns at, or LEVEL_NONE
    int32_t splits[LEVEL_MAX_CHECKPOINTS]; // the tick at which each was first reached, or 0
    bool carrot_taken[LEVEL_MAX_CARROTS];
    bool within[LEVEL_MAX_CHECKPOINTS]; // the rider is in that checkpoint
    int32_t carrots, respawns;
    v3 spawn;
    double spawn_yaw;
    v3 last_ground; // where the rider last landed on a fixed brush
} race_state;

typedef struct {
    rigid_pose pose;    // its velocity is the last tick's, and zero while it waits
    double travel;      // TICK_SECONDS along the way from the spawn pose
    int32_t direction;  // 1 outward, -1 homeward, 0 arrived
    int32_t rest_ticks; // left of a looping mover's wait at an end
    v3 pivot;           // the level's, if it can turn
    double angle;       // degrees that a driven one has turned
    double spun;        // TICK_SECONDS for which it has been spinning
    int32_t fuse_ticks; // until a breakable crumbles or, once absent, returns; or 0
    rest_state rest;    // of a body
    bool absent;        // it is broken, or an unlit phantom
    bool open;          // it is told to open, or to run if it loops
} mover_state;

typedef struct {
    bool on;
    int32_t mover;      // the one that it drives, or LEVEL_NONE
    int32_t prop;       // the key that is pinned or settling, or LEVEL_NONE
    int32_t rest_ticks; // how long that key has been still
    v3 pin;             // the pinned key's position, in the parent mover's frame
    quat pin_turn;      // its orientation there, if the parent can turn
    int32_t hold_ticks; // left of a plate's time, now that its weight has gone
} trigger_state;

enum { TAG_GRABBED = 1, TAG_THROWN = 2 /* until it comes down */ };

typedef struct {
    body_state body; // `fixed` while it is pinned
    int32_t tags;    // those that change in play
    int32_t parent;  // the trigger that it is pinned to, or LEVEL_NONE
    v3 home;         // where it returns when lost
} prop_state;

typedef struct {
    int32_t tick;
    pogo_input input; // of the last tick
    int32_t pressed;  // buttons that went down in it
    rider_state rider;
    v3 fitted_size; // the radius, height and stroke that the rider was last placed with
    spring_state spring;
    charge_state charge;
    coyote_state coyote;
    detector_state detector;
    grabber_state grabber;
    race_state race;
    // The props come last, so that a copy can stop at the level's count.
#define X(constant, one, many, most, classes) one##_state many[most];
    ENTITY_KINDS(X)
#undef X
} sim_state;

// The bytes of a sim_state that a level uses.
static inline size_t sim_state_size(const pogo_level *level) {
    return offsetof(sim_state, props) + (size_t)level->prop_count * sizeof(prop_state);
}

#endif

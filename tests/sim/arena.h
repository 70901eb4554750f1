// A test's own level and simulation. Build the level in metres, start it, then play and read the
// log of events. The level goes through the .map reader like any other.
#ifndef TESTS_ARENA_H
#define TESTS_ARENA_H

#include "core/text_builder.h"
#include "physics/query.h"
#include "sim/invariants/invariants.h"
#include "sim/query.h"
#include "sim/sim.h"
#include "support/check.h"

#define BOX(x0, y0, z0, x1, y1, z1) ((aabb){{x0, y0, z0}, {x1, y1, z1}})

// What the default tuning gives, worked out by hand: sqrt(2 g h) for 0.8, 5 and 0.25 m at 20 m/s2.
#define DEFAULT_LAUNCH 5.656854249492381
#define POWER_LAUNCH 14.142135623730951
#define PENALTY_LAUNCH 3.1622776601683795

typedef struct {
    int tick;
    bus_event event;
} logged_event;

typedef struct {
    int edition; // set these three before arena_start
    sim_mode mode;
    sim_tuning tuning;
    double right, forward, yaw, pitch; // go into every input until changed

    text_builder brushes, entities;
    pogo_level *level;
    pogo_sim *sim;
    const sim_state *state;
    const rider_state *rider;
    logged_event *log;
    int log_count;
    bool watched; // if a test sets it, every tick must keep to what is always true
    invariant_watch watch;
    double highest; // the tip's greatest height since a test last reset this
} arena;

// Runs `check` in an empty arena for each movement mode.
void in_every_mode(void (*check)(arena *a));

#define MODES_TEST(rule)             \
    static void rule##_in(arena *a); \
    TEST(rule) {                     \
        in_every_mode(rule##_in);    \
    }                                \
    static void rule##_in(arena *a)

// A test that is handed an empty arena, and has it freed afterwards.
#define ARENA_TEST(rule)               \
    static void rule##_in(arena *a);   \
    static void rule(void **fixture) { \
        rule##_in(*fixture);           \
    }                                  \
    static void rule##_in(arena *a)
#define arena_test(rule) cmocka_unit_test_setup_teardown(rule, arena_set_up, arena_tear_down)

int arena_set_up(void **fixture);
int arena_tear_down(void **fixture);

// A wide floor with its top at z = 0.
void add_floor(arena *a);
void add_box(arena *a, aabb box);

// The part of a box behind a plane.
void add_cut_box(arena *a, aabb box, v3 normal, v3 through);

// `keys` is "key=value;key=value", with lengths in map units.
void add_volume(arena *a, const char *classname, aabb box, const char *keys);
void add_volume_cut(arena *a, const char *classname, aabb box, v3 normal, v3 through,
                    const char *keys);
void add_point(arena *a, const char *classname, v3 origin, const char *keys);
void add_prop(arena *a, const char *name, v3 centre, v3 size, double mass, const char *keys);
void add_mover(arena *a, const char *name, aabb box, v3 offset, double seconds, const char *keys);

// A cube of 0.4 m and 2 kg, named and tagged "key".
void add_key(arena *a, v3 centre);

// Loads the level with the rider's tip here, facing +X.
void arena_start(arena *a, v3 tip);

// A new simulation of the same level, with the arena's present mode and tuning, and an empty log.
void arena_restart(arena *a);

void hold(arena *a, int ticks, int buttons);

// Holds the buttons until the tick in which this event is published; fails after 20 seconds.
const bus_event *hold_until(arena *a, event_type type, int buttons);

// Presses grab for one tick and lets it go for one, with the other buttons held.
void tap_grab(arena *a, int buttons);

// Plants, charges for this many ticks and lets go: a Power launch with no window to hit.
bounce_event launch_from_stand(arena *a, int charge_ticks);

// Flies on with no button until the next bounce, and returns the greatest height on the way.
double apex(arena *a);

// Charges now, and from the next apex on falls or stomps; lets go just before the ground.
void land_with_power(arena *a, bool stomp);

// The tolerance for a height that every mode aims at: those that ODE moves get only near it.
double height_slack(const arena *a, double height);

// How far a rider that grips by friction skids when its ground gains this speed at once; else 0.
double skid_for(const arena *a, double speed);

// The ticks until the next touchdown if the present stick is held, found on a copy.
int ticks_to_landing(arena *a);

int count_of(const arena *a, event_type type);
const logged_event *last_of(const arena *a, event_type type);
pogo_entity entity(const arena *a, const char *name);
double ground_speed(const arena *a);

#endif

// Every number in the rules. One list gives the struct, the defaults, the ranges and the help.
#ifndef SIM_TUNING_H
#define SIM_TUNING_H

#include "core/edition.h"

// X(key, the latest edition's default, lowest, highest, unit, help). A key that edition 1 lacks, or
// whose default has changed, also has a row in tuning.c.
#define TUNING_LIST(X)                                                                          \
    X(tick_rate, 120, 15, 960, "Hz", "Ticks in a second; the game itself stays at 120")         \
    X(iterations, 40, 1, 500, "", "Passes of ODE's solver in a step")                           \
    X(friction, 0.8, 0, 10, "", "Coefficient of friction, for props and the solver's foot")     \
    X(contact_softness, 1e-8, 1e-10, 1e-4, "m/(N s)", "How fast a contact gives under a load")  \
    X(contact_recovery, 24, 1, 240, "1/s", "Rate at which a contact undoes an overlap")         \
    X(gravity, 20, 1, 100, "m/s2", "Downward acceleration")                                     \
    X(rider_radius, 0.35, 0.1, 0.5, "m", "Radius of the rider's capsule")                       \
    X(rider_height, 1.7, 1.2, 3, "m", "Height of the rider's capsule")                          \
    X(rider_mass, 60, 10, 200, "kg", "Presses plates and pushes props")                         \
    X(max_speed, 60, 10, 200, "m/s", "Fastest that the custom rider travels")                   \
    X(charge_time, 0.8, 0.01, 10, "s", "Time to a full charge")                                 \
    X(coyote_pre, 0.1, 0, 2, "s", "Window for a release before the landing")                    \
    X(coyote_post, 0.1, 0, 2, "s", "Window for a release after the landing")                    \
    X(bounce_height, 0.8, 0.01, 50, "m", "Height of a Default bounce")                          \
    X(bounce_speed, 5, 0, 60, "m/s", "Along-surface speed of a Default bounce")                 \
    X(power_height, 5, 0.01, 50, "m", "Height of a full Power bounce")                          \
    X(power_speed, 9, 0, 60, "m/s", "Along-surface speed of a full Power bounce")               \
    X(penalty_height, 0.25, 0.01, 50, "m", "Height of a full Penalty bounce")                   \
    X(penalty_speed, 2.5, 0, 60, "m/s", "Along-surface speed of a full Penalty bounce")         \
    X(combo_bonus, 0.1, 0, 1, "", "Share of speed that each Power bounce in a row adds")        \
    X(combo_limit, 3, 0, 10, "", "Most times that the combo bonus is added")                    \
    X(normal_weight, 0.5, 0, 10, "", "Share of the surface's normal in the launch direction")   \
    X(up_weight, 0.5, 0, 10, "", "Share of straight up in the launch direction")                \
    X(bounce_max_slope, 75, 1, 89, "deg", "Steepest surface that bounces")                      \
    X(steer_acceleration, 30, 0, 500, "m/s2", "Steering force per kilogram")                    \
    X(brake_multiplier, 1.6, 0, 10, "", "Scales steering against the velocity")                 \
    X(air_control, 0.5, 0, 10, "", "Scales steering in the air")                                \
    X(drag, 3, 0, 60, "1/s", "Rate at which speed decays with no stick")                        \
    X(stop_speed, 0.2, 0, 5, "m/s", "Drag snaps a slower rider to rest")                        \
    X(ground_ray, 0.1, 0.01, 1, "m", "Reach of the ground ray below the tip")                   \
    X(eye_height, 1.4, 0.1, 3, "m", "Height of the grabber above the tip")                      \
    X(grab_radius, 0.5, 0.01, 3, "m", "Radius of the grabber's sphere")                         \
    X(grab_distance, 3, 0.1, 20, "m", "Length of the grabber's sweep")                          \
    X(hold_distance, 1.5, 0.3, 10, "m", "How far ahead a prop is held")                         \
    X(hold_force, 150, 1, 1000, "N/kg", "Force limit of the handle")                            \
    X(hold_slack, 1.5, 0.1, 50, "m",                                                            \
      "A snagged prop is dropped this far beyond the grabber's reach")                          \
    X(hold_push, 3000, 100, 100000, "N", "Hardest that a held prop pushes others")              \
    X(hold_hidden, 0.5, 0.05, 10, "s", "A held prop out of sight for this long is dropped")     \
    X(release_speed, 2, 0, 30, "m/s", "Fastest that a prop leaves the grabber")                 \
    X(rest_speed, 0.1, 0.01, 5, "m/s", "A key slower than this is at rest")                     \
    X(rest_time, 0.1, 0.02, 5, "s", "How long a key rests before it is pinned")                 \
    X(crush_clearance, 0.3, 0.05, 2, "m", "Room that a mover leaves the rider")                 \
    X(carrot_radius, 0.6, 0, 5, "m", "How near the rider must come to a carrot")                \
    X(kill_depth, 10, 1, 1000, "m", "Depth of the deadly floor below the level")                \
    X(stomp_speed, 22, 5, 60, "m/s", "Speed of a stomp")                                        \
    X(stomp_return, 0.9, 0, 1, "",                                                              \
      "Share of the fall that a Power bounce gives back after a stomp")                         \
    X(stomp_return_plain, 0.5, 0, 1, "", "The same for a Default bounce")                       \
    X(surplus_keep, 0.85, 0, 1, "",                                                             \
      "Share of any speed above its limit that a Power bounce keeps")                           \
    X(throw_speed, 16, 1, 40, "m/s", "Speed of a throw")                                        \
    X(heavy_height, 0.5, 0.05, 1, "", "Heavy idol: share of its height that a bounce reaches")  \
    X(heavy_weight, 3, 1, 10, "", "Heavy idol: times the rider's weight")                       \
    X(heavy_throw, 0.5, 0.1, 1, "", "Heavy idol: share of the speed of a throw")                \
    X(float_fall, 3, 0.5, 20, "m/s", "Floating idol: fastest fall")                             \
    X(float_wind, 2, 1, 10, "", "Floating idol: times the push of wind")                        \
    X(lantern_radius, 6, 0.5, 50, "m", "Phantom brushes this near a lantern are solid")         \
    X(foot_mass, 6, 1, 30, "kg", "Solver: mass of the foot")                                    \
    X(spring_stiffness, 40000, 5000, 200000, "N/m", "Solver: stiffness of the leg")             \
    X(spring_stroke, 0.6, 0.2, 0.8, "m", "Solver: how far the leg can compress")                \
    X(thrust_limit, 30000, 1000, 100000, "N", "Solver: most force that thrust adds to the leg") \
    X(grip, 250, 10, 500, "m/s2", "Solver: sideways force per kilogram in a stance")            \
    X(upright_torque, 30000, 1000, 200000, "N m", "Solver: limit of the upright motor")

typedef struct {
#define X(key, initial, lowest, highest, unit, help) double key;
    TUNING_LIST(X)
#undef X
} sim_tuning;

typedef struct {
    const char *key;
    double initial, lowest, highest;
    const char *unit, *help;
} tuning_info;

enum { TUNING_COUNT = sizeof(sim_tuning) / sizeof(double) };

extern const tuning_info tuning_table[TUNING_COUNT];

// Under the latest edition, and under any.
sim_tuning tuning_defaults(void);
sim_tuning tuning_defaults_under(int edition);
double tuning_default(int index, int edition);

// Whether an edition's rules read the key. One that they do not can be set, and does nothing.
bool tuning_is_read(int index, int edition);

// The key's index in the table, in any letter case. Returns -1 with the nearest key in the error.
int tuning_find(const char *key, pogo_error *error);

double tuning_get(const sim_tuning *tuning, int index);
void tuning_put(sim_tuning *tuning, int index, double value); // unchecked

// Refuses an unknown key and a value out of range.
bool tuning_set(sim_tuning *tuning, const char *key, double value, pogo_error *error);

// The same for "KEY=VALUE", as typed after --set.
bool tuning_assign(sim_tuning *tuning, const char *assignment, pogo_error *error);

// Refuses the one key that cannot change once a run has begun, since its times would have no unit.
bool tuning_may_change(const char *key, pogo_error *error);

// The seconds in a tick.
static inline double tuning_step(const sim_tuning *tuning) {
    return 1 / tuning->tick_rate;
}

// Round a time to whole ticks: a tuning's, or the game's.
int tuning_ticks(const sim_tuning *tuning, double seconds);
int ticks_from_seconds(double seconds);

#endif

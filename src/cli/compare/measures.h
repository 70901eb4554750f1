// The scorecard's measurements. Each starts at its station, takes the one number that its row gives
// it, and returns a value in the row's unit, or NaN when the rider never did what was to be
// measured. rows.c says in words what each one does.
#ifndef CLI_COMPARE_MEASURES_H
#define CLI_COMPARE_MEASURES_H

#include "cli/compare/rig.h"

typedef double measure(test_rig *rig, double given);

// measure_bounces.c
measure apex_error, late_apex_error, penalty_apex_error, energy_drift, time_on_ground, hardest_jolt;
measure delay_from_stand, delay_from_landing, launch_angle_error, stopping_distance;
measure hopping_speed_error, power_speed_error;

// measure_geometry.c
measure floor_seam_error, wall_seam_error, ledge_overhang, ledge_push, stairs_time;
measure corner_apex_error, trough_apex_error;

// measure_machines.c
measure standing_slip, lift_apex_error, ferry_drift, door_overlap, door_throw;
measure crate_push, crate_knock_speed, crate_apex_error, crate_shift, plank_tip;

// measure_yard.c
measure recoil, hit_by_heavy, see_saw_landing, see_saw_weight, turntable_slip, turntable_drift;
measure bridge_apex_error, belt_slip, running_ledge_error, slope_climb;

// measure_limits.c
measure wall_tunnel_speed, floor_tunnel_speed, deepest_penetration, impact_penetration;
measure input_sensitivity, tick_cost;

static inline pogo_input idle(const test_rig *rig) {
    return rig_input(rig, 0, 0, 0);
}

static inline double percent_error(double measured, double wanted) {
    return 100 * (measured / wanted - 1);
}

// Whichever is further from zero. NaN wins, so that a failed attempt is never dropped.
static inline double worse(double a, double b) {
    return isnan(a) || fabs(a) >= fabs(b) ? a : b;
}

#endif

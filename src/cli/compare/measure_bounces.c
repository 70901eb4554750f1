// Heights, timing and steering, on flat ground and on plain slopes.
#include "cli/compare/measures.h"
#include "core/angle.h"
#include "sim/query.h"

#define OPEN_GROUND V3(4, 0, 0)

// The rule: the launch speed runs linearly in the charge, so the root of the height does too.
static double promised_height(const test_rig *rig, double full_height, double charge) {
    double root = lerp(sqrt(rig->tuning.bounce_height), sqrt(full_height), charge);
    return root * root;
}

static double hop_error(test_rig *rig, bounce_outcome outcome, double full_height) {
    bounce_event bounce = rig->log.bounce;
    double apex = rig_hop(rig, idle(rig));
    return bounce.outcome == outcome
               ? percent_error(apex, promised_height(rig, full_height, bounce.charge))
               : NAN;
}

static double release_error(test_rig *rig, double charge, int late, bounce_outcome outcome) {
    rig_start_hopping(rig, OPEN_GROUND);
    return rig_timed_release(rig, charge, late)
               ? hop_error(rig, outcome,
                           outcome == OUTCOME_POWER ? rig->tuning.power_height
                                                    : rig->tuning.penalty_height)
               : NAN;
}

double apex_error(test_rig *rig, double charge) {
    if (charge == 0) {
        rig_start_hopping(rig, OPEN_GROUND);
        return hop_error(rig, OUTCOME_DEFAULT, rig->tuning.bounce_height);
    }
    return release_error(rig, charge, 0, OUTCOME_POWER);
}

// Tries every tick of the post window.
double late_apex_error(test_rig *rig, double charge) {
    int window = rig_ticks(rig, rig->tuning.coyote_post);
    double worst = window > 0 ? 0 : NAN;
    for (int late = 1; late <= window; late++) {
        worst = worse(worst, release_error(rig, charge, late, OUTCOME_POWER));
    }
    return worst;
}

double penalty_apex_error(test_rig *rig, double charge) {
    return release_error(rig, charge,
                         -rig_ticks(rig, rig->tuning.coyote_pre) - rig_ticks(rig, 0.025),
                         OUTCOME_PENALTY);
}

// At the top of a hop on the spot all the energy is height. A fitted line keeps the scatter between
// hops from passing for drift.
double energy_drift(test_rig *rig, double hops) {
    rig_start_hopping(rig, OPEN_GROUND);
    double total = 0;
    double covariance = 0;
    double variance = 0;
    for (int hop = 0; hop < hops && !isnan(total); hop++) {
        double apex = rig_hop(rig, idle(rig));
        double from_middle = hop - (hops - 1) / 2;
        total += apex;
        covariance += from_middle * apex;
        variance += from_middle * from_middle;
    }
    return 100 * (covariance / variance * hops) / (total / hops);
}

double time_on_ground(test_rig *rig, double hops) {
    rig_start_hopping(rig, OPEN_GROUND);
    int start = sim_state_of(rig->sim)->tick;
    double in_flight = 0;
    for (int hop = 0; hop < hops && !isnan(in_flight); hop++) {
        in_flight += 2 * sqrt(2 * rig_hop(rig, idle(rig)) / rig->tuning.gravity);
    }
    return 1000 * ((sim_state_of(rig->sim)->tick - start) * rig->step - in_flight) / hops;
}

double hardest_jolt(test_rig *rig, double hops) {
    rig_start_hopping(rig, OPEN_GROUND);
    double hardest = 0;
    int last = rig->log.touchdowns + (int)hops;
    for (int tick = 0; tick < rig->patience && rig->log.touchdowns < last; tick++) {
        v3 before = rig_velocity(rig);
        rig_run(rig, idle(rig), 1);
        hardest = greater(hardest, v3_distance(rig_velocity(rig), before) / rig->step);
    }
    return hardest;
}

// Counts from the tick of the release. The test on speed tells the Power launch from a Default hop
// that was already under way.
static double launch_delay(test_rig *rig) {
    double halfway =
        sqrt(2 * rig->tuning.gravity * promised_height(rig, rig->tuning.power_height, 0.5));
    for (int tick = 0; tick < rig_ticks(rig, 1); tick++) {
        if (rig_position(rig).z > 0.01 && rig_velocity(rig).z > halfway) {
            return 1000 * tick * rig->step;
        }
        rig_run(rig, idle(rig), 1);
    }
    return NAN;
}

double delay_from_stand(test_rig *rig, double charge) {
    rig_start_charged(rig, OPEN_GROUND, charge);
    rig_run(rig, rig_input(rig, POGO_PLANT, 0, 0), 1);
    return launch_delay(rig);
}

double delay_from_landing(test_rig *rig, double late_seconds) {
    rig_start_hopping(rig, OPEN_GROUND);
    return rig_timed_release(rig, 1, rig_ticks(rig, late_seconds)) ? launch_delay(rig) : NAN;
}

static double lean_of(v3 direction) {
    return atan2(v3_length(v3_horizontal(direction)), direction.z) / RADIANS_PER_DEGREE;
}

// The angle is that of the flight which follows, traced back to the height of the touchdown. Drag
// is turned off, or it would bend that flight.
double launch_angle_error(test_rig *rig, double lane) {
    rig_still_air(rig);
    sim_tuning tuning = rig->tuning;
    sim_hit slope = sim_cast(rig->sim, rig_level_point(rig, V3(5.75, lane, 10)),
                             rig_level_point(rig, V3(5.75, lane, -1)), 0, false);
    v3 wanted =
        v3_add_scaled(v3_scale(slope.normal, tuning.normal_weight), V3_UP, tuning.up_weight);

    double resting = tuning.rider_radius * (1 / slope.normal.z - 1); // the capsule's end is round
    rig_start(rig,
              v3_add_scaled(rig_point(rig, slope.point), V3_UP, resting + tuning.bounce_height),
              V3_ZERO);
    rig_hop(rig, idle(rig));
    for (int tick = 0; tick < rig_ticks(rig, 1); tick++) {
        rig_run(rig, idle(rig), 1);
        v3 moved = v3_sub(sim_state_of(rig->sim)->rider.position, rig->log.touchdown);
        if (v3_dot(moved, slope.normal) > 0.15) {
            v3 flight = rig_velocity(rig);
            double squared = flight.z * flight.z + 2 * tuning.gravity * moved.z;
            flight.z = squared > 0 ? sqrt(squared) : flight.z; // unless it never gets that high
            return lean_of(flight) - lean_of(wanted);
        }
    }
    return NAN;
}

double hopping_speed_error(test_rig *rig, double seconds) {
    rig_start_hopping(rig, OPEN_GROUND);
    rig_run(rig, rig_input(rig, 0, 1, 0), rig_ticks(rig, 2));
    double start = rig_position(rig).x;
    int ticks = rig_ticks(rig, seconds);
    rig_run(rig, rig_input(rig, 0, 1, 0), ticks);
    return percent_error((rig_position(rig).x - start) / (ticks * rig->step),
                         rig->tuning.bounce_speed);
}

double power_speed_error(test_rig *rig, double charge) {
    rig_start_charged(rig, OPEN_GROUND, charge);
    for (int tick = 0; tick < rig->patience; tick++) {
        rig_run(rig, rig_input(rig, 0, 1, 0), 1);
        if (rig_position(rig).z > rig->tuning.power_height / 2) {
            return percent_error(rig_velocity(rig).x, rig->tuning.power_speed);
        }
    }
    return NAN;
}

// The mean over moments spread through a hop, since a mode may brake better on the ground.
double stopping_distance(test_rig *rig, double stick) {
    enum { MOMENTS = 12 };
    double total = 0;
    for (int moment = 0; moment < MOMENTS; moment++) {
        rig_start_hopping(rig, OPEN_GROUND);
        rig_run(rig, rig_input(rig, 0, 1, 0), rig_ticks(rig, 1.5));
        rig_hop(rig, rig_input(rig, 0, 1, 0));
        int landed = sim_state_of(rig->sim)->tick;
        rig_hop(rig, rig_input(rig, 0, 1, 0));
        int period = sim_state_of(rig->sim)->tick - landed;
        rig_run(rig, rig_input(rig, 0, 1, 0), period * moment / MOMENTS);

        double start = rig_position(rig).x;
        int tick = 0;
        for (; tick < rig_ticks(rig, 10) && rig_velocity(rig).x > 0.05; tick++) {
            rig_run(rig, rig_input(rig, 0, stick, 0), 1);
        }
        total += tick < rig_ticks(rig, 10) ? rig_position(rig).x - start : NAN;
    }
    return total / MOMENTS;
}

// The machine yard: bodies that feel the rider, ground that moves, and two shapes met at speed.
#include "cli/compare/measures.h"
#include "core/angle.h"
#include "sim/query.h"

// Where things are at their stations; see scripts/levels/maps/machine_yard.py.
#define PLANK_HALF 0.125 // of the thickness of the slab and the see-saws
#define BLOCK_HALF 0.75
#define DISC_TOP V3(8, 0, 0.25)
#define BRIDGE_MIDDLE V3(12, 0, 1.5)
#define BELT_START V3(4, 0, 0.25)
#define BRINK V3(12, 0, 2)
#define SLOPE_FOOT 6.0

static const level_mover *design_of(test_rig *rig, const char *name) {
    return &sim_level(rig->sim)->movers[rig_mover(rig, name)];
}

static const mover_state *state_of(test_rig *rig, const char *name) {
    return &sim_state_of(rig->sim)->movers[rig_mover(rig, name)];
}

// Where the level has the top of a plank, so far ahead of its middle.
static v3 on_plank(test_rig *rig, const char *name, double ahead) {
    v3 middle = rig_point(rig, aabb_centre(design_of(rig, name)->bounds));
    return v3_add(middle, V3(ahead, 0, PLANK_HALF));
}

static pogo_input planted(const test_rig *rig) {
    return rig_input(rig, POGO_PLANT, 0, 0);
}

// Steering in the air and drag are forces from nowhere in every mode, so they are turned off.
double recoil(test_rig *rig, double charge) {
    sim_tuning tuning = *sim_tuning_of(rig->sim);
    tuning.air_control = 0;
    sim_retune(rig->sim, &tuning);
    rig_still_air(rig);
    v3 spot = on_plank(rig, "sledge", -1);
    rig_start_charged(rig, spot, charge);
    for (int tick = 0; tick < rig->patience; tick++) {
        rig_run(rig, rig_input(rig, 0, 1, 0), 1);
        double forward = rig_mass(rig) * rig_velocity(rig).x;
        if (rig_position(rig).z > spot.z + rig->tuning.power_height / 4) {
            double back = -design_of(rig, "sledge")->mass * rig_entity(rig, "sledge").velocity.x;
            return forward > 1 ? 100 * back / forward : NAN;
        }
    }
    return NAN;
}

// The rider is tossed straight up before the block's face, and is read as it comes back down.
double hit_by_heavy(test_rig *rig, double speed) {
    const double seconds = 0.3;
    rig_still_air(rig);
    rig_start(rig, V3_ZERO, V3_ZERO);
    double touching = rig_entity(rig, "block").position.x + BLOCK_HALF + rig->tuning.rider_radius;
    rig_place(rig, V3(touching + 0.33, 0, 0.75), V3(0, 0, rig->tuning.gravity * seconds / 2));
    rig_shove(rig, "block", V3(speed, 0, 0));
    rig_run(rig, idle(rig), rig_ticks(rig, seconds));
    double mass = design_of(rig, "block")->mass;
    return 100 * rig_velocity(rig).x / (speed * mass / (mass + rig_mass(rig)));
}

// The rider starts at rest, so whatever it has at the next top beyond what gravity gave it came
// from the beam. The beam is balanced, and keeps its spin.
double see_saw_landing(test_rig *rig, double arm) {
    const level_mover *beam = design_of(rig, "beam");
    rig_start(rig, v3_add_scaled(on_plank(rig, "beam", arm), V3_UP, rig->tuning.bounce_height),
              V3_ZERO);
    int start = pogo_sim_tick(rig->sim);
    rig_hop(rig, idle(rig));
    bool rose = false;
    for (int tick = 0; tick < rig_ticks(rig, 2); tick++) {
        rig_run(rig, idle(rig), 1);
        double rising = rig_velocity(rig).z;
        rose |= rising > 1;
        if (rose && rising <= 0) {
            double seconds = (pogo_sim_tick(rig->sim) - start) * rig->step;
            double impulse = rig_mass(rig) * (rising + rig->tuning.gravity * seconds);
            v3 size = v3_sub(beam->bounds.max, beam->bounds.min);
            double length = fabs(v3_dot(size, rig->ahead));
            double inertia = beam->mass * (length * length + size.z * size.z) / 12;
            return 100 * inertia * v3_dot(state_of(rig, "beam")->pose.spin, rig->left) /
                   (impulse * arm);
        }
    }
    return NAN;
}

double see_saw_weight(test_rig *rig, double arm) {
    const double stiffness = 100000; // N m a radian
    v3 pivot = on_plank(rig, "balance", 0);
    rig_start_standing(rig, on_plank(rig, "balance", arm));
    rig_run(rig, planted(rig), rig_ticks(rig, 3));
    double angle = mover_angle(design_of(rig, "balance"), state_of(rig, "balance"));
    double torque = rig_mass(rig) * rig->tuning.gravity * (rig_position(rig).x - pivot.x);
    return 100 * stiffness * angle * RADIANS_PER_DEGREE / torque;
}

static v3 spot_on_disc(test_rig *rig) {
    return pose_to_local(&state_of(rig, "disc")->pose, sim_state_of(rig->sim)->rider.position);
}

// It first stands until the disc carries it.
static double wander_on_disc(test_rig *rig, double radius, pogo_input input) {
    rig_start_standing(rig, v3_add(DISC_TOP, V3(-radius, 0, 0)));
    v3 spot = spot_on_disc(rig);
    double furthest = 0;
    for (int tick = 0; tick < rig_ticks(rig, 3); tick++) {
        rig_run(rig, input, 1);
        furthest = greater(furthest, v3_length(v3_horizontal(v3_sub(spot_on_disc(rig), spot))));
    }
    return furthest;
}

double turntable_slip(test_rig *rig, double radius) {
    return 1000 * wander_on_disc(rig, radius, planted(rig));
}

double turntable_drift(test_rig *rig, double radius) {
    return 100 * wander_on_disc(rig, radius, idle(rig));
}

// A plank that tilts sends the rider along, so the stick steers it back to the middle.
double bridge_apex_error(test_rig *rig, double hops) {
    rig_start_hopping(rig, BRIDGE_MIDDLE);
    double total = 0;
    for (int hop = 0; hop < hops; hop++) {
        v3 from = rig_point(rig, rig->log.touchdown);
        v3 back = v3_scale(v3_sub(BRIDGE_MIDDLE, from), 0.1);
        double apex = rig_hop(rig, rig_input(rig, 0, back.x, -back.y));
        total += fabs(percent_error(apex - from.z, rig->tuning.bounce_height));
    }
    return total / hops;
}

// The clock starts at the touchdown.
double belt_slip(test_rig *rig, double speed) {
    rig_start(rig, v3_add_scaled(BELT_START, V3_UP, 0.02), V3_ZERO);
    if (isnan(rig_hop(rig, planted(rig)))) {
        return NAN;
    }
    double start = rig_position(rig).x;
    int ticks = rig_ticks(rig, 2);
    rig_run(rig, planted(rig), ticks);
    return 100 * (speed * ticks * rig->step - (rig_position(rig).x - start));
}

// The charge is built in a stand, and kept through a jump to the last moment of the fall. The
// release comes in that moment, which is half of the window before a landing.
double running_ledge_error(test_rig *rig, double short_of_edge) {
    const sim_tuning *t = &rig->tuning;
    double seconds = t->coyote_pre / 2;
    double falling = sqrt(2 * t->gravity * t->power_height) - t->gravity * seconds;
    rig_start_charged(rig, v3_add(BRINK, V3(-3, 0, 0)), 1);
    rig_place(rig,
              v3_add(BRINK, V3(-short_of_edge - t->power_speed * seconds, 0,
                               (falling + t->gravity * seconds / 2) * seconds)),
              V3(t->power_speed, 0, -falling));
    rig_hop(rig, rig_input(rig, 0, 1, 0));
    if (rig->log.bounce.outcome != OUTCOME_POWER) {
        return NAN;
    }
    return percent_error(rig_hop(rig, rig_input(rig, 0, 1, 0)) - BRINK.z, t->power_height);
}

// Each run meets the foot at another moment of its hop. The height is that of the slope under the
// rider, so that the hop's own is left out.
double slope_climb(test_rig *rig, double seconds) {
    enum { STARTS = 8 };
    double total = 0;
    for (int run = 0; run < STARTS; run++) {
        rig_start_hopping(rig, V3(SLOPE_FOOT - 3 - 3.0 * run / STARTS, 0, 0));
        for (int tick = 0; rig_position(rig).x < SLOPE_FOOT - rig->tuning.rider_radius; tick++) {
            if (tick == rig->patience) {
                return NAN;
            }
            rig_run(rig, rig_input(rig, 0, 1, 0), 1);
        }
        rig_run(rig, rig_input(rig, 0, 1, 0), rig_ticks(rig, seconds));
        v3 tip = sim_state_of(rig->sim)->rider.position;
        sim_hit under =
            sim_cast(rig->sim, v3_add(tip, V3(0, 0, 1)), v3_add(tip, V3(0, 0, -100)), 0, false);
        total += under.hit ? rig_point(rig, under.point).z : NAN;
    }
    return total / STARTS;
}

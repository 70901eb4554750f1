// Things that move: the lift, the ferry, the door and the crates.
#include "cli/compare/measures.h"
#include "sim/query.h"

// Where things are at their stations.
#define DECK_ABOVE_CENTRE V3(0, 0, 0.125)
#define UNDER_THE_DOOR V3(6, 0, 0)
#define BIG_CRATE_HALF 0.75
#define STEP_CRATE_HALF 0.5

enum { ROUND_TRIP = 11 /* seconds, of the lift or the ferry */, DOOR_CYCLE = 7 };

static v3 relative_to(test_rig *rig, const char *name) {
    return v3_sub(rig_position(rig), rig_entity(rig, name).position);
}

static void wait_for(test_rig *rig, const char *mover, bool moving) {
    for (int tick = 0;
         tick < rig->patience && v3_is_zero(rig_entity(rig, mover).velocity) == moving; tick++) {
        rig_run(rig, rig_input(rig, POGO_PLANT, 0, 0), 1);
    }
}

// Waits out of the way until the mover has just stopped, or has just set off, and boards it.
static void board(test_rig *rig, const char *name, bool moving, double height) {
    rig_start(rig, V3_ZERO, V3_ZERO);
    wait_for(rig, name, !moving);
    wait_for(rig, name, moving);
    pogo_entity deck = rig_entity(rig, name);
    rig_place(rig, v3_add_scaled(v3_add(deck.position, DECK_ABOVE_CENTRE), V3_UP, height),
              deck.velocity);
}

double standing_slip(test_rig *rig, double on_the_ferry) {
    const char *name = on_the_ferry != 0 ? "ferry" : "lift";
    board(rig, name, false, 0.02);
    rig_run(rig, rig_input(rig, POGO_PLANT, 0, 0), rig_ticks(rig, 1));
    v3 spot = relative_to(rig, name);
    double furthest = 0;
    for (int tick = 0; tick < rig_ticks(rig, ROUND_TRIP); tick++) {
        rig_run(rig, rig_input(rig, POGO_PLANT, 0, 0), 1);
        furthest = greater(furthest, v3_distance(relative_to(rig, name), spot));
    }
    return 1000 * furthest;
}

// Seen from a lift at a steady speed, a hop should be like one on the ground.
double lift_apex_error(test_rig *rig, double hop) {
    board(rig, "lift", true, rig->tuning.bounce_height);
    int first = rig->log.touchdowns;
    double highest = 0;
    for (int tick = 0; rig->log.touchdowns <= first + hop; tick++) {
        if (tick == rig->patience || v3_is_zero(rig_entity(rig, "lift").velocity)) {
            return NAN;
        }
        if (rig->log.touchdowns == first + hop) {
            highest = greater(highest, relative_to(rig, "lift").z - DECK_ABOVE_CENTRE.z);
        }
        rig_run(rig, idle(rig), 1);
    }
    return percent_error(highest, rig->tuning.bounce_height);
}

// The rider stands while the ferry sets off, so that it is already carried when it starts to hop.
double ferry_drift(test_rig *rig, double seconds) {
    board(rig, "ferry", false, 0.02);
    wait_for(rig, "ferry", true);
    rig_run(rig, rig_input(rig, POGO_PLANT, 0, 0), rig_ticks(rig, 0.5));
    v3 spot = relative_to(rig, "ferry");
    rig_run(rig, idle(rig), rig_ticks(rig, seconds));
    return 100 * v3_length(v3_horizontal(v3_sub(relative_to(rig, "ferry"), spot)));
}

typedef struct {
    double overlap, speed;
} door_outcome;

// From under the door's middle to just past its edge, standing and hopping.
static door_outcome wait_under_door(test_rig *rig, int spots) {
    door_outcome worst = {0};
    for (int run = 0; run < 2 * spots; run++) {
        int spot = run / 2;
        rig_start(rig, v3_add(UNDER_THE_DOOR, V3(0.75 * spot / (spots - 1), 0, 0.02)), V3_ZERO);
        for (int tick = 0; tick < rig_ticks(rig, DOOR_CYCLE); tick++) {
            v3 before = rig_position(rig);
            rig_run(rig, rig_input(rig, run % 2 ? POGO_PLANT : 0, 0, 0), 1);
            worst.overlap = greater(worst.overlap, sim_rider_penetration(rig->sim));
            // Not its velocity: a mode may push the rider clear without giving it any.
            v3 moved = v3_horizontal(v3_sub(rig_position(rig), before));
            worst.speed = greater(worst.speed, v3_length(moved) / rig->step);
        }
    }
    return worst;
}

double door_overlap(test_rig *rig, double spots) {
    return 1000 * wait_under_door(rig, (int)spots).overlap;
}

double door_throw(test_rig *rig, double spots) {
    return wait_under_door(rig, (int)spots).speed;
}

static const char *big_crate(double heavy) {
    return heavy != 0 ? "heavy_crate" : "light_crate";
}

// On the ground, `gap` metres short of touching a big crate.
static v3 before_crate(test_rig *rig, const char *name, double gap) {
    rig_start(rig, V3_ZERO, V3_ZERO);
    return v3_sub(v3_horizontal(rig_entity(rig, name).position),
                  V3(BIG_CRATE_HALF + rig->tuning.rider_radius + gap, 0, 0));
}

// A crate that tumbles goes its own way, so this is the mean of several run-ups.
double crate_push(test_rig *rig, double heavy) {
    enum { RUNS = 8 };
    double total = 0;
    for (int run = 0; run < RUNS; run++) {
        rig_start_hopping(rig, before_crate(rig, big_crate(heavy), 0.1 + 0.05 * run));
        v3 start = rig_entity(rig, big_crate(heavy)).position;
        rig_run(rig, rig_input(rig, 0, 1, 0), rig_ticks(rig, 2));
        total += rig_entity(rig, big_crate(heavy)).position.x - start.x;
    }
    return total / RUNS;
}

// Drag is turned off, so that the rider arrives at `speed`.
double crate_knock_speed(test_rig *rig, double speed) {
    rig_still_air(rig);
    rig_start(rig, v3_add(before_crate(rig, big_crate(1), 0.1), V3(0, 0, 0.5)), V3(speed, 0, 0));
    double fastest = 0;
    for (int tick = 0; tick < rig_ticks(rig, 1.0 / 6); tick++) {
        rig_run(rig, idle(rig), 1);
        fastest = greater(fastest, rig_entity(rig, big_crate(1)).velocity.x);
    }
    return fastest;
}

static v3 hop_onto_crate(test_rig *rig, double off_centre) {
    rig_start(rig, V3_ZERO, V3_ZERO);
    v3 centre = rig_entity(rig, "step_crate").position;
    rig_start_hopping(rig, v3_add(centre, V3(off_centre, 0, STEP_CRATE_HALF)));
    return centre;
}

double crate_apex_error(test_rig *rig, double off_centre) {
    double top = hop_onto_crate(rig, off_centre).z + STEP_CRATE_HALF;
    return percent_error(rig_hop(rig, idle(rig)) - top, rig->tuning.bounce_height);
}

double crate_shift(test_rig *rig, double off_centre) {
    v3 start = hop_onto_crate(rig, off_centre);
    double furthest = 0;
    for (int tick = 0; tick < rig_ticks(rig, 5); tick++) {
        rig_run(rig, idle(rig), 1);
        furthest = greater(furthest, v3_distance(rig_entity(rig, "step_crate").position, start));
    }
    return 1000 * furthest;
}

// Only the plank's own weight holds it on its block, so by Newton's third law a bounce must tip it.
double plank_tip(test_rig *rig, double from_centre) {
    rig_start(rig, V3_ZERO, V3_ZERO);
    v3 start = rig_entity(rig, "plank").position;
    rig_start(rig, v3_add(start, V3(from_centre, 0, rig->tuning.bounce_height)), V3_ZERO);
    rig_hop(rig, idle(rig));
    double furthest = 0;
    for (int tick = 0; tick < rig_ticks(rig, 0.5); tick++) {
        rig_run(rig, idle(rig), 1);
        furthest = greater(furthest, v3_distance(rig_entity(rig, "plank").position, start));
    }
    return 100 * furthest;
}

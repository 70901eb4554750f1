#include "cli/compare/scorecard.h"

#include <string.h>

#include "cli/compare/measures.h"
#include "core/array.h"
#include "core/text.h"

typedef struct {
    score_info info;
    const char *station;
    measure *take;
    double given;
} scorecard_row;

// The unit, decimals, goal and margin that several rows share.
#define PERCENT_ERROR "%", 1, GOAL_ZERO, 1
#define DELAY "ms", 0, GOAL_ZERO, 9 // one tick
#define ANGLE_ERROR "deg", 1, GOAL_ZERO, 1
#define GAP "mm", 1, GOAL_ZERO, 2

// clang-format off
static const scorecard_row rows[] = {
    {{"apex_default", "Apex error", "Default hop", PERCENT_ERROR,
      "The top of a settled hop on flat ground, against bounce_height."},
     "flat", apex_error, 0},
    {{"apex_power_25", "Apex error", "Power, 25% charge", PERCENT_ERROR,
      "Released on the tick of a touchdown, against the height that the rules give that charge."},
     "flat", apex_error, 0.25},
    {{"apex_power_50", "Apex error", "Power, 50% charge", PERCENT_ERROR, "As at 25%."},
     "flat", apex_error, 0.5},
    {{"apex_power_100", "Apex error", "Power, full charge", PERCENT_ERROR,
      "As at 25%, against power_height."},
     "flat", apex_error, 1},
    {{"apex_late", "Apex error", "Power, released late", PERCENT_ERROR,
      "The worst of a full charge released on each tick of the post window."},
     "flat", late_apex_error, 1},
    {{"apex_penalty", "Apex error", "Penalty", PERCENT_ERROR,
      "A full charge released just before the pre window, against penalty_height."},
     "flat", penalty_apex_error, 1},
    {{"energy_drift", "Energy", "Drift over 100 hops", "%", 2, GOAL_ZERO, 0.5,
      "The rise of a line fitted to the energy at the top of each hop, over its mean."},
     "flat", energy_drift, 100},
    {{"jolt", "Energy", "Hardest jolt in a hop", "m/s2", 0, GOAL_ZERO, 20,
      "The greatest change of velocity in one tick of 3 Default hops, as an acceleration."},
     "flat", hardest_jolt, 3},

    {{"delay_landing", "Release to launch", "On a touchdown", DELAY,
      "From the release until the tip is 1 cm up, and the rider rises faster than half a charge launches it."},
     "flat", delay_from_landing, 0},
    {{"delay_late", "Release to launch", "50 ms after a touchdown", DELAY, "As on a touchdown."},
     "flat", delay_from_landing, 0.05},
    {{"delay_stand", "Release to launch", "From a stand", DELAY,
      "As on a touchdown, after charging while planted."},
     "flat", delay_from_stand, 1},
    {{"ground_time", "Release to launch", "Time on the ground in a hop", "ms", 0, GOAL_NONE, 0,
      "The mean length of 20 hops, less the flights that their heights imply."},
     "flat", time_on_ground, 20},

    {{"slope_15", "Launch angle error", "15 degree slope", ANGLE_ERROR,
      "Dropped with no drag. The lean of the flight, less that of the rules' launch direction; positive is downhill."},
     "slopes", launch_angle_error, 3.5},
    {{"slope_30", "Launch angle error", "30 degree slope", ANGLE_ERROR, "As at 15 degrees."},
     "slopes", launch_angle_error, 0},
    {{"slope_60", "Launch angle error", "60 degree slope", ANGLE_ERROR, "As at 15 degrees."},
     "slopes", launch_angle_error, -3.5},

    {{"speed_hopping", "Speed error", "Hopping", PERCENT_ERROR,
      "The mean over 4 s with the stick held, against bounce_speed."},
     "flat", hopping_speed_error, 4},
    {{"speed_power", "Speed error", "Power launch from a stand", PERCENT_ERROR,
      "Forward speed halfway up, with the stick held, against power_speed."},
     "flat", power_speed_error, 1},
    {{"stop_coasting", "Stopping distance", "Stick let go", "m", 2, GOAL_ZERO, 0.05,
      "From full hopping speed to under 5 cm/s. The mean of 12 moments spread through a hop."},
     "flat", stopping_distance, 0},
    {{"stop_braking", "Stopping distance", "Stick pulled back", "m", 2, GOAL_ZERO, 0.05,
      "As with the stick let go."},
     "flat", stopping_distance, -1},

    {{"seam_floor", "Seams", "Floor: change of path", GAP,
      "The furthest that 8 runs of 2 s over flush triangles stray from the same runs on one brush."},
     "seams", floor_seam_error, 2},
    {{"seam_wall", "Seams", "Wall: apex error", PERCENT_ERROR,
      "The worst of 32 hops while steering at 45 degrees into a wall of flush blocks."},
     "seams", wall_seam_error, 4},
    {{"ledge_overhang", "Ledge edges", "Furthest overhang that bounces", "cm", 0, GOAL_HIGH, 1.5,
      "Dropped ever further past an edge, until the hop keeps less than 80% of its height above it."},
     "ledge", ledge_overhang, 0.8},
    {{"ledge_push", "Ledge edges", "Push outward at 20 cm", "cm", 1, GOAL_ZERO, 2,
      "How far out the next touchdown is, after one with 20 cm of overhang."},
     "ledge", ledge_push, 0.2},
    {{"stairs_time", "Stairs", "Time up 12 steps", "s", 2, GOAL_ZERO, 0.1,
      "Holding forward up steps 25 cm high and 50 cm deep. The mean of 16 run-ups."},
     "stairs", stairs_time, 4},
    {{"wedge_corner", "Acute wedges", "Corner: apex error", PERCENT_ERROR,
      "The worst of 10 hops while steering into a corner of 20 degrees."},
     "wedges", corner_apex_error, 10},
    {{"wedge_trough", "Acute wedges", "Trough: apex error", PERCENT_ERROR,
      "A full Power launch from a stand, wedged between two faces of 80 degrees."},
     "wedges", trough_apex_error, 1},

    {{"lift_standing", "Lifts", "Standing on a lift: gap", GAP,
      "The furthest that the tip leaves its spot in a round trip at 2 m/s, with sudden starts and stops."},
     "lifts", standing_slip, 0},
    {{"lift_apex", "Lifts", "Hopping on a lift: apex error", PERCENT_ERROR,
      "The second hop on the lift as it moves, measured from its deck."},
     "lifts", lift_apex_error, 2},
    {{"ferry_standing", "Lifts", "Standing on a ferry: slip", GAP,
      "As on the lift, on a deck that travels level at 3 m/s."},
     "lifts", standing_slip, 1},
    {{"ferry_hopping", "Lifts", "Hopping on a ferry: drift", "cm", 1, GOAL_ZERO, 2,
      "How far along the moving deck 3 s of hops on the spot end up."},
     "lifts", ferry_drift, 3},

    {{"crate_push_light", "Crates", "Pushing 20 kg", "m", 2, GOAL_HIGH, 0.2,
      "How far a 1.5 m crate goes in 2 s of hopping against it. The mean of 8 run-ups."},
     "crates", crate_push, 0},
    {{"crate_push_heavy", "Crates", "Pushing 200 kg", "m", 2, GOAL_HIGH, 0.2, "As for 20 kg."},
     "crates", crate_push, 1},
    {{"crate_knock", "Crates", "Knocking 200 kg", "m/s", 2, GOAL_HIGH, 0.1,
      "The crate's top speed when the rider flies into it at 5 m/s, with no stick and no drag."},
     "crates", crate_knock_speed, 5},
    {{"crate_apex", "Crates", "Landing on one: apex error", PERCENT_ERROR,
      "A settled hop on a loose 20 kg crate, 30 cm from its centre."},
     "crates", crate_apex_error, 0.3},
    {{"crate_shift", "Crates", "Landing on one: it shifts", GAP,
      "The furthest that the crate is from where it stood, during 5 s more of those hops."},
     "crates", crate_shift, 0.3},
    {{"plank_tip", "Crates", "Landing on a plank: it tips", "cm", 0, GOAL_HIGH, 5,
      "How far a loose 10 kg plank's centre goes in the 0.5 s after a hop on its overhanging end."},
     "crates", plank_tip, 1.2},

    {{"door_overlap", "Closing door", "Deepest overlap", GAP,
      "Standing and hopping at 4 spots under a door that comes down at 2 m/s."},
     "door", door_overlap, 4},
    {{"door_throw", "Closing door", "Fastest throw sideways", "m/s", 2, GOAL_ZERO, 0.2,
      "The furthest that the rider goes sideways in one tick of the same runs, as a speed."},
     "door", door_throw, 4},

    {{"tunnel_wall", "First tunnels at", "3 cm wall", "m/s", 0, GOAL_HIGH, 1,
      "Thrown at 10 to 200 m/s in steps of 5, from 6 distances, with max_speed lifted and no drag."},
     "thin", wall_tunnel_speed, 200},
    {{"tunnel_floor", "First tunnels at", "3 cm floor", "m/s", 0, GOAL_HIGH, 1,
      "As for the wall, straight down."},
     "thin", floor_tunnel_speed, 200},
    {{"sensitivity_flat", "One tick changed", "Flat ground", "cm", 1, GOAL_ZERO, 2,
      "The gap 3 s after the stick is let go for one tick of a random walk. The median of 21 walks."},
     "flat", input_sensitivity, 0},
    {{"sensitivity_rubble", "One tick changed", "Rubble", "cm", 1, GOAL_NONE, 0,
      "As on flat ground. The walks are chaotic, so only the order of magnitude means anything."},
     "rubble", input_sensitivity, 1},
    {{"penetration_play", "Deepest penetration", "In play", GAP,
      "The rider's capsule into a brush, over every tick of the rows above but the throws."},
     "flat", deepest_penetration, 0},
    {{"penetration_impact", "Deepest penetration", "Thrown at 50 m/s", GAP,
      "At the thin wall and the thin floor."},
     "thin", impact_penetration, 50},
    {{"cost_flat", "Cost per tick", "Flat ground", "us", 1, GOAL_ZERO, 0.5,
      "A whole tick of this level, by the clock. The fastest of 12 repeats of a 3 s walk."},
     "flat", tick_cost, 0},
    {{"cost_rubble", "Cost per tick", "Rubble", "us", 1, GOAL_ZERO, 0.5, "As on flat ground."},
     "rubble", tick_cost, 1},
};
// clang-format on

_Static_assert(COUNT_OF(rows) <= MAX_SCORES, "a score_table holds every row");

// The first * in a pattern stands for any letters.
static bool matches(const char *key, const char *pattern) {
    size_t stem = strcspn(pattern, "*");
    if (pattern[stem] == '\0') {
        return strcmp(key, pattern) == 0;
    }
    const char *ending = pattern + stem + 1;
    size_t length = strlen(key);
    return length >= stem + strlen(ending) && strncmp(key, pattern, stem) == 0 &&
           strcmp(key + length - strlen(ending), ending) == 0;
}

static bool choose_rows(const char *only, bool chosen[COUNT_OF(rows)], pogo_error *error) {
    for (const char *rest = only;; rest++) {
        char pattern[64];
        text_format(pattern, sizeof pattern, "%.*s", (int)strcspn(rest, ","), rest);
        nearest_word nearest = {0};
        bool found = false;
        for (int i = 0; i < COUNT_OF(rows); i++) {
            chosen[i] |= matches(rows[i].info.key, pattern);
            found |= matches(rows[i].info.key, pattern);
            text_offer_word(&nearest, pattern, rows[i].info.key);
        }
        if (!found) {
            return error_set(error, "no row is called '%s'%s", pattern,
                             nearest.is_near ? text_advice(&nearest).text
                                             : "; 'pogolab compare' lists their keys");
        }
        rest += strcspn(rest, ",");
        if (*rest == '\0') {
            return true;
        }
    }
}

static void measure_mode(test_rig *rig, const bool chosen[COUNT_OF(rows)], score_table *scores) {
    int last_needed = -1; // the deepest penetration is over all the rows before it, shown or not
    for (int i = 0; i < COUNT_OF(rows); i++) {
        last_needed = chosen[i] && rows[i].take == deepest_penetration ? i : last_needed;
    }
    scores->count = 0;
    for (int i = 0; i < COUNT_OF(rows) && !rig->failed; i++) {
        rig_visit(rig, rows[i].station);
        double value = chosen[i] || i < last_needed ? rows[i].take(rig, rows[i].given) : NAN;
        if (chosen[i]) {
            scores->rows[scores->count] = &rows[i].info;
            scores->values[scores->count++][sim_mode_of(rig->sim)] = rig->log.lost ? NAN : value;
        }
    }
}

bool scorecard_measure(const pogo_level *ground, const sim_tuning *tuning, const char *only,
                       score_table *scores, pogo_error *error) {
    bool chosen[COUNT_OF(rows)] = {0};
    bool going = choose_rows(only ? only : "*", chosen, error);
    for (sim_mode mode = 0; going && mode < MODE_COUNT; mode++) {
        test_rig rig;
        if (rig_open(&rig, ground, mode, tuning)) {
            measure_mode(&rig, chosen, scores);
        }
        going =
            !rig.failed || error_set(error, "%s mode: %s", sim_mode_name(mode), rig.error.message);
        rig_close(&rig);
    }
    return going;
}

// The rows for seams, wedges, crates, the plank, the door and a changed tick, against values from
// geometry and mechanics. Where the right answer is "no error", a test also shows that the rider
// met the obstacle, or plants an error and reads it back.
#include <stdlib.h>
#include <string.h>

#include "cli/compare/ground.h"
#include "cli/compare/scorecard.h"
#include "core/angle.h"
#include "level/level.h"
#include "level/map_writer.h"

#define CRATE_FRICTION 0.8

// The proving ground with one more box, whose corners are in the coordinates of the rig's station.
static pogo_level *ground_with_box(v3 from, v3 to) {
    aabb box = aabb_around(v3_scale(rig_level_point(&rig, from), MAP_UNITS_PER_METRE),
                           v3_scale(rig_level_point(&rig, to), MAP_UNITS_PER_METRE));
    size_t size = 0;
    char *map = os_read_file(ground->path, 1 << 24, &size, NULL);
    require(map, ground->path);
    text_builder builder = {0};
    text_add(&builder, "%s{\n\"classname\" \"func_detail\"\n", map);
    map_write_box(&builder, box, "clip");
    text_add(&builder, "}\n");
    char *text = text_finish(&builder);
    require(text, "out of memory");
    pogo_error error;
    pogo_level *level =
        pogo_level_parse_under(text, strlen(text), ground->path, EDITION_LATEST, &error);
    require(level, error.message);
    free(text);
    free(map);
    return level;
}

TEST(flush_tiles_change_no_path_and_tiles_a_centimetre_too_high_change_it_by_that) {
    sim_tuning tuning = tuning_defaults();
    for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
        go_to("seams", mode, tuning);
        assert_near(floor_seam_error(&rig, 1), 0, 0.1); // mm
    }
    rig_visit(&rig, "seams");
    pogo_level *raised = ground_with_box(V3(2, -4, 0), V3(17, -1, 0.26));
    test_rig other;
    require(rig_open(&other, raised, MODE_CUSTOM, &tuning), other.error.message);
    assert_near(floor_seam_error(&other, 1), 10, 0.1);
    rig_close(&other);
    pogo_level_free(raised);
}

// In these three the rig believes in a lower hop than is played.
TEST(the_rider_brushes_the_block_wall_to_the_end_and_it_costs_no_height) {
    for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
        go_to("seams", mode, tuning_defaults());
        rig.tuning.bounce_height /= 1.25;
        assert_near(wall_seam_error(&rig, 4), 25, 1.5);
        assert_near(rig_position(&rig).y, 3 - rig.tuning.rider_radius, 0.005);
        assert_between(rig_position(&rig).x, 10, 18); // past six seams, and short of the wall's end
    }
}

// A ball of radius r that touches both faces of a 20 degree wedge is r / sin 10 from its tip.
static double depth_in_a_wedge(void) {
    return rig.tuning.rider_radius / sin_degrees(10);
}

TEST(the_rider_jams_in_the_corner_as_deep_as_its_radius_allows_and_hops_as_high) {
    for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
        go_to("wedges", mode, tuning_defaults());
        rig.tuning.bounce_height /= 1.25;
        assert_near(corner_apex_error(&rig, 10), 25, 1.5);
        assert_near(rig_position(&rig).x, 14 - depth_in_a_wedge(), 0.04);
    }
}

TEST(a_launch_from_the_trough_is_measured_from_where_the_rider_is_wedged) {
    for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
        go_to("wedges", mode, tuning_defaults());
        double error = trough_apex_error(&rig, 1);
        assert_near(error, 0, mode == MODE_SOLVER ? 1.5 : 0.1); // its foot rubs on the faces
        rig.tuning.power_height /= 1.25;
        assert_near(trough_apex_error(&rig, 1), 25 + 1.25 * error, 1e-9);
        rig_run(&rig, rig_input(&rig, POGO_PLANT, 0, 0), rig_ticks(&rig, 1));
        rig.tuning.rider_radius -= mode == MODE_HOVER ? 0.02 : 0; // its ray is that much thinner
        assert_near(rig_position(&rig).z, depth_in_a_wedge() - rig.tuning.rider_radius, 0.04);
    }
}

// With no steering, each bounce gives the rider bounce_speed, which it shares with the crate in a
// dead collision. Friction on the crate then slows them both. The first bounce is one hop in.
static double slide_without_steering(const sim_tuning *t, double mass) {
    double hop = 2 * sqrt(2 * t->bounce_height / t->gravity);
    double slowing = CRATE_FRICTION * t->gravity * mass / (mass + t->rider_mass);
    double speed = 0;
    double distance = 0;
    for (int bounce = 1; bounce * hop < 2; bounce++) {
        speed = (t->rider_mass * t->bounce_speed + mass * speed) / (mass + t->rider_mass);
        double seconds = lesser(lesser(hop, 2 - bounce * hop), speed / slowing);
        distance += speed * seconds - slowing * seconds * seconds / 2;
        speed -= slowing * seconds;
    }
    return distance;
}

TEST(an_override_pushes_a_crate_as_far_as_shared_momentum_and_friction_allow) {
    go_to("crates", MODE_CUSTOM, tuned("steer_acceleration=0"));
    assert_near(crate_push(&rig, 0), slide_without_steering(&rig.tuning, 20), 0.3);
    assert_near(crate_push(&rig, 1), slide_without_steering(&rig.tuning, 200), 0.03);
}

// Under edition 1 the foot's grip is five times the friction, so each stance brings the heavy crate
// to hopping speed, and it slides to a stop in the flight. In 2 s that happens two or three times.
TEST(a_gripping_foot_brings_the_heavy_crate_to_hopping_speed_in_each_stance) {
    pogo_level *first = pogo_level_load_under(PROVING_GROUND, EDITION_FIRST, NULL);
    sim_tuning tuning = tuning_defaults_under(EDITION_FIRST);
    const sim_tuning *t = &tuning;
    test_rig old;
    require(rig_open(&old, first, MODE_SOLVER, t), old.error.message);
    rig_visit(&old, "crates");
    double steering = t->rider_mass * t->steer_acceleration * t->air_control;
    double slowing = (CRATE_FRICTION * t->gravity * 200 - steering) / (200 + t->rider_mass);
    double slide = t->bounce_speed * t->bounce_speed / (2 * slowing);
    double stance = t->bounce_speed * M_PI * sqrt(t->rider_mass / t->spring_stiffness);
    assert_between(crate_push(&old, 1), 2 * slide, 3 * (slide + stance));
    rig_close(&old);
    pogo_level_free(first);
}

// Friction gives a stance at most its share of the rider's weight over a whole hop, and there are
// three in 2 s.
TEST(a_foot_that_grips_by_friction_pushes_no_further_than_its_weight_allows) {
    go_to("crates", MODE_SOLVER, tuned("steer_acceleration=0"));
    const sim_tuning *t = &rig.tuning;
    double hop = 2 * sqrt(2 * t->bounce_height / t->gravity) +
                 M_PI * sqrt(t->rider_mass / t->spring_stiffness);
    double speed = CRATE_FRICTION * 66 * t->gravity * hop / 266;
    double slowing = CRATE_FRICTION * t->gravity * 200 / 266;
    assert_between(crate_push(&rig, 1), 0.01, 3 * speed * speed / (2 * slowing));
}

// The block's edge is 0.375 m from the plank's centre, and 1.5 m up.
TEST(a_plank_tips_only_under_a_rider_who_lands_beyond_its_block) {
    go_to("crates", MODE_CUSTOM, tuning_defaults());
    assert_near(plank_tip(&rig, 0.3), 0, 1);
    assert_true(plank_tip(&rig, 1.2) > 1);
    go_to("crates", MODE_SOLVER, tuning_defaults());
    assert_near(plank_tip(&rig, 0.3), 0, 1);

    // The overhang is too short to reach the floor, so at the least it turns upright about the
    // edge. At the most its centre keeps the speed that the rider, falling all the way there, could
    // give it by that lever, with a hop's speed on top from the leg's push.
    double fall = sqrt(2 * rig.tuning.gravity * (rig.tuning.bounce_height + 1.625));
    double push = sqrt(2 * rig.tuning.gravity * rig.tuning.bounce_height);
    assert_between(plank_tip(&rig, 1.2), 100 * 0.375 * sqrt(2),
                   100 * 0.5 * (fall + push) * 0.375 / (1.2 - 0.375));
}

TEST(the_door_comes_down_at_2_metres_a_second_and_waits_short_of_the_rider) {
    for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
        go_to("door", mode, tuning_defaults());
        rig_start(&rig, V3(6, 0, 0.02), V3_ZERO);
        double lowest = INFINITY;
        double fastest = 0;
        for (int tick = 0; tick < rig_ticks(&rig, 4); tick++) {
            rig_run(&rig, rig_input(&rig, POGO_PLANT, 0, 0), 1);
            lowest = lesser(lowest, 4 + rig_entity(&rig, "door").offset.z);
            fastest = greater(fastest, -rig_entity(&rig, "door").velocity.z);
        }
        assert_near(fastest, 2, 1e-9);
        assert_near(lowest, rig.tuning.rider_height + rig.tuning.crush_clearance, 0.03);
        assert_between(door_overlap(&rig, 4), 0, 1);
    }
}

// The door's edge meets the head of a rider 0.25 m outside it at 45 degrees, so it squeezes the
// rider out about as fast as it comes down. A free body goes sideways at half the closing speed,
// which is the door's own at the least, and that plus a launch's at the most.
TEST(the_doors_edge_throws_the_rider_by_the_slope_of_its_head) {
    for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
        go_to("door", mode, tuning_defaults());
        double radius = rig.tuning.rider_radius;
        double slope = sqrt(radius * radius - 0.25 * 0.25) / 0.25;
        double rising = sqrt(2 * rig.tuning.gravity * rig.tuning.bounce_height);
        assert_between(door_throw(&rig, 4), mode == MODE_CUSTOM ? 2 * slope : 2 / 2.0,
                       (2 + rising) / 2);
    }
}

// One tick of drag takes off some speed, which steering in the air then wins back.
TEST(a_tick_without_the_stick_costs_the_ground_that_its_drag_loses) {
    for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
        go_to("flat", mode, tuned("drag=30"));
        const sim_tuning *t = &rig.tuning;
        double lost = t->bounce_speed * t->drag * TICK_SECONDS;
        double regain = t->steer_acceleration * t->air_control;
        assert_near(input_sensitivity(&rig, 0),
                    100 * (lost * lost / (2 * regain) + lost * TICK_SECONDS / 2), 0.2);
    }
}

// On level ground the same walks stay within what a tick of steering and of drag can do in 3 s.
TEST(rubble_widens_the_gap_that_one_tick_makes) {
    go_to("flat", MODE_CUSTOM, tuning_defaults());
    const sim_tuning *t = &rig.tuning;
    double kick =
        (t->bounce_speed * t->drag + t->steer_acceleration * t->air_control) * TICK_SECONDS;
    double level = input_sensitivity(&rig, 1);
    assert_between(level, 0.01, 100 * 3 * kick);
    rig_visit(&rig, "rubble");
    assert_true(input_sensitivity(&rig, 1) > 2 * level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            flush_tiles_change_no_path_and_tiles_a_centimetre_too_high_change_it_by_that),
        cmocka_unit_test(the_rider_brushes_the_block_wall_to_the_end_and_it_costs_no_height),
        cmocka_unit_test(
            the_rider_jams_in_the_corner_as_deep_as_its_radius_allows_and_hops_as_high),
        cmocka_unit_test(a_launch_from_the_trough_is_measured_from_where_the_rider_is_wedged),
        cmocka_unit_test(an_override_pushes_a_crate_as_far_as_shared_momentum_and_friction_allow),
        cmocka_unit_test(a_gripping_foot_brings_the_heavy_crate_to_hopping_speed_in_each_stance),
        cmocka_unit_test(a_foot_that_grips_by_friction_pushes_no_further_than_its_weight_allows),
        cmocka_unit_test(a_plank_tips_only_under_a_rider_who_lands_beyond_its_block),
        cmocka_unit_test(the_door_comes_down_at_2_metres_a_second_and_waits_short_of_the_rider),
        cmocka_unit_test(the_doors_edge_throws_the_rider_by_the_slope_of_its_head),
        cmocka_unit_test(a_tick_without_the_stick_costs_the_ground_that_its_drag_loses),
        cmocka_unit_test(rubble_widens_the_gap_that_one_tick_makes),
    };
    return cmocka_run_group_tests(tests, load_ground, free_ground);
}

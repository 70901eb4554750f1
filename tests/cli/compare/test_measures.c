// The instruments, against values from physics. An error of zero proves little, so several tests
// plant a known error and expect to read it back.
#include "cli/compare/ground.h"
#include "core/angle.h"
#include "core/os.h"
#include "sim/query.h"

TEST(a_rider_that_bounces_a_quarter_too_high_reads_25_percent) {
    for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
        go_to("flat", mode, tuning_defaults());
        rig.tuning.bounce_height /= 1.25; // what the rig believes, and no longer what is played
        rig.tuning.power_height /= 1.25;
        rig.tuning.penalty_height /= 1.25;
        assert_near(apex_error(&rig, 0), 25, 1.5);
        assert_near(apex_error(&rig, 0.5), 25, 1.5);
        assert_near(apex_error(&rig, 1), 25, 1.5);
        assert_near(penalty_apex_error(&rig, 1), 25, 2.5);
    }
}

TEST(a_timed_release_falls_on_its_tick_with_its_charge_in_every_mode) {
    for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
        go_to("flat", mode, tuning_defaults());
        for (int late = -6; late <= 6; late += 6) {
            for (int quarters = 1; quarters <= 4; quarters++) {
                rig_start_hopping(&rig, V3(4, 0, 0));
                assert_true(rig_timed_release(&rig, quarters / 4.0, late));
                assert_int_equal(rig.log.bounce.outcome, OUTCOME_POWER);
                assert_int_equal(rig.log.bounce.release_offset, late);
                assert_between(rig.log.bounce.charge - quarters / 4.0, -1e-9,
                               late == 0 ? 1e-9 : 0.16);
            }
        }
    }
}

static void raise_the_next_hop(void *sim, const bounce_event *bounce) {
    (void)bounce;
    sim_tuning tuning = *sim_tuning_of(sim);
    tuning.bounce_height += 0.001;
    sim_retune(sim, &tuning);
}

TEST(a_gain_of_a_millimetre_a_hop_reads_as_that_drift) {
    go_to("flat", MODE_CUSTOM, tuned("bounce_height=0.8"));
    assert_near(energy_drift(&rig, 100), 0, 0.01);
    character_on_bounce(sim_bus(rig.sim), raise_the_next_hop, rig.sim);
    assert_near(energy_drift(&rig, 100), 100 * 0.1 / 0.853, 0.1);
}

TEST(a_stance_lasts_about_half_a_period_of_the_spring) {
    go_to("flat", MODE_CUSTOM, tuning_defaults());
    assert_near(time_on_ground(&rig, 20), 0, 1000 * TICK_SECONDS);
    go_to("flat", MODE_SOLVER, tuned("spring_stiffness=25000"));
    assert_near(time_on_ground(&rig, 20), 1000 * M_PI * sqrt(rig.tuning.rider_mass / 25000), 25);
}

TEST(an_override_launches_at_once_and_turns_the_velocity_round_in_one_tick) {
    go_to("flat", MODE_CUSTOM, tuning_defaults());
    assert_near(delay_from_stand(&rig, 1), 0, 0);
    assert_near(delay_from_landing(&rig, 0), 1000 * TICK_SECONDS, 1e-9);
    double speed = sqrt(2 * rig.tuning.gravity * rig.tuning.bounce_height);
    assert_near(hardest_jolt(&rig, 3), 2 * speed / TICK_SECONDS, 2 * rig.tuning.gravity);
}

TEST(the_slopes_are_as_steep_as_their_names_and_a_known_launch_reads_no_error) {
    const double lanes[] = {3.5, 0, -3.5};
    const double degrees[] = {15, 30, 60};
    for (int i = 0; i < 3; i++) {
        go_to("slopes", MODE_CUSTOM, tuned("up_weight=0")); // along the normal
        sim_hit hit = sim_cast(rig.sim, rig_level_point(&rig, V3(5.75, lanes[i], 10)),
                               rig_level_point(&rig, V3(5.75, lanes[i], -1)), 0, false);
        assert_near(hit.normal.z, cos_degrees(degrees[i]), 0.002);
        assert_near(launch_angle_error(&rig, lanes[i]), 0, 0.1);
        go_to("slopes", MODE_CUSTOM, tuned("normal_weight=0")); // straight up
        assert_near(launch_angle_error(&rig, lanes[i]), 0, 0.1);
    }
}

TEST(stopping_distances_follow_from_drag_and_from_braking) {
    go_to("flat", MODE_CUSTOM, tuned("drag=1.5"));
    const sim_tuning *t = &rig.tuning;
    double a_tick = t->bounce_speed * TICK_SECONDS;
    assert_near(stopping_distance(&rig, 0), (t->bounce_speed - t->stop_speed) / 1.5, a_tick);

    // Braking in the air alone is the longest way, and a bounce can only shorten it.
    double braking = t->steer_acceleration * t->brake_multiplier * t->air_control;
    double in_the_air = t->bounce_speed * t->bounce_speed / (2 * braking);
    assert_between(stopping_distance(&rig, -1), 0.7 * in_the_air, in_the_air);

    go_to("flat", MODE_CUSTOM, tuned("drag=0"));
    assert_true(isnan(stopping_distance(&rig, 0)));
}

TEST(a_rider_that_goes_twice_as_fast_as_promised_reads_100_percent) {
    go_to("flat", MODE_CUSTOM, tuning_defaults());
    rig.tuning.bounce_speed /= 2;
    rig.tuning.power_speed /= 2;
    assert_near(hopping_speed_error(&rig, 4), 100, 1);
    assert_near(power_speed_error(&rig, 1), 100, 1);
}

TEST(an_edge_bounces_until_it_meets_the_capsule_60_degrees_from_its_tip) {
    go_to("ledge", MODE_CUSTOM, tuned("rider_radius=0.25"));
    assert_near(ledge_overhang(&rig, 0.2), 25 * sin_degrees(60), 3.5);
}

TEST(stairs_take_no_less_than_their_length_at_hopping_speed) {
    go_to("stairs", MODE_CUSTOM, tuning_defaults());
    double unhindered = 6 / rig.tuning.bounce_speed;
    assert_between(stairs_time(&rig, 4), unhindered - TICK_SECONDS, 2 * unhindered);
    rig_visit(&rig, "flat");
    assert_near(stairs_time(&rig, 4), unhindered, 0.02);
}

TEST(a_lift_that_stops_dead_throws_a_free_body_no_higher_than_its_speed_allows) {
    go_to("lifts", MODE_SOLVER, tuning_defaults());
    assert_between(standing_slip(&rig, 0), 10, 1000 * 2.0 * 2.0 / (2 * rig.tuning.gravity) + 20);
}

TEST(a_knocked_crate_gets_the_speed_of_a_dead_collision_less_a_tick_or_two_of_friction) {
    go_to("crates", MODE_CUSTOM, tuning_defaults());
    double shared = 5 * rig.tuning.rider_mass / (rig.tuning.rider_mass + 200);
    assert_between(crate_knock_speed(&rig, 5), shared - 2 * rig.tuning.gravity * TICK_SECONDS,
                   shared);
}

TEST(with_no_wall_in_the_way_the_slowest_throw_tunnels) {
    go_to("flat", MODE_CUSTOM, tuning_defaults());
    assert_near(wall_tunnel_speed(&rig, 200), 10, 0);
    rig_visit(&rig, "thin");
    assert_true(isinf(wall_tunnel_speed(&rig, 200)));
}

TEST(a_rider_sunk_3_cm_into_the_floor_reads_that_deep) {
    go_to("flat", MODE_SOLVER, tuning_defaults());
    rig_start_standing(&rig, V3(4, 0, 0));
    *rig.saved = *sim_state_of(rig.sim);
    double sink = 0.03 + rig.saved->rider.position.z;
    rig.saved->rider.position.z -= sink;
    sim_load_state(rig.sim, rig.saved);
    assert_near(sim_rider_penetration(rig.sim), 0.03, 1e-6);

    rig.saved->spring.foot.position.z -= sink;
    sim_load_state(rig.sim, rig.saved);
    rig_run(&rig, rig_input(&rig, POGO_PLANT, 0, 0), 1); // in which it is only partly pushed out
    assert_between(deepest_penetration(&rig, 0), 10, 30);
}

// Nothing here counts on 120 ticks in a second.
TEST(times_and_speeds_read_the_same_at_other_tick_rates) {
    const char *const rates[] = {"tick_rate=30", "tick_rate=240"};
    for (int i = 0; i < 2; i++) {
        go_to("flat", MODE_CUSTOM, tuned(rates[i]));
        const sim_tuning *t = &rig.tuning;
        double step = i == 0 ? 1 / 30.0 : 1 / 240.0;
        assert_near(delay_from_landing(&rig, 0), 1000 * step, 1e-9);
        assert_near(hopping_speed_error(&rig, 4), 0, 0.1);
        assert_near(stairs_time(&rig, 4), 6 / t->bounce_speed, step);
        assert_near(stopping_distance(&rig, 0), (t->bounce_speed - t->stop_speed) / t->drag,
                    t->bounce_speed * step);
        assert_near(hardest_jolt(&rig, 3), 2 * sqrt(2 * t->gravity * t->bounce_height) / step,
                    2 * t->gravity);
        assert_near(late_apex_error(&rig, 1), 0, 1);
        assert_false(isnan(penalty_apex_error(&rig, 1)));
    }
}

// The same ticks by a stopwatch can only have taken longer, since the row keeps its fastest repeat.
TEST(the_cost_is_that_of_one_tick_in_microseconds) {
    go_to("flat", MODE_SOLVER, tuning_defaults());
    double start = os_seconds();
    double cost = tick_cost(&rig, 0);
    assert_between(cost, 0.01, 1e6 * (os_seconds() - start) / (12 * 3 * POGO_TICKS_PER_SECOND));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rider_that_bounces_a_quarter_too_high_reads_25_percent),
        cmocka_unit_test(a_timed_release_falls_on_its_tick_with_its_charge_in_every_mode),
        cmocka_unit_test(a_gain_of_a_millimetre_a_hop_reads_as_that_drift),
        cmocka_unit_test(a_stance_lasts_about_half_a_period_of_the_spring),
        cmocka_unit_test(an_override_launches_at_once_and_turns_the_velocity_round_in_one_tick),
        cmocka_unit_test(the_slopes_are_as_steep_as_their_names_and_a_known_launch_reads_no_error),
        cmocka_unit_test(stopping_distances_follow_from_drag_and_from_braking),
        cmocka_unit_test(a_rider_that_goes_twice_as_fast_as_promised_reads_100_percent),
        cmocka_unit_test(an_edge_bounces_until_it_meets_the_capsule_60_degrees_from_its_tip),
        cmocka_unit_test(stairs_take_no_less_than_their_length_at_hopping_speed),
        cmocka_unit_test(a_lift_that_stops_dead_throws_a_free_body_no_higher_than_its_speed_allows),
        cmocka_unit_test(
            a_knocked_crate_gets_the_speed_of_a_dead_collision_less_a_tick_or_two_of_friction),
        cmocka_unit_test(with_no_wall_in_the_way_the_slowest_throw_tunnels),
        cmocka_unit_test(a_rider_sunk_3_cm_into_the_floor_reads_that_deep),
        cmocka_unit_test(times_and_speeds_read_the_same_at_other_tick_rates),
        cmocka_unit_test(the_cost_is_that_of_one_tick_in_microseconds),
    };
    return cmocka_run_group_tests(tests, load_ground, free_ground);
}

// The machine yard's instruments, against mechanics and geometry.
#include "cli/compare/ground.h"
#include "core/angle.h"

TEST(a_slab_takes_all_of_a_dynamic_riders_momentum_and_a_mistaken_mass_shows) {
    for (sim_mode mode = MODE_SOLVER; mode < MODE_COUNT; mode++) {
        go_to("slab", mode, tuning_defaults());
        assert_near(recoil(&rig, 1), 100, 3);
        rig.tuning.rider_mass += rig_mass(&rig); // what the rig believes
        assert_near(recoil(&rig, 1), 50, 1.5);
    }
}

TEST(a_dynamic_rider_and_the_block_go_on_together_at_the_speed_that_momentum_gives) {
    for (sim_mode mode = MODE_SOLVER; mode < MODE_COUNT; mode++) {
        go_to("ram", mode, tuning_defaults());
        assert_near(hit_by_heavy(&rig, 6), 100, 3);
        double together = 6 * 300 / (mode == MODE_SOLVER ? 366.0 : 360.0);
        assert_near(rig_entity(&rig, "block").velocity.x, together, 0.05);
        assert_near(hit_by_heavy(&rig, 0.5), 0, 1e-9); // it never arrives
    }
}

// The custom rider gives a blow of a fifth of its landing speed, where turning round takes twice
// it.
TEST(a_beam_gets_all_of_a_dynamic_riders_impulse_and_a_tenth_of_an_overrides) {
    go_to("see_saw", MODE_CUSTOM, tuning_defaults());
    assert_near(see_saw_landing(&rig, 1.5), 10, 3);
    for (sim_mode mode = MODE_SOLVER; mode < MODE_COUNT; mode++) {
        go_to("see_saw", mode, tuning_defaults());
        assert_near(see_saw_landing(&rig, 1.5), 100, 4);
        assert_near(see_saw_landing(&rig, -1), 100, 4);
    }
}

TEST(the_balance_weighs_the_rider_by_hookes_law) {
    for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
        go_to("see_saw", mode, tuned("rider_mass=90"));
        assert_near(see_saw_weight(&rig, 2), 100, 3);
        rig.tuning.gravity /= 1.25; // what the rig believes
        assert_near(see_saw_weight(&rig, 1), 125, 4);
    }
}

// Seen from the disc, a rider on the lawn goes half way round it in those 3 s.
TEST(a_carried_rider_keeps_its_spot_and_one_beside_the_disc_strays_by_its_diameter) {
    go_to("turntable", MODE_CUSTOM, tuning_defaults());
    assert_near(turntable_slip(&rig, 3), 0, 1);
    assert_near(rig_position(&rig).x, 8 + 3 * cos_degrees(0.7 * 60), 0.15);
    assert_near(turntable_slip(&rig, 6), 12000, 1);
    assert_near(turntable_drift(&rig, 6), 1200, 0.1);
}

TEST(hops_on_the_bridge_are_measured_from_the_sagging_plank) {
    go_to("bridge", MODE_CUSTOM, tuning_defaults());
    rig.tuning.bounce_height /= 1.25; // what the rig believes
    assert_near(bridge_apex_error(&rig, 6), 25, 5);
    assert_v3_near(rig_point(&rig, rig.log.touchdown), V3(12, 0, 1.5), 0.5);
}

TEST(an_override_goes_with_the_belt_at_once_and_a_lawn_leaves_it_8_metres_behind) {
    go_to("belt", MODE_CUSTOM, tuning_defaults());
    assert_near(belt_slip(&rig, 4), 0, 100 * 4 * rig.step + 1e-6);
    rig_visit(&rig, "climb");
    assert_near(belt_slip(&rig, 4), 800, 1e-6);
}

// Friction alone brings a foot up to the belt's speed.
TEST(a_foot_skids_on_the_belt_as_far_as_friction_says) {
    go_to("belt", MODE_SOLVER, tuned("friction=0.4"));
    double skid = 100 * 4 * 4 / (2 * 0.4 * rig.tuning.gravity);
    double falling = sqrt(2 * rig.tuning.gravity * 0.02); // its landing grips too
    assert_between(belt_slip(&rig, 4), skid * pow(1 - 2 * 0.4 * falling / 4, 2), skid);
}

static bounce_event power_bounce;

static void note_power_bounce(void *context, const bounce_event *bounce) {
    (void)context;
    power_bounce = bounce->outcome == OUTCOME_POWER ? *bounce : power_bounce;
}

TEST(the_running_rider_lands_where_and_as_fast_as_promised) {
    go_to("brink", MODE_CUSTOM, tuning_defaults());
    character_on_bounce(sim_bus(rig.sim), note_power_bounce, NULL);
    assert_near(running_ledge_error(&rig, 0.3), 0, 0.5);
    assert_v3_near(rig_point(&rig, power_bounce.position), V3(12 - 0.3, 0, 2), 9 * rig.step);
    assert_near(v3_dot(power_bounce.velocity, rig.ahead), 9, 1e-6);
    rig.tuning.power_height /= 1.25; // what the rig believes
    assert_near(running_ledge_error(&rig, 0.3), 25, 0.5);
}

// With launches straight up, only their part along the slope goes forward. That turns a forward
// speed u into (u + 5) cos^2 60, which settles at 5 / 3 m/s.
TEST(a_rider_who_hops_straight_up_the_slope_climbs_at_the_speed_that_the_rules_settle_at) {
    sim_tuning tuning = tuned("normal_weight=0");
    tuning.steer_acceleration = 0;
    go_to("climb", MODE_CUSTOM, tuning);
    assert_near(slope_climb(&rig, 5) - slope_climb(&rig, 3), 2 * 5.0 / 3 * sqrt(3), 0.05);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slab_takes_all_of_a_dynamic_riders_momentum_and_a_mistaken_mass_shows),
        cmocka_unit_test(
            a_dynamic_rider_and_the_block_go_on_together_at_the_speed_that_momentum_gives),
        cmocka_unit_test(a_beam_gets_all_of_a_dynamic_riders_impulse_and_a_tenth_of_an_overrides),
        cmocka_unit_test(the_balance_weighs_the_rider_by_hookes_law),
        cmocka_unit_test(
            a_carried_rider_keeps_its_spot_and_one_beside_the_disc_strays_by_its_diameter),
        cmocka_unit_test(hops_on_the_bridge_are_measured_from_the_sagging_plank),
        cmocka_unit_test(
            an_override_goes_with_the_belt_at_once_and_a_lawn_leaves_it_8_metres_behind),
        cmocka_unit_test(a_foot_skids_on_the_belt_as_far_as_friction_says),
        cmocka_unit_test(the_running_rider_lands_where_and_as_fast_as_promised),
        cmocka_unit_test(
            a_rider_who_hops_straight_up_the_slope_climbs_at_the_speed_that_the_rules_settle_at),
    };
    return cmocka_run_group_tests(tests, load_yard, free_ground);
}

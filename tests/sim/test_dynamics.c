// What the modes that ODE moves owe to physics, and what the world's settings do in every mode.
#include <string.h>

#include "sim/arena.h"

static double mass_of_rider(const arena *a) {
    return a->mode == MODE_SOLVER ? 66 : 60;
}

// With no steering or drag, only the ground can move the rider sideways.
static void still_air(arena *a) {
    a->tuning.steer_acceleration = a->tuning.drag = a->tuning.stop_speed = 0;
}

static void start_on_free_slab(arena *a, const char *mass) {
    add_volume(a, "func_body", BOX(-8, -2, 2.8, 8, 2, 3), mass);
    add_point(a, "info_joint", V3(0, 0, 2.9), "body=slab;type=slider;axis=1 0 0");
    add_floor(a);
    still_air(a);
    arena_start(a, V3(0, 0, 3));
    a->forward = 1;
}

// The two began at rest, so their momenta must cancel: within 1% of the rider's.
static void assert_momenta_cancel(arena *a, double slab_mass, double least_speed) {
    hold(a, 40, 0);
    double rider = mass_of_rider(a) * a->rider->velocity.x;
    assert_true(a->rider->position.z > 3.5 && a->rider->velocity.x > least_speed);
    assert_near(slab_mass * entity(a, "slab").velocity.x, a->mode == MODE_CUSTOM ? 0 : -rider,
                0.01 * rider);
}

MODES_TEST(a_launch_from_a_light_free_slab_keeps_momentum_unless_it_is_custom) {
    start_on_free_slab(a, "targetname=slab;mass=20");
    launch_from_stand(a, 96);
    assert_momenta_cancel(a, 20, 2);
}

MODES_TEST(so_does_one_from_a_heavy_slab_and_it_has_nearly_all_its_speed) {
    start_on_free_slab(a, "targetname=slab;mass=600");
    launch_from_stand(a, 96);
    assert_momenta_cancel(a, 600, 8);
}

MODES_TEST(so_does_a_late_release) {
    start_on_free_slab(a, "targetname=slab;mass=200");
    a->forward = 0;
    hold(a, 200, 0);
    hold_until(a, EVENT_bounce, 0);
    hold(a, 30, 0);
    hold_until(a, EVENT_bounce, POGO_CHARGE);
    hold(a, 8, POGO_CHARGE);
    a->forward = 1;
    hold_until(a, EVENT_post_coyote_bounce, 0);
    assert_momenta_cancel(a, 200, 4);
}

// Friction gives at most its coefficient times the upward impulse, which is the launch's speed and
// gravity over the stance.
ARENA_TEST(the_solvers_launch_is_limited_by_friction) {
    add_floor(a);
    still_air(a);
    a->mode = MODE_SOLVER;
    arena_start(a, V3_ZERO);
    a->forward = 1;
    for (int i = 0; i < 5; i++) {
        a->tuning.friction = 0.1 * i;
        arena_restart(a);
        hold(a, 60, POGO_PLANT);
        hold(a, 200, POGO_PLANT | POGO_CHARGE);
        int start = a->state->tick;
        hold_until(a, EVENT_liftoff, 0);
        double lift = a->rider->velocity.z + 20.0 * (a->state->tick - start) / 120;
        assert_between(ground_speed(a), 0.85 * 0.1 * i * lift - 1e-6, 1.02 * 0.1 * i * lift + 1e-6);
    }
}

// On 45 degrees it gains g (sin 45 - 0.8 cos 45) = 2.83 m/s in each second.
ARENA_TEST(the_solver_slides_down_a_slope_that_is_too_steep_for_its_friction) {
    add_cut_box(a, BOX(-60, -60, -60, 60, 60, 60), v3_scale(V3(-1, 0, 1), sqrt(0.5)), V3_ZERO);
    a->mode = MODE_SOLVER;
    arena_start(a, V3(0, 0, 0.2));
    hold(a, 120, POGO_PLANT);
    double before = v3_length(a->rider->velocity);
    hold(a, 120, POGO_PLANT);
    assert_near(v3_length(a->rider->velocity) - before, 20 * sqrt(0.5) * 0.2, 0.1);
}

MODES_TEST(a_late_release_reaches_its_height_on_a_spring_of_any_stiffness) {
    add_floor(a);
    arena_start(a, V3_ZERO);
    for (int stiffness = 40000; stiffness <= 100000; stiffness += 5000) {
        a->tuning.spring_stiffness = stiffness;
        a->tuning.charge_time = 0.2;
        arena_restart(a);
        hold(a, 30, 0);
        hold_until(a, EVENT_bounce, POGO_CHARGE);
        hold(a, 10, POGO_CHARGE);
        hold(a, 120, 0);
        assert_near(a->highest, 5, 0.05);
    }
}

MODES_TEST(it_stands_still_on_a_slope_and_hovers_or_sags_by_its_spring) {
    add_cut_box(a, BOX(-60, -60, -60, 60, 60, 60), V3(-0.5, 0, sqrt(3) / 2), V3_ZERO);
    arena_start(a, V3(0, 0, 1));
    hold(a, 240, POGO_PLANT);
    v3 stood = a->rider->position;
    hold(a, 600, POGO_PLANT);
    assert_v3_near(a->rider->position, stood, 0.02);
    bool sprung = a->mode == MODE_SOLVER || a->mode == MODE_HOVER;
    assert_near(a->rider->compression, sprung ? 60 * 20 / 40000.0 : 0, 0.003);
}

// The stack is tall enough to be unsteady, so any difference in how it is solved would show.
ARENA_TEST(a_far_stack_has_the_same_bits_in_every_mode) {
    add_floor(a);
    for (int i = 0; i < 8; i++) {
        add_prop(a, i == 7 ? "top" : "", V3(20 + 0.03 * i, 0, 0.3 + 0.55 * i), V3(0.5, 0.5, 0.5), 5,
                 "");
    }
    arena_start(a, V3_ZERO);
    v3 tops[MODE_COUNT];
    for (a->mode = 0; a->mode < MODE_COUNT; a->mode++) {
        arena_restart(a);
        hold(a, 360, 0);
        tops[a->mode] = entity(a, "top").position;
        assert_v3_near(tops[a->mode], tops[0], 0);
    }
    a->mode = MODE_CUSTOM;
    a->tuning.iterations = 2;
    arena_restart(a);
    hold(a, 360, 0);
    assert_true(v3_distance(entity(a, "top").position, tops[0]) > 0.01);
}

// A ball at rest sinks until the contacts' push-out, 100 m/s for each metre, makes up their give.
ARENA_TEST(a_soft_contact_gives_by_its_load) {
    add_floor(a);
    add_prop(a, "ball", V3(5, 0, 0.5), V3(1, 1, 1), 300, "shape=sphere");
    a->tuning.contact_softness = 1e-4;
    a->tuning.contact_recovery = 100;
    arena_start(a, V3_ZERO);
    hold(a, 240, POGO_PLANT);
    assert_near(entity(a, "ball").position.z, 0.5 - 0.001 - 1e-4 * 300 * 20 / 100, 0.001);
}

// On 30 degrees it gains g sin 30 = 10 m/s in each second.
ARENA_TEST(with_no_friction_a_crate_slides_freely) {
    add_cut_box(a, BOX(-60, -60, -60, 60, 60, 60), V3(-0.5, 0, sqrt(3) / 2), V3_ZERO);
    add_prop(a, "slab", V3(0, 10, 0.9), V3(2, 2, 0.3), 10, "");
    a->tuning.friction = 0;
    arena_start(a, V3(0, 0, 1));
    hold(a, 180, POGO_PLANT);
    double before = v3_length(entity(a, "slab").velocity);
    hold(a, 60, POGO_PLANT);
    assert_near(v3_length(entity(a, "slab").velocity) - before, 5, 0.1);
}

MODES_TEST(times_and_heights_are_the_same_at_any_tick_rate) {
    add_floor(a);
    add_mover(a, "lift", BOX(10, -1, 0, 12, 1, 1), V3(0, 0, 6), 2, "loop=1;wait=0.5");
    add_mover(a, "wheel", BOX(20, -1, 1, 22, 1, 2), V3_ZERO, 1, "spin=30");
    arena_start(a, V3_ZERO);
    for (int rate = 30; rate <= 240; rate *= 2) {
        a->tuning.tick_rate = rate;
        arena_restart(a);
        hold(a, rate * 2 / 5, POGO_PLANT);
        hold(a, rate * 2 / 5, POGO_PLANT | POGO_CHARGE);
        assert_near(a->state->charge.level, 0.5, 0);
        hold(a, rate / 5, POGO_PLANT | POGO_RESPAWN);
        assert_near(entity(a, "lift").offset.z, 3, 1e-9);
        assert_near(entity(a, "lift").velocity.z, 3, 1e-9);
        assert_near(a->state->movers[1].angle, 30, 1e-9);
        hold(a, rate, 0);
        a->highest = 0;
        hold(a, rate * 3 / 2, 0);
        assert_near(entity(a, "lift").offset.z, 3, 1e-9); // back down, after its wait
        assert_near(a->highest, 0.8, 0.03);
    }
}

ARENA_TEST(the_tick_rate_is_fixed_once_a_run_has_begun_and_under_edition_1) {
    add_floor(a);
    a->edition = 1;
    a->tuning.tick_rate = 60;
    arena_start(a, V3_ZERO);
    assert_near(sim_tuning_of(a->sim)->tick_rate, 120, 0);
    pogo_error error;
    assert_false(pogo_sim_retune(a->sim, "Tick_Rate", 60, &error));
    assert_non_null(strstr(error.message, "cannot change"));
}

MODES_TEST(the_post_window_is_a_tenth_of_a_second_at_60_hz_too) {
    add_floor(a);
    a->tuning.tick_rate = 60;
    arena_start(a, V3(0, 0, 1));
    for (int late = 6; late <= 7; late++) {
        arena_restart(a);
        hold_until(a, EVENT_bounce, POGO_CHARGE);
        hold(a, late - 1, POGO_CHARGE);
        hold(a, 1, 0);
        assert_int_equal(count_of(a, EVENT_post_coyote_bounce), late == 6);
    }
}

// Friction can turn the push by 38.7 degrees from the normal of 60, so the flight leans by 21.3 or
// more. The leg still has to throw the rider up, as fast as the launch of 4.9 m/s asks.
ARENA_TEST(the_solver_still_bounces_off_a_slope_on_which_it_slides) {
    add_cut_box(a, BOX(-20, -20, -20, 20, 20, 20), direction_from_angles(180, 30), V3_ZERO);
    still_air(a);
    a->mode = MODE_SOLVER;
    arena_start(a, V3(0, 0, 1.15));
    hold_until(a, EVENT_liftoff, 0);
    assert_near(a->rider->velocity.z, 4.9, 0.7);
    assert_true(-a->rider->velocity.x > 0.39 * (a->rider->velocity.z + DEFAULT_LAUNCH));
}

// The roof leaves no room to stretch the leg, so each stance is given up after half a second.
ARENA_TEST(a_stance_under_a_low_roof_ends) {
    add_floor(a);
    add_box(a, BOX(1, -3, 1.5, 9, 3, 3));
    a->mode = MODE_HOVER;
    arena_start(a, V3_ZERO);
    hold(a, 200, POGO_PLANT | POGO_CHARGE);
    static sim_state state;
    state = *a->state;
    state.spring.rider.position.x = 5;
    sim_load_state(a->sim, &state);
    hold(a, 150, 0);
    assert_int_equal(count_of(a, EVENT_liftoff), 2);
}

// A launch at 2 m from a turntable's axle turns it back, and the two moments cancel within 2%.
MODES_TEST(a_launch_from_a_free_turntable_keeps_angular_momentum_unless_it_is_custom) {
    add_volume(a, "func_body", BOX(-3, -3, 2.8, 3, 3, 3), "targetname=table;mass=600");
    add_point(a, "info_joint", V3(0, 0, 2.9), "body=table;axis=0 0 1");
    add_floor(a);
    still_air(a);
    arena_start(a, V3(0, -2, 3));
    a->forward = 1;
    launch_from_stand(a, 96);
    hold(a, 40, 0);
    double rider = mass_of_rider(a) * v3_cross(a->rider->position, a->rider->velocity).z;
    assert_true(rider > 900);
    double inertia = 600 * (6 * 6 + 6 * 6) / 12.0;
    assert_near(inertia * a->state->movers[0].pose.spin.z, a->mode == MODE_CUSTOM ? 0 : -rider,
                0.02 * rider);
}

// Its foot outruns the launch's 9 m/s by 20 at the most, of which 5 kg take 66 parts in 71.
ARENA_TEST(the_solver_does_not_shoot_very_light_ground_away) {
    a->mode = MODE_SOLVER;
    start_on_free_slab(a, "targetname=slab;mass=5");
    launch_from_stand(a, 96);
    hold(a, 40, 0);
    assert_near(entity(a, "slab").velocity.x, -29 * 66 / 71.0, 0.5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_launch_from_a_light_free_slab_keeps_momentum_unless_it_is_custom),
        cmocka_unit_test(so_does_one_from_a_heavy_slab_and_it_has_nearly_all_its_speed),
        cmocka_unit_test(so_does_a_late_release),
        arena_test(the_solvers_launch_is_limited_by_friction),
        arena_test(the_solver_slides_down_a_slope_that_is_too_steep_for_its_friction),
        cmocka_unit_test(a_late_release_reaches_its_height_on_a_spring_of_any_stiffness),
        cmocka_unit_test(it_stands_still_on_a_slope_and_hovers_or_sags_by_its_spring),
        arena_test(a_far_stack_has_the_same_bits_in_every_mode),
        arena_test(a_soft_contact_gives_by_its_load),
        arena_test(with_no_friction_a_crate_slides_freely),
        cmocka_unit_test(times_and_heights_are_the_same_at_any_tick_rate),
        arena_test(the_tick_rate_is_fixed_once_a_run_has_begun_and_under_edition_1),
        cmocka_unit_test(the_post_window_is_a_tenth_of_a_second_at_60_hz_too),
        arena_test(the_solver_still_bounces_off_a_slope_on_which_it_slides),
        arena_test(a_stance_under_a_low_roof_ends),
        cmocka_unit_test(a_launch_from_a_free_turntable_keeps_angular_momentum_unless_it_is_custom),
        arena_test(the_solver_does_not_shoot_very_light_ground_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

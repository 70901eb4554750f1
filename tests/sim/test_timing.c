// The coyote windows to the tick, penalties, combos and planting, in every mode where they share
// it.
#include "sim/arena.h"

// A fall from here takes 1 s, which is time for a full charge.
static void start_falling(arena *a) {
    add_floor(a);
    arena_start(a, V3(0, 0, 10));
}

// Charges until `offset` ticks from the next landing, and lets go in that tick.
static void release_at(arena *a, int offset) {
    hold(a, ticks_to_landing(a) + offset - 1, POGO_CHARGE);
    hold(a, 1, 0);
}

static bounce_event next_bounce(arena *a, int buttons) {
    return hold_until(a, EVENT_bounce, buttons)->as.bounce;
}

static bounce_event last_bounce(const arena *a) {
    return last_of(a, EVENT_bounce)->event.as.bounce;
}

ARENA_TEST(charge_takes_charge_time_to_fill) {
    start_falling(a);
    hold(a, 48, POGO_CHARGE);
    assert_near(a->state->charge.level, 0.5, 0);
    hold(a, 47, POGO_CHARGE);
    assert_true(a->state->charge.level < 1);
    hold(a, 1, POGO_CHARGE);
    assert_near(a->state->charge.level, 1, 0);
}

ARENA_TEST(the_pre_window_is_twelve_ticks_in_every_mode) {
    start_falling(a);
    for (a->mode = 0; a->mode < MODE_COUNT; a->mode++) {
        arena_restart(a);
        release_at(a, 0);
        assert_int_equal(last_bounce(a).outcome, OUTCOME_POWER);

        arena_restart(a);
        release_at(a, -11);
        assert_int_equal(next_bounce(a, 0).outcome, OUTCOME_POWER);
        assert_int_equal(last_bounce(a).release_offset, -11);

        arena_restart(a);
        release_at(a, -12);
        assert_int_equal(next_bounce(a, 0).outcome, OUTCOME_PENALTY);
        assert_int_equal(last_of(a, EVENT_miss)->event.as.miss.ticks, -1);
    }
}

ARENA_TEST(the_post_window_is_twelve_ticks_in_every_mode) {
    start_falling(a);
    for (a->mode = 0; a->mode < MODE_COUNT; a->mode++) {
        arena_restart(a);
        release_at(a, 12);
        assert_int_equal(last_bounce(a).outcome, OUTCOME_DEFAULT);
        assert_int_equal(count_of(a, EVENT_post_coyote_release), 1);
        assert_int_equal(last_of(a, EVENT_post_coyote_bounce)->event.as.bounce.outcome,
                         OUTCOME_POWER);

        arena_restart(a);
        release_at(a, 13);
        assert_int_equal(count_of(a, EVENT_post_coyote_release), 0);
        assert_int_equal(last_of(a, EVENT_miss)->event.as.miss.ticks, 1);
        assert_int_equal(next_bounce(a, 0).outcome, OUTCOME_PENALTY);
    }
}

ARENA_TEST(the_windows_follow_their_tuning) {
    a->tuning.coyote_pre = 0.25;
    a->tuning.coyote_post = 0;
    add_floor(a);
    arena_start(a, V3(0, 0, 20));
    release_at(a, -29);
    assert_int_equal(next_bounce(a, 0).outcome, OUTCOME_POWER);
    arena_restart(a);
    release_at(a, -30);
    assert_int_equal(next_bounce(a, 0).outcome, OUTCOME_PENALTY);
    arena_restart(a);
    release_at(a, 1);
    assert_int_equal(count_of(a, EVENT_post_coyote_bounce), 0);
}

ARENA_TEST(every_release_in_a_window_reaches_the_same_apex_without_a_jump) {
    start_falling(a);
    for (int offset = -11; offset <= 12; offset++) {
        arena_restart(a);
        hold(a, ticks_to_landing(a) + offset - 1, POGO_CHARGE);
        double before = a->rider->position.z;
        hold(a, 1, 0);
        assert_true(a->rider->position.z - before <= POWER_LAUNCH / 120);
        if (offset < 0) {
            next_bounce(a, 0);
        }
        assert_near(apex(a), 5 + PHYSICS_SKIN, 0.0002);
    }
}

ARENA_TEST(a_late_release_replays_the_saved_normal) {
    v3 normal = V3(-0.6, 0, 0.8);
    add_cut_box(a, BOX(-30, -30, -30, 30, 30, 30), normal, V3_ZERO);
    arena_start(a, V3(0, 0, 10));
    release_at(a, 0);
    bounce_event on_time = last_bounce(a);
    double on_time_apex = apex(a);
    arena_restart(a);
    release_at(a, 10);
    bounce_event late = last_of(a, EVENT_post_coyote_bounce)->event.as.bounce;
    assert_v3_near(late.normal, normal, 1e-12);
    assert_near(late.velocity.x, on_time.velocity.x, 1e-12);
    assert_near(apex(a), on_time_apex, 0.0002);
}

ARENA_TEST(a_power_landing_opens_no_post_window) {
    start_falling(a);
    release_at(a, 0);
    hold(a, 3, POGO_CHARGE);
    hold(a, 3, 0);
    assert_int_equal(count_of(a, EVENT_post_coyote_release), 0);
}

ARENA_TEST(a_post_window_rewards_once) {
    start_falling(a);
    release_at(a, 1);
    hold(a, 2, POGO_CHARGE);
    hold(a, 2, 0);
    assert_int_equal(count_of(a, EVENT_post_coyote_bounce), 1);
}

ARENA_TEST(landing_while_the_charge_builds_is_default_and_keeps_it) {
    add_floor(a);
    arena_start(a, V3(0, 0, 0.8));
    assert_int_equal(next_bounce(a, POGO_CHARGE).outcome, OUTCOME_DEFAULT);
    assert_near(a->state->charge.level, 34.0 / 96, 1e-15);
    release_at(a, 0);
    assert_near(last_bounce(a).velocity.z, POWER_LAUNCH, 1e-12);
}

ARENA_TEST(an_early_release_weakens_one_bounce_by_its_charge) {
    start_falling(a);
    a->forward = 1;
    hold(a, 24, POGO_CHARGE);
    bounce_event bounce = next_bounce(a, 0);
    assert_int_equal(bounce.outcome, OUTCOME_PENALTY);
    assert_v3_near(bounce.velocity,
                   V3(5 - 2.5 * 0.5, 0, DEFAULT_LAUNCH + (PENALTY_LAUNCH - DEFAULT_LAUNCH) / 4),
                   1e-12);
    assert_int_equal(next_bounce(a, 0).outcome, OUTCOME_DEFAULT);
}

ARENA_TEST(a_full_charge_held_past_the_window_is_spent) {
    start_falling(a);
    next_bounce(a, POGO_CHARGE);
    hold(a, 11, POGO_CHARGE);
    assert_near(a->state->charge.level, 1, 0);
    hold(a, 1, POGO_CHARGE);
    assert_near(a->state->charge.level, 0, 0);
    assert_int_equal(next_bounce(a, POGO_CHARGE).outcome, OUTCOME_PENALTY);
    hold(a, 2, POGO_CHARGE);
    assert_near(apex(a), 0.25 + PHYSICS_SKIN, 0.0002); // letting go in that window earns nothing
    assert_int_equal(last_bounce(a).outcome, OUTCOME_DEFAULT);
}

ARENA_TEST(a_good_release_clears_a_pending_penalty) {
    start_falling(a);
    hold(a, 24, POGO_CHARGE);
    hold(a, 30, 0);
    release_at(a, -5);
    assert_int_equal(next_bounce(a, 0).outcome, OUTCOME_POWER);
    assert_int_equal(next_bounce(a, 0).outcome, OUTCOME_DEFAULT);
}

ARENA_TEST(a_respawn_clears_both_windows) {
    add_floor(a);
    arena_start(a, V3(0, 0, 0.01));
    hold(a, 30, 0);
    hold(a, 20, POGO_CHARGE);
    hold(a, 1, 0);
    hold(a, 1, POGO_RESPAWN);
    assert_int_equal(next_bounce(a, 0).outcome, OUTCOME_DEFAULT);
    hold(a, 1, POGO_RESPAWN | POGO_CHARGE);
    hold(a, 1, 0);
    assert_int_equal(count_of(a, EVENT_post_coyote_release), 0);
}

ARENA_TEST(each_power_bounce_in_a_row_adds_a_tenth_up_to_three_times) {
    start_falling(a);
    a->forward = 1;
    const double speeds[] = {9, 9.9, 10.8, 11.7, 11.7};
    for (int i = 0; i < 5; i++) {
        release_at(a, i % 2 ? 6 : 0); // a late release carries the combo on too
        assert_near(ground_speed(a), speeds[i], 1e-9);
    }
    next_bounce(a, 0);
    hold(a, 20, 0);
    hold(a, ticks_to_landing(a), POGO_CHARGE);
    release_at(a, 0);
    assert_near(ground_speed(a), 9, 1e-9);
}

ARENA_TEST(plant_absorbs_the_landing_and_letting_go_is_a_default_hop) {
    start_falling(a);
    a->forward = 1;
    hold_until(a, EVENT_plant, POGO_PLANT);
    v3 stood = a->rider->position;
    a->yaw = 90;
    hold(a, 240, POGO_PLANT);
    assert_v3_near(a->rider->position, stood, 1e-9);
    assert_int_equal(count_of(a, EVENT_bounce), 0);
    hold(a, 1, 0);
    assert_int_equal(last_bounce(a).outcome, OUTCOME_DEFAULT);
    assert_v3_near(last_bounce(a).velocity, V3(0, 5, DEFAULT_LAUNCH), 1e-12);
}

ARENA_TEST(a_stand_empties_the_charge_and_ends_the_combo) {
    start_falling(a);
    a->forward = 1;
    release_at(a, 0);
    hold_until(a, EVENT_plant, POGO_PLANT | POGO_CHARGE);
    assert_near(a->state->charge.level, 0, 0);
    assert_near(launch_from_stand(a, 96).velocity.x, 9, 1e-12);
}

ARENA_TEST(jump_by_jump_from_a_stand_averages_about_5_7_metres_a_second) {
    add_floor(a);
    arena_start(a, V3_ZERO);
    a->forward = 1;
    for (int jump = 0; jump < 5; jump++) {
        launch_from_stand(a, 96);
    }
    hold_until(a, EVENT_plant, POGO_PLANT);
    double flight = 2 * POWER_LAUNCH / 20;
    assert_near(a->rider->position.x / a->state->tick * 120, 9 * flight / (0.8 + flight), 0.03);
}

ARENA_TEST(a_stand_ends_when_the_ground_goes) {
    add_box(a, BOX(-9, -9, -6, 9, 9, -5));
    add_box(a, BOX(1, -9, 0.1, 2, 9, 3)); // scrapes the rider off
    add_mover(a, "shelf", BOX(-1, -1, -1, 1, 1, 0), V3(6, 0, 0), 3, "loop=1");
    arena_start(a, V3_ZERO);
    hold_until(a, EVENT_footing_lost, POGO_PLANT);
    hold_until(a, EVENT_plant, POGO_PLANT);
    assert_near(a->rider->position.z, -5 + PHYSICS_SKIN, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        arena_test(charge_takes_charge_time_to_fill),
        arena_test(the_pre_window_is_twelve_ticks_in_every_mode),
        arena_test(the_post_window_is_twelve_ticks_in_every_mode),
        arena_test(the_windows_follow_their_tuning),
        arena_test(every_release_in_a_window_reaches_the_same_apex_without_a_jump),
        arena_test(a_late_release_replays_the_saved_normal),
        arena_test(a_power_landing_opens_no_post_window),
        arena_test(a_post_window_rewards_once),
        arena_test(landing_while_the_charge_builds_is_default_and_keeps_it),
        arena_test(an_early_release_weakens_one_bounce_by_its_charge),
        arena_test(a_full_charge_held_past_the_window_is_spent),
        arena_test(a_good_release_clears_a_pending_penalty),
        arena_test(a_respawn_clears_both_windows),
        arena_test(each_power_bounce_in_a_row_adds_a_tenth_up_to_three_times),
        arena_test(plant_absorbs_the_landing_and_letting_go_is_a_default_hop),
        arena_test(a_stand_empties_the_charge_and_ends_the_combo),
        arena_test(jump_by_jump_from_a_stand_averages_about_5_7_metres_a_second),
        arena_test(a_stand_ends_when_the_ground_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Each forecast is held to what the simulation then really does.
#include "core/text.h"
#include "sim/arena.h"

enum { LONGEST = 10 * POGO_TICKS_PER_SECOND };

// Forecasts in every tick of a flight, and returns the first. Those within `sure` ticks of the
// touchdown must name it: exactly in custom mode, unless there is `slack` in metres.
static landing_forecast check_flight(arena *a, int sure, double slack) {
    static landing_forecast forecasts[LONGEST];
    int count = 0;
    for (int landings = count_of(a, EVENT_touchdown); count_of(a, EVENT_touchdown) == landings;) {
        require(count < LONGEST, "it never landed");
        uint64_t hash = pogo_sim_hash(a->sim);
        forecasts[count++] = sim_forecast_landing(a->sim, LONGEST);
        assert_int_equal(pogo_sim_hash(a->sim), hash);
        hold(a, 1, 0);
    }
    bool exact = a->mode == MODE_CUSTOM && slack == 0;
    v3 real = last_of(a, EVENT_touchdown)->event.as.touchdown.position;
    for (int i = count > sure ? count - sure : 0; i < count; i++) {
        assert_true(forecasts[i].lands);
        assert_near(forecasts[i].ticks, count - i, exact ? 0 : 2);
        assert_v3_near(forecasts[i].position, real,
                       exact ? 1e-9 : 0.08 + 0.08 * (count - i) * TICK_SECONDS + slack);
    }
    return forecasts[0];
}

static landing_forecast check_fall(arena *a, v3 tip) {
    hold(a, 1, 0); // the first tick starts the machines
    sim_place_rider(a->sim, tip, V3_ZERO);
    return check_flight(a, LONGEST, 0);
}

static void start_holding(arena *a, const char *power) {
    char keys[32];
    text_format(keys, sizeof keys, "power=%s", power);
    add_floor(a);
    add_prop(a, "idol", V3(1.5, 0, 0.2), V3(0.4, 0.4, 0.4), 2, keys);
    arena_start(a, V3_ZERO);
    a->pitch = -35;
    hold(a, 60, POGO_PLANT);
    tap_grab(a, POGO_PLANT);
    a->pitch = 0;
    hold(a, 60, POGO_PLANT);
    assert_int_equal(a->state->grabber.held, 0);
}

MODES_TEST(a_lift_is_met_where_it_will_be_after_it_has_turned_back) {
    add_floor(a);
    add_mover(a, "lift", BOX(-2, -2, 0, 2, 2, 0.5), V3(0, 0, 2), 0.5, "loop=1;wait=0.2");
    arena_start(a, V3(9, 0, 0));
    landing_forecast first = check_fall(a, V3(0, 0, 12));
    assert_int_equal(first.mover, 0);
    assert_near(first.spot.z, 0.5, 0.01);
}

MODES_TEST(a_ferry_that_is_not_there_yet_is_landed_on) {
    add_floor(a);
    add_mover(a, "ferry", BOX(-6, -1, 2, -4, 1, 3), V3(10, 0, 0), 2, "loop=1");
    arena_start(a, V3(0, 9, 0));
    // It falls 10 m in 1 s, by when the ferry's middle has come 5 m.
    assert_v3_near(check_fall(a, V3(0, 0, 13)).spot, V3(-5, 0, 3), 0.1);
}

ARENA_TEST(a_mover_that_a_replay_has_posed_is_taken_where_it_is) {
    add_floor(a);
    add_mover(a, "ferry", BOX(-6, -1, 2, -4, 1, 3), V3(10, 0, 0), 2, "loop=1");
    arena_start(a, V3(0, 0, 4));
    hold(a, 1, 0);
    static sim_state posed;
    posed = *a->state;
    posed.movers[0].pose = pose_at(V3(5, 0, 0));
    sim_load_state(a->sim, &posed);
    assert_near(sim_forecast_landing(a->sim, LONGEST).position.z, 3, 0.01);
}

MODES_TEST(a_turning_arm_is_landed_on_and_hopped_along_with) {
    add_floor(a);
    add_volume(a, "func_mover", BOX(-6, -1, 2, 6, 1, 3), "spin=90");
    arena_start(a, V3(0, 9, 0));
    assert_v3_near(check_fall(a, V3(0, 3, 13)).spot, V3(3, 0, 3), 0.1);
    sim_place_rider(a->sim, pose_to_world(&a->state->movers[0].pose, V3(3, 0, 3.05)), V3_ZERO);
    hold(a, 60, POGO_PLANT);
    hold(a, 20, 0);
    assert_int_equal(check_flight(a, LONGEST, 0).mover, 0);
}

MODES_TEST(a_swinging_deck_is_foreseen_by_the_time_that_the_window_opens) {
    add_floor(a);
    add_volume(a, "func_body", BOX(1, -2, 3, 5, 2, 3.3), "targetname=deck;mass=400");
    add_point(a, "info_joint", V3(0, 0, 9), "body=deck;axis=0 1 0");
    arena_start(a, V3(0, 9, 0));
    sim_place_rider(a->sim, V3(0, 0, 11), V3_ZERO);
    check_flight(a, 24, 0.1);
    assert_true(a->rider->position.z > 2);
}

MODES_TEST(wind_that_rides_a_mover_is_allowed_for) {
    add_floor(a);
    add_mover(a, "fan", BOX(-31, -1, 1, -30, 1, 2), V3(0, 10, 0), 1, "loop=1");
    add_volume(a, "trigger_wind", BOX(-9, -8, 0, 30, -3, 30), "push=640 0 160;parent=fan");
    arena_start(a, V3(0, 9, 0));
    assert_true(check_fall(a, V3(0, 0, 12)).position.x > 1);
}

MODES_TEST(a_stomp_goes_through_a_breakable_to_the_floor) {
    add_floor(a);
    add_volume(a, "func_breakable", BOX(-3, -3, 4, 3, 3, 4.5), "by=stomp");
    arena_start(a, V3(0, 0, 12));
    a->forward = 0.2;
    hold(a, 10, 0);
    assert_near(sim_forecast_landing(a->sim, 600).position.z, 4.5, 0.01);
    hold(a, 1, POGO_STOMP);
    assert_near(check_flight(a, LONGEST, 0).position.z, 0, 0.01);
}

MODES_TEST(a_breakable_counts_as_it_will_be_when_its_fuse_has_burnt) {
    add_floor(a);
    add_volume(a, "func_breakable", BOX(-3, -3, 4, 3, 3, 4.5), "delay=0.4;return=1");
    arena_start(a, V3(0, 0, 5));
    hold_until(a, EVENT_crack, 0);
    hold(a, 25, 0);
    assert_near(check_flight(a, LONGEST, 0).position.z, 0, 0.01);
    assert_true(a->state->movers[0].absent);
    assert_near(check_fall(a, V3(0, 0, 15)).position.z, 4.5, 0.01);
}

MODES_TEST(an_unlit_phantom_is_no_ground) {
    add_floor(a);
    add_volume(a, "func_phantom", BOX(17, -3, 4, 23, 3, 4.5), "");
    arena_start(a, V3_ZERO);
    assert_near(check_fall(a, V3(20, 0, 15)).position.z, 0, 0.01);
}

MODES_TEST(a_held_lantern_lights_the_landing_on_the_way) {
    add_volume(a, "func_phantom", BOX(9, -3, 0, 20, 3, 1), "");
    start_holding(a, "lantern");
    a->forward = 1;
    launch_from_stand(a, 100);
    hold(a, 12, 0);
    assert_true(a->state->movers[0].absent);
    assert_near(check_flight(a, LONGEST, 0).position.z, 1, 0.01);
}

static void check_launch_in_wind(arena *a, const char *power) {
    add_volume(a, "trigger_wind", BOX(4, -30, 0, 60, 30, 30), "push=0 160 64");
    start_holding(a, power);
    a->forward = 1;
    launch_from_stand(a, 100);
    hold(a, 12, 0);
    check_flight(a, LONGEST, 0);
}

MODES_TEST(the_sun_is_allowed_for) {
    check_launch_in_wind(a, "heavy");
}

MODES_TEST(the_moon_is_allowed_for) {
    check_launch_in_wind(a, "float");
}

MODES_TEST(the_stars_bounce_is_allowed_for_at_once) {
    start_holding(a, "air");
    launch_from_stand(a, 100);
    hold(a, 60, POGO_CHARGE);
    assert_true(hold_until(a, EVENT_bounce, 0)->as.bounce.in_air);
    check_flight(a, LONGEST, 0);
}

// Throws, and holds the prop to the forecast until that ends.
static const throw_forecast *check_throw(arena *a, double yaw, double pitch) {
    static throw_forecast path;
    uint64_t hash = pogo_sim_hash(a->sim);
    sim_forecast_throw(a->sim, yaw, pitch, &path);
    assert_int_equal(pogo_sim_hash(a->sim), hash);
    a->yaw = yaw;
    a->pitch = pitch;
    for (int i = 1; i < path.count; i++) {
        hold(a, 1, i == 1 ? POGO_THROW : 0);
        assert_v3_near(entity(a, "idol").position, path.points[i], i < path.count - 2 ? 0.03 : 0.2);
    }
    assert_true(path.hits);
    return &path;
}

MODES_TEST(a_throw_on_the_move_follows_its_arc_to_the_floor) {
    start_holding(a, "none");
    a->forward = 1;
    hold(a, 100, 0);
    assert_v3_near(check_throw(a, 10, 25)->normal, V3_UP, 1e-9);
}

MODES_TEST(the_suns_arc_is_that_of_half_the_speed) {
    start_holding(a, "heavy");
    // At 8 m/s and 45 degrees, from 1.2 m above its rest, it flies for 0.730 s.
    assert_near(check_throw(a, 0, 45)->spot.x, 1.5 + 0.730 * 8 * sqrt(0.5), 0.1);
}

MODES_TEST(an_arc_bends_in_wind_passes_a_breakable_and_stops_at_a_closing_door) {
    add_volume(a, "trigger_wind", BOX(3, -9, 0, 30, 9, 9), "push=0 320 0");
    add_volume(a, "func_breakable", BOX(6, -9, 0, 6.5, 9, 9), "");
    add_mover(a, "door", BOX(12, -9, -9, 13, 9, -2), V3(0, 0, 9), 2, "loop=1");
    start_holding(a, "none");
    const throw_forecast *path = check_throw(a, 0, 30);
    assert_near(path->spot.x, 12, 0.01);
    assert_true(path->spot.y > 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lift_is_met_where_it_will_be_after_it_has_turned_back),
        cmocka_unit_test(a_ferry_that_is_not_there_yet_is_landed_on),
        arena_test(a_mover_that_a_replay_has_posed_is_taken_where_it_is),
        cmocka_unit_test(a_turning_arm_is_landed_on_and_hopped_along_with),
        cmocka_unit_test(a_swinging_deck_is_foreseen_by_the_time_that_the_window_opens),
        cmocka_unit_test(wind_that_rides_a_mover_is_allowed_for),
        cmocka_unit_test(a_stomp_goes_through_a_breakable_to_the_floor),
        cmocka_unit_test(a_breakable_counts_as_it_will_be_when_its_fuse_has_burnt),
        cmocka_unit_test(an_unlit_phantom_is_no_ground),
        cmocka_unit_test(a_held_lantern_lights_the_landing_on_the_way),
        cmocka_unit_test(the_sun_is_allowed_for),
        cmocka_unit_test(the_moon_is_allowed_for),
        cmocka_unit_test(the_stars_bounce_is_allowed_for_at_once),
        cmocka_unit_test(a_throw_on_the_move_follows_its_arc_to_the_floor),
        cmocka_unit_test(the_suns_arc_is_that_of_half_the_speed),
        cmocka_unit_test(an_arc_bends_in_wind_passes_a_breakable_and_stops_at_a_closing_door),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

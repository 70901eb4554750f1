#include "core/angle.h"
#include "sim/query.h"
#include "view/aim.h"
#include "view/watch.h"

#define SECOND POGO_TICKS_PER_SECOND

// 2 m wide and 2.75 m high.
#define CORRIDOR                                                              \
    WORLD(FLOOR BOX(-640, 32, 0, 640, 64, 88) BOX(-640, -64, 0, 640, -32, 88) \
              BOX(-640, -64, 88, 640, 64, 120))                               \
    START

static void assert_near_plane_is_clear(const camera_rig *rig, double aspect) {
    assert_true(
        near_plane_is_clear(rig->sim, camera_view_at(&rig->camera, rig->sim, 0.5, aspect), aspect));
}

static void assert_rider_is_seen(const camera_rig *rig) {
    camera_view view = rig_view(rig);
    v3 chest = v3_add(rig_rider(rig)->position, V3(0, 0, 1.05));
    assert_false(view.inside_rider);
    assert_true(in_picture(view, chest));
    assert_false(sim_cast(rig->sim, view.eye, chest, 0, false).hit);
}

// The degrees that the camera turns by itself in the next ticks. The charge is let go and begun
// again before it is full, so that it is never spent.
static double turn_while_charging(camera_rig *rig, int ticks, double right, double forward) {
    double before = rig->camera.now.yaw;
    for (int i = 0; i < ticks; i++) {
        rig_step(rig, 1, i % 90 == 89 ? 0 : POGO_CHARGE, right, forward);
    }
    return rig->camera.now.yaw - before;
}

TEST(it_starts_behind_and_above_the_rider_facing_the_spawns_angle) {
    camera_rig rig;
    rig_open(&rig, WORLD(FLOOR) ENTITY("info_player_start", KEY("angle", "90")));
    camera_view view = rig_view(&rig);
    assert_near(view.yaw, 90, 1e-9);
    assert_near(view.eye.x, 0, 1e-9);
    assert_true(view.eye.y < -3 && view.eye.z > 2);
    assert_rider_is_seen(&rig);
    rig_close(&rig);
}

TEST(hopping_in_place_for_ten_seconds_moves_it_under_two_centimetres) {
    for (int first_person = 0; first_person < 2; first_person++) {
        camera_rig rig;
        rig_open(&rig, OPEN_FIELD);
        rig.camera.options.first_person = first_person;
        camera_view first = rig_view(&rig);
        double apex = 0;
        for (int tick = 0; tick < 10 * SECOND; tick++) {
            rig_step(&rig, 1, 0, 0, 0);
            apex = greater(apex, rig_rider(&rig)->position.z);
            assert_near(rig_view(&rig).eye.z, first.eye.z, 0.01);
            assert_near(rig_view(&rig).pitch, first.pitch, 0.05);
        }
        assert_near(apex, 0.8, 0.05);
        rig_close(&rig);
    }
}

TEST(it_turns_toward_the_travel_only_while_charge_is_held) {
    camera_rig rig;
    rig_open(&rig, OPEN_FIELD);
    rig_step(&rig, 2 * SECOND, 0, 1, 0);
    assert_near(rig.camera.now.yaw, 0, 0);
    assert_true(turn_while_charging(&rig, 80, 1, 0) < -10);
    rig_step(&rig, 3 * SECOND, 0, -1, 0);
    assert_true(turn_while_charging(&rig, 80, -1, 0) > 10);
    rig_close(&rig);
}

TEST(on_release_the_turn_eases_off_and_the_view_is_the_players_again) {
    camera_rig rig;
    rig_open(&rig, OPEN_FIELD);
    rig_step(&rig, SECOND, 0, 1, 0);
    turn_while_charging(&rig, 80, 1, 0);
    double last_step = CAMERA_TURN_RATE * TICK_SECONDS;
    for (int tick = 0; tick < SECOND / 2; tick++) {
        double before = rig.camera.now.yaw;
        rig_step(&rig, 1, 0, 1, 0);
        double step = before - rig.camera.now.yaw;
        assert_between(step, greater(last_step - 0.02, 0), last_step + 0.005);
        last_step = step;
    }
    assert_near(last_step, 0, 0);
    rig_close(&rig);
}

TEST(holding_sideways_gives_a_wide_steady_curve) {
    camera_rig rig;
    rig_open(&rig, OPEN_FIELD);
    turn_while_charging(&rig, 180, 1, 0);
    for (int i = 0; i < 8; i++) {
        v3 from = rig_rider(&rig)->position;
        double turned = -turn_while_charging(&rig, 90, 1, 0);
        assert_between(turned, 0.6 * CAMERA_TURN_RATE * 0.75, CAMERA_TURN_RATE * 0.75 + 1e-9);
        double chord = v3_length(v3_horizontal(v3_sub(rig_rider(&rig)->position, from)));
        assert_true(chord / (turned * RADIANS_PER_DEGREE) > 6); // the curve's radius, in metres
    }
    rig_close(&rig);
}

TEST(moving_toward_the_camera_or_straight_ahead_turns_nothing) {
    static const double sticks[][2] = {{0, -1}, {0.7, -0.7}, {0, 1}, {0, 0}};
    for (size_t i = 0; i < sizeof sticks / sizeof *sticks; i++) {
        camera_rig rig;
        rig_open(&rig, OPEN_FIELD);
        assert_near(turn_while_charging(&rig, 4 * SECOND, sticks[i][0], sticks[i][1]), 0, 1e-6);
        rig_close(&rig);
    }
}

TEST(look_input_always_overrides_the_turn) {
    camera_rig rig;
    rig_open(&rig, OPEN_FIELD);
    turn_while_charging(&rig, 180, 1, 0);
    double before = rig.camera.now.yaw;
    for (int i = 0; i < 8; i++) {
        camera_look(&rig.camera, 0.5, 0);
        rig_step(&rig, 10, POGO_CHARGE, 1, 0);
    }
    assert_near(rig.camera.now.yaw, before + 4, 1e-9);
    rig_close(&rig);
}

TEST(the_turn_can_be_switched_off_and_is_off_in_first_person) {
    camera_rig rig;
    rig_open(&rig, OPEN_FIELD);
    rig.camera.options.auto_turn = false;
    assert_near(turn_while_charging(&rig, 3 * SECOND, 1, 0), 0, 0);
    rig.camera.options = (camera_options){.first_person = true, .auto_turn = true};
    assert_near(turn_while_charging(&rig, 3 * SECOND, 1, 0), 0, 0);
    rig_close(&rig);
}

TEST(the_rider_and_its_landing_spot_stay_in_view_through_a_power_bounce) {
    static const char *const maps[] = {
        OPEN_FIELD,
        WORLD(BOX(-64, -64, -32, 64, 64, 0) BOX(-4096, -4096, -288, 4096, 4096, -256)) START};
    for (int i = 0; i < 4; i++) {
        camera_rig rig;
        double forward = i % 2;
        rig_open(&rig, maps[i / 2]);
        rig_power_launch(&rig, forward);
        landing_forecast landing = sim_forecast_landing(rig.sim, 600);
        assert_true(landing.lands && landing.ticks > SECOND);
        for (int tick = 1; tick < landing.ticks; tick++) {
            rig_step(&rig, 1, 0, 0, forward);
            assert_rider_is_seen(&rig);
            assert_true(in_picture(rig_view(&rig), landing.position));
        }
        rig_close(&rig);
    }
}

TEST(orbiting_in_a_narrow_low_corridor_keeps_the_rider_seen_and_the_near_plane_clear) {
    camera_rig rig;
    rig_open(&rig, CORRIDOR);
    for (int tick = 0; tick < 12 * SECOND; tick++) {
        rig.camera.options.field_of_view = tick < 6 * SECOND ? 70 : 110;
        camera_look(&rig.camera, 1.3, 0.6 * sin(tick / 90.0));
        assert_near_plane_is_clear(&rig, 32.0 / 9);
        rig_step(&rig, 1, 0, 0, 0);
        assert_near_plane_is_clear(&rig, 16.0 / 9);
        // A player who looks further up than this would rather see that.
        if (rig.camera.now.pitch < 20) {
            assert_rider_is_seen(&rig);
        }
    }
    rig_close(&rig);
}

TEST(it_never_enters_a_wall_that_the_rider_is_pressed_against) {
    for (int first_person = 0; first_person < 2; first_person++) {
        camera_rig rig;
        rig_open(&rig, CORRIDOR);
        rig.camera.options.first_person = first_person;
        for (int tick = 0; tick < 8 * SECOND; tick++) {
            camera_look(&rig.camera, 0.7, 0);
            rig_step(&rig, 1, tick % 137 < 100 ? POGO_CHARGE : 0, 0.3, -1);
            assert_near_plane_is_clear(&rig, 16.0 / 9);
        }
        rig_close(&rig);
    }
}

TEST(under_a_roof_it_ducks_instead_of_closing_in) {
    camera_rig rig;
    rig_open(&rig, CORRIDOR);
    rig_step(&rig, SECOND, 0, 0, 0);
    assert_true(rig_view(&rig).eye.x < -4);
    rig_close(&rig);
}

TEST(a_held_prop_is_not_hidden_behind_the_rider) {
    camera_rig rig;
    rig_open(&rig, OPEN_FIELD ENTITY("prop", KEY("origin", "48 0 5") KEY("size", "10 10 10")));
    rig_step(&rig, 1, POGO_GRAB, 0, 0);
    rig_step(&rig, 2 * SECOND, POGO_PLANT, 0, 0);
    v3 eye = v3_horizontal(rig_view(&rig).eye);
    v3 sight = v3_sub(v3_horizontal(sim_state_of(rig.sim)->props[0].body.position), eye);
    // Seen from above, the line to the prop passes outside the rider's capsule.
    assert_true(v3_length(v3_reject(eye, v3_unit_or(sight, V3_UP))) > 0.45);
    assert_rider_is_seen(&rig);
    rig_close(&rig);
}

TEST(a_planted_riders_first_person_eye_is_the_grabbers) {
    camera_rig rig;
    rig_open(&rig, OPEN_FIELD);
    rig.camera.options.first_person = true;
    rig_step(&rig, 2 * SECOND, POGO_PLANT, 0, 0);
    assert_v3_near(rig_view(&rig).eye, V3(0, 0, 1.4), 0.02);
    rig_close(&rig);
}

TEST(a_respawn_cuts_to_the_rider_and_faces_the_way_that_it_gives) {
    camera_rig rig;
    rig_open(&rig, OPEN_FIELD);
    camera_view first = rig_view(&rig);
    camera_look(&rig.camera, 130, -20);
    rig_step(&rig, 3 * SECOND, 0, 0, 1);
    rig_step(&rig, 1, POGO_RESPAWN, 0, 0);
    camera_view view = camera_view_at(&rig.camera, rig.sim, 0, 1);
    assert_near(view.yaw, 0, 1e-9);
    assert_v3_near(view.eye, first.eye, 0.1);
    rig_close(&rig);
}

TEST(for_a_replay_it_follows_the_recorded_yaw_and_pitch_the_short_way_round) {
    camera_rig rig;
    rig_open(&rig, OPEN_FIELD);
    for (int tick = 0; tick < 2 * SECOND; tick++) {
        assert_true(pogo_sim_step(rig.sim, pogo_input_make(0, 0, 0, 300, -25), NULL));
        camera_tick_recorded(&rig.camera, rig.sim);
        assert_between(rig.camera.now.yaw, -60, 0);
    }
    assert_near(rig.camera.now.yaw, -60, 0.01);
    assert_near(rig.camera.now.pitch, -25, 0.01);
    rig_close(&rig);
}

TEST(it_reaches_the_simulation_only_through_the_inputs_angles) {
    camera_rig rig;
    rig_open(&rig, CORRIDOR);
    pogo_sim *bare = pogo_sim_create(rig.level, NULL, NULL);
    for (int tick = 0; tick < 5 * SECOND; tick++) {
        rig_step(&rig, 1, tick % 130 < 100 ? POGO_CHARGE : 0, 0.5, 0.8);
        rig_view(&rig);
        aim_find(&rig.camera, rig.sim);
        assert_true(pogo_sim_step(bare, sim_state_of(rig.sim)->input, NULL));
        assert_true(pogo_sim_hash(bare) == pogo_sim_hash(rig.sim));
    }
    pogo_sim_free(bare);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_starts_behind_and_above_the_rider_facing_the_spawns_angle),
        cmocka_unit_test(hopping_in_place_for_ten_seconds_moves_it_under_two_centimetres),
        cmocka_unit_test(it_turns_toward_the_travel_only_while_charge_is_held),
        cmocka_unit_test(on_release_the_turn_eases_off_and_the_view_is_the_players_again),
        cmocka_unit_test(holding_sideways_gives_a_wide_steady_curve),
        cmocka_unit_test(moving_toward_the_camera_or_straight_ahead_turns_nothing),
        cmocka_unit_test(look_input_always_overrides_the_turn),
        cmocka_unit_test(the_turn_can_be_switched_off_and_is_off_in_first_person),
        cmocka_unit_test(the_rider_and_its_landing_spot_stay_in_view_through_a_power_bounce),
        cmocka_unit_test(
            orbiting_in_a_narrow_low_corridor_keeps_the_rider_seen_and_the_near_plane_clear),
        cmocka_unit_test(it_never_enters_a_wall_that_the_rider_is_pressed_against),
        cmocka_unit_test(under_a_roof_it_ducks_instead_of_closing_in),
        cmocka_unit_test(a_held_prop_is_not_hidden_behind_the_rider),
        cmocka_unit_test(a_planted_riders_first_person_eye_is_the_grabbers),
        cmocka_unit_test(a_respawn_cuts_to_the_rider_and_faces_the_way_that_it_gives),
        cmocka_unit_test(for_a_replay_it_follows_the_recorded_yaw_and_pitch_the_short_way_round),
        cmocka_unit_test(it_reaches_the_simulation_only_through_the_inputs_angles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

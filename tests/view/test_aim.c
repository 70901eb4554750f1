#include "core/angle.h"
#include "core/array.h"
#include "core/text.h"
#include "view/aim.h"
#include "view/rig.h"

#define KEY_AT(origin) \
    ENTITY("prop", KEY("origin", origin) KEY("size", "10 10 10") KEY("tag", "gold"))

static int held(const camera_rig *rig) {
    return sim_state_of(rig->sim)->grabber.held;
}

// Presses grab after `wait` ticks of hopping, with the view as it starts.
static bool grabs(const char *map, int wait) {
    camera_rig rig;
    rig_open(&rig, map);
    rig_step(&rig, wait, 0, 0, 0);
    int promised = aim_find(&rig.camera, rig.sim).prop;
    rig_step(&rig, 1, POGO_GRAB, 0, 0);
    int taken = held(&rig);
    assert_int_equal(taken, promised);
    assert_near(rig.camera.now.yaw, 0, 0);
    assert_near(rig.camera.now.pitch, 0, 0);
    rig_close(&rig);
    return taken == 0;
}

TEST(a_key_on_the_floor_ahead_is_grabbed_at_any_point_of_a_hop_with_no_looking) {
    static const int places[][2] = {{20, 0}, {40, 0}, {72, 0}, {40, 40}, {40, -40}, {4, 24}};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        char map[2048];
        text_format(map, sizeof map, OPEN_FIELD KEY_AT("%d %d 5"), places[i][0], places[i][1]);
        for (int wait = 20; wait < 90; wait += 9) {
            assert_true(grabs(map, wait));
        }
    }
}

TEST(a_key_on_a_low_pedestal_is_grabbed_the_same_way) {
    for (int wait = 20; wait < 90; wait += 9) {
        assert_true(grabs(WORLD(FLOOR BOX(40, -16, 0, 72, 16, 24)) START KEY_AT("56 0 29"), wait));
    }
}

TEST(the_aim_reaches_no_further_than_the_grabber_nor_behind_nor_through_a_wall) {
    assert_false(grabs(OPEN_FIELD KEY_AT("130 0 5"), 30));
    assert_false(grabs(OPEN_FIELD KEY_AT("-48 0 5"), 30));
    assert_false(grabs(WORLD(FLOOR BOX(24, -200, 0, 32, 200, 200)) START KEY_AT("56 0 5"), 30));
}

TEST(of_two_keys_it_takes_the_one_that_the_player_faces) {
    for (int side = 0; side < 2; side++) {
        camera_rig rig;
        rig_open(&rig, OPEN_FIELD KEY_AT("48 24 5") KEY_AT("48 -24 5"));
        camera_look(&rig.camera, side ? -20 : 20, 0);
        rig_step(&rig, 1, POGO_GRAB, 0, 0);
        assert_int_equal(held(&rig), side);
        rig_close(&rig);
    }
}

TEST(in_first_person_the_crosshair_must_be_near_the_key) {
    camera_rig rig;
    rig_open(&rig, OPEN_FIELD KEY_AT("48 0 5"));
    rig.camera.options.first_person = true;
    rig_step(&rig, 30, 0, 0, 0);
    assert_int_equal(aim_find(&rig.camera, rig.sim).prop, LEVEL_NONE);
    camera_look(&rig.camera, 0, -35);
    assert_int_equal(aim_find(&rig.camera, rig.sim).prop, 0);
    rig_close(&rig);
}

TEST(the_time_to_drop_is_when_the_key_is_over_its_own_place) {
    camera_rig rig;
    rig_open(&rig, OPEN_FIELD KEY_AT("48 0 5")
                       ENTITY("trigger_key", KEY("tag", "gold") BOX(-24, 24, 0, 24, 72, 16))
                           ENTITY("trigger_key", KEY("tag", "iron") BOX(-24, -72, 0, 24, -24, 16)));
    rig_step(&rig, 1, POGO_GRAB, 0, 0);
    for (int quarter = 0; quarter < 4; quarter++) {
        rig_step(&rig, 60, 0, 0, 0);
        assert_int_equal(aim_over_place(rig.sim), quarter == 1);
        camera_look(&rig.camera, 90, 0);
    }
    rig_close(&rig);
}

TEST(the_aimed_tick_steers_the_same_way_as_its_neighbours) {
    camera_rig rig;
    rig_open(&rig, OPEN_FIELD KEY_AT("40 40 5"));
    pogo_input input = aim_input(&rig.camera, rig.sim, POGO_GRAB, 0, 1);
    // The aim is 45 degrees to the left, so straight on is 45 degrees to its right.
    assert_int_equal(input.yaw, 4500);
    assert_int_equal(input.right, 71);
    assert_int_equal(input.forward, 71);
    rig_close(&rig);
}

#define THRICE(value) value, value, value

// Holds the key, with a catching volume half a metre across round this point, in map units.
static void open_range(camera_rig *rig, int x, int y, int z, const char *tag, const char *more) {
    char map[8192];
    // clang-format off
    text_format(map, sizeof map, OPEN_FIELD KEY_AT("48 0 5")
                ENTITY("trigger_key", KEY("tag", "%s") KEY("catch", "1") BOX(%d, %d, %d, %d, %d, %d)) "%s",
                tag, THRICE(x - 8), THRICE(x + 8), THRICE(y - 8), THRICE(y + 8), THRICE(z - 8),
                THRICE(z + 8), more);
    // clang-format on
    rig_open(rig, map);
    rig_step(rig, 1, POGO_GRAB, 0, 0);
    rig_step(rig, 60, 0, 0, 0);
    assert_int_equal(held(rig), 0);
}

// Throws, and returns whether the pedestal has the key before that has touched the floor.
static bool is_caught(camera_rig *rig, double right, double forward) {
    const sim_state *state = sim_state_of(rig->sim);
    rig_step(rig, 1, POGO_THROW, right, forward);
    for (int i = 0; i < 600 && !state->triggers[0].on && (state->props[0].tags & TAG_THROWN); i++) {
        rig_step(rig, 1, 0, 0, 0);
    }
    return state->triggers[0].on;
}

TEST(a_throw_leaves_25_degrees_above_the_look_or_along_it_in_first_person) {
    for (int first_person = 0; first_person < 2; first_person++) {
        camera_rig rig;
        open_range(&rig, -320, 0, 48, "gold", "");
        rig.camera.options.first_person = first_person;
        camera_look(&rig.camera, 30, 10);
        rig_step(&rig, 60, 0, 0, 0);
        rig_step(&rig, 1, POGO_THROW, 0, 0);
        v3 velocity = sim_state_of(rig.sim)->props[0].body.velocity;
        velocity.z += 20 * TICK_SECONDS;
        assert_v3_near(velocity, v3_scale(direction_from_angles(30, first_person ? 10 : 35), 16),
                       0.01);
        assert_near(rig.camera.now.pitch, 10, 0);
        rig_close(&rig);
    }
}

TEST(a_pedestal_that_the_player_faces_is_hit_at_any_point_of_a_hop_and_on_the_move) {
    static const int places[][3] = {{192, 0, 48}, {320, 48, 48}, {384, -48, 32}, {224, 20, 144}};
    static const double sticks[][2] = {{0, 0}, {0, 1}, {1, 0}, {-0.7, 0.7}};
    for (int i = 0; i < COUNT_OF(places) * COUNT_OF(sticks); i++) {
        const int *place = places[i / COUNT_OF(sticks)];
        const double *stick = sticks[i % COUNT_OF(sticks)];
        for (int wait = 0; wait < 70; wait += 10) {
            camera_rig rig;
            open_range(&rig, place[0], place[1], place[2], "gold", "");
            rig_step(&rig, wait, 0, 0, 0);
            rig_step(&rig, 20, 0, stick[0], stick[1]);
            assert_int_equal(aim_throw(&rig.camera, rig.sim).trigger, 0);
            assert_true(is_caught(&rig, stick[0], stick[1]));
            rig_close(&rig);
        }
    }
}

TEST(the_help_lobs_over_a_wall_and_allows_for_wind) {
    static const char *const hazards[] = {
        ENTITY("func_group", BOX(150, -200, 0, 166, 200, 128)),
        ENTITY("trigger_wind", KEY("push", "0 256 0") BOX(96, -400, 0, 400, 400, 400)),
    };
    for (int i = 0; i < COUNT_OF(hazards); i++) {
        camera_rig rig;
        open_range(&rig, 320, 0, 32, "gold", hazards[i]);
        throw_aim aim = aim_throw(&rig.camera, rig.sim);
        assert_true(i == 0 ? aim.pitch > 45 : aim.yaw < -2);
        assert_true(is_caught(&rig, 0, 0));
        rig_close(&rig);
    }
}

TEST(the_help_leads_a_moving_pedestal_and_allows_for_a_heavy_idol) {
    // clang-format off
    static const char *const maps[] = {
        OPEN_FIELD KEY_AT("48 0 5")
        ENTITY("func_mover", KEY("targetname", "cart") KEY("offset", "0 1280 0") KEY("time", "10")
               KEY("loop", "1") BOX(304, -96, 0, 336, -64, 32))
        ENTITY("trigger_key", KEY("catch", "1") KEY("parent", "cart") BOX(312, -88, 32, 328, -72, 48)),

        OPEN_FIELD ENTITY("prop", KEY("origin", "48 0 5") KEY("size", "10 10 10") KEY("power", "heavy"))
        ENTITY("trigger_key", KEY("catch", "1") BOX(152, 16, 16, 168, 32, 32)),
    };
    // clang-format on
    for (int i = 0; i < COUNT_OF(maps); i++) {
        camera_rig rig;
        rig_open(&rig, maps[i]);
        rig_step(&rig, 60, POGO_GRAB, 0, 0);
        assert_true(aim_throw(&rig.camera, rig.sim).yaw > 8);
        assert_true(is_caught(&rig, 0, 0));
        rig_close(&rig);
    }
}

TEST(there_is_no_help_toward_what_is_aside_too_far_walled_off_or_for_another_key) {
    static const struct {
        int x, y;
        const char *tag, *more;
    } cases[] = {
        {256, 128, "gold", ""},
        {640, 0, "gold", ""}, // 16 m/s carries 12.8 m
        {256, 0, "iron", ""},
        {256, 0, "gold", ENTITY("func_group", BOX(150, -200, 0, 166, 200, 400))},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        camera_rig rig;
        open_range(&rig, cases[i].x, cases[i].y, 48, cases[i].tag, cases[i].more);
        throw_aim aim = aim_throw(&rig.camera, rig.sim);
        assert_int_equal(aim.trigger, LEVEL_NONE);
        assert_near(aim.yaw, 0, 0);
        assert_near(aim.pitch, 25, 0);
        rig_close(&rig);
    }
}

TEST(a_helped_throw_steers_the_rider_as_no_throw_would) {
    v3 velocities[2];
    for (int throws = 0; throws < 2; throws++) {
        camera_rig rig;
        open_range(&rig, 320, 48, 48, "gold", "");
        rig_step(&rig, 20, 0, 1, 0);
        assert_true(aim_throw(&rig.camera, rig.sim).yaw > 10);
        rig_step(&rig, 1, throws ? POGO_THROW : 0, 1, 0);
        velocities[throws] = rig_rider(&rig)->velocity;
        rig_close(&rig);
    }
    assert_v3_near(velocities[1], velocities[0], 0.003);
}

TEST(edition_1_is_given_neither_stomp_nor_throw) {
    camera_rig rig;
    rig_open(&rig, OPEN_FIELD);
    pogo_sim *old = sim_create_under(rig.level, 1, MODE_CUSTOM, sim_tuning_of(rig.sim), NULL);
    require(old, "no simulation");
    int buttons = POGO_STOMP | POGO_THROW | POGO_CHARGE;
    assert_int_equal(aim_input(&rig.camera, old, buttons, 0, 0).buttons, POGO_CHARGE);
    assert_int_equal(aim_input(&rig.camera, rig.sim, buttons, 0, 0).buttons, buttons);
    pogo_sim_free(old);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_on_the_floor_ahead_is_grabbed_at_any_point_of_a_hop_with_no_looking),
        cmocka_unit_test(a_key_on_a_low_pedestal_is_grabbed_the_same_way),
        cmocka_unit_test(the_aim_reaches_no_further_than_the_grabber_nor_behind_nor_through_a_wall),
        cmocka_unit_test(of_two_keys_it_takes_the_one_that_the_player_faces),
        cmocka_unit_test(in_first_person_the_crosshair_must_be_near_the_key),
        cmocka_unit_test(the_time_to_drop_is_when_the_key_is_over_its_own_place),
        cmocka_unit_test(the_aimed_tick_steers_the_same_way_as_its_neighbours),
        cmocka_unit_test(a_throw_leaves_25_degrees_above_the_look_or_along_it_in_first_person),
        cmocka_unit_test(
            a_pedestal_that_the_player_faces_is_hit_at_any_point_of_a_hop_and_on_the_move),
        cmocka_unit_test(the_help_lobs_over_a_wall_and_allows_for_wind),
        cmocka_unit_test(
            there_is_no_help_toward_what_is_aside_too_far_walled_off_or_for_another_key),
        cmocka_unit_test(a_helped_throw_steers_the_rider_as_no_throw_would),
        cmocka_unit_test(edition_1_is_given_neither_stomp_nor_throw),
        cmocka_unit_test(the_help_leads_a_moving_pedestal_and_allows_for_a_heavy_idol),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

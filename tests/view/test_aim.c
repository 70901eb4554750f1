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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_on_the_floor_ahead_is_grabbed_at_any_point_of_a_hop_with_no_looking),
        cmocka_unit_test(a_key_on_a_low_pedestal_is_grabbed_the_same_way),
        cmocka_unit_test(the_aim_reaches_no_further_than_the_grabber_nor_behind_nor_through_a_wall),
        cmocka_unit_test(of_two_keys_it_takes_the_one_that_the_player_faces),
        cmocka_unit_test(in_first_person_the_crosshair_must_be_near_the_key),
        cmocka_unit_test(the_time_to_drop_is_when_the_key_is_over_its_own_place),
        cmocka_unit_test(the_aimed_tick_steers_the_same_way_as_its_neighbours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The camera with the stomp and with machines.
#include "view/watch.h"

#define SECOND POGO_TICKS_PER_SECOND

static void open_in_mode(camera_rig *rig, const char *map, int mode) {
    os_path folder = scratch_folder();
    rig_load(rig, scratch_file(&folder, "place.map", map).text, (sim_mode)mode);
    rig->camera.options.auto_turn = false;
}

static void drop_from(camera_rig *rig, double height) {
    sim_place_rider(rig->sim, V3(0, 0, height), V3_ZERO);
    camera_cut(&rig->camera, rig->sim);
}

// Returns whether all of the rider, from its tip to the top of its head, is in the picture.
static bool watched_step(camera_watch *watch, camera_rig *rig, int buttons, double forward) {
    rig_step(rig, 1, buttons, 0, forward);
    watch_tick(watch, rig, false);
    v3 tip = rig_rider(rig)->position;
    return in_picture(rig_view(rig), tip) && in_picture(rig_view(rig), v3_add(tip, V3(0, 0, 1.7)));
}

static void assert_smooth_and_in_sight(const camera_watch *watch) {
    assert_int_equal(watch->unframed, 0);
    assert_int_equal(watch->in_solid, 0);
    assert_int_equal(watch->jumps, 0);
    assert_between(watch->pitch_rate, 0, 100.001);
}

TEST(it_keeps_up_with_a_stomp_and_a_twenty_metre_rebound) {
    static const double fields_of_view[] = {50, 70, 110};
    for (int i = 0; i < 6 * MODE_COUNT; i++) {
        camera_rig rig;
        camera_watch watch = {0};
        open_in_mode(&rig, OPEN_FIELD, i / 6);
        rig.camera.options.field_of_view = fields_of_view[i % 3];
        double forward = i % 6 < 3 ? 0 : 1, highest = 0;
        drop_from(&rig, 23);
        for (int tick = 0; tick < 7 * SECOND; tick++) {
            const rider_state *rider = rig_rider(&rig);
            bool down = highest > 0 || (rider->diving && rider->position.z < 1);
            int buttons = tick == 30 || tick == 3 * SECOND ? POGO_STOMP : 0;
            bool whole = watched_step(&watch, &rig, buttons | (down ? 0 : POGO_CHARGE), forward);
            assert_true(whole || rig.camera.options.field_of_view < 70);
            highest = down ? greater(highest, rider->position.z) : 0;
        }
        assert_near(highest, 0.9 * 23, 0.5);
        assert_smooth_and_in_sight(&watch);
        rig_close(&rig);
    }
}

TEST(a_stomp_shakes_the_eye_briefly_unless_motion_is_reduced) {
    camera_rig rigs[2];
    for (int calm = 0; calm < 2; calm++) {
        rig_open(&rigs[calm], OPEN_FIELD);
        rigs[calm].camera.options.reduced_motion = calm;
        drop_from(&rigs[calm], 11);
    }
    // It dives 11 m at 22 m/s, so it lands after half a second.
    double most = 0;
    for (int tick = 0; tick < 2 * SECOND; tick++) {
        rig_step(&rigs[0], 1, POGO_STOMP, 0, 0);
        rig_step(&rigs[1], 1, POGO_STOMP, 0, 0);
        camera_view shaken = rig_view(&rigs[0]), still = rig_view(&rigs[1]);
        bool may_shake = tick >= SECOND / 2 - 1 && tick < SECOND * 5 / 6;
        assert_v3_near(shaken.eye, still.eye, may_shake ? 0.2 : 1e-9);
        assert_near(shaken.pitch, still.pitch, 1e-9);
        assert_near(shaken.yaw, still.yaw, 0);
        assert_near(rigs[1].camera.now.jolt, 0, 0);
        most = greater(most, v3_distance(shaken.eye, still.eye));
    }
    assert_true(most > 0.1);
    rig_close(&rigs[0]);
    rig_close(&rigs[1]);
}

TEST(a_phantom_or_a_broken_floor_is_not_there_for_it) {
    static const char *const maps[] = {
        OPEN_FIELD,
        OPEN_FIELD ENTITY("func_phantom", BOX(-128, -512, 0, -96, 512, 900))
            ENTITY("func_breakable", BOX(-512, -512, 120, 512, 512, 128)),
    };
    camera_view views[2];
    for (int i = 0; i < 2; i++) {
        camera_rig rig;
        rig_open(&rig, maps[i]);
        drop_from(&rig, 6);
        rig_step(&rig, 4 * SECOND, POGO_STOMP | POGO_PLANT, 0, 0);
        camera_look(&rig.camera, 0, -30);
        rig_step(&rig, 4 * SECOND, POGO_PLANT, 0, 0);
        views[i] = rig_view(&rig);
        rig_close(&rig);
    }
    assert_true(views[0].eye.x < -3.5 && views[0].eye.z > 4.5);
    assert_v3_near(views[1].eye, views[0].eye, 0.001);
}

#define SPINNER(spin, axis, ...) \
    ENTITY("func_mover", KEY("spin", spin) KEY("axis", axis) __VA_ARGS__)
#define PENDULUM(pivot, ...)                                                     \
    ENTITY("func_body", KEY("targetname", "bob") KEY("mass", "400") __VA_ARGS__) \
    ENTITY("info_joint", KEY("body", "bob") KEY("origin", pivot) KEY("axis", "1 0 0"))

// Hops on the spot for 20 s, and returns the metres that the eye goes in the last 15.
static double eye_travel(const char *map, camera_watch *watch) {
    camera_rig rig;
    rig_open(&rig, map);
    rig_step(&rig, 2, 0, 0, 0);
    camera_cut(&rig.camera, rig.sim);
    double travel = 0;
    for (int tick = 0; tick < 20 * SECOND; tick++) {
        v3 eye = rig_view(&rig).eye;
        watched_step(watch, &rig, 0, 0);
        travel += tick < 5 * SECOND ? 0 : v3_distance(eye, rig_view(&rig).eye);
    }
    assert_smooth_and_in_sight(watch);
    rig_close(&rig);
    return travel;
}

TEST(sails_and_a_pendulum_that_pass_in_between_do_not_move_it) {
    static const char *const maps[] = {
        OPEN_FIELD SPINNER("60", "1 0 0",
                           BOX(-100, -48, 8, -92, 48, 392) BOX(-100, -192, 152, -92, 192, 248)),
        OPEN_FIELD PENDULUM("-88 0 280", BOX(-120, 130, 110, -56, 194, 174)),
    };
    for (size_t i = 0; i < sizeof maps / sizeof *maps; i++) {
        camera_watch watch = {0};
        assert_between(eye_travel(maps[i], &watch), 0, 0.01);
        assert_true(watch.behind_solid > SECOND);
    }
}

TEST(it_gives_way_once_to_a_blade_or_a_pendulum_that_sweeps_through_its_place) {
    static const char *const maps[] = {
        OPEN_FIELD SPINNER("90", "1 0 0", BOX(-174, -24, 8, -166, 24, 392)),
        OPEN_FIELD SPINNER("90", "0 0 1", BOX(-272, -8, 64, -112, 8, 160)),
        OPEN_FIELD PENDULUM("-168 0 320", BOX(-200, 130, 150, -136, 194, 214)),
    };
    for (size_t i = 0; i < sizeof maps / sizeof *maps; i++) {
        camera_watch watch = {0};
        assert_between(eye_travel(maps[i], &watch), 0, 0.5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_keeps_up_with_a_stomp_and_a_twenty_metre_rebound),
        cmocka_unit_test(a_stomp_shakes_the_eye_briefly_unless_motion_is_reduced),
        cmocka_unit_test(a_phantom_or_a_broken_floor_is_not_there_for_it),
        cmocka_unit_test(sails_and_a_pendulum_that_pass_in_between_do_not_move_it),
        cmocka_unit_test(it_gives_way_once_to_a_blade_or_a_pendulum_that_sweeps_through_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

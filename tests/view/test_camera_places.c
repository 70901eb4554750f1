// Places that are hard on a camera, one at a time.
#include "core/angle.h"
#include "sim/query.h"
#include "view/meter.h"
#include "view/scene/guides.h"
#include "view/watch.h"

#define SECOND POGO_TICKS_PER_SECOND
#define WALL_BEHIND BOX(-288, -2048, 0, -256, 2048, 512)

static void watch_play(camera_watch *watch, camera_rig *rig, int ticks, double right,
                       double forward) {
    for (int tick = 0; tick < ticks; tick++) {
        rig_step(rig, 1, 0, right, forward);
        watch_tick(watch, rig, false);
    }
}

static void assert_smooth_and_in_sight(const camera_watch *watch) {
    assert_int_equal(watch->undrawn, 0);
    assert_int_equal(watch->unframed, 0);
    assert_int_equal(watch->in_solid, 0);
    assert_int_equal(watch->jumps, 0);
    assert_between(watch->pitch_rate, 0, 100.001);
}

static void assert_steady(const camera_watch *watch) {
    assert_smooth_and_in_sight(watch);
    assert_true(watch->still_hops >= 2);
    assert_between(watch->still_swing, 0, 0.5);
    assert_between(watch->still_sway, 0, 0.05);
}

TEST(backed_against_a_wall_it_holds_still_above_the_rider) {
    static const char *const maps[] = {TEST_SOURCE_DIR "/tests/cases/camera_nods_at_wall.map",
                                       TEST_SOURCE_DIR
                                       "/assets/levels/released/1/sun_and_moon.map"};
    for (int i = 0; i < 2 * MODE_COUNT; i++) {
        camera_rig rig;
        camera_watch watch = {0};
        rig_load(&rig, maps[i % 2], (sim_mode)(i / 2));
        watch_play(&watch, &rig, 3 * SECOND, 0, -1);
        watch_play(&watch, &rig, 5 * SECOND, 0, 0);
        assert_steady(&watch);
        assert_true(rig_view(&rig).eye.z > rig_rider(&rig)->position.z + 3);
        rig_close(&rig);
    }
}

TEST(it_holds_still_in_a_corner_a_shaft_and_a_low_dead_end) {
    static const char *const maps[] = {
        WORLD(FLOOR WALL_BEHIND BOX(-288, -64, 0, 512, -32, 512)) START,
        WORLD(FLOOR BOX(-64, -64, 0, -32, 64, 640) BOX(32, -64, 0, 64, 64, 640)
                  BOX(-32, -64, 0, 32, -32, 640) BOX(-32, 32, 0, 32, 64, 640)) START,
        WORLD(FLOOR WALL_BEHIND BOX(-288, -64, 0, 512, -32, 512) BOX(-288, -64, 88, 512, 512, 120))
            START,
    };
    for (size_t i = 0; i < sizeof maps / sizeof *maps; i++) {
        camera_rig rig;
        camera_watch watch = {0};
        rig_open(&rig, maps[i]);
        watch_play(&watch, &rig, 9 * SECOND, 0.3, -1);
        assert_steady(&watch);
        rig_close(&rig);
    }
}

TEST(it_follows_through_a_low_doorway_with_no_jump) {
    camera_rig rig;
    camera_watch watch = {0};
    rig_open(&rig, WORLD(FLOOR BOX(256, -512, 0, 288, -40, 320) BOX(256, 40, 0, 288, 512, 320)
                             BOX(256, -40, 96, 288, 40, 320)) START);
    watch_play(&watch, &rig, 5 * SECOND, 0, 1);
    assert_true(rig_view(&rig).eye.x > 10);
    assert_smooth_and_in_sight(&watch);
    rig_close(&rig);
}

TEST(a_post_that_passes_between_it_and_the_rider_does_not_move_it) {
    camera_rig rig;
    camera_watch watch = {0};
    rig_open(&rig, WORLD(FLOOR BOX(-72, -200, 0, -56, -184, 320)) START);
    camera_view first = rig_view(&rig);
    for (int tick = 0; tick < 3 * SECOND; tick++) {
        watch_play(&watch, &rig, 1, 1, 0);
        assert_near(rig_view(&rig).eye.x, first.eye.x, 0.01);
        assert_near(rig_view(&rig).pitch, first.pitch, 0.01);
    }
    assert_true(watch.behind_solid > 0);
    rig_close(&rig);
}

TEST(turning_it_into_a_wall_slides_it_along_with_no_jump) {
    for (int slow = 0; slow < 2; slow++) {
        camera_rig rig;
        camera_watch watch = {0};
        rig_open(&rig, WORLD(FLOOR BOX(-2048, -48, 0, 2048, -16, 512)) START);
        for (int step = 0; step < (slow ? 270 : 60); step++) {
            camera_look(&rig.camera, slow ? 160.0 / SECOND : 6, 0);
            watch_play(&watch, &rig, 1, 0, 0);
        }
        assert_smooth_and_in_sight(&watch);
        rig_close(&rig);
    }
}

TEST(against_a_wall_the_player_can_still_look_up) {
    camera_rig rig;
    rig_open(&rig, WORLD(FLOOR WALL_BEHIND) START);
    rig_step(&rig, 4 * SECOND, 0, 0, -1);
    camera_look(&rig.camera, 0, 50);
    rig_step(&rig, 2 * SECOND, POGO_PLANT, 0, 0);
    assert_true(rig_view(&rig).pitch > 30);
    rig_close(&rig);
}

// In metres at the rider's distance, seen from above.
static double gap_beside_rider(const camera_rig *rig, v3 thing) {
    v3 eye = rig_view(rig).eye;
    v3 sight = v3_unit_or(v3_horizontal(v3_sub(thing, eye)), V3_UP);
    return v3_length(v3_reject(v3_horizontal(v3_sub(rig_rider(rig)->position, eye)), sight));
}

TEST(the_rider_hides_no_key_from_3_to_13_metres_ahead_on_either_side) {
    for (int ahead = 3; ahead <= 13; ahead += 2) {
        for (int aside = -4; aside <= 4; aside++) {
            camera_rig rig;
            rig_open(&rig, OPEN_FIELD ENTITY("prop", KEY("origin", "640 0 8") KEY(
                                                         "size", "16 16 16") KEY("tag", "sun")));
            sim_place_rider(rig.sim, V3(20 - ahead, 0.1 * aside * (1 + ahead / 3.0), 0.1), V3_ZERO);
            rig_step(&rig, 3 * SECOND, POGO_PLANT, 0, 0);
            assert_between(gap_beside_rider(&rig, V3(20, 0, 0)), 0.4, 9);
            rig_close(&rig);
        }
    }
}

TEST(a_ledge_that_can_be_reached_is_in_frame_with_the_rider) {
    for (int away = 1; away <= 9; away += 2) {
        camera_rig rig;
        rig_open(&rig, WORLD(FLOOR BOX(640, -512, 0, 960, 512, 208)) START);
        sim_place_rider(rig.sim, V3(20 - away, 0, 0.1), V3_ZERO);
        rig_step(&rig, 3 * SECOND, POGO_PLANT, 0, 0);
        assert_true(in_picture(rig_view(&rig), V3(20, 0, 7.3)));
        assert_true(in_picture(rig_view(&rig), rig_rider(&rig)->position));
        rig_close(&rig);
    }
}

static replay_player *released_run(camera_rig *rig, const char *name, int tick) {
    replay_player *player =
        rig_replay(rig, os_path_join(TEST_SOURCE_DIR "/tests/released/1/ghosts", name).text);
    while (player_tick(player) < tick) {
        assert_true(rig_replay_step(rig, player));
    }
    return player;
}

TEST(in_last_gate_the_idol_ahead_shows_beside_the_rider) {
    camera_rig rig;
    replay_player *player = released_run(&rig, "last_gate.pogo", 7284);
    v3 idol = V3(INFINITY, 0, 0), tip = rig_rider(&rig)->position;
    for (int i = 0; i < sim_level(rig.sim)->prop_count; i++) {
        v3 prop = sim_state_of(rig.sim)->props[i].body.position;
        idol = v3_distance(prop, tip) < v3_distance(idol, tip) ? prop : idol;
    }
    assert_true(in_picture(rig_view(&rig), idol));
    assert_between(gap_beside_rider(&rig, idol), 0.5, 9);
    player_free(player);
}

TEST(in_dead_weight_the_ledge_to_reach_is_in_frame) {
    camera_rig rig;
    replay_player *player = released_run(&rig, "dead_weight.pogo", 3969);
    v3 from = v3_add(rig_rider(&rig)->position, V3_UP),
       ahead = direction_from_angles(rig_view(&rig).yaw, 0);
    v3 inside =
        v3_add(sim_cast(rig.sim, from, v3_add_scaled(from, ahead, 10), 0, false).point, ahead);
    sim_hit top = sim_cast(rig.sim, v3_add_scaled(inside, V3_UP, 8), inside, 0, false);
    assert_between(top.point.z - from.z, 4, 7);
    assert_true(in_picture(rig_view(&rig), v3_add(v3_sub(top.point, ahead), V3_UP)));
    player_free(player);
}

// Whether some of the meter's band is in front of the landing ring's disc.
static bool meter_is_over_ring(const meter_arc *arc, const meter_screen *screen,
                               landing_marker ring) {
    const camera_view *view = &screen->view;
    double unit = tan(view->field_of_view / 2 * RADIANS_PER_DEGREE) / (screen->height / 2);
    for (int step = 0; step <= 20; step++) {
        double angle = arc->foot + arc->sweep * step / 20;
        double right = arc->x + arc->radius * sin_degrees(angle) - screen->width / 2;
        double up = screen->height / 2 - arc->y + arc->radius * cos_degrees(angle);
        v3 ray = direction_from_angles(view->yaw, view->pitch);
        ray = v3_add_scaled(ray, direction_from_angles(view->yaw - 90, 0), right * unit);
        ray = v3_add_scaled(ray, direction_from_angles(view->yaw, view->pitch + 90), up * unit);
        double far =
            v3_dot(v3_sub(ring.position, view->eye), ring.normal) / v3_dot(ray, ring.normal);
        if (far > 0 &&
            v3_distance(v3_add_scaled(view->eye, ray, far), ring.position) < marker_radius(far)) {
            return true;
        }
    }
    return false;
}

TEST(in_the_spire_the_meter_never_covers_the_landing_ring_and_seldom_has_to_fade) {
    camera_rig rig;
    replay_player *player = released_run(&rig, "the_spire.pogo", 0);
    int charging = 0, faded = 0;
    while (rig_replay_step(&rig, player)) {
        if (sim_state_of(rig.sim)->charge.level > 0) {
            meter_screen screen = {rig_view(&rig), 1, 1280, 720};
            meter_arc arc = meter_place(&rig.camera, &screen);
            double opacity = meter_opacity(&arc, rig.sim, &screen);
            landing_marker ring = guides_marker(rig.sim, 1);
            assert_false(opacity > 0 && ring.opacity > 0 &&
                         meter_is_over_ring(&arc, &screen, ring));
            assert_true(player_tick(player) != 1051 || opacity == 1);
            charging++;
            faded += opacity < 0.5;
        }
    }
    assert_between((double)faded / charging, 0, 0.05);
    player_free(player);
}

TEST(the_meter_fades_out_as_a_ring_to_the_left_passes_under_it) {
    camera_rig rig;
    rig_open(&rig, OPEN_FIELD);
    rig_power_launch(&rig, 0);
    int crossings = 0;
    for (int tick = 0; tick < 3 * SECOND; tick++) {
        rig_step(&rig, 1, tick % 90 ? POGO_CHARGE : 0, -0.7, 0.7);
        meter_screen screen = {rig_view(&rig), 1, 1280, 720};
        meter_arc arc = meter_place(&rig.camera, &screen);
        landing_marker ring = guides_marker(rig.sim, 1);
        if (ring.opacity > 0 && meter_is_over_ring(&arc, &screen, ring)) {
            assert_near(meter_opacity(&arc, rig.sim, &screen), 0, 0);
            crossings++;
        }
    }
    assert_true(crossings > 0);
    rig_close(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(backed_against_a_wall_it_holds_still_above_the_rider),
        cmocka_unit_test(it_holds_still_in_a_corner_a_shaft_and_a_low_dead_end),
        cmocka_unit_test(it_follows_through_a_low_doorway_with_no_jump),
        cmocka_unit_test(a_post_that_passes_between_it_and_the_rider_does_not_move_it),
        cmocka_unit_test(turning_it_into_a_wall_slides_it_along_with_no_jump),
        cmocka_unit_test(against_a_wall_the_player_can_still_look_up),
        cmocka_unit_test(the_rider_hides_no_key_from_3_to_13_metres_ahead_on_either_side),
        cmocka_unit_test(a_ledge_that_can_be_reached_is_in_frame_with_the_rider),
        cmocka_unit_test(in_last_gate_the_idol_ahead_shows_beside_the_rider),
        cmocka_unit_test(in_dead_weight_the_ledge_to_reach_is_in_frame),
        cmocka_unit_test(
            in_the_spire_the_meter_never_covers_the_landing_ring_and_seldom_has_to_fade),
        cmocka_unit_test(the_meter_fades_out_as_a_ring_to_the_left_passes_under_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

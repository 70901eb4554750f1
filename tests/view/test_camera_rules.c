// The camera's rules, over random play in the released levels and every mode, and along their
// authors' runs. An argument gives the number of seeds.
#include <stdlib.h>
#include <string.h>

#include "replay/playback/player.h"
#include "view/roamer.h"
#include "view/watch.h"

enum { TICKS_A_SEED = 40 * POGO_TICKS_PER_SECOND, TICKS_A_MINUTE = 60 * POGO_TICKS_PER_SECOND };

// One for each mode, and then the authors' runs.
static camera_watch watches[MODE_COUNT + 1];
static int seed_count = 2;

#define FOR_EACH_WATCH(watch) \
    for (const camera_watch *(watch) = watches; (watch) <= &watches[MODE_COUNT]; (watch)++)

static void roam(camera_rig *rig, void *watch) {
    static const double fields_of_view[] = {70, 50, 70, 110};
    for (int seed = 0; seed < seed_count; seed++) {
        rig->camera.options.field_of_view = fields_of_view[(seed + strlen(rig->level->name)) % 4];
        roamer player = {
            .random.seed = hash_bytes((uint64_t)seed, rig->level->name, strlen(rig->level->name))};
        for (int tick = 0; tick < TICKS_A_SEED; tick++) {
            roamer_step(&player, rig);
            watch_tick(watch, rig, player.moved);
        }
    }
}

static bool follow_run(void *watch, const char *path) {
    camera_rig rig;
    replay_player *player = rig_replay(&rig, path);
    while (rig_replay_step(&rig, player)) {
        watch_tick(watch, &rig, player_tick(player) == 1);
    }
    player_free(player);
    return true;
}

static int play(void **unused) {
    (void)unused;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        assert_true(for_each_shipped_level((sim_mode)mode, roam, &watches[mode]) >= 13);
    }
    assert_true(os_list_folder(TEST_SOURCE_DIR "/tests/released/1/ghosts", follow_run,
                               &watches[MODE_COUNT], NULL));
    FOR_EACH_WATCH(w) {
        print_message("%d ticks: %.2f jumps a minute; rider out of frame in %.3f%% (%.2f s at "
                      "most), behind a solid in %.2f%%; "
                      "%d of %d hops nod; %d on the spot swing %.2f degrees and %.3f m at most\n",
                      w->ticks, (double)w->jumps * TICKS_A_MINUTE / w->ticks,
                      100.0 * w->unframed / w->ticks, w->longest_unframed,
                      100.0 * w->behind_solid / w->ticks, w->nods, w->hops, w->still_hops,
                      w->still_swing, w->still_sway);
    }
    return 0;
}

TEST(neither_the_eye_nor_its_near_plane_is_ever_in_a_solid) {
    FOR_EACH_WATCH(watch) {
        assert_true(watch->ticks > 5 * TICKS_A_MINUTE);
        assert_int_equal(watch->in_solid, 0);
    }
}

TEST(the_pitch_moves_by_itself_at_100_degrees_a_second_at_most) {
    FOR_EACH_WATCH(watch) {
        assert_between(watch->pitch_rate, 0, 100.001);
    }
}

TEST(a_hop_on_the_spot_swings_the_pitch_under_a_degree_and_the_eye_under_ten_centimetres) {
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        assert_true(watches[mode].still_hops > 30);
        assert_between(watches[mode].still_swing, 0, 1);
        assert_between(watches[mode].still_sway, 0, 0.1);
    }
}

TEST(under_three_in_a_hundred_ordinary_hops_nod) {
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        assert_between((double)watches[mode].nods / watches[mode].hops, 0, 0.03);
    }
}

TEST(the_eye_jumps_less_than_one_and_a_half_times_a_minute) {
    FOR_EACH_WATCH(watch) {
        assert_between((double)watch->jumps * TICKS_A_MINUTE / watch->ticks, 0, 1.5);
    }
}

TEST(the_rider_is_out_of_frame_for_under_one_tick_in_a_thousand_and_never_for_long) {
    FOR_EACH_WATCH(watch) {
        assert_between((double)watch->unframed / watch->ticks, 0, 0.001);
        assert_between(watch->longest_unframed, 0, 0.5);
    }
    assert_int_equal(watches[MODE_COUNT].unframed, 0);
}

TEST(the_rider_is_always_drawn_and_seen_through_a_solid_in_under_four_ticks_in_a_hundred) {
    FOR_EACH_WATCH(watch) {
        assert_int_equal(watch->undrawn, 0);
        assert_between((double)watch->behind_solid / watch->ticks, 0, 0.04);
    }
}

static void roam_with_no_auto_turn(camera_rig *rig, void *unused) {
    (void)unused;
    rig->camera.options.auto_turn = false;
    pogo_sim *bare = sim_create(rig->level, sim_mode_of(rig->sim), sim_tuning_of(rig->sim), NULL);
    roamer player = {.random.seed = 1};
    for (int tick = 0; tick < TICKS_A_SEED / 8; tick++) {
        double yaw = rig_view(rig).yaw;
        roamer_step(&player, rig);
        if (player.moved) {
            sim_load_state(bare, sim_state_of(rig->sim));
        } else {
            assert_near(rig_view(rig).yaw, yaw + player.yaw, 1e-9);
            assert_true(pogo_sim_step(bare, sim_state_of(rig->sim)->input, NULL));
            assert_true(pogo_sim_hash(bare) == pogo_sim_hash(rig->sim));
        }
    }
    pogo_sim_free(bare);
}

TEST(no_wall_changes_the_yaw_and_the_camera_changes_no_tick) {
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        for_each_shipped_level((sim_mode)mode, roam_with_no_auto_turn, NULL);
    }
}

static void roam_in_first_person(camera_rig *rig, void *unused) {
    (void)unused;
    rig->camera.options =
        (camera_options){.first_person = true, .reduced_motion = true, .field_of_view = 70};
    roamer player = {.random.seed = 2};
    for (int tick = 0; tick < TICKS_A_SEED / 4; tick++) {
        roamer_step(&player, rig);
        camera_view view = rig_view(rig);
        assert_true(view.inside_rider && near_plane_is_clear(rig->sim, view, 16.0 / 9));
        assert_near(view.pitch, rig->camera.now.pitch, 1e-9);
        assert_near(view.field_of_view, 70, 0);
    }
}

TEST(in_first_person_with_reduced_motion_the_pitch_is_the_players_and_the_view_never_widens) {
    for_each_shipped_level(MODE_CUSTOM, roam_in_first_person, NULL);
}

int main(int count, char **arguments) {
    seed_count = count > 1 ? (int)strtol(arguments[1], NULL, 10) : seed_count;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neither_the_eye_nor_its_near_plane_is_ever_in_a_solid),
        cmocka_unit_test(the_pitch_moves_by_itself_at_100_degrees_a_second_at_most),
        cmocka_unit_test(
            a_hop_on_the_spot_swings_the_pitch_under_a_degree_and_the_eye_under_ten_centimetres),
        cmocka_unit_test(under_three_in_a_hundred_ordinary_hops_nod),
        cmocka_unit_test(the_eye_jumps_less_than_one_and_a_half_times_a_minute),
        cmocka_unit_test(
            the_rider_is_out_of_frame_for_under_one_tick_in_a_thousand_and_never_for_long),
        cmocka_unit_test(
            the_rider_is_always_drawn_and_seen_through_a_solid_in_under_four_ticks_in_a_hundred),
        cmocka_unit_test(no_wall_changes_the_yaw_and_the_camera_changes_no_tick),
        cmocka_unit_test(
            in_first_person_with_reduced_motion_the_pitch_is_the_players_and_the_view_never_widens),
    };
    return cmocka_run_group_tests(tests, play, NULL);
}

// From play to cues, with no OpenAL.
#include "audio/listening.h"

// clang-format off
#define DOOR_ON_A_PLATE \
    ENTITY("trigger_plate", KEY("target", "door") BOX(-32, -32, 0, 32, 32, 64)) \
    ENTITY("func_mover", KEY("targetname", "door") KEY("offset", "0 0 64") KEY("time", "1") \
           BOX(0, 160, 0, 32, 192, 64))
#define RACE \
    ENTITY("item_carrot", KEY("origin", "96 0 32")) ENTITY("item_carrot", KEY("origin", "192 0 32")) \
    ENTITY("trigger_checkpoint", BOX(256, -64, 0, 288, 64, 128)) \
    ENTITY("trigger_finish", BOX(640, -64, 0, 672, 64, 128))
// clang-format on

TEST(a_landing_sounds_like_its_surface) {
    const char *const maps[] = {FLOOR("stone"), FLOOR("grass"), FLOOR("dirt"), FLOOR("planks"),
                                FLOOR("metal")};
    for (int surface = 0; surface < SURFACE_COUNT; surface++) {
        listening l;
        listen_to(&l, maps[surface]);
        play(&l, 240, 0, 0);
        for (int other = 0; other < SURFACE_COUNT; other++) {
            assert_int_equal(l.counts[CUE_land_stone + other], other == surface ? 3 : 0);
        }
        stop_listening(&l);
    }
}

TEST(plain_hops_differ_a_little_and_sink_into_the_background) {
    listening l;
    listen_to(&l, FLOOR("grass"));
    play_until(&l, CUE_bounce_default, 0);
    sound_cue first = l.last[CUE_bounce_default];
    for (int hop = 0; hop < 20; hop++) {
        double before = l.last[CUE_bounce_default].pitch;
        play_until(&l, CUE_bounce_default, 0);
        assert_true(l.last[CUE_bounce_default].pitch != before);
        assert_near(l.last[CUE_bounce_default].pitch, 1, 0.05);
    }
    assert_between(l.last[CUE_bounce_default].gain / first.gain, 0.45, 0.75);
    stop_listening(&l);
}

TEST(the_charge_rises_rings_once_when_full_and_ends_in_a_power_bounce) {
    listening l;
    listen_to(&l, FLOOR("grass"));
    play_until(&l, CUE_plant, POGO_PLANT);
    assert_near(l.frame.loops[LOOP_CHARGE].gain, 0, 0);
    play(&l, 48, POGO_PLANT | POGO_CHARGE, 0);
    assert_near(l.frame.loops[LOOP_CHARGE].pitch, sqrt(2), 1e-9);
    play(&l, 200, POGO_PLANT | POGO_CHARGE, 0);
    assert_near(l.frame.loops[LOOP_CHARGE].pitch, 2, 0);
    assert_int_equal(l.counts[CUE_charge_full], 1);
    play(&l, 1, 0, 0);
    assert_int_equal(l.counts[CUE_bounce_power], 1);
    assert_near(l.frame.loops[LOOP_CHARGE].gain, 0, 0);
    assert_true(l.frame.loops[LOOP_WIND].gain > 0);

    play(&l, 60, POGO_CHARGE, 0); // and let go at the top, far too early
    play_until(&l, CUE_bounce_penalty, 0);
    assert_int_equal(l.counts[CUE_miss], 1);
    stop_listening(&l);
}

TEST(a_late_release_adds_the_power_sound_but_no_second_landing) {
    listening l;
    listen_to(&l, FLOOR("grass"));
    play_until(&l, CUE_land_grass, 0);
    play_until(&l, CUE_land_grass, POGO_CHARGE);
    play(&l, 4, POGO_CHARGE, 0);
    play(&l, 4, 0, 0);
    assert_int_equal(l.counts[CUE_bounce_power], 1);
    assert_int_equal(l.counts[CUE_land_grass], 2);
    stop_listening(&l);
}

TEST(a_door_is_heard_where_it_is_for_as_long_as_it_moves) {
    listening l;
    listen_to(&l, FLOOR("stone") DOOR_ON_A_PLATE);
    play_until(&l, CUE_door_start, POGO_PLANT);
    assert_int_equal(l.counts[CUE_trigger_on], 1);
    play(&l, 59, POGO_PLANT, 0);
    sound_cue moving = l.frame.loops[LOOP_FIRST_DOOR];
    assert_true(moving.placed && moving.gain > 0);
    assert_v3_near(moving.position, V3(0.5, 5.5, 2), 0.05);
    play_until(&l, CUE_door_stop, POGO_PLANT);
    assert_v3_near(l.last[CUE_door_stop].position, V3(0.5, 5.5, 3), 0.05);
    play(&l, 1, POGO_PLANT, 0);
    assert_near(l.frame.loops[LOOP_FIRST_DOOR].gain, 0, 0);
    stop_listening(&l);
}

TEST(each_moment_of_a_race_is_heard_once_and_carrots_in_a_row_rise) {
    listening l;
    listen_to(&l, FLOOR("grass") RACE);
    play(&l, 300, 0, 1);
    play(&l, 1, POGO_RESPAWN, 0);
    play(&l, 500, 0, 1);
    assert_int_equal(l.counts[CUE_carrot], 2);
    assert_near(l.last[CUE_carrot].pitch, exp2(2 / 12.0), 1e-9);
    assert_int_equal(l.counts[CUE_checkpoint], 1);
    assert_int_equal(l.counts[CUE_respawn], 1);
    assert_int_equal(l.counts[CUE_finish], 1);
    stop_listening(&l);
}

TEST(listening_changes_no_hash_and_a_long_stall_piles_up_nothing) {
    listening l;
    listen_to(&l, FLOOR("grass") RACE);
    pogo_sim *silent = pogo_sim_create(l.level, NULL, NULL);
    for (int tick = 0; tick < 1200; tick++) {
        pogo_input input = pogo_input_make(0, 0, 1, 0, 0);
        assert_true(pogo_sim_step(l.sim, input, NULL) && pogo_sim_step(silent, input, NULL));
    }
    assert_true(pogo_sim_hash(l.sim) == pogo_sim_hash(silent));
    // A landing, a hop, a carrot, the checkpoint, the finish and the cheer.
    assert_int_equal(soundscape_frame(&l.scape, V3_ZERO, V3(1, 0, 0)).shot_count, 6);
    soundscape_detach(&l.scape);
    play(&l, 200, 0, 0);
    assert_int_equal(l.counts[CUE_bounce_default], 0);
    pogo_sim_free(silent);
    stop_listening(&l);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_landing_sounds_like_its_surface),
        cmocka_unit_test(plain_hops_differ_a_little_and_sink_into_the_background),
        cmocka_unit_test(the_charge_rises_rings_once_when_full_and_ends_in_a_power_bounce),
        cmocka_unit_test(a_late_release_adds_the_power_sound_but_no_second_landing),
        cmocka_unit_test(a_door_is_heard_where_it_is_for_as_long_as_it_moves),
        cmocka_unit_test(each_moment_of_a_race_is_heard_once_and_carrots_in_a_row_rise),
        cmocka_unit_test(listening_changes_no_hash_and_a_long_stall_piles_up_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

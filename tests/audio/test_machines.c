// From the stomp, the throw, idols and machines to their cues, with no OpenAL.
#include "audio/listening.h"
#include "core/array.h"

// clang-format off
#define IDOL(power) ENTITY("prop", KEY("origin", "48 0 48") KEY("size", "10 10 10") KEY("power", power))
#define OVER_A_PIT(entity) WORLD(BOX(-3200, -320, -160, 3200, 320, -128)) \
    ENTITY("info_player_start", KEY("origin", "0 0 16")) entity
#define SPRINGY(texture, bounce) OVER_A_PIT(ENTITY("func_surface", KEY("bounce", bounce) \
    "{\n" FACES(-64, -64, -16, 64, 64, 0, texture " 0 0 0 1 1") "}\n"))
#define SLAB BOX(-64, -64, -16, 64, 64, 0)
#define WHEEL(spin) FLOOR("stone") ENTITY("func_mover", KEY("spin", spin) BOX(-32, 128, 8, 32, 192, 24))
// clang-format on

static void assert_no_door(const listening *l) {
    assert_int_equal(l->counts[CUE_door_start] + l->counts[CUE_door_stop], 0);
    assert_near(l->frame.loops[LOOP_FIRST_DOOR].gain, 0, 0);
}

TEST(a_stomp_is_heard_as_it_begins_and_as_it_lands) {
    listening l;
    listen_to(&l, FLOOR("stone"));
    play(&l, 30, 0, 0);
    play(&l, 1, POGO_STOMP, 0);
    assert_int_equal(l.counts[CUE_stomp], 1);
    assert_int_equal(l.counts[CUE_slam], 0);
    play(&l, 240, POGO_STOMP, 0);
    assert_int_equal(l.counts[CUE_stomp], 1);
    assert_int_equal(l.counts[CUE_slam], 1);
    stop_listening(&l);
}

TEST(each_idol_has_its_own_sound_and_a_plain_prop_has_none) {
    const char *const maps[] = {FLOOR("stone") IDOL("none"), FLOOR("stone") IDOL("heavy"),
                                FLOOR("stone") IDOL("float"), FLOOR("stone") IDOL("air"),
                                FLOOR("stone") IDOL("lantern")};
    const cue_id cues[] = {CUE_grab, CUE_idol_heavy, CUE_idol_float, CUE_idol_air,
                           CUE_idol_lantern};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        listening l;
        listen_to(&l, maps[i]);
        play(&l, 1, POGO_GRAB, 0);
        for (int k = 0; k < COUNT_OF(cues); k++) {
            assert_int_equal(l.counts[cues[k]], k == 0 || k == i);
        }
        stop_listening(&l);
    }
}

TEST(a_bounce_on_air_sounds_of_no_ground) {
    listening l;
    listen_to(&l, FLOOR("stone") IDOL("air"));
    play(&l, 1, POGO_GRAB, 0);
    play_until(&l, CUE_land_stone, 0);
    play(&l, 30, POGO_CHARGE, 0);
    play(&l, 1, 0, 0);
    assert_int_equal(l.counts[CUE_bounce_air], 1);
    assert_int_equal(l.counts[CUE_land_wood], 0);
    play_until(&l, CUE_land_stone, 0);
    assert_int_equal(l.counts[CUE_bounce_air], 1);
    stop_listening(&l);
}

TEST(a_throw_is_heard_and_then_the_catch_where_the_pedestal_is) {
    listening l;
    listen_to(&l, FLOOR("stone") IDOL("none")
                      ENTITY("trigger_key", KEY("catch", "1") BOX(128, -32, 0, 192, 32, 128)));
    play(&l, 30, POGO_GRAB, 0);
    play(&l, 1, POGO_THROW, 0);
    assert_int_equal(l.counts[CUE_throw], 1);
    assert_int_equal(l.counts[CUE_release], 0);
    play_until(&l, CUE_catch, 0);
    assert_v3_near(l.last[CUE_catch].position, V3(5, 0, 2), 1e-9);
    stop_listening(&l);
}

TEST(a_springy_surface_is_a_toadstool_or_a_drum_and_higher_the_more_it_gives) {
    const char *const maps[] = {SPRINGY("bounce", "2"), SPRINGY("bounce", "8"),
                                SPRINGY("gold", "2")};
    double pitches[3];
    for (int i = 0; i < COUNT_OF(maps); i++) {
        listening l;
        listen_to(&l, maps[i]);
        play_until(&l, CUE_bounce_default, 0);
        assert_int_equal(l.counts[CUE_toadstool], i < 2);
        assert_int_equal(l.counts[CUE_drum], i == 2);
        assert_int_equal(l.counts[CUE_land_metal] + l.counts[CUE_land_wood], 0);
        pitches[i] = l.last[CUE_toadstool].pitch;
        stop_listening(&l);
    }
    assert_true(pitches[1] > 1.1 * pitches[0]);
}

TEST(a_breakable_cracks_shatters_and_is_rebuilt_and_is_no_door) {
    listening l;
    listen_to(&l, OVER_A_PIT(ENTITY("func_breakable", KEY("return", "2") SLAB)));
    play_until(&l, CUE_crack, 0);
    assert_int_equal(l.counts[CUE_shatter], 0);
    play_until(&l, CUE_shatter, 0);
    assert_v3_near(l.last[CUE_shatter].position, V3(0, 0, -0.25), 1e-9);
    play_until(&l, CUE_rebuild, 0);
    assert_int_equal(l.counts[CUE_phantom_appear], 0);
    assert_no_door(&l);
    stop_listening(&l);
}

TEST(a_phantom_is_heard_as_the_lantern_comes_and_goes_and_is_no_door) {
    listening l;
    listen_to(&l,
              FLOOR("stone") IDOL("lantern") ENTITY("func_phantom", BOX(384, 64, 0, 416, 96, 32)));
    play(&l, 30, POGO_GRAB, 0);
    assert_int_equal(l.counts[CUE_phantom_appear], 0);
    play(&l, 720, 0, 1);
    assert_int_equal(l.counts[CUE_phantom_appear], 1);
    assert_int_equal(l.counts[CUE_phantom_fade], 1);
    assert_int_equal(l.counts[CUE_rebuild], 0);
    assert_no_door(&l);
    stop_listening(&l);
}

TEST(a_pendulum_creaks_by_its_speed_and_is_no_door) {
    listening l;
    listen_to(&l, FLOOR("stone")
                      ENTITY("func_body", KEY("targetname", "bob") BOX(88, 120, 184, 104, 136, 200))
                          ENTITY("info_joint", KEY("origin", "0 128 192") KEY("axis", "0 1 0")
                                                   KEY("body", "bob")));
    sound_cue before = {0};
    for (int i = 0; i < 3; i++) {
        play(&l, 6, POGO_PLANT, 0);
        sound_cue creak = l.frame.loops[LOOP_FIRST_CREAK];
        assert_int_equal(creak.id, CUE_creak);
        assert_true(creak.placed && creak.gain > before.gain && creak.pitch > before.pitch);
        assert_no_door(&l);
        before = creak;
    }
    stop_listening(&l);
}

TEST(a_body_at_rest_is_silent) {
    listening l;
    listen_to(&l, FLOOR("stone")
                      ENTITY("func_body", KEY("targetname", "bob") BOX(-8, 120, 88, 8, 136, 104))
                          ENTITY("info_joint", KEY("origin", "0 128 192") KEY("axis", "0 1 0")
                                                   KEY("body", "bob")));
    for (int tick = 0; tick < 240; tick++) {
        play(&l, 1, 0, 0);
        assert_near(l.frame.loops[LOOP_FIRST_CREAK].gain, 0, 0);
    }
    stop_listening(&l);
}

TEST(a_wheel_whose_centre_stays_put_is_heard_by_the_speed_of_its_rim) {
    const char *const maps[] = {WHEEL("30"), WHEEL("120")};
    sound_cue before = {0};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        listening l;
        listen_to(&l, maps[i]);
        play(&l, 10, POGO_PLANT, 0);
        sound_cue turning = l.frame.loops[LOOP_FIRST_TURNING];
        assert_int_equal(turning.id, CUE_turning);
        assert_true(turning.gain > before.gain && turning.pitch > before.pitch);
        assert_near(l.frame.loops[LOOP_FIRST_DOOR].gain, 0, 0);
        before = turning;
        stop_listening(&l);
    }
}

TEST(a_belt_and_a_wind_are_silent_far_off_grow_nearer_and_are_loudest_there) {
    static const struct {
        const char *map;
        int slot;
        cue_id cue;
    } parts[] = {
        {FLOOR("stone") ENTITY("func_surface", KEY("belt", "64 0 0") BOX(480, -64, 0, 3000, 64, 1)),
         LOOP_BELT, CUE_belt},
        {FLOOR("stone")
             ENTITY("trigger_wind", KEY("push", "320 0 0") BOX(480, -64, 0, 3000, 64, 256)),
         LOOP_GUST, CUE_gust},
    };
    for (int i = 0; i < COUNT_OF(parts); i++) {
        listening l;
        listen_to(&l, parts[i].map);
        double gains[4];
        for (int k = 0; k < 4; k++) {
            while (sim_state_of(l.sim)->rider.position.x < 4 + 4 * k) {
                play(&l, 1, 0, 1);
            }
            gains[k] = l.frame.loops[parts[i].slot].gain;
        }
        assert_int_equal(l.frame.loops[parts[i].slot].id, parts[i].cue);
        assert_near(gains[0], 0, 0);
        assert_true(0 < gains[1] && gains[1] < gains[2] && gains[2] < gains[3]);
        assert_between(gains[3], 0.5, 1);
        stop_listening(&l);
    }
}

TEST(a_timed_plate_ticks_once_it_is_left_and_quickens_to_the_end) {
    static const int beats[] = {2, 2, 4, 4, 8, 0};
    listening l;
    listen_to(&l, FLOOR("stone")
                      ENTITY("trigger_plate", KEY("hold", "5") BOX(-32, -32, 0, 32, 32, 64)));
    play(&l, 120, POGO_PLANT, 0);
    while (sim_state_of(l.sim)->triggers[0].hold_ticks == 0) {
        assert_int_equal(l.counts[CUE_timer], 0);
        play(&l, 1, 0, 1);
    }
    for (int second = 0; second < COUNT_OF(beats); second++) {
        play(&l, POGO_TICKS_PER_SECOND - 1, 0, 1);
        assert_int_equal(l.counts[CUE_timer], beats[second]);
        l.counts[CUE_timer] = 0;
        play(&l, 1, 0, 1);
    }
    assert_int_equal(l.counts[CUE_trigger_off], 1);
    stop_listening(&l);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stomp_is_heard_as_it_begins_and_as_it_lands),
        cmocka_unit_test(each_idol_has_its_own_sound_and_a_plain_prop_has_none),
        cmocka_unit_test(a_bounce_on_air_sounds_of_no_ground),
        cmocka_unit_test(a_throw_is_heard_and_then_the_catch_where_the_pedestal_is),
        cmocka_unit_test(a_springy_surface_is_a_toadstool_or_a_drum_and_higher_the_more_it_gives),
        cmocka_unit_test(a_breakable_cracks_shatters_and_is_rebuilt_and_is_no_door),
        cmocka_unit_test(a_phantom_is_heard_as_the_lantern_comes_and_goes_and_is_no_door),
        cmocka_unit_test(a_pendulum_creaks_by_its_speed_and_is_no_door),
        cmocka_unit_test(a_body_at_rest_is_silent),
        cmocka_unit_test(a_wheel_whose_centre_stays_put_is_heard_by_the_speed_of_its_rim),
        cmocka_unit_test(a_belt_and_a_wind_are_silent_far_off_grow_nearer_and_are_loudest_there),
        cmocka_unit_test(a_timed_plate_ticks_once_it_is_left_and_quickens_to_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

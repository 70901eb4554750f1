// From a level's keys and liquids to its tune, ambience, bells and splashes.
#include "audio/listening.h"
#include "core/array.h"
#include "view/sound/ambience.h"

// clang-format off
#define SLAB "{\n" FACES(-64, -64, -32, 64, 64, 0, "stone 0 0 0 1 1") "}\n"
#define PLACE(keys) WORLD(keys SLAB) ENTITY("info_player_start", "")
#define POOL(texture, top) \
    ENTITY("func_illusionary", "{\n" FACES(64, -640, -400, 1280, 640, top, texture " 0 0 0 1 1") "}\n")
#define PIT ENTITY("trigger_kill", BOX(-1280, -640, -400, 1280, 640, -128))
#define PROP(mass) ENTITY("prop", KEY("origin", "320 0 64") KEY("mass", mass))
#define BELL(note) ENTITY("trigger_plate", KEY("chime", note) BOX(-32, -32, 0, 32, 32, 64))
// clang-format on

TEST(a_look_and_a_tune_key_choose_the_music_and_no_sound_key_is_in_the_hash) {
    const char *const maps[] = {PLACE("") BELL("none"), PLACE(KEY("tune", "2")) BELL("C5"),
                                PLACE(KEY("look", "clockworks") KEY("tune", "1")) BELL("g4"),
                                PLACE(KEY("look", "sky") KEY("tune", "2")) BELL("none"),
                                PLACE(KEY("tune", "3")) BELL("none")};
    const music_id wanted[] = {MUSIC_GARDEN, MUSIC_GARDEN_2, MUSIC_CLOCKWORKS, MUSIC_SKY_2,
                               MUSIC_GARDEN};
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(maps); i++) {
        listening l;
        listen_to(&l, maps[i]);
        assert_int_equal(level_music(l.level), wanted[i]);
        assert_true(i == 0 || l.level->hash == hash);
        hash = l.level->hash;
        stop_listening(&l);
    }
}

TEST(triggers_ring_their_notes_together_in_place_of_the_jingle) {
    listening l;
    listen_to(&l, PLACE("") BELL("c4") BELL("A4") BELL("f5") BELL("c6"));
    play_until(&l, CUE_chime, POGO_PLANT);
    const double hz[] = {261.63, 440, 698.46, 1046.5};
    int rung = 0;
    for (int i = 0; i < l.frame.shot_count; i++) {
        if (l.frame.shots[i].id == CUE_chime) {
            assert_near(523.25 * l.frame.shots[i].pitch, hz[rung % 4], 0.02);
            rung++;
        }
    }
    assert_int_equal(rung, 4);
    assert_int_equal(l.counts[CUE_trigger_on], 0);
    stop_listening(&l);
}

TEST(the_ambience_follows_the_look_the_time_and_the_weather) {
    // The beds are meadow, birds, crickets, vault, works, heights and rain.
    const struct {
        const char *map, *beds;
        cue_id heard, unheard;
    } cases[] = {
        {PLACE(""), "xx.....", CUE_blackbird, CUE_owl},
        {PLACE(KEY("time", "dusk")), "xxx....", CUE_frog, CUE_hawk},
        {PLACE(KEY("time", "night")), "x.x....", CUE_owl, CUE_finch},
        {PLACE(KEY("weather", "rain")), "xx....x", CUE_frog, CUE_owl},
        {PLACE(KEY("look", "crypt") KEY("horizon", "cavern")), "...x...", CUE_cave_drip, CUE_owl},
        {PLACE(KEY("look", "clockworks") KEY("horizon", "works")), "....x..", CUE_valve, CUE_finch},
        {PLACE(KEY("look", "sky") KEY("time", "dawn")), ".x...x.", CUE_hawk, CUE_owl},
        {PLACE(KEY("look", "sky") KEY("weather", "storm")), ".....xx", CUE_wind_chimes, CUE_hawk},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        listening l;
        listen_to(&l, cases[i].map);
        play(&l, 1, 0, 0);
        for (bed_id id = 0; id < BED_COUNT; id++) {
            assert_int_equal(l.frame.beds[id] > 0, cases[i].beds[id] == 'x');
        }
        for (int frame = 0; frame < 6000; frame++) {
            sound_cue call = ambience_call(l.level, 1, frame / 10.0, (frame + 1) / 10.0, V3_ZERO);
            l.counts[call.id] += call.gain > 0;
        }
        assert_between(l.counts[cases[i].heard], 10, 60); // in ten minutes
        assert_int_equal(l.counts[cases[i].unheard], 0);
        stop_listening(&l);
    }
}

TEST(a_standing_world_keeps_its_rain_and_thunder_follows_each_flash_once) {
    listening l;
    listen_to(&l, PLACE(KEY("weather", "storm")));
    for (int flash = 0; flash < 5; flash++) {
        for (int tick = 0; tick < 360; tick++) {
            surroundings_see(&l.scape.around, "", 0, tick < 60, 3 * flash + tick / 120.0);
            sound_frame frame = soundscape_frame(&l.scape, V3_ZERO, V3(1, 0, 0));
            sound_frame_add(&frame, (sound_cue){.id = CUE_grab, .gain = 1});
            frame.loops[LOOP_WIND].gain = 1;
            sound_frame_hush(&frame);
            assert_true(frame.beds[BED_rain] > 0 && frame.loops[LOOP_WIND].gain == 0);
            for (int i = 0; i < frame.shot_count; i++) {
                assert_int_equal(frame.shots[i].id, CUE_thunder);
                l.counts[CUE_thunder]++;
            }
            assert_true(tick > 20 || l.counts[CUE_thunder] == flash);
        }
        assert_int_equal(l.counts[CUE_thunder], flash + 1);
    }
    stop_listening(&l);
}

TEST(a_fall_splashes_or_hisses_once_whether_the_killbox_is_over_or_under_the_surface) {
    const struct {
        const char *map, *sea;
        int splashes, sizzles;
    } cases[] = {
        {PLACE("") PIT POOL("water", -64), "clouds", 1, 0},
        {PLACE("") PIT POOL("Water", -160), "clouds", 1, 0},
        {PLACE("") PIT POOL("*lava1", -64), "clouds", 0, 1},
        {PLACE("") PIT POOL("water", -360), "clouds", 0, 0},
        {PLACE("") PIT POOL("hedge", -64), "clouds", 0, 0},
        {PLACE("") PIT, "water", 1, 0},
        {PLACE("") PIT, "lava", 0, 1},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        listening l;
        listen_to(&l, cases[i].map);
        surroundings_see(&l.scape.around, cases[i].sea, -1.5, false, 0);
        play(&l, 100, 0, 1);
        play_until(&l, CUE_fall, 0);
        play(&l, 120, 0, 0);
        assert_int_equal(l.counts[CUE_splash], cases[i].splashes);
        assert_int_equal(l.counts[CUE_sizzle], cases[i].sizzles);
        stop_listening(&l);
    }
}

TEST(a_light_prop_plops_and_a_heavy_one_splashes_where_it_goes_in) {
    const char *const maps[] = {PLACE("") PIT POOL("water", -64) PROP("2"),
                                PLACE("") PIT POOL("water", -64) PROP("200")};
    for (int heavy = 0; heavy < 2; heavy++) {
        listening l;
        listen_to(&l, maps[heavy]);
        cue_id id = heavy ? CUE_splash : CUE_plop;
        play_until(&l, CUE_prop_returned, POGO_PLANT);
        assert_int_equal(l.counts[id], 1);
        assert_true(l.last[id].placed && (l.last[id].pitch < 1) == heavy);
        assert_v3_near(l.last[id].position, V3(10, 0, -2), 0.12);
        stop_listening(&l);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_look_and_a_tune_key_choose_the_music_and_no_sound_key_is_in_the_hash),
        cmocka_unit_test(triggers_ring_their_notes_together_in_place_of_the_jingle),
        cmocka_unit_test(the_ambience_follows_the_look_the_time_and_the_weather),
        cmocka_unit_test(a_standing_world_keeps_its_rain_and_thunder_follows_each_flash_once),
        cmocka_unit_test(
            a_fall_splashes_or_hisses_once_whether_the_killbox_is_over_or_under_the_surface),
        cmocka_unit_test(a_light_prop_plops_and_a_heavy_one_splashes_where_it_goes_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

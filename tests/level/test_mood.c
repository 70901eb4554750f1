#include "map_text.h"

TEST(a_mood_is_read_in_any_case_and_stays_out_of_the_hash) {
    pogo_level *plain = parsed(SOUND_MAP);
    pogo_level *level = parsed(SOUND_MAP WORLD(KEY("Time", "DUSK") KEY("weather", "snow") KEY(
        "fog_color", "255 0 51") KEY("dyes", " Brick  255 0 0 ,, grass 0 0.5 1,")));
    assert_int_equal(level->warning_count, 0);
    assert_int_equal(level->mood.time, MOOD_time_dusk);
    assert_int_equal(level->mood.weather, MOOD_weather_snow);
    assert_v3_near(level->mood.fog_color.colour, V3(1, 0, 0.2), 1e-9);
    assert_true(level->mood.fog_color.given && !level->mood.sky_color.given);
    assert_int_equal(level->mood.dye_count, 2);
    assert_string_equal(level->mood.dyes[0].texture, "brick");
    assert_v3_near(level->mood.dyes[1].colour, V3(0, 0.5, 1), 0);
    assert_true(level->hash == plain->hash);
    pogo_level_free(level);
    pogo_level_free(plain);
}

TEST(a_bad_mood_is_a_warning_that_names_the_cause) {
    static const char *const cases[][2] = {
        {SOUND_MAP WORLD(KEY("weather", "rian")), "\"rain\""},
        {SOUND_MAP WORLD(KEY("sun_height", "2")), "from 10 to 90"},
        {SOUND_MAP WORLD(KEY("sun_height", "high")), "one number, such as \"90\""},
        {SOUND_MAP WORLD(KEY("dyes", "brik 1 2 3")), "'brik' names no shipped texture"},
        {SOUND_MAP WORLD(KEY("dyes", "brick 1 2")), "three numbers"},
        {SOUND_MAP WORLD(KEY("dyes", "brick 1 2 300")), "from 0 to 255"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        pogo_level *level = parsed(cases[i][0]);
        assert_int_equal(level->warning_count, 1);
        assert_contains(level->warnings[0].text, cases[i][1]);
        assert_true(!level->mood.dye_count && !level->mood.sun_height.given);
        pogo_level_free(level);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mood_is_read_in_any_case_and_stays_out_of_the_hash),
        cmocka_unit_test(a_bad_mood_is_a_warning_that_names_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

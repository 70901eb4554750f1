#include <stdlib.h>
#include <string.h>

#include "level/medals.h"
#include "view/graphs.h"
#include "view/hud.h"
#include "view/race_time.h"
#include "view/rig.h"

static void step(camera_rig *rig, hud_model *hud, int ticks, int buttons, double forward) {
    for (int i = 0; i < ticks; i++) {
        rig_step(rig, 1, buttons, 0, forward);
        hud_tick(hud);
    }
}

// The tick of the fourth landing of a rider who is left alone.
static int landing_tick(void) {
    camera_rig rig;
    rig_open(&rig, OPEN_FIELD);
    for (int landings = 0; landings < 4;) {
        bool falling = rig_rider(&rig)->velocity.z <= 0;
        rig_step(&rig, 1, 0, 0, 0);
        landings += falling && rig_rider(&rig)->velocity.z > 1;
    }
    int tick = pogo_sim_tick(rig.sim);
    rig_close(&rig);
    return tick;
}

// What the HUD says when a charge is let go `offset` ticks after a landing.
static hud_message verdict_on_release(int offset) {
    int release = landing_tick() + offset;
    camera_rig rig;
    hud_model hud = {0};
    rig_open(&rig, OPEN_FIELD);
    hud_attach(&hud, rig.sim);
    step(&rig, &hud, release - 101, 0, 0);
    step(&rig, &hud, 100, POGO_CHARGE, 0);
    step(&rig, &hud, 70, 0, 0);
    rig_close(&rig);
    return hud.timing;
}

TEST(a_miss_is_told_in_milliseconds_from_the_windows_edge) {
    // A window is 12 ticks: releases from 11 before the landing to 12 after it are inside.
    assert_string_equal(verdict_on_release(-11).text, "Power!");
    assert_string_equal(verdict_on_release(-12).text, "8 ms early");
    assert_string_equal(verdict_on_release(-16).text, "42 ms early");
    assert_string_equal(verdict_on_release(12).text, "Power!");
    assert_string_equal(verdict_on_release(13).text, "8 ms late");
    assert_string_equal(verdict_on_release(18).text, "50 ms late");
}

TEST(a_checkpoint_shows_its_split_against_the_rivals) {
    for (int rival = 1; rival < 1000; rival += 900) {
        camera_rig rig;
        hud_model hud = {.rival.splits = {rival}};
        rig_open(&rig, OPEN_FIELD ENTITY("trigger_checkpoint", BOX(128, -64, 0, 160, 64, 128)));
        hud_attach(&hud, rig.sim);
        step(&rig, &hud, 240, 0, 1);
        int split = sim_state_of(rig.sim)->race.splits[0];
        assert_between(split, 60, 200);
        assert_contains(hud.split.text, time_from_ticks(split).text);
        assert_string_equal(hud.split.detail, time_difference(split, rival).text);
        assert_int_equal(hud.split.tone, rival > split ? TONE_GOOD : TONE_BAD);
        step(&rig, &hud, 400, 0, 0);
        assert_string_equal(hud.split.text, "");
        rig_close(&rig);
    }
}

TEST(times_read_to_the_millisecond_and_no_two_ticks_read_alike) {
    assert_string_equal(time_from_ticks(0).text, "0:00.000");
    assert_string_equal(time_from_ticks(7199).text, "0:59.992");
    assert_string_equal(time_from_ticks(7200 * 61 + 150).text, "61:01.250");
    assert_string_equal(time_difference(0, 121).text, "-1.008");
    assert_string_equal(time_difference(40, 10).text, "+0.250");
    for (int tick = 0; tick < 240; tick++) {
        assert_true(strcmp(time_from_ticks(tick).text, time_from_ticks(tick + 1).text) < 0);
    }
}

TEST(a_medal_is_earned_on_its_last_tick_and_not_the_next) {
    const double times[MEDAL_COUNT] = {0, 32.3, 0, 60};
    assert_int_equal(medal_earned(times, 3876), MEDAL_GOLD);
    assert_int_equal(medal_earned(times, 3877), MEDAL_BRONZE);
    assert_int_equal(medal_earned(times, 7201), MEDAL_COUNT);
    assert_int_equal(medal_earned(times, 0), MEDAL_COUNT);
}

TEST(the_graphs_show_a_hops_height_and_its_constant_energy) {
    static graph_history history;
    camera_rig rig;
    rig_open(&rig, OPEN_FIELD);
    for (int tick = 0; tick < 2 * GRAPH_TICKS; tick++) {
        rig_step(&rig, 1, 0, 0, 0);
        graphs_record(&history, rig.sim);
    }
    double low = INFINITY;
    double high = -INFINITY;
    graphs_include(&history, GRAPH_HEIGHT, &low, &high);
    assert_near(high - low, 0.8, 0.05);
    for (int age = 0; age < GRAPH_TICKS; age++) {
        assert_near(graphs_value(&history, GRAPH_ENERGY, age), 20 * 0.8, 1);
    }
    double earlier = graphs_value(&history, GRAPH_HEIGHT, 17);
    graphs_forget(&history, 17);
    assert_near(graphs_value(&history, GRAPH_HEIGHT, 0), earlier, 0);
    rig_close(&rig);
}

TEST(a_graph_has_a_reading_with_no_history) {
    camera_rig rig;
    rig_open(&rig, OPEN_FIELD);
    sim_place_rider(rig.sim, V3(0, 0, 3), V3(3, 4, 0));
    assert_near(graph_reading(rig.sim, GRAPH_HEIGHT), 3, 0.01);
    assert_near(graph_reading(rig.sim, GRAPH_SPEED), 5, 1e-9);
    assert_near(graph_reading(rig.sim, GRAPH_ENERGY), 25.0 / 2 + 20 * 3, 0.2);
    rig_close(&rig);
}

static double seconds_shown(int ticks) {
    return strtod(time_difference(ticks, 0).text, NULL);
}

TEST(a_medal_is_earned_exactly_when_the_time_shown_is_within_its_time) {
    assert_int_equal(medal_earned((double[MEDAL_COUNT]){0, 1.008}, 121), MEDAL_GOLD);
    for (int tenths = 100; tenths < 400000; tenths += 7) { // of a millisecond
        const double times[MEDAL_COUNT] = {0, tenths / 10000.0};
        int last = medal_ticks(times, MEDAL_GOLD);
        assert_true(seconds_shown(last) <= times[MEDAL_GOLD] &&
                    seconds_shown(last + 1) > times[MEDAL_GOLD]);
        assert_int_equal(medal_earned(times, last), MEDAL_GOLD);
        assert_int_equal(medal_earned(times, last + 1), MEDAL_COUNT);
    }
    for (int ticks = 1; ticks <= 86400 * POGO_TICKS_PER_SECOND; ticks += 101) {
        assert_int_equal(medal_ticks((double[MEDAL_COUNT]){0, seconds_shown(ticks)}, MEDAL_GOLD),
                         ticks);
    }
}

TEST(the_next_medal_to_aim_for_is_one_that_the_level_offers) {
    const double times[MEDAL_COUNT] = {0, 30, 0, 60};
    assert_int_equal(medal_after(times, MEDAL_COUNT), MEDAL_BRONZE);
    assert_int_equal(medal_after(times, MEDAL_BRONZE), MEDAL_GOLD);
    assert_int_equal(medal_after(times, MEDAL_GOLD), MEDAL_COUNT);
    assert_int_equal(medal_after((double[MEDAL_COUNT]){20, 30}, MEDAL_GOLD), MEDAL_PLATINUM);
    assert_int_equal(medal_after((double[MEDAL_COUNT]){20, 0, 40}, MEDAL_SILVER), MEDAL_COUNT);
}

#define GATE_AT_4_M ENTITY("trigger_checkpoint", BOX(128, -64, 0, 160, 64, 128))

TEST(passing_a_checkpoint_again_is_told_with_no_split) {
    camera_rig rig;
    hud_model hud = {.rival.splits = {1, 1}};
    rig_open(&rig,
             OPEN_FIELD GATE_AT_4_M ENTITY("trigger_checkpoint", BOX(512, -64, 0, 544, 64, 128)));
    hud_attach(&hud, rig.sim);
    step(&rig, &hud, 480, 0, 1);
    assert_contains(hud.split.detail, "+");
    sim_place_rider(rig.sim, V3(4.5, 0, 0), V3_ZERO);
    step(&rig, &hud, 2, 0, 0);
    assert_string_equal(hud.split.text, "You will respawn at this checkpoint");
    assert_string_equal(hud.split.detail, "");
    rig_close(&rig);
}

// What the HUD says of a respawn, after the key ahead has been carried for so long.
static hud_message news_after_carrying(const char *map, int ticks) {
    camera_rig rig;
    hud_model hud = {0};
    rig_open(&rig, map);
    hud_attach(&hud, rig.sim);
    step(&rig, &hud, 10, POGO_PLANT, 0);
    step(&rig, &hud, 1, POGO_PLANT | POGO_GRAB, 0);
    step(&rig, &hud, ticks, 0, 1);
    assert_int_equal(sim_state_of(rig.sim)->grabber.held, 0);
    step(&rig, &hud, 1, POGO_RESPAWN, 0);
    rig_close(&rig);
    return hud.news;
}

#define KEY_AHEAD ENTITY("prop", KEY("origin", "48 0 8") KEY("tag", "sun"))

TEST(a_lost_key_is_said_to_be_where_it_is) {
    assert_string_equal(news_after_carrying(OPEN_FIELD KEY_AHEAD GATE_AT_4_M, 30).text,
                        "The key is back where it began");
    assert_string_equal(news_after_carrying(OPEN_FIELD KEY_AHEAD GATE_AT_4_M, 240).text,
                        "The key is back at its last checkpoint");
}

TEST(things_that_return_together_are_not_taken_for_one_key) {
    static const char map[] = OPEN_FIELD KEY_AHEAD GATE_AT_4_M ENTITY(
        "prop", KEY("origin", "0 256 128") KEY("tag", "moon"));
    assert_string_equal(news_after_carrying(map, 240).text, "2 things are back in their places");
}

TEST(a_difference_is_that_of_the_two_times_shown) {
    assert_string_equal(time_from_ticks(668).text, "0:05.567");
    assert_string_equal(time_from_ticks(1141).text, "0:09.508");
    assert_string_equal(time_difference(668, 1141).text, "-3.941");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_miss_is_told_in_milliseconds_from_the_windows_edge),
        cmocka_unit_test(a_checkpoint_shows_its_split_against_the_rivals),
        cmocka_unit_test(times_read_to_the_millisecond_and_no_two_ticks_read_alike),
        cmocka_unit_test(a_medal_is_earned_on_its_last_tick_and_not_the_next),
        cmocka_unit_test(the_graphs_show_a_hops_height_and_its_constant_energy),
        cmocka_unit_test(a_graph_has_a_reading_with_no_history),
        cmocka_unit_test(a_medal_is_earned_exactly_when_the_time_shown_is_within_its_time),
        cmocka_unit_test(the_next_medal_to_aim_for_is_one_that_the_level_offers),
        cmocka_unit_test(passing_a_checkpoint_again_is_told_with_no_split),
        cmocka_unit_test(a_lost_key_is_said_to_be_where_it_is),
        cmocka_unit_test(things_that_return_together_are_not_taken_for_one_key),
        cmocka_unit_test(a_difference_is_that_of_the_two_times_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

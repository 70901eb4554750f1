// The measure of fairness, against odds worked out by hand, and at both ends of the first campaign.
#include "campaign.h"
#include "cli/solve/fairness.h"
#include "map_text.h"

#define WAYPOINT(name, next, origin, ...) \
    ENTITY("info_route",                  \
           KEY("targetname", name) KEY("target", next) KEY("origin", origin) __VA_ARGS__)

static fairness_result measure(const pogo_level *level, const flight_plan *plan, double seconds,
                               double degrees, int runs) {
    pilot_jitter jitter = {.seconds = seconds, .degrees = degrees, .random = {.seed = 1}};
    fairness_result result;
    pogo_error error;
    require(fairness_measure(level, plan, jitter, runs, &result, &error), error.message);
    return result;
}

// One jump of 10 m to a finish that is 1 m wide and 8 m long, with nothing beside it.
// clang-format off
static const char narrow_finish[] =
    WORLD(BOX(-160, -160, -32, 160, 160, 0))
    ENTITY("info_player_start", KEY("target", "a"))
    WAYPOINT("a", "b", "64 0 0", KEY("action", "stand"))
    WAYPOINT("b", "", "384 0 0", KEY("charge", "1"))
    ENTITY("trigger_finish", BOX(256, -16, -1, 512, 16, 0))
    ENTITY("trigger_kill", BOX(200, -999, -64, 999, 999, -8));
// clang-format on

// The tip must come within 0.5 m of the line, and the round end of the pogo reaches up to 0.33 m
// further before the killbox takes it. An error of 4.75 degrees is 0.83 m at 10 m: one standard
// deviation, within which 68% of tries fall.
TEST(errors_of_aim_miss_as_often_as_the_normal_curve_says) {
    pogo_level *level = parsed(narrow_finish);
    flight_plan plan = {.tuning = tuning_defaults()};
    assert_int_equal(measure(level, &plan, 0, 0, 5).sections[0].passed, 5);
    fairness_result result = measure(level, &plan, 0, 4.75, 300);
    assert_between(fairness_overall(&result), 0.60, 0.76);
    // A miss takes about as long as a hit, so the tries that a pass needs multiply its time.
    assert_near(fairness_seconds(&result, true) / fairness_seconds(&result, false),
                1 / fairness_overall(&result), 0.05);
    assert_int_equal(result.sections[0].worst_line, level->waypoints[1].line);
    assert_int_equal(measure(level, &plan, 0, 4.75, 300).sections[0].passed,
                     result.sections[0].passed);
    pogo_level_free(level);
}

typedef struct {
    int releases, powers;
} tally;

static void count_release(void *context, const charge_event *event) {
    (void)event;
    ((tally *)context)->releases++;
}

static void count_power(void *context, const bounce_event *event) {
    ((tally *)context)->powers += event->outcome == OUTCOME_POWER;
}

// The windows reach 100 ms to each side of a landing, so errors of 100 ms hit them 68% of the time.
TEST(errors_of_timing_miss_the_coyote_windows_as_often_as_the_normal_curve_says) {
    pogo_level *level = parsed(
        WORLD(BOX(-999, -999, -32, 999, 999, 0)) ENTITY("info_player_start", KEY("target", "a"))
            WAYPOINT("a", "b", "128 0 0", "") WAYPOINT("b", "", "448 0 0", KEY("charge", "1"))
                ENTITY("trigger_finish", BOX(300, -99, 0, 500, 99, 200)));
    tally counted = {0};
    for (int seed = 0; seed < 200; seed++) {
        flight run;
        open_flight(&run, level, MODE_CUSTOM, ROUTE_MAIN);
        run.pilot.jitter = (pilot_jitter){.seconds = 0.1, .random = {.seed = seed}};
        character_on_charge_released(sim_bus(run.sim), count_release, &counted);
        character_on_charge_spent(sim_bus(run.sim), count_release, &counted);
        character_on_bounce(sim_bus(run.sim), count_power, &counted);
        character_on_post_coyote_bounce(sim_bus(run.sim), count_power, &counted);
        flight_play(&run, NULL);
        flight_close(&run);
    }
    assert_between((double)counted.powers / counted.releases, 0.60, 0.76);
    pogo_level_free(level);
}

TEST(the_first_level_is_easy_and_the_last_is_harder_but_fair) {
    pogo_level *easy =
        pogo_level_load_under(RELEASED_LEVELS "first_hops.map", EDITION_LATEST, NULL);
    pogo_level *hard = pogo_level_load_under(RELEASED_LEVELS "last_gate.map", EDITION_LATEST, NULL);
    require(easy && hard, "a released level is missing");
    flight_plan plan = {.tuning = tuning_defaults()};
    fairness_result first = measure(easy, &plan, 0.05, 3, 40);
    fairness_result last = measure(hard, &plan, 0.05, 3, 20);
    assert_between(fairness_overall(&first), 0.95, 1);
    assert_between(fairness_overall(&last), 0, 0.85);
    assert_int_equal(last.section_count, hard->checkpoint_count + 1);
    for (int i = 0; i < last.section_count; i++) {
        assert_between(last.sections[i].passed, 10, 20);
    }
    pogo_level_free(easy);
    pogo_level_free(hard);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(errors_of_aim_miss_as_often_as_the_normal_curve_says),
        cmocka_unit_test(
            errors_of_timing_miss_the_coyote_windows_as_often_as_the_normal_curve_says),
        cmocka_unit_test(the_first_level_is_easy_and_the_last_is_harder_but_fair),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

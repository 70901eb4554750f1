#include <stdio.h>
#include <string.h>

#include "view/hint_wording.h"
#include "view/hints.h"
#include "view/rig.h"

#define HINT(text, keys) ENTITY("info_hint", keys KEY("radius", "2000") KEY("text", text))
#define IDOL ENTITY("prop", KEY("origin", "56 0 8") KEY("targetname", "idol") KEY("tag", "sun"))
#define PLATE_AHEAD                                                                           \
    ENTITY("trigger_plate",                                                                   \
           KEY("targetname", "plate") KEY("target", "gate") BOX(192, -256, 0, 320, 256, 128)) \
    ENTITY("func_mover", KEY("targetname", "gate") BOX(0, 512, 0, 32, 544, 64))
#define FINISH ENTITY("trigger_finish", BOX(0, 900, 0, 32, 932, 32))

typedef struct {
    camera_rig rig;
    hint_coach coach;
} lesson;

static void begin(lesson *l, const char *map) {
    rig_open(&l->rig, map);
    hints_attach(&l->coach, l->rig.sim);
}

// Returns the text that shows afterwards.
static const char *play(lesson *l, int ticks, int buttons, double forward) {
    for (int i = 0; i < ticks; i++) {
        rig_step(&l->rig, 1, buttons, 0, forward);
        hints_tick(&l->coach);
    }
    return l->coach.shown == LEVEL_NONE ? "" : l->rig.level->hints[l->coach.shown].text;
}

static const char *press_grab(lesson *l) {
    play(l, 120, POGO_PLANT, 0);
    return play(l, 1, POGO_PLANT | POGO_GRAB, 0);
}

TEST(a_hint_shows_near_its_place_and_lingers_before_it_fades) {
    lesson l;
    begin(&l, OPEN_FIELD ENTITY("info_hint", KEY("origin", "480 0 0") KEY("radius", "96")
                                                 KEY("message", "Hello")));
    while (rig_rider(&l.rig)->position.x < 11.9) {
        assert_int_equal(l.coach.shown, LEVEL_NONE);
        play(&l, 1, 0, 1);
    }
    while (rig_rider(&l.rig)->position.x < 21) {
        play(&l, 1, 0, 1);
    }
    assert_true(l.coach.shown == 0 && l.coach.opacity >= 1);
    assert_string_equal(play(&l, 240, 0, 1), "");
    rig_close(&l.rig);
}

TEST(an_offer_to_pick_up_goes_in_the_tick_that_something_is_held) {
    lesson l;
    begin(&l, OPEN_FIELD IDOL HINT("Press {grab} to pick it up.", ""));
    assert_string_equal(play(&l, 60, POGO_PLANT, 0), "Press {grab} to pick it up.");
    assert_string_equal(press_grab(&l), "");
    assert_int_equal(sim_state_of(l.rig.sim)->grabber.held, 0);
    assert_string_equal(press_grab(&l), "Press {grab} to pick it up.");
    rig_close(&l.rig);
}

TEST(the_wording_or_else_the_place_tells_taking_from_dropping) {
    pogo_level *level = parsed(OPEN_FIELD IDOL PLATE_AHEAD);
    const struct {
        const char *text;
        bool by_prop, by_plate;
    } cases[] = {
        {"Face the sun idol and press {grab} to pick it up.", true, true},
        {"Each door wants the idol whose sign it bears. Take it with {grab}.", true, true},
        {"Stand with {plant} at the pedestal, and let go with {grab}.", false, false},
        {"PRESS E TO PICK IT UP", true, true},
        {"{GRAB} takes one. Put it on the plate.", true, true},
        {"{grab} takes it and drops it.", false, false},
        {"Take the stones one at a time: press {plant}.", false, false},
        {"Carry the star to the far temple.", false, false},
        {"Appuie sur {grab}.", true, false},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        level_hint hint = {.text = cases[i].text};
        assert_int_equal(hint_says_to_take(level, &hint), cases[i].by_prop);
        hint.position = V3(8, 0, 0);
        assert_int_equal(hint_says_to_take(level, &hint), cases[i].by_plate);
    }
    pogo_level_free(level);
}

TEST(when_follows_the_state_and_until_is_for_good) {
    lesson l;
    begin(&l, OPEN_FIELD IDOL HINT("Carry", KEY("when", "Holding SUN"))
                  HINT("Find", KEY("until", "holding idol")));
    assert_string_equal(play(&l, 1, 0, 0), "Find");
    assert_string_equal(press_grab(&l), "Carry");
    assert_string_equal(press_grab(&l), "");
    assert_string_equal(press_grab(&l), "Carry");
    rig_close(&l.rig);
}

TEST(and_binds_tighter_than_or) {
    const struct {
        const char *when;
        bool shows;
    } cases[] = {{"planted or stomped and thrown", true},
                 {"stomped and thrown or planted", true},
                 {"stomped or planted, thrown", false},
                 {"planted, and not on plate, not open gate", true},
                 {"planted 2 or placed sun or holding", false}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char map[4096];
        (void)snprintf(map, sizeof map, OPEN_FIELD IDOL PLATE_AHEAD HINT("Yes", KEY("when", "%s")),
                       cases[i].when);
        lesson l;
        begin(&l, map);
        assert_string_equal(play(&l, 120, POGO_PLANT, 0), cases[i].shows ? "Yes" : "");
        rig_close(&l.rig);
    }
}

TEST(deeds_are_counted_and_a_chain_is_power_bounces_in_a_row) {
    lesson l;
    begin(&l, OPEN_FIELD HINT("Chain", KEY("when", "powered") KEY("until", "chained 2")));
    assert_string_equal(play(&l, 120, POGO_PLANT, 0), "");
    for (int i = 0; i < 2; i++) { // with a stand between them
        play(&l, 100, POGO_PLANT | POGO_CHARGE, 0);
        assert_string_equal(play(&l, 300, POGO_PLANT, 0), "Chain");
    }
    play(&l, 100, POGO_PLANT | POGO_CHARGE, 0);
    play(&l, 20, 0, 0);
    while (rig_rider(&l.rig)->velocity.z > 0 || rig_rider(&l.rig)->position.z > 0.5) {
        play(&l, 1, POGO_CHARGE, 0);
    }
    assert_string_equal(play(&l, 30, 0, 0), "");
    assert_int_equal(l.coach.deeds[CONDITION_powered], 4);
    rig_close(&l.rig);
}

TEST(a_solution_waits_for_45_seconds_with_no_new_progress) {
    lesson l;
    begin(&l, OPEN_FIELD IDOL HINT("Solution", KEY("stuck", "45")) HINT("Riddle", ""));
    play(&l, 30 * 120, POGO_PLANT, 0);
    press_grab(&l); // progress,
    press_grab(&l);
    press_grab(&l); // but not twice
    assert_int_equal(sim_state_of(l.rig.sim)->grabber.held, 0);
    assert_string_equal(play(&l, 42 * 120, POGO_PLANT, 0), "Riddle");
    assert_string_equal(play(&l, 2 * 120, POGO_PLANT, 0), "Solution");
    rig_close(&l.rig);
}

TEST(a_rewind_to_before_a_step_brings_its_hint_back) {
    lesson l;
    begin(&l, OPEN_FIELD PLATE_AHEAD HINT("Weigh it", KEY("until", "open gate")));
    static sim_state before;
    before = *sim_state_of(l.rig.sim);
    assert_string_equal(play(&l, 600, 0, 1), "");
    assert_false(sim_state_of(l.rig.sim)->movers[0].open);
    sim_load_state(l.rig.sim, &before);
    hints_jump(&l.coach);
    assert_int_equal(l.coach.shown, 0);
    rig_close(&l.rig);
}

TEST(a_condition_that_names_nothing_is_a_warning_and_no_condition_is_in_the_hash) {
    const char *const cases[][2] = {
        {"holding sum", "'holding sum' names no prop or tag; did you mean 'sun'?"},
        {"open plate", "names no func_mover"},
        {"broken", "'broken' names no func_breakable"},
        {"reached top", "names no trigger_checkpoint"},
        {"stompd", "did you mean 'stomped'?"},
        {"chained many", "takes a count"},
        {"holding sun on plate", "must come before 'on'"},
        {"holding or", "missing at the end"},
        {"on,on,on,on,on,on,on,on,on", "limit of 8"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char map[4096];
        (void)snprintf(map, sizeof map,
                       OPEN_FIELD IDOL PLATE_AHEAD FINISH HINT("Hi", KEY("until", "%s")),
                       cases[i][0]);
        pogo_level *level = parsed(map);
        assert_contains(only_warning(level, "bad_condition")->text, cases[i][1]);
        assert_int_equal(level->hint_rules[0].until.term_count, 0);
        assert_true(level->hash == hash_of(OPEN_FIELD IDOL PLATE_AHEAD FINISH));
        pogo_level_free(level);
    }
}

TEST(platinum_unlock_and_tower_are_read_and_stay_out_of_the_hash) {
    pogo_level *level =
        parsed(WORLD(KEY("platinum", "9.5") KEY("unlock", "12") KEY("tower", "1") FLOOR) START);
    assert_true(level->medal_times[MEDAL_PLATINUM] == 9.5 && level->unlock == 12 && level->tower);
    assert_true(level->hash == hash_of(OPEN_FIELD));
    pogo_level_free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_shows_near_its_place_and_lingers_before_it_fades),
        cmocka_unit_test(an_offer_to_pick_up_goes_in_the_tick_that_something_is_held),
        cmocka_unit_test(the_wording_or_else_the_place_tells_taking_from_dropping),
        cmocka_unit_test(when_follows_the_state_and_until_is_for_good),
        cmocka_unit_test(and_binds_tighter_than_or),
        cmocka_unit_test(deeds_are_counted_and_a_chain_is_power_bounces_in_a_row),
        cmocka_unit_test(a_solution_waits_for_45_seconds_with_no_new_progress),
        cmocka_unit_test(a_rewind_to_before_a_step_brings_its_hint_back),
        cmocka_unit_test(
            a_condition_that_names_nothing_is_a_warning_and_no_condition_is_in_the_hash),
        cmocka_unit_test(platinum_unlock_and_tower_are_read_and_stay_out_of_the_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// `pogolab diff`. With this tuning the rider lands at ticks 1, 69, 137 and so on, and a release is
// in time from 11 ticks before a landing to 12 after it.
#include "cli/cli.h"

#define HOPPING                                                              \
    "pogo-replay 1\nlevel yard.map\nset gravity 20\nset bounce_height 0.8\n" \
    "set charge_time 0.8\nset coyote_pre 0.1\nset coyote_post 0.1\n"

// Bounce 14 is at tick 885, and this releases at tick 880.
static cli_desk open_with_power_bounce(void) {
    cli_desk desk = cli_open();
    cli_record(&desk, "a.pogo", HOPPING "829\n50 charge\n121\n");
    return desk;
}

TEST(an_early_release_is_told_in_the_games_terms) {
    cli_desk desk = open_with_power_bounce();
    cli_edit(&desk, "a.pogo", "b.pogo", "\n50 charge\n121\n", "\n42 charge\n129\n");
    POGOLAB(&desk, 1, "diff", "a.pogo", "b.pogo");
    assert_contains(desk.out, "first difference at tick 872 ");
    assert_contains(desk.out, "input buttons: 1 -> 0");
    assert_contains(desk.out, "\nbounce 14 was Power and is now Penalty, released 2 ticks early\n");
    POGOLAB(&desk, 1, "diff", "b.pogo", "a.pogo", "--json");
    assert_near(cli_number(&desk, "first_divergent_tick"), 872, 0);
    assert_string_equal(cli_text(&desk, "fields/0/field"), "buttons");
    assert_string_equal(
        cli_text(&desk, "story/0"),
        "bounce 14 was Penalty and is now Power, released 5 ticks before the landing");
    cli_close(&desk);
}

TEST(a_late_release_is_one_bounce_whether_or_not_it_is_in_time) {
    cli_desk desk = open_with_power_bounce();
    cli_write(&desk, "late.pogo", HOPPING "829\n67 charge\n104\n");
    POGOLAB(&desk, 1, "diff", "a.pogo", "late.pogo");
    assert_contains(desk.out, "bounce 14 is still Power but its charge was 52% and is now 70%, "
                              "released 12 ticks after the landing");
    cli_write(&desk, "missed.pogo", HOPPING "829\n70 charge\n101\n");
    POGOLAB(&desk, 1, "diff", "a.pogo", "missed.pogo");
    assert_contains(desk.out, "bounce 14 was Power and is now Default, released 3 ticks late");
    cli_close(&desk);
}

TEST(a_script_and_its_recording_are_identical) {
    cli_desk desk = open_with_power_bounce();
    cli_write(&desk, "typed.pogo", HOPPING "800\n29\n50 charge\n121\n");
    POGOLAB(&desk, 0, "diff", "typed.pogo", "a.pogo", "--json");
    assert_true(cJSON_IsTrue(cli_item(&desk, "identical")));
    assert_true(cJSON_IsNull(cli_item(&desk, "first_divergent_tick")));
    cli_write(&desk, "short.pogo", HOPPING "800\n");
    POGOLAB(&desk, 1, "diff", "a.pogo", "short.pogo");
    assert_contains(desk.out, "tick 801 ");
    assert_contains(desk.out, "the inputs lasted 1000 ticks and now last 800");
    POGOLAB(&desk, 2, "diff", "a.pogo", "missing.pogo");
    cli_close(&desk);
}

// Simulating both would find them the same, as their inputs are.
TEST(a_recording_that_cannot_be_repeated_is_compared_as_it_was_recorded) {
    cli_desk desk = cli_open();
    cli_record(&desk, "old.pogo", "pogo-replay 1\nlevel vault.map\n" KEY_RUN);
    cli_edit(&desk, "vault.map", "vault.map", "\"tag\" \"sun\"\n\"target\"",
             "\"tag\" \"owl\"\n\"target\"");
    POGOLAB(&desk, 0, "run", "old.pogo", "--record", "new.pogo");
    assert_contains(desk.err, "is not the run that was recorded");
    POGOLAB(&desk, 1, "diff", "old.pogo", "new.pogo");
    assert_contains(desk.err, "compared as it was recorded");
    assert_contains(desk.out, "the trigger_on of trigger 'pedestal' at tick ");
    cli_close(&desk);
}

TEST(a_difference_in_tuning_or_mode_is_listed) {
    cli_desk desk = open_with_power_bounce();
    POGOLAB(&desk, 0, "run", "a.pogo", "--mode", "solver", "--set", "gravity=9.5", "--record",
            "b.pogo");
    POGOLAB(&desk, 1, "diff", "a.pogo", "b.pogo");
    assert_contains(desk.out,
                    "the mode was custom and is now solver\ngravity was 20 and is now 9.5\n");
    cli_close(&desk);
}

TEST(with_a_level_given_recordings_are_played_there_too) {
    cli_desk desk = cli_open();
    cli_record(&desk, "a.pogo", "pogo-replay 1\nlevel yard.map\n60 move=0,1\n");
    cli_write(&desk, "typed.pogo", "pogo-replay 1\n60 move=0,1\n");
    POGOLAB(&desk, 0, "diff", "a.pogo", "typed.pogo", "--level", "vault.map");
    assert_string_equal(desk.err, "");
    cli_close(&desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_early_release_is_told_in_the_games_terms),
        cmocka_unit_test(a_late_release_is_one_bounce_whether_or_not_it_is_in_time),
        cmocka_unit_test(a_script_and_its_recording_are_identical),
        cmocka_unit_test(a_recording_that_cannot_be_repeated_is_compared_as_it_was_recorded),
        cmocka_unit_test(a_difference_in_tuning_or_mode_is_listed),
        cmocka_unit_test(with_a_level_given_recordings_are_played_there_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Reading scripts as people type them, and refusing what cannot be meant.
#include <stdlib.h>

#include "core/array.h"
#include "core/text_builder.h"
#include "replay/runs.h"

#define LEVEL "level \"" MAP("yard") "\""
#define CLEAN                                                     \
    "pogo-replay 1\n" LEVEL "\nmode custom\nset gravity 18\n60\n" \
    "96 charge move=0.5,1 yaw=90\n1 grab pitch=-10\nexpect player.z > 0.01\n"

static void assert_input(pogo_input actual, pogo_input expected) {
    assert_memory_equal(&actual, &expected, sizeof actual);
}

TEST(buttons_and_move_last_a_line_but_angles_until_changed) {
    test_run run = run_open(ON_MAP("yard") "2\n3 charge plant move=-0.25,1 yaw=-90 pitch=12.5\n"
                                           "1 grab respawn\n1 yaw=450\n");
    assert_int_equal(pogo_replay_ticks(run.replay), 7);
    assert_input(replay_input(run.replay, run.level, 2), (pogo_input){0});
    pogo_input held = {POGO_CHARGE | POGO_PLANT, -25, 100, 27000, 1250};
    assert_input(replay_input(run.replay, run.level, 3), held);
    assert_input(replay_input(run.replay, run.level, 5), held);
    assert_input(replay_input(run.replay, run.level, 6),
                 (pogo_input){POGO_GRAB | POGO_RESPAWN, 0, 0, 27000, 1250});
    assert_input(replay_input(run.replay, run.level, 7), (pogo_input){0, 0, 0, 9000, 1250});
    run_close(&run);
}

TEST(yaw_starts_at_the_angle_of_the_spawn) {
    test_run run = run_open(ON_MAP("yard") "5 move=0,1\n");
    run.level->start_yaw = 135;
    assert_int_equal(replay_input(run.replay, run.level, 1).yaw, 13500);
    run_close(&run);
}

TEST(a_script_as_people_type_it_plays_as_the_clean_one) {
    static const char *const variants[] = {
        "\xef\xbb\xbfpogo-replay 1\r\n" LEVEL "\r\nmode custom\r\nset gravity 18\r\n\r\n60\r\n"
        "96 charge move=0.5,1 yaw=90\r\n1 grab pitch=-10\r\nexpect player.z > 0.01",
        "pogo-replay 1\r" LEVEL
        "\rset gravity 18\r60\r96 charge move=.5,1 yaw=90\r1 grab pitch=-10\r"
        "expect player.z>0.01\r",
        "# a title\n\n  POGO-Replay\t1  \n\t" LEVEL "# here\nMODE Custom\nSet GRAVITY = 1.8e1\n"
        "30#half\n+30\n 96\tYaw = 90.0  MOVE = 0.50 , 1   CHARGE # \"quoted\n1\xc2\xa0Grab "
        "pitch=-10\n"
        "EXPECT  Player.Position.Z >\t0.01\n\n\n",
    };
    for (int i = 0; i < COUNT_OF(variants); i++) {
        assert_int_equal(final_hash(variants[i]), final_hash(CLEAN));
        replay_verdict verdict = verdict_on(variants[i], (verify_options){0});
        assert_int_equal(verdict.cause, CAUSE_NONE);
        assert_int_equal(verdict.expectations.checked, 1);
    }
}

static void assert_refused(const char *line, const char *reason) {
    text_builder builder = {0};
    text_add(&builder, "pogo-replay 1\r\n# comment\r\n\r\n%s\r\n60\r\n", line);
    char *text = text_finish(&builder);
    pogo_error error = refusal_of(text);
    free(text);
    assert_contains(error.message, "t.pogo:4: ");
    assert_contains(error.message, reason);
}

TEST(a_typo_gets_its_line_and_the_nearest_word) {
    static const char *const typos[][2] = {
        {"levle flat.map", "'levle'; did you mean 'level'?"},
        {"mode slover", "did you mean 'solver'?"},
        {"set coyote_pr 0.1", "did you mean 'coyote_pre'?"},
        {"10 chrage", "'chrage'; did you mean 'charge'?"},
        {"10 mvoe=0,1", "did you mean 'move'?"},
        {"expcet finished", "did you mean 'expect'?"},
        {"expect player.hihgest > 1", "did you mean 'player.highest'?"},
        {"expect key.pined", "did you mean 'pinned'?"},
        {"expect events.bonuce == 1", "did you mean 'bounce'?"},
        {"expect events.bounce.powr == 1", "did you mean 'power'?"},
        {"expect finished == ture", "did you mean 'true'?"},
        {"charge 10", "begins with its tick count, as in '30 charge'"},
    };
    for (int i = 0; i < COUNT_OF(typos); i++) {
        assert_refused(typos[i][0], typos[i][1]);
    }
}

TEST(a_value_that_cannot_be_meant_is_refused_by_name) {
    static const char *const lines[][2] = {
        {"set gravity nan", "gravity needs a finite number, not 'nan'"},
        {"set gravity 1e999", "gravity needs a finite number"},
        {"set gravity -5", "gravity is -5, outside its range"},
        {"set coyote_pre 0,1", "with a point, not a comma"},
        {"retune gravity 0", "gravity is 0, outside its range"},
        {"10 yaw=NaN", "yaw needs a finite number, not 'NaN'"},
        {"10 yaw=1e300", "yaw is 1e300, outside its range"},
        {"10 yaw=22,5", "with a point, not a comma"},
        {"10 pitch=91", "pitch is 91, outside its range of -90 to 90"},
        {"10 move=0,1.5", "move is 1.5, outside its range of -1 to 1"},
        {"10 move=inf,0", "move needs a finite number, not 'inf'"},
        {"10 move=1", "move needs two numbers"},
        {"10 yaw=1 yaw=2", "yaw is given twice"},
        {"10 charge=1", "unexpected '=1'"},
        {"0", "the tick count is 0, outside its range"},
        {"-5", "the tick count is -5, outside its range"},
        {"1.5", "the tick count needs a whole number"},
        {"99999999999999999999", "the tick count is 99999999999999999999, outside its range"},
        {"expect player.z > nan", "needs a finite number, not 'nan'"},
        {"expect player.z == 1 +- -1", "the tolerance is -1"},
        {"expect player.z > 1 +- 0.1", "a tolerance goes only with == or !="},
        {"expect player.z", "needs one of =="},
        {"expect finished at 61", "tick 61 is past the last input"},
        {"teleport 1,2", "teleport needs three numbers"},
        {"level \"open", "a quote is not closed"},
        {"check all 0 AAA", "belongs in a recording"},
    };
    for (int i = 0; i < COUNT_OF(lines); i++) {
        assert_refused(lines[i][0], lines[i][1]);
    }
}

TEST(within_may_stand_anywhere_among_the_inputs_of_an_until) {
    test_run run = run_open(ON_MAP("yard") "until finish charge within=0.1s move=0,1\n");
    assert_int_equal(pogo_replay_ticks(run.replay), 12);
    assert_input(replay_input(run.replay, run.level, 12), (pogo_input){POGO_CHARGE, 0, 100, 0, 0});
    run_close(&run);
    assert_contains(refusal_of("pogo-replay 2\nuntil grab within=1 within=2\n").message,
                    "within is given twice");
    assert_contains(refusal_of("pogo-replay 2\n1 within=2\n").message, "unknown input 'within'");
}

TEST(a_time_or_a_loop_in_another_spelling_is_told_the_right_one) {
    assert_contains(refusal_of("pogo-replay 2\n500ms\n").message, "as in 1.5s");
    assert_contains(refusal_of("pogo-replay 2\n1.5 seconds\n").message, "as in 1.5s");
    assert_contains(refusal_of("pogo-replay 2\nrepeat 2\n1\nend\n").message,
                    "t.pogo:4: a 'repeat' ends with 'done'");
}

TEST(a_file_that_is_no_replay_is_told_what_one_begins_with) {
    assert_contains(refusal_of("").message, "the file is empty");
    assert_contains(refusal_of("60\n").message, "t.pogo:1: a replay begins with 'pogo-replay 2'");
    assert_contains(refusal_of("pogo-replay 3\n").message, "from a newer release");
    pogo_error error;
    assert_null(replay_parse("\xff\xfep\0o\0", 6, "t.pogo", &error));
    assert_contains(error.message, "not UTF-16");
}

TEST(a_line_that_could_be_read_two_ways_is_refused) {
    assert_contains(refusal_of("pogo-replay 1\n60\nset gravity 9\n").message, "'retune'");
    assert_contains(refusal_of("pogo-replay 1\nlevel a\nlevel b\n").message, "already named");
}

TEST(input_past_a_limit_is_refused) {
    assert_contains(refusal_of("pogo-replay 1\n5000000\n5000000 charge\n").message,
                    "t.pogo:3: the run is longer than the limit of 5184000 ticks");
    text_builder builder = {0};
    text_add(&builder, "pogo-replay 1\n#%*s\n", REPLAY_MAX_LINE, "");
    char *text = text_finish(&builder);
    assert_contains(refusal_of(text).message, "t.pogo:2: the line is longer than the limit");
    free(text);
    text_add(&builder, "pogo-replay 1\n");
    for (int i = 0; i < 5000; i++) {
        text_add(&builder, "set drag 3\n");
    }
    text = text_finish(&builder);
    assert_contains(refusal_of(text).message,
                    "t.pogo:4098: more than the limit of 4096 'set' lines");
    free(text);
}

TEST(a_recording_cut_off_at_any_byte_is_refused_as_cut_off) {
    char *text = recording_of(ON_MAP("vault") "10 plant pitch=-30\n5 grab\nexpect key.grabbed\n");
    size_t whole = strlen(text) - 1; // the last newline may go
    for (size_t size = 0; size < whole; size++) {
        pogo_error error;
        pogo_replay *replay = replay_parse(text, size, "t.pogo", &error);
        if (size >= strlen("pogo-replay 1\nrecording")) {
            assert_null(replay);
            assert_contains(error.message, "the recording is cut off");
        } else if (replay) {
            assert_null(pogo_replay_load_level(replay, &error));
        }
        pogo_replay_free(replay);
    }
    text[whole] = '\0';
    assert_int_equal(verdict_on(text, (verify_options){0}).cause, CAUSE_NONE);
    free(text);
}

TEST(a_recording_with_checks_taken_out_is_refused) {
    char *text = recording_of(ON_MAP("yard") "100\n");
    char *middle = with_replaced(text, "check all 40", "# check all 40");
    char *last = with_replaced(text, "check all 80", "# check all 80");
    assert_contains(refusal_of(middle).message, "the checks from tick 40 should come here");
    assert_contains(refusal_of(last).message, "a part is cut out");
    free(text);
    free(middle);
    free(last);
}

TEST(a_word_that_is_near_to_none_gets_the_choices_and_no_guess) {
    assert_refused(
        "30 jump",
        "'jump'; it can be charge, grab, plant, respawn, stomp, throw, move, yaw or pitch");
    assert_refused("mode", "the mode is missing; it can be custom");
    for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
        assert_refused("mode", sim_mode_name(mode));
    }
    assert_refused("// a comment", "with # for a comment");
    assert_refused("wait 30", "a line begins with a count of ticks");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(buttons_and_move_last_a_line_but_angles_until_changed),
        cmocka_unit_test(yaw_starts_at_the_angle_of_the_spawn),
        cmocka_unit_test(a_script_as_people_type_it_plays_as_the_clean_one),
        cmocka_unit_test(a_typo_gets_its_line_and_the_nearest_word),
        cmocka_unit_test(a_value_that_cannot_be_meant_is_refused_by_name),
        cmocka_unit_test(within_may_stand_anywhere_among_the_inputs_of_an_until),
        cmocka_unit_test(a_time_or_a_loop_in_another_spelling_is_told_the_right_one),
        cmocka_unit_test(a_file_that_is_no_replay_is_told_what_one_begins_with),
        cmocka_unit_test(a_line_that_could_be_read_two_ways_is_refused),
        cmocka_unit_test(input_past_a_limit_is_refused),
        cmocka_unit_test(a_recording_cut_off_at_any_byte_is_refused_as_cut_off),
        cmocka_unit_test(a_recording_with_checks_taken_out_is_refused),
        cmocka_unit_test(a_word_that_is_near_to_none_gets_the_choices_and_no_guess),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

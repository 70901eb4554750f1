// `repeat` and `until`.
#include <stdlib.h>

#include "cli/cli.h"
#include "core/array.h"
#include "core/text_builder.h"

#define HEAD "pogo-replay 2\nlevel \"" MAP("yard") "\"\n"

TEST(a_repeat_is_its_lines_written_out_and_angles_carry_over) {
    assert_int_equal(
        final_hash(HEAD "repeat 2\n9 move=0,1\n  repeat 2\n  5 move=1,0 yaw=40\n  done\ndone\n"),
        final_hash(HEAD "9 move=0,1\n10 move=1,0 yaw=40\n9 move=0,1 yaw=40\n10 move=1,0\n"));
}

TEST(changes_at_one_tick_keep_the_order_of_their_rounds) {
    replay_verdict verdict = verdict_on(HEAD "repeat 2\nteleport 1,0,3\n1\nexpect player.x == 1\n"
                                             "teleport 2,0,3\ndone\n",
                                        (verify_options){0});
    assert_int_equal(verdict.cause, CAUSE_NONE);
    assert_int_equal(verdict.expectations.checked, 2);
}

// From 5 m, a fall takes sqrt(2 * 5 / g): 84.8 ticks at 20 m/s2, and 120 at 10. A hop of 0.8 m then
// takes 67.9.
TEST(until_holds_up_to_and_including_the_tick_of_the_next_event_under_the_tuning_in_use) {
    cli_desk desk = cli_open();
    cli_write(&desk, "a.pogo", HEAD "teleport 0,0,5\nuntil bounce\nexpect events.bounce == 1\n");
    POGOLAB(&desk, 0, "run", "a.pogo", "--json");
    assert_int_equal(cli_number(&desk, "ticks"), 85);
    POGOLAB(&desk, 0, "run", "a.pogo", "--set", "gravity=10", "--json");
    assert_int_equal(cli_number(&desk, "ticks"), 120);
    cli_edit(&desk, "a.pogo", "a.pogo", "expect events.bounce == 1", "UNTIL Bounce");
    POGOLAB(&desk, 0, "run", "a.pogo", "--json");
    assert_int_equal(cli_number(&desk, "ticks"), 85 + 68);
    pogo_replay *replay = pogo_replay_load(os_path_join(desk.folder.text, "a.pogo").text, NULL);
    require(replay, "the library cannot load it");
    assert_int_equal(pogo_replay_ticks(replay), 85 + 68);
    pogo_replay_free(replay);
    cli_close(&desk);
}

TEST(a_rhythm_written_with_until_gives_power_bounces_in_each_mode_and_can_be_recorded) {
    cli_desk desk = cli_open();
    cli_write(&desk, "a.pogo",
              HEAD "10\nrepeat 3 # rounds\n  until bounce charge\n  20 # a late release\n"
                   "  expect player.vz > 4\ndone\nexpect events.post_coyote_bounce.power == 3\n");
    for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
        POGOLAB(&desk, 0, "run", "a.pogo", "--mode", sim_mode_name(mode), "--record", "b.pogo");
        POGOLAB(&desk, 0, "verify", "a.pogo", "b.pogo", "--json");
        assert_int_equal(cli_number(&desk, "results/1/expectations"), 4);
    }
    char *recording = cli_read(&desk, "b.pogo");
    const char *comment = strstr(recording, "# a late release");
    require(comment && !strstr(comment + 1, "# a late release"), "a comment is kept once");
    free(recording);
    cli_close(&desk);
}

TEST(an_until_that_never_comes_fails_with_its_line) {
    cli_desk desk = cli_open();
    cli_write(&desk, "a.pogo", HEAD "repeat 5\nuntil grab plant\ndone\nexpect finished\n");
    POGOLAB(&desk, 1, "run", "a.pogo", "--json");
    assert_contains(desk.err, "a.pogo:4: expected 'until grab' to be over at tick 7200");
    assert_int_equal(cli_number(&desk, "failures/0/line"), 4);
    cli_edit(&desk, "a.pogo", "a.pogo", "plant", "plant within = 30");
    POGOLAB(&desk, 1, "verify", "a.pogo", "--json");
    assert_string_equal(cli_text(&desk, "results/0/cause"), "expect");
    assert_int_equal(cli_number(&desk, "results/0/ticks"), 30);
    cli_close(&desk);
}

TEST(a_mistake_in_a_loop_is_named_with_its_line) {
    const char *const cases[][2] = {
        {HEAD "repeat 2\n1\n", ":3: this 'repeat' has no 'done'"},
        {HEAD "1\ndone\n", ":4: 'done' has no 'repeat'"},
        {HEAD "repeat 0\n1\ndone\n", ":3: repeat is 0, outside its range"},
        {HEAD "repeat 2\nset gravity 9\n1\ndone\n", ":4: 'set' must come before"},
        {HEAD "repeat 2\n1\nexpect finished at 1\ndone\n", ":5: 'at' names one tick"},
        {HEAD "until bonce\n", ":3: unknown event 'bonce'; did you mean 'bounce'"},
        {HEAD "until\n", ":3: the event is missing"},
        {"pogo-replay 1\nrepeat 2\n1\ndone\n", ":2: 'repeat' needs 'pogo-replay 2'"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(refusal_of(cases[i][0]).message, cases[i][1]);
    }
}

static pogo_error refusal_of_nest(int depth, int rounds, const char *body) {
    text_builder script = {0};
    text_add(&script, "%s", HEAD);
    for (int i = 0; i < 2 * depth; i++) {
        text_add(&script, "%s %d\n", i < depth ? "repeat" : "done #", rounds);
        text_add(&script, "%s", i == depth - 1 ? body : "");
    }
    pogo_error error = refusal_of(script.text);
    free(script.text);
    return error;
}

TEST(loops_past_a_limit_are_refused_without_being_run) {
    assert_contains(refusal_of_nest(17, 1, "1\n").message,
                    ":19: 'repeat' is nested deeper than the limit of 16");
    assert_contains(refusal_of_nest(2, 1000, "6\n").message,
                    ":3: this 'repeat' comes to more than the limit of 5184000 ticks");
    assert_contains(refusal_of_nest(16, 1000, "").message, "limit of 8000000 lines");
    assert_contains(refusal_of_nest(3, 1000, "until bounce\n").message, "more than the limit");
    assert_contains(refusal_of_nest(2, 1000, "expect finished\n").message,
                    "limit of 200000 expectations");
}

TEST(a_run_that_an_until_cut_short_is_recorded_without_what_it_never_reached) {
    cli_desk desk = cli_open();
    cli_write(&desk, "a.pogo",
              HEAD "expect always player.z < 9 to 100\nexpect !finished at 90\n"
                   "until grab within=30\n100\n");
    POGOLAB(&desk, 1, "run", "a.pogo", "--record", "b.pogo");
    POGOLAB(&desk, 0, "verify", "b.pogo");
    cli_close(&desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_repeat_is_its_lines_written_out_and_angles_carry_over),
        cmocka_unit_test(changes_at_one_tick_keep_the_order_of_their_rounds),
        cmocka_unit_test(
            until_holds_up_to_and_including_the_tick_of_the_next_event_under_the_tuning_in_use),
        cmocka_unit_test(
            a_rhythm_written_with_until_gives_power_bounces_in_each_mode_and_can_be_recorded),
        cmocka_unit_test(an_until_that_never_comes_fails_with_its_line),
        cmocka_unit_test(a_mistake_in_a_loop_is_named_with_its_line),
        cmocka_unit_test(loops_past_a_limit_are_refused_without_being_run),
        cmocka_unit_test(a_run_that_an_until_cut_short_is_recorded_without_what_it_never_reached),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

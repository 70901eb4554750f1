// What helps to write a run by hand: includes, seconds, turns and standing expectations.
#include <stdlib.h>

#include "cli/cli.h"
#include "core/array.h"
#include "core/text.h"

#define HEAD ON_MAP("yard")
#define IN_YARD "pogo-replay 2\nlevel yard.map\n"

TEST(seconds_and_turns_mean_the_ticks_and_angles_that_they_come_to) {
    static const char *const pairs[][2] = {
        {HEAD "0.5s move=0,1\n0.25 S\n0.0125s\n", HEAD "60 move=0,1\n32\n"},
        {HEAD "60\nteleport 0,0,3 at 0.25s\n", HEAD "30\nteleport 0,0,3\n30\n"},
        {HEAD "9 yaw=350\n9 yaw+=20 move=0,1\n9 YAW -= 0.5 pitch+=5\n9 pitch-=7 move=0,1\n",
         HEAD "9 yaw=350\n9 yaw=10 move=0,1\n9 yaw=9.5 pitch=5\n9 pitch=-2 move=0,1\n"},
        {HEAD "repeat 3\n9 yaw-=30 move=0,1\ndone\n",
         HEAD "9 yaw=-30 move=0,1\n9 yaw=-60 move=0,1\n9 yaw=-90 move=0,1\n"},
        {HEAD "5\nuntil bounce\n3\nteleport 0,0,3 at 20\nretune gravity 9 at 20\n",
         HEAD "20\nteleport 0,0,3\nretune gravity 9\nuntil bounce\n3\n"},
    };
    cli_desk desk = cli_open();
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        cli_write(&desk, "a.pogo", pairs[i][0]);
        cli_write(&desk, "b.pogo", pairs[i][1]);
        POGOLAB(&desk, 0, "diff", "a.pogo", "b.pogo");
    }
    cli_edit(&desk, "course.map", "turned.map", "\"angle\" \"0\"", "\"angle\" \"350\"");
    cli_write(&desk, "a.pogo",
              "pogo-replay 2\nlevel turned.map\n1 yaw+=25\nexpect player.yaw == 15\n");
    POGOLAB(&desk, 0, "run", "a.pogo");
    cli_close(&desk);
}

TEST(seconds_and_times_go_by_the_tick_rate_that_is_played) {
    cli_desk desk = cli_open();
    cli_write(&desk, "a.pogo", "pogo-replay 2\nlevel course.map\nset tick_rate 60\n3s move=0,1\n");
    POGOLAB(&desk, 0, "run", "a.pogo", "--set", "tick_rate=240", "--json");
    assert_near(cli_number(&desk, "ticks"), 720, 0);
    double seconds = cli_number(&desk, "finish_time");
    POGOLAB(&desk, 0, "run", "a.pogo", "--record", "a.pogo");
    POGOLAB(&desk, 0, "verify", "a.pogo", "--json");
    assert_near(cli_number(&desk, "results/0/ticks"), 180, 0);
    assert_near(cli_number(&desk, "results/0/finish_time"), seconds, 0.1);
    assert_near(cli_number(&desk, "results/0/finish_tick") / 60, seconds, 0.1);
    cli_close(&desk);
}

TEST(a_plus_sign_keeps_its_meaning_in_format_1_and_is_warned_of) {
    cli_desk desk = cli_open();
    cli_write(&desk, "a.pogo",
              "pogo-replay 1\nlevel yard.map\n1 yaw=90\n1 yaw=+10\nexpect player.yaw == 10\n");
    POGOLAB(&desk, 0, "run", "a.pogo");
    assert_contains(desk.err, "a.pogo:4: warning: 'yaw=+10' faces that way");
    POGOLAB(&desk, 0, "verify", "a.pogo");
    assert_contains(desk.err, "a.pogo:4: warning");
    cli_close(&desk);
}

TEST(a_mistake_in_the_new_forms_is_named_with_its_line) {
    static const char *const cases[][2] = {
        {HEAD "1 yaw=+10\n", ":3: write 'yaw+=10' to turn by that much, or 'yaw=10'"},
        {HEAD "1 pitch=80\n1 pitch+=11\n", ":4: pitch comes to 91"},
        {HEAD "1 move+=0,1\n", ":3: move needs a value"},
        {HEAD "0.001s\n", ":3: 0.001 s comes to 0 ticks"},
        {HEAD "1e9s\n", "outside the range"},
        {HEAD "1,5s\n", "write decimals with a point"},
        {HEAD "1\nexpect !player.z > 1\n", ":4: '!' and 'not' go before a flag alone"},
        {HEAD "1\nexpect > 1\n", ":4: expect needs a subject first"},
        {HEAD "9\nexpect always finished at 3\n", ":4: 'expect always' takes 'from' and 'to'"},
        {HEAD "9\nexpect always finished from 5 to 3\n", ":4: it ends at tick 3"},
        {HEAD "9\nexpect always finished from 1s\n", ":4: tick 120 is past the last input"},
        {HEAD "include\n", ":3: include needs a path"},
        {HEAD "include /dev/null\n", ":3: cannot include /dev/null: it is not an ordinary file"},
        {"pogo-replay 1\n1s\n", ":2: a time in seconds needs 'pogo-replay 2'"},
        {"pogo-replay 1\n1 yaw+=1\n", ":2: a relative turn needs 'pogo-replay 2'"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(refusal_of(cases[i][0]).message, cases[i][1]);
    }
}

// From 5 m at rest, z = 5 - 10 t^2 passes 4 at 0.316 s, which is in tick 38.
TEST(expect_always_fails_once_on_the_first_tick_that_breaks_it) {
    cli_desk desk = cli_open();
    cli_write(&desk, "a.pogo",
              IN_YARD "rules 1\nteleport 0,0,5\n60\nexpect always player.z > 4 from 1\n"
                      "expect always player.z > 4 from 1 to 37\nexpect always !finished\n"
                      "expect always player.z > 1\nexpect not finished\n");
    POGOLAB(&desk, 1, "run", "a.pogo", "--record", "a.pogo");
    POGOLAB(&desk, 1, "verify", "a.pogo", "--json");
    assert_near(cli_number(&desk, "results/0/expectations"), 5, 0);
    assert_int_equal(cJSON_GetArraySize(cli_item(&desk, "results/0/failures")), 2);
    assert_near(cli_number(&desk, "results/0/failures/0/tick"), 0, 0);
    assert_near(cli_number(&desk, "results/0/failures/1/tick"), 38, 0);
    cli_close(&desk);
}

TEST(an_included_file_is_found_from_its_includer_and_its_recording_stands_alone) {
    cli_desk desk = cli_open();
    cli_write(&desk, "runs/a.pogo", "pogo-replay 2\nrepeat 2\ninclude parts/my leg#1.inc\ndone\n");
    cli_write(&desk, "runs/parts/my leg#1.inc",
              "level ../../yard.map\n10 yaw+=5 move=0,1\ninclude hop.inc\n");
    cli_write(&desk, "runs/parts/hop.inc", "\xef\xbb\xbfuntil bounce\r\nexpect player.yaw < 7\r\n");
    cli_write(&desk, "b.pogo",
              IN_YARD "10 yaw=5 move=0,1\nuntil bounce\n10 yaw=10 move=0,1\nuntil bounce\n");
    POGOLAB(&desk, 1, "run", "runs/a.pogo", "--record", "c.pogo");
    assert_contains(desk.err, "runs/parts/hop.inc:2: expected player.yaw < 7");
    cli_write(&desk, "runs/parts/hop.inc", "\n\n5 chrage\n");
    POGOLAB(&desk, 0, "diff", "b.pogo", "c.pogo");
    POGOLAB(&desk, 2, "run", "runs/a.pogo");
    assert_contains(desk.err,
                    "runs/parts/hop.inc:3: unknown input 'chrage'; did you mean 'charge'? "
                    "(included from runs/a.pogo:3)");
    cli_close(&desk);
}

TEST(a_script_goes_on_from_a_recording_and_its_own_head_wins) {
    cli_desk desk = cli_open();
    cli_record(&desk, "start.pogo",
               IN_YARD "mode solver\nset gravity 9\nset drag 1\n30 yaw=40 move=0,1\n");
    cli_write(&desk, "a.pogo", "pogo-replay 2\nset drag 2\ninclude start.pogo\n30 yaw+=5\n");
    cli_write(&desk, "b.pogo",
              IN_YARD "mode solver\nset gravity 9\nset drag 2\n30 yaw=40 move=0,1\n30 yaw=45\n");
    POGOLAB(&desk, 0, "diff", "a.pogo", "b.pogo");
    cli_edit(&desk, "start.pogo", "c.pogo", "\nend ", "\ninclude b.pogo\nend ");
    POGOLAB(&desk, 2, "run", "c.pogo");
    assert_contains(desk.err, "a recording holds all its inputs");
    cli_close(&desk);
}

TEST(an_include_that_cannot_be_honoured_is_refused_where_the_fault_is) {
    static const char *const cases[][2] = {
        {"include ./a.pogo\n", "part.inc:1: ./a.pogo would include itself"},
        {"include part.inc\n", "part.inc:1: part.inc would include itself"},
        {"\ninclude gone.inc\n", "part.inc:2: cannot include gone.inc"},
        {"done\n", "part.inc:1: 'done' has no 'repeat'"},
        {"repeat 2\n1\n", "part.inc:1: this 'repeat' has no 'done'"},
        {"set gravity 3\n",
         "part.inc:1: the inputs before this file was included have another gravity"},
        {"pogo-replay 1\n",
         "part.inc:1: the inputs before this file was included have another edition"},
        {"9\nexpect always finished to 3\n", "part.inc:2: this counts from the start of the run"},
        {"1\nexpect crown.z > 0\n", "part.inc:2: the level has no prop"},
    };
    cli_desk desk = cli_open();
    cli_write(&desk, "a.pogo", IN_YARD "1\nrepeat 2\ninclude part.inc\ndone\n");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        cli_write(&desk, "part.inc", cases[i][0]);
        POGOLAB(&desk, 2, "run", "a.pogo");
        assert_contains(desk.err, cases[i][1]);
    }
    cli_close(&desk);
}

static void write_chain(const cli_desk *desk, int length) {
    for (int i = 1; i <= length; i++) {
        char name[16];
        char text[256];
        text_format(name, sizeof name, "%d", i);
        text_format(text, sizeof text, "include %d\n", i + 1);
        cli_write(desk, name, i < length ? text : "1\n");
    }
}

TEST(includes_are_held_to_their_limits) {
    cli_desk desk = cli_open();
    cli_write(&desk, "a.pogo", IN_YARD "include 1\n");
    write_chain(&desk, REPLAY_MAX_INCLUDE_DEPTH);
    POGOLAB(&desk, 0, "run", "a.pogo");
    write_chain(&desk, REPLAY_MAX_INCLUDE_DEPTH + 1);
    POGOLAB(&desk, 2, "run", "a.pogo");
    assert_contains(desk.err, "16:1: 'include' is nested deeper than the limit of 16");
    cli_write(&desk, "1", "repeat 5000\ninclude 2\ndone\n");
    cli_write(&desk, "2", "repeat 5000\n1\ndone\n");
    POGOLAB(&desk, 2, "run", "a.pogo");
    assert_contains(desk.err, "1:1: this 'repeat' comes to more than the limit");
    cli_write(&desk, "1", "repeat 100000\ninclude 2\ndone\n");
    cli_write(&desk, "2", "1\n");
    POGOLAB(&desk, 2, "run", "a.pogo");
    assert_contains(desk.err, "included more than the limit of 100000 times");
    cli_close(&desk);
}

// A fall from rest gains g / 120 in its first tick.
TEST(run_takes_a_tuning_set_over_the_script_and_under_set) {
    cli_desk desk = cli_open();
    cli_write(&desk, "a.pogo", IN_YARD "set gravity 6\nteleport 0,0,5\n1\n");
    cli_write(&desk, "moon.ini", "[tuning]\ngravity = 12\n");
    cli_write(&desk, "other.ini", "[tuning]\ndrag = 1\n");
    cli_write(&desk, "typo.ini", "[tuning]\ngravty = 12\n");
    POGOLAB(&desk, 0, "run", "a.pogo", "--tuning", "moon.ini", "--json");
    assert_near(cli_number(&desk, "player/velocity/2"), -0.1, 1e-12);
    POGOLAB(&desk, 0, "run", "a.pogo", "--tuning", "other.ini", "--json");
    assert_near(cli_number(&desk, "player/velocity/2"), -0.05, 1e-12);
    POGOLAB(&desk, 0, "run", "a.pogo", "--set", "gravity=24", "--tuning", "moon.ini", "--json");
    assert_near(cli_number(&desk, "player/velocity/2"), -0.2, 1e-12);
    POGOLAB(&desk, 2, "run", "a.pogo", "--tuning", "typo.ini");
    assert_contains(desk.err, "typo.ini:2: unknown tuning key 'gravty'");
    POGOLAB(&desk, 2, "run", "a.pogo", "--tuning", "moon.ini", "--record", "moon.ini");
    cli_close(&desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seconds_and_turns_mean_the_ticks_and_angles_that_they_come_to),
        cmocka_unit_test(seconds_and_times_go_by_the_tick_rate_that_is_played),
        cmocka_unit_test(a_plus_sign_keeps_its_meaning_in_format_1_and_is_warned_of),
        cmocka_unit_test(a_mistake_in_the_new_forms_is_named_with_its_line),
        cmocka_unit_test(expect_always_fails_once_on_the_first_tick_that_breaks_it),
        cmocka_unit_test(
            an_included_file_is_found_from_its_includer_and_its_recording_stands_alone),
        cmocka_unit_test(a_script_goes_on_from_a_recording_and_its_own_head_wins),
        cmocka_unit_test(an_include_that_cannot_be_honoured_is_refused_where_the_fault_is),
        cmocka_unit_test(includes_are_held_to_their_limits),
        cmocka_unit_test(run_takes_a_tuning_set_over_the_script_and_under_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

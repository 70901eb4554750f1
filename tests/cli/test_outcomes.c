// `verify --outcomes`, and what `--update` may and may not give up.
#include <stdlib.h>

#include "cli/cli.h"
#include "core/array.h"
#include "level/map_text.h"

// clang-format off
#define FIELD WORLD(BOX(-4096, -4096, -32, 4096, 4096, 0)) ENTITY("info_player_start", KEY("origin", "0 0 0"))
#define CARROT(y) ENTITY("item_carrot", KEY("origin", "64 " #y " 32"))
#define GATE(y) ENTITY("trigger_checkpoint", BOX(128, y, 0, 160, 512, 256))
#define GOAL(x) ENTITY("trigger_finish", BOX(x, -256, 0, 4000, 256, 256))
// clang-format on

static cli_desk open_race(void) {
    cli_desk desk = cli_open();
    cli_write(&desk, "dash.map", FIELD CARROT(0) GATE(-256) GOAL(256));
    cli_record(&desk, "a.pogo", "pogo-replay 2\nlevel dash.map\n300 move=0,1\n");
    return desk;
}

TEST(the_json_has_the_time_splits_carrots_and_marks_of_the_run_and_not_of_its_head) {
    cli_desk desk = open_race();
    POGOLAB(&desk, 0, "run", "a.pogo", "--set", "power_speed=60", "--record", "b.pogo", "--json");
    double finish = cli_number(&desk, "finish_tick");
    cli_edit(&desk, "b.pogo", "b.pogo", " finish=", " finish=1 was=");
    POGOLAB(&desk, 1, "verify", "b.pogo", "--json");
    assert_near(cli_number(&desk, "results/0/finish_time"), finish / 120, 1e-12);
    assert_near(cli_number(&desk, "results/0/carrots"), 1, 0);
    // The finish is 4 m further, which takes 0.8 s at a Default bounce's 5 m/s.
    assert_near(cli_number(&desk, "results/0/splits/0/time"), finish / 120 - 0.8, 0.02);
    assert_string_equal(cli_text(&desk, "results/0/marks/0"), "tuned");
    assert_string_equal(cli_text(&desk, "results/0/tuned_keys/0"), "power_speed");
    cli_close(&desk);
}

TEST(losing_a_finish_a_checkpoint_or_a_carrot_needs_force) {
    static const char *const cases[][2] = {
        {FIELD CARROT(0) GATE(-256) GOAL(3000), "no longer reaches the finish"},
        {FIELD CARROT(0) GATE(256) GOAL(256), "no longer reaches checkpoint"},
        {FIELD CARROT(300) GATE(-256) GOAL(256), "took 1 carrot and now takes 0"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        cli_desk desk = open_race();
        char *before = cli_read(&desk, "a.pogo");
        cli_write(&desk, "dash.map", cases[i][0]);
        POGOLAB(&desk, 1, "verify", "a.pogo", "--outcomes");
        assert_contains(desk.err, cases[i][1]);
        POGOLAB(&desk, 1, "verify", "a.pogo", "--update");
        assert_contains(desk.err, "add --force");
        char *after = cli_read(&desk, "a.pogo");
        assert_string_equal(before, after);
        POGOLAB(&desk, 2, "verify", "a.pogo", "--force");
        POGOLAB(&desk, 0, "verify", "a.pogo", "--update", "--force");
        POGOLAB(&desk, 0, "verify", "a.pogo");
        free(before);
        free(after);
        cli_close(&desk);
    }
}

TEST(outcomes_pass_a_level_edit_that_renumbers_things_but_leaves_the_race_alone) {
    cli_desk desk = open_race();
    cli_write(&desk, "dash.map", FIELD CARROT(900) CARROT(0) GATE(400) GATE(-256) GOAL(256));
    POGOLAB(&desk, 1, "verify", "a.pogo");
    POGOLAB(&desk, 0, "verify", "a.pogo", "--outcomes");
    cli_edit(&desk, "a.pogo", "b.pogo", "\nend ", "\nexpect !finished\nend ");
    POGOLAB(&desk, 1, "verify", "b.pogo", "--outcomes");
    POGOLAB(&desk, 0, "verify", "a.pogo", "--outcomes", "--update");
    POGOLAB(&desk, 0, "verify", "a.pogo");
    cli_close(&desk);
}

// A metre further, at a Default bounce's 5 m/s, is 0.2 s.
TEST(a_later_finish_is_a_changed_outcome_unless_it_is_within_the_slack) {
    cli_desk desk = open_race();
    cli_write(&desk, "dash.map", FIELD CARROT(0) GATE(-256) GOAL(288));
    POGOLAB(&desk, 1, "verify", "a.pogo", "--outcomes", "--slack", "0.15", "--json");
    assert_string_equal(cli_text(&desk, "results/0/cause"), "outcome");
    POGOLAB(&desk, 0, "verify", "a.pogo", "--outcomes", "--slack", "0.25");
    POGOLAB(&desk, 0, "verify", "a.pogo", "--update");
    cli_close(&desk);
}

TEST(failures_are_grouped_by_cause_with_changed_outcomes_first) {
    cli_desk desk = open_race();
    cli_edit(&desk, "a.pogo", "b.pogo", "300 move=0,1", "300 move=0,1 pitch=1");
    cli_edit(&desk, "a.pogo", "c.pogo", "300 move=0,1", "300 move=0,1 pitch=2");
    cli_edit(&desk, "a.pogo", "d.pogo", "\npose rider position", "\n#");
    cli_edit(&desk, "a.pogo", "z.pogo", "300 move=0,1", "300 move=0,-1");
    POGOLAB(&desk, 1, "verify", "a.pogo", "b.pogo", "c.pogo", "d.pogo", "z.pogo");
    assert_contains(desk.out,
                    "expectation:\n  input: 1 file\n      z.pogo: it no longer reaches the f");
    assert_contains(desk.out, "Other failures:\n  input: 2 files\n      b.pogo\n      c.pogo\n"
                              "  summary: 1 file\n      d.pogo\n1 passed, 4 failed");
    POGOLAB(&desk, 1, "verify", "b.pogo", "z.pogo", "--json");
    assert_string_equal(cli_text(&desk, "groups/0/files/0"), "z.pogo");
    assert_true(cJSON_IsFalse(cli_item(&desk, "groups/1/outcome_changed")));
    cli_close(&desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_json_has_the_time_splits_carrots_and_marks_of_the_run_and_not_of_its_head),
        cmocka_unit_test(losing_a_finish_a_checkpoint_or_a_carrot_needs_force),
        cmocka_unit_test(
            outcomes_pass_a_level_edit_that_renumbers_things_but_leaves_the_race_alone),
        cmocka_unit_test(a_later_finish_is_a_changed_outcome_unless_it_is_within_the_slack),
        cmocka_unit_test(failures_are_grouped_by_cause_with_changed_outcomes_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

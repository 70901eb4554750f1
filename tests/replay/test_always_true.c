// Edition 1 still has its faults, which makes it the test of whether today's checks can see them.
#include "core/array.h"
#include "core/text.h"
#include "replay/runs.h"

// What breaks first when a case is played under edition 1; "" when nothing does.
static pogo_error first_broken(const char *name, bool strict) {
    char path[512];
    text_format(path, sizeof path, TEST_SOURCE_DIR "/tests/cases/%s.pogo", name);
    pogo_error error = {0};
    test_run run = {.replay = pogo_replay_load(path, &error)};
    run.level = pogo_replay_load_level(run.replay, &error);
    run.sim = pogo_replay_create_sim(run.replay, run.level, &error);
    require(run.sim && pogo_sim_rules(run.sim) == 1, error.message);
    static invariant_watch watch;
    watch = (invariant_watch){.strict = strict};
    while (pogo_sim_tick(run.sim) < pogo_replay_ticks(run.replay) &&
           pogo_replay_step(run.replay, run.sim, &error) &&
           invariants_check(&watch, run.sim, &error)) {
    }
    run_close(&run);
    return error;
}

TEST(the_strict_checks_name_each_fault_that_the_first_editions_let_pass) {
    const char *const cases[][2] = {
        {"crate_through_rider", "prop in the rider"},
        {"fast_door_through_crate", "mover through a prop"},
        {"held_behind_wall", "prop held behind a wall"},
        {"key_home_off_ledge", "home with no ground"},
        {"long_key_home", "home in a solid"},
        {"pinned_key_through_wall", "prop through a wall"},
        {"plank_into_support", "prop in a solid"},
        {"prop_skips_thin_killbox", "prop through a killbox"},
        {"stack_never_sleeps", "prop never sleeps"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(first_broken(cases[i][0], true).message, cases[i][1]);
        assert_string_equal(first_broken(cases[i][0], false).message, "");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_strict_checks_name_each_fault_that_the_first_editions_let_pass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

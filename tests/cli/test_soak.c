// `pogolab soak`.
#include "cli/cli.h"

TEST(random_play_grabs_carries_drops_and_bounces_in_every_way) {
    cli_desk desk = cli_open();
    for (sim_mode mode = 0; mode < MODE_COUNT; mode++) {
        POGOLAB(&desk, 0, "soak", "vault.map", "--ticks", "20000", "--mode", sim_mode_name(mode),
                "--json");
        assert_near(cli_number(&desk, "ticks"), 20000, 0);
        assert_between(cli_number(&desk, "carried_ticks"), 2000, 18000);
        assert_between(cli_number(&desk, "event_counts/grab"), 5, 1000);
        assert_between(cli_number(&desk, "event_counts/release"), 5, 1000);
        assert_between(cli_number(&desk, "event_counts/plant"), 5, 1000);
        assert_between(cli_number(&desk, "event_counts/miss"), 5, 1000);
    }
    cli_close(&desk);
}

TEST(a_seed_gives_one_run_and_its_recording_verifies) {
    cli_desk desk = cli_open();
    POGOLAB(&desk, 0, "soak", "vault.map", "--ticks", "3000", "--roam", "--record", "a.pogo");
    POGOLAB(&desk, 0, "soak", "vault.map", "--ticks", "3000", "--roam", "--record", "b.pogo");
    POGOLAB(&desk, 0, "soak", "vault.map", "--ticks", "3000", "--seed", "2", "--record", "c.pogo");
    POGOLAB(&desk, 0, "diff", "a.pogo", "b.pogo");
    POGOLAB(&desk, 1, "diff", "a.pogo", "c.pogo");
    POGOLAB(&desk, 0, "verify", "a.pogo", "--rewind");
    cli_close(&desk);
}

static void assert_shrinks(const char *condition, int most_ticks, int most_lines) {
    cli_desk desk = cli_open();
    POGOLAB(&desk, 1, "soak", "vault.map", "--expect", condition, "--json");
    assert_contains(cli_text(&desk, "message"), condition);
    assert_true(cli_number(&desk, "script_ticks") < cli_number(&desk, "ticks"));
    assert_between(cli_number(&desk, "script_ticks"), 1, most_ticks);
    os_path path = os_path_join(desk.folder.text, cli_text(&desk, "script"));
    pogo_replay *script = pogo_replay_load(path.text, NULL);
    require(script, "the script does not load");
    assert_between(script->run_count, 1, most_lines);
    pogo_replay_free(script);
    POGOLAB(&desk, 1, "verify", "soak-seed-1.pogo");
    assert_contains(desk.err, condition);
    cli_close(&desk);
}

TEST(a_failure_is_shrunk_to_a_short_script_that_fails_in_the_same_way) {
    assert_shrinks("player.z < 3", 240, 3);
    assert_shrinks("events.release == 0", 240, 6);
}

TEST(a_bad_condition_is_bad_usage) {
    cli_desk desk = cli_open();
    POGOLAB(&desk, 2, "soak", "vault.map", "--expect", "player.sped < 3");
    assert_contains(desk.err,
                    "--expect: unknown subject 'player.sped'; did you mean 'player.speed'?");
    POGOLAB(&desk, 2, "soak", "vault.map", "--expect", "kye.z < 3");
    POGOLAB(&desk, 2, "soak", "vault.map", "--ticks", "1e9");
    cli_close(&desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_play_grabs_carries_drops_and_bounces_in_every_way),
        cmocka_unit_test(a_seed_gives_one_run_and_its_recording_verifies),
        cmocka_unit_test(a_failure_is_shrunk_to_a_short_script_that_fails_in_the_same_way),
        cmocka_unit_test(a_bad_condition_is_bad_usage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

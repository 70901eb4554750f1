// Every shipped level is clean, can be finished, and has a ghost and medals that fit it.
#include "campaign.h"
#include "core/text.h"

static double seconds_to_finish(const pogo_level *level, sim_mode mode, level_route which) {
    flight run;
    open_flight(&run, level, mode, which);
    fly_to_finish(&run);
    const race_state *race = &sim_state_of(run.sim)->race;
    if (which == ROUTE_CARROTS) {
        require(race->carrots == level->carrot_count && race->carrots > 0, level->name);
    }
    double seconds = race->finish_tick * TICK_SECONDS;
    flight_close(&run);
    return seconds;
}

TEST(there_are_four_levels_in_each_setting_and_none_has_a_warning) {
    campaign all = campaign_load();
    int in_setting[LOOK_COUNT] = {0};
    for (int i = 0; i < all.count; i++) {
        const pogo_level *level = all.levels[i];
        require(level->warning_count == 0, level->warnings[0].text);
        assert_true(level->checkpoint_count > 0 && level->hint_count > 0);
        in_setting[level->look]++;
    }
    for (int i = 0; i < LOOK_COUNT; i++) {
        assert_true(in_setting[i] >= 4);
    }
    campaign_free(&all);
}

TEST(the_main_route_earns_silver_and_the_faster_expert_route_gold) {
    campaign all = campaign_load();
    double total = 0;
    for (int i = 0; i < all.count; i++) {
        const pogo_level *level = all.levels[i];
        double safe = seconds_to_finish(level, MODE_CUSTOM, ROUTE_MAIN);
        double expert = seconds_to_finish(level, MODE_CUSTOM, ROUTE_EXPERT);
        assert_between(safe, 30, 120);
        assert_between(expert, 0, safe - 0.5);
        assert_between(level->medal_times[MEDAL_GOLD], expert, expert * 1.2);
        assert_between(level->medal_times[MEDAL_SILVER], safe, level->medal_times[MEDAL_BRONZE]);
        total += expert;
    }
    assert_true(total >= 8 * 60);
    campaign_free(&all);
}

TEST(the_autopilot_finishes_every_level_in_solver_mode) {
    campaign all = campaign_load();
    for (int i = 0; i < all.count; i++) {
        assert_between(seconds_to_finish(all.levels[i], MODE_SOLVER, ROUTE_MAIN), 30, 120);
    }
    campaign_free(&all);
}

TEST(the_autopilot_collects_every_carrot) {
    campaign all = campaign_load();
    for (int i = 0; i < all.count; i++) {
        seconds_to_finish(all.levels[i], MODE_CUSTOM, ROUTE_CARROTS);
    }
    campaign_free(&all);
}

// After a change to a level or the rules, scripts/ghosts makes them again.
TEST(each_authors_ghost_verifies_and_finishes) {
    campaign all = campaign_load();
    for (int i = 0; i < all.count; i++) {
        os_path path;
        text_format(path.text, sizeof path.text, "%s/assets/ghosts/%s.pogo", TEST_SOURCE_DIR,
                    all.levels[i]->name);
        pogo_error error;
        pogo_replay *ghost = pogo_replay_load(path.text, &error);
        require(ghost && pogo_replay_verify(ghost, all.levels[i], &error), error.message);
        assert_true(replay_summary_of(ghost)->finish_tick > 0);
        pogo_replay_free(ghost);
    }
    campaign_free(&all);
}

TEST(a_plain_script_plays_the_first_level_from_start_to_finish) {
    pogo_error error;
    pogo_replay *script = pogo_replay_load(TEST_SOURCE_DIR "/tests/level/first_hops.pogo", &error);
    pogo_level *level = script ? pogo_replay_load_level(script, &error) : NULL;
    pogo_sim *sim = level ? pogo_replay_create_sim(script, level, &error) : NULL;
    require(sim, error.message);
    assert_false(replay_summary_of(script)->recorded);
    while (pogo_sim_tick(sim) < pogo_replay_ticks(script)) {
        require(pogo_replay_step(script, sim, &error), error.message);
    }
    pogo_entity key;
    assert_true(pogo_sim_entity(sim, "sun", &key, NULL) && key.pinned);
    assert_true(pogo_sim_player(sim).finish_tick > 0);
    assert_int_equal(sim_state_of(sim)->race.respawns, 0);
    pogo_sim_free(sim);
    pogo_level_free(level);
    pogo_replay_free(script);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_are_four_levels_in_each_setting_and_none_has_a_warning),
        cmocka_unit_test(the_main_route_earns_silver_and_the_faster_expert_route_gold),
        cmocka_unit_test(the_autopilot_finishes_every_level_in_solver_mode),
        cmocka_unit_test(the_autopilot_collects_every_carrot),
        cmocka_unit_test(each_authors_ghost_verifies_and_finishes),
        cmocka_unit_test(a_plain_script_plays_the_first_level_from_start_to_finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

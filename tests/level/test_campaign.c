// The autopilot on the first release's campaign.
#include "campaign.h"
#include "cli/solve/probe.h"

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

TEST(the_expert_route_is_faster_than_the_main_one_and_earns_the_released_gold) {
    campaign all = campaign_load();
    for (int i = 0; i < all.count; i++) {
        const pogo_level *level = all.levels[i];
        double safe = seconds_to_finish(level, MODE_CUSTOM, ROUTE_MAIN);
        double expert = seconds_to_finish(level, MODE_CUSTOM, ROUTE_EXPERT);
        assert_between(expert, 0, lesser(safe - 0.5, level->medal_times[MEDAL_GOLD]));
    }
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

TEST(no_gap_leads_past_a_door_and_a_run_can_go_on_after_each_prop_is_lost) {
    campaign all = campaign_load();
    flight_plan plan = {.tuning = tuning_defaults()};
    int lifts = 0;
    for (int i = 0; i < all.count; i++) {
        const pogo_level *level = all.levels[i];
        probe_result probe;
        pogo_error error;
        require(probe_level(level, &plan, &probe, &error), error.message);
        require(probe.count == 0, probe.findings[0].note.message);
        require((probe.doors > 0) == (level->trigger_count > 0), level->name);
        require((probe.props > 0) == (level->prop_count > 0), level->name);
        lifts += probe.lifts;
    }
    assert_true(lifts >= 3);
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
        cmocka_unit_test(the_expert_route_is_faster_than_the_main_one_and_earns_the_released_gold),
        cmocka_unit_test(the_autopilot_finishes_every_level_in_solver_mode),
        cmocka_unit_test(the_autopilot_collects_every_carrot),
        cmocka_unit_test(no_gap_leads_past_a_door_and_a_run_can_go_on_after_each_prop_is_lost),
        cmocka_unit_test(a_plain_script_plays_the_first_level_from_start_to_finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The public calls, given NULL or made at the wrong moment.
#include "replay/runs.h"

#define assert_refused(call, part) (assert_false(call), assert_contains(error.message, part))

TEST(a_null_argument_is_an_error_and_never_a_crash) {
    test_run run = run_open(ON_MAP("vault") "5\n");
    pogo_error error;
    pogo_entity entity;
    assert_refused(pogo_level_load(NULL, &error), "the level's name is NULL");
    assert_refused(pogo_level_parse(NULL, 5, NULL, &error), "the text is NULL");
    assert_refused(pogo_level_parse(NULL, 0, NULL, &error), "the file ends here");
    assert_refused(pogo_replay_load(NULL, &error), "the path is NULL");
    assert_refused(pogo_replay_load_level(NULL, &error), "the replay is NULL");
    assert_refused(pogo_replay_create_sim(NULL, run.level, &error), "the replay is NULL");
    assert_refused(pogo_replay_create_sim(run.replay, NULL, &error), "the level is NULL");
    assert_refused(pogo_replay_verify(NULL, run.level, &error), "the replay is NULL");
    assert_refused(pogo_replay_verify(run.replay, NULL, &error), "the level is NULL");
    assert_refused(pogo_replay_step(NULL, run.sim, &error), "the replay is NULL");
    assert_refused(pogo_replay_step(run.replay, NULL, &error), "the simulation is NULL");
    assert_refused(pogo_sim_create(NULL, NULL, &error), "needs a level");
    assert_refused(pogo_sim_create(run.level, &(pogo_sim_options){.setting_count = 1}, &error),
                   "settings is NULL");
    assert_refused(
        pogo_sim_create(run.level, &(pogo_sim_options){NULL, &(pogo_setting){0}, 1}, &error),
        "key is NULL");
    assert_refused(pogo_sim_step(NULL, (pogo_input){0}, &error), "the simulation is NULL");
    assert_refused(pogo_sim_subscribe(NULL, NULL, NULL, &error), "the simulation is NULL");
    assert_refused(pogo_sim_subscribe(run.sim, NULL, NULL, &error), "the handler is NULL");
    assert_refused(pogo_sim_entity(NULL, "key", &entity, &error), "the simulation is NULL");
    assert_refused(pogo_sim_entity(run.sim, NULL, &entity, &error), "the name is NULL");
    assert_refused(pogo_sim_entity(run.sim, "key", NULL, &error), "the entity is NULL");
    assert_refused(pogo_sim_rewire(NULL, "pedestal", NULL, &error), "the simulation is NULL");
    assert_refused(pogo_sim_rewire(run.sim, NULL, "door", &error), "the trigger's name is NULL");
    assert_refused(pogo_sim_snapshot(NULL, &error), "the simulation is NULL");
    assert_refused(pogo_sim_restore(run.sim, NULL, &error), "the snapshot is NULL");
    assert_refused(pogo_sim_restore(NULL, NULL, &error), "the simulation is NULL");
    pogo_sim_unsubscribe(NULL, NULL, NULL);
    assert_int_equal(pogo_sim_tick(NULL) + pogo_sim_rules(NULL) + pogo_replay_ticks(NULL), 0);
    assert_int_equal(pogo_sim_hash(NULL), 0);
    assert_false(pogo_sim_player(NULL).planted);
    assert_false(pogo_replay_verify(NULL, NULL, NULL));
    run_close(&run);
}

static void meddle(void *user, const pogo_event *event) {
    (void)event;
    const test_run *run = user;
    uint64_t hash = pogo_sim_hash(run->sim);
    pogo_error error;
    assert_refused(pogo_replay_step(run->replay, run->sim, &error), "an event handler cannot step");
    assert_refused(pogo_sim_rewire(run->sim, "pedestal", NULL, &error), "cannot rewire");
    assert_refused(pogo_sim_snapshot(run->sim, &error), "cannot take a snapshot");
    assert_int_equal(pogo_sim_hash(run->sim), hash);
    assert_near(sim_tuning_of(run->sim)->gravity, 20, 0);
    pogo_sim_unsubscribe(run->sim, meddle, user);
    run->level->title = "meddled";
}

// The first bounce is in tick 1, and the changes wait just after it.
TEST(a_handler_that_steps_a_replay_is_refused_before_anything_changes) {
    test_run run = run_open(ON_MAP("vault") "1\nteleport 1,1,1\nretune gravity 9\n5\n");
    assert_true(pogo_sim_subscribe(run.sim, meddle, &run, NULL));
    run_to(&run, 1);
    assert_string_equal(run.level->title, "meddled");
    run_close(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_null_argument_is_an_error_and_never_a_crash),
        cmocka_unit_test(a_handler_that_steps_a_replay_is_refused_before_anything_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The public calls that teleport, retune and read a subject.
#include "core/array.h"
#include "replay/runs.h"

static double value_of(pogo_sim *sim, const char *subject) {
    double value = 0;
    pogo_error error;
    require(pogo_sim_read(sim, subject, &value, &error), error.message);
    return value;
}

static void idle(pogo_sim *sim, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        assert_true(pogo_sim_step(sim, (pogo_input){0}, NULL));
    }
}

TEST(a_teleport_and_a_retune_give_the_bits_of_a_scripts_lines_watched_or_not) {
    test_run run = run_open(ON_MAP("yard") "230\n");
    assert_true(pogo_sim_watch(run.sim, NULL));
    run_to(&run, 30);
    assert_true(pogo_sim_teleport(run.sim, V3(1, 2, 3), V3(2, 0, 1), NULL));
    assert_true(pogo_sim_retune(run.sim, "Gravity", 9.81, NULL));
    run_to(&run, 230);
    assert_true(pogo_sim_hash(run.sim) ==
                final_hash(ON_MAP("yard") "30\nteleport 1,2,3 velocity=2,0,1\n"
                                          "retune gravity 9.81\n200\n"));
    double gravity = 0;
    assert_true(pogo_sim_tuning(run.sim, "gravity", &gravity, NULL));
    assert_near(gravity, 9.81, 0);
    assert_near(value_of(run.sim, "player.highest"), 3 + 1 / (2 * 9.81), 0.01);
    assert_near(value_of(run.sim, "always_true"), 1, 0);
    run_close(&run);
}

TEST(a_teleport_into_the_floor_ends_on_it_in_every_mode) {
    test_run run = run_open(ON_MAP("yard"));
    int modes = 0;
    for (const char *mode; (mode = pogo_mode_name(modes)); modes++) {
        pogo_sim *sim = pogo_sim_create(run.level, &(pogo_sim_options){.mode = mode}, NULL);
        assert_true(pogo_sim_teleport(sim, V3(0, 0, -0.3), V3_ZERO, NULL));
        assert_v3_near(pogo_sim_player(sim).position, V3_ZERO, 0.01);
        pogo_sim_free(sim);
    }
    assert_int_equal(modes, MODE_COUNT);
    assert_null(pogo_mode_name(-1));
    run_close(&run);
}

TEST(the_past_is_kept_from_a_watch_and_afresh_from_a_restore) {
    test_run run = run_open(ON_MAP("yard"));
    const char *const past[] = {"events.bounce", "bounce.tick", "player.apex", "player.highest",
                                "always_true"};
    for (int i = 0; i < COUNT_OF(past); i++) {
        pogo_error error;
        assert_false(pogo_sim_read(run.sim, past[i], &(double){0}, &error));
        assert_contains(error.message, "pogo_sim_watch");
    }
    assert_true(pogo_sim_teleport(run.sim, V3(0, 0, 2.5), V3_ZERO, NULL));
    assert_near(value_of(run.sim, " Player.Position.Z "), 2.5, 0);
    pogo_snapshot *start = pogo_sim_snapshot(run.sim, NULL);
    assert_true(pogo_sim_watch(run.sim, NULL));
    for (int round = 0; round < 2 * BUS_MAX_SUBSCRIBERS; round++) {
        assert_true(isnan(value_of(run.sim, "bounce.tick")));
        idle(run.sim, 110); // the fall takes half a second, and a hop 68 ticks
        assert_near(value_of(run.sim, "events.bounce.default"), 1, 0);
        assert_near(value_of(run.sim, "bounce.tick"), 60, 1);
        assert_near(value_of(run.sim, "player.apex"), 0.8, 0.01);
        assert_true(pogo_sim_restore(run.sim, start, NULL));
        assert_true(round % 2 == 0 || pogo_sim_watch(run.sim, NULL));
    }
    pogo_snapshot_free(start);
    run_close(&run);
}

TEST(an_entity_is_read_by_its_name) {
    test_run run = run_open(ON_MAP("vault") KEY_RUN);
    run_to(&run, 10);
    assert_near(value_of(run.sim, "key.grabbed"), 0, 0);
    run_to(&run, 11);
    assert_near(value_of(run.sim, "\"key\".grabbed"), 1, 0);
    run_close(&run);
}

static void meddle(void *sim, const pogo_event *event) {
    (void)event;
    assert_false(pogo_sim_teleport(sim, V3(0, 0, 5), V3_ZERO, NULL));
    assert_false(pogo_sim_retune(sim, "gravity", 5, NULL));
    assert_false(pogo_sim_watch(sim, NULL));
    assert_near(value_of(sim, "player.z"), 0, 0.01);
    pogo_sim_unsubscribe(sim, meddle, sim);
}

static void assert_names(bool done, const pogo_error *error, const char *words) {
    require(!done, words);
    assert_contains(error->message, words);
}

#define REFUSED(call, words) assert_names(call, &error, words)

TEST(bad_calls_name_the_cause_and_change_nothing) {
    test_run run = run_open(ON_MAP("vault") "100\n");
    pogo_sim *sim = run.sim;
    pogo_error error;
    double value = 7;
    REFUSED(pogo_sim_teleport(sim, V3(0, NAN, 0), V3_ZERO, &error), "position");
    REFUSED(pogo_sim_teleport(sim, V3(0, 0, 1e300), V3_ZERO, &error), "-10000 to 10000");
    REFUSED(pogo_sim_teleport(sim, V3_ZERO, V3(-INFINITY, 0, 0), &error), "velocity");
    REFUSED(pogo_sim_teleport(NULL, V3_ZERO, V3_ZERO, &error), "simulation");
    REFUSED(pogo_sim_retune(sim, "gravty", 3, &error), "did you mean 'gravity'");
    REFUSED(pogo_sim_retune(sim, "gravity", NAN, &error), "gravity");
    REFUSED(pogo_sim_retune(sim, "gravity", 0, &error), "range");
    REFUSED(pogo_sim_retune(sim, "rules", 1, &error), "keeps the rules");
    REFUSED(pogo_sim_retune(sim, NULL, 1, &error), "key");
    REFUSED(pogo_sim_tuning(sim, "dragg", &value, &error), "did you mean 'drag'");
    REFUSED(pogo_sim_tuning(sim, "drag", NULL, &error), "value");
    REFUSED(pogo_sim_read(sim, "kye.z", &value, &error), "did you mean 'key'");
    REFUSED(pogo_sim_read(sim, "key.broken", &value, &error), "no field 'broken'");
    REFUSED(pogo_sim_read(sim, "player.z > 1", &value, &error), "unexpected");
    REFUSED(pogo_sim_read(sim, "", &value, &error), "missing");
    REFUSED(pogo_sim_read(sim, NULL, &value, &error), "subject");
    REFUSED(pogo_sim_watch(NULL, &error), "simulation");
    assert_near(value, 7, 0);
    assert_true(pogo_sim_subscribe(sim, meddle, sim, NULL));
    run_to(&run, 100);
    assert_true(pogo_sim_hash(sim) == final_hash(ON_MAP("vault") "100\n"));
    run_close(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_teleport_and_a_retune_give_the_bits_of_a_scripts_lines_watched_or_not),
        cmocka_unit_test(a_teleport_into_the_floor_ends_on_it_in_every_mode),
        cmocka_unit_test(the_past_is_kept_from_a_watch_and_afresh_from_a_restore),
        cmocka_unit_test(an_entity_is_read_by_its_name),
        cmocka_unit_test(bad_calls_name_the_cause_and_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

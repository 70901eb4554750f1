// The public calls and the tuning table.
#include <string.h>
#include <threads.h>

#include "core/array.h"
#include "sim/arena.h"

static void start_puzzle(arena *a) {
    add_floor(a);
    add_mover(a, "door", BOX(8, 0, 0, 9, 2, 3), V3(0, 0, 3), 1, "");
    add_volume(a, "trigger_key", BOX(1, -1, 0, 3, 1, 1), "targetname=lock;target=door");
    add_key(a, V3(2, 0, 0.2));
    arena_start(a, V3_ZERO);
}

TEST(an_input_is_rounded_wrapped_and_clamped) {
    pogo_input input = pogo_input_make(POGO_GRAB, 0.704, -7, -90.006, 200);
    assert_memory_equal(&input, (&(pogo_input){POGO_GRAB, 70, -100, 26999, 9000}), sizeof input);
    input = pogo_input_make(0, NAN, INFINITY, -INFINITY, NAN);
    assert_memory_equal(&input, &(pogo_input){0}, sizeof input);
    assert_int_equal(pogo_input_make(0, 0, 0, 719.999, 0).yaw, 0);
}

TEST(tuning_errors_name_the_cause) {
    sim_tuning tuning = tuning_defaults();
    pogo_error error;
    assert_true(tuning_assign(&tuning, "Gravity=9.81", &error));
    assert_near(tuning.gravity, 9.81, 0);
    const char *const cases[][2] = {{"gravty=3", "did you mean 'gravity'"},
                                    {"gravity=nan", "finite number"},
                                    {"gravity=9,81", "'9,81'"},
                                    {"gravity=0", "range of 1 to 100"},
                                    {"gravity", "KEY=VALUE"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(tuning_assign(&tuning, cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
    }
    assert_near(tuning.gravity, 9.81, 0);
}

ARENA_TEST(options_choose_the_mode_and_tuning) {
    start_puzzle(a);
    pogo_error error;
    assert_null(pogo_sim_create(a->level, &(pogo_sim_options){.mode = "slover"}, &error));
    assert_contains(error.message, "did you mean 'solver'");
    pogo_sim *sim = pogo_sim_create(
        a->level, &(pogo_sim_options){"solver", &(pogo_setting){"drag", 1}, 1}, &error);
    require(sim, error.message);
    assert_int_equal(sim_mode_of(sim), MODE_SOLVER);
    assert_near(sim_tuning_of(sim)->drag, 1, 0);
    pogo_snapshot *snapshot = pogo_sim_snapshot(sim, NULL);
    assert_false(pogo_sim_restore(a->sim, snapshot, &error));
    assert_contains(error.message, "solver mode");
    pogo_snapshot_free(snapshot);
    pogo_sim_free(sim);
}

ARENA_TEST(bad_calls_are_refused_and_change_nothing) {
    start_puzzle(a);
    uint64_t hash = pogo_sim_hash(a->sim);
    pogo_error error;
    pogo_entity found;
    assert_false(pogo_sim_step(a->sim, (pogo_input){.yaw = 36000}, &error));
    assert_false(pogo_sim_entity(a->sim, "dor", &found, &error));
    assert_contains(error.message, "did you mean 'door'");
    assert_false(pogo_sim_rewire(a->sim, "lock", "key", &error));
    assert_contains(error.message, "no mover is named 'key'");
    assert_int_equal(pogo_sim_hash(a->sim), hash);
}

typedef struct {
    pogo_sim *sim;
    int heard;
    bool stepped;
} listener;

static void hear_first_trigger(void *user, const pogo_event *event) {
    listener *self = user;
    self->heard++;
    if (strcmp(event->type, "trigger_on") == 0) {
        assert_string_equal(event->entity, "lock");
        self->stepped = pogo_sim_step(self->sim, (pogo_input){0}, NULL);
        pogo_sim_unsubscribe(self->sim, hear_first_trigger, user);
    }
}

ARENA_TEST(a_handler_hears_named_events_and_may_unsubscribe_but_not_step) {
    start_puzzle(a);
    listener self = {.sim = a->sim, .stepped = true};
    assert_true(pogo_sim_subscribe(a->sim, hear_first_trigger, &self, NULL));
    hold(a, 300, 0);
    assert_int_equal(self.heard, 2); // the first bounce, and the trigger
    assert_false(self.stepped);
}

ARENA_TEST(the_setting_called_rules_picks_the_edition_whatever_the_level_was_loaded_under) {
    a->edition = 1;
    start_puzzle(a);
    pogo_error error;
    pogo_sim *first = pogo_sim_create(a->level, NULL, &error);
    pogo_sim *second = pogo_sim_create(
        a->level, &(pogo_sim_options){NULL, &(pogo_setting){"rules", 2}, 1}, &error);
    require(first && second, error.message);
    assert_int_equal(pogo_sim_rules(first), 1);
    assert_int_equal(pogo_sim_rules(second), 2);
    pogo_snapshot *snapshot = pogo_sim_snapshot(first, NULL);
    assert_false(pogo_sim_restore(second, snapshot, &error));
    assert_contains(error.message, "edition 1");
    pogo_snapshot_free(snapshot);
    pogo_sim_free(first);
    pogo_sim_free(second);

    const double wrong[] = {0, 1.5, EDITION_LATEST + 1, NAN};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        assert_null(pogo_sim_create(
            a->level, &(pogo_sim_options){NULL, &(pogo_setting){"rules", wrong[i]}, 1}, &error));
        assert_contains(error.message, "there is no edition");
    }
}

static int step_a_second(void *sim) {
    bool ok = true;
    for (int tick = 0; ok && tick < POGO_TICKS_PER_SECOND; tick++) {
        ok = pogo_sim_step(sim, pogo_input_make(0, 0, 1, 0, 0), NULL);
    }
    return ok;
}

ARENA_TEST(another_thread_can_take_over_a_simulation) {
    start_puzzle(a);
    assert_true(step_a_second(a->sim));
    uint64_t expected = pogo_sim_hash(a->sim);
    arena_restart(a);
    thrd_t thread;
    int ok = 0;
    assert_int_equal(thrd_create(&thread, step_a_second, a->sim), thrd_success);
    assert_int_equal(thrd_join(thread, &ok), thrd_success);
    assert_true(ok);
    assert_int_equal(pogo_sim_hash(a->sim), expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_input_is_rounded_wrapped_and_clamped),
        cmocka_unit_test(tuning_errors_name_the_cause),
        arena_test(options_choose_the_mode_and_tuning),
        arena_test(bad_calls_are_refused_and_change_nothing),
        arena_test(a_handler_hears_named_events_and_may_unsubscribe_but_not_step),
        arena_test(the_setting_called_rules_picks_the_edition_whatever_the_level_was_loaded_under),
        arena_test(another_thread_can_take_over_a_simulation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

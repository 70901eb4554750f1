// A benchmark means nothing unless its scene is what it claims. No speed is tested here.
#include "cli/bench/fields.h"
#include "cli/bench/wander.h"
#include "support/check.h"

typedef struct {
    int brushes, asleep, respawns;
    bool any_slept;
} census;

static census after_wandering(pogo_level *level, int ticks) {
    require(level, "the field did not load");
    pogo_sim *sim = pogo_sim_create(level, NULL, NULL);
    const sim_state *state = sim_state_of(sim);
    census counted = {.brushes = level->brush_count};
    for (int tick = 0; tick < ticks; tick++) {
        assert_true(wander_step(sim, NULL));
        counted.asleep = 0;
        for (int i = 0; i < level->prop_count; i++) {
            counted.asleep += state->props[i].body.asleep;
        }
        counted.any_slept |= counted.asleep > 0;
    }
    counted.respawns = state->race.respawns;
    pogo_sim_free(sim);
    pogo_level_free(level);
    return counted;
}

TEST(a_field_has_the_brushes_asked_for_and_keeps_the_rider_on_them) {
    census small = after_wandering(field_of_brushes(500, NULL), 20 * WANDER_LEG_TICKS);
    assert_int_equal(small.brushes, 500);
    assert_true(small.respawns <= 2);
    assert_int_equal(after_wandering(field_of_brushes(5000, NULL), 1).brushes, 5000);
}

TEST(the_sleepers_all_sleep) {
    assert_int_equal(after_wandering(field_of_sleepers(200, NULL), 3 * WANDER_LEG_TICKS).asleep,
                     200);
}

TEST(the_awake_crates_never_do) {
    assert_false(after_wandering(field_of_awake_crates(20, NULL), 240).any_slept);
}

// The fewest and the most bodies that are awake in any tick of the span's timed part.
static void count_awake_bodies(pogo_level *level, int bodies, wander_span span, int range[2]) {
    require(level, "the field did not load");
    assert_int_equal(level->joint_count, bodies);
    pogo_sim *sim = pogo_sim_create(level, NULL, NULL);
    range[0] = bodies;
    range[1] = 0;
    for (int tick = 0; tick < span.untimed + span.timed; tick++) {
        assert_true(wander_step(sim, NULL));
        int awake = 0;
        for (int i = 0; i < level->mover_count; i++) {
            awake += sim_state_of(sim)->movers[i].rest.awake;
        }
        if (tick >= span.untimed) {
            range[0] = awake < range[0] ? awake : range[0];
            range[1] = awake > range[1] ? awake : range[1];
        }
    }
    pogo_sim_free(sim);
    pogo_level_free(level);
}

TEST(the_sleeping_machines_sleep_all_the_while_that_they_are_timed) {
    int range[2];
    count_awake_bodies(field_of_sleeping_machines(100, NULL), 100,
                       (wander_span){WANDER_SETTLING_TICKS, 100 * WANDER_LEG_TICKS}, range);
    assert_int_equal(range[1], 0);
}

TEST(the_awake_machines_are_all_awake_in_every_tick) {
    int range[2];
    count_awake_bodies(field_of_awake_machines(50, NULL), 50,
                       (wander_span){.timed = WANDER_LEG_TICKS}, range);
    assert_int_equal(range[0], 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_field_has_the_brushes_asked_for_and_keeps_the_rider_on_them),
        cmocka_unit_test(the_sleepers_all_sleep),
        cmocka_unit_test(the_awake_crates_never_do),
        cmocka_unit_test(the_sleeping_machines_sleep_all_the_while_that_they_are_timed),
        cmocka_unit_test(the_awake_machines_are_all_awake_in_every_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

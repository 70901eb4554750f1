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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_field_has_the_brushes_asked_for_and_keeps_the_rider_on_them),
        cmocka_unit_test(the_sleepers_all_sleep),
        cmocka_unit_test(the_awake_crates_never_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

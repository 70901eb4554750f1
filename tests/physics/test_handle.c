// The handle by itself, which shows why the grabber wakes its prop on every step.
#include "physics/step.h"
#include "support/check.h"

// Holds a prop still for a second, then asks it to move at 1 m/s for another.
static body_state hold_then_move(bool re_enable) {
    body_state body = {.position = V3(5, 0, 2), .orientation = QUAT_IDENTITY};
    physics_prop prop = {PHYSICS_BOX, V3(0.4, 0.4, 0.4), 2, true, &body};
    physics_world *world = physics_create(&(physics_scene){.props = &prop, .prop_count = 1});
    require(world, "out of memory");
    physics_configure(world, (physics_settings){.step = 1.0 / 120,
                                                .iterations = 20,
                                                .friction = 0.8,
                                                .softness = 1e-8,
                                                .recovery = 24,
                                                .gravity = 20,
                                                .rider_radius = 0.35,
                                                .rider_height = 1.7});
    physics_reload_prop(world, 0);
    for (int step = 1; step <= 240; step++) {
        if (re_enable) {
            physics_wake_prop(world, 0);
        }
        physics_step(world, &(step_request){.handle = {.velocity = V3(step > 120, 0, 0),
                                                       .acceleration_limit = 150,
                                                       .mass = 1}});
        assert_int_equal(body.asleep, !re_enable && step >= PHYSICS_SLEEP_STEPS);
    }
    physics_free(world);
    return body;
}

TEST(without_the_re_enable_a_held_prop_freezes_in_the_air) {
    assert_v3_near(hold_then_move(false).position, V3(5, 0, 2), 1e-5);
}

TEST(with_it_the_prop_follows_the_motors) {
    assert_v3_near(hold_then_move(true).position, V3(6, 0, 2), 1e-5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_the_re_enable_a_held_prop_freezes_in_the_air),
        cmocka_unit_test(with_it_the_prop_follows_the_motors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

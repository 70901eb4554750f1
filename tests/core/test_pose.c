// Poses, against turns that can be worked out by hand.
#include "core/pose.h"
#include "support/check.h"

// A quarter turn anticlockwise about the vertical through (10, 0), at 2 radians a second.
static rigid_pose turntable(void) {
    return (rigid_pose){.position = {10, -10, 0},
                        .velocity = {20, 0, 0},
                        .orientation = quat_from_yaw(90),
                        .spin = {0, 0, 2},
                        .turns = true};
}

TEST(a_point_goes_to_the_world_and_back) {
    rigid_pose pose = turntable();
    assert_v3_near(pose_to_world(&pose, V3(13, 0, 1)), V3(10, 3, 1), 1e-12);
    assert_v3_near(pose_to_local(&pose, V3(10, 3, 1)), V3(13, 0, 1), 1e-12);
    plane wall = pose_plane_to_world(&pose, (plane){{1, 0, 0}, 13});
    assert_near(plane_height(wall, V3(0, 5, 0)), 2, 1e-12);
}

TEST(a_turntable_is_still_at_its_axis_and_fast_at_its_rim) {
    rigid_pose pose = turntable();
    assert_v3_near(pose_velocity_at(&pose, V3(10, 0, 0)), V3_ZERO, 1e-12);
    assert_v3_near(pose_velocity_at(&pose, V3(13, 0, 0)), V3(0, 6, 0), 1e-12);
    assert_near(pose_top_speed(&pose, (aabb){{7, -4, 0}, {13, 4, 1}}), 10, 1e-12);
}

TEST(bounds_follow_the_turn_either_way) {
    rigid_pose pose = turntable();
    aabb box = pose_bounds(&pose, (aabb){{10, -1, 0}, {14, 1, 2}});
    assert_v3_near(box.min, V3(9, 0, 0), 1e-12);
    assert_v3_near(box.max, V3(11, 4, 2), 1e-12);
    assert_v3_near(pose_local_bounds(&pose, box).max, V3(14, 1, 2), 1e-12);
}

TEST(a_moment_later_or_between_two_ticks_the_axis_has_not_moved) {
    rigid_pose pose = turntable();
    rigid_pose later = pose_after(&pose, 0.01);
    assert_v3_near(pose_to_world(&later, V3(10, 0, 0)), V3(10, 0, 0), 1e-12);
    assert_v3_near(pose_to_world(&later, V3(11, 0, 0)), V3(10 - sin(0.02), cos(0.02), 0), 1e-6);
    rigid_pose between = pose_blend(&pose, &later, V3(10, 0, 0), 0.5);
    assert_v3_near(pose_to_world(&between, V3(11, 0, 0)), V3(10 - sin(0.01), cos(0.01), 0), 1e-6);
}

TEST(a_zeroed_pose_changes_nothing) {
    assert_v3_near(pose_to_world(&POSE_FIXED, V3(1, 2, 3)), V3(1, 2, 3), 0);
    assert_true(signbit(pose_direction_to_world(&POSE_FIXED, V3(-0.0, 1, 0)).x));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_point_goes_to_the_world_and_back),
        cmocka_unit_test(a_turntable_is_still_at_its_axis_and_fast_at_its_rim),
        cmocka_unit_test(bounds_follow_the_turn_either_way),
        cmocka_unit_test(a_moment_later_or_between_two_ticks_the_axis_has_not_moved),
        cmocka_unit_test(a_zeroed_pose_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

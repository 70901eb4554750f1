// Turning movers and jointed bodies, against mechanics worked out by hand. Gravity is 20 m/s2.
#include <math.h>

#include "sim/arena.h"
#include "sim/entities.h"

static const v3 OUT_OF_THE_WAY = {-30, -30, 0};

static double angle_of(const arena *a, int mover) {
    return sim_entity_facts(a->sim, PART_MOVERS, mover).angle;
}

static void start_on_floor(arena *a, v3 tip) {
    add_floor(a);
    a->watched = true;
    arena_start(a, tip);
}

static void add_turntable(arena *a) {
    add_volume(a, "func_mover", BOX(-6, -6, 0.1, 6, 6, 0.5), "targetname=table;spin=30");
}

MODES_TEST(a_rider_and_a_crate_are_back_at_their_places_after_a_minute_on_a_turntable) {
    add_turntable(a);
    add_prop(a, "crate", V3(0, 4, 0.9), V3(0.8, 0.8, 0.8), 20, "");
    start_on_floor(a, V3(4, 0, 0.5));
    hold(a, 120, POGO_PLANT);
    v3 rider = a->rider->position;
    v3 crate = entity(a, "crate").position;
    hold(a, 360, POGO_PLANT); // a quarter of a turn
    assert_near(a->rider->position.y, rider.x, 0.05);
    assert_near(entity(a, "crate").position.x, -crate.y, 0.05);
    hold(a, 7200 - 360, POGO_PLANT);
    assert_near(v3_distance(a->rider->position, rider), 0, 0.05);
    assert_near(v3_distance(entity(a, "crate").position, crate), 0, 0.05);
}

// 30 degrees a second at 4 m.
ARENA_TEST(a_launch_from_a_turntable_has_the_speed_of_its_surface) {
    add_turntable(a);
    start_on_floor(a, V3(4, 0, 0.5));
    bounce_event launch = launch_from_stand(a, 100);
    assert_near(v3_length(v3_horizontal(launch.velocity)), 4 * M_PI / 6, 0.02);
    assert_near(v3_dot(v3_horizontal(launch.velocity), launch.position), 0, 0.05);
}

MODES_TEST(a_drawbridge_waits_rather_than_crush) {
    add_volume(a, "func_mover", BOX(0, -2, 0.3, 0.3, 2, 6),
               "targetname=bridge;turn=90;pivot=0 0 9.6;axis=0 1 0;time=2");
    add_volume(a, "trigger_plate", BOX(1, -9, 0, 9, 9, 9), "target=bridge");
    start_on_floor(a, V3(4, 0, 0));
    hold(a, 600, POGO_PLANT);
    assert_true(count_of(a, EVENT_respawn) == 0 && a->rider->position.z > -0.02);
    a->right = 1;
    hold(a, 150, 0);
    a->right = 0;
    hold(a, 300, POGO_PLANT);
    assert_near(angle_of(a, 0), 90, 1e-9);
    assert_near(entity(a, "bridge").position.x, 2.85, 1e-6);
    assert_near(entity(a, "bridge").position.z, 0.15, 1e-6);
}

// Between the first and the last time that the body's centre rises through x = 0, in 20 s.
static double period_of(arena *a, const char *name) {
    int first = 0, last = 0, swings = -1;
    for (int tick = 1; tick <= 2400; tick++) {
        bool was_behind = entity(a, name).position.x < 0;
        hold(a, 1, POGO_PLANT);
        if (was_behind && entity(a, name).position.x >= 0) {
            first = ++swings == 0 ? tick : first;
            last = tick;
        }
    }
    return (last - first) / 120.0 / swings;
}

// A cube of side s, with its centre L from the pivot, has I = m (L2 + s2 / 6) if it turns as it
// swings. A swing of t radians takes 1 + t2 / 16 of a small one's time.
static void swing(arena *a, const char *joint, double own_inertia) {
    add_volume(a, "func_body", BOX(0, -0.5, 4.5, 1, 0.5, 5.5), "targetname=bob;mass=50");
    add_point(a, "info_joint", V3(0, 0, 8), joint);
    start_on_floor(a, OUT_OF_THE_WAY);
    double length = hypot(0.5, 3);
    double lean = atan2(0.5, 3);
    double period =
        2 * M_PI * sqrt((length * length + own_inertia) / (20 * length)) * (1 + lean * lean / 16);
    double measured = period_of(a, "bob");
    assert_near(measured, period, 0.003 * period);
    double widest = 0;
    for (int tick = 0; tick < 300; tick++) {
        hold(a, 1, POGO_PLANT);
        widest = fmax(widest, entity(a, "bob").position.x);
    }
    assert_between(widest, 0.45, 0.505);
}

ARENA_TEST(a_hinged_pendulum_has_its_period) {
    swing(a, "body=bob;axis=0 1 0", 1.0 / 6);
}

ARENA_TEST(so_has_one_on_a_ball) {
    swing(a, "body=bob;type=ball", 1.0 / 6);
}

ARENA_TEST(one_on_a_rope_to_its_centre_swings_as_a_point) {
    swing(a, "body=bob;type=rope", 0);
}

// Its level is where the map has it, and the spring is 20,000 N m a radian.
static void add_sprung_see_saw(arena *a) {
    add_volume(a, "func_body", BOX(-4, -1, 1.9, 4, 1, 2.1), "targetname=plank;mass=40");
    add_point(a, "info_joint", V3(0, 0, 2), "body=plank;axis=0 1 0;spring=20000;damping=4000");
}

static double weight_of_rider(const arena *a) {
    return 20 * (a->mode == MODE_SOLVER ? 66 : 60); // the solver's has a foot
}

MODES_TEST(a_see_saw_tips_by_the_riders_moment) {
    add_sprung_see_saw(a);
    start_on_floor(a, V3(2, 0, 2.1));
    hold(a, 600, POGO_PLANT);
    assert_near(angle_of(a, 0), weight_of_rider(a) * a->rider->position.x / 20000 * 180 / M_PI,
                0.3);
}

MODES_TEST(twice_the_weight_at_half_the_arm_balances_it) {
    add_sprung_see_saw(a);
    add_prop(a, "crate", V3(-1, 0, 2.4), V3(0.6, 0.6, 0.6), weight_of_rider(a) / 10, "");
    start_on_floor(a, V3(2, 0, 2.1));
    hold(a, 600, POGO_PLANT);
    assert_near(angle_of(a, 0), 0, 0.3);
}

static void add_lily_pad(arena *a, const char *joint) {
    add_volume(a, "func_body", BOX(-2, -2, 2.8, 2, 2, 3), "targetname=pad;mass=20");
    add_point(a, "info_joint", V3(0, 0, 2.9), joint);
}

MODES_TEST(a_sprung_slider_sags_by_hookes_law) {
    add_lily_pad(a, "body=pad;type=slider;spring=4000;damping=600");
    start_on_floor(a, V3(0, 0, 3));
    hold(a, 600, POGO_PLANT);
    assert_near(entity(a, "pad").position.z, 2.9 - (400 + weight_of_rider(a)) / 4000, 0.01);
}

static double best_of_30_bounces(arena *a) {
    a->highest = 0;
    for (int i = 0; i < 30; i++) {
        land_with_power(a, i % 3 > 0);
    }
    return a->highest - 3;
}

// A dynamic rider's pad is a true trampoline, so it can give back a stomp's 22 m/s: 12.1 m, however
// high the stomp began. An impulse sends so light a pad away, and is hit by it coming back.
MODES_TEST(a_spring_with_no_damping_pumps_up_no_height) {
    add_lily_pad(a, "body=pad;type=slider;spring=4000");
    start_on_floor(a, V3(0, 0, 3));
    hold(a, 3600, 0);
    assert_between(a->highest - 3, 0.4, a->mode == MODE_IMPULSE ? 2 : 1);
    launch_from_stand(a, 100);
    for (int round = 0; round < 6; round++) {
        assert_between(best_of_30_bounces(a), a->mode == MODE_IMPULSE ? 2 : 4,
                       a->mode == MODE_CUSTOM ? 5 : 12.1);
    }
}

ARENA_TEST(limits_stop_a_hinge_and_a_slider_and_then_they_sleep) {
    add_volume(a, "func_body", BOX(0, -1, 5, 3, 1, 5.2), "targetname=flap");
    add_point(a, "info_joint", V3(0, 0, 5), "body=flap;axis=0 1 0;limits=-10 40");
    add_volume(a, "func_body", BOX(8, -1, 5, 9, 1, 6), "targetname=block");
    add_point(a, "info_joint", V3(8, 0, 5), "body=block;type=slider;limits=-64 0");
    start_on_floor(a, OUT_OF_THE_WAY);
    hold(a, 480, POGO_PLANT);
    assert_near(angle_of(a, 0), 40, 0.2);
    assert_near(entity(a, "block").position.z, 3.5, 0.01);
    assert_true(entity(a, "flap").asleep && entity(a, "block").asleep);
}

ARENA_TEST(a_body_hung_from_a_mover_goes_along) {
    add_mover(a, "crane", BOX(-1, -1, 9, 1, 1, 10), V3(6, 0, 0), 3, "loop=1;wait=100");
    add_volume(a, "func_body", BOX(-0.5, -0.5, 5, 0.5, 0.5, 6), "targetname=load");
    add_point(a, "info_joint", V3(0, 0, 9), "body=load;other=crane;type=rope;damping=60");
    start_on_floor(a, OUT_OF_THE_WAY);
    hold(a, 1800, POGO_PLANT);
    assert_near(v3_distance(entity(a, "load").position, V3(6, 0, 5.5)), 0, 0.03);
}

// How far the key on the low end rises when the rider comes down on the high end from `height`.
static double key_thrown_by(arena *a, double height, int buttons) {
    arena_restart(a);
    hold(a, 360, POGO_PLANT);
    double rest = entity(a, "key").position.z;
    sim_place_rider(a->sim, V3(2.5, 0, 2.1 + height), V3_ZERO);
    hold_until(a, EVENT_bounce, buttons);
    double top = rest;
    for (int tick = 0; tick < 60 || entity(a, "key").velocity.z > 0; tick++) {
        hold(a, 1, 0);
        top = fmax(top, entity(a, "key").position.z);
    }
    return top - rest;
}

MODES_TEST(a_stomp_on_a_see_saw_throws_the_key_and_a_hop_barely_stirs_it) {
    add_floor(a);
    add_volume(a, "func_body", BOX(-3.4, -0.8, 1.3, 3, 0.8, 1.5), "targetname=plank;mass=50");
    add_point(a, "info_joint", V3(0, 0, 1.4), "body=plank;axis=0 1 0;limits=-12 12");
    add_key(a, V3(-2.6, 0, 1.7));
    arena_start(a, OUT_OF_THE_WAY);
    double hop = key_thrown_by(a, 0.8, 0);
    double stomp = key_thrown_by(a, 4, POGO_STOMP);
    if (a->mode == MODE_CUSTOM) {
        assert_true(hop < 1);
        assert_between(stomp, 6, 12);
    } else {
        assert_true(hop > 0 && stomp > 2 * hop);
    }
}

MODES_TEST(a_swinging_body_knocks_the_rider_away_and_never_into_a_wall) {
    add_volume(a, "func_body", BOX(-4.5, -1, 4, -3.5, 1, 5), "targetname=bob;mass=300");
    add_point(a, "info_joint", V3(0, 0, 5), "body=bob;axis=0 1 0");
    add_box(a, BOX(2, -3, 0, 2.3, 3, 4));
    start_on_floor(a, V3_ZERO);
    hold(a, 120, POGO_PLANT);
    assert_between(a->rider->position.x, 0.5, 2);
    hold(a, 1200, 0);
    assert_true(a->rider->position.x < 2);
}

// The plank's 30 kg act 0.5 m inside the block's edge, so the rider tips it from 0.25 m outside.
MODES_TEST(a_loose_plank_tips_once_the_rider_stands_far_enough_out) {
    add_floor(a);
    add_box(a, BOX(-2, -1, 0, 0, 1, 1));
    add_prop(a, "plank", V3(-0.5, 0, 1.05), V3(4, 1, 0.1), 30, "");
    arena_start(a, V3(0.1, 0, 1.11));
    hold(a, 240, POGO_PLANT);
    assert_near(a->rider->position.z, 1.1, 0.03);
    sim_place_rider(a->sim, V3(0.6, 0, 1.11), V3_ZERO);
    hold(a, 120, POGO_PLANT);
    assert_true(a->rider->position.z < 0.9);
}

MODES_TEST(a_prop_that_falls_on_the_rider_does_not_pass_through) {
    add_prop(a, "slab", V3(0, 0, 8), V3(1, 1, 0.3), 45, "");
    start_on_floor(a, V3_ZERO);
    hold(a, 120, POGO_PLANT);
    assert_true(a->rider->position.z > -0.1);
    pogo_entity slab = entity(a, "slab");
    assert_true(slab.position.z > 1 || v3_length(v3_horizontal(slab.position)) > 0.5);
}

// The face that hits leans over the rider's head.
ARENA_TEST(a_blow_from_a_little_above_shoves_a_planted_rider_along_the_floor) {
    add_volume(a, "func_body", BOX(-6.5, -1, 6, -5.5, 1, 7), "targetname=bob;mass=300");
    add_point(a, "info_joint", V3(0, 0, 6.5), "body=bob;axis=0 1 0");
    start_on_floor(a, V3(-2.5, 0, 0));
    hold(a, 150, POGO_PLANT);
    assert_true(a->rider->position.x > 0 && entity(a, "bob").position.x > 0);
}

// Its 40 kg weigh 800 N, and stretch 2,000 N/m by 0.4 m.
ARENA_TEST(an_elastic_rope_stretches_by_hookes_law) {
    add_volume(a, "func_body", BOX(-0.5, -0.5, 5, 0.5, 0.5, 6), "targetname=load");
    add_point(a, "info_joint", V3(0, 0, 9), "body=load;type=rope;spring=2000;damping=400");
    start_on_floor(a, OUT_OF_THE_WAY);
    hold(a, 600, POGO_PLANT);
    assert_near(entity(a, "load").position.z, 5.1, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_rider_and_a_crate_are_back_at_their_places_after_a_minute_on_a_turntable),
        arena_test(a_launch_from_a_turntable_has_the_speed_of_its_surface),
        cmocka_unit_test(a_drawbridge_waits_rather_than_crush),
        arena_test(a_hinged_pendulum_has_its_period),
        arena_test(so_has_one_on_a_ball),
        arena_test(one_on_a_rope_to_its_centre_swings_as_a_point),
        cmocka_unit_test(a_see_saw_tips_by_the_riders_moment),
        cmocka_unit_test(twice_the_weight_at_half_the_arm_balances_it),
        cmocka_unit_test(a_sprung_slider_sags_by_hookes_law),
        cmocka_unit_test(a_spring_with_no_damping_pumps_up_no_height),
        arena_test(limits_stop_a_hinge_and_a_slider_and_then_they_sleep),
        arena_test(a_body_hung_from_a_mover_goes_along),
        cmocka_unit_test(a_stomp_on_a_see_saw_throws_the_key_and_a_hop_barely_stirs_it),
        cmocka_unit_test(a_swinging_body_knocks_the_rider_away_and_never_into_a_wall),
        cmocka_unit_test(a_loose_plank_tips_once_the_rider_stands_far_enough_out),
        cmocka_unit_test(a_prop_that_falls_on_the_rider_does_not_pass_through),
        arena_test(a_blow_from_a_little_above_shoves_a_planted_rider_along_the_floor),
        arena_test(an_elastic_rope_stretches_by_hookes_law),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

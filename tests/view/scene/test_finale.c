#include "core/os.h"
#include "sim/arena.h"
#include "view/scene/finale.h"

#define FRAME (1 / 60.0)

static finale story;

static pogo_level *open_stage(void) {
    pogo_error error = {0};
    pogo_level *stage =
        pogo_level_load_under(os_shipped_path(FINALE_STAGE).text, EDITION_LATEST, &error);
    require(stage && finale_start(&story, stage, &error), error.message);
    assert_int_equal(stage->warning_count, 0);
    return stage;
}

TEST(each_idol_ends_on_its_own_pedestal_and_the_rider_on_the_carrot) {
    pogo_level *stage = open_stage();
    unsigned beats = 0;
    while (story.time < story.length) {
        beats |= finale_advance(&story, FRAME);
    }
    assert_int_equal(beats, (1 << BEAT_COUNT) - 1);
    assert_between(story.length, 20, 40);
    const scene_frame *frame = finale_compose(&story, OUTFIT_BEE, false);
    for (int i = 0; i < FINALE_IDOLS; i++) {
        v3 place = frame->props[i].position;
        assert_string_equal(stage->props[i].tag, stage->triggers[i].tag);
        assert_true(aabb_overlaps(stage->triggers[i].volume.bounds, (aabb){place, place}));
    }
    v3 above = v3_sub(frame->rider.pose.position, frame->movers[story.carrot].position);
    assert_true(frame->movers[story.carrot].position.z > 9 && v3_length(above) < 2.1);
    assert_int_equal(frame->rider.outfit, OUTFIT_BEE);
    pogo_level_free(stage);
}

TEST(nothing_jumps_and_the_rider_stays_in_the_picture) {
    pogo_level *stage = open_stage();
    static scene_frame last;
    last = *finale_compose(&story, OUTFIT_DUNGAREES, false);
    while (story.time < story.length + 4) {
        v3 eye = finale_camera(&story, false).eye;
        finale_advance(&story, FRAME);
        const scene_frame *frame = finale_compose(&story, OUTFIT_DUNGAREES, false);
        assert_v3_near(frame->rider.pose.position, last.rider.pose.position, 0.5);
        assert_near(remainder(frame->rider.pose.yaw - last.rider.pose.yaw, 360), 0, 15);
        assert_v3_near(finale_camera(&story, false).eye, eye, 0.5);
        for (int i = 0; i < FINALE_IDOLS; i++) {
            assert_v3_near(frame->props[i].position, last.props[i].position, 0.6);
        }
        for (int calm = 0; calm < 2; calm++) {
            finale_shot shot = finale_camera(&story, calm);
            v3 seen = v3_sub(v3_add(frame->rider.pose.position, V3_UP), shot.eye);
            v3 ahead = v3_sub(shot.target, shot.eye);
            double pitch =
                atan2(seen.z, hypot(seen.x, seen.y)) - atan2(ahead.z, hypot(ahead.x, ahead.y));
            assert_near(pitch / RADIANS_PER_DEGREE, 0, 26);
        }
        last = *frame;
    }
    pogo_level_free(stage);
}

ARENA_TEST(any_other_level_is_refused_as_a_stage) {
    add_floor(a);
    arena_start(a, V3_ZERO);
    pogo_error error = {0};
    assert_false(finale_start(&story, a->level, &error));
    assert_contains(error.message, "not the stage");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_idol_ends_on_its_own_pedestal_and_the_rider_on_the_carrot),
        cmocka_unit_test(nothing_jumps_and_the_rider_stays_in_the_picture),
        arena_test(any_other_level_is_refused_as_a_stage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

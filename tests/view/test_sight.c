// Draws what the camera sees with real OpenGL, and counts the pixels of the rider that show.
#include <stdlib.h>
#include <string.h>

#include "render/colour.h"
#include "render/gl_context.h"
#include "render/renderer.h"
#include "sim/query.h"
#include "view/roamer.h"
#include "view/scene/scene.h"
#include "view/watch.h"

enum { WIDTH = 256, HEIGHT = 144, PICTURES_A_LEVEL = 25, TICKS_BETWEEN_PICTURES = 131 };

#define LEAST_SHOWN 0.75 // of the pixels round the rider's chest

static renderer *painter;
static int seed_count = 1;

static render_camera lens_of(const camera_rig *rig) {
    camera_view view = rig_view(rig);
    return (render_camera){view.eye, view.yaw, view.pitch, view.field_of_view};
}

static void set_level(const camera_rig *rig, render_quality quality) {
    pogo_error error = {0};
    require(renderer_set_level(painter, prepared_level_start(sim_level(rig->sim), quality, &error),
                               &error),
            error.message);
}

// It lasts until the next call.
static scene_frame *compose(const camera_rig *rig) {
    static scene_frame frame;
    camera_view view = rig_view(rig);
    scene *s = scene_create(rig->sim, NULL);
    frame = *scene_compose(s, &(scene_view){.fraction = 1,
                                            .eye = view.eye,
                                            .highlight = LEVEL_NONE,
                                            .first_person = view.inside_rider,
                                            .chasing = view.chasing,
                                            .no_guides = true,
                                            .reduced_motion = true});
    scene_free(s);
    return &frame;
}

typedef struct {
    int left, bottom, side;
} patch;

// The share of a square's pixels that differ between two frames.
static double share_changed(const camera_rig *rig, const scene_frame *one, const scene_frame *other,
                            patch of) {
    static rgba8 pixels[2][HEIGHT * HEIGHT];
    render_camera lens = lens_of(rig);
    for (int i = 0; i < 2; i++) {
        renderer_draw(painter, i ? other : one, &lens, WIDTH, HEIGHT);
        glReadPixels(of.left, of.bottom, of.side, of.side, GL_RGBA, GL_UNSIGNED_BYTE, pixels[i]);
    }
    assert_int_equal(glGetError(), GL_NO_ERROR);
    int changed = 0;
    for (int i = 0; i < of.side * of.side; i++) {
        changed += memcmp(&pixels[0][i], &pixels[1][i], 3) != 0;
    }
    return (double)changed / (of.side * of.side);
}

// Of the pixels round the middle of its body. Negative when that is out of the picture.
static double rider_shown(const camera_rig *rig, const scene_frame *frame) {
    enum { SIDE = 4 };
    static scene_frame without;
    without = *frame;
    without.rider.opacity = 0;
    const rider_pose *pose = &frame->rider.pose;
    v3 up = v3_unit_or(v3_add(V3_UP, pose->lean), V3_UP);
    v3 body = v3_add_scaled(pose->position, up, 1.05 * (1 - frame->rider.shrink));
    render_camera lens = lens_of(rig);
    double x = 0, y = 0;
    if (!render_project(&lens, WIDTH, HEIGHT, body, &x, &y) || x < SIDE || x > WIDTH - SIDE ||
        y < SIDE || y > HEIGHT - SIDE) {
        return -1;
    }
    return share_changed(
        rig, frame, &without,
        (patch){(int)lround(x) - SIDE / 2, HEIGHT - (int)lround(y) - SIDE / 2, SIDE});
}

// Also that the place is a test: with nothing cut away, the rider is hidden.
static void assert_cut_away(const camera_rig *rig) {
    for (int quality = RENDER_LOW; quality <= RENDER_HIGH; quality += RENDER_HIGH - RENDER_LOW) {
        set_level(rig, (render_quality)quality);
        scene_frame *frame = compose(rig);
        assert_between(rider_shown(rig, frame), 0.95, 1);
        frame->chased = false;
        assert_between(rider_shown(rig, frame), 0, 0.05);
    }
}

TEST(the_rider_shows_through_an_illusionary_wall) {
    camera_rig rig;
    rig_load(&rig, TEST_SOURCE_DIR "/tests/cases/camera_behind_illusionary.map", MODE_CUSTOM);
    assert_cut_away(&rig);
    rig_close(&rig);
}

#define STONE(x0, y0, z0, x1, y1, z1) "{\n" FACES(x0, y0, z0, x1, y1, z1, "stone 0 0 0 1 1") "}\n"
#define YARD WORLD(STONE(-512, -512, -32, 512, 512, 0)) START

TEST(the_rider_shows_through_a_big_crate_a_tree_a_post_and_a_moving_one) {
    static const char *const maps[] = {
        YARD ENTITY("prop", KEY("origin", "-80 0 64") KEY("size", "96 128 128")),
        YARD ENTITY("decor", KEY("origin", "-48 0 0") KEY("model", "pine")),
        YARD ENTITY("func_wall", STONE(-72, -10, 0, -56, 10, 256)),
        YARD ENTITY("func_mover", KEY("targetname", "post") KEY("offset", "0 0 64")
                                      STONE(-72, -10, 0, -56, 10, 256)),
    };
    for (size_t i = 0; i < sizeof maps / sizeof *maps; i++) {
        camera_rig rig;
        rig_open(&rig, maps[i]);
        assert_cut_away(&rig);
        rig_close(&rig);
    }
}

TEST(nothing_is_cut_from_a_wall_beside_the_rider_a_kerb_behind_it_or_the_crate_under_it) {
    static const char *const maps[] = {
        YARD ENTITY("func_wall", STONE(-512, 12, 0, 512, 44, 256)),
        YARD ENTITY("func_wall", STONE(-28, -128, 0, -12, 128, 14)),
        WORLD(STONE(-512, -512, -96, 512, 512, -64))
            START ENTITY("prop", KEY("origin", "0 0 -32") KEY("size", "96 96 64")),
    };
    static scene_frame uncut;
    for (size_t i = 0; i < sizeof maps / sizeof *maps; i++) {
        camera_rig rig;
        rig_open(&rig, maps[i]);
        rig_step(&rig, POGO_TICKS_PER_SECOND, POGO_PLANT, 0, 0);
        set_level(&rig, RENDER_MEDIUM);
        const scene_frame *frame = compose(&rig);
        uncut = *frame;
        uncut.chased = false;
        assert_near(share_changed(&rig, frame, &uncut, (patch){(WIDTH - HEIGHT) / 2, 0, HEIGHT}), 0,
                    0);
        rig_close(&rig);
    }
}

// The share of the picture that is within this many metres of the eye.
static double share_within(const camera_rig *rig, const scene_frame *frame, double metres) {
    static float depths[WIDTH * HEIGHT];
    render_camera lens = lens_of(rig);
    renderer_draw(painter, frame, &lens, WIDTH, HEIGHT);
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_DEPTH_COMPONENT, GL_FLOAT, depths);
    int near = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        near += depths[i] < 1 - RENDER_NEAR_PLANE / metres;
    }
    return (double)near / (WIDTH * HEIGHT);
}

TEST(in_drifting_stones_the_column_that_the_eye_passes_does_not_fill_the_screen) {
    camera_rig rig;
    replay_player *player =
        rig_replay(&rig, TEST_SOURCE_DIR "/tests/released/1/ghosts/drifting_stones.pogo");
    set_level(&rig, RENDER_LOW);
    double most_uncut = 0;
    while (rig_replay_step(&rig, player) && player_tick(player) < 2640) {
        if (player_tick(player) > 2580 && player_tick(player) % 4 == 2) {
            scene_frame *frame = compose(&rig);
            assert_between(share_within(&rig, frame, 2), 0, 0.02);
            assert_between(rider_shown(&rig, frame), LEAST_SHOWN, 1);
            frame->chased = false;
            most_uncut = greater(most_uncut, share_within(&rig, frame, 2));
        }
    }
    assert_true(most_uncut > 0.3);
    player_free(player);
}

// The modes take turns, as setting a level takes longer than drawing it.
static void roam_and_look(camera_rig *rig, void *context) {
    int *pictures = context;
    set_level(rig, RENDER_LOW);
    for (int run = 0; run < seed_count * MODE_COUNT; run++) {
        camera_rig played;
        rig_load(&played, rig->level->path, (sim_mode)(run % MODE_COUNT));
        roamer player = {.random.seed =
                             hash_bytes((uint64_t)run, rig->level->name, strlen(rig->level->name))};
        for (int tick = 1; tick <= PICTURES_A_LEVEL * TICKS_BETWEEN_PICTURES; tick++) {
            roamer_step(&player, &played);
            // Below the lowest floor it has fallen into the sea, which is meant to hide it.
            bool looks =
                tick % TICKS_BETWEEN_PICTURES == 0 && sim_forecast_landing(played.sim, 600).lands;
            double shown = looks ? rider_shown(&played, compose(&played)) : -1;
            if (shown >= 0 && shown < LEAST_SHOWN) {
                fail_msg("%s, run %d, tick %d: %.2f of the rider shows", rig->level->name, run,
                         tick, shown);
            }
            *pictures += shown >= 0;
        }
        rig_close(&played);
    }
}

TEST(in_random_play_in_every_level_nothing_hides_the_rider) {
    int pictures = 0;
    int levels = for_each_shipped_level(MODE_CUSTOM, roam_and_look, &pictures);
    print_message("%d pictures\n", pictures);
    assert_true(pictures > levels * PICTURES_A_LEVEL);
}

// An argument gives the number of seeds.
int main(int count, char **arguments) {
    seed_count = count > 1 ? (int)strtol(arguments[1], NULL, 10) : seed_count;
    painter = open_gl_context(WIDTH, HEIGHT) ? renderer_create(NULL) : NULL;
    if (!painter) {
        return 1;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rider_shows_through_an_illusionary_wall),
        cmocka_unit_test(the_rider_shows_through_a_big_crate_a_tree_a_post_and_a_moving_one),
        cmocka_unit_test(
            nothing_is_cut_from_a_wall_beside_the_rider_a_kerb_behind_it_or_the_crate_under_it),
        cmocka_unit_test(
            in_drifting_stones_the_column_that_the_eye_passes_does_not_fill_the_screen),
        cmocka_unit_test(in_random_play_in_every_level_nothing_hides_the_rider),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    renderer_free(painter);
    return failed;
}

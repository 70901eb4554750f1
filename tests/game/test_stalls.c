// Nothing that a driver has to build or take in comes after a level's first picture, and the next
// level is made ready behind the results. How long those take is for scripts/bench-graphics.
#include <string.h>

#include <glad/gl.h>

#include "core/array.h"
#include "game/display.h"
#include "game/driver.h"
#include "game/playback.h"
#include "game/run.h"
#include "game/window_driver.h"
#include "platform/window.h"

// What a driver builds a program's code for.
typedef struct {
    GLint program, framebuffer, blends, tests_depth, writes_depth, depth_order, colours[4];
} way_of_drawing;

static struct {
    way_of_drawing ways[64];
    int way_count, links, textures, letters;
} seen;

static PFNGLDRAWELEMENTSPROC real_draw;
static PFNGLDRAWELEMENTSBASEVERTEXPROC real_draw_from;
static PFNGLLINKPROGRAMPROC real_link;
static PFNGLGENTEXTURESPROC real_make_textures;
static PFNGLTEXSUBIMAGE2DPROC real_patch;
static game_window *window;

static void note_way(void) {
    way_of_drawing way = {.blends = glIsEnabled(GL_BLEND),
                          .tests_depth = glIsEnabled(GL_DEPTH_TEST)};
    glGetIntegerv(GL_CURRENT_PROGRAM, &way.program);
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &way.framebuffer);
    glGetIntegerv(GL_DEPTH_WRITEMASK, &way.writes_depth);
    glGetIntegerv(GL_DEPTH_FUNC, &way.depth_order);
    glGetIntegerv(GL_COLOR_WRITEMASK, way.colours);
    for (int i = 0; i < seen.way_count; i++) {
        if (memcmp(&seen.ways[i], &way, sizeof way) == 0) {
            return;
        }
    }
    require(seen.way_count < COUNT_OF(seen.ways), "there are too many ways of drawing");
    seen.ways[seen.way_count++] = way;
}

static void spy_draw(GLenum mode, GLsizei count, GLenum type, const void *indices) {
    note_way();
    real_draw(mode, count, type, indices);
}

static void spy_draw_from(GLenum mode, GLsizei count, GLenum type, const void *indices,
                          GLint first) {
    note_way();
    real_draw_from(mode, count, type, indices, first);
}

static void spy_link(GLuint program) {
    seen.links++;
    real_link(program);
}

static void spy_make_textures(GLsizei count, GLuint *textures) {
    seen.textures++;
    real_make_textures(count, textures);
}

static void spy_patch(GLenum target, GLint level, GLint x, GLint y, GLsizei width, GLsizei height,
                      GLenum format, GLenum type, const void *pixels) {
    seen.letters++;
    real_patch(target, level, x, y, width, height, format, type, pixels);
}

static int open_window(void **unused) {
    (void)unused;
    pogo_error error = {0};
    open_desktop("");
    window = window_open((window_options){160, 90, .hidden = true}, NULL, &error);
    require(window, error.message);
    real_draw = glad_glDrawElements;
    real_draw_from = glad_glDrawElementsBaseVertex;
    real_link = glad_glLinkProgram;
    real_make_textures = glad_glGenTextures;
    real_patch = glad_glTexSubImage2D;
    glad_glDrawElements = spy_draw;
    glad_glDrawElementsBaseVertex = spy_draw_from;
    glad_glLinkProgram = spy_link;
    glad_glGenTextures = spy_make_textures;
    glad_glTexSubImage2D = spy_patch;
    return 0;
}

static int close_window(void **unused) {
    window_close(window);
    return stop_everything(unused);
}

static void draw(game_state *game) {
    pogo_error error = {0};
    require(display_draw(game, &error), error.message);
}

// Draws the first picture, and forgets what that made.
static game_state *show(const char *subject, const char *quality) {
    pogo_error error = {0};
    game_state *game = start_game(subject, "--quality", quality, NULL);
    seen.way_count = 0;
    require(display_open(game, &error), error.message);
    game_resize(game, 160, 90);
    draw(game);
    seen.links = seen.textures = 0;
    return game;
}

static void put_away(game_state *game) {
    display_close(game);
    game_free(game);
}

// Between them these have moving lamps, phantoms, a floor that breaks, and props to grab.
TEST(a_ride_draws_in_no_way_that_its_first_picture_did_not) {
    static const char *const rides[][2] = {{"lantern_vigil", "low"}, {"trial_stomp", "high"}};
    for (int i = 0; i < COUNT_OF(rides); i++) {
        os_path ghost = author_ghost_path(rides[i][0]);
        game_state *game = show(ghost.text, rides[i][1]);
        int ways = seen.way_count, frames = 0;
        for (int tick = 1; playback_step(game); tick++) {
            if (tick % 90 == 0) {
                draw(game);
                frames++;
            }
        }
        assert_true(frames > 5);
        assert_int_equal(seen.way_count, ways);
        assert_int_equal(seen.links + seen.textures, 0);
        put_away(game);
    }
}

static void finish(game_state *game) {
    pogo_replay *ghost = pogo_replay_load(author_ghost_path(game->run.level->name).text, NULL);
    require(ghost, "the level has no ghost");
    for (int tick = 1; tick <= pogo_replay_ticks(ghost) && !game->run.result.finished; tick++) {
        assert_true(run_step(game, replay_input(ghost, game->run.level, tick)));
    }
    pogo_replay_free(ghost);
    await_screen(game, "results");
    run_frames(game, 30);
}

TEST(the_letters_of_a_hint_are_made_while_the_rider_gets_ready) {
    game_state *game = show("first_hops", "low");
    for (int frame = 0; frame < 60; frame++) {
        draw(game);
    }
    seen.letters = 0;
    canvas_measure(game->ui.canvas, "Quick wizards vex 9 jumpy FROGS!",
                   (canvas_font){.bold = true});
    assert_int_equal(seen.letters, 0);
    put_away(game);
}

TEST(a_restart_builds_nothing_and_the_next_level_is_prepared_behind_the_results) {
    new_home();
    game_state *game = show("first_hops", "low");
    finish(game);
    choose(game, BY_KEYS, "Try again");
    draw(game);
    assert_int_equal(seen.links + seen.textures, 0);

    finish(game);
    choose(game, BY_KEYS, "Continue");
    assert_string_equal(game->run.level->name, game->catalogue.entries[1].version.name);
    assert_non_null(game->run.early.prepared);
    draw(game);
    assert_null(game->run.early.prepared);
    assert_int_equal(game->drawn_level, game->presenter.level_serial);
    put_away(game);
}

TEST(a_level_that_was_made_ready_in_vain_gives_way_to_the_one_that_is_chosen) {
    new_home();
    game_state *game = show("first_hops", "low");
    run_expect(game, "pergola_walk");
    assert_true(run_open(game, "trial_stomp", NULL, NULL));
    assert_string_equal(game->run.level->name, "trial_stomp");
    assert_null(game->run.early.prepared);

    pogo_error error = {0};
    run_expect(game, "no_such_level");
    assert_false(run_open(game, "no_such_level", NULL, &error));
    assert_non_null(strstr(error.message, "no_such_level"));
    assert_string_equal(game->run.level->name, "trial_stomp");

    run_expect(game, "pergola_walk");
    assert_true(run_open(game, "pergola_walk", NULL, NULL));
    put_away(game); // before it has been drawn
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ride_draws_in_no_way_that_its_first_picture_did_not),
        cmocka_unit_test(the_letters_of_a_hint_are_made_while_the_rider_gets_ready),
        cmocka_unit_test(
            a_restart_builds_nothing_and_the_next_level_is_prepared_behind_the_results),
        cmocka_unit_test(a_level_that_was_made_ready_in_vain_gives_way_to_the_one_that_is_chosen),
    };
    return cmocka_run_group_tests(tests, open_window, close_window);
}

// Plays at random across every screen, drawing now and then, and fails if the heap keeps growing.
// `game_endurance MINUTES` makes each lap that long, in game time.
#include <glad/gl.h>
#include <malloc.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "game/display.h"
#include "game/driver.h"
#include "game/playback.h"
#include "game/screens/screens.h"
#include "game/ui/text.h"
#include "game/window_driver.h"
#include "platform/window.h"

enum { FRAMES_A_SECOND = 30, SECONDS_AN_ERRAND = 3, ERRAND_COUNT = 6 };
enum { MOST_LAPS = 8 };

static void press_something(game_state *game, random_source *random) {
    static const int controls[] = {
        'W',        'W',         'W',
        'A',        'S',         'D',
        KEY_SPACE,  KEY_SPACE,   KEY_LEFT_SHIFT,
        'E',        'Q',         'Q',
        'R',        'V',         KEY_UP,
        KEY_DOWN,   KEY_DOWN,    KEY_LEFT,
        KEY_RIGHT,  KEY_ENTER,   KEY_ENTER,
        KEY_ESCAPE, KEY_TAB,     KEY_BACKSPACE,
        KEY_DELETE, ',',         '.',
        MOUSE_LEFT, MOUSE_RIGHT, PAD_A,
        PAD_B,      PAD_START,
    };
    input_devices *devices = &game->devices;
    int dice = random_below(random, 100);
    int control = dice < 10 ? KEY_F1 + random_below(random, 8)
                            : controls[random_below(random, COUNT_OF(controls))];
    devices_report_control(devices, control, devices->latest.amount[control] == 0);
    if (dice % 2) {
        devices_report_control(devices, control, 0);
    }
    if (dice > 85) {
        devices_report_pointer(devices, random_between(random, 0, 1), random_between(random, 0, 1));
        devices_report_motion(devices, random_between(random, -300, 300),
                              random_between(random, -90, 90));
        devices_report_scroll(devices, random_below(random, 3) - 1);
    }
    if (dice == 50) {
        devices_report_focus_lost(devices);
    }
}

// Undoes what would keep an errand from its end.
static void set_out(game_state *game) {
    devices_report_focus_lost(&game->devices);
    game_update(game, 0);
    game->bindings = bindings_defaults();
    game->tuning = tuning_defaults();
    game->marathon.running = false; // as the way through the menus would leave it
}

static void go_dash(game_state *game) {
    game->lab.wants_twin = game->lab.displays.drawing = game->lab.displays.graphs = false;
    game->mode = MODE_CUSTOM;
    go_play(game, game->catalogue.count - 1);
}

// Chance alone would seldom leave the first level, or finish one.
static void run_errand(game_state *game, int errand, random_source *random) {
    int entry = random_below(random, game->catalogue.campaign_count);
    os_path ghost = author_ghost_path(game->catalogue.entries[entry].version.name);
    set_out(game);
    if (errand == 0) {
        go_dash(game);
        ride_to_results(game);
    } else if (errand == 1) {
        go_race(game, ghost.text);
    } else if (errand == 2 || errand == 3) {
        go_watch(game, ghost.text);
        playback_seek(game, random_below(random, player_last_tick(game->playback.player)));
        if (errand == 3) {
            go_take_over(game);
        }
    } else {
        const game_screen *menus[] = {&levels_screen, &settings_screen,  &replays_screen,
                                      &ending_screen, &marathons_screen, &wardrobe_screen};
        go_menu(game, menus[random_below(random, COUNT_OF(menus))]);
    }
}

// In kB, with the same level open and drawn each time. Under AddressSanitizer, which has its own
// heap and its own search for leaks, it stays the same.
static long heap_at_rest(game_state *game) {
    pogo_error error;
    set_out(game);
    go_dash(game);
    require(display_draw(game, &error), error.message);
    glFinish();
    audio_close(game->audio); // which tunes it holds depends on the clock
    struct mallinfo2 heap = mallinfo2();
    display_open_sound(game);
    return (long)((heap.uordblks + heap.hblkhd) >> 10);
}

static void play_at_random(game_state *game, int seconds) {
    random_source random = {.seed = 7};
    pogo_error error;
    // A long run spaces out its errands and pictures, which take most of the time.
    int period = (int)greater(SECONDS_AN_ERRAND, seconds / 45.0) * FRAMES_A_SECOND;
    int drawn = 0;
    for (int frame = 0; frame < seconds * FRAMES_A_SECOND; frame++) {
        const game_screen *before = game_top(game);
        if (frame % period == 0) {
            run_errand(game, frame / period % ERRAND_COUNT, &random);
        }
        if (random_below(&random, 3) > 0) {
            press_something(game, &random);
        }
        game->quit = false;
        game_update(game, 1.0 / FRAMES_A_SECOND);
        game->options.has_quality = true;
        if (frame - drawn > (game_top(game) != before ? period / 30 : period / 3)) {
            drawn = frame;
            require(display_draw(game, &error), error.message);
        }
        display_sound(game);
        assert_true(game->menu.count == 0 || game->menu.place.focus < game->menu.count);
    }
}

// Every lap draws the same lots, so without a leak the heap comes back to where an earlier lap left
// it. That may take a few, since a menu keeps its page and the driver may compile another shader. A
// heap that has only shrunk proves nothing: that could hide a smaller leak.
static void play_laps(game_state *game, int seconds) {
    player_settings settings = game->settings;
    long heaps[MOST_LAPS];
    long slack = 15 + seconds / 2; // kB. Long laps drift apart, by less than 17 bytes a frame.
    for (int lap = 0; lap < MOST_LAPS; lap++) {
        play_at_random(game, seconds);
        game->settings = settings;
        heaps[lap] = heap_at_rest(game);
        print_message("after lap %d, the heap is %ld kB\n", lap + 1, heaps[lap]);
        for (int earlier = 0; earlier < lap; earlier++) {
            if (labs(heaps[lap] - heaps[earlier]) <= slack) {
                return;
            }
        }
    }
    fail_msg("the heap never settles, and has grown by %ld kB", heaps[MOST_LAPS - 1] - heaps[0]);
}

// A file's name can be all bytes that only continue a character.
static void wrap_a_broken_word(const game_state *game) {
    char word[200] = "";
    memset(word, 0x80, sizeof word - 1);
    text_extent size = ui_measure_paragraph(&game->ui, 100, word, font_bold(15, INK, CANVAS_LEFT));
    assert_between(size.width, 1, 100);
}

static void random_play_on_every_screen_never_fails(void **seconds) {
    pogo_error error;
    open_desktop("");
    setenv("LP_NUM_THREADS", "0", 1); // Mesa's threads hold on to old frames, for no set time
    add_level("dash.map", DASH);
    game_state *game = start_game("--quality", "low", NULL);
    game_window *window =
        window_open((window_options){160, 90, .hidden = true}, &game->devices, &error);
    require(window && display_open(game, &error), error.message);
    display_open_sound(game);
    game_resize(game, 160, 90);
    wrap_a_broken_word(game);
    play_laps(game, *(int *)*seconds);
    assert_true(game->progress.record_count > 0);
    display_close(game);
    window_close(window);
    assert_true(game_free(game));
}

int main(int argc, char **argv) {
    int seconds = argc > 1 ? 60 * (int)strtol(argv[1], NULL, 10) : SECONDS_AN_ERRAND * ERRAND_COUNT;
    const struct CMUnitTest test[] = {cmocka_unit_test_prestate_setup_teardown(
        random_play_on_every_screen_never_fails, NULL, stop_everything, &seconds)};
    return cmocka_run_group_tests(test, NULL, NULL);
}

// The whole game, with its sound and its saves, played by a ghost's inputs as fast as it will draw.
//
//   bench_ride GHOST FRAMES LEVEL [OPTION]...    from LEVEL on, as for pogocrypt
//
// A frame is a sixtieth of a second of the ghost. It draws and times FRAMES of them, evenly spread.
// With 0 it takes every one up to the results, and then times a restart and the way on to the next
// level. With -1 it draws only the start, which fills the shader cache.
#include <stdio.h>
#include <stdlib.h>

#include "frame_times.h"
#include "game/app.h"
#include "game/display.h"
#include "game/game.h"
#include "game/run.h"
#include "game/screens/screens.h"

enum { TICKS_A_FRAME = 2 };

#define FRAME_SECONDS ((double)TICKS_A_FRAME / POGO_TICKS_PER_SECOND)
#define READING_SECONDS 1.0 // for which the results are shown

static void require(bool done, const pogo_error *error) {
    if (!done) {
        fprintf(stderr, "bench_ride: %s\n", error->message);
        exit(1);
    }
}

static void draw(game_app *app, double seconds) {
    pogo_error error = {.message = "the game has ended"};
    require(app_play(app, seconds, &error) == APP_RUNNING, &error);
}

// Until the finish the ghost gives every tick, so no time goes by in a frame.
static void ride(game_app *app, const pogo_replay *ghost, int ticks_a_frame, frame_times *times) {
    game_state *game = app_game(app);
    game_run *run = &game->run;
    run->ready = 0;
    for (int tick = 1; !run->result.finished; tick++) {
        if (times && ticks_a_frame > TICKS_A_FRAME &&
            (tick + TICKS_A_FRAME - 1) % ticks_a_frame == 0) {
            frame_times_skip(times);
        }
        require(tick <= pogo_replay_ticks(ghost) &&
                    run_step(game, replay_input(ghost, run->level, tick)),
                &(pogo_error){.message = "the ghost does not finish this level"});
        camera_tick_recorded(&game->presenter.camera, run->sim);
        if (tick % ticks_a_frame == 0 && times) {
            draw(app, 0);
            frame_times_add(times);
        }
    }
}

// What the first frames of a game do once would weigh too much in a sample.
static void get_ready(game_state *game) {
    for (int frame = 0; frame < CUE_COUNT; frame++) {
        display_sound(game);
        canvas_make_letters(game->ui.canvas);
    }
}

static void await_results(game_app *app, frame_times *times) {
    while (game_top(app_game(app)) != &results_screen) {
        draw(app, FRAME_SECONDS);
        frame_times_add(times);
    }
}

static void read_results(game_app *app) {
    for (moment began = moment_now(), last = began; last.wall < began.wall + READING_SECONDS;) {
        moment now = moment_now();
        draw(app, now.wall - last.wall);
        last = now;
    }
}

static void time_key(game_app *app, int key, const char *name) {
    input_devices *devices = &app_game(app)->devices;
    moment began = moment_now();
    devices_report_control(devices, key, 1);
    devices_report_control(devices, key, 0);
    draw(app, 0);
    moment now = moment_now();
    require(game_top(app_game(app)) == &play_screen,
            &(pogo_error){.message = "the results were not dismissed"});
    printf("probe: %s_ms=%.0f %s_cpu_ms=%.0f\n", name, 1000 * (now.wall - began.wall), name,
           1000 * (now.cpu - began.cpu));
}

static void ride_through(game_app *app, const pogo_replay *ghost, frame_times *times) {
    const game_state *game = app_game(app);
    ride(app, ghost, TICKS_A_FRAME, times);
    await_results(app, times);
    frame_times_print(times);
    read_results(app);
    time_key(app, KEY_BACKSPACE, "restart");
    if (game->run.upcoming) {
        ride(app, ghost, 1, NULL);
        await_results(app, times);
        read_results(app);
        time_key(app, KEY_ENTER, "next");
    }
}

int main(int argc, char **argv) {
    static frame_times times;
    pogo_error error = {.message = "usage: bench_ride GHOST FRAMES LEVEL [OPTION]..."};
    game_options options;
    os_start_program();
    require(argc > 3 && options_read(&options, argc - 2, argv + 2, &error), &error);
    int frames = (int)strtol(argv[2], NULL, 10);
    pogo_replay *ghost = pogo_replay_load(argv[1], &error);
    game_app *app = ghost ? app_start(&options, &error) : NULL;
    require(app, &error);
    draw(app, 0);
    frame_times_add(&times);
    if (frames < 0) {
        draw(app, 0);
        frame_times_add(&times);
        frame_times_print(&times);
    } else if (frames > 0) {
        get_ready(app_game(app));
        frame_times_skip(&times);
        ride(app, ghost, (int)greater((double)pogo_replay_ticks(ghost) / frames, TICKS_A_FRAME),
             &times);
        frame_times_print(&times);
    } else {
        ride_through(app, ghost, &times);
    }
    pogo_replay_free(ghost);
    return !app_end(app);
}

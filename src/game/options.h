// pogocrypt's command line. The strings point into argv.
#ifndef GAME_OPTIONS_H
#define GAME_OPTIONS_H

#include "game/shots.h"
#include "render/renderer.h"
#include "sim/sim.h"
#include "view/ghosts.h"

typedef struct {
    const char *target; // the level or replay; NULL for the title screen
    const char *record, *screenshot, *video;
    const char *ghosts[GHOSTS_MAX];
    int ghost_count;
    sim_tuning tuning;
    sim_mode mode;
    render_quality quality;
    int width, height; // 0 when not given
    int at_tick;       // of the last picture, or a video's first
    int to_tick, fps;  // of a video; 0 for the end, and for the usual rate
    picture_shot shots[SHOTS_MAX];
    int shot_count;
    bool has_tuning, has_mode, has_quality, has_tick;
    bool timedemo, no_hud, log, help, version;
} game_options;

extern const char options_help[];

bool options_read(game_options *options, int argc, char **argv, pogo_error *error);

// Whether the program draws what it was asked for and exits, without reading or writing saves.
bool options_unattended(const game_options *options);

// Whether it does so with its window hidden.
bool options_offscreen(const game_options *options);

#endif

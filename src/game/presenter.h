// Everything that presents one simulation: its scene, camera, sounds, HUD, ghosts and graphs. A
// live run and a replay share it. It only borrows the simulation, and must be closed or moved to
// another before that is freed. A zeroed presenter is closed.
#ifndef GAME_PRESENTER_H
#define GAME_PRESENTER_H

#include "view/camera.h"
#include "view/clock.h"
#include "view/ghosts.h"
#include "view/graphs.h"
#include "view/hints.h"
#include "view/sound/soundscape.h"

typedef struct {
    pogo_sim *sim; // NULL while it is closed
    scene *scene;
    chase_camera camera;
    soundscape sound;
    hud_model hud;
    hint_coach hints;
    graph_history graphs;
    tick_clock clock;
    ghost_set ghosts; // these outlast a close, so that a restart need not load them again
    bool moving;      // ticks are going by, so its sounds are wanted
    bool flying;      // it is seen through `free_view`
    camera_view free_view;
    camera_view view;      // of the last picture
    int grabbable;         // the prop that is highlighted in it, or LEVEL_NONE
    unsigned level_serial; // changes with the level, whose address a later one may reuse
} game_presenter;

// Moves straight from the simulation that is open, if one is. On failure nothing changes.
bool presenter_open(game_presenter *presenter, pogo_sim *sim, pogo_error *error);
void presenter_close(game_presenter *presenter);

// Takes in a tick. The caller moves the camera, since only it knows who is looking.
void presenter_tick(game_presenter *presenter);

// Takes in a seek or a rewind of `ticks`, either way. The camera glides through a short one.
void presenter_jump(game_presenter *presenter, int ticks);

camera_view presenter_view(const game_presenter *presenter, double aspect);

#endif

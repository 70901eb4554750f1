// A simulation with a camera on it, steered as the game steers it.
#ifndef TESTS_VIEW_RIG_H
#define TESTS_VIEW_RIG_H

#include "level/map_text.h"
#include "replay/playback/player.h"
#include "view/camera.h"

// A floor 256 m across, with the start at the origin facing +X.
#define FLOOR BOX(-4096, -4096, -32, 4096, 4096, 0)
#define START ENTITY("info_player_start", KEY("origin", "0 0 0") KEY("angle", "0"))
#define OPEN_FIELD WORLD(FLOOR) START

typedef struct {
    pogo_level *level;
    pogo_sim *sim;
    chase_camera camera;
} camera_rig;

void rig_open(camera_rig *rig, const char *map);
void rig_load(camera_rig *rig, const char *path, sim_mode mode);
void rig_close(camera_rig *rig);

// Puts the camera on a replay instead. Free the player, and do not close the rig.
replay_player *rig_replay(camera_rig *rig, const char *path);
bool rig_replay_step(camera_rig *rig, replay_player *player);

// `right` and `forward` are the stick.
void rig_step(camera_rig *rig, int ticks, int buttons, double right, double forward);

// Plants, charges fully and lets go with the stick at `forward`.
void rig_power_launch(camera_rig *rig, double forward);

const rider_state *rig_rider(const camera_rig *rig);
camera_view rig_view(const camera_rig *rig);

#endif

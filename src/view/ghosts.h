// Earlier runs, played beside the live one. Each has a simulation of its own, so nothing that a
// ghost does can reach the player's. A zeroed set is empty; the level must outlive it.
#ifndef VIEW_GHOSTS_H
#define VIEW_GHOSTS_H

#include "replay/playback/player.h"
#include "view/hud.h"
#include "view/scene/scene.h"

enum { GHOSTS_MAX = SCENE_MAX_GHOSTS - 1 }; // the scene's last place is for the lab's twin

typedef struct {
    replay_player *player;
    scene_ghost *figure;
    char name[48];
    rival_times times;
    v3 before; // its tip in the tick before last
} race_ghost;

typedef struct {
    race_ghost ghosts[GHOSTS_MAX];
    int count;
} ghost_set;

// Takes the replay as player_create does. Fails when the set is full, or the replay cannot be
// played or is of another level.
bool ghosts_add(ghost_set *set, pogo_replay *replay, const pogo_level *level, const char *name,
                pogo_error *error);
void ghosts_clear(ghost_set *set);

// Brings every ghost to this tick, by a step or by a seek.
void ghosts_follow(ghost_set *set, int tick);

// A ghost is gone once its replay has ended.
bool ghost_present(const race_ghost *ghost, int tick);
v3 ghost_position(const race_ghost *ghost, double blend);

// The times of the first ghost that finishes. False when none does.
bool ghosts_rival(const ghost_set *set, rival_times *rival, const char **name);

#endif

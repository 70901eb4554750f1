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
    bool unasked; // it rides because of a setting, and was not chosen
    v3 before;    // its tip in the tick before last
} race_ghost;

typedef struct {
    race_ghost ghosts[GHOSTS_MAX];
    int count;
} ghost_set;

// Takes the replay as player_create does, and proves only a short one; see ghosts_prove. Fails when
// the set is full, or the replay cannot be played or is of another level.
bool ghosts_add(ghost_set *set, pogo_replay *replay, const pogo_level *level, const char *name,
                pogo_error *error);
void ghosts_clear(ghost_set *set);

// Spends up to `ticks` on the first ghost whose times are not yet known to be true or false. False
// when there is none.
bool ghosts_prove(ghost_set *set, int ticks);

// Brings every ghost to this tick, by a step or by a seek.
void ghosts_follow(ghost_set *set, int tick);

// A ghost is gone once its replay has ended.
bool ghost_present(const race_ghost *ghost, int tick);
v3 ghost_position(const race_ghost *ghost, double blend);

// The first ghost that finishes, or claims to. NULL when none does.
const race_ghost *ghosts_rival(const ghost_set *set);

// Its times at the level's checkpoints.
rival_times ghost_times(const race_ghost *ghost, const pogo_level *level);

// Its name, and in brackets the chief reason, if any, why its time is not a proved and fair one for
// a race in this mode.
void ghost_describe(const race_ghost *ghost, sim_mode mode, char *text, size_t size);

#endif

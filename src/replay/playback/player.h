// Plays a replay for the eye: the viewer, ghosts and the title screen. It owns a simulation to draw
// from and subscribe to. A recording that no longer repeats, because its level or the rules have
// changed, is played from its poses instead: they are written into the same simulation, and its
// bounces, pick-ups and finish are published on the same bus.
#ifndef REPLAY_PLAYBACK_PLAYER_H
#define REPLAY_PLAYBACK_PLAYER_H

#include "replay/replay.h"

typedef struct replay_player replay_player;

// Loads the file and plays it through once, to check it and to lay down keyframes. Give a `level`,
// which must outlive the player, to play in that one; with NULL the player loads the replay's own,
// or makes a bare floor when that is gone. Returns NULL on failure.
replay_player *player_open(const char *path, const pogo_level *level, pogo_error *error);

// The same for a replay in memory, which becomes the player's even on failure. Given NULL it fails
// and leaves `error` alone.
replay_player *player_create(pogo_replay *replay, const pogo_level *level, pogo_error *error);

// The same, but it leaves the playing through to player_rehearse, or to the steps and seeks that
// need it. Until that is done, its finish and splits are only what a recording claims.
replay_player *player_create_unrehearsed(pogo_replay *replay, const pogo_level *level,
                                         pogo_error *error);

// Plays on through, unseen, for up to `ticks`. It may turn to the poses, at the tick that it shows.
void player_rehearse(replay_player *player, int ticks);

typedef enum {
    PROOF_PENDING,
    PROOF_MADE,  // its times and carrots come from simulating its inputs here
    PROOF_FAILED // it is played from poses, and they are the file's word
} player_proof;

player_proof player_proof_of(const replay_player *player);

// Accepts NULL.
void player_free(replay_player *player);

// The level that it loaded becomes the caller's, to outlive it. NULL if it was given one.
pogo_level *player_give_up_level(replay_player *player);

const pogo_replay *player_replay(const replay_player *player);

// The same one for the player's whole life. Read it and subscribe to it, but do not step it.
pogo_sim *player_sim(replay_player *player);

// NULL when the replay is simulated exactly. Otherwise a sentence for the screen, which says that
// it is played from poses and why. Such a replay cannot be taken over.
const char *player_notice(const replay_player *player);

int player_tick(const replay_player *player);
int player_last_tick(const replay_player *player);

// 0 when the run does not finish.
int player_finish_tick(const replay_player *player);

// The tick at which the run first reached a checkpoint of the level that the player was given. It
// is 0 when it never did, or when the level that it was made in had no checkpoint there.
int player_split(const replay_player *player, const level_zone *checkpoint);

// Advances one tick and publishes its events. False, with nothing changed, at the last tick.
bool player_step(replay_player *player);

// Goes to any tick, clamped to the replay's, in about a second's worth of steps at most. It
// publishes no event.
void player_seek(replay_player *player, int tick);

// The input that led to `tick`.
pogo_input player_input(const replay_player *player, int tick);

#endif

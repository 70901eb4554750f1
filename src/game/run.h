// A level being played: the player's input, the recording, rewinding and the finish. Opening one
// ends whatever was being presented, but only once the level has loaded.
#ifndef GAME_RUN_H
#define GAME_RUN_H

#include "game/state.h"

// `rival` is a replay to race against, or NULL.
bool run_open(game_state *game, const char *level, const char *rival, pogo_error *error);

// Makes a level ready, for as long as this one is played, so that opening it takes little time.
void run_expect(game_state *game, const char *level);

// Plays today's version of a replay's level under the latest rules, with the replay as the ghost.
bool run_open_against(game_state *game, const char *replay, pogo_error *error);

// Goes on from the tick of the replay that is being watched, under its rules and in its version of
// the level. Unless both are today's, every later attempt is practice too.
bool run_take_over(game_state *game, pogo_error *error);

void run_close(game_state *game);

// Begins a new attempt.
bool run_restart(game_state *game, pogo_error *error);

// The attempt so far, in a level that plays the same. It has a recorder if the attempt has. Returns
// NULL on failure.
pogo_sim *run_repeat_in(const game_state *game, const pogo_level *level,
                        replay_recorder **recorder);

// Puts a simulation of the run's level, or of `level` when that is not NULL, in place of the run's
// own. The recorder may be NULL. All three become the run's, even on failure.
bool run_carry_on(game_state *game, pogo_sim *sim, replay_recorder *recorder, pogo_level *level,
                  pogo_error *error);

// The same for one that does not follow from the attempt, which goes on unrecorded and marked.
bool run_swap(game_state *game, pogo_sim *sim, pogo_level *level, pogo_error *error);

// Reads the player's buttons and mouse, for one update.
void run_listen(game_state *game);

// Plays, or rewinds, for a frame. `may_look` is false while a menu has the look keys.
void run_advance(game_state *game, double seconds, bool may_look);

// One tick of an input, which leaves the camera alone. False when it failed, and the attempt ended.
bool run_step(game_state *game, pogo_input input);

// One tick with the controls as they are.
void run_tick(game_state *game, bool may_look);

// Bars this attempt from the records.
void run_mark(game_state *game, int marks);

// The tuning that an attempt begun now would have.
sim_tuning run_tuning(const game_state *game);

#endif

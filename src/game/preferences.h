// Joins the stored settings to the parts that they govern. Every change is saved at once, so a game
// that is killed loses none.
#ifndef GAME_PREFERENCES_H
#define GAME_PREFERENCES_H

#include "game/state.h"

void preferences_load(game_state *game);

// Call it after changing the settings or the bindings.
void preferences_changed(game_state *game);

// The same without saving, for a slider that is still being dragged.
void preferences_apply(game_state *game);

// One press on a setting's row.
void preferences_step(game_state *game, setting_id id, int direction);

// Degrees of yaw (x) and pitch (y): for this frame's mouse movement, and for each second of the
// look keys and stick as they are now.
v3 preferences_mouse_look(const game_state *game);
v3 preferences_stick_look(const game_state *game);

#endif

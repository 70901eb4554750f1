// Joins the stored settings to the parts that they govern. Every change is saved at once, so a game
// that is killed loses none.
#ifndef GAME_PREFERENCES_H
#define GAME_PREFERENCES_H

#include "game/state.h"

void preferences_load(game_state *game);

// If loading found controls for new actions, says which and saves them. It is apart from loading
// because the keyboard's layout is not known until there is a window.
void preferences_tell_of_new_controls(game_state *game);

// Gives the camera and the sound their settings.
void preferences_apply(game_state *game);

// The same, and saves. Call it after changing the bindings, or a setting that has no row in a menu.
void preferences_changed(game_state *game);

// Saves what this copy of the game has changed. A failure is left for saving.h to try again.
void preferences_save(game_state *game);

// Call it after the player has changed one setting. The second also makes the change.
void preferences_chosen(game_state *game, setting_id id);
void preferences_toggle(game_state *game, setting_id id);

// Whether a setting governs an attempt's rules or ghosts, which are fixed when it begins.
bool preferences_wait_for_restart(setting_id id);

// Degrees of yaw (x) and pitch (y): for this frame's mouse movement, and for each second of the
// look keys and stick as they are now.
v3 preferences_mouse_look(const game_state *game);
v3 preferences_stick_look(const game_state *game);

#endif

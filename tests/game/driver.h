// Plays the whole game with no window: devices are reported just above where GLFW would report
// them, and the saves go to a scratch folder.
#ifndef TESTS_GAME_DRIVER_H
#define TESTS_GAME_DRIVER_H

#include "game/course.h"
#include "game/game.h"

typedef enum { BY_KEYS, BY_MOUSE, BY_PAD, HAND_COUNT } driver_hand;

// Points the XDG variables at a new empty folder, and returns it.
os_path new_home(void);

// The same with a copy of the folders that a player of the first release had.
os_path released_home(void);

// Puts a level among the player's own, and returns its path.
os_path add_level(const char *file, const char *map);

// The arguments end with NULL, and must outlive the game.
game_state *start_game(const char *argument, ...);

// Frames of a sixtieth of a second.
void run_frames(game_state *game, int frames);

// Keys and mouse buttons, or the buttons and stick directions of a pad in the first slot. Each
// call runs one frame.
void hold(game_state *game, int control);
void let_go(game_state *game, int control);
void tap(game_state *game, int control);
void unplug_pad(game_state *game);

// Moves the focus to the first item with this label, as a player would.
void focus_on(game_state *game, driver_hand hand, const char *label);
void choose(game_state *game, driver_hand hand, const char *label);

// Opens the level menu if it is not open, turns to the page with this title, and chooses it.
void choose_level(game_state *game, driver_hand hand, const char *title);

// Runs frames until the screen shows, or fails after a minute of them.
void await_screen(game_state *game, const char *name);

// Rides straight ahead until the results take input. Returns the finish tick.
int ride_to_results(game_state *game);

// Chooses the row of a list with this index, by the keyboard. Rows may have the same label.
void choose_row(game_state *game, int row);

// The catalogue's entry, described.
const catalogue_entry *entry_called(game_state *game, const char *name, bool shipped);

const sim_state *live(const game_state *game);

#define assert_screen(game, screen_name) assert_string_equal(game_top(game)->name, screen_name)

#endif

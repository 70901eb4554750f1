// The game from the outside: start it, give it frames, free it. And what its screens share.
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/state.h"

// Reads the saves and opens what the options name, with no window. Returns NULL on failure.
game_state *game_create(const game_options *options, pogo_error *error);

// The quick half of that, which reads the settings. All but game_free needs launch() called first.
game_state *game_create_unlaunched(const game_options *options, pogo_error *error);

// Close the display first. Accepts NULL. False when the --record file could not be written.
bool game_free(game_state *game);

// The framebuffer's size.
void game_resize(game_state *game, int width, int height);

// Takes all that the devices have reported, and moves on by `seconds`.
void game_update(game_state *game, double seconds);

const game_screen *game_top(const game_state *game);
void game_open(game_state *game, const game_screen *screen);    // over the top one
void game_replace(game_state *game, const game_screen *screen); // instead of them all
void game_back(game_state *game);

// Messages in a corner of the window. In a prompt, {charge} and the like are spelt out, so it must
// hold no name from a file. A report is of a problem: it stays longer, and goes to standard error.
// An announcement is made only once, and stays longest.
void game_say(game_state *game, const char *format, ...) PRINTF_LIKE(2);
void game_prompt(game_state *game, const char *text);
void game_announce(game_state *game, const char *text);
void game_report(game_state *game, const char *message);
void game_age_toasts(game_state *game, double seconds);

// A line on standard output, with --log.
void game_log(const game_state *game, const char *format, ...) PRINTF_LIKE(2);

static inline bool game_pressed(const game_state *game, input_action action) {
    return action_pressed(&game->bindings, &game->devices, action);
}

// How much more one action is pushed than its opposite, from -1 to 1.
static inline double game_axis(const game_state *game, input_action plus, input_action minus) {
    return action_amount(&game->bindings, &game->devices, plus) -
           action_amount(&game->bindings, &game->devices, minus);
}

#endif

// The page of the settings screen that binds controls.
#ifndef GAME_SCREENS_BUTTONS_H
#define GAME_SCREENS_BUTTONS_H

#include "game/state.h"

// A zeroed page is waiting for no press.
typedef struct {
    int listening; // the cell that waits for one, plus 1
    double seconds_left;
} buttons_page;

void buttons_update(game_state *game, buttons_page *page, menu_box card, menu_box list);

// True while it has taken over the input.
bool buttons_listen(game_state *game, buttons_page *page, double seconds);

void buttons_draw(game_state *game, const buttons_page *page, menu_box list);

#endif

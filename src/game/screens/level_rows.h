// What the level menu says of one level: in its row, and on the plate beside the list. The entry
// must have been described.
#ifndef GAME_SCREENS_LEVEL_ROWS_H
#define GAME_SCREENS_LEVEL_ROWS_H

#include "game/state.h"

void level_draw_row(const game_state *game, int index, menu_box box, bool focused);

// In the bottom right corner.
void level_draw_details(game_state *game, int index, double width);

#endif

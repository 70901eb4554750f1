// What carrots and medals open: the trials and the outfits. They count in any mode, with any
// assists and on any version of a level, so that nothing which has opened can lock again.
#ifndef GAME_REWARDS_H
#define GAME_REWARDS_H

#include "game/state.h"
#include "view/scene/outfits.h"

// Over the campaign and the trials. It loads no level.
winnings rewards_winnings(const game_state *game);

// How many more carrots a level needs; 0 when it is open, as all but the trials always are.
int rewards_carrots_lacking(const game_state *game, const catalogue_entry *entry);

typedef struct {
    level_medal medal; // or a better one
    int count;
} outfit_price;

outfit_price rewards_price(outfit_id outfit);
bool rewards_has_outfit(const winnings *won, outfit_id outfit);

// Tells the player of whatever has opened since they had only these.
void rewards_announce(game_state *game, const winnings *before);

#endif

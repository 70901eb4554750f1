#include "game/rewards.h"

#include "core/text.h"
#include "game/game.h"

static const outfit_price prices[OUTFIT_COUNT] = {
    [OUTFIT_DUNGAREES] = {MEDAL_BRONZE, 0}, [OUTFIT_GARDENER] = {MEDAL_BRONZE, 3},
    [OUTFIT_BEE] = {MEDAL_SILVER, 5},       [OUTFIT_SKELETON] = {MEDAL_BRONZE, 12},
    [OUTFIT_PIRATE] = {MEDAL_GOLD, 6},      [OUTFIT_WIND_UP] = {MEDAL_SILVER, 18},
    [OUTFIT_WIZARD] = {MEDAL_BRONZE, 24},   [OUTFIT_ROCKET] = {MEDAL_PLATINUM, 3},
    [OUTFIT_ROYAL] = {MEDAL_GOLD, 24},
};

winnings rewards_winnings(const game_state *game) {
    winnings won = {0};
    for (int i = 0; i < game->catalogue.count; i++) {
        const catalogue_entry *entry = &game->catalogue.entries[i];
        if (entry->group == GROUP_CAMPAIGN || entry->group == GROUP_TRIAL) {
            level_achievement achieved = progress_overall(&game->progress, &entry->version);
            won.carrots += achieved.carrots;
            for (level_medal medal = achieved.medal; medal < MEDAL_COUNT; medal++) {
                won.medals[medal]++;
            }
        }
    }
    return won;
}

int rewards_carrots_lacking(const game_state *game, const catalogue_entry *entry) {
    if (entry->group != GROUP_TRIAL || progress_level_finished(&game->progress, &entry->version)) {
        return 0;
    }
    return (int)greater(entry->unlock - rewards_winnings(game).carrots, 0);
}

outfit_price rewards_price(outfit_id outfit) {
    return prices[outfit];
}

bool rewards_has_outfit(const winnings *won, outfit_id outfit) {
    return won->medals[prices[outfit].medal] >= prices[outfit].count;
}

void rewards_announce(game_state *game, const winnings *before) {
    winnings now = rewards_winnings(game);
    char text[320];
    for (int i = 0; i < game->catalogue.count && now.carrots > before->carrots; i++) {
        if (game->catalogue.entries[i].group == GROUP_TRIAL) {
            const catalogue_entry *trial = catalogue_describe(&game->catalogue, i);
            if (trial->unlock > before->carrots && trial->unlock <= now.carrots) {
                text_format(text, sizeof text, "Your carrots have opened %s, under Levels",
                            trial->title);
                game_announce(game, text);
            }
        }
    }
    for (outfit_id outfit = 0; outfit < OUTFIT_COUNT; outfit++) {
        if (rewards_has_outfit(&now, outfit) && !rewards_has_outfit(before, outfit)) {
            text_format(text, sizeof text, "New in the wardrobe: %s", outfit_titles[outfit]);
            game_announce(game, text);
        }
    }
}

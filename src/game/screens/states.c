// The memory that each screen has to itself. screens.h declares these.
#include <stdlib.h>

#include "game/screens/screens.h"

#define X(name) &name##_screen,
static const game_screen *const screens[] = {SCREEN_LIST(X)};
#undef X

enum { SCREEN_COUNT = sizeof screens / sizeof(void *) };

bool screens_create(game_state *game) {
    game->screen_states = calloc(SCREEN_COUNT, sizeof(void *));
    bool made = game->screen_states;
    for (int i = 0; made && i < SCREEN_COUNT; i++) {
        if (screens[i]->state_size > 0) {
            game->screen_states[i] = calloc(1, screens[i]->state_size);
            made = game->screen_states[i];
        }
    }
    if (!made) {
        screens_free(game);
    }
    return made;
}

void screens_free(game_state *game) {
    for (int i = 0; game->screen_states && i < SCREEN_COUNT; i++) {
        if (game->screen_states[i] && screens[i]->release) {
            screens[i]->release(game);
        }
        free(game->screen_states[i]);
    }
    free(game->screen_states);
    game->screen_states = NULL;
}

void *screen_state(const game_state *game, const game_screen *screen) {
    for (int i = 0; i < SCREEN_COUNT; i++) {
        if (screens[i] == screen) {
            return game->screen_states[i];
        }
    }
    return NULL;
}

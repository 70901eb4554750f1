// Every screen, and the ways between them that several share.
#ifndef GAME_SCREENS_SCREENS_H
#define GAME_SCREENS_SCREENS_H

#include "game/game.h"

// Each is defined as NAME_screen. `picture` is the race's HUD alone, for a screenshot or a
// timedemo.
#define SCREEN_LIST(X) \
    X(title)           \
    X(levels)          \
    X(marathons)       \
    X(wardrobe)        \
    X(replays)         \
    X(settings)        \
    X(credits) X(ending) X(play) X(pause) X(results) X(lab) X(viewer) X(flying) X(picture)

#define X(name) extern const game_screen name##_screen;
SCREEN_LIST(X)
#undef X

// Give every screen its own memory, and take it back. Creating fails only for lack of memory.
bool screens_create(game_state *game);
void screens_free(game_state *game);

// A screen's `state_size` bytes. Only the screen's own file knows their type.
void *screen_state(const game_state *game, const game_screen *screen);

// Each of these reports its own failure, and then leaves the player where they were if it can.
void go_play(game_state *game, int entry);
void go_race(game_state *game, const char *replay);
void go_watch(game_state *game, const char *replay);
void go_review(game_state *game); // watches the run that has just finished, over its results
void go_back_from_viewer(game_state *game);
void go_take_over(game_state *game);
void go_again(game_state *game);
void go_marathon(game_state *game, const game_marathon *plan);
void go_on_with_marathon(game_state *game); // to its next level, or its splits

// Leaves a level or a replay for one of the screens under the title.
void go_menu(game_state *game, const game_screen *screen);

// A row of tabs across the top of a card. Returns true when the page has changed.
bool screen_tabs(game_state *game, menu_box card, const char *const *names, int count, int *page);

// The Back button at the foot of a card, which the cancel control presses too.
bool screen_back(game_state *game, menu_box card);

// Sounds a refusal, in place of the sound of the choice that was just made.
void screen_refuse(game_state *game);

// Draws the menu, and calls `draw_own` after each item, to add to it or to draw the screen's own
// kinds.
void screen_draw_menu(game_state *game,
                      void (*draw_own)(game_state *, const menu_item *, bool focused));

// The HUD, with coaching if that is wanted, and then whichever of the lab's readouts are on.
void screen_draw_overlays(const game_state *game, const coaching_info *coaching);

// The gauges of a timed run, a tower and the speed.
void screen_draw_readouts(const game_state *game);

// Escape or Start, which no binding can take.
bool screen_pause_pressed(const game_state *game);

// Does what the lab's keys ask, and follows the level's file. Returns true if the window or the pad
// in use has just been lost.
bool screen_over_run(game_state *game);

// What the game stands on: each part, and its makers.
enum { CREDIT_COUNT = 7 };
extern const char *const credits[CREDIT_COUNT][2];

// What the viewer shares with its free camera.
void viewer_play_on(game_state *game, double seconds);
void viewer_play_or_pause(game_state *game);

#endif

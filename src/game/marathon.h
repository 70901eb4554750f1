// A timed run through one setting's levels, or the whole campaign. Its clock counts every tick that
// is played, so neither loading nor pausing costs time, and a level that is restarted does.
#ifndef GAME_MARATHON_H
#define GAME_MARATHON_H

#include "game/state.h"

// A course is a level_look, or this.
enum { COURSE_CAMPAIGN = LOOK_COUNT, COURSE_COUNT };

const char *course_title(int course);

// The levels of a course, which may be none, and its best run in the mode and assists now chosen.
game_marathon marathon_plan(game_state *game, int course);

// Call it after each tick of a run, and before the run takes in its finish.
void marathon_tick(game_state *game);

// The catalogue's entry to play next, or -1 when the run is complete.
int marathon_next_entry(const game_marathon *marathon);

#endif

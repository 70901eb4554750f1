// What a level sounds like by itself, from its look, time of day and weather.
#ifndef VIEW_SOUND_AMBIENCE_H
#define VIEW_SOUND_AMBIENCE_H

#include "level/level.h"
#include "view/sound/cues.h"

music_id level_music(const pogo_level *level);

void ambience_beds(const pogo_level *level, double gains[BED_COUNT]);

// A bird, a drip or the like that calls after the first time and by the second, in seconds of a
// run, from somewhere round `ear`. A gain of 0 is none. `seed` chooses among all the ways that it
// may go.
sound_cue ambience_call(const pogo_level *level, uint64_t seed, double from, double to, v3 ear);

#endif

// What each cue and each tune is made of.
#ifndef SOUND_RECIPES_H
#define SOUND_RECIPES_H

#include "score.h"
#include "view/sound/cues.h"

enum { MAX_JINGLE_PARTS = 4 };

typedef struct {
    double seconds;
    voice effect; // played once, as one note of the whole length
    bool loops;   // then each tone needs a whole number of cycles
    double step_seconds;
    part jingle[MAX_JINGLE_PARTS];
    room space;
} cue_recipe;

extern const cue_recipe *const cue_recipes[CUE_COUNT];
extern const tune tunes[MUSIC_NONE];

#endif

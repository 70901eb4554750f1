// What each cue, tune and bed of ambience is made of.
#ifndef SOUND_RECIPES_H
#define SOUND_RECIPES_H

#include <stddef.h>

#include "score.h"
#include "speech.h"
#include "view/sound/cues.h"

enum { MAX_JINGLE_PARTS = 4, MAX_SCATTERS = 6 };

typedef struct {
    double seconds;
    voice effect; // played once, as one note of the whole length
    bool loops;   // then each tone needs a whole number of cycles
    double step_seconds;
    part jingle[MAX_JINGLE_PARTS];
    mouth says[MAX_MOUTHS];
    room space;
} cue_recipe;

// One voice, played again and again through a loop.
typedef struct {
    const voice *source;
    int count;
    double low_hz, high_hz, gain;
    double uneven;     // 0 is like clockwork, and 1 is as if by chance
    double pan, width; // either side of it
} scatter;

typedef struct {
    double seconds;
    room space;
    scatter scatters[MAX_SCATTERS];
} bed_recipe;

#define X(name, gain) extern const cue_recipe name##_cue;
STRUCK_CUES(X)
CALL_CUES(X)
VOICE_CUES(X)
#undef X
#define X(constant, name, ...) extern const tune name##_tune;
MUSIC_LIST(X)
#undef X

extern const cue_recipe *const cue_recipes[CUE_COUNT];
extern const bed_recipe bed_recipes[BED_COUNT];

#endif

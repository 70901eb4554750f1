// A small throat: a buzz and a breath, shaped by the three resonances that make a vowel.
#ifndef SOUND_SPEECH_H
#define SOUND_SPEECH_H

#include "wave.h"

enum { MAX_MOUTHS = 8, FORMANTS = 3 };

// How it sounds at one moment. Everything glides to the next.
typedef struct {
    double at; // seconds; those after the last are zeros
    double hz, buzz, breath;
    double formants[FORMANTS]; // Hz
} mouth;

void speech_play(wave *sound, const mouth mouths[MAX_MOUTHS]);

#endif

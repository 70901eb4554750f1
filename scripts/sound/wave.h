// Stereo sound in memory, and what is done to a whole piece: reverberation and levelling.
#ifndef SOUND_WAVE_H
#define SOUND_WAVE_H

#include "audio/sound_file.h"

#define WAVE_PEAK 0.9

typedef struct {
    float (*samples)[2]; // left and right; the owner frees them
    int frames;
    bool loops; // what runs past the end comes in again at the start
} wave;

// Silence. `samples` is NULL when memory runs out.
wave wave_make(double seconds, bool loops);

typedef struct {
    double wet;     // level of the reverberation beside the direct sound
    double seconds; // that it takes to fall by 60 dB
} room;

void wave_reverberate(wave *sound, room space);

// Scales to a loudness, as the root of the mean square, but no further than puts the peak at
// WAVE_PEAK. A sound that does not loop is also faded out over its last moment.
void wave_level(wave *sound, double loudness);

#endif

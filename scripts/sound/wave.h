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

// Puts the peak at WAVE_PEAK. A sound that does not loop is also faded out over its last moment.
void wave_level(wave *sound);

// Scales a loop to a loudness, as the root of the mean square, and rounds off the few peaks that
// would then pass WAVE_PEAK.
void wave_press(wave *sound, double loudness);

// Adds a part of the same length to a mix, and leaves it silent. It is scaled so that its louder
// moments have this loudness, which makes a cymbal, a flute and a chord comparable.
void wave_move_in(wave *mix, wave *alone, double loudness);

#endif

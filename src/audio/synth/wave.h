// Stereo sound in memory, and what is done to a whole piece: reverberation, levelling and saving.
#ifndef AUDIO_SYNTH_WAVE_H
#define AUDIO_SYNTH_WAVE_H

#include "audio/sound_file.h"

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
// SOUND_FILE_PEAK. A sound that does not loop is also faded out over its last moment.
void wave_level(wave *sound, double loudness);

// A cue is the left channel alone. A tune must be a whole number of ADPCM blocks long.
bool wave_save(const wave *sound, bool music, const char *path, pogo_error *error);

#endif

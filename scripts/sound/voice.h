// One sound, made of layers. A layer is a tone with overtones, a band of noise or a plucked string,
// under an envelope. Every effect, instrument and drum is a short list of them.
#ifndef SOUND_VOICE_H
#define SOUND_VOICE_H

#include "wave.h"

enum { MAX_PARTIALS = 8, MAX_LAYERS = 6 };

typedef struct {
    struct {
        double ratio, gain;
        double haste; // how many times as fast as the layer it decays
    } partials[MAX_PARTIALS];
} timbre;

// Times are in seconds, and zero leaves a feature out.
typedef struct {
    const timbre *tone; // NULL for noise or a string
    double gain;
    double hz;    // of the tone, or of the middle of the band
    double pitch; // in place of `hz`: times the note's frequency
    double q;     // how narrow the band is
    double pluck; // makes it a string, from dull near 0 to wiry at 1. It does not bend or wobble.

    double at;
    double length; // zero lasts as long as the note, and then `release` more
    double attack, release;
    double decay; // to 1/e

    double bend, bend_time; // it starts at `bend` times its pitch, and settles to 1/e in that time
    double wobble, wobble_hz; // vibrato, as a share of the pitch
    double wobble_decay;
    double flutter, flutter_hz; // tremolo, as a share of the gain
} layer;

// The layers after the last are zeros.
typedef struct {
    layer layers[MAX_LAYERS];
} voice;

typedef struct {
    double at, length, hz, gain;
    double pan; // -1 is left, 1 right
} note;

void voice_play(wave *sound, const voice *source, note played);

#endif

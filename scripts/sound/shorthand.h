// Short forms for the cues' recipes.
#ifndef SOUND_SHORTHAND_H
#define SOUND_SHORTHAND_H

#include "instruments.h"
#include "recipes.h"

// clang-format off
#define RING(tone, gain, hz, time, ...) {&(tone), gain, hz, .attack = 0.002, .decay = time, __VA_ARGS__}
#define HISS(gain, hz, width, ...) {NULL, gain, hz, .q = width, __VA_ARGS__}
#define TAP(gain, hz, time, ...) HISS(gain, hz, 1.2, .attack = 0.001, .decay = time, __VA_ARGS__)
#define THUMP(gain, hz, time) RING(sine_tone, gain, hz, time, .bend = 1.8, .bend_time = 0.015)
#define PLAY(instrument, gain, notes) {&(instrument), NULL, notes, gain, .pan = 0}
#define AIRY .space = {0.25, 1.0}
// clang-format on

#endif

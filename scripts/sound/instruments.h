// The timbres and instruments that the tunes and the effects share.
#ifndef SOUND_INSTRUMENTS_H
#define SOUND_INSTRUMENTS_H

#include "voice.h"

extern const timbre sine_tone, string_tone, reed_tone, bar_tone, plate_tone;

extern const voice marimba, celesta, bell, harp, pizzicato, upright_bass;
extern const voice flute, clarinet, horn, strings, organ, long_bass;
extern const voice soft_drum, shaker, woodblock, drip;

#endif

// The timbres and instruments that the tunes and the effects share.
#ifndef SOUND_INSTRUMENTS_H
#define SOUND_INSTRUMENTS_H

#include "voice.h"

extern const timbre sine_tone, string_tone, reed_tone, bar_tone, plate_tone;

extern const voice marimba, celesta, bell, xylophone, glockenspiel, musical_box, vibraphone;
extern const voice harp, pizzicato, guitar, banjo, harpsichord;
extern const voice upright_bass, long_bass, piston_bass;
extern const voice flute, clarinet, bassoon, horn, brass, accordion, fiddle, theremin;
extern const voice strings, organ, choir;

// The last three drums are tuned by their notes.
extern const voice soft_drum, kick, snare, brush, clap, snap, tom, conga, timpani;
extern const voice shaker, hat, open_hat, ride, crash, tambourine, triangle;
extern const voice woodblock, bones, tick, tock, anvil, steam;

#endif

// Music as text. A line is a row of equal steps with spaces between them, and | ends a bar:
//   C5 F#4   a note              -     the last one goes on     .    a rest
//   1 to 9   the chord's tones, counted up from the part's lowest note
//   R  V     the chord's root, and its fifth                     *    the whole chord
//   x  o     a drum's hit, and a soft one
// Chords are a word to a bar, such as "Am" or "Fmaj7"; "Dm,G" gives each half of the bar.
#ifndef SOUND_SCORE_H
#define SOUND_SCORE_H

#include "voice.h"

enum { SECTION_BARS = 8, MAX_PARTS = 14 };

typedef struct {
    const voice *instrument;
    const char *when; // a character for each section of the form: 'x' where the part plays
    const char *line; // repeated until the section is full
    double gain, pan;
    const char *lowest; // the note that chord tones start from
    int transpose;      // semitones
} part;

typedef struct {
    double step_seconds;
    int steps_per_bar;
    double swing;          // every second step is late by this share of a step
    const char *form;      // the sections in order, such as "AABA"
    const char *chords[2]; // of A and of B
    room space;
    part parts[MAX_PARTS];
} tune;

double tune_seconds(const tune *piece);

// Fails on a word that it does not know, and on a bar of the wrong length.
bool tune_play(wave *sound, const tune *piece, pogo_error *error);

// Plays a line of notes once, from the start of the sound.
bool jingle_play(wave *sound, const part *line, double step_seconds, pogo_error *error);

#endif

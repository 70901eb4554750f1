// Music as text. A line is a row of equal steps with spaces between them, and | ends a bar:
//   C5 F#4   a note              -     the last one goes on     .    a rest
//   1 to 9   the chord's tones, counted up from the part's lowest note
//   R  V     the chord's root, and its fifth                     *    the whole chord
//   x  o     a drum's hit, and a soft one                        C5,D5  the two halves of a step
// In a tune, a word that stands alone in its bar lasts for all of it.
// Chords are a word to a bar, such as "Am" or "Fmaj7"; "Dm,G" gives each half of the bar.
#ifndef SOUND_SCORE_H
#define SOUND_SCORE_H

#include "view/sound/music_list.h"
#include "voice.h"

enum { SECTION_BARS = 8, MAX_PARTS = 18 };

#define ONCE "x | . | . | . | . | . | . | ." // at the start of a section

typedef struct {
    const voice *instrument;
    const char *when;   // a character for each section of the form: 'x' where the part plays
    const char *line;   // repeated until the section is full
    double gain, pan;   // in a tune, the gain is the part's loudness, whatever its instrument
    const char *lowest; // the note that chord tones start from
    int transpose;      // semitones
} part;

// Its tempo and metre are in MUSIC_LIST. The groove is one section that goes round under them all,
// so its parts have no `when`, and follow no chords.
typedef struct {
    int steps_per_beat;
    double swing;          // every second step is late by this share of a step
    const char *form;      // the sections in order, such as "AABA"
    const char *chords[3]; // of A, B and C
    room space;
    part parts[STEM_COUNT][MAX_PARTS];
} tune;

typedef struct {
    note played;
    int key;       // in semitones, with A4 at 69; -1 for a drum with no pitch
    bool in_chord; // it is a tone of the chord that it starts under
    bool on_beat;
} score_note;

// Is given each note of a line in turn.
typedef struct {
    void (*take)(void *context, const part *player, score_note next);
    void *context;
} note_reader;

// These fail on a word that they do not know, and the first on a bar of the wrong length.
bool part_read(const tune *piece, const music_info *metre, const part *player, note_reader reader,
               pogo_error *error);
bool jingle_read(const part *line, double step_seconds, note_reader reader, pogo_error *error);

#endif

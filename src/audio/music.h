// Plays one tune at a time, and brings its stems in and out with the combo.
#ifndef AUDIO_MUSIC_H
#define AUDIO_MUSIC_H

#include "audio/stream.h"

typedef struct {
    // For the owner to set.
    music_id wanted;
    double volume;
    double duck_seconds; // left for which the music makes way for a fanfare

    music_id playing;
    sound_stream stream;
    double fade;                                   // 0 to 1
    int64_t beat;                                  // the last that was reached
    double gains[STEM_COUNT], targets[STEM_COUNT]; // likewise 0 to 1
} music_deck;

void music_start(music_deck *deck);
void music_stop(music_deck *deck);

// `seconds` have passed since the last call. `streak` is the Power bounces in a row.
void music_update(music_deck *deck, int streak, double seconds);

#endif

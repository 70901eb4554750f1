// Plays one tune at a time, round and round. It is decoded, and given to OpenAL, a quarter of a
// second at a time.
#ifndef AUDIO_MUSIC_H
#define AUDIO_MUSIC_H

#include "audio/sound_file.h"
#include "audio/source.h"
#include "view/sound/cues.h"

// Four seconds, so that the music outlasts the loading of a level.
enum { MUSIC_BUFFERS = 16, MUSIC_BUFFER_FRAMES = SOUND_FILE_RATE / 4 };

typedef struct {
    // For the owner to set.
    music_id wanted;
    double volume;
    double duck_seconds; // left for which the music makes way for a fanfare

    ALuint source, buffers[MUSIC_BUFFERS];
    music_id playing;
    sound_file file; // closed in silence
    double fade;     // 0 to 1
} music_deck;

void music_start(music_deck *deck);
void music_stop(music_deck *deck);

// `seconds` have passed since the last call.
void music_update(music_deck *deck, double seconds);

#endif

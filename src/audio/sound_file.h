// An Ogg Vorbis file, held in memory as it is on the disk and decoded to 16-bit samples on demand.
#ifndef AUDIO_SOUND_FILE_H
#define AUDIO_SOUND_FILE_H

#include <stdint.h>

#include "core/error.h"

enum {
    SOUND_FILE_RATE = 32000,
    SOUND_FILE_MAX_BYTES = 16 << 20,
    CUE_CHANNELS = 1, // OpenAL places only mono sounds
    MUSIC_CHANNELS = 2,
    JOIN_FRAMES = 32,
};

// A closed one is all zeros, and may be closed again.
typedef struct {
    char *bytes;
    struct stb_vorbis *decoder;
    int channels, frames;
    int16_t latest[JOIN_FRAMES][MUSIC_CHANNELS]; // of a loop, the newest first
} sound_file;

// Opens assets/sounds/NAME.ogg, or says on standard error why that sound is muted.
bool sound_file_open_shipped(sound_file *file, const char *name, int channels);

void sound_file_close(sound_file *file);

// Decodes the next frames, with their channels interleaved. Returns how many: fewer at the end.
int sound_file_read(sound_file *file, int16_t *samples, int frames);

// The same, but the call after the one that reaches the end goes on from the start.
int sound_file_read_looping(sound_file *file, int16_t *samples, int frames);

#endif

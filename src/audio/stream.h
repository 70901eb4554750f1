// Files that play round and round, in step to the sample, each with a gain of its own. They are
// decoded, and given to OpenAL, a quarter of a second at a time. A closed stream is all zeros.
#ifndef AUDIO_STREAM_H
#define AUDIO_STREAM_H

#include "audio/sound_file.h"
#include "audio/source.h"
#include "view/sound/music_list.h"

// Four seconds, so that the music outlasts the loading of a level.
enum { STREAM_BUFFERS = 16, STREAM_BUFFER_FRAMES = SOUND_FILE_RATE / 4 };

typedef struct {
    const char *names[STEM_COUNT];
    int count;  // of files. One that is muted takes those after it along.
    int opened; // so far
    sound_file files[STEM_COUNT];
    ALuint sources[STEM_COUNT], buffers[STEM_COUNT][STREAM_BUFFERS];
    int64_t filled, played; // buffers of each file since the start
} sound_stream;

// `stream` must be closed. The files have the channels of stem_channels, and start silent.
void stream_open(sound_stream *stream, const char *const *names, int count);
void stream_close(sound_stream *stream);

// Does a frame's share of the work: it opens one file, and decodes little more than `seconds`.
void stream_feed(sound_stream *stream, double seconds);

void stream_set_gain(const sound_stream *stream, int file, double gain);

// Seconds that have been heard, over all rounds.
double stream_position(const sound_stream *stream);

#endif

#include "audio/stream.h"

#include <string.h>

#include "audio/driver.h"

void stream_open(sound_stream *stream, const char *const *names, int count) {
    memcpy(stream->names, names, sizeof *names * (size_t)count);
    stream->count = count;
}

void stream_close(sound_stream *stream) {
    for (int i = 0; i < stream->opened; i++) {
        source_free(stream->sources[i]);
        alDeleteBuffers(STREAM_BUFFERS, stream->buffers[i]);
        sound_file_close(&stream->files[i]);
    }
    *stream = (sound_stream){0};
}

// A queue that loops never hands its buffers back, so the stream goes round by itself. Direct
// channels would widen the stereo, but a mono headset would then get no music at all.
static void open_next(sound_stream *stream) {
    int next = stream->opened;
    if (!sound_file_open_shipped(&stream->files[next], stream->names[next], stem_channels[next])) {
        stream->count = next;
        return;
    }
    stream->sources[next] = source_create(false);
    alSourcei(stream->sources[next], AL_SOURCE_RELATIVE, AL_TRUE);
    alSourcef(stream->sources[next], AL_GAIN, 0);
    alGenBuffers(STREAM_BUFFERS, stream->buffers[next]);
    stream->opened++;
}

// Every buffer is full, so that the queues stay level where one file ends before another.
static void queue_more(sound_stream *stream) {
    for (int i = 0; i < stream->count; i++) {
        sound_file *file = &stream->files[i];
        int16_t samples[STREAM_BUFFER_FRAMES * MUSIC_CHANNELS] = {0};
        for (int done = 0, got = 1; done < STREAM_BUFFER_FRAMES && got > 0; done += got) {
            got = sound_file_read_looping(file, &samples[(size_t)done * file->channels],
                                          STREAM_BUFFER_FRAMES - done);
        }
        ALuint buffer = stream->buffers[i][stream->filled % STREAM_BUFFERS];
        alBufferData(buffer, file->channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, samples,
                     STREAM_BUFFER_FRAMES * file->channels * (int)sizeof *samples, SOUND_FILE_RATE);
        alSourceQueueBuffers(stream->sources[i], 1, &buffer);
    }
    stream->filled++;
}

static void take_back_played(sound_stream *stream) {
    ALint least = STREAM_BUFFERS;
    for (int i = 0; i < stream->count; i++) {
        ALint played = 0;
        alGetSourcei(stream->sources[i], AL_BUFFERS_PROCESSED, &played);
        least = played < least ? played : least;
    }
    for (int i = 0; i < stream->count && least > 0; i++) {
        ALuint taken[STREAM_BUFFERS];
        alSourceUnqueueBuffers(stream->sources[i], least, taken);
    }
    stream->played += least;
}

// A source that runs dry stops. Then all start afresh in one call, which OpenAL keeps in step.
void stream_feed(sound_stream *stream, double seconds) {
    if (stream->opened < stream->count && !driver_awaits_sound(stream->names[stream->opened])) {
        open_next(stream);
    }
    if (stream->opened < stream->count || stream->count == 0) {
        return;
    }
    bool stopped = false;
    for (int i = 0; i < stream->count; i++) {
        stopped |= !source_is_playing(stream->sources[i]);
    }
    if (stopped) {
        alSourceStopv(stream->count, stream->sources);
        for (int i = 0; i < stream->count; i++) {
            alSourcei(stream->sources[i], AL_BUFFER, 0); // empties the queue
        }
        stream->played = stream->filled;
    } else {
        take_back_played(stream);
    }
    double allowed = 1 + stopped + 2 * seconds * SOUND_FILE_RATE / STREAM_BUFFER_FRAMES;
    for (int i = 1; i <= allowed && stream->filled - stream->played < STREAM_BUFFERS; i++) {
        queue_more(stream);
    }
    if (stopped) {
        alSourcePlayv(stream->count, stream->sources);
    }
}

void stream_set_gain(const sound_stream *stream, int file, double gain) {
    if (file < stream->opened) {
        alSourcef(stream->sources[file], AL_GAIN, (float)gain);
    }
}

double stream_position(const sound_stream *stream) {
    ALint offset = 0;
    if (stream->opened > 0) {
        alGetSourcei(stream->sources[0], AL_SAMPLE_OFFSET, &offset);
    }
    return (double)(stream->played * STREAM_BUFFER_FRAMES + offset) / SOUND_FILE_RATE;
}

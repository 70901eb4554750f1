// An element is its id, its length and its contents; RFC 9559 lists the ids.
#include "game/matroska.h"

#include <string.h>

enum {
    EBML = 0x1A45DFA3,
    DOC_TYPE = 0x4282,
    DOC_TYPE_VERSION = 0x4287,
    DOC_TYPE_READ_VERSION = 0x4285,
    SEGMENT = 0x18538067,
    INFO = 0x1549A966,
    TIMESTAMP_SCALE = 0x2AD7B1,
    DURATION = 0x4489,
    MUXING_APP = 0x4D80,
    WRITING_APP = 0x5741,
    TRACKS = 0x1654AE6B,
    TRACK_ENTRY = 0xAE,
    TRACK_NUMBER = 0xD7,
    TRACK_UID = 0x73C5,
    TRACK_TYPE = 0x83,
    DEFAULT_DURATION = 0x23E383,
    CODEC_ID = 0x86,
    VIDEO = 0xE0,
    PIXEL_WIDTH = 0xB0,
    PIXEL_HEIGHT = 0xBA,
    UNCOMPRESSED_FOURCC = 0x2EB524,
    AUDIO = 0xE1,
    SAMPLING_FREQUENCY = 0xB5,
    CHANNELS = 0x9F,
    BIT_DEPTH = 0x6264,
    CLUSTER = 0x1F43B675,
    TIMESTAMP = 0xE7,
    SIMPLE_BLOCK = 0xA3,
};

enum { PICTURES = 1, SOUND = 2 }; // each is both a track's number and its type

#define UNKNOWN_LENGTH 0xFFFFFFFFFFFFFFu
#define MICROSECONDS 1000000

typedef struct {
    uint8_t bytes[512];
    size_t size;
} elements;

static void add_big_endian(elements *out, uint64_t value, int size) {
    while (size-- > 0) {
        out->bytes[out->size++] = (uint8_t)(value >> 8 * size);
    }
}

// Every length takes eight bytes, the first of which says so.
static void add_head(elements *out, uint32_t id, uint64_t length) {
    add_big_endian(out, id, 1 + (id > 0xFF) + (id > 0xFFFF) + (id > 0xFFFFFF));
    add_big_endian(out, (uint64_t)1 << 56 | length, 8);
}

static void add_bytes(elements *out, uint32_t id, const void *bytes, size_t size) {
    add_head(out, id, size);
    memcpy(out->bytes + out->size, bytes, size);
    out->size += size;
}

static void add_text(elements *out, uint32_t id, const char *text) {
    add_bytes(out, id, text, strlen(text));
}

static void add_whole(elements *out, uint32_t id, uint64_t value) {
    add_head(out, id, sizeof value);
    add_big_endian(out, value, sizeof value);
}

static void add_real(elements *out, uint32_t id, double value) {
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    add_whole(out, id, bits);
}

// Puts all that is there inside one element.
static elements wrapped(uint32_t id, const elements *inner) {
    elements out = {.size = 0};
    add_bytes(&out, id, inner->bytes, inner->size);
    return out;
}

static void add_track(elements *tracks, elements entry, int track, const char *codec) {
    add_whole(&entry, TRACK_NUMBER, track);
    add_whole(&entry, TRACK_UID, track);
    add_whole(&entry, TRACK_TYPE, track);
    add_text(&entry, CODEC_ID, codec);
    add_bytes(tracks, TRACK_ENTRY, entry.bytes, entry.size);
}

static elements list_tracks(const matroska_stream *stream) {
    elements tracks = {.size = 0};
    elements video = {.size = 0};
    add_whole(&video, PIXEL_WIDTH, stream->width);
    add_whole(&video, PIXEL_HEIGHT, stream->height);
    add_text(&video, UNCOMPRESSED_FOURCC, "RGB\x18");
    elements entry = wrapped(VIDEO, &video);
    add_whole(&entry, DEFAULT_DURATION, 1000 * MICROSECONDS / stream->frame_rate);
    add_track(&tracks, entry, PICTURES, "V_UNCOMPRESSED");

    elements audio = {.size = 0};
    add_real(&audio, SAMPLING_FREQUENCY, stream->sample_rate);
    add_whole(&audio, CHANNELS, 2);
    add_whole(&audio, BIT_DEPTH, 8 * sizeof(float));
    add_track(&tracks, wrapped(AUDIO, &audio), SOUND, "A_PCM/FLOAT/IEEE");
    return wrapped(TRACKS, &tracks);
}

static void put(const matroska_stream *stream, elements out) {
    fwrite(out.bytes, 1, out.size, stream->file);
}

void matroska_begin(const matroska_stream *stream) {
    elements head = {.size = 0};
    add_text(&head, DOC_TYPE, "matroska");
    add_whole(&head, DOC_TYPE_VERSION, 2);
    add_whole(&head, DOC_TYPE_READ_VERSION, 2);
    head = wrapped(EBML, &head);
    add_head(&head, SEGMENT, UNKNOWN_LENGTH);
    put(stream, head);

    elements info = {.size = 0};
    add_whole(&info, TIMESTAMP_SCALE, 1000); // nanoseconds
    add_real(&info, DURATION, (double)stream->frame_count * MICROSECONDS / stream->frame_rate);
    add_text(&info, MUXING_APP, "Pogo Crypt");
    add_text(&info, WRITING_APP, "Pogo Crypt");
    put(stream, wrapped(INFO, &info));
    put(stream, list_tracks(stream));
}

// Its track, no time since the cluster's, and the flag of a key frame.
static elements block_head(int track, size_t size) {
    elements head = {.size = 0};
    add_head(&head, SIMPLE_BLOCK, 4 + size);
    add_big_endian(&head, (uint64_t)(0x80 | track) << 24 | 0x80, 4);
    return head;
}

void matroska_add_frame(const matroska_stream *stream, int frame, const uint8_t *pixels,
                        const float *samples, int sample_count) {
    size_t row = (size_t)stream->width * 3;
    size_t sound_size = (size_t)sample_count * 2 * sizeof *samples;
    elements time = {.size = 0};
    add_whole(&time, TIMESTAMP, (uint64_t)frame * MICROSECONDS / stream->frame_rate);
    elements picture = block_head(PICTURES, row * stream->height);
    elements sound = block_head(SOUND, sound_size);
    elements cluster = {.size = 0};
    add_head(&cluster, CLUSTER,
             time.size + picture.size + row * stream->height + sound.size + sound_size);
    put(stream, cluster);
    put(stream, time);
    put(stream, picture);
    for (int y = stream->height - 1; y >= 0; y--) {
        fwrite(pixels + row * y, 1, row, stream->file);
    }
    put(stream, sound);
    fwrite(samples, 1, sound_size, stream->file);
}

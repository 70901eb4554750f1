#include "encode.h"

#include <stdlib.h>
#include <string.h>

#include <vorbis/vorbisenc.h>

#include "core/os.h"

// Encoders usually draw the serial at random, which would change every file on every run.
enum { STREAM_SERIAL = 1, FRAMES_AT_ONCE = 1024 };

typedef struct {
    vorbis_dsp_state analysis;
    vorbis_block block;
    ogg_stream_state stream;
    unsigned char *bytes; // SOUND_FILE_MAX_BYTES of them
    long size;            // more than that when the file does not fit
} encoder;

static void append(encoder *coder, const unsigned char *bytes, long size) {
    if (coder->size + size <= SOUND_FILE_MAX_BYTES) {
        memcpy(coder->bytes + coder->size, bytes, (size_t)size);
    }
    coder->size += size;
}

static void flush_pages(encoder *coder) {
    ogg_page page;
    while (ogg_stream_flush(&coder->stream, &page)) {
        append(coder, page.header, page.header_len);
        append(coder, page.body, page.body_len);
    }
}

static void add_headers(encoder *coder, const char *remark) {
    vorbis_comment comment;
    ogg_packet headers[3];
    vorbis_comment_init(&comment);
    if (remark) {
        vorbis_comment_add(&comment, remark);
    }
    vorbis_analysis_headerout(&coder->analysis, &comment, &headers[0], &headers[1], &headers[2]);
    for (int i = 0; i < 3; i++) {
        ogg_stream_packetin(&coder->stream, &headers[i]);
    }
    vorbis_comment_clear(&comment);
    flush_pages(coder); // the sound must start on a page of its own
}

// No frames end the stream.
static void add_frames(encoder *coder, float (*samples)[2], int frames) {
    float **channels = vorbis_analysis_buffer(&coder->analysis, frames);
    for (int side = 0; side < coder->analysis.vi->channels; side++) {
        for (int i = 0; i < frames; i++) {
            channels[side][i] = samples[i][side];
        }
    }
    vorbis_analysis_wrote(&coder->analysis, frames);
    while (vorbis_analysis_blockout(&coder->analysis, &coder->block) == 1) {
        ogg_packet packet;
        vorbis_analysis(&coder->block, &packet);
        ogg_stream_packetin(&coder->stream, &packet);
    }
}

static void encode(encoder *coder, vorbis_info *format, const wave *sound, const char *remark) {
    vorbis_analysis_init(&coder->analysis, format);
    vorbis_block_init(&coder->analysis, &coder->block);
    ogg_stream_init(&coder->stream, STREAM_SERIAL);
    add_headers(coder, remark);
    for (int done = 0; done < sound->frames; done += FRAMES_AT_ONCE) {
        int left = sound->frames - done;
        add_frames(coder, sound->samples + done, left < FRAMES_AT_ONCE ? left : FRAMES_AT_ONCE);
    }
    add_frames(coder, NULL, 0);
    flush_pages(coder);
    ogg_stream_clear(&coder->stream);
    vorbis_block_clear(&coder->block);
    vorbis_dsp_clear(&coder->analysis);
}

bool encode_file(const wave *sound, int channels, float quality, const char *remark,
                 const char *path, pogo_error *error) {
    encoder coder = {.bytes = malloc(SOUND_FILE_MAX_BYTES)};
    if (!coder.bytes) {
        return error_set(error, "out of memory");
    }
    vorbis_info format;
    vorbis_info_init(&format);
    bool saved = false;
    if (vorbis_encode_init_vbr(&format, channels, SOUND_FILE_RATE, quality) != 0) {
        error_at(error, path, 0, "Vorbis has no mode for this rate and quality");
    } else {
        encode(&coder, &format, sound, remark);
        saved = coder.size <= SOUND_FILE_MAX_BYTES
                    ? os_write_file(path, coder.bytes, (size_t)coder.size, error)
                    : error_at(error, path, 0, "larger than the game would read");
    }
    vorbis_info_clear(&format);
    free(coder.bytes);
    return saved;
}

#include "audio/sound_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include "audio/ogg_check.h"
#include "core/os.h"
#include "core/text.h"
#include "core/vec.h"

enum { MAX_MINUTES = 10 };

static bool start_decoder(sound_file *file, size_t size, const char *path, pogo_error *error) {
    const uint8_t *bytes = (const uint8_t *)file->bytes;
    if (ogg_is_intact(bytes, size)) {
        file->decoder = stb_vorbis_open_memory(bytes, (int)size, NULL, NULL);
    }
    if (!file->decoder) {
        return error_at(error, path, 0, "damaged, or not Ogg Vorbis");
    }
    stb_vorbis_info format = stb_vorbis_get_info(file->decoder);
    unsigned frames = stb_vorbis_stream_length_in_samples(file->decoder);
    if (format.channels != file->channels || format.sample_rate != SOUND_FILE_RATE || frames == 0 ||
        frames > MAX_MINUTES * 60 * SOUND_FILE_RATE) {
        return error_at(error, path, 0, "must hold up to %d minutes of %s sound at %d Hz",
                        MAX_MINUTES, file->channels == 1 ? "mono" : "stereo", SOUND_FILE_RATE);
    }
    file->frames = (int)frames;
    return true;
}

// On failure the file is closed.
static bool open_path(sound_file *file, const char *path, int channels, pogo_error *error) {
    size_t size = 0;
    *file = (sound_file){.bytes = os_read_file(path, SOUND_FILE_MAX_BYTES, &size, error),
                         .channels = channels};
    bool opened = file->bytes && start_decoder(file, size, path, error);
    if (!opened) {
        sound_file_close(file);
    }
    return opened;
}

bool sound_file_open_shipped(sound_file *file, const char *name, int channels) {
    char relative[64];
    text_format(relative, sizeof relative, "assets/sounds/%s.ogg", name);
    pogo_error error;
    bool opened = open_path(file, os_shipped_path(relative).text, channels, &error);
    if (!opened) {
        fprintf(stderr, "pogocrypt: a sound is muted: %s\n", error.message);
    }
    return opened;
}

void sound_file_close(sound_file *file) {
    stb_vorbis_close(file->decoder);
    free(file->bytes);
    *file = (sound_file){0};
}

int sound_file_read(sound_file *file, int16_t *samples, int frames) {
    return stb_vorbis_get_samples_short_interleaved(file->decoder, file->channels, samples,
                                                    frames * file->channels);
}

// Vorbis's error differs between the two ends of a file, which leaves a step in the wave. So the
// start fades in from the end's mirror image, which carries on at the same height and slope.
static void smooth_join(const sound_file *file, int16_t *samples, int frames) {
    for (int i = 1; i < JOIN_FRAMES && i <= frames; i++) {
        for (int side = 0; side < file->channels; side++) {
            double mirrored = 2 * file->latest[0][side] - file->latest[i][side];
            double eased = mirrored + (*samples - mirrored) * i / JOIN_FRAMES;
            *samples++ = (int16_t)clamp(eased, INT16_MIN, INT16_MAX);
        }
    }
}

int sound_file_read_looping(sound_file *file, int16_t *samples, int frames) {
    int count = sound_file_read(file, samples, frames);
    if (count == 0) {
        stb_vorbis_seek_start(file->decoder);
        count = sound_file_read(file, samples, frames);
        smooth_join(file, samples, count);
    }
    for (int i = count > JOIN_FRAMES ? count - JOIN_FRAMES : 0; i < count; i++) {
        memmove(file->latest + 1, file->latest, sizeof file->latest - sizeof *file->latest);
        memcpy(file->latest, &samples[i * file->channels], sizeof *samples * file->channels);
    }
    return count;
}

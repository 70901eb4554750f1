// A wave as a WAV file.
#include <stdlib.h>
#include <string.h>

#include "audio/synth/wave.h"
#include "core/os.h"
#include "core/vec.h"

static int16_t whole_sample(float sample) {
    return (int16_t)lrintf(sample * INT16_MAX);
}

// One channel of a block. Each sample after the first two is a prediction from the two before it,
// plus a 4-bit number of steps. The step grows after a large number and shrinks after a small one.
typedef struct {
    int predictor;
    uint8_t codes[MUSIC_BLOCK_FRAMES];
    int next_step;
    double error;
} coded_block;

static coded_block encode(const int16_t *samples, int predictor, int step) {
    static const int growth[9] = {230, 230, 230, 230, 307, 409, 512, 614, 768}; // 256ths
    const sound_file_header format = sound_file_header_for(true, 0);
    coded_block block = {.predictor = predictor};
    int older = samples[0];
    int last = samples[1];
    for (int i = 2; i < MUSIC_BLOCK_FRAMES; i++) {
        int guess =
            (last * format.predictors[predictor][0] + older * format.predictors[predictor][1]) /
            256;
        int steps = (int)(clamp((double)(samples[i] - guess) / step, -8, 7) + 8.5) - 8;
        older = last;
        last = (int)clamp(guess + steps * step, INT16_MIN, INT16_MAX);
        step = (int)clamp((step * growth[abs(steps)]) >> 8, 16, INT16_MAX);
        block.codes[i] = (uint8_t)(steps & 15);
        block.error += (double)(samples[i] - last) * (samples[i] - last);
    }
    block.next_step = step;
    return block;
}

static void write_block(const wave *sound, int first, int steps[2], uint8_t *bytes) {
    memset(bytes, 0, MUSIC_BLOCK_BYTES);
    for (int side = 0; side < 2; side++) {
        int16_t samples[MUSIC_BLOCK_FRAMES];
        for (int i = 0; i < MUSIC_BLOCK_FRAMES; i++) {
            samples[i] = whole_sample(sound->samples[first + i][side]);
        }
        // Of the seven predictors, one suits tones and one suits the drums' hiss.
        coded_block tonal = encode(samples, 1, steps[side]);
        coded_block noisy = encode(samples, 5, steps[side]);
        const coded_block *best = tonal.error <= noisy.error ? &tonal : &noisy;

        const int16_t head[3] = {(int16_t)steps[side], samples[1], samples[0]};
        bytes[side] = (uint8_t)best->predictor;
        for (int i = 0; i < 3; i++) {
            memcpy(bytes + 2 + 4 * i + 2 * side, &head[i], sizeof head[i]);
        }
        for (int i = 2; i < MUSIC_BLOCK_FRAMES; i++) {
            bytes[12 + i] |= (uint8_t)(best->codes[i] << (side == 0 ? 4 : 0));
        }
        steps[side] = best->next_step;
    }
}

bool wave_save(const wave *sound, bool music, const char *path, pogo_error *error) {
    int blocks = music ? sound->frames / MUSIC_BLOCK_FRAMES : sound->frames;
    int block_bytes = music ? MUSIC_BLOCK_BYTES : 2;
    sound_file_header header = sound_file_header_for(music, (uint32_t)(blocks * block_bytes));
    uint8_t *file = malloc(sizeof header + header.data_size);
    if (!file) {
        return error_set(error, "out of memory");
    }
    memcpy(file, &header, sizeof header);
    int steps[2] = {64, 64};
    for (int i = 0; i < blocks; i++) {
        uint8_t *bytes = file + sizeof header + i * block_bytes;
        if (music) {
            write_block(sound, i * MUSIC_BLOCK_FRAMES, steps, bytes);
        } else {
            memcpy(bytes, &(int16_t){whole_sample(sound->samples[i][0])}, 2);
        }
    }
    bool saved = os_write_file(path, file, sizeof header + header.data_size, error);
    free(file);
    return saved;
}

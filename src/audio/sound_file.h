// The WAV files that the synthesiser writes and the player reads: 16 bits, little-endian, one rate.
#ifndef AUDIO_SOUND_FILE_H
#define AUDIO_SOUND_FILE_H

#include <stdint.h>

#include "core/error.h"

enum { SOUND_FILE_RATE = 32000 };

#define SOUND_FILE_PEAK 0.9

typedef struct {
    char riff[4];
    uint32_t riff_size;
    char wave_format[8];
    uint32_t format_size;
    uint16_t encoding, channels;
    uint32_t rate, bytes_a_second;
    uint16_t frame_size, bits;
    char data[4];
    uint32_t data_size;
} sound_file_header;

typedef struct {
    sound_file_header header;
    int16_t samples[];
} sound_file;

static inline sound_file_header sound_file_header_for(int channels, int frames) {
    uint16_t frame_size = (uint16_t)(2 * channels);
    uint32_t size = (uint32_t)frames * frame_size;
    return (sound_file_header){.riff = {'R', 'I', 'F', 'F'},
                               .riff_size = size + (uint32_t)sizeof(sound_file_header) - 8,
                               .wave_format = {'W', 'A', 'V', 'E', 'f', 'm', 't', ' '},
                               .format_size = 16,
                               .encoding = 1,
                               .channels = (uint16_t)channels,
                               .rate = SOUND_FILE_RATE,
                               .bytes_a_second = SOUND_FILE_RATE * frame_size,
                               .frame_size = frame_size,
                               .bits = 16,
                               .data = {'d', 'a', 't', 'a'},
                               .data_size = size};
}

#endif

// Uncompressed pictures and sound as one Matroska stream. It never seeks, so it can go down a pipe.
#ifndef GAME_MATROSKA_H
#define GAME_MATROSKA_H

#include <stdint.h>
#include <stdio.h>

typedef struct {
    FILE *file; // ask it about errors
    int width, height;
    int frame_rate, sample_rate; // a second
    int frame_count;
} matroska_stream;

void matroska_begin(const matroska_stream *stream);

// `pixels` are RGB, with the rows running upward as OpenGL's do. `samples` are pairs of left and
// right.
void matroska_add_frame(const matroska_stream *stream, int frame, const uint8_t *pixels,
                        const float *samples, int sample_count);

#endif
